"""Importing the operator's venues file."""
