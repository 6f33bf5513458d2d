"""From a person's words to a `SearchQuery`, by rule."""
