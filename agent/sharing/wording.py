"""What the bot says about invites, members and lists."""

from collections.abc import Sequence
from datetime import timedelta

from agent.chat.access.people import Membership, Person
from agent.chat.replies import Reply, bold, button, code, dotted, line, link, reply, say_button
from agent.domain.lists import DiningList
from agent.text import listed, shorten

MEMBERS_SHOWN = 20

BAD_INVITE = "That invite has been used, has expired or is mistyped. Ask for a new one."
ALREADY_A_MEMBER = "You're already on that list. The invite still works for someone else."
NOT_A_MEMBER = "That person isn't on this list any more."
WHICH_CITY = reply("For which city? Say “new list for Chicago”.")
ERASED = reply("Done. Your data is deleted.")


def invitation(dining_list: DiningList, key: str, url: str | None, lasts: timedelta) -> Reply:
    hours = int(lasts.total_seconds() // 3600)
    return reply(
        line(
            "Pass this on. It admits one person to ",
            bold(dining_list.name),
            f" within {hours} hours.",
        ),
        line(link(url, url)) if url else None,
        line(
            "Or they can send me " if url else "They send me ",
            code(f"join {key}"),
            " from any chat.",
        ),
    )


def welcome(dining_list: DiningList) -> Reply:
    return reply(
        line("Welcome to ", bold(dining_list.name), f", for {dining_list.city}."),
        buttons=[[say_button("See the list", "/list"), say_button("What can you do?", "/help")]],
    )


def has_joined(name: str, dining_list: DiningList) -> Reply:
    return reply(line(f"{name} has joined ", bold(dining_list.name), ". /members shows everyone."))


def members(
    dining_list: DiningList, everyone: Sequence[Membership], asker: Person, *, may_manage: bool
) -> Reply:
    others = [m for m in everyone if may_manage and m.person.id != asker.id and not m.by_setting]
    return reply(
        bold(dining_list.name),
        *(dotted(member.person.name, "owner" if member.is_owner else None) for member in everyone),
        "/invite adds someone." if may_manage else None,
        buttons=[
            [
                button(f"Remove {_short(m)}", "member", f"{m.list_id}.{m.person.id}.remove"),
                None
                if m.is_owner
                else button(
                    f"Make {_short(m)} an owner", "member", f"{m.list_id}.{m.person.id}.promote"
                ),
            ]
            for m in others[-MEMBERS_SHOWN:]
        ],
    )


def also_have_the_bot(people: Sequence[tuple[Person, str]]) -> Reply:
    return reply(
        bold("Also using this bot, on other lists"),
        *(dotted(person.name, list_name) for person, list_name in people),
    )


def _short(member: Membership) -> str:
    return shorten(member.person.name, 24)


def confirm_managing(name: str, action: str) -> Reply:
    if action == "remove":
        return reply(f"Remove {name} from this list? What they added stays.")
    return reply(f"Make {name} an owner? Owners change the list's settings and members.")


def managed(name: str, action: str) -> Reply:
    return reply(
        f"{name} is no longer on this list." if action == "remove" else f"{name} is an owner."
    )


def admitted_by_setting(name: str) -> str:
    return f"The bot's own settings admit {name}, so only its operator can take them off this list."


def confirm_leaving(dining_list: DiningList, *, alone: bool) -> Reply:
    fate = "Nobody else is on it, so it will be deleted." if alone else "What you added stays."
    return reply(line("Leave ", bold(dining_list.name), f"? {fate}"), grave=True)


def left(dining_list: DiningList) -> Reply:
    return reply(line("You've left ", bold(dining_list.name), "."))


def confirm_erasing(own: Sequence[str], shared: Sequence[str]) -> Reply:
    return reply(
        "Delete your name, your messages to me and what I remember of you? It can't be undone.",
        f"Deleted too, as nobody else is on it: {listed(own)}. /export saves a copy."
        if own
        else None,
        f"You'd leave {listed(shared)}, whose places stay." if shared else None,
        grave=True,
    )


def too_many_lists(most: int) -> str:
    return f"You're on {most} lists, which is the most. Say “leave this list” in one of them first."


def start_list(name: str, city: str) -> str:
    return f"Start a list called {name}, for {city}"


def switch_to(dining_list: DiningList) -> str:
    return f"Switch this chat to {dining_list.name}"


def started(dining_list: DiningList, others: Sequence[Person], *, city_unknown: bool) -> Reply:
    return reply(
        line(
            "Started ", bold(dining_list.name), ", and this chat now uses it. /lists switches back."
        ),
        f"Shared with {listed(person.name for person in others)}." if others else None,
        f"I've taken {dining_list.city} for a city, on {dining_list.timezone} time. "
        "If that's wrong, say “set city to …” or “time zone …”."
        if city_unknown
        else None,
        buttons=[[say_button("Find new places", "/discover")]],
    )


def switched(dining_list: DiningList) -> Reply:
    return reply(line("This chat now uses ", bold(dining_list.name), f", for {dining_list.city}."))


def lists(own: Sequence[DiningList], current: DiningList) -> Reply:
    return reply(
        *(
            dotted(
                bold(each.name),
                each.city if each.city != each.name else None,
                "in use here" if each.id == current.id else None,
            )
            for each in own
        ),
        "Say “new list for Chicago” to start another.",
        buttons=[
            [button(f"Use {each.name}", "switch", each.id)] for each in own if each.id != current.id
        ],
    )


def name_taken(twin: DiningList) -> str:
    return f"You have a list called {twin.name}. Say “put those in a new list called …”."
