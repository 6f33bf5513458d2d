"""From a message to typed requests, by exact rules, a model or the keyless router."""
