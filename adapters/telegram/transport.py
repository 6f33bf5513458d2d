"""Carries python-telegram-bot's requests over aiohttp.

A tap makes three requests, and with the library's own httpx each takes more of the loop's time.
"""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram import error
from telegram.request import BaseRequest, RequestData

CONNECT_SECONDS = 5
FILE_SECONDS = 50


class Transport(BaseRequest):
    def __init__(self, origin: str, answer_seconds: float) -> None:
        self._proxy, self._answer_seconds = _proxy_for(origin), answer_seconds
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._answer_seconds

    async def initialize(self) -> None:
        if self._session is None:
            # The same certificates as the other services trust, even where the system has none.
            connector = aiohttp.TCPConnector(ssl=httpx.create_ssl_context())
            self._session = aiohttp.ClientSession(
                connector=connector, proxy=self._proxy, headers={"User-Agent": self.USER_AGENT}
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise error.NetworkError("the connection is closed")
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._answer_seconds
        moves_a_file = request_data.contains_files if request_data else method == "GET"
        try:
            async with self._session.request(
                method,
                url,
                data=request_data and _form(request_data),
                timeout=_time_limits(seconds, moves_a_file),
                allow_redirects=False,  # It would be followed without the message.
            ) as response:
                return response.status, await response.read()
        except TimeoutError as late:
            raise error.TimedOut from late
        except aiohttp.ClientError as fault:
            raise error.NetworkError(f"{type(fault).__name__}: {fault}") from fault


def _time_limits(answer_seconds: float, moves_a_file: bool) -> aiohttp.ClientTimeout:
    total = CONNECT_SECONDS + answer_seconds
    if moves_a_file:
        return aiohttp.ClientTimeout(
            total + FILE_SECONDS, CONNECT_SECONDS, sock_read=answer_seconds
        )
    return aiohttp.ClientTimeout(total, CONNECT_SECONDS)


def _proxy_for(origin: str) -> str | None:
    """Asked once, since aiohttp's own `trust_env` would ask in a thread at every request."""
    address, proxies = urlsplit(origin), getproxies()
    proxy = proxies.get(address.scheme, proxies.get("all"))
    if not proxy or proxy_bypass(address.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
