"""Headings, greetings, signatures and addresses that no style or markup announces."""

import re
from collections.abc import Sequence
from dataclasses import replace

from esmena.engine.documents.lines import ends_sentence
from esmena.engine.documents.model import Block, Role

_SHORT = 100
_BODY_WORDS = 12
_FORMAL_GREETING = r"(?:estimad|querid|apreciad|distinguid)[oa]s?|benvolgu(?:t|da|ts|des)|estima(?:t|da|ts|des)|dear"
_GREETING = re.compile(
    rf"(?i)(?:(?P<formal>{_FORMAL_GREETING}|muy se[nñ]or\w*|to whom it may concern)|hola|hi|hello|hey"
    r"|buen[oa]s(?: d[ií]as| tardes| noches)?|bon dia|bona (?:tarda|nit)|good (?:morning|afternoon|evening))"
    r"\b,?(?P<name>(?: [^\s,:]+){0,4})(?P<mark>[,:]?)"
)
_CLOSING = re.compile(
    r"(?i)(?:(?:un |muchos |reciba un )?(?:cordial |fuerte )?(?:saludo|abrazo|beso)s?(?: cordial(?:es)?)?"
    r"|(?:muy |ben )?(?:atenta|cordial)mente?|(?:una |moltes )?(?:abra[cç]ad(?:a|es)|salutaci(?:ó|ons)(?: cordials?)?)"
    r"|(?:(?:best|kind|warm) )?(?:regards|wishes)|(?:yours )?(?:sincerely|faithfully|truly)|all the best|cheers),?"
    r"|(?:(?:muchas )?gracias|(?:moltes )?gr[aà]cies|(?:many )?thanks|thank you|best|yours|love),"
)
_ADDRESS = re.compile(
    r"(?i)(?:c/|(?:calle|carrer|avda|av|avenida|avinguda|plaza|pla[cç]a|paseo|passeig|tel|tel[eéè]fono?|fax|phone)\b)"
    r"[^\d]{0,40}\d[^\d]{0,4}(?:\d.{0,15})?|\d{5},? \w+(?: \(?\w+\)?)?|\d+\w? [\w ]{1,30} (?:street|road|avenue|lane)"
    r"|[\w' ]{2,30}, (?:a )?\d{1,2} (?:de |d['’])\w+ del? \d{4}"
)
_MESSAGE_OPENING = re.compile(r"(?:Hola|Hi|Hey|Oye|Vale|Donde|Que|Cuando|Cuanto|Quien|Por que|I|Yo)\b")


def is_salutation(line: str) -> bool:
    """A greeting or a closing formula, alone on its line."""
    if len(line) > _SHORT:
        return False
    if greeting := _GREETING.fullmatch(line):
        name = greeting["name"].strip()
        return bool(greeting["formal"] or greeting["mark"]) or " " not in name or _is_title(name)
    return _CLOSING.fullmatch(line) is not None


def infer_roles(blocks: Sequence[Block]) -> list[Block]:
    """Judges only blocks of `Role.PROSE`. A line with nothing around it is a message, not a heading."""
    result = list(blocks)
    labels = [block.role is Role.PROSE and _is_label(block.text) for block in blocks]
    signing = listing = False
    for index, block in enumerate(blocks):
        text, role = block.text, block.role
        short = role is Role.PROSE and len(text) <= _SHORT and "\n" not in text and not ends_sentence(text)
        words = len(text.split()) if short else 0
        listing = listing and 0 < words <= 4
        signing = signing and 0 < words <= 6
        if short and (len(blocks) > 1 or text.endswith(",")):
            if signing or is_salutation(text) or _ADDRESS.fullmatch(text):
                role, signing = Role.HEADING, signing or _CLOSING.fullmatch(text) is not None
            elif listing or (text.endswith((",", ";")) and index + 1 < len(blocks)):
                role = Role.ITEM
            elif labels[index] and (_is_title(text) or _heads_something(blocks, labels, index)):
                role = Role.HEADING
            result[index] = replace(block, role=role)
        signing = signing or (len(text) <= _SHORT and _CLOSING.fullmatch(text.rstrip(".")) is not None)
        listing = listing or (text.endswith(":") and not is_salutation(text) and index + 2 < len(blocks))
    return result


def _is_label(text: str) -> bool:
    """Short, capitalised and without a final mark."""
    if len(text) > _SHORT or "\n" in text or ends_sentence(text) or _MESSAGE_OPENING.match(text):
        return False
    first_letter = next(filter(str.isalpha, text), "")
    return first_letter.isupper() and text[0] not in "¿¡" and len(text.split()) <= _BODY_WORDS


def _is_title(text: str) -> bool:
    """Every word of substance has a capital, as in a name or an address."""
    words = text.split()
    small = [word for word in words if word.islower()]
    return len(words) <= 8 and len(small) * 2 < len(words) and all(len(word) <= 3 for word in small)


def _heads_something(blocks: Sequence[Block], labels: Sequence[bool], index: int) -> bool:
    def tiny(other: int) -> bool:
        return 0 <= other < len(blocks) and labels[other] and len(blocks[other].text.split()) <= 3

    if tiny(index) and (tiny(index - 1) or tiny(index + 1)):
        return True
    for distance, body in enumerate(blocks[index + 1 : index + 4], 1):
        if not labels[index + distance]:
            long = len(body.text[:400].split()) >= _BODY_WORDS
            return long or (distance == 1 and (body.role is Role.ITEM or ends_sentence(body.text)))
    return False
