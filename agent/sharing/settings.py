"""/settings: any member may look, and an owner's word changes them without a second question."""

from dataclasses import dataclass

from agent.access.people import Standing
from agent.calls import tried_twice
from agent.chat.basics import saying
from agent.chat.capability import Capability, Skill
from agent.chat.turn import Turn
from agent.errors import ServiceError
from agent.search.geocoding import Geocoder, Located
from agent.sharing import settings_wording as wording
from agent.sharing.preferences import THE_WEEKLY_SCOUT, granted, read_wish

_asks_to_see = saying(
    r"(show |see |open |change |what are )?(me )?(my |our |the )?(settings|preferences)"
    rf"|(is|are) {THE_WEEKLY_SCOUT} (still )?(on|off|running|set up)"
    rf"|(when|what (day|time))(s| is| are| does| do) {THE_WEEKLY_SCOUT}( run| come| sent)?"
)


@dataclass(frozen=True)
class ListSettings:
    geocoder: Geocoder | None

    @property
    def capability(self) -> Capability:
        summary = "City, tastes, the weekly scout"
        return Capability(
            skills=[Skill("settings", self._act, _recognises, summary, "we love Korean")]
        )

    async def _act(self, turn: Turn) -> None:
        if not turn.words or await _asks_to_see(turn):
            may_change = turn.visitor.standing is Standing.OWNER
            return await turn.answer(wording.overview(turn.list, may_change=may_change))
        turn.require_owner(turn.list.id)
        if not (wish := read_wish(turn.words, commanded=turn.command is not None)):
            return await turn.answer(wording.HOW_TO_CHANGE)
        address = granted(wish, turn.list, turn.chat.id).preferences.home_address
        home = await self._locate(address, turn) if wish.setting == "home" and address else None
        async with turn.acting() as tx:
            changed = granted(wish, await tx.lists.lock(turn.list.id), turn.chat.id)
            if home:
                preferences = changed.preferences.model_copy(update={"home": home.point})
                changed = changed.model_copy(update={"preferences": preferences})
            await tx.lists.save(changed)
            return await turn.say(tx, wording.changed(wish, changed, home))

    async def _locate(self, address: str, turn: Turn) -> Located | None:
        if (geocoder := self.geocoder) is None:
            return None
        words = address if "," in address else f"{address}, {turn.list.city}"
        try:
            return next(iter(await tried_twice(lambda: geocoder.find(words))), None)
        except ServiceError:
            return None


async def _recognises(turn: Turn) -> bool:
    return await _asks_to_see(turn) or read_wish(turn.words, commanded=False) is not None
