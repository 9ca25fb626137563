"""The `rugby` command, which is also `manage.py`."""

import gc
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class


def main() -> None:
    if sys.argv[1:2] == ["bot"]:
        # It is only a client of some server, and loading the settings would make it a data folder.
        return load_command_class("rugby.api", "bot").run_from_argv(sys.argv)
    # Imports and migrations make many objects that last, which Python's default would search again and again.
    gc.set_threshold(50_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rugby.settings")
    try:
        # Django would bury a wrong setting under a traceback or "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    return execute_from_command_line()
