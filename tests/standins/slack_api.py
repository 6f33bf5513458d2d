"""The bot's side of the Slack stand-in: the Web API, response addresses and files."""

import itertools
import json
import math
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

from tests.standins import slack_rules as rules
from tests.standins.allowance import Allowance
from tests.standins.platform import Platform, Shown, Upload
from tests.standins.server import StandIn
from tests.standins.slack_rules import Content, Refused

MANIFEST = json.loads((Path(__file__).parents[2] / "adapters/slack/manifest.json").read_text())
BOT_TOKEN = "xoxb-stand-in-0123456789"
APP_TOKEN = "xapp-1-stand-in-0123456789"
BOT_USER = "U0SCOUT"
TEAM = "T0DINNER"

# Each method, and the scope that it needs.
METHODS = {
    "auth.test": None,
    "apps.connections.open": None,
    "chat.postMessage": "chat:write",
    "chat.update": "chat:write",
    "conversations.info": "channels:read",
    "conversations.open": "im:write",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "users.info": "users:read",
    "views.publish": None,
}


@dataclass
class ResponseUrl:
    user: str
    uses_left: int = 5
    expires: float = field(default_factory=lambda: time.time() + 30 * 60)


class WebApi(Platform, StandIn):
    """Faults are named for methods: `fail("chat.update", 429)`. The scopes are the manifest's."""

    def __init__(self, *, enforce_rates: bool = False) -> None:
        super().__init__()
        self.enforce_rates = enforce_rates
        self.scopes = set(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.pings: list[str] = []
        """Every `<!channel>` or `<@user>` that the bot's posts would have notified."""
        self.whispers: dict[str, list[str]] = defaultdict(list)
        """What each user alone was shown."""
        self.homes: dict[str, Shown] = {}
        self.response_urls: dict[str, ResponseUrl] = {}
        self._tickets: set[str] = set()
        self._names: dict[str, str] = {}
        self._joined: dict[str, bool] = {}
        self._messages: dict[tuple[str, str], Shown] = {}
        self._actions: dict[Shown, dict[str, dict]] = {}
        self._files: dict[str, Upload] = {}
        self._allowances = defaultdict(lambda: Allowance(1, burst=10))
        self._ticks = itertools.count(time.time_ns() // 1000)

    def routes(self):
        return [
            web.route("*", "/api/{method}", self._handle),
            web.post("/respond/{id}", self._respond),
            web.post("/upload/{id}", self._upload),
            web.get("/files/{id}", self._download),
        ]

    def failure(self, status):
        if status == 429:
            return _slow_down(1)
        if status == 400:
            return web.json_response(Refused("invalid_blocks").answer)
        return web.Response(status=status, text="<h1>Server error</h1>", content_type="text/html")

    def private_room(self, user):
        self._joined.setdefault(room := f"D{user[1:]}", True)
        return room

    def _timestamp(self) -> str:
        return "{}.{:06}".format(*divmod(next(self._ticks), 1_000_000))

    async def _handle(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json" and request.can_read_body
        given = {**request.query, **(await request.json() if is_json else await request.post())}
        try:
            self._authorise(method, request.headers.get("Authorization"))
            await self.arrive(method, given)
            limited = self.enforce_rates and method == "chat.postMessage"
            if limited and (wait := self._allowances[given["channel"]].spend()):
                return _slow_down(math.ceil(wait))
            handler = "_" + re.sub(r"\.|(?<=[a-z])(?=[A-Z])", "_", method).lower()
            answer = {"ok": True, **getattr(self, handler)(given)}
        except Refused as refused:
            answer = refused.answer
        return web.json_response(answer, headers={"X-OAuth-Scopes": ",".join(self.scopes)})

    def _authorise(self, method: str, authorization: str | None) -> None:
        if method not in METHODS:
            raise Refused("unknown_method")
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        if authorization != f"Bearer {token}":
            raise Refused("invalid_auth")
        if (scope := METHODS[method]) and scope not in self.scopes:
            raise Refused("missing_scope", needed=scope)

    def _auth_test(self, given):
        return {"team_id": TEAM, "user_id": BOT_USER, "user": "tablescout", "bot_id": "B0SCOUT"}

    def _apps_connections_open(self, given):
        self._tickets.add(ticket := self._timestamp())
        return {"url": f"{self.url.replace('http', 'ws')}/socket?ticket={ticket}"}

    def _users_info(self, given):
        if given["user"] not in self._names:
            raise Refused("user_not_found")
        profile = {"display_name": "", "real_name": self._names[given["user"]]}
        return {"user": {"id": given["user"], "profile": profile}}

    def _conversations_info(self, given):
        if given["channel"] not in self._joined:
            raise Refused("channel_not_found")
        return {"channel": {"id": given["channel"], "is_member": self._joined[given["channel"]]}}

    def _conversations_open(self, given):
        return {"channel": {"id": self.private_room(given["users"])}}

    def _chat_post_message(self, given):
        content = rules.read_message(
            given.get("text", ""), given.get("blocks"), longest_text=40_000
        )
        shown = self._post(given["channel"], given.get("thread_ts"))
        self._fill(shown, content)
        return {"channel": shown.room, "ts": shown.id}

    def _chat_update(self, given):
        self._check_member(given["channel"])
        shown = self._messages.get((given["channel"], given["ts"]))
        if shown is None:
            raise Refused("message_not_found")
        text, blocks = given.get("text", ""), given.get("blocks")
        self._fill(shown, rules.read_message(text, blocks, longest_text=4000))
        shown.edits += 1
        return {"channel": shown.room, "ts": shown.id}

    def _views_publish(self, given):
        user, view = given["user_id"], given["view"]
        if view["type"] != "home" or len(view.get("private_metadata", "")) > 3000:
            raise Refused("invalid_arguments")
        home = Shown(view.get("private_metadata", ""), user)
        self._fill(home, rules.read_blocks(view["blocks"], most=100))
        self.homes[user] = home
        return {}

    def _files_get_upload_urlexternal(self, given):
        if int(given["length"]) < 1:
            raise Refused("invalid_arguments")
        file_id = self._keep((given["filename"], b""))
        return {"file_id": file_id, "upload_url": f"{self.url}/upload/{file_id}"}

    async def _upload(self, request):
        file_id = request.match_info["id"]
        await self.arrive("upload", file_id)
        self._files[file_id] = self._files[file_id][0], await request.read()
        return web.Response(text="OK")

    def _files_complete_upload_external(self, given):
        [file] = json.loads(given["files"])
        self._post(given["channel_id"], given.get("thread_ts")).file = self._files[file["id"]]
        return {"files": [file]}

    async def _download(self, request):
        await self.arrive("download", request.match_info["id"])
        signed_in = request.headers.get("Authorization") == f"Bearer {BOT_TOKEN}"
        if not signed_in or "files:read" not in self.scopes:
            raise web.HTTPFound(f"{self.url}/sign-in")
        return web.Response(body=self._files[request.match_info["id"]][1])

    async def _respond(self, request):
        message = await request.json()
        await self.arrive("respond", message)
        address = self.response_urls[f"{self.url}{request.path}"]
        if address.uses_left == 0:
            return web.Response(status=404, text="used_url")
        if time.time() > address.expires:
            return web.Response(status=404, text="expired_url")
        address.uses_left -= 1
        assert message["response_type"] == "ephemeral" and message["replace_original"] is False
        self.whispers[address.user].append(message["text"])
        return web.Response(text="ok")

    def _response_url(self, user: str) -> str:
        url = f"{self.url}/respond/{len(self.response_urls)}"
        self.response_urls[url] = ResponseUrl(user)
        return url

    def _keep(self, file: Upload) -> str:
        self._files[file_id := f"F{len(self._files)}"] = file
        return file_id

    def _check_member(self, room: str) -> None:
        if room not in self._joined:
            raise Refused("channel_not_found")
        if not self._joined[room]:
            raise Refused("not_in_channel")

    def _post(self, room: str, thread: str | None) -> Shown:
        self._check_member(room)
        shown = Shown(self._timestamp(), room, thread=thread)
        self._shown[room].append(shown)
        self._messages[room, shown.id] = shown
        return shown

    def _fill(self, shown: Shown, content: Content) -> None:
        self.pings += content.pings
        self._actions[shown] = content.actions
        shown.text, shown.links = content.text, content.links
        shown.picture_url = content.picture_url
        shown.buttons = {
            label: button.get("url") or button.get("value", "")
            for label, button in content.actions.items()
        }


def _slow_down(seconds: int) -> web.Response:
    answer = {"ok": False, "error": "ratelimited"}
    return web.json_response(answer, status=429, headers={"Retry-After": str(seconds)})
