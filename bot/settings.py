"""Everything an operator can set, from the environment or a `.env` file."""

import hashlib
import platform
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl, unquote, urlsplit
from zoneinfo import available_timezones

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from agent.errors import SettingError

ENV_FILE = Path(".env")
PUBLIC_MAP_SERVERS = {
    "OVERPASS_URL": "https://overpass-api.de/api/interpreter",
    "MAP_TILES_URL": "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
    "GEOCODER_URL": "https://nominatim.openstreetmap.org",
}


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be an address that starts with http:// or https://")
    return value.rstrip("/")


def _folder(path: Path) -> Path:
    if not path.expanduser().is_dir():
        raise ValueError(f"there is no folder at {path}")
    return path.expanduser()


def _file(path: Path) -> Path:
    if not path.expanduser().is_file():
        raise ValueError(f"there is no file at {path}")
    return path.expanduser()


def _split(value: object) -> object:
    return re.findall(r"[^\s,;]+", value) if isinstance(value, str) else value


WebAddress = Annotated[str, AfterValidator(_web_address)]
Folder = Annotated[Path, AfterValidator(_folder)]
ExistingFile = Annotated[Path, AfterValidator(_file)]
Users = Annotated[frozenset[str], NoDecode, BeforeValidator(_split)]
Port = Annotated[int, Field(ge=0, le=65535)]
Quota = Annotated[int, Field(ge=0)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", frozen=True
    )

    location_city: str = "Washington DC"
    timezone: str | None = None
    city_radius_km: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 50
    tablescout_home: Annotated[Path, AfterValidator(Path.expanduser)] = Path("~/.tablescout")
    database_url: SecretStr | None = None
    listen_host: str = "0.0.0.0"
    port: Port = 8080
    metrics_port: Port | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    access: Literal["closed", "open", "guests"] = "closed"
    daily_discoveries: Quota = 3
    daily_model_calls: Quota = 200
    daily_discoveries_total: Quota = 100
    daily_model_calls_total: Quota = 5000
    daily_lookups_total: Quota = 500
    daily_fetches: Quota = 100
    daily_fetches_total: Quota = 2000
    daily_city_maps: Quota = 5
    daily_city_maps_total: Quota = 50
    daily_guest_messages: Quota = 10
    daily_guest_messages_total: Quota = 500

    telegram_bot_token: SecretStr | None = None
    telegram_allowed_users: Users = frozenset()
    telegram_webhook_url: WebAddress | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_take_over: bool = False
    telegram_api_url: WebAddress = "https://api.telegram.org"

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_allowed_users: Users = frozenset()
    slack_api_url: WebAddress = "https://slack.com"

    tavily_api_key: SecretStr | None = None
    tavily_api_url: WebAddress = "https://api.tavily.com"
    pages_dir: Folder | None = None
    publications_file: ExistingFile | None = None
    discovery_max_age_days: Annotated[int, Field(gt=0, le=36500)] = 365
    lookup_credits: Quota = 25

    openai_api_key: SecretStr | None = None
    openai_base_url: WebAddress | None = None
    openai_model: str = "gpt-6.1-terra"
    openai_transcribe_model: str = "gpt-transcribe"
    openai_concurrency: Annotated[int, Field(gt=0)] = 16
    openai_timeout: Annotated[float, Field(gt=0, le=3600)] = 50

    google_sheet_id: str | None = None
    google_sheet_name: str = "Restaurant List"
    google_credentials_file: ExistingFile | None = None
    google_credentials_json: SecretStr | None = None
    google_sheets_api_url: WebAddress | None = None

    search_model_dir: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    follow_links: bool = True
    links_relay_url: WebAddress | None = None
    geocoder_url: WebAddress | None = None
    overpass_url: WebAddress | None = None
    map_tiles_url: WebAddress | None = None
    notify_email_url: SecretStr | None = None
    notify_sms_url: SecretStr | None = None

    def google_key(self) -> bytes | None:
        """The service account's JSON, from whichever setting holds it."""
        if self.google_credentials_json:
            return self.google_credentials_json.get_secret_value().encode()
        return self.google_credentials_file.read_bytes() if self.google_credentials_file else None

    def user_agent(self) -> str:
        """OpenStreetMap asks each installation to tell itself apart. No secret goes into this."""
        database = self.database_url.get_secret_value() if self.database_url else ""
        data = database.rpartition("@")[2].partition("?")[0] or self.tablescout_home
        digest = hashlib.sha256(f"{platform.node()} {data}".encode()).hexdigest()
        return f"Tablescout (self-hosted restaurant scout; installation {digest[:12]})"

    def secrets(self) -> set[str]:
        """Every value that no log line or message may hold."""
        found = {value.get_secret_value() for _, value in self if isinstance(value, SecretStr)}
        for address in (self.database_url, self.notify_email_url, self.notify_sms_url):
            if address:
                found |= _passwords(address.get_secret_value())
        if self.telegram_bot_token:  # Its colon is percent-encoded in some addresses.
            found.add(self.telegram_bot_token.get_secret_value().partition(":")[2])
        return found - {""}

    @model_validator(mode="before")
    @classmethod
    def _blank_means_unset(cls, given: dict[str, object]) -> dict[str, object]:
        trimmed = {key: v.strip() if isinstance(v, str) else v for key, v in given.items()}
        return {key: value for key, value in trimmed.items() if value != ""}

    @field_validator("access", "log_level", mode="before")
    @classmethod
    def _in_any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, value: str | None) -> str | None:
        if value is None:
            return None
        for zone in available_timezones():
            if zone.lower() == value.lower().replace(" ", "_"):
                return zone
        raise ValueError(f"{value!r} is not a time zone such as America/New_York")

    @field_validator("database_url")
    @classmethod
    def _postgres_address(cls, value: SecretStr | None) -> SecretStr | None:
        if value and not value.get_secret_value().startswith(("postgresql://", "postgres://")):
            raise ValueError("must look like postgresql://user:password@host/database")
        return value

    @field_validator("telegram_bot_token")
    @classmethod
    def _bot_token(cls, value: SecretStr | None) -> SecretStr | None:
        if value and not re.fullmatch(r"\d+:[\w-]+", value.get_secret_value(), re.ASCII):
            raise ValueError("must look like 123456:ABC-def, as @BotFather gives it")
        return value

    @field_validator("slack_bot_token", "slack_app_token", "tavily_api_key", "openai_api_key")
    @classmethod
    def _whole_key(cls, value: SecretStr | None) -> SecretStr | None:
        if value and not re.fullmatch(r"[ -~]*", value.get_secret_value()):
            raise ValueError("holds a character that no key has; copy it again, whole")
        return value

    @field_validator("telegram_webhook_secret")
    @classmethod
    def _webhook_secret(cls, value: SecretStr | None) -> SecretStr | None:
        if value and not re.fullmatch(r"[\w-]{1,256}", value.get_secret_value(), re.ASCII):
            raise ValueError("may hold only letters, digits, _ and -, and at most 256 of them")
        return value

    @field_validator("telegram_allowed_users")
    @classmethod
    def _numeric_ids(cls, users: frozenset[str]) -> frozenset[str]:
        if wrong := sorted(user for user in users if not user.isdecimal()):
            raise ValueError(f"{wrong[0]!r} is not a numeric id; message the bot to learn yours")
        return users

    @field_validator("map_tiles_url")
    @classmethod
    def _tile_template(cls, value: str | None) -> str | None:
        if value and sorted(re.findall(r"{\w*}", value)) != ["{x}", "{y}", "{z}"]:
            example = PUBLIC_MAP_SERVERS["MAP_TILES_URL"]
            raise ValueError(
                f"must hold {{z}}, {{x}} and {{y}} and nothing else to fill, as in {example}"
            )
        return value

    @field_validator("google_sheet_id")
    @classmethod
    def _id_from_address(cls, value: str | None) -> str | None:
        pasted = re.search(r"/d/([\w-]+)", value or "")
        return pasted[1] if pasted else value

    @model_validator(mode="after")
    def _companions(self) -> Self:
        slack_transport = self.slack_app_token or self.slack_signing_secret
        credentials = self.google_credentials_file or self.google_credentials_json
        if self.telegram_webhook_url and not self.telegram_bot_token:
            raise ValueError("TELEGRAM_WEBHOOK_URL needs TELEGRAM_BOT_TOKEN")
        if _starts(self.slack_bot_token, "xapp-") or _starts(self.slack_app_token, "xox"):
            raise ValueError(
                "SLACK_BOT_TOKEN and SLACK_APP_TOKEN look swapped: the first starts with xoxb-, "
                "the second with xapp-"
            )
        if self.slack_bot_token and not slack_transport:
            raise ValueError("SLACK_BOT_TOKEN needs SLACK_APP_TOKEN or SLACK_SIGNING_SECRET")
        if slack_transport and not self.slack_bot_token:
            raise ValueError("SLACK_APP_TOKEN and SLACK_SIGNING_SECRET need SLACK_BOT_TOKEN")
        if self.google_sheet_id and not credentials:
            raise ValueError(
                "GOOGLE_SHEET_ID needs GOOGLE_CREDENTIALS_FILE or GOOGLE_CREDENTIALS_JSON"
            )
        if self.metrics_port and self.metrics_port == self.port:
            raise ValueError("METRICS_PORT must differ from PORT, which is public")
        return self


def load_settings(*, env_file: Path | None = ENV_FILE, **overrides: Any) -> Settings:
    """Overrides come first, then the environment, then `.env`. An override of None is skipped."""
    given = {name: value for name, value in overrides.items() if value is not None}
    try:
        return Settings(_env_file=env_file, **given)
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ").replace("Input should", "should")
        name = f"{str(first['loc'][0]).upper()}: " if first["loc"] else ""
        # Pydantic's own text repeats the input, which may be a secret.
        raise SettingError(f"{name}{problem}.") from None
    except (OSError, UnicodeError) as error:
        raise SettingError(f"{env_file} cannot be read as UTF-8 text: {error}.") from None


def _starts(token: SecretStr | None, prefix: str) -> bool:
    return token is not None and token.get_secret_value().startswith(prefix)


def _passwords(address: str) -> set[str]:
    written = re.findall(r"^[^:]*://[^:/@]*:(.+)@", address)
    queried = [value for key, value in parse_qsl(address.partition("?")[2]) if "pass" in key]
    return {*written, *map(unquote, written), *queried}
