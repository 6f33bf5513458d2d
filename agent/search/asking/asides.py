"""What is said in passing, and asks for nothing: "we had Thai yesterday", "it needn't be cheap"."""

from agent.search.asking.exclusions import THING
from agent.search.asking.sentence import GAP, Rewording, Sentence
from agent.search.vocabulary import CUISINE_NAMES, any_of

_WE = r"(?:i|we|ive|weve|im|were)(?: have| am| are)?"
_THINGS = rf"(?:an? |any |the )?(?:in |near )?{THING}(?: or (?:an? )?{THING})*"
_EARLIER = (
    r"yesterday|last (?:night|time|week\w*|\w+day)|earlier(?: today)?|the other (?:day|night)"
)
_HAD = rf"{_WE} (?:just |already )?(?:had|ate|did|went for)"
_A_MEAL = rf"(?P<meal>\w+(?: \w+){{0,2}}?)(?: for \w+)? (?:{_EARLIER})"
_WEATHER = r"cold|freezing|chilly|hot|boiling|humid|raining|rainy|pouring|snowing|wet|windy|gross"

_ASIDES = Rewording(
    {
        rf"{_HAD} {_A_MEAL}(?=.* (?:more|again|same)\b)": r"\g<meal>",
        rf"{_HAD} {_A_MEAL}(?=.* (?:else|different)\b)": rf"not \g<meal> {GAP}",
        rf"{_HAD} {_A_MEAL}|{_EARLIER}": GAP,
        rf"{_WE} been(?= \w+ing\b| told\b)": GAP,
        r"(?:havent|not) eaten(?! at| there)(?: all day| today)?": GAP,
        rf"(?:(?:doesnt|dont) (?:have|need) to|neednt) (?:be|have) {_THINGS}": GAP,
        rf"(?:dont (?:need|care about)|no need for) (?!to )(?!an? reservation){_THINGS}": GAP,
        rf"{THING} (?:is )?(?:(?:not|isnt) (?:needed|necessary|required)|optional)": GAP,
        r"(?:im|i am|were|we are) not(?: an?)? (?:veg(?:etari)?an|pescatarian)s?": GAP,
        r"no (?:food )?(?:allergies|dietary \w+)|why (?:not|dont (?:we|you))": GAP,
        rf"(?:too )?({_WEATHER})(?: to (?:sit|eat|be))? out(?:side|doors)": r"\1 day",
        r"(?:dont want|rather not|not)(?: to)? (?:sit|eat|be)(?:t?ing)? out(?:side|doors)": GAP,
        rf"(?:my|our) {any_of(CUISINE_NAMES)}"
        r"(?= (?:\w*friends?|wife|husband|partner|parents|mom|mum|dad|boss|colleagues?)\b)": "my",
        rf"(?:ok|okay|so|and|but|for) now|now that|^now(?= )(?! open)|{_WE} currently": GAP,
    }
)


def set_aside(sentence: Sentence) -> None:
    _ASIDES.apply(sentence)
