"""Headless games between bots."""
