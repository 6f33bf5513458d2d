from datetime import date

from adapters import reader_process
from adapters.reader import ProcessReader
from agent.discovery.pages import Page
from agent.discovery.scouting.reader import reading_of
from tests.guides import EATER, guide


def page(text):
    return Page(url=EATER, text=text, seen_on=date(2026, 3, 1))


async def test_the_process_reads_as_the_rules_do_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "agent.py").write_text("raise SystemExit('not ours')")
    monkeypatch.chdir(tmp_path)
    pages = [page(guide("Tern", "鮨 Kei\u2028Two")), page(""), page(guide("Ash", "Elm"))]
    readings = await ProcessReader().read(pages, 365)
    assert readings == [reading_of(each, 365) for each in pages]
    assert [entry.name for entry in readings[2].entries] == ["Ash", "Elm"]


def test_a_page_that_breaks_the_rules_is_only_unusable(monkeypatch):
    monkeypatch.setattr(reader_process, "reading_of", lambda *_: 1 / 0)
    reading = reader_process.read_alone(page(""), 365)
    assert reading.unusable_because == "unreadable (ZeroDivisionError)"
