"""`esmena train`: teach a model a field, or run a recipe."""

import _thread
import argparse
import json
import math
import signal
import sys
import time
from pathlib import Path

import msgspec

from esmena.engine.errors import EsmenaError
from esmena.engine.models.manage import free_name, is_model
from esmena.engine.models.store import model_folders
from esmena.engine.options import LANGUAGES
from esmena.trainer import pipeline
from esmena.trainer.lifeline import when_input_closes
from esmena.trainer.recipe_files import shipped_recipes
from esmena.trainer.reports import Event, Result, Survey
from esmena.trainer.runs import (
    CURRICULA,
    DEFAULT_MINUTES,
    DEVICES,
    TEACH,
    Machines,
    Order,
    Run,
    cuda_commands,
)

SKIPPED = {
    "unreadable": "it cannot be read",
    "format": "not a format that Esmena reads",
    "no-text": "it has no text (a scan?)",
    "no-prose": "it has no whole sentences",
    "no-pairs": "it has no wrong/right pairs",
    "unpunctuated": "it is not punctuated, so it would teach bad habits",
    "language": "it is in another language",
    "duplicate": "it repeats other files",
    "enough": "there is already more text than a run can use",
}
STAGES = {
    "reading": "Reading the files",
    "loading": "Loading the model",
    "compiling": "Compiling the new model",
    "comparing": "Comparing before and after",
}
VERDICTS = {
    "won": "Recommended: it is better on your text and no worse elsewhere.",
    "no-gain": "Not recommended: it is no better on your text. More text or more time may help.",
    "worse-elsewhere": "Not recommended: it is better on your text, but worse on general text.",
    "more-alarms": "Not recommended: it is better on your text, but changes more text that was right.",
}
_LINE_SECONDS = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("teach a field").add_argument
    add("paths", nargs="*", metavar="PATH", help="well-written documents, folders of them, or wrong/right tables")
    add("--corrections", action="store_true", help="also learn from the corrections kept by the editor")
    add("--lang", choices=("auto", *LANGUAGES), default="auto")
    add("--teach", choices=TEACH, default="both", help="which errors to train on; default: both")
    add("--curriculum", choices=CURRICULA, default="none")
    add = parser.add_argument_group("run a recipe").add_argument
    add("--recipe", metavar="NAME|FILE", help=", ".join(shipped_recipes()))
    add("--data", metavar="FOLDER", help="what the recipe's paths start from")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="change the recipe, as in schedule.seed=2")
    add = parser.add_argument_group("either").add_argument
    add("--name", help="of the new model; the same command again resumes an unfinished run")
    add("--resume", metavar="NAME", help="go on with an unfinished run, as it was started")
    add("--parent", metavar="MODEL", help="to start from; default: the bundled model, or a recipe's backbone")
    add("--minutes", type=float, help=f"of training; default: {DEFAULT_MINUTES}, or the recipe's")
    add("--steps", type=int, help="a budget that, unlike minutes, gives the same model every time")
    add("--device", choices=DEVICES, default="auto", help="auto is CUDA, then MPS, then the CPU")
    add("--processes", type=int, default=1, metavar="N", help="one for each GPU of this machine")
    add("--accelerate", metavar="FILE", help="a configuration of `accelerate launch`, as for several machines")
    add("--dry-run", action="store_true", help="show the files and the device that would be used, and stop")
    add("--json", action="store_true", help="report as JSON lines on standard output")
    add("--while-input-open", action="store_true", help=argparse.SUPPRESS)  # How the window pauses it.


def _absolute(path: str | None) -> str | None:
    """Names of models and recipes stay as they are."""
    known = path in model_folders() or path in shipped_recipes()
    return str(Path(path).resolve()) if path and not known and Path(path).exists() else path


def _shapes_a_field(arguments: argparse.Namespace) -> bool:
    return (arguments.lang, arguments.teach, arguments.curriculum) != ("auto", "both", "none")


def _order(arguments: argparse.Namespace) -> Order:
    teaches = bool(arguments.paths or arguments.corrections)
    if teaches == bool(arguments.data) or (arguments.data and not arguments.recipe):
        raise EsmenaError("give either files to learn from, or --recipe with --data; see `esmena train --help`")
    if arguments.data and _shapes_a_field(arguments):
        raise EsmenaError("--lang, --teach and --curriculum are for teaching a field; change a recipe with --set")
    return Order(
        name=arguments.name or free_name("field" if teaches else "recipe", is_model),
        paths=tuple(str(Path(path).absolute()) for path in arguments.paths),
        corrections=arguments.corrections,
        language=arguments.lang,
        teach=arguments.teach,
        curriculum=arguments.curriculum,
        minutes=arguments.minutes,
        steps=arguments.steps,
        recipe=_absolute(arguments.recipe),
        data=arguments.data and str(Path(arguments.data).resolve()),
        parent=_absolute(arguments.parent),
        overrides=tuple(arguments.set),
    )


def run(arguments: argparse.Namespace) -> int:
    if not all(x is None or 0 < x < math.inf for x in (arguments.minutes, arguments.steps, arguments.processes)):
        raise EsmenaError("--minutes, --steps and --processes must be more than 0")
    fixed = ("paths", "corrections", "recipe", "data", "set", "name", "parent", "minutes", "steps", "dry_run")
    if arguments.resume and (_shapes_a_field(arguments) or any(getattr(arguments, option) for option in fixed)):
        raise EsmenaError("--resume goes on as the run was started; only the device and processes can change")
    machines = Machines(arguments.device, arguments.processes, arguments.accelerate)
    order = None if arguments.resume else _order(arguments)
    name = order.name if order else arguments.resume
    report = _print_json if arguments.json else _Narrator()
    previous = {x: signal.signal(x, signal.default_int_handler) for x in (signal.SIGINT, signal.SIGTERM)}
    if arguments.while_input_open:
        when_input_closes(_thread.interrupt_main)
    try:
        if order is None:
            pipeline.resume(name, machines, report)
        else:
            (pipeline.dry_run if arguments.dry_run else pipeline.train)(order, machines, report)
    except KeyboardInterrupt:
        if not arguments.dry_run and Run.named(name).order():
            report({"event": "paused", "name": name})
        raise
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
    return 0


def _print_json(event: Event) -> None:
    print(json.dumps(event), flush=True)


def _say(line: str) -> None:
    print(line, file=sys.stderr)


class _Narrator:
    def __init__(self) -> None:
        self._said, self._surveyed = "", False
        self._last = time.monotonic()
        self._losses: list[float] = []

    def __call__(self, event: Event) -> None:
        match event["event"]:
            case "stage" | "progress":
                if (message := event.get("message") or STAGES[event["stage"]]) != self._said:
                    self._said = message
                    _say(message)
            case "survey":
                self._surveyed = True
                _describe(msgspec.convert(event, Survey))
            case "started":
                if "unused_card" in event and not self._surveyed:
                    _point_out(event["unused_card"])
                start = f"Resuming at step {event['step']}" if event["step"] else "Training"
                _say(
                    f"{start} on {event['device']}" + f", in {event['processes']} processes" * (event["processes"] > 1)
                )
            case "step":
                self._step(event)
            case "paused":
                _say(f"Paused. Go on with: esmena train --resume {event['name']}")
            case "result":
                _conclude(msgspec.convert(event, Result))

    def _step(self, event: Event) -> None:
        self._losses.append(event["loss"])
        if time.monotonic() - self._last < _LINE_SECONDS and "held_out" not in event and event["progress"] < 1:
            return
        figures = {"loss": sum(self._losses) / len(self._losses)}
        figures |= {name: event[name] for name in ("held_out", "competence", "admitted", "stage") if name in event}
        speed, left = event["pieces"] / event["seconds"], event["seconds"] * (1 / event["progress"] - 1) / 60
        shown = "  ".join(f"{name.replace('_', '-')} {value:.4g}" for name, value in figures.items())
        _say(f"{event['progress']:4.0%}  step {event['step']}  {shown}  {speed:,.0f} tokens/s  {left:.1f} min left")
        self._last, self._losses = time.monotonic(), []


def _describe(survey: Survey) -> None:
    for use in survey.files:
        amount = f"{use.words:,} words" + f", {use.pairs:,} pairs" * bool(use.pairs)
        _say(
            f"  skipped {use.path}: {use.detail or SKIPPED[use.skipped]}"
            if use.skipped
            else f"  used {use.path}: {amount}"
        )
    if survey.words:
        _say(f"Language: {survey.language}. {survey.words:,} words, of which {survey.held_out_words:,} are held out.")
        _say(f"Left out: {survey.duplicates:,} repeated paragraphs and {survey.typos:,} likely typos.")
        _say(f"New words: {survey.new_words:,}.")
    for wrong, right in survey.preview:
        _say(f"  from: {wrong}\n    to: {right}")
    if survey.device and survey.device.unused_card:
        _point_out(survey.device.unused_card)
    if survey.device and not survey.problem:
        duration = f" About {survey.estimate(survey.budget_minutes)} minutes in all." if survey.words else ""
        _say(f"Device: {survey.device.name}.{duration}")


def _point_out(card: str) -> None:
    _say(f"This torch cannot use your {card}. To mend that, run:")
    _say("\n".join(f"  {command}" for command in cuda_commands()))


def _conclude(result: Result) -> None:
    for title, both in (("Your held-out text", result.field), ("General text", result.general)):
        if both:
            print(f"{title} ({both.words:,} words)")
            print(f"  errors removed               {both.before.reduction:5.1f}% -> {both.after.reduction:5.1f}%")
            print(f"  false alarms in 1,000 words  {both.before.false_alarms:5.1f}  -> {both.after.false_alarms:5.1f}")
    for sample in result.samples:
        print(f"\n   typed: {sample.source}\n  before: {sample.before}")
        print(f"   after: {sample.after}\n   right: {sample.target}")
    if result.verdict:
        print(f"\n{VERDICTS[result.verdict]}")
    anyway = "" if result.verdict in ("won", None) else " anyway"
    print(f"Saved as {result.name}. To use it{anyway}: esmena models use {result.name}")
