"""Calls to Slack's Web API, with their errors turned into ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from adapters.retry_after import seconds_in
from adapters.slack.payloads import CHANNEL
from agent.calls import timed
from agent.chat.channel import ChatClosed, MessageGone, SlowDown
from agent.errors import PassingFault, ServiceError, SettingError, TablescoutError

_BAD_TOKEN = {
    "account_inactive",
    "invalid_auth",
    "not_allowed_token_type",
    "not_authed",
    "token_expired",
    "token_revoked",
}
_CLOSED = {"channel_not_found", "is_archived", "not_in_channel", "restricted_action"}
_GONE = {"cant_update_message", "edit_window_closed", "message_not_found"}
_PASSING = {"fatal_error", "internal_error", "request_timeout", "service_unavailable"}


@contextmanager
def calling(method: str, token_setting: str = "SLACK_BOT_TOKEN") -> Iterator[None]:
    with timed("slack_call", service=CHANNEL, method=method):
        try:
            yield
        except SlackApiError as error:
            raise _ours(error.response, token_setting) from error
        except (SlackClientError, aiohttp.ClientError, TimeoutError) as error:
            # Their text may quote an address that works as a password.
            raise PassingFault(CHANNEL, f"no answer ({type(error).__name__})") from None


def _ours(response: object, token_setting: str) -> TablescoutError:
    if not isinstance(response, AsyncSlackResponse):
        return PassingFault(CHANNEL, "an unreadable answer")
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        return SlowDown(seconds_in(response.headers.get("Retry-After", "")) or 1)
    answer = response.data if isinstance(response.data, dict) else {}
    code = answer.get("error") or f"HTTP {response.status_code}"
    if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR or code in _PASSING:
        return PassingFault(CHANNEL, code)
    if code in _BAD_TOKEN:
        return SettingError(f"{token_setting} was refused ({code}): copy it again from Slack.")
    if code in _CLOSED:
        return ChatClosed(code)
    if code in _GONE:
        return MessageGone(code)
    if code == "missing_scope":
        return ServiceError(CHANNEL, f"the app lacks the {answer.get('needed')} scope")
    return ServiceError(CHANNEL, code)
