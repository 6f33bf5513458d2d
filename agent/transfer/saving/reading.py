"""Gathers what a message shares, from its pin, its picture, its links and anyone's words."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from agent.calls import tried_twice
from agent.chat.access.quotas import OverQuota, Paid, Quotas, payer_of
from agent.chat.events import Attachment, Quotation
from agent.chat.turn import Turn
from agent.domain.cities import city_named
from agent.errors import Refusal, ServiceError
from agent.language.links import without_links
from agent.text import fold
from agent.transfer.saving import parsing, wording
from agent.transfer.saving.links import SOCIAL, LinkReader, is_short_link, place_on_map, service_of
from agent.transfer.saving.model_reading import (
    FORWARD_INSTRUCTIONS,
    PICTURE_INSTRUCTIONS,
    PlacesRead,
    checked,
)
from agent.transfer.saving.shared_places import Share, SharedPlace, joined
from agent.understanding.interpreter import PATIENCE_SECONDS
from agent.understanding.media import MediaReader
from agent.understanding.place_resolver import places_for

MOST_PLACES = 20
FORWARD_CHARACTERS = 6000


@dataclass(frozen=True)
class ShareReader:
    media: MediaReader
    links: LinkReader | None
    quotas: Quotas

    async def picture(self, turn: Turn, picture: Attachment, caption: str) -> Share:
        text = f"Caption: {caption}" if caption else "No caption."
        seen = await self.media.look(turn, picture, PlacesRead, PICTURE_INSTRUCTIONS, text)
        return seen.as_share()

    async def quotation(self, turn: Turn, quoted: Quotation) -> Share:
        text = quoted.text
        if len(text) > FORWARD_CHARACTERS:
            raise Refusal(wording.forward_too_long(FORWARD_CHARACTERS))
        linked = parsing.places_linked(text, city_named(turn.list.city))
        read = await self._words(turn, text)
        places = joined(read.places, await self.followed(turn, linked))
        if len(places) == 1 and not places[0].words and not _only_labels(text, places[0]):
            places = (places[0].but(words=without_links(text)),)
        name = next((each.name for each in places if each.name), "")
        booking = read.booking or (name and parsing.booking_in(text, name, turn.list.local_now()))
        return Share(places=places, booking=booking or None)

    async def followed(self, turn: Turn, places: list[SharedPlace]) -> list[SharedPlace]:
        """With what their short links and posts say. A link that fails is still kept."""
        if len(places) > MOST_PLACES:
            raise Refusal(wording.too_many(MOST_PLACES))
        found = await asyncio.gather(*(self._followed(turn, each) for each in places))
        return [place for some in found for place in some]

    async def _followed(self, turn: Turn, place: SharedPlace) -> list[SharedPlace]:
        if not (self.links and place.link):
            return [place]
        is_a_post = service_of(place.link) in SOCIAL and not place.name
        if not (is_a_post or is_short_link(place.link)):
            return [place]
        with suppress(ServiceError, OverQuota):
            await self.quotas.spend_now(Paid.FETCH, payer_of(turn.list))
            if is_short_link(place.link):
                return [place.completed(place_on_map(await self.links.expand(place.link)))]
            if caption := await self.links.caption(place.link):
                named = (await self._words(turn, caption[:FORWARD_CHARACTERS])).places
                return [place.completed(each.but(words=None, by=None)) for each in named] or [place]
        return [place]

    async def _words(self, turn: Turn, text: str) -> Share:
        """By the model, or by the rules where there is none or it does not answer."""
        if not fold(without_links(text)):
            return Share()
        if model := turn.model:
            with suppress(ServiceError, OverQuota, TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS * model.slowness):
                    read = await tried_twice(
                        lambda: model.fill(PlacesRead, FORWARD_INSTRUCTIONS, text)
                    )
                return checked(read.value.as_share(), text)
        known = await places_for(turn)

        def names_in(words: str) -> list[str]:
            return [each.name for each in known.named_in(words)]

        return Share(places=parsing.places_named(text, names_in, turn.list.local_now()))


def _only_labels(text: str, place: SharedPlace) -> bool:
    """Its name and address are nothing that anyone said of it."""
    return set(fold(without_links(text)).split()) <= set(
        fold(f"{place.name} {place.address}").split()
    )
