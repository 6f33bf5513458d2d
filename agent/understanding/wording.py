"""What the bot says about the conversation itself."""

from collections.abc import Sequence
from itertools import groupby

from agent.chat.access.people import Standing, Visitor
from agent.chat.replies import Button, Line, Reply, bold, italic, line, reply, say_button
from agent.text import listed, shorten
from agent.understanding.requests import Request
from agent.understanding.skills import AnySkill, HelpGroup
from agent.understanding.steps import ClarifyStep

QUOTE_CHARACTERS = 80

WELCOME = reply("Any time.")
ACKNOWLEDGED = reply("👍")
NOTHING_TO_CONFIRM = reply("Nothing is waiting for a yes, so I've done nothing.")
NOTHING_CHANGED = reply("OK. Nothing changed.")
NO_MORE = reply("That's all of them.")
NOTHING_TO_PAGE = reply("More of what? /list shows your list, and /discover finds new places.")
NO_LONGER_OFFERED = "I can no longer do that. /help shows what I can."
OTHER_LIST = "This chat has moved to another list since, so I've left that."

_SHORTCUTS = {"discover": "Find new places", "list": "My list", "book": "Book a table"}
_MEMBER_EXAMPLES = (
    "find new restaurants",
    "somewhere romantic for Friday",
    "a table for two on Saturday at 8",
)
_GUEST_EXAMPLES = (
    "a table for two tomorrow at 7",
    "somewhere quiet with outdoor seats",
    "move my booking to 8",
)
TASTE_QUESTION = "To start: what do you love to eat?"
_OPENING_QUESTIONS = {
    Standing.OWNER: TASTE_QUESTION,
    Standing.MEMBER: "To start: what are you in the mood for?",
    Standing.GUEST: "How many of you are coming, and when?",
}


def plain(text: str) -> Reply:
    return reply(text)


def welcome(visitor: Visitor, skills: Sequence[AnySkill]) -> Reply:
    return reply(
        line(_purpose(visitor), " Text me as you would a friend:"),
        *(italic(f"“{each}”") for each in _examples(visitor.standing)),
        "",
        _OPENING_QUESTIONS[visitor.standing],
        buttons=[_shortcuts(skills)],
        wants_words=True,
    )


def help_page(visitor: Visitor, skills: Sequence[AnySkill]) -> Reply:
    lines: list[Line | str | None] = []
    for group, members in groupby(in_menu_order(skills), key=lambda skill: skill.group):
        lines += ["", line(bold(group or "")), *map(_help_line, members)] if group else []
    return reply(
        line(_purpose(visitor), " Plain words work as well as commands."),
        *lines,
        buttons=[_shortcuts(skills)],
    )


def in_menu_order(skills: Sequence[AnySkill]) -> list[AnySkill]:
    return sorted(skills, key=lambda skill: [*HelpGroup, None].index(skill.group))


def clarification(
    step: ClarifyStep, guesses: Sequence[AnySkill], standing: Standing, examples: Sequence[str] = ()
) -> Reply:
    quoted = f"“{shorten(step.words, QUOTE_CHARACTERS)}”"
    match step.problem, step.is_part:
        case "needs a tap", _:
            return reply(
                "I wasn't sure that was a yes. Tap the button above, or say what to change."
            )
        case "remark", _:
            return reply("OK. I saw nothing to do in that, so nothing has changed.")
        case "unknown command", _:
            opening = f"I don't know /{shorten(step.words, 32)}."
        case "impossible", True:
            return reply(f"I can't help with {quoted}, so that part isn't done.")
        case "impossible", False:
            opening = "That's not something I can do."
        case _, True:
            opening = f"I didn't follow {quoted}, so that part isn't done."
        case _:
            opening = "I didn't follow that, so I've done nothing."
    if guesses:
        rows = [[say_button(s.request.summary(), f"/{s.name} {step.words}")] for s in guesses]
        return reply(f"{opening} Did you mean one of these?", buttons=rows)
    to_try = listed((f"“{each}”" for each in (examples or _examples(standing))[:2]), "or")
    return reply(opening, None if step.is_part else f"Try {to_try}, or see /help.")


def request_in_words(request: Request) -> str:
    given = request.model_dump(mode="json", exclude_defaults=True).values()
    values = [each for value in given for each in (value if isinstance(value, list) else [value])]
    shown = ", ".join(str(each) for each in values if not isinstance(each, bool))
    return f"{request.summary()}: {shown}" if shown else request.summary()


def read_back(changes: Sequence[str]) -> Reply:
    return reply("Have I got this right?", *changes)


def confirmed(changes: Sequence[str]) -> Reply:
    return reply("You confirmed:", *changes)


def then(summaries: Sequence[str]) -> str:
    return f"Then: {_in_a_sentence(summaries)}."


def not_done(summaries: Sequence[str]) -> str:
    return f"So I didn't go on to: {_in_a_sentence(summaries)}."


def stopped(what: Sequence[str], *, was_waiting: bool) -> Reply:
    if what:
        return reply(*what)
    return reply("Cancelled. Nothing changed." if was_waiting else "Nothing is under way.")


def _in_a_sentence(summaries: Sequence[str]) -> str:
    return listed(each[:1].lower() + each[1:] for each in summaries)


def _purpose(visitor: Visitor) -> str:
    if visitor.list is None:
        return "Tablescout finds you a table at our restaurants."
    city = visitor.list.city
    return f"Tablescout reads the food press for {city}, keeps your list and gets you a table."


def _examples(standing: Standing) -> Sequence[str]:
    return _MEMBER_EXAMPLES if standing >= Standing.MEMBER else _GUEST_EXAMPLES


def _help_line(skill: AnySkill) -> Line | None:
    example = next(iter(skill.request.examples), None)
    said = (": ", italic(f"“{example}”")) if example else ()
    return line(f"/{skill.name} {skill.request.summary()}", *said)


def _shortcuts(skills: Sequence[AnySkill]) -> list[Button]:
    names = {skill.name for skill in skills}
    return [say_button(label, f"/{name}") for name, label in _SHORTCUTS.items() if name in names]
