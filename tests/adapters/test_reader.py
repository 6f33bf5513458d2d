import asyncio
from datetime import date

import psutil
import pytest

from adapters import page_reader, page_reader_process
from adapters.page_reader import ProcessReader
from agent.discovery.page_reader import reading_of
from agent.domain.pages import Page
from agent.errors import PassingFault
from tests.guides import EATER, guide
from tests.harness import eventually

pytestmark = pytest.mark.slow


def page(text):
    return Page(url=EATER, text=text, seen_on=date(2026, 3, 1))


async def read(pages):
    return [each async for each in ProcessReader().read(pages, 365)]


async def test_the_process_reads_as_the_rules_do_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "agent.py").write_text("raise SystemExit('not ours')")
    monkeypatch.chdir(tmp_path)
    pages = [page(guide("Tern", "鮨 Kei\u2028Two")), page(""), page(guide("Ash", "Elm"))]
    readings = await read(pages)
    assert readings == [reading_of(each, 365) for each in pages]
    assert [entry.name for entry in readings[2].entries] == ["Ash", "Elm"]


@pytest.fixture
def started(monkeypatch):
    processes, start = [], page_reader.start_program
    monkeypatch.setattr(
        page_reader, "start_program", lambda *how: processes.append(start(*how)) or processes[-1]
    )
    return processes


async def test_a_reading_that_is_cancelled_leaves_no_process(started):
    reading = asyncio.create_task(read([page(guide("Tern"))] * 500))
    await eventually(lambda: started)
    reading.cancel()
    await asyncio.wait([reading])
    await eventually(lambda: not psutil.pid_exists(started[0].pid))


async def test_a_process_that_dies_is_a_passing_fault(started):
    reading = asyncio.create_task(read([page(guide("Tern"))] * 500))
    (await eventually(lambda: started))[0].kill()
    with pytest.raises(PassingFault, match="ended with -9"):
        await reading


def test_a_page_that_breaks_the_rules_is_only_unusable(monkeypatch):
    monkeypatch.setattr(page_reader_process, "reading_of", lambda *_: 1 / 0)
    reading = page_reader_process.read_alone(page(""), 365)
    assert reading.unusable_because == "unreadable (ZeroDivisionError)"
