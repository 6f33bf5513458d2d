"""What a model adds to the entries that rules found, and the checks on all that it says."""
