"""docs/records.md describes every field and column. Adding one without its description fails here."""

import re

import msgspec.inspect
import pytest

from rugby.competitions.views.downloads import Result, Standing
from rugby.engine.calls import Kind
from rugby.engine.events import BaseEvent
from rugby.lobby.downloads.rows import Row
from rugby.matches.records.record import Record
from tests.support.programs import ROOT

PAGE = (ROOT / "docs/records.md").read_text()
SECTIONS = dict(re.findall(r"^#+ (.*)\n((?:[^#\n].*\n|\n)*)", PAGE, re.MULTILINE))
CSV_FILES = {"Your calls": Row, "Results": Result, "A table": Standing}


def quoted_in(text):
    return set(re.findall(r"`([^`]+)`", text))


def structs_in(kind):
    """Every `Struct` that a value of this type may hold."""
    if isinstance(kind, msgspec.inspect.StructType):
        yield getattr(kind.cls, "__origin__", kind.cls)
    parts = [field.type for field in getattr(kind, "fields", ())]
    parts += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    parts += [getattr(kind, name) for name in ("item_type", "value_type", "type") if hasattr(kind, name)]
    for part in parts:
        yield from structs_in(part)


def test_every_field_of_a_record_is_described():
    structs = {BaseEvent, *structs_in(msgspec.inspect.type_info(Record))}
    assert {"Attributes", "Reason", "FullTime"} <= {struct.__name__ for struct in structs}
    for struct in structs:
        name, fields = struct.__name__, set(struct.__struct_fields__)
        if BaseEvent in struct.__bases__:
            text = "".join(re.findall(rf"^\| `{name}` \|.*", PAGE, re.MULTILINE))
            fields -= set(BaseEvent.__struct_fields__)
        else:
            text = SECTIONS.get(re.sub(r"\B(?=[A-Z])", " ", name).capitalize(), "")
        assert not fields - quoted_in(text), name
    assert set(Kind) <= quoted_in(SECTIONS["Call"])


@pytest.mark.parametrize("heading", CSV_FILES)
def test_every_column_is_described_and_no_other(heading):
    first_cells = "".join(re.findall(r"^\| ([^|]*)", SECTIONS[heading], re.MULTILINE))
    assert quoted_in(first_cells) == set(CSV_FILES[heading]._fields)
