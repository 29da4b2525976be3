"""The screens, other than the table."""
