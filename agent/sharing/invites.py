"""A single-use code admits one person to a list, from any channel."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from agent.chat.access.people import Standing
from agent.chat.channel import Channel
from agent.chat.outbox import Recipient
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.people.allergy_warnings import refresh_warnings
from agent.sharing import wording
from agent.sharing.repository import Invite
from agent.store import Transaction
from agent.understanding.capability import Capability
from agent.understanding.requests import Request, RulesOnly
from agent.understanding.skills import HelpGroup, Match, Skill, exact, no_values, phrase_rule
from agent.values import now

START_PREFIX = "join_"
GOOD_FOR = timedelta(hours=48)

# No vowels, so that no word is a code, and nothing that can be mistaken for another character.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
_LENGTH = 12
_CODE = re.compile(rf"(?i)(?:join\s+)?([{_ALPHABET}]{{{_LENGTH}}})")
_INVITING = (
    r"(invite|share (the|my|our|this) list with)( (my|a|our))? \w+"
    r"( to (the|my|our|this) list)?|share (the|my|our|this) list"
    r"|((send|make|create|get|give)( me)? )?(an? )?(new )?invit(e|ation)( link| code)?"
)


class CreateInvite(Request):
    """Let someone share this list."""

    examples = ("invite my partner", "share this list with Sam", "send me an invite link")


class JoinList(Request):
    """Use an invite."""

    examples = ("join BCDF2345GHJK",)
    code: RulesOnly[str] = ""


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
        rule = phrase_rule(_INVITING, CreateInvite())
        return Capability(
            skills=[
                Skill(
                    "invite",
                    CreateInvite,
                    self._invite,
                    rule,
                    group=HelpGroup.SHARE,
                    guess=no_values(CreateInvite()),
                ),
                Skill(
                    "join",
                    JoinList,
                    _join,
                    _join_rule,
                    Standing.STRANGER,
                    for_model=False,
                    start_prefix=START_PREFIX,
                ),
            ]
        )

    async def _invite(self, turn: Turn, request: CreateInvite) -> None:
        turn.require_owner(turn.list.id)
        async with turn.acting() as tx:
            code = await create_invite(tx, turn.list.id, turn.person.id)
            links = (each.start_link(START_PREFIX + code) for each in self.channels.values())
            link = next(filter(None, links), None)
            await turn.say(tx, wording.invitation(turn.list, code, link, GOOD_FOR))


async def _join_rule(turn: Turn) -> Match[JoinList] | None:
    typed = _CODE.fullmatch(turn.words)
    return exact(JoinList(code=typed[1].upper())) if typed else None


async def _join(turn: Turn, request: JoinList) -> None:
    async with turn.acting() as tx:
        invite = await tx.sharing.use_invite(request.code, now())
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
        await tx.hooks.members_changed(tx)
        if turn.chat.address.private:
            await tx.chats.point(turn.chat.id, dining_list.id)
        await refresh_warnings(tx, turn.person.id, turn.chat)
        await turn.say(tx, wording.welcome(dining_list))
