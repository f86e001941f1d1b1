"""A run from end to end, without torch: prepare, train in a child, compare, keep. Every stage can be taken up again."""

import shutil
from pathlib import Path

import msgspec

from esmena.engine.errors import EsmenaError
from esmena.engine.models.backbones import fetch_backbone, local_backbone
from esmena.engine.models.bundle import Bundle, write_manifest
from esmena.engine.models.install import install
from esmena.engine.models.learned import LEARNED
from esmena.engine.models.manage import erase_run, holding, is_model, new_model_folder
from esmena.engine.models.store import DEFAULTS, find_bundle
from esmena.trainer.finetune.compare import compare
from esmena.trainer.finetune.prepare import Preparation
from esmena.trainer.launch import probe_device, run_worker
from esmena.trainer.recipe_files import Fields, merged, overridden, read_fields
from esmena.trainer.reports import LEAST_WORDS, Report, Result, Survey
from esmena.trainer.runs import Machines, Order, Run, Setup, can_train, torch_command


def survey(order: Order, machines: Machines, report: Report) -> Preparation:
    """Report what a fine-tune would use, then raise if it cannot start."""
    report({"event": "stage", "stage": "reading"})
    preparation = Preparation(order, machines)
    _announce(preparation.survey, machines, report)
    return preparation


def dry_run(order: Order, machines: Machines, report: Report) -> None:
    """Of a recipe, only the device can be told in advance."""
    if not order.data:
        survey(order, machines, report)
        return
    _recipe_of(order)
    device = probe_device(machines.device) if can_train() else None
    found = Survey(files=[], device=device, problem=None if device else "no-device" if can_train() else "no-torch")
    _announce(found, machines, report)


def _announce(found: Survey, machines: Machines, report: Report) -> None:
    report({"event": "survey", **msgspec.to_builtins(found)})
    if found.problem:
        raise EsmenaError(_explain(found, machines))


def _explain(found: Survey, machines: Machines) -> str:
    return {
        "no-torch": _no_torch(),
        "no-device": f"this torch finds no {machines.device} device; try --device auto",
        "no-data": "none of the files has well-written text or wrong/right pairs to learn from",
        "too-little": f"{found.words:,} usable words are too few: it takes {LEAST_WORDS}, in several paragraphs",
    }[found.problem or ""]


def _no_torch() -> str:
    return f"training needs torch; add it with: {torch_command()}"


def resume(name: str, machines: Machines, report: Report) -> Result:
    if is_model(name):
        raise EsmenaError(f"{name} is finished; to train it further, start a run with --parent {name}")
    order = Run.named(name).order()
    if order is None:
        raise EsmenaError(f"there is no unfinished run named {name!r}")
    return train(order, machines, report, as_saved=True)


def train(order: Order, machines: Machines, report: Report, as_saved: bool = False) -> Result:
    """Goes on with an unfinished run of the same order. KeyboardInterrupt pauses it."""
    destination, run = new_model_folder(order.name), Run.named(order.name)
    if not can_train():
        raise EsmenaError(_no_torch())
    with holding(order.name):
        try:
            setup = (as_saved and run.setup()) or _prepared(run, order, machines, report)
            if not run.model.exists():
                _fetch_backbone(setup, report)
                report({"event": "stage", "stage": "loading"})
                run_worker(run, machines, report)
        except EsmenaError:
            if not _has_work(run):
                erase_run(order.name)
            raise
        result = _judged(run, order, setup, report)
        run.save(result)
        destination.parent.mkdir(parents=True, exist_ok=True)
        run.model.rename(destination)
        for path in set(run.folder.iterdir()) - {run.log, run.path_of(Result), run.path_of(Order)}:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    report({"event": "result", **msgspec.to_builtins(result)})
    return result


def _has_work(run: Run) -> bool:
    return run.checkpoint.exists() or run.model.exists()


def _recipe_of(order: Order) -> Fields:
    recipe = read_fields(order.recipe or "")
    if order.minutes or order.steps:
        recipe = merged(recipe, {"schedule": {"minutes": order.minutes or 0, "steps": order.steps or 0}})
    return overridden(recipe, order.overrides)


def _prepared(run: Run, order: Order, machines: Machines, report: Report) -> Setup:
    if _has_work(run) and (setup := run.setup()):
        if run.order() == order and (not order.data or setup.recipe == _recipe_of(order)):
            return setup
        raise EsmenaError(
            f"an unfinished run named {order.name} has other settings: go on with `esmena train --resume {order.name}`,"
            f" or discard it with `esmena models remove {order.name}`"
        )
    erase_run(order.name)
    run.folder.mkdir(mode=0o700)
    run.save(order)
    if not order.data:
        setup = survey(order, machines, report).write(run)
    elif not Path(order.data).is_dir():
        raise EsmenaError(f"there is no data folder {order.data}")
    else:
        parent = find_bundle(order.parent) if order.parent else None
        if parent:  # A copy, so that the run outlives it.
            parent.verify()
            shutil.copytree(parent.folder, run.folder / "parent", copy_function=shutil.copyfile)
            (run.folder / "parent").chmod(0o700)
        setup = Setup(_recipe_of(order), order.data, str(run.folder / "parent") if parent else None)
    run.save(setup)
    return setup


def _fetch_backbone(setup: Setup, report: Report) -> None:
    """Here rather than in the worker, to say what is downloaded."""
    job, start = setup.recipe.get("job"), setup.recipe.get("start")
    if isinstance(start, str) and not setup.parent and not Path(start).is_dir():
        message = f"Downloading {start} from huggingface.co, unless it is here (BART-large is about 1,000 MB)"
        report({"event": "progress", "message": message, "fraction": None})
    bundle = (
        Bundle.open(Path(setup.parent)) if setup.parent else find_bundle(str(job)) if job in DEFAULTS.values() else None
    )
    if bundle and not str(job).startswith(bundle.manifest.architecture):
        raise EsmenaError(f"a recipe for the job {job} cannot go on from a {bundle.manifest.architecture} model")
    if bundle and (backbone := bundle.manifest.backbone) and not local_backbone(backbone):
        fetch_backbone(backbone, lambda text, done: report({"event": "progress", "message": text, "fraction": done}))


def _judged(run: Run, order: Order, setup: Setup, report: Report) -> Result:
    if setup.parent and (learned := Path(setup.parent, LEARNED)).exists():
        shutil.copyfile(learned, run.model / LEARNED)
        write_manifest(run.model, Bundle.open(run.model).manifest)
    last = next(reversed(run.history()), {})
    result = Result(name=order.name)
    if not order.data:
        report({"event": "stage", "stage": "compiling"})
        install(Bundle.open(run.model))

        def comparing(done: float) -> None:
            report({"event": "stage", "stage": "comparing", "fraction": done})

        result = compare(run, order, setup, last.get("seconds", 0), comparing)
    return msgspec.structs.replace(result, pieces_a_second=last.get("pieces", 0) / (last.get("seconds") or 1))
