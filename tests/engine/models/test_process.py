import os
import platform
import re
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="GNU OpenMP")
CORRECT = """
import os
from esmena.engine import Corrector
before = dict(os.environ)
Corrector().fix("hola")
print(dict(os.environ) == before)
"""


@pytest.mark.parametrize(("asked", "policy", "spins"), [(None, "ACTIVE", "300000"), ("passive", "PASSIVE", "0")])
def test_threads_spin_briefly_unless_told_otherwise_and_the_environment_is_kept(corrector, asked, policy, spins):
    environment = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    environment |= {"OMP_DISPLAY_ENV": "verbose"} | ({"OMP_WAIT_POLICY": asked} if asked else {})
    child = subprocess.run([sys.executable, "-c", CORRECT], env=environment, capture_output=True, text=True, check=True)
    shown = dict(re.findall(r"(\w+) = '(.*)'", child.stderr))
    assert (shown["OMP_WAIT_POLICY"], shown["GOMP_SPINCOUNT"], child.stdout) == (policy, spins, "True\n")
