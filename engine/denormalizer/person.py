"""Spanish `llamo` (I call) and `llamó` (she called) both read well with no subject, and prose has mostly the second."""

from esmena.engine.denormalizer.draft import Draft
from esmena.engine.text.letters import fold

_WORDS = {
    "clause": "y e o pero que cuando porque si aunque mientras donde como",
    "beside verb": "no ya nunca siempre tambien solo me te se le les nos os lo la los las",
    "opens subject": "el la un una mi tu su este esta ese esa aquel aquella nuestro nuestra ella usted nadie alguien",
    "time": """dia manana tarde noche madrugada mediodia semana finde fin mes ano curso hora rato vez momento resto
        primavera verano otono invierno navidad lunes martes miercoles jueves viernes sabado domingo""",
}
_CLAUSE, _BESIDE_VERB, _OPENS_SUBJECT, _TIME = (frozenset(words.split()) for words in _WORDS.values())
_LONGEST_SUBJECT = 12


def changes_person(typed: str, accented: str) -> bool:
    return typed.endswith("o") and accented == f"{typed[:-1]}ó"


def has_subject(draft: Draft, verb: int) -> bool:
    """Whether what comes before the verb in its clause rules out the first person."""
    first = verb
    while (
        first > max(0, verb - _LONGEST_SUBJECT)
        and not draft.gaps[first].strip()
        and fold(draft.words[first - 1].typed) not in _CLAUSE
    ):
        first -= 1
    words = [fold(word.typed) for word in draft.words[first:verb]]
    beside = set()
    while words and words[-1] in _BESIDE_VERB:
        beside.add(words.pop())
    if beside & {"lo", "la", "los", "las"}:  # What comes first is then the object: `el informe lo termino`.
        return False
    if "se" in beside or not words:
        return "se" in beside
    entry = draft.entries[first]
    is_name = draft.words[first].typed.istitle() and (entry is None or entry.title > 0.9)
    return (is_name or words[0] in _OPENS_SUBJECT) and _TIME.isdisjoint(words[:3]) and "yo" not in words
