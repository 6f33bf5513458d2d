"""What people ask for, and the words in which a write-up would show it. All of it is folded.

A row is `name | another name: related word, related word`. Keep related words few and specific:
each is a full-text query, and "not X" rules out every place that has one. Postgres drops words
such as "no", "all" and "up", so "no frills" is searched for as "frills".
"""

import re


def table(rows: str) -> dict[str, tuple[str, ...]]:
    """Each name's related words, with its row's first name. A row may run on after , : or |."""
    related: dict[str, tuple[str, ...]] = {}
    for row in re.sub(r"(?<=[,:|])\s*\n", "", rows).strip().splitlines():
        heads, _, rest = row.partition(":")
        names = [name.strip() for name in heads.split("|")]
        words = [names[0], *map(str.strip, rest.split(","))]
        related |= {name: tuple(word for word in words if word != name) for name in names}
    return related


_OCCASIONS = """
    date night: date, romantic, intimate, candlelit, couples
    first date: date night, date, intimate, casual, cocktails
    anniversary | valentine | proposal | propose | honeymoon:
        special occasion, celebrate, celebration, romantic, splurge
    birthday | bday: celebrate, celebration, party, special occasion, festive
    special occasion: celebrate, celebration, anniversary, splurge, tasting menu, fine dining
    celebration | celebrate | celebrating | celebratory | graduation | engagement | promotion:
        special occasion, party, festive, birthday, champagne
    night out | girls night | guys night | bachelorette | bachelor party:
        party, cocktails, buzzy, dj, dancing, group
    group | big party | large party | reunion:
        big group, large party, crowd, family style, sharing, friends, private room
    private room | private dining | private event | rehearsal dinner:
        private dining, private party, event space, banquet, buyout
    business | power lunch | expense account:
        power lunch, client, corporate, work dinner, private room, polished
    after work: happy hour, cocktails, bar snacks, coworkers, unwind
    parents: family, classic, comfortable, in laws
    visitors | out of towner | tourist | sightseeing: tourists, visiting, impress, iconic, landmark
    impress | impressive: showstopper, stunning, dazzling, spectacular, special occasion
    solo | alone | by myself: bar seat, counter, alone, solo diner
    pre theater | pre theatre | pre show: theater, theatre, curtain, prix fixe
    quick | quick bite | in a hurry | fast casual | fast food:
        counter service, fast casual, speedy, takeout, kiosk
    takeout | takeaway | carryout | delivery: carryout, takeaway, delivery, pickup
    walk in: first come, without a reservation, walk ins, counter service, grab a seat
    laptop | wifi | study: wifi, remote work, coworking, coffee shop
    hangover | hungover: greasy, diner, breakfast sandwich, bloody mary, hash browns
    rainy day | cold day | cold night: cozy, fireplace, soup, stew, comforting, hearty
    watch the game | sports bar: sports bar, tvs, big screen, game day, wings
"""

_ATMOSPHERES = """
    romantic | romance | candlelit:
        romance, intimate, date night, candlelit, candle, dimly lit, sexy, significant other
    intimate: tiny, snug, candlelit, romantic, small dining room
    moody | sexy | sultry | dimly lit: dimly lit, sultry, sexy, candlelit, low lighting, velvet
    fancy | posh | swanky | luxurious | luxury | glamorous | dressy | bougie:
        elegant, fine dining, upscale, luxurious, luxe, opulent, tasting menu, glamorous
    upscale | elegant | classy | refined | sophisticated:
        elegant, fine dining, refined, luxurious, polished
    fine dining | haute cuisine | white tablecloth | formal:
        tasting menu, white tablecloth, elegant, formal, luxurious, prix fixe, haute
    casual | relaxed | laid back | low key | chill | informal | unpretentious | easygoing:
        relaxed, laid back, low key, easygoing, weeknight, neighborhood spot, walk ins
    cozy | cosy | snug | homey | homely | comfy:
        cosy, snug, intimate, homey, fireplace, warm, charming
    charming | cute | quaint: quaint, cute, adorable, cozy, picturesque
    lively | buzzy | bustling | vibrant | energetic | upbeat | high energy:
        buzzy, bustling, loud, energetic, party, packed, vibrant, boisterous
    fun | festive | playful: lively, playful, party, buzzy, festive
    loud | noisy | rowdy: noisy, boisterous, raucous, rowdy
    trendy | hip | stylish | chic | fashionable | hot spot: hip, stylish, scene, buzzy, chic, cool
    people watching | see and be seen | sceney:
        scene, see and be seen, buzzy, stylish, hot spot, crowd
    beautiful | gorgeous | instagrammable | photogenic:
        gorgeous, stunning, chandelier, mural, decor, photogenic
    airy | sunny: sunlit, light filled, skylight, high ceilings, greenhouse
    rustic: farmhouse, exposed brick, reclaimed wood, hearth, countryside
    modern | sleek: contemporary, inventive, innovative, cutting edge, sleek
    creative | innovative | inventive | imaginative | experimental | adventurous | avant garde:
        inventive, innovative, imaginative, experimental, whimsical, original
    quirky | unusual | unique | offbeat | eclectic | funky:
        offbeat, eccentric, whimsical, kitschy, eclectic, unconventional
    old school | old fashioned | retro | nostalgic:
        old fashioned, retro, throwback, institution, timeless, nostalgic, vintage
    historic | iconic | legendary: landmark, institution, iconic, legendary, storied, oldest
    authentic | traditional: traditional, homestyle, family recipe, regional, grandmother
    hidden gem | underrated | under the radar | off the beaten path:
        hidden, tucked away, unassuming, overlooked, underrated, best kept secret
    hole in the wall | divey: no frills, unassuming, strip mall, storefront, cash only, divey
    neighborhood spot | neighbourhood spot | local favorite | local favourite:
        neighborhood restaurant, neighborhood gem, weeknight, unpretentious
    family run | family owned | mom and pop: family owned, husband and wife, mom and pop, siblings
    newly opened | recently opened: newcomer, recently opened, debut, newest
    good value | bargain: bargain, affordable, inexpensive, generous portions, reasonably priced
    big portion | hearty: generous portions, hearty, heaping, leftovers, hefty
    healthy | wholesome | nutritious: vegetable, salad, wholesome, light, grain bowl
    farm to table | seasonal | locally sourced | sustainable | organic:
        seasonal, locally sourced, local farms, farmers, foraged, sustainable, organic
    comfort food | comforting | home cooking | homestyle:
        comforting, homestyle, hearty, mac and cheese, fried chicken, meatloaf, pot pie
"""

_SETTINGS = """
    view | scenic | skyline | sunset: rooftop, skyline, overlooking, waterfront, panoramic, vista
    rooftop | roof deck: roof deck, roof terrace, skyline, penthouse, top floor
    waterfront | by the water | on the water | waterside | riverside | lakeside | seaside:
        river, harbor, wharf, lake, waterside, marina, pier
    fireplace | fireside: fireside, fire pit, wood stove, roaring fire
    at the bar: bar seat, bar stool, counter, solo
    chefs counter | chefs table | open kitchen: open kitchen, counter seat, chefs table, omakase
    live music | jazz: jazz, live band, musicians, piano, concert
    dancing | dj: dj, dance floor, nightclub, disco
"""

_KINDS_OF_PLACE = """
    steakhouse | steak house | chophouse: steak, chophouse, ribeye, porterhouse, dry aged
    bistro | brasserie: brasserie, steak frites, french onion soup, escargot
    diner | greasy spoon: luncheonette, lunch counter, pancake, milkshake, patty melt
    deli | delicatessen: pastrami, corned beef, reuben, bagel, sandwich
    bakery | patisserie | pastry | baked goods: pastry, croissant, sourdough, baker, patisserie
    pub | gastropub: gastropub, tavern, pint, draft beer, fish and chips
    dive bar: divey, cheap beer, jukebox, pool table, no frills
    wine bar: natural wine, wine list, sommelier, enoteca, wine shop, charcuterie
    cocktail bar | speakeasy: cocktail, speakeasy, bartender, mixologist, lounge
    beer garden | biergarten: biergarten, beer hall, picnic tables, brewery
    food hall | food court: stall, vendors, food court
    street food | food truck: food truck, stall, hawker, night market, street vendor
    buffet: unlimited, bottomless, smorgasbord, rodizio
    tasting menu | degustation: prix fixe, omakase, multicourse, courses
    prix fixe | set menu: set menu, fixed price, three course, tasting menu
    omakase: sushi counter, nigiri, kaiseki
    izakaya: yakitori, sake, karaage, highball
    small plates | shared plates: tapas, mezze, sharing
    tapas: small plates, spanish, pintxos
    mezze | meze: meze, hummus, labneh, baba ghanoush, small plates
    family style: sharing, platter, large format, lazy susan
    breakfast: brunch, morning, pastry
    brunch: breakfast, pancake, pastry, benedict, mimosa
    lunch: daytime, midday, sandwich, cafe
    afternoon tea | high tea: tea service, scone, finger sandwiches, tearoom
"""

_FOOD = """
    seafood: fish, oyster, crab, lobster, shrimp, scallop, clam, shellfish, raw bar
    fish: seafood, crudo, trout, bass, salmon, tuna
    oyster | raw bar: raw bar, half shell, shucked, bivalve, seafood tower
    crab: crabcake, crabmeat, dungeness, soft shell
    shrimp | prawn: prawn, scampi, gambas
    ceviche: tiradito, aguachile, leche de tigre
    sushi | sashimi: nigiri, sashimi, maki, omakase
    steak: steakhouse, chophouse, ribeye, sirloin, porterhouse, dry aged, wagyu, beef
    meat | meaty: steak, chops, butcher, charcuterie, brisket, lamb, pork
    barbecue | bbq | barbeque | smokehouse: bbq, brisket, smoked meat, ribs, pitmaster
    wood fired | live fire | open fire: hearth, live fire, wood burning, charcoal, embers
    fried chicken: hot chicken, karaage, chicken sandwich, chicken tenders, chicken and waffles
    roast chicken | rotisserie: rotisserie, pollo a la brasa, half chicken, peri peri
    kebab | kabob | kebob: kabob, skewer, shawarma, kofta, doner, souvlaki
    burger | hamburger | cheeseburger: cheeseburger, smashburger, hamburger
    sandwich: deli, sub, hero, panini, banh mi
    hot dog: frankfurter, bratwurst, chili dog, corn dog
    fish and chips: fried fish, battered cod, chippy, mushy peas
    mac and cheese: macaroni, mac n cheese
    surf and turf: steak, lobster, steakhouse
    pizza | pizzeria: pizzeria, margherita, neapolitan, pepperoni
    pasta: rigatoni, spaghetti, tagliatelle, ravioli, gnocchi, agnolotti, lasagna, bucatini
    taco | taqueria: taqueria, tortilla, al pastor, carnitas, birria
    burrito: taqueria, quesadilla, chimichanga
    noodle: ramen, udon, soba, pho
    ramen: tonkotsu, shoyu, tsukemen, chashu
    dumpling: gyoza, momo, wonton, dim sum, mandu
    dim sum | yum cha: har gow, siu mai, shumai, dumpling, pork bun
    soup dumpling | xiao long bao: xiao long bao, xiaolongbao, xlb
    hot pot | hotpot: hotpot, shabu shabu, sukiyaki
    curry: masala, vindaloo, korma
    soup: broth, bisque, chowder, pho, ramen
    salad: greens, caesar, grain bowl
    vegetable: vegetable forward, vegetarian, plant based, veggies
    cheese: fromage, fondue, raclette, burrata, cheesemonger
    charcuterie: salumi, cured meats, prosciutto, terrine, jamon
    bread: sourdough, focaccia, baguette, bakery
    bagel: lox, schmear, bialy
    pancake: waffle, french toast, flapjack, hotcake
    spicy: chili, chile, fiery, heat
    dessert | sweet tooth: pastry, cake, ice cream, tart, sweet
    ice cream | gelato: gelato, soft serve, sundae, sorbet, frozen custard
    doughnut | donut: donut, beignet, cruller, churro
"""

_DRINKS = """
    drinks: cocktail, wine, beer, bar
    happy hour: drink specials, half price, aperitivo, discounted
    wine | wine list: wine list, wine bar, sommelier, bottle, natural wine
    natural wine | orange wine: orange wine, low intervention, biodynamic, pet nat, skin contact
    champagne | bubbly: sparkling wine, bubbly, prosecco, cava
    cocktail: martini, bar, drinks, negroni
    mocktail | zero proof | alcohol free: zero proof, nonalcoholic, non alcoholic, spirit free
    beer | craft beer | brewery | brewpub: brewery, ale, lager, ipa, taproom
    whiskey | whisky | bourbon: whisky, bourbon, single malt
    tequila | mezcal: mezcal, agave, paloma
    sake: junmai, ginjo, shochu, izakaya
    tiki: mai tai, rum, daiquiri, tropical drinks
    bottomless: mimosa, unlimited, boozy brunch, free flowing
    byob | byo: corkage, byo
    coffee | coffee shop | cafe | espresso: cafe, espresso, latte, barista, cappuccino
    tea: teahouse, matcha, chai, oolong
    boba | bubble tea: bubble tea, milk tea, tapioca pearls
    juice | smoothie: smoothie, cold pressed, acai
"""

MOODS = table(_OCCASIONS) | table(_ATMOSPHERES) | table(_SETTINGS)
"""A follow-up adds one of these to the last search."""

DISHES = table(_KINDS_OF_PLACE) | table(_FOOD) | table(_DRINKS)
"""A follow-up puts one of these in the place of the last."""
