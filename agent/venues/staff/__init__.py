"""What a venue's staff do from their chat."""
