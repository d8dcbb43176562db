"""Comparing what people type."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=256)
def fold(name: str) -> str:
    """A name with its letter case, spacing and Unicode form taken out."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
