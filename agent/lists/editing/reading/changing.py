"""Reads one clause that sets, clears, rewrites or removes something."""

import re
from typing import NamedTuple

from agent.errors import Refusal
from agent.lists.editing.fields import ANY_FIELD, BAND, TIER, Field, field_called, read_value
from agent.lists.editing.orders import IT, Deed, Order
from agent.lists.editing.reading.adding import THE_LIST
from agent.lists.editing.reading.names import (
    Known,
    could_be_a_place,
    leading_name,
    names_in,
    tidy_name,
)
from agent.patterns import regex

_NAME = r"(?P<name>[^\n]{1,200}?)"
_FIELD = rf"(?:the )?(?P<field>{ANY_FIELD})\b"
_OWN_FIELD = rf"(?:{_NAME}(?:['’]s?)?[:,]? )??{_FIELD}"
_FIELD_OF = rf"{_FIELD} (?:of|for|on|from|at) {_NAME}"
_SET = r"(?:set|change|chnage|update|edit|make|correct|fix|put|bump|raise|lower|replace|switch)"
_TO = (
    r"(?:(?: (?:to say|to read|to be|to|as|with|is now|is|are|should be|should say)\b:?)|\s*[:=→])"
)
_VALUE = r"\s*(?P<value>.+)"
_SCORE = r"(?:an? )?\d(?:[.,]\d+)?(?:/5)?"
_LINK = r"(?P<value>(?:https?://|www\.)\S+)"
_STRESS = r"(?:mention|stress|emphasi[sz]e|highlight|focus on|play up|talk about)s? "
_CLEAR = r"(?:clear|reset|remove|delete|erase)"
_REWRITE = r"(?:re-?write|reword|rephrase|(?P<how>shorten|tighten|simplify))"
_REMOVE = r"(?:remove|remvoe|rmove|remov|delete|delte|del|rm|get rid of)"
_OFF_THE_LIST = rf" (?:from|off|off of|out of) {THE_LIST}"
_BECAUSE = r"(?:,? (?:because|since|as it|it['’]?s|it (?:has|is|was|closed)|they['’ ]|we )\b.*)?"
_FOR_GOOD = r"(?:permanently |now |just |sadly )*"


class Shape(NamedTuple):
    pattern: str
    deed: Deed
    field: Field | None = None
    listed: bool = False
    """The words could be about something else, unless the name is on the list."""


_SHAPES = (
    Shape(rf"{_CLEAR} {_FIELD_OF}", "set"),
    Shape(rf"{_CLEAR} {_OWN_FIELD}", "set"),
    Shape(
        rf"(?:mark|set) {_NAME} (?:as |to )?(?:not (?:yet )?|un)(?:visited|been)", "set", "visits"
    ),
    Shape(rf"{_REWRITE} {_FIELD_OF}(?:(?: (?=to |so )|[:,] ){_VALUE})?", "rewrite"),
    Shape(rf"{_REWRITE} {_OWN_FIELD}(?:[:,]? {_VALUE})?", "rewrite"),
    Shape(rf"{_REWRITE} {_NAME}(?:(?: (?=to |so |with)|[:,] ){_VALUE})?", "rewrite", "description"),
    Shape(rf"make {_OWN_FIELD} (?P<value>(?:more|less) \w+|[a-z]{{3,}}er)", "rewrite"),
    Shape(rf"{_SET} {_OWN_FIELD} (?:to |so it |so that it )?(?={_STRESS}){_VALUE}", "rewrite"),
    Shape(rf"make {_NAME} (?=sound |shorter|{_STRESS}){_VALUE}", "rewrite", "description", True),
    Shape(rf"add to {_NAME}(?:['’]s?)? notes?:? {_VALUE}", "note", "notes"),
    Shape(rf"(?!{_SET} ){_NAME}(?:['’]s?)? notes?: {_VALUE}", "note", "notes", True),
    Shape(rf"(?:add|append) (?P<value>.+) to {_NAME}(?:['’]s?)? notes?", "note", "notes"),
    Shape(rf"add (?:an? )?{_FIELD} (?:to|for) {_NAME}(?::| saying|(?= http)) {_VALUE}", "set"),
    Shape(rf"add {_OWN_FIELD}:? {_LINK}", "set", listed=True),
    Shape(rf"add {_LINK} (?:as|to) {_OWN_FIELD}", "set"),
    Shape(rf"add {_LINK} (?:to|for) {_NAME}", "set", "booking_website", True),
    Shape(rf"{_SET} {_FIELD} to (?P<value>{_SCORE}|{TIER}|{BAND}) (?:for|on) {_NAME}", "set"),
    Shape(rf"{_SET} {_FIELD_OF}{_TO}{_VALUE}", "set"),
    Shape(rf"{_SET} {_OWN_FIELD}(?: from \S+)?{_TO}{_VALUE}", "set"),
    Shape(rf"{_SET} {_FIELD_OF}", "ask", listed=True),
    Shape(rf"{_SET} {_OWN_FIELD}", "ask", listed=True),
    Shape(
        rf"(?:{_SET}|mark|give|move) {_NAME} (?:to |as |to the )?(?P<value>{TIER})",
        "set",
        "priority",
        True,
    ),
    Shape(
        rf"(?:{_SET}|give) {_NAME} (?:to |as )?(?P<value>{TIER})(?<=priority)", "set", "priority"
    ),
    Shape(rf"(?:{_SET}|mark) {_NAME} (?:to |as )?(?P<value>{BAND})", "set", "price", True),
    Shape(rf"give {_NAME} an? {_FIELD}(?: of)? {_VALUE}", "set"),
    Shape(rf"{_SET} {_OWN_FIELD} {_VALUE}", "set", listed=True),
    Shape(
        rf"(?:set|rank|bump|raise|lower) {_NAME}(?: up| down)? (?:to |as |at )?(?P<value>{_SCORE})",
        *("set", "priority", True),
    ),
    Shape(rf"rename {_NAME} (?:to|as) {_VALUE}", "set", "name"),
    Shape(rf"{_REMOVE}:? {_NAME}(?:{_OFF_THE_LIST})?{_BECAUSE}", "remove"),
    Shape(rf"(?:take|drop|cross|strike|scratch|cut) {_NAME}{_OFF_THE_LIST}{_BECAUSE}", "remove"),
    Shape(rf"(?:drop|ditch|scratch|scrap) {_NAME}{_BECAUSE}", "remove", listed=True),
    Shape(rf"(?:take|cross|strike) {_NAME} (?:off|out)", "remove", listed=True),
    Shape(
        rf"(?:i heard |looks like |apparently |sadly )?{_NAME}(?:['’]s| has| have| is| are)? "
        rf"{_FOR_GOOD}(?:closed|shut|shuttered|(?:went |gone )?out of business)"
        r"(?: down| for good| permanently| now| last (?:month|year))*",
        *("remove", None, True),
    ),
    Shape(rf"{_NAME} is no longer (?:open|there|in business)", "remove", listed=True),
    Shape(rf"mark {_NAME} (?:as )?closed", "remove"),
    Shape(rf"(?:keep|leave) {_NAME}(?: on {THE_LIST}| alone| as it is)?", "keep", listed=True),
    Shape(rf"(?:edit|change|update) {_NAME}", "ask", listed=True),
    Shape(rf"{_FIELD_OF}{_TO}{_VALUE}", "set", listed=True),
    Shape(rf"{_OWN_FIELD}{_TO}{_VALUE}", "set", listed=True),
    Shape(rf"{_OWN_FIELD} (?P<value>{_SCORE}|{TIER}|{BAND})", "set", listed=True),
    Shape(rf"{_OWN_FIELD} {_LINK}", "set", listed=True),
    Shape(rf"{_NAME} should be (?P<value>\d[.,]\d|{TIER})", "set", "priority", True),
    Shape(rf"{_NAME} is (?P<value>(?:an? )?\w+ priority)", "set", "priority", True),
)
_PATTERNS = [(regex(rf"(?is){shape.pattern}"), shape) for shape in _SHAPES]
_NOTE = regex(
    r"(?is)(?:(?:add|leave|make|put) )?(?:an? )?(?:note|comment)"
    r"(?:(?: (?:to|for|on|about))? |(?=:))(?P<rest>.+)"
)
_STARTS_A_NOTE = regex(r"(?i)^(?:[:,-]\s*|that |saying |to say )")
_LIKEWISE = regex(rf"(?is){_NAME}(?:['’]s?)? to (?P<value>{_SCORE}|{TIER}|{BAND})")
_SWAP = regex(r"(?i)(?:replace|swap) (.+?) (?:with|for) (.+)")
_NEGATED = regex(r"(?i)(?:\bnot|n['’]?t|\bnever)$")


def read_change(text: str, known: Known, *, follows: bool) -> list[Order]:
    """ "Price to $$" has neither a verb nor a name, so it is an order only after another."""
    if not follows and re.match(rf"(?i){_FIELD}(?! (?:of|for|on|at) )", text):
        return []
    for pattern, shape in _PATTERNS:
        # Prose keeps its full stop; anything else ends before it.
        said = pattern.fullmatch(text if shape.pattern.endswith(_VALUE) else text.rstrip(".!? "))
        if said and (names := _names(said, shape, known)):
            return [_order(said, shape, name) for name in names]
    return []


def read_note(text: str, known: Known) -> list[Order]:
    """ "Add a note to Albi: get the lamb", which keeps the notes that are there."""
    if not (said := _NOTE.fullmatch(text)):
        return []
    name, colon, note = said["rest"].partition(":")
    if colon and not note.startswith("//") and known.knows(tidy_name(name)):
        name = tidy_name(name)
    elif found := leading_name(said["rest"], known):
        name, note = found
    elif not (colon and could_be_a_place(name, known)):
        return []
    value = read_value("notes", _STARTS_A_NOTE.sub("", note.strip()))
    return [Order(deed="note" if value else "ask", name=name, field="notes", value=value)]


def read_swap(text: str, known: Known) -> list[Order]:
    said = _SWAP.fullmatch(text)
    old, new = map(tidy_name, said.groups()) if said else (IT, IT)
    if not (old and new and known.lists(old) and could_be_a_place(new, known)):
        return []
    return [Order(deed="remove", name=old), Order(deed="add", name=read_value("name", new) or new)]


def read_likewise(text: str, known: Known, before: Order) -> list[Order]:
    """ "…and Maydan's to 4" sets the field that the clause before it set."""
    said = _LIKEWISE.fullmatch(text.rstrip(".!"))
    is_a_score = before.value and before.field in ("priority", "price")
    if not (said and before.field and is_a_score and known.lists(said["name"])):
        return []
    return [before.but(name=said["name"], value=read_value(before.field, said["value"]))]


def _names(said: re.Match[str], shape: Shape, known: Known) -> list[str]:
    typed = said["name"] or "it"
    if _NEGATED.search(typed):
        return []
    names = names_in(typed, known)
    fits = all(could_be_a_place(name, known) for name in names)
    return names if fits and (not shape.listed or all(map(known.lists, names))) else []


def _order(said: re.Match[str], shape: Shape, name: str) -> Order:
    parts = said.groupdict()
    field = field_called(parts["field"]) if parts.get("field") else shape.field
    value = parts.get("value")
    if shape.deed == "rewrite":
        value = " ".join(filter(None, (parts.get("how"), value))) or None
    elif field and value:
        value = read_value(field, value)
    if shape.deed == "set" and field == "name" and not value:
        raise Refusal("A place needs a name. To change it, say “rename it to …”.")
    return Order(deed=shape.deed, name=name, field=field, value=value)
