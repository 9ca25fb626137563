import io
import sys
from typing import Any

from django.core.management.base import BaseCommand


class RosterCommand(BaseCommand):
    """Writes UTF-8 whatever the locale, so that no name is lost."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        return super().execute(*args, **options)
