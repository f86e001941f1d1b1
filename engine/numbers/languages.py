"""The number words of Spanish, Catalan and English."""

from esmena.engine.numbers.vocabulary import Vocabulary, counting, phrases, words


def _genders(stems: dict[str, int]) -> dict[str, int]:
    return {stem + ending: value for stem, value in stems.items() for ending in "oa"}


_ES_UNITS = counting("uno/un/una dos tres cuatro cinco seis siete ocho nueve", 1)
_ES_TENS = counting("veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa", 20, 10)
_ES_HUNDREDS = counting("dos tres cuatro quin seis sete ocho nove", 200, 100)
_ES_FIRSTS = _genders(counting("primer segund tercer cuart quint sext septim octav noven", 1)) | {
    "primer": 1,
    "tercer": 3,
}
_ES_TENTHS = counting(
    "decim vigesim trigesim cuadragesim quincuagesim sexagesim septuagesim octogesim nonagesim", 10, 10
)

SPANISH = Vocabulary(
    language="es",
    simple={
        "cero": 0,
        **_ES_UNITS,
        **counting("diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve", 10),
        **_ES_TENS,
        **{
            ten.removesuffix("e") + "i" + unit: tens + units
            for ten, tens in _ES_TENS.items()
            for unit, units in _ES_UNITS.items()
        },
        **counting("cien/ciento", 100),
        **{
            stem + ("ient" if value == 500 else "cient") + ending: value
            for stem, value in _ES_HUNDREDS.items()
            for ending in ("os", "as")
        },
    },
    scales=counting("mil", 10**3)
    | counting("millon/millones", 10**6)
    | counting("millardo/millardos", 10**9)
    | counting("billon/billones", 10**12),
    ordinals={
        **_ES_FIRSTS,
        **_genders(_ES_TENTHS | {"undecim": 11, "duodecim": 12, "decimoctav": 18, "centesim": 100}),
        **{ten + "o" + unit: tens + units for ten, tens in _ES_TENTHS.items() for unit, units in _ES_FIRSTS.items()},
    },
    conjunction="y",
    articles=words("un una"),
    homonyms=words("un una uno"),
    fragments=words(
        "cientos cientas avo avos ava avas trillon trillones milesimo milesima ducentesimo ducentesima tricentesimo "
        "tricentesima cuadringentesimo cuadringentesima quingentesimo quingentesima"
    ),
    determiners=words("el la del al este esta ese esa su mi en"),
    range_words=words("y o u a al hasta"),
    between="entre",
    measures=words(
        "segundos minutos dias semanas meses anos veces personas hombres mujeres ninos habitantes casos metros "
        "kilometros kilos gramos litros grados puntos euros dolares pesos paginas"
    ),
    idioms=phrases(
        "cantar las cuarenta, cantarle las cuarenta, canto las cuarenta, cante las cuarenta, sus trece, mis trece,"
        "tus trece, martes y trece, cien por cien, cuarenta de mayo, cuatrocientos golpes, once varas,"
        "anos veinte, anos treinta, anos cuarenta, anos cincuenta, anos sesenta, anos setenta, anos ochenta,"
        "anos noventa"
    ),
    decimal_marks={"coma": ",", "punto": "."},
    thousands_mark="\u00a0",
    percent=phrases("por ciento, por cien, porciento"),
    percent_sign=" %",
    currencies=dict.fromkeys(words("euro euros"), "€") | dict.fromkeys(words("dolar dolares pesos pesetas"), ""),
    cents=words("centimo centimos centavo centavos"),
    cents_links=words("con y"),
    months=words("enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre"),
    day_cues=words("el del al dia hoy es a lunes martes miercoles jueves viernes sabado domingo"),
    year_cues=words("en ano desde"),
    time_cues=words("a son es era eran seran hasta desde sobre hacia de para"),
    day_parts=phrases("de la manana, de la tarde, de la noche, de la madrugada, del mediodia, en punto, am, pm"),
    clock_fractions={"cuarto": 15, "media": 30},
    century="siglo",
    monarchs=words("alfonso luis juan benedicto pio leon gregorio clemente inocencio carlos"),
)

CATALAN = Vocabulary(
    language="ca",
    simple=counting("zero u/un/una dos/dues tres quatre cinc sis set vuit/huit nou deu onze dotze tretze catorze", 0)
    | counting("quinze setze disset/desset/deset divuit/dihuit/devuit dinou/deneu/denou", 15)
    | counting("vint trenta quaranta cinquanta seixanta setanta vuitanta/huitanta noranta", 20, 10),
    scales=counting("cent/cents/centes", 100)
    | counting("mil", 10**3)
    | counting("milio/milions", 10**6)
    | counting("miliard/miliards", 10**9)
    | counting("bilio/bilions", 10**12),
    ordinals={
        stem + ending: value
        for stem, value in (
            counting("un dos tres quatr cinqu sis set vuit/huit nov des onz dotz tretz catorz quinz setz", 1)
            | counting("disset divuit/dihuit dinov", 17)
            | counting("vint trent quarant cinquant seixant setant vuitant/huitant norant cent", 20, 10)
        ).items()
        for ending in ("e", "ena")
    }
    | counting("primer/primera segon/segona tercer/tercera quart/quarta", 1),
    conjunction="i",
    articles=words("un una"),
    homonyms=words("un una set nou deu"),
    fragments=words("trilio trilions quarts"),
    determiners=words("el la l del al pel aquest aquesta seu seva meu meva en"),
    range_words=words("i o a al"),
    between="entre",
    measures=words(
        "segons minuts dies setmanes mesos anys vegades cops persones homes dones nens habitants casos metres "
        "quilometres quilos grams litres graus punts euros dolars pagines"
    ),
    idioms=phrases(
        "cantar les quaranta, li les quaranta, tretze son tretze, seus tretze, meus tretze, teus tretze,"
        "setze jutges, al cent per cent, anys vint, anys trenta, anys quaranta, anys cinquanta, anys seixanta,"
        "anys setanta, anys vuitanta, anys noranta"
    ),
    decimal_marks={"coma": ",", "punt": "."},
    thousands_mark=".",
    percent=phrases("per cent, percent"),
    percent_sign=" %",
    currencies=dict.fromkeys(words("euro euros"), "€") | dict.fromkeys(words("dolar dolars pessetes"), ""),
    cents=words("centim centims centau centaus"),
    cents_links=words("amb i"),
    months=words("gener febrer marc abril maig juny juliol agost setembre octubre novembre desembre"),
    day_cues=words("el l del al pel dia avui es a dilluns dimarts dimecres dijous divendres dissabte diumenge"),
    year_cues=words("any el del"),
    time_cues=words("a son es era eren seran fins sobre cap de per"),
    day_parts=phrases(
        "del mati, del migdia, de la tarda, de la vesprada, del vespre, de la nit, de la matinada, en punt, am, pm"
    ),
    clock_fractions={"quart": 15, "mitja": 30},
    century="segle",
    monarchs=words("alfons lluis joan benet pius lleo gregori climent innocenci carles"),
)

DECADES = counting("twenties thirties forties fifties sixties seventies eighties nineties", 20, 10)

ENGLISH = Vocabulary(
    language="en",
    simple=counting("zero/nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen", 0)
    | counting("fifteen sixteen seventeen eighteen nineteen", 15)
    | counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    scales={"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12},
    ordinals=counting("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1)
    | counting("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13)
    | counting("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10)
    | {"thousandth": 10**3, "millionth": 10**6},
    conjunction="and",
    articles=words("a"),
    homonyms=words("a one"),
    fragments=words("hundreds thousands dozen quadrillion") | frozenset(DECADES),
    determiners=words("the this that my your his her its our their s"),
    range_words=words("and or to"),
    between="between",
    measures=words(
        "seconds minutes hours days weeks months years times people men women children kids cases meters metres "
        "kilometers kilometres miles feet inches kilos grams degrees points percent per dollars euros pounds bucks "
        "cents pages"
    ),
    idioms=phrases(
        "catch twenty two, twenty twenty vision, twenty twenty hindsight, hindsight is twenty twenty, eleventh hour,"
        "forty winks, nineteen to the dozen, a thousand and one, a million and one, a hundred and one,"
        "sixty four thousand dollar question, twenty questions, sweet sixteen"
    ),
    decimal_marks={"point": "."},
    thousands_mark=",",
    percent=phrases("percent, per cent"),
    percent_sign="%",
    currencies={"dollar": "$", "dollars": "$", "euro": "€", "euros": "€", "pound": "", "pounds": ""},
    cents=words("cent cents pence"),
    cents_links=words("and"),
    months=words("january february march april may june july august september october november december"),
    day_cues=words(
        "on by until till since from of before after for to through dated is was monday tuesday wednesday thursday "
        "friday saturday sunday"
    ),
    year_cues=words("in year since until from of by during before after circa early late mid"),
    time_cues=words("at by until till before after around about from since is was s its"),
    day_parts=phrases("am, pm, a m, p m, a.m, p.m, o clock, oclock"),
    clock_fractions={"quarter": 15, "half": 30},
    monarchs=words("louis john benedict pius leo gregory"),
)

VOCABULARIES = {vocabulary.language: vocabulary for vocabulary in (SPANISH, CATALAN, ENGLISH)}
