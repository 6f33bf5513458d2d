"""Everything that the bot can do: one function builds each capability, and `ALL` lists them."""

import asyncio
from contextlib import suppress
from functools import partial

from adapters.embeddings import is_downloaded
from adapters.file_reader import ProcessFileReader
from adapters.link_reader import HttpLinkReader
from adapters.postgres.jobs import TERMINAL
from adapters.postgres.pruning import prune
from agent.answers import handlers as answer_handlers
from agent.booking.capability import booking as booking_capability
from agent.booking.dialogue_flow import DialogueFlow
from agent.booking.handlers import BookingHandlers, offer_plan
from agent.booking.link_sending import LinkSender
from agent.command_line import command
from agent.diary.handlers import Diary
from agent.discovery.cards import batches, decisions, details, skips
from agent.discovery.cards import handlers as card_handlers
from agent.discovery.graph import DiscoveryGraph
from agent.discovery.handlers import DiscoveryHandlers
from agent.discovery.weekly import Weekly
from agent.errors import DatabaseFault
from agent.jobs import Schedule
from agent.lists import fellow_diners
from agent.lists.editing.handlers import ListEditor
from agent.lists.showing import pages
from agent.lists.undo import Undo
from agent.maps.handlers import MapHandlers
from agent.people import handlers as people_handlers
from agent.people import important_dates
from agent.search.handlers import SearchHandlers
from agent.search.indexing_jobs import IndexingJobs
from agent.sharing import members, switch_list
from agent.sharing.delete_my_data import DataDeletion
from agent.sharing.invites import Invites
from agent.sharing.polls.handlers import PollHandlers
from agent.sharing.settings.handlers import ListSettings
from agent.sheets.handlers import WITHOUT_GOOGLE, SheetHandlers, with_google
from agent.sheets.sync import SheetSync
from agent.text import listed
from agent.transfer import exporting
from agent.transfer.importing import ImportHandlers
from agent.transfer.saving.handlers import PlaceSaver
from agent.transfer.saving.share_reader import ShareReader
from agent.trips import handlers as trip_handlers
from agent.understanding.capability import Capability
from agent.understanding.media import MediaReader
from agent.understanding.voice_notes_and_edits import VoiceNotesAndEdits
from agent.venues.guest_notifications import GuestNotifier
from agent.venues.guests import confirming, own_reservations
from agent.venues.guests import handlers as guests
from agent.venues.guests.house_bookings import HouseBookings
from agent.venues.importing.importer import keep_sample
from agent.venues.scheduled_jobs import ScheduledJobs
from agent.venues.staff import handlers as staff
from agent.venues.staff import phone_booking
from bot import services
from bot.parts import Parts, checkpointer, city_maps, model, quotas
from bot.services import finder, lookups
from bot.settings import Settings

SHEET_CHECK_SECONDS = 60
NOTHING_TO_BOOK = (
    f"ACCESS=guests, but no venue of yours is loaded: run {command('venues import FILE')}."
)


async def discovery(parts: Parts) -> Capability:
    """Finding new restaurants in the publications, on request and weekly."""
    steps = await parts.shared(services.discovery_steps)
    # Not the shared one: a saver runs one query at a time, and a tap must not wait for ours.
    scout = DiscoveryHandlers(steps, DiscoveryGraph(steps, await checkpointer(parts)), parts.role)
    weekly = Weekly(parts.store, steps.quotas, parts.role)
    notices = Capability(notices=services.discovery_notices(parts.settings))
    return Capability.joined([scout.capability, weekly.capability, notices])


async def cards(parts: Parts) -> Capability:
    """The cards that offer restaurants, and /undo, which can reopen one."""
    undo = Undo(after=[decisions.reopen_after_undo]).capability
    modules = (skips, card_handlers, batches, decisions, details)
    return Capability.joined([undo, *(each.CAPABILITY for each in modules)])


async def sharing(parts: Parts) -> Capability:
    """Polls, invites, further lists, settings, members, and deleting one's data."""
    return Capability.joined(
        [
            PollHandlers(parts.store, await parts.shared(finder)).capability,
            Invites(parts.channels).capability,
            switch_list.CAPABILITY,
            ListSettings(await parts.shared(services.geocoder)).capability,
            members.CAPABILITY,
            DataDeletion(parts.store).capability,
        ]
    )


async def venues(parts: Parts) -> Capability:
    """The operator's own restaurants: reservations, for their guests and their staff."""
    settings = parts.settings
    async with parts.store.transaction() as tx:
        home = await tx.lists.home()
        trying_it_out = not (settings.tavily_api_key or settings.pages_dir)
        await keep_sample(tx.house, home.timezone, wanted=trying_it_out)
        venues = await tx.house.venues.all()
    for_guests = settings.access == "guests"
    notifier = GuestNotifier(
        parts.store, await parts.shared(quotas), services.guest_messengers(settings)
    )
    rest = Capability(
        proposals=confirming.PROPOSALS,
        tasks=[notifier.task],
        notices=[NOTHING_TO_BOOK] if for_guests and all(venue.sample for venue in venues) else [],
    )
    return Capability.joined(
        [
            guests.capability(lists_venues=for_guests or bool(venues), lists_person=for_guests),
            own_reservations.CAPABILITY,
            staff.CAPABILITY,
            phone_booking.CAPABILITY,
            ScheduledJobs(parts.store).capability,
            rest,
        ]
    )


async def sheets(parts: Parts) -> Capability:
    """The two-way sync with a Google Sheet, where there is a key for it."""
    sync = await parts.shared(services.sheet_sync)
    if sync is None:
        return WITHOUT_GOOGLE
    handlers = SheetHandlers(sync, parts.settings.google_sheet_id)
    await handlers.configure()
    if parts.role == TERMINAL:
        parts.exits.callback(asyncio.create_task(_keep_checking(sync)).cancel)
    return with_google(handlers)


async def transfer(parts: Parts) -> Capability:
    """Import and export, saving links, pins, forwards and pictures, and voice notes."""
    settings = parts.settings
    media = MediaReader(parts.channels, await parts.shared(model), await parts.shared(quotas))
    links = HttpLinkReader(settings.links_relay_url) if settings.follow_links else None
    shares = ShareReader(media, links, await parts.shared(quotas))
    link_sender = LinkSender(parts.store, await parts.shared(lookups))
    plans = partial(offer_plan, BookingHandlers(DialogueFlow(HouseBookings(), link_sender)))
    return Capability.joined(
        [
            ImportHandlers(parts.channels, ProcessFileReader()).capability,
            PlaceSaver(shares, await parts.shared(lookups), plans).capability,
            VoiceNotesAndEdits(media).capability,
            exporting.CAPABILITY,
        ]
    )


async def lists(parts: Parts) -> Capability:
    """Showing the list, editing it by chat, and recording visits."""
    editor = ListEditor(await parts.shared(lookups))
    return Capability.joined([pages.CAPABILITY, fellow_diners.CAPABILITY, editor.capability])


async def booking(parts: Parts) -> Capability:
    """The booking dialogue, links to book elsewhere, plans and their reminders."""
    return booking_capability(parts.store, HouseBookings(), await parts.shared(lookups))


async def answers(parts: Parts) -> Capability:
    """Answers to questions about places, the list and past meals."""
    return answer_handlers.capability(await parts.shared(finder))


async def diary(parts: Parts) -> Capability:
    """Past meals, one's own ranking, and suggestions from it."""
    return Diary(await parts.shared(finder)).capability


async def trips(parts: Parts) -> Capability:
    """Another city for some dates."""
    return trip_handlers.CAPABILITY


async def search(parts: Parts) -> Capability:
    """Searching the list, the catalogue and the map, and keeping the index fresh."""
    finding = await parts.shared(finder)
    indexing = IndexingJobs(parts.store, finding.index, await parts.shared(city_maps))
    return Capability.joined(
        [
            SearchHandlers(finding, indexing.city_maps).capability,
            indexing.capability,
            Capability(notices=await _fetch_model_if_missing(parts)),
        ]
    )


async def maps(parts: Parts) -> Capability:
    """Places as a picture."""
    handlers = MapHandlers(await parts.shared(services.map_tiles))
    return Capability.joined(
        [handlers.capability, Capability(notices=_map_notices(parts.settings))]
    )


async def people(parts: Parts) -> Capability:
    """What each person has told the bot, and suggestions ahead of their dates."""
    return Capability.joined(
        [people_handlers.capability(parts.store), important_dates.capability(parts.store)]
    )


async def pruning(parts: Parts) -> Capability:
    """The hourly deletion of rows that are no longer needed."""
    run = partial(prune, parts.pool, await parts.shared(checkpointer))
    return Capability(schedules=[Schedule("upkeep", "17 * * * *", run)])


ALL = (
    discovery,
    cards,
    sharing,
    venues,
    sheets,
    transfer,
    lists,
    booking,
    answers,
    diary,
    trips,
    search,
    maps,
    people,
    pruning,
)


async def _keep_checking(sync: SheetSync) -> None:
    """Only `serve` runs schedules, but a sheet's edits must reach the terminal too."""
    while True:
        await asyncio.sleep(SHEET_CHECK_SECONDS)
        with suppress(DatabaseFault):
            await sync.check_all()


async def _fetch_model_if_missing(parts: Parts) -> list[str]:
    """Start the download where the folder is ours to fill, and say what happens meanwhile."""
    embedder = await parts.shared(services.embedding_model)
    if is_downloaded(embedder.folder):
        return []
    if parts.settings.search_model_dir:
        return ["SEARCH_MODEL_DIR has no search model, so search uses keywords alone."]
    embedder.download_in_background()
    return ["Downloading the search model (23 MB). Until it is here, search uses keywords alone."]


def _map_notices(settings: Settings) -> list[str]:
    lacking = {
        "OVERPASS_URL": "most places have no position or hours",
        "MAP_TILES_URL": "/map gives links and no picture",
        "GEOCODER_URL": "addresses and landmarks can't be placed",
    }
    off = {name: effect for name, effect in lacking.items() if not getattr(settings, name.lower())}
    if not off:
        return []
    effects = listed(off.values())
    return [f"Without {listed(off)}, {effects}. {command('setup')} turns the map on."]
