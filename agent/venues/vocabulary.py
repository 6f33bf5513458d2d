"""The word tables of vocabulary.toml."""

import tomllib
from pathlib import Path

from agent.domain.venues import ContactRule
from agent.transfer.tabular_files import Spellings

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

FILLER = {name: frozenset(words.split()) for name, words in _TABLES["filler"].items()}
VENUE_HEADINGS: Spellings = _TABLES["venue_headings"]
BOOKING_HEADINGS: Spellings = _TABLES["booking_headings"]
STATUSES: Spellings = _TABLES["statuses"]
CONTACT_RULES: dict[ContactRule, list[str]] = _TABLES["contact_rules"]
