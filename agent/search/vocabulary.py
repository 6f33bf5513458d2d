"""The words of eating out. Everything here is folded: lower case, without accents or hyphens."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from agent.discovery.cuisines import CUISINES, MEMBERS
from agent.text import fold


def _table(rows: str) -> dict[str, tuple[str, ...]]:
    """Rows of `name: one, two`, where a row may run on after a comma."""
    cells = (row.partition(":") for row in re.sub(r",\s*\n", ",", rows).strip().splitlines())
    return {
        name.strip(): tuple(filter(None, map(str.strip, rest.split(","))))
        for name, _, rest in cells
    }


def any_of(phrases: Iterable[str], ending: str = "") -> str:
    """A pattern for the longest of `phrases` that stands as whole words."""
    return rf"\b(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))}){ending}\b"


SAME_CUISINE = {
    "argentine": "argentinian",
    "iranian": "persian",
    "laotian": "lao",
    "latin": "latin american",
    "scandinavian": "nordic",
    "south east asian": "southeast asian",
    "szechuan": "sichuan",
}

_NO_NATION = """bakery, barbecue, contemporary, dim sum, fusion, izakaya, omakase, pasta, pizza,
    ramen, seafood, steakhouse, sushi, tapas, vegan, vegetarian"""
CUISINE_NAMES = frozenset({*map(fold, CUISINES), *SAME_CUISINE} - {*re.split(r",\s+", _NO_NATION)})
"""The cuisines that filter. Pizza or sushi is served by more places than are filed under it."""

SIGNS_OF_A_CUISINE = _table("""
    american: burger, fried chicken, mac and cheese, meatloaf, prime rib, crab cake, biscuit,
        pork chop, cornbread
    caribbean: jerk, plantain, oxtail, callaloo, jamaica, trinidad
    chinese: china, wok, dim sum, mapo, mala, peking duck, bao, lo mein, hand pulled noodle,
        dumpling, hong kong, shanghai, szechuan
    ethiopian: ethiopia, injera, berbere, tibs, doro wat
    french: france, bistro, brasserie, paris, parisian, steak frites, bouillabaisse, escargot,
        coq au vin, cassoulet, croque monsieur
    greek: greece, taverna, souvlaki, moussaka, spanakopita, tzatziki, feta
    indian: india, masala, naan, tandoori, biryani, dosa, chaat, paneer, vindaloo, dal
    italian: italy, trattoria, osteria, pasta, risotto, focaccia, tiramisu, antipasti, rigatoni,
        cacio e pepe
    japanese: japan, kaiseki, nigiri, sashimi, tempura, soba, udon, yakitori, sake, dashi
    korean: korea, kimchi, gochujang, bibimbap, bulgogi, banchan, galbi, soju
    mediterranean: mezze, hummus, labneh, pita, branzino, feta
    mexican: mexico, taqueria, taco, tortilla, mole, oaxacan, masa, carnitas, quesadilla, burrito
    middle eastern: middle east, mezze, hummus, pita, labneh, falafel, shawarma, kebab, zaatar
    peruvian: peru, ceviche, aji amarillo, pisco, lomo saltado, nikkei
    spanish: spain, paella, jamon, pintxos, sangria, croquetas, patatas bravas
    thai: thailand, bangkok, tom yum, khao soi, larb, papaya salad, green curry
    vietnamese: vietnam, pho, banh mi, nuoc cham, saigon
    west african: jollof, fufu, suya, egusi
""")

MOODS = _table("""
    romantic: romance, intimate, date night, candlelit, candle, dimly lit, sexy, significant other
    date night: date, romantic, intimate, candlelit, couples
    first date: date night, date, intimate, casual, cocktails
    anniversary: special occasion, celebrate, celebration, romantic, splurge
    birthday: celebrate, celebration, party, special occasion, festive
    special occasion: celebrate, celebration, anniversary, splurge, tasting menu, fine dining
    celebration: celebrate, special occasion, party, festive, birthday
    fancy: elegant, fine dining, upscale, luxurious, luxe, opulent, tasting menu, dress up
    upscale: elegant, fine dining, refined, luxurious, polished
    casual: relaxed, laid back, low key, easygoing, weeknight, neighborhood spot, walk ins
    cozy: cosy, snug, intimate, homey, fireplace, warm, charming
    cosy: cozy, snug, intimate, homey, fireplace, warm, charming
    lively: buzzy, bustling, loud, energetic, party, packed, vibrant, boisterous
    fun: lively, playful, party, buzzy, festive
    trendy: hip, stylish, scene, buzzy, chic, cool
    loud: noisy, boisterous, raucous, rowdy
    noisy: loud, boisterous, raucous, rowdy
    group: big group, large party, crowd, family style, sharing, friends, private room
    business: power lunch, client, corporate, work dinner, private room, polished
    parents: family, classic, comfortable, in laws
    view: rooftop, skyline, overlooking, waterfront, panoramic, vista
    waterfront: river, harbor, wharf, lake, waterside, marina, pier
    by the water: waterfront, river, harbor, wharf, lake, waterside, marina, pier
    on the water: waterfront, river, harbor, wharf, lake, waterside, marina, pier
    modern: contemporary, inventive, innovative, cutting edge, sleek
    creative: inventive, innovative, imaginative, experimental, whimsical, original
    walk in: first come, without a reservation, no reservations, counter service, grab a seat
    at the bar: bar seat, bar stool, counter, solo
    laptop: wifi, remote work, coworking, coffee shop
    people watching: scene, crowd, buzzy, see and be seen
    see and be seen: scene, people watching, buzzy, stylish, hot spot, crowd
    visitors: out of town, tourists, visiting, impress, iconic
    out of towner: out of town, visitors, tourists, visiting, iconic
    solo: bar seat, counter, alone
    healthy: vegetable, salad, wholesome, light
""")

DISHES = _table("""
    seafood: fish, oyster, crab, lobster, shrimp, scallop, clam, shellfish, raw bar
    fish: seafood, crudo, trout, bass, salmon, tuna
    sushi: nigiri, sashimi, maki, omakase
    steak: steakhouse, chophouse, ribeye, sirloin, porterhouse, dry aged, wagyu, beef
    steakhouse: steak, chophouse, ribeye, porterhouse, dry aged
    pasta: rigatoni, spaghetti, tagliatelle, ravioli, gnocchi, agnolotti, lasagna, bucatini
    pizza: pizzeria, margherita, neapolitan
    taco: taqueria, tortilla, al pastor, carnitas
    bbq: barbecue, brisket, smoked meat, ribs
    barbecue: bbq, brisket, smoked meat, ribs
    burger: cheeseburger, smashburger, hamburger
    noodle: ramen, udon, soba, pho
    dumpling: gyoza, momo, wonton, dim sum, mandu
    curry: masala, vindaloo, korma
    spicy: chili, chile, fiery, heat
    dessert: pastry, cake, ice cream, tart, sweet
    wine: wine list, wine bar, sommelier, bottle, natural wine
    cocktail: martini, bar, drinks, negroni
    drinks: cocktail, wine, beer, bar
    beer: brewery, ale, lager
    coffee: cafe, espresso, latte
    brunch: breakfast, pancake, pastry
    lunch: daytime, all day, midday, sandwich, cafe
    sandwich: deli, sub, hero, panini, banh mi
    breakfast: brunch, morning, pastry
    tasting menu: prix fixe, omakase, multicourse, courses
    small plates: tapas, mezze, sharing
    tapas: small plates, spanish
""")

KNOWN_WORDS = frozenset({*CUISINE_NAMES, *MOODS, *DISHES, *map(fold, CUISINES)})


class Need(NamedTuple):
    """Something that a place has only if a source says so."""

    label: str
    asked_as: str
    stated_as: str
    dietary: bool = False


def _diet(label: str, asked_as: str, stated_as: str | None = None) -> Need:
    return Need(label, asked_as, stated_as or asked_as, dietary=True)


def _free_of(label: str, food: str, also: str = "") -> Need:
    """Prose that speaks of an allergy is as often a warning, so only "free" is evidence."""
    stated_as = rf"(?:{food}) free"
    allergy = rf"(?:{food}) (?:allerg|intoleran)\w+"
    avoided = rf"(?:allergic to|no|without|cant (?:eat|have)) (?:{food})"
    return _diet(label, f"{stated_as}|{allergy}|{avoided}{also}", stated_as)


_CHILDREN = r"(?:kids?|child|children|toddlers?|bab(?:y|ies))"

NEEDS = {
    "vegan": _diet("vegan", r"vegans?|plant based"),
    "vegetarian": _diet(
        "vegetarian",
        r"vegetarians?|veggie|meatless|meat free|(?:no|without) meat",
        r"vegetarians?|vegans?|meatless|meat free|plant based",
    ),
    "pescatarian": _diet("pescatarian", r"pesc[ae]tarians?"),
    "halal": _diet("halal", r"halal"),
    "kosher": _diet("kosher", r"kosher(?! salt| style)"),
    "gluten": _free_of("gluten-free", "gluten|wheat", r"|co?eliacs?|gf"),
    "dairy": _free_of("dairy-free", "dairy|lactose"),
    "nuts": _free_of("nut-free", "(?:tree |pea)?nuts?"),
    "shellfish": _free_of("shellfish-free", "shellfish"),
    "eggs": _free_of("egg-free", "eggs?"),
    "soy": _free_of("soy-free", "soya?"),
    "sesame": _free_of("sesame-free", "sesame"),
    "outdoor": Need(
        "outdoor seats",
        r"(?:(?:sit|eat|dine) )?(?:outdoors?|outside|al ?fresco)(?: seat\w*| tables?| dining)?"
        r"|patio|terrace",
        r"outdoors?|(?:sit|sitting|eat|eating|tables?|seats?|seating) outside|al ?fresco|patios?"
        r"|terraces?|courtyard|roof ?(?:top|deck)|beer garden|sidewalk (?:tables|seating|cafe)",
    ),
    "children": Need(
        "good with children",
        rf"(?:{_CHILDREN}|family) friendly|{_CHILDREN}(?! back| corn)",
        r"(?:kid|child|family) friendly|kids|children|childrens menu|high ?chairs?|for families",
    ),
    "quiet": Need(
        "quiet",
        r"quiet(?:er)?|calm|peaceful|(?:not|nothing|nowhere|isnt) (?:too |so )?(?:loud|noisy)"
        r"|(?:where )?(?:we|you|i) can (?:actually )?(?:talk|hear \w+(?: other)?)",
        r"(?:quiet(?:er)?|calm|peaceful|serene|tranquil)"
        r"(?! (?:\w+ )?(?:street|block|stretch|corner of|confidence|intensity|precision))|hushed",
    ),
    "parking": Need(
        "parking",
        r"(?:(?:free|easy|valet) )?parking(?: lot)?|valet|^park$"
        r"|(?:(?<=can )|(?<=can i )|(?<=can we ))park",
        r"parking|valet|car park",
    ),
    "dogs": Need(
        "dogs welcome",
        r"(?:(?:allows?|takes?) )?(?<!hot )(?<!corn )(?<!chili )(?:dog|pup(?:py)?|pet(?! nat))s?"
        r"(?: friendly| allowed| welcome)?",
        r"(?:dog|pet|pup) friendly|(?:dogs|pets) (?:are )?(?:allowed|welcome)"
        r"|(?:bring|with) (?:your|the|a) (?:dog|pup)",
    ),
    "wheelchair": Need(
        "wheelchair access",
        r"wheelchair(?: access\w*| friendly)?|step free",
        r"wheelchair|step free",
    ),
}

AWARDS = {
    "3 stars": ("three Michelin stars", r"(?:three|3) (?:michelin )?star(?:s|red)?"),
    "2 stars": ("two Michelin stars", r"(?:two|2) (?:michelin )?star(?:s|red)?"),
    "1 star": ("one Michelin star", r"(?:one|1) (?:michelin )?star(?:red)?"),
    "green star": ("Michelin Green Star", r"(?:michelin )?green star"),
    "star": ("Michelin-starred", r"michelin star(?:s|red)?|starred"),
    "bib": ("Bib Gourmand", r"(?:michelin )?bib(?: gourmands?)?"),
    "james beard": ("James Beard", r"james beard(?: award\w*)?(?: winn\w+)?"),
    "michelin": ("in the Michelin Guide", r"michelin(?: guide)?"),
    "award": ("award-winning", r"award(?:s|ed| winn\w+)?"),
}
"""From the narrowest to the widest, which is the order to try them in."""

FILLER = frozenset(
    """
    a about actually also am an and any anything anywhere are around at be best but by can could
    craving cuisine decent dine dining dinner do does eat eating else feel find food for friendly
    from get give go going good got great grab has have having how i id idea ideas if im in instead
    is it its just know let lets like list look looking make maybe me meal menu mood my need new
    nice of ok on one ones only open option options or our out place places please pls really
    recommend recommendation recommendations restaurant restaurants search serve serves serving
    should show so some someplace something somewhere spot spots suggest suggestion suggestions
    take than thanks that thats the them then there they this to too try up us very wanna want was
    we were what whats where wheres which who with would you
    after before past till until more no not
    boyfriend girlfriend husband partner wife mom moms mum mums dad dads wifes husbands
    bunch hungry starving tell
    he she her him his hes shes their theyre weve ive will might joint joints
    still enjoy these those similar needed
    """.split()  # noqa: SIM905
)


def is_known(term: str) -> bool:
    return not KNOWN_WORDS.isdisjoint(_forms(term))


def _forms(term: str) -> tuple[str, ...]:
    return term, term.removesuffix("s"), term.removesuffix("es")


def related_to(term: str) -> tuple[str, ...]:
    """Other words that would show a place to have what `term` asks for."""
    members = (fold(member) for member in MEMBERS.get(term.title(), ()))
    namesakes = (other for other, usual in SAME_CUISINE.items() if usual == term)
    kin = MOODS.get(term) or next((DISHES[each] for each in _forms(term) if each in DISHES), ())
    return tuple(dict.fromkeys([*kin, *members, *namesakes, *SIGNS_OF_A_CUISINE.get(term, ())]))


RELATED_WORDS = frozenset(word for term in KNOWN_WORDS for word in related_to(term))
