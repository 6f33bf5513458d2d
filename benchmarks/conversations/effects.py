"""What a message did, found by comparing the database before and after it."""

import json
from dataclasses import dataclass, field

from benchmarks.conversations.stage import ZONE

_NAME = "(SELECT profile->>'name' FROM restaurants WHERE id = restaurant_id)"
_QUERIES = {
    "entries": f"""SELECT id, coalesce(own->>'name', {_NAME}) AS place, own
                   FROM entries WHERE removed_at IS NULL""",
    "cards": f"SELECT id, {_NAME} AS place, state FROM cards",
    "plans": "SELECT id, place->>'name' AS place, starts_at AS starts, party, stage FROM plans",
    "shared_plans": "SELECT id FROM plans WHERE NOT private",
    "kept": f"""SELECT concat_ws(' ', kind, who, what, day) AS id FROM personal_details
                UNION SELECT concat_ws(' ', city, preferences, stay) FROM lists
                UNION SELECT concat_ws(' ', city, {_NAME}, own)
                    FROM entries JOIN lists ON lists.id = list_id WHERE removed_at IS NULL""",
    "reservations": """SELECT id, starts, party, status, guest, tables,
                           (SELECT details->>'name' FROM venues WHERE id = venue_id) AS place
                       FROM reservations WHERE status <> 'replaced'""",
    "settings": """SELECT id, preferences || jsonb_build_object(
                       'name', name, 'city', city, 'timezone', timezone) AS settings FROM lists""",
    "sharing": """SELECT 'invites' AS id, count(*) FROM invites
                  UNION ALL SELECT 'members', count(*) FROM members
                      WHERE suspended IS false AND NOT by_setting
                  UNION ALL SELECT 'chats on another list', count(*) FROM chats
                      WHERE list_id IN (SELECT id FROM lists WHERE NOT is_home)""",
    "venues": """SELECT 'closed days' AS id, count(*) FROM closed_days
                 UNION ALL SELECT 'blocks', count(*) FROM sittings WHERE reservation_id IS NULL""",
    "polls": "SELECT id, ballot FROM polls",
    "votes": "SELECT (poll_id, person_id) AS id, poll_id, place FROM votes",
    "unknown_places": """SELECT value->'place'->>'name' AS id FROM memories
                         WHERE topic = 'booking' AND value->'place'->>'name' IS NOT NULL
                             AND NOT jsonb_strip_nulls(value->'place')
                                 ?| '{restaurant_id, entry_id, venue_id}' """,
    "searches": "SELECT id, state FROM searches",
    # A run's row goes when it ends, but its number stays used.
    "runs": "SELECT 1 AS id, last_value, is_called FROM runs_id_seq",
}


@dataclass(frozen=True)
class Effect:
    kind: str
    details: dict = field(default_factory=dict)

    def __str__(self):
        shown = (f"{name}={value}" for name, value in self.details.items() if name != "results")
        return f"{self.kind}({', '.join(shown)})"


async def snapshot(db):
    return {
        name: {row["id"]: dict(row) for row in await db.fetch(query)}
        for name, query in _QUERIES.items()
    }


def effects_between(before, after):
    """All but a search, which is told from a look-up by what was shown."""

    def changed(name):
        old = before[name]
        return [(old.get(key), row) for key, row in after[name].items() if old.get(key) != row]

    for key in before["entries"].keys() - after["entries"].keys():
        yield Effect("removed", {"place": before["entries"][key]["place"]})
    for old, new in changed("entries"):
        yield from _entry_effects(old, new)
    for _, card in changed("cards"):
        if card["state"] == "skipped":
            yield Effect("skipped", {"place": card["place"]})
    if changed("runs"):
        yield Effect("discovery")
    if any(old is None and card["state"] == "open" for old, card in changed("cards")):
        yield Effect("more_cards")
    for old, plan in changed("plans"):
        if plan["stage"] in ("offered", "watched"):
            yield Effect("link", _table(plan))
        elif plan["stage"] == "booked":
            yield Effect("plan", _table(plan))
        elif plan["stage"] == "cancelled" and old and old["stage"] == "booked":
            yield Effect("plan_cancelled", {"place": plan["place"]})
    for _, booking in changed("reservations"):
        stored = {"status": booking["status"], "text": _text(booking["guest"])}
        yield Effect("reservation", _table(booking) | stored)
    for old, new in changed("settings"):
        was = old["settings"] if old else {}
        moved = {name: new["settings"].get(name) for name in sorted(was | new["settings"])}
        moved = {name: value for name, value in moved.items() if value != was.get(name)}
        yield Effect("setting", {"text": _text(moved)})
    for _, row in changed("sharing"):
        yield Effect("setting", {"text": row["id"]})
    if changed("venues"):
        yield Effect("venue_changed")
    for old, poll in changed("polls"):
        if old is None:
            yield Effect("poll")
        elif poll["ballot"].get("closed") and not old["ballot"].get("closed"):
            yield Effect("poll_closed")
    for _, vote in changed("votes"):
        options = [each["place"] for each in after["polls"][vote["poll_id"]]["ballot"]["options"]]
        yield Effect("vote", {"option": options.index(vote["place"]) + 1})


def newly_kept(before, after):
    """The text of each personal detail, list and entry that is new or changed."""
    return "\n".join(sorted(after["kept"].keys() - before["kept"].keys()))


def shares_a_plan(before, after):
    """Whether a plan that was made or changed can be seen by every member."""
    return any(after["plans"][key] != before["plans"].get(key) for key in after["shared_plans"])


def _entry_effects(old, new):
    place, own = {"place": new["place"]}, new["own"]
    was = old["own"] if old else {}
    if old is None:
        yield Effect("added", place)
    visits, earlier = own.get("visits", []), was.get("visits", [])
    for visit in visits:
        if visit not in earlier:
            told = {"day": visit.get("on"), "rating": visit.get("rating")}
            yield Effect("visit", place | told | {"text": visit.get("note") or ""})
    if len(visits) < len(earlier):
        yield Effect("edited", place | {"field": "visits", "text": ""})
    for name in sorted((own.keys() | was.keys()) - {"visits", "added_on", "tips"}):
        if own.get(name) != was.get(name):
            known_as = {"place": (old or new)["place"]}
            yield Effect("edited", known_as | {"field": name, "text": _text(own.get(name))})


def _table(row):
    local = row["starts"].astimezone(ZONE)
    when = {"day": f"{local:%Y-%m-%d}", "time": f"{local:%H:%M}"}
    return {"place": row["place"], **when, "party": row["party"]}


def _text(value):
    return json.dumps(value, ensure_ascii=False)
