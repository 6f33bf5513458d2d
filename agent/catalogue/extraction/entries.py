"""Builds a `PageEntry` from the lines of one section."""

from collections.abc import Sequence

from agent.catalogue.extraction import awards_and_scores, closures
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.dates import opening_month
from agent.catalogue.extraction.dishes import dishes_in
from agent.catalogue.extraction.facts import facts_of, paragraphs_of, tags_of
from agent.domain.page_lines import PageLine
from agent.domain.pages import PageEntry


def entry_of(name: str, lines: Sequence[PageLine], article: Article) -> PageEntry:
    """All that an entry's own lines say, whatever kind of page they are on."""
    text = "\n".join(paragraphs_of(lines))
    score, printed = awards_and_scores.score_in(lines) or (None, None)
    opened = opening_month(text, article.dated)
    # A bare "Closed" may be a day in the table of hours.
    labelled_closed = any(
        closures.is_closed_label(line.text) and (at == 0 or " " in line.text)
        for at, line in enumerate(lines)
        if len(line.text) < 40
    )
    entry = PageEntry(
        name=name,
        text=text,
        facts=facts_of(name, lines, article.url),
        tags=tags_of(lines),
        dishes=dishes_in(lines),
        award=awards_and_scores.award_in(lines) if article.is_about_michelin else None,
        score=score,
        score_as_printed=printed,
        opened=opened,
        opening_month_known=opened is not None,
    )
    quote = closures.closing_sentence(name, text)
    return as_closed(entry, quote) if quote or labelled_closed else entry


def as_closed(entry: PageEntry, quote: str | None) -> PageEntry:
    return entry.but(
        closed=True,
        closure_quote=quote,
        one_branch_closed=closures.is_of_one_branch(entry.text),
        opened=None,
        opening_month_known=False,
    )


def with_facts(entry: PageEntry, **facts: object) -> PageEntry:
    return entry.but(facts=entry.facts.model_copy(update=facts))
