from tests.agent.booking.conversations.conftest import clock  # noqa: F401
from tests.agent.discovery.runs.conftest import _quickly  # noqa: F401
