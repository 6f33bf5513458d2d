"""Reads one clause that sets, clears, rewrites or removes something."""

import re
from typing import NamedTuple

from agent.errors import Refusal
from agent.language.negation import DO_NOT
from agent.lists.editing.edits import IT, NEEDS_A_NAME, Edit, EditKind
from agent.lists.editing.fields import ANY_FIELD, BAND, TIER, EntryField, field_called, parse_value
from agent.lists.editing.parsing.adding import THE_LIST
from agent.lists.editing.parsing.names import (
    KnownNames,
    could_be_a_place,
    leading_name,
    names_in,
    tidy_name,
)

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
_BECAUSE = (
    r"(?:,? (?:because|since|as it|it['’]?s|it (?:has|is|was|closed)|they['’ ]|theyre|we )\b.*)?"
)
_GONE_OFF = (
    r"(?:(?:i|we)(?:['’]?m|['’]?re| am| are)? )?(?:really |kinda |just |so )*"
    rf"(?:(?:{DO_NOT}|no longer)(?: really| even| actually)? (?:want to|wanna) (?:go to|try|eat at)"
    r"|(?:not|no longer)(?: really| that)? interested in|over)"
)
_FOR_GOOD = r"(?:permanently |now |just |sadly )*"


class EditPattern(NamedTuple):
    pattern: str
    kind: EditKind
    field: EntryField | None = None
    listed: bool = False
    """The words could be about something else, unless the name is on the list."""


_SHAPES = (
    EditPattern(rf"{_CLEAR} {_FIELD_OF}", "set"),
    EditPattern(rf"{_CLEAR} {_OWN_FIELD}", "set"),
    EditPattern(
        rf"(?:mark|set) {_NAME} (?:as |to )?(?:not (?:yet )?|un)(?:visited|been)", "set", "visits"
    ),
    EditPattern(rf"{_REWRITE} {_FIELD_OF}(?:(?: (?=to |so )|[:,] ){_VALUE})?", "rewrite"),
    EditPattern(rf"{_REWRITE} {_OWN_FIELD}(?:[:,]? {_VALUE})?", "rewrite"),
    EditPattern(
        rf"{_REWRITE} {_NAME}(?:(?: (?=to |so |with)|[:,] ){_VALUE})?", "rewrite", "description"
    ),
    EditPattern(rf"make {_OWN_FIELD} (?P<value>(?:more|less) \w+|[a-z]{{3,}}er)", "rewrite"),
    EditPattern(
        rf"{_SET} {_OWN_FIELD} (?:to |so it |so that it )?(?={_STRESS}){_VALUE}", "rewrite"
    ),
    EditPattern(rf"{_SET} {_FIELD_OF} (?:to |so it |so that it )(?={_STRESS}){_VALUE}", "rewrite"),
    EditPattern(
        rf"make {_NAME} (?=sound |shorter|{_STRESS}){_VALUE}", "rewrite", "description", True
    ),
    EditPattern(rf"add to {_NAME}(?:['’]s?)? notes?:? {_VALUE}", "note", "notes"),
    EditPattern(rf"(?!{_SET} ){_NAME}(?:['’]s?)? notes?: {_VALUE}", "note", "notes", True),
    EditPattern(rf"(?:add|append) (?P<value>.+) to {_NAME}(?:['’]s?)? notes?", "note", "notes"),
    EditPattern(
        rf"add (?:an? )?{_FIELD} (?:to|for) {_NAME}(?::| saying|(?= http)) {_VALUE}", "set"
    ),
    EditPattern(rf"add {_OWN_FIELD}:? {_LINK}", "set", listed=True),
    EditPattern(rf"add {_LINK} (?:as|to) {_OWN_FIELD}", "set"),
    EditPattern(rf"add {_LINK} (?:to|for) {_NAME}", "set", "booking_website", True),
    EditPattern(rf"{_SET} {_FIELD} to (?P<value>{_SCORE}|{TIER}|{BAND}) (?:for|on) {_NAME}", "set"),
    EditPattern(rf"{_SET} {_FIELD_OF}{_TO}{_VALUE}", "set"),
    EditPattern(rf"{_SET} {_OWN_FIELD}(?: from \S+)?{_TO}{_VALUE}", "set"),
    EditPattern(rf"{_SET} {_FIELD_OF}", "ask", listed=True),
    EditPattern(rf"{_SET} {_OWN_FIELD}", "ask", listed=True),
    EditPattern(
        rf"(?:{_SET}|mark|give|move) {_NAME} (?:to |as |to the )?(?P<value>{TIER})",
        "set",
        "priority",
        True,
    ),
    EditPattern(
        rf"(?:{_SET}|give) {_NAME} (?:to |as )?(?P<value>{TIER})(?<=priority)", "set", "priority"
    ),
    EditPattern(rf"(?:{_SET}|mark) {_NAME} (?:to |as )?(?P<value>{BAND})", "set", "price", True),
    EditPattern(rf"{_NAME} is (?:actually|now|more like) (?P<value>{BAND})", "set", "price", True),
    EditPattern(rf"give {_NAME} an? {_FIELD}(?: of)? {_VALUE}", "set"),
    EditPattern(rf"{_SET} {_OWN_FIELD} {_VALUE}", "set", listed=True),
    EditPattern(
        rf"(?:set|rank|bump|raise|lower) {_NAME}(?: up| down)? (?:to |as |at )?(?P<value>{_SCORE})",
        *("set", "priority", True),
    ),
    EditPattern(rf"rename {_NAME} (?:to|as) {_VALUE}", "set", "name"),
    EditPattern(rf"{_REMOVE}:? {_NAME}(?:{_OFF_THE_LIST})?{_BECAUSE}", "remove"),
    EditPattern(
        rf"(?:take|drop|cross|strike|scratch|cut) {_NAME}{_OFF_THE_LIST}{_BECAUSE}", "remove"
    ),
    EditPattern(rf"(?:drop|ditch|lose|nix|scratch|scrap) {_NAME}{_BECAUSE}", "remove", listed=True),
    EditPattern(rf"(?:take|cross|strike) {_NAME} (?:off|out)", "remove", listed=True),
    EditPattern(
        rf"(?:i heard |looks like |apparently |sadly )?{_NAME}(?:['’]s| has| have| is| are)? "
        rf"{_FOR_GOOD}(?:closed|shut|shuttered|(?:went |gone )?out of business)"
        r"(?: down| for good| permanently| now| last (?:month|year))*",
        *("remove", None, True),
    ),
    EditPattern(rf"{_NAME} is no longer (?:open|there|in business)", "remove", listed=True),
    EditPattern(rf"{_GONE_OFF} {_NAME}(?: any ?more| after all)?{_BECAUSE}", "remove", listed=True),
    EditPattern(rf"mark {_NAME} (?:as )?closed", "remove"),
    EditPattern(
        rf"(?:keep|leave) {_NAME}(?: on {THE_LIST}| alone| as it is)?", "keep", listed=True
    ),
    EditPattern(rf"(?:edit|change|update) {_NAME}", "ask", listed=True),
    EditPattern(rf"{_FIELD_OF}{_TO}{_VALUE}", "set", listed=True),
    EditPattern(rf"{_OWN_FIELD}{_TO}{_VALUE}", "set", listed=True),
    EditPattern(rf"{_OWN_FIELD} (?P<value>{_SCORE}|{TIER}|{BAND})", "set", listed=True),
    EditPattern(rf"{_OWN_FIELD} {_LINK}", "set", listed=True),
    EditPattern(rf"{_NAME} should be (?P<value>\d[.,]\d|{TIER})", "set", "priority", True),
    EditPattern(rf"{_NAME} is (?P<value>(?:an? )?\w+ priority)", "set", "priority", True),
)
_PATTERNS = [(re.compile(rf"(?is){shape.pattern}"), shape) for shape in _SHAPES]
_NOTE = re.compile(
    r"(?is)(?:(?:add|leave|make|put) )?(?:an? )?(?:note|comment)"
    r"(?:(?: (?:to|for|on|about))? |(?=:))(?P<rest>.+)"
)
_STARTS_A_NOTE = re.compile(r"(?i)^(?:[:,-]\s*|that |saying |to say )")
_LIKEWISE = re.compile(rf"(?is){_NAME}(?:['’]s?)? to (?P<value>{_SCORE}|{TIER}|{BAND})")
_SWAP = re.compile(r"(?i)(?:replace|swap) (.{1,200}?) (?:with|for) (.+)")
_NEGATED = re.compile(rf"(?i)\b(?:not|{DO_NOT})$")


def parse_change(text: str, known: KnownNames, *, follows: bool) -> list[Edit]:
    """ "Price to $$" has neither a verb nor a name, so it is an edit only after another."""
    if not follows and re.match(rf"(?i){_FIELD}(?! (?:of|for|on|at) )", text):
        return []
    for pattern, shape in _PATTERNS:
        # Prose keeps its full stop; anything else ends before it.
        said = pattern.fullmatch(text if shape.pattern.endswith(_VALUE) else text.rstrip(".!? "))
        if said and (names := _names(said, shape, known)):
            return [_edit(said, shape, name) for name in names]
    return []


def parse_note(text: str, known: KnownNames) -> list[Edit]:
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
    value = parse_value("notes", _STARTS_A_NOTE.sub("", note.strip()))
    return [Edit(kind="note" if value else "ask", name=name, field="notes", value=value)]


def parse_swap(text: str, known: KnownNames) -> list[Edit]:
    said = _SWAP.fullmatch(text)
    old, new = map(tidy_name, said.groups()) if said else ("", "")
    if not (said and new != IT and known.lists(old) and could_be_a_place(new, known)):
        return []
    return [Edit(kind="remove", name=old), Edit(kind="add", name=parse_value("name", new) or new)]


def parse_likewise(text: str, known: KnownNames, before: Edit) -> list[Edit]:
    """ "…and Maydan's to 4" sets the field that the clause before it set."""
    said = _LIKEWISE.fullmatch(text.rstrip(".!"))
    is_a_score = before.value and before.field in ("priority", "price")
    if not (said and before.field and is_a_score and known.lists(said["name"])):
        return []
    return [before.but(name=said["name"], value=parse_value(before.field, said["value"]))]


def _names(said: re.Match[str], shape: EditPattern, known: KnownNames) -> list[str]:
    typed = said["name"] or IT
    if _NEGATED.search(typed):
        return []
    names = names_in(typed, known)
    fits = all(could_be_a_place(name, known) for name in names)
    return names if fits and (not shape.listed or all(map(known.lists, names))) else []


def _edit(said: re.Match[str], shape: EditPattern, name: str) -> Edit:
    parts = said.groupdict()
    field = field_called(parts["field"]) if parts.get("field") else shape.field
    value = parts.get("value")
    if shape.kind == "rewrite":
        value = " ".join(filter(None, (parts.get("how"), value))) or None
    elif field and value:
        value = parse_value(field, value)
    if shape.kind == "set" and field == "name" and not value:
        raise Refusal(NEEDS_A_NAME)
    return Edit(kind=shape.kind, name=name, field=field, value=value)
