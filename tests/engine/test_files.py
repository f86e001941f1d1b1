import errno
import os

import pytest

from esmena.engine.errors import EsmenaError
from esmena.engine.files import write_atomically


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"old")
    return tmp_path / "a.txt"


def test_a_link_and_the_permissions_are_kept(path):
    path.chmod(0o640)
    link = path.with_name("link.txt")
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o640)
    assert set(path.parent.iterdir()) == {path, link}


def test_a_new_file_gets_the_usual_permissions_or_those_of_its_model(path):
    write_atomically(path.with_name("usual"), b"new")
    assert path.with_name("usual").stat().st_mode == path.stat().st_mode
    path.chmod(0o600)
    write_atomically(path.with_name("private"), b"new", like=path)
    assert path.with_name("private").stat().st_mode & 0o777 == 0o600


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    with pytest.raises(EsmenaError, match="read-only"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


def test_a_full_disk_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(EsmenaError, match=r"a\.txt: No space left"):
        write_atomically(path, b"new")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_missing_folder_is_named(path):
    with pytest.raises(EsmenaError, match=r"cannot write .*missing"):
        write_atomically(path.parent / "missing" / "a.txt", b"new")
