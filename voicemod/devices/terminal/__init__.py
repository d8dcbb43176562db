"""The shared screen and its keyboard: full-screen, or as plain lines."""
