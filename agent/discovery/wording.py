"""What the bot says about a discovery, apart from its cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date

from agent.chat.place_refs import title
from agent.chat.replies import Line, Reply, bold, dotted, italic, line, link, reply
from agent.discovery.repository import Watched
from agent.discovery.requests import DiscoveryQuery
from agent.discovery.run_state import PublicationResult, RunContext, RunState, address_of
from agent.domain.cities import SAMPLE_CITY, City
from agent.domain.cuisines import names_a_cuisine
from agent.domain.restaurants import Mention
from agent.errors import OutOfCredit, Refusal, ServiceError
from agent.text import counted, host_of, listed, shorten

MOST_SOURCES = 12
MOST_NEWS = 15
CAUSE_CHARACTERS = 300

READS_THE_SAMPLE = (
    "No TAVILY_API_KEY or PAGES_DIR: discovery reads a sample of invented restaurants."
)
IGNORES_THE_FOLDER = "PAGES_DIR is not read, since TAVILY_API_KEY is set."
HAS_NO_MODEL = "No OPENAI_API_KEY: rules alone read the guides and your messages."

READING, JUDGING = "Reading", "Weighing up"
ALREADY_LOOKING = reply("I'm already looking, and the cards will come here. /cancel stops it.")
WEEK_SKIPPED = reply(
    "I skipped this week's scout, since today's discoveries are used up.",
    "They start again at midnight UTC, and /discover will look then.",
)
TRYING_AGAIN = reply("Trying again.")
ENDED_EARLY = reply("That discovery didn't finish.")
STOP = "Stop the discovery."
STOPPED = "Stopped the discovery."
LINKS_NEED_TAVILY = "I fetch links through Tavily, and no TAVILY_API_KEY is set."
NO_LONGER_LISTED = "That place is no longer on your list."

NO_SOURCE_ANSWERED = "I couldn't search any of the publications."
LINK_NOT_FETCHED = "I couldn't fetch that page."
NO_ARTICLES = "I found no saved article to read."
COULD_NOT_FINISH = "Something went wrong before I could finish the discovery."
EMPTY_FOLDER = "The folder has no Markdown files."
HOW_TO_SAVE_FOR_A_TRIP = "Save one whose title names the city, or add places by name."
PAGES_EXPIRED = "it was interrupted for so long that its pages have expired"
KEPT_FAILING = "It was interrupted again and again."
OF_ANOTHER_CITY = "about another city"

ON_THE_LIST = "already on the list"
DECIDED_BEFORE = "skipped or removed before"
SHOWN_BEFORE = "shown before"
NOT_AS_ASKED = "not what was asked for"


def not_among_best(count: int) -> str:
    return f"not among this run's best {count}"


def reads_the_folder(folder: object) -> str:
    return f"No TAVILY_API_KEY: discovery reads the saved articles in {folder}."


def another_city(ours: str, theirs: str) -> str:
    return f"This list is for {ours}. To scout {theirs}, change its city in /settings."


def site_gave_nothing(url: str) -> str:
    return f"{host_of(url)}: it gave no page; it may be behind a paywall or a login"


def took_over(seconds: float) -> str:
    return f"it took over {seconds:g} s"


def look_for(city: City, request: DiscoveryQuery) -> str:
    return f"Search {city.name}'s food press for {_wanted(request)}"


def started(city: City, request: DiscoveryQuery) -> Reply:
    return reply(_looking(city, request), progress=True)


def searching(
    context: RunContext, names: Sequence[str], done: Mapping[str, PublicationResult]
) -> Reply:
    marks = [_marked(done[name]) if name in done else f"{name}…" for name in names]
    return reply(
        _looking(context.city, context.request),
        f"{' · '.join(marks)} {len(done)}/{len(names)}",
        progress=True,
    )


def working(context: RunContext, state: RunState, doing: str) -> Reply:
    return reply(
        _looking(context.city, context.request),
        dotted(*map(_marked, state.sources[:MOST_SOURCES])),
        f"{doing} {counted(len(state.pages), 'page')}…",
        progress=True,
    )


def summary(context: RunContext, state: RunState) -> Reply:
    read, offers = len(state.restaurant_ids), len(state.choice.offers)
    outcome = f", and picked {offers} for you" if offers else ""
    is_sample = context.owner.city == SAMPLE_CITY
    return reply(
        f"I read about {counted(read, 'restaurant')}{outcome}."
        if read
        else "I've finished looking.",
        dotted(*(f"{each.name} ✓" for each in state.sources[:MOST_SOURCES] if each.mentions)),
        *troubles(state),
        italic("These are invented sample places, for trying me out.") if is_sample else None,
    )


def troubles(state: RunState) -> list[str]:
    of_sources = [trouble for source in state.sources if (trouble := _trouble(source))]
    missed = [_missed(source) for source in state.sources if source.missed]
    return [*of_sources[:MOST_SOURCES], *missed[:MOST_SOURCES], *state.notes]


def nothing_to_offer(context: RunContext, state: RunState) -> Reply | None:
    """Why there are no cards, unless it is only that the list is up to date."""
    request = context.request
    if not state.restaurant_ids:
        where = "on that page" if request.link else "in what I could read"
        return reply(f"I found no restaurants {where}.")
    if request.link:
        reasons = Counter(state.choice.left_out.values()).most_common(3)
        why = "; ".join(f"{count} {reason}" for reason, count in reasons)
        return reply(f"Nothing to offer from that page ({why}).")
    if request.is_steered:
        return reply(f"I found no {_wanted(request)} to offer. /discover looks at everything.")
    return None


def failed(what_happened: str, cause: str, *, weekly: bool) -> Reply:
    return reply(
        "This week's scout didn't finish." if weekly else None,
        f"{what_happened} Your list is as it was.",
        italic(shorten(cause, CAUSE_CHARACTERS)),
    )


def stopped_by(name: str) -> Reply:
    return reply(f"Discovery stopped by {name}.")


def none_about(city: str) -> str:
    return f"None of the saved articles is about {city}."


def passed_over(unreadable: Sequence[str]) -> tuple[str, ...]:
    named = "; ".join(unreadable[:3]) + ("; …" if unreadable[3:] else "")
    return (f"I passed over {counted(len(unreadable), 'file')} ({named}).",) if unreadable else ()


def model_faults(faults: Sequence[ServiceError | Refusal]) -> tuple[str, ...]:
    instead = "so some cards quote the guides instead"
    if broke := next((each for each in faults if isinstance(each, OutOfCredit)), None):
        return (f"{broke.service} is out of credit, {instead}.",)
    causes = [shorten(str(each), CAUSE_CHARACTERS).rstrip(".") for each in faults[:1]]
    return tuple(f"The model didn't finish ({cause}), {instead}." for cause in causes)


def model_took_over(seconds: float) -> tuple[str, ...]:
    return model_faults([Refusal(took_over(seconds))])


def weekly(new_places: int, news: Sequence[Line | None]) -> Reply:
    found = f": {counted(new_places, 'new place')}" if new_places else None
    more = f"And {len(news) - MOST_NEWS} more." if news[MOST_NEWS:] else None
    return reply(line(bold("This week's scout"), found), *news[:MOST_NEWS], more)


def award_news(name: str, before: Watched, after: Watched) -> Line | None:
    had = before.in_words
    if not after.award:
        return line(title(name), " has lost an award: ", link(had or "", before.awarded_on), ".")
    verb, was = (" now has ", f" (it had: {had}).") if had else (" has a new award: ", ".")
    return line(title(name), verb, link(after.in_words or after.award, after.awarded_on), was)


def remove_closed(name: str, report: Mention | None) -> Reply:
    source = link(report.source, report.url) if report else "A source"
    return reply(
        line(source, " reports that ", title(name), " has closed."), "Take it off your list?"
    )


def removed(name: str, who: str) -> Reply:
    return reply(line(title(name), f" has closed, and {who} took it off. /undo puts it back."))


def kept(name: str) -> Reply:
    return reply(line(title(name), " stays on your list."))


def _looking(city: City, request: DiscoveryQuery) -> str:
    if request.link:
        return f"Fetching that page from {host_of(request.link)}…"
    return f"Looking for {_wanted(request)}{'' if request.area else f' in {city.name}'}…"


def _wanted(request: DiscoveryQuery) -> str:
    about = request.about
    about = about.title() if about and names_a_cuisine(about) else about
    area = request.area and f"in {request.area.title()}"
    kind = "openings" if request.openings else "restaurants"
    return " ".join(filter(None, ("new", about, kind, area)))


def _marked(source: PublicationResult) -> str:
    return f"{source.name} {'✓' if source.clippings else '✗' if source.failure else '–'}"


def _day(day: date) -> str:
    return f"{day.day} {day:%B}"


def _missed(source: PublicationResult) -> str:
    first, others = address_of(source.missed[0]), len(source.missed) - 1
    more = f" and {counted(others, 'other page')}" if others else ""
    return f"{source.name}: I couldn't fetch {first}{more}, and will try again next time."


def _trouble(source: PublicationResult) -> str | None:
    if source.failure:
        how = "partly failed" if source.mentions else "failed"
        return f"{source.name} {how} ({shorten(source.failure, CAUSE_CHARACTERS)})."
    if until := source.paused_until:
        return f"{source.name} has given nothing lately, so I'll try it again on {_day(until)}."
    if source.mentions:
        return None
    why = [reason for reason, _ in Counter(source.unusable).most_common(3)]
    pages = "its page was" if len(source.unusable) == 1 else "its pages were"
    return f"{source.name} gave nothing usable" + (
        f": {pages} {listed(why, 'or')}." if why else "."
    )
