"""The one reasoning bot, of which levels and characters are settings."""
