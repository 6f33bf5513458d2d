"""Looking before booking: the venues, a venue's link, and its menu."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.access.people import Standing
from agent.booking.buttons import book_venue
from agent.booking.house.guests import cards, wording
from agent.booking.house.naming import venue_in, venues_called
from agent.booking.house.venues import Venue
from agent.booking.house.wording import NO_SUCH_VENUE
from agent.chat import basics
from agent.chat.capability import Action, Capability, Skill
from agent.chat.replies import parse_id
from agent.chat.turn import Turn
from agent.errors import Refusal
from agent.patterns import regex
from agent.store import Transaction
from agent.text import fold
from agent.values import Frozen, now

LINK_PREFIX = "venue-"
VENUES_A_PAGE = 6
DISHES_A_PAGE = 40
LAST_VENUE = "house.venue"

_MENU = regex(r"\bmenus?\b|\bwhat (?:food|dishes)\b|\bwhat do(?:es)? .{1,60} serve\b", re.I)
_BARE_MENU = regex(
    r"(?:(?:can i |let me )?(?:see|show(?: me)?|whats on|what is on) )?"
    r"(?:the |your |their )?menu(?: please)?"
)
_HAS_DISH = regex(
    r"(?:do|does)\s+(?:you|they|it)?\s*(?:serve|have|do)\s+(?:any\s+)?(?P<dish>[^\d?]{3,60})\??",
    re.I,
)
_NO_DISH = regex(
    r"\b(?:tables?|room|space|availab\w+|free|anything|seat\w*|bookings?|open)\b", re.I
)


class LastVenue(Frozen):
    id: int


async def venues_meant(turn: Turn, tx: Transaction, text: str) -> list[Venue]:
    """Those named; else the one last looked at or booked; else all of them."""
    venues = await tx.house.venues.all()
    if not venues:
        raise Refusal(wording.NO_VENUES)
    last = await turn.recall(tx, LAST_VENUE, LastVenue)
    in_mind = [venue for venue in venues if last and venue.id == last.id]
    return venue_in(text, venues).venues or in_mind or venues


async def venue_tapped(turn: Turn, tx: Transaction) -> Venue:
    venue = await tx.house.venues.get(parse_id(turn.words) or 0)
    if venue is None:
        raise Refusal(NO_SUCH_VENUE)
    await turn.remember(tx, LAST_VENUE, LastVenue(id=venue.id))
    return venue


async def _list(turn: Turn) -> None:
    async with turn.acting() as tx:
        venues = await tx.house.venues.all()
        if not venues:
            raise Refusal(wording.NO_VENUES)
        first = parse_id(turn.words) or 0
        await turn.say(tx, wording.venue_page(venues, first, VENUES_A_PAGE))


async def _follow_link(turn: Turn) -> None:
    async with turn.acting() as tx:
        venue = await venue_tapped(turn, tx)
        await turn.say(tx, wording.welcome(venue, now()))
        await basics.press(turn, tx, book_venue("Book", venue.id).data or "", None)


async def _asks_of_a_menu(turn: Turn) -> bool:
    if not (_MENU.search(turn.words) or re.match(r"do(?:es)? ", turn.words, re.I)):
        return False
    async with turn.store.transaction() as tx:
        venues = await tx.house.venues.all()
        last = await turn.recall(tx, LAST_VENUE, LastVenue)
    named, rest = venue_in(turn.words, venues)
    is_guest = turn.visitor.standing is Standing.GUEST
    if _dish_in(rest):
        return bool(named or (is_guest and (last or len(venues) == 1)))
    bare = _BARE_MENU.fullmatch(fold(turn.words))
    return bool(_MENU.search(turn.words) and (named or (bare and venues)))


async def _menu(turn: Turn) -> None:
    async with turn.acting() as tx:
        called = venues_called(turn.words, await tx.house.venues.all()) if turn.command else []
        venues = called or await venues_meant(turn, tx, turn.words)
        if len(venues) > 1:
            return await turn.say(tx, wording.which_venue(venues, cards.MENU, VENUES_A_PAGE))
        (venue,) = venues
        await turn.remember(tx, LAST_VENUE, LastVenue(id=venue.id))
        wanted = _dish_in(venue_in(turn.words, venues).rest)
        dishes = (await tx.house.venues.menus(venue.id))[venue.id]
        if dishes and wanted:
            return await turn.say(tx, wording.on_the_menu(venue, wanted, _like(wanted, dishes)))
        return await turn.say(tx, wording.menu_page(venue, dishes, 0, DISHES_A_PAGE))


async def _menu_page(turn: Turn) -> None:
    target, _, first = turn.words.partition(".")
    async with turn.acting() as tx:
        venue = await venue_tapped(replace(turn, words=target), tx)
        dishes = (await tx.house.venues.menus(venue.id))[venue.id]
        await turn.say(tx, wording.menu_page(venue, dishes, parse_id(first) or 0, DISHES_A_PAGE))


def _dish_in(question: str) -> str | None:
    asked = _HAS_DISH.fullmatch(" ".join(question.split()))
    if not asked or _NO_DISH.search(asked["dish"].replace("-free", "")):
        return None
    return re.sub(
        r"(?: options| dishes| food| on the menu| at| there)+$", "", asked["dish"].strip()
    )


def _like(wanted: str, dishes: Sequence[str]) -> list[str]:
    stems = [word.removesuffix("s") for word in fold(wanted).split() if word != "a"]
    return [dish for dish in dishes if all(stem in fold(dish) for stem in stems)]


_OUR_VENUES = basics.saying(
    r"(?:(?:show|list)(?: me)? )?(?:the |all )?(?:(?:your|our|house) (?:restaurants|venues)|venues)"
    r"|(?:what|which) (?:restaurants|venues|places) (?:do you (?:have|run)|can i book)"
)

CAPABILITY = Capability(
    skills=[
        Skill(
            "venues",
            _list,
            _OUR_VENUES,
            "See the restaurants that I book myself",
            needs=Standing.GUEST,
            harmless=True,
        ),
        Skill("venue", _follow_link, needs=Standing.GUEST, start_prefix=LINK_PREFIX),
        Skill("menu", _menu, _asks_of_a_menu, needs=Standing.GUEST),
    ],
    actions=[
        Action(cards.VENUES, _list, Standing.GUEST),
        Action(cards.MENU, _menu_page, Standing.GUEST),
    ],
)
