"""Which of this machine's addresses goes into a room's link."""

import ifaddr
import pytest

from config.server import addresses, routes
from tests.support import rooms
from tests.support.players import browse_as

WINDOWS_TABLE = """
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7    281\r
          0.0.0.0          0.0.0.0   Auf Verbindung     192.168.1.20     35\r
Ständige Routen:\r
          0.0.0.0          0.0.0.0         10.0.0.1  Standard\r
"""
LINUX_TABLE = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
"""
HYPER_V, WIFI = "Hyper-V Virtual Ethernet Adapter", "Wireless-AC 9560"


def test_each_systems_routing_table_is_read():
    assert routes.read_table(WINDOWS_TABLE, routes.WINDOWS) == ["192.168.1.20", "10.0.0.7"]
    assert routes.read_table(LINUX_TABLE, routes.LINUX) == ["eth0", "wlan0"]
    assert routes.read_table("    gateway: 10.0.0.1\n  interface: en0\n", routes.BSD) == ["en0"]


@pytest.mark.parametrize(
    ("adapters", "default", "best"),
    [
        ({HYPER_V: "172.20.0.1", WIFI: "192.168.1.20"}, ["192.168.1.20"], WIFI),
        ({HYPER_V: "172.20.0.1", WIFI: "192.168.1.20"}, [], WIFI),
        ({HYPER_V: "192.168.1.20", "Ethernet": "10.0.0.7"}, ["192.168.1.20"], HYPER_V),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.20"}, ["wlan0", "eth0"], "wlan0"),
        ({"tun0": "10.8.0.2", "wlan0": "192.168.1.20"}, ["tun0", "wlan0"], "wlan0"),
    ],
)
def test_the_default_routes_address_comes_first_unless_it_is_a_vpn(monkeypatch, adapters, default, best):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "default_routes", lambda: default)
    first, _ = addresses.network_addresses()
    assert first == adapters[best]


def test_the_host_chooses_another_address_for_the_link_and_the_qr_code(db, client, settings):
    settings.LISTEN_HOST, settings.NETWORK_ADDRESSES = "0.0.0.0", ["172.20.0.1", "192.168.1.20"]
    [host] = rooms.open_room("Host")
    url = host.room.get_absolute_url()
    browse_as(client, host.player).defaults["HTTP_HOST"] = "localhost:8000"

    def shown(**query):
        shared = client.get(url, query).context["shared"]
        return shared.url, shared.other_addresses, client.get(f"{url}qr.svg").content

    guessed, chosen = shown(), shown(address="192.168.1.20")
    assert guessed[:2] == (f"http://172.20.0.1:8000{url}", ("192.168.1.20",))
    assert chosen[:2] == (f"http://192.168.1.20:8000{url}", ("172.20.0.1",))
    assert chosen[2] != guessed[2]
    assert shown() == shown(address="elsewhere.example") == chosen
    settings.NETWORK_ADDRESSES = ["172.20.0.1"]
    assert shown()[0] == guessed[0]
