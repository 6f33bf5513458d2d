from datetime import date
from itertools import permutations

import pytest

from agent.catalogue.ranking import conflicts, profile_of
from agent.domain.pages import PageKind
from agent.domain.restaurants import Blurb, Judgement
from tests.agent.catalogue.invented import PROSE, mention

GLOWING = Judgement(merit=5, upscale=True)


@pytest.mark.parametrize(
    ("said", "rank"),
    [
        (mention(kind=PageKind.RANKED_LIST, position=3), 5.0),
        (mention(kind=PageKind.RANKED_LIST, position=4), 4.6),
        (mention(kind=PageKind.RANKED_LIST, position=80, score=9.9), 4.0),
        (mention(kind=PageKind.PLACE, award="One Star", text=""), 5.0),
        (mention(kind=PageKind.PLACE, award="Bib Gourmand"), 4.0),
        (mention(kind=PageKind.AWARDS, award="Bib Gourmand", text=""), 4.0),
        (mention(score=9.4), 4.7),
        (mention(score=7.0, judgement=GLOWING), 3.0),
        (mention(score=3.0), 1.0),
        (mention(), 4.0),
        (mention(judgement=GLOWING), 4.2),
        (mention(kind=PageKind.PLACE), 3.0),
        (mention(kind=PageKind.PROSE), 2.0),
        (mention(kind=PageKind.PROSE, judgement=GLOWING), 4.0),
        (mention(kind=PageKind.PROSE, text="And Alder."), 1.0),
        (mention(kind=PageKind.OPENINGS, judgement=GLOWING), 2.0),
        (mention(kind=PageKind.PLACE, text=""), None),
        (mention(kind=PageKind.PLACE, text="", award="Bib Gourmand"), None),
        (mention(kind=PageKind.CLOSURES, closed=True), None),
    ],
)
def test_a_publications_rank_follows_the_documented_rule(said, rank):
    assert profile_of([said]).source_ranks.get("Fork") == rank


def test_a_printed_score_overrules_merely_being_in_a_guide():
    assert profile_of([mention(), mention(score=7.0)]).source_ranks == {"Fork": 3.0}


def test_silence_removes_no_award_and_drags_no_rank_down():
    starred = mention("Michelin", PageKind.AWARDS, award="One Star", dated=date(2025, 11, 1))
    lost = [mention(source, PageKind.PLACE, text="") for source in ("Michelin", "Owl")]
    profile = profile_of([starred, *lost, mention()])
    assert (profile.award, profile.overall_rank) == ("One Michelin star", 4.5)


def test_the_latest_grade_stands_and_a_green_star_does_not_replace_it():
    awards = {"Three Stars": 4, "Two Stars": 11, "Green Star": 12}
    said = [mention(award=award, dated=date(2025, month, 1)) for award, month in awards.items()]
    assert profile_of(said).award == "Two Michelin stars"


def test_an_award_keeps_the_name_it_was_given_to():
    profile = profile_of([mention(), mention("Michelin", name="Alder: Upstairs", award="One Star")])
    assert (profile.name, profile.award) == ("Alder", "One Michelin star for Alder: Upstairs")
    assert "Alder: Upstairs" in profile.reasons


def test_without_a_model_the_entry_is_quoted_and_the_reasons_are_facts():
    profile = profile_of([mention(position=2), mention("Times", score=9.1)])
    assert profile.description == PROSE
    assert profile.reasons == "No. 2 on Fork’s list; rated 9.1 by Times."


def test_a_blurb_supplies_the_words_and_the_sources_fill_its_gaps():
    said = [mention(position=1), mention("Owl", dishes=("the bream",))]
    blurb = Blurb(description="Fish, on fire.", reasons="Great coals.")
    profile = profile_of(said).with_blurb(blurb)
    assert profile.dishes == ("the bream",)
    assert profile.description == "Fish, on fire."
    assert profile.reasons == "No. 1 on Fork’s list; in Owl’s “Where to Eat”. Great coals."


def test_the_order_in_which_pages_arrive_changes_nothing():
    said = [mention(name="MARE", price="$$"), mention("Owl", name="Maré", price="$$$")]
    said.append(mention("Times", name="Mare Restaurant", cuisine="Thai"))
    first, *others = map(profile_of, permutations(said))
    assert first.name == "Maré"
    assert all(other == first for other in others)


def test_most_publications_decide_a_fact_and_details_can_show_the_dispute():
    profile = profile_of(
        [
            mention("Fork", price="$$", address="12 Fourth St. NW"),
            mention("Owl", price="$$", address="12 4th Street Northwest, Springfield"),
            mention("Michelin", PageKind.PLACE, price="$$$"),
        ]
    )
    (conflict,) = conflicts(profile)
    assert (profile.facts.price, conflict.field) == ("$$", "price")
    assert {claim.value: set(claim.sources) for claim in conflict.claims} == {
        "$$": {"Fork", "Owl"},
        "$$$": {"Michelin"},
    }


@pytest.mark.parametrize(
    ("said", "cuisine"),
    [
        ({"cuisine": "Contemporary, Korean"}, "Korean"),
        ({"text": "A Thai restaurant by the river."}, "Thai"),
        ({"text": "The French chef likes Korean pears."}, None),
        ({"text": "Thai food in what was an Italian restaurant."}, None),
    ],
)
def test_the_cuisine_is_the_most_telling_one_that_is_stated(said, cuisine):
    assert profile_of([mention(**said)]).facts.cuisine == cuisine


def test_a_closure_overrides_a_newer_guide_but_not_a_reopening():
    closure = mention("Owl", PageKind.CLOSURES, closed=True, dated=date(2025, 6, 1))
    reopening = mention(opened=date(2026, 1, 1), opening_month_known=True)
    assert profile_of([closure, mention(position=1)]).closed
    assert not profile_of([closure, reopening]).closed


@pytest.mark.parametrize(
    ("known_at", "closed"), [("9 Mill St", True), ("400 Dock Rd", False), (None, False)]
)
def test_a_branch_closes_only_the_place_at_its_own_address(known_at, closed):
    report = mention("News", closed=True, one_branch_closed=True, address="9 Mill Street")
    profile = profile_of([report, mention(address=known_at)])
    assert profile.closed == closed
    assert closed or profile.facts.address == known_at
