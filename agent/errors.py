"""The faults that the product tells apart. Adapters translate their libraries' errors to these."""


class TablescoutError(Exception):
    """The root of our errors. Its text is fit to show a person and never holds a secret."""


class Refusal(TablescoutError):
    """The request cannot be met as it stands; the text says why, and becomes the reply."""


class SettingError(TablescoutError):
    """A setting is missing or wrong; the text is one line that names it."""


class ServiceError(TablescoutError):
    """An outside service failed in a way that trying again will not mend."""

    def __init__(self, service: str, cause: str) -> None:
        super().__init__(f"{service}: {cause}")
        self.service = service
        self.cause = cause


class PassingFault(ServiceError):
    """A time-out, a rate limit or a server error, which is worth another try."""

    retry_after = 0.0
    """How many seconds the service asked us to wait first."""


class OutOfCredit(ServiceError):
    """The account behind a paid service has nothing left."""


class UnusableAnswer(ServiceError):
    """A model refused, was cut off, or did not keep to its schema."""


class DatabaseFault(TablescoutError):
    """Postgres is unreachable or gave up on a transaction. The job that met this runs again."""
