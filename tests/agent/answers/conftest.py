from tests.agent.search.conftest import base_settings, stock, town, tuesday_evening

__all__ = ["base_settings", "stock", "town", "tuesday_evening"]
