import pytest

from agent.domain.restaurants import Restaurant
from agent.search.places import restaurant_place
from agent.search.traits import traits_of
from tests.agent.search.town import place


def traits(text="", name="Fennel", **details):
    profile = place(name, text, **details)
    return traits_of(restaurant_place(Restaurant(id=1, city="Anywhere", **dict(profile))))


@pytest.mark.parametrize(
    ("need", "text", "met"),
    [
        ("vegan", "Half the menu is vegan.", True),
        ("vegetarian", "Half the menu is vegan.", True),
        ("vegan", "Vegetarians do well here.", False),
        ("vegan", "There are no vegan options.", False),
        ("vegan", "Vegans should look elsewhere.", False),
        ("vegan", "The bread is vegan. The rest isn't for vegans.", False),
        ("gluten", "The kitchen is gluten-free.", True),
        ("gluten", "Gluten-free diners won't find much.", False),
        ("nuts", "The kitchen can't cater for nut allergies.", False),
        ("nuts", "Anyone with a nut allergy should be careful.", False),
        ("outdoor", "Out front is a patio.", True),
        ("kosher", "Finished with kosher salt.", False),
        ("children", "Leave the kids at home.", False),
        ("quiet", "A loud room on a quiet street.", False),
        ("outdoor", "No bookings, but the patio is huge.", True),
    ],
)
def test_a_need_is_met_only_where_a_source_says_so(need, text, met):
    assert (need in traits(text)) is met


def test_a_cuisine_counts_as_the_wider_ones_that_hold_it():
    assert {"lao", "southeast asian", "asian"} <= traits(cuisine="Laotian")
    assert "american" not in traits(cuisine="Latin American")


@pytest.mark.parametrize(
    ("cuisine", "wider"),
    [("Peruvian", "south american"), ("Nepalese", "south asian"), ("Eritrean", "east african")],
)
def test_a_cuisine_is_within_its_region(cuisine, wider):
    assert wider in traits(cuisine=cuisine)


def test_prose_may_narrow_a_filed_cuisine_but_not_leave_it():
    assert "jamaican" in traits("Jamaican cooking, mostly.", cuisine="Caribbean")
    assert "signs of haitian" in traits("Griot as it is made in Haiti.", cuisine="Caribbean")
    assert "signs of caribbean" not in traits("Griot as it is made in Haiti.", cuisine="Caribbean")
    assert "haitian" not in traits("Griot as it is made in Haiti.", cuisine="Cuban")
    assert "southern" not in traits("Burgers, and a biscuit.", cuisine="American")
    assert "italian" not in traits("Bread of Italian heritage wheat.")


def test_prose_decides_the_cuisine_only_where_none_is_filed():
    assert "korean" in traits("Kimchi stew, and banchan to start.", cuisine="Contemporary")
    assert "thai" in traits("A small Thai restaurant.")
    assert "senegalese" in traits("The second branch of a Senegalese chain.")
    assert "mid atlantic" in traits("Its Mid-Atlantic cooking follows the seasons.")
    assert "french" not in traits("Good French fries.")
    assert "thai" not in traits("The chef also runs a Thai restaurant.", cuisine="Italian")
    assert "thai" not in traits("The chef also runs a Thai restaurant.", name="Fennel Sushi")


@pytest.mark.parametrize(
    ("award", "expected"),
    [
        (
            "Two Michelin stars",
            {"2 stars", "2 or 3 stars", "star", "star or bib", "michelin", "award"},
        ),
        ("Michelin Bib Gourmand", {"bib", "star or bib", "michelin", "award"}),
        ("Michelin Green Star", {"green star", "michelin", "award"}),
        (None, set()),
    ],
)
def test_an_award_counts_as_the_wider_ones_that_hold_it(award, expected):
    assert traits(award=award) == expected
