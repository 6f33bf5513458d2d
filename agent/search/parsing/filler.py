"""The words that ask for nothing: "bring my parents", "we had Thai yesterday"."""

from agent.language.negation import BESIDES, WAIVER
from agent.language.politeness import GREETING, INTERJECTION, REQUEST_OPENING, SIGN_OFF
from agent.language.shorthand import CERTAIN_SHORTHAND
from agent.search.parsing.exclusions import THING
from agent.search.parsing.sentence import GAP, Rewording, Sentence
from agent.search.vocabulary import A_DIET, A_NEED, ALLERGEN, CUISINE_NAMES, any_of
from agent.text import fold

_WHOSE = r"(?:my|our|the|an?|some|his|her|their)"
_COMPANY = (
    r"(?:(?:old|best|little|big|good) )?(?:friend|budd(?:y|ies)|sister|brother|cousin|aunt|uncle"
    r"|niece|nephew|son|daughter|roommate|fiancee?|spouse|co ?worker|colleague|boss)s?"
)
_AFTER_A_PERSON = r"and|is|has|out|for|on|at|in|to|near|this|tonight|tomorrow|wants|loves|likes"
_CONTRACTED = Rewording(
    {
        r"can ?not": "cant",
        r"will not": "wont",
        r"(do|does|would|should|must|need) not": r"\1nt",
        r"(dont|doesnt|cant|not|isnt) (?:really|actually|particularly|exactly)": r"\1",
        r"wed(?= (?:like|love|prefer|rather)\b)": "we would",
    }
)
_SAID_OTHERWISE = {
    # Before a noun, as in "my gf daughter", it is gluten-free.
    rf"(my|his|her) gf(?=$| {GAP}| (?:{_AFTER_A_PERSON})\b)": r"\1 girlfriend",
    r"rn|asap": "now",
    r"w o": "without",
    r"w(?! (?:st|street|hotel|end|village|loop)\b|\s\d)": "with",
    r"(?<=can )u|(?<=could )u|(?<=do )u|u(?= (?:know|got|have|pick|choose|rec))": "you",
    r"recs?|recc?os?|reccs?": "recommend",
    r"in ?laws|grand(?:parents|ma|pa|mother|father)|(?<=my )folks|mom and dad": "parents",
    r"(?:mother|father) in law": "parents",
    r"catch(?:ing)? up": "casual",
    r"still serving": "still open",
    r"(?:work|client|team) (?:dinner|meal)s?|(?<=take )(?:a |some |my |our )?clients?": "business",
    r"(?<=take )(?:a|my) date": "date night",
    r"a couple(?: of)?(?= (?:\S+ ){0,2}(?:places|restaurants|spots|options|ideas))": "2",
    r"(?:one|1) dollar sign": "$",
    r"(?:two|2) dollar signs": "$$",
    r"(?:three|3) dollar signs": "$$$",
    r"(?:four|4) dollar signs": "$$$$",
}
WANTING = (
    r"(?:id|wed|would) (?:love|kill for)|(?:dying|itching|hankering|down|up) for|could go for"
    r"|(?:im|were|am|are|was) (?:thinking|feeling)(?! lucky)|feeling like|(?:hoping|trying) to find"
    r"|(?:does )?any(?:one|body) know|(?:i|we) fancy|there(?:s| is) nothing like"
)
"""Ways to say that whatever follows is wanted."""
_FILLER_PHRASES = (
    WANTING,
    rf"(?:bring(?:ing)?|tak(?:e|ing)|treat(?:ing)?|meet(?:ing)?|host(?:ing)?|invit(?:e|ing))"
    rf"(?: up)?(?= (?:{_WHOSE}(?! own)|him|them|someone|people|friends|parents|kids|with|for)\b)",
    r"(?:try(?:ing|na)?|hoping|planning|need(?:ing)?|wanting) to(?: figure out| decide| pick)?",
    r"(?<=to )hold|figure out|decide(?: on)?|help (?:me|us)(?: pick| choose)?",
    r"(?:head|hang|check)(?:ing)? out|head(?:ing)? (?:to|for)|hit up|grab(?:bing)? a bite",
    r"(?:is|are) (?:visiting|in town|coming(?: to (?:town|visit))?)|(?<!anywhere )in town",
    r"(?:he|she|they|who) (?:really )?(?:loves?|likes?|wants?|enjoys?|is into|are into)",
    r"(?:loves|likes|wants|enjoys|thinking(?: of| about)?|feeling(?! lucky)|wondering)",
    rf"{_WHOSE} {_COMPANY}",
    r"(?:kinds?|sorts?|types?) of|a (?:few|bit|little bit)(?: of)?|(?<=cheap )and cheerful",
    r"i (?:guess|think|suppose|reckon)|ideally|preferably|or something|or whatever",
    rf"{INTERJECTION}|{SIGN_OFF}|{GREETING}|okay|idk|dunno|gonna|gotta|tryna|kinda|sorta",
    rf"^(?:{REQUEST_OPENING})(?! park)",
    r"as well|it (?:should|must|has to|needs to) (?:be|have)",
    r"prefer(?:red|s)?|(?:(?<=id )|(?<=would ))rather|(?:change|switch)(?: it| that)? to",
)
_FILLER = "|".join(_FILLER_PHRASES)
_WITHOUT_FILLER = Rewording({**_SAID_OTHERWISE, rf"not (?:{_FILLER})": "not", _FILLER: GAP})
_WE = r"(?:i|we|ive|weve|im|were)(?: have| am| are)?"
_THINGS = (
    r"(?:(?:an?|any|anything|the|too|super|very|in|near) )*" rf"{THING}(?: or (?:an? )?{THING})*"
)
_NEEDED = r"(?:needed|necessary|required)"
_NO_BOOKING = r"(?!(?:an? )?(?:reservation|booking))"
"""To need none is to want a place that takes walk-ins."""
_EARLIER = (
    r"yesterday|last (?:night|time|week\w*|\w+day)|earlier(?: today)?|the other (?:day|night)"
)
_HAD = (
    rf"(?:{_WE} |(?=(?:just |already )?(?:had|ate) ))(?:just |already )?(?:had|ate|did|went for)"
    rf" (?!enough)(?P<meal>(?:(?!{A_DIET})\w+ ){{1,3}}?)"
    rf"(?:(?:for \w+ )?(?:{_EARLIER})|(?:for|at) (?:breakfast|brunch|lunch)(?: today)?|already)"
)
"""A meal with a diet in it is left in, since the diet is likely to hold today too."""
_WANTS_ANOTHER = rf"(?: {GAP}| so| want| need)* something (?:else|different)\b"
_WANTS_IT_AGAIN = r".{0,200}(?:where else\b|(?<!dont )(?:want|need|craving) more$)"
_IS_NOT = r"(?:isnt|arent|(?:is|are|am) not)"
_SOMEONE_IS_NOT = rf"(?:(?:i|we|he|she|they|my \w+) {_IS_NOT}|(?:im|were|hes|shes|theyre) not)"
_THAT_IS_NOT = (
    rf"(?:^|(?<={GAP} ))"
    rf"(?:(?:that|this|it|those|these|the others)(?: ones?| places?)? {_IS_NOT}|thats not)"
)
"""A complaint about what was shown, which must not turn the need into its opposite."""
_NO_ALLERGIES = r"no (?:food )?(?:allergies|dietary \w+)"
_WEATHER = r"cold|freezing|chilly|hot|boiling|humid|raining|rainy|pouring|snowing|wet|windy|gross"
_OUT = r"out(?:side|doors)"

_PAST = Rewording(
    {
        rf"{_HAD}(?={_WANTS_ANOTHER})": rf"not \g<meal>{GAP}",
        rf"{_HAD}(?={_WANTS_IT_AGAIN})": rf"\g<meal>{GAP}",
        rf"{_HAD}|{_EARLIER}|{_WE} been(?= \w+ing\b| told\b)": GAP,
        r"(?:havent|not) eaten(?: anything)? (?:all day|today|since \w+)": GAP,
    }
)
_NOT_REQUIRED = Rewording(
    {
        rf"{WAIVER}(?:(?: (?:it|them|the place))?(?:(?: to)? (?:be|have|is)| its) "
        rf"|(?<! to) (?!to ){_NO_BOOKING}){_THINGS}": GAP,
        rf"{THING} (?:is )?(?:(?:not|isnt) {_NEEDED}|optional)": GAP,
        rf"no {_NO_BOOKING}{THING} {_NEEDED}": GAP,
    }
)
_WHO_IS_ASKING = {
    rf"{_SOMEONE_IS_NOT}(?: an?)? ({A_DIET})(?: {GAP})? but(?: \w+){{1,2}} (?:is|are)": r"\1",
    rf"{_SOMEONE_IS_NOT}(?: an?)? {A_DIET}|{_THAT_IS_NOT} {A_NEED}": GAP,
    rf"{_NO_ALLERGIES}(?: {GAP})? (?:but|just|only|{BESIDES})(?= {ALLERGEN})": "allergic to",
    # Any other exception stays, to be refused as an allergy that we cannot search by.
    rf"{_NO_ALLERGIES}(?!(?: {GAP})? (?:but|{BESIDES})\b)": GAP,
    rf"(?:my|our) {any_of(CUISINE_NAMES)}"
    r"(?= (?:\w*friends?|wife|husband|partner|parents|mom|mum|dad|boss|colleagues?)\b)": "my",
    r"(kids?|child|children|toddlers?)(?: are)?(?: all)? (?:under|below) (?:1?\d)": r"\1",
    r"for up to(?= \d)": "for",
}
_BY_THE_WAY = {
    rf"(?<!not )too (?:{_WEATHER})(?: to (?:sit|eat|be))? {_OUT}": rf"not outside {GAP}",
    rf"(?:dont want|not)(?: to)? (?:sit|eat|be)(?:t?ing)? {_OUT}": "not outside",
    rf"({_WEATHER}) {_OUT}": r"\1 day",
    r"(?:ok|okay|so) now(?= \w)(?! open| please)|now that|why (?:not|dont (?:we|you))": GAP,
    rf"^(?:and )?now(?= (?:some\w+|show|find|try|what about|how about)\b)|{_WE} currently": GAP,
}
_OTHER_REMARKS = Rewording(_WHO_IS_ASKING | _BY_THE_WAY)


def contract(sentence: Sentence) -> None:
    """So that the rules need know only "dont", and not also "do not really"."""
    _CONTRACTED.apply(sentence)


def drop_filler(sentence: Sentence) -> None:
    """A verb goes only in its phrase: "bring my parents", but not "bring your own wine"."""
    sentence.text = " ".join(CERTAIN_SHORTHAND.get(word, word) for word in sentence.text.split())
    _WITHOUT_FILLER.apply(sentence)


def drop_remarks(sentence: Sentence) -> None:
    _PAST.apply(sentence)
    with sentence.set_phrases_joined():
        _NOT_REQUIRED.apply(sentence)
    _OTHER_REMARKS.apply(sentence)


def without_remarks(text: str) -> str:
    """Folded, so it equals `fold(text)` where nothing is said in passing."""
    sentence = Sentence(text)
    whole = sentence.text
    drop_remarks(sentence)
    return fold(text if sentence.text == whole else sentence.text)
