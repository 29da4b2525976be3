"""Gives back the memory of screens and pictures that are gone."""

import gc
import sys
from contextlib import suppress


def release_memory() -> None:
    """Takes longer than a frame, so it belongs in a moment when nothing moves."""
    # A scene and its controls refer to each other, and between them hold many pictures.
    gc.collect()
    if sys.platform == "linux":
        # glibc keeps the holes that freed pictures leave. Other C libraries lack this call.
        with suppress(ImportError, OSError, AttributeError):
            from ctypes import CDLL

            CDLL(None).malloc_trim(0)
