"""The sentences in examples.toml, from which the classifier learns."""

from collections.abc import Sequence
from functools import cache

from agent.language.shorthand import SHORTHAND
from agent.text import fold, word_table
from agent.understanding.skills import AnySkill
from agent.values import Frozen

OFF_TOPIC = "(off topic)"
PLACE_MASK = "luigis"
"""Stands for every known name. To the embedding model it sounds like a restaurant's."""
ENOUGH_EXAMPLES = 30

Examples = tuple[tuple[str, str], ...]
"""Pairs of a label and a folded sentence. A label is a skill's name, or `skill.variant`."""


class ExamplesFile(Frozen):
    related: tuple[frozenset[str], ...]
    off_topic: tuple[str, ...]
    skills: dict[str, tuple[str, ...]]


def examples_of(skills: Sequence[AnySkill]) -> Examples:
    written, names = _examples_file(), {skill.name for skill in skills}
    sentences = {OFF_TOPIC: written.off_topic}
    sentences |= {label: each for label, each in written.skills.items() if skill_of(label) in names}
    for skill in skills:
        # A request's own examples do not say which variant they are.
        has_variants = any(label.startswith(f"{skill.name}.") for label in sentences)
        own = (skill.request.summary(), *(() if has_variants else skill.request.examples))
        sentences[skill.name] = (*own, *sentences.get(skill.name, ()))
    pairs = {
        (label, fold(text.replace("{place}", PLACE_MASK)))
        for label, texts in sentences.items()
        for text in texts
    }
    return tuple(sorted(pairs))


def skill_of(label: str) -> str:
    return label.partition(".")[0]


def related_to(skill: str) -> frozenset[str]:
    """The skill itself, and those that only the situation tells from it."""
    return next((each for each in _examples_file().related if skill in each), frozenset({skill}))


def is_well_known(skill: str) -> bool:
    """Whether it has examples enough for a low probability to count against it."""
    written = _examples_file().skills.items()
    return (
        sum(len(texts) for label, texts in written if skill_of(label) == skill) >= ENOUGH_EXAMPLES
    )


def is_everyday_word(word: str) -> bool:
    return word in _everyday_words() or word in SHORTHAND or word.isdigit()


@cache
def _everyday_words() -> frozenset[str]:
    written = _examples_file()
    texts = (text for each in (written.off_topic, *written.skills.values()) for text in each)
    return frozenset(fold(" ".join(texts)).split())


@cache
def _examples_file() -> ExamplesFile:
    return ExamplesFile.model_validate(word_table(__file__, "examples"))
