import pytest

from agent.domain.cities import (
    cities_called,
    city_named,
    home_timezone,
    use_publications,
    well_known_city,
)
from agent.errors import SettingError


@pytest.fixture
def publications_file(tmp_path):
    yield tmp_path / "cities.toml"
    use_publications(None)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("washington, d.c.", "Washington DC"),
        ("DC", "Washington DC"),
        ("Washington DC, USA", "Washington DC"),
        ("nyc", "New York"),
        ("New York, NY", "New York"),
        (" chicago,  IL ", "Chicago"),
        ("L.A.", "Los Angeles"),
        ("SF", "San Francisco"),
        ("Seattle, Washington", "Seattle"),
        ("Paris, Texas", "Paris, Texas"),
        ("boise", "Boise"),
    ],
)
def test_a_city_is_known_by_its_usual_name(typed, name):
    assert city_named(typed).name == name


def test_washingtons_rank_columns_are_the_sheets():
    assert [each.column for each in city_named("DC").publications] == [
        "Eater DC Rank",
        "Michelin Guide Rank",
        "Washington Post Rank",
        "Washingtonian Rank",
        "Infatuation Rank",
    ]


@pytest.mark.parametrize(
    ("typed", "name", "timezone"),
    [
        ("lisbon", "Lisbon", "Europe/Lisbon"),
        ("Lisboa", "Lisbon", "Europe/Lisbon"),
        ("München", "Munich", "Europe/Berlin"),
        ("sao paulo, brazil", "São Paulo", "America/Sao_Paulo"),
        ("Saint Louis, MO, USA", "St. Louis, Missouri", "America/Chicago"),
        ("portland me", "Portland, Maine", "America/New_York"),
        ("Paris, TX", "Paris, Texas", "America/Chicago"),
        ("London, Ontario", "London, Ontario", "America/Toronto"),
        ("東京", "Tokyo", "Asia/Tokyo"),
        ("tromso", "Tromsø", "Europe/Oslo"),
        ("Xian, China", "Xi’an", "Asia/Shanghai"),
        ("Londres", "London", "Europe/London"),
    ],
)
def test_any_city_is_found_and_its_name_then_means_it_alone(typed, name, timezone):
    [city] = cities_called(typed)
    assert (city.name, city.timezone) == (name, timezone)
    assert city_named(city.name) == city
    assert city.centre


def test_a_namesake_is_never_guessed():
    assert [each.name for each in cities_called("portland")] == [
        "Portland, Oregon",
        "Portland, Maine",
    ]
    assert city_named("Portland").centre is None
    with pytest.raises(SettingError, match=r"which Portland\? .*“Portland, Maine”"):
        home_timezone(city_named("Portland"), None)


def test_a_stored_city_keeps_the_name_that_its_restaurants_are_stored_under():
    city = city_named("Boise, ID")
    assert (city.name, city.timezone) == ("Boise, ID", "America/Boise")
    assert city.goes_by("Boise")


@pytest.mark.parametrize("words", ["Georgetown", "Bethesda", "March", "Lisbon and book Albi", ""])
def test_a_small_town_or_a_sentence_is_not_a_well_known_city(words):
    assert well_known_city(words) is None


def test_an_unknown_city_reads_the_general_publications_and_has_no_time_zone():
    city = city_named("Little Snoring")
    assert (city.timezone, city.centre) == (None, None)
    assert city.publications == city_named("Boston").publications != ()


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://www.washingtonian.com/a", "Washingtonian"),
        ("https://DC.eater.com/a", "Eater DC"),
        ("https://ny.eater.com/a", None),
        ("https://notwashingtonian.com/a", None),
        ("https://washingtonian.com.example.org/a", None),
        ("https://example.org/washingtonian.com", None),
        ("http://[", None),
    ],
)
def test_a_page_belongs_to_the_publication_that_owns_its_host(url, name):
    publication = city_named("DC").publication_of(url)
    assert (publication and publication.name) == name


def test_a_short_alias_counts_only_in_capitals():
    assert city_named("LA").is_named_in("The best tacos in L.A.")
    assert city_named("LA").is_named_in("/los-angeles/guides/tacos")
    assert not city_named("LA").is_named_in("La Cocina opens in Denver")


def test_an_operator_can_replace_the_publications(publications_file):
    publications_file.write_text(
        '[[cities]]\nname = "Leeds"\ntimezone = "Europe/London"\n'
        '[[cities.publications]]\nname = "The Fork Post"\ndomain = "fork.example"\n'
    )
    use_publications(publications_file)
    assert [each.column for each in city_named("leeds").publications] == ["Fork Post Rank"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[cities]\n", "cannot read"),
        ('[[cities]]\nname = "Leeds"\ntimezone = "Leeds"', "cities.0.timezone"),
        ('[[general]]\nname = "A"\ndomain = "a.example"\nquerys = []', "general.0.querys"),
    ],
)
def test_a_wrong_publications_file_is_refused_in_one_line(publications_file, text, cause):
    publications_file.write_text(text)
    with pytest.raises(SettingError, match=f"PUBLICATIONS_FILE: {cause}"):
        use_publications(publications_file)
