"""OpenAI's Chat Completions with structured output. It proves plumbing, never accuracy.

A handler is given the user message and returns what the model says, by the schema's name:

    openai.on("Gloss", lambda text: {"words": ["karaoke"]})
    openai.understands(do="book", place="shown 2")  # fields left out are given as empty
    openai.on("Verdicts", REFUSAL)             # or CUT_OFF, or a string of raw text
    openai.fail("Verdicts", 500, times=2)      # calls are recorded under the schema's name

A schema with no handler is answered with its emptiest valid value.
"""

import asyncio
import json
import re
from math import ceil

import jsonschema
from aiohttp import web

from tests.standins.server import StandIn

KEY = "sk-stand-in-0123456789abcdef"
MODEL = "gpt-6.1-terra"
REFUSAL, CUT_OFF = object(), object()
CHARACTERS_PER_TOKEN = 4
SOUND_FORMATS = (".flac", ".m4a", ".mp3", ".mp4", ".mpeg", ".mpga", ".ogg", ".wav", ".webm")
EFFORTS = (None, "none", "low", "medium", "high", "xhigh", "max")
NOT_UPSCALE = re.compile(r"\b(bakery|chain|fast[- ]casual|counter[- ]service)\b", re.IGNORECASE)


def tokens_in(text):
    return ceil(len(text) / CHARACTERS_PER_TOKEN)


def verdict_on(entry):
    return {
        "number": entry["number"],
        "name": entry["name"],
        "food": 4,
        "novelty": 3,
        "cocktails": 4 if "cocktail" in entry["text"] else None,
        "ambience": None,
        "service": None,
        "upscale": not NOT_UPSCALE.search(entry["text"]),
    }


def draft_on(entry):
    """What a faithful model might write: the entry's own words, at the lengths asked for."""
    sentences = re.split(r"(?<=[a-z)]{2}[.!?])\s+", entry["text"])
    return {
        "number": entry["number"],
        "name": entry["name"],
        "description": _first_words(sentences[0], 25),
        "order": re.findall(r"\b[Tt]he ([a-z]+ [a-z]+)", entry["text"])[:3],
        "reasons": _first_words(sentences[-1], 15),
    }


def _first_words(sentence, count):
    return " ".join(sentence.split()[:count]).rstrip(".,;:") + "."


def judge(text):
    return {"verdicts": [verdict_on(entry) for entry in json.loads(text)]}


def write(text):
    return {"cards": [draft_on(entry) for entry in json.loads(text)]}


class OpenAI(StandIn):
    key = KEY

    def __init__(self, *, delay=0.0, tokens_per_second=None, at_once=1000):
        super().__init__()
        self.delay = delay
        self.tokens_per_second = tokens_per_second
        self.models = {MODEL: None, "gpt-transcribe": None, "gpt-5-mini": "2026-12-11"}
        """Each model's shutdown date."""
        self.hears = ""
        """What every recording says."""
        self.has_credit = True
        self.reasons = True
        """Unset, it refuses `reasoning_effort`, as Ollama does for a plain model."""
        self.input_tokens = self.output_tokens = 0
        self.most_at_once = self._in_hand = 0
        self.answered = []
        """The bodies of the calls that were answered, and so paid for."""
        self.open = asyncio.Event()
        """Clear it to hold every answer back until it is set again."""
        self.open.set()
        self._slots = asyncio.Semaphore(at_once)
        self._handlers = {"Verdicts": judge, "Drafts": write}

    @property
    def settings(self):
        return {"openai_api_key": self.key, "openai_base_url": f"{self.url}/v1"}

    def on(self, schema_name, handler):
        self._handlers[schema_name] = handler

    def understands(self, *requests, **request):
        """Answer every message with these requests, or with the one given by keywords."""
        self.on("Requests", {"requests": list(requests) or [request]})

    def asked(self, schema_name):
        """The user message of every call for this schema."""
        return [body["messages"][-1]["content"] for body in self.called(schema_name)]

    def routes(self):
        return [
            web.post("/v1/chat/completions", self._complete),
            web.post("/v1/audio/transcriptions", self._transcribe),
            web.get("/v1/models/{name}", self._describe),
        ]

    def failure(self, status, message="The server had an error.", kind=None):
        kind = kind or {429: "rate_limit_error"}.get(status, "invalid_request_error")
        error = {"message": message, "type": kind, "param": None, "code": None}
        return web.json_response({"error": error}, status=status)

    async def _describe(self, request):
        name = request.match_info["name"]
        await self.arrive("models", name)
        model = {"id": name, "object": "model", "created": 0, "owned_by": "openai"}
        if (refusal := self._unadmitted(request, name)) is not None:
            return refusal
        return web.json_response(model | {"shutdown_date": self.models[name]})

    async def _transcribe(self, request):
        form = await request.post()
        sound = {"name": form["file"].filename, "content": form["file"].file.read()}
        await self.arrive("transcription", sound | {"keywords": form.getall("keywords[]", [])})
        if (refusal := self._unadmitted(request, form["model"])) is not None:
            return refusal
        if not sound["name"].endswith(SOUND_FORMATS):
            return self.failure(400, "Invalid file format.")
        await self.open.wait()
        return web.json_response({"text": self.hears})

    async def _complete(self, request):
        body = await request.json()
        shape = body.get("response_format", {}).get("json_schema", {})
        await self.arrive(shape.get("name", "text"), body)
        if (refusal := self._unadmitted(request, body["model"])) is not None:
            return refusal
        if wrong := self._wrong(body, shape):
            return self.failure(400, wrong)
        if not self.has_credit:
            return self.failure(429, "You exceeded your current quota.", "insufficient_quota")
        message, finish = self._say(shape, body["messages"][-1]["content"])
        sent = sum(tokens_in(each["content"]) for each in body["messages"])
        sent += tokens_in(json.dumps(shape, separators=(",", ":")))
        said = tokens_in(message["content"] or "")
        self._in_hand += 1
        self.most_at_once = max(self.most_at_once, self._in_hand)
        try:
            await self.open.wait()
            async with self._slots:
                await asyncio.sleep(self.delay + said / (self.tokens_per_second or float("inf")))
        finally:
            self._in_hand -= 1
        self.input_tokens += sent
        self.output_tokens += said
        self.answered.append(body)
        usage = {"prompt_tokens": sent, "completion_tokens": said, "total_tokens": sent + said}
        choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant"} | message}
        head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 0}
        return web.json_response(
            head | {"model": body["model"], "choices": [choice], "usage": usage}
        )

    def _unadmitted(self, request, model):
        given = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if given != self.key:
            return self.failure(401, f"Incorrect API key provided: {given}.")
        if model not in self.models:
            return self.failure(404, f"The model `{model}` does not exist.")
        return None

    def _wrong(self, body, shape):
        if unsupported := {"temperature", "max_tokens"} & set(body):
            return f"Unsupported parameter: {sorted(unsupported)}"
        if body.get("reasoning_effort") not in (EFFORTS if self.reasons else [None]):
            return f'"{body["model"]}" does not support thinking'
        if not shape:
            return None
        if not shape.get("strict") or shape["schema"].get("type") != "object":
            return "Invalid schema: it must be strict, with an object at its root."
        return next(_not_strict(shape["schema"]), None)

    def _say(self, shape, text):
        if not shape:
            return {"content": "OK"}, "stop"
        handler = self._handlers.get(shape["name"])
        if handler is None:
            answer = _emptiest(shape["schema"], shape["schema"])
        else:
            answer = handler(text) if callable(handler) else handler
        if answer is REFUSAL:
            return {"content": None, "refusal": "I can't help with that."}, "stop"
        if answer is CUT_OFF:
            return {"content": '{"'}, "length"
        if isinstance(answer, str):
            return {"content": answer}, "stop"
        if shape["name"] == "Requests":
            variants = shape["schema"]["properties"]["requests"]["items"]["anyOf"]
            answer = {"requests": [_filled_in(each, variants) for each in answer["requests"]]}
        jsonschema.Draft202012Validator(shape["schema"]).validate(answer)
        return {"content": json.dumps(answer, ensure_ascii=False, separators=(",", ":"))}, "stop"


def _not_strict(schema):
    if "allOf" in schema or "default" in schema or schema.get("format") == "uri":
        yield "Invalid schema: allOf, default and the uri format are not permitted."
    properties = schema.get("properties", {})
    if schema.get("type") == "object":
        if schema.get("additionalProperties") is not False:
            yield "Invalid schema: additionalProperties must be false."
        if set(schema.get("required", [])) != set(properties):
            yield "Invalid schema: every property must be required."
    items = [schema["items"]] if "items" in schema else []
    defined = schema.get("$defs", {}).values()
    for inner in (*properties.values(), *defined, *schema.get("anyOf", []), *items):
        yield from _not_strict(inner)


def _filled_in(request, variants):
    offered = [each for each in variants if request["do"] in each["properties"]["do"]["enum"]]
    assert offered, f"the schema does not offer {request['do']}"
    return _with_blanks(request, offered[0])


def _with_blanks(value, schema):
    schema = schema.get("anyOf", [schema])[0]
    if isinstance(value, dict):
        inner = schema["properties"]
        given = {name: _with_blanks(each, inner[name]) for name, each in value.items()}
        return _emptiest(schema, schema) | given
    if isinstance(value, list):
        return [_with_blanks(each, schema["items"]) for each in value]
    return value


def _emptiest(schema, root):
    if "$ref" in schema:
        return _emptiest(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return _emptiest(schema["anyOf"][-1], root)
    if "enum" in schema:
        return schema["enum"][-1]
    if isinstance(schema["type"], list):
        return None
    if schema["type"] == "object":
        return {name: _emptiest(inner, root) for name, inner in schema["properties"].items()}
    empty = {"string": "", "array": [], "integer": 0, "number": 0, "boolean": False, "null": None}
    return empty[schema["type"]]
