"""Replaces the system's randomness with draws from the running test's seed.

The game takes all its chance from `secrets`, `SystemRandom` or an unseeded `Random()`. This module patches
those for callers in `rugby` and `tests`, so the game itself has no way to be seeded. Libraries keep the real
thing. A copy of this file is the `sitecustomize` of every Python process that a test starts, so it may import
only the standard library.

A draw depends on the seed, the function that asks, and how many draws that function has made before. The
counts are kept in files. So processes never repeat each other's ids, even after a restart, and a page that
draws one more form id doesn't change the next match's dice.
"""

import hashlib
import os
import random
import sys
from pathlib import Path

_SEEDED_PACKAGES = ("rugby.", "tests.")
_WRAPPERS = ("random", "secrets", __name__)


def set_seed(folder, seed):
    """Takes effect at once in every process that was installed with this folder."""
    (folder / "next-seed").write_text(seed)
    (folder / "next-seed").replace(folder / "seed")


def install(folder):
    def next_generator():
        """None if the caller is a library."""
        frame = sys._getframe()
        while frame.f_back and frame.f_globals.get("__name__") in _WRAPPERS:
            frame = frame.f_back
        module = frame.f_globals.get("__name__", "")
        if not module.startswith(_SEEDED_PACKAGES):
            return None
        stream = f"{(folder / 'seed').read_text()}:{module}:{frame.f_code.co_name}"
        counter = os.path.join(folder, hashlib.sha256(stream.encode()).hexdigest())
        with open(counter, "ab", buffering=0) as file:
            file.write(b".")  # An append is atomic, so no two draws get the same position.
            return random.Random(f"{stream}:{file.tell()}")

    def patch_system_random(name):
        real = getattr(random.SystemRandom, name)

        def draw(self, *arguments):
            generator = next_generator()
            return getattr(generator, name)(*arguments) if generator else real(self, *arguments)

        setattr(random.SystemRandom, name, draw)

    for name in ("random", "getrandbits", "randbytes"):
        patch_system_random(name)

    real_seed = random.Random.seed

    def seed(self, a=None, version=2):
        if a is None and (generator := next_generator()):
            a = generator.getrandbits(128)
        real_seed(self, a, version)

    random.Random.seed = seed


if __name__ == "sitecustomize":
    install(Path(__file__).parent)
