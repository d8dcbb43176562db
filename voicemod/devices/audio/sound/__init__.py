"""Sound devices, each in a process of its own, and the mixing of what they play."""
