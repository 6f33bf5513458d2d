"""An invented town's restaurants, around a real map's Dupont Circle."""

import zlib
from datetime import date

import numpy as np

from agent.domain.geo import Point
from agent.domain.pages import Facts, PageEntry, PageKind
from agent.domain.restaurants import Mention, Profile
from agent.text import fold

CIRCLE = Point(latitude=38.9096, longitude=-77.0434)
DINNERS = "Tu-Sa 17:00-22:00"


def north(km):
    return Point(latitude=CIRCLE.latitude + km / 111.195, longitude=CIRCLE.longitude)


def place(name, text="", *, rank=4.0, award=None, tags=(), closed=False, km=None, **facts):
    facts = Facts(point=None if km is None else north(km), **facts)
    mention = Mention(
        source="The Table",
        url=f"https://table.example/{fold(name).replace(' ', '-')}",
        page_title="Where to eat",
        page_kind=PageKind.GUIDE,
        dated=date(2048, 11, 3),
        seen_on=date(2049, 1, 5),
        entry=PageEntry(name=name, text=text, facts=facts, tags=tags, award=award),
    )
    return Profile(
        name=name,
        facts=facts,
        award=award,
        closed=closed,
        mentions=(mention,),
        source_ranks={"The Table": rank},
    )


TOWN = [
    place(
        "Lucciola",
        "The pasta is rolled each morning. Candlelit booths make it the most romantic room around.",
        cuisine="Italian",
        price="$$$",
        neighbourhood="Dupont Circle",
        address="12 Quay St NW",
        hours=DINNERS,
        km=0.3,
        award="One Michelin star",
    ),
    place(
        "Nonna Pia",
        "Red sauce and loud families. Kids get their own menu.",
        cuisine="Italian",
        price="$$",
        neighbourhood="Dupont Circle",
        hours="Mo-Th 17:00-22:00",
        km=0.5,
    ),
    place("Vespro", "An intimate cellar for risotto.", cuisine="Italian", price="$$$$", km=4),
    place(
        "Saffron Boat",
        "Green curry with real heat. There is a separate vegan menu. Sit on the patio in June.",
        cuisine="Thai",
        price="$$",
        neighbourhood="Navy Yard",
        hours="11:30-14:30",
        km=5,
    ),
    place(
        "Kurobune",
        "Twenty pieces of sushi in a hushed room. Vegans should look elsewhere.",
        cuisine="Japanese",
        price="$$$$",
        hours=DINNERS,
        km=2,
        rank=4.8,
    ),
    place("Ember & Rye", "Skewers over charcoal.", cuisine="Japanese", price="$$", km=3, rank=3.5),
    place("Old Harbour", "Romantic, once.", cuisine="Italian", price="$$", km=1, closed=True),
]


class Synonyms:
    """A stand-in for the embedding model, for which words in one group mean the same."""

    name = "synonyms"

    def __init__(self, *groups):
        self.embedded = []
        self._usual = {word: group[0] for group in groups for word in group}

    async def embed(self, texts):
        self.embedded += texts
        return np.array([self._vector(text) for text in texts], dtype=np.float32)

    def _vector(self, text):
        words = [word for word in fold(text).split() if word not in ("a", "for")]
        seeds = [zlib.crc32(self._usual.get(word, word).encode()) for word in words] or [0]
        total = sum(np.random.default_rng(seed).normal(size=384) for seed in seeds)
        return total / np.linalg.norm(total)
