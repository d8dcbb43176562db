"""Between the games of an evening."""
