"""Receives requests from Slack, which are acknowledged only once they are stored."""

import asyncio
import logging
import re
from collections.abc import Collection
from contextlib import suppress

import structlog
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from adapters.slack import payloads
from adapters.slack.api import calling
from adapters.slack.payloads import Identity, Payload
from agent.chat.channel import ChatClosed, Receive
from agent.chat.events import Event, Message, Sender, Tap
from agent.errors import TablescoutError

# A request must be stored and acknowledged within 3 s, with or without these answers.
LOOKUP_SECONDS = 0.7

_ANY = re.compile("")

log = structlog.get_logger()


class Directory:
    """Looks up what a request leaves out about its sender and its room."""

    def __init__(self, client: AsyncWebClient) -> None:
        self._client = client
        self._names: dict[str, str] = {}
        self._rooms: dict[str, str] = {}

    async def named(self, event: Event) -> Event:
        if not isinstance(event, Message | Tap):
            return event
        user = event.sender.id
        if user not in self._names:
            with suppress(TablescoutError), calling("users.info"):
                answer = await asyncio.wait_for(self._client.users_info(user=user), LOOKUP_SECONDS)
                profile = (answer["user"] or {}).get("profile", {})
                self._names[user] = profile.get("display_name") or profile.get("real_name") or ""
        sender = Sender(id=user, name=self._names.get(user) or event.sender.name)
        return event.model_copy(update={"sender": sender})

    async def within_reach(self, command: Message) -> Message:
        """No bot can join two people's direct messages, so a command there moves to the bot's."""
        with suppress(TablescoutError, TimeoutError):
            room = await asyncio.wait_for(self.room_with(command.sender.id), LOOKUP_SECONDS)
            chat = command.chat.model_copy(update={"room": room})
            return command.model_copy(update={"chat": chat})
        return command

    async def is_outside(self, room: str) -> bool:
        """Whether the bot is known not to be in a channel. A private one is then not found."""
        try:
            with calling("conversations.info"):
                asking = self._client.conversations_info(channel=room)
                answer = await asyncio.wait_for(asking, LOOKUP_SECONDS)
        except TablescoutError as error:
            return isinstance(error, ChatClosed)
        return (answer["channel"] or {}).get("is_member") is False

    async def room_with(self, user: str) -> str:
        if user not in self._rooms:
            with calling("conversations.open"):
                answer = await self._client.conversations_open(users=user)
            self._rooms[user] = answer["channel"]["id"]
        return self._rooms[user]


def bolt_app(
    receive: Receive,
    commands: Collection[str],
    bot: Identity,
    directory: Directory,
    signing_secret: str | None,
) -> AsyncApp:
    async def store(event: Event | None) -> None:
        if event:
            await receive(await directory.named(event))

    async def on_command(body: Payload, ack: AsyncAck) -> None:
        command, aside = await _placed(payloads.from_command(body, commands), bot, directory)
        await store(command)
        await ack(aside)

    async def on_action(body: Payload, ack: AsyncAck) -> None:
        await store(payloads.from_action(body, bot))
        await ack()

    async def on_event(body: Payload) -> None:
        await store(payloads.from_event(body, bot, commands))

    async def on_error(error: Exception) -> None:
        log.warning("slack_request_not_stored", error=f"{type(error).__name__}: {error}")

    async def authorize() -> AuthorizeResult:
        # Left to itself, Bolt would check the token inside the first request's three seconds.
        return AuthorizeResult(enterprise_id=None, team_id=None, bot_user_id=bot.user_id)

    # Bolt's warnings are advice about arguments and environment variables that we do not use.
    errors_only = logging.getLogger(__name__)
    errors_only.setLevel(logging.ERROR)
    app = AsyncApp(
        # Each request gives the logger of this name the level of `logger`, so it must not be ours.
        name=errors_only.name,
        logger=errors_only,
        authorize=authorize,
        signing_secret=signing_secret,
        request_verification_enabled=bool(signing_secret),
        # The default acknowledges first, and a crash would then lose the request.
        process_before_response=True,
    )
    app.command(_ANY)(on_command)
    app.action(_ANY)(on_action)
    app.event(_ANY)(on_event)
    app.error(on_error)
    return app


def how_to_invite(bot: Identity) -> str:
    return (
        f"I can’t post here yet. Type `/invite @{bot.name}` and my answer will follow,"
        f" or message <@{bot.user_id}> directly."
    )


async def _placed(command: Message, bot: Identity, directory: Directory) -> tuple[Message, str]:
    """A command can come from where the bot cannot answer; its sender alone is then told so."""
    if command.chat.private:
        reached = await directory.within_reach(command)
        aside = f"I’ll answer in your direct messages with <@{bot.user_id}>."
        return reached, "" if reached.chat == command.chat else aside
    if await directory.is_outside(command.chat.room):
        return command.model_copy(update={"return_path": None}), how_to_invite(bot)
    return command, ""
