"""A reply as Telegram's HTML and keyboard, within Telegram's limits."""

from html import escape
from urllib.parse import urlsplit

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import InlineKeyboardMarkupLimit, MessageLimit

from adapters.long_replies import LONGEST_LINK, shortened, split
from agent.chat.replies import Button, Line, Reply, Span, italic
from agent.text import shorten

MARKUP_BYTES = 32_768
LABEL_LENGTH = 64

_TAGS = {"bold": "b", "italic": "i", "code": "code"}
_HOW_TO_ANSWER = (italic("To answer in words, reply to this message."),)


def messages(reply: Reply, *, private: bool) -> list[str]:
    return [_html(part) for part in split(_lines(reply, private), _fits)]


def one_message(reply: Reply, *, private: bool) -> str:
    return _html(shortened(_lines(reply, private), _fits))


def fits_caption(reply: Reply) -> bool:
    return _utf16_length(reply.text) <= MessageLimit.CAPTION_LENGTH


def keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    width = InlineKeyboardMarkupLimit.BUTTONS_PER_ROW
    room: int = InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER
    rows = []
    for row in reply.buttons:
        keys = [_key(button) for button in row if _is_accepted(button)][:room]
        room -= len(keys)
        rows += [keys[start : start + width] for start in range(0, len(keys), width)]
    return InlineKeyboardMarkup(rows) if rows else None


def preview(reply: Reply) -> LinkPreviewOptions:
    """A picture goes as a link preview, which leaves the message a text that can be edited."""
    if reply.picture_url:
        return LinkPreviewOptions(url=reply.picture_url, prefer_large_media=True)
    return LinkPreviewOptions(is_disabled=True)


def _lines(reply: Reply, private: bool) -> tuple[Line, ...]:
    # A group's privacy mode hides plain answers, and a message with buttons cannot force a reply.
    if reply.wants_words and reply.buttons and not private:
        return (*reply.lines, _HOW_TO_ANSWER)
    return reply.lines


def _key(button: Button) -> InlineKeyboardButton:
    label = shorten(button.label, LABEL_LENGTH) or "…"
    return InlineKeyboardButton(label, url=button.url, callback_data=button.data)


def _is_accepted(button: Button) -> bool:
    """One address that Telegram dislikes would fail the whole message."""
    if button.url is None:
        return True
    return len(button.url) <= LONGEST_LINK and "." in (urlsplit(button.url).hostname or "")


def _fits(spans: Line) -> bool:
    entities = sum((span.style != "plain") + bool(span.url) for span in spans)
    return (
        entities <= MessageLimit.MESSAGE_ENTITIES
        and sum(_utf16_length(span.text) for span in spans) <= MessageLimit.MAX_TEXT_LENGTH
        and len(_html(spans).encode()) <= MARKUP_BYTES
    )


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _html(spans: Line) -> str:
    return "".join(map(_tagged, spans))


def _tagged(span: Span) -> str:
    html = escape(span.text, quote=False)
    if tag := _TAGS.get(span.style):
        html = f"<{tag}>{html}</{tag}>"
    return f'<a href="{escape(span.url)}">{html}</a>' if span.url else html
