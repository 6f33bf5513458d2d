"""What the bot says when it turns someone away."""

from agent.chat.access.people import Person, Standing, Visitor
from agent.chat.replies import Reply, code, line, reply

NOT_YOURS = "That one isn't yours to use."
OWNERS_ONLY = "Only this list's owners can do that."


def turned_away(visitor: Visitor, user_id: str) -> Reply:
    if visitor.standing is Standing.MEMBER:
        return reply(OWNERS_ONLY)
    if visitor.standing is Standing.GUEST:
        return reply("Here I can find and book our own restaurants. /help shows how.")
    if visitor.memberships:
        return reply(
            f"{visitor.person.name}, you're not on this chat's list. A member can /invite you."
        )
    setting = f"{visitor.chat.address.channel.upper()}_ALLOWED_USERS"
    return reply(
        line(
            "This scout is private. Ask a member for an invite, or have its owner add your id, ",
            code(user_id),
            ", to ",
            code(setting),
            ".",
        )
    )


def group_taken_over(person: Person) -> Reply:
    return reply(f"{person.name} runs this bot, so this group now uses their list.")


def own_quota_used(allowance: int, kind: str) -> str:
    return f"You've used today's {kind} ({allowance} a day). They start again at midnight UTC."


def shared_quota_used(kind: str) -> str:
    return f"This bot has used all of today's {kind}. They start again at midnight UTC."
