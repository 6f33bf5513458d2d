"""The cities that we know, and the publications that cover each."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, ConfigDict, Field, ValidationError

from agent.domain.geo import Point
from agent.errors import SettingError
from agent.text import fold, host_of
from agent.values import Frozen

SAMPLE_CITY = "Sample City"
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
    queries: tuple[str, ...] = ()
    results: int = Field(default=8, ge=1, le=20)

    @property
    def column(self) -> str:
        """The title of its rank column in a sheet or an export."""
        return f"{self.name.removeprefix('The ')} Rank"

    def published(self, url: str) -> bool:
        return f".{host_of(url)}".endswith(f".{self.domain.lower().removeprefix('www.')}")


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
class _Chosen:
    path: Path


_SHIPPED = Path(__file__).with_name("cities.toml")
_chosen = _Chosen(_SHIPPED)


def use_publications(path: Path | None) -> None:
    """Read cities from the operator's file from now on, or from the shipped one for `None`."""
    _load(path or _SHIPPED)
    _chosen.path = path or _SHIPPED


def city_named(name: str) -> City:
    """The city under its usual name. One that we do not know reads the general publications."""
    return _city(_chosen.path, " ".join(name.split()))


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
    file = _load(path)
    unknown = City(name=name.title() if name.islower() or name.isupper() else name)
    city = next((city for city in file.cities if city.goes_by(name)), unknown)
    return city if city.publications else city.model_copy(update={"publications": file.general})
