"""One thread runs the engine, a step at a time, so that a long check never holds up short ones."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from threading import Condition, Event, Thread

MAX_JOBS = 24
MAX_LONG_JOBS = 12
"""The other places are kept for short checks."""


class Busy(Exception):
    pass


@dataclass(eq=False)
class _Job:
    steps: Iterator[bool]
    long: bool
    settled: Event = field(default_factory=Event)
    complete: bool = False
    error: Exception | None = None


class Scheduler:
    def __init__(self) -> None:
        self._changed = Condition()
        self._jobs: set[_Job] = set()
        self._short: deque[_Job] = deque()
        self._long: deque[_Job] = deque()
        self._stopped = False
        Thread(target=self._work, name="esmena-checks", daemon=True).start()

    def run(self, steps: Iterator[bool], *, long: bool, timeout: float) -> bool:
        """Whether the steps, each of which yields whether more follow, all ran in time. The rest never run."""
        job = _Job(steps, long)
        with self._changed:
            crowded = long and sum(other.long for other in self._jobs) >= MAX_LONG_JOBS
            if self._stopped or crowded or len(self._jobs) >= MAX_JOBS:
                raise Busy
            self._jobs.add(job)
            self._queue_of(job).append(job)
            self._changed.notify()
        job.settled.wait(timeout)
        with self._changed:
            self._jobs.remove(job)
            if job in self._queue_of(job):
                self._queue_of(job).remove(job)
        if job.error:
            raise job.error
        return job.complete

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            for job in self._jobs:
                job.settled.set()
            self._changed.notify()

    def _queue_of(self, job: _Job) -> deque[_Job]:
        return self._long if job.long else self._short

    def _work(self) -> None:
        """Every waiting short check, then one step of one long check, and so on: neither sort starves."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._stopped or self._short or self._long)
                if self._stopped:
                    return
                turns = [self._short] * len(self._short) + [self._long]
            for queue in turns:
                self._step(queue)

    def _step(self, queue: deque[_Job]) -> None:
        with self._changed:
            if self._stopped or not queue:
                return
            job = queue.popleft()
        try:
            job.complete = not next(job.steps, False)
        except Exception as error:
            job.error = error
        with self._changed:
            if job.complete or job.error:
                job.settled.set()
            elif job in self._jobs:
                queue.append(job)
