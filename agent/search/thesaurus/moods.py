"""Who is coming and why, and how the place should feel."""

OCCASIONS = """
    date night | date spot | dinner date | romantic date:
        date, romantic, intimate, candlelit, couples
    first date | blind date | tinder date | hinge date:
        date night, date, intimate, casual, cocktails
    anniversary | valentine | proposal | propose | honeymoon | pop the question:
        special occasion, celebrate, celebration, romantic, splurge
    birthday | bday: celebrate, celebration, party, special occasion, festive
    special occasion | big night | milestone birthday:
        celebrate, celebration, anniversary, splurge, tasting menu, fine dining
    celebration | celebrate | celebrating | celebratory | graduation | engagement | promotion:
        special occasion, party, festive, birthday, champagne
    night out | girls night | guys night | bachelorette | bachelor party | hen do | hen party |
        stag do | stag party | ladies night | boys night:
        party, cocktails, buzzy, dj, dancing, group
    group | big party | large party | reunion | big table | lots of people:
        big group, large party, crowd, family style, sharing, friends, private room
    private room | private dining | private event | rehearsal dinner | private party | buyout |
        function room | event space:
        private dining, private party, event space, banquet, buyout
    business | power lunch | expense account | client lunch | business meeting:
        power lunch, client, corporate, work dinner, private room, polished
    after work | afterwork | post work: happy hour, cocktails, bar snacks, coworkers, unwind
    parents: family, classic, comfortable, in laws
    visitors | out of towner | tourist | sightseeing | out of town guest | first time visitor:
        tourists, visiting, impress, iconic, landmark
    impress | impressive | wow factor | showstopper | show stopping:
        showstopper, stunning, dazzling, spectacular, special occasion
    solo | alone | by myself | table for one | party of one | on my own | dining alone:
        bar seat, counter, alone, solo diner
    pre theater | pre theatre | pre show | before the show | before a show | post theater |
        post theatre | after the show:
        theater, theatre, curtain, prix fixe
    quick | quick bite | in a hurry | fast casual | fast food | grab and go | on the go | in a rush:
        counter service, fast casual, speedy, takeout, kiosk
    takeout | takeaway | carryout | delivery | take away | carry out:
        carryout, takeaway, delivery, pickup
    walk in | walkin: first come, without a reservation, walk ins, counter service, grab a seat
    laptop | wifi | study | wi fi | remote work | coworking | get work done:
        wifi, remote work, coworking, coffee shop
    hangover | hungover | hung over | morning after:
        greasy, diner, breakfast sandwich, bloody mary, hash browns
    rainy day | cold day | cold night | snow day | chilly night | wintry:
        cozy, fireplace, soup, stew, comforting, hearty
    watch the game | sports bar | watch the match | watch football | watch soccer | game day |
        super bowl:
        sports bar, tvs, big screen, game day, wings
    old friend | dinner with friends:
        group of friends, old friend, convivial, linger, long conversation
    family dinner | family gathering | family meal | family get together:
        family style, whole family, family gathering, lazy susan, sunday supper
    grandparent | elderly:
        grandparents, older crowd, multigenerational, old school, white tablecloth
    team lunch | team outing | office party | work party | leaving do | work do:
        coworkers, colleagues, private room, big group, office party, large party
    coworker | colleague | work lunch | office lunch | lunch break:
        coworkers, colleagues, office workers, business lunch, weekday lunch, lunch special
    double date: date night, small group, shareable, foursome, booth
    casual date | second date | third date: casual date, date spot, date night, third date, wine bar
    wedding reception | wedding dinner | wedding venue | wedding party | elopement:
        weddings, private event, event space, banquet, ballroom, buyout
    baby shower | bridal shower: bridal, baby shower, afternoon tea, private room, garden room
    mothers day | mothering sunday: mothers day, brunch, afternoon tea, special occasion
    fathers day: fathers day, steakhouse, prime rib, sunday roast, barbecue
    christmas | xmas | holiday party | holiday dinner:
        holiday party, holiday season, holiday decorations, mulled wine, eggnog
    thanksgiving | friendsgiving: roast turkey, turkey dinner, pumpkin pie, cranberry sauce
    new years eve | nye: champagne toast, fireworks, countdown, special occasion
    lunar new year | chinese new year:
        chinese new year, banquet, lion dance, peking duck, lazy susan
    farewell dinner | going away dinner | going away party | retirement party | retirement dinner:
        farewell, private room, big group, special occasion, celebratory
    splurgy | treat myself | treat yourself | treat ourselves: splurge, indulgent, decadent, pamper
    once in a lifetime | bucket list | destination restaurant | worth the trip | worth the drive:
        bucket list, pilgrimage, destination restaurant, worth the drive, unforgettable, world class
    picky eater | fussy eater | crowd pleaser:
        picky, crowd pleaser, approachable, familiar favorites
    foodie | food lover | gourmand | food nerd | food snob:
        gourmand, chef driven, tasting menu, inventive, food lovers
    college student | student hangout | student crowd: students, campus, undergrad, college kids
    mingle | meet new people | singles bar | singles scene:
        mingle, flirt, meet someone, communal table, singles scene
    lgbtq | lgbt | gay bar | gay friendly | queer | lesbian bar:
        queer, gay, lesbian, lgbt, drag show
    weeknight | school night | midweek: midweek, neighborhood spot, low key, tuesday night
    impromptu | spur of the moment | last minute dinner | last minute table:
        walk ins, spontaneous, without a reservation, easy reservation
    long lunch | leisurely | lazy sunday | linger | unhurried:
        leisurely, linger, unhurried, lazy afternoon, long lunch
    day drinking | boozy lunch | afternoon drinks: spritz, beer garden, frozen drinks, boozy brunch
    nightcap | after dinner drink: digestif, amaro, cocktail bar, after dinner drink, hotel bar
    pre dinner drink | drinks before dinner: aperitivo, aperitif, spritz, vermouth, cocktail bar
    bar crawl | pub crawl | bar hopping: bar hopping, pub crawl, dive bar, taproom, nightlife
    pregame | before the game | pre game | post game: pregame, stadium, ballpark, arena, game day
    post workout | after the gym | after a run | after a hike:
        workout, smoothie, grain bowl, protein shake, refuel
    drunk food | munchies: drunk, greasy, soak up the booze, night of drinking, munchies
    picnic: picnic basket, picnic supplies, takeout, sandwich shop, cheese shop
    road trip | pit stop | roadside: roadside, pit stop, roadhouse, truck stop, highway
    hot day | heatwave | heat wave: summery, ice cream, frozen drinks, cold noodles, spritz
    sick day | under the weather: chicken soup, congee, matzo ball, pho, soothing
    book club | read a book | bookstore | bookshop:
        bookstore, bookshop, bookshelves, library, paperback
"""

ATMOSPHERES = """
    romantic | romance | candlelit | candlelight | candle lit:
        romance, intimate, date night, candlelit, candle, dimly lit, sexy, significant other
    intimate: tiny, snug, candlelit, romantic, small dining room
    moody | sexy | sultry | dimly lit | low lit | low lighting | mood lighting | seductive:
        dimly lit, sultry, sexy, candlelit, low lighting, velvet
    fancy | posh | swanky | luxurious | luxury | glamorous | dressy | bougie | ritzy | luxe |
        swish | boujee | glam:
        elegant, fine dining, upscale, luxurious, luxe, opulent, tasting menu, glamorous
    upscale | elegant | classy | refined | sophisticated | upmarket:
        elegant, fine dining, refined, luxurious, polished
    fine dining | haute cuisine | white tablecloth | formal:
        tasting menu, white tablecloth, elegant, formal, luxurious, prix fixe, haute
    casual | relaxed | laid back | low key | chill | informal | unpretentious | easygoing |
        down to earth | come as you are | easy going | laidback | lowkey:
        relaxed, laid back, low key, easygoing, weeknight, neighborhood spot, walk ins
    cozy | cosy | snug | homey | homely | comfy | hygge:
        cosy, snug, intimate, homey, fireplace, warm, charming
    charming | cute | quaint: quaint, cute, adorable, cozy, picturesque
    lively | buzzy | bustling | vibrant | energetic | upbeat | high energy | buzzing | boisterous:
        buzzy, bustling, loud, energetic, party, packed, vibrant, boisterous
    fun | festive | playful: lively, playful, party, buzzy, festive
    loud | noisy | rowdy | raucous: noisy, boisterous, raucous, rowdy
    trendy | hip | stylish | chic | fashionable | hot spot | hotspot | buzzworthy:
        hip, stylish, scene, buzzy, chic, cool
    people watching | see and be seen | sceney:
        scene, see and be seen, buzzy, stylish, hot spot, crowd
    beautiful | gorgeous | instagrammable | photogenic | instagram worthy | insta worthy |
        instagramable | aesthetic | picturesque:
        gorgeous, stunning, chandelier, mural, decor, photogenic
    airy | sunny | light filled | sunlit | natural light:
        sunlit, light filled, skylight, high ceilings, greenhouse
    rustic: farmhouse, exposed brick, reclaimed wood, hearth, countryside
    modern | sleek: contemporary, inventive, innovative, cutting edge, sleek
    creative | innovative | inventive | imaginative | experimental | adventurous | avant garde |
        molecular gastronomy | modernist | cutting edge:
        inventive, innovative, imaginative, experimental, whimsical, original
    quirky | unusual | unique | offbeat | eclectic | funky | whimsical | eccentric | one of a kind:
        offbeat, eccentric, whimsical, kitschy, eclectic, unconventional
    old school | old fashioned | retro | nostalgic | throwback | old timey | time capsule:
        old fashioned, retro, throwback, institution, timeless, nostalgic, vintage
    historic | iconic | legendary: landmark, institution, iconic, legendary, storied, oldest
    authentic | traditional | real deal:
        traditional, homestyle, family recipe, regional, grandmother
    hidden gem | underrated | under the radar | off the beaten path | best kept secret |
        tucked away | off the beaten track | unsung:
        hidden, tucked away, unassuming, overlooked, underrated, best kept secret
    hole in the wall | divey: no frills, unassuming, strip mall, storefront, cash only, divey
    neighborhood spot | neighbourhood spot | local favorite | local favourite | neighborhood gem |
        neighborhood joint | neighbourhood restaurant:
        neighborhood restaurant, neighborhood gem, weeknight, unpretentious
    family run | family owned | mom and pop | family operated:
        family owned, husband and wife, mom and pop, siblings
    newly opened | recently opened | just opened | new opening:
        newcomer, recently opened, debut, newest
    good value | bargain | bang for your buck | bang for the buck | value for money:
        bargain, affordable, inexpensive, generous portions, reasonably priced
    big portion | hearty | large portion | huge portion | generous portion:
        generous portions, hearty, heaping, leftovers, hefty
    keto | low carb | paleo: low carb, grain free, bone broth
    healthy | wholesome | nutritious | clean eating | nourishing | health conscious:
        vegetable, salad, wholesome, light, grain bowl
    farm to table | seasonal | locally sourced | sustainable | organic | farm to fork | locavore |
        local ingredients | local produce:
        seasonal, locally sourced, local farms, farmers, foraged, sustainable, organic
    comfort food | comforting | home cooking | homestyle | home style | home cooked |
        stick to your ribs:
        comforting, homestyle, hearty, mac and cheese, fried chicken, meatloaf, pot pie
    vibey | good vibes | great vibes | atmospheric | great atmosphere | ambiance | ambience:
        good vibes, buzzy, dimly lit, stylish
    clubby | clubstaurant | party restaurant | party vibe | party brunch:
        clubstaurant, dj, bottle service, sparklers, nightclub, thumping
    smart casual | upscale casual | casual elegance:
        upscale casual, polished, unfussy, unstuffy, casually elegant
    stuffy | pretentious | snooty | snobby: pretentious, snooty, haughty, buttoned, dress code
    dress code | dress up | dressed up | jacket required | black tie:
        dress code, jacket required, black tie, white tablecloth
    no frills | no nonsense | bare bones | no fuss | unfussy:
        bare bones, nonsense, unfussy, utilitarian, fluorescent, paper plates
    decadent | indulgent | cheat meal | cheat day | guilty pleasure:
        indulgent, gooey, gluttonous, guilty pleasure, sinful, foie gras
    light meal | light bite | light lunch | light dinner | something light:
        light bites, lighter fare, salad, small plates, crudo
    feast | banquet | pig out: banquet, large format, family style, unlimited, generous portions
    extravagant | opulent | lavish | over the top | glitzy | flashy:
        opulent, lavish, glitzy, gilded, maximalist, ostentatious
    transportive | escapist | feels like vacation | feels like a holiday:
        transportive, escapist, getaway, vacation, teleport
    hipster | edgy | grungy | punk: punk, grungy, graffiti, tattooed, edgy
    bohemian | boho | artsy | arty | hippie: boho, artsy, hippie, local artists, mismatched
    dinner party | like someones home: dinner party, living room, homey, communal table, supper club
"""
