"""The grammar of the staff's orders: a question, or a verb and then the values that it takes."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from agent.domain.venues import Venue
from agent.errors import Refusal
from agent.language.negation import DO_NOT
from agent.language.politeness import strip_politeness
from agent.language.time_spans import CLOCK, parse_time_span
from agent.language.when import Slot, parse_when
from agent.text import fold
from agent.venues.guest_details import parse_guest, tidy_name
from agent.venues.reservations import Guest, take_reference
from agent.venues.staff.parsing import (
    name_in,
    names_in,
    parse_hours,
    parse_service_days,
    take_end,
    take_tables,
)
from agent.venues.staff.requests import OrderKind, StaffOrder
from agent.venues.vocabulary import FILLER

LONGEST_ORDER = 2000
MOST_WORDS_OF_A_NAME = 3

_LEADING_NAME = re.compile(r"(?:[A-Z][\w'’-]{1,30} ?){1,3}(?=,|\d|$)")


@dataclass(frozen=True)
class ParseContext:
    venue: Venue
    now: datetime
    names: Sequence[str] = ()
    """Of the parties that have reservations."""
    tables: Sequence[str] = ()
    areas: Sequence[str] = ()

    @property
    def local_now(self) -> datetime:
        return self.venue.local(self.now)

    def in_the_book(self, words: str) -> list[str]:
        """Those of the words that are part of a party's name."""
        known = {word for name in self.names for word in fold(name).split()}
        return [word for word in fold(name_in(words)).split() if word in known]

    def without_days(self, words: str, *, back: bool = False) -> tuple[bool, str]:
        """Whether they name any day, and the rest. A bad date is for the handler to refuse."""
        try:
            days, rest = parse_service_days(words, self.venue, self.now, back=back)
        except Refusal:
            return True, parse_when(words, self.local_now).rest
        return bool(days), re.sub(r"(?i)\b(?:night|evening|service)\b", "", rest)


class ParsedOrder(NamedTuple):
    order: StaffOrder
    is_whole: bool
    """Every word was parsed, and any party that it names has a reservation."""


ValueParser = Callable[[str, ParseContext], ParsedOrder]


def a_party(words: str, context: ParseContext) -> ParsedOrder:
    reference, rest = take_reference(words)
    tables, rest = take_tables(rest, context.tables)
    when = parse_when(rest, context.local_now, names=names_in(rest, context.names))
    said, known = fold(name_in(when.rest)).split(), context.in_the_book(when.rest)
    order = StaffOrder(
        guest=reference or " ".join(known or said),
        tables=tuple(tables),
        parsed=replace(when, rest=""),
    )
    return ParsedOrder(order, known == said and bool(known or reference or tables))


def a_new_party(
    words: str,
    context: ParseContext,
    asked: Slot | None = None,
    *,
    is_event: bool = False,
    is_named: bool = False,
) -> ParsedOrder:
    words, *note = re.split(r"(?i)\bnotes?\s*:", words, maxsplit=1)
    tables, words = take_tables(words, [*context.tables, *(context.areas if is_event else ())])
    end, words = take_end(words, spans=is_event)
    details, rest = parse_guest(words)
    # Walker and Booth are names where a name comes, although they are needs anywhere else.
    first = None if is_named else _LEADING_NAME.match(words)
    if first and first[0].strip() in details.wishes.all:
        details, rest = parse_guest(words[first.end() :])
        rest = f"{first[0]}, {rest}"
    if is_event and details.wishes.occasion:
        # "Ana's birthday" is what the event is called.
        details = details.but(name=tidy_name(details.wishes.occasion[0]))
    when = parse_when(rest, context.local_now, asked=asked)
    if not when.parties and (size := re.search(r"(?<![\w:])\d{1,3}(?![\w:])", when.rest)):
        when = replace(when, parties=(int(size[0]),), rest=when.rest.replace(size[0], " ", 1))
    name = name_in(when.rest)
    details = details.plus(parse_guest(f"note: {note[0]}").guest if note else Guest())
    order = StaffOrder(
        guest=name, tables=tuple(tables), parsed=replace(when, rest=""), end=end, details=details
    )
    return ParsedOrder(order, is_event or is_a_name(name, when.rest))


def _an_event(words: str, context: ParseContext) -> ParsedOrder:
    return a_new_party(words, context, is_event=True)


def _a_walk_in(words: str, context: ParseContext) -> ParsedOrder:
    words = re.sub(r"(?i)^(?:add|put) ", "", words)
    return a_new_party(re.sub(r"(?i)\b(?:a )?couple\b", "2", words), context, "party")


def _a_party_and_its_end(words: str, context: ParseContext) -> ParsedOrder:
    end, rest = take_end(re.sub(rf"(?i)\bto (?={CLOCK}\W*$)", "until ", words))
    order, is_whole = a_party(rest, replace(context, tables=[*context.tables, *context.areas]))
    return ParsedOrder(order.but(end=end), is_whole)


def _a_change(words: str, context: ParseContext) -> ParsedOrder:
    who, *change = re.split(r"\b(?:to|(?=back\b))\b", words, maxsplit=1, flags=re.IGNORECASE)
    if not change:
        reference, rest = take_reference(words)
        who, change = (reference, [rest]) if reference else (words, [""])
    party, is_known = a_party(who, context)
    tables, rest = take_tables(change[0].strip(), context.tables)
    when = parse_when(f"to {rest}", context.local_now)
    # The fields are for what is new, so a table or a time that picks the party stays with its name.
    picked = party.tables or party.parsed
    order = StaffOrder(
        guest=who.strip() if picked else party.guest,
        tables=tuple(tables),
        parsed=replace(when, rest=""),
    )
    return ParsedOrder(order, is_known and not name_in(when.rest))


def _a_note(words: str, context: ParseContext) -> ParsedOrder:
    """The party is what comes before a colon, or else the longest start that names one."""
    who, *text = re.split(r"(?<!\d):|:(?!\d)", words, maxsplit=1)
    if not text:
        first = list(re.finditer(r"[^\s,]+", words))[: MOST_WORDS_OF_A_NAME + 1]
        naming = [each for each in first if _only_names_a_party(words[: each.end()], context)]
        cut = next((each.end() for each in reversed(naming or first[:1])), 0)
        who, text = words[:cut], [words[cut:]]
    order, is_whole = a_party(who, context)
    said = re.sub(r"(?i)^[\s,–—-]*(?:(?:that|is|are|has|have) )?", "", text[0])
    return ParsedOrder(order.but(text=said.strip()), is_whole)


def _only_names_a_party(words: str, context: ParseContext) -> bool:
    order, is_whole = a_party(words, context)
    ends_with_its_name = name_in(words.split()[-1]) or words[-1].isdigit()
    return is_whole and bool(ends_with_its_name) and not order.parsed


def _tables_and_hours(words: str, context: ParseContext) -> ParsedOrder:
    tables, words = take_tables(words, [*context.tables, *context.areas])
    rest = words
    with suppress(Refusal):
        rest = parse_time_span(context.without_days(words)[1]).rest
    unread = name_in(parse_when(rest, context.local_now).rest)
    return ParsedOrder(
        StaffOrder(tables=tuple(tables), when=words.strip()), bool(tables) and not unread
    )


def _days_and_hours(words: str, context: ParseContext) -> ParsedOrder:
    """It is read back with its reason, so any words after the days are accounted for."""
    try:
        names_days = bool(parse_hours(words, context.venue, context.now).days)
    except Refusal:
        return ParsedOrder(StaffOrder(when=words, parsed=parse_when(words, context.now)), False)
    return ParsedOrder(StaffOrder(when=words), names_days)


def _only_days(words: str, context: ParseContext) -> ParsedOrder:
    names_days, rest = context.without_days(words)
    return ParsedOrder(StaffOrder(when=words), names_days and not name_in(rest))


class OrderForm(NamedTuple):
    values: ValueParser
    before: str
    """Its verbs, as in "seat Ruiz"."""
    after: str | None = None
    """What may follow its values instead, as in "Ruiz has arrived"."""


_WE_ARE = r"we(?:['’]?re| are|['’]ll be| will be)"
_WAITLIST = r"(?:door )?(?:wait(?:ing)? ?list|queue)"
_WITH_HOURS = rf"(?=.*(?:\d ?[ap]m|\d:\d\d|\b(?:at|from|until|till?) {CLOCK}\b))"

VERBS: dict[OrderKind, OrderForm] = {
    "walk_in": OrderForm(
        _a_walk_in, r"(?:seat |got )?(?:an? )?walk[ -]?ins?", r"walk[ -]?ins?|(?:just )?walked in"
    ),
    "wait": OrderForm(
        _a_walk_in,
        rf"(?:add to |show |who['’]?s on )?(?:the )?{_WAITLIST}|who(?:['’]?s| is) waiting\??",
        rf"(?:to|on) the {_WAITLIST}",
    ),
    "event": OrderForm(
        _an_event,
        r"(?:(?:book|take|add|new)(?: an?)? )?"
        r"(?:private (?:event|party|hire|dinner)|event|buy-?out)",
    ),
    "book": OrderForm(
        a_new_party,
        r"(?:(?:take|add|new)(?: an?)? )?(?:tele)?phone(?: booking| reservation)?"
        r"(?! (?:is|number)\b)|(?:take|add|new)(?: an?)? (?:booking|reservation)|book|reserve",
    ),
    "note": OrderForm(
        _a_note, r"(?:(?:add|make|put) (?:an? )?)?note(?: (?:on|for|about|to|that))?"
    ),
    "extend": OrderForm(
        _a_party_and_its_end,
        r"extend|give(?=.*\b(?:another|more|extra|until)\b)|keep(?=.*\b(?:until|till?)\b)",
    ),
    "move": OrderForm(_a_change, r"move|change|reschedule|push|switch|transfer|send(?=.* to )"),
    "cancel": OrderForm(
        a_party, r"cancel", r"(?:has |have |just )*(?:cancell?ed|(?:rang|called|phoned) to cancel)"
    ),
    "unblock": OrderForm(_tables_and_hours, r"unblock|release|(?:re-?)?open(?= tables?\b)"),
    "block": OrderForm(
        _tables_and_hours,
        r"block(?: off| out)?|close(?= tables?\b)",
        r"is (?:broken|out of (?:order|service|action))",
    ),
    "close": OrderForm(
        _days_and_hours, rf"(?:{_WE_ARE} |we )?(?:clos(?:ed?|ing)(?! (?:to|by)\b)|shut(?:ting)?)"
    ),
    "hours": OrderForm(
        _days_and_hours,
        rf"(?:{_WE_ARE} |we )?(?:stay(?:ing)? )?open(?:ing)?(?: late| early)?{_WITH_HOURS}"
        r"|(?:set )?(?:special |opening )?hours",
    ),
    "reopen": OrderForm(_only_days, r"(?:re-?)?open|(?:usual|normal|regular) hours"),
    "accept": OrderForm(_a_party_and_its_end, r"accept|approve"),
    "decline": OrderForm(a_party, r"decline|reject|refuse"),
    "no_show": OrderForm(
        a_party,
        r"no[ -]?show",
        rf"(?:is a |was a |a )?no[ -]?show(?:ed)?|{DO_NOT} (?:show(?:ed)?|come|came|turn)(?: up)?",
    ),
    "seat": OrderForm(
        a_party,
        r"seated|seat|sat(?! \d)|arrived",
        r"(?:is |are |has |have |just )*(?:seated|seat|sat(?: down)?|here|arrived)",
    ),
    "left": OrderForm(
        a_party,
        r"left|free up|clear(?:ed)?",
        r"(?:is |are |has |have |just )*(?:left|gone|finished|done|clear(?:ed)?|free)",
    ),
}
_ASKS = r"(?:is|are|was|were|has|have|did|who|what|which|when|if|any(?:one|thing|body)?)\b"
_AT_A_TABLE = r",? (?:on |at )?(?:table ?|t)\w{1,20}"
_BEFORE = {
    kind: re.compile(rf"(?:mark )?(?:{form.before})(?!\w)[\s:,]*(.*)", re.IGNORECASE | re.DOTALL)
    for kind, form in VERBS.items()
}
_AFTER = {
    kind: re.compile(
        rf"(?:mark )?(?!{_ASKS})(.{{1,60}}?),? (?:as )?(?:{form.after})({_AT_A_TABLE})?[.!]*",
        re.IGNORECASE,
    )
    for kind, form in VERBS.items()
    if form.after
}
# What is said of a party, and the order that it amounts to.
_STATEMENTS = {
    re.compile(rf"(?!{_ASKS})(.{{1,60}}?){said}", re.IGNORECASE | re.DOTALL): order
    for said, order in {
        r" (?:is |are )?(?:stay(?:s|ing)?|needs?|wants?) ((?:until|till?|another|\d+ more) .+)": (
            r"extend \1 \2"
        ),
        r"(?: rang| called)?,? (?:is |are )?((?:running|will be) .{0,30}late\b.*)": r"note \1: \2",
        r" (?:is|are) now (\d.*)": r"move \1 to \2",
        r"['’]s (?:phone |mobile )?(?:number|email) is (.+)": r"note \1: \2",
        r",? (?:is |are |has |have )?((?:an? )?(?:vip|regular)\b.*)": r"note \1: \2",
    }.items()
}


class Verb(NamedTuple):
    kind: OrderKind
    words: str
    leads: bool


def parse_verb(text: str) -> Verb | None:
    text = strip_politeness(text.lstrip(" :,")[:LONGEST_ORDER])
    for patterns in (_BEFORE, _AFTER):
        for kind, pattern in patterns.items():
            if found := pattern.fullmatch(text):
                return Verb(kind, "".join(found.groups("")).strip(), leads=patterns is _BEFORE)
    return None


def parse_statement(text: str, context: ParseContext) -> Verb | None:
    """Something said of a booked party: "Ruiz is allergic to nuts", "Ruiz is now 6"."""
    if "?" in text or re.match(_ASKS, text, re.IGNORECASE):
        return None
    for pattern, order in _STATEMENTS.items():
        if (found := pattern.fullmatch(text)) and a_party(found[1], context).is_whole:
            return parse_verb(found.expand(order))
    note, names_a_party = _a_note(text, context)
    is_a_need = names_a_party and parse_guest(note.text).guest.wishes.all
    return Verb("note", text, leads=True) if is_a_need else None


class QuestionForm(NamedTuple):
    asks: re.Pattern[str]
    """Found anywhere in the words. All the others must be days or filler."""
    back: bool = False


def _question(pattern: str, *, back: bool = False) -> QuestionForm:
    return QuestionForm(re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE), back)


QUESTIONS: dict[OrderKind, QuestionForm] = {
    "allergies": _question(
        r"(?:nut |food )?allerg\w+|dietar\w+(?: (?:needs|requirements|restrictions))?"
        r"|(?:special|access) needs"
        r"|vegans?|vegetarians?|co?eliacs?|gluten[ -]free|wheelchairs?"
    ),
    "export": _question(
        r"(?:export|download|send)(?: me)?(?: all)?(?: the| our)?(?: past)? (?:book|bookings"
        r"|reservations)(?: (?:as|to)(?: a)? (?:csv|file|spreadsheet))?|bookings csv",
        back=True,
    ),
    "report": _question(r"report|stats|figures|numbers|how (?:did we do|are we doing)", back=True),
    "hours": _question(r"^(?:are we|is it|is) (?:still )?(?:open|closed|shut)|^what are our hours"),
}
_FREE = re.compile(
    r"\b(?:free(?! up)|availab\w+|(?:open|empty|spare) tables?|fit(?: in)?"
    r"|(?:room|space|tables?)(?= for\b)"
    r"|squeeze(?: in)?|how long(?: is the wait| a wait)?|wait(?: time)?(?= for|\W*$))\b",
    re.IGNORECASE,
)
_ASKS_WHAT_IS_FREE = re.compile(
    r"(?:what|which|any\w*|is|are|do|can|have|got|how|free|availab\w+|room|space|wait)\b", re.I
)
_FIND = re.compile(
    r"(?:find|look ?up|search(?: for)?|pull up) (?:the )?(?:booking (?:for|under) )?"
    r"(?P<who>.{1,60})"
    r"|what(?:['’]?s| is) (?P<whose>.{1,60})['’]s? (?:phone|number|phone number|email)\W*",
    re.IGNORECASE,
)


def parse_question(text: str, context: ParseContext) -> ParsedOrder | None:
    """An order that only reads."""
    if order := _about_days(text, context) or _about_free_tables(text, context):
        return ParsedOrder(order, is_whole=True)
    party = a_party(text, context).order
    known = context.in_the_book(text)
    rest = parse_when(take_tables(take_reference(text)[1], context.tables)[1], context.now).rest
    names_one = known or party.tables or take_reference(text)[0]
    is_a_question = not parse_verb(text) or re.match(_ASKS, text, re.IGNORECASE)
    if names_one and is_a_question and _only(rest, *FILLER["about_a_party"], *known):
        guest = take_reference(text)[0] or " ".join(known)
        return ParsedOrder(party.but(order="find", guest=guest), is_whole=True)
    if found := _FIND.fullmatch(text):
        who = (found["who"] or found["whose"]).strip(" ?.")
        if is_a_name(who, text) or parse_guest(who).guest.phone:
            return ParsedOrder(StaffOrder(order="find", guest=who), not who.islower())
    return None


def _about_days(text: str, context: ParseContext) -> StaffOrder | None:
    text = re.sub(r"(?i)['’]s\b|(?<=day)s\b(?= book)|(?<=night)s\b", "", text)
    for kind, form in QUESTIONS.items():
        if form.asks.search(text):
            when = form.asks.sub(" ", text)
            names_days, rest = context.without_days(when, back=form.back)
            if _only(rest):
                return StaffOrder(order=kind, when=when.strip() if names_days else "")
    names_days, rest = context.without_days(text)
    topic = FILLER["about_the_schedule"]
    if _only(rest, *topic) and (names_days or topic & set(fold(rest).split())):
        return StaffOrder(order="show", when=text if names_days else "")
    return None


def _about_free_tables(text: str, context: ParseContext) -> StaffOrder | None:
    if not (_ASKS_WHAT_IS_FREE.match(text) and _FREE.search(text)):
        return None
    when = parse_when(_FREE.sub(" ", take_tables(text, context.tables)[1]), context.local_now)
    is_whole = _only(when.rest, "which tables table still left now right lunch dinner times")
    return StaffOrder(order="free", parsed=replace(when, rest="")) if is_whole else None


def _only(words: str, *more: str) -> bool:
    """Whether nothing is left but the words of asking, and `more`."""
    said = fold(re.sub(r"['’]s\b", "", words)).split()
    return set(said) <= FILLER["staff_question"].union(" ".join(more).split())


def is_a_name(name: str, typed: str) -> bool:
    """Nothing, one word, or a few that were typed with capitals."""
    words = name.split()
    is_capitalised = all(word[0].isupper() and word in typed for word in words)
    return len(words) <= 1 or (is_capitalised and len(words) <= MOST_WORDS_OF_A_NAME)
