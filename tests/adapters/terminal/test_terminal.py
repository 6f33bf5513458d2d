import asyncio
import io

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.plain_text import PlainTextOutput

from adapters.terminal import TerminalChannel, files, render
from agent.chat.channel import Destination
from agent.chat.events import Address
from agent.chat.replies import File, bold, button, link, link_button, prose, reply
from tests.adapters.listening import MENU, Inbox, listening
from tests.standins.terminal import Terminal, at_once

HERE = Destination(Address(channel="terminal", room="local"))
CARD = reply(bold("3. Juniper"), "Levantine", buttons=[[button("✅ Add", "add", 1)]], number=3)


@pytest.fixture
async def terminal():
    async with Terminal() as terminal:
        yield terminal


async def piped(typed: bytes, tmp_path):
    """What the channel does with these bytes, in order: "settled", or an event."""
    steps = []

    async def note(step="settled"):
        steps.append(step)

    (tmp_path / "input").write_bytes(typed)
    with (tmp_path / "input").open() as stdin:
        await TerminalChannel(note, stdin=stdin, stdout=io.StringIO()).listen(note, MENU)
    return steps


async def test_each_piped_line_waits_for_the_work_before_it(tmp_path):
    steps = await piped(b"\xef\xbb\xbffind\r\ncaf\xe9\0", tmp_path)
    told = [getattr(step, "text", step) for step in steps]
    assert told == ["settled", "find", "settled", "caf�", "settled"]


@pytest.mark.parametrize("farewell", [b"exit", b"Quit", b" bye! ", b"/exit"])
async def test_a_farewell_ends_the_chat(farewell, tmp_path):
    assert set(await piped(b"\n" + farewell + b"\n/list\n", tmp_path)) == {"settled"}


async def test_the_same_line_in_another_run_is_another_event(tmp_path):
    first, second = [(await piped(b"yes", tmp_path))[1] for _ in range(2)]
    assert first.key != second.key


async def test_a_button_is_a_hint_of_what_to_type(terminal):
    channel = terminal.channel()
    async with listening(channel) as inbox:
        await channel.send(HERE, CARD)
        key = await terminal.tap(terminal.shown("local")[0], "Add")
        event = await inbox.next()
    assert terminal.screen.getvalue() == "3. Juniper\nLevantine\n[Add 3]\n\n"
    assert (event.key, event.text) == (key, "add 3")


async def test_buttons_that_repeat_a_list_get_no_hint(terminal):
    rows = [[button(label, "pick", 1)] for label in ("1. Alder", "2. Birch", "Next")]
    channel = terminal.channel()
    await channel.send(HERE, reply("1. Alder · 4.5", "2. Birch · 4.1", buttons=rows))
    await channel.send(HERE, reply("Next Friday?", buttons=rows[2:]))
    assert [each for each in terminal.screen.getvalue().split() if "[" in each] == ["[Next]"] * 2


async def test_text_stays_text_and_addresses_are_spelt_out(terminal):
    book = link_button("Book", "https://example.com/b")
    lines = "[red]Chez_Léa[/red] :sushi: \x1b[2J", link("Review", "https://example.com/r")
    await terminal.channel().send(HERE, reply(*lines, buttons=[[book]]))
    assert terminal.screen.getvalue().splitlines()[:3] == [
        "[red]Chez_Léa[/red] :sushi: [2J",
        "Review (https://example.com/r)",
        "Book: https://example.com/b",
    ]


async def test_a_card_is_printed_once_and_each_change_is_one_line(terminal):
    channel = terminal.channel()
    sent = await channel.send(HERE, CARD)
    added = reply(CARD.lines[0], "Added", buttons=[[button("Undo", "undo", 1)]], number=3)
    for form in (CARD.but(buttons=()), added, CARD, added):
        await channel.edit(HERE, sent, form)
    assert terminal.screen.getvalue().split("\n\n")[1:-1] == [
        "Juniper: Added  [Undo 3]",
        "Juniper: [Add 3]",
        "Juniper: Added  [Undo 3]",
    ]


async def test_an_edit_that_only_takes_a_button_away_prints_nothing(terminal):
    channel, more, rest = terminal.channel(), button("More", "more"), button("Add all", "all")
    sent = await channel.send(HERE, reply("2 left", buttons=[[more, rest]]))
    await channel.edit(HERE, sent, reply("2 left", buttons=[[rest]]))
    assert terminal.screen.getvalue().count("2 left") == 1


async def test_an_edit_with_a_new_first_line_is_printed_whole(terminal):
    channel = terminal.channel()
    sent = await channel.send(HERE, reply("Book Juniper?", "Friday at 7"))
    await channel.edit(HERE, sent, reply("Booked", "Friday at 7"))
    assert terminal.screen.getvalue().endswith("Booked\nFriday at 7\n\n")


async def test_a_card_from_an_earlier_run_is_printed_whole(terminal):
    await terminal.channel().edit(HERE, "earlier", reply(*CARD.lines, "Added"))
    assert terminal.screen.getvalue() == "3. Juniper\nLevantine\nAdded\n\n"


async def test_a_pipe_gets_only_the_start_and_end_of_progress(terminal):
    channel = terminal.channel()
    sent = await channel.send(HERE, reply("0/5", progress=True))
    await channel.edit(HERE, sent, reply("2/5", progress=True))
    await channel.edit(HERE, sent, reply("Done"))
    assert terminal.screen.getvalue().split() == ["0/5", "Done"]


async def test_a_saved_file_overwrites_nothing_and_stays_in_its_folder(terminal):
    channel = terminal.channel()
    for content in b"first", b"second":
        await channel.send(HERE, reply("Yours", file=File(name="../list.csv", content=content)))
    saved = {path.name: path.read_bytes() for path in terminal.folder.iterdir()}
    assert saved == {"list.csv": b"first", "list-2.csv": b"second"}


async def test_a_file_that_cannot_be_saved_says_so(tmp_path):
    screen = io.StringIO()
    channel = TerminalChannel(at_once, folder=tmp_path / "gone", stdout=screen)
    await channel.send(HERE, reply("Yours", file=File(name="list.csv", content=b"x")))
    assert "Could not save" in screen.getvalue()


async def test_a_dragged_file_is_an_attachment(terminal):
    channel = terminal.channel()
    async with listening(channel) as inbox:
        await terminal.say("", file=("Ana's list.csv", b"a,b"))
        attachment = (await inbox.next()).attachment
    assert (attachment.name, await channel.download(attachment)) == ("Ana's list.csv", b"a,b")


@pytest.mark.parametrize(
    "spelling", ["{}/a b.csv", "'{}/a b.csv'", r"{}/a\ b.csv", "file://{}/a%20b.csv", "~/a b.csv"]
)
def test_a_path_is_known_however_the_terminal_spells_it(spelling, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "a b.csv").touch()
    assert files.dragged(spelling.format(tmp_path)).handle == str(tmp_path / "a b.csv")


@pytest.mark.parametrize("words", ["more", "/list", "let's eat.", "~nobody-here/x", "x." * 5000])
def test_words_are_not_files(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "more").touch()
    assert files.dragged(words) is None


class Tty(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("leave", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
async def test_the_prompt_keeps_history_and_half_typed_words(leave, tmp_path):
    history, screen, inbox = tmp_path / "history", Tty(), Inbox()
    with create_pipe_input() as keys, create_app_session(keys, PlainTextOutput(screen)):
        channel = TerminalChannel(at_once, history=history, stdin=Tty(), stdout=screen)
        listener = asyncio.create_task(channel.listen(inbox.receive, MENU))
        await channel.send(HERE, reply("Reading 2/5", progress=True))
        keys.send_text("hello\radd ")
        await inbox.next()
        await channel.send(HERE, CARD)
        keys.send_text("3\r" + leave)
        assert (await inbox.next()).text == "add 3"
        await listener
    assert "Reading 2/5" in screen.getvalue() and "Juniper" in screen.getvalue()
    assert "add 3" in history.read_text()


@pytest.mark.parametrize(("rows", "is_whole"), [(24, False), (60, True)])
async def test_five_cards_fit_a_small_screen_and_keep_their_warnings(rows, is_whole, monkeypatch):
    for name, value in {"COLUMNS": "80", "LINES": str(rows), "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    screen, about = Tty(), prose("Cooked over an oak fire. " * 12)
    channel = TerminalChannel(at_once, stdin=io.StringIO(), stdout=screen)
    card = CARD.but(lines=(*CARD.lines, about, prose("Two guides agree.")))
    for _ in range(5):
        await channel.send(HERE, card.with_line("⚠ Mentions peanuts"))
    assert screen.getvalue().count("Mentions peanuts") == screen.getvalue().count("[Add 3]") == 5
    assert ("Two guides agree." in screen.getvalue()) == is_whole
    assert (screen.getvalue().count("\n") > 20) == is_whole


def test_a_small_card_keeps_its_batchs_heading_and_footer_apart():
    card = reply("Thai", "", *CARD.lines, "Open", "", "2 more", buttons=CARD.buttons, number=3)
    rows = [row.plain for row in render.compact(card, 80)]
    assert rows == ["Thai", "", "3. Juniper   [Add 3]", "   Levantine · Open", "2 more"]
