"""What the bot says about a poll."""

from collections.abc import Iterator
from zoneinfo import ZoneInfo

from agent.chat.place_refs import PlaceRef, book_button, details_button, title
from agent.chat.replies import (
    Button,
    Line,
    PlaceShown,
    Reply,
    bold,
    button,
    dotted,
    line,
    reply,
    say_button,
)
from agent.domain.hours import clock_in_words
from agent.sharing.polls.ballot import Poll, PollOption
from agent.text import counted, listed, shorten

WINNER = "the winner"
NO_POLL = "There's no poll in this chat. /poll starts one."
VOTING_CLOSED = "Voting has closed, so I haven't counted that."
ONLY_IN_GROUPS = "A poll needs a group. Add me to one, and ask there where you should go."
ORGANISER_ONLY = "Only the person who started this poll can do that."
NOTHING_TO_SWAP_IN = "I have no other place that fits. /discover finds more."
TOO_FEW = reply(
    "I know too few places that fit to make a poll.",
    buttons=[[say_button("Find new places", "/discover")]],
)


def question(query: str) -> str:
    return f"Where should we go? {query[:1].upper()}{query[1:]}".strip()


def poll_message(poll: Poll, timezone: str) -> Reply:
    ballot = poll.ballot
    closes = ballot.closes_at.astimezone(ZoneInfo(timezone))
    ending = (
        f"Voting closes {closes:%A} at {clock_in_words(closes)}. Tap again to change your vote."
    )
    return reply(
        bold(shorten(ballot.question, 200)),
        ballot.note,
        *_vote_counts(poll),
        "",
        "Voting has closed." if ballot.closed else ending,
        buttons=() if ballot.closed else _buttons(poll),
    ).but(places=tuple(_numbered(poll)), offered_to=poll.list_id)


def status(poll: Poll) -> Reply:
    if poll.ballot.winner:
        return result(poll, poll.ballot.winner)
    leaders, names = poll.leaders, listed(each.name for each in poll.leaders)
    votes = counted(poll.votes_for(leaders[0]), "vote")
    lead = (
        f"{names} leads, with {votes}." if len(leaders) == 1 else f"{names} are level, on {votes}."
    )
    return reply(lead if poll.votes else "Nobody has voted yet.").about(*map(_shown, leaders))


def vote_for(option: PollOption) -> str:
    return f"Vote for {option.name}"


def voted(who: str, option: PollOption) -> Reply:
    return reply(f"{who} votes for {option.name}.").about(_shown(option))


def which_option(poll: Poll) -> Reply:
    return reply(
        "Which of these gets your vote?",
        buttons=[[_about(poll, "vote", each, _name(each))] for each in poll.ballot.options],
    )


def tie(poll: Poll, organiser: str) -> Reply:
    names = listed(each.name for each in poll.leaders)
    return reply(
        f"It's a tie between {names}." if poll.votes else "Nobody voted.",
        f"{organiser}, you choose.",
        buttons=[[_about(poll, "pick", each, _name(each))] for each in poll.leaders],
    ).but(places=tuple(map(_shown, poll.leaders)), offered_to=poll.list_id)


def result(poll: Poll, winner: PollOption) -> Reply:
    place, voters = PlaceRef.parse(winner.place), len(poll.votes)
    its_votes = poll.votes_for(winner)
    return reply(
        line(
            title(winner.name),
            " it is",
            f", with {its_votes} of {counted(voters, 'vote')}." if voters else ".",
        ),
        "Nothing is booked yet.",
        buttons=[
            [
                book_button(place, poll.ballot.party or voters or None),
                None if place.kind == "venue" else details_button(place),
            ]
        ],
    ).but(places=(_shown(winner, alias=WINNER),), offered_to=poll.list_id)


def _numbered(poll: Poll) -> Iterator[PlaceShown]:
    """The poll's message is revised with each vote, so its "winner" is never stale."""
    for number, option in enumerate(poll.ballot.options, 1):
        yield _shown(option, number, WINNER if option in poll.leaders else None)


def _shown(option: PollOption, number: int | None = None, alias: str | None = None) -> PlaceShown:
    return PlaceShown(name=option.name, ref=option.place, number=number, alias=alias)


def _vote_counts(poll: Poll) -> Iterator[Line | None]:
    for number, option in enumerate(poll.ballot.options, 1):
        voters = [vote.voter.name for vote in poll.votes if vote.place == option.place]
        yield dotted(title(option.name, number), option.about)
        who = f": {shorten(listed(voters), 300)}" if voters else ""
        yield line(f"{counted(len(voters), 'vote')}{who}")


def _buttons(poll: Poll) -> list[list[Button]]:
    options = poll.ballot.options
    swaps = [_about(poll, "swap", each, f"Swap {n}") for n, each in enumerate(options, 1)]
    return [
        *([_about(poll, "vote", each, _name(each))] for each in options),
        [*(swaps if poll.ballot.spares else ()), button("Close now", "endpoll", poll.id)],
    ]


def _about(poll: Poll, verb: str, option: PollOption, label: str) -> Button:
    return button(label, verb, f"{poll.id}.{option.place}")


def _name(option: PollOption) -> str:
    return shorten(option.name, 50)


def unknown_option(name: str | None) -> str:
    which = f"which place “{shorten(name, 60)}” is" if name else "one of those places"
    return (
        f"I don't know {which}, so I haven't started the poll. Add it to the list, or name others."
    )


def too_many_options(most: int) -> str:
    return f"A poll can have at most {most} places."
