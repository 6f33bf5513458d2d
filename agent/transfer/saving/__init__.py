"""Saving places from a link, a pin, a forwarded message or a picture."""
