"""Trips: another city for some dates, on a list of its own that the chat never turns to."""
