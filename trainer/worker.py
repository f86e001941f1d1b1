"""The process that holds torch: it trains a prepared run and writes the bundle, reporting JSON lines.

Its OpenMP runtime must not meet CTranslate2's, so scoring happens in the process that starts it.
"""

import json
import math
import os
import shutil
import signal
import sys
import threading
import traceback
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, NoReturn

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from filelock import FileLock

from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import Bundle
from esmena.engine.models.manage import WORKER_LOCK
from esmena.trainer.devices import choose_device
from esmena.trainer.lifeline import when_input_closes
from esmena.trainer.loop import Loop, is_out_of_memory, progress_of
from esmena.trainer.recipes import Trainable, job_module, parse_recipe
from esmena.trainer.reports import Event
from esmena.trainer.runs import Run

SCORINGS = 10
"""Of the held-out text, in a run."""


def _say(event: Event) -> None:
    with suppress(OSError):  # The parent may be dead; the checkpoint is still worth writing.
        os.write(1, json.dumps(event).encode() + b"\n")


@torch.no_grad()
def held_out_score(network: torch.nn.Module, batches: list[Any]) -> float:
    """The right answer's probability at each piece, as a geometric mean, in percent."""
    network.eval()
    results = [network(batch) for batch in batches]
    network.train()
    total = sum(loss.item() * figures["pieces"] for loss, figures in results)
    return 100 * math.exp(-total / sum(figures["pieces"] for _, figures in results))


def _train(run: Run, wanted: str, halvings: int, stop: threading.Event) -> None:
    setup, device = run.setup(), choose_device(wanted)
    assert setup
    if device is None:
        raise EsmenaError(f"this torch finds no {wanted} device")
    recipe = parse_recipe(setup.recipe)
    if not (recipe.schedule.steps > 0 or recipe.schedule.minutes > 0):
        raise EsmenaError("the recipe has no end: give it steps or minutes")
    accelerator = Accelerator(
        cpu=device.kind == "cpu",
        mixed_precision=device.precision,
        # A batch may hold no misspelling, and no buffer changes in training.
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)],
    )
    leads = accelerator.is_local_main_process
    # The worker of a killed run may still be writing its checkpoint.
    with FileLock(run.folder / WORKER_LOCK) if leads else nullcontext():
        accelerator.wait_for_everyone()
        if stop.is_set() and accelerator.num_processes == 1:
            return
        parent = Bundle.open(Path(setup.parent)) if setup.parent else None
        job = job_module(recipe.job).build(recipe, Path(setup.data), parent, accelerator)
        loop = Loop(job, recipe.schedule, run.checkpoint, accelerator)
        position, held_out, scored = loop.position, getattr(job, "held_out", None), -1
        position.batch_pieces = min(position.batch_pieces, max(1, recipe.schedule.batch_pieces >> halvings))

        def report(event: Event) -> None:
            nonlocal scored
            if held_out and int(event["progress"] * SCORINGS) > scored:
                scored = int(event["progress"] * SCORINGS)
                event["held_out"] = held_out_score(job.network, held_out)
            _say(event | {"batch": position.batch_pieces})

        if leads:
            where = {"device": device.name, "processes": accelerator.num_processes}
            where |= {"unused_card": device.unused_card} if device.unused_card else {}
            so_far = {"step": position.step, "seconds": position.seconds, "pieces": position.pieces}
            report({"event": "started", "progress": min(1, progress_of(position, recipe.schedule)), **so_far, **where})
        if loop.run(report, stop.is_set) and leads:
            _export(job, run)
    accelerator.wait_for_everyone()
    _leave(0)


def _leave(code: int) -> NoReturn:
    """At once: destroying a gloo process group can deadlock on the interpreter's lock, and everything is saved."""
    os._exit(code)


def _export(job: Trainable, run: Run) -> None:
    if not all(weight.isfinite().all() for weight in job.network.parameters() if weight.requires_grad):
        raise EsmenaError("training diverged; remove the run, and lower the learning rates")
    unfinished = run.model.with_suffix(".part")
    shutil.rmtree(unfinished, ignore_errors=True)
    job.export(unfinished)
    unfinished.rename(run.model)


def main(folder: str, device: str, halvings: str) -> None:
    torch.set_flush_denormal(True)  # Without it, a CPU slows severalfold as gradients shrink.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent turns Ctrl+C into a pause.
    stop = threading.Event()
    when_input_closes(stop.set)
    try:
        _train(Run(Path(folder)), device, int(halvings), stop)
    except Exception as error:
        cause = str(error).strip().split("\n")[0]
        if not isinstance(error, EsmenaError | OSError):
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = (
                f"training failed with {type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {cause}"
            )
        _say({"event": "failed", "message": cause, "out_of_memory": is_out_of_memory(error)})
        _leave(2)


if __name__ == "__main__":
    main(*sys.argv[1:])
