"""The one place where each piece of language is read. Pure: no I/O and no state.

`now` is always the local time where the restaurant is. Nothing here guesses: a phrase with two
fair readings gives both, likeliest first, and the caller asks.
"""
