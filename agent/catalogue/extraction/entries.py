"""One section of a page as an entry."""

from collections.abc import Sequence

from agent.catalogue.extraction import signals
from agent.catalogue.extraction.article import Article
from agent.catalogue.extraction.facts import facts_of, paragraphs_of, tags_of
from agent.catalogue.extraction.lines import Line
from agent.domain.pages import PageEntry


def entry_of(name: str, lines: Sequence[Line], article: Article) -> PageEntry:
    """All that an entry's own lines say, whatever kind of page they are on."""
    text = "\n".join(paragraphs_of(lines))
    score, printed = signals.score_in(lines) or (None, None)
    opened = signals.opening_month(text, article.dated)
    # A bare "Closed" may be a day in the table of hours.
    labelled_closed = any(
        signals.is_closed_label(line.text) and (at == 0 or " " in line.text)
        for at, line in enumerate(lines)
        if len(line.text) < 40
    )
    return PageEntry(
        name=name,
        text=text,
        facts=facts_of(name, lines, article.page.url),
        tags=tags_of(lines),
        award=signals.award_in(lines) if article.is_about_michelin else None,
        score=score,
        score_as_printed=printed,
        opened=opened,
        opening_month_known=opened is not None,
        closed=labelled_closed or signals.says_closed(name, text),
    )


def with_facts(entry: PageEntry, **facts: object) -> PageEntry:
    return entry.model_copy(update={"facts": entry.facts.model_copy(update=facts)})
