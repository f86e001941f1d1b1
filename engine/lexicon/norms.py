"""Spelling norms that no corpus can teach, since corpora mix them."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


OLDER_FORMS = {
    "es": _words("""
        aquél aquélla aquéllas aquéllos guión sólo truhán ésa ésas ése ésos ésta éstas éste éstos ó
        """),
    "ca": _words("""
        adéu adéus besnét besnéta besnétes besnéts bóta bótes contrapèl cóc cócs desféu dóna dónes entresòl féu fóra
        jóc jócs marededéu mèu mòlt mòlta mòltes mòlts móra móres nét néta nétes néts rebesnét redéu reféu repèl
        revénen revéns rodamón satisféu semidéu semidéus subsòl sèu sèus séc sécs sóc vénen véns vés véu ós óssa
        ósses óssos
        """),
    "en": _words(""),
}
"""Accents that the academies have dropped (RAE 2010, IEC 2016): never restored, never removed."""

ABBREVIATIONS = _words("""
    abr admón ago al ap apdo approx apr aprox arq art arts aug av avda ave blvd bros cap caps capt cf cit co col
    corp ctra cía dec dept depto dic dpto dr dra drs ed eds ee ej ene esp est etc ex excmo feb fig figs ft gen gov
    gral hnos hon hr hrs ibid ilmo inc incl ing jan jr lb lbs lic lt ltd max min mn mr mrs ms màx máx mín nov nro
    num núm oct op oz pag pg pl pp prof profa pta ptas ptes pza pàg pàgs pág págs párr rd ref rep rev sec sen sept
    sgt sr sra sras sres srs srta st sta sto tel tfno ud uds uu vd vds viz vol vols vs
    """)
"""Words whose typed stop may not end a sentence."""

INITIALISMS = {
    initialism.lower().replace(".", " ").strip(): initialism
    for initialism in _words("U.S. U.K. U.N. E.U. D.C. L.A. N.Y. B.C. A.D. P.S. a.m. p.m. e.g. i.e.")
}
"""English ones that are written without spaces, by how a transcript spells them."""
