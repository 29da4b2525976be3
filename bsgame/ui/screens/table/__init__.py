"""The table: its layout, animation and drawing."""
