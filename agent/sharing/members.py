"""Who is on a list: showing them, making an owner, removing someone, and leaving."""

import re
from typing import Literal

from agent.chat.access.admission import people_on_home_list
from agent.chat.access.people import Membership, Standing
from agent.chat.approvals.proposals import Decided, ProposalKind, confirm
from agent.chat.replies import Reply, parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.sharing import wording
from agent.store import Transaction
from agent.understanding.capability import Action, Capability
from agent.understanding.requests import Request
from agent.understanding.skills import Skill, phrase_rule
from agent.values import Frozen

MANAGE, LEAVE = "manage member", "leave list"

_WHO = (
    r"((show|list|see)( me)? |who are )?(the |our )?members|who has access"
    r"|who(s| is| else is) on (the|this|our|my) list"
    r"|who (else )?(can (see|edit)|shares) (the|this|our|my) list"
)
_LEAVING = r"(leave|(take|remove) me (off|from)) (the|this|our) list"


class ShowMembers(Request):
    """Who shares this list."""

    examples = ("who is on this list?", "show members", "who has access")


class LeaveList(Request):
    """Leave this list."""

    examples = ("leave this list", "take me off the list", "I want to leave our list")


class MemberChange(Frozen):
    person_id: int
    deed: Literal["remove", "promote"]
    """The action, under the name that is stored."""


async def remove_member(tx: Transaction, list_id: int, person_id: int) -> None:
    """End a membership, and leave the list neither ownerless nor writing to that person."""
    dining_list = await tx.lists.lock(list_id)
    weekly = dining_list.preferences.weekly_scout
    if weekly and (chat := await tx.chats.get(weekly.chat_id)) and chat.person_id == person_id:
        preferences = dining_list.preferences.model_copy(update={"weekly_scout": None})
        await tx.lists.save(dining_list.model_copy(update={"preferences": preferences}))
    await tx.lists.dismiss(list_id, person_id)
    # The home list is the operator's, whose settings name its owners.
    if not dining_list.is_home:
        await _ensure_an_owner(tx, list_id)
    await tx.hooks.members_changed(tx)


async def _ensure_an_owner(tx: Transaction, list_id: int) -> None:
    """Someone on the home list comes first, as the others' admission may depend on the owner's."""
    if not (remaining := await tx.lists.members(list_id)):
        await tx.sharing.delete_list(list_id)
    elif not any(member.is_owner for member in remaining):
        at_home = await people_on_home_list(tx)
        successor = next((each for each in remaining if each.person in at_home), remaining[0])
        await tx.lists.admit(list_id, successor.person.id, owner=True)


async def _show(turn: Turn, request: ShowMembers) -> None:
    async with turn.acting() as tx:
        members = await tx.lists.members(turn.list.id)
        may_manage = turn.visitor.standing is Standing.OWNER
        await turn.say(tx, wording.members(turn.list, members, turn.person, may_manage=may_manage))
        oversees = may_manage and turn.list.is_home and turn.chat.address.private
        if oversees and (others := await tx.lists.beyond_home()):
            await turn.say(tx, wording.also_have_the_bot(others))


async def _ask_to_manage(turn: Turn) -> None:
    target = re.fullmatch(r"(\d+)\.(\d+)\.(remove|promote)", turn.words)
    if not (target and (list_id := parse_id(target[1]))):
        raise Refusal(wording.NOT_A_MEMBER)
    turn.require_owner(list_id)
    payload = MemberChange(person_id=parse_id(target[2]) or 0, deed=target[3])
    async with turn.acting() as tx:
        member = await _member(tx, list_id, payload.person_id, leaving=payload.deed == "remove")
        question = wording.confirm_managing(member.person.name, payload.deed)
        await confirm(tx, turn.here, MANAGE, payload, question, list_id=list_id)


async def _manage(tx: Transaction, decided: Decided) -> Reply:
    managing, list_id = decided.proposal.read(MemberChange), decided.list_id
    member = await _member(tx, list_id, managing.person_id, leaving=managing.deed == "remove")
    if managing.deed == "remove":
        await remove_member(tx, list_id, managing.person_id)
    else:
        await tx.lists.admit(list_id, managing.person_id, owner=True)
    return wording.managed(member.person.name, managing.deed)


async def _ask_to_leave(turn: Turn, request: LeaveList) -> None:
    async with turn.acting() as tx:
        await _member(tx, turn.list.id, turn.person.id, leaving=True)
        alone = len(await tx.lists.members(turn.list.id)) == 1 and not turn.list.is_home
        question = wording.confirm_leaving(turn.list, alone=alone)
        await confirm(tx, turn.here, LEAVE, Frozen(), question, list_id=turn.list.id)


async def _leave(tx: Transaction, decided: Decided) -> Reply:
    dining_list = await tx.lists.get(decided.list_id)
    await remove_member(tx, dining_list.id, decided.by.id)
    return wording.left(dining_list)


async def _member(tx: Transaction, list_id: int, person_id: int, *, leaving: bool) -> Membership:
    member = next((m for m in await tx.lists.members(list_id) if m.person.id == person_id), None)
    if member is None:
        raise Refusal(wording.NOT_A_MEMBER)
    if leaving and member.by_setting:
        raise Refusal(wording.admitted_by_setting(member.person.name))
    return member


CAPABILITY = Capability(
    skills=[
        Skill(
            "members",
            ShowMembers,
            _show,
            phrase_rule(_WHO, ShowMembers()),
            unlisted=True,
            harmless=True,
        ),
        Skill("leave", LeaveList, _ask_to_leave, phrase_rule(_LEAVING, LeaveList()), harmless=True),
    ],
    actions=[Action("member", _ask_to_manage)],
    proposals=[ProposalKind(MANAGE, _manage, needs=Standing.OWNER), ProposalKind(LEAVE, _leave)],
)
