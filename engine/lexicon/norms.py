"""Accents that the academies have dropped (RAE 2010, IEC 2016): never restored, never removed."""

OLDER_FORMS = {
    "es": frozenset(
        """sólo éste ésta éstos éstas ése ésa ésos ésas aquél aquélla aquéllos aquéllas guión truhán ó""".split()
    ),
    "ca": frozenset(
        """sóc dóna dónes féu fóra véns vénen vés véu nét néta néts nétes besnét besnéta besnéts besnétes rebesnét
        ós óssa óssos ósses bóta bótes cóc cócs jóc jócs mòlt mòlta mòlts mòltes móra móres séc sécs sèu sèus mèu
        adéu adéus redéu semidéu semidéus marededéu rodamón subsòl entresòl contrapèl repèl desféu reféu satisféu
        revéns revénen""".split()
    ),
    "en": frozenset[str](),
}
