import pytest
from ifaddr import IP, Adapter

from rugby.guards import shareable_urls


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vpn": "10.8.0.2", "wlan0": "192.168.1.20"}
    adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(shareable_urls, "_network_origin", "")
    return adapters


def link(rf, host):
    request = rf.get("/", headers={"Host": host})
    return shareable_urls.shareable_url(request, "/invitation/"), shareable_urls.is_local_only(request)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_the_host_copies_a_link_that_works_on_the_network(host, rf):
    assert link(rf, host) == (f"http://{host}/invitation/", True)
    assert shareable_urls.share_network_address(8000) == "http://192.168.1.20:8000"
    assert link(rf, host) == ("http://192.168.1.20:8000/invitation/", False)


def test_a_name_that_worked_for_a_visitor_is_kept(rf):
    shareable_urls.share_network_address(8000)
    assert link(rf, "clubhouse.test:8000") == ("http://clubhouse.test:8000/invitation/", False)


def test_the_public_address_comes_first(rf, settings):
    settings.PUBLIC_ORIGIN = "https://rugby.example.org"
    shareable_urls.share_network_address(8000)
    assert link(rf, "localhost") == ("https://rugby.example.org/invitation/", False)


def test_a_machine_on_no_network_has_no_address_to_share(adapters):
    del adapters[1:]
    assert shareable_urls.share_network_address(8000) == ""


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "192.168.0.9"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("bridge100", "192.168.64.2"),
        ("utun3", "192.168.0.9"),
        ("Ethernet 3", "192.168.137.1"),
    ],
)
def test_a_virtual_adapter_is_passed_over(adapters, name, address):
    adapters[:] = [Adapter(n, n, [IP(a, 24, n)]) for n, a in ((name, address), ("Wi-Fi", "10.0.0.23"))]
    assert shareable_urls.share_network_address(8000) == "http://10.0.0.23:8000"
