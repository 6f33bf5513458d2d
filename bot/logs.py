"""Logs as JSON lines (timestamp, level, node, event, data), with every secret blanked."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import partial
from logging.handlers import RotatingFileHandler
from typing import Any

import structlog
from structlog.typing import EventDict

from agent.errors import SettingError
from bot.settings import Settings

LOG_FILE = "tablescout.log"
LOG_FILE_BYTES = 5_000_000
BLANKED = "[secret]"
# A placeholder key such as "x", which local model servers accept, would blank half of every line.
SHORTEST_SECRET = 4

Observer = Callable[[str, Mapping[str, Any]], None]

_SECRET_SHAPES = (
    r"\d{5,}(?::|%3A)[\w-]{30,}",  # Telegram
    r"\b(?:xox[a-z]|xapp|sk|tvly)-[\w-]{16,}",  # Slack, OpenAI, Tavily
    r"\bya29\.[\w.-]+",  # Google's short-lived tokens
    r"(?<=Bearer )[\w.~+/=-]{8,}",
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*(?:-----END [A-Z ]*PRIVATE KEY-----)?",
    r"(?<=hooks\.slack\.com/)[\w/-]+",  # Whoever holds a response address can post with it.
)
_observers: list[Observer] = []


def configure_logging(settings: Settings, *, to_file: bool = False) -> None:
    """Log to standard error, or with `to_file` to a file in the home folder, clear of a prompt."""
    handler = _file_handler(settings) if to_file else logging.StreamHandler(sys.stderr)
    blank = blanker(settings.secrets())
    handler.setFormatter(_JsonLines(blank))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    handler.setLevel(level)
    # Libraries narrate every request and job below WARNING.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # A full disk would add a traceback for every line.
    sys.excepthook = partial(_report_crash, blank)
    logging.getLogger("tablescout").setLevel(level)
    structlog.configure(
        processors=[_as_record],
        logger_factory=lambda *_: logging.getLogger("tablescout"),
        wrapper_class=structlog.make_filtering_bound_logger(min(level, logging.INFO)),
    )


def show_troubles(settings: Settings) -> None:
    """While the log goes to a file, also show each warning and error as a short line."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setLevel(logging.WARNING)
    handler.setFormatter(_ShortLines(blanker(settings.secrets())))
    logging.getLogger().addHandler(handler)


def observe(observer: Observer) -> Callable[[], None]:
    """Show `observer` each event and its data, whatever the level. Call the result to stop."""
    _observers.append(observer)
    return lambda: _observers.remove(observer)


def blanker(secrets: Iterable[str]) -> Callable[[str], str]:
    """A function that hides these secrets, and anything shaped like a key, in a text."""
    known = sorted((s for s in secrets if len(s) >= SHORTEST_SECRET), key=len, reverse=True)
    pattern = re.compile("|".join([*map(re.escape, known), *_SECRET_SHAPES]))
    return lambda text: pattern.sub(BLANKED, text)


def _report_crash(
    blank: Callable[[str], str], _kind: object, error: BaseException, _traceback: object
) -> None:
    sys.stderr.write(blank("".join(traceback.format_exception(error))))


def _file_handler(settings: Settings) -> logging.Handler:
    home = settings.tablescout_home
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        return RotatingFileHandler(
            home / LOG_FILE, "a", LOG_FILE_BYTES, backupCount=1, encoding="utf-8"
        )
    except OSError as error:
        raise SettingError(f"TABLESCOUT_HOME: cannot use {home}: {error.strerror}.") from error


def _as_record(_logger: object, _method: str, data: EventDict) -> tuple[tuple[str], dict[str, Any]]:
    event, exc_info = str(data.pop("event", "")), data.pop("exc_info", None)
    for observer in _observers:
        observer(event, data)
    return (event,), {"exc_info": exc_info, "extra": {"data": data, "origin": _calling_module()}}


def _calling_module() -> str:
    frame = sys._getframe(2)
    plumbing = ("structlog", "contextlib", "agent.calls")
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(plumbing):
        frame = frame.f_back
    return str(frame.f_globals.get("__name__"))


class _JsonLines(logging.Formatter):
    def __init__(self, blank: Callable[[str], str]) -> None:
        super().__init__()
        self._blank = blank

    def format(self, record: logging.LogRecord) -> str:
        data = {**structlog.contextvars.get_contextvars(), **getattr(record, "data", {})}
        if record.exc_info and record.exc_info[0]:
            data["traceback"] = self.formatException(record.exc_info)
        moment = datetime.fromtimestamp(record.created, UTC)
        line = {
            "timestamp": moment.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "node": data.pop("node", None) or getattr(record, "origin", record.name),
            "event": self._blank(record.getMessage()),
            "data": self._plain(data),
        }
        return json.dumps(line)

    def _plain(self, value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, Mapping):
            return {self._blank(str(key)): self._plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple | set | frozenset):
            return [self._plain(item) for item in value]
        return self._blank(str(value))


class _ShortLines(logging.Formatter):
    def __init__(self, blank: Callable[[str], str]) -> None:
        super().__init__()
        self._blank = blank

    def format(self, record: logging.LogRecord) -> str:
        data = getattr(record, "data", {})
        cause = data.get("error") or data.get("reason") or (record.exc_info and record.exc_info[1])
        words = f"{record.getMessage()}: {cause}" if cause else record.getMessage()
        return f"{self.formatTime(record, '%H:%M:%S')} {' '.join(self._blank(words).split())}"
