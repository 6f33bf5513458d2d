from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.errors import Refusal
from agent.search.names import closest, plain_name, sound_of
from agent.search.parsing.location import areas_called
from agent.search.parsing.query import follows_up, parse_query
from agent.search.query import SearchQuery
from tests.agent.search.conftest import TUESDAY_EVENING as NOW

AREAS = {"dupont circle", "georgetown", "the wharf", "h street", "little italy"}


def read(text, **options):
    return parse_query(text, NOW, AREAS, **options).model_dump(exclude_defaults=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thai or Laotian", {"cuisines": ("thai", "lao")}),
        ("italain resturant", {"cuisines": ("italian",)}),
        ("French fries", {"words": "french fries"}),
        ("somewhere cozy for big groups", {"moods": ("cozy", "group"), "words": "big"}),
        ("where should we eat?", {}),
        ("ramen for 4 people", {"words": "ramen", "party": 4}),
        ("$$", {"bands": (2, 2)}),
        ("€€-€€€", {"bands": (2, 3)}),
        ("$$ or less", {"bands": (1, 2)}),
        ("under $$$", {"bands": (1, 2)}),
        ("cheap tacos", {"bands": (1, 2), "words": "tacos"}),
        ("nothing too expensive", {"bands": (1, 3)}),
        ("under $100 a head", {"bands": (1, 3), "budget": "under $100 a head"}),
        ("<60$ pp", {"bands": (1, 2), "budget": "under $60 a head"}),
        ("under $100 for two", {"bands": (1, 2), "budget": "under $50 a head"}),
        ("$50-$100", {"bands": (3, 3), "budget": "$50–100 a head"}),
        ("cheapest first", {"order": "cheapest"}),
        ("near Dupont italian", {"near": "dupont", "cuisines": ("italian",)}),
        ("near Little Italy", {"near": "little italy"}),
        ("near the Kennedy Center, cheap", {"near": "kennedy center", "bands": (1, 2)}),
        ("oysters at the Wharf", {"near": "wharf", "words": "oysters"}),
        ("georgetown pizza", {"near": "georgetown", "inside": True, "words": "pizza"}),
        ("in Dupont or Georgetown", {"near": "dupont or georgetown", "inside": True}),
        ("in Dupont or Thai", {"near": "dupont", "inside": True, "cuisines": ("thai",)}),
        ("nothing too fancy", {"moods": ("casual",), "shunned": ("fancy",)}),
        ("a tasting menu", {"words": "tasting menu"}),
        ("don't show me sushi", {"shunned": ("sushi",)}),
        ("not in Georgetown", {"shunned": ("georgetown",)}),
        ("I'm in the mood for pho", {"words": "pho"}),
        ("within 2 miles of Georgetown", {"near": "georgetown", "within_km": 3.218}),
        ("under 1.5km from me", {"near_me": True, "within_km": 1.5}),
        ("walking distance", {"within_km": 1.5}),
        ("open now", {"open_now": True}),
        ("right now, even if closed", {"open_now": True, "even_if_closed": True}),
        ("somewhere we haven’t been", {"visited": False}),
        ("on my list", {"listed": True}),
        ("2 Michelin stars", {"award": "2 stars"}),
        ("top 2 Michelin starred", {"award": "star", "count": 2}),
        ("bib gourmand", {"award": "bib"}),
        ("gluten-free with a patio", {"needs": ("gluten", "outdoor")}),
        ("no nuts, not too loud, kid friendly", {"needs": ("nuts", "children", "quiet")}),
        ("my wife has a sesame allergy", {"needs": ("sesame",)}),
        ("lactose intolerant", {"needs": ("dairy",)}),
        ("three best pizza", {"words": "pizza", "count": 3}),
        ("not sushi or pizza", {"shunned": ("sushi", "pizza")}),
        ("anything but Italian", {"shunned": ("italian",)}),
        ("Korean without a tasting menu", {"cuisines": ("korean",), "shunned": ("tasting menu",)}),
        ("not vegan", {"shunned": ("vegan",)}),
        ("top three", {"count": 3}),
        ("show me 3 thai places", {"count": 3, "cuisines": ("thai",)}),
        ("surprise me", {"surprise": True, "count": 1}),
        ("idk you pick", {"surprise": True, "count": 1}),
        ("where can i bring my parents", {"moods": ("parents",), "party": 3}),
        ("where should we take the in-laws for dinner", {"moods": ("parents",)}),
        ("me and my parents, near the zoo", {"moods": ("parents",), "near": "zoo", "party": 3}),
        ("where to take a date", {"moods": ("date night",)}),
        ("need a spot to meet a friend for drinks", {"words": "drinks"}),
        ("my sister is visiting and she loves dumplings", {"words": "dumplings"}),
        ("im trying to figure out where to eat", {}),
        ("yo can u rec a thai place lol", {"cuisines": ("thai",)}),
        ("could really go for ramen rn", {"words": "ramen", "open_now": True}),
        ("gimme a couple of ramen places", {"words": "ramen", "count": 2}),
        ("bring your own wine", {"words": "bring your own wine"}),
        ("a sweet treat", {"words": "sweet treat"}),
        ("near U St", {"near": "u st"}),
        (
            "sushi w/ parking w/o eel",
            {"words": "sushi", "needs": ("parking",), "shunned": ("eel",)},
        ),
        ("hot dogs, dog friendly", {"words": "hot dogs", "needs": ("dogs",)}),
        ("he doesn't like seafood", {"shunned": ("seafood",)}),
        ("somewhere that won't be too crowded", {"shunned": ("crowded",)}),
        ("i don't want anything too fancy", {"moods": ("casual",), "shunned": ("fancy",)}),
        ("dont want to spend too much", {"bands": (1, 3)}),
        ("don't want to go too far", {"near_me": True}),
        ("best thai in town", {"cuisines": ("thai",)}),
        ("next to Park View", {"near": "park view"}),
        ("fine dining", {"moods": ("fine dining",)}),
        ("some good fish and chips", {"words": "fish and chips"}),
        ("no street food", {"shunned": ("street food",)}),
        ("nothing like sushi", {"shunned": ("sushi",)}),
        ("I don't want anything like pizza", {"shunned": ("pizza",)}),
        ("there's nothing like a steak", {"words": "steak"}),
        ("no shellfish or pork", {"needs": ("shellfish",), "shunned": ("pork",)}),
        ("not vegan or vegetarian", {"shunned": ("vegan", "vegetarian")}),
        ("Thai, skip the fine dining", {"cuisines": ("thai",), "shunned": ("fine dining",)}),
        ("pasta rather than pizza", {"words": "pasta", "shunned": ("pizza",)}),
        ("tacos, minus the crowds", {"words": "tacos", "shunned": ("crowds",)}),
        ("we're not big fans of sushi", {"shunned": ("sushi",)}),
        ("not in the mood for ramen", {"shunned": ("ramen",)}),
        ("no red meat", {"shunned": ("red meat",)}),
        ("drinks, not a hotel lobby", {"words": "drinks", "shunned": ("hotel lobby",)}),
        ("non touristy pizza", {"words": "pizza", "shunned": ("touristy",)}),
        ("no cilantro Thai", {"cuisines": ("thai",), "shunned": ("cilantro",)}),
        ("without sitting through a tasting menu", {"shunned": ("tasting menu",)}),
        ("that doesn't feel stuffy", {"moods": ("casual",), "shunned": ("stuffy",)}),
        ("where we don't have to dress up", {"moods": ("casual",)}),
        ("without having to shout", {"needs": ("quiet",)}),
        ("she doesn't eat meat", {"needs": ("vegetarian",)}),
        ("I don't eat any animal products", {"needs": ("vegan",)}),
        ("anything but expensive", {"bands": (1, 3)}),
        ("a patio instead of parking", {"needs": ("outdoor",), "shunned": ("parking",)}),
        ("not too crowded sushi", {"words": "sushi", "shunned": ("crowded",)}),
        ("anything but Michelin starred", {"shunned": ("star",)}),
        ("a bib gourmand, not starred", {"award": "bib", "shunned": ("star",)}),
        ("not places we've been", {"visited": False}),
        ("no frills tacos", {"moods": ("no frills",), "words": "tacos"}),
        ("a Sunday roast", {"words": "sunday roast"}),
        ("pad thai", {"words": "pad thai"}),
        ("near Georgia Ave", {"near": "georgia ave"}),
        ("food from Jamaica", {"cuisines": ("jamaican",)}),
        ("she doesn't eat anything but vegan", {"needs": ("vegan",)}),
        ("can't eat anything other than kosher", {"needs": ("kosher",)}),
        ("nothing except sushi", {"words": "sushi"}),
        ("apart from gluten free, a patio", {"needs": ("gluten", "outdoor")}),
        ("avoiding gluten", {"needs": ("gluten",)}),
        ("no animal products or nuts", {"needs": ("vegan", "nuts")}),
        ("no cilantro curry", {"words": "curry", "shunned": ("cilantro",)}),
        ("somewhere to hold the rehearsal dinner", {"moods": ("rehearsal dinner",)}),
        ("ramen, hold the egg", {"words": "ramen", "shunned": ("egg",)}),
        ("not a supper club", {"shunned": ("supper club",)}),
        ("no michelin, no bib gourmand", {"shunned": ("bib", "michelin")}),
        ("cheap rather than expensive", {"bands": (1, 2)}),
        ("not sure, maybe ramen", {"words": "ramen"}),
        ("never mind, show me sushi", {"words": "sushi"}),
        ("veggie", {"needs": ("vegetarian",)}),
        ("no nuts or dairy", {"needs": ("dairy", "nuts")}),
        ("allergic to eggs, soy and sesame", {"needs": ("eggs", "soy", "sesame")}),
        ("gluten/dairy free", {"needs": ("gluten", "dairy")}),
        ("we don't need it to be fancy, just good pasta", {"words": "pasta"}),
        ("no need for it to be cheap, pasta", {"words": "pasta"}),
        ("not mexican had tacos for lunch", {"shunned": ("mexican",)}),
        ("ate sushi already, maybe Thai", {"cuisines": ("thai",)}),
        ("I prefer to eat downtown", {"near": "downtown", "inside": True}),
        ("within twenty-five km", {"within_km": 25}),
        ("under sixty bucks", {"bands": (1, 2), "budget": "under $60 a head"}),
        ("two dollar signs", {"bands": (2, 2)}),
    ],
)
def test_a_request_is_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "start", "end", "label"),
    [
        ("open Friday at 8", (5, 20, 0), (5, 20, 1), "Friday, March 5 at 8 pm"),
        ("tomorrow 7:30pm", (3, 19, 30), (3, 19, 31), "Wednesday, March 3 at 7:30 pm"),
        ("tonight", (2, 19, 0), (2, 22, 0), "tonight"),
        ("lunch on Sunday", (7, 12, 0), (7, 14, 0), "Sunday, March 7 for lunch"),
        ("open Monday", (8, 6, 0), (9, 0, 0), "Monday, March 8"),
        ("open on Mondays", (8, 6, 0), (9, 0, 0), "Monday, March 8"),
        ("open until midnight", (2, 23, 59), (3, 0, 0), "today until midnight"),
        ("open late", (2, 22, 30), (3, 2, 0), "late tonight"),
    ],
)
def test_a_time_is_read(text, start, end, label):
    start, end = (
        datetime.fromisoformat("2049-03-{:02} {:02}:{:02}".format(*t)) for t in (start, end)
    )
    assert read(text) == {"when": {"start": start, "end": end, "label": label}}


def test_a_follow_up_keeps_what_it_does_not_change():
    before = parse_query("romantic pizza in Georgetown on Friday at 7", NOW, AREAS)

    thai = parse_query("what about Thai", NOW, AREAS, refining=before)
    later = parse_query("how about at 9", NOW, AREAS, refining=before)
    cheaper = parse_query("cheaper", NOW, AREAS, refining=before, dearest_shown=3)

    assert thai == before.but(cuisines=("thai",), words="")
    assert later.when.label == "Friday, March 5 at 9 pm"
    assert cheaper == before.but(bands=(1, 2))
    for said, label in {
        "what about Saturday": "Saturday, March 6 at 7 pm",
        "make it 9": "Friday, March 5 at 9 pm",
    }.items():
        changed = parse_query(said, NOW, AREAS, refining=before)
        assert (changed.when.label, changed.topic) == (label, before.topic)


@pytest.mark.parametrize(
    ("complaint", "change"),
    [
        ("ugh too expensive", {"bands": (1, 2)}),
        ("those are way too pricey", {"bands": (1, 2)}),
        ("too far", {"order": "nearest"}),
        ("too loud", {"needs": ("quiet",)}),
        ("somewhere nicer", {"bands": (4, 4)}),
    ],
)
def test_a_complaint_asks_for_the_opposite(complaint, change):
    before = parse_query("Thai", NOW)
    assert follows_up(complaint, parse_query(complaint, NOW))
    assert parse_query(complaint, NOW, refining=before, dearest_shown=3) == before.but(**change)


@pytest.mark.parametrize(
    ("said", "musts"),
    [
        (["vegan or vegetarian"], [("vegan", "vegetarian")]),
        (["halal/kosher with a patio"], [("halal", "kosher"), ("outdoor",)]),
        (["vegan options or gluten-free"], [("vegan", "gluten")]),
        (["vegan and gluten-free"], [("vegan",), ("gluten",)]),
        (["a patio or a terrace"], [("outdoor",)]),
        (["vegan or halal", "with parking"], [("vegan", "halal"), ("parking",)]),
        (["vegan or halal", "just halal"], [("halal",)]),
        (["nut-free, vegan or nut-free"], [("nuts",)]),
        (["no nuts", "vegan or nut-free"], [("nuts",)]),
    ],
)
def test_or_between_needs_takes_either(said, musts):
    query = None
    for text in said:
        query = parse_query(text, NOW, refining=query)
    assert query.musts == musts


def test_asking_for_what_was_ruled_out_rules_it_in():
    assert read("actually Thai", refining=parse_query("not Thai", NOW)) == {"cuisines": ("thai",)}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("h st", {"h street"}),
        ("goergetown", {"georgetown"}),
        ("wharf", {"the wharf"}),
        ("m st", set()),
    ],
)
def test_a_neighbourhood_is_found_however_it_is_typed(typed, meant):
    assert areas_called(typed, AREAS) == meant


@pytest.mark.parametrize(
    ("text", "follows"),
    [
        ("cheaper", True),
        ("what about Thai", True),
        ("with a patio", True),
        ("under $50", True),
        ("more romantic", True),
        ("I don't want anything expensive", True),
        ("Thai", False),
        ("is it too late", False),
        ("vegan", False),
        ("top 2 restaurants", False),
        ("somewhere open now", False),
    ],
)
def test_a_follow_up_is_told_from_a_new_search(text, follows):
    assert follows_up(text, parse_query(text, NOW)) is follows


@pytest.mark.parametrize(
    "text", ["celery allergy", "under $0", "within 0 km", "on February 30", "on 2020-01-01"]
)
def test_what_cannot_be_is_refused(text):
    with pytest.raises(Refusal):
        read(text)


PIECES = (
    "not no near in of under $ $$ 0 8 99999999999 km at friday or , thai top to me min walk - : ²"
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=10).map(" ".join))
def test_any_words_give_a_wish_or_a_refusal(text):
    try:
        query = parse_query(text, NOW, AREAS)
    except Refusal:
        return
    assert SearchQuery.model_validate_json(query.model_dump_json()) == query
    assert 1 <= query.count <= 10


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("copper kettle", "The Copper Kettle"),
        ("coper ketle", "The Copper Kettle"),
        ("kettle", "The Copper Kettle"),
        ("ZEFIR", "Zéphyr"),
        ("ember and rye", "Ember & Rye"),
        ("marigould", "Marigold Supper Club"),
        ("sol ess", "Solace"),
        ("la hoya roha", "La Joya Roja"),
        ("la hoya rohas", "La Joya Roja"),
        ("ketle", "The Copper Kettle"),
        ("zorro", None),
    ],
)
def test_a_name_is_found_however_it_is_spelt(typed, meant):
    places = ["The Copper Kettle", "Zéphyr", "Ember & Rye", "Marigold Supper Club", "Solace"]
    places.append("La Joya Roja")
    names = list(map(plain_name, places))
    found = [places[at] for at in closest(typed, names, list(map(sound_of, names)))]
    assert found == ([meant] if meant else [])


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        ("vegan", "besides vegan, a patio", {"needs": ("vegan", "outdoor")}),
        ("vegan", "Thai instead of vegan", {"cuisines": ("thai",), "shunned": ("vegan",)}),
        ("nut free", "I hate nuts", {"needs": ("nuts",), "shunned": ("nuts",)}),
        ("not Michelin starred", "what about two stars", {"award": "2 stars"}),
    ],
)
def test_a_follow_up_leaves_no_contradiction(first, then, expected):
    query = parse_query(then, NOW, refining=parse_query(first, NOW))
    assert query.model_dump(exclude_defaults=True) == expected
