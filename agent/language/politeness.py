"""The words that people put around what they mean. The patterns fit typed and folded text."""

import re

from agent.language.scanner import phrase_kinds
from agent.text import fold

SECOND_THOUGHTS = (
    r"actually|wait|hold on|hang on|nvm|never ?mind|jk|oops|whoops|sorry|my bad"
    r"|on second thoughts?"
)
_NOISE = r"u+g+h+|h+m+|u+m+|u+h+|o+h+|a+h+|meh|eh|lol|omg|btw|by the way|tbh|honestly|hey"
INTERJECTION = rf"{SECOND_THOUGHTS}|{_NOISE}"
GREETING = (
    r"(?:hi+|hey+a?|hello+|hiya|howdy|yo|hola|greetings|good (?:morning|afternoon|evening|day))"
    r"(?: (?:there|again|all|everyone|bot|scout|tablescout))?"
)
PLEASE = r"please+|pls|plz|kindly|if you (?:can|could|would|don['’]?t mind)|if possible"
THANKS = (
    r"(?:(?:many|big) )?(?:thanks+|thank (?:you|u|ya)|thankyou|thanx|thx|thnx|tysm|tyvm|ty)"
    r"(?: (?:(?:so|very|ever so) much|a (?:lot|ton|bunch|million)|again|in advance|kindly)){0,3}"
)
SIGN_OFF = rf"{THANKS}|{PLEASE}|lol|lmao|ha(?:ha)+|tbh|imo"
REACTION = (
    r"ok(?:ay|ey|ie)?|kk?|al{1,2} ?right|got it|gotcha|i see|noted|understood|great|good|nice|cool"
    r"|lovely|perfect|awesome|amazing|excellent|wonderful|fantastic|brilliant|splendid|super|sweet"
    r"|neat|fine|wow|yay|(?:sounds|looks) (?:good|great)"
)
_I_WOULD = r"(?:i|we)(?:['’]?d| would) (?:really )?(?:like|love)|(?:i|we) (?:really )?(?:want|need)"
_CAN_YOU = r"(?:can|could|would|will) (?:you|u)"
REQUEST_OPENING = (
    rf"(?:{_CAN_YOU}|(?:can|could|may|shall) (?:i|we))(?: (?:possibly|maybe|just|also))?"
    rf"|(?:{_I_WOULD})(?:(?: you)? to|(?= (?:an?|some\w*) ))|(?:i|we) (?:wanna|have to)"
    r"|(?:i was|we were) (?:wondering if (?:you|i|we) could|hoping (?:to|you could))"
    r"|(?:is it|would it be) possible to|do you think you could|(?:be|are you) able to"
    r"|(?:i['’]?m|i am|we['’]?re|we are) (?:trying|hoping|looking) to"
    r"|(?:don['’]?t|do not) forget to|why don['’]?t (?:you|we)|help (?:me|us)(?: to)?"
    r"|let['’]?s|go ahead and"
)
GOODBYE = (
    r"(?:good ?)?bye+(?: bye| now)?|good ?night|night night|cya|ttyl|ciao|take care|farewell"
    r"|(?:see|catch) (?:you|ya|u)(?: (?:then|there|soon|later|around))?"
    r"|(?:talk|speak|chat)(?: to you)? (?:soon|later)|until next time"
    r"|have an? (?:good|great|nice|lovely|wonderful) (?:one|day|night|evening|weekend)"
)
THAT_IS_ALL = (
    r"(?:that|this)(?:['’]?s| is| was|['’]?ll be| will be| would be| should be) (?:about )?"
    r"(?:all|everything|enough)(?: (?:i|we) (?:need|needed|wanted)(?: to know)?)?"
    r"|that['’]?s it for (?:now|today|tonight)|nothing (?:else|more|further)"
    r"|(?:i|we) (?:don['’]?t|do not) need anything (?:else|more)"
    r"|(?:i['’]?m|i am|we['’]?re|we are) (?:all )?(?:done|set|finished)|all (?:set|done)"
)

_GAP = r"(?:[,:;.!…]+\s*|\s+(?:[-–—]\s+)?|$)"
_STOP = r"(?:\s*[,:;.!…]+\s*|\s+[-–—]\s+|$)"
# "Hello Betty" and "So Gong Dong" are names.
_NO_NAME = r"(?! (?-i:[A-Z][a-z]))"
_OPENING = re.compile(
    rf"[-•*]\s+|(?:{PLEASE}|{REQUEST_OPENING}){_GAP}"
    rf"|(?:{GREETING}|{INTERJECTION}|{REACTION}|{THANKS}|well|right|excuse me"
    rf"|quick question){_STOP}"
    rf"|(?:{GREETING}|{_NOISE}|actually|sorry|oops|wait(?! times?\b| list| for| at)|ok(?:ay)?"
    r"|alright|so|and|also|then|now|just(?= (?:add|remove|delete|book|show"
    rf"|find)\b)){_NO_NAME}{_GAP}"
    rf"|(?:{REACTION}|k|o{{2,9}}h?) (?=(?:put|add|book|show|can|could|now|then|i['’]?d?)\b)",
    re.IGNORECASE,
)
_ENDING = re.compile(
    rf"(?:(?:[,.!;]\s*|\s)(?:{SIGN_OFF})|[,.!;]\s*(?:cheers|{GOODBYE}))[.!\s]*(?P<asks>\??)$",
    re.IGNORECASE,
)
_ASKS_A_FAVOUR = re.compile(rf"\b{_CAN_YOU}\b", re.IGNORECASE)
_MOST_PHRASES = 12
"""More than anyone puts at one end of a message."""

_ADDRESS = r"bot|scout|tablescout|friend|buddy|mate|man|dude|guys"
_IN_A_GREETING = {
    "greeting": re.compile(
        rf"{GREETING}|morning|afternoon|evening|gm|sup|whats up|how(?: are|re| r) (?:you|u|things)"
        r"(?: doing)?(?: today)?|hows (?:it going|everything|your day)|(?:are you|you|anyone) there"
        r"|(?:nice|good) to (?:meet|see) you"
    ),
    "filler": re.compile(rf"{_ADDRESS}|oh|well|and"),
}
_HELPFUL = r"(?:(?:very|really|so|super|most|a (?:big|great|huge)) )?(?:helpful|help|kind|useful)"
_IN_A_CLOSING = {
    "thanks": re.compile(
        rf"{THANKS}|cheers|ta|much (?:appreciated|obliged)|(?:im|i am) (?:so |very )?grateful"
        r"|(?:(?:i|we) )?(?:really |do )?appreciated?(?: (?:it|that|you|(?:all )?(?:the"
        r"|your) help))?|(?:youre|you are) (?:the best|a star|a lifesaver|great|awesome|amazing)"
        rf"|you rock|(?:id|i would) like to thank you|(?:i )?(?:cant|cannot) thank you enough"
        rf"|(?:youve been|you have been|you were|thats|that (?:was|is)) {_HELPFUL}"
        r"|that (?:helps|helped)|(?:good|great|nice) (?:job|work)|well done"
    ),
    "goodbye": re.compile(rf"{GOODBYE}|{THAT_IS_ALL}"),
    "filler": re.compile(
        rf"{REACTION}|{_ADDRESS}|{_NOISE}|ha(?:ha)+|and|well|so|then|anyway|a lot|i think|thats it"
        rf"|(?:thats|that is|that was) (?:{REACTION})"
        r"|for (?:now|today|tonight|that|this|everything)"
        r"|for (?:all )?(?:the|your|that|those) (?:help|time|info\w*|tips?|assistance|answers?"
        r"|suggestions?|recommendations?|ideas?)"
        r"|for (?:helping|checking|looking|trying|that)(?: me| us)?(?: out)?"
    ),
    "no": re.compile(r"no|nope|nah"),
}


def strip_politeness(text: str) -> str:
    """What is asked, as typed: "Lovely. Could you add Tern, please?" is "add Tern"."""
    text = text.strip()
    favour = False
    for _ in range(_MOST_PHRASES):
        if opening := _OPENING.match(text):
            favour = favour or bool(_ASKS_A_FAVOUR.match(opening[0]))
            text = text[opening.end() :]
        if ending := _ENDING.search(text):
            text = text[: ending.start()].rstrip(" ,;.!") + ending["asks"]
        if not (opening or ending):
            break
    return text.rstrip("?") if favour else text


def is_greeting(text: str) -> bool:
    """The whole message only says hello."""
    return "greeting" in (phrase_kinds(fold(text.replace("👋", " hi ")), _IN_A_GREETING) or ())


def is_thanks(text: str) -> bool:
    """The whole message only thanks, perhaps with a goodbye. "No thanks" is a refusal."""
    kinds = _closing_phrases(text)
    return "thanks" in kinds and ("no" not in kinds or "goodbye" in kinds)


def is_closing(text: str) -> bool:
    """The whole message is only thanks, a goodbye, or both."""
    return is_thanks(text) or "goodbye" in _closing_phrases(text)


def _closing_phrases(text: str) -> list[str]:
    if "?" in text:
        return []
    return phrase_kinds(fold(text.replace("🙏", " thanks ")), _IN_A_CLOSING) or []
