"""What the bot says about changes to a list, and how a visit reads wherever it is shown."""

from collections.abc import Iterator, Sequence
from datetime import date

from agent.chat.place_refs import title
from agent.chat.replies import Button, Reply, dotted, line, reply
from agent.domain.lists import Cost, Diner, DiningList, Values, Visit
from agent.language import formatting
from agent.text import listed, shorten

WORDS_CHARACTERS = 300
NAME_CHARACTERS = 40

VISIT_GONE = "That visit has since been moved or removed. /diary shows them all."
NOTHING_TO_UNDO = reply("You have no change to undo on this list.")


def undone(summary: str, *, whole: bool) -> Reply:
    return reply(
        f"Undid {summary}.", None if whole else "What has changed again since, I left alone."
    )


def where_it_is_kept(dining_list: DiningList, *, sample: bool = False) -> str | None:
    """The sheet is written after the reply, so the reply never says that it has been.

    A trip has no sheet, and says instead where the change was kept.
    """
    if dining_list.stay:
        return f"That's on your {dining_list.name}."
    return "Your sheet will follow." if dining_list.sheet_id and not sample else None


def how_was_it(place: str, on: date, told_by: str, stars: Sequence[Button]) -> Reply:
    return reply(
        line("How was ", title(place), f" on {formatting.day(on)}?"),
        f"{shorten(told_by, NAME_CHARACTERS)} says that you were there. Rate it from 1 to 5.",
        buttons=[stars],
    )


def visit_recorded(place: str, own: Values, on: date, undo: Button) -> Reply:
    visit = next(each for each in own.visits if each.on == on)
    return reply(
        line("Recorded your visit to ", title(place), f" on {formatting.day(on)}."),
        dotted(*visit_facts(visit)),
        *opinions(visit),
        buttons=[[undo]],
    )


def visit_day(on: date | None) -> str:
    return f"{on:%a} {on.day} {on:%b %Y}" if on else "Been, day unknown"


def cost_text(cost: Cost) -> str:
    amount = f"{cost.amount:,.2f}".removesuffix(".00")
    return f"{cost.currency or 'spent '}{amount}{' a head' if cost.per_head else ''}"


def visit_facts(visit: Visit) -> list[str]:
    """Who else went, the dishes that nobody's words name, and the cost."""
    silent = [each.name for each in visit.diners if each.name and not (each.rating or each.words)]
    company = listed(shorten(name, NAME_CHARACTERS) for name in silent)
    facts = (
        len(visit.diners) > 1 and company and f"with {company}",
        shorten(", ".join(visit.other_dishes), WORDS_CHARACTERS),
        visit.cost and cost_text(visit.cost),
    )
    return [each for each in facts if each]


def opinions(visit: Visit) -> list[str]:
    """`Ana 4/5: get the lamb`, for each who said anything."""
    return [_opinion(each) for each in visit.everyone if each.rating or each.words]


def visit_text(visit: Visit, *, dated: bool = True) -> str:
    day = [visit_day(visit.on)] if dated else []
    return " · ".join([*day, *visit_facts(visit), *opinions(visit)])


def tips_and_verdicts(values: Values) -> Iterator[str]:
    """A tip's words are left out where the notes already have them."""
    for tip in values.tips:
        by = f"Recommended by {shorten(tip.by, NAME_CHARACTERS)}" if tip.by else "Recommended"
        is_new = tip.words and tip.words not in (values.notes or "")
        yield f"{by}: “{shorten(tip.words or '', WORDS_CHARACTERS)}”" if is_new else by
    for verdict in values.verdicts:
        if verdict.kind == "never again":
            yield f"Never again, says {shorten(verdict.name or 'someone', NAME_CHARACTERS)}"


def _opinion(diner: Diner) -> str:
    rating = f"{diner.rating:g}/5" if diner.rating else None
    who = " ".join(filter(None, [shorten(diner.name or "", NAME_CHARACTERS), rating]))
    return ": ".join(filter(None, [who, shorten(diner.words or "", WORDS_CHARACTERS)]))
