"""Tables, records, settings and statistics, as values. Nothing here touches a player's files."""
