"""The Slack channel."""

import asyncio
import json
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from typing import Self
from uuid import uuid4

import aiohttp
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from adapters.long_replies import send_parts
from adapters.retry_after import seconds_in
from adapters.slack import render
from adapters.slack.api import calling
from adapters.slack.intake import Directory, bolt_app, how_to_invite
from adapters.slack.payloads import CHANNEL, HOME, Identity
from adapters.slack.socket_mode import SocketMode
from agent.calls import tried_twice
from agent.chat.channel import ChatClosed, Command, Destination, Receive, SendRate, SlowDown
from agent.chat.events import Address, Attachment
from agent.chat.replies import File, Reply
from agent.errors import PassingFault, ServiceError, SettingError

API_URL = "https://slack.com"
FILES_ORIGIN = URL("https://files.slack.com")
EVENTS_PATH = "/slack/events"
ANSWER_SECONDS = 15
POSTS_PER_SECOND = 1.0
BURST = 8


def manifest() -> str:
    """The app's definition, ready to paste into Slack."""
    return files(__package__).joinpath("manifest.json").read_text(encoding="utf-8")


class SlackChannel:
    """Socket Mode given an `app_token`, otherwise signed HTTP. Entering it checks the tokens."""

    name = CHANNEL
    polls = False

    def __init__(
        self,
        bot_token: str,
        app_token: str | None = None,
        signing_secret: str | None = None,
        api_url: str | None = None,
    ) -> None:
        if not (app_token or signing_secret):
            raise SettingError("Slack needs SLACK_APP_TOKEN, or SLACK_SIGNING_SECRET for HTTP.")
        self._origin = URL(api_url or API_URL).origin()
        self._client = AsyncWebClient(bot_token, f"{self._origin}/api/", retry_handlers=[])
        self._app_token = app_token
        self._signing_secret = None if app_token else signing_secret
        self._directory = Directory(self._client)
        self._commands: frozenset[str] = frozenset()
        self._app: AsyncApp | None = None
        self._socket: SocketMode | None = None
        self._explained: deque[str] = deque(maxlen=100)
        self.routes = [] if app_token else [web.post(EVENTS_PATH, self._handle)]
        """What to serve on the public port. They answer 503 unless `listen` is running."""
        self.missing_scopes: list[str] = []
        """What the manifest asks for and the bot's token lacks."""

    async def __aenter__(self) -> Self:
        self._http = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWER_SECONDS))
        self._client.session = self._http
        if self._app_token:
            self._socket = SocketMode(self._client, self._http, self._app_token)
        try:
            await tried_twice(self._sign_in)
        except BaseException:
            await self._http.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.close()

    @property
    def username(self) -> str:
        return self._bot.name

    async def listen(self, receive: Receive, menu: Sequence[Command]) -> None:
        """Every process may listen. The menu is the manifest's, so there is none to publish."""
        self._commands = frozenset(command.name for command in menu)
        app = bolt_app(receive, self._commands, self._bot, self._directory, self._signing_secret)
        try:
            self._app = app
            await (self._socket.feed(app) if self._socket else asyncio.Event().wait())
        finally:
            self._app = None

    async def is_connected(self) -> bool:
        return self._socket.is_connected if self._socket else self._app is not None

    async def send(self, to: Destination, reply: Reply) -> str:
        reply = self._in_slack_terms(to, reply)
        if to.chat.topic == HOME:
            return await self._send_home(to.chat.room, reply)
        room, thread = to.chat.room, to.thread or (None if to.chat.private else to.under)
        posts = [partial(self._upload, room, thread, reply.file)] if reply.file else []
        posts += [partial(self._post, room, thread, post) for post in render.messages(reply)]
        try:
            return await send_parts(posts)
        except ChatClosed:
            await self._explain_absence(to.return_path)
            raise

    async def edit(self, to: Destination, message_id: str, reply: Reply) -> None:
        reply = self._in_slack_terms(to, reply)
        if to.chat.topic == HOME:
            await self._publish(to.chat.room, message_id, reply)
            return
        post = render.one_message(reply)
        with calling("chat.update"):
            await self._client.chat_update(
                channel=to.chat.room,
                ts=message_id,
                text=post.text,
                blocks=post.blocks,
                parse="none",
            )

    async def download(self, attachment: Attachment) -> bytes:
        # A file shared from another service has that service's address, and must not get our token.
        if URL(attachment.handle).origin() not in (FILES_ORIGIN, self._origin):
            raise ServiceError(CHANNEL, "that file is kept outside Slack; upload the file itself")
        token = {"Authorization": f"Bearer {self._client.token}"}
        with calling("files.download"):
            async with self._http.get(
                attachment.handle, headers=token, allow_redirects=False
            ) as answer:
                if answer.status == HTTPStatus.OK:
                    return await answer.read()
                if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
                    raise SlowDown(seconds_in(answer.headers.get("Retry-After", "")))
                if answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    raise PassingFault(CHANNEL, f"HTTP {answer.status}")
                raise ServiceError(CHANNEL, "the file is gone, or the app lacks files:read")

    def paces(self, chat: Address) -> Sequence[SendRate]:
        return [SendRate(f"{CHANNEL}:{chat.room}", POSTS_PER_SECOND, BURST)]

    def start_link(self, code: str) -> None:
        """No Slack address can fill in a message, so its users type the code."""

    async def _sign_in(self) -> None:
        with calling("auth.test"):
            answer = await self._client.auth_test()
        teams = frozenset(filter(None, [answer["team_id"], answer.get("enterprise_id")]))
        self._bot = Identity(answer["user_id"], answer.get("user", "tablescout"), teams)
        if granted := answer.headers.get("x-oauth-scopes"):
            wanted = json.loads(manifest())["oauth_config"]["scopes"]["bot"]
            self.missing_scopes = sorted({*wanted} - {each.strip() for each in granted.split(",")})
        # This call is tightly limited, and being told to wait shows that the token is good.
        if self._socket:
            with suppress(SlowDown):
                await self._socket.new_address()

    async def _handle(self, request: web.Request) -> web.Response:
        if self._app is None:
            raise web.HTTPServiceUnavailable
        try:
            parsed = await to_bolt_request(request)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise web.HTTPBadRequest from error
        return await to_aiohttp_response(await self._app.async_dispatch(parsed))

    def _in_slack_terms(self, to: Destination, reply: Reply) -> Reply:
        mention = None if to.chat.private else self._bot.name
        return render.in_slack_terms(reply, {*self._commands, "start"}, mention)

    async def _post(self, room: str, thread: str | None, post: render.SlackMessage) -> str:
        with calling("chat.postMessage"):
            answer = await self._client.chat_postMessage(
                channel=room,
                thread_ts=thread,
                text=post.text,
                blocks=post.blocks,
                mrkdwn=False,
                unfurl_links=False,
                unfurl_media=False,
            )
        return str(answer["ts"])

    async def _upload(self, room: str, thread: str | None, file: File) -> str:
        with calling("files.upload"):
            answer = await self._client.files_upload_v2(
                channel=room, thread_ts=thread, filename=file.name, content=file.content
            )
        return str(answer["file"]["id"])

    async def _send_home(self, user: str, reply: Reply) -> str:
        if reply.file:
            await self._upload(await self._directory.room_with(user), None, reply.file)
        message_id = uuid4().hex
        await self._publish(user, message_id, reply)
        return message_id

    async def _publish(self, user: str, message_id: str, reply: Reply) -> None:
        with calling("views.publish"):
            await self._client.views_publish(user_id=user, view=render.home_view(reply, message_id))

    async def _explain_absence(self, response_url: str | None) -> None:
        """Tell the person who asked, alone and once: the address works five times in 30 minutes."""
        if response_url is None or response_url in self._explained:
            return
        self._explained.append(response_url)
        text = how_to_invite(self._bot)
        notice = {"response_type": "ephemeral", "replace_original": False, "text": text}
        with suppress(PassingFault), calling("response_url"):
            async with self._http.post(response_url, json=notice, raise_for_status=True):
                pass
