"""What lies between the games of an evening or a night out."""
