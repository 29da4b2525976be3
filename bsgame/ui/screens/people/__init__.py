"""Choosing a person, and changing one."""
