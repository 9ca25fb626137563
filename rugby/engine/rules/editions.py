"""The editions that this version can play. `docs/development.md` says when a change needs a new one."""

from rugby.engine.rules.edition import Edition

FIRST = Edition()

EDITIONS = {edition.number: edition for edition in (FIRST,)}
LATEST = FIRST
