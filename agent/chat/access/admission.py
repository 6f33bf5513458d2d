"""Works out who an event is from and which list they are on. Closed by default."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from agent.chat.access import wording
from agent.chat.access.people import Chat, Membership, Person, Standing, Visitor
from agent.chat.events import Message, Tap
from agent.chat.outbox import Recipient
from agent.store import Transaction

Access = Literal["closed", "open", "guests"]
EVERYONE = "*"


@dataclass(frozen=True)
class Admission:
    access: Access
    allowed: Mapping[str, Collection[str]]
    """For each channel, the user ids that share the home list."""

    async def identify(self, tx: Transaction, event: Message | Tap) -> Visitor:
        known = await tx.people.recognise(event.chat, event.sender)
        person, chat, memberships = known or await _meet(tx, event)
        memberships = await self._admitted(tx, event, person, memberships)
        standings = {
            each.list_id: Standing.OWNER if each.is_owner else Standing.MEMBER
            for each in memberships
        }
        if chat.address.private and chat.address.topic:
            chat = await _following_private_chat(tx, chat, person)
        if await self._takes_over_group(tx, event, chat, standings):
            chat = await _pointed(tx, chat, memberships[0].list_id)
            await tx.memory.forget_chat(chat.id)
            await tx.outbox.post(Recipient(chat_id=chat.id), wording.group_taken_over(person))
        if chat.list_id is None and standings:
            chat = await _pointed(tx, chat, memberships[0].list_id)
            # A sheet that has a question for its list now has a chat to ask it in.
            await tx.hooks.list_changed(tx, await tx.lists.get(memberships[0].list_id))
        is_member = chat.list_id is not None and chat.list_id in standings
        return Visitor(
            person=person,
            chat=chat,
            list=await tx.lists.get(chat.list_id) if chat.list_id and is_member else None,
            memberships=standings,
            outsider=Standing.GUEST if self.access == "guests" else Standing.STRANGER,
        )

    async def suspend_the_unnamed(self, tx: Transaction) -> None:
        """Whoever a setting admitted and no longer names is shut out until it does again."""
        home = await tx.lists.home()
        for channel in self.allowed:
            for user_id, person_id in (await tx.lists.admitted_by_setting(channel)).items():
                if not self._names(channel, user_id):
                    await tx.lists.suspend(home.id, person_id)
        await trace_admission(self.access, tx)

    async def _takes_over_group(
        self, tx: Transaction, event: Message | Tap, chat: Chat, standings: Collection[int]
    ) -> bool:
        """A stranger who speaks first in the operator's group must not get to keep it."""
        if self.access != "open" or chat.list_id is None or chat.list_id in standings:
            return False
        is_named = self._names(event.chat.channel, event.sender.id)
        if chat.address.private or not (is_named and isinstance(event, Message)):
            return False
        members = await tx.lists.members(chat.list_id)
        return (await people_on_home_list(tx)).isdisjoint(each.person for each in members)

    def _names(self, channel: str, user_id: str) -> bool:
        allowed = self.allowed.get(channel, ())
        return user_id in allowed or EVERYONE in allowed

    async def _admitted(
        self, tx: Transaction, event: Message | Tap, person: Person, memberships: list[Membership]
    ) -> list[Membership]:
        if self._names(event.chat.channel, event.sender.id):
            if any(each.by_setting for each in memberships):
                return memberships
            home = await tx.lists.home()
            await tx.lists.admit(home.id, person.id, owner=True, by_setting=True)
            await tx.lists.reinstate(only_traced=True)
        elif self.access == "open" and not memberships and _starts_out(event):
            home = await tx.lists.home()
            await tx.lists.create(f"{person.name}'s list", home.city, home.timezone, person)
        else:
            return memberships
        return await tx.lists.memberships(person.id)


async def trace_admission(access: Access, tx: Transaction) -> None:
    """Unless access is open, the bot is for the home list and the lists that its people own.

    Their members' own lists count in turn. Anyone else is suspended, and so loses nothing.
    """
    await tx.lists.reinstate(only_traced=access != "open")
    for each in await tx.lists.untraced() if access != "open" else ():
        await tx.lists.suspend(each.list_id, each.person.id)


async def people_on_home_list(tx: Transaction) -> set[Person]:
    return {each.person for each in await tx.lists.members((await tx.lists.home()).id)}


async def _meet(tx: Transaction, event: Message | Tap) -> tuple[Person, Chat, list[Membership]]:
    person = await tx.people.meet(event.chat.channel, event.sender)
    return person, await tx.chats.meet(event.chat, person), await tx.lists.memberships(person.id)


def _starts_out(event: Message | Tap) -> bool:
    """Someone who only votes in another's poll has not asked for a list."""
    return isinstance(event, Message)


async def _pointed(tx: Transaction, chat: Chat, list_id: int) -> Chat:
    await tx.chats.point(chat.id, list_id)
    return replace(chat, list_id=list_id)


async def _following_private_chat(tx: Transaction, page: Chat, person: Person) -> Chat:
    """A page such as Slack's Home tab shows whichever list the person's own chat is on."""
    own = next(iter(await tx.chats.private_to(person.id)), None)
    return await _pointed(tx, page, own.list_id) if own and own.list_id else page
