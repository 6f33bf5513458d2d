"""How alike a guide's name for a place and the map's are."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.domain.cities import City
from agent.text import fold

SHORTEST_MISSPELT = 4
TWO_TYPOS_FROM = 12
DISTINCTIVE_LETTERS = 5
"""A shorter name is one typo from too many others: Albi and Alibi."""
MOST_WORDS = 8
LONGEST_MESSAGE = 500

_KINDS = {
    "restaurant": "restaurant restaurante ristorante ravintola restaurang restauracja restoran",
    "cafe": "cafe caffe kafe kahvila",
    "bar": "bar baari pub",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_GENERIC = frozenset(
    {*_KIND_OF, "bistro", "brasserie", "trattoria", "osteria", "pizzeria", "taqueria", "taverna"}
    | {"tavern", "grill", "kitchen", "lounge", "eatery", "deli", "bakery", "gasthaus"}
)
_OFFSHOOTS = frozenset({"bar", "cafe", "bistro", "lounge", "bakery", "deli"})
_LINKING = frozenset({"the", "and", "n"})
_UNACCENTED = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
"""Letters that Unicode does not take apart into a letter and an accent."""
_DOT_OF_INITIALS = re.compile(r"(?<=\b\w)\.(?=\w\b)")
_ASIDE = re.compile(r"\([^()]*\)")
_SUBTITLE = re.compile(r" by |: | [-–|@] ?", re.IGNORECASE)


class NameSimilarity(IntEnum):
    NONE = 0
    FAINT = 1
    """A part of the name, or a typo in a short one. It counts only at the same spot."""
    SHORTENED = 2
    """The first two or more words of the map's name."""
    MISSPELT = 3
    BUT_FOR_ITS_KIND = 4
    """ "Savoy" and "Restaurant Savoy"."""
    SAME = 5


class PlaceName(NamedTuple):
    words: tuple[str, ...]

    @property
    def core(self) -> tuple[str, ...]:
        """Without the words that say only what kind of place it is."""
        return tuple(word for word in self.words if word not in _GENERIC) or self.words

    @property
    def keys(self) -> set[str]:
        return {" ".join(self.words), " ".join(self.core)}

    @property
    def kinds(self) -> set[str]:
        return {_KIND_OF[word] for word in self.words if word in _KIND_OF}

    @property
    def in_english(self) -> list[str]:
        """As far as its kind goes."""
        return [_KIND_OF.get(word, word) for word in self.words]

    @property
    def offshoots(self) -> set[str]:
        """The words by which a restaurant's second room often differs from it."""
        typos = product(
            [word for word in self.words if len(word) > DISTINCTIVE_LETTERS], _OFFSHOOTS
        )
        misspelt = {meant for word, meant in typos if OSA.distance(word, meant) == 1}
        return ({*self.words, *self.kinds} & _OFFSHOOTS) | misspelt


def words_of(text: str) -> tuple[str, ...]:
    words = fold(_DOT_OF_INITIALS.sub("", text)).translate(_UNACCENTED).split()
    return tuple(word for word in words if word not in _LINKING)


def forms_of(name: str, whereabouts: Iterable[str | None] = ()) -> set[PlaceName]:
    """As written; without an aside or a subtitle; and without where it is: "Tern Georgetown"."""
    bare = _ASIDE.sub(" ", name)
    forms = {words_of(each) for each in (name, bare, _SUBTITLE.split(bare)[0])}
    for where, words in product([words_of(each) for each in whereabouts if each], list(forms)):
        if where and words[-len(where) :] == where and set(words[: -len(where)]) - _GENERIC:
            forms.add(words[: -len(where)])
    return {PlaceName(words) for words in forms if words}


def names_of(place: MappedPlace, city: City) -> set[PlaceName]:
    facts = place.facts
    whereabouts = (place.street, facts.neighbourhood, facts.town, city.name, *city.aliases)
    forms = {e for name in (place.name, *place.other_names) for e in forms_of(name, whereabouts)}
    # A guide may call "Tern", which is mapped as a bar, "Tern Bar".
    kinds = {_KIND_OF[tag] for tag in map(fold, place.tags) if tag in _KIND_OF}
    return forms | {PlaceName((*e.words, kind)) for e in forms for kind in kinds - e.kinds}


def keys_of(place: MappedPlace, city: City) -> list[str]:
    return sorted({key for name in names_of(place, city) for key in name.keys})


def phrases_in(text: str) -> list[str]:
    """Every run of a message's words that could be one of those keys."""
    words = words_of(text[:LONGEST_MESSAGE])
    starts, lengths = range(len(words)), range(1, MOST_WORDS + 1)
    return sorted({" ".join(words[at : at + length]) for at, length in product(starts, lengths)})


def similarity(ours: Collection[PlaceName], mapped: Collection[PlaceName]) -> NameSimilarity:
    return max((_similarity(*pair) for pair in product(ours, mapped)), default=NameSimilarity.NONE)


def _similarity(ours: PlaceName, mapped: PlaceName) -> NameSimilarity:
    if "".join(ours.words) == "".join(mapped.words) or ours.in_english == mapped.in_english:
        return NameSimilarity.SAME
    # A hotel's Bar Haven keeps other hours than its Restaurant Haven.
    if ours.kinds and mapped.kinds and ours.kinds.isdisjoint(mapped.kinds):
        return NameSimilarity.NONE
    is_a_typo = _is_a_typo("".join(ours.words), "".join(mapped.words))
    if ours.offshoots - mapped.offshoots and not is_a_typo:
        return NameSimilarity.NONE
    if "".join(ours.core) == "".join(mapped.core):
        return NameSimilarity.BUT_FOR_ITS_KIND
    if any(
        _is_a_typo(*pair)
        for pair in product(_without_spaces(ours.keys), _without_spaces(mapped.keys))
    ):
        return NameSimilarity.MISSPELT if _is_distinctive(ours, mapped) else NameSimilarity.FAINT
    if any(_begins(*pair) for pair in ((ours.words, mapped.words), (ours.core, mapped.core))):
        return NameSimilarity.NONE if _GENERIC.issuperset(ours.words) else NameSimilarity.SHORTENED
    is_part = set(ours.words) <= set(mapped.words) and not _GENERIC.issuperset(ours.words)
    is_extended = ours.words[: len(mapped.words)] == mapped.words
    return NameSimilarity.FAINT if is_part or is_extended else NameSimilarity.NONE


def _is_distinctive(ours: PlaceName, mapped: PlaceName) -> bool:
    """Names that differ at one end are mostly two names: Maria and Mario, Ooster and Roster."""
    one, other = ("".join(each.core) for each in (ours, mapped))
    if set(mapped.core) <= set(ours.words):  # The typo is in the word for its kind.
        return True
    shortest = min(len(one), len(other))
    same_end = one[-1] == other[-1] or shortest >= TWO_TYPOS_FROM
    return shortest >= DISTINCTIVE_LETTERS and one[0] == other[0] and same_end


def _begins(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    start = long[: len(short)]
    if not 1 < len(short) < len(long):
        return False
    is_close = _is_a_typo("".join(short), "".join(start))
    return is_close and (short == start or _is_distinctive(PlaceName(short), PlaceName(start)))


def may_be_short_for(ours: Collection[PlaceName], mapped: Collection[PlaceName]) -> bool:
    return any(set(one.words) <= set(other.words) for one, other in product(ours, mapped))


def _is_a_typo(one: str, other: str) -> bool:
    same_numbers = re.findall(r"\d+", one) == re.findall(r"\d+", other)
    return same_numbers and OSA.distance(one, other) <= _typos_allowed(max(one, other, key=len))


def _typos_allowed(key: str) -> int:
    return (len(key) >= SHORTEST_MISSPELT) + (len(key) >= TWO_TYPOS_FROM)


def _without_spaces(keys: Iterable[str]) -> set[str]:
    return {key.replace(" ", "") for key in keys}


class MappedNameIndex:
    """Narrows a city's places to the few whose names could be alike. Flat lists keep it small."""

    def __init__(self, keys: Mapping[int, str]) -> None:
        """Each place's keys, between commas, by its id."""
        self._places = keys
        self._keys: list[str] = []
        self._ids: list[int] = []
        for place_id, own in keys.items():
            names = [key.split() for key in own.split(",")]
            starts = {"".join(name[:end]) for name in names for end in range(2, len(name))}
            for key in {*map("".join, names), *starts}:
                self._keys.append(key)
                self._ids.append(place_id)

    def shortlist(self, names: Iterable[PlaceName]) -> set[int]:
        return {place_id for name in names for place_id in self._alike(name)}

    def _alike(self, name: PlaceName) -> Iterator[int]:
        # The typo may have been a letter left out.
        typos = {key: _typos_allowed(f"{key} ") for key in _without_spaces(name.keys)}
        starts = {"".join(name.words[:end]): 0 for end in range(1, len(name.words))}
        for key, most in (starts | typos).items():
            close = process.extract_iter(key, self._keys, scorer=OSA.distance, score_cutoff=most)
            yield from (self._ids[at] for *_, at in close)
        longest = max(name.core, key=len)
        for place_id, own in self._places.items():
            if longest in own and set(name.words) <= set(own.replace(",", " ").split()):
                yield place_id
