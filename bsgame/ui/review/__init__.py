"""Parts of the screens that look back on games."""
