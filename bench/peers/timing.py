"""How a peer is timed: in processes of its own, warm, and on a part of the input if the whole is too slow."""

import gc
import math
import multiprocessing
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from threadpoolctl import threadpool_limits

T = TypeVar("T")

# Makes the peer's own structures, which is not timed, and gives the call that is.
Task = Callable[[], Callable[[], T]]

COLD_SECONDS = 0.5
REPEAT_SECONDS = 0.15
MOST_RUNS = 8


@dataclass
class Terms:
    """What the whole run has settled on."""

    folder: str
    threads: list[int]
    patience: float

    @property
    def limit(self) -> float:
        """The seconds after which a call that cannot be made smaller is stopped."""
        return 2 * self.patience


@dataclass
class Timed(Generic[T]):
    """Each task's answer and the slowest one's time; or no answers and infinity, past the limit."""

    seconds: float
    answers: list[T]


@dataclass
class Trial:
    """A peer's result on one input."""

    # What it ran on, which LSEK must now run on too, and that in words if it is not the whole input.
    path: str
    subset: str
    # For each stretch that is timed, the seconds at each number of threads.
    seconds: dict[str, list[float]]
    # Fails unless LSEK's answers, as files by who made them, agree with the peer's.
    check: Callable[[dict[str, str]], None]


def _wants_more(times: list[float]) -> bool:
    """The first run only warms up, unless it is so long that warming up is a small part of it."""
    if len(times) < 2:
        return sum(times) < COLD_SECONDS
    return sum(times[1:]) < REPEAT_SECONDS and len(times) < MOST_RUNS


def _repeat(task: Task[Any], blas_threads: int, parent: Connection) -> None:
    times: list[float] = []
    gc.disable()
    with threadpool_limits(blas_threads):
        while _wants_more(times):
            call = task()
            parent.send(None)
            start = time.perf_counter()
            answer = call()
            times.append(time.perf_counter() - start)
    parent.send((statistics.median(times[1:] or times), answer))


def together(tasks: Sequence[Task[T]], limit: float | None = None, blas_threads: int = 1) -> Timed[T]:
    """Runs the tasks at once, a process each. Starting those and gathering their answers is not timed."""
    context = multiprocessing.get_context("fork")
    children = []
    for task in tasks:
        ours, theirs = context.Pipe(duplex=False)
        child = context.Process(target=_repeat, args=(task, blas_threads, theirs), daemon=True)
        child.start()
        theirs.close()
        children.append((child, ours))
    results = []
    try:
        for _, pipe in children:
            while (message := pipe.recv()) is None:
                if not pipe.poll(limit):
                    return Timed(math.inf, [])
            results.append(message)
    except EOFError:
        raise RuntimeError("the peer crashed") from None
    finally:
        for child, _ in children:
            child.kill()
            child.join()
    return Timed(max(seconds for seconds, _ in results), [answer for _, answer in results])


def widest_stride(graphs: int, fewest: int) -> int:
    """The largest power of two at which every stride-th graph still makes `fewest`."""
    return 1 << max(0, (graphs // fewest).bit_length() - 1)


def affordable(
    run: Callable[[int], Timed[T]], stride: int, growth: float, terms: Terms
) -> tuple[int, Timed[T]]:
    """Runs on ever more of the graphs, every stride-th, for as long as the next run should be bearable.

    Twice the graphs are taken to cost `growth` times the time.
    """
    timed = run(stride)
    while stride > 1 and timed.seconds * growth <= terms.patience:
        doublings = int(math.log(terms.patience / timed.seconds, growth))
        stride = max(1, stride >> doublings)
        timed = run(stride)
    return stride, timed


def at_each_width(alone: float, run: Callable[[int], Timed[Any]], terms: Terms) -> list[float]:
    """The seconds at each number of threads. A peer that more threads slow down keeps its time on one."""
    return [alone if threads == 1 else min(alone, run(threads).seconds) for threads in terms.threads]
