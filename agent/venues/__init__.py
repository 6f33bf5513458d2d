"""The operator's own restaurants, for which Tablescout is the reservation system."""
