"""What the teacher's pages share. They are on loopback, and each path starts with a token."""

import hmac
from typing import Any
from urllib.parse import quote

from tornado.web import Finish, HTTPError, RequestHandler

from ...model import PuzzleError, Text
from ..templating import render

POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'self'; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)


class Page(RequestHandler):
    """A form posts `do=NAME`, which calls `do_NAME`. What that returns or raises is then shown."""

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        given = self.request.path.split("/")[1]
        if not hmac.compare_digest(given.encode(), self.settings["token"].encode()):
            self.set_status(403)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            raise Finish(str(Text("Open the teacher's address, as the command printed it.")))

    def given(self, name: str) -> str:
        return self.get_argument(name, "")

    def show(self, name: str, /, **values: object) -> None:
        is_poll = "X-Live" in self.request.headers
        said = None if is_poll else self.settings.pop("said", None)
        common = {key: self.settings.get(key) for key in ("title", "addresses")}
        self.finish(render(f"room/{name}.html.j2", page=name, said=said, **common | values))

    def download(self, name: str, content: bytes) -> None:
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, '')}")
        self.finish(content)

    async def post(self) -> None:
        if not (action := getattr(self, f"do_{self.given('do')}", None)):
            raise HTTPError(400)
        try:
            said = "done", action()
        except (PuzzleError, OSError) as error:
            said = "refused", str(error)
        if "X-Live" in self.request.headers:  # A field that saves itself.
            self.set_status(400 if said[0] == "refused" else 200)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(said[1] or ""))
        else:
            self.settings["said"] = said if said[1] else None
            self.redirect(str(self.request.uri), status=303)

    def write_error(self, status_code: int, **more: Any) -> None:
        if not isinstance(error := more.get("exc_info", [None] * 2)[1], PuzzleError):
            return super().write_error(status_code, **more)
        self.set_status(400)
        self.settings["said"] = "refused", str(error)
        self.show("base")

    def log_exception(self, *error: Any) -> None:
        if not isinstance(error[1], PuzzleError | HTTPError):
            super().log_exception(*error)
