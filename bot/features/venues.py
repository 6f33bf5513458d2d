"""Wires the house venues: their guests, their staff, their timers and their notifications."""

from pydantic import SecretStr

from adapters.apprise import Apprise
from agent.command_line import command
from agent.understanding.capability import Capability
from agent.venues.guest_notifications import GuestNotifier, Medium, Messenger
from agent.venues.guests import confirming, own_reservations
from agent.venues.guests import handlers as guests
from agent.venues.importing.importer import keep_sample
from agent.venues.staff import handlers as staff
from agent.venues.staff import phone_booking
from agent.venues.timed_jobs import TimedJobs
from bot.parts import Parts, quotas
from bot.settings import Settings

NOTHING_TO_BOOK = (
    f"ACCESS=guests, but no venue of yours is loaded: run {command('venues import FILE')}."
)


async def capability(parts: Parts) -> Capability:
    settings = parts.settings
    async with parts.store.transaction() as tx:
        home = await tx.lists.home()
        trying_it_out = not (settings.tavily_api_key or settings.pages_dir)
        await keep_sample(tx.house, home.timezone, wanted=trying_it_out)
        venues = await tx.house.venues.all()
    for_guests = settings.access == "guests"
    rest = Capability(
        proposals=confirming.PROPOSALS,
        tasks=[GuestNotifier(parts.store, await parts.shared(quotas), _messengers(settings)).task],
        notices=[NOTHING_TO_BOOK] if for_guests and all(venue.sample for venue in venues) else [],
    )
    return Capability.joined(
        [
            guests.capability(lists_venues=for_guests or bool(venues), lists_person=for_guests),
            own_reservations.CAPABILITY,
            staff.CAPABILITY,
            phone_booking.CAPABILITY,
            TimedJobs(parts.store).capability,
            rest,
        ]
    )


def _messengers(settings: Settings) -> dict[Medium, Messenger]:
    media: list[tuple[Medium, str, SecretStr | None, str]] = [
        ("email", "NOTIFY_EMAIL_URL", settings.notify_email_url, "guest@example.org"),
        ("phone", "NOTIFY_SMS_URL", settings.notify_sms_url, "+12025550100"),
    ]
    messengers: dict[Medium, Messenger] = {}
    for medium, setting, url, some_guest in media:
        if url:
            messengers[medium] = apprise = Apprise(setting, url.get_secret_value())
            apprise.check(some_guest)
    return messengers
