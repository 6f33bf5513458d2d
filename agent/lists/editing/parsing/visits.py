"""Reads "we went to Albi last night, 5 stars, get the lamb"."""

import re
from datetime import date, datetime

from agent.domain.lists import Visit
from agent.language.meals import dishes_in, take_company, take_cost
from agent.language.when import parse_past_day
from agent.lists.editing.edits import Edit
from agent.lists.editing.fields import parse_value
from agent.lists.editing.parsing.names import KnownNames, could_be_a_place, leading_name, tidy_name
from agent.lists.visits import RATING, own_rating_in, rating_in
from agent.text import fold

_MEAL = r"(?:dinner|lunch|brunch|breakfast|drinks|supper)"
_WENT = re.compile(
    r"(?P<when>(?:on |last |this )?\w+(?: days? ago)?,? (?=we|i))??"
    r"(?:(?:we|i|(?P<other>(?:my )?\w+) and i|me and (?P<friend>(?:my )?\w+))(?:['’]?ve| have)? )?"
    r"(?P<just>just )?(?:finally |already |also )?"
    r"(?:(?:went|been|made it)(?: back| out)?(?: to| 2(?= )| (?=there))|(?:ate|eaten|dined)(?: at| "
    rf"(?=there))|had {_MEAL}(?: at| (?=there))|(?P<weak>visited|tried|checked out|were at)"
    r"|(?P<slang>did|hit up|hit)) ?\b"
    r"(?P<rest>.+)",
    re.IGNORECASE | re.DOTALL,
)
_MARKED = re.compile(r"(?i)(?:mark|set|tick) (?P<name>.+?) (?:as |to )?(?:visited|been|done)\b")
_RATED = re.compile(r"(?is)(?:(?:i|we)(?:['’]?d| would)? )?(?:rate|give|gave) (?P<rest>.+)")
_VERDICT = re.compile(r"(?i)(?:[,:-]\s*)*(?:$|[,.!]|(?:was|gets|deserves)\b)")
_CLAUSE_END = re.compile(r"[,;:!\n]|(?<=\w{3})\.(?!\w)|\s[-–—]\s|$")
_AFTER_A_NAME = re.compile(r"(?i) (?=(?:with|for|last|again|and (?:it|we|i|had|loved)|it was)\b)")
_SAYS_NOTHING = re.compile(rf"(?i)^(?:again|for {_MEAL}|and|was(?=\W*$))\b")
_LEADS_TO_A_RATING = re.compile(
    r"(?i)(?:^|[,.!]{1,5} ?| )(?:(?:i|we)(?:['’]?d| would)? (?:say|give it|rate it)(?: an?)?"
    r"|an? solid)$"
)
_NOT_OUT_TO_EAT = re.compile(r"(?:the|bed|work|school|sleep|town|see|get|calling|booking)\b")
_TURNED_AWAY = re.compile(
    r"\bbut (?:(?:it|they|we|i) )?(?:(?:was|were) (?:closed|shut|full)|(?:could|did)nt get)\b"
)


def parse_visit(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    if text.endswith("?") or _TURNED_AWAY.search(fold(text)):
        return []
    if marked := _MARKED.match(text):
        said = _visit(f"{marked['name']} {text[marked.end() :]}", known, now)
        return [said] if not re.search(r"(?i)\bnot$", marked["name"]) else []
    if not (went := _WENT.fullmatch(text)):
        return _rating(text, known, now)
    edit = _visit(went["rest"], known, now)
    day = parse_past_day(went["when"], now).day if went["when"] else None
    if went["when"] and not day and text[went.end("when") :].lower().startswith("went"):
        return []  # Before "went", a word that is no day is "almost", "never" or someone else.
    day = edit.visit.on or day or (now.date() if went["just"] else None)
    unlikely = went["weak"] or _NOT_OUT_TO_EAT.match(fold(edit.name))
    is_a_place = could_be_a_place(edit.name, known) and (
        known.knows(edit.name) or edit.visit.rating or not unlikely or edit.name[0].isupper()
    )
    if went["slang"] and not (known.spells(edit.name) or (edit.visit.rating and day)):
        return []
    company = (*filter(None, [went["other"], went["friend"]]), *edit.company)
    edit = edit.but(visit=edit.visit.but(on=day), company=company)
    return _with_any_other(edit, went["rest"], known) if is_a_place else []


def visit_from(remark: str, rating: float | None = None, on: date | None = None) -> Visit:
    """A cost leaves the words. Dishes stay in them too, since they are only our reading."""
    cost, remark = take_cost(remark.strip(" ,"))
    note = _note(remark)
    return Visit(on=on, rating=rating, note=note, cost=cost, dishes=tuple(dishes_in(note or "")))


def _with_any_other(edit: Edit, said: str, known: KnownNames) -> list[Edit]:
    """In "we went to Albi and Daru", what looked like the remark begins with a second place."""
    other = leading_name(edit.visit.note or "", known)
    if not (other and known.spells(other[0]) and f"{fold(edit.name)} and" in fold(said)):
        return [edit]
    visit = edit.visit.but(note=_note(other[1]))
    return [edit.but(name=name, visit=visit) for name in (edit.name, other[0])]


def _rating(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    """ "Give Albi 4" and "Albi was great, 5 stars" speak of the latest visit."""
    rated = _RATED.fullmatch(text)
    if not (rated or RATING.search(text)):
        return []
    found = leading_name(rated["rest"] if rated else text, known)
    if not (found and (known.lists(found[0]) or known.spells(found[0]))):
        return []
    name, rest = found
    if not rated and not re.search(r"(?i)star|/|out of|[★⭐]", rest):
        return []
    rating, remark = own_rating_in(f"I give it {rest}") if rated else (None, rest)
    if rating is None:
        rating, remark = rating_in(rest)
    if rating is None:
        return []
    day, remark = _day_in(remark, known, now)
    company, remark = take_company(remark.strip())
    if not (rated or _VERDICT.match(parse_past_day(remark, now).rest)):
        return []
    visit = visit_from(re.sub(r"(?i)^(?:was|gets|an?)\b", "", remark), rating, day)
    return [Edit(kind="visit" if day else "rate", name=name, visit=visit, company=tuple(company))]


def _visit(text: str, known: KnownNames, now: datetime) -> Edit:
    cost, text = take_cost(text.strip())
    rating, text = rating_in(text)
    day, text = _day_in(text, known, now)
    head, tail = _first_clause(text)
    first, *others = _AFTER_A_NAME.split(head, maxsplit=1)
    found = leading_name(text, known)
    # A known "Rose's" must not cut short a new "Rose's Garden", so the name has to end there.
    if found and (len(text) - len(found[1]) >= len(first) or found[1][:1].islower()):
        name, rest = found
    else:
        name, rest = tidy_name(first), "".join([*others, tail])
    company, rest = take_company(_note(rest) or "")
    visit = visit_from(rest, rating, day).but(cost=cost)
    return Edit(kind="visit", name=name, visit=visit, company=tuple(company))


def _day_in(text: str, known: KnownNames, now: datetime) -> tuple[date | None, str]:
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
    note = re.sub(r"[\s.!]?,[,\s.!]*", ", ", rest).strip(" ,;:.!-–—\n")
    note = _LEADS_TO_A_RATING.sub("", note)
    while (shorter := _SAYS_NOTHING.sub("", note).strip(" ,;:.!-–—")) != note:
        note = shorter
    return parse_value("notes", note)
