"""Screen readers: every frame as a tree of named controls, and announcements in order."""
