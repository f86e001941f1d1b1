from contextvars import copy_context

import ctranslate2
import pytest

from esmena.engine.interruption import interruption
from esmena.engine.models.runtime import Runner, ScoreCache


@pytest.fixture
def listed_gpu(monkeypatch):
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(Runner, "_gpu_failed", False)


def network(folder, device, **options):
    return device


def test_a_working_gpu_is_used(listed_gpu, tmp_path):
    assert Runner(network, tmp_path).run(str) == "cuda"


def test_a_gpu_that_fails_gives_way_to_the_cpu_and_is_reported_once(listed_gpu, tmp_path, caplog):
    def infer(device):
        if device == "cuda":
            raise RuntimeError("Library libcublas.so.12 is not found")
        return device

    runners = [Runner(network, tmp_path) for _ in range(2)]
    assert [runner.run(infer) for runner in runners * 2] == ["cpu"] * 4
    assert Runner(network, tmp_path).run(str) == "cpu"
    [message] = caplog.messages
    assert "libcublas" in message


def test_lanes_share_the_threads_keep_the_order_and_pass_on_an_interruption(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "4")
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 0)
    runner = Runner(lambda folder, **options: options, tmp_path, lanes=2)
    assert runner.run(lambda options: (options["inter_threads"], options["intra_threads"])) == (2, 2)
    assert list(runner.each(str.upper, "abcdefg")) == [*"ABCDEFG"]

    def stop():
        raise TimeoutError

    context = copy_context()
    context.run(interruption.set, stop)
    with pytest.raises(TimeoutError):
        context.run(list, runner.each(lambda item: runner.run(str), "abc"))


def test_the_real_models_survive_a_gpu_that_is_listed_but_unusable(corrector, listed_gpu):
    assert type(corrector)().fix("I recieved it.") == "I received it."


def test_the_score_cache_forgets_what_was_asked_for_longest_ago():
    computed = []
    cache = ScoreCache(lambda keys: computed.extend(keys) or zip(keys, keys, strict=True), 2)
    assert [cache.get(keys) for keys in ("abc", "b", "d", "bc")] == [[*"abc"], ["b"], ["d"], [*"bc"]]
    assert computed == [*"abcdc"]
