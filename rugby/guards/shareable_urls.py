"""Addresses to hand to other people. A link that says "localhost" works for nobody else."""

import ipaddress
import re

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Containers', virtual machines' and VPNs' adapters, by their names and by Windows' descriptions.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|flannel|lx[cd]|incus|podman|tap|u?tun|vbox|veth|virbr|vm|wg|zt)"
    r"|hyper-v|loopback|tailscale|tunnel|virtual|vpn|wireguard|zerotier",
    re.IGNORECASE,
)

_network_origin = ""


def shareable_url(request: HttpRequest, path: str) -> str:
    """The whole address of `path`, by the name that is most likely to work on another device."""
    if origin := settings.PUBLIC_ORIGIN or (_came_by_loopback(request) and _network_origin):
        return f"{origin}{path}"
    return request.build_absolute_uri(path)


def is_local_only(request: HttpRequest) -> bool:
    """Whether the best link on offer works on this machine alone."""
    return _came_by_loopback(request) and not settings.PUBLIC_ORIGIN and not _network_origin


def share_network_address(port: int) -> str:
    """Note that the server listens to the network. Returns its origin there, if the machine has one."""
    global _network_origin
    address = _network_address()
    _network_origin = f"http://{address}:{port}" if address else ""
    return _network_origin


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _came_by_loopback(request: HttpRequest) -> bool:
    return is_loopback(split_domain_port(request.get_host())[0])


def _network_address() -> str | None:
    candidates = [
        (_drawbacks(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(candidates)[-1] if candidates else None


def _drawbacks(adapter: str, address: str) -> tuple[bool, ...]:
    """Signs that friends can't reach this address, the strongest first."""
    return (
        bool(_VIRTUAL_ADAPTER.search(adapter)),
        address.endswith(".1"),  # Usually a virtual network, since on a real one .1 is the router.
        not address.startswith("192.168."),
    )
