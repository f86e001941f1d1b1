import json
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from esmena.cli.main import main
from esmena.engine import Corrector
from esmena.engine.errors import EsmenaError
from esmena.engine.models.bundle import WEIGHTS, Bundle
from esmena.engine.models.learned import learned_words
from esmena.engine.models.manage import free_name, holding, unfinished_runs
from esmena.trainer import launch, pipeline
from esmena.trainer.reports import Device
from esmena.trainer.runs import Machines, Order, Run

from .tiny import ESMENA, NAME, SHORT_RUN, TYPO, esmena, events


def test_a_fine_tune_learns_the_field_and_reports_before_and_after(town, unbroken):
    survey, result = (next(x for x in unbroken if x["event"] == kind) for kind in ("survey", "result"))
    steps = [event for event in unbroken if event["event"] == "step"]
    scores = [event["held_out"] for event in unbroken if "held_out" in event]
    assert survey["language"] == "ca" and len(survey["files"]) == 12 and survey["device"]["name"]
    assert [event["step"] for event in steps] == [*range(1, 13)] and scores[-1] > scores[0]
    assert steps[-2]["competence"] == steps[-2]["admitted"] == 1 > steps[0]["competence"]
    assert result["field"]["after"]["reduction"] > result["field"]["before"]["reduction"] and result["samples"]
    words = [word.text for word in learned_words(town)]
    assert NAME in words and TYPO not in words
    typed = "ho diu el govern de zarquenopolis"
    assert NAME in Corrector("town").fix(typed, "ca") and NAME not in Corrector("tiny").fix(typed, "ca")


def test_a_finished_run_keeps_no_training_text_and_its_log_only_figures(town):
    run = Run.named("town")
    assert {path.name for path in run.folder.iterdir()} == {"log.jsonl", "order.json", "result.json"}
    assert {key for event in run.history() for key, value in event.items() if isinstance(value, str)} == {
        "event",
        "device",
    }


def test_a_killed_and_resumed_run_ends_where_an_unbroken_one_does(tiny, unbroken, tiny_home, capsys):
    command = ["train", str(tiny / "field"), *SHORT_RUN]
    with subprocess.Popen([*ESMENA, *command], stdout=subprocess.PIPE) as child:
        next(line for line in child.stdout if json.loads(line).get("step") == 5)
        for process in (*psutil.Process(child.pid).children(recursive=True), psutil.Process(child.pid)):
            with suppress(psutil.NoSuchProcess):
                process.kill()
    assert unfinished_runs() == ["town"]
    assert main([*command, "--steps=99"]) == 2 and "--resume town" in capsys.readouterr().err

    resumed = events(esmena(tiny_home, *command))
    assert 5 <= next(event["step"] for event in resumed if event["event"] == "started") < 12
    ours, theirs = (home / "data" / "models" / "town" / WEIGHTS for home in (tiny_home, tiny))
    assert ours.read_bytes() == theirs.read_bytes()
    assert [event["step"] for event in Run.named("town").history() if "loss" in event][-3:] == [10, 11, 12]


def test_a_recipe_runs_in_two_cpu_processes(tiny, tiny_home, tmp_path):
    (tmp_path / "ca").mkdir()
    (tmp_path / "ca" / "text.txt").write_bytes((tiny / "field" / "acta-0.txt").read_bytes())
    recipe = 'extends = "finetune-both"\n[schedule]\nsteps = 3\nbatch_pieces = 150\n[prose]\n"ca/text.txt" = 1\n'
    (tmp_path / "mine.toml").write_text(recipe)
    options = ("--parent=tiny", "--name=pair", "--device=cpu", "--processes=2", "--json")
    said = events(esmena(tiny_home, "train", "--recipe", tmp_path / "mine.toml", "--data", tmp_path, *options))
    assert [event["processes"] for event in said if event["event"] == "started"] == [2]
    assert [event["step"] for event in said if event["event"] == "step"] == [1, 2, 3]
    trained, parent = (Bundle.open(tiny_home / "data" / "models" / name) for name in ("pair", "tiny"))
    trained.verify()
    assert trained.checksums[WEIGHTS] != parent.checksums[WEIGHTS]


def test_processes_that_run_out_of_memory_start_again_with_half_the_batch(monkeypatch, home):
    run, tried = Run.named("big"), []

    def attempt(run, machines, halvings, report):
        tried.append(halvings)
        if halvings == 2:
            run.model.mkdir(parents=True)
        return {"message": "CUDA out of memory", "out_of_memory": True}

    monkeypatch.setattr(launch, "_attempt", attempt)
    launch.run_worker(run, Machines(processes=2), print)
    assert tried == [0, 1, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux kills for memory")
@pytest.mark.parametrize(("kills", "cause"), [(1, "too little memory"), (0, "killed by signal 9")])
def test_a_worker_that_the_kernel_kills_for_memory_starts_again(monkeypatch, tmp_path, kills, cause):
    run, counters = Run.named("big"), tmp_path / "vmstat"
    run.folder.mkdir(parents=True)
    counters.write_text("oom_kill 0\n")
    monkeypatch.setattr(launch, "_KERNEL_COUNTERS", counters)
    script = 'echo oom_kill $1 > "$0"; kill -9 $$'
    monkeypatch.setattr(launch, "worker_command", lambda *x: ["sh", "-c", script, counters, str(kills * (x[2] + 1))])
    with pytest.raises(EsmenaError, match=cause):
        launch.run_worker(run, Machines(), print)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either files"),
        (["absent.txt"], "no file or folder"),
        ([".", "--minutes=0"], "more than 0"),
        ([".", "--minutes=nan"], "more than 0"),
        ([".", "--name=latin"], "already a model"),
        ([".", "--name=../up"], "cannot name a model"),
        (["--recipe=absent", "--data=."], "no recipe 'absent'"),
        (["--recipe=finetune-both", "--data=absent"], "no data folder"),
        (["--recipe=finetune-both", "--data=.", "--set=a b"], "not a line of TOML"),
        (["--recipe=finetune-both", "--data=.", "--lang=ca"], "for teaching a field"),
        (["--resume=absent"], "no unfinished run"),
        (["--resume=latin"], "is finished"),
        (["--resume=absent", "--curriculum=norm"], "as the run was started"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing(arguments, cause, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("esmena.trainer.finetune.prepare.probe_device", lambda wanted: None)
    assert main(["train", *arguments]) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1] and not unfinished_runs()


@pytest.mark.parametrize("saved", [False, True])
def test_resuming_is_advised_only_if_there_is_something_to_resume(saved, monkeypatch, tmp_path, capsys):
    def dying(run, machines, halvings):
        if saved:
            run.checkpoint.touch()
        return [sys.executable, "-c", "raise SystemExit(9)"]

    monkeypatch.setattr(launch, "worker_command", dying)
    assert main(["train", "--recipe=thesis-small", f"--data={tmp_path}", "--name=law"]) == 2
    assert ("--resume law" in capsys.readouterr().err) == bool(unfinished_runs()) == saved


def test_an_unused_card_is_pointed_out_for_a_recipe_too(monkeypatch, tmp_path, capsys):
    command = ["train", "--recipe=thesis-small", f"--data={tmp_path}"]
    monkeypatch.setattr(pipeline, "probe_device", lambda wanted: Device("cpu", "CPU", "no", "RTX 4060"))
    assert main([*command, "--dry-run"]) == 0 and "RTX 4060" in capsys.readouterr().err and not unfinished_runs()
    started = {"event": "started", "step": 0, "device": "CPU", "processes": 1, "unused_card": "RTX 4060"}
    monkeypatch.setattr(pipeline, "train", lambda order, machines, report: report(started))
    assert main(command) == 0 and "RTX 4060" in capsys.readouterr().err


def test_a_free_name_ignores_case_and_counts_on():
    for name in ("law", "law-2", "case-2024"):
        Run.named(name).folder.mkdir(parents=True)
        Run.named(name).save(Order(name=name))
    assert [*map(free_name, ("Law", "law-2", "case-2024", "law-9"))] == ["Law-3", "law-3", "case-2024-2", "law-9"]


def test_without_torch_it_says_how_to_add_it(monkeypatch, capsys):
    monkeypatch.setattr(pipeline, "can_train", lambda: False)
    assert main(["train", "."]) == 2 and "pip install torch" in capsys.readouterr().err


def test_one_run_has_one_owner(capsys):
    with holding("law"):
        assert main(["train", ".", "--name=law"]) == 2
    assert "another process" in capsys.readouterr().err


def test_a_run_saved_by_the_first_release_is_still_read():
    run = Run.named("old")
    run.folder.mkdir(parents=True)
    run.path_of(Order).write_text('{"format": 1, "name": "old", "paths": ["a"], "teach": "speller", "minutes": 5}')
    steps = [f'{{"event": "{kind}", "step": {step}}}' for kind, step in (("step", 1), ("step", 2), ("started", 1))]
    run.log.write_text("\n".join((*steps[:2], '{"event": "st', steps[2])))
    assert run.order() == Order(name="old", paths=("a",), teach="speller", minutes=5)
    assert [event["step"] for event in run.history()] == [1, 1]
