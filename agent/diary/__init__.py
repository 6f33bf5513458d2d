"""Looking back on meals: the diary, your own ranking, and where they suggest going next."""
