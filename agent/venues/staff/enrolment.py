"""The operator's one-use code, which enrols a chat as a venue's staff chat."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from datetime import timedelta

from agent.chat.outbox import Recipient
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.store import Transaction
from agent.values import now
from agent.venues.announcements import request_subject
from agent.venues.repository import VenueRepositories
from agent.venues.reservations import Status
from agent.venues.staff import notifications, wording
from agent.venues.staff.order_context import venues_of

LINK_PREFIX = "staff-"
CODE_LASTS = timedelta(days=7)
CODE_BYTES = 10

_CODE = re.compile(rf"(?:{LINK_PREFIX})?([0-9a-f]{{{2 * CODE_BYTES}}})", re.I)


async def issue_code(house: VenueRepositories, venue_ids: Sequence[int]) -> str:
    code = secrets.token_hex(CODE_BYTES)
    await house.staff.add_code(_digest(code), venue_ids, now() + CODE_LASTS)
    return code


def code_in(words: str) -> str | None:
    found = _CODE.fullmatch(words.strip())
    return found[1].lower() if found else None


async def enrol(turn: Turn, tx: Transaction, code: str) -> None:
    joined = await tx.house.staff.enrol(_digest(code), turn.chat.id, now())
    if not joined:
        raise Refusal(wording.BAD_CODE)
    venues = {venue.id: venue for venue in await venues_of(tx, turn.chat.id)}
    await turn.say(tx, wording.guide(list(venues.values())))
    for asked in await tx.house.reservations.find([Status.REQUESTED], venue_ids=joined):
        question = notifications.request(venues[asked.venue_id], asked)
        here = Recipient(chat_id=turn.chat.id)
        await tx.outbox.post(here, question, subject=request_subject(asked), once=True)


def _digest(code: str) -> str:
    """Only this is stored, so a copy of the database enrols nobody."""
    return hashlib.sha256(code.encode()).hexdigest()
