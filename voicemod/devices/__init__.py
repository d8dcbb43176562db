"""What the table hears, sees, presses and taps. A device knows the protocol, and no rule of the game."""
