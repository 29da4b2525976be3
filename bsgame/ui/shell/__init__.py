"""The event loop, the window, input and sound."""
