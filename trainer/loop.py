"""The one training loop: resumable, on any device that Accelerate finds."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, Protocol

import msgspec
import torch
from accelerate import Accelerator
from accelerate.utils import gather_object, release_memory
from safetensors.torch import save_file
from torch import Tensor, nn

from esmena.engine.errors import EsmenaError

CHECKPOINT_FORMAT = 1
LEAST_BATCH = 64
Report = Callable[[dict[str, Any]], None]


class Schedule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    steps: int = 0
    minutes: float = 0
    """The run ends at whichever of the two comes first; 0 sets no limit."""
    batch_pieces: Annotated[int, msgspec.Meta(gt=0)] = 900
    adapter_rate: float = 6e-4
    new_rate: float = 1e-3
    speller_rate: float = 3e-3
    """For the small layers named `speller`, which must learn from few errors, and the decoder's biases."""
    warmup_steps: int = 30
    decay_share: float = 0.4
    """The rate holds, then falls to nothing over this last share of the run."""
    seed: int = 0
    workers: Annotated[int, msgspec.Meta(ge=0)] = 0
    """Processes that make batches ahead, to keep a GPU busy. With any, every noise task is admitted from the start."""
    save_seconds: float = 60
    """The most work that a kill can lose."""


class Job(Protocol):
    """What is trained. The network maps a batch to its loss and figures to report."""

    @property
    def network(self) -> nn.Module: ...

    def batch(self, number: int, progress: float, pieces: int) -> Any:
        """The same for the same history, so that a resumed run sees what an unbroken one does."""

    def observe(self, figures: dict[str, float]) -> dict[str, float]:
        """Take note of a step's figures, and give those of the curriculum."""

    def state(self) -> dict[str, Any]: ...

    def restore(self, state: dict[str, Any]) -> None: ...


@dataclass
class Position:
    batch_pieces: int
    step: int = 0
    seconds: float = 0
    pieces: int = 0


def trained_weights(network: nn.Module) -> dict[str, Tensor]:
    """Everything that is not the backbone's own."""
    frozen = {name for name, weight in network.named_parameters(remove_duplicate=False) if not weight.requires_grad}
    return {name: weight for name, weight in network.state_dict().items() if name not in frozen}


def save_weights(network: nn.Module, path: Path, **extra: Tensor) -> None:
    weights = trained_weights(network) | extra
    save_file({name: weight.detach().cpu().half().contiguous() for name, weight in weights.items()}, path)


def progress_of(position: Position, schedule: Schedule) -> float:
    by_steps = position.step / schedule.steps if schedule.steps else 0
    return max(by_steps, position.seconds / 60 / schedule.minutes if schedule.minutes else 0)


def is_out_of_memory(error: BaseException) -> bool:
    """Only CUDA has an exception of its own; the CPU and MPS raise a plain RuntimeError."""
    phrases = ("out of memory", "can't allocate memory", "not enough memory")
    said = isinstance(error, RuntimeError) and any(phrase in str(error) for phrase in phrases)
    return said or isinstance(error, torch.OutOfMemoryError | MemoryError)


def _rate_of(name: str, weight: Tensor) -> str:
    small = name.startswith("speller.") or (name.startswith("decoder.") and weight.ndim == 1)
    return "adapter_rate" if "lora_" in name else "speller_rate" if small else "new_rate"


class Loop:
    def __init__(self, job: Job, schedule: Schedule, checkpoint: Path, accelerator: Accelerator) -> None:
        self.job, self.schedule, self.checkpoint, self.accelerator = job, schedule, checkpoint, accelerator
        self.position = Position(schedule.batch_pieces)
        trained = [(name, weight) for name, weight in job.network.named_parameters() if weight.requires_grad]
        groups = [
            {
                "params": [weight for name, weight in trained if _rate_of(name, weight) == rate],
                "peak": getattr(schedule, rate),
            }
            for rate in ("adapter_rate", "new_rate", "speller_rate")
        ]
        optimizer = torch.optim.AdamW([x for x in groups if x["params"]], betas=(0.9, 0.98), weight_decay=0, fused=True)
        self.network, self.optimizer = accelerator.prepare(job.network, optimizer)
        if checkpoint.exists():
            self._resume()

    def run(self, report: Report, stop: Callable[[], bool] = lambda: False) -> bool:
        """Train until the schedule ends (True) or `stop` asks for a pause (False); a checkpoint is left either way."""
        self.network.train()
        saved = time.monotonic()
        while not self._agreed(progress_of(self.position, self.schedule) >= 1):
            if self._agreed(stop()):
                self._save()
                return False
            with self._timed():
                figures = self._step_that_fits()
            progress = min(1, progress_of(self.position, self.schedule))
            position = {name: getattr(self.position, name) for name in ("step", "seconds", "pieces")}
            if self._agreed(time.monotonic() - saved > self.schedule.save_seconds):
                self._save()
                saved = time.monotonic()
            if self.accelerator.is_local_main_process:
                report({"event": "step", "progress": progress, **figures, **position})
        self._save()
        return True

    def _agreed(self, wish: bool) -> bool:
        """Every process must leave the loop at the same step."""
        return bool(self.accelerator.reduce(torch.tensor(int(wish), device=self.accelerator.device), "sum"))

    @contextmanager
    def _timed(self) -> Iterator[None]:
        start = time.monotonic()
        yield
        # Processes share one clock, since the learning rate follows it.
        seconds = torch.tensor(time.monotonic() - start, device=self.accelerator.device)
        self.position.seconds += float(self.accelerator.reduce(seconds, "mean"))

    def _step_that_fits(self) -> dict[str, float]:
        while True:
            try:
                return self._step()
            except (RuntimeError, MemoryError) as error:
                # One of several processes cannot repeat a step alone: the launcher restarts them all.
                alone = self.accelerator.num_processes == 1
                if not (is_out_of_memory(error) and alone and self.position.batch_pieces >= LEAST_BATCH):
                    raise
            self.position.batch_pieces //= 2
            self.optimizer.zero_grad()
            release_memory()

    def _step(self) -> dict[str, float]:
        position, schedule, accelerator = self.position, self.schedule, self.accelerator
        progress = progress_of(position, schedule)
        rising = (position.step + 1) / max(schedule.warmup_steps, 1)
        share = min(rising, 1, (1 - progress) / max(schedule.decay_share, 1e-9) + 0.02)
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * share
        number = position.step * accelerator.num_processes + accelerator.process_index
        torch.manual_seed(schedule.seed * 1_000_003 + number)
        batch = self.job.batch(number, progress, position.batch_pieces)
        loss, figures = self.network(batch)
        accelerator.backward(loss)
        accelerator.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        position.step += 1
        position.pieces += int(figures["pieces"]) * accelerator.num_processes
        figures = {"loss": loss.item(), **figures}
        return figures | self.job.observe(figures)

    def _save(self) -> None:
        jobs = gather_object([self.job.state()])
        if not self.accelerator.is_local_main_process:  # Each machine keeps a copy to resume from.
            return
        state = {
            "format": CHECKPOINT_FORMAT,
            "position": asdict(self.position),
            "weights": trained_weights(self.job.network),
            "optimizer": self.optimizer.state_dict(),
            "job": jobs[0],
            "other_jobs": jobs[1:],
        }
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.checkpoint.with_suffix(".part")
        with unfinished.open("wb") as file:
            torch.save(state, file)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(self.checkpoint)

    def _resume(self) -> None:
        state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
        if state.get("format") != CHECKPOINT_FORMAT:
            raise EsmenaError(f"{self.checkpoint} was written by a newer Esmena")
        self.position = Position(**state["position"])
        self.job.network.load_state_dict(state["weights"], strict=False)
        self.optimizer.load_state_dict(state["optimizer"])
        jobs = [state["job"], *state.get("other_jobs", ())]
        self.job.restore(jobs[self.accelerator.process_index % len(jobs)])
