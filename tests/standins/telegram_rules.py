"""What the Bot API refuses in a request, in its own words."""

import html
import io
import json
import re
from urllib.parse import urlsplit

from PIL import Image, UnidentifiedImageError

# Each method's required parameters, then the optional ones that this stand-in understands.
METHODS = {
    "getMe": ("", ""),
    "getUpdates": ("", "offset limit timeout allowed_updates"),
    "setWebhook": ("url", "allowed_updates secret_token"),
    "deleteWebhook": ("", ""),
    "getWebhookInfo": ("", ""),
    "setMyCommands": ("commands", ""),
    "answerCallbackQuery": ("callback_query_id", "text"),
    "getFile": ("file_id", ""),
    "sendMessage": (
        "chat_id text",
        "message_thread_id parse_mode link_preview_options disable_notification"
        " reply_parameters reply_markup",
    ),
    "sendDocument": (
        "chat_id document",
        "message_thread_id caption parse_mode disable_notification",
    ),
    "sendPhoto": ("chat_id photo", "message_thread_id caption parse_mode disable_notification"),
    "sendChatAction": ("chat_id action", "message_thread_id"),
    "editMessageText": ("chat_id message_id text", "parse_mode link_preview_options reply_markup"),
}
_JSON = {"allowed_updates", "commands", "link_preview_options", "reply_markup", "reply_parameters"}
_MARKUP = re.compile(r'<(/?)(b|i|u|s|code|pre|a)(?: href="([^"<>]*)")?>|&(?:lt|gt|amp|quot);|[<>&]')


class Refused(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        self.status = status
        self.description = description
        self.parameters = parameters


def bad_request(reason: str) -> Refused:
    return Refused(400, f"Bad Request: {reason}")


def parameters(method: str, form) -> dict:
    if method not in METHODS:
        raise Refused(404, "Not Found")
    required, optional = (set(names.split()) for names in METHODS[method])
    if missing := required - set(form):
        raise bad_request(f"{min(missing)} is empty")
    if unknown := set(form) - required - optional:
        raise bad_request(f"the stand-in does not know {sorted(unknown)}")
    return {name: json.loads(value) if name in _JSON else value for name, value in form.items()}


def read_text(markup: str, parse_mode: str | None, limit: int) -> tuple[str, list[str]]:
    """The text that a person sees, and the addresses linked from it."""
    if len(markup.encode()) > 32_768:
        raise bad_request("text is too long")
    text, links = _read_html(markup) if parse_mode == "HTML" else (markup, [])
    if not text.strip():
        raise bad_request("message text is empty")
    if len(text) > limit:
        raise bad_request("message is too long")
    return text.strip(), links


def _read_html(markup: str) -> tuple[str, list[str]]:
    open_tags, entities = [], []

    def read(found: re.Match) -> str:
        closing, tag, address = found.groups()
        if len(found[0]) == 1 or (closing and open_tags[-1:] != [tag]):
            raise bad_request(f"can't parse entities at byte offset {found.start()}")
        if closing:
            open_tags.pop()
        elif tag:
            open_tags.append(tag)
            entities.append(address)
        return "" if tag else html.unescape(found[0])

    text = _MARKUP.sub(read, markup)
    if open_tags:
        raise bad_request("can't parse entities: can't find end tag")
    # Entities past the hundredth are dropped without a word.
    return text, [html.unescape(address) for address in entities[:100] if address]


def read_photo(content: bytes) -> dict[str, int]:
    try:
        width, height = Image.open(io.BytesIO(content)).size
    except UnidentifiedImageError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if len(content) > 10 * 1024 * 1024:
        raise bad_request("file is too big for a photo")
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return {"width": width, "height": height}


def read_preview(given: dict) -> str | None:
    url = given.get("link_preview_options", {}).get("url")
    if url and "missing" in url:
        raise bad_request("WEBPAGE_URL_INVALID")
    return url


def read_buttons(markup: dict) -> dict[str, str]:
    rows = markup.get("inline_keyboard", [])
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise bad_request("reply markup is too long")
    return {button["text"]: _target(button) for row in rows for button in row}


def _target(button: dict) -> str:
    if not button["text"] or ("url" in button) == ("callback_data" in button):
        raise bad_request("can't parse inline keyboard button")
    if "url" in button:
        if "." not in (urlsplit(button["url"]).hostname or ""):
            raise bad_request("inline keyboard button URL is invalid: Wrong HTTP URL")
        return button["url"]
    if not 1 <= len(button["callback_data"].encode()) <= 64:
        raise bad_request("BUTTON_DATA_INVALID")
    return button["callback_data"]


def read_commands(commands: list[dict]) -> dict[str, str]:
    for each in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", each["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(each["description"]) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    return {each["command"]: each["description"] for each in commands}
