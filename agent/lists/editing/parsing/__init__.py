"""The grammar of edits. It is pure, and knows only the places that it is given."""
