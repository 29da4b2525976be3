"""Dialogs and pieces that several screens share."""
