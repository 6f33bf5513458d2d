from tests.agent.booking.conversations.conftest import clock  # noqa: F401
