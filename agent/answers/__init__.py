"""Answers questions about places, the list, visits and plans. It changes nothing."""
