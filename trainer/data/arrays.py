"""A batch of Spanish, Catalan and English examples as arrays, which another process can make and send cheaply."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from esmena.engine.denormalizer.choices import FEATURES, MOST_OPTIONS
from esmena.engine.speller.latin.inputs import Inputs, gather
from esmena.trainer.data.labels import Example


class Labels(NamedTuple):
    operations: NDArray[Any]
    judged: NDArray[Any]
    spellings: NDArray[Any]
    choices: NDArray[Any]
    """Four rows: each choice's example, step, number of options and right option."""
    terms: NDArray[Any]
    """Three rows: the choice, option and feature of each weight that is not zero."""
    weights: NDArray[Any]


class Arrays(NamedTuple):
    inputs: Inputs
    labels: Labels
    steps: int


def padded(rows: Sequence[Sequence[int]], value: int) -> NDArray[np.int64]:
    table = np.full((len(rows), max(map(len, rows))), value, np.int64)
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    return table


def collate(examples: list[Example]) -> Arrays:
    choices = [(row, *labelled) for row, example in enumerate(examples) for labelled in example.choices]
    facts = np.array([(row, step, len(x.options), right) for row, step, x, right in choices], np.int64).reshape(-1, 4).T
    options = np.concatenate([np.zeros((0, len(FEATURES)), np.float32), *(x.weights for _, _, x, _ in choices)])
    owners, ranks = np.nonzero(np.arange(MOST_OPTIONS) < facts[2, :, None])
    option, feature = np.nonzero(options)
    labels = Labels(
        padded([example.operations for example in examples], 0),
        padded([example.judged for example in examples], 0),
        padded([example.spellings for example in examples], -1),
        facts,
        np.stack([owners[option], ranks[option], feature]),
        options[option, feature],
    )
    return Arrays(gather([x.passage for x in examples]), labels, sum(len(x.operations) for x in examples))
