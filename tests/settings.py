"""The real settings, with a throw-away data folder and passwords that are quick to check."""

import atexit
import os
import shutil
import tempfile

# A developer's own database and Redis are never touched. Servers that tests start bring their own.
if "RUGBY_TEST_SERVER" not in os.environ:
    os.environ["RUGBY_DATA_DIR"] = tempfile.mkdtemp(prefix="rugby-test-")
    atexit.register(shutil.rmtree, os.environ["RUGBY_DATA_DIR"], ignore_errors=True)
    os.environ["DATABASE_URL"] = os.environ.get("RUGBY_TEST_DATABASE_URL", "")
    for name in ("REDIS_URL", "RUGBY_URL", "RUGBY_PROXIES", "RUGBY_SECRET_KEY", "RUGBY_DEBUG", "EMAIL_URL"):
        os.environ.pop(name, None)
    os.environ.pop("RUGBY_MATCH_LIMIT", None)
    os.environ.pop("RUGBY_POOL_SIZE", None)

from rugby.settings import *  # noqa: F403
from rugby.settings import DATA_DIR, DATABASES, STORAGES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# Only servers serve static files. Each test client would index them all before its first request.
SERVESTATIC_USE_FINDERS = "RUGBY_TEST_SERVER" in os.environ
SERVESTATIC_USE_STATIC_ROOT = False
ASGI_APPLICATION = "tests.support.asgi.application"

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, not memory, so that a server in another process can share it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # Without waiting for the disk a commit still outlives the process, which is all that a test can kill.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
