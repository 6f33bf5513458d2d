"""Each city's places to eat and drink from OpenStreetMap, and joining our places to them."""
