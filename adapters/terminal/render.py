"""A reply as lines of coloured text, with what to type in place of each button."""

import re
from collections.abc import Sequence

from rich.text import Text

from agent.chat.replies import Button, Line, Reply
from agent.text import fold

_STYLES = {"plain": "", "bold": "bold", "italic": "italic", "code": "cyan"}
_INDENT = "   "
_LEADING_SYMBOLS = re.compile(r"^[^\w\s]+\s+(?=\w)")


def whole(reply: Reply) -> list[Text]:
    return [*map(_line, reply.lines), *_hints(reply)]


def compact(card: Reply, width: int) -> list[Text]:
    """A card in few rows, so that a batch fits a small screen. It cuts only what Details gives."""
    width -= len(_INDENT)
    # The first card of a batch may carry its heading, and the last a footer after a blank line.
    start = _title_at(card)
    end = (*card.lines, ()).index((), start + 1)
    heading, (title, *rest), footer = card.lines[:start], card.lines[start:end], card.lines[end:]
    prose = [spans for spans in rest if any(span.is_prose for span in spans)]
    rows = [_line(title), *_packed([_line(s) for s in rest if s not in prose], width)]
    presses = tuple(tuple(each for each in row if not each.url) for row in card.buttons)
    hints = Text("  ").join(_hints(card.but(buttons=presses)))
    for row in rows:
        if hints and row.cell_len + len(_INDENT) + hints.cell_len <= width:
            row.append(_INDENT).append(hints)
            hints = Text()
    for spans in prose[:1]:
        rows.append(_line(tuple(span.but(url=None) for span in spans)))
        rows[-1].truncate(width, overflow="ellipsis")
    body = (Text(_INDENT) + row for row in (*rows[1:], hints) if row)
    return [*map(_line, heading), rows[0], *body, *map(_line, filter(None, footer))]


def _title_at(card: Reply) -> int:
    numbered = (_line(spans).plain.startswith(f"{card.number}. ") for spans in card.lines)
    return next((at for at, is_title in enumerate(numbered) if is_title), 0)


def _packed(lines: Sequence[Text], width: int) -> list[Text]:
    """Short lines share a row. One that opens with a symbol, as a warning does, starts its own."""
    rows: list[Text] = []
    for line in lines:
        joined = Text(" · ").join([*rows[-1:], line])
        if rows and line.plain[:1].isalnum() and joined.cell_len <= width:
            rows[-1] = joined
        else:
            rows.append(line)
    return rows


def changes(earlier: Sequence[Reply], after: Reply) -> list[Text]:
    """What is printed cannot be edited, so say which message it is, and add whatever is new."""
    before = earlier[-1]
    if after.lines == before.lines and _buttons(after) <= _buttons(before):
        return []
    if after.number is not None and after.number == before.number:
        return [_news_of_card(earlier, after)]
    seen, lines = whole(before), whole(after)
    if after.lines[:1] != before.lines[:1]:
        return lines  # It is another message now, and must read by itself.
    return [lines[0], *(line for line in lines[1:] if line not in seen)]


def _news_of_card(earlier: Sequence[Reply], card: Reply) -> Text:
    """One line, which does not look like another copy of the card."""
    name = card.lines[_title_at(card)][0].text.removeprefix(f"{card.number}. ")
    seen = {*earlier[0].lines, *earlier[-1].lines}
    news = [_line(spans) for spans in card.lines if spans not in seen]
    return Text.assemble((f"{name}: ", "bold"), Text("  ").join([*news, *_hints(card)]))


def words_for(label: str, number: int | None) -> str:
    """What to type to press a button: `Details 2`."""
    words = _LEADING_SYMBOLS.sub("", label)
    return words if number is None else f"{words} {number}"


def _buttons(reply: Reply) -> set[Button]:
    return {button for row in reply.buttons for button in row}


def _line(spans: Line) -> Text:
    text = Text()
    for span in spans:
        text.append(span.text, _STYLES[span.style])
        # Not every terminal can hide an address behind words, and no pipe can.
        if span.url and span.url != span.text:
            text.append(f" ({span.url})", "dim")
    return text


def _hints(reply: Reply) -> list[Text]:
    hints, listed = [], _listed(reply)
    for row in reply.buttons:
        if presses := [_press(b, reply.number) for b in row if not b.url and b not in listed]:
            hints.append(Text("  ").join(presses))
        hints += [Text.assemble(f"{each.label}: ", (each.url, "blue")) for each in row if each.url]
    return hints


def _listed(reply: Reply) -> list[Button]:
    """The buttons that only repeat the start of a line each, as a poll's do.

    One such button alone is more likely chance: `Book` under "Book a table at…".
    """
    lines = [f"{fold(line)} " for line in reply.text.splitlines()]
    repeats = [
        button
        for row in reply.buttons
        for button in row
        if not button.role and any(line.startswith(f"{fold(button.label)} ") for line in lines)
    ]
    return repeats if len(repeats) > 1 and reply.number is None else []


def _press(button: Button, number: int | None) -> Text:
    return Text(f"[{words_for(button.label, number)}]", "green" if button.role == "yes" else "cyan")
