"""From a list of cached pictures to pixels."""
