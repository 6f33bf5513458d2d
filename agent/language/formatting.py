"""Days, times and head counts as the bot says them."""

from datetime import date, datetime

from agent.domain.hours import clock_in_words

clock = clock_in_words


def day(on: date) -> str:
    """`Friday, March 8`."""
    return f"{on:%A, %B} {on.day}"


def short_day(on: date) -> str:
    """`Fri Mar 8`, for a button."""
    return f"{on:%a %b} {on.day}"


def moment(local: datetime) -> str:
    """`Friday, March 8 at 7:30 pm`, with the zone at an hour that comes twice."""
    twice = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return f"{day(local)} at {clock(local)}{f' {local:%Z}' if twice else ''}"


def impossible_party(size: int, largest: int) -> str:
    if size < 1:
        return f"I can't book for {size}: a table needs at least one person."
    return f"I can't book for more than {largest}. A party that size needs the events team."


def unread(phrase: str, slot: str) -> str:
    return f"I couldn't read “{phrase}” as a {slot}."


def impossible_day(on: date, today: date) -> str:
    named = day(on) if on.year == today.year else f"{day(on)}, {on.year}"
    return f"{named} {'has already passed' if on < today else 'is more than a year away'}."


def past_time(local: datetime, now: datetime) -> str:
    return f"{clock(local).capitalize()} today has already passed: it's {clock(now)} there now."


def skipped_time(local: datetime) -> str:
    return f"There is no {clock(local)} on {day(local)}: the clocks go forward that night."
