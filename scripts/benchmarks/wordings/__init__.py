"""How well sentences are understood as text."""
