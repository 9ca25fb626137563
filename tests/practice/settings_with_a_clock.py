"""The settings of a server whose clock a test can move, by writing the seconds to add to a file."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from tests.settings import *  # noqa: F403

_AHEAD = Path(os.environ["RUGBY_TEST_CLOCK"])
timezone.now = lambda: datetime.now(UTC) + timedelta(seconds=float(_AHEAD.read_text()))
