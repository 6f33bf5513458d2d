"""What a guest can ask of the house. Most share their fields, which keeps the prompt short."""

import re
from typing import Literal

from agent.language.when import ParsedWhen
from agent.understanding.requests import AsTyped, PlaceReference, Request, RulesOnly
from agent.venues.reservations import Guest

VenueTopic = Literal["about", "offers", "other"]
_WANTS_A_PERSON = re.compile(
    r"(?i)\b(?:talk|speak|chat|through to|person|human)\b"
    r"|\bmanager\b(?! (?:if|whether|that|to|about)\b)"
)


class ListVenues(Request):
    """See our own restaurants."""

    examples = ("which restaurants do you have?", "list your venues", "where can I book with you?")


class OpenVenueLink(Request):
    """Start booking at the venue of a link."""

    venue_id: RulesOnly[int] = 0


class ShowMenu(Request):
    """Our menu."""

    examples = ("what's on the menu?", "do you serve oysters?", "can I see your menu?")
    place: PlaceReference | None = None
    text: str = ""
    """a dish"""


class AskAboutVenue(Request):
    """Our hours, address, offers, policies."""

    examples = ("what time do you close?", "any offers?", "is there parking?", "do you allow dogs?")
    place: PlaceReference | None = None
    text: AsTyped = ""
    topic: RulesOnly[VenueTopic | None] = None


class MessageStaff(Request):
    """Write to our staff.

    Also if late.
    """

    examples = ("talk to a person", "we're running late", "tell the staff I left my scarf")
    place: PlaceReference | None = None
    text: AsTyped = ""

    @property
    def stays_open(self) -> bool:
        """They want a person, and are not only leaving word."""
        return not self.text or _WANTS_A_PERSON.search(self.text) is not None


class AddGuestDetails(Request):
    """Add an allergy, need or contact to my booking."""

    examples = ("my son has a nut allergy", "we need a high chair", "my number is 202 555 0143")
    place: PlaceReference | None = None
    text: AsTyped = ""
    reference: RulesOnly[str | None] = None
    details: RulesOnly[Guest | None] = None


class JoinWaitlist(Request):
    """Join the waitlist."""

    examples = ("put us on the waitlist", "join the waiting list", "add me to the wait list")


class ForgetNeeds(Request):
    """Forget my saved needs."""

    examples = ("forget my needs", "forget my allergies", "delete my contact details")


class CheckAvailability(Request):
    """Our free tables."""

    examples = (
        "what's free tomorrow?",
        "which restaurants have a table at 8?",
        "are you full on Saturday?",
    )
    place: PlaceReference | None = None
    """or cuisine, area"""
    when: str = ""
    party: int | None = None
    parsed: RulesOnly[ParsedWhen | None] = None


class ContinueStaffConversation(Request):
    """A message during a conversation with the staff, or the end of it."""

    text: RulesOnly[str] = ""
    ends: RulesOnly[bool] = False


class OpenBooking(Request):
    """Show my booking, making it mine first if the staff took it by phone."""

    reference: RulesOnly[str | None] = None
    then: RulesOnly[str] = ""
    """A request about it, which can be understood only once the booking is theirs."""
