"""Three places to play batches: this process, this machine's cores, and a Dask cluster.

Each hands back results as they finish, and keeps only a few batches under way at once.
"""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from concurrent.futures import ProcessPoolExecutor as Pool
from contextlib import contextmanager
from itertools import islice
from multiprocessing.synchronize import Barrier

from lastcard.engine.errors import LastcardError, SetupError, quoted
from lastcard.lab.batch import Played, play_batch
from lastcard.lab.plan import Plan

Results = Iterator[Played]

_CONNECT_SECONDS = 10
_BATCHES_A_WORKER = 3


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def in_this_process(plan: Plan) -> Iterator[Results]:
    yield (play_batch(plan, numbers) for numbers in plan.batches())


@contextmanager
def in_processes(plan: Plan, jobs: int) -> Iterator[Results]:
    # Forking would copy the locks of the progress bar's thread, and isn't offered everywhere.
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    pool = Pool(jobs, context, initializer=_start_worker, initargs=(context.Barrier(jobs),))
    try:
        with _deaf_to_ctrl_c():
            started = [pool.submit(os.getpid) for _ in range(jobs)]
        # Waiting here keeps start-up out of the time that is reported.
        wait(started)
        yield _as_finished(pool, plan, lambda: jobs)
    except BrokenExecutor:
        raise LastcardError("a worker process died; try --jobs 1 to see why") from None
    finally:
        # After Ctrl-C or an error, nobody wants to wait for a slow batch to end.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_cluster(plan: Plan, address: str) -> Iterator[Results]:
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError:
        raise SetupError('--scheduler needs the extra: pip install ".[cluster]"') from None
    try:
        # Given a bad address, a client starts a cluster of its own, or can't be closed again.
        if not get_address_host_port(address)[0]:
            raise ValueError
    except (ValueError, NotImplementedError, ImportError):
        example = "tcp://127.0.0.1:8786"
        raise SetupError(f"{quoted(address)} is not an address such as {example}") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise SetupError(f"no Dask scheduler answers at {quoted(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise SetupError(f"the Dask scheduler at {quoted(address)} has no workers") from None
        try:
            executor = client.get_executor(pure=False)
            yield _as_finished(executor, plan, lambda: sum(client.nthreads().values()))
        except LastcardError:
            raise
        except Exception as error:
            raise LastcardError(
                f"the cluster failed ({type(error).__name__}: {error}); "
                "its scheduler and workers all need this version of lastcard"
            ) from None


def _as_finished(executor: Executor, plan: Plan, workers: Callable[[], int]) -> Results:
    batches = plan.batches()
    under_way: set[Future[Played]] = set()
    while True:
        # A cluster may grow or shrink as it works.
        room = _BATCHES_A_WORKER * max(1, workers()) - len(under_way)
        for numbers in islice(batches, max(0, room)):
            under_way.add(executor.submit(play_batch, plan, numbers))
        if not under_way:
            return
        finished, under_way = wait(under_way, return_when=FIRST_COMPLETED)
        for future in finished:
            yield future.result()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit this, so even one that is still importing stays quiet."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker(all_started: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    all_started.wait()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
