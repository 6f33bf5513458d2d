"""Reads what is said of a meal afterwards: "4 from me", "it was Tuesday", "never going back"."""

import re
from datetime import date, datetime

from agent.domain.lists import DinerVerdict
from agent.language.meals import take_cost
from agent.language.when import parse_past_day
from agent.lists.editing.edits import IT, LAST_MEAL, Edit
from agent.lists.editing.parsing.names import KnownNames, names_in, tidy_name
from agent.lists.editing.parsing.visits import visit_from
from agent.lists.visits import own_rating_in
from agent.text import fold

_MEAL = r"(?:visit|dinner|lunch|brunch|meal)"
_OWNED = r"(?:(?:the|our|my|that|this) )?(?:(?:last|latest) (?!night))?"
_REMOVES = re.compile(
    rf"(?i)(?:remove|delete|drop|forget|erase|scratch|take out) {_OWNED}(?P<before>.{{0,80}}?)"
    r"\bvisit\b(?: (?:to|at)\b)?(?P<after>.{0,120}?)(?: from (?:the|our|my) diary)?"
    rf"|(?:remove|delete|drop|take) {_OWNED}(?P<meal>.{{1,120}}?)(?: visit)? (?:from|off|out of) "
    r"(?:the|our|my) diary"
    r"|(?:we|i) (?:didn['’]?t|did not|never) (?:actually|really) (?:go|went) to (?P<place>.{1,120})"
)
_UNRATES = re.compile(
    r"(?i)(?:remove|delete|drop|forget|erase|scratch|clear|take (?:out|off|back)) (?:my|the|that) "
    r"(?P<before>.{0,80}?)\b(?:rating|score|stars)\b(?: (?:of|for)\b)?(?P<after>.{0,120})"
)
_MOVES = re.compile(
    rf"(?i)(?:change|move|fix|correct|set) {_OWNED}(?:(?:date|day) of {_OWNED})?"
    r"(?P<before>.{0,80}?)\bvisit\b(?:['’]s)?(?: (?:date|day))?(?P<after>.{0,120}) to (?P<day>.+)"
)
_WAS_ON = re.compile(
    rf"(?i){_OWNED}(?P<before>.{{0,80}}?)(?:\b{_MEAL}\b(?: (?:to|at)\b)?(?P<after>.{{0,80}}?))?"
    r" ?\b(?:was|we went) (?:actually |really )?(?P<day>.{1,60}?)(?: actually)?"
    r"(?:,? not (?P<wrong>.{1,60}))?"
)
_COMPARED = (
    r"(?i)(?:(?:i|we) (?:thought|think) )?(?P<one>.{1,80}?) (?:(?:was|is) (?:\w+ ){0,2}?"
    r"(?:better|worse) than|(?:wasn['’]?t|isn['’]?t|was not|was nowhere near) as good as"
    r"|beats?|>) (?P<other>.{1,160})",
    r"(?i)(?:i|we) (?:liked|enjoyed|preferred|prefer) (?P<one>.{1,80}?) "
    r"(?:(?:\w+ ){0,2}?(?:more|better|less) than|to|over) (?P<other>.{1,160})",
)
_WE = r"(?:(?:i|we)(?:['’]?m|['’]?re|['’]?ll|['’]?d| am| are| will| would)? )?"
_NEVER = re.compile(
    rf"(?i){_WE}(?:(?:never|not|won['’]?t|wouldn['’]?t)(?: ever)?(?: be)? "
    r"(?:(?:go(?:ing)? back|return(?:ing)?)(?: to)?(?P<one>.{0,80}?)(?: again)?"
    r"|(?:go(?:ing)?|eat(?:ing)?)(?: to| at)?(?P<two>.{1,80}) again)"
    r"|(?P<three>.{0,80}?)[,:]? ?never again)"
)
_RELENTS = re.compile(r"(?i)(?:i|we)(?:['’]?d| would) go back to (.{1,80}?) after all")


def parse_afterthought(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    text = text.rstrip(".! ")
    if text.endswith("?"):
        return []
    return (
        _own_rating(text)
        or _cost(text, known, now)
        or _rating_taken_back(text, known, now)
        or _removal(text, known, now)
        or _correction(text, known, now)
        or _comparison(text, known)
        or _never_again(text, known)
    )


def _own_rating(text: str) -> list[Edit]:
    rating, rest = own_rating_in(text)
    name = IT if re.match(r"(?i)\D*(?:give|gave|rate) it\b", text) else LAST_MEAL
    return [Edit(kind="rate", name=name, visit=visit_from(rest, rating))] if rating else []


def _cost(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    """ "Spent 140 at Tern". A bare "$40" is more likely a budget."""
    cost, rest = take_cost(text)
    if cost is None or not re.search(r"(?i)spent|paid|dropped|cost|came|was|ran|back|bill", text):
        return []
    about, _, remark = re.sub(r"^,(?= (?:at|there|last|on|yester))", "", rest).partition(",")
    if not (meal := _meal_in(re.sub(r"(?i)\b(?:on )?(?:dinner|lunch)\b", "", about), known, now)):
        return []
    visit = visit_from(remark).but(cost=cost, on=meal[1])
    return [Edit(kind="visit" if meal[0] and meal[1] else "rate", name=meal[0], visit=visit)]


def _rating_taken_back(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    said = _UNRATES.fullmatch(text)
    meal = said and _meal_in(" ".join(filter(None, said.groups())), known, now)
    return [Edit(kind="unrate", name=meal[0], of_day=meal[1])] if meal else []


def _removal(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    said = _REMOVES.fullmatch(text)
    meal = said and _meal_in(" ".join(filter(None, said.groups())), known, now)
    return [Edit(kind="unvisit", name=meal[0], of_day=meal[1])] if meal else []


def _correction(text: str, known: KnownNames, now: datetime) -> list[Edit]:
    if not (said := _MOVES.fullmatch(text) or _WAS_ON.fullmatch(text)):
        return []
    meal = _meal_in(f"{said['before']} {said['after'] or ''}", known, now)
    day = _only_a_day(said["day"], now)
    if not (meal and day):
        return []
    wrong = _only_a_day(said.groupdict().get("wrong") or "", now)
    name = LAST_MEAL if meal[0] == IT else meal[0]
    return [Edit(kind="redate", name=name, of_day=meal[1] or wrong, visit=visit_from("", on=day))]


def _meal_in(words: str, known: KnownNames, now: datetime) -> tuple[str, date | None] | None:
    """The listed place and the day that the words consist of. Either may be left unsaid."""
    day, rest = parse_past_day(words, now, names=known.within(words))
    rest = re.sub(r"(?i)^(?:(?:['’]s|at|to|on|from)\s+)*", "", " ".join(rest.split()) + " ")
    name = re.sub(r"(?i)(?:['’]s)?(?: (?:on|from))? $", "", rest)
    if not fold(name):
        return LAST_MEAL, day
    return (tidy_name(name), day) if known.lists(tidy_name(name)) else None


def _only_a_day(words: str, now: datetime) -> date | None:
    day, rest = parse_past_day(words, now)
    return day if fold(rest) in ("", "on", "the", "on the") else None


def _comparison(text: str, known: KnownNames) -> list[Edit]:
    said = next(filter(None, (re.fullmatch(each, text) for each in _COMPARED)), None)
    if said is None:
        return []
    one, others = [tidy_name(said["one"])], names_in(said["other"], known)
    if not all(map(known.has_heard_of, [*one, *others])):
        return []
    how = fold(text[said.end("one") : said.start("other")])
    is_less = re.search(r"\b(?:worse|less|as good|not|no)\b", how)
    better, worse = (others, one) if is_less else (one, others)
    return [
        *(Edit(kind="judge", name=name, verdict=DinerVerdict(kind="better")) for name in better),
        *(Edit(kind="judge", name=name, verdict=DinerVerdict(kind="worse")) for name in worse),
    ]


def _never_again(text: str, known: KnownNames) -> list[Edit]:
    if (said := _RELENTS.fullmatch(text)) and known.lists(said[1]):
        return [Edit(kind="judge", name=tidy_name(said[1]))]
    verdict, _, reason = text.partition(", ")
    if not (said := _NEVER.fullmatch(verdict) or _NEVER.fullmatch(text)):
        return []
    typed = "".join(filter(None, said.groups())).strip()
    name = tidy_name(typed) if typed else LAST_MEAL
    if typed and not known.has_heard_of(name):
        return []
    never = Edit(kind="judge", name=name, verdict=DinerVerdict(kind="never again"))
    why = [Edit(kind="rate", name=name, visit=visit_from(reason))] if said[0] != text else []
    return [never, *why]
