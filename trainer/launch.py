"""Start the processes that hold torch, and follow them."""

import json
import os
import subprocess
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path

import msgspec

from esmena.engine.errors import EsmenaError
from esmena.trainer.reports import Device, Event, Report
from esmena.trainer.runs import Machines, Run

PYTHON = (sys.executable, "-P", "-m")
MOST_HALVINGS = 4
_KERNEL_COUNTERS = Path("/proc/vmstat")
# glibc would hand every large tensor back to the system and fault it in again at the next step.
_KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "2000000000", "MALLOC_TRIM_THRESHOLD_": "4000000000"}
# oneDNN keeps a kernel for each shape of batch, by default 1,024 of them: gigabytes that are seldom used again.
_FEW_KERNELS = {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": "64", "LRU_CACHE_CAPACITY": "64"}


def probe_device(wanted: str) -> Device | None:
    child = subprocess.run([*PYTHON, "esmena.trainer.devices", wanted], capture_output=True, stdin=subprocess.DEVNULL)
    if child.returncode:
        cause = child.stderr.decode(errors="replace").strip().splitlines() or ["it crashed"]
        raise EsmenaError(f"torch does not load: {cause[-1]}")
    device: Device | None = msgspec.json.decode(child.stdout.splitlines()[-1], type=Device | None)
    return device


def worker_command(run: Run, machines: Machines, halvings: int) -> list[str]:
    worker = ["esmena.trainer.worker", str(run.folder), machines.device, str(halvings)]
    if machines.accelerate:
        return [*PYTHON, "accelerate.commands.launch", "--config_file", machines.accelerate, "-m", *worker]
    if machines.processes > 1:  # Accelerate's own launcher needs MPI for CPUs; under torch's, it needs none.
        alone = ["--standalone", "--local-addr=127.0.0.1", f"--nproc-per-node={machines.processes}"]
        return [*PYTHON, "torch.distributed.run", *alone, "-m", *worker]
    return [*PYTHON, *worker]


def _environment(machines: Machines) -> dict[str, str]:
    defaults = _KEEP_MEMORY | _FEW_KERNELS | {"PYTORCH_ENABLE_MPS_FALLBACK": "1", "PYTHONSAFEPATH": "1"}
    if machines.processes > 1:
        defaults["OMP_NUM_THREADS"] = str(max(1, (os.cpu_count() or 1) // machines.processes))
        if sys.platform == "linux":
            defaults["GLOO_SOCKET_IFNAME"] = "lo"
    return defaults | dict(os.environ)


def run_worker(run: Run, machines: Machines, report: Report) -> None:
    """Train until the bundle is written. A KeyboardInterrupt passes through once the checkpoint is safe."""
    for halvings in range(MOST_HALVINGS + 1):
        failure = _attempt(run, machines, halvings, report)
        if run.model.exists():
            return
        if not failure["out_of_memory"]:
            raise EsmenaError(failure["message"])
    raise EsmenaError("there is too little memory to train, even with a small batch")


def _attempt(run: Run, machines: Machines, halvings: int, report: Report) -> Event:
    """Why the worker ended, in case it left no bundle."""
    kills_before = _memory_kills()
    child = subprocess.Popen(
        worker_command(run, machines, halvings),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=_environment(machines),
        start_new_session=True,  # Ctrl+C reaches only us, and becomes a pause.
    )
    failures: list[Event] = []
    other_lines = deque(["it ended early"], maxlen=1)

    def follow() -> None:
        for line in child.stdout or ():
            if (event := _event(line)) is None:
                other_lines.extend(filter(None, [line.decode(errors="replace").strip(" =\r\n")]))
            elif event["event"] == "failed":
                failures.append(event)
            else:
                if "step" in event:
                    log.write(json.dumps(event).encode() + b"\n")
                report(event)

    with child, run.log.open("ab", buffering=0) as log:
        assert child.stdin
        log.write(b"\n")
        try:
            follow()
        except KeyboardInterrupt:
            child.stdin.close()
            follow()
            raise
    cause = f"it was killed by signal {-child.returncode}" if child.returncode < 0 else other_lines[0]
    # A run with no checkpoint is erased.
    advice = f"go on with `esmena train --resume {run.folder.name}`" if run.checkpoint.exists() else "start it again"
    message = f"training stopped: {cause}; {advice}"
    # Linux seldom refuses memory: it kills the process that holds most.
    return (
        failures[0]
        if failures
        else {"message": message, "out_of_memory": child.returncode == -9 and _memory_kills() > kills_before}
    )


def _memory_kills() -> int:
    counters = _KERNEL_COUNTERS.read_text().split() if _KERNEL_COUNTERS.exists() else []
    return int(dict(zip(counters[::2], counters[1::2], strict=True)).get("oom_kill", 0))


def _event(line: bytes) -> Event | None:
    """Libraries write to the same pipe."""
    with suppress(ValueError):
        event: Event = json.loads(line[line.index(b'{"event"') :])
        return event
    return None
