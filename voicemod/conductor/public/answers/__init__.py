"""Answers to the table's questions. They are made from the board and from what the room has been told."""
