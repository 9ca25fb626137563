"""The admin's group for those who may edit clubs and nothing else."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections

ROSTER_EDITORS = "Roster editors"


def create_roster_editors(app_config: AppConfig, using: str, **signal: Any) -> None:
    """Make the group if it is missing. A host's changes to it are left alone."""
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    # Django's own receiver for this may not have run yet.
    create_permissions(app_config, using=using, **signal)
    group, is_new = Group.objects.using(using).get_or_create(name=ROSTER_EDITORS)
    if is_new:
        group.permissions.set(Permission.objects.using(using).filter(content_type__app_label="clubs"))
