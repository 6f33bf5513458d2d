"""Writes docs/commands.md and docs/conversation.svg from the real bot, with no keys.

.venv/bin/python -m scripts.make_docs
"""

import asyncio
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from adapters.postgres.embedded import embedded_postgres
from agent.understanding.router import SMALL_TALK
from agent.understanding.skills import AnySkill
from agent.understanding.wording import in_menu_order
from tests import harness
from tests.standins.telegram import Telegram

DOCS = Path(__file__).parent.parent / "docs"

SCREENS = (
    (("find new restaurants", 2),),
    (
        ("keep 1 and 2", 1),
        ("how much is the first one?", 1),
        ("get us in friday at 8, 2 people", 1),
    ),
)
"""For each phone, what is said and how many of the messages that it brings are drawn."""

PHONE, MARGIN, LINE, COLUMNS = 420, 14, 19, 50
INTRODUCTION = """\
# Commands

Everything that the bot can be asked. Plain words work as well as a command, and these examples
stand for [many others](understanding.md). The command line is in [operating.md](operating.md).
`python -m scripts.make_docs` writes this page from the skills themselves.
"""


class Bubble(NamedTuple):
    text: str
    buttons: Sequence[str] = ()
    is_mine: bool = False


def commands_page(skills: Sequence[AnySkill]) -> str:
    lines = [INTRODUCTION]
    shown = (each for each in skills if each.group or each.for_model)
    shown = (each for each in shown if each.name not in SMALL_TALK)
    for group, members in groupby(in_menu_order(list(shown)), key=lambda each: each.group):
        lines += [f"## {group or 'In words only'}", "", "| Request | In words |", "|---|---|"]
        for skill in members:
            command = f"`/{skill.name}` " if group else ""
            said = "; ".join(f"“{each}”" for each in skill.request.examples[:3])
            lines.append(f"| {command}{skill.request.summary()} | {said} |")
        lines.append("")
    return "\n".join(lines)


def picture(phones: Sequence[Sequence[Bubble]]) -> str:
    drawn = [_phone(bubbles) for bubbles in phones]
    height, width = max(bottom for _, bottom in drawn), len(drawn) * (PHONE + MARGIN) - MARGIN
    groups = (
        f'<g transform="translate({at * (PHONE + MARGIN)})">\n'
        f"{_box(0, 0, PHONE, height, '#dfe7ee')}\n{shapes}\n</g>"
        for at, (shapes, _) in enumerate(drawn)
    )
    font = 'font-family="Helvetica, Arial, sans-serif" font-size="14"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>'
    return "\n".join([opening, *groups, "</svg>\n"])


def _phone(bubbles: Sequence[Bubble]) -> tuple[str, int]:
    shapes, top = list[str](), MARGIN
    for bubble in bubbles:
        lines = [part for each in bubble.text.splitlines() for part in textwrap.wrap(each, COLUMNS)]
        width = 7 * len(lines[0]) + 20 if bubble.is_mine else PHONE - 3 * MARGIN
        left, height = PHONE - MARGIN - width if bubble.is_mine else MARGIN, LINE * len(lines) + 14
        shapes.append(_box(left, top, width, height, "#d5f5c0" if bubble.is_mine else "#fff"))
        shapes += [_text(left + 10, top + LINE * n + 2, each) for n, each in enumerate(lines, 1)]
        top += height + 4
        if bubble.buttons:
            shapes += _buttons(bubble.buttons, top, width)
            top += 32
        top += 6
    return "\n".join(shapes), top + 4


def _buttons(labels: Sequence[str], top: int, width: int) -> Iterator[str]:
    each = (width + 4) // len(labels)
    for at, label in enumerate(labels):
        left = MARGIN + at * each
        yield _box(left, top, each - 4, 28, "#5b7c99")
        yield _text(left + each // 2 - 2, top + 19, label, ' fill="#fff" text-anchor="middle"')


def _box(left: int, top: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="10" fill="{colour}"/>'


def _text(left: int, baseline: int, text: str, style: str = "") -> str:
    return f'<text x="{left}" y="{baseline}"{style}>{escape(text)}</text>'


async def converse(chat: harness.Chat, screen: Sequence[tuple[str, int]]) -> list[Bubble]:
    bubbles = []
    for words, count in screen:
        answer = await chat.say(words)
        bubbles.append(Bubble(words, is_mine=True))
        bubbles += [Bubble(each.text, each.labels) for each in (answer.cards or answer)[:count]]
    return bubbles


async def main(home: Path, url: str) -> None:
    async with Telegram() as telegram:
        local = {"database_url": url, "tablescout_home": home, "search_model_dir": home}
        bot = harness.RunningBot([telegram], telegram.settings([telegram.user_id(1)]) | local)
        await bot.start()
        chat = harness.Chat(bot, telegram, telegram.user_id(1), "Ana")
        phones = [await converse(chat, screen) for screen in SCREENS]
        await bot.stop()
    (DOCS / "conversation.svg").write_text(picture(phones), encoding="utf-8")
    (DOCS / "commands.md").write_text(commands_page(bot.bot.skills), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_postgres(Path(folder)) as database:
        asyncio.run(main(Path(folder), database))
