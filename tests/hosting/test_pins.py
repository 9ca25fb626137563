import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.support.programs import ROOT

INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64"}
# The first release of each that has no wheel for one. `uv.toml` keeps them out of the pins.
WITHOUT_A_WHEEL = {"autobahn": Version("25"), "cbor2": Version("6"), "cryptography": Version("49")}


@pytest.mark.parametrize("file", ["requirements.txt", "requirements-dev.txt"])
def test_an_intel_mac_is_given_no_pin_that_it_would_have_to_compile(file):
    pins = [Requirement(line) for line in (ROOT / file).read_text().splitlines() if line[:1].isalpha()]
    versions = {
        pin.name: Version(next(iter(pin.specifier)).version)
        for pin in pins
        if pin.name in WITHOUT_A_WHEEL and (pin.marker is None or pin.marker.evaluate(INTEL_MAC))
    }
    assert {"autobahn", "cryptography"} <= versions.keys()
    assert [name for name, version in versions.items() if version >= WITHOUT_A_WHEEL[name]] == []
