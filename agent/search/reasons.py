"""Why a place matched, in a source's own words."""

import re
from functools import lru_cache
from typing import NamedTuple

from agent.catalogue.map_data.mapped_places import OFFERS
from agent.search.documents import MOST_SENTENCES
from agent.search.embeddings import Vectors, similarity
from agent.search.places import Passage, SearchablePlace
from agent.search.query import SearchQuery
from agent.search.relevance import concepts_in
from agent.search.traits import evidence_for
from agent.search.vocabulary import related_to, terms_in
from agent.text import fold

RELATED_WORTH = 0.5
CUISINE_WORTH = 0.3
"""A card already states the cuisine, so a sentence on the mood or the dish says more."""
LABEL_WORTH = 0.8
_ENDINGS = r"ies|es|s|y|e|ing|ed|ic"
_ENDING = re.compile(rf"(?<=\w{{3}})(?:{_ENDINGS})$")


class Reasons(NamedTuple):
    passages: list[Passage]
    """The sentence that best fits the words, then the evidence for each need."""
    unsaid: list[str]
    """What was asked for, when nothing like any of it is said of the place."""
    lacking: list[tuple[str, ...]]
    """The features that no source gives it, where the nearest match will do."""


def reasons_for(
    place: SearchablePlace, query: SearchQuery, meaning: Vectors | None, vectors: bytes
) -> Reasons:
    evidence = [found for need in query.needs if (found := evidence_for(need, place))]
    if query.like and query.like.unlike:
        meaning = None  # It is the example's, and would pick the sentence that is most like it.
    described = (query.topic or query.like) and not query.name
    best = best_sentence(place, query, meaning, vectors) if described else None
    telling = (each for each in place.sentences() if each.text not in OFFERS.values())
    usual = None if evidence else place.quote or next(telling, None)
    passages = list(dict.fromkeys(filter(None, [best or usual, *evidence])))
    spared = query.features if query.may_lack_features else []
    lacking = [group for group in spared if not any(evidence_for(need, place) for need in group)]
    return Reasons(passages, _unsaid(place, query), lacking)


def _unsaid(place: SearchablePlace, query: SearchQuery) -> list[str]:
    if not (asked := [*query.moods, *terms_in(query.words)]):
        return []
    facts = place.facts
    known = [place.name, facts.cuisine, facts.neighbourhood, facts.town, place.award]
    texts = filter(None, [*known, *(each.text for each in place.sentences())])
    said = "".join(map(_words_of, texts))
    terms = (term for each in asked for term in (each, *related_to(each)))
    return [] if any(_stem(term) in said for term in terms) else asked


def sentence_about(place: SearchablePlace, query: SearchQuery) -> Passage | None:
    """One with every word, or a related one, whole: "cod with dressing" is no dress code."""
    wanted = [
        re.compile(rf"(?:{'|'.join(map(re.escape, map(_stem, terms)))})(?:{_ENDINGS})?\b")
        for concept in concepts_in(query)
        if not concept.pair and (terms := (concept.term, *concept.related))
    ]
    fitting = [e for e in place.sentences() if all(w.search(_words_of(e.text)) for w in wanted)]
    return best_sentence(place.model_copy(update={"passages": fitting}), query)


def best_sentence(
    place: SearchablePlace, query: SearchQuery, meaning: Vectors | None = None, vectors: bytes = b""
) -> Passage | None:
    sentences = list(place.sentences())
    # The first vector is of the whole. Just after an edit, the rest may be of other sentences.
    alike = similarity(vectors, meaning)[1:].tolist() if meaning is not None else []
    if len(alike) != min(len(sentences), MOST_SENTENCES - 1):
        alike = []
    alike += [0.0] * (len(sentences) - len(alike))
    concepts = [
        (
            CUISINE_WORTH if concept.term in query.cuisines else 1,
            _stem(concept.term),
            [_stem(term) for term in concept.related],
        )
        for concept in concepts_in(query)
    ]

    def worth(sentence: Passage) -> float:
        words = _words_of(sentence.text)
        return (LABEL_WORTH if sentence.label else 1) * sum(
            weight * (1 if term in words else RELATED_WORTH * any(r in words for r in related))
            for weight, term, related in concepts
        )

    scores = [worth(sentence) + close for sentence, close in zip(sentences, alike, strict=True)]
    best = max(scores, default=0)
    return sentences[scores.index(best)] if best > 0 else None


@lru_cache(maxsize=1024)
def _words_of(text: str) -> str:
    return f" {fold(text)}"


def _stem(term: str) -> str:
    return f" {_ENDING.sub('', term)}"
