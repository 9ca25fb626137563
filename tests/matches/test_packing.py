import zlib

import pytest

from rugby.engine.state import State
from rugby.matches.models.packing import REVIEW, Format, FormatError, pack, unpack
from tests.engine import training_ground as t


@pytest.mark.parametrize(
    ("stored", "message"),
    [
        (zlib.compress(b'{"format":99,"data":{}}'), "This match is in format 99"),
        (pack(t.kick_off())[:-20], "damaged"),
        (zlib.compress(b'{"format":1,"data":{"teams":3}}'), "damaged"),
    ],
    ids=["newer", "cut short", "wrong shape"],
)
def test_a_stored_state_that_cannot_be_read_says_why(stored, message):
    with pytest.raises(FormatError, match=message):
        unpack(stored, State)


def test_a_later_version_of_a_format_reads_the_earlier_one_but_not_the_reverse():
    later = Format("review", REVIEW.version + 1)
    assert later.unpack(REVIEW.pack([1]), list[int]) == [1]
    with pytest.raises(FormatError, match=f"This review is in format {later.version}"):
        REVIEW.unpack(later.pack([1]), list[int])
