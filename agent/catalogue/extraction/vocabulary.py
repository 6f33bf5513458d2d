"""The words by which a text is known to be about eating out, or about something else.

Each is in lower case and, if it has a plain plural, in the singular.
"""

import re

from agent.domain.cuisines import CUISINES


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))


VENUES = _words("""
    restaurant restaurante ristorante ristoranti bistro bistrot brasserie trattoria osteria enoteca
    pizzeria taqueria taquería cantina taverna tavern izakaya steakhouse chophouse smokehouse diner
    cafe café caffe caffè coffeehouse bakery bakeries bakehouse boulangerie patisserie pâtisserie
    deli delicatessen eatery eateries gastropub pub brewpub taproom brewery breweries canteen
    luncheonette creamery bar grill grille kitchen cucina cocina tasca taberna fonda bodega bouchon
    cevicheria birrieria birriería panaderia panadería gelateria creperie rotisserie warung dhaba
    kissa kissaten chippy teahouse roastery byob
""")
PREMISES = VENUES | _words("""
    dining dine chef menu omakase tasting waiter server sommelier bartender restaurateur patio
    reservation counter booth banquette brunch michelin entree entrée appetizer takeout takeaway
    joint
""")
DINING = PREMISES | _words("cuisine eat eating ate")
DISHES = _words("""
    pizza pasta noodle ramen udon soba pho sushi sashimi nigiri tempura yakitori dumpling bao taco
    burrito tortilla quesadilla enchilada tamale mole ceviche empanada arepa burger cheeseburger
    sandwich sandwiches bagel toast bread flatbread focaccia naan pita roti dosa biryani curry
    curries kebab shawarma falafel hummus mezze tapa paella risotto gnocchi ravioli lasagna
    spaghetti rigatoni tagliatelle carbonara steak ribeye brisket rib barbecue bbq beef wagyu pork
    bacon ham sausage charcuterie lamb goat veal duck chicken wing quail meat meatball tartare
    schnitzel fish seafood oyster clam mussel scallop shrimp prawn crab lobster octopus squid tuna
    salmon cod trout eel anchovy anchovies caviar egg omelet omelette pancake waffle crepe crêpe
    biscuit croissant pastry pastries doughnut donut cake cheesecake pie tart cookie pudding gelato
    sorbet tiramisu chocolate dessert soup broth stew chowder gumbo salad rice bean lentil tofu
    kimchi mushroom truffle potato potatoes fries tomato tomatoes eggplant cabbage carrot beet corn
    vegetable cheese burrata butter cream sauce salsa garlic chile chili skewer bun roll mutton
    venison rabbit pigeon liver oxtail chop patty pastrami salami prosciutto hake halibut mackerel
    sardine bass snapper catfish crudo tostada gyoza wonton congee laksa satay rendang samosa dal
    pierogi crumpet scone sourdough baguette custard dough crust gravy pickle slaw onion leek squash
    cauliflower pepper olive lemon herb spice honey miso
""")
DRINKS = _words(
    "cocktail martini margarita negroni spritz wine beer sake mezcal coffee espresso tea"
)
FOOD = (
    DISHES
    | DRINKS
    | _words(" ".join(name.lower() for name in CUISINES if " " not in name and "-" not in name))
    - {"american", "contemporary", "southern"}
    | _words("""
    food dish dishes plate meal breakfast lunch dinner supper snack cooking cooked culinary flavor
    flavour delicious tasty savory savoury spicy crispy grilled roasted fried braised smoked baked
    pickled ingredient vegan vegetarian gastronomy gastronomic fare bite cook fry roast
    braise charred stuffed seared steamed hungry portion starter
    """)
)
CUISINE_WORDS = _words(" ".join(CUISINES).lower()) | _words("""
    and cuisine modern new classic traditional regional creative northern eastern western central
    coastal pan nouveau upscale casual
""")
OTHER_TRADES = _words("""
    recipe cookbook tablespoon teaspoon tbsp tsp preheat cookware appliance gadget blender kit
    subscription subscriber shipping shipped delivery grocery groceries supermarket brand product
    amazon warranty discount coupon protein calorie supplement software app platform pos laptop
    certificate certification degree university college school student tuition career job salary
    hotel resort suite hostel spa pool bedroom airline flight cruise museum gallery galleries
    exhibit exhibition theater theatre concert festival movie film book novel album podcast song
    game hike hiking trail beach beaches playground boutique shopping store clothing fashion
    jewelry furniture gift salon barber gym fitness yoga workout dentist doctor lawyer apartment
    insurance mortgage
""")
SIGHTS = _words("""
    hotel hostel resort cabin museum gallery theatre theater cinema castle palace cathedral church
    temple shrine tower bridge park cave falls beach lake river island mountain trail dock pier
    harbour harbor bay market mall station airport stadium university college school library zoo
    centre center district quarter street avenue road square festival week award guide magazine
    times council association group
""")
"""A name that ends with one of these is somewhere, or something, but not to eat at."""
SENTENCE_OPENERS = _words("""
    a after also although an and another as at because before book both but by finally first for
    from get go he head her here his however i if in inside instead it its just last later like
    meanwhile my near nearby next no not now on once one or order our over she since so start still
    stop that their then there these they this those though to today try unlike until up visit we
    what when where while with yes yet you your
""")
NOT_PLACES = _words("""
    cities towns neighborhoods neighbourhoods destinations countries states chefs trends tips
    things activities attractions parks shops services courses ways reasons tours classes
    markets experiences events wines beers snacks knives pans shows
""")
"""What else a title may list. In running text these say nothing."""
PAGE_WORDS = _words("""
    asked frequently question
    a about account advertise advertisement all also an and archive are article at author back best
    blog by calendar career categories category click close comment connect contact content cookie
    copy copyright credit day deal direction do download drink eat editor email entertainment event
    expect explore facebook faq featured final find flipboard follow food for from full gallery get
    getting gift go good guide help here highlight hour how image in info information instagram it
    job join key know latest like link linkedin list log login love magazine map media mention menu
    more must nav navigation need neighborhood new news newsletter next note of on online open
    option order other our out overview page photo pick pin pinterest place podcast policy popular
    post press prev previous price print privacy pro quick range rating read reading reddit related
    reservation restaurant review right rss save search see service setting share shop shopping
    sign site sitemap skip sms sponsored sport stay stories story submit subscribe summary support
    tag takeaway term that the there thing this thought tiktok tip to top travel try tweet twitter
    up us use venue video view visit we website what whatsapp where why with you your youtube
""")
"""A line of nothing but these is a label or a button: "Getting There", "Copy Link"."""

_WORD = re.compile(r"[^\W\d_]+")


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def is_among(word: str, vocabulary: frozenset[str]) -> bool:
    return word in vocabulary or word.removesuffix("s") in vocabulary


def count_of(vocabulary: frozenset[str], text: str) -> int:
    return sum(is_among(word, vocabulary) for word in words_in(text))


def is_made_of(vocabulary: frozenset[str], text: str) -> bool:
    words = words_in(text)
    return bool(words) and all(is_among(word, vocabulary) for word in words)
