"""A reply as Block Kit, within Slack's limits.

Text goes in `rich_text` blocks, which Slack never parses. Its `mrkdwn` cannot escape `*`.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from html import escape
from typing import Any

from adapters.long_replies import LONGEST_LINK, shortened, split
from adapters.slack.payloads import HOME_BUTTON, SLASH_COMMAND
from agent.chat.replies import Button, Line, Reply, Span, italic
from agent.text import shorten

TEXT_LENGTH = 3000
LABEL_LENGTH = 75
BUTTONS_PER_ROW = 25
BLOCKS = 50
# Slack refuses blocks that hold about 13,000 characters in all, which these two stay under.
LINKS_LENGTH = 4000
BUTTONS_LENGTH = 5000

Block = dict[str, Any]
_SLASH_WORD = re.compile(r"(?<![^\s(“\"])/(\w+)\b(?!/)")


@dataclass(frozen=True)
class SlackMessage:
    text: str
    """What a notification shows and a screen reader says."""
    blocks: list[Block]


def in_slack_terms(reply: Reply, commands: Collection[str], mention: str | None) -> Reply:
    """Spell commands as Slack's users type them; in a channel, say that answers need a mention."""

    def respelt(span: Span) -> Span:
        text = _SLASH_WORD.sub(
            lambda word: f"{SLASH_COMMAND} {word[1]}" if word[1] in commands else word[0], span.text
        )
        return span.model_copy(update={"text": text})

    lines = [tuple(map(respelt, line)) for line in reply.lines]
    if reply.wants_words and mention:
        lines.append((italic(f"To answer in words, start with @{mention}."),))
    return reply.model_copy(update={"lines": tuple(lines)})


def messages(reply: Reply) -> list[SlackMessage]:
    *leading, last = split(reply.lines, _fits)
    return [*(_post(part, []) for part in leading), _post(last, _below(reply))]


def one_message(reply: Reply) -> SlackMessage:
    return _post(shortened(reply.lines, _fits), _below(reply))


def home_view(reply: Reply, message_id: str) -> Block:
    # Each reply replaces the last, so the tab needs its own way back.
    back = {"type": "button", "action_id": HOME_BUTTON, "text": _label("↻ My list")}
    blocks = [*one_message(reply).blocks, {"type": "divider"}, _actions([back])]
    return {"type": "home", "private_metadata": message_id, "blocks": blocks}


def _fits(spans: Line) -> bool:
    return (
        sum(len(span.text) for span in spans) <= TEXT_LENGTH
        and sum(len(span.url or "") for span in spans) <= LINKS_LENGTH
    )


def _post(spans: Line, below: list[Block]) -> SlackMessage:
    section = {"type": "rich_text_section", "elements": [_run(span) for span in spans if span.text]}
    # This text is parsed, so `<!channel>` must be escaped. A cut may leave half of an escape.
    text = escape("".join(span.text for span in spans), quote=False)[:TEXT_LENGTH]
    return SlackMessage(text, [{"type": "rich_text", "elements": [section]}, *below])


def _run(span: Span) -> Block:
    run: Block = {"type": "link", "url": span.url} if span.url else {"type": "text"}
    if span.style != "plain":
        run["style"] = {span.style: True}
    return run | {"text": span.text}


def _below(reply: Reply) -> list[Block]:
    """What follows the text: any picture, then the buttons."""
    picture = {"type": "image", "image_url": reply.picture_url, "alt_text": "A photograph"}
    return [*([picture] if reply.picture_url else []), *_button_rows(reply)][: BLOCKS - 1]


def _button_rows(reply: Reply) -> list[Block]:
    rows, room = [], BUTTONS_LENGTH
    for row_number, row in enumerate(reply.buttons):
        elements = []
        for column, button in enumerate(row):
            size = len(button.label) + len(button.url or button.data or "")
            if size <= min(room, LONGEST_LINK):
                room -= size
                elements.append(_button(button, f"{row_number}.{column}"))
        starts = range(0, len(elements), BUTTONS_PER_ROW)
        rows += [_actions(elements[start : start + BUTTONS_PER_ROW]) for start in starts]
    return rows


def _button(button: Button, action_id: str) -> Block:
    element: Block = {"type": "button", "action_id": action_id, "text": _label(button.label)}
    if button.role == "yes":
        element["style"] = "primary"
    return element | ({"url": button.url} if button.url else {"value": button.data})


def _label(text: str) -> Block:
    return {"type": "plain_text", "text": shorten(text, LABEL_LENGTH) or "…"}


def _actions(elements: list[Block]) -> Block:
    return {"type": "actions", "elements": elements}
