"""Real words that are written for one another, beyond those that simply sound alike."""

from collections import defaultdict

from esmena.engine.text.letters import fold

_SETS = {
    "es": """haber,a ver|porque,por que|sino,si no|también,tan bien|tampoco,tan poco|sobretodo,sobre todo|demás,de más
    adonde,a donde|conque,con que|aparte,a parte|entorno,en torno|acerca,a cerca|asimismo,así mismo,a sí mismo
    sinfín,sin fin|mediodía,medio día|osea,o sea|afín,a fin|acuestas,a cuestas|del,de el|al,a el|hay,ahí,ay|a,ha,ah
    e,he,eh|y,e|o,u|hacia,asia|haya,halla,allá,aya|has,haz,as|ves,vez|echo,hecho|echa,hecha|iba,iva|ahora,a hora
    hacer,a ser|hablando,ablando|habría,abría|contigo,con ti|conmigo,con mi""",
    "ca": """perquè,per què|sinó,si no|tampoc,tan poc|sobretot,sobre tot|potser,pot ser|gairebé,gaire bé|només,no més
    del,de el|dels,de els|al,a el,el|als,a els,els|pel,per el|pels,per els|quan,quant|tan,tant|hi,i|ho,o|a,ha|em,hem,amb
    en,amb,han|eu,heu|es,as,has|compte,conte,comte|sense,sens|alhora,a l'hora|enlloc,en lloc|almenys,al menys
    davant,d'avant|doncs,dons|altre,altra|nostre,nostra|vostre,vostra|per,pel""",
    "en": """their,there,they're|your,you're|its,it's|to,too,two|then,than|lose,loose|affect,effect|whose,who's
    were,where,we're|accept,except|a,an|of,off|know,no,now|new,knew|quiet,quite|weather,whether|through,threw,though,thought
    here,hear|write,right|buy,by|piece,peace|break,brake|choose,chose|advice,advise|passed,past|lead,led|form,from
    principal,principle|which,witch|with,whit|our,are|sense,since|lets,let's|maybe,may be|everyday,every day
    already,all ready|altogether,all together|anyone,any one|into,in to|cannot,can not|apart,a part|whole,hole
    could've,could of|should've,should of|would've,would of|must've,must of|life,live|think,thing|this,these""",
}


def _table(sets: str) -> dict[str, list[str]]:
    table: dict[str, list[str]] = defaultdict(list)
    for members in (line.strip().split(",") for line in sets.replace("\n", "|").split("|")):
        for member in members:
            table[confusion_key(member)] += [other for other in members if other != member]
    return dict(table)


def confusion_key(text: str) -> str:
    """Accents aside, but not spaces or apostrophes."""
    return "'".join(map(fold, text.split("'")))


CONFUSIONS = {language: _table(sets) for language, sets in _SETS.items()}
_REPEATED = "very really so had that many far long no yes ha bye muy mucho casi ja molt"
REPEATED = frozenset(_REPEATED.split())
"""Rightly said twice."""
ELISIONS = {"el": "l'", "la": "l'", "de": "d'", "es": "s'", "se": "s'", "em": "m'", "et": "t'", "en": "n'"}
"""Catalan, before a vowel or an h."""
