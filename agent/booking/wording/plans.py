"""What the bot says about a table elsewhere. It is "booked" only on a person's own word."""

from collections.abc import Sequence
from datetime import datetime

from agent.booking import buttons
from agent.booking.calendar_file import calendar_file
from agent.booking.links import booking_link
from agent.booking.places import BookablePlace
from agent.booking.plans import Plan, PlanStage
from agent.booking.table_request import Sitting
from agent.booking.wording.dialogue import title
from agent.chat.replies import (
    Button,
    File,
    Line,
    Reply,
    bold,
    button,
    dotted,
    italic,
    line,
    link,
    link_button,
    reply,
)
from agent.domain.hours import Openness, day_in_words, openness
from agent.domain.lists import Visit
from agent.language import formatting
from agent.language.days import DAY
from agent.text import listed

ALREADY_OPEN = reply("Its tables should be open already, so there's nothing to wait for.")
OFF_THE_CALENDAR = "Open this to take it off your calendar."
LEFT_AS_IT_WAS = reply("Left as it was.")
CHANGED_SINCE = "That plan has changed since. /bookings shows where things stand."
OFF_THE_SCALE = "I take ratings from 1 to 5 stars."
ONLY_YOU = "Private: only you can see this plan."
NEXT_IS_PRIVATE = reply("I'll keep your next booking private: the others won't hear of it from me.")
NOTHING_PRIVATE = reply("You have no private plan, and the others will be told of your next one.")
NOT_YOUR_PLAN = "Only the person who made that plan can keep it private."
NO_SECRETS_IN_A_GROUP = (
    "Everyone here can read this, so I can't keep it private. Tell me in a direct message."
)
SAMPLE_GONE = "That was a sample place, and the sample has gone, so there's nothing to record."


def link_to_book(
    plan: Plan,
    now: datetime,
    *,
    looking: bool = False,
    needs: str | None = None,
    may_hide: bool = False,
) -> Reply:
    place, target = plan.place, f"{plan.id}.{plan.revision}"
    how, open_link = _way_in(place, plan.sitting, looking=looking)
    watch_at = plan.watch_at(now)
    watch_day = formatting.day(watch_at.date()) if watch_at else None
    watched = plan.stage is PlanStage.WATCHED
    return reply(
        _heading(plan),
        line(bold("Nothing is booked yet."), " ", how),
        f"Phone: {place.phone}" if place.phone and open_link else None,
        _warning(place, plan.sitting),
        needs,
        ONLY_YOU if plan.private else None,
        line(link(place.advice.source, place.advice.url), ": ", italic(f"“{place.advice.quote}”"))
        if place.advice
        else None,
        watch_day
        and f"By that, your table opens on {watch_day}.{' I will remind you.' if watched else ''}",
        buttons=[
            [open_link, button("I booked it", buttons.BOOKED_IT, target)],
            [button("Remind me", buttons.WATCH, target) if watch_day and not watched else None],
            [_privacy(plan, may_hide=may_hide)],
        ],
    ).but(places=(place.shown(),), offered_to=plan.list_id)


def tables_open(plan: Plan, again: Reply) -> Reply:
    lead = reply(f"Time to book: tables at {plan.place.name} should open today.").lines
    return again.model_copy(update={"lines": (*lead, *again.lines)})


def superseded(plan: Plan) -> Reply:
    return reply(italic(f"{plan.place.name}, {plan.sitting.read_back}: since changed."))


def link_once_booked(plan: Plan) -> Reply:
    return reply(_heading(plan))


def noted(plan: Plan, now: datetime, *, may_hide: bool) -> Reply:
    at = plan.remind_at(now)
    when = "the day before" if at and plan.sitting.starts_at - at > DAY / 2 else "two hours before"
    return reply(
        line("Noted that you booked ", title(plan.place), f": {plan.sitting.read_back}."),
        f"I'll remind you {when}." if at else None,
        ONLY_YOU if plan.private else None,
        buttons=[[*_alter(plan), _privacy(plan, may_hide=may_hide)]],
    ).about(plan.place.shown())


def now_private(plan: Plan, told: Sequence[str], *, and_the_next: bool) -> Reply:
    is_booked = plan.stage is PlanStage.BOOKED
    return reply(
        line(title(plan.place), f", {plan.sitting.read_back}, is private: only you will see it."),
        f"I had already told {listed(told)} about it, and I can't take that back. "
        "They'll get no reminder or other word of it."
        if told
        else None,
        "I'll keep your next booking private too." if and_the_next and is_booked else None,
        buttons=[[_privacy(plan, may_hide=True)]],
    ).about(plan.place.shown())


def now_shared(plan: Plan) -> Reply:
    others = "I've told the others." if plan.stage is PlanStage.BOOKED else None
    return reply(line(title(plan.place), " is no longer private."), others)


def already_noted(plan: Plan) -> Reply:
    return reply(f"{plan.place.name} is already in your plans: {plan.sitting.read_back}.")


def for_the_calendar(plan: Plan) -> Reply:
    is_off = plan.stage is PlanStage.CANCELLED
    return reply(OFF_THE_CALENDAR if is_off else "For your calendar.", file=_calendar(plan))


def news_of_booking(plan: Plan, who: str) -> Reply:
    said = line(f"{who} booked ", title(plan.place), f": {plan.sitting.read_back}.")
    return reply(said, file=_calendar(plan))


def news_of_move(plan: Plan, before: Plan, who: str) -> Reply:
    return reply(
        line(f"{who} moved ", title(plan.place), f" to {plan.sitting.read_back}."),
        f"It was {before.sitting.read_back}.",
        file=_calendar(plan),
    )


def news_of_cancelling(plan: Plan, who: str) -> Reply:
    return reply(
        line(f"{who} called off ", title(plan.place), f", {plan.sitting.read_back}."),
        file=_calendar(plan),
    )


def reminder(plan: Plan, now: datetime) -> Reply:
    today = now.astimezone(plan.place.zone).date()
    lead = {today: "Today", today + DAY: "Tomorrow"}.get(plan.sitting.local.date(), "Coming up")
    return reply(
        line(f"{lead}: ", title(plan.place), f", {plan.sitting.read_back}."),
        dotted(plan.place.address, plan.place.phone),
        buttons=[_alter(plan)],
    ).about(plan.place.shown())


def move_question(plan: Plan, to: Sitting) -> Reply:
    return reply(
        line("Move ", title(plan.place), f" to {to.read_back}?"),
        f"It is {plan.sitting.read_back} now.",
        _warning(plan.place, to),
        "This changes only your plan here; the restaurant must be told too.",
        verbs=("move", "change"),
    )


def moved(plan: Plan) -> Reply:
    return reply(
        line("Your plan for ", title(plan.place), f" now says {plan.sitting.read_back}."),
        _tell_them(plan.place),
        buttons=[[_way_in(plan.place, plan.sitting)[1]]],
    )


def cancel_question(plan: Plan) -> Reply:
    return reply(
        line("Call off ", title(plan.place), f", {plan.sitting.read_back}?"),
        "This removes only your plan here; the restaurant must be told too."
        if plan.stage is PlanStage.BOOKED
        else None,
        verbs=("cancel", "call off", "remove"),
    )


def cancelled(plan: Plan) -> Reply:
    said = line("Took ", title(plan.place), f", {plan.sitting.read_back}, out of your plans.")
    if plan.stage is not PlanStage.BOOKED:
        return reply(said)
    contact = link_button("Their page", plan.place.link or plan.place.website)
    return reply(said, _tell_them(plan.place), buttons=[[contact]])


def has_passed(plan: Plan) -> str:
    return f"{formatting.moment(plan.sitting.local)} has already passed."


def how_was_it(plan: Plan, *, on_list: bool) -> Reply:
    return reply(
        line("How was ", title(plan.place), f" on {plan.evening:%A}?"),
        "Rate it from 1 to 5, and I'll record the visit.",
        None if on_list else "That will also put it on your list.",
        "This plan was private. The other members can see the diary." if plan.private else None,
        buttons=[
            [button(str(stars), buttons.RATE, f"{plan.id}.{stars}") for stars in range(1, 6)],
            [button("We didn't go", buttons.RATE, f"{plan.id}.0")],
        ],
    )


def verdict(visit: Visit | None) -> str:
    if visit is None:
        return "Note that you didn't go"
    return f"Record the visit, rated {visit.rating:g}" if visit.rating else "Record the visit"


def did_not_go(plan: Plan) -> Reply:
    return reply(f"No visit to {plan.place.name} recorded. Another time.")


def _heading(plan: Plan) -> Line | None:
    return dotted(title(plan.place), plan.sitting.read_back)


def _way_in(
    place: BookablePlace, sitting: Sitting, *, looking: bool = False
) -> tuple[str, Button | None]:
    if place.link:
        way = booking_link(place.link, sitting)
        opens = link_button(f"Open {way.platform or 'booking page'}", way.url)
        filled = f" The {listed(way.filled)} are filled in." if way.filled else ""
        pick = (
            f" Pick {formatting.clock(sitting.local)} there."
            if way.filled and "time" not in way.filled
            else ""
        )
        return f"Finish on {way.platform or 'their page'}.{filled}{pick}", opens
    website = link_button("Open website", place.website)
    if looking:
        return "I'm looking for its booking link…", website
    if website:
        return "Book through their website.", website
    if place.phone:
        return f"Call them on {place.phone}.", None
    if place.sample:
        return "This place is invented, so there is nowhere to book it.", None
    unknown = "It isn't on your list, and " if place.key is None else ""
    return f"{unknown}I have no link or phone for it, so you'll need to reach them yourself.", None


def _warning(place: BookablePlace, sitting: Sitting) -> str | None:
    if place.closed:
        return "⚠️ A source says that it has closed for good."
    if openness(place.hours, sitting.local, zone=place.timezone) is not Openness.CLOSED:
        return None
    hours = day_in_words(place.hours, sitting.local.date(), place.timezone)
    if hours == "closed":
        return f"⚠️ By its listed hours, it's closed on {sitting.local:%A}."
    return f"⚠️ By its listed hours, it's closed then ({sitting.local:%A}: {hours})."


def _tell_them(place: BookablePlace) -> str:
    how = f": {place.phone}" if place.phone else ""
    return f"I can't reach the restaurant, so it must be told too{how}."


def _privacy(plan: Plan, *, may_hide: bool) -> Button | None:
    target = f"{plan.id}.{plan.revision}"
    if plan.private:
        return button("Share it", buttons.SHARE, target)
    return button("Keep private", buttons.HIDE, target) if may_hide else None


def _alter(plan: Plan) -> list[Button]:
    key = f"p{plan.id}"
    return [button("Move", buttons.MOVE, key), button("Call off", buttons.CALL_OFF, key)]


def _calendar(plan: Plan) -> File:
    place = plan.place
    return calendar_file(
        str(plan.calendar_uid),
        title(place).text,
        plan.sitting,
        revision=plan.revision,
        address=place.address,
        note="\n".join(filter(None, (place.phone, place.link or place.website))) or None,
        cancelled=plan.stage is PlanStage.CANCELLED,
    )
