"""Hearing: sound in, commands and answers out. It knows no card and no rule."""
