"""Work done ahead in other processes: one core makes examples far more slowly than a GPU learns from them."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from typing import Any

_work: Callable[[Any], Any]


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    gc.freeze()  # Collecting would visit, and so copy, every page shared with the parent.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _do(key: Any) -> Any:
    return _work(key)


class Ahead[Key: Hashable, Value]:
    """The workers are forked, so they share the corpora and lexicons that `work` holds."""

    def __init__(self, work: Callable[[Key], Value], workers: int) -> None:
        self._executor = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (work,))
        self._depth = 2 * workers
        self._started: dict[Key, Future[Value]] = {}

    def first_of(self, keys: Iterable[Key]) -> Value:
        """The later keys are those that will be wanted next."""
        wanted = list(islice(keys, self._depth + 1))
        for stale in self._started.keys() - wanted:
            self._started.pop(stale).cancel()
        for key in wanted:
            if key not in self._started:
                self._started[key] = self._executor.submit(_do, key)
        return self._started.pop(wanted[0]).result()
