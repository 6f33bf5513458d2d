"""Slack's markup, back to the text that the same message would have on any other channel."""

import re

from emoji_data_python import replace_colons

from agent.language.links import linked_words

_TOKEN = r"<[^<>\n]*>"
_STYLES = "|".join(
    rf"(?<![^\W_])(?<!{mark}){mark}(?!\s)((?:{_TOKEN}|[^{mark}<\n])+)(?<!\s){mark}(?![^\W_])"
    for mark in (r"\*", "_", "~")
)
_MARKUP = re.compile(
    rf"(?P<token>{_TOKEN})|(?P<address>\bhttps?://[^\s<]+)"
    r"|```(?P<block>[^`]+)```|`(?P<code>[^`\n]+)`"
    r"|(?P<emoji>:[a-z0-9_+-]{1,80}:(?::skin-tone-[2-6]:)?)"
    rf"|(?P<quote>^(?:&gt;){{1,3}} )|{_STYLES}",
    re.MULTILINE,
)


def plain_text(markup: str) -> str:
    text = _MARKUP.sub(_decoded, markup).strip()
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _decoded(found: re.Match[str]) -> str:
    inside = found[found.lastindex or 0]
    match found.lastgroup:
        case "token":
            return _token(inside)
        case "address":
            return inside
        case "block" | "code":
            return re.sub(_TOKEN, lambda token: _token(token[0]), inside)
        case "emoji":
            return str(replace_colons(inside))
        case "quote":
            return ""
    return _MARKUP.sub(_decoded, inside)


def _token(token: str) -> str:
    """A mention, a date or a link."""
    target, _, label = token[1:-1].partition("|")
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):
        return label or f"@{target[1:]}"
    # Slack links `example.com` and phone numbers by itself; other labels hide a real address.
    if label and (target.endswith(f"//{label}") or not target.startswith("http")):
        return label
    return linked_words(_MARKUP.sub(_decoded, label), target)
