"""Acoustic echo cancellation: taking the moderator's own sound out of what the microphone hears."""
