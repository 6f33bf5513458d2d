"""How well a guide's listings join the map's places, and how well the map's hours are read.

python -m benchmarks.map_joins DATA_FOLDER [SEED]
"""

import csv
import random
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from opening_hours import OpeningHours, validate

from adapters.openstreetmap.overpass import places_in
from agent.catalogue.map_data.joining import joined, our_place
from agent.catalogue.map_data.mapped_places import MappedPlace
from agent.catalogue.map_data.name_similarity import MappedNameIndex, keys_of
from agent.domain.cities import City, city_named
from agent.domain.geo import Point
from agent.domain.hours import Openness, openness
from agent.domain.pages import Facts
from agent.text import fold, host_of

A_MONDAY = datetime.fromisoformat("2026-03-02")
WHAT_GUIDES_DROP = re.compile(
    r"(?i)^(?:ravintola|restaurant|caf[eéè]|pub|bar|the) | \(.*\)$"
    r"| (?:restaurant|ravintola|caf[eé]|pub|bar|helsinki|bar & \w+|restaurant & .*)$"
)


class Listing(NamedTuple):
    name: str
    facts: Facts
    truth: int | None
    is_clear: bool
    """No other place of the map could be meant."""


class Score(NamedTuple):
    clear: int
    right: int
    wrong: list[tuple[str, str]]
    wrong_without_it: list[tuple[str, str]]
    """With the right place taken off the map, any join is a wrong one."""


def score(listings: list[Listing], places: Mapping[int, MappedPlace], city: City) -> Score:
    index = MappedNameIndex({at: ",".join(keys_of(each, city)) for at, each in places.items()})
    right, wrong, wrong_without_it = 0, [], []
    for name, facts, truth, is_clear in listings:
        ours = our_place(name, facts, city)
        shortlist = {each: places[each] for each in index.shortlist(ours.names)}
        found = joined(ours, shortlist)
        right += is_clear and found == truth
        if found and found != truth:
            wrong.append((name, places[found].name))
        if is_clear and truth and (other := joined(ours, _without(shortlist, truth))):
            wrong_without_it.append((name, places[other].name))
    return Score(sum(each.is_clear for each in listings), right, wrong, wrong_without_it)


def _without(places: Mapping[int, MappedPlace], gone: int) -> dict[int, MappedPlace]:
    return {place_id: place for place_id, place in places.items() if place_id != gone}


def unaccented(name: str, _: random.Random) -> str:
    plain = unicodedata.normalize("NFKD", name.replace("Ø", "O").replace("ø", "o"))
    return plain.encode("ascii", "ignore").decode()


def shortened(name: str, _: random.Random) -> str:
    """Without its kind, or else cut to two words."""
    short = WHAT_GUIDES_DROP.sub("", name)
    words = [word for word in name.split() if word.lower() not in ("&", "and", "+", "the")]
    return (
        short
        if short != name or len(words) < 3
        else name[: name.index(words[1], 1) + len(words[1])]
    )


def misspelt(name: str, dice: random.Random) -> str:
    """A letter lost, doubled, changed or swapped with the next, in a word of five or more."""
    spots = [
        at
        for word in re.finditer(r"[^\W\d]{5,}", name)
        for at in range(word.start() + 1, word.end() - 1)
    ]
    if not spots:
        return name
    at = dice.choice(spots)
    one, other = name[at : at + 2]
    slips = [other, one * 2 + other, dice.choice(ascii_lowercase) + other, other + one]
    return name[:at] + dice.choice(slips) + name[at + 2 :]


def all_three(name: str, dice: random.Random) -> str:
    return misspelt(unaccented(shortened(name, dice), dice), dice)


PRINTINGS = (unaccented, shortened, misspelt, all_three)
WHEREABOUTS = ("address", "position", "name alone")


def helsinki(data: Path) -> dict[int, MappedPlace]:
    with (data / "places" / "osm_helsinki.json").open("rb") as file:
        return dict(enumerate(places_in(file), 1))


def as_printed(
    places: Mapping[int, MappedPlace],
    printing: Callable[[str, random.Random], str],
    whereabouts: str,
    seed: int,
) -> Iterator[Listing]:
    dice = random.Random(seed)
    names = {place_id: f" {fold(place.name)} " for place_id, place in places.items()}
    for place_id, place in places.items():
        meant = fold(
            shortened(place.name, dice) if printing in (shortened, all_three) else place.name
        )
        # Judged without the product's rules: another name holds the words as they were meant.
        others = [places[e] for e, name in names.items() if e != place_id and f" {meant} " in name]
        if whereabouts == "address":
            if not (place.street and place.house_number):
                continue
            facts = Facts(address=f"{place.street} {place.house_number}, 00100 Helsinki")
            others = [e for e in others if e.street in (None, place.street)]
        elif whereabouts == "position":
            off = Point(
                latitude=place.point.latitude + dice.uniform(-3e-4, 3e-4),
                longitude=place.point.longitude + dice.uniform(-6e-4, 6e-4),
            )
            facts, others = Facts(point=off), [e for e in others if e.point.km_to(off) < 0.2]
        else:
            facts = Facts()
        printed = printing(place.name, dice)
        # Nobody could tell a slip that spells another place's name from that name.
        if fold(printed) == meant or f" {fold(printed)} " not in names.values():
            yield Listing(printed, facts, place_id, not others)


def michelin(data: Path) -> tuple[list[MappedPlace], list[MappedPlace]]:
    """Each edition, as if it were the map."""
    editions = []
    for year in (2023, 2026):
        with (data / "places" / f"michelin_dc_{year}.csv").open(encoding="utf-8") as file:
            rows = (
                {key.lower(): cell for key, cell in row.items()} for row in csv.DictReader(file)
            )
            editions.append(list(map(_michelin_place, rows)))
    return editions[0], editions[1]


def _michelin_place(row: dict[str, str]) -> MappedPlace:
    number, _, street = re.sub(r"^\D*", "", row["address"]).partition(",")[0].partition(" ")
    facts = Facts(
        address=row["address"],
        point=Point(latitude=float(row["latitude"]), longitude=float(row["longitude"])),
        website=row.get("website") or row.get("websiteurl"),
    )
    name = row.get("name") or row["restaurant_name"]
    return MappedPlace(url="", name=name, street=street, house_number=number, facts=facts)


def across_editions(
    guide: list[MappedPlace],
    places: Mapping[int, MappedPlace],
    printing: Callable[[str, random.Random], str],
    seed: int,
) -> Iterator[Listing]:
    """Two listings are one place if they share a name, or a house number and a website."""
    dice = random.Random(seed)
    for each in guide:
        named = [i for i, other in places.items() if fold(other.name) == fold(each.name)]
        housed = [
            i
            for i, other in places.items()
            if other.house_number == each.house_number
            and host_of(other.facts.website or "") == (host_of(each.facts.website or "") or None)
        ]
        truth = next(iter(named or housed), None)
        facts = Facts(address=each.facts.address, point=each.point)
        yield Listing(printing(each.name, dice), facts, truth, truth is not None)


def hours_verdicts(places: Mapping[int, MappedPlace]) -> Counter[str]:
    """Each place's hours, at every hour of a week, beside the library's strict reading."""
    verdicts = Counter[str]()
    week = [A_MONDAY + timedelta(hours=hour, minutes=15) for hour in range(7 * 24)]
    for hours in filter(None, (each.facts.hours for each in places.values())):
        ours = [openness(hours, at, complete=True) for at in week]
        if not validate(hours):
            verdicts["unparsable, unknown" if {*ours} == {Openness.UNKNOWN} else "WRONG"] += 1
            continue
        strict = OpeningHours(hours)
        differing = [
            (at, state)
            for at, state in zip(week, ours, strict=True)
            if (state is Openness.OPEN) != strict.is_open(at)
        ]
        if not differing:
            verdicts["understood"] += 1
        elif all(at.hour < 12 and state is Openness.OPEN for at, state in differing):
            verdicts["understood, and a late night outlasts the next day's rule"] += 1
        else:
            verdicts[f"WRONG: {hours}"] += 1
    return verdicts


def scores(data: Path, seed: int) -> Iterator[tuple[str, Score]]:
    places = helsinki(data)
    for whereabouts in WHEREABOUTS:
        for printing in PRINTINGS:
            listings = list(as_printed(places, printing, whereabouts, seed))
            yield (
                f"Helsinki, {whereabouts}, {printing.__name__}",
                score(listings, places, city_named("Helsinki")),
            )
    old, new = michelin(data)
    for title, guide, edition in (("2026 to 2023", new, old), ("2023 to 2026", old, new)):
        places = dict(enumerate(edition, 1))
        for printing in (unaccented, all_three):
            listings = list(across_editions(guide, places, printing, seed))
            yield (
                f"Michelin {title}, {printing.__name__}",
                score(listings, places, city_named("DC")),
            )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    print(dict(hours_verdicts(helsinki(folder))))
    for label, (clear, right, wrong, without_it) in scores(folder, int([*sys.argv, "1"][2])):
        print(f"{label:40} {right}/{clear} = {right / clear:.1%}, wrong: {wrong}")
        print(f"{'':40} with the right place off the map: {without_it}")
