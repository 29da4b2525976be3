"""The parts of the table that several people at one screen need."""
