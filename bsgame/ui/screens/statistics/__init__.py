"""Statistics and the notebook."""
