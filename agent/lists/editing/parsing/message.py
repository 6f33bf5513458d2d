"""Cuts a message into clauses, and reads each as edits."""

import re
from dataclasses import dataclass
from datetime import datetime

from agent.errors import Refusal
from agent.language.clauses import is_question
from agent.language.negation import DO_NOT, EXCEPT
from agent.language.politeness import INTERJECTION, strip_politeness
from agent.language.yes_no import split_yes_no
from agent.lists.editing.edits import IT, MOST_EDITS, Edit
from agent.lists.editing.parsing.adding import parse_add
from agent.lists.editing.parsing.changing import (
    parse_change,
    parse_likewise,
    parse_note,
    parse_swap,
)
from agent.lists.editing.parsing.diary import parse_afterthought
from agent.lists.editing.parsing.names import KnownNames, names_in
from agent.lists.editing.parsing.visits import parse_visit
from agent.lists.editing.wording import TOO_MANY

LONGEST_MESSAGE = 4000
MOST_BREAKS = 100
PIECES_IN_A_CLAUSE = 3
"""How far to look past a break for the edit that it may begin."""

_SECOND_THOUGHT = re.compile(rf"(?i)^(?:(?:{INTERJECTION}|o{{2,}}h|no(?= (?:not|wait)\b))\b\W*)+")
_EMOTICON = re.compile(r"(?: [:;]-?[()/DP]+| ?[\U0001f600-\U0001f64f\U0001f910-\U0001f97a]){1,20}$")
_BREAK = re.compile(
    r"(?i)(?:[;\n]|[.,!](?=\s)|\s(?:and|then|but|with|&)(?=\s))(?:\s+(?:and|then|also|but)\b)*\s*"
)
_QUOTES = re.compile(r"\"[^\"]*\"|“[^“”]*”")
_REFUSES = re.compile(
    rf"(?is)(?:(?:i|we) )?(?:{DO_NOT}|no need to)(?: ever| actually| want(?: you)? to)? (.+)"
)
_SPARES = re.compile(rf"(?is)(?:not|{EXCEPT}) (.+)")


@dataclass(frozen=True)
class EditParser:
    known: KnownNames
    now: datetime

    def edits_in(self, message: str) -> list[Edit]:
        """None, when the message is no edit. A value that will not do raises `Refusal`."""
        text = re.sub(r"[^\S\n]+", " ", message[:LONGEST_MESSAGE]).strip()
        breaks = self._breaks(text)
        edits: list[Edit] = []
        start = 0
        for at, cut in enumerate(breaks):
            ends = [*(each.start() for each in breaks[at + 1 :]), len(text)][:PIECES_IN_A_CLAUSE]
            clause = self._clause(text[start : cut.start()], edits)
            if clause and any(self._begins(text[cut.end() : end], clause, cut[0]) for end in ends):
                edits, start = [*edits, *clause], cut.end()
        edits += self._clause(text[start:], edits)
        if edits and (len(edits) > MOST_EDITS or len(message) > LONGEST_MESSAGE):
            raise Refusal(TOO_MANY)
        return edits

    def _breaks(self, text: str) -> list[re.Match[str]]:
        quoted = [each.span() for each in _QUOTES.finditer(text)]
        return [
            cut
            for cut in list(_BREAK.finditer(text))[:MOST_BREAKS]
            if not any(start < cut.start() < end for start, end in quoted)
            and not self.known.joins(text[: cut.start()], cut[0], text[cut.end() :])
        ]

    def _begins(self, text: str, before: list[Edit], cut: str) -> bool:
        """In "note: get the lamb and add hummus", the second half is still the note."""
        edits = self._clause(text, before)
        if edits and edits[0].follows_a_meal and before[-1].is_for_the_diary:
            return edits[0].kind == "judge"  # A rating or a cost is read with its visit.
        if not edits or not before[-1].is_open_ended or re.search(r"(?i)[;\n]|then|also", cut):
            return bool(edits)
        first = edits[0]
        if first.name == IT:
            return first.kind == "set" or (first.kind == "remove" and "list" in text)
        is_named = first.kind == "add" and first.name[0].isupper()
        return is_named or self.known.spells(first.name) or self.known.lists(first.name)

    def _clause(self, text: str, before: list[Edit]) -> list[Edit]:
        text = without_opening(text)
        if afterthought := parse_afterthought(text, self.known, self.now):
            return afterthought
        if refused := _REFUSES.fullmatch(text):
            edits = self._clause(re.sub(r"(?i) n?or ", ", ", refused[1]), before)
            names = [each.name for each in edits if not each.is_for_the_diary]
            return _kept(names) or parse_change(text, self.known, follows=False)
        if before and (spared := _SPARES.fullmatch(text)):
            names = names_in(spared[1], self.known)
            return _kept(names) if all(map(self.known.knows, names)) else []
        if is_question(text) or (text.endswith("?") and re.search(r"(?i)closed|shut| is ", text)):
            return []
        return (
            parse_note(text, self.known)
            or parse_visit(text, self.known, self.now)
            or parse_change(text, self.known, follows=bool(before))
            or parse_swap(text, self.known)
            or parse_add(text, self.known)
            or (parse_likewise(text, self.known, before[-1]) if before else [])
        )


def without_opening(text: str) -> str:
    """ "No wait, could you drop Tern please" is "drop Tern"."""
    text = _SECOND_THOUGHT.sub("", strip_politeness(_EMOTICON.sub("", text)))
    return strip_politeness(split_yes_no(text)[1])


def _kept(names: list[str]) -> list[Edit]:
    return [Edit(kind="keep", name=name) for name in dict.fromkeys(names)]
