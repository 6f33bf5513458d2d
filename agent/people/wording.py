"""What the bot says of people's needs. It reports what sources name, and calls no place safe."""

import re
from calendar import month_name
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from agent.chat.replies import Button, Line, Reply, Span, button, reply, say_button
from agent.domain.lists import DiningList
from agent.language import formatting
from agent.language.personal import A_GUEST, BOTH, RELATION, SELF, Statement
from agent.language.personal_phrases import DetailKind
from agent.people.details import PersonalDetail
from agent.text import counted, listed, shorten

DROP, UNDO, ALWAYS = "medrop", "meundo", "mealways"
WARNING_MARK = "⚠️ Check for allergy: "
MOST_FOODS_NAMED = 4
MOST_PLACES_NAMED = 8
LABEL_CHARACTERS = 40

UNDONE = reply("Undone. /me shows what I know of you.")
NOTHING_TO_FORGET = reply("I had nothing like that noted. /me shows what I know of you.")
NOT_YOURS_OR_GONE = "That is someone else's, or has changed since. /me shows what I know of you."
WHAT_BUDGET = "I couldn't read that budget, so I haven't kept it. Try “my budget is $60 a head”."
WHICH_DAY = "I couldn't read that date, so I haven't kept it. Try “our anniversary is February 12”."
_HOW_TO_TELL = (
    "Tell me in any message: “I'm allergic to celery”, “my aunt can't do stairs”, "
    "“my budget is $70 a head”, “my birthday is May 3”."
)
_NAMES_ITS_KIND = re.compile(r"(?i)al+[eé]rg|intoleran|co?eliac|can't eat")


class Clause(NamedTuple):
    lead: str
    """ "you avoid"."""
    thing: str


def label(detail: PersonalDetail | Statement) -> str:
    """`shellfish allergy`, `no pork (your husband)`."""
    whose = _relation(detail.who, "your")
    return f"{_thing(detail)} ({whose})" if whose else _thing(detail)


def _thing(detail: PersonalDetail | Statement) -> str:
    what = detail.what
    match detail.kind:
        case _ if not what:
            return f"your {detail.kind}"
        case DetailKind.ALLERGY if not _NAMES_ITS_KIND.search(what):
            return f"{what.removesuffix('s') if what.endswith('nuts') else what} allergy"
        case DetailKind.DISLIKE:
            return f"not keen on {what}"
        case DetailKind.BUDGET:
            return f"up to ${what} a head"
        case DetailKind.HOME:
            return f"home in {what.title() if what.islower() else what}"
        case DetailKind.DATE if detail.day:
            month, day = map(int, detail.day.split("-"))
            return f"{what} on {month_name[month]} {day}"
    return what


def _relation(who: str, possessive: str) -> str | None:
    if who in (SELF, BOTH):
        return None
    return f"{possessive} {who}" if re.fullmatch(RELATION, who) else who


def noted(
    kept: Sequence[PersonalDetail],
    dropped_here: Sequence[PersonalDetail],
    dropped: Sequence[PersonalDetail],
    event_id: int,
) -> Reply:
    """A group is not told what was dropped, unless it was said there."""
    lasting = [each for each in kept if not each.expires_at]
    passing = [each for each in kept if each.expires_at]
    forgotten = f"Forgotten: {_labels(dropped_here)}." if dropped_here else "Forgotten."
    sentences = (
        lasting and f"Noted: {_labels(lasting)}.",
        passing and f"Noted for this meal: {_labels(passing)}. Shall I always remember it?",
        dropped and forgotten,
    )
    always = button("Always", ALWAYS, event_id, role="yes") if passing else None
    return reply(
        " ".join(each for each in sentences if each),
        buttons=[[always, button("Undo", UNDO, event_id)]],
    )


def read_back(statements: Sequence[Statement]) -> str | None:
    changes = (f"{'Forget' if s.withdrawn else 'Remember'}: {label(s)}" for s in statements)
    return "; ".join(changes) or None


def too_many(most: int) -> str:
    return (
        f"I keep up to {most} things for a person, so I haven't kept that. /me lets you drop some."
    )


def overview(
    details: Sequence[PersonalDetail], dining_list: DiningList | None, *, in_a_group: bool
) -> Reply:
    own = [
        (label(each) + (", for this meal" if each.expires_at else ""), _drop(each))
        for each in sorted(details, key=lambda each: list(DetailKind).index(each.kind))
    ]
    shared = list(_of_the_list(dining_list)) if dining_list else []
    return reply(
        ("What you've told me here:" if in_a_group else "What you've told me:") if own else None,
        *(f"• {text}" for text, _ in own),
        None if own or in_a_group else "You haven't told me anything about yourself yet.",
        "For everyone on the list:" if shared else None,
        *(f"• {text}" for text, _ in shared),
        "What you tell me elsewhere stays there: ask me in a direct message."
        if in_a_group
        else (None if own else _HOW_TO_TELL),
        buttons=[[drop] for _, drop in (*own, *shared)],
    )


def _drop(detail: PersonalDetail) -> Button:
    return button(_drop_label(label(detail)), DROP, detail.id)


def _drop_label(text: str) -> str:
    return shorten(f"Drop {text}", LABEL_CHARACTERS)


def _of_the_list(dining_list: DiningList) -> Iterable[tuple[str, Button]]:
    chosen = dining_list.preferences
    for lead, tastes in (("likes", chosen.likes), ("avoids", chosen.dislikes)):
        for taste in tastes[:10]:
            yield f"{lead} {taste}", say_button(_drop_label(taste), f"/settings forget {taste}")
    if home := chosen.home_address:
        yield f"home: {home}", say_button("Drop the list's home", "/settings home off")


def _labels(details: Iterable[PersonalDetail]) -> str:
    return " · ".join(map(label, details))


def about_you(detail: PersonalDetail) -> Clause:
    return _clause(_relation(detail.who, "your") or "you", detail)


def about_them(detail: PersonalDetail) -> Clause:
    name = detail.person_name
    who = "someone here" if detail.who == A_GUEST else _relation(detail.who, f"{name}'s")
    return _clause(who or name, detail)


def about_someone(detail: PersonalDetail, *, here: bool) -> Clause:
    """It names no person, sum or condition, and quotes none of their words."""
    who = "someone here" if here else "someone on your list"
    if detail.kind is DetailKind.BUDGET:
        return Clause(f"{who} has", "a budget")
    if detail.kind is DetailKind.ACCESS:
        return Clause(f"{who} has", "an access need")
    if not (detail.diet or detail.foods):
        return Clause(f"{who} has", "a dietary need")
    return _clause(who, detail)


def _clause(who: str, detail: PersonalDetail) -> Clause:
    if detail.kind is DetailKind.BUDGET:
        verb, thing = "spend", _thing(detail)
    elif detail.diet:
        verb, thing = "eat", detail.diet
    elif foods := detail.foods:
        verb, thing = "avoid", listed(re.sub("(nut|egg)$", r"\1s", each) for each in foods)
    elif detail.what.endswith(" access"):
        verb, thing = "need", detail.what
    else:
        verb, thing = "mention", f"“{detail.what}”"
    is_plural = who == "you" or who.endswith(("kids", "children", "parents", "friends", "sons"))
    return Clause(f"{who} {verb}{'' if is_plural else 's'}", thing)


def bearing_in_mind(clauses: Sequence[Clause]) -> str | None:
    return f"Bearing in mind that {_together(clauses)}." if clauses else None


def tell_the_restaurant(clauses: Sequence[Clause]) -> str | None:
    return f"Tell the restaurant when you book: {_together(clauses)}." if clauses else None


def warning(served: Sequence[str], clauses: Sequence[Clause]) -> Line:
    return _warning(f"its sources mention {_foods(served)}", clauses)


def shared_warning(served: Mapping[str, Sequence[str]], clauses: Sequence[Clause]) -> Line:
    """`served` has the foods under each place's name."""
    places = "; ".join(f"{_foods(foods)} at {name}" for name, foods in served.items())
    return _warning(f"sources mention {places}", clauses)


def _warning(mentions: str, clauses: Sequence[Clause]) -> Line:
    return (Span(text=f"{WARNING_MARK}{mentions}, and {_together(clauses)}."),)


def _foods(served: Sequence[str]) -> str:
    return listed(list(dict.fromkeys(served))[:MOST_FOODS_NAMED])


def with_places_to_check(noted: Reply, names: Sequence[str]) -> Reply:
    """An edit further up the chat is easily missed."""
    if not names:
        return noted
    named, others = names[:MOST_PLACES_NAMED], len(names) - MOST_PLACES_NAMED
    places = listed([*named, counted(others, "other place")] if others > 0 else named)
    return noted.with_line(f"⚠️ Of the places above, sources name it at {places}.")


def is_a_warning(line: Line) -> bool:
    return len(line) == 1 and line[0].text.startswith(WARNING_MARK)


def _together(clauses: Sequence[Clause]) -> str:
    """ "You avoid nuts and kiwi; your son eats vegan". Nothing is cut: it may be an allergy."""
    things: dict[str, list[str]] = {}
    for lead, thing in dict.fromkeys(clauses):
        things.setdefault(lead, []).append(thing)
    parts = [f"{lead} {listed(each)}" for lead, each in things.items()]
    return "; ".join(parts) if any(" and " in each for each in parts) else listed(parts)


def offer_to_plan(detail: PersonalDetail, day: date, today: date) -> Reply:
    whose = _relation(detail.who, "Your")
    occasion = f"{whose}'s {detail.what}" if whose else f"Your {detail.what}"
    when, days = f"{day:%B} {day.day}", (day - today).days
    plan = say_button("Plan it", f"/search special occasion on {when} at 7:30pm")
    return reply(
        f"{occasion} is on {formatting.day(day)}, in {counted(days, 'day')}. Shall we plan it?",
        "Some places open theirs a month ahead." if days > 28 else None,
        buttons=[[plan.but(role="yes"), say_button("From my list", f"/datenight {when}")]],
    )
