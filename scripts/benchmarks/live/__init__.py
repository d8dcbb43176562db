"""Reply times, memory and processor of the whole moderator, on a virtual sound card."""
