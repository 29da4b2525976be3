"""The ladder of set tables."""
