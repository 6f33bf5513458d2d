"""Starts a poll, counts its votes and closes it."""

from dataclasses import dataclass, replace

from agent.access.people import Standing
from agent.access.wording import NOT_YOURS
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.jobs import Job, Task
from agent.patterns import regex
from agent.search.finder import Finder
from agent.search.places import Place
from agent.sharing.polls import wording
from agent.sharing.polls.ballot import OPTIONS, Ballot, Candidate, Poll, question_and_deadline
from agent.store import Store, Transaction
from agent.values import now

CLOSE_POLL = "poll.close"
CANDIDATES = 10

_WHERE = regex(
    r"(?i)where (?:should|shall|do|can|could) we (?:want to )?"
    r"(?:go|eat|(?:have|get|grab)(?= (?:dinner|lunch|brunch|supper|breakfast|drinks)))\b(.*)"
)
_POLL = regex(r"(?i)(?:let['’]?s )?(?:start |make |have |run )?(?:a )?(?:poll|vote on)\b:?(.*)")


@dataclass(frozen=True)
class Polling:
    store: Store
    finder: Finder

    @property
    def capability(self) -> Capability:
        summary, example = "Let a group vote", "where should we go on Friday?"
        return Capability(
            skills=[Skill("poll", self._start, _recognises, summary, example)],
            actions=[
                Action("vote", _vote, needs=Standing.STRANGER),
                Action("swap", _swap),
                Action("endpoll", _close_early),
                Action("pick", _break_tie),
            ],
            tasks=[Task(CLOSE_POLL, self._close_on_time)],
        )

    async def _start(self, turn: Turn) -> None:
        if turn.chat.address.private:
            raise Refusal(wording.ONLY_IN_GROUPS)
        asked = _POLL.match(turn.words)
        text = (asked[1] if asked else turn.words).strip()
        question, closes_at = question_and_deadline(text, turn.list.local_now())
        where = _WHERE.match(question)
        places = await self.finder.top(turn.list, where[1] if where else question, CANDIDATES)
        found = [_candidate(place) for place in places]
        if len(found) < 2:
            return await turn.answer(wording.TOO_FEW)
        ballot = Ballot(
            question=question if where else f"{wording.USUAL_QUESTION} {question}".strip(),
            to=turn.here.model_copy(update={"person_id": None}),
            options=tuple(found[:OPTIONS]),
            spares=tuple(found[OPTIONS:]),
            closes_at=closes_at,
        )
        async with turn.acting() as tx:
            poll = await tx.polls.add(turn.list.id, turn.person.id, ballot)
            shown = wording.standing(poll, turn.list.timezone)
            await tx.outbox.post(ballot.to, shown, subject=poll.subject)
            return await tx.jobs.defer(Job(CLOSE_POLL, {"poll_id": poll.id}, at=closes_at))

    async def _close_on_time(self, poll_id: int) -> None:
        async with self.store.transaction() as tx:
            if poll := await tx.polls.lock(poll_id):
                await _close(tx, poll)


def _candidate(place: Place) -> Candidate:
    facts = place.facts
    about = (facts.cuisine, facts.price, facts.neighbourhood, "sample" if place.sample else None)
    return Candidate(place=str(place.ref), name=place.name, about=" · ".join(filter(None, about)))


async def _recognises(turn: Turn) -> bool:
    in_group = not turn.chat.address.private
    return bool(_POLL.match(turn.words) or (in_group and _WHERE.match(turn.words)))


async def _vote(turn: Turn) -> None:
    async with turn.acting() as tx:
        poll, option = await _tapped(turn, tx)
        if option and not poll.ballot.closed and now() < poll.ballot.closes_at:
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
            await tx.polls.save(poll.id, poll.ballot.model_copy(update={"winner": option}))
            await tx.outbox.revise(f"{poll.subject}:result", wording.result(poll, option))


async def _close(tx: Transaction, poll: Poll) -> None:
    if poll.ballot.closed:
        return
    winner = poll.leaders[0] if len(poll.leaders) == 1 else None
    poll = replace(poll, ballot=poll.ballot.model_copy(update={"closed": True, "winner": winner}))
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
        await tx.outbox.revise(poll.subject, wording.standing(poll, timezone))


async def _tapped(
    turn: Turn, tx: Transaction, *, as_organiser: bool = False
) -> tuple[Poll, Candidate | None]:
    """Being in the poll's chat is what entitles someone to vote."""
    number, _, place = turn.words.partition(".")
    poll = await tx.polls.lock(parse_id(number) or 0)
    if poll is None or poll.ballot.to.chat_id != turn.chat.id:
        raise Refusal(NOT_YOURS)
    if as_organiser and poll.organiser_id not in (None, turn.person.id):
        raise Refusal(wording.ORGANISER_ONLY)
    return poll, poll.ballot.option(place)
