"""From a person's words to a `Wish`, by rule."""
