"""Every screen, one package each."""
