import gzip
import http.client
import socket
from types import SimpleNamespace

import pytest

from puzzlelib import PuzzleError
from puzzlelib.classroom import serving as module
from tests.browser.school import serving


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    reply = connection.getresponse()
    return reply.status, reply.headers, reply.read()


def test_the_site_is_served_compressed_and_nothing_else_is(tmp_path):
    site = tmp_path / "site"
    (site / "lite").mkdir(parents=True)
    for name in ("index.html", "lite/a.mjs", "lite/a.wasm", ".hidden", "../marks.csv"):
        (site / name).write_text(name * 100)
    (site / "link.csv").symlink_to(tmp_path / "marks.csv")
    with serving(site) as port:
        for name, kind in [("lite/a.mjs", "text/javascript"), ("lite/a.wasm", "application/wasm")]:
            _, headers, body = get(port, f"/{name}", Accept_Encoding="gzip")
            assert headers.get_content_type() == kind
            assert gzip.decompress(body).decode() == name * 100
        again = {"Accept_Encoding": "gzip", "If_None_Match": headers["Etag"]}
        assert get(port, "/lite/a.wasm", **again)[0] == 304
        (site / "lite/a.wasm").write_text("rebuilt")
        assert gzip.decompress(get(port, "/lite/a.wasm", **again)[2]) == b"rebuilt"
        assert get(port, "/")[2] == b"index.html" * 100
        for path in ("/../marks.csv", "/%2e%2e/marks.csv", "/link.csv", "/.hidden", "/lite/"):
            assert get(port, path)[0] in (403, 404)


def test_types_do_not_come_from_the_system(tmp_path, monkeypatch):
    """As on Windows, where any program may have written in the registry."""
    kinds = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css"}
    kinds |= {".wasm": "application/wasm", ".png": "image/png", ".pdf": "application/pdf"}
    monkeypatch.setattr("mimetypes.guess_type", lambda *_: ("text/plain", None))
    for suffix, kind in kinds.items():
        handler = object.__new__(module.SiteFiles)
        handler.file = handler.absolute_path = tmp_path / f"a{suffix}"
        assert handler.get_content_type().partition(";")[0] == kind


def test_the_teacher_is_told_the_address_and_who_can_reach_it(tmp_path, monkeypatch, capsys):
    class Everywhere:
        def getsockname(self):
            return "0.0.0.0", 8000

    monkeypatch.setattr(module, "bind_sockets", lambda *_, **__: [Everywhere()])
    monkeypatch.setattr(module, "addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(module.asyncio, "run", lambda server: server.close())
    module.serve(tmp_path, 8000)
    said = capsys.readouterr().out
    assert "Pupils open http://192.0.2.7:8000/" in said
    assert "listens beyond this computer" in said
    assert "▀" in said


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(PuzzleError, match=f"Cannot listen on port {port}"):
            module.serve(tmp_path, port, "127.0.0.1")


OTHER_ADAPTERS = [  # a name, an address, its mask, a hardware address, a peer
    ("tun0", "10.8.0.6", "255.255.255.0", "", "10.8.0.5"),
    ("utun4", "100.101.1.2", "255.255.255.255", "", None),
    ("wg0", "10.0.0.2", "255.255.255.0", "00:00:00:00:00:00", None),
    ("Ethernet 2", "192.168.56.1", "255.255.255.0", "0A-00-27-00-00-05", None),
    ("vEthernet (WSL)", "172.20.16.1", "255.255.240.0", "00-15-5D-01-02-03", None),
    ("docker0", "172.17.0.1", "255.255.0.0", "02:42:ac:11:00:01", None),
    ("OpenVPN TAP-Windows6", "10.9.0.12", "255.255.255.0", "00-FF-01-02-03-04", None),
]


@pytest.mark.parametrize("room", ["192.168.1.23", "10.4.7.90", "172.16.3.40"])
@pytest.mark.parametrize("other", OTHER_ADAPTERS)
def test_the_rooms_network_comes_before_a_vpn_or_a_virtual_one(monkeypatch, room, other):
    cards = {
        name: [
            SimpleNamespace(family=socket.AF_INET, address=address, netmask=mask, ptp=peer),
            SimpleNamespace(family=module.psutil.AF_LINK, address=hardware),
        ]
        for name, address, mask, hardware, peer in [
            other,
            ("Wi-Fi", room, "255.255.255.0", "3c:22:fb:01:02:03", None),
        ]
    }
    states = dict.fromkeys(cards, SimpleNamespace(isup=True))
    monkeypatch.setattr(module.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(module.psutil, "net_if_addrs", lambda: cards)
    assert module.addresses() == [room, other[1]]
