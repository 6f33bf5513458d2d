"""Parses a whole request, or a follow-up to the last one."""

import re
from collections.abc import Collection
from datetime import datetime

from agent.errors import Refusal
from agent.language.numbers import UNIT, number
from agent.language.politeness import INTERJECTION, strip_politeness
from agent.language.prices import PRICE_PARAPHRASES
from agent.search.parsing.exclusions import parse_exclusions, simplify_refusals
from agent.search.parsing.filler import contract, drop_filler, drop_remarks
from agent.search.parsing.filters import parse_award, parse_needs, parse_price_filter
from agent.search.parsing.location import parse_area, parse_distance, parse_excluded_areas
from agent.search.parsing.sentence import Rewording, Sentence
from agent.search.parsing.times import parse_open_window
from agent.search.parsing.topics import parse_topic
from agent.search.query import MAX_COUNT, SearchQuery, SortOrder
from agent.search.vocabulary import respelt
from agent.text import fold

LONGEST_REQUEST = 300

_COUNT = rf"(\d{{1,6}}|{UNIT}|ten)"
_ORDERS: dict[SortOrder, str] = {
    "cheapest": r"cheapest(?: first)?|least expensive|(?:sort(?:ed)? )?by price",
    "dearest": r"(?:most expensive|priciest)(?: first)?",
    "nearest": r"(?:nearest|closest)(?: first)?|closer|nearer|(?:sort(?:ed)? )?by distance",
    "best": r"best first|(?:top|highest|best) (?:rated|ranked)(?: first)?",
}
_WE = r"(?:(?:we|i|weve|ive)(?: have)? )"
_UNVISITED = (
    rf"{_WE}?(?:havent|have not|not|never)(?: yet)? (?:been|tried|visited|eaten)(?: to| at)?"
    r"(?: yet| before)?|untried|unvisited|new to (?:us|me)"
    r"|(?:(?<=where )|(?<=thing ))new(?! (?:york|orleans|england|american|haven|mexic\w+)\b)"
    rf"|(?:not|no|nowhere|nothing|skip)(?: places| ones| anywhere| somewhere)? {_WE}(?:already )?"
    r"(?:been|tried|visited)(?: to)?"
)
_VISITED = (
    rf"{_WE}(?:already )?(?:been|tried|visited)(?: to)?(?: before| already)?|old favou?rites?"
)
_AVAILABILITY = (
    r"availability|available|openings|(?:free|open) tables?|(?:could|can) (?:i |we )?"
    r"(?:actually |still )?get in(?:to)?"
    r"|(?:has|have|got) (?:(?:an?|any) )?(?:tables?|room|space|reservations?)(?: free| left)?"
)
_LIST = r"(?:on|from|in) (?:my|our|the) list"
_TOO = r"(?<!not )(?<!nothing )(?<!nowhere )(?<!isnt )(?<!or )(?:way )?too"
"""A complaint, which "not too far" is not."""
_FAULTS = r"expensive|pricey|pricy|much|far|loud|noisy|fancy|formal|casual"
_PLAINER = Rewording(
    {
        **PRICE_PARAPHRASES,
        r"(?:wont|wouldnt|shouldnt|cant) be|arent": "not",
        r"(?:doesnt|dont|wont) (?:feel|seem)(?! like)": "not",
        r"(?:dont|wont|not|without) (?:have|having|need|needing) to|no need to": "not",
        r"not dress(?:ing)? up": "casual",
        r"(?:dont want|not|no(?= any| some)|nothing|nowhere)"
        r"(?: (?:any|some)\w+| to (?:go|drive|travel|walk))?(?: way)? too": "not too",
        rf"{_TOO} (?:expensive|pricey|pricy|much)": "cheaper",
        rf"{_TOO} far(?: away)?": "closer",
        rf"{_TOO} ({_FAULTS})": r"not \1",
        r"nicer|classier": "fancier",
        r"all you can eat|ayce": "buffet",
        r"(?:no|without|dont need)(?: an?)? (?:reservations?|booking)": "walk ins",
        r"(?:kid|child)(?:ren)? ?free|adults? only": "no kids",
        r"(?:outside(?: of)? (?:the city|town)|(?<!from )out of the city)(?! \w)": "countryside",
        r"make it(?= \d+(?::\d\d)?(?: ?[ap]m)?$)": "at",
    }
)
_INFORMAL = Rewording({r"(?:not|nothing|nowhere) (fancy|upscale|formal|stuffy)": r"casual not \1"})
_PROTECTED_PHRASES = {
    phrase: phrase.replace(" ", "")
    for phrase in (
        *("sunday roast", "roast dinner", "pop up dinner", "supper club", "chinese new year"),
        *("baby shower", "worth the wait", "hi fi bar", "in the sun", "sat at the bar"),
        "morning after",
    )
}
"""Set phrases in which another rule would find a time, a child or a greeting."""
_FOLLOW_UP = re.compile(
    rf"^(?:(?:ok|okay|{INTERJECTION}) )*"
    r"(?:(?:what|how) about|and|but|with|make it|only|also|actually|just|more|what if|same)\b"
    r"|\b(?:prefer|(?:id|wed|would) rather|(?:change|switch)(?: it| that)? to|as well)\b"
    r"|\bit (?:should|must|has to|needs to)\b"
    r"|\b(?:instead|cheaper|less expensive|pricier|more expensive|fancier|closer|nearer|quieter)\b"
    rf"(?! than)|\bnicer\b|^(?:\w+ ){{0,3}}{_TOO} (?:{_FAULTS})\b"
)


def parse_query(
    text: str,
    now: datetime,
    areas: Collection[str] = (),
    *,
    refining: SearchQuery | None = None,
    dearest_shown: int | None = None,
) -> SearchQuery:
    """What `text` asks for, on top of the query that it is `refining`, if any."""
    if len(text) > LONGEST_REQUEST:
        raise Refusal(f"That's a lot to search for. Keep it under {LONGEST_REQUEST} characters.")
    sentence = Sentence(re.sub(r"(?i)(?<=[a-z]{4})/(?=[a-z]{3})", " or ", text))
    sentence.text = respelt(sentence.text)
    for phrase, joined in _PROTECTED_PHRASES.items():
        sentence.text = sentence.text.replace(phrase, joined)
    contract(sentence)
    drop_remarks(sentence)
    drop_filler(sentence)
    _PLAINER.apply(sentence)
    simplify_refusals(sentence)
    _INFORMAL.apply(sentence)
    query = refining.but(name=None, ignored=()) if refining else SearchQuery()
    if sentence.drop(_AVAILABILITY):
        query = query.but(asks_availability=True)
    query = parse_distance(sentence, parse_excluded_areas(sentence, query, areas))
    for parse in (parse_award, _order, _history, parse_needs):
        query = parse(sentence, query)
    query = _count(sentence, parse_price_filter(sentence, query, dearest_shown))
    query = parse_open_window(sentence, query, now, meal_alone=query.when is not None)
    for phrase, joined in _PROTECTED_PHRASES.items():
        sentence.text = sentence.text.replace(joined, phrase)
    query = parse_area(sentence, query, areas)
    query = parse_topic(sentence, parse_exclusions(sentence, query))
    return query.without({"table"}) if query.party else query


def follows_up(text: str, alone: SearchQuery, *, commanded: bool = False) -> bool:
    """Whether `text`, which by itself means `alone`, only makes sense after another search."""
    said = fold(text)
    if any(map(_FOLLOW_UP.search, (said, fold(strip_politeness(text))))) and not alone.like:
        return True
    starts_afresh = re.search(
        r"(?<!dont want )(?<!not want )\b(?:some\w+|any\w+|where|what|whats|find|places?"
        r"|restaurants?|spots?|surprise|random|pick)\b",
        said,
    )
    stands_alone = alone.topic or alone.needs or alone.award or alone.visited is not None
    return not (commanded or stands_alone or starts_afresh or alone.like or alone == SearchQuery())


def _order(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    for order, said in _ORDERS.items():
        if sentence.take(said):
            query = query.but(order=order)
    surprise = (
        r"surprise (?:me|us)|pick (?:one|for (?:me|us))|you (?:pick|choose)|random|feeling lucky"
    )
    return query.but(surprise=True, count=1) if sentence.take(surprise) else query


def _history(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    if sentence.drop(_UNVISITED):
        query = query.but(visited=False)
    elif sentence.drop(_VISITED):
        query = query.but(visited=True)
    if found := sentence.take(rf"(not (?:yet )?)?{_LIST}"):
        query = query.but(listed=not found[1])
    return query


def _count(sentence: Sentence, query: SearchQuery) -> SearchQuery:
    found = sentence.take(
        rf"(?:top|best|first|show|show me|give me|find|find me|list) {_COUNT}"
        r"(?! (?:pm|am|people|star|course|hour))"
    ) or sentence.take(
        rf"(?<!at )(?<!for )(?<!of )(?:{_COUNT})(?! (?:stars?|courses?|hours?|people|person)\b)"
        r"(?= best | (?:\S+ ){0,2}(?:places|restaurants|spots|options|ideas|results))"
    )
    if not found:
        return query
    return query.but(count=max(1, min(number(found[1]), MAX_COUNT)), surprise=False)
