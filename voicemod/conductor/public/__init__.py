"""What the whole table may know, and how it is spoken to and asked. Nothing here can reach a secret."""
