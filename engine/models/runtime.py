"""What every CTranslate2 model needs at run time: threads, batches and a memory of recent scores."""

import os
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Sized
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item", bound=Sized)
Value = TypeVar("Value")


def threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return int(asked) if asked.isdecimal() and int(asked) else min(usable, 8)


def batches(items: Iterable[Item], pieces: int) -> Iterator[list[Item]]:
    """Items of similar length together, up to about `pieces` with their padding."""
    batch: list[Item] = []
    for item in sorted(items, key=len):
        if batch and (len(batch) + 1) * len(item) > pieces:
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch


class ScoreCache(Generic[Key, Value]):
    def __init__(self, compute: Callable[[list[Key]], Iterable[tuple[Key, Value]]], size: int) -> None:
        self._compute, self._size = compute, size
        self._recent: OrderedDict[Key, Value] = OrderedDict()

    def get(self, keys: Sequence[Key]) -> list[Value]:
        self._recent.update(self._compute([key for key in dict.fromkeys(keys) if key not in self._recent]))
        for key in keys:
            self._recent.move_to_end(key)
        values = [self._recent[key] for key in keys]
        while len(self._recent) > self._size:
            self._recent.popitem(last=False)
        return values
