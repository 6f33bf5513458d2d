"""The things that every capability speaks of, and pure rules about them."""
