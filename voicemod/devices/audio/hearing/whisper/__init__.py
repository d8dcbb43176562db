"""The second stage: Whisper, made to choose among the sentences of a grammar."""
