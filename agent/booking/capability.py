"""Booking, as the bot plugs it in."""

from agent.booking import buttons, drafts, meal_rating, plan_changes, private_plans, requests, rules
from agent.booking.date_night import plan_date_night
from agent.booking.dialogue_flow import DialogueFlow, stop
from agent.booking.handlers import BookingHandlers
from agent.booking.house_protocol import Houses
from agent.booking.link_sending import LinkSender
from agent.booking.manage_bookings import ManageBookings
from agent.catalogue.lookup import Lookups
from agent.chat.access.people import Standing
from agent.chat.place_refs import BOOK
from agent.store import Store
from agent.understanding.capability import Action, Capability
from agent.understanding.skills import AnySkill, HelpGroup, Skill

GUEST = Standing.GUEST


def booking(store: Store, houses: Houses, lookups: Lookups | None) -> Capability:
    link_sender = LinkSender(store, lookups)
    flow = DialogueFlow(houses, link_sender)
    tables, changes = BookingHandlers(flow), ManageBookings(flow)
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
    others = [meal_rating.capability(store), link_sender.capability, plan_changes.capability(store)]
    return Capability.joined([own, *others, private_plans.CAPABILITY])


def _skills(
    rule: rules.BookingRules, tables: BookingHandlers, changes: ManageBookings
) -> list[AnySkill]:
    group = HelpGroup.BOOK
    return [
        Skill(
            "book",
            requests.BookTable,
            tables.book,
            rule.book,
            GUEST,
            group=group,
            harmless=True,
            guess=rule.guess_book,
        ),
        Skill(
            drafts.ANSWER_SKILL,
            requests.AnswerBooking,
            tables.answer,
            rule.answer,
            GUEST,
            harmless=True,
            guess=rule.guess_answer,
            for_model=False,
        ),
        Skill(
            "booked",
            requests.RecordBooking,
            tables.record,
            rule.booked,
            read_back=tables.read_back,
            guess=rule.guess_booked,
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
            guess=rule.guess_change,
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
