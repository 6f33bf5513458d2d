"""What the publications say of restaurants: page extraction, judging, ranking and look-ups."""
