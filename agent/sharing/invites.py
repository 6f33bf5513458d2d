"""A single-use code admits one person to a list, from any channel."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from agent.access.people import Standing
from agent.chat.basics import saying
from agent.chat.capability import Capability, Skill
from agent.chat.channel import Channel
from agent.chat.outbox import Recipient
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.patterns import regex
from agent.sharing import wording
from agent.sharing.records import Invite
from agent.store import Transaction
from agent.values import now

START_PREFIX = "join_"
GOOD_FOR = timedelta(hours=48)

# No vowels, so that no word is a code, and nothing that can be mistaken for another character.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_LENGTH = 12
_CODE = regex(rf"(?i)(?:join\s+)?([{_ALPHABET}]{{{_LENGTH}}})")


async def create_invite(
    tx: Transaction, list_id: int, made_by: int | None, *, owner: bool = False
) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
    await tx.sharing.add_invite(code, Invite(list_id, owner), made_by, now() + GOOD_FOR)
    return code


@dataclass(frozen=True)
class Invites:
    channels: Mapping[str, Channel]

    @property
    def capability(self) -> Capability:
        inviting = saying(
            r"(invite|share (the|my|our|this) list with)( (my|a|our))? \w+"
            r"( to (the|my|our|this) list)?|share (the|my|our|this) list"
            r"|((send|make|create|get|give)( me)? )?(an? )?(new )?invit(e|ation)( link| code)?"
        )
        return Capability(
            skills=[
                Skill("invite", self._invite, inviting, "Let someone share this list"),
                Skill("join", _join, _is_code, needs=Standing.STRANGER, start_prefix=START_PREFIX),
            ]
        )

    async def _invite(self, turn: Turn) -> None:
        turn.require_owner(turn.list.id)
        async with turn.acting() as tx:
            code = await create_invite(tx, turn.list.id, turn.person.id)
            links = (each.start_link(START_PREFIX + code) for each in self.channels.values())
            link = next(filter(None, links), None)
            await turn.say(tx, wording.invitation(turn.list, code, link, GOOD_FOR))


async def _is_code(turn: Turn) -> bool:
    return bool(_CODE.fullmatch(turn.words))


async def _join(turn: Turn) -> None:
    typed = _CODE.fullmatch(turn.words)
    async with turn.acting() as tx:
        invite = typed and await tx.sharing.use_invite(typed[1].upper(), now())
        if not invite:
            raise Refusal(wording.BAD_INVITE)
        if invite.list_id in turn.visitor.memberships:
            raise Refusal(wording.ALREADY_A_MEMBER)  # Rolls back, so the code still works.
        dining_list = await tx.lists.lock(invite.list_id)
        for member in await tx.lists.members(dining_list.id):
            for chat in (
                (await tx.chats.private_to(member.person.id))[:1] if member.is_owner else ()
            ):
                news = wording.has_joined(turn.person.name, dining_list)
                await tx.outbox.post(Recipient(chat_id=chat.id), news)
        await tx.lists.admit(dining_list.id, turn.person.id, owner=invite.as_owner)
        if turn.chat.address.private:
            await tx.chats.point(turn.chat.id, dining_list.id)
        await turn.say(tx, wording.welcome(dining_list))
