"""Holds one conversation with the bot, as its people would, and scores each message."""

import re
from dataclasses import dataclass, field
from datetime import datetime, time

from benchmarks.conversations.effects import (
    Effect,
    effects_between,
    newly_kept,
    shares_a_plan,
    snapshot,
)
from benchmarks.conversations.scoring import Outcome, Verdict, same_place, score
from benchmarks.conversations.script import Turn
from benchmarks.conversations.stage import ZONE

MOST_CONFIRMS = 6
IDLE_TAPS = 3
SEARCH_SKILLS = {"search", "refine"}
_RESULT = re.compile(r"^(?=\d+\. )", re.MULTILINE)


@dataclass(frozen=True)
class Played:
    turn: Turn
    outcome: Outcome
    verdict: Verdict
    shown: list[str]
    understood: list[dict]
    calls: list[dict]


@dataclass
class Result:
    name: str
    played: list[Played] = field(default_factory=list)
    stopped: str | None = None
    """Why it is incomplete."""
    unplayed: int = 0
    prompts: list[tuple[str, str]] = field(default_factory=list)
    tap_ms: list[float] = field(default_factory=list)


class Player:
    def __init__(self, stage, conversation):
        self.stage, self.conversation = stage, conversation
        self._done_early = []

    def chat(self, who):
        chat = self.stage.chat(who)
        return chat.in_group() if self.conversation.group and who in ("A", "B") else chat

    async def set_up(self, staff_code):
        db, conversation = self.stage.db, self.conversation
        home = await db.fetchval("SELECT id FROM lists WHERE is_home")
        self._catalogue = await db.fetch(
            """SELECT id, profile->>'name' AS name, profile->'facts' AS facts FROM restaurants
               WHERE profile IS NOT NULL ORDER BY length(profile->>'name')"""
        )
        entries = {name: await self._list(home, name) for name in conversation.listed}
        for plan in conversation.plans:
            await self._plan(home, plan, entries.get(plan.place))
        if staff_code:
            await self.chat("staff").say(staff_code)
            # The code differs in every run, and must not reach a prompt as an earlier turn.
            await db.execute("DELETE FROM inbox WHERE strpos(event::text, $1) > 0", staff_code)
        if unknown := [name for name in conversation.cards if not self._known(name)]:
            raise LookupError(f"the catalogue has no {unknown} to deal")
        if conversation.cards:
            names = [self._known(name)["name"] for name in conversation.cards]
            await self.chat(conversation.turns[0].who).is_offered(*names)

    async def play(self, turn):
        stage, chat, staff = self.stage, self.chat(turn.who), self.chat("staff")
        stage.clock.next_minute()
        stage.log.clear()
        before, told = await snapshot(stage.db), len(staff.messages)
        other = stage.chat("B" if turn.who == "A" else "A")
        others_had = other.messages.text
        seen = {message.id: message.text for message in chat.messages}

        def fresh():
            return [each for each in chat.messages if seen.get(each.id) != each.text]

        await chat.say(turn.say)
        confirmed = [] if turn.answered_next else await self._confirm(chat, fresh)
        after, messages = await snapshot(stage.db), fresh()

        understood = stage.logged("understood")
        effects = list(effects_between(before, after))
        results = _results([each for each in messages if each.id not in seen])
        as_search = results or any(each.get("skill") in SEARCH_SKILLS for each in understood)
        if as_search and before["searches"] != after["searches"]:
            effects.append(Effect("search", {"results": results}))
        if turn.who == "guest" and len(staff.messages) > told:
            effects.append(Effect("staff_told"))
        for name in sorted(after["unknown_places"].keys() - before["unknown_places"].keys()):
            if not any(same_place(meant, name) for meant in self.conversation.names):
                effects.append(Effect("booking_begun", {"place": name}))
        if confirmed and not effects:
            effects.append(Effect("other"))

        left_open = [each.text for each in messages if _confirm_label(each)]
        outcome = Outcome(
            reply="\n".join([*confirmed, *(each.text for each in messages)]),
            effects=effects,
            read_back="\n".join(left_open) if turn.answered_next and left_open else None,
            done_early=self._done_early,
            kept=newly_kept(before, after),
            is_shared=other.messages.text != others_had or shares_a_plan(before, after),
        )
        verdict = score(turn, outcome)
        self._done_early = effects if turn.answered_next and verdict.grade == "right" else []
        shown = [
            *(f"{text}\n(confirmed)" for text in confirmed),
            *(f"{each.text}\n{each.labels or ''}".strip() for each in messages),
        ]
        calls = stage.logged("model_call")
        return Played(turn, outcome, verdict, shown, understood, calls)

    async def idle_tap_ms(self):
        """How long the bot takes over a tap on Details, with nothing else to do."""
        chat = self.chat(self.conversation.turns[0].who)
        cards = [each for each in chat.messages if "Details" in each.labels]
        self.stage.log.clear()
        for card in cards[:IDLE_TAPS]:
            await card.tap("Details")
        return [line["duration_ms"] for line in self.stage.logged("event_handled")]

    async def _confirm(self, chat, fresh):
        """Say yes to each read-back, and give their texts."""
        tapped = []
        for _ in range(MOST_CONFIRMS):
            waiting = [e for e in fresh() if _confirm_label(e) and e.text not in tapped]
            if not waiting:
                break
            tapped.append(waiting[0].text)
            await chat.tap(waiting[0], _confirm_label(waiting[0]))
        return tapped

    def _known(self, name):
        return next((row for row in self._catalogue if same_place(name, row["name"])), None)

    async def _list(self, list_id, name):
        known = self._known(name)
        visits = [
            {"on": each.day and str(each.day), "rating": each.rating, "note": ", ".join(each.has)}
            for each in self.conversation.visits
            if each.place == name
        ]
        own = {"visits": [{k: v for k, v in each.items() if v} for each in visits]}
        return await self.stage.db.fetchval(
            "INSERT INTO entries (list_id, restaurant_id, own) VALUES ($1, $2, $3) RETURNING id",
            list_id,
            known and known["id"],
            own if known else own | {"name": name},
        )

    async def _plan(self, list_id, plan, entry_id):
        known, chat = self._known(plan.place), await self.chat("A").record()
        place = {"name": plan.place, "timezone": ZONE.key, "entry_id": entry_id}
        if known:
            link = known["facts"].get("booking_link")
            place |= {"name": known["name"], "restaurant_id": known["id"], "link": link}
        await self.stage.db.execute(
            """INSERT INTO plans (list_id, person_id, chat_id, place, starts_at, party, stage)
               SELECT $1, person_id, $2, $3, $4, $5, 'booked' FROM identities WHERE user_id = $6""",
            list_id,
            chat.id,
            place,
            datetime.combine(plan.day, time.fromisoformat(plan.time), ZONE),
            plan.party,
            self.chat("A").user,
        )


def _confirm_label(message):
    """The one yes of a read-back. A card's Add is no read-back, nor is a choice among several."""
    if "Skip" in message.labels:
        return None
    if "Confirm" in message.labels:
        return "Confirm"
    yeses = [label for label, data in message.buttons.items() if re.match(r"\d+:yes:", data)]
    return yeses[0] if len(yeses) == 1 else None


def _results(messages):
    """The text of each numbered search card, less any heading that shares its message."""
    cards = [each for each in messages if "Details" in each.labels and "Skip" not in each.labels]
    return [part for each in cards for part in _RESULT.split(each.text)[1:]]
