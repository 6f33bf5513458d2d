"""Booking, as the bot plugs it in."""

from agent.access.people import Standing
from agent.booking import afterwards, buttons, drafts, recording, requests, rules
from agent.booking.date_night import plan_date_night
from agent.booking.flow import Flow, stop
from agent.booking.handlers import BookingHandlers
from agent.booking.handoff import Handoff
from agent.booking.houses import Houses
from agent.booking.managing import Managing
from agent.chat.capability import Action, Capability
from agent.discovery.scouting.lookups import Lookups
from agent.places import BOOK
from agent.store import Store
from agent.understanding.skills import AnySkill, HelpGroup, Skill

GUEST = Standing.GUEST


def booking(store: Store, houses: Houses, lookups: Lookups | None) -> Capability:
    handoff = Handoff(store, lookups)
    flow = Flow(houses, handoff)
    tables, changes = BookingHandlers(flow), Managing(flow)
    own = Capability(
        skills=_skills(rules.BookingRules(houses), tables, changes),
        actions=[
            Action(BOOK, tables.book_tapped, GUEST),
            Action(buttons.ANSWER, tables.answer_tapped, GUEST),
            Action(buttons.MOVE, changes.move_tapped, GUEST),
            Action(buttons.CALL_OFF, changes.cancel_tapped, GUEST),
        ],
        cancellers=[stop],
        describers=[tables.describe],
    )
    others = [afterwards.capability(store), handoff.capability, recording.capability(store)]
    return Capability.joined([own, *others])


def _skills(rule: rules.BookingRules, tables: BookingHandlers, changes: Managing) -> list[AnySkill]:
    group = HelpGroup.BOOK
    return [
        Skill(
            "book", requests.BookTable, tables.book, rule.book, GUEST, group=group, harmless=True
        ),
        Skill(
            drafts.ANSWER_SKILL,
            requests.AnswerBooking,
            tables.answer,
            rule.answer,
            GUEST,
            for_model=False,
        ),
        Skill(
            "booked", requests.RecordBooking, tables.record, rule.booked, read_back=tables.read_back
        ),
        Skill(
            "bookings",
            requests.ShowBookings,
            changes.show,
            rule.bookings,
            GUEST,
            group=group,
            harmless=True,
        ),
        Skill(
            "change_booking",
            requests.ChangeBooking,
            changes.change,
            rule.change,
            GUEST,
            harmless=True,
            first_look_at=("bookings",),
        ),
        Skill(
            "datenight",
            requests.PlanDateNight,
            plan_date_night,
            rules.date_night,
            group=group,
            harmless=True,
        ),
    ]
