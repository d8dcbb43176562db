"""The number pad: its keys, what they mean at a prompt, and reading one with no terminal."""
