"""Turn the decoder's outputs for a draft into edits."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Postfix, Prefix

from esmena.engine.denormalizer import acronyms, person, quotes, shift, thresholds
from esmena.engine.denormalizer.care import Accents, Level
from esmena.engine.denormalizer.choices import Choice
from esmena.engine.denormalizer.closing import close_spaces
from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import Place, ends_sentence, write
from esmena.engine.denormalizer.marks import Gap, after_abbreviation, choose_gaps, kind_of
from esmena.engine.denormalizer.pairs import pair_marks
from esmena.engine.documents.model import Role
from esmena.engine.edits import Edit, Kind, join_groups
from esmena.engine.lexicon.prefixes import is_prefix
from esmena.engine.lexicon.table import Entry
from esmena.engine.lexicon.variants import tuteo_bonus, variant_bonus
from esmena.engine.options import Options, passes
from esmena.engine.speller.detector import Floats
from esmena.engine.text.letters import LOWER, apostrophe_of, case_of, readable, recase, respell, unaccent

_QUOTES = {"«": "«»", "“": "“”"}
_ATTACHED_PRONOUN = re.compile(r"(?i)(?:-(?:[mtsn]e|l[aio]|les|los|[nv]os|us|hi|ho)|['’](?:[mtsnl]|ls|ns))\b")
_RARER_THAN_A_NAME = 2.3
"""With a capital, a word under this zipf is likelier to be a name that only resembles it."""


def restore(
    draft: Draft, judged: range, outputs: Floats, operations: tuple[str, ...], role: Role, options: Options
) -> list[Edit]:
    gaps = list(choose_gaps(draft, judged.start, outputs[:, : len(operations)], operations, role, options))
    pair_marks(gaps, draft.language, len(draft.words))
    if Kind.SPACING in options.kinds and passes(options, quotes.PROBABILITY, 0):
        quotes.attach(draft, gaps)
    initials = close_spaces(draft, gaps) if {Kind.PUNCTUATION, Kind.SPACING, Kind.CASE} <= options.kinds else {}
    style = next((pair for mark, pair in _QUOTES.items() if mark in draft.text), '""')
    edits: list[Edit] = []
    links: list[tuple[int, int]] = []
    halves: dict[int, list[Edit]] = {}
    for position, (gap, features) in enumerate(zip(gaps, outputs[:, len(operations) :], strict=True)):
        changes = _gap_edits(draft, gap, style) if gap.chosen != gap.typed else ()
        made = halves[gap.index] = [replace(x, group=len(edits) + n) for n, x in enumerate(changes)]
        edits += made
        if made and gap.partner and halves[gap.partner.index]:
            links.append((halves[gap.partner.index][-1].group, made[0].group))
        if gap.index == judged.stop or draft.words[gap.index].frozen:
            continue
        if gap.index in initials:
            edit = _initial_edit(draft, gap.index, initials[gap.index])
        else:
            # An initialism's last stop seldom ends the sentence.
            before = replace(gap, chosen=gap.typed) if gap.index - 1 in initials else gap
            edit = _word_edit(draft, before, gaps[position + 1], features, role, options)
        if edit:
            if (
                made
                and ends_sentence(gap.chosen) != ends_sentence(gap.typed)
                and edit.original[0] != (edit.replacement or "")[0]
            ):
                links.append((made[0].group, len(edits)))
            edits.append(replace(edit, group=len(edits)))
    return join_groups(edits, links)


def _gap_edits(draft: Draft, gap: Gap, style: str) -> Iterator[Edit]:
    """What changes on each side of the gap's blank, so that a line break or an emoji is in no edit."""
    old, place = draft.gaps[gap.index], draft.places[gap.index]
    new = gap.chosen if old == " " else write(old, place, gap.chosen)
    if new is None or new == old:
        return
    start = draft.words[gap.index - 1].end if gap.index else 0
    sides = [(old, new)]
    blank = old.strip(".,")
    if place is Place.MIDDLE and blank and gap.typed.strip(".,") == " " and new.count(blank) == 1:
        sides = list(zip(old.partition(blank), new.partition(blank), strict=True))
        if sides[2][0] and not sides[2][1]:  # A mark moves across the blank: that is one change.
            sides = [(old, new)]
    for side, (was, now) in enumerate(sides):
        if was != now:
            head = Prefix.similarity(was, now)
            tail = Postfix.similarity(was[head:], now[head:])
            original, replacement = was[head : len(was) - tail], now[head : len(now) - tail]
            if '"' not in gap.typed:
                replacement = replacement.replace('"', style[side == 0 and gap.index > 0 and " " not in now[:head]])
            if place is Place.SPLIT:
                replacement = replacement.replace("'", apostrophe_of(draft.text))
            kind = kind_of(gap.typed, gap.chosen)
            yield Edit(start + head, start + head + len(original), original, replacement, kind, gap.probability)
        start += len(was)


def _best_change(choice: Choice, features: NDArray[np.float32], bonus: Floats | float = 0) -> tuple[str, float, float]:
    """The likeliest option that was not typed, its probability, and its share against the typed one."""
    if len(choice.options) == 1:
        return choice.options[0], 0.0, 0.0
    scores = choice.weights @ features + bonus
    weights = np.exp(scores - scores.max())
    best = 1 + int(weights[1:].argmax())
    return (
        choice.options[best],
        float(weights[best] / weights.sum()),
        float(weights[best] / (weights[best] + weights[0])),
    )


def _initial_edit(draft: Draft, index: int, letter: str) -> Edit | None:
    word = draft.words[index]
    original = draft.text[word.start : word.end]
    return (
        Edit(word.start, word.end, original, letter, Kind.CASE, 0.9)
        if original.islower() and letter.isupper()
        else None
    )


def _word_edit(
    draft: Draft, gap: Gap, following: Gap, features: NDArray[np.float32], role: Role, options: Options
) -> Edit | None:
    index, word = gap.index, draft.words[gap.index]
    unsplit = [draft.places[x.index] is Place.SPLIT and not x.chosen for x in (gap, following)]
    if unsplit[0]:
        return None
    original = draft.text[word.start : word.end]
    form, kind, probability = word.typed.lower(), Kind.CASE, 1.0
    threshold = thresholds.for_letters(draft.language, draft.care[index])
    choice = draft.accent_choice(index)
    bonus = _regional_bonus(draft, index, choice, options.variants)
    accented, chance, confidence = _best_change(choice, features, bonus)
    if thresholds.SURE < chance < 1 - thresholds.SURE:
        fits = np.array([draft.affinity(range(index, index + 1), [[x]]) for x in choice.options])
        accented, chance, confidence = _best_change(choice, features, bonus + thresholds.AFFINITY * fits)
    needed = _needed(draft, index, accented, threshold) if chance > 0.1 else threshold
    unfinished = unsplit[1] or (following.typed == "-" and is_prefix(word.typed, draft.language))
    if (
        chance
        and not unfinished
        and not _stresses_order(draft, index, accented)
        and passes(options, chance, needed, confidence)
    ):
        changed = Kind.PUNCTUATION if "'" in accented else Kind.ACCENT
        if changed in options.kinds:
            form, kind, probability = accented, changed, chance
    cased = readable(original)
    if Kind.CASE in options.kinds and index not in draft.left_shouting:
        cased, chance = _case(draft, gap, features, role, options, threshold)
        acronym, share = acronyms.recased(word.typed, cased, draft.entries[index], draft.care[index])
        if acronym != cased and passes(options, chance * share, threshold, share):
            cased, chance = acronym, chance * share
        probability *= chance
        if unsplit[1] and case_of(cased) > 1:
            cased = word.typed
    replacement = respell(original, recase(form, cased).replace("'", apostrophe_of(draft.text)))
    return (
        None
        if readable(replacement) == readable(original)
        else Edit(word.start, word.end, original, replacement, kind, probability)
    )


def _stresses_order(draft: Draft, index: int, accented: str) -> bool:
    """A Catalan verb with a pronoun attached is an order, never the past: `digue-li`, though only `digué` is a word."""
    end = draft.words[index].end
    return draft.language == "ca" and accented[-1] in "àéí" and _ATTACHED_PRONOUN.match(draft.text, end) is not None


def _regional_bonus(draft: Draft, index: int, choice: Choice, variants: frozenset[str]) -> Floats:
    bonus = np.array([variant_bonus(x, draft.language, variants) for x in choice.options], np.float32)
    if draft.language == "es" and len(choice.options) > 1:
        care = draft.care[index]
        bare = care.accents == Accents.UNKNOWN and not thresholds.carefulness(care)
        careless = bare or care.accents in (Accents.NONE, Accents.SOME)
        bonus[1:] += [tuteo_bonus(x, draft.entries[index], variants, careless) for x in choice.options[1:]]
    return bonus


def _needed(draft: Draft, index: int, accented: str, usual: float) -> float:
    """Less to mend a non-word, and more for a name that no dictionary has: it is spelled as its bearer likes."""
    typed, entry = draft.words[index].typed, draft.entries[index]
    least = 0 if typed.islower() else _RARER_THAN_A_NAME
    valid = [form.text for form in entry.forms if form.valid and form.zipf >= least] if entry else []
    if (typed.islower() or index == 0) and accented in valid and not _is_valid(typed, entry):
        return min(usual, thresholds.NON_WORD)
    care = draft.care[index]
    careless = care.accents in (Accents.NONE, Accents.SOME)
    if draft.language == "es" and not careless and thresholds.carefulness(care) and accented in valid:
        if person.changes_person(typed.lower(), accented) and _is_valid(typed, entry):
            return min(usual, thresholds.NON_WORD) if person.has_subject(draft, index) else thresholds.OTHER_PERSON
        if care.accents == Accents.UNKNOWN and not accented.endswith("é"):  # `pase` is also a polite order.
            usual = min(usual, thresholds.NO_ACCENT_SEEN)
    # A writer who drops accents means those that they do type.
    may_be_slip = careless and (typed == unaccent(typed) or care.stray_accents)
    return usual if typed.islower() or may_be_slip or accented in valid else thresholds.NAME


def _is_valid(typed: str, entry: Entry | None) -> bool:
    return entry is not None and any(form.valid and form.text == typed.lower() for form in entry.forms)


def _case(
    draft: Draft, gap: Gap, features: NDArray[np.float32], role: Role, options: Options, threshold: float
) -> tuple[str, float]:
    index, typed = gap.index, draft.words[gap.index].typed
    opens = ends_sentence(gap.chosen) or (index == 0 and role is not Role.ITEM)
    cased, chance, confidence = _best_change(draft.case_choice(index, opens), features)
    if not chance:
        mended = shift.unslipped(typed, draft.entries[index], draft.care[index])
        return (
            (mended, shift.PROBABILITY)
            if mended != typed and passes(options, shift.PROBABILITY, threshold)
            else (typed, 1.0)
        )
    lowers = case_of(cased) == LOWER
    abbreviated = "." in gap.chosen and after_abbreviation(draft, index)
    if ends_sentence(gap.chosen) != ends_sentence(gap.typed):  # The mark has decided; the case follows it.
        if confidence > 0.5 and not (opens and lowers):
            return cased, gap.probability * chance
        return (typed.capitalize(), gap.probability) if opens and not abbreviated and typed.islower() else (typed, 1.0)
    if lowers and (opens or index == 0 or role is not Role.PROSE or gap.chosen.strip(", ")):
        return typed, 1.0
    if opens and (abbreviated or "..." in gap.chosen) and draft.care[index].capitals != Level.NONE:
        cased, chance, confidence = _best_change(draft.case_choice(index, False), features)
    if passes(options, chance, thresholds.REMOVAL if lowers else threshold, confidence):
        return cased, chance
    return typed, 1.0
