"""The warning on every offered place whose sources name something that a diner is allergic to."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from agent.chat.access.people import Chat
from agent.chat.outbox import Outbox, Posted, Recipient, StoredMessage
from agent.chat.place_refs import BOOK, DETAILS, PlaceRef
from agent.chat.replies import Line, Press, Reply
from agent.chat.screen import ON_SCREEN
from agent.domain.foods import served_in
from agent.errors import Refusal
from agent.people import wording
from agent.people.details import PersonalDetail
from agent.people.diners import Diners, diners_for, diners_in
from agent.people.place_descriptions import PlaceDescription, descriptions_of
from agent.store import Transaction
from agent.text import fold

_OFFERING_VERBS = (BOOK, DETAILS, "vote")


@dataclass(frozen=True)
class WarningOutbox(Outbox):
    """Every message is written through this, so none can offer a place without its warning."""

    tx: Transaction
    outbox: Outbox

    async def post(
        self,
        to: Recipient,
        reply: Reply,
        *,
        subject: str | None = None,
        once: bool = False,
        under: str | None = None,
    ) -> None:
        reply = await self._warned(to.chat_id, reply)
        await self.outbox.post(to, reply, subject=subject, once=once, under=under)

    async def post_unless_lately(self, to: Recipient, reply: Reply, subject: str) -> None:
        await self.outbox.post_unless_lately(to, await self._warned(to.chat_id, reply), subject)

    async def revise(self, subject: str, reply: Reply) -> None:
        """Each chat is told only what it may hear of whose allergy it is."""
        if not _offered_in(reply):
            await self.outbox.revise(subject, reply)
        elif not await self.revise_if_no_allergies(subject, reply):  # A tap's usual one statement.
            for message in await self.outbox.lock_on_subject(subject):
                await self.rewrite(message, reply)

    async def revise_if_no_allergies(self, subject: str, reply: Reply) -> bool:
        return await self.outbox.revise_if_no_allergies(subject, reply)

    async def replace(self, chat_id: int, message_id: str, reply: Reply) -> bool:
        return await self.outbox.replace(chat_id, message_id, await self._warned(chat_id, reply))

    async def rewrite(self, message: StoredMessage, reply: Reply) -> None:
        if (reply := await self._warned(message.chat_id, reply)) != message.reply:
            await self.outbox.rewrite(message, reply)

    async def find(self, chat_id: int, message_id: str) -> Posted | None:
        return await self.outbox.find(chat_id, message_id)

    async def recent(self, chat_id: int, limit: int) -> list[Posted]:
        return await self.outbox.recent(chat_id, limit)

    async def lock_on_subject(self, subject: str) -> list[StoredMessage]:
        return await self.outbox.lock_on_subject(subject)

    async def lock_current(self, chat_id: int, latest: int) -> list[StoredMessage]:
        return await self.outbox.lock_current(chat_id, latest)

    async def _warned(self, chat_id: int, reply: Reply) -> Reply:
        reply = without_warnings(reply)
        may_need_one = _offered_in(reply) and await self.tx.details.anyone_has_an_allergy()
        if not (may_need_one and (chat := await self.tx.chats.get(chat_id))):
            return reply
        diners = await (
            diners_for(self.tx, reply.offered_to, chat_id)
            if reply.offered_to
            else diners_in(self.tx, chat)
        )
        refs = _offered_in(reply) if diners.allergies else []
        return with_warnings(reply, diners, await descriptions_of(self.tx, refs, diners.list_id))


async def refresh_warnings(tx: Transaction, person_id: int, here: Chat) -> None:
    """What is already on offer, in any chat of theirs, follows an allergy stated or dropped."""
    chats = [here, *await tx.chats.private_to(person_id)]
    for membership in await tx.lists.memberships(person_id):
        chats += await tx.chats.of_list(membership.list_id)
    for chat_id in sorted({each.id for each in chats}):
        for message in await tx.outbox.lock_current(chat_id, ON_SCREEN):
            if _offered_in(message.reply):
                await tx.outbox.rewrite(message, message.reply)


async def places_to_check(
    tx: Transaction, chat: Chat, allergies: Sequence[PersonalDetail]
) -> list[str]:
    """The names of those on offer in the chat that new allergies bear on, the latest first."""
    foods = [food for each in allergies for food in each.foods]
    messages = await tx.outbox.lock_current(chat.id, ON_SCREEN) if foods else []
    refs = dict.fromkeys(ref for each in reversed(messages) for ref in _offered_in(each.reply))
    places = await descriptions_of(tx, refs, chat.list_id)
    found = (places[ref] for ref in refs if ref in places)
    return list(dict.fromkeys(each.name for each in found if served_in(each.text, foods)))


def with_warnings(
    reply: Reply, diners: Diners, places: Mapping[PlaceRef, PlaceDescription]
) -> Reply:
    """Each goes under its place's title. Places that have none share a line at the end."""
    below: dict[int, list[Line]] = {}
    untitled: dict[str, list[str]] = {}
    avoided: list[wording.Clause] = []
    for name in dict.fromkeys(each.name for each in places.values()):
        text = " . ".join(each.text for each in places.values() if each.name == name)
        found = [(each, served_in(text, each.foods)) for each in diners.allergies]
        served = [word for _, words in found for word in words]
        told = [diners.told(allergy) for allergy, words in found if words]
        titles = [at for at, each in enumerate(reply.lines) if _is_title(each, name)]
        if served and len(titles) == 1:
            below.setdefault(titles[0], []).append(wording.warning(served, told))
        elif served:
            untitled[name] = served
            avoided += told
    lines = [each for at, own in enumerate(reply.lines) for each in (own, *below.get(at, ()))]
    lines += [wording.shared_warning(untitled, avoided)] if untitled else []
    return reply.but(lines=tuple(lines))


def without_warnings(reply: Reply) -> Reply:
    return reply.but(lines=tuple(each for each in reply.lines if not wording.is_a_warning(each)))


def _is_title(line: Line, name: str) -> bool:
    titles = (span.text for span in line[:2] if span.style == "bold")
    return any(fold(name) in (fold(each), fold(each.partition(". ")[2])) for each in titles)


def _offered_in(reply: Reply) -> list[PlaceRef]:
    """A reply offers a place if it says so, or if a tap would add, book, show or vote for one."""
    presses = (Press.parse(each.data or "") for row in reply.buttons for each in row)
    targets = (each.target for each in presses if each and each.verb in _OFFERING_VERBS)
    refs = [ref for target in targets for part in target.split(".") if (ref := _ref(part))]
    if refs or reply.offered_to or {"add", "book"} & {*reply.verbs}:
        refs += filter(None, (_ref(each.ref or "") for each in reply.places))
    return list(dict.fromkeys(refs))


def _ref(target: str) -> PlaceRef | None:
    with suppress(Refusal):
        return PlaceRef.parse(target)
    return None
