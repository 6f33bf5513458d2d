"""Which plain messages are the dialogue's, and which are a change of subject."""

from dataclasses import dataclass

from agent.booking import cues, drafts
from agent.booking.buttons import BookTarget
from agent.booking.dialogue.directory import directory_for
from agent.booking.dialogue.reading import Reading, read
from agent.booking.drafts import Draft
from agent.booking.houses import Houses
from agent.chat.outbox import Posted
from agent.chat.replies import Press
from agent.chat.turn import Turn
from agent.chat.typed import ON_SCREEN
from agent.language.when import ParsedWhen, parse_when
from agent.places import BOOK
from agent.store import Transaction
from agent.text import fold
from agent.values import now

OURS = "booking:"
"""How the subject of each of the dialogue's messages begins."""


@dataclass(frozen=True)
class Claims:
    houses: Houses

    async def asks_to_book(self, turn: Turn) -> bool:
        """Without "book", a request is known by its parts: "Juniper, Friday at 8"."""
        text = turn.words
        if cues.asks_to_book(text):
            return True
        order = cues.as_an_order(text)
        alters = cues.asks_to_move(order) or cues.asks_to_cancel(order)
        if alters or cues.other_business(text) or cues.asks_to_see(text):
            return False
        if _parts(parse_when(text, now())) < 2:
            return False
        async with turn.store.transaction() as tx:
            reading = await self._read(turn, tx, Draft(key=turn.event_id))
        parts = _parts(reading.heard)
        if reading.says_more:
            named = bool(reading.names) and parts == 3
            return (named or _names_a_new_place(text, reading)) and not cues.is_a_command(text)
        # With no place, the words may be narrowing a search.
        whole = parts == 3 and (
            bool(reading.options) or turn.awaited in (None, drafts.ANSWER_SKILL)
        )
        return whole or (parts >= 2 and (bool(reading.names) or turn.visitor.list is None))

    async def answers(self, turn: Turn) -> bool:
        async with turn.store.transaction() as tx:
            draft = await drafts.in_hand(turn, tx)
            if draft is None or _starts_afresh(turn.words, draft):
                return False
            said_to_them = await _said_to(turn, tx)
            just_asked = any((each.subject or "").startswith(OURS) for each in said_to_them[:1])
            if not (just_asked or turn.awaited == drafts.ANSWER_SKILL):
                return False
            reading = await self._read(turn, tx, draft)
        if cues.gives_up(turn.words):
            return just_asked
        if draft.place and draft.place.venue_id and self.houses.minds(turn.words):
            return not cues.other_business(reading.words)
        if draft.purpose == "move" and draft.place is None:
            return False
        if draft.place and reading.says_more and _is_another_request(turn.words, draft, reading):
            return False
        if not reading.says_more and (reading.heard or reading.options):
            return just_asked or not cues.asks_to_book(turn.words)
        return just_asked and _loosely_answers(turn.words, draft, reading)

    async def _read(self, turn: Turn, tx: Transaction, draft: Draft) -> Reading:
        return read(turn.words, draft, await directory_for(turn, tx, self.houses), self.houses)


async def has_booked(turn: Turn) -> bool:
    return cues.has_booked(turn.words)


async def on_screen(turn: Turn, tx: Transaction, number: int) -> BookTarget | None:
    """What the Book button of the message with that number would book; for 0, of the last one."""
    recent = await _said_to(turn, tx)
    if number:
        meant = [each for each in recent if each.reply.number == number][:1]
    else:
        meant = [each for each in recent[:1] if each.reply.number in (None, 1)]
    buttons = [each for message in meant for row in message.reply.buttons for each in row]
    presses = [press for each in buttons if (press := Press.parse(each.data or ""))]
    targets = [press.target for press in presses if press.verb == BOOK]
    return BookTarget.parse(targets[0]) if len(targets) == 1 else None


async def _said_to(turn: Turn, tx: Transaction) -> list[Posted]:
    recent = await tx.outbox.recent(turn.chat.id, ON_SCREEN)
    return [each for each in recent if each.person_id in (None, turn.person.id)]


def _parts(heard: ParsedWhen) -> int:
    return sum(map(bool, (heard.days, heard.times, heard.parties)))


def _names_a_new_place(text: str, reading: Reading) -> bool:
    """ "Four at Albi on Friday" or "Albi, Friday at 8 for 4", where nothing is known of Albi."""
    name, words, parts = cues.gist(reading.rest), f"{fold(text)} ", _parts(reading.heard)
    placed = f" at {fold(name)} " in f" {words}".replace(" at the ", " at ")
    leads = words.startswith(f"{fold(name)} ") and parts == 3 and cues.is_plainly_a_name(name)
    return (
        bool(reading.heard.parties)
        and parts >= 2
        and (placed or leads)
        and cues.could_be_a_name(name)
    )


def _is_another_request(text: str, draft: Draft, reading: Reading) -> bool:
    """As a correction, "sushi on Friday at 8 for 4" would keep a place that nobody meant."""
    if reading.options:
        return False
    return _names_a_new_place(text, reading) or (
        draft.complete and _parts(reading.heard) == 3 and not cues.offers_another(text)
    )


def _starts_afresh(text: str, draft: Draft) -> bool:
    if cues.gives_up(text):
        return False
    if cues.has_booked(text) or cues.asks_to_cancel(text) or cues.asks_to_see(text):
        return True
    names_something = bool(cues.gist(parse_when(text, now()).rest))
    if cues.asks_to_move(text):
        return draft.purpose != "move" and names_something and not cues.points_back(text)
    if not cues.asks_to_book(text) or cues.points_back(text):
        return False
    return draft.complete or (draft.place is not None and names_something)


def _loosely_answers(text: str, draft: Draft, reading: Reading) -> bool:
    """Words that are ours only because our message is the last thing that the person saw."""
    if cues.had_no_luck(text) or cues.is_undecided(text):
        return True
    if not reading.says_more:
        return bool(reading.heard.meal) or cues.asks_to_book(text)
    if cues.other_business(text) or cues.is_a_command(text):
        return False
    unplaced = draft.place is None and cues.could_be_a_name(cues.first_clause(reading.rest))
    return bool(reading.heard) or unplaced
