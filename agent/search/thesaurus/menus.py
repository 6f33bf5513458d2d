"""What is eaten and drunk."""

DRINKS = """
    drinks | booze | watering hole: cocktail, wine, beer, bar
    happy hour: drink specials, half price, aperitivo, discounted
    wine | wine list | vino: wine list, wine bar, sommelier, bottle, natural wine
    natural wine | orange wine | natty wine | pet nat | skin contact:
        orange wine, low intervention, biodynamic, pet nat, skin contact
    champagne | bubbly | sparkling wine | prosecco: sparkling wine, bubbly, prosecco, cava
    cocktail: martini, bar, drinks, negroni
    mocktail | zero proof | alcohol free | non alcoholic | nonalcoholic | spirit free:
        zero proof, nonalcoholic, non alcoholic, spirit free
    beer | craft beer | brewery | brewpub | taproom | microbrewery | ipa:
        brewery, ale, lager, ipa, taproom
    whiskey | whisky | bourbon | single malt: whisky, bourbon, single malt
    tequila | mezcal | mescal | mezcaleria: mezcal, agave, paloma
    sake: junmai, ginjo, shochu, izakaya
    tiki: mai tai, rum, daiquiri, tropical drinks
    bottomless: mimosa, unlimited, boozy brunch, free flowing
    byob | byo | corkage | bring your own wine | bring your own bottle: corkage, byo
    coffee | coffee shop | cafe | espresso | coffeehouse | coffee house | latte | cappuccino:
        cafe, espresso, latte, barista, cappuccino
    tea | teahouse | tea house: teahouse, matcha, chai, oolong
    boba | bubble tea | milk tea: bubble tea, milk tea, tapioca pearls
    juice | smoothie | juice bar | acai: smoothie, cold pressed, acai
    martini: dirty martini, vesper, gibson, martini cart
    margarita | marg: margs, frozen margarita, paloma, tequila
    spritz | aperitivo | aperol | aperitif | negroni: aperol, aperitivo, campari, negroni, vermouth
    gin | gin and tonic: gin and tonic, gimlet, genever, london dry
    rum | mojito | daiquiri: mojito, daiquiri, rhum, mai tai, pina colada
    cider | cidery: cidery, sidra, cidre, scrumpy
    guinness | real ale | cask ale: cask ale, real ale, stout, irish pub
    soju | makgeolli: makgeolli, somaek, pocha, anju
    matcha | green tea: green tea, hojicha, sencha, genmaicha
    specialty coffee | speciality coffee | pour over | flat white | third wave:
        single origin, roastery, coffee roaster, flat white, cortado, third wave
"""

SWEETS = """
    cake | cupcake | birthday cake:
        cupcake, layer cake, red velvet, gateau, tres leches, carrot cake
    cheesecake | cheese cake: cheese cake, basque cheesecake, tarta de queso
    chocolate | hot chocolate: chocolatier, ganache, brownie, cacao, bonbon
    cookie | brownie: chocolate chip, snickerdoodle, shortbread, brownie, biscotti
    fruit pie | apple pie | key lime pie | pie shop: apple pie, key lime pie, pecan pie, cream pie
    tiramisu | cannoli: cannoli, ladyfingers, zabaglione, sfogliatella
    creme brulee | flan | custard | panna cotta:
        flan, panna cotta, creme caramel, budino, pot de creme
    egg tart | custard tart | pastel de nata: custard tart, pastel de nata, pasteis de nata, dan tat
    cinnamon roll | cinnamon bun | sticky bun: cinnamon bun, sticky bun, cardamom bun, morning bun
    baklava | knafeh | kunafa: knafeh, kunafa, kanafeh, kunefe, turkish delight
    shaved ice | shave ice | bingsu | kakigori: bingsu, kakigori, halo halo, granita, snow cone
    milkshake | milk shake: malted milk, soda fountain, root beer float, egg cream, thickshake
"""

STAPLES = """
    seafood: fish, oyster, crab, lobster, shrimp, scallop, clam, shellfish, raw bar
    fish: seafood, crudo, trout, bass, salmon, tuna
    oyster | raw bar | seafood tower | fruits de mer:
        raw bar, half shell, shucked, bivalve, seafood tower
    crab | crabcake: crabcake, crabmeat, dungeness, soft shell
    shrimp | prawn | scampi | gambas | camarones: prawn, scampi, gambas
    ceviche | cebiche | aguachile: tiradito, aguachile, leche de tigre
    sushi | sashimi | nigiri | maki: nigiri, sashimi, maki, omakase
    steak | sirloin | porterhouse | t bone | bistecca:
        steakhouse, chophouse, ribeye, sirloin, porterhouse, dry aged, wagyu, beef
    meat | meaty | carnivore | meat lover: steak, chops, butcher, charcuterie, brisket, lamb, pork
    barbecue | bbq | barbeque | smokehouse | bar b q | smoked meat:
        bbq, brisket, smoked meat, ribs, pitmaster
    wood fired | live fire | open fire | woodfired | wood oven | wood burning:
        hearth, live fire, wood burning, charcoal, embers
    fried chicken: hot chicken, karaage, chicken sandwich, chicken tenders, chicken and waffles
    roast chicken | rotisserie | roasted chicken | pollo a la brasa | peri peri | piri piri:
        rotisserie, pollo a la brasa, half chicken, peri peri
    kebab | kabob | kebob | kabab | kebap | kofta | souvlaki:
        kabob, skewer, shawarma, kofta, doner, souvlaki
    burger | hamburger | cheeseburger | smashburger: cheeseburger, smashburger, hamburger
    sandwich | sando | sarnie | panini | butty: deli, sub, hero, panini, banh mi
    hot dog | hotdog | frankfurter: frankfurter, bratwurst, chili dog, corn dog
    fish and chips | chippy | chip shop | fish n chips: fried fish, battered cod, chippy, mushy peas
    mac and cheese | mac n cheese | macaroni and cheese | macaroni cheese: macaroni, mac n cheese
    surf and turf: steak, lobster, steakhouse
    pizza | pizzeria: pizzeria, margherita, neapolitan, pepperoni
    pasta: rigatoni, spaghetti, tagliatelle, ravioli, gnocchi, agnolotti, lasagna, bucatini
    taco | taqueria: taqueria, tortilla, al pastor, carnitas, birria
    burrito: taqueria, quesadilla, chimichanga
    noodle: ramen, udon, soba, pho
    ramen: tonkotsu, shoyu, tsukemen, chashu
    dumpling: gyoza, momo, wonton, dim sum, mandu
    dim sum | yum cha | dimsum: har gow, siu mai, shumai, dumpling, pork bun
    soup dumpling | xiao long bao | xiaolongbao | xlb: xiao long bao, xiaolongbao, xlb
    hot pot | hotpot | shabu shabu | sukiyaki: hotpot, shabu shabu, sukiyaki
    curry: masala, vindaloo, korma
    soup: broth, bisque, chowder, pho, ramen
    salad: greens, caesar, grain bowl
    vegetable | veg: vegetable forward, vegetarian, plant based, veggies
    cheese: fromage, fondue, raclette, burrata, cheesemonger
    charcuterie | salumi | cured meat: salumi, cured meats, prosciutto, terrine, jamon
    bread: sourdough, focaccia, baguette, bakery
    bagel: lox, schmear, bialy
    pancake | hotcake | flapjack: waffle, french toast, flapjack, hotcake
    spicy | fiery: chili, chile, fiery, heat
    dessert | sweet tooth | something sweet | sweet treat:
        pastry, cake, ice cream, tart, sweet
    ice cream | gelato | icecream | soft serve | sundae | gelateria | froyo | frozen yogurt:
        gelato, soft serve, sundae, sorbet, frozen custard
    doughnut | donut: donut, beignet, cruller, churro
    chicken wing | wings | buffalo wing | hot wing:
        buffalo wings, hot wings, drumettes, lemon pepper
    chicken tender | chicken finger | chicken nugget | chicken strip:
        chicken fingers, nuggets, chicken strips, goujons
    beef: steak, brisket, short rib, wagyu, oxtail, ribeye
    pork: pork belly, pork chop, porchetta, carnitas, suckling pig, char siu
    lamb | mutton: mutton, lamb chops, lamb shank, hogget, merguez, agnello
    goat meat | goat curry | curry goat | cabrito:
        curry goat, cabrito, chivo, braised goat, roast goat
    duck: duck confit, duck breast, peking duck, magret, canard
    peking duck | beijing duck | crispy duck: beijing duck, roast duck, crispy duck, duck pancakes
    ribs | spare rib | baby back rib: spareribs, baby back, rib tips, beef rib, st louis ribs
    brisket | burnt ends: burnt ends, texas barbecue, smoked beef, pitmaster
    pulled pork | whole hog: whole hog, chopped pork, carolina barbecue, smoked pork
    suckling pig | lechon | porchetta | hog roast: lechon, porchetta, cochinillo, roast pig
    wagyu | kobe beef: kobe, a5, miyazaki, japanese beef
    ribeye | rib eye | tomahawk:
        rib eye, tomahawk, cote de boeuf, entrecote, delmonico, scotch fillet
    filet mignon | fillet steak | beef tenderloin: beef tenderloin, chateaubriand, fillet steak
    prime rib | roast beef: roast beef, rib roast, french dip, carvery
    sunday roast | roast dinner: yorkshire pudding, roast beef, roast potatoes, sunday lunch
    tartare | steak tartare | beef tartare: raw beef, carne cruda, yukhoe, kitfo, carpaccio
    sausage | bratwurst | wurst | bangers and mash: bratwurst, kielbasa, chorizo, merguez, bangers
    meatball | polpette | albondigas: polpette, albondigas, kofta, keftedes, tsukune
    schnitzel | milanesa | milanese | cutlet: milanesa, milanese, cotoletta, cutlet, katsu
    offal | nose to tail | organ meat:
        sweetbreads, tripe, gizzard, beef tongue, nose to tail, trotter
    venison | wild game | game meat: wild boar, elk, pheasant, grouse, partridge, wild game
    foie gras | pate | terrine: terrine, liver mousse, rillettes, torchon, pate en croute
    ham | prosciutto | jamon: prosciutto, jamon, iberico, country ham, culatello
    lobster | lobster roll: lobster roll, thermidor, homard, aragosta, langosta
    shellfish: oyster, clam, mussel, crab, lobster, shrimp, scallop
    mussel | moules | moules frites: moules, cozze, mejillones
    clam | vongole: vongole, littleneck, quahog, cockles, almejas
    scallop: coquilles, hotate, capesante, vieiras
    octopus | pulpo | polpo: pulpo, polpo, takoyaki, tentacle
    squid | calamari: calamari, calamares, chipirones, cuttlefish
    sea urchin: uni, ricci di mare, oursin
    caviar | roe: osetra, ossetra, kaluga, sturgeon roe, ikura
    salmon | lox: lox, gravlax, sockeye, ora king, chinook
    tuna | toro | ahi: toro, otoro, bluefin, ahi, maguro, yellowfin
    branzino | sea bass | seabass: sea bass, seabass, loup de mer, lubina, whole fish
    seafood boil | crawfish | crayfish | crab boil: crawfish, crayfish, crab boil, lowcountry boil
    tinned fish | conservas | sardine | anchovy: conservas, sardines, anchovies, boquerones
    crudo | raw fish: sashimi, ceviche, tiradito, tuna tartare, hamachi
    poke bowl: ahi poke, tuna poke, salmon poke, hawaiian poke
    chowder | clam chowder: cullen skink, oyster stew, seafood bisque
    bouillabaisse | cioppino | seafood stew | fish stew: cioppino, seafood stew, fish stew, moqueca
    mushroom | fungi | funghi: porcini, maitake, shiitake, chanterelle, morel, funghi
    truffle | tartufo: black truffle, white truffle, tartufo, perigord
    eggplant | aubergine | brinjal: aubergine, melanzane, baingan, baba ghanoush, caponata
    zucchini | courgette: courgette, zucchine, squash blossom, calabacitas
    tofu | bean curd: bean curd, mapo, agedashi, soondubu, yuba
    lentil | dal | daal | dhal: dal, daal, dhal, mujadara, misir wot
    avocado | guacamole | guac: guacamole, guac, avocado toast, avo
    french fries | fries | frites | poutine: frites, poutine, shoestring, cooked chips
    egg | omelet | omelette: omelet, omelette, frittata, shakshuka, benedict, huevos
    burrata | mozzarella: mozzarella, stracciatella, bufala, caprese
    fondue | raclette: raclette, tartiflette, aligot, cheese fondue
    full english | fry up | english breakfast | full irish: english breakfast, black pudding, caff
    eggs benedict | eggs benny: benedict, hollandaise, eggs florentine, eggs royale
    breakfast sandwich | egg sandwich | bacon egg and cheese:
        egg sandwich, egg and cheese, bacon butty, bacon roll, biscuit sandwich
    waffle: belgian waffle, liege, chicken and waffles, croffle
    french toast | pain perdu: pain perdu, torrija, eggy bread
    croissant | viennoiserie | pain au chocolat:
        viennoiserie, pain au chocolat, kouign amann, cruffin
    crepe | creperie: creperie, buckwheat galette, suzette, blintz
    grilled cheese | toastie | croque monsieur: toastie, croque, tuna melt, patty melt
    cheesesteak | cheese steak | philly cheesesteak: cheese steak, whiz, chopped cheese
    hoagie | sub sandwich | italian sub: italian sub, sub shop, hero sandwich, muffuletta
    pastrami | reuben | corned beef | salt beef: reuben, corned beef, salt beef, jewish deli
    banh mi | bahn mi: vietnamese sandwich, vietnamese baguette, bahn mi
    stew | braised | slow cooked: braised, slow cooked, cassoulet, goulash, bourguignon, tagine
    chargrilled | grilled | charbroiled: chargrilled, charcoal, plancha, parrilla, robata
    deep fried | fried food | tempura: tempura, fritter, fritto misto, croquette, karaage
    fermented | kimchi: kimchi, koji, sauerkraut, kombucha, pickles
    garlicky | garlic: garlic, toum, al ajillo, aglio, aioli
"""

SPECIALITIES = """
    deep dish | detroit style pizza | pan pizza: detroit style, pan pizza, chicago style pizza
    neapolitan pizza | napoletana: neapolitan, napoletana, margherita, pizzaiolo
    slice shop | pizza by the slice | pizza slice:
        slice joint, new york slice, al taglio, cheese slice
    carbonara | cacio e pepe | amatriciana:
        cacio e pepe, amatriciana, gricia, guanciale, roman pasta
    bolognese | ragu | spag bol: ragu, meat sauce, tagliatelle, pappardelle
    lasagna | lasagne | baked pasta: lasagne, baked ziti, cannelloni, pastitsio
    ravioli | stuffed pasta | tortellini: agnolotti, tortellini, cappelletti, raviolo, mezzelune
    gnocchi: gnudi, gnocchetti, potato dumplings
    risotto: carnaroli, arborio, risotti
    chicken parm | chicken parmesan | parmigiana:
        parmigiana, chicken parmesan, veal parm, eggplant parm
    escargot | snail: snails, caracoles, bourguignonne
    paella: socarrat, bomba rice, fideua, arroz negro
    pierogi | perogies | pelmeni | varenyky: pelmeni, varenyky, vareniki, pirogi
    khachapuri | khinkali: khinkali, adjaruli, georgian cheese bread
    meat pie | pot pie | shepherds pie | pie and mash: pot pie, shepherds pie, cottage pie, pork pie
    quesadilla: quesabirria, gringa, sincronizada, queso fundido
    enchilada | chilaquiles: enmoladas, enfrijoladas, chilaquiles, entomatadas
    nachos | queso | chips and salsa: queso, tortilla chips, chips and salsa, totopos
    birria | quesabirria: quesabirria, barbacoa, birrieria
    mole poblano | mole negro: mole negro, mole poblano, pipian, coloradito
    tamale | tamal: tamal, corn husk, humita, hallaca
    carne asada | fajita: fajitas, arrachera, skirt steak
    empanada | saltena: saltena, pastelito, pastelillo, empanadilla
    arepa | pupusa: pupusa, cachapa, gordita, reina pepiada
    jerk chicken | jerk pork: jerk, scotch bonnet, pimento wood
    gumbo | jambalaya | etouffee: jambalaya, etouffee, andouille, red beans and rice
    grits | shrimp and grits | biscuits and gravy: hominy, buttermilk biscuit, sausage gravy
    bao | bao bun | steamed bun | pork bun: baozi, steamed bun, pork bun, gua bao
    potsticker | pot sticker | gyoza | jiaozi: gyoza, jiaozi, pan fried dumplings, mandu
    spring roll | egg roll | summer roll | lumpia: egg roll, summer roll, lumpia, cha gio, goi cuon
    hand pulled noodle | biang biang | lamian: hand pulled, biang biang, lamian, knife cut, lanzhou
    chow mein | lo mein | chow fun | fried noodle: lo mein, chow fun, yakisoba, mee goreng, pancit
    fried rice | nasi goreng: nasi goreng, khao pad, chaufa, chahan, yangzhou
    congee | jook | rice porridge: jook, rice porridge, arroz caldo, okayu
    mala | mapo tofu | sichuan peppercorn: mapo, sichuan peppercorn, numbing, dan dan
    char siu | siu mei: siu mei, siu yuk, roast goose, soy sauce chicken, cantonese barbecue
    udon | soba: soba, sanuki, buckwheat noodles, nabeyaki
    hand roll | handroll | temaki: temaki, handroll, maki
    katsu | tonkatsu | katsu curry: tonkatsu, katsudon, pork cutlet, japanese curry
    yakitori | robata | robatayaki: robata, kushiyaki, binchotan, tsukune, chicken skewers
    rice bowl | donburi | bento: donburi, gyudon, chirashi, bibimbap, bento
    bibimbap | bibimbop: dolsot, stone bowl, korean rice bowl
    bulgogi | galbi | kalbi: galbi, kalbi, korean barbecue, korean bbq
    pho: vietnamese noodle soup, beef noodle soup, bun bo hue
    pad thai | phad thai | pad see ew | drunken noodle: pad see ew, drunken noodles, pad kee mao
    green curry | red curry | massaman: green curry, red curry, massaman, panang
    papaya salad | som tam | som tum | larb | laab: som tum, som tam, larb, laab
    laksa | khao soi: khao soi, curry noodles, curry mee, coconut noodle soup
    satay | skewer: skewers, yakitori, brochette, anticuchos, suya
    biryani | biriyani | briyani: biriyani, pulao, dum pukht, hyderabadi
    butter chicken | tikka masala | chicken tikka: makhani, tikka masala, chicken tikka
    tandoori | tandoor: tandoor, tikka, seekh, clay oven
    dosa | dosai | idli: idli, uttapam, sambar, dosai
    chaat | samosa | pani puri: samosa, pani puri, bhel, papdi, vada pav, pakora
    naan | roti | paratha: roti, paratha, kulcha, chapati, parotta
    falafel | felafel: felafel, taameya, chickpea fritters, sabich
    hummus | houmous | humous: houmous, hommus, msabbaha, chickpea dip
    shawarma | gyro | doner | schwarma: gyro, doner, souvlaki, vertical spit
    tagine | tajine | couscous: tajine, couscous, pastilla, bastilla
    jollof | jollof rice: thieboudienne, waakye, suya, egusi
"""
