"""Listening while speaking. The tests use its rooms too."""
