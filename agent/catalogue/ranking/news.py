"""The evidence that a place is newly open, or newly on a list."""

from datetime import date
from typing import NamedTuple

from agent.catalogue.ranking import wording
from agent.domain.restaurants import Profile

NEW_FOR_DAYS = 365
RECENT_FOR_DAYS = 183


class OpeningDate(NamedTuple):
    on: date
    month_known: bool


def opening_of(profile: Profile, today: date) -> OpeningDate | None:
    """Its opening, if in the past year. A stated month outweighs a guide that calls it new."""
    evidence = [
        OpeningDate(entry.opened, entry.opening_month_known)
        for entry in (mention.entry for mention in profile.mentions)
        if entry.opened
    ]
    opening = min(evidence, key=lambda each: (not each.month_known, each.on), default=None)
    return opening if opening and (today - opening.on).days <= NEW_FOR_DAYS else None


def opened_recently(profile: Profile, today: date) -> bool:
    opening = opening_of(profile, today)
    return bool(opening and opening.month_known and (today - opening.on).days <= RECENT_FOR_DAYS)


def news_of(profile: Profile, today: date) -> str | None:
    if opening := opening_of(profile, today):
        return wording.newly_opened(opening.on, month_known=opening.month_known)
    for mention in profile.mentions:
        if mention.entry.newly_listed:
            return wording.newly_listed(mention.source, mention.entry.newly_listed)
    dated = [(each.dated, each.source) for each in profile.mentions if each.dated]
    return wording.listed_on(*max(dated)) if dated else None
