"""A list's settings: its city, tastes, usual table and weekly scout."""
