"""What the bot says about several tables at once: /bookings, and a date night's choices."""

from collections.abc import Mapping, Sequence

from agent.booking import buttons
from agent.booking.upcoming import DateNightOption, Upcoming
from agent.booking.wording.dialogue import title
from agent.chat.replies import Button, Line, Reply, button, dotted, line, reply, say_button
from agent.domain.lists import Entry
from agent.language import formatting
from agent.lists.showing.filters import ListFilter
from agent.text import counted, listed, shorten

MOST_SHOWN = 12

NO_SUCH_BOOKING = "I have no booking like that. Here is what's coming up:"
NO_LONGER_STANDS = "That booking no longer stands. /bookings shows what does."


def bookings(upcoming: Sequence[Upcoming], heading: str = "Coming up:") -> Reply:
    if not upcoming:
        return reply(
            "You have no bookings coming up.", buttons=[[say_button("Book a table", "/book")]]
        )
    shown = upcoming[:MOST_SHOWN]
    later = len(upcoming) - len(shown)
    elsewhere = any(each.place.venue_id is None and not each.standing for each in shown)
    return reply(
        heading,
        *_lines(shown),
        f"And {later} more after that, which you can move or cancel by name." if later else None,
        "If you move or cancel one that you booked yourself, the restaurant must be told too."
        if elsewhere
        else None,
        buttons=[
            [
                button(f"Move {number}", buttons.MOVE, each.key),
                button(f"Cancel {number}", buttons.CALL_OFF, each.key),
            ]
            for number, each in enumerate(shown, 1)
        ],
    ).about(*(each.place.shown(number) for number, each in enumerate(shown, 1)))


def which(upcoming: Sequence[Upcoming], *, cancels: bool, draft_key: int) -> Reply:
    def pick(number: int, booking: Upcoming) -> Button:
        if cancels:
            return button(str(number), buttons.CALL_OFF, booking.key)
        return button(str(number), buttons.MOVE, f"{booking.key}.{draft_key}")

    shown = upcoming[:MOST_SHOWN]
    picks = [pick(number, each) for number, each in enumerate(shown, 1)]
    return reply("Which one?", *_lines(shown), buttons=[picks[:6], picks[6:]])


def date_night(
    found: Sequence[DateNightOption],
    entries: Mapping[str, Entry],
    wanted: ListFilter,
    *,
    untried: int,
) -> Reply:
    kind = f" ({' · '.join(wanted.terms)})" if wanted.terms else ""
    if not untried:
        return reply(
            f"Your list has no untried place{kind} that isn't already booked.",
            buttons=[[say_button("Find new places", "/discover")]],
        )
    if not found:
        return reply(f"No untried place{kind} on your list is open then. Try other days or times.")
    left_out = [f"“{shorten(words, 40)}”" for words in wanted.unknown[:3]]
    lines: list[Line | str | None] = []
    for number, (place, sitting, known_open) in enumerate(found, 1):
        values = entries[place.key or ""].values
        hours = "open then" if known_open else "I don't know its hours then"
        lines += [
            "",
            line(f"{number}. ", title(place)),
            dotted(values.cuisine, values.price, values.neighbourhood),
            dotted(formatting.moment(sitting.local), hours),
        ]
    return reply(
        f"I can't choose by {listed(left_out, 'or')}, so I left that out." if left_out else None,
        f"{counted(len(found), 'place')} you haven't tried{kind}, for {found[0].sitting.party}:",
        *lines,
        "",
        "Nothing is booked yet, and I can't see which tables are free.",
        buttons=[
            [
                buttons.book_place(f"Book {number}", each.place.key or "", each.sitting)
                for number, each in enumerate(found, 1)
            ]
        ],
    ).about(*(each.place.shown(number) for number, each in enumerate(found, 1)))


def _lines(upcoming: Sequence[Upcoming]) -> list[Line | None]:
    return [
        line(
            f"{number}. ",
            *dotted(title(each.place), each.sitting.read_back, each.reference, each.standing) or (),
            " · private" if each.private else None,
        )
        for number, each in enumerate(upcoming, 1)
    ]
