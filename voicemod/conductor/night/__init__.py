"""The night's calls."""
