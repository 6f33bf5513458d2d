"""What the bot says about a place that was shared with it."""

from collections.abc import Iterator, Sequence

from agent.chat.place_refs import PlaceRef
from agent.chat.replies import Line, Part, PlaceShown, Reply, bold, dotted, line, link, reply
from agent.domain.lists import Entry, Tip, Values
from agent.text import counted, host_of, shorten
from agent.transfer.import_preview import ImportPreview
from agent.transfer.saving.links import service_of
from agent.transfer.saving.shared_places import SharedPlace

QUOTED_CHARACTERS = 200
IN_FULL = 5
"""With more places than this, each gets one line."""

PIN = "a shared pin"
PICTURE = "your picture"
FORWARD = "the forwarded message"
QUOTED = "the message above"
MESSAGE = "your message"

HOW_TO = reply(
    "Send me a Maps, Resy, OpenTable, Yelp, Instagram or TikTok link, a pin or a screenshot, "
    "or forward me a tip or a booking confirmation."
)
RENAMED = reply("Dropped, for the name that you gave. Nothing changed.")
NAME_IS_GUESSED = "I took the name from the link. If it's wrong, say “it's called …”."


def forward_too_long(limit: int) -> str:
    return f"That's over the {limit:,} characters that I read of a message. Send me just the tip."


def too_many(limit: int) -> str:
    return f"That's more than {limit} places. Send fewer at a time, or /import them as a list."


def source_of(places: Sequence[SharedPlace]) -> str:
    sources = {_site(each.link) for each in places if each.link}
    return sources.pop() if len(sources) == 1 else MESSAGE


def what_is_it_called(place: SharedPlace, source: str, left: Sequence[str]) -> Reply:
    if place.link:
        kept = f"I have the {_site(place.link)} link, but couldn't get a name from it."
    elif place.point:
        kept = "I have the position, but no name."
    else:
        kept = f"I found no place's name in {source}."
    return reply(kept, *left, "What's the place called?", wants_words=True)


def read_back(
    source: str, drafts: Sequence[Entry], compared: ImportPreview, left: Sequence[str]
) -> Reply:
    """A new place is shown as it would be listed, and a listed one with only what it would gain."""
    names = {each.name for each in compared.new}
    new = list({each.name: each.values for each in drafts if each.name in names}.values())
    additions = [more.but(name=entry.name) for entry, more in compared.additions]
    there = [f"{each.name} is already on your list." for each in compared.listed]
    if not (new or additions):
        return reply(*there, *left).about(*map(_shown, drafts))
    lines = (*_asked(new, additions), f"From {source}.", *there, *left)
    return reply(*lines, verbs=["add", "save"]).about(*map(_shown, drafts))


def _asked(new: Sequence[Values], additions: Sequence[Values]) -> Iterator[Part | Line]:
    offered = [*new, *additions]
    if len(offered) == 1:
        name = bold(offered[0].name or "")
        yield line("Add ", name, "?") if new else line(name, " is on your list. Add this to it?")
        yield from _details(offered[0])
        return
    yield bold(f"Save {counted(len(offered), 'place')}?")
    for place in offered:
        yield dotted(bold(place.name or ""), "to add to its entry" if place in additions else None)
        yield from _details(place) if len(offered) <= IN_FULL else ()


def _shown(draft: Entry) -> PlaceShown:
    ref = str(PlaceRef("restaurant", draft.restaurant.id)) if draft.restaurant else None
    return PlaceShown(name=draft.name, ref=ref)


def not_acted_on(words: str) -> str:
    return f"I haven't acted on “{shorten(words, QUOTED_CHARACTERS)}”: ask me that separately."


def not_named(place: SharedPlace) -> str:
    return f"I got no name from the {_site(place.link or '')} link. Send it again with the name."


def _details(place: Values) -> list[Part | Line]:
    url = place.booking_website
    return [
        dotted(place.cuisine, place.price, place.neighbourhood),
        dotted(place.address, "Pinned on the map" if place.point and not place.address else None),
        link(f"{_site(url)} link", url) if url else None,
        *map(_tip, place.tips),
        f"Note: {shorten(place.notes, QUOTED_CHARACTERS)}" if place.notes else None,
    ]


def _tip(tip: Tip) -> str:
    if not tip.words:
        return f"Recommended by {tip.by}."
    return f"{tip.by or 'Tip'}: “{shorten(tip.words, QUOTED_CHARACTERS)}”"


def _site(url: str) -> str:
    return service_of(url) or host_of(url)
