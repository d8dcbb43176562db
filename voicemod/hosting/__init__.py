"""Hosting an evening: the one loop that runs the conductor against the devices, and its set-up."""
