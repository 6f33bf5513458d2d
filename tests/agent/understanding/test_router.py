"""The router alone: small rules of its own, and a classifier that is told what to say."""

import re
from dataclasses import replace
from itertools import permutations
from types import SimpleNamespace

import pytest

from agent.chat.turn import Turn
from agent.understanding import router
from agent.understanding.classifier import Prediction
from agent.understanding.examples import OFF_TOPIC
from agent.understanding.place_resolver import KnownPlace, PlaceResolver
from agent.understanding.requests import PlaceReference, Request
from agent.understanding.skills import HelpGroup, Skill, exact, likely, loose
from agent.understanding.steps import ClarifyStep

KNOWN = ("Tern", "Juniper", "Salt and Save")


class Ask(Request):
    """Ask."""

    places: tuple[PlaceReference, ...] = ()
    detail: str = ""


async def add_rule(turn):
    if turn.command or turn.words.startswith("add "):
        rest = turn.words.removeprefix("add ")
        names = (rest,) if rest in KNOWN else tuple(re.split(r", | and (?:add )?", rest))
        return (exact if set(names) <= set(KNOWN) else likely)(Ask(places=names))
    return None


def cue(certainty, pattern, details="(?!)"):
    async def rule(turn):
        found = turn.command or re.search(pattern, turn.words)
        return certainty(Ask(detail=" ".join(re.findall(details, turn.words)))) if found else None

    return rule


async def cannot_be(turn, variant):
    return None


def skill(name, rule, *, harmless=True):
    return Skill(name, Ask, None, rule, group=HelpGroup.OTHER, harmless=harmless)


SKILLS = (
    skill("add", add_rule),
    skill("book", cue(likely, "book|table", r"\d|patio")),
    skill("search", cue(loose, "find|thai|patio", "thai|vegan|patio|ramen")),
    skill("list", cue(likely, "list|table")),
    skill("diet", cue(likely, "we are vegan"), harmless=False),
    replace(skill("yes", None), guess=cannot_be),
)


@pytest.fixture
def route(monkeypatch):
    """`sounds` maps a word to what the classifier makes of any text that holds it."""

    async def places_for(turn):
        return PlaceResolver([KnownPlace(name) for name in KNOWN])

    async def routed(words, *, skills=SKILLS, awaited=None, question=None, **sounds):
        async def predict(text, place_names):
            routed.classified.append(text)
            return Prediction(next((p for word, p in sounds.items() if word in text), {}))

        async def screen(turn):
            return SimpleNamespace(question=question)

        monkeypatch.setattr(Turn, "current_screen", screen)
        turn = replace(Turn(None, 1, None, None, None), words=words, awaited=awaited)
        candidates = await router.candidates_for(turn, skills)
        found = await router.Router(SimpleNamespace(predict=predict)).route(
            turn, skills, candidates
        )
        return [each if isinstance(each, ClarifyStep) else said(*each) for each in found]

    def said(skill, request):
        return " ".join([skill.name, *request.places, request.detail]).strip()

    routed.classified = []
    monkeypatch.setattr(router, "places_for", places_for)
    return routed


@pytest.mark.parametrize(
    ("sounds", "chosen"), [({"book": 0.6, "list": 0.2}, "book"), ({"list": 0.3}, "list")]
)
async def test_the_classifier_settles_a_tie_in_any_order_of_skills(route, sounds, chosen):
    for skills in permutations(SKILLS[:4]):
        assert await route("a table", skills=skills, table=sounds) == [chosen]


async def test_an_awaited_skill_wins_a_tie(route):
    assert await route("a table", awaited="list", table={"book": 0.9}) == ["list"]


async def test_a_loose_match_needs_the_classifiers_agreement(route):
    assert await route("thai", thai={"search": 0.4}) == ["search thai"]
    assert await route("thai boxing", thai={OFF_TOPIC: 0.6, "search": 0.3}) == [
        ClarifyStep(words="thai boxing", guesses=("search",))
    ]


async def test_a_likely_match_is_vetoed_only_when_plainly_off_topic(route):
    assert await route("book a flight", flight={OFF_TOPIC: 0.4}) == ["book"]
    assert await route("book a flight", flight={OFF_TOPIC: 0.95}) == [
        ClarifyStep(problem="impossible", words="book a flight")
    ]


async def test_a_cue_gives_way_to_what_the_classifier_is_sure_of(route):
    assert await route("thai with a book corner", thai={"search": 0.9}) == ["search thai"]


async def test_a_skill_with_few_examples_keeps_its_cue(route):
    assert await route("we are vegan", vegan={"search": 0.9}) == ["diet"]


async def test_a_harmless_skill_that_the_classifier_is_sure_of_runs_with_the_words(route):
    assert await route("craving ramen", ramen={"search": 0.9}) == ["search ramen"]


async def test_a_guess_takes_no_stray_words_for_a_name(route):
    assert await route("stash that away", stash={"add": 0.9}) == ["add"]


async def test_a_change_is_offered_and_never_guessed(route):
    [step] = await route("no more meat", meat={"diet": 0.8, "search": 0.1, "list": 0.09})
    assert step.guesses == ("diet", "search")


async def test_a_yes_that_its_guess_will_not_vouch_for_needs_a_tap(route):
    assert await route("why ever not", question="Remove?", why={"yes": 0.99}) == [
        ClarifyStep(problem="needs a tap")
    ]


@pytest.mark.parametrize(
    ("words", "requests"),
    [
        ("add Tern and book it for 8", ["add Tern", "book 8"]),
        ("add Salt and Save, then show my list", ["add Salt and Save", "list"]),
        ("add Tern and Juniper and show my list", ["add Tern Juniper", "list"]),
        ("add Tern and add Juniper", ["add Tern Juniper"]),
        ("book for 4, with a patio", ["book 4 patio"]),
        ("book us in. we are 4", ["book 4"]),
        ("add Tern, ive been dying to go", ["add Tern"]),
        ("thanks! show my list", ["list"]),
        ("we are vegan, find thai", ["search vegan thai"]),
        ("we are vegan, show my list", ["diet", "list"]),
    ],
)
async def test_a_message_is_as_many_requests_as_it_holds(route, words, requests):
    assert await route(words, thai={"search": 0.9}) == requests


async def test_a_clause_that_asks_and_is_not_understood_is_named(route):
    assert await route("add Tern and call a taxi", taxi={OFF_TOPIC: 0.9}) == [
        ClarifyStep(problem="impossible", words="call a taxi", is_part=True),
        "add Tern",
    ]
    assert route.classified == ["call a taxi"]


async def test_a_fragment_is_not_cut_from_what_it_belongs_to(route):
    [step] = await route("order a desk, the table kind", desk={OFF_TOPIC: 0.9})
    assert step.problem == "impossible"


@pytest.mark.parametrize(
    ("words", "requests"),
    [
        ("yes, and show my list", ["yes", "list"]),
        ("yes, book for 8", ["book 8"]),
        ("yes and book for 8", ["book 8"]),
        ("yes but show my list", ["list"]),
    ],
)
async def test_a_yes_counts_beside_a_request_that_cannot_be_a_change(route, words, requests):
    assert await route(words, question="Book?", awaited="book") == requests


async def test_a_story_that_leads_up_to_a_request_asks_for_nothing_itself(route):
    assert await route("we sat at a table outside. add it") == ["add it"]
    assert await route("a table for 2. add it", table={"book": 0.9}) == ["book 2", "add it"]


def with_a_guess(name):
    async def guess(turn, variant):
        return likely(Ask())

    return [replace(each, guess=guess) if each.name == name else each for each in SKILLS]


async def test_a_guess_does_not_overrule_a_rule_that_the_classifier_is_sure_of(route):
    skills = with_a_guess("list")
    assert await route("thai", skills=skills, thai={"search": 0.6, "list": 0.3}) == ["search thai"]
    assert await route("thai", skills=skills, thai={"search": 0.4, "list": 0.3}) == ["list"]


@pytest.mark.parametrize(
    ("words", "is_guessed"),
    [
        ("meat is out", True),
        ("is meat out?", False),
        ("we like meat. we are not giving it up", False),
    ],
)
async def test_no_change_is_guessed_from_a_question_or_across_a_refusal(route, words, is_guessed):
    assert (
        await route(words, skills=with_a_guess("diet"), meat={"diet": 0.9}) == ["diet"]
    ) is is_guessed
