"""Marks that we add come in pairs wherever the language pairs them. The writer's own are left as they are."""

from collections.abc import Iterator

from esmena.engine.denormalizer.gaps import ends_sentence
from esmena.engine.denormalizer.marks import Gap

_ENCLOSING = {"(": ")", '"': '"', "'": "'", "—": "—"}
_INVERTED = {"¿": "?", "¡": "!"}
_COMPLETE_ABOVE = 0.3


def pair_marks(gaps: list[Gap], language: str, last_index: int) -> None:
    if language == "es":
        for sentence in _sentences(gaps):
            for opening, closing in _INVERTED.items():
                _pair_inverted(sentence, opening, closing)
    for opening, closing in _ENCLOSING.items():
        _pair_enclosing(gaps, opening, closing, last_index)


def _sentences(gaps: list[Gap]) -> Iterator[list[Gap]]:
    """Each sentence's gaps, from the one before it to the one that ends it. A typed `...` is only a pause."""
    sentence: list[Gap] = []
    for gap in gaps:
        sentence.append(gap)
        if len(sentence) > 1 and (ends_sentence(gap.chosen.replace("...", "")) or gap is gaps[-1]):
            yield sentence
            sentence = [gap]


def _pair_inverted(sentence: list[Gap], opening: str, closing: str) -> None:
    *inner, end = sentence
    openers = [gap for gap in inner if opening in gap.chosen]
    first = next((gap for gap in openers if not gap.added(opening)), openers[0] if openers else None)
    for gap in openers:
        if gap is not first:
            _withdraw(gap, opening)
    if first and closing not in end.chosen:
        text = _with_closing(end, closing)
        if first.added(opening) and text and (first.probability + _chance(end, closing)) / 2 > _COMPLETE_ABOVE:
            end.chosen, end.probability = text, first.probability
        else:
            _withdraw(first, opening)
    elif first is None and end.added(closing):
        start = next((gap for gap in inner if ":" in gap.typed and not _with_opening(inner[0], opening)), inner[0])
        first = max(inner, key=lambda gap: _chance(gap, opening) + 0.01 * (gap is start))
        if (text := _with_opening(first, opening)) is None:
            _withdraw(end, closing)
        else:
            first.chosen, first.probability = text, end.probability
    if first and first.added(opening) and end.added(closing):
        end.partner = first


def _chance(gap: Gap, mark: str) -> float:
    return sum(probability for text, probability in gap.probabilities.items() if mark in text)


def _likeliest(gap: Gap, texts: list[str]) -> str | None:
    return max(texts, key=gap.probabilities.__getitem__, default=None)


def _with_closing(gap: Gap, mark: str) -> str | None:
    opens = [x for x in _INVERTED if x in gap.chosen]
    return _likeliest(gap, [x for x in gap.probabilities if mark in x and [y for y in _INVERTED if y in x] == opens])


def _with_opening(gap: Gap, mark: str) -> str | None:
    """Whatever ends the sentence before stays."""
    before = [x for x in ".?!" if x in gap.chosen]
    return _likeliest(gap, [x for x in gap.probabilities if mark in x and [y for y in ".?!" if y in x] == before])


def _withdraw(gap: Gap, mark: str) -> None:
    if not gap.added(mark):
        return
    rest = gap.chosen.replace(mark, "." if mark in "?!" else "")
    if rest in gap.probabilities:
        gap.probability = min(1.0, gap.probability + gap.probabilities[rest])
        gap.chosen = rest
    else:
        gap.choose(gap.typed)


def _pair_enclosing(gaps: list[Gap], opening: str, closing: str, last_index: int) -> None:
    waiting: list[Gap] = []
    for gap in gaps:
        if opening not in gap.chosen and closing not in gap.chosen:
            continue
        left, space, right = gap.chosen.partition(" ")
        if gap.index == 0:
            left, right = "", gap.chosen
        elif (not space and gap.index != last_index) or gap.chosen == " — ":
            continue
        if closing in left:
            if not waiting:
                _withdraw(gap, closing)
            elif (opener := waiting.pop()).added(opening) and gap.added(closing):
                gap.partner = opener
        if opening in right and opening in gap.chosen:
            waiting.append(gap)
    for gap in waiting:
        _withdraw(gap, opening)
