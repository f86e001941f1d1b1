"""Settings of the whole process that the networks' speed and memory depend on."""

import ctypes
import os
import platform
from functools import cache
from importlib import import_module
from types import ModuleType
lazy from importlib.metadata import distributions

_MEGABYTE = 1 << 20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# Each network has its own team of threads. Once they outnumber the cores, GNU OpenMP puts a waiting thread to sleep
# almost at once, and waking it for every operation takes as long as the work. `active` lets it spin some microseconds
# first. The count is OpenMP's default, without which an idle thread could spin for minutes.
_BRIEF_SPIN = {"OMP_WAIT_POLICY": "active", "GOMP_SPINCOUNT": "300000"}


@cache
def load_ctranslate2() -> ModuleType:
    glibc = platform.libc_ver()[0] == "glibc"
    if glibc:
        _keep_one_heap()
    # They are read as the library loads. Other libraries and child processes keep their own defaults.
    settings = _BRIEF_SPIN if glibc and not _BRIEF_SPIN.keys() & os.environ.keys() else {}
    os.environ.update(settings)
    try:
        return import_module("ctranslate2")
    finally:
        for name in settings:
            os.environ.pop(name, None)


@cache
def load_cublas() -> None:
    """CTranslate2 asks for CUDA 12's cuBLAS by name, which finds the `cuda` extra's copy only once it is loaded."""
    for package in distributions(name="nvidia-cublas-cu12"):
        for file in package.files or ():
            if file.name in ("libcublas.so.12", "cublas64_12.dll"):
                ctypes.CDLL(str(file.locate()))


def _keep_one_heap() -> None:
    """glibc would give each network's thread a heap, where 50 MB lie idle, and fault in every large tensor anew."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_ARENA_MAX, 1)
    mallopt(_M_MMAP_THRESHOLD, 16 * _MEGABYTE)
    mallopt(_M_TRIM_THRESHOLD, 64 * _MEGABYTE)
