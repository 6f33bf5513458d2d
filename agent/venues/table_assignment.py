"""Which table a party gets."""

from collections.abc import Mapping
from itertools import combinations

from agent.domain.venues import HouseRules


def assign_tables(rules: HouseRules, free: Mapping[int, int], party: int) -> tuple[int, ...] | None:
    """The best choice among the tables that join. A party that fills the room takes it all."""
    if rules.joins is None or party >= sum(rules.tables):
        return choose_tables(free, party)
    runs = [row[a:b] for row in rules.joins for a, b in combinations(range(len(row) + 1), 2)]
    choices = [tuple(sorted(run)) for run in runs if free.keys() >= set(run)]
    choices += [(number,) for number in free]
    costs = ((len(each), sum(free[number] for number in each), each) for each in choices)
    best = min((cost for cost in costs if cost[1] >= party), default=None)
    return best[2] if best else None


def choose_tables(free: Mapping[int, int], party: int) -> tuple[int, ...] | None:
    """The numbers of the fewest tables that seat the party, with the fewest seats to spare.

    `free` gives each free table's seats by its number. Keeping large tables for large parties is
    what lets a room fill, so a couple gets the table for six only when nothing smaller is left.
    """
    fitting = [(seats, number) for number, seats in free.items() if seats >= party]
    if fitting:
        return (min(fitting)[1],)
    # The shortest run of tables for each total, grown one table at a time.
    joined: dict[int, tuple[int, ...]] = {0: ()}
    for number, seats in sorted(free.items()):
        for total, tables in [item for item in joined.items() if item[0] < party]:
            known = joined.get(total + seats)
            if known is None or len(tables) + 1 < len(known):
                joined[total + seats] = (*tables, number)
    enough = [(len(tables), total, tables) for total, tables in joined.items() if total >= party]
    return min(enough)[2] if enough else None
