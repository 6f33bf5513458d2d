"""Cuts a message into clauses, and reads each as orders."""

import re
from dataclasses import dataclass
from datetime import datetime

from agent.errors import Refusal
from agent.language.politeness import INTERJECTION, SIGN_OFF
from agent.lists.editing.orders import IT, MOST_ORDERS, Order
from agent.lists.editing.reading.adding import read_add
from agent.lists.editing.reading.changing import read_change, read_likewise, read_note, read_swap
from agent.lists.editing.reading.names import Known, names_in
from agent.lists.editing.reading.visits import read_visit
from agent.patterns import regex
from agent.text import shorten

LONGEST_MESSAGE = 4000
MOST_BREAKS = 100
PIECES_IN_A_CLAUSE = 3
"""How far to look past a break for the order that it may begin."""

_MANNERS = regex(
    rf"(?i)^(?:[-•*] |(?:{INTERJECTION}|please|pls|plz|hi|ok|okay|so|no|nah|yeah|now|also|and|then"
    r"|just(?= (?:add|remove|delete|drop|take)\b)|let['’]?s"
    r"|(?:can|could|would|will) (?:you|u|we)|go ahead and"
    r"|(?:i|we)(?: want| need|['’]?d like| would like)(?: you)? to|(?:i|we) wanna)"
    r"(?:[,:.!…]+ ?| (?:[-–—] )?))+"
)
_COURTESY = regex(rf"(?i)[,.]? (?:{SIGN_OFF}|please|pls|thanks|thank you|thx)[.!?]*$")
_BREAK = regex(
    r"(?i)(?:[;\n]|[.,!](?=\s)|\s(?:and|then|but|with|&)(?=\s))(?:\s+(?:and|then|also|but)\b)*\s*"
)
_QUOTES = regex(r"\"[^\"]*\"|“[^”]*”")
_REFUSES = regex(
    r"(?is)(?:(?:i|we) (?=do))?(?:don['’]?t|do not|never|no need to)"
    r"(?: ever| actually| want(?: you)? to)? (.+)"
)
_SPARES = regex(r"(?is)(?:not|except(?: for)?) (.+)")
_ASKS = regex(r"(?i)(?:is|are|was|has|have|did|does|do(?! not)|should|what|when|why|how)\b")
_REQUESTS = regex(
    r"(?:[Bb]ook|[Rr]eserve|[Ss]how|[Ff]ind|[Tt]ell|[Ss]end|[Rr]emind) [a-z]|(?:undo|export)\b"
    r"|(?:book|reserve|show|find|search|list|make|set|change|give|mark|move|what\S*|where) "
)
"""Capitals tell "add Tern and book it" from "add Tern and Book Club"."""


@dataclass(frozen=True)
class Reader:
    known: Known
    now: datetime

    def orders_in(self, message: str) -> list[Order]:
        """None, when the message is no edit. A value that will not do raises `Refusal`."""
        text = re.sub(r"[^\S\n]+", " ", message[:LONGEST_MESSAGE]).strip()
        breaks = self._breaks(text)
        orders: list[Order] = []
        start = 0
        for at, cut in enumerate(breaks):
            ends = [*(each.start() for each in breaks[at + 1 :]), len(text)][:PIECES_IN_A_CLAUSE]
            clause = self._clause(text[start : cut.start()], orders)
            if clause and any(self._begins(text[cut.end() : end], clause, cut[0]) for end in ends):
                orders, start = [*orders, *clause], cut.end()
            elif clause and not clause[-1].is_open_ended:
                self._refuse_another_request(text[cut.end() : ends[0]])
        orders += self._clause(text[start:], orders)
        if orders and (len(orders) > MOST_ORDERS or len(message) > LONGEST_MESSAGE):
            raise Refusal(
                f"That's more than I edit at once: up to {MOST_ORDERS} changes and "
                f"{LONGEST_MESSAGE:,} characters. For many new places, paste them one to a line."
            )
        return orders

    def _breaks(self, text: str) -> list[re.Match[str]]:
        quoted = [each.span() for each in _QUOTES.finditer(text)]
        return [
            cut
            for cut in list(_BREAK.finditer(text))[:MOST_BREAKS]
            if not any(start < cut.start() < end for start, end in quoted)
            and not self.known.joins(text[: cut.start()], cut[0], text[cut.end() :])
        ]

    def _begins(self, text: str, before: list[Order], cut: str) -> bool:
        """In "note: get the lamb and add hummus", the second half is still the note."""
        orders = self._clause(text, before)
        if not orders or not before[-1].is_open_ended or re.search(r"(?i)[;\n]|then|also", cut):
            return bool(orders)
        first = orders[0]
        if first.name == IT:
            return first.deed == "set" or (first.deed == "remove" and "list" in text)
        is_named = first.deed == "add" and first.name[0].isupper()
        return is_named or self.known.spells(first.name) or self.known.lists(first.name)

    def _refuse_another_request(self, text: str) -> None:
        """It would otherwise end up in the name or the value before it."""
        if _REQUESTS.match(_MANNERS.sub("", text)) and not self.known.spells(text):
            raise Refusal(
                f"I've changed nothing, because I can't do “{shorten(text, 60)}” along with an "
                "edit. Send each by itself, or put a name or a value in quotes."
            )

    def _clause(self, text: str, before: list[Order]) -> list[Order]:
        text = _COURTESY.sub("", _MANNERS.sub("", text.strip()))
        if refused := _REFUSES.fullmatch(text):
            orders = self._clause(re.sub(r"(?i) n?or ", ", ", refused[1]), before)
            return _kept([order.name for order in orders])
        if before and (spared := _SPARES.fullmatch(text)):
            names = names_in(spared[1], self.known)
            return _kept(names) if all(map(self.known.knows, names)) else []
        if _ASKS.match(text) or (text.endswith("?") and re.search(r"(?i)closed|shut| is ", text)):
            return []
        return (
            read_note(text, self.known)
            or read_visit(text, self.known, self.now)
            or read_change(text, self.known, follows=bool(before))
            or read_swap(text, self.known)
            or read_add(text, self.known)
            or (read_likewise(text, self.known, before[-1]) if before else [])
        )


def may_be_an_edit(message: str, now: datetime) -> bool:
    """Most messages show that they are none before any name matters, so the list is not read."""
    nobody = Known()
    try:
        return bool(Reader(nobody, now).orders_in(message)) or nobody.consulted
    except Refusal:
        return True


def _kept(names: list[str]) -> list[Order]:
    return [Order(deed="keep", name=name) for name in dict.fromkeys(names)]
