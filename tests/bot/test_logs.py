import json
import logging
import sys

import pytest
import structlog

from agent.calls import timed
from agent.errors import SettingError
from bot.logs import LOG_FILE, configure_logging, observe
from bot.settings import load_settings

TOKEN = "123456:telegram-token"
DATABASE = "postgresql://me:p%40ss-word@host/db"
log = structlog.get_logger()


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    root, config = logging.getLogger(), structlog.get_config()
    handlers = root.handlers[:]
    root.handlers.clear()

    def configure(to_file=False, **given):
        given |= {"telegram_bot_token": TOKEN, "database_url": DATABASE}
        settings = load_settings(env_file=None, tablescout_home=tmp_path, **given)
        configure_logging(settings, to_file=to_file)

    yield configure
    for handler in root.handlers:
        handler.close()
    root.handlers[:] = handlers
    logging.captureWarnings(False)
    structlog.configure(**config)


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().err.splitlines()]


def test_a_line_names_its_node_or_else_its_module(start, capsys):
    start()
    with timed("search", service="Tavily"):
        pass
    with structlog.contextvars.bound_contextvars(node="judge", run=7):
        log.info("judged", kept=3)
    logging.getLogger("telegram.ext").warning("slow: %s", "2 s")
    search, judged, library = lines(capsys)
    assert list(search) == ["timestamp", "level", "node", "event", "data"]
    assert (search["node"], set(search["data"])) == (__name__, {"service", "duration_ms"})
    assert (judged["node"], judged["data"]) == ("judge", {"run": 7, "kept": 3})
    assert (library["node"], library["event"]) == ("telegram.ext", "slow: 2 s")


def test_no_secret_appears_wherever_it_hides(start, capsys):
    start()
    log.info("nested", call={"urls": [f"/bot{TOKEN.replace(':', '%3A')}/getMe"]})
    logging.getLogger("httpx").error("POST /bot%s/getMe with Bearer unlisted-key", TOKEN)
    try:
        raise ValueError(f"{DATABASE} refused p@ss-word")
    except ValueError:
        log.exception("failed")
    written = lines(capsys)
    assert "ValueError: [secret] refused [secret]" in written[2]["data"]["traceback"]
    for secret in ("telegram-token", "unlisted-key", "ss-word"):
        assert secret not in str(written)


def test_a_crash_shows_no_secret_either(start, capsys):
    start()
    sys.excepthook(ValueError, ValueError(f"cannot reach /bot{TOKEN}"), None)
    assert capsys.readouterr().err == "ValueError: cannot reach /bot[secret]\n"


def test_an_interactive_chat_logs_to_a_file(start, capsys, tmp_path):
    start(to_file=True)
    log.info("hello")
    assert lines(capsys) == []
    assert json.loads((tmp_path / LOG_FILE).read_text())["event"] == "hello"


def test_observers_see_events_that_the_level_hides(start, capsys):
    start(log_level="error")
    seen = []
    stop = observe(lambda event, data: seen.append((event, data)))
    log.info("sent", to=1)
    stop()
    log.info("unseen")
    assert (seen, lines(capsys)) == ([("sent", {"to": 1})], [])


def test_a_log_that_cannot_be_written_names_the_setting(start, tmp_path):
    (tmp_path / LOG_FILE).mkdir()
    with pytest.raises(SettingError, match="TABLESCOUT_HOME"):
        start(to_file=True)
