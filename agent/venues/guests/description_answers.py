"""Finds the sentence of a venue's description that answers a guest's question."""

import re

from agent.text import fold

AMENITIES = (
    r"parking|car park|(?<=\bi )park|(?<=\bwe )park|(?<=\bto )park|valet|garage",
    r"dogs?|pets?",
    r"dress code|attire|jackets?",
    r"corkage|byob?|own (?:wine|bottle)",
    r"wi ?fi",
    r"smok(?:e|ing)(?! (?:and|meat|fish))",
    r"deposits?",
    r"wheelchairs?|accessible|step free",
    r"gift (?:cards?|vouchers?)",
    r"credit cards?|cash(?:less)?",
    r"deliver\w*|take ?(?:away|out)",
    r"patio|terrace|outdoor seating|outside seating",
    r"kids|children|high ?chairs?",
    r"live (?:music|jazz)",
    r"private (?:room|dining)",
)
"""Each is the ways to name one thing, in folded words."""


def answer_in(description: str | None, question: str) -> str | None:
    """The sentences are quoted whole, so that a "no" in them is not lost."""
    asked = [each for each in AMENITIES if re.search(rf"\b(?:{each})\b", fold(question))]
    sentences = re.split(r"(?<=[.!?;])\s+", description or "") if asked else []
    names_it = re.compile(rf"\b(?:{'|'.join(asked)})\b")
    return " ".join(each for each in sentences if names_it.search(fold(each))) or None
