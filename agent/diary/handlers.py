"""Answers from the diary. It only reads, and it reads no plans, so it can give none away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from agent.chat.replies import Reply, reply, say_button
from agent.chat.turn import Turn
from agent.diary import wording
from agent.diary.meals import Meal, RankedPlace, meals_in, ranking
from agent.diary.requests import ShowDiary
from agent.diary.rules import diary_rule, guess_diary
from agent.diary.suggestions import suggestions
from agent.domain.lists import DiningList, Entry, best_first
from agent.errors import Refusal
from agent.language.date_ranges import DateRange, take_past_period
from agent.people.diners import diners_in
from agent.search.finder import Finder
from agent.store import Transaction
from agent.text import fold
from agent.understanding.capability import Capability
from agent.understanding.skills import HelpGroup, Skill

PAGE_SIZE = 8
USUAL_COUNT = 5
MOST_RANKED = 25
MOST_SUGGESTED = 5

_ANY_TIME = ("", "ever", "all time", "lately", "recently", "so far")


@dataclass(frozen=True)
class Diary:
    finder: Finder

    @property
    def capability(self) -> Capability:
        group = HelpGroup.LIST
        return Capability(
            skills=[
                Skill(
                    "diary",
                    ShowDiary,
                    self._show,
                    diary_rule,
                    group=group,
                    harmless=True,
                    guess=guess_diary,
                )
            ]
        )

    async def _show(self, turn: Turn, request: ShowDiary) -> None:
        period = _period(request.when, turn.list.local_now())
        async with turn.store.transaction() as tx:
            entries = await diary_of(tx, turn.list)
        meals = meals_in(entries, period, request.only)
        count = min(max(request.count or USUAL_COUNT, 1), MOST_RANKED)
        if request.view not in ("where next", "to forward"):
            return await turn.answer(_looking_back(turn, request, entries, meals, period, count))
        ranked = ranking(entries, meals, turn.person.id if request.only_mine else None)
        if request.view == "where next":
            return await turn.answer(await self._where_next(turn, ranked, count))
        ranked = [each for each in ranked if each.entry.list_id == turn.list.id]
        return await turn.answer(await _to_forward(turn, request, ranked, count))

    async def _where_next(self, turn: Turn, ranked: Sequence[RankedPlace], count: int) -> Reply:
        if not (liked := [each for each in ranked if each.is_liked]):
            return wording.NOTHING_LIKED
        async with turn.store.transaction() as tx:
            skipped = await tx.cards.of_list(turn.list.id, "skipped")
            diners = await diners_in(tx, turn.chat)
        turned_down = {each.restaurant_id for each in skipped if each.reason != "later"}
        searcher = replace(await self.finder.searcher(turn.list), diners=diners)
        count = min(count, MOST_SUGGESTED)
        found = await suggestions(self.finder, searcher, liked, turned_down, count)
        return wording.where_next(found, diners.leanings().note) if found else wording.NOTHING_ALIKE


async def diary_of(tx: Transaction, dining_list: DiningList) -> list[Entry]:
    """With the meals of its trips."""
    lists = (dining_list, *dining_list.trips)
    return [entry for each in lists for entry in await tx.entries.in_the_diary(each.id)]


def _period(words: str, now: datetime) -> DateRange | None:
    period = take_past_period(words, now)[0]
    if period is None and fold(words) not in _ANY_TIME:
        raise Refusal(wording.unread_period(words))
    return period


def _looking_back(
    turn: Turn,
    request: ShowDiary,
    entries: Sequence[Entry],
    meals: Sequence[Meal],
    period: DateRange | None,
    count: int,
) -> Reply:
    within = wording.scope(period.label if period else "", request.only)
    every = meals_in(entries, None, request.only) if period else []
    undated = sum(each.visit.on is None for each in every)
    if not meals:
        return (
            wording.no_meals(within, next(iter(every), None), undated) if within else wording.EMPTY
        )
    if request.view == "count":
        return reply(*wording.totals(meals, within, undated))
    if request.view == "top":
        ranked = ranking(entries, meals, turn.person.id if request.only_mine else None)[:count]
        whose = f"{turn.person.name}'s" if request.only_mine else "Your"
        return (
            wording.top(ranked, count, within, whose) if ranked else wording.all_never_again(within)
        )
    start = request.skip if request.skip < len(meals) else 0
    end = start + PAGE_SIZE
    more = say_button("More", f"/diary after {end} {request.only} {period.label if period else ''}")
    return wording.page(meals[start:end], len(meals), within, more if end < len(meals) else None)


async def _to_forward(
    turn: Turn, request: ShowDiary, ranked: Sequence[RankedPlace], count: int
) -> Reply:
    """Where too few were liked, the best of those still to try make up the number."""
    good = (e for e in ranked if (e.is_liked or not e.rating) and not e.entry.own.is_never_again)
    liked = [each.entry for each in good if not _is_closed(each.entry)][:count]
    untried: list[Entry] = []
    if len(liked) < count and not (request.only or request.when):
        async with turn.store.transaction() as tx:
            listed = best_first(await tx.entries.of_list(turn.list.id))
        untried = [each for each in listed if not (each.own.visits or _is_closed(each))]
    if not (liked or untried):
        return wording.NOTHING_TO_FORWARD
    rest = untried[: count - len(liked)]
    return wording.to_forward(turn.list.city, liked, rest, with_notes=request.with_notes)


def _is_closed(entry: Entry) -> bool:
    return entry.restaurant is not None and entry.restaurant.closed
