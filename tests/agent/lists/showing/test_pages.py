import pytest

from agent.domain.lists import Values, Visit
from agent.lists.showing.filters import parse_filter

PLACES = [
    Values(name="Juniper", cuisine="Levantine", price="$$$$", neighbourhood="Navy Yard"),
    Values(name="Kinjo", cuisine="Sushi", price="$$$", neighbourhood="Dupont Circle", priority=5),
    Values(name="Nam", cuisine="Modern Thai", price="$$", visits=(Visit(rating=4),), priority=3),
    Values(name="Bare"),
]


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("", "Juniper Kinjo Nam Bare"),
        ("been", "Nam"),
        ("not yet", "Juniper Kinjo Bare"),
        ("places we haven't been to yet", "Juniper Kinjo Bare"),
        ("THAI", "Nam"),
        ("asian", "Kinjo Nam"),
        ("thai or middle eastern", "Juniper Nam"),
        ("japanse", "Kinjo"),
        ("$$$", "Kinjo"),
        ("under $$$$", "Kinjo Nam"),
        ("cheap", "Nam"),
        ("in navy yard", "Juniper"),
        ("dupont", "Kinjo"),
        ("not yet, asian, $$-$$$ in Dupont", "Kinjo"),
        ("french", ""),
    ],
)
def test_a_filter_admits_what_it_says_and_reads_back_as_itself(words, names):
    wanted = parse_filter(words, PLACES)
    assert not wanted.unknown
    assert [place.name for place in PLACES if wanted.admits(place)] == names.split()
    assert parse_filter(" ".join(wanted.terms), PLACES) == wanted


@pytest.mark.channels("telegram", "slack", "terminal")
async def test_the_list_comes_best_first_and_leads_to_details_and_book(chat):
    assert "empty" in (await chat.say("/list")).text
    await chat.has(*PLACES)
    page = await chat.say("what's on our list?")
    assert [line.split(" · ")[0] for line in page.text.splitlines()[2:6]] == [
        *("Kinjo", "Nam", "Bare", "Juniper")
    ]
    details = await page.tap("About Kinjo")
    assert "Dupont Circle" in details.offering("Book").text


@pytest.mark.channels("telegram")
async def test_pages_turn_in_place_and_keep_their_filter(chat, stranger):
    await chat.has(*(Values(name=f"Thai {n:02}", cuisine="Thai") for n in range(12)), "Zebra")
    (page,) = await chat.say("/list thai")
    assert "Thai 09" in page.text
    assert "Thai 10" not in page.text
    await chat.say("next")
    assert "Thai 11" in page.text
    assert "Zebra" not in page.text
    assert "Page 2 of 2" in page.text
    assert "“spaceships”" in (await chat.say("/list spaceships")).text
    assert "Nothing on your list fits: been" in (await chat.say("where have we been?")).text


@pytest.mark.channels("telegram")
async def test_a_grouped_list_keeps_its_headings_across_pages(chat):
    await chat.has(*PLACES, *(Values(name=f"Cafe {n}", neighbourhood="Shaw") for n in range(9)))
    (page,) = await chat.say("show my list by neighborhood")
    firsts = [line.split(" · ")[0] for line in page.text.splitlines() if line]
    assert firsts[1:7] == ["Dupont Circle", "Kinjo", "Navy Yard", "Juniper", "Shaw", "Cafe 0"]
    await page.tap("Next")
    firsts = [line.split(" · ")[0] for line in page.text.splitlines() if line]
    assert firsts[1:6] == ["Shaw", "Cafe 8", "No neighbourhood yet", "Nam", "Bare"]
