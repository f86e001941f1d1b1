"""A quotation mark that floats between spaces joins its side. Which side can depend on a mark far out of the window."""

import re
from collections import defaultdict

from esmena.engine.denormalizer.draft import Draft
from esmena.engine.denormalizer.gaps import Place
from esmena.engine.denormalizer.marks import STRAY_SPACE, Gap

_QUOTE = re.compile('["«»“”„]')
PROBABILITY = 0.95


def _sides(draft: Draft) -> dict[int, list[bool | None]]:
    """By gap, for each of its marks: True if it opens, False if it closes, None if it has no partner."""
    sides: defaultdict[int, list[bool | None]] = defaultdict(list)
    waiting: tuple[int, int] | None = None
    for index, (gap, place) in enumerate(zip(draft.gaps, draft.places, strict=True)):
        for match in _QUOTE.finditer(gap):
            touches_next = match.end() == len(gap) and place is not Place.END and match.start() > 0
            touches_last = match.start() == 0 and place is not Place.START and len(gap) > 1
            if match[0] != '"':
                opens = match[0] in "«“„"
            else:
                opens = touches_next or not (waiting or touches_last or place is Place.END)
            if waiting and not opens:
                sides[waiting[0]][waiting[1]] = True
            sides[index].append(False if waiting and not opens else None)
            waiting = (index, len(sides[index]) - 1) if opens else None
    return sides


def attach(draft: Draft, gaps: list[Gap]) -> None:
    sides = _sides(draft) if _QUOTE.search(draft.text) else {}
    for gap in gaps:
        parts = gap.chosen.split('"')
        if len(parts) - 1 != len(sides.get(gap.index, ())) or len(parts) == 1 or "„" in draft.text:
            continue
        for number, opens in enumerate(sides[gap.index]):
            if opens:
                parts[number + 1] = parts[number + 1].lstrip(" ")
            elif opens is not None:
                parts[number] = STRAY_SPACE.sub("", parts[number].rstrip(" "))
        attached = STRAY_SPACE.sub("", '"'.join(parts))
        if attached != gap.chosen and (" " in attached or draft.places[gap.index] is not Place.MIDDLE):
            gap.chosen, gap.probability = attached, gap.probability if gap.chosen != gap.typed else PROBABILITY
