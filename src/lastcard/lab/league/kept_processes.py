"""Users' bots' processes, kept between batches, since starting one takes as long as many games."""

from collections.abc import Iterator
from contextlib import contextmanager

from lastcard.lab.league.schedule import KEPT_PROCESSES
from lastcard.userbots.bot_process import BotProcess
from lastcard.userbots.limits import BotLimits
from lastcard.userbots.log import Log
from lastcard.userbots.sources import NamedBot

_KEPT_MEGABYTES = 1024

# The one that was used longest ago is first.
_idle: list[BotProcess] = []


@contextmanager
def processes_for(
    bot: NamedBot, count: int, limits: BotLimits, log: Log
) -> Iterator[list[BotProcess]]:
    """One of our bots gets none. What they print meanwhile is added to `log`."""
    if bot.source is None:
        yield []
        return
    wanted = (bot.name, bot.source, limits)
    processes = [each for each in _idle if (each.name, each.source, each.limits) == wanted][:count]
    for process in processes:
        _idle.remove(process)
    processes += [BotProcess(*wanted) for _ in range(count - len(processes))]
    try:
        yield processes
    except BaseException:
        for process in processes:
            process.close()
        raise
    for process in processes:
        log.extend(process.take_log())
        if process.is_running:
            _idle.append(process)
        else:
            process.close()
    while len(_idle) > 2 * count and _are_too_many():
        _idle.pop(0).close()


@contextmanager
def keeping_processes() -> Iterator[None]:
    try:
        yield
    finally:
        while _idle:
            _idle.pop().close()


def _are_too_many() -> bool:
    return len(_idle) > KEPT_PROCESSES or sum(each.megabytes for each in _idle) > _KEPT_MEGABYTES
