"""Making a model or a sound frees far more than it keeps, and glibc holds on to that until it is asked."""

import ctypes
import sys


def return_freed_memory() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
