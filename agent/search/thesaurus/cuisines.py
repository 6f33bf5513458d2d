"""Where a cuisine is at home, and the dishes that give it away."""

SIGNS = """
    afghan: afghanistan, kabul, mantu, aushak, bolani
    american: burger, fried chicken, mac and cheese, meatloaf, prime rib, crab cake, biscuit,
        pork chop, cornbread
    argentinian: argentina, buenos aires, asado, chimichurri, empanada
    austrian: austria, vienna, viennese, schnitzel, strudel
    basque: san sebastian, bilbao, pintxos, txakoli
    belgian: belgium, brussels style, moules frites, trappist
    bolivian: bolivia, la paz, saltena, singani
    brazilian: brazil, feijoada, picanha, moqueca, caipirinha, pao de queijo
    british: britain, england, fish and chips, sunday roast, scotch egg, sticky toffee
    burmese: burma, myanmar, tea leaf salad, mohinga
    cajun: louisiana, gumbo, jambalaya, boudin, etouffee, crawfish
    cambodian: cambodia, khmer, amok, prahok
    cantonese: hong kong, guangdong, char siu, dim sum, wonton
    caribbean: jerk, plantain, oxtail, callaloo, jamaica, trinidad
    catalan: catalonia, barcelona, romesco, fideua
    chinese: china, wok, dim sum, mapo, mala, peking duck, bao, lo mein, hand pulled noodle,
        dumpling, hong kong, shanghai, szechuan
    colombian: colombia, bogota, medellin, arepa, bandeja paisa, ajiaco
    creole: new orleans, gumbo, jambalaya, beignet, po boy
    cuban: cuba, havana, ropa vieja, cubano, mojo
    egyptian: egypt, cairo, koshari, ful medames
    eritrean: eritrea, asmara, injera, zigni
    ethiopian: ethiopia, injera, berbere, tibs, doro wat
    filipino: philippines, manila, lumpia, sisig, pancit, ube
    french: france, bistro, brasserie, paris, parisian, steak frites, bouillabaisse, escargot,
        coq au vin, cassoulet, croque monsieur
    georgian: tbilisi, khachapuri, khinkali, qvevri
    german: germany, bavarian, bratwurst, schnitzel, spaetzle, sauerkraut
    ghanaian: ghana, accra, waakye, shito, kelewele
    greek: greece, taverna, souvlaki, moussaka, spanakopita, tzatziki, feta
    haitian: haiti, griot, pikliz
    indian: india, masala, naan, tandoori, biryani, dosa, chaat, paneer, vindaloo, dal
    indonesian: indonesia, bali, jakarta, rendang, nasi goreng, sambal
    irish: ireland, dublin, guinness, soda bread, colcannon
    israeli: israel, tel aviv, sabich, shakshuka
    italian: italy, trattoria, osteria, pasta, risotto, focaccia, tiramisu, antipasti, rigatoni,
        cacio e pepe
    jamaican: jamaica, jerk, ackee, oxtail, curry goat
    japanese: japan, kaiseki, nigiri, sashimi, tempura, soba, udon, yakitori, sake, dashi
    korean: korea, kimchi, gochujang, bibimbap, bulgogi, banchan, galbi, soju
    lao: laos, vientiane, larb, laab, jeow, sticky rice
    lebanese: lebanon, beirut, kibbeh, manoushe, tabbouleh, fattoush
    levantine: levant, mezze, labneh, zaatar, kibbeh
    malaysian: malaysia, kuala lumpur, laksa, nasi lemak, roti canai, rendang
    mediterranean: mezze, hummus, labneh, pita, branzino, feta
    mexican: mexico, taqueria, taco, tortilla, mole, oaxacan, masa, carnitas, quesadilla, burrito
    mid atlantic: chesapeake, blue crab, crab cake, rockfish
    middle eastern: middle east, mezze, hummus, pita, labneh, falafel, shawarma, kebab, zaatar
    moroccan: morocco, marrakech, tagine, couscous, pastilla, harira
    nepalese: nepal, kathmandu, himalayan, momo, thukpa
    nigerian: nigeria, lagos, suya, egusi, jollof
    nordic: scandinavia, sweden, swedish, denmark, copenhagen, norway, aquavit, lingonberry
    pakistani: pakistan, lahore, karachi, nihari, karahi, haleem
    palestinian: palestine, musakhan, maqluba, knafeh
    persian: iran, tehran, tahdig, koobideh, fesenjan, ghormeh sabzi
    peruvian: peru, ceviche, aji amarillo, pisco, lomo saltado, nikkei
    polish: poland, warsaw, pierogi, kielbasa, bigos
    portuguese: portugal, lisbon, bacalhau, pastel de nata, vinho verde
    puerto rican: puerto rico, mofongo, pernil, tostones
    salvadoran: el salvador, pupusa, curtido
    senegalese: senegal, dakar, thieboudienne, yassa, mafe
    sichuan: chengdu, chongqing, mala, mapo, dan dan, numbing
    sicilian: sicily, palermo, arancini, caponata, cannoli
    singaporean: singapore, hainanese chicken, chili crab, laksa, kaya
    soul food: collard, fried chicken, catfish, cornbread, mac and cheese, candied yam
    southern: grits, collard, biscuit, pimento cheese, hushpuppies, fried green tomato
    spanish: spain, paella, jamon, pintxos, sangria, croquetas, patatas bravas
    sri lankan: sri lanka, colombo, hoppers, kottu, sambol
    taiwanese: taiwan, taipei, gua bao, lu rou fan, three cup chicken
    thai: thailand, bangkok, tom yum, khao soi, larb, papaya salad, green curry
    trinidadian: trinidad, tobago, buss up shut, callaloo, roti
    turkish: istanbul, anatolian, pide, lahmacun, manti, borek, adana
    tuscan: tuscany, fiorentina, ribollita, pici, chianti
    ukrainian: ukraine, kyiv, borscht, varenyky
    uruguayan: uruguay, montevideo, chivito, asado, tannat
    venezuelan: venezuela, caracas, arepa, cachapa, tequeno
    vietnamese: vietnam, pho, banh mi, nuoc cham, saigon
    west african: jollof, fufu, suya, egusi
    yemeni: yemen, mandi, saltah, haneeth
"""
