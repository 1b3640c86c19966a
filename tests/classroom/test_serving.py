import gzip
import http.client
import socket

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

    monkeypatch.setattr(module, "bind_sockets", lambda port, host: [Everywhere()])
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
