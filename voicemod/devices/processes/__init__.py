"""Child processes for libraries that can hang or crash, and the watchdog that restarts them."""
