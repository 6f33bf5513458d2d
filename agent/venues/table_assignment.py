"""Which table a party gets."""

from collections.abc import Mapping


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
