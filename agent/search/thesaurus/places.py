"""What a place looks like, offers and is known for."""

SETTINGS = """
    view | scenic | skyline | sunset | panoramic | panorama:
        rooftop, skyline, overlooking, waterfront, panoramic, vista
    rooftop | roof deck | roof top | sky bar: roof deck, roof terrace, skyline, penthouse, top floor
    waterfront | by the water | on the water | waterside | riverside | lakeside | seaside |
        riverfront | lakefront | harborside | harbourside | dockside:
        river, harbor, wharf, lake, waterside, marina, pier
    fireplace | fireside | log fire | roaring fire | fire pit | firepit:
        fireside, fire pit, wood stove, roaring fire
    at the bar | bar seating | counter seating: bar seat, bar stool, counter, solo
    chefs counter | chefs table | open kitchen: open kitchen, counter seat, chefs table, omakase
    live music | jazz | live band | blues bar | bluegrass:
        jazz, live band, musicians, piano, concert
    dancing | dj | dance floor | nightclub | disco: dj, dance floor, nightclub, disco
    hotel bar | lobby bar: lobby bar, hotel lobby, hotel lounge, piano bar
    hotel restaurant | hotel dining: hotel, hotel dining room, boutique hotel, resort
    museum cafe | museum restaurant: museum, gallery, sculpture garden
    beachfront | on the beach | oceanfront | ocean view | sea view | beach bar:
        oceanfront, ocean view, sea view, boardwalk, beach club, seafront
    floating restaurant | on a boat | dinner cruise:
        barge, yacht, aboard, riverboat, moored, schooner
    poolside | pool bar: cabana, pool deck, swimming pool, rooftop pool
    countryside | country inn | farmhouse | on a farm:
        farmhouse, country inn, barn, bucolic, pastoral
    winery | vineyard | wine tasting: vineyard, tasting room, wine flight, wine tasting, winemaker
    skyscraper | high rise | top floor: top floor, penthouse, panoramic, skyline, observation deck
    pared back | minimalist | understated | zen: pared back, understated, blond wood, austere, zen
    industrial chic | warehouse | loft: warehouse, loft, exposed brick, concrete, former factory
    art deco | jazz age | gatsby | roaring twenties: deco, jazz age, 1920s, 1930s, gatsby
    mid century | midcentury | mad men: midcentury, 1950s, 1960s, mad men, terrazzo
    wood paneled | wood panelled | old world | old money:
        wood paneling, wood panelled, mahogany, dark wood, leather banquettes
    grand dining room | palatial | ornate | chandelier:
        chandelier, ornate, soaring ceilings, gilded, ballroom, palatial
    brightly colored | colorful | colourful | neon: neon, mural, technicolor, brightly painted
    kitschy | kitsch | campy | themed restaurant | themed bar:
        kitsch, campy, tchotchkes, memorabilia, knickknacks
    greenery | plant filled | lots of plants | greenhouse | conservatory:
        plant filled, greenhouse, hanging plants, foliage, conservatory, ferns
    tropical | beachy | island vibes: beachy, palm trees, tiki, rattan, thatched
    artwork | art filled | art gallery: art collection, gallery, mural, sculpture, local artists
    booth | banquette: banquette, leather booths, corner booth, vinyl booths
    secluded | discreet | private table | corner table:
        discreet, alcove, nook, curtained, corner booth
    spacious | roomy | cavernous | lots of space:
        roomy, cavernous, well spaced, sprawling, elbow room
    cramped: elbow to elbow, tightly packed, tight quarters, shoulder to shoulder
    communal table | communal dining | communal seating | shared table:
        communal, shared table, long tables, strangers
    couch | sofa | armchair | comfy seating: sofa, armchair, couches, lounge seating, plush
    basement | subterranean | cellar bar: subterranean, underground, below street level, cellar bar
    secret bar | hidden bar | secret entrance | hidden entrance:
        speakeasy, unmarked door, hidden door, secret entrance, password
    townhouse | mansion | historic building | old house:
        townhouse, mansion, rowhouse, brownstone, carriage house, victorian
    tatami | floor seating: floor cushions, floor seating, low tables, sunken tables
"""

PASTIMES = """
    karaoke | sing along | singalong: singalong, noraebang, ktv, karaoke room
    trivia | pub quiz | quiz night: pub quiz, quiz night, trivia night, bingo
    board game | game night | arcade | pinball | bar games:
        arcade, pinball, skee ball, shuffleboard, foosball, jenga
    pool table | billiards | darts | snooker: billiards, darts, dartboard, snooker, pool hall
    bowling alley | mini golf | bocce | ping pong | axe throwing:
        bowling lanes, mini golf, bocce, ping pong, axe throwing, duckpin
    cabaret | dinner and a show | burlesque | dinner theater | live entertainment:
        cabaret, burlesque, live performances, flamenco, belly dancers, dinner theater
    drag brunch | drag show | drag queen: drag show, drag queen, drag performers, cabaret
    comedy | open mic | stand up comedy: comedian, open mic, comedy club, comedy night
    listening bar | vinyl bar | record bar | hi fi bar | good music:
        vinyl records, turntable, hi fi, sound system, audiophile, playlist
    piano bar | pianist | live piano: pianist, grand piano, baby grand, show tunes
    hookah | shisha: shisha, narghile, water pipe, hookah lounge
    cigar bar | cigar lounge | cigar: cigar lounge, humidor, cigar room
    cooking class | cookery class: cookery school, cooking school, pasta making class, masterclass
    immersive | theatrical | interactive dining:
        theatrical, multisensory, dry ice, tableside, spectacle
    tabletop grill | cook your own | grill your own:
        tabletop grill, korean barbecue, yakiniku, hot pot, shabu shabu, fondue
"""

REPUTATIONS = """
    good service | great service | attentive service | excellent service | hospitable:
        attentive service, attentive staff, gracious, impeccable service, warm hospitality
    friendly staff | friendly service | warm welcome:
        friendly service, warm welcome, warm service, genial, affable
    tableside | table side | trolley: trolley, gueridon, flambe, carving cart, martini cart
    counter service | self service | cafeteria | canteen:
        order at the counter, cafeteria, self serve, steam table, fast casual
    drive thru | drive through: carhop, curbside, thru window
    wine pairing | drink pairing | sommelier:
        sommelier, beverage pairing, wine flight, wine director
    celebrity chef | famous chef | tv chef:
        celebrity chef, top chef, food network, iron chef, star chef
    celebrity spotting | celeb | famous people | star studded:
        celebs, paparazzi, star studded, movie stars, famous faces
    tough reservation | hard to get into | hard to book | hottest table:
        toughest reservation, coveted, months in advance, weeks in advance, waitlist
    worth the wait | worth the line | cult favorite | cult favourite | cult following:
        cult following, cult favorite, long lines, queue, worth the wait
    viral | tiktok | hyped | worth the hype: tiktok, hype, influencer, social media, instagram
    touristy | tourist trap: tourist trap, tourists, souvenir, tour bus
    local haunt | where locals eat | where locals go:
        local favorite, neighborhood favorite, longtime regulars, local haunt, neighborhood staple
    industry favorite | where chefs eat | industry hangout:
        industry crowd, off duty chefs, industry folks, industry favorite, line cooks
    tried and true | safe bet | old faithful: reliable, standby, stalwart, mainstay
    female chef | women owned | woman owned | female owned | women led:
        female chef, women led, woman led, women run, woman run
    zero waste | eco friendly | low waste: food waste, compost, upcycled, low waste, carbon neutral
    homemade | from scratch | house made | housemade | handmade:
        housemade, house made, homemade, handmade, hand rolled
"""

KINDS = """
    steakhouse | steak house | chophouse: steak, chophouse, ribeye, porterhouse, dry aged
    bistro | brasserie: brasserie, steak frites, french onion soup, escargot
    diner | greasy spoon | luncheonette | caff:
        luncheonette, lunch counter, pancake, milkshake, patty melt
    deli | delicatessen: pastrami, corned beef, reuben, bagel, sandwich
    bakery | patisserie | pastry | baked goods | boulangerie | bakeshop | bakehouse | panaderia |
        pasticceria:
        pastry, croissant, sourdough, baker, patisserie
    pub | gastropub | tavern | boozer | alehouse | gastro pub:
        gastropub, tavern, pint, draft beer, fish and chips
    dive bar: divey, cheap beer, jukebox, pool table, no frills
    wine bar | enoteca | bar a vin:
        natural wine, wine list, sommelier, enoteca, wine shop, charcuterie
    cocktail bar | speakeasy | cocktail lounge | mixology:
        cocktail, speakeasy, bartender, mixologist, lounge
    beer garden | biergarten | beer hall: biergarten, beer hall, picnic tables, brewery
    food hall | food court: stall, vendors, food court
    street food | food truck | hawker | night market | food cart | food stall:
        food truck, stall, hawker, night market, street vendor
    buffet | smorgasbord: unlimited, bottomless, smorgasbord, rodizio
    tasting menu | degustation | chefs menu | multi course: prix fixe, omakase, multicourse, courses
    prix fixe | set menu | pre fixe | prefix menu | fixed menu:
        set menu, fixed price, three course, tasting menu
    omakase | kaiseki: sushi counter, nigiri, kaiseki
    izakaya: yakitori, sake, karaage, highball
    small plates | shared plates | sharing plates | share plates | nibbles: tapas, mezze, sharing
    tapas | pintxos | pinchos: small plates, spanish, pintxos
    mezze | meze: meze, hummus, labneh, baba ghanoush, small plates
    family style: sharing, platter, large format, lazy susan
    breakfast | brekkie | brekky: brunch, morning, pastry
    brunch: breakfast, pancake, pastry, benedict, mimosa
    lunch: daytime, midday, sandwich, cafe
    afternoon tea | high tea | cream tea | tea room | tearoom:
        tea service, scone, finger sandwiches, tearoom
    trattoria | osteria: osteria, rustic italian, handmade pasta, antipasti, nonna
    red sauce | red sauce joint: chicken parm, marinara, baked ziti, sunday gravy, veal parm
    kbbq: korean bbq, kbbq, galbi, bulgogi, samgyeopsal, tabletop grill
    churrascaria | rodizio | churrasco: rodizio, picanha, churrasco, gaucho, brazilian steakhouse
    hibachi | teppanyaki: teppanyaki, teppan, japanese steakhouse, onion volcano
    conveyor belt sushi | sushi train | revolving sushi: conveyor belt, kaiten, revolving sushi
    seafood shack | crab shack | crab house | fish shack:
        crab house, clam shack, fried clams, fish camp
    supper club | pop up restaurant | pop up dinner:
        supper club, popup, chef residency, guest chef, ticketed dinner
    cha chaan teng | hong kong cafe:
        pineapple bun, hong kong milk tea, baked pork chop, macaroni soup
    bar food | bar snacks | pub food | pub grub: bar snacks, pub grub, wings, nachos, sliders
    fusion: mashup, cross cultural, third culture, nikkei, east meets west
"""
