"""What is said in passing, and asks for nothing: "we had Thai yesterday", "it needn't be cheap"."""

from agent.language.negation import BESIDES, WAIVER
from agent.search.parsing.exclusions import THING
from agent.search.parsing.sentence import GAP, Rewording, Sentence
from agent.search.vocabulary import A_DIET, A_NEED, ALLERGEN, CUISINE_NAMES, any_of
from agent.text import fold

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
_SOON = r".{0,200}"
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

_PAST = {
    rf"{_HAD}(?=(?: {GAP}| so| want| need)* something (?:else|different)\b)": rf"not \g<meal>{GAP}",
    rf"{_HAD}(?={_SOON}(?:where else\b|(?<!dont )(?:want|need|craving) more$))": rf"\g<meal>{GAP}",
    rf"{_HAD}|{_EARLIER}|{_WE} been(?= \w+ing\b| told\b)": GAP,
    r"(?:havent|not) eaten(?: anything)? (?:all day|today|since \w+)": GAP,
}
_NOT_REQUIRED = {
    rf"{WAIVER}(?: (?:it|them|the place))?(?:(?: to)? (?:be|have|is)| its) {_THINGS}": GAP,
    rf"{WAIVER}(?<! to) (?!to ){_NO_BOOKING}{_THINGS}": GAP,
    rf"{THING} (?:is )?(?:(?:not|isnt) {_NEEDED}|optional)": GAP,
    rf"no {_NO_BOOKING}{THING} {_NEEDED}": GAP,
}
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
_ASIDES = Rewording(_PAST | _NOT_REQUIRED | _WHO_IS_ASKING | _BY_THE_WAY)


def set_aside(sentence: Sentence) -> None:
    _ASIDES.apply(sentence)


def without_asides(text: str) -> str:
    """Folded, so it equals `fold(text)` where nothing is said in passing."""
    sentence = Sentence(text)
    whole = sentence.text
    set_aside(sentence)
    return fold(text if sentence.text == whole else sentence.text)
