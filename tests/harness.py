"""A whole bot in the test's process, and people who talk to it through a platform's stand-in.

A test that asks for `chat` runs on Telegram. One about rendering or a platform names its platforms:
`@pytest.mark.channels("slack", "terminal")`. `settings` may be overridden in a module, and
`@pytest.mark.settings(access="open")` adds to it.
"""

import asyncio
import os
from dataclasses import dataclass
from importlib import import_module

import pytest
import structlog

from adapters.postgres.jobs import SERVE, TERMINAL
from agent.chat.outbox import Recipient
from agent.discovery.cards.batches import send_cards
from agent.domain.lists import Values
from agent.domain.pages import Facts
from agent.domain.restaurants import Offer, Profile
from agent.lists.changes import begin_change
from bot.channels import open_channels
from bot.parts import open_parts
from bot.process import working
from bot.settings import Settings, load_settings
from bot.wiring import assemble
from tests.standins.platform import Shown

PATIENCE_SECONDS = 60


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "channels(*names): the platforms that a conversation runs on"
    )
    config.addinivalue_line("markers", "settings(**values): more settings for the bot under test")


def pytest_generate_tests(metafunc):
    if "platform" in metafunc.fixturenames:
        marked = metafunc.definition.get_closest_marker("channels")
        metafunc.parametrize("platform", marked.args if marked else ["telegram"], indirect=True)


async def eventually(check):
    """Wait until `check`, which may be a coroutine function, gives something true; return that."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            result = check()
            if result := (await result if asyncio.iscoroutine(result) else result):
                return result
            await asyncio.sleep(0.01)


class RunningBot:
    """The product, wired as `serve` or `chat` wires it, on one or more platforms."""

    def __init__(self, platforms, settings):
        self.platforms, self.settings = platforms, settings
        self._task = None

    async def start(self):
        ready, self._stop = asyncio.Event(), asyncio.Event()
        self._task = asyncio.create_task(self._run(ready))
        self._task.add_done_callback(lambda _: ready.set())
        await ready.wait()
        self._raise_if_dead()

    async def stop(self):
        if self._task:
            self._stop.set()
            task, self._task = self._task, None
            await task

    async def restart(self, **changed_settings):
        await self.stop()
        self.settings = {**self.settings, **changed_settings}
        await self.start()

    async def settled(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.bot.settled()
        self._raise_if_dead()
        failed = await self.parts.pool.fetch(
            "SELECT task_name, args FROM procrastinate_jobs WHERE status = 'failed'"
        )
        assert self.expect_failed_jobs or not failed, f"jobs were set aside: {failed}"

    expect_failed_jobs = False

    async def received(self, key):
        query = "SELECT true FROM inbox WHERE key = $1"
        await eventually(lambda: self.parts.pool.fetchval(query, key))

    def transaction(self):
        return self.parts.store.transaction()

    async def run_due(self, by):
        """Bring forward every timed job that is due by the datetime `by`, and let them finish."""
        await self.parts.pool.execute(
            """UPDATE procrastinate_jobs SET scheduled_at = now()
               WHERE status = 'todo' AND scheduled_at <= $1""",
            by,
        )
        await self.settled()

    async def tick(self, name):
        """Run one schedule now. None runs by itself here."""
        await self._schedules[name].run()
        await self.settled()

    def _raise_if_dead(self):
        if self._task and self._task.done():
            self._task.result()

    async def _run(self, ready):
        terminals = [each for each in self.platforms if each.name == TERMINAL]
        settings = load_settings(env_file=None, **self.settings)
        async with open_parts(settings, TERMINAL if terminals else SERVE) as self.parts:
            channels = [*await open_channels(self.parts), *(each.channel() for each in terminals)]
            for channel in channels:
                channel.paces = self._paces or channel.paces
            self.bot = await assemble(self.parts, channels, scheduled=False)
            self._schedules = {each.name: each for each in self.bot.features.schedules}
            async with working(self.bot), asyncio.TaskGroup() as group:
                listeners = [group.create_task(self.bot.listen(each)) for each in channels]
                ready.set()
                await self._stop.wait()
                for listener in listeners:
                    listener.cancel()

    _paces = staticmethod(lambda chat: ())
    """Send rates would only slow a conversation down. Set this to `None` to keep them."""


@dataclass
class Seen:
    """One of the bot's messages, which changes as the bot edits it."""

    shown: Shown
    chat: "Chat"

    def __getattr__(self, name):
        return getattr(self.shown, name)

    def __repr__(self):
        return f"<{self.shown.text!r} {self.shown.labels}>"

    @property
    def name(self):
        """A card's restaurant."""
        lines = self.text.splitlines()
        title = next((each for each in lines if each.partition(". ")[0].isdigit()), lines[0])
        return title.partition(". ")[2].partition(" · ")[0]

    async def tap(self, label, **options):
        return await self.chat.tap(self, label, **options)


class Answer(list):
    """The new messages that an event brought."""

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def cards(self):
        return [message for message in self if {"Add", "Details"} <= set(message.labels)]

    def offering(self, label):
        """The last message with this button."""
        found = [message for message in self if label in message.labels]
        assert found, f"no {label!r} button in {self}"
        return found[-1]

    async def tap(self, label, **options):
        return await self.offering(label).tap(label, **options)


class Chat:
    """One person in one room. Each call returns once the bot has finished with it."""

    def __init__(self, bot, platform, user, name, room=None):
        self.bot, self.platform, self.user, self.name = bot, platform, user, name
        self.room = room or platform.private_room(user)

    def in_group(self, name="dinner"):
        return Chat(self.bot, self.platform, self.user, self.name, self.platform.group(name))

    @property
    def messages(self):
        return Answer(Seen(shown, self) for shown in self.platform.shown(self.room))

    async def say(self, text="", *, reply_to=None, wait=True, **options):
        """With `wait=False`, return as soon as the message is stored."""
        said = self.platform.say(
            text,
            user=self.user,
            name=self.name,
            room=self.room,
            reply_to=reply_to and reply_to.shown,
            **options,
        )
        answer = await self._outcome(said, wait)
        self._last_said = self._last_key
        return answer

    async def edit(self, text):
        """Correct what this person last said."""
        return await self._outcome(self.platform.edit(self._last_said, text), wait=True)

    async def tap(self, message, label, *, wait=True, data=None):
        tapped = self.platform.tap(message.shown, label, user=self.user, name=self.name, data=data)
        return await self._outcome(tapped, wait)

    async def record(self):
        """This chat as the agent knows it."""
        query = "SELECT id FROM chats WHERE channel = $1 AND room = $2 ORDER BY topic LIMIT 1"
        pool = self.bot.parts.pool
        if not await pool.fetchval(query, self.platform.name, self.room):
            await self.say("thanks")
        async with self.bot.transaction() as tx:
            return await tx.chats.get(await pool.fetchval(query, self.platform.name, self.room))

    async def entries(self):
        list_id = (await self.record()).list_id
        async with self.bot.transaction() as tx:
            return await tx.entries.of_list(list_id)

    async def listed(self):
        """The names on this chat's list, in the order that they were added."""
        return [entry.name for entry in await self.entries()]

    async def has(self, *places):
        """Put names or `Values` on this chat's list, as nobody's change."""
        list_id = (await self.record()).list_id
        async with self.bot.transaction() as tx:
            change = await begin_change(tx, list_id, None, "setting up")
            return [await change.add(Values(name=p) if isinstance(p, str) else p) for p in places]

    async def is_offered(self, *places):
        """Put names or `Profile`s in the catalogue and deal them here as cards."""
        chat = await self.record()
        before = len(self.messages)
        async with self.bot.transaction() as tx:
            dining_list = await tx.lists.get(chat.list_id)
            known = {each.name: each.id for each in await tx.catalogue.visible_to(dining_list)}
            ids = [
                known.get(each.name) or await tx.catalogue.add(dining_list.city, each)
                for each in (profile(p) if isinstance(p, str) else p for p in places)
            ]
            offers = [Offer(restaurant_id=each) for each in ids]
            await send_cards(tx, chat.list_id, Recipient(chat_id=chat.id), offers)
        await self.bot.settled()
        return Answer(self.messages[before:])

    async def _outcome(self, sending, wait):
        before = len(self.messages)
        self._last_key = await sending
        await self.bot.received(self._last_key)
        if wait:
            await self.bot.settled()
        return Answer(self.messages[before:])


def profile(name, **changes):
    facts = Facts(cuisine="Levantine", price="$$$", neighbourhood="Navy Yard")
    fields = {"facts": facts, "description": "Cooked over fire.", "source_ranks": {"Eater DC": 4.0}}
    return Profile(name=name, **{**fields, **changes})


def stand_in(name):
    return getattr(import_module(f"tests.standins.{name}"), name.title())()


@pytest.fixture(autouse=True)
def _plain_logs():
    """The default's decorated tracebacks take seconds each."""
    plain = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    structlog.reset_defaults()
    structlog.configure(processors=[structlog.contextvars.merge_contextvars, plain])


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in set(os.environ) & {field.upper() for field in Settings.model_fields}:
        if name != "SEARCH_MODEL_DIR":
            monkeypatch.delenv(name)


@pytest.fixture
async def platform(request):
    async with stand_in(request.param) as running:
        yield running


@pytest.fixture
def settings():
    """Override this in a module to point the bot at more stand-ins."""
    return {}


@pytest.fixture
def base_settings(request, database_url, tmp_path):
    marked = {}
    for marker in reversed(list(request.node.iter_markers("settings"))):
        marked |= marker.kwargs
    local = {"tablescout_home": tmp_path / "home", "search_model_dir": tmp_path / "no model"}
    local["follow_links"] = False  # A test that wants them followed has the `links` stand-in.
    return {"database_url": database_url, **local, **marked}


@pytest.fixture
async def bot(platform, base_settings, settings):
    allowed = platform.settings(allowed=[platform.user_id(1), platform.user_id(2)])
    running = RunningBot([platform], {**allowed, **base_settings, **settings})
    await running.start()
    yield running
    await running.stop()


@pytest.fixture
def chat(bot, platform):
    """Ana, who owns the home list, in her private chat."""
    return Chat(bot, platform, platform.user_id(1), "Ana")


@pytest.fixture
def partner(bot, platform):
    """Ben, who shares the home list. The terminal has no second person."""
    return Chat(bot, platform, platform.user_id(2), "Ben")


@pytest.fixture
def stranger(bot, platform):
    return Chat(bot, platform, platform.user_id(3), "Cy")
