"""What Slack refuses in a message, and what a person sees of one."""

import re
from dataclasses import dataclass, field

_PING = re.compile(r"<[!@][^>]*>")


class Refused(Exception):
    def __init__(self, error: str, **details: str) -> None:
        self.answer = {"ok": False, "error": error, **details}


@dataclass
class Content:
    text: str = ""
    links: list[str] = field(default_factory=list)
    actions: dict[str, dict] = field(default_factory=dict)
    """Each button's element, by its label."""
    pings: list[str] = field(default_factory=list)
    picture_url: str | None = None


def read_message(text: str, blocks: list[dict], *, longest_text: int) -> Content:
    if not text and not blocks:
        raise Refused("no_text")
    if len(text) > longest_text:
        raise Refused("msg_too_long")
    content = read_blocks(blocks, most=50) if blocks else Content(text)
    content.pings += _PING.findall(text)
    return content


def read_blocks(blocks: list[dict], *, most: int) -> Content:
    _require(1 <= len(blocks) <= most)
    content = Content()
    for block in blocks:
        match block:
            case {"type": "rich_text", "elements": [{"type": "rich_text_section"} as section]}:
                _read_runs(section["elements"], content)
            case {"type": "image", "image_url": url, "alt_text": words}:
                # Slack fetches it at once, and refuses the whole message if it cannot.
                _require(words and len(url) <= 3000 and "missing" not in url)
                content.picture_url = url
            case {"type": "actions", "elements": buttons}:
                _read_buttons(buttons, content)
            case _:
                _require(block == {"type": "divider"})
    targets = [each.get("url") or each.get("value", "") for each in content.actions.values()]
    if sum(map(len, [content.text, *content.links, *content.actions, *targets])) > 13_000:
        raise Refused("msg_blocks_too_long")
    content.text = content.text.strip()
    return content


def _read_runs(runs: list[dict], content: Content) -> None:
    _require(runs)
    for run in runs:
        _require(run["type"] in ("text", "link") and run.get("text"))
        _require(set(run.get("style", {})) <= {"bold", "italic", "strike", "code"})
        content.text += run["text"]
        if run["type"] == "link":
            _require(len(run["url"]) <= 3000)
            content.links.append(run["url"])


def _read_buttons(buttons: list[dict], content: Content) -> None:
    _require(1 <= len(buttons) <= 25)
    _require(len({button["action_id"] for button in buttons}) == len(buttons))
    for button in buttons:
        label = button["text"]
        _require(button["type"] == "button" and label["type"] == "plain_text")
        _require(1 <= len(label["text"]) <= 75 and len(button["action_id"]) <= 255)
        _require(1 <= len(button.get("value", "-")) <= 2000 and len(button.get("url", "")) <= 3000)
        _require(button.get("style") in (None, "primary", "danger"))
        content.actions[label["text"]] = button


def _require(holds: object) -> None:
    if not holds:
        raise Refused("invalid_blocks")
