import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest

from lastcard.cli import main


@dataclass
class Run:
    code: int
    out: str
    err: str

    def figures(self):
        """What `--json` printed, without the one figure that a seed does not decide."""
        figures = json.loads(self.out)
        assert figures.pop("seconds") >= 0
        return figures


@pytest.fixture
def simulate(monkeypatch, tmp_path):
    """Runs `lastcard simulate` in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["lastcard", "simulate", *arguments.split()])
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
            main()
        return Run(ended.value.code, out.getvalue(), err.getvalue())

    return run
