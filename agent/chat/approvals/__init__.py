"""The one ask, interrupt, apply graph behind every decision."""
