"""Phones and the table display: a page served on the local network. It knows no card and no rule."""
