"""Setting a table: seats and house rules."""
