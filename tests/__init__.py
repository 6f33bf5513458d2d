"""A regular package, since emoji-data-python installs a `tests` that would hide a bare folder."""
