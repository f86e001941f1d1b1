"""Accents that the academies have dropped (RAE 2010, IEC 2016): never restored, never removed."""

OLDER_FORMS = {
    "es": frozenset(
        ["sólo", "éste", "ésta", "éstos", "éstas", "ése", "ésa", "ésos", "ésas", "aquél", "aquélla", "aquéllos", "aquéllas", "guión", "truhán", "ó"]
    ),
    "ca": frozenset(
        ["sóc", "dóna", "dónes", "féu", "fóra", "véns", "vénen", "vés", "véu", "nét", "néta", "néts", "nétes", "besnét", "besnéta", "besnéts", "besnétes", "rebesnét", "ós", "óssa", "óssos", "ósses", "bóta", "bótes", "cóc", "cócs", "jóc", "jócs", "mòlt", "mòlta", "mòlts", "mòltes", "móra", "móres", "séc", "sécs", "sèu", "sèus", "mèu", "adéu", "adéus", "redéu", "semidéu", "semidéus", "marededéu", "rodamón", "subsòl", "entresòl", "contrapèl", "repèl", "desféu", "reféu", "satisféu", "revéns", "revénen"]
    ),
    "en": frozenset[str](),
}

ABBREVIATIONS = frozenset(
    ["sr", "sra", "srs", "sres", "sras", "srta", "dr", "dra", "drs", "mr", "mrs", "ms", "prof", "profa", "lic", "ing", "arq", "mn", "sto", "sta", "st", "jr", "hnos", "ud", "uds", "vd", "vds", "art", "arts", "cap", "caps", "núm", "num", "nro", "pág", "pag", "págs", "pàg", "pàgs", "pp", "vol", "vols", "ed", "eds", "fig", "figs", "ref", "sec", "apdo", "ap", "párr", "inc", "etc", "ej", "ex", "aprox", "approx", "cf", "vs", "viz", "ibid", "op", "cit", "al", "av", "avda", "ave", "ctra", "pl", "pza", "pg", "blvd", "rd", "dept", "dpto", "depto", "tel", "tfno", "ee", "uu", "cía", "co", "corp", "ltd", "bros", "gov", "sen", "rep", "gen", "lt", "col", "sgt", "capt", "rev", "hon", "admón", "excmo", "ilmo", "mín", "máx", "màx", "min", "max", "ene", "feb", "abr", "ago", "sept", "oct", "nov", "dic", "jan", "apr", "aug", "dec", "gral", "esp", "incl", "est", "pta", "ptes", "ptas", "oz", "lb", "lbs", "ft", "hr", "hrs"]
)
"""Words whose typed stop may not end a sentence."""
