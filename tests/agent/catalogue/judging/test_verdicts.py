import json

import pytest

from agent.catalogue.judging.judge import LARGEST_BATCH, in_batches
from agent.catalogue.judging.model_calls import CALLS_AT_ONCE
from agent.catalogue.judging.verdicts import WEIGHTS, Verdicts, could_matter, judgements, question
from agent.domain.pages import Facts, PageEntry
from tests.standins.openai import judge

BATCH = [
    PageEntry(
        name="Tern",
        text="Kind staff bring charcoal fish and martinis to a quiet room.",
        facts=Facts(phone="555"),
    ),
    PageEntry(name="Quince Row", text="Handmade pasta fills a candlelit cellar."),
]


def judged(change):
    said = judge(question(BATCH))
    change(*said["verdicts"])
    return judgements(BATCH, Verdicts(**said))


def test_the_model_sees_only_names_and_entry_text():
    assert json.loads(question(BATCH))[0] == {"number": 1, "name": "Tern", "text": BATCH[0].text}


def test_food_weighs_most_and_service_least():
    def merit_with(best):
        marks = dict.fromkeys(WEIGHTS, 3) | {best: 5}
        return judged(lambda tern, _: tern.update(marks))[0].merit

    merits = [merit_with(each) for each in ("food", "novelty", "cocktails", "ambience", "service")]
    assert merits == sorted(set(merits), reverse=True)


def test_silence_on_an_aspect_is_no_low_mark():
    tern, _ = judged(lambda tern, _: tern.update(dict.fromkeys(WEIGHTS), food=5))
    assert tern.merit == 5


def test_a_mark_for_what_the_entry_never_touches_on_is_ignored():
    marks = {"food": 5, "novelty": 5, "cocktails": 1, "service": 1}
    _, quince = judged(lambda _, quince: quince.update(marks))
    assert quince.merit == 5


@pytest.mark.parametrize("slip", [{"name": "Quince Row"}, {"name": "Ternery"}, {"number": 9}])
def test_a_verdict_under_the_wrong_name_or_number_counts_for_nothing(slip):
    tern, quince = judged(lambda tern, _: tern.update(slip))
    assert tern is None
    assert quince.upscale


@pytest.mark.parametrize(
    ("said", "matters"),
    [
        ({"award": "One Star"}, False),
        ({"score": 8.4, "facts": Facts(price="£££")}, False),
        ({"score": 8.4, "facts": Facts(price="$$")}, True),
        ({"position": 4}, True),
        ({"facts": Facts(price="$$$$")}, True),
    ],
)
def test_no_verdict_is_bought_that_could_change_nothing(said, matters):
    assert could_matter(PageEntry(name="Tern", **said)) is matters


@pytest.mark.parametrize("count", [0, 1, 4, 47, 192, 193, 1000])
def test_batches_hold_every_entry_once_and_are_even(count):
    batches = in_batches(range(count))
    sizes = [len(batch) for batch in batches] or [0]
    assert sorted(each for batch in batches for each in batch) == list(range(count))
    assert max(sizes) <= min(LARGEST_BATCH, min(sizes) + 1)
    assert len(batches) <= CALLS_AT_ONCE or len(batches) % CALLS_AT_ONCE == 0
