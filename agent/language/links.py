"""Web addresses in a message."""

import re

from agent.text import is_web_address

LINK = (
    r"\b(?:https?://|www\.)"
    r"(?:[^\s<>|\"“”()\[\]]|\([^\s<>()]*\)|\[\w*\])+(?<![.,;:!?'’…*])"
)
"""Brackets belong to an address only in pairs, and the punctuation after it does not."""

_LINK = re.compile(LINK, re.IGNORECASE)


def find_links(text: str) -> list[str]:
    """Each address once, in order. One that begins "www." is given its scheme."""
    links = (
        f"https://{link}" if link.lower().startswith("www.") else link
        for link in _LINK.findall(text)
    )
    return list(dict.fromkeys(filter(is_web_address, links)))


def without_links(text: str) -> str:
    return " ".join(_LINK.sub(" ", text).split())


def linked_words(words: str, url: str) -> str:
    """How a message's text holds a link that was behind words."""
    return f"{words} ({url})" if words and words != url else url
