"""The language model: Chat Completions with structured output, on any OpenAI-compatible server."""

import asyncio
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from http import HTTPStatus
from typing import Self

import openai
from openai.types.chat import ChatCompletionUserMessageParam, ParsedChatCompletion

from adapters.retry_after import RetryAfter
from agent.calls import timed
from agent.errors import OutOfCredit, PassingFault, ServiceError, UnusableAnswer
from agent.model import Filled, Picture, Schema
from agent.text import clean, shorten
from agent.values import now

SERVICE = "OpenAI"
TIMEOUT_SECONDS = 50
CONCURRENCY = 16
TRANSCRIBER = "gpt-transcribe"
MAX_OUTPUT_TOKENS = 8000
"""Reasoning counts against it too."""
PASSING_STATUSES = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS)
DESCRIBES_NO_MODELS = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.NOT_FOUND,
    HTTPStatus.METHOD_NOT_ALLOWED,
    HTTPStatus.NOT_IMPLEMENTED,
)
"""How compatible servers that offer only completions answer a question about a model."""


class OpenAIModel:
    def __init__(
        self,
        key: str,
        base_url: str | None,
        name: str,
        *,
        timeout: float = TIMEOUT_SECONDS,
        concurrency: int = CONCURRENCY,
        transcriber: str = TRANSCRIBER,
    ) -> None:
        self.name = name
        self.slowness = max(1, timeout / TIMEOUT_SECONDS)
        # Calls wait here, and not in the server's queue, where their time would be running.
        self._slots = asyncio.Semaphore(concurrency)
        self._transcriber = transcriber
        self._key = key
        self._timeout = timeout
        self._takes_effort = True
        self._retry_after = RetryAfter(SERVICE)
        self._client = openai.AsyncOpenAI(
            api_key=key,
            # Given None, the SDK would read the variable itself, and take a blank one at its word.
            base_url=base_url or "https://api.openai.com/v1",
            timeout=timeout,
            max_retries=0,
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def fill(
        self, schema: type[Schema], instructions: str, text: str, picture: Picture | None = None
    ) -> Filled[Schema]:
        async with self._slots:
            with (
                timed(
                    "model_call", service="openai", model=self.name, schema=schema.__name__
                ) as data,
                self._retry_after.honoured(),
                self._translated(),
            ):
                answer = await self._ask(schema, instructions, _said(text, picture))
                sent = (answer.usage and answer.usage.prompt_tokens) or 0
                received = (answer.usage and answer.usage.completion_tokens) or 0
                data.update(input_tokens=sent, output_tokens=received)
                if not answer.choices or (value := answer.choices[0].message.parsed) is None:
                    raise UnusableAnswer(SERVICE, "the model declined to answer")
        return Filled(value, sent, received)

    async def transcribe(self, file_name: str, sound: bytes, hints: Sequence[str]) -> str:
        # Whisper, which local servers run, takes no keywords, but spells as its prompt does.
        by_keywords = self._transcriber.startswith(TRANSCRIBER)
        async with self._slots:
            with (
                timed("model_call", service="openai", model=self._transcriber, schema="transcript"),
                self._translated(),
            ):
                try:
                    heard = await self._client.audio.transcriptions.create(
                        model=self._transcriber,
                        file=(file_name, sound),
                        keywords=list(hints) if hints and by_keywords else openai.omit,
                        prompt=", ".join(hints) if hints and not by_keywords else openai.omit,
                    )
                except openai.NotFoundError:
                    cause = f"it cannot transcribe with {self._transcriber}"
                    raise ServiceError(SERVICE, f"{cause}; check OPENAI_TRANSCRIBE_MODEL") from None
                return heard.text

    async def check(self) -> str:
        """Whether the key and the model work. Only a paid call shows credit, so it makes one."""
        retires_on = await self.retires_on()
        if retires_on and retires_on <= now().date():
            cause = f"{self.name} was retired on {retires_on}; choose another in OPENAI_MODEL"
            raise ServiceError(SERVICE, cause)
        with timed("check", service="openai"), self._retry_after.honoured(), self._translated():
            await self._client.chat.completions.create(
                model=self.name,
                messages=[{"role": "user", "content": "Say OK."}],
                max_completion_tokens=256,
            )
        return f"{self.name} answers" + (f", and retires on {retires_on}" if retires_on else "")

    async def retires_on(self) -> date | None:
        with timed("check", service="openai"), self._retry_after.honoured(), self._translated():
            try:
                day = (await self._client.models.retrieve(self.name)).shutdown_date
            except openai.APIStatusError as error:
                if error.status_code not in DESCRIBES_NO_MODELS:
                    raise
                return None
            return date.fromisoformat(day[:10]) if day else None

    async def _ask(
        self, schema: type[Schema], instructions: str, said: ChatCompletionUserMessageParam
    ) -> ParsedChatCompletion[Schema]:
        with_effort = self._takes_effort
        try:
            return await self._client.chat.completions.parse(
                model=self.name,
                messages=[
                    {"role": "system", "content": instructions},
                    said,
                ],
                response_format=schema,
                max_completion_tokens=MAX_OUTPUT_TOKENS,
                reasoning_effort="low" if with_effort else openai.omit,
            )
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            # A model that does not reason says so only by refusing the parameter.
            if not (with_effort and any(word in error.message for word in ("reasoning", "think"))):
                raise
            self._takes_effort = False
            return await self._ask(schema, instructions, said)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except openai.APIStatusError as error:
            self._retry_after.note(error.response.headers)
            raise self._refused(error) from None  # Its text may quote the key.
        except openai.APITimeoutError as error:
            raise PassingFault(SERVICE, f"no answer in {self._timeout:g} s") from error
        except openai.APIConnectionError as error:
            raise PassingFault(SERVICE, "no connection") from error
        except openai.LengthFinishReasonError as error:
            raise UnusableAnswer(SERVICE, "the answer was cut off") from error
        except openai.ContentFilterFinishReasonError as error:
            raise UnusableAnswer(SERVICE, "a content filter stopped the answer") from error
        # The SDK does not check a body's shape, so a stray one fails wherever it is first used.
        except (openai.OpenAIError, ValueError, TypeError, AttributeError) as error:
            raise UnusableAnswer(SERVICE, "the answer was malformed") from error

    def _refused(self, error: openai.APIStatusError) -> ServiceError:
        status = error.status_code
        if error.type == "insufficient_quota" or status == HTTPStatus.PAYMENT_REQUIRED:
            return OutOfCredit(SERVICE, "the account has no credit left; add some under Billing")
        if status == HTTPStatus.UNAUTHORIZED:
            return ServiceError(SERVICE, "it refused the key (401); check OPENAI_API_KEY")
        if status == HTTPStatus.NOT_FOUND:
            cause = f"{self.name} is unknown or retired; check OPENAI_MODEL and OPENAI_BASE_URL"
            return ServiceError(SERVICE, cause)
        if status in PASSING_STATUSES or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return PassingFault(SERVICE, f"it answered {status}")
        return ServiceError(SERVICE, shorten(clean(error.message).replace(self._key, "…"), 200))


def _said(text: str, picture: Picture | None) -> ChatCompletionUserMessageParam:
    if picture is None:
        return {"role": "user", "content": text}
    url = f"data:{picture.media_type};base64,{b64encode(picture.content).decode()}"
    return {
        "role": "user",
        "content": [
            {"type": "image_url", "image_url": {"url": url}},
            {"type": "text", "text": text},
        ],
    }
