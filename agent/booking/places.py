"""A place to book, in one shape, whether it is on a list, in the catalogue or a house venue."""

import re
from typing import Self
from zoneinfo import ZoneInfo

from agent.booking.advice import Advice, advice_in
from agent.chat.replies import PlaceShown
from agent.domain.lists import Entry
from agent.domain.pages import Facts
from agent.domain.restaurants import Restaurant
from agent.text import is_web_address
from agent.values import Frozen


class BookablePlace(Frozen):
    """With none of the three ids, it is only a name that someone typed."""

    name: str
    timezone: str
    entry_id: int | None = None
    restaurant_id: int | None = None
    venue_id: int | None = None
    link: str | None = None
    """Where it takes bookings."""
    website: str | None = None
    phone: str | None = None
    address: str | None = None
    hours: str | None = None
    advice: Advice | None = None
    closed: bool = False
    sample: bool = False

    @classmethod
    def of_restaurant(cls, restaurant: Restaurant, timezone: str) -> Self:
        return cls(
            name=restaurant.name,
            timezone=timezone,
            restaurant_id=restaurant.id,
            advice=advice_in(restaurant.mentions),
            closed=restaurant.closed,
            sample=restaurant.sample,
        ).completed(restaurant.facts)

    @classmethod
    def of_entry(cls, entry: Entry, timezone: str) -> Self:
        known = cls(name=entry.name, timezone=timezone)
        if entry.restaurant:
            known = cls.of_restaurant(entry.restaurant, timezone)
        known, own = known.completed(entry.found), entry.own
        return known.model_copy(
            update={
                "name": entry.name,
                "entry_id": entry.id,
                "link": _address(own.booking_website) or known.link,
                "phone": own.phone or known.phone,
                "address": own.address or known.address,
                "hours": own.hours or known.hours,
            }
        )

    def completed(self, facts: Facts) -> Self:
        return self.model_copy(
            update={
                "link": self.link or _address(facts.booking_link),
                "website": self.website or _address(facts.website),
                "phone": self.phone or facts.phone,
                "address": self.address or facts.address,
                "hours": self.hours or facts.hours,
            }
        )

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def key(self) -> str | None:
        """How a button names it."""
        ids = {"v": self.venue_id, "e": self.entry_id, "r": self.restaurant_id}
        return next((f"{kind}{number}" for kind, number in ids.items() if number), None)

    def shown(self, number: int | None = None) -> PlaceShown:
        return PlaceShown(name=self.name, ref=self.key, number=number)


def _address(typed: str | None) -> str | None:
    """A sheet's cell may hold "resy.com/…" without its scheme, or a note that is no address."""
    text = (typed or "").strip()
    if re.match(r"[\w-]+(?:\.[\w-]+)+(?:/|$)", text) and not text[0].isdigit():
        text = f"https://{text}"
    return text if is_web_address(text) else None
