"""Reads "we went to Albi last night, 5 stars, get the lamb"."""

import re
from datetime import date, datetime

from agent.language.when import parse_past_day
from agent.lists.editing.fields import read_value
from agent.lists.editing.orders import Order
from agent.lists.editing.reading.names import Known, could_be_a_place, leading_name, tidy_name
from agent.lists.entries import Visit
from agent.lists.visits import RATING, rating_in
from agent.patterns import regex
from agent.text import fold

_MEAL = r"(?:dinner|lunch|brunch|breakfast|drinks|supper)"
_WENT = regex(
    r"(?P<when>(?:on |last |this )?\w+(?: days? ago)?,? (?=we|i))??"
    r"(?:(?:we|i|\w+ and i)(?:['’]?ve| have)? )?(?P<just>just )?(?:finally |already |also )?"
    r"(?:(?:went|been|made it)(?: back| out)?(?: to| (?=there))|(?:ate|eaten|dined)(?: at| "
    rf"(?=there))|had {_MEAL}(?: at| (?=there))|(?P<weak>visited|tried|checked out|were at)) ?\b"
    r"(?P<rest>.+)",
    re.IGNORECASE | re.DOTALL,
)
_MARKED = regex(r"(?i)(?:mark|set|tick) (?P<name>.+?) (?:as |to )?(?:visited|been|done)\b")
_RATED = regex(r"(?is)(?:(?:i|we)(?:['’]?d)? )?(?:rate|give|gave) (?P<rest>.+)")
_VERDICT = regex(r"(?i)(?:[,:-]\s*)*(?:$|[,.!]|(?:was|gets|deserves)\b)")
_CLAUSE_END = regex(r"[,;:!\n]|(?<=\w{3})\.(?!\w)|\s[-–—]\s|$")
_AFTER_A_NAME = regex(r"(?i) (?=(?:with|for|last|again|and (?:it|we|i|had|loved)|it was)\b)")
_SAYS_NOTHING = regex(rf"(?i)^(?:again|for {_MEAL}|and|was(?=\W*$))\b")
_NOT_OUT_TO_EAT = regex(r"(?:the|bed|work|school|sleep|town|see|get|calling|booking)\b")
_TURNED_AWAY = regex(
    r"\bbut (?:(?:it|they|we|i) )?(?:(?:was|were) (?:closed|shut|full)|(?:could|did)nt get)\b"
)


def read_visit(text: str, known: Known, now: datetime) -> list[Order]:
    if text.endswith("?") or _TURNED_AWAY.search(fold(text)):
        return []
    if marked := _MARKED.match(text):
        said = _visit(f"{marked['name']} {text[marked.end() :]}", known, now)
        return [said] if not re.search(r"(?i)\bnot$", marked["name"]) else []
    if not (went := _WENT.fullmatch(text)):
        return _rating(text, known, now)
    order = _visit(went["rest"], known, now)
    day = parse_past_day(went["when"], now).day if went["when"] else None
    day = order.visit.on or day or (now.date() if went["just"] else None)
    unlikely = went["weak"] or _NOT_OUT_TO_EAT.match(fold(order.name))
    is_a_place = could_be_a_place(order.name, known) and (
        known.knows(order.name) or order.visit.rating or not unlikely or order.name[0].isupper()
    )
    visit = order.visit.model_copy(update={"on": day})
    return _with_any_other(order.but(visit=visit), went["rest"], known) if is_a_place else []


def _with_any_other(order: Order, said: str, known: Known) -> list[Order]:
    """In "we went to Albi and Daru", what looked like the remark begins with a second place."""
    other = leading_name(order.visit.note or "", known)
    if not (other and known.spells(other[0]) and f"{fold(order.name)} and" in fold(said)):
        return [order]
    visit = order.visit.model_copy(update={"note": _note(other[1])})
    return [order.but(name=name, visit=visit) for name in (order.name, other[0])]


def _rating(text: str, known: Known, now: datetime) -> list[Order]:
    """ "Give Albi 4" and "Albi was great, 5 stars" speak of the latest visit."""
    rated = _RATED.fullmatch(text)
    if not (rated or RATING.search(text)):
        return []
    found = leading_name(rated["rest"] if rated else text, known)
    if not (found and known.lists(found[0])):
        return []
    name, rest = found
    if not rated and not re.search(r"(?i)star|/|out of|[★⭐]", rest):
        return []
    rating, remark = rating_in(rest)
    if rating is None or not (rated or _VERDICT.match(parse_past_day(remark, now).rest)):
        return []
    day, remark = _day_in(remark, known, now)
    visit = Visit(on=day, rating=rating, note=_note(re.sub(r"(?i)^(?:was|gets|an?)\b", "", remark)))
    return [Order(deed="visit" if day else "rate", name=name, visit=visit)]


def _visit(text: str, known: Known, now: datetime) -> Order:
    rating, text = rating_in(text.strip())
    day, text = _day_in(text, known, now)
    head, tail = _first_clause(text)
    first, *others = _AFTER_A_NAME.split(head, maxsplit=1)
    found = leading_name(text, known)
    # A known "Rose's" must not cut short a new "Rose's Garden", so the name has to end there.
    if found and (len(text) - len(found[1]) >= len(first) or found[1][:1].islower()):
        name, rest = found
    else:
        name, rest = tidy_name(first), "".join([*others, tail])
    return Order(deed="visit", name=name, visit=Visit(on=day, rating=rating, note=_note(rest)))


def _day_in(text: str, known: Known, now: datetime) -> tuple[date | None, str]:
    """Only the first clause, or one that is a day alone: "go on a Tuesday" is advice."""
    head, tail = _first_clause(text)
    day, rest = parse_past_day(head, now, names=known.within(head))
    if day:
        return day, rest + tail
    following, after = _first_clause(tail.lstrip(" ,;:!.-"))
    day, rest = parse_past_day(following, now)
    return (day, head + after) if day and not fold(rest) else (None, text)


def _first_clause(text: str) -> tuple[str, str]:
    end = _CLAUSE_END.search(text)
    assert end, "the end of the text ends a clause"
    return text[: end.start()], text[end.start() :]


def _note(rest: str) -> str | None:
    note = re.sub(r"\s*,[,\s.!]*", ", ", rest).strip(" ,;:.!-–—\n")
    while (shorter := _SAYS_NOTHING.sub("", note).strip(" ,;:.!-–—")) != note:
        note = shorter
    return read_value("notes", note)
