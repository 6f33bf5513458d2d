"""The question that a city's namesakes call for."""

from collections.abc import Callable

from agent.chat.replies import Reply, reply, say_button
from agent.domain.cities import cities_called
from agent.text import listed


def which_city(typed: str | None, words_for: Callable[[str], str]) -> Reply | None:
    """`None` unless the name is ambiguous. Each button says `words_for` one city's full name."""
    names = [city.name for city in cities_called(typed)] if typed else []
    if len(names) < 2:
        return None
    regions = [name.rpartition(", ")[2] for name in names]
    return reply(
        f"Which {names[0].partition(', ')[0]}: {listed(regions, 'or')}?",
        buttons=[
            [say_button(region, words_for(name))]
            for region, name in zip(regions, names, strict=True)
        ],
    )
