"""The addresses at which phones might reach this machine, the likeliest first."""

import ipaddress
import re
from collections.abc import Iterable

import ifaddr
from msgspec import Struct

EVERYWHERE = ("", "0.0.0.0", "::")
_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vbox|virtual|vmnet|vmware|hyper-v|wsl|^u?tun|^tap|^wg|wireguard|vpn|tailscale"
    r"|^zt|zerotier|^ppp|ipsec|^cni|podman|^lx[cd]|bluetooth|tunnel|anyconnect|nordlynx|hamachi|fortinet",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11|^en0$", re.IGNORECASE)


class Address(Struct, frozen=True):
    ip: str
    adapter: str


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Sorts by the kind of adapter. The default route would mislead, because a VPN takes it over."""

    def unlikeliness(address: Address) -> tuple[bool, ...]:
        ip = ipaddress.ip_address(address.ip)
        virtual, wireless = _VIRTUAL.search(address.adapter), _WIRELESS.search(address.adapter)
        return bool(virtual), ip.is_link_local, not wireless, not address.ip.startswith("192.168."), not ip.is_private

    return sorted((each for each in addresses if not ipaddress.ip_address(each.ip).is_loopback), key=unlikeliness)


def reachable(bound_to: str) -> list[Address]:
    found = (
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and bound_to in (*EVERYWHERE, ip.ip)
    )
    return ranked(found)
