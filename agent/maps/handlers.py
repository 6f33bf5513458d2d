"""/map: which places are meant, and the picture of them."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

import structlog

from agent.chat.access.quotas import OverQuota, payer_of
from agent.chat.place_refs import MAP, PlaceRef
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.lists import DiningList, best_first
from agent.errors import Refusal, ServiceError
from agent.lists.showing.filters import parse_filter
from agent.maps import wording
from agent.maps.layout import laid_out
from agent.maps.rules import ShowMap, map_rule
from agent.maps.tiles import CachedTiles
from agent.search.index import load_places
from agent.search.places import SearchablePlace
from agent.understanding.capability import Capability
from agent.understanding.place_resolver import KnownPlace, PlaceResolver, places_for
from agent.understanding.skills import HelpGroup, Skill

MOST_PINS = 40

log = structlog.get_logger()


class _Chosen(NamedTuple):
    refs: Mapping[int, PlaceRef]
    """By the number on its card, where it has one."""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class MapHandlers:
    tiles: CachedTiles | None

    @property
    def capability(self) -> Capability:
        skill = Skill(MAP, ShowMap, self._show, map_rule, group=HelpGroup.FIND, harmless=True)
        return Capability(skills=[skill])

    async def _show(self, turn: Turn, request: ShowMap) -> None:
        refs, notes = await _chosen(turn, request)
        if len(refs) > MOST_PINS:
            notes += (wording.only_the_first(MOST_PINS, len(refs)),)
            refs = dict(islice(refs.items(), MOST_PINS))
        async with turn.store.transaction() as tx:
            loaded = await load_places(tx, list(refs.values()), turn.list.id)
        if not (places := {n: loaded[ref] for n, ref in sorted(refs.items()) if ref in loaded}):
            raise Refusal(" ".join(notes) or wording.NOTHING_TO_MAP)
        await turn.answer(await self._map_of(places, turn.list, notes))

    async def _map_of(
        self, places: Mapping[int, SearchablePlace], dining_list: DiningList, notes: tuple[str, ...]
    ) -> Reply:
        from agent.maps.drawing import drawn  # Pillow is slow to import, and seldom needed.

        city = dining_list.city
        points = {number: e.facts.point for number, e in places.items() if e.facts.point}
        if not points:
            return wording.legend(places, city, notes)
        if self.tiles is None:
            return wording.legend(places, city, (*notes, wording.NO_TILES))
        layout = await asyncio.to_thread(laid_out, points)
        try:
            tiles = await self.tiles.get(
                {tile for tile, _ in layout.view.tiles()}, payer_of(dining_list)
            )
        except OverQuota as refusal:
            return wording.legend(places, city, (*notes, str(refusal)))
        except ServiceError as error:
            log.warning("tiles_unavailable", cause=str(error), effect="Giving links.")
            return wording.legend(places, city, (*notes, wording.TILES_FAILED))
        picture = await asyncio.to_thread(drawn, layout, tiles)
        return wording.legend(places, city, notes, layout.pins, picture)


async def _chosen(turn: Turn, request: ShowMap) -> _Chosen:
    if request.search_id:
        return await _of_search(turn, request.search_id)
    if request.whole_list:
        return await _of_list(turn, request.only)
    places = await places_for(turn)
    if request.places:
        resolved = {each: places.resolve(each) for each in request.places}
        unknown = [
            words for words, each in resolved.items() if not any(m.ref for m in each.matches)
        ]
        named = [place for each in resolved.values() for place in each.matches]
        return _Chosen(_numbered(named, places), (wording.unknown(unknown),) if unknown else ())
    if len(places.page) > 1 or (places.page and not places.listed):
        return _Chosen(_numbered(places.page, places))
    return await _of_list(turn, "")


def _numbered(meant: list[KnownPlace], places: PlaceResolver) -> dict[int, PlaceRef]:
    """Each keeps its card's number, and the rest get those that no card has."""
    shown = sorted(places.numbered.items(), reverse=True)  # A higher one is of an older numbering.
    on_cards = {place: number for number, place in shown if place in places.page}
    taken = places.numbered if on_cards.keys() & meant else {}
    free = (number for number in count(1) if number not in taken)
    return {on_cards.get(each) or next(free): each.ref for each in dict.fromkeys(meant) if each.ref}


async def _of_search(turn: Turn, search_id: int) -> _Chosen:
    async with turn.store.transaction() as tx:
        search = await tx.search.resume(search_id, turn.chat.id, turn.list.id)
    if search is None:
        raise Refusal(wording.TOO_OLD)
    # A restaurant that is on the list is its entry, which may have a position of its own.
    places = await places_for(turn)
    held = {
        PlaceRef("restaurant", e.restaurant_id): e.ref for e in places.listed if e.restaurant_id
    }
    refs = map(PlaceRef.parse, search.shown)
    return _Chosen({number: held.get(ref) or ref for number, ref in enumerate(refs, 1)})


async def _of_list(turn: Turn, only: str) -> _Chosen:
    async with turn.store.transaction() as tx:
        entries = best_first(await tx.entries.of_list(turn.list.id))
    wanted = parse_filter(only, [entry.values for entry in entries])
    fitting = [PlaceRef("entry", each.id) for each in entries if wanted.admits(each.values)]
    if entries and (wanted.unknown or not fitting):
        raise Refusal(wording.nothing_fits(only))
    return _Chosen(dict(enumerate(fitting, 1)))
