"""Parses a change of settings without a model."""

import re

from agent.chat.turn import Turn
from agent.domain.cities import cities_called
from agent.domain.cuisines import names_a_cuisine
from agent.errors import Refusal
from agent.language.clauses import split_clauses
from agent.language.days import WEEKDAY
from agent.language.negation import DO_NOT, EXCEPT, NOT, is_negated
from agent.language.politeness import strip_politeness
from agent.language.references import Named, parse_reference
from agent.language.weekdays import parse_weekdays
from agent.language.when import parse_when
from agent.language.yes_no import parse_yes_no
from agent.search.vocabulary import is_a_kind, is_known, terms_in
from agent.sharing.settings.changes import ChangeSettings, apply_settings
from agent.text import fold
from agent.understanding.place_resolver import places_for
from agent.understanding.skills import Match, exact, likely, loose
from agent.understanding.wording import TASTE_QUESTION

THE_WEEKLY_SCOUT = (
    r"(?:(?:the|my|our|these|those) )?"
    r"weekly (?:scout|thing|messages?|digests?|updates?|finds|picks|roundup)"
)
_SHOW = re.compile(
    r"(show |see |open |change |what are )?(me )?(my |our |the )?(settings|preferences)"
    rf"|(is|are) {THE_WEEKLY_SCOUT} (still )?(on|off|running|set up)"
    rf"|(when|what (day|time))(s| is| are| does| do) {THE_WEEKLY_SCOUT}( run| come| sent)?"
)
_NAMES = {
    "list_name": r"list(?:'s)? name",
    "city": r"city",
    "timezone": r"time ?zone|tz",
    "home": r"home(?: address)?",
    "min_rank": r"min(?:imum)? (?:rank|score|rating|priority)",
    "weekly_scout": r"weekly(?: scout)?|scout",
    "usual_party": r"(?:usual|default) party(?: size)?",
    "usual_days": r"usual (?:days?|nights?)",
    "usual_times": r"usual times?",
}
_COMMAND_NAMES = _NAMES | {
    "list_name": r"(?:list )?name",
    "city": r"city|location",
    "home": r"home(?: address)?|address",
    "usual_party": r"(?:usual )?party(?: size)?",
}
_WE = r"(?:we|i)(?:['’]?(?:re|m)| are| am)?(?: (?:really|both|all|also|just|absolutely))*"
_SENTENCES = [
    ("list_name", r"rename (?:this |the |our |my )?list (?:to |as )?(.+)"),
    ("list_name", r"(?:call|name) (?:this|the|our|my) list (.+)"),
    ("home", rf"{_WE} live (?:at|in|on|near) (.+)"),
    ("usual_party", rf"(?:{_WE}|it['’]?s|there are) (?:usually|normally) (\w+)(?: of us| people)?"),
    (
        "weekly_scout",
        r"(?:turn |switch )?(off|on|stop|pause|cancel|disable|no more)(?: sending)?"
        rf"(?: me| us)? {THE_WEEKLY_SCOUT}(?: for now)?",
    ),
    ("weekly_scout", rf"(?:turn|switch) {THE_WEEKLY_SCOUT} (off|on)(?: for now)?"),
    ("weekly_scout", rf"(?:move|change|switch|set) {THE_WEEKLY_SCOUT} (?:to|for) (.+)"),
    (
        "weekly_scout",
        r"(?:send|find|show|give|look for)(?: me| us)?(?: some| the)? new "
        r"(?:restaurants|places|spots|finds|openings) "
        rf"((?:(?:every|each) (?:other )?(?:week|day|{WEEKDAY})|weekly|once a week"
        rf"|(?:on )?{WEEKDAY}s)\b.*)",
    ),
]
_FOND = r"(?:loves?|likes?|prefer|adore|enjoy|(?:a )?(?:big |huge )?fans? of|into)"
_ATTITUDE = re.compile(
    rf"(?i)\b((?:{_WE} )?(?:(?:{DO_NOT} (?:really )?(?:eat|do|stand|care for)"
    rf"|(?:{NOT} (?:really )?)?{_FOND}"
    rf"|hates?|dislikes?|avoid|{EXCEPT}|no more|{NOT}))) "
)
_DISLIKING = re.compile(r"(?i)hate|dislike")
_BETWEEN_TASTES = re.compile(
    r"(?i)[,;.!&/+]|\b(?:and|or|but|plus|also|mostly|especially|too|a lot)\b"
)
_NO_TASTE = re.compile(
    r"(?i)^(?:it|that|this|these|those|the|to|them|you|any|an?|my|our|how|what)\b|\d"
)
_OF_FOOD = re.compile(r"\b(?:food|cuisine|cooking|places|restaurants|stuff|good|anything)\b")
_STYLES = re.compile(r"tasting menus?|small plates|spicy|buffets?|chains")
MOST_WORDS_IN_A_TASTE = 3


async def settings_rule(turn: Turn) -> Match[ChangeSettings] | None:
    text = " ".join(strip_politeness(turn.words).split()).rstrip(".!")
    if _SHOW.fullmatch(fold(text)) or (turn.command and not text):
        return exact(ChangeSettings())
    if request := parse_setting(text, commanded=turn.command is not None):
        return exact(request) if turn.command or _is_whole(request, turn) else likely(request)
    if turn.command:
        if request := parse_tastes(text):
            return exact(request)
        return None if turn.model else exact(ChangeSettings(unclear=True))
    return await _of_tastes(turn, text)


async def guess_settings(turn: Turn, variant: str) -> Match[ChangeSettings] | None:
    text = turn.words
    foods = tuple(term for term in terms_in(fold(text)) if is_a_kind(term))
    match variant:
        case "likes" if foods and not is_negated(text):
            return loose(ChangeSettings(likes=foods))
        case "dislikes" if foods:
            return loose(ChangeSettings(dislikes=foods))
        case "party" if sizes := parse_when(text, turn.list.local_now(), asked="party").parties:
            return loose(ChangeSettings(usual_party=str(sizes[0])))
        case "scout" if day := re.search(rf"\b{WEEKDAY}", text.lower()):
            said = text.lower()[day.start() :].rstrip(".?!")
            return loose(ChangeSettings(weekly_scout=said.replace("ings ", "ing ")))
        case "show":
            return loose(ChangeSettings())
        case "scout_off":
            return loose(ChangeSettings(weekly_scout="off"))
    return None


def parse_setting(text: str, *, commanded: bool = False) -> ChangeSettings | None:
    """After /settings, a setting's bare name is enough; plain words must read as a change."""
    if commanded and (dropped := re.fullmatch(r"(?i)forget (.+)", text)):
        return ChangeSettings(forget=(dropped[1],))
    for field, pattern in _SENTENCES:
        if said := re.fullmatch(rf"(?i){pattern}\??", text):
            return ChangeSettings.model_validate({field: said[1]})
    for field, name in (_COMMAND_NAMES if commanded else _NAMES).items():
        verb, mine = r"(?P<verb>(?:set|change|make|update|turn) )?", r"(?:my |our |the )?"
        pattern = rf"(?i){verb}{mine}(?:{name})(?P<to>(?: (?:to|is|are))|\s*[:=])? (?P<value>.+)"
        said = re.fullmatch(pattern, text)
        is_common_word = field in ("city", "home") or fold(text).startswith("scout ")
        if said and (commanded or not is_common_word or said["verb"] or said["to"]):
            return ChangeSettings.model_validate({field: said["value"]})
    return None


def parse_tastes(text: str, *, asked: bool = False) -> ChangeSettings | None:
    """ "We love Thai and Korean but hate buffets". Once `asked`, a bare list is of likes."""
    bare, *parts = _ATTITUDE.split(text)
    if "?" in text or (fold(bare) and not asked):
        return None
    likes, dislikes = _listed_in(bare), list[str]()
    for attitude, things in zip(parts[::2], parts[1::2], strict=True):
        if _DISLIKING.search(attitude) or is_negated(f"{attitude} it"):
            dislikes += _listed_in(things)
        else:
            likes += _listed_in(things)
    if not (likes or dislikes) or not all(map(_could_be_a_taste, likes + dislikes)):
        return None
    return ChangeSettings(likes=tuple(likes), dislikes=tuple(dislikes))


async def _of_tastes(turn: Turn, text: str) -> Match[ChangeSettings] | None:
    asked = await _was_just_asked(turn)
    if parse_yes_no(text) or not (request := parse_tastes(text, asked=asked)):
        return None
    tastes = [*request.likes, *request.dislikes]
    are_food = [_is_food(taste) for taste in tastes]
    if not re.match(rf"(?i){_WE} ", text):
        # Just after a search, "no sushi" narrows it. So may "not Thai" at any time.
        is_lasting = asked or (turn.awaited != "refine" and re.match(r"(?i)no |hate |love ", text))
        return exact(request) if is_lasting and all(are_food) else None
    if all(are_food):
        return exact(request)
    places = await places_for(turn)
    if any(places.resolve(t).matches for t, food in zip(tastes, are_food, strict=True) if not food):
        return None
    return likely(request) if asked else loose(request)


async def _was_just_asked(turn: Turn) -> bool:
    if turn.awaited != "settings":
        return False
    latest = (await turn.current_screen()).messages[:1]
    return any(TASTE_QUESTION in message.reply.text for message in latest)


def _listed_in(text: str) -> list[str]:
    things = (each.strip() for each in _BETWEEN_TASTES.split(text))
    return [each for each in things if fold(each) not in ("", "anything", "everything")]


def _could_be_a_taste(words: str) -> bool:
    is_short = len(words.split()) <= MOST_WORDS_IN_A_TASTE
    return is_short and not _NO_TASTE.search(words) and isinstance(parse_reference(words), Named)


def _is_food(taste: str) -> bool:
    words = " ".join(_OF_FOOD.sub(" ", fold(taste)).split())
    if _STYLES.fullmatch(words) or (names_a_cuisine(words) and " " not in words):
        return True
    return bool(words) and all(map(is_known, terms_in(words)))


def _is_whole(request: ChangeSettings, turn: Turn) -> bool:
    """Whether the value is one that we know, with no other request run into it."""
    try:
        apply_settings(request, turn.list, turn.chat.id)
    except Refusal:
        return False
    if request.city:
        return bool(cities_called(request.city))
    if request.usual_days:
        return not fold(parse_weekdays(request.usual_days).rest)
    return len(split_clauses(strip_politeness(turn.words))) == 1
