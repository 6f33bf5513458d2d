"""Editing a list by chat. Words become edits, edits find their places, and a yes applies them."""
