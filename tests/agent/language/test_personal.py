import pytest

from agent.language.personal import A_GUEST, companions_in, parse_statements
from agent.language.surprises import parse_secrecy


def said(text):
    return [(s.kind, s.what, s.who) for s in parse_statements(text).statements]


@pytest.mark.parametrize(
    ("text", "foods", "who"),
    [
        ("btw im allergic to shellfish", ["shellfish"], ""),
        ("I’m deathly allergic to peanuts and tree nuts!!", ["peanuts", "tree nuts"], ""),
        ("I'm allergic to nuts, quinoa and sesame", ["nuts", "quinoa", "sesame"], ""),
        ("Allergic to nuts. Also sesame", ["nuts", "sesame"], ""),
        ("I have a nut and egg allergy", ["nut", "egg"], ""),
        ("im allergic to nuts, seafood maybe?", ["nuts"], ""),
        ("I'm allergic to shellfish but not fish", ["shellfish"], ""),
        ("is it ok with my soy allergy?", ["soy"], ""),
        ("no allergies except kiwi", ["kiwi"], ""),
        ("shrimp makes me sick", ["shrimp"], ""),
        ("my mother is coeliac", ["coeliac"], "mother"),
        ("my mom is visiting and she's gluten intolerant", ["gluten intolerance"], "mother"),
        ("table for 4 at 8, my daughter has a severe peanut allergy", ["peanut"], "daughter"),
        ("Ben is allergic to fish", ["fish"], "Ben"),
        ("I need somewhere for a nut allergy", ["nut"], A_GUEST),
        ("cant have sesame, it makes me wheeze", ["can't eat sesame"], ""),
        ("btw mum's allergic to eggs", ["eggs"], "mother"),
    ],
)
def test_allergies(text, foods, who):
    assert said(text) == [("allergy", food, who) for food in foods]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my wife and I are both veggie", ("diet", "vegetarian", "we")),
        ("my friend Sam is vegan", ("diet", "vegan", "friend")),
        ("we keep kosher", ("diet", "kosher", "we")),
        ("I'm gluten-free", ("diet", "no gluten", "")),
        ("my dad uses a wheelchair", ("access", "wheelchair access", "father")),
        ("I can't do stairs", ("access", "step-free access", "")),
        ("I hate cilantro", ("dislike", "cilantro", "")),
        ("lol no. nothing over like 150 a head", ("budget", "150", "")),
        ("my wife's birthday is on the 3rd of March", ("date", "birthday", "wife")),
    ],
)
def test_other_details(text, expected):
    assert said(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        *("am I allergic to nuts?", "what if I'm allergic to nuts", "we have no allergies"),
        *("I'm allergic to cats", "is the first one ok with my allergy", "gluten free pizza"),
        *("do they have vegan options", "I need vegan food", "we had vegan tacos", "is it vegan"),
        *("Anju is vegan", "I don't like the second one", "I live for tacos"),
        *("I don't eat before 8", "our anniversary is tomorrow", "nut allergy friendly places"),
    ],
)
def test_what_states_nothing(text):
    assert said(text) == []


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("I'm vegetarian tonight", "of_one_meal", True),
        ("4 of us, one is vegetarian", "of_one_meal", True),
        ("I'm allergic to nuts tonight", "of_one_meal", False),
        ("I'm not allergic to shellfish anymore", "withdrawn", True),
        ("I'm no longer vegetarian", "withdrawn", True),
        ("my birthday is 3/14", "day", "03-14"),
        ("our anniversary is feb 29", "day", "02-29"),
        ("oh and My son has a BAD nut allergy, thanks", "words", "My son has a BAD nut allergy"),
    ],
)
def test_how_it_was_said(text, field, value):
    (statement,) = parse_statements(text).statements
    assert getattr(statement, field) == value


def test_the_rest_is_what_else_the_message_says():
    assert parse_statements("hey! fyi I'm vegan, thanks").rest == ""
    assert parse_statements("im allergic to crab find me dinner").rest == "find me dinner"
    assert companions_in("lunch with my mum and the kids") == ("mother", "kids")


@pytest.mark.parametrize(
    ("text", "private", "rest"),
    [
        ("dont tell him its a surprise", True, ""),
        ("shh it's a surprise for his birthday", True, ""),
        ("keep friday's dinner a secret from my wife", True, ""),
        ("I don't want her to find out", True, ""),
        ("book Tern at 8 as a surprise", True, "book Tern at 8"),
        ("I want to surprise my wife, find somewhere romantic", True, "find somewhere romantic"),
        ("it's not a surprise anymore", False, ""),
        ("no need to keep it private", False, ""),
    ],
)
def test_secrecy(text, private, rest):
    parsed = parse_secrecy(text)
    assert (parsed.private, parsed.rest) == (private, rest)


@pytest.mark.parametrize(
    "text",
    [
        *("surprise me", "don't tell me the price", "make it a private room", "is it private?"),
        *("it was a surprise how good it was", "keep it quiet and cheap", "don't let me forget"),
    ],
)
def test_what_asks_for_no_secrecy(text):
    assert parse_secrecy(text) is None
