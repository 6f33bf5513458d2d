"""Places as a picture, with numbered pins."""
