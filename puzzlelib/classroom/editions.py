"""Has a pupil changed a notebook, or only played it? On the site, editions.js asks the same."""

import json
import zlib
from typing import Any

from ..course import EXTENSION

Json = dict[str, Any]


def edition(notebook: Json) -> int:
    """A checksum of the sources. Running the last cell adds an empty one, which does not count."""
    cells = [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]]
    return zlib.crc32("".join(f"{kind}\n{text}\0" for kind, text in cells if text).encode())


def released(name: str) -> list[int]:
    """The editions of version 0.1.0, which recorded none: in a folder, and on a site."""
    return list(json.loads((EXTENSION / "editions.json").read_bytes()).get(name, []))


def carried_over(old: Json, new: Json) -> Json:
    """The new notebook, with the old one's moves and the results of its checks."""
    shown = {cell.get("id"): cell.get("outputs") for cell in old["cells"]}
    for cell in new["cells"]:
        if "exercise" in cell["metadata"] and shown.get(cell["id"]):
            cell["outputs"] = shown[cell["id"]]
    if "puzzlelib" in old["metadata"]:
        new["metadata"]["puzzlelib"] = old["metadata"]["puzzlelib"]
    return new
