"""Typed and piped lines, as a device."""
