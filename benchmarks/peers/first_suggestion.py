"""Hunspell as a corrector: each word that it rejects takes its first suggestion. A line out for each line in.

python benchmarks/peers/first_suggestion.py DICTIONARY_FOLDER es|ca|en < sources.txt   # needs the `peers` extra
"""

import re
import sys
from functools import cache

import hunspell

DICTIONARIES = {"es": "es_ES", "ca": "ca", "en": "en_US"}
WORD = re.compile(r"(?<![\w@/.])[^\W\d_]+(?:['’·][^\W\d_]+)*(?![\w@/])")


def main(folder: str, language: str) -> None:
    speller = hunspell.Hunspell(DICTIONARIES[language], hunspell_data_dir=folder)

    @cache
    def corrected(word: str) -> str:
        plain = word.replace("’", "'")
        return word if speller.spell(plain) else next(iter(speller.suggest(plain)), word)

    sys.stdout.write(WORD.sub(lambda match: corrected(match[0]), sys.stdin.read()))


if __name__ == "__main__":
    main(*sys.argv[1:])
