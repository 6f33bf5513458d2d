"""Looking up one place on the web, believing only pages that agree on its name and its city."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlsplit

from agent.calls import tried_twice
from agent.catalogue.call_cache import CallCache, key_of
from agent.catalogue.extraction.addresses import address_in, is_address, town_and_region
from agent.catalogue.page_sources import WebQuery, WebSearch
from agent.chat.access.quotas import HOME, Paid, Quotas, payer_of
from agent.domain.address_matching import parse_street_address
from agent.domain.cities import City, cities_called, city_named
from agent.domain.pages import CURRENCY_SIGNS, Facts, Page
from agent.domain.restaurants import Finding, Restaurant, completed
from agent.errors import Refusal, ServiceError
from agent.store import Store
from agent.text import fold, host_of
from agent.values import Frozen

RESULTS = 6
OWN_PART_CHARACTERS = 4000
"""Further down, a place's page turns to its neighbours."""

_TITLE_BREAK = re.compile(r"\s[-–—|·•]\s|[|:,]\s|\s(?:in|on)\s(?=[A-Z])")
_TITLE_FILLER = re.compile(r"^(?:book your|the) | (?:reservations?(?: now)?|restaurant|review)$")
_VENUE_PATHS = {
    "resy.com": re.compile(r"/cities/[\w-]+/(?:venues/)?(?!venues|list|search)[\w-]+/?"),
    "opentable.com": re.compile(r"/(?:r/[\w-]+|restaurant/profile/\d+)/?"),
    "exploretock.com": re.compile(r"/(?!city|search|blog)[\w-]+/?"),
    "sevenrooms.com": re.compile(r"/(?:reservations|explore)/[\w/-]+"),
}
_ADDRESS = re.compile(
    r"\b\d{1,5}[A-Za-z]? (?:[A-Z0-9][\w.'’]* ){1,4}"
    r"(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard|Dr|Drive|Pl|Place|Way|Ln|Lane|Sq|Square|Alley)"
    r"\b\.?(?:,? [NS][EW]\b)?"
    r",? (?:[A-Z][\w.]+ ?){1,3}(?:, [A-Z]{2}\b)?(?:,? \d{5}\b)?"
)
_PRICE = re.compile(
    rf"(?<![\w{CURRENCY_SIGNS}])(?<!\d )[{CURRENCY_SIGNS}]{{1,4}}(?![\w{CURRENCY_SIGNS}.,]| ?\d)"
)
_AROUND_A_LINE = "#*-_> \t"


class Lookup(Frozen):
    findings: tuple[Finding, ...] = ()
    credits: float = 0

    @property
    def facts(self) -> Facts:
        return completed(Facts(), self.findings)


async def look_up(web: WebSearch, name: str, city: City, address: str | None = None) -> Lookup:
    """One paid search. `address`, where it is known, tells one branch from another."""
    query = WebQuery(words=f"{name} restaurant {city.name} address reservations", results=RESULTS)
    fetched = await tried_twice(lambda: web.search(query))
    return Lookup(findings=findings_on(fetched.pages, name, city, address), credits=fetched.credits)


def findings_on(
    pages: Sequence[Page], name: str, city: City, address: str | None = None
) -> tuple[Finding, ...]:
    door = _door(address)
    found = [
        finding
        for page in pages
        if _is_titled(page, name, city)
        and _is_here(finding := _finding(page, name, city), page.title, city, door)
    ]
    doors = {_door(each.facts.address) for each in found} - {None}
    if door and doors - {door}:
        found = [each for each in found if _door(each.facts.address) == door]
    elif len(doors) > 1:
        return ()
    return tuple(each for each in found if each.facts != Facts())


def _door(address: str | None) -> tuple[int, str] | None:
    """What two spellings of one address share, and two branches do not."""
    return (door.number, door.street) if (door := parse_street_address(address)) else None


def _bare(name: str, city: City) -> str:
    words = fold(name.replace(".", ""))
    for ending in (city.name, *city.aliases):
        words = words.removesuffix(f" {fold(ending)}")
    return _TITLE_FILLER.sub("", words)


def _is_titled(page: Page, name: str, city: City) -> bool:
    titles = [page.title, *_TITLE_BREAK.split(page.title)[:2]]
    return _bare(name, city) in {_bare(title, city) for title in titles}


def _is_here(found: Finding, title: str, city: City, door: tuple[int, str] | None) -> bool:
    """An address decides, since "Washington" in a title may be a state or another town."""
    facts = found.facts
    if door and door == _door(facts.address):
        return True
    if facts.region and facts.town and city.regions:
        return city.goes_by(f"{facts.town} {facts.region}")
    if facts.town:
        # A page abroad may call the city by its own name: "Lisboa".
        return city.is_named_in(facts.town) or any(
            each.centre == city.centre for each in cities_called(facts.town)
        )
    if facts.address and city.is_named_in(facts.address.partition(",")[2]):
        return True
    return city.is_named_in(f"{title} {urlsplit(found.url or '').path}")


def _finding(page: Page, name: str, city: City) -> Finding:
    host, parts, text = host_of(page.url), urlsplit(page.url), page.text[:OWN_PART_CHARACTERS]
    books_tables = host in _VENUE_PATHS and _VENUE_PATHS[host].fullmatch(parts.path)
    addresses = [each for line in text.splitlines() for each in _addresses_on(line)]
    # A page with several addresses is about several branches.
    address = addresses[0] if len({_door(each) or each for each in addresses}) == 1 else None
    town, region = town_and_region(address or "")
    # Some sites print all four signs and shade them, so four are believed nowhere.
    prices = set(_PRICE.findall(text))
    facts = Facts(
        address=address,
        town=town,
        region=region,
        price=prices.pop() if len(prices) == 1 and len(min(prices)) < 4 else None,
        booking_link=f"{parts.scheme}://{parts.netloc}{parts.path}" if books_tables else None,
        website=page.url if _is_own_site(host, name, city) else None,
    )
    publication = city.publication_of(page.url)
    source = publication.name if publication else host
    return Finding(facts=facts, source=source, url=page.url, found_on=page.seen_on)


def _addresses_on(line: str) -> list[str]:
    """The line itself, in any country's form; or else those that stand among its other words."""
    if is_address(bare := line.rpartition(": ")[2].strip(_AROUND_A_LINE)):
        return [bare]
    found = [match[0].strip() for match in _ADDRESS.finditer(line)]
    return found or list(filter(None, [address_in(line)]))


def _is_own_site(host: str, name: str, city: City) -> bool:
    """`juniperdc.com` or `eatjuniper.com`, and not `juniper.menu-directory.com`."""
    labels = host.replace("-", "").split(".")
    own = re.escape(_bare(name, city).replace(" ", ""))
    towns = "|".join(re.escape(fold(each).replace(" ", "")) for each in (city.name, *city.aliases))
    pattern = rf"(?:the|eat|eatat|dineat|restaurant)?{own}(?:restaurant)?(?:{towns})?"
    return len(labels) == 2 and re.fullmatch(pattern, labels[0]) is not None


LOOKUP_SECONDS = 15.0
"""A card or a question waits for this, and is still of use without it."""
FRESH_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Lookups:
    store: Store
    web: WebSearch
    answers: CallCache
    quotas: Quotas

    async def find(
        self, list_id: int, city: str, name: str, known: Restaurant | None = None
    ) -> tuple[Lookup | None, float]:
        """What was found, unless the search failed or the day's are spent, and what it cost."""
        spent = 0.0

        async def buy() -> Lookup:
            nonlocal spent
            async with self.store.transaction() as tx:
                payer = payer_of(await tx.lists.get(list_id))
                await self.quotas.spend(tx, Paid.LOOKUP, HOME if payer is None else payer)
            address = known.facts.address if known else None
            found = await look_up(self.web, name, city_named(city), address)
            spent = found.credits
            return found

        with suppress(Refusal, ServiceError, TimeoutError):
            async with asyncio.timeout(LOOKUP_SECONDS):
                # Not by address, which this very look-up may fill in.
                key = key_of("lookup", known.id if known else city, fold(name))
                return await self.answers.get(Lookup, key, FRESH_FOR, buy), spent
        return None, spent
