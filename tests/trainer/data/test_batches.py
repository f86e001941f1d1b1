import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from esmena.trainer.data.batches import EARLY, POOL, Batches

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
WAIT = """
from esmena.trainer.data.ahead import Ahead
ahead = Ahead(bytes, 2)
print(len(ahead.first_of(range(1_000_000, 2_000_000))), flush=True)
input()
"""


def make(rng, progress):
    return [SimpleNamespace(pieces=[rng.random() for _ in range(rng.randint(3, 30))])]


def test_workers_make_the_same_batches_also_after_a_jump_or_a_smaller_size():
    alone, helped = (Batches(make, list, 5, workers) for workers in (0, 2))
    asked = [*((number, 200) for number in range(EARLY + POOL + 3)), (500, 200), (501, 100), (530, 100)]
    assert [helped.get(n, 1, size) for n, size in asked] == [alone.get(n, 1, size) for n, size in asked]


def test_a_worker_s_error_reaches_the_loop():
    with pytest.raises(ValueError, match="no example"):
        Batches(lambda rng, progress: [], list, 0, 1).get(0, 0, 10)


@on_linux
def test_workers_end_when_the_trainer_is_killed():
    with subprocess.Popen([sys.executable, "-c", WAIT], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdout.readline() == b"1000000\n" and len(psutil.Process(child.pid).children()) == 2
        child.kill()
        assert child.communicate(timeout=60)[0] == b""  # The pipe closes only once they have let go of it too.
