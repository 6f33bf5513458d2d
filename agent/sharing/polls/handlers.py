"""Starts a poll, counts its votes and closes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent.chat.access.people import Standing
from agent.chat.access.wording import NOT_YOURS
from agent.chat.replies import button, parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.jobs import Job, Task
from agent.language.personal import companions_in
from agent.language.when import parse_when
from agent.people.diners import diners_in
from agent.search.finder import Finder
from agent.search.index import load_places
from agent.search.places import SearchablePlace
from agent.sharing.polls import wording
from agent.sharing.polls.ballot import OPTIONS, Ballot, Poll, PollOption, closing_time
from agent.sharing.polls.rules import (
    CastVote,
    ClosePoll,
    ShowPoll,
    StartPoll,
    close_rule,
    guess_vote,
    option_named,
    recent_poll,
    start_rule,
    status_rule,
    vote_rule,
)
from agent.store import Store, Transaction
from agent.text import shorten
from agent.understanding.capability import Action, Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import HelpGroup, Skill, no_values

CLOSE_POLL = "poll.close"
CANDIDATES = 10
MOST_NAMED = 6


@dataclass(frozen=True)
class PollHandlers:
    store: Store
    finder: Finder

    @property
    def capability(self) -> Capability:
        anyone = Standing.STRANGER
        return Capability(
            skills=[
                # A poll changes no list.
                Skill(
                    "poll",
                    StartPoll,
                    self._start,
                    start_rule,
                    available=_in_a_group,
                    takes_precedence=True,
                    group=HelpGroup.SHARE,
                    harmless=True,
                ),
                Skill(
                    "vote",
                    CastVote,
                    _cast_vote,
                    vote_rule,
                    anyone,
                    _has_poll,
                    read_back=_read_back,
                    guess=guess_vote,
                ),
                Skill(
                    "endpoll",
                    ClosePoll,
                    _close_now,
                    close_rule,
                    available=_has_poll,
                    guess=no_values(ClosePoll()),
                ),
                Skill(
                    "tally",
                    ShowPoll,
                    _show_standings,
                    status_rule,
                    anyone,
                    _has_poll,
                    harmless=True,
                ),
            ],
            describers=[_describe],
            actions=[
                Action("vote", _vote, needs=Standing.STRANGER),
                Action("swap", _swap),
                Action("endpoll", _close_early),
                Action("pick", _break_tie),
            ],
            tasks=[Task(CLOSE_POLL, self._close_on_time)],
        )

    async def _start(self, turn: Turn, request: StartPoll) -> None:
        if turn.chat.address.private:
            raise Refusal(wording.ONLY_IN_GROUPS)
        closes_at = closing_time(request.wishes, request.closes, turn.list.local_now())
        named = await _named(turn, request.places)
        async with turn.store.transaction() as tx:
            diners = await diners_in(tx, turn.chat)
        places = named or await self.finder.top(turn.list, request.wishes, CANDIDATES, diners)
        shown_at_once = len(named) or OPTIONS
        found = [_candidate(place) for place in places]
        if len(found) < 2:
            return await turn.answer(wording.TOO_FEW)
        meal = parse_when(request.wishes, turn.list.local_now())
        ballot = Ballot(
            question=wording.question(request.wishes),
            to=turn.here.but(person_id=None),
            options=tuple(found[:shown_at_once]),
            spares=tuple(found[shown_at_once:]),
            closes_at=closes_at,
            day=meal.days[0] if len(meal.days) == 1 else None,
            times=meal.times,
            party=meal.parties[0] if len(meal.parties) == 1 else None,
            note=None if named else diners.leanings(companions_in(request.wishes)).note,
        )
        async with turn.acting() as tx:
            poll = await tx.polls.add(turn.list.id, turn.person.id, ballot)
            shown = wording.poll_message(poll, turn.list.timezone)
            await tx.outbox.post(ballot.to, shown, subject=poll.subject)
            return await tx.jobs.defer(Job(CLOSE_POLL, {"poll_id": poll.id}, at=closes_at))

    async def _close_on_time(self, poll_id: int) -> None:
        async with self.store.transaction() as tx:
            if poll := await tx.polls.lock(poll_id):
                await _close(tx, poll)


async def _named(turn: Turn, references: Sequence[str]) -> list[SearchablePlace]:
    resolver, refs = await places_for(turn), []
    for reference in references:
        resolved = resolver.resolve(reference)
        if not (resolved.only and resolved.only.ref):
            raise Refusal(wording.unknown_option(resolved.name))
        refs.append(resolved.only.ref)
    if len(refs) > MOST_NAMED:
        raise Refusal(wording.too_many_options(MOST_NAMED))
    async with turn.store.transaction() as tx:
        places = await load_places(tx, refs, turn.list.id)
    return [places[ref] for ref in dict.fromkeys(refs) if ref in places]


def _candidate(place: SearchablePlace) -> PollOption:
    facts = place.facts
    about = (facts.cuisine, facts.price, facts.neighbourhood, "sample" if place.sample else None)
    return PollOption(place=str(place.ref), name=place.name, about=" · ".join(filter(None, about)))


async def _in_a_group(turn: Turn) -> bool:
    return not turn.chat.address.private


async def _has_poll(turn: Turn) -> bool:
    return await turn.once(recent_poll) is not None


async def _describe(turn: Turn) -> dict[str, object]:
    if (poll := await turn.once(recent_poll)) is None:
        return {}
    if winner := poll.ballot.winner:
        return {"poll_winner": shorten(winner.name, 40)}
    options = enumerate(poll.ballot.options, 1)
    return {"poll": [f"{n}. {shorten(o.name, 40)}: {poll.votes_for(o)} votes" for n, o in options]}


async def _current(turn: Turn) -> Poll:
    if (poll := await turn.once(recent_poll)) is None:
        raise Refusal(wording.NO_POLL)
    return poll


async def _option_for(turn: Turn, request: CastVote) -> PollOption | None:
    ballot = (await _current(turn)).ballot
    if option := option_named(request.place, ballot):
        return option
    place = (await places_for(turn)).resolve(request.place).only
    return next((each for each in ballot.options if place and each.name == place.name), None)


async def _read_back(turn: Turn, request: CastVote) -> str | None:
    option = await _option_for(turn, request)
    return wording.vote_for(option) if option else None


async def _cast_vote(turn: Turn, request: CastVote) -> None:
    poll_id, option = (await _current(turn)).id, await _option_for(turn, request)
    async with turn.acting() as tx:
        poll = await tx.polls.lock(poll_id)
        if not (poll and poll.is_open):
            raise Refusal(wording.VOTING_CLOSED)
        if option is None or option not in poll.ballot.options:
            return await turn.say(tx, wording.which_option(poll))
        await tx.polls.vote(poll.id, turn.person.id, option.place)
        await _show(tx, poll.id)
        return await turn.say(tx, wording.voted(turn.person.name, option))


async def _close_now(turn: Turn, request: ClosePoll) -> None:
    if not (poll := await _current(turn)).is_open:
        raise Refusal(wording.VOTING_CLOSED)
    async with turn.acting() as tx:
        await turn.press(tx, button("", "endpoll", poll.id).data or "", None)


async def _show_standings(turn: Turn, request: ShowPoll) -> None:
    await turn.answer(wording.status(await _current(turn)))


async def _vote(turn: Turn) -> None:
    async with turn.acting() as tx:
        poll, option = await _tapped(turn, tx)
        if option and poll.is_open:
            await tx.polls.vote(poll.id, turn.person.id, option.place)
            await _show(tx, poll.id)


async def _swap(turn: Turn) -> None:
    async with turn.acting() as tx:
        poll, option = await _tapped(turn, tx, as_organiser=True)
        if not poll.ballot.spares:
            raise Refusal(wording.NOTHING_TO_SWAP_IN)
        if option and not poll.ballot.closed:
            await tx.polls.save(poll.id, poll.ballot.swapping(option))
            await _show(tx, poll.id)


async def _close_early(turn: Turn) -> None:
    async with turn.acting() as tx:
        poll, _ = await _tapped(turn, tx, as_organiser=True)
        await _close(tx, poll)


async def _break_tie(turn: Turn) -> None:
    async with turn.acting() as tx:
        poll, option = await _tapped(turn, tx, as_organiser=True)
        if option and option in poll.leaders and poll.ballot.closed and not poll.ballot.winner:
            await tx.polls.save(poll.id, poll.ballot.but(winner=option))
            result = wording.result(poll, option)
            await tx.outbox.revise(f"{poll.subject}:result", result)


async def _close(tx: Transaction, poll: Poll) -> None:
    if poll.ballot.closed:
        return
    winner = poll.leaders[0] if len(poll.leaders) == 1 else None
    poll = replace(poll, ballot=poll.ballot.but(closed=True, winner=winner))
    await tx.polls.save(poll.id, poll.ballot)
    await _show(tx, poll.id)
    organiser = await tx.people.get(poll.organiser_id) if poll.organiser_id else None
    news = (
        wording.result(poll, winner)
        if winner
        else wording.tie(poll, organiser.name if organiser else "Whoever is on the list")
    )
    await tx.outbox.post(poll.ballot.to, news, subject=f"{poll.subject}:result")


async def _show(tx: Transaction, poll_id: int) -> None:
    if poll := await tx.polls.lock(poll_id):
        timezone = (await tx.lists.get(poll.list_id)).timezone
        await tx.outbox.revise(poll.subject, wording.poll_message(poll, timezone))


async def _tapped(
    turn: Turn, tx: Transaction, *, as_organiser: bool = False
) -> tuple[Poll, PollOption | None]:
    """Being in the poll's chat is what entitles someone to vote."""
    number, _, place = turn.words.partition(".")
    poll = await tx.polls.lock(parse_id(number) or 0)
    if poll is None or poll.ballot.to.chat_id != turn.chat.id:
        raise Refusal(NOT_YOURS)
    if as_organiser and poll.organiser_id not in (None, turn.person.id):
        raise Refusal(wording.ORGANISER_ONLY)
    return poll, poll.ballot.option(place)
