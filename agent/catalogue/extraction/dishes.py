"""What an entry says to order, in its own words."""

import re
from collections.abc import Iterator, Sequence

from agent.catalogue.extraction.quotes import sentences_of
from agent.catalogue.extraction.vocabulary import DISHES, count_of
from agent.domain.page_lines import PageLine

MOST_DISHES = 3
LONGEST_DISH = 60

_LABEL = re.compile(
    r"(?:what to (?:order|get|eat|try)|(?:must|best|top|signature|recommended|favou?rite|standout)"
    r"[- ](?:try|orders?|dish(?:es)?|bites?)(?: dish(?:es)?)?|order(?: this)?|(?:get|try|eat) this"
    r"|(?:don[’']t|can[’']t) miss|the order|go for|try)(?::\s*(?P<dishes>.*)|$)",
    re.IGNORECASE,
)
_ADVICE = re.compile(
    r"(?:(?:^|[,;:—] ?|\b(?:and|but|so|should|must|sure to|have to|always|definitely) )"
    r"(?:order|get|try|go for|opt for|start with|begin with|save room for)"
    r"|\b(?:(?:don[’']t|do not) (?:miss(?: out on)?|skip|leave without(?: trying| ordering)?)"
    r"|(?:we|I) recommend"
    r"|(?:standouts|highlights|must-order dishes|signature dishes) (?:include|are)"
    r")) (?P<dishes>[^.;:!?—–()]{3,200})",
    re.IGNORECASE,
)
_AGAINST = re.compile(r"\b(?:avoid|never|regret|disappoint\w*|if you must|(?<!t )skip)\b", re.I)
_END_OF_THE_DISHES = re.compile(
    r"[.;:!?(—–]|,? (?:which|that|if|when|while|because|before|after|for|to|as|but|so|then|is|are"
    r"|or|at|from|served|topped|made|it|you|they)\b|, an? "
)
# "Shrimp and grits" is one dish, so only a comma or a second article parts two.
_BETWEEN_DISHES = re.compile(r", (?:and )?| and (?=the )")
# What is left of a clause that went on: "beef jerky paired", "crab wrapped in".
_CUT_SHORT = re.compile(r"(?: (?:\w{2,15}[^\We]ed|known))?(?: (?:in|on|by|and))?$|^\w+ed in .*")
_ARTICLE = re.compile(r"^(?:the|an?|their|its|some|(?:one|any|an order) of(?: the)?) ", re.I)


def dishes_in(lines: Sequence[PageLine]) -> tuple[str, ...]:
    """What stands under a label such as "What to order", or else what the prose urges."""
    dishes = list(_labelled(lines)) or list(_urged(lines))
    return tuple(dict.fromkeys(dishes))[:MOST_DISHES]


def _labelled(lines: Sequence[PageLine]) -> Iterator[str]:
    under_a_label = False
    for line in lines:
        if label := _LABEL.match(line.text):
            under_a_label, listed = not label["dishes"], label["dishes"] or ""
        else:
            listed = line.text if under_a_label and not line.level else ""
            under_a_label = under_a_label and line.is_bullet
        # A label may also introduce a whole sentence, whose first words are no dish.
        yield from (d for d in _dishes(listed) if count_of(DISHES, d) or _is_a_bare_list(listed))


def _is_a_bare_list(text: str) -> bool:
    return len(text) <= 2 * LONGEST_DISH and not _END_OF_THE_DISHES.search(text.rstrip("."))


def _urged(lines: Sequence[PageLine]) -> Iterator[str]:
    for sentence in sentences_of("\n".join(line.text for line in lines if line.is_prose)):
        if (advice := _ADVICE.search(sentence)) and not _AGAINST.search(sentence):
            yield from (dish for dish in _dishes(advice["dishes"]) if count_of(DISHES, dish))


def _dishes(text: str) -> list[str]:
    listed = _END_OF_THE_DISHES.split(text)[0]
    # The commas after "with" part one dish's ingredients.
    plain, *trimmings = listed.split(" with ", maxsplit=1)
    parts = _BETWEEN_DISHES.split(plain if trimmings and "," in trimmings[0] else listed)
    dishes = (_CUT_SHORT.sub("", _ARTICLE.sub("", part.strip(" ,"))) for part in parts)
    return [dish for dish in dishes if 2 < len(dish) <= LONGEST_DISH]
