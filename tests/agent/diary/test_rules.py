from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.diary.meals import meals_in, ranking
from agent.diary.rules import parse_diary
from agent.domain.lists import Diner, DinerVerdict, Entry, Values, Visit
from agent.lists.visits import with_visit

NOW = datetime(2026, 12, 30, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "values"),
    {
        "what did we eat in march?": "in March 2026",
        "where did we go last weekend": "on the weekend of Sat Dec 26, 2026",
        "which thai places did we try in 2025": "in 2025|thai",
        "where did we eat with Sam": "sam",
        "where'd we eat last month": "in November 2026",
        "show our diary": "",
        "whats our top 5 this month": "top|in December 2026|5",
        "my top ten": "top|10|True",
        "our 3 favourite italian places": "top|italian|3",
        "best meal we've had in the last 2 weeks": "top|since Wed Dec 16, 2026",
        "how many places this month": "count|in December 2026",
        "how much did we spend since June": "count|since Mon Jun 1, 2026",
        "based on what we liked, where should we go next?": "where next",
        "send me five favourites for my sister": "to forward|5",
        "my sister is visiting next month, send me 5 of our faves i can text her": "to forward|5",
        "give me our top 3 to forward, with ratings": "to forward|3|True",
    }.items(),
)
def test_a_question_for_the_diary_is_read(text, values):
    given = parse_diary(text, NOW).request.model_dump(exclude_defaults=True)
    assert "|".join(map(str, given.values())) == values


@pytest.mark.parametrize(
    "text",
    [
        *("where should we go next friday", "how many places", "best tacos in town", "top 5"),
        *("how many places are on my list", "what did we eat at Fig", "where should we eat"),
        *("my favourite food is pizza", "send me a link for my sister"),
    ],
)
def test_other_questions_are_left_alone(text):
    assert parse_diary(text, NOW) is None


def ranked(ratings, comparisons, person_id=None):
    """Comparisons are pairs of positions, the better first, in the order that they were said."""
    verdicts = [[] for _ in ratings]
    for minute, pair in enumerate(comparisons):
        for at, kind in zip(pair, ("better", "worse"), strict=True):
            said_at = NOW + timedelta(minutes=minute)
            verdicts[at].append(DinerVerdict(kind=kind, person_id=1, said_at=said_at))
    entries = [
        Entry(id=at, list_id=1, own=Values(name="X", visits=(Visit(rating=r),), verdicts=v))
        for at, (r, v) in enumerate(zip(ratings, verdicts, strict=True))
    ]
    return [each.entry.id for each in ranking(entries, meals_in(entries), person_id)]


def test_a_comparison_lifts_a_place_to_just_above_the_other():
    assert ranked([5, 4, 3], [(2, 1)]) == [0, 2, 1]
    assert ranked([5, 4, 3], [(2, 1)], person_id=2) == [0, 1, 2]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.none() | st.integers(1, 5), min_size=5, max_size=5),
    st.lists(st.permutations(range(5)).map(lambda order: order[:2]), min_size=1, max_size=8),
)
def test_the_latest_comparison_holds_whatever_came_before(ratings, comparisons):
    order, (better, worse) = ranked(ratings, comparisons), comparisons[-1]
    assert sorted(order) == [0, 1, 2, 3, 4]
    assert order.index(better) < order.index(worse)


@pytest.mark.parametrize(("is_only_member", "ratings"), [(False, [5, 3]), (True, [3])])
def test_a_rating_that_is_nobodys_is_replaced_only_by_a_lists_only_member(is_only_member, ratings):
    day = date(2026, 3, 14)
    own = Values(visits=(Visit(on=day, rating=5, note="the lamb"),))
    later = Visit(on=day).with_diners([Diner(person_id=1, name="Ana", rating=3)])
    (visit,) = with_visit(own, later, is_only_member=is_only_member).visits
    assert ([each.rating for each in visit.diners], visit.note) == (ratings, "the lamb")
