import os
import platform
import re
import shutil
import subprocess
import sys

import pytest
from msgspec import _core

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


def test_the_cuda_extra_s_cublas_is_loaded_from_its_package(tmp_path):
    library, record = tmp_path / "libcublas.so.12", tmp_path / "nvidia_cublas_cu12-12.4.dist-info" / "RECORD"
    shutil.copyfile(_core.__file__, library)  # Any shared library will do.
    record.parent.mkdir()
    record.write_text(f"{library.name},,\n")
    script = "from esmena.engine.models import process; process.load_cublas(); print(open('/proc/self/maps').read())"
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert str(library) in subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
