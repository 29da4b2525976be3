"""Gives back the memory of screens and pictures that are gone."""

import gc
import sys
from contextlib import suppress

# The settings of glibc's allocator, from malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def release_memory() -> None:
    """Takes longer than a frame, so it belongs in a moment when nothing moves."""
    # A scene and its controls refer to each other, and between them hold many pictures.
    gc.collect()
    if sys.platform == "linux":
        # glibc keeps the holes that freed pictures leave. Other C libraries lack these calls.
        with suppress(ImportError, OSError, AttributeError):
            from ctypes import CDLL

            libc = CDLL(None)
            libc.malloc_trim(0)
            # From now on a big picture gets memory of its own, and leaves no hole.
            libc.mallopt(_MMAP_THRESHOLD, 256 << 10)
            libc.mallopt(_TRIM_THRESHOLD, 2 << 20)
