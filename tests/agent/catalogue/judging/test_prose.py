import pytest

from agent.catalogue.judging.prose import Picks, passages
from agent.domain.pages import ExtractedPage, PageKind

TERN = "I began at Tern, where chef Ida Voss grills whole fish."
CRAB = "The crab rice is better still."
QUINCE = "Quince Row’s cellar, from the people behind Tern, rolls its own pasta."
MARROW = "Sadly, Marrow has closed."
ARTICLE = ExtractedPage(
    title="A week of dinners",
    kind=PageKind.PROSE,
    prose=f"{TERN} {CRAB} {QUINCE}\nThe week was long in Shaw.\n{MARROW}",
)


def cut(*picks):
    said = [dict(zip(("name", "stance", "quote"), pick, strict=True)) for pick in picks]
    return {each.entry.name: each for each in passages(ARTICLE, Picks(restaurants=said))}


def test_each_place_gets_the_sentences_that_are_about_it():
    found = cut(
        ("Tern", "reviewed", CRAB), ("Quince Row", "opening", QUINCE), ("Marrow", "closed", MARROW)
    )
    assert [(each.kind, each.entry.text, each.entry.closed) for each in found.values()] == [
        (PageKind.PROSE, f"{TERN} {CRAB}", False),
        (PageKind.OPENINGS, QUINCE, False),
        (PageKind.CLOSURES, MARROW, True),
    ]


@pytest.mark.parametrize(
    "pick",
    [
        ("Ternery", "reviewed", TERN),
        ("Tern (Shaw)", "reviewed", TERN),
        ("Ida Voss", "reviewed", TERN),
        ("Shaw", "reviewed", "The week was long in Shaw."),
        ("crab rice", "reviewed", CRAB),
        ("Tern", "reviewed", "Tern is the best in town."),
        ("Tern", "reviewed", MARROW),
        ("Tern", "closed", TERN),
        ("Tern", "passing", TERN),
        ("", "reviewed", TERN),
    ],
)
def test_a_pick_that_the_article_does_not_bear_out_is_dropped(pick):
    assert cut(pick) == {}
