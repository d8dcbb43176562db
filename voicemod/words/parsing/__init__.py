"""The machinery under `understanding.py`. It holds no word of any language."""
