"""Extracts the restaurants from a fetched page by its structure alone, with no model."""

from agent.catalogue.extraction.page import read_page
from agent.catalogue.extraction.quotes import pick_quote

__all__ = ["pick_quote", "read_page"]
