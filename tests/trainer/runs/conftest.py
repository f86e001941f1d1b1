import shutil

import pytest

from .tiny import SHORT_RUN, esmena, events, tiny, tiny_home  # noqa: F401


@pytest.fixture(scope="session")
def unbroken(tiny):  # noqa: F811
    """The events of a fine-tune that nothing interrupted. It leaves the model `town`."""
    return events(esmena(tiny, "train", tiny / "field", *SHORT_RUN))


@pytest.fixture
def town(tiny, unbroken, tiny_home):  # noqa: F811
    """The test's own copy of that model and its run."""
    for part in ("models", "training"):
        shutil.copytree(tiny / "data" / part / "town", tiny_home / "data" / part / "town")
    return tiny_home / "data" / "models" / "town"
