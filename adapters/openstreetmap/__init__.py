"""OpenStreetMap's three services, each used within the public server's rules."""
