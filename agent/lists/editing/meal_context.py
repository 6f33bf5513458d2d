"""What the diary's edits leave unsaid: who is speaking, and which meal they mean."""

from collections.abc import Sequence
from datetime import date, timedelta
from string import capwords

from agent.chat.access.people import Person
from agent.chat.place_refs import PlaceRef
from agent.chat.turn import Turn
from agent.domain.lists import Diner, Entry
from agent.errors import Refusal
from agent.lists.editing import wording
from agent.lists.editing.edits import LAST_MEAL, Edit
from agent.lists.visits import diner_of
from agent.text import fold
from agent.understanding.place_resolver import places_for
from agent.values import now

RECENT = timedelta(days=14)
"""How long "4 from me" can mean a meal that is not on screen."""


async def completed(turn: Turn, edits: Sequence[Edit], asked: Sequence[Edit] = ()) -> list[Edit]:
    """`asked` are the edits of the open read-back."""
    if not any(each.is_for_the_diary for each in edits):
        return list(edits)
    async with turn.store.transaction() as tx:
        members = [each.person for each in await tx.lists.members(turn.list.id)]
    first, *rest = edits
    if first.follows_a_meal:
        first = await _with_its_meal(turn, first, asked)
    return signed([first, *rest], turn.person, members)


def signed(edits: Sequence[Edit], speaker: Person, members: Sequence[Person]) -> list[Edit]:
    """Ratings, words and verdicts become the speaker's, and company may be other members."""
    said_at, done = now(), list[Edit]()
    for edit in edits:
        if edit.is_a_visit:
            told = edit.visit
            own = diner_of(speaker, told.rating, told.note)
            company = [_companion(name, members) for name in edit.company]
            visit = told.with_diners([own, *company])
            edit = edit.but(visit=visit, is_only_member=len(members) == 1)
        elif verdict := edit.verdict:
            if verdict.kind == "better" and done and done[-1].verdict_kind == "worse":
                said_at += timedelta(microseconds=1)  # Another comparison begins.
            edit = edit.but(
                verdict=verdict.but(person_id=speaker.id, name=speaker.name, said_at=said_at)
            )
        done.append(edit.but(person_id=speaker.id))
    return done


def _companion(name: str, members: Sequence[Person]) -> Diner:
    called = [e for e in members if fold(name) in (fold(e.name), fold(e.name).partition(" ")[0])]
    if len(called) == 1:
        return diner_of(called[0])
    return Diner(name=capwords(name) if " " not in name and not name.endswith("s") else name)


async def _with_its_meal(turn: Turn, edit: Edit, asked: Sequence[Edit]) -> Edit:
    """The meal on screen, or else the list's latest, whoever recorded it."""
    on_screen = (await places_for(turn)).last
    shown = on_screen[0] if len(on_screen) == 1 else None
    if waiting := [each for each in asked if each.is_a_visit]:
        return edit.but(target=waiting[-1].place, of_day=edit.of_day or waiting[-1].visit.on)
    async with turn.store.transaction() as tx:
        visited = await tx.entries.in_the_diary(turn.list.id)
        change = await tx.changes.last_undoable(turn.list.id, turn.person.id)
        steps = await tx.changes.steps(change.id) if change else []
    day = edit.of_day or (edit.visit.on if edit.kind == "rate" else None)
    entry = next((e for e in visited if shown and shown.ref == PlaceRef("entry", e.id)), None)
    if entry and (day is None or any(each.on == day for each in entry.own.visits)):
        # A visit that was just recorded need not be the place's latest.
        recorded = [
            visit.on
            for step in steps
            if step.entry_id == entry.id and step.after
            for visit in step.after.visits
            if not (step.before and visit in step.before.visits)
        ]
        return edit.but(name=_reference(entry), of_day=day or next(iter(recorded), None))
    if edit.name != LAST_MEAL and shown:
        return edit
    latest = _latest(visited, day, turn.list.local_now().date())
    if len(latest) != 1:
        raise Refusal(wording.which_meal([each.name for each in latest]))
    return edit.but(name=_reference(latest[0]), of_day=day)


def _latest(entries: Sequence[Entry], day: date | None, today: date) -> list[Entry]:
    """Where they ate on `day`, or else on the last day that they ate out, if that is recent."""
    days = (visit.on for each in entries for visit in each.own.visits if visit.on)
    day = day or max((each for each in days if today - each <= RECENT), default=None)
    return [each for each in entries if day and any(v.on == day for v in each.own.visits)]


def _reference(entry: Entry) -> str:
    return f"id:{PlaceRef('entry', entry.id)}"
