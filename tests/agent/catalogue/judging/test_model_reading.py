"""What code keeps of a model's reading. The answers here test the checks, never a model."""

import pytest

from agent.catalogue.judging.model_reading import entries_read
from agent.catalogue.judging.page_parts import MOST_CHARACTERS, MOST_LINES, PageReading, parts_of
from agent.domain.pages import ExtractedPage, PageKind
from tests.agent.catalogue.invented import PROSE, TODAY, read

TERN = "I began at Tern, where chef Ida Voss grills whole fish."
CRAB = "The crab rice is better still."
QUINCE = "Quince Row’s cellar, from the people behind Tern, rolls its own pasta."
MARROW = "Marrow has turned off its ovens after 57 years."


def unsure(*lines, title="A week of dinners"):
    page = read("\n\n".join([f"# {title}", *lines]), published=TODAY)
    assert page.unsure
    return page


ARTICLE = unsure(f"{TERN} {CRAB} {QUINCE}", "The week was long in Shaw.", MARROW)


def place(name, first, last=None, status="recommended", closure=None, **facts):
    return {
        "name": name,
        "lines": [{"first": first, "last": last or first}],
        "status": status,
        "closure": closure,
        "facts": [{"kind": kind, "text": text} for kind, text in facts.items()],
    }


def cut(page, *places, about="restaurants"):
    [part] = parts_of(page)
    return entries_read(page, [(part, PageReading(about=about, places=places))])


def test_the_model_is_shown_headings_bullets_and_tables_as_numbered_lines():
    page = unsure("## Old Town", "* [Fig](/fig)", "| Name | Price |\n|--|--|\n| Tern | $$ |", PROSE)
    assert parts_of(page)[0].question.splitlines() == [
        "Title: A week of dinners",
        "1| # A week of dinners",
        "2| ## Old Town",
        "3| - [Fig]",
        "4| Tern | Price: $$",
        f"5| {PROSE}",
    ]


def test_a_page_survives_being_stored():
    assert ExtractedPage.model_validate_json(ARTICLE.model_dump_json()) == ARTICLE


@pytest.mark.parametrize("entry", ["## Fig {}\n\nFish.", "Fig {}", "Visit {}. " + PROSE * 20])
def test_a_long_page_goes_whole_in_parts(entry):
    page = unsure(*map(entry.format, range(150)), PROSE)
    parts = parts_of(page)
    assert {n for part in parts for n in part.numbers} == set(range(1, len(page.unsure.lines) + 1))
    assert all(len(part.numbers) <= MOST_LINES for part in parts)
    assert all(len(part.question) < 1.1 * MOST_CHARACTERS for part in parts)


def test_each_place_gets_the_sentences_that_are_about_it():
    found = cut(
        ARTICLE,
        place("Tern", 2),
        place("quince row", 2, status="announced"),
        place("Marrow", 4, status="closed", closure=MARROW),
    )
    assert [(e.kind, e.entry.name, e.entry.text, e.entry.closure_quote) for e in found] == [
        (PageKind.PROSE, "Tern", f"{TERN} {CRAB}", None),
        (PageKind.OPENINGS, "Quince Row", QUINCE, None),
        (PageKind.CLOSURES, "Marrow", MARROW, MARROW),
    ]


@pytest.mark.parametrize(
    "said",
    [
        place("Ternery", 2),
        place("Tern (Shaw)", 2),
        place("Tern", 4),
        place("Tern", -5, 0),
        place("Tern", 99, 10**12),
        place("Ida Voss", 2),
        place("Shaw", 3),
        place("crab rice", 2),
        place("57", 4),
        place("", 2),
        place("Tern", 2, status="paused"),
        place("Tern", 2, status="closed"),
        place("Tern", 2, status="closed", closure="Tern has closed."),
        place("Tern", 2, status="closed", closure=CRAB),
        place("Tern", 2, 4, status="closed", closure=MARROW),
    ],
)
def test_what_the_page_does_not_bear_out_is_dropped(said):
    assert cut(ARTICLE, said) == []


def test_a_name_may_stand_in_the_title_alone():
    [found] = cut(unsure(PROSE, title="Sunday, and Fig at last"), place("Fig", 2))
    assert (found.entry.name, found.entry.text) == ("Fig", PROSE)


LIST = unsure(
    "No. 2 Fig",
    "Head to Nirekatsu 4, by the river, for Basque cooking at €€€. Ring 5550 0111 and ask for eel.",
    "No. 1 Tern",
    f"{PROSE} It is at 112 Mill St.",
    title="Our restaurants, ranked",
)


def test_facts_are_kept_as_the_places_own_lines_print_them():
    stated = {"address": "Nirekatsu 4", "price": "€€€", "phone": "5550 0111", "cuisine": "basque"}
    fig, _ = cut(
        LIST, place("Fig", 2, 3, rank="2", dish="eel", **stated), place("Tern", 4, 5, rank="1")
    )
    assert (fig.kind, fig.entry.position, fig.entry.dishes) == (PageKind.RANKED_LIST, 2, ("eel",))
    assert {field: value for field, value in fig.entry.facts if value} == stated | {
        "cuisine": "Basque"
    }


@pytest.mark.parametrize(
    "fact",
    [
        {"address": "12 Mill St"},
        {"address": "Nirekatsu 4"},
        {"price": "€€€"},
        {"phone": "112 Mill"},
        {"award": "Three Stars"},
        {"dish": "lobster"},
        {"rank": "7"},
        {"town": ""},
    ],
)
def test_a_fact_that_is_invented_or_another_places_changes_nothing(fact):
    fig = place("Fig", 2, 3)
    assert cut(LIST, fig, place("Tern", 4, 5, **fact)) == cut(LIST, fig, place("Tern", 4, 5))


@pytest.mark.parametrize(
    ("sentence", "closed", "one_branch"),
    [
        ("Pizzeria Fig has closed its shop.", True, False),
        ("Fig has ended a 57-year run.", True, False),
        ("Fig closed for repairs in May and will not reopen.", True, False),
        ("Fig has closed its Old Town location.", True, True),
        ("Fig has closed for renovations.", False, False),
        ("Fig has shut its doors. It will reopen in May.", False, False),
    ],
)
def test_a_closure_needs_no_set_words_but_a_pause_is_none(sentence, closed, one_branch):
    said = place("Fig", 2, status="closed", closure=sentence.partition(". ")[0])
    found = cut(unsure(f"{sentence} {PROSE}"), said)
    expected = [(True, one_branch)] if closed else []
    assert [(each.entry.closed, each.entry.one_branch_closed) for each in found] == expected


@pytest.mark.parametrize(("said_closed", "believed"), [(4, 4), (2, 0)])
def test_only_on_a_list_of_closures_need_a_sentence_not_name_its_place(said_closed, believed):
    endings = {
        "Fig": "The corner bistro said goodbye in May.",
        "Tern": "Its last service was a sell-out.",
        "Marrow": "The owners have vacated the building.",
        "Quince": "The lease ran out.",
    }
    page = unsure(*(line for entry in endings.items() for line in entry), title="What we miss")
    said = [
        place(name, 2 * n, 2 * n + 1, "closed" if n <= said_closed else "recommended", ending)
        for n, (name, ending) in enumerate(endings.items(), 1)
    ]
    quotes = [each.entry.closure_quote for each in cut(page, *said) if each.entry.closed]
    assert quotes == list(endings.values())[:believed]


def test_the_model_overrules_the_rules_unless_it_gives_nothing_of_use():
    [part] = parts_of(LIST)
    by_rules = entries_read(LIST, [(part, None)])
    assert [each.entry.name for each in by_rules] == ["Fig", "Tern"]
    assert cut(LIST, place("Ghost", 2)) == by_rules
    assert cut(LIST, about="something else") == []
    assert [each.entry.name for each in cut(LIST, place("Tern", 4, 5))] == ["Tern"]


def test_a_place_in_two_parts_is_one_and_a_part_with_no_answer_is_left_to_the_rules():
    rows = [f"* Fig {letter}{other} Tavern" for letter in "ABCDE" for other in "abcdefghij"]
    page = unsure(*rows, *(row.replace("Fig", "Elm") for row in rows), title="The Best Restaurants")
    first, second = parts_of(page)
    shared = second.numbers[0]
    name = page.unsure.lines[shared - 1].text
    answer = PageReading(about="restaurants", places=[place(name, shared)])
    assert len(entries_read(page, [(first, answer), (second, answer)])) == 1
    assert len(entries_read(page, [(first, answer), (second, None)])) == 100
