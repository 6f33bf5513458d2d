"""Cities by name, from the publications file or the gazetteer, and what covers each."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from pydantic import AfterValidator, ConfigDict, Field, ValidationError

from agent.domain.gazetteer import Town, towns_called
from agent.domain.geo import Point
from agent.errors import SettingError
from agent.text import fold, host_of, listed
from agent.values import Frozen

SAMPLE_CITY = "Sample City"
WELL_KNOWN_POPULATION = 500_000
_COUNTRY = ("", "us", "usa", "united states")


def _words(text: str) -> str:
    """Folded, with `D.C.` as one word."""
    return fold(text.replace(".", ""))


def _known_zone(name: str) -> str:
    if name not in _zones():
        raise ValueError(f"{name} is no time zone")
    return name


_zones = cache(available_timezones)


class _Strict(Frozen):
    model_config = ConfigDict(extra="forbid")


class Publication(_Strict):
    name: str
    domain: str = Field(pattern=r"^[A-Za-z0-9.-]+$")
    local: bool = False
    """It writes about this city alone, so its pages need not say which city they mean."""
    lists: tuple[str, ...] = Field(default=(), max_length=20)
    listings: tuple[str, ...] = Field(default=(), max_length=10)
    """Pages that only link to a page for each place."""
    place_path: str = "/restaurant/"
    most_places: int = Field(default=60, ge=1, le=500)
    queries: tuple[str, ...] = ()
    results: int = Field(default=8, ge=1, le=20)

    @property
    def column(self) -> str:
        """The title of its rank column in a sheet or an export."""
        return f"{self.name.removeprefix('The ')} Rank"

    def published(self, url: str) -> bool:
        return f".{host_of(url)}".endswith(f".{self.domain.lower().removeprefix('www.')}")

    def is_place_page(self, url: str) -> bool:
        return self.published(url) and self.place_path in urlsplit(url).path


class City(_Strict):
    name: str
    aliases: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    timezone: Annotated[str, AfterValidator(_known_zone)] | None = None
    centre: Point | None = None
    publications: tuple[Publication, ...] = ()

    def goes_by(self, name: str) -> bool:
        """Whether `name` is this city's, with or without its region and country."""
        return fold(name).replace(" ", "") in {
            fold(f"{own} {region} {country}").replace(" ", "")
            for own in (self.name, *self.aliases)
            for region in ("", *self.regions)
            for country in _COUNTRY
        }

    def is_named_in(self, text: str) -> bool:
        words = f" {_words(text)} {fold(text)} "
        # "LA" is a word of many restaurants' names, so a short alias counts only in capitals.
        capitals = "".join(char if char.isalnum() else " " for char in text.replace(".", ""))
        return any(
            name in capitals.split() if len(name) <= 2 else f" {_words(name)} " in words
            for name in (self.name.partition(",")[0], *self.aliases)
        )

    def publication_of(self, url: str) -> Publication | None:
        return next((each for each in self.publications if each.published(url)), None)


class _CitiesFile(_Strict):
    general: tuple[Publication, ...] = ()
    cities: tuple[City, ...] = ()


@dataclass
class _PublicationsFile:
    path: Path


_SHIPPED = Path(__file__).with_name("cities.toml")
_in_use = _PublicationsFile(_SHIPPED)


def use_publications(path: Path | None) -> None:
    """Read cities from the operator's file from now on, or from the shipped one for `None`."""
    _load(path or _SHIPPED)
    _in_use.path = path or _SHIPPED


def city_named(name: str) -> City:
    """The city of a list or a setting. Unknown or ambiguous, it has no position or time zone."""
    return _city(_in_use.path, " ".join(name.split()))


def cities_called(typed: str) -> list[City]:
    """What a person may mean, each under a name that means it alone. Several need a question."""
    if city := _listed(_in_use.path, typed):
        return [city]
    return [_city_of(_in_use.path, town) for town in towns_called(typed)]


def city_meant(typed: str) -> City:
    """The one city that a person means, or else a city of that name of which nothing is known."""
    cities = cities_called(typed)
    return cities[0] if len(cities) == 1 else city_named(typed)


def well_known_city(words: str) -> City | None:
    """For words that need not be a city: "Georgetown" and "March" are seldom meant as towns."""
    if city := _listed(_in_use.path, words):
        return city
    towns = towns_called(words)
    is_clear = len(towns) == 1 and towns[0].population >= WELL_KNOWN_POPULATION
    return _city_of(_in_use.path, towns[0]) if is_clear else None


def home_timezone(city: City, configured: str | None) -> str:
    if timezone := configured or city.timezone:
        return timezone
    if (namesakes := cities_called(city.name))[1:]:
        names = listed((f"“{each.name}”" for each in namesakes), "or")
        raise SettingError(f"LOCATION_CITY: which {city.name}? Set it to {names}.")
    raise SettingError(f"TIMEZONE: set it for {city.name}, as in Europe/Lisbon.")


@cache
def _load(path: Path) -> _CitiesFile:
    try:
        return _CitiesFile.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise SettingError(f"PUBLICATIONS_FILE: {where}: {first['msg']}") from error
    except (OSError, ValueError) as error:
        raise SettingError(f"PUBLICATIONS_FILE: cannot read {path}: {error}") from error


@lru_cache(maxsize=1024)
def _city(path: Path, name: str) -> City:
    if city := _listed(path, name):
        return city
    # Its restaurants are stored under this name, so the gazetteer's spelling must not replace it.
    name = name.title() if name.islower() or name.isupper() else name
    towns = towns_called(name) if name != SAMPLE_CITY else ()
    if len(towns) == 1:
        return _city_of(path, towns[0]).but(name=name)
    return City(name=name, publications=_load(path).general)


def _listed(path: Path, name: str) -> City | None:
    file = _load(path)
    city = next((city for city in file.cities if city.goes_by(name)), None)
    return city and city.but(publications=city.publications or file.general)


def _city_of(path: Path, town: Town) -> City:
    in_full = f"{town.name}, {town.regions[0]}"
    if city := _listed(path, in_full):
        return city
    is_alone = towns_called(town.name) == (town,) and not _listed(path, town.name)
    return City(
        name=town.name if is_alone else in_full,
        aliases=(town.name,),
        regions=town.regions,
        timezone=town.timezone,
        centre=Point(latitude=town.latitude, longitude=town.longitude),
        publications=_load(path).general,
    )
