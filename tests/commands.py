"""Running the real command."""

import os
import re
import signal
import subprocess
import sys

LASTCARD = [sys.executable, "-m", "lastcard"]


def lastcard(*arguments, typed="", cwd=None, **environment):
    done = subprocess.run(
        [*LASTCARD, *map(str, arguments)],
        input=typed.encode(),
        capture_output=True,
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "COLUMNS": "200", **environment},
        timeout=60,
        check=False,
    )
    done.stdout, done.stderr = (
        printed.decode().replace(os.linesep, "\n") for printed in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr
    return done


def interruptible(command, cwd=None):
    """In a process group of its own, which a test can send Ctrl-C."""
    return subprocess.Popen(
        [*LASTCARD, *command.split()],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run that was started in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


class Serving:
    """`lastcard serve` in a process of its own, once it has said that it is up."""

    def __init__(self, *arguments, process=None, under=(), **environment):
        command = [*under, *LASTCARD, *map(str, arguments)]
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, env=environment, encoding="utf-8", **(process or {})
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = int(self.url.rpartition(":")[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
