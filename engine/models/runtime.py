"""What every CTranslate2 model needs at run time: a device, threads, batches and a memory of recent scores."""

import logging
import os
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from esmena.engine.interruption import interruption
from esmena.engine.models.process import load_ctranslate2, load_cublas


def threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return int(asked) if asked.isdecimal() and int(asked) else min(usable, 8)


_thread_pools = cache(ThreadpoolController)


def numpy_on_one_thread() -> AbstractContextManager[object]:
    """After each product, the spare threads of numpy's BLAS spin, which halves the speed of the network run next."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


class Runner:
    """A compiled network on the GPU if there is one, and on the CPU once that has failed.

    A card can be listed and still be unusable: CUDA's libraries are only looked for at the first inference.
    """

    _gpu_failed: ClassVar[bool] = False

    def __init__(self, kind: Callable[..., Any], folder: Path, lanes: int = 1) -> None:
        """`lanes` share the processor's threads. Two get through more than one, but take longer over a lone batch."""
        self._kind, self._folder = kind, folder
        self._on_gpu = not Runner._gpu_failed and load_ctranslate2().get_cuda_device_count() > 0
        self._lanes = 1 if self._on_gpu else min(lanes, threads())
        self._network = None if self._on_gpu else self._open("cpu")

    def _open(self, device: str) -> Any:
        shares = {"inter_threads": self._lanes, "intra_threads": threads() // self._lanes}
        return self._kind(str(self._folder), device=device, compute_type="int8_float32", **shares)

    def each[Item, Value](self, work: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        """Work that runs the network, on all its lanes at once. The results keep their order."""
        with ThreadPoolExecutor(self._lanes) as pool:
            started: deque[Future[Value]] = deque()
            for item in items:
                started.append(pool.submit(copy_context().run, work, item))
                if len(started) > self._lanes:
                    yield started.popleft().result()
            yield from (future.result() for future in started)

    def run[Value](self, work: Callable[[Any], Value]) -> Value:
        interruption.get()()
        if self._on_gpu:
            try:
                load_cublas()
                self._network = self._network or self._open("cuda")
                return work(self._network)
            except (OSError, RuntimeError, ValueError) as error:
                if not Runner._gpu_failed:
                    logging.getLogger("esmena").warning("The GPU failed, so Esmena goes on with the CPU: %s", error)
                self._network, self._on_gpu, Runner._gpu_failed = self._open("cpu"), False, True
        return work(self._network)

    def encode(self, pieces: list[list[int]], types: list[list[int]]) -> NDArray[np.float32]:
        """An encoder's last states. What it leaves in padding is undefined."""
        return self.run(lambda encoder: to_numpy(encoder.forward_batch(pieces, token_type_ids=types).last_hidden_state))


def to_numpy(storage: Any) -> NDArray[np.float32]:
    return np.asarray(storage if storage.device == "cpu" else storage.to_device(load_ctranslate2().Device.cpu))


def batches[Item: Sized](items: Iterable[Item], pieces: int) -> Iterator[list[Item]]:
    """Items of similar length together, up to about `pieces` with their padding."""
    batch: list[Item] = []
    for item in sorted(items, key=len):
        if batch and (len(batch) + 1) * len(item) > pieces:
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch


class ScoreCache[Key: Hashable, Value]:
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
