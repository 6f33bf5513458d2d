"""How cards, their batches and the answers to them read."""

import re
from collections.abc import Sequence

from agent.chat.place_refs import (
    PlaceRef,
    book_button,
    details_button,
    rank_text,
    sample_mark,
    title,
)
from agent.chat.replies import (
    Button,
    Line,
    PlaceShown,
    Reply,
    bold,
    button,
    dotted,
    italic,
    line,
    prose,
    reply,
)
from agent.discovery.cards.repository import NOT_NOW_LASTS, Batch, Card, SkipReason
from agent.domain.lists import DiningList
from agent.domain.restaurants import Restaurant
from agent.lists.undo import undo_button
from agent.lists.wording import where_it_is_kept
from agent.text import ONE_TO_TEN, counted, fold, listed, shorten
from agent.understanding.place_resolver import KnownPlace

PROSE_CHARACTERS = 420
FACT_CHARACTERS = 60
MOST_DISHES = 3
_DOOR_NUMBER = re.compile(r"\d{1,4}(?:[-–/]\d{1,4}| ?[A-Za-z]| bis)?")

UP_TO_DATE = reply("Nothing new this time: your list is up to date.")
NO_MORE = reply("That was the last of them. /discover looks again.")
ALL_DECIDED = reply("Those cards are all decided. /list shows your list.")
NOTHING_OPEN = reply("No card is open just now. /discover finds new places.")
BATCH_CLOSED = "Closed, with no skips remembered. They'll be back on the next /discover."
ANSWERED_AGAIN = reply("Replaced by your later answer.")
NO_SKIPS = reply("You haven't skipped anything.")
GONE = "That place is no longer in the catalogue."

REASONS: dict[SkipReason, str] = {"been": "Been", "later": "Not now", "dislike": "Not for us"}
_REASON_GIVEN: dict[SkipReason, str] = {
    "been": "You've been, so I won't offer it again.",
    "later": f"Not now: it may come back in {NOT_NOW_LASTS.days} days.",
    "dislike": "Not for you: I'll offer fewer like it.",
}


def open_card(card: Card, place: Restaurant) -> Reply:
    add = button("Add", "yes", card.proposal_id, role="yes")
    skip = button("Skip", "no", card.proposal_id, role="no")
    why = " ".join(filter(None, (place.reasons, _sentence(card.offer.standing))))
    return reply(
        *_heading(card, place),
        prose(shorten(place.description or "", PROSE_CHARACTERS)),
        what_to_order(place.dishes, unless_in=place.description),
        prose(shorten(why, PROSE_CHARACTERS)),
        card.offer.news and italic(card.offer.news),
        buttons=[[add, skip, _details(place)]],
        number=card.number,
    ).but(picture_url=place.picture, offered_to=card.list_id)


def what_to_order(dishes: Sequence[str], unless_in: str | None = None) -> Line | None:
    unsaid = [dish for dish in dishes if fold(dish) not in fold(unless_in or "")][:MOST_DISHES]
    return line(bold("Order: ").but(is_prose=True), "; ".join(unsaid)) if unsaid else None


def added_card(card: Card, place: Restaurant, who: str, dining_list: DiningList) -> Reply:
    follows = where_it_is_kept(dining_list, sample=place.sample)
    book = book_button(PlaceRef("restaurant", place.id))
    return reply(
        *_heading(card, place),
        line(f"✓ Added by {who}.", follows, between=" "),
        buttons=[[_undo(card), _details(place), book]],
        number=card.number,
    ).offering(card.list_id)


def skipped_card(card: Card, place: Restaurant, who: str) -> Reply:
    why = [button(label, "why", f"{card.id}.{reason}") for reason, label in REASONS.items()]
    return reply(
        *_heading(card, place),
        line(f"✗ Skipped by {who}.", card.reason and _REASON_GIVEN[card.reason], between=" "),
        buttons=[[] if card.reason else why, [_undo(card), _details(place)]],
        number=card.number,
    )


def already_listed_card(card: Card, place: Restaurant) -> Reply:
    return _settled(card, place, "✓ Already on your list.")


def closed_card(card: Card, place: Restaurant) -> Reply:
    return _settled(card, place, "Left undecided, for the next /discover.")


def footer(batch: Batch, *, offer_all: bool = True) -> Reply:
    left = len(batch.rest)
    more = button("More", "more", batch.id) if left and not batch.followed else None
    # Typed, these words mean the batch on screen, never an older one that still has the button.
    add_all = button("Add all", "all", batch.id).model_copy(update={"typeable": False})
    return reply(
        f"{counted(left, 'more place')} left." if left else "That's all of them.",
        buttons=[[more, add_all if offer_all and len(batch.card_ids) > 1 else None]],
    )


def read_back(add: Sequence[str], skip: Sequence[str]) -> Reply:
    return reply(
        "Have I got that right?",
        f"Add: {listed(add)}" if add else None,
        f"Skip: {listed(skip)}" if skip else None,
        verbs=("add",) if add else ("skip",),
    )


def skipping(names: Sequence[str]) -> str:
    return f"Skip {listed(names)}"


def under_way(add: Sequence[Restaurant], skip: Sequence[Restaurant]) -> Reply:
    about = (PlaceShown(name=p.name, ref=str(PlaceRef("restaurant", p.id))) for p in add or skip)
    return reply(
        f"Adding {_names(add)}." if add else None, f"Skipping {_names(skip)}." if skip else None
    ).about(*about)


def receipt(
    added: Sequence[KnownPlace], skipped: Sequence[KnownPlace], pending: Sequence[KnownPlace]
) -> Reply:
    return reply(
        f"Added {_names(added)} to your list." if added else None,
        f"Skipped {_names(skipped)}." if skipped else None,
        f"Still working on {_names(pending)}; see the cards." if pending else None,
    ).about(*(place.shown() for place in added or skipped or pending))


def were_closed(places: Sequence[KnownPlace]) -> Reply:
    said = reply(f"You closed the batch with {_names(places)} in it. /discover brings it back.")
    return said.about(*(place.shown() for place in places))


def already_decided(places: Sequence[KnownPlace]) -> Reply:
    verb = "is" if len(places) == 1 else "are"
    said = reply(f"{_names(places)} {verb} already decided. Undo on a card reopens it.")
    return said.about(*(place.shown() for place in places))


def nothing_to_add(numbers: Sequence[int]) -> Reply:
    which = listed(map(str, numbers), "or")
    return reply(f"I haven't added {which}: it's on your list already, or is a house venue.")


def which_cards(open_numbers: Sequence[int], missing: Sequence[int] = ()) -> Reply:
    if not open_numbers:
        return NOTHING_OPEN
    first, last = open_numbers[0], open_numbers[-1]
    return reply(
        f"There's no card {listed(map(str, missing[:5]), 'or')}, so I've done nothing."
        if missing
        else "I'm not sure which you mean, so I've done nothing.",
        f"Open now: {listed(map(str, open_numbers))}. "
        f"Which should I add? Say “add {first}” or “skip {last}”.",
    )


def skips(places: Sequence[tuple[Card, Restaurant]], hidden: int) -> Reply:
    return reply(
        "Skipped, the latest first. Tap one to see its card again, or say “unskip” and its name.",
        *(
            dotted(title(place.name), card.reason and REASONS[card.reason].lower())
            for card, place in places
        ),
        f"…and {hidden} earlier." if hidden else None,
        buttons=[
            [button(f"Unskip {shorten(place.name, 40)}", "unskip", card.id)]
            for card, place in places
        ],
    )


def no_such_skip(name: str, nearest: Sequence[str]) -> Reply:
    hint = f" Did you mean {listed(nearest, 'or')}?" if nearest else ""
    return reply(f"I can't tell which skipped place “{shorten(name, 80)}” is.{hint}")


def _names(places: Sequence[KnownPlace | Restaurant]) -> str:
    return listed(place.name for place in places)


def _heading(card: Card, place: Restaurant) -> tuple[Line | None, Line | None]:
    facts = place.facts
    area = facts.neighbourhood or _street(facts.address or "")
    where = ", ".join(dict.fromkeys(filter(None, (area, place.outlying_town))))
    kind = (shorten(fact or "", FACT_CHARACTERS) for fact in (facts.cuisine, facts.price, where))
    name = title(place.name, card.number)
    return dotted(name, _rank(place), sample_mark(place.sample)), dotted(*kind)


def _rank(place: Restaurant) -> str | None:
    """With what it rests on, since 4.6 from four guides comes before 5.0 from one."""
    count = len(place.source_ranks)
    spelt = next((word for word, number in ONE_TO_TEN.items() if number == count), count)
    rank = rank_text(place.shown_rank)
    return rank and f"{rank} from {spelt} {'guide' if count == 1 else 'guides'}"


def _street(address: str) -> str:
    """Up to the cross street or the town. Abroad, a comma may part a street from its number."""
    first, *rest = (part.partition(" (")[0].strip() for part in address.split(","))
    is_split = rest and (_DOOR_NUMBER.fullmatch(first) or _DOOR_NUMBER.fullmatch(rest[0]))
    return f"{first}, {rest[0]}" if is_split else first


def _settled(card: Card, place: Restaurant, how: str) -> Reply:
    return reply(*_heading(card, place), how, buttons=[[_details(place)]], number=card.number)


def _details(place: Restaurant) -> Button:
    return details_button(PlaceRef("restaurant", place.id))


def _undo(card: Card) -> Button | None:
    return undo_button(card.change_id) if card.change_id else None


def _sentence(words: str | None) -> str | None:
    return words and (words if words.endswith((".", "!", "?")) else f"{words}.")
