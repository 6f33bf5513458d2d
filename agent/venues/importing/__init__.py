"""From the operator's venues file to the book."""
