"""The words around a request that are about the people asking, and not about the place."""

from agent.language.politeness import GREETING, INTERJECTION, REQUEST_OPENING, SIGN_OFF
from agent.search.parsing.sentence import GAP, Rewording, Sentence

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
_SHORTHAND = {
    # Before a noun, as in "my gf daughter", it is gluten-free.
    rf"(my|his|her) gf(?=$| {GAP}| (?:{_AFTER_A_PERSON})\b)": r"\1 girlfriend",
    r"rn|asap": "now",
    r"w o": "without",
    r"w(?! (?:st|street|hotel|end|village|loop)\b|\s\d)": "with",
    r"(?<=can )u|(?<=could )u|(?<=do )u|u(?= (?:know|got|have|pick|choose|rec))": "you",
    r"recs?|recc?os?|reccs?": "recommend",
    r"smth|sth|somethin": "something",
    r"gimme": "give me",
    r"nr": "near",
    r"ppl": "people",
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
_FRAMES = (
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
_A_FRAME = "|".join(_FRAMES)
_WITHOUT_FILLER = Rewording({**_SHORTHAND, rf"not (?:{_A_FRAME})": "not", _A_FRAME: GAP})


def abbreviate(sentence: Sentence) -> None:
    """So that the rules need know only "dont", and not also "do not really"."""
    _CONTRACTED.apply(sentence)


def drop_filler(sentence: Sentence) -> None:
    """A verb goes only with its frame: "bring my parents", but not "bring your own wine"."""
    _WITHOUT_FILLER.apply(sentence)
