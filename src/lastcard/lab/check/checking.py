"""A whole check: a trial in each game, and then the review."""

from collections.abc import Sequence
from math import inf
from time import monotonic

from lastcard.lab.check.trial import Trial
from lastcard.lab.figures import Figures
from lastcard.lab.league.kept_processes import keeping_processes
from lastcard.lab.league.schedule import LeaguePlan
from lastcard.lab.workers import in_this_process
from lastcard.records.writing import keep_record

# For all the trials together, unless the number of games was asked for.
SECONDS = 6.0
OWN_LOAD_SECONDS = 3
_MOST_DECISIONS = 3


def check(plans: Sequence[LeaguePlan], is_timed: bool) -> Figures:
    """Each plan has the same bot first, and then its opponents."""
    trials = _trials(plans, SECONDS if is_timed else inf)
    results = [trial.figures() for trial in trials]
    last, fault = trials[-1], results[-1]["fault"]
    for result in results:
        del result["fault"]
    if last.incident and last.incident.position and last.incident.record:
        fault["record"] = keep_record(last.incident.record, "fault-")
    decisions = [
        {"game": trial.plan.game, **decision}
        for trial in (() if fault or last.interrupted else trials)
        for decision in trial.costliest_decisions(_MOST_DECISIONS)
    ]
    return {
        "name": plans[0].bots[0].name,
        "move_time": plans[0].limits.move_seconds,
        "interrupted": last.interrupted,
        "fault": fault,
        "printed": last.standings.bots[0].log.text(),
        "trials": results,
        "untried": [plan.game for plan in plans[len(trials) :]],
        "decisions": sorted(decisions, key=lambda each: -each["loss"])[:_MOST_DECISIONS],
    }


def _trials(plans: Sequence[LeaguePlan], seconds: float) -> list[Trial]:
    trials: list[Trial] = []
    # A slow bot overruns, since a game is never cut short.
    too_late = monotonic() + 3 * seconds
    with keeping_processes():
        for plan in plans:
            trials.append(trial := Trial(plan, seconds / len(plans)))
            if len(trials) == 1:
                trial.try_the_bots()
            trial.play(in_this_process, None, lambda _: None)
            if trial.incident or trial.interrupted or monotonic() > too_late:
                break
    return trials
