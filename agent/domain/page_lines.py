"""One line of a fetched page: its words, and how they were set."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_LABELLED = re.compile(r"([A-Z][A-Za-z’' -]{1,24}):\s*(.*)")
_ENDS_A_SENTENCE = re.compile(r"[.!?…][\"”’')]*+$")
_HOLDS_A_SENTENCE = re.compile(r" [a-z]{3,20}[.!?] ")
_IN_LOWER_CASE = re.compile(r" [^\W\dA-ZÀ-Þ]")
_NOT_THE_ARTICLE = re.compile(
    r"(?i:^(?:photo(?:graph)?s?|hero image|image|illustration)s?\b.{0,12}(?:\bby\b|:|courtesy)"
    r"|getty images|©|all rights reserved|\bour newsletters?\b|\bsign up for\b|\bcookie policy\b"
    r"|\bprivacy (?:policy|notice)\b|\balready a subscriber\b|\bsubscribe (?:now|to|for)\b)"
    r"|^(?:[A-Z][\w’'.-]+ ){1,3}(?:joined .{0,40} in (?:\w+ )?\d{4}\. (?:She|He|They) w"
    r"|(?:is|was|has been) .{0,50}\b(?:critic|editor|writer|reporter|columnist)\b)"
)


class Link(NamedTuple):
    text: str
    url: str


@dataclass(frozen=True)
class PageLine:
    text: str
    """Without markup."""
    level: int = 0
    """A heading's level; 0 for anything else."""
    links: tuple[Link, ...] = ()
    images: tuple[Link, ...] = ()
    bold: tuple[str, ...] = ()
    is_link: bool = False
    """Nothing but links."""
    is_bullet: bool = False
    is_nested: bool = False
    """A bullet that is indented under another."""
    is_row: bool = False
    """A table's row, with " | " between its cells."""

    @cached_property
    def labelled(self) -> tuple[str, str] | None:
        """`Price range: $$` as its lower-case label and its value."""
        match = _LABELLED.fullmatch(self.text)
        return (match[1].strip().lower(), match[2]) if match else None

    @cached_property
    def is_prose(self) -> bool:
        """Sentences of the article, as opposed to a caption, a button or a writer's biography."""
        if self.level or self.is_link or self.is_row:
            return False
        # "Old Mill Oyster Co." ends with a full stop too.
        is_a_sentence = _ENDS_A_SENTENCE.search(self.text) and _IN_LOWER_CASE.search(self.text)
        fewest_words = 4 if is_a_sentence else 10 if _HOLDS_A_SENTENCE.search(self.text) else 16
        return self.text.count(" ") + 1 >= fewest_words and not _NOT_THE_ARTICLE.search(self.text)
