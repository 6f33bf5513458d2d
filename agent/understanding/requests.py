"""What a person asks for, as values. A rule or a model fills a request, and a handler gets it."""

import inspect
from collections.abc import Callable, Iterator
from enum import Enum
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict
from pydantic.json_schema import SkipJsonSchema

from agent.text import CleanText
from agent.values import Frozen

T = TypeVar("T")


class TextKind(Enum):
    """Marks the text fields that code checks when a model has filled them."""

    PLACE = "place"
    AS_TYPED = "as typed"


PlaceReference = Annotated[CleanText, TextKind.PLACE]
"""`shown 2`, `last`, a name or a description, for `PlaceResolver.resolve`."""

AsTyped = Annotated[CleanText, TextKind.AS_TYPED]
"""The person's own words, such as a note or an allergy, which a model may not reword."""

RulesOnly = Annotated[T, SkipJsonSchema()]
"""A field that a model is not shown and cannot fill."""


class RequestPart(Frozen):
    """A request, or a part of one. A field's docstring tells the model how to fill it."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Request(RequestPart):
    """Its docstring's first line is what /help and the menu show; the model reads all of it.

    Every field has a default, since a bare `/command` fills none. A request is stored while it
    waits for a yes, so a field keeps its name and meaning.
    """

    examples: ClassVar[tuple[str, ...]] = ()
    """Messages that ask for it. /help shows the first, and the classifier learns from all."""

    @classmethod
    def description(cls) -> str:
        return " ".join(inspect.cleandoc(cls.__doc__ or "").split())

    @classmethod
    def summary(cls) -> str:
        return inspect.cleandoc(cls.__doc__ or "").partition("\n")[0].removesuffix(".")

    def joined_with(self, later: "Request") -> Self | None:
        """This and a later request of the same message as one, where they share a Confirm."""
        return None

    def covers(self, other: "Request") -> bool:
        """Whether this, which a rule found, leaves nothing for a model's `other` to add."""
        return False

    def texts(self, kind: TextKind) -> list[str]:
        """The values of every field of this kind, however deep."""
        found: list[str] = []

        def note(text: str) -> str:
            found.append(text)
            return text

        self.with_texts(kind, note)
        return found

    def with_texts(self, kind: TextKind, change: Callable[[str], str]) -> Self:
        changed: Self = _changed(self, kind, change, marked=False)
        return changed


def _changed(value: Any, kind: TextKind, change: Callable[[str], str], *, marked: bool) -> Any:
    match value:
        case str() if marked and value:
            return change(value)
        case tuple():
            return tuple(_changed(each, kind, change, marked=marked) for each in value)
        case RequestPart():
            fields = {
                name: _changed(inner, kind, change, marked=kind in _marks_of(value, name))
                for name, inner in value
            }
            return value.model_copy(update=fields)
    return value


def _marks_of(values: BaseModel, name: str) -> list[object]:
    field = type(values).model_fields[name]
    return [*field.metadata, *_arguments_in(field.annotation)]


def _arguments_in(annotation: object) -> Iterator[object]:
    for argument in get_args(annotation):
        yield argument
        yield from _arguments_in(argument)
