import pytest

from agent.discovery.requests import DiscoveryQuery
from agent.discovery.rules import parse_command, parse_discovery
from agent.domain.cities import city_named

DC = city_named("DC")
LINK = "https://fork.example/best_(2026)?page=2"


def asked_for(words):
    request = parse_discovery(words)
    return request and request.query_in(DC)


@pytest.mark.parametrize(
    "words",
    [
        "Find new restaurants",
        "update my restaurant list",
        "can you find us some new places to try, please?",
        "find new resturants",
        "any new spots?",
        "What's new?",
        "find something new",
        "new restaurants in D.C.",
        "what's new in town",
        "run a discovery",
        "Find new restaurants for my list",
        "discover new upscale DC restaurants",
        "discover new restaurants",
        "I'd like to find new restaurants",
    ],
)
def test_clear_words_ask_for_a_discovery(words):
    assert asked_for(words) == DiscoveryQuery()


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("Find new Thai places", DiscoveryQuery(about="thai")),
        ("find new thai", DiscoveryQuery(about="thai")),
        ("new in Shaw", DiscoveryQuery(area="shaw")),
        ("anything new on H Street?", DiscoveryQuery(area="h street")),
        (
            "new West African food near Navy Yard",
            DiscoveryQuery(about="west african", area="navy yard"),
        ),
        ("show me recent openings", DiscoveryQuery(openings=True)),
        ("what just opened in Shaw?", DiscoveryQuery(openings=True, area="shaw")),
        ("any Korean openings", DiscoveryQuery(openings=True, about="korean")),
        (LINK, DiscoveryQuery(link=LINK)),
        (f"Check this out: {LINK}.", DiscoveryQuery(link=LINK)),
    ],
)
def test_words_steer_it(words, asked):
    assert asked_for(words) == asked


@pytest.mark.parametrize(
    "words",
    [
        "don't find new restaurants",
        "new",
        "find restaurants",
        "find New American restaurants",
        "New York pizza places",
        "new list",
        "new phone",
        "anything new on Friday",
        "find new non thai places",
        "find a new place for Friday",
        "new places near me",
        "what's new on my list",
        "show new places on the list",
        "update Albi",
        "update my list name",
        "job openings",
        "any openings tonight",
        "any openings at Albi",
        f"set the link for Albi to {LINK}",
        "https://docs.google.com/spreadsheets/d/abc",
        "",
    ],
)
def test_unclear_words_never_start_a_paid_discovery(words):
    assert asked_for(words) is None


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("", DiscoveryQuery()),
        ("restaurants", DiscoveryQuery()),
        ("again please", DiscoveryQuery()),
        ("DC", DiscoveryQuery()),
        ("Thai", DiscoveryQuery(about="thai")),
        ("new thai places in Shaw", DiscoveryQuery(about="thai", area="shaw")),
        ("in Shaw", DiscoveryQuery(area="shaw")),
        ("new american", DiscoveryQuery(about="new american")),
        ("openings", DiscoveryQuery(openings=True)),
        (f"read {LINK} for me", DiscoveryQuery(link=LINK)),
    ],
)
def test_whatever_follows_the_command_steers_it(words, asked):
    assert parse_command(words).query_in(DC) == asked
