"""Events in, replies out: the inbox, the outbox, and what a handler can do with a turn."""
