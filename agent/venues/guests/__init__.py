"""What a guest does by chat: asking, booking, changing and cancelling."""
