"""Settings of the Python process that let it carry thousands of sockets."""

import asyncio
import gc
import sys

_OPEN_FILES = 10_240
_GARBAGE_CHECK_SECONDS = 1


def collect_rarely(in_use: int) -> None:
    """Look for garbage only when memory has doubled.

    Moves leave no cycles, yet by itself the collector would walk thousands of sockets every few
    seconds, and every table would wait for up to half a second.
    """
    gc.disable()
    if sys.getallocatedblocks() > 2 * in_use:
        gc.collect()
        in_use = sys.getallocatedblocks()
    asyncio.get_running_loop().call_later(_GARBAGE_CHECK_SECONDS, collect_rarely, in_use)


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
