"""A whole simulation: check the plan, gather the batches, write the records."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from lastcard.engine.options import check_seats, edition_of
from lastcard.lab.batch import play_batch
from lastcard.lab.plan import Plan
from lastcard.lab.tally import Tally
from lastcard.lab.workers import Results


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    tally: Tally
    seconds: float

    @property
    def interrupted(self) -> bool:
        return self.tally.games < self.plan.games


def check(plan: Plan) -> None:
    """Raise `SetupError` now for whatever would stop every batch."""
    check_seats(edition_of(plan.game, plan.options), len(plan.bots))
    play_batch(plan, range(0))


def simulate(
    plan: Plan,
    workers: AbstractContextManager[Results],
    records: Path | None,
    on_progress: Callable[[int], None],
) -> Outcome:
    """Play the plan. After Ctrl-C, the outcome is that of the batches that had finished."""
    tally, seconds = Tally(), 0.0
    with suppress(KeyboardInterrupt), workers as results:
        start = perf_counter()
        for played in results:
            if records is not None:
                _write(records, played.records, digits=len(str(plan.games)))
            # One assignment, so that Ctrl-C can't leave a batch half counted.
            tally, seconds = tally + played.tally, perf_counter() - start
            on_progress(tally.games)
    return Outcome(plan, tally, seconds)


def _write(folder: Path, records: dict[int, str], digits: int) -> None:
    for number, record in records.items():
        path = folder / f"game-{number + 1:0{digits}}.jsonl"
        path.write_text(record, encoding="utf-8", errors="replace", newline="\n")
