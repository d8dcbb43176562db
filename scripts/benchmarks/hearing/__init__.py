"""How well it hears, and the material that the confidence is fitted to."""
