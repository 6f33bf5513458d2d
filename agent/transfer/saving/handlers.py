"""Takes whatever was shared to one read-back. A yes to it is an import of those places."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from string import capwords

from rapidfuzz import fuzz

from agent.catalogue.lookup import Lookups
from agent.chat.approvals.proposals import confirm, withdraw
from agent.chat.events import Quotation
from agent.chat.turn import AWAITED_FOR, Turn
from agent.domain.address_matching import at_one_spot
from agent.domain.cities import city_named
from agent.domain.lists import Entry, Tip, Values
from agent.domain.pages import Facts
from agent.domain.place_matching import NEARLY_THE_SAME, same_place
from agent.domain.restaurants import Restaurant
from agent.errors import Refusal
from agent.language.links import find_links
from agent.text import fold, shorten
from agent.transfer.import_preview import compare_with_list
from agent.transfer.importing import IMPORT, Import, KnownFacts
from agent.transfer.limits import LONGEST_FACT, LONGEST_LINK, LONGEST_NAME
from agent.transfer.saving import parsing, wording
from agent.transfer.saving.links import BOOKING_SERVICES, service_of
from agent.transfer.saving.rules import SAVE, UNNAMED, SavePlace, UnnamedPlace, save_rule
from agent.transfer.saving.share_reader import MOST_PLACES, ShareReader
from agent.transfer.saving.shared_places import BookingConfirmation, Share, SharedPlace
from agent.transfer.wording import files_left_out
from agent.understanding.capability import Capability
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import HelpGroup, Skill

OfferPlan = Callable[[Turn, BookingConfirmation], Awaitable[None]]


@dataclass(frozen=True)
class PlaceSaver:
    reader: ShareReader
    lookups: Lookups | None
    offer_plan: OfferPlan

    @property
    def capability(self) -> Capability:
        skill = Skill(
            SAVE,
            SavePlace,
            self._save,
            save_rule,
            group=HelpGroup.LIST,
            harmless=True,
            takes_precedence=True,
            receives="share",
        )
        return Capability(skills=[skill])

    async def _save(self, turn: Turn, request: SavePlace) -> None:
        message, words = turn.message, request.message
        if request.name and (unnamed := await turn.recalled(UNNAMED, UnnamedPlace)):
            named = unnamed.place.but(name=request.name, is_guessed=False)
            return await self._offer(turn, [named], unnamed.source, instead_of=unnamed.proposal_id)
        if message.form == "share" or (message.quoted and not words):
            return await self._save_enclosed(turn, words)
        if find_links(words):
            return await self._save_links(turn, words)
        if not (turn.message.text.startswith("/") and fold(words)):
            return await turn.answer(wording.HOW_TO)
        async with turn.acting() as tx:
            return await turn.type_in(tx, f"/add {words}")

    async def _save_links(self, turn: Turn, words: str) -> None:
        if not (typed := parsing.places_typed(words, city_named(turn.list.city))):
            link = find_links(words)[0][:LONGEST_LINK]
            read = (await self.reader.quotation(turn, Quotation(text=words))).places
            places = [each.but(link=each.link or link) for each in read] or [SharedPlace(link=link)]
        else:
            places = await self.reader.followed(turn, typed)
        await self._offer(turn, places, wording.source_of(places))

    async def _save_enclosed(self, turn: Turn, caption: str) -> None:
        """A pin, a picture or someone else's words, and what the sender wrote beside it."""
        share, source = await self._enclosed(turn, caption)
        if share.booking:
            return await self.offer_plan(turn, share.booking)
        left = files_left_out(turn.message.other_files)
        quoted = turn.message.forward or turn.message.quoted
        author = (quoted and quoted.author) or None
        if not (places := share.places):
            said = quoted and quoted.text
            places = (SharedPlace(name=parsing.name_to_save(caption), words=said),)
        places = tuple(each.but(by=each.by or author) for each in places)
        note = ""
        if parsing.asks_something_else(caption):
            left.append(wording.not_acted_on(caption))
        elif not parsing.name_to_save(caption):
            note = parsing.remark_in(caption)
        return await self._offer(turn, [each.but(note=note) for each in places], source, left)

    async def _enclosed(self, turn: Turn, caption: str) -> tuple[Share, str]:
        message = turn.message
        quoted, attachment = message.forward or message.quoted or Quotation(), message.attachment
        if pin := message.pin:
            place = SharedPlace(name=pin.name, address=pin.address, point=pin.point)
            return Share(places=(place,)), wording.PIN
        if attachment and attachment.kind == "sound":
            transcript = await self.reader.media.listen(turn, attachment)
            quoted = quoted.but(text=f"{quoted.text}\n{transcript}".strip())
        share = await self.reader.quotation(turn, quoted)
        if attachment and attachment.kind == "picture" and not share.places:
            return await self.reader.picture(turn, attachment, caption), wording.PICTURE
        return share, wording.FORWARD if message.forward else wording.QUOTED

    async def _offer(
        self,
        turn: Turn,
        places: Sequence[SharedPlace],
        source: str,
        left: Sequence[str] = (),
        instead_of: int | None = None,
    ) -> None:
        if len(places) > MOST_PLACES:
            raise Refusal(wording.too_many(MOST_PLACES))
        named = [each for each in places if each.name]
        unnamed = [each for each in places if not each.name]
        if not named:
            left = [*left, *map(wording.not_named, unnamed[1:])]
            return await _ask_for_the_name(turn, unnamed[0], source, left)
        drafts = [await self._draft(turn, each, alone=len(named) == 1) for each in named]
        offered = _as_import(drafts, source)
        async with turn.store.transaction() as tx:
            entries = await tx.entries.of_list(turn.list.id)
        compared = await asyncio.to_thread(
            compare_with_list, offered.places, entries, fills_gaps=True
        )
        is_unknown = len(named) == len(compared.new) == 1 and not drafts[0].restaurant
        is_guessed = is_unknown and named[0].is_guessed
        left = [*left, *map(wording.not_named, unnamed), *[wording.NAME_IS_GUESSED] * is_guessed]
        question = wording.read_back(source, drafts, compared, left)
        async with turn.acting() as tx:
            if instead_of:
                await withdraw(tx, instead_of, wording.RENAMED)
            await turn.expect(tx, SAVE if is_guessed else None)
            if not (compared.new or compared.additions):
                return await turn.say(tx, question)
            asked = await confirm(tx, turn.here, IMPORT, offered, question, list_id=turn.list.id)
            if is_guessed:
                waiting = UnnamedPlace(
                    place=named[0], source=source, subject=asked.subject, proposal_id=asked.id
                )
                await turn.remember(tx, UNNAMED, waiting, AWAITED_FOR)
        return None

    async def _draft(self, turn: Turn, place: SharedPlace, *, alone: bool) -> Entry:
        """The entry that it would make, with what the catalogue or a look-up knows of it."""
        name = shorten(place.name, LONGEST_NAME)
        place = place.but(name=capwords(name) if name.islower() else name)
        restaurant = await _in_the_catalogue(turn, place)
        is_listed = (await places_for(turn)).is_name(place.name)
        found = Facts()
        if self.lookups and alone and not (restaurant or is_listed):
            lookup, _ = await self.lookups.find(turn.list.id, turn.list.city, place.name)
            if lookup and at_one_spot(lookup.facts, place.facts) is not False:
                found = lookup.facts
        draft = Entry(id=0, list_id=turn.list.id, own=Values(), restaurant=restaurant, found=found)
        return draft.but(own=_own_values(place, draft.values))


def _as_import(drafts: Sequence[Entry], source: str) -> Import:
    known = {
        each.name: KnownFacts(
            restaurant_id=each.restaurant.id if each.restaurant else None, found=each.found
        )
        for each in drafts
    }
    places = tuple(each.own for each in drafts)
    return Import(source=source, places=places, known=known, fills_gaps=True)


def _own_values(place: SharedPlace, known: Values) -> Values:
    """A link to a map or a post goes in the notes if it would hide a better one."""
    link = place.link
    hides_another = known.booking_website and service_of(link or "") not in BOOKING_SERVICES
    aside = link if hides_another and link != known.booking_website else None
    words = shorten(place.words or "", LONGEST_FACT) or None
    by = shorten(place.by or "", LONGEST_NAME) or None
    return Values(
        name=known.name or place.name,
        address=shorten(place.address or "", LONGEST_FACT) or None,
        point=place.point,
        booking_website=None if hides_another else link,
        notes="\n".join(filter(None, [place.note, aside])) or None,
        tips=(Tip(by=by, words=words),) if by or words else (),
    )


async def _in_the_catalogue(turn: Turn, place: SharedPlace) -> Restaurant | None:
    resolved = (await places_for(turn)).resolve(place.name)
    ids = [each.restaurant_id for each in (*resolved.matches, *resolved.nearest)]
    async with turn.store.transaction() as tx:
        candidates = await tx.catalogue.restaurants(list(filter(None, ids)), turn.list.id)
    same = [each for each in candidates if not each.sample and _is(place, each)]
    return same[0] if len(same) == 1 else None


def _is(place: SharedPlace, restaurant: Restaurant) -> bool:
    """A name that was typed or read from a picture may have a typo in it."""
    is_a_typo = fuzz.ratio(fold(place.name), fold(restaurant.name)) >= NEARLY_THE_SAME
    name = restaurant.name if is_a_typo else place.name
    return same_place(name, place.facts, restaurant.name, restaurant.facts)


async def _ask_for_the_name(
    turn: Turn, place: SharedPlace, source: str, left: Sequence[str]
) -> None:
    waiting = UnnamedPlace(place=place, source=source, subject=f"{SAVE}:{turn.event_id}")
    async with turn.acting() as tx:
        await turn.remember(tx, UNNAMED, waiting, AWAITED_FOR)
        await turn.expect(tx, SAVE)
        await turn.say(tx, wording.what_is_it_called(place, source, left), subject=waiting.subject)
