"""A page in, its restaurants out, by the page's structure alone."""

from agent.catalogue.extraction.page import read_page
from agent.catalogue.extraction.quotes import pick_quote

__all__ = ["pick_quote", "read_page"]
