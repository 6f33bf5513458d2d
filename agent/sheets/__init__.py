"""A Google Sheet as a two-way view of a list."""
