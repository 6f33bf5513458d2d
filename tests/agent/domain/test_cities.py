import pytest

from agent.domain.cities import city_named, use_publications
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


def test_an_unknown_city_reads_the_general_publications_and_has_no_time_zone():
    city = city_named("Boise")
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
