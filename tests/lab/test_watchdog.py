"""The watch on a bot's memory where the system keeps no limit, through stand-ins."""

import subprocess
import sys

import pytest

from lastcard.userbots.limits import OUT_OF_MEMORY

# It says when the watcher has looked and gone to sleep, and only then takes too much.
GLUTTON = """
import os, psutil, resource, sys, threading, types
from lastcard.userbots import limits
from lastcard.userbots.limits import BotLimits

usage = lambda _: types.SimpleNamespace(ru_maxrss=psutil.Process().memory_info().rss)
resource.getrusage, resource.setrlimit = usage, lambda *_: None
looked, resume = threading.Semaphore(0), threading.Semaphore(0)
limits.time = types.SimpleNamespace(
    monotonic=limits.time.monotonic, sleep=lambda _: (looked.release(), resume.acquire())
)
sys.platform = sys.argv[1]
limits.Watchdog(BotLimits(1, 100), os.getppid(), None)
assert looked.acquire(timeout=60)
print("within the limit", flush=True)
hoard = b"x" * (100 << 20)
resume.release()
looked.acquire(timeout=60)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins need `resource`")
@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_a_bot_that_eats_memory_is_ended(platform):
    run = subprocess.run([sys.executable, "-c", GLUTTON, platform], capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (OUT_OF_MEMORY, "within the limit\n", "")
