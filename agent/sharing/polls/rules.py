"""What can be asked of a poll, and the rules that parse it without a model."""

import re
from datetime import timedelta

from agent.chat.turn import Turn
from agent.domain.name_matching import find_named
from agent.language.clauses import is_request, split_clauses
from agent.language.negation import is_negated
from agent.language.politeness import strip_politeness
from agent.language.references import Named, Shown, parse_reference
from agent.sharing.polls.ballot import Ballot, Poll, PollOption
from agent.text import fold
from agent.understanding.place_resolver import places_for
from agent.understanding.places_in_message import mentions_in, places_meant
from agent.understanding.requests import PlaceReference, Request
from agent.understanding.skills import Match, exact, likely, phrase_rule
from agent.values import now


class StartPoll(Request):
    """Let a group vote.

    For "where should we go".
    """

    examples = ("where should we go on Friday?", "start a poll", "let's vote on somewhere Italian")
    wishes: str = ""
    """Day, food, diets."""
    closes: str | None = None
    places: tuple[PlaceReference, ...] = ()


class CastVote(Request):
    """Vote in the poll."""

    examples = ("I vote 2", "my vote is for Juniper", "change my vote to the first one")
    place: PlaceReference = ""


class ClosePoll(Request):
    """End the poll now."""

    examples = ("close the poll", "end the vote", "that's everyone, close it")


class ShowPoll(Request):
    """Who leads the poll."""

    examples = ("who's winning?", "poll results", "how is the vote going")


RESULT_IS_NEWS_FOR = timedelta(days=7)

_WHERE = re.compile(
    r"(?i)where(?: (?:should|shall|do|can|could|are) (?:we|you guys|people)(?: all)?)? "
    r"(?:want to |wanna |to )?(?:go(?:ing)?|eat(?:ing)?"
    r"|(?:have|get|grab)(?= (?:dinner|lunch|brunch|supper|breakfast|drinks)))\b"
)
_POLL = re.compile(
    r"(?i)(?:(?:(?:start|make|have|run|do|create|set up) )?(?:a )?(?:new |quick )?poll"
    r"(?! (?:results?|status|standings?))"
    r"|(?:have a |take a )?vote(?: on|(?=[.:,!])))\b:?(?: (?:for|on|about)\b)?"
)
# "Close to Dupont" and "that closes late" are about the place.
_CLOSING = r"(?<!that )(?<!where )clos(?:e|es|ing)(?! (?:to|by|enough|late)\b|\W*$)"
_DEADLINE = re.compile(rf"(?i)\b(?:(?:voting |poll )?{_CLOSING}|vote by|deadline)\b(.+)")
_VOTE = re.compile(
    r"(?:(?:i|im|ill|id) )?(?:vot(?:e|ing)|(?:(?:change|switch|move) )?my votes?(?: is| goes)?"
    r"|put me down|plus one)(?: for| to)? (?!on\b|by\b)(.+?)(?: instead)?|(.+) (?:gets|has) my vote"
)
_PREFERENCE = re.compile(r"(?:(?:i (?:pick|choose|say)|im for) )?(.+?)(?: for me)?")
_STATUS = (
    r"(?:who|what|which(?: one| place)?)(?:s| is)? (?:winning|won|ahead|leading|in the lead"
    r"|the winner)(?: the (?:poll|vote))?(?: so far| now)?"
    r"|(?:(?:show(?: me| us)?|whats|what are) )?(?:the )?(?:(?:poll|vote|voting) "
    r"(?:results?|status|standings?|count)|tally|standings|votes(?: so far)?)"
    r"|how(?:s| is) the (?:poll|vote|voting)(?: going| looking)?|who(?:s| has)? voted"
)

status_rule = phrase_rule(_STATUS, ShowPoll())
close_rule = phrase_rule(
    r"(?:close|end|finish|stop) (?:the |this )?(?:poll|vote|voting)", ClosePoll()
)


async def recent_poll(turn: Turn) -> Poll | None:
    """This chat's latest poll. Load it through `turn.once`."""
    if turn.chat.address.private:
        return None
    async with turn.store.transaction() as tx:
        poll = await tx.polls.latest_in(turn.chat.id)
    return poll if poll and now() < poll.ballot.closes_at + RESULT_IS_NEWS_FOR else None


def parse_poll(text: str) -> StartPoll:
    """The query and the deadline, without the words that ask for a poll."""
    for opening in (_POLL, _WHERE):
        text = text[asked.end() :].strip() if (asked := opening.match(text)) else text
    deadline = _DEADLINE.search(text)
    query = text[: deadline.start()] if deadline else text
    return StartPoll(wishes=query.strip(",.?! "), closes=deadline[1].strip() if deadline else None)


async def start_rule(turn: Turn) -> Match[StartPoll] | None:
    if turn.command:
        return exact(await _with_its_places(turn, parse_poll(turn.words)))
    text = strip_politeness(turn.words)
    if not (_POLL.match(text) or (_WHERE.match(text) and not turn.chat.address.private)):
        return None
    request = await _with_its_places(turn, parse_poll(text))
    # The finder parses the query; another request may hide in them.
    asks_more = any(map(is_request, split_clauses(request.wishes)))
    return likely(request) if asks_more else exact(request)


async def _with_its_places(turn: Turn, request: StartPoll) -> StartPoll:
    """Several names are the options. One alone may be an example, which the finder reads."""
    mentions = mentions_in(request.wishes, await places_for(turn))
    names = tuple(dict.fromkeys(each.place.name for each in mentions))
    return request.but(places=names) if len(names) > 1 else request


async def vote_rule(turn: Turn) -> Match[CastVote] | None:
    if turn.command:
        return exact(CastVote(place=turn.words))
    words = fold(strip_politeness(turn.words).replace("+1", "plus one"))
    poll = await turn.once(recent_poll)
    if poll is None or "?" in turn.words:
        return None
    if voted := _VOTE.fullmatch(words):
        request = CastVote(place=voted[1] or voted[2])
        if option_named(request.place, poll.ballot):
            return exact(request)
        return None if is_negated(words) else likely(request)
    # Without the word "vote", a choice is one only while the poll is the last thing shown.
    chosen, screen = _PREFERENCE.fullmatch(words), await turn.current_screen()
    latest = screen.replied_to or next(iter(screen.messages), None)
    if (
        chosen
        and latest
        and latest.subject == poll.subject
        and option_named(chosen[1], poll.ballot)
    ):
        return exact(CastVote(place=chosen[1]))
    return None


async def guess_vote(turn: Turn, variant: str) -> Match[CastVote] | None:
    poll, places = await turn.once(recent_poll), await places_for(turn)
    meant = places_meant(turn.words, places, numbers=True)
    option = option_named(meant[0].name, poll.ballot) if poll and len(meant) == 1 else None
    return likely(CastVote(place=option.name)) if option else None


def option_named(reference: str, ballot: Ballot) -> PollOption | None:
    """A number is the poll's own, whatever has been shown since."""
    options = ballot.options
    match parse_reference(reference):
        case Shown(number) if 0 < abs(number) <= len(options):
            return options[number - 1 if number > 0 else number]
        case Named(name):
            return find_named(name, options, lambda option: option.name).only
    return None
