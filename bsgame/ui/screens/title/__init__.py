"""The title, and the small pages that open from it."""
