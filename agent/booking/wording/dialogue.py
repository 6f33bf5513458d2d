"""The questions that fill in a request, each with its likely answers."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from agent.booking import buttons
from agent.booking.drafts import BookingDraft, PlaceOption
from agent.booking.places import BookablePlace
from agent.chat.place_refs import NAME_CHARACTERS
from agent.chat.replies import Reply, Span, bold, button, dotted, reply
from agent.language import formatting
from agent.language.days import DAY
from agent.text import counted, listed, shorten

MOST_OPTIONS = 6
LONGEST_LABEL = 48

NO_VENUES = reply("No restaurant is taking bookings here yet.")
OVERTAKEN = reply("Replaced by your later message.")
NEEDS_NOT_PASSED_ON = reply("I can't pass wishes or allergies on, so tell them when you book.")
PLACE_GONE = "I no longer have that place. /book takes any name."
NOT_IN_HAND = "That question isn't part of a booking you have under way. /book starts one."


class BookingQuestion(NamedTuple):
    text: str
    answers: Sequence[tuple[str, str]]
    """Each button's label, and the answer that it stands for."""
    across: int = 3


def title(place: BookablePlace) -> Span:
    name = shorten(place.name, NAME_CHARACTERS)
    return bold(f"{name} (sample)" if place.sample else name)


def asked(draft: BookingDraft, question: BookingQuestion, notes: Sequence[str]) -> Reply:
    """What is settled so far is read back above each question."""
    so_far = dotted(title(draft.place) if draft.place else None, *_settled(draft))
    each = [
        button(label, buttons.ANSWER, f"{draft.key}.{says}") for label, says in question.answers
    ]
    rows = [each[first : first + question.across] for first in range(0, len(each), question.across)]
    return reply(*notes, so_far, question.text, buttons=rows, wants_words=True)


def where(options: Sequence[PlaceOption], *, choice: bool) -> BookingQuestion:
    shown = [(shorten(each.title, LONGEST_LABEL), each.key) for each in options[:MOST_OPTIONS]]
    if choice:
        more = " Type more of the name if it isn't here." if len(options) > len(shown) else ""
        return BookingQuestion(f"Which one?{more}", shown, across=1)
    return BookingQuestion(
        "Where? Tap one, or type a name." if shown else "Which restaurant?", shown, 2
    )


def which_day(days: Sequence[date], now: datetime, *, choice: bool) -> BookingQuestion:
    near = {} if choice else {now.date(): "Today", now.date() + DAY: "Tomorrow"}
    answers = [(near.get(day) or formatting.short_day(day), f"d{day:%Y%m%d}") for day in days]
    return BookingQuestion(
        f"{listed(map(formatting.day, days), 'or')}?"
        if choice and len(days) <= 3
        else "Which day?",
        answers,
    )


def other_week(draft: BookingDraft, other: date) -> Reply:
    """Not a question for a yes, which would go to the Confirm that may follow it."""
    label, answer = f"{formatting.short_day(other)} instead", f"{draft.key}.d{other:%Y%m%d}"
    taken = draft.request.days[0]
    return reply(
        f"Which {taken:%A}? I've taken {taken:%B} {taken.day}; the earlier one is a tap away.",
        buttons=[[button(label, buttons.ANSWER, answer)]],
    )


def other_places(draft: BookingDraft, taken: BookablePlace) -> Reply:
    return reply(
        f"Which one? I've taken the first, {taken.name}; the others are a tap away.",
        buttons=[
            [button(shorten(each.title, LONGEST_LABEL), buttons.ANSWER, f"{draft.key}.{each.key}")]
            for each in draft.options[:MOST_OPTIONS]
        ],
    )


def in_short(draft: BookingDraft) -> str:
    """What is settled, as `Juniper, Friday, March 5, 7 pm, 4 people`."""
    return ", ".join(filter(None, (draft.place.name if draft.place else None, *_settled(draft))))


def what_time(times: Sequence[time], *, choice: bool) -> BookingQuestion:
    either = f"At {listed(map(formatting.clock, times), 'or')}?"
    return BookingQuestion(either if choice else "What time?", _times(times))


def how_many(parties: Sequence[int], *, choice: bool) -> BookingQuestion:
    either = f"For {listed(map(str, sorted(parties)), 'or')}?"
    answers = [(str(size), f"p{size}") for size in sorted(parties)]
    return BookingQuestion(either if choice else "How many people?", answers, across=6)


def hour_or_heads(times: Sequence[time], count: int) -> BookingQuestion:
    answers = [*_times(times), (_people(count), f"p{count}")]
    return BookingQuestion(f"Do you mean {listed((label for label, _ in answers), 'or')}?", answers)


def which_of_two(moment: datetime) -> BookingQuestion:
    at = formatting.clock(moment)
    answers = [(f"{at} {moment.replace(fold=fold):%Z}", f"f{fold}") for fold in (0, 1)]
    return BookingQuestion(
        f"The clocks go back that night, so {at} comes twice. Which one?", answers
    )


def what_changes(times: Sequence[time], party: int) -> BookingQuestion:
    sizes = [(_people(size), f"p{size}") for size in (party - 1, party + 1) if size]
    return BookingQuestion(
        "What should change? Tell me a day, time or party size.", [*_times(times), *sizes]
    )


def unchanged(problems: Sequence[str]) -> Reply:
    return reply(*problems, "What should it be?", wants_words=True)


def not_ours(typed: str) -> str:
    return f"I can't book “{typed}”, only our own restaurants."


def stopped(draft: BookingDraft) -> str:
    if draft.purpose == "move":
        return "Stopped. Your bookings stay as they were."
    return (
        f"Dropped the request{f' for {draft.place.name}' if draft.place else ''}. I booked nothing."
    )


def _settled(draft: BookingDraft) -> list[str | None]:
    request = draft.request
    return [
        formatting.day(request.days[0]) if len(request.days) == 1 else None,
        formatting.clock(request.times[0]) if len(request.times) == 1 else None,
        _people(request.parties[0]) if len(request.parties) == 1 else None,
    ]


def _times(times: Sequence[time]) -> list[tuple[str, str]]:
    return [(formatting.clock(at), f"t{at:%H%M}") for at in times]


def _people(count: int) -> str:
    return counted(count, "person", "people")
