import pytest

from esmena.engine.architectures import chinese
from esmena.engine.models.install import install
from esmena.engine.models.store import find_bundle


@pytest.fixture(scope="session")
def chinese_bundle():
    return find_bundle("chinese")


@pytest.fixture(scope="session")
def chinese_model(chinese_bundle):
    return chinese.load(chinese_bundle, install(chinese_bundle))
