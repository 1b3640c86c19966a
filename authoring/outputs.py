"""Outputs as they are stored: small, and visible with no kernel in a notebook nobody trusts yet.

Only a PNG shows in every viewer, so each SVG is stored as one, with few colours. The text that
stands beside it is kept as it is, and that is what nbval compares.
"""

import base64
import hashlib
import io
import re
from collections.abc import Iterator, Mapping

import resvg_py
from nbformat import NotebookNode
from PIL import Image

ZOOM = 1.5  # Sharp enough on a dense screen.
COLOURS = 48
LIVE_ONLY = ("image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json")


def rich_outputs(notebook: NotebookNode) -> Iterator[NotebookNode]:
    """The outputs that may hold a picture."""
    return (out for cell in notebook.cells for out in cell.get("outputs", []) if "data" in out)


def pictures(notebook: NotebookNode) -> dict[str, str]:
    """The PNGs of a stored notebook, by the digest of the SVG that each was made from."""
    made = (out for out in rich_outputs(notebook) if "drawn_from" in out.metadata)
    return {out.metadata.drawn_from: out.data["image/png"] for out in made}


def store(output: NotebookNode, known: Mapping[str, str]) -> None:
    """Put one output in its stored form. Fonts vary between machines, so we reuse old PNGs."""
    data = output.data
    if svg := data.get("image/svg+xml"):
        svg = re.sub('data-parts="[^"]*" ', "", svg)  # It changes no pixel.
        digest = hashlib.sha1(svg.encode()).hexdigest()[:12]
        png = data["image/png"] = known.get(digest) or _few_colours(_rendered(svg), COLOURS)
        width = Image.open(io.BytesIO(base64.b64decode(png))).width
        output.metadata = {"drawn_from": digest, "image/png": {"width": round(width / ZOOM)}}
        for mime in LIVE_ONLY:
            data.pop(mime, None)
    elif "image/png" in data:
        data["image/png"] = _few_colours(base64.b64decode(data["image/png"]), 128)
    elif data.pop(LIVE_ONLY[-1], None):
        output.metadata = {}
    elif "text/html" in data:  # Of an SVG inside untrusted HTML, only a jumble of text is shown.
        data["text/html"] = re.sub("<svg.*?</svg>", "", data["text/html"], flags=re.DOTALL)


def _rendered(svg: str) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=ZOOM, sans_serif_family="DejaVu Sans"))


def _few_colours(png: bytes, colours: int) -> str:
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    small = io.BytesIO()
    few = flat.quantize(colours, Image.Quantize.FASTOCTREE)
    # Averaging turns white a little grey, which would show against the page.
    few.putpalette([255 if level > 249 else level for level in few.getpalette() or []])
    few.save(small, "PNG", optimize=True)
    return base64.b64encode(small.getvalue()).decode()
