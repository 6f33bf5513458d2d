"""/settings: any member may look, and an owner's word changes them without a second question."""

from dataclasses import dataclass

from agent.catalogue.geocoding import CachedGeocoder, Located
from agent.chat.access.people import Standing
from agent.chat.access.quotas import OverQuota
from agent.chat.city_question import which_city
from agent.chat.replies import Reply
from agent.chat.turn import Turn
from agent.domain.lists import DiningList
from agent.errors import Refusal, ServiceError
from agent.sharing.settings import wording
from agent.sharing.settings.changes import ChangeSettings, apply_settings
from agent.sharing.settings.rules import guess_settings, settings_rule
from agent.understanding.capability import Capability
from agent.understanding.skills import HelpGroup, Skill


@dataclass(frozen=True)
class ListSettings:
    geocoder: CachedGeocoder | None

    @property
    def capability(self) -> Capability:
        skill = Skill(
            "settings",
            ChangeSettings,
            self._act,
            settings_rule,
            group=HelpGroup.SHARE,
            read_back=_read_back,
            guess=guess_settings,
        )
        return Capability(skills=[skill])

    async def _act(self, turn: Turn, request: ChangeSettings) -> None:
        if request.unclear:
            return await turn.answer(wording.HOW_TO_CHANGE)
        if not request.given:
            may_change = turn.visitor.standing is Standing.OWNER
            return await turn.answer(wording.overview(turn.list, may_change=may_change))
        turn.require_owner(turn.list.id)
        request, question = _without_unclear_city(request)
        if question and not request.given:
            return await turn.answer(question)
        address = apply_settings(request, turn.list, turn.chat.id).preferences.home_address
        home = (
            await self._locate(address, request.city or turn.list.city, turn.list)
            if request.home and address
            else None
        )
        async with turn.acting() as tx:
            changed = apply_settings(request, await tx.lists.lock(turn.list.id), turn.chat.id)
            if home:
                preferences = changed.preferences.model_copy(update={"home": home.point})
                changed = changed.model_copy(update={"preferences": preferences})
            await tx.lists.save(changed)
            if turn.awaited == "settings":
                await turn.expect(tx, None)
            for said in filter(None, (wording.changed(request, changed, home), question)):
                await turn.say(tx, said)
        return None

    async def _locate(self, address: str, city: str, dining_list: DiningList) -> Located | None:
        if (geocoder := self.geocoder) is None:
            return None
        words = address if "," in address else f"{address}, {city}"
        try:
            return next(iter(await geocoder.ask(words, dining_list)), None)
        except (ServiceError, OverQuota):
            return None


def _without_unclear_city(request: ChangeSettings) -> tuple[ChangeSettings, Reply | None]:
    """What can be changed now, and the question about a city that has namesakes."""
    question = which_city(request.city, "/settings city {}".format)
    return request.but(city=None) if question else request, question


async def _read_back(turn: Turn, request: ChangeSettings) -> str | None:
    """None for a change that will be refused, so that nobody confirms it first."""
    request, _ = _without_unclear_city(request)
    if not request.given or turn.visitor.standing is not Standing.OWNER:
        return None
    try:
        changed = apply_settings(request, turn.list, turn.chat.id)
    except Refusal:
        return None
    return wording.read_back(request, changed)
