"""The speaker and the microphone: sound cards, the voice, the hearing, and their models."""
