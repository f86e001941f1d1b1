"""Batches of examples of similar length, drawn afresh and reproducibly."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

from esmena.trainer.data.ahead import Ahead

POOL = 24
EARLY, EARLY_POOL = 2 * POOL, 4
"""The first batches come from small pools, so that a curriculum can change quickly."""


class HasPieces(Protocol):
    @property
    def pieces(self) -> Sequence[int]: ...


Key = tuple[int, float, int]
"""A pool's first batch, the run's progress, and the pieces in a batch."""


def by_length[T: HasPieces](examples: Iterable[T], pieces: int) -> list[list[T]]:
    batches: list[list[T]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.pieces)):
        if batches[-1] and (len(batches[-1]) + 0.5) * len(example.pieces) > pieces:
            batches.append([])
        batches[-1].append(example)
    return batches


def _pool_size(number: int) -> int:
    return EARLY_POOL if number < EARLY else POOL


def _keys_from(first: int, pieces: int) -> Iterator[Key]:
    while True:
        yield first, 1.0, pieces
        first += _pool_size(first)


class Batches[T: HasPieces, B]:
    """Each run of `POOL` batches is cut from one pool of examples, sorted by length.

    `workers` make pools ahead, on Linux. They cannot know the progress, so their examples are those of a run's end.
    """

    def __init__(
        self,
        make: Callable[[random.Random, float], list[T]],
        collate: Callable[[list[T]], B],
        seed: int,
        workers: int = 0,
    ) -> None:
        self._make, self.collate, self._seed = make, collate, seed
        self._ahead = Ahead(self._fill, workers) if workers and sys.platform == "linux" else None
        self._key: Key = (-1, 0.0, 0)
        self._pool: list[B] = []

    def get(self, number: int, progress: float, pieces: int) -> B:
        first = number - number % _pool_size(number)
        if (first, pieces) != self._key[::2]:
            self._key, self._pool = (first, progress, pieces), []
        if not self._pool:
            self._pool = self._ahead.first_of(_keys_from(first, pieces)) if self._ahead else self._fill(self._key)
        return self._pool[(number - first) % len(self._pool)]

    def _fill(self, key: Key) -> list[B]:
        first, progress, pieces = key
        rng, size = random.Random(f"{self._seed} {first}"), _pool_size(first)
        examples: list[T] = []
        total = 0
        for _ in range(size * pieces):
            made = self._make(rng, progress)
            examples += made
            if (total := total + sum(len(example.pieces) for example in made)) >= size * pieces:
                break
        if not examples:
            raise ValueError("the data gives no example to train on")
        # Exactly `size` batches of about equal size, so that no example is seen twice or dropped.
        batches: list[list[T]] = [[] for _ in range(size)]
        used = 0
        for example in sorted(examples, key=lambda example: len(example.pieces)):
            batches[(used + len(example.pieces) // 2) * size // total].append(example)
            used += len(example.pieces)
        rng.shuffle(batches)
        return [self.collate(batch) for batch in batches if batch]

    def state(self) -> dict[str, Any]:
        return {"pool": self._key}

    def restore(self, state: dict[str, Any]) -> None:
        self._key, self._pool = state["pool"], []
