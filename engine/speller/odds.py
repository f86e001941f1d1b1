"""Both spellers weigh the features of each possible change against keeping the text."""

from collections.abc import Mapping, Sequence

import numpy as np

from esmena.engine.speller.detector import Floats


def change_probabilities(features: Floats, names: Sequence[str], weights: Mapping[str, float]) -> Floats:
    """One for each row of features. Keeping the text scores 0, and has what they leave of 1."""
    scores = features @ np.array([weights.get(name, 0) for name in names])
    probabilities: Floats = np.exp(scores - np.logaddexp.reduce(scores, initial=0))
    return probabilities
