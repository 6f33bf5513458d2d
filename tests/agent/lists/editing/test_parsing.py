from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.chat.place_refs import PlaceRef
from agent.errors import Refusal
from agent.lists.editing.parsing.message import EditParser
from agent.lists.editing.parsing.names import KnownNames
from agent.lists.editing.rules import may_be_an_edit
from agent.lists.wording import cost_text
from agent.understanding.place_resolver import KnownPlace, PlaceResolver

FRIDAY = datetime(2026, 12, 25, 12, tzinfo=UTC)
LISTED = [
    "Tern",
    "Little Quince",
    "Marrów",
    "Juniper & Ash",
    "Ada's Table",
    "Sunday Supper",
    "1811",
]
ENTRIES = [KnownPlace(name, PlaceRef("entry", at)) for at, name in enumerate(LISTED, 1)]
OTHERS = [
    KnownPlace(name, PlaceRef("restaurant", len(name))) for name in ("Salt and Smoke", "Kinjo")
]
KNOWN = KnownNames(PlaceResolver([*ENTRIES, *OTHERS]))


def read(text):
    return "; ".join(map(spelt, EditParser(KNOWN, FRIDAY).edits_in(text)))


def spelt(order):
    visit = order.visit
    parts = (order.field, order.value, visit.on and f"{visit.on:%m-%d}", visit.rating, visit.note)
    parts += (*order.company, visit.cost and cost_text(visit.cost), order.verdict_kind)
    parts += (order.of_day and f"of {order.of_day:%m-%d}",)
    return "|".join([f"{order.kind} {order.name or 'it'}", *(str(p) for p in parts if p)])


UNDERSTOOD = {
    "Remove Little Quince": "remove Little Quince",
    "pls remove tern from my list, thanks!": "remove tern",
    "can you take Tern off the list?": "remove Tern",
    "drop tern": "remove tern",
    "delete Tern, it's closed": "remove Tern; remove it",
    "remove Nowhere": "remove Nowhere",
    "remove Ada's Table": "remove Ada's Table",
    "remove Tern, Marrow and Juniper and Ash": "remove Tern; remove Marrow; remove Juniper and Ash",
    "remove it": "remove it",
    "actually nvm take that off": "remove it",
    "never mind, take it off the list": "remove it",
    "ughh... just remove Tern lol": "remove Tern",
    "oops - drop tern": "remove tern",
    "hmm wait don't remove Tern": "keep Tern",
    "omg add Kinjo haha": "add Kinjo",
    "add Oh Hey Noodles": "add Oh Hey Noodles",
    "Tern closed": "remove Tern",
    "tern has closed for good.": "remove tern",
    "Tern's permanently closed": "remove Tern",
    "Don't remove Tern": "keep Tern",
    "please do not delete tern or marrow": "keep tern; keep marrow",
    "remove Tern but not Marrow": "remove Tern; keep Marrow",
    "remove Tern, dont remove Marrow": "remove Tern; keep Marrow",
    "remove tern and keep marrow": "remove tern; keep marrow",
    "add Kinjo": "add Kinjo",
    "put kinjo on our list please": "add kinjo",
    "add a place called Old Oak": "add Old Oak",
    "add Salt and Smoke": "add Salt and Smoke",
    "add Fig & Olive and Kinjo to the list": "add Fig & Olive; add Kinjo",
    'add "Fish and Chips"': "add Fish and Chips",
    "add A Rake's Tale": "add A Rake's Tale",
    "add Oak https://oak.example/a,b": "add Oak; set it|booking_website|https://oak.example/a,b",
    "add Oak, thai, $$": "add Oak; set it|price|$$; set it|cuisine|Thai",
    "add Oak - Sam says get the duck": "add Oak; set it|notes|Sam says get the duck",
    "add Oak as top priority": "add Oak; set it|priority|5.0",
    "add Oak with priority 4": "add Oak; set it|priority|4.0",
    "change Marrow's description to Fire, smoke and bread.": (
        "set Marrow|description|Fire, smoke and bread."
    ),
    "update the description of tern to “Small. Remove Marrow”": (
        "set tern|description|Small. Remove Marrow"
    ),
    "set Tern’s priority to 4.5": "set Tern|priority|4.5",
    "set terns priority to 4,5": "set terns|priority|4.5",
    "Set Tern's priority to Top.": "set Tern|priority|5.0",
    "change tern priority from 3 to great": "set tern|priority|4.0",
    "make Tern a top priority": "set Tern|priority|5.0",
    "set tern to good": "set tern|priority|3.0",
    "bump 1811 up to 5": "set 1811|priority|5.0",
    "tern priority 4": "set tern|priority|4.0",
    "set Tern and Marrow to Top": "set Tern|priority|5.0; set Marrow|priority|5.0",
    "Tern's price is $$$": "set Tern|price|$$$",
    "change the cuisine for Ada's Table to thai": "set Ada's Table|cuisine|Thai",
    "set tern's booking link to resy.com/tern": "set tern|booking_website|https://resy.com/tern",
    "set its price to cheap": "set it|price|$",
    "change the description to Loud": "set it|description|Loud",
    "rename Tern to Tern Two": "set Tern|name|Tern Two",
    "clear Tern's notes": "set Tern|notes",
    "remove the link from tern": "set tern|booking_website",
    "mark tern as not visited": "set tern|visits",
    "add a note to Tern: ask for the patio": "note Tern|notes|ask for the patio",
    "note for little quince get the duck": "note little quince|notes|get the duck",
    "add “cash only” to Tern's notes": "note Tern|notes|cash only",
    "set Tern's notes to get the lamb and add hummus": "set Tern|notes|get the lamb and add hummus",
    "set Tern's notes to loud and remove Marrow": "set Tern|notes|loud; remove Marrow",
    "rewrite it to stress the wood fire": "rewrite it|description|to stress the wood fire",
    "shorten Tern's description": "rewrite Tern|description|shorten",
    "make the description shorter": "rewrite it|description|shorter",
    "change Tern's description to mention the fire": "rewrite Tern|description|mention the fire",
    "make it sound cosier": "rewrite it|description|sound cosier",
    "add https://t.example to Tern": "set Tern|booking_website|https://t.example",
    "add Tern's booking link https://t.example": "set Tern|booking_website|https://t.example",
    "add a description for Tern: Fish.": "set Tern|description|Fish.",
    "Tern note: cash only": "note Tern|notes|cash only",
    "change Tern's notes: cash only": "set Tern|notes|cash only",
    "set priority to 4 for tern": "set tern|priority|4.0",
    "swap Tern for Kinjo": "remove Tern; add Kinjo",
    "add Kinjo in Shaw": "add Kinjo",
    "I don't want to remove Tern": "keep Tern",
    "edit Tern": "ask Tern",
    "change Tern's price": "ask Tern|price",
    "remove Tern, add Kinjo and set Marrow's priority to 5 and price to $$": (
        "remove Tern; add Kinjo; set Marrow|priority|5.0; set it|price|$$"
    ),
    "set Tern's priority to 5 and Marrow's to 4": "set Tern|priority|5.0; set Marrow|priority|4.0",
    "remove Tern\nadd Oak\nMarrow closed": "remove Tern; add Oak; remove Marrow",
    "We went to Tern last night, 5 stars, get the lamb": "visit Tern|12-24|5.0|get the lamb",
    "went to tern yesterday 4/5 get the lamb": "visit tern|12-24|4.0|get the lamb",
    "last night we ate at Juniper & Ash. Go on a Tuesday!": (
        "visit Juniper & Ash|12-24|Go on a Tuesday"
    ),
    "we had dinner at Sunday Supper on Tuesday, 9/10": "visit Sunday Supper|12-22|4.5",
    "just tried Old Oak with Sam, four and a half stars": "visit Old Oak|12-25|4.5|Sam",
    "we've been to tern": "visit tern",
    "we went there last night and loved it": "visit it|12-24|loved it",
    "we went to Tern last night. 5 stars. Get the lamb.": "visit Tern|12-24|5.0|Get the lamb",
    "we went to Tern on Dec 12, 3.5 stars, too loud": "visit Tern|12-12|3.5|too loud",
    "we went to Tern and Marrow yesterday": "visit Tern|12-24; visit Marrow|12-24",
    "mark Tern as visited": "visit Tern",
    "had dinner at tern yesterday - amazing! 10/10": "visit tern|12-24|5.0|amazing",
    "change the price of tern and marrow to $$": "set tern|price|$$; set marrow|price|$$",
    "set Tern's cuisine to Thai and Lao": "set Tern|cuisine|Thai and Lao",
    "set Tern's notes to go early and book ahead": "set Tern|notes|go early and book ahead",
    "add Oak and Book Club": "add Oak; add Book Club",
    "make Nowhere a top priority": "set Nowhere|priority|5.0",
    "don't forget to add Kinjo": "add Kinjo",
    "ok add tern kinjo and the ghanaian one": "add Tern; add Kinjo; add the ghanaian one",
    "i dont really want to go to tern tbh": "remove tern",
    "we're so over Tern": "remove Tern",
    "Update the description for Tern to emphasize the fire": (
        "rewrite Tern|description|emphasize the fire"
    ),
    "we did tern on march 14 for my bday, steak + the burger, 4 stars": (
        "visit tern|03-14|4.0|for my bday, steak + the burger"
    ),
    "we went to tern last night. omg the mandu. id say 8/10": "visit tern|12-24|4.0|omg the mandu",
    "i give tern a 3": "rate tern|3.0",
    "add tern n kinjo pls": "add tern; add kinjo",
    "can u put kinjo on there": "add kinjo",
    "kinjo needs to go on the list": "add kinjo",
    "add kinjo to the list for the chicken": "add kinjo; set it|notes|for the chicken",
    "lets lose tern": "remove tern",
    "tern shut down :(": "remove tern",
    "tern is actually $$$": "set tern|price|$$$",
    "went 2 tern yesterday, 9/10 so good": "visit tern|12-24|4.5|so good",
    "rate tern 4": "rate tern|4.0",
    "Tern was great, 5 stars": "rate Tern|5.0|great",
    "we went to Tern, 2 stars, take it off the list": "visit Tern|2.0; remove it",
    "Ben and I went to tern yesterday with my parents, $240": (
        "visit tern|12-24|Ben|my parents|$240"
    ),
    "went to tern with Sam, Jo and Al for my bday": "visit tern|for my bday|Sam|Jo|Al",
    "we went to Tern with high hopes": "visit Tern|with high hopes",
    "we went to tern last night, spent 90 each, 4/5": "visit tern|12-24|4.0|spent 90 a head",
    "we went to tern, spent 2 hours there": "visit tern|spent 2 hours there",
    "i give tern an 8": "rate tern|4.0",
    "i give kinjo a 3, too salty": "rate kinjo|3.0|too salty",
    "marrow yesterday w my mom, 4 stars": "visit marrow|12-24|4.0|my mom",
    "we went to tern sat night": "visit tern|12-19",
    "make that 4 stars": "rate it|4.0",
    "take the tern visit out of the diary": "unvisit tern",
    "4 from me": "rate it|4.0",
    "a solid 7 for me - bit loud": "rate it|3.5|bit loud",
    "id say 9/10": "rate it|4.5",
    "spent 140 w tip": "rate it|spent 140",
    "the bill came to £1,200.50": "rate it|£1,200.50",
    "we paid about 80 bucks a head at tern": "rate tern|$80 a head",
    "tern cost us $95": "rate tern|$95",
    "actually that was tuesday": "redate it|12-22",
    "oops it was on dec 12 not dec 13": "redate it|12-12|of 12-13",
    "the tern visit was on monday": "redate tern|12-21",
    "change the date of our visit to Tern to march 14": "redate Tern|03-14",
    "move the dec 3 visit to marrow to dec 4": "redate marrow|12-04|of 12-03",
    "delete that visit": "unvisit it",
    "remove our last visit to tern": "unvisit tern",
    "remove the march 14 visit to Tern": "unvisit Tern|of 03-14",
    "delete tuesday's tern visit": "unvisit tern|of 12-22",
    "take tern out of the diary": "unvisit tern",
    "we didn't actually go to tern yesterday": "unvisit tern|of 12-24",
    "tern was way better than marrow": "judge tern|better; judge marrow|worse",
    "Tern wasn't as good as Kinjo": "judge Kinjo|better; judge Tern|worse",
    "i liked tern more than marrow and kinjo": (
        "judge tern|better; judge marrow|worse; judge kinjo|worse"
    ),
    "never going back to tern": "judge tern|never again",
    "we won't be eating at Tern again, rude staff": "judge Tern|never again; rate Tern|rude staff",
    "tern, never again": "judge tern|never again",
    "we went to tern yesterday, 1 star, never again": "visit tern|12-24|1.0; judge it|never again",
    "we'd go back to tern after all": "judge tern",
}


@pytest.mark.parametrize(("text", "orders"), UNDERSTOOD.items())
def test_what_people_type_is_read_as_orders(text, orders):
    assert read(text) == orders
    assert may_be_an_edit(text)


@pytest.mark.parametrize(
    "text",
    [
        *("is Tern closed?", "Tern closed?", "Tern is closed on Mondays", "Tern isn't closed"),
        *("should I remove Tern", "the shop closed", "remove my booking", "delete everything"),
        *("remove the reservation at Tern", "add two people", "add a high chair", "make it 4"),
        *("change it to 8pm", "change Tern to 8", "change my booking to Friday", "drop it like so"),
        *("we went to the park", "we tried calling", "we haven't been to Tern", "Tern", "thai $$"),
        *("places we went to", "my name is Ana", "book Tern for 4", "5 star sushi", "Tern, 4"),
        *("add this to my calendar", "we were at home", "we didn't go to Tern"),
        *("add Oak and book it for Friday", "remove Tern. Find new restaurants", "we did it"),
        *("I don't want to go to Tern on Friday", "did we go to Tern"),
        *("we went to Tern but it was closed", "add Tern to calendar"),
        *("is tern better than marrow", "pizza is better than sushi", "it was great", "$40"),
        *("never going back to work", "4", "tern was busy on tuesday", "it was better than ever"),
        *("what is Tern's price", "Tern address", "give me 5 thai places", "price is no object"),
    ],
)
def test_other_talk_is_left_alone(text):
    assert read(text) == ""


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("set Tern's priority to 7", "Give 1 to 5"),
        ("set Tern's priority to 0", "Give 1 to 5"),
        ("remove Marrow and set Tern's price to $$$$$", "isn't a price"),
        ("set Tern's link to javascript:alert(1)", "isn't a link"),
        ("we went to Tern, 7 stars", "from 1 to 5 stars"),
        ("add https://maps.example/x", "What's it called"),
        ("set Tern's notes to " + "long " * 400, "too long"),
        ("add " + ", ".join(f"Place{n}" for n in range(21)), "up to 20 changes"),
    ],
)
def test_a_value_that_will_not_do_is_refused_with_the_reason(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        read(text)


WORDS = sorted({word for text in UNDERSTOOD for word in text.split()} | {",", "\n", '"', "İ", "½"})


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(list(UNDERSTOOD)), st.lists(st.sampled_from(WORDS), max_size=6))
def test_any_jumble_is_read_or_refused(start, words):
    try:
        orders = EditParser(KNOWN, FRIDAY).edits_in(" ".join([*start.split()[:3], *words]))
    except Refusal:
        return
    assert all(order.field for order in orders if order.kind in ("set", "note", "rewrite"))


@pytest.mark.parametrize("text", ["nvm", "never mind adding Kinjo", "Sorry Charlie is closed"])
def test_an_interjection_makes_no_order_of_what_is_none(text):
    assert read(text) == ""
