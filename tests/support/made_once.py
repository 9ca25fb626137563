"""Files that are slow to make and that tests only read. Test processes that run side by side share them."""

import os
import shutil

from django.core.files import locks


def made_once(tmp_path_factory, name, fill):
    """A folder, which the first process of the run to ask for it passes to `fill`. The others wait."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name
    with folder.with_suffix(".lock").open("wb") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not (done := folder.with_suffix(".done")).exists():
            shutil.rmtree(folder, ignore_errors=True)  # what a failed attempt left
            folder.mkdir()
            fill(folder)
            done.touch()
    return folder
