"""Outputs as they are stored: small, and visible with no kernel in a notebook nobody trusts yet.

Only a PNG shows in every viewer, so each SVG is stored as one, with few colours. The text that
stands beside it is kept as it is, and that is what nbval compares. The output's metadata holds a
second palette, with which the extension shows the same PNG in the dark theme.
"""

import base64
import hashlib
import io
import re
from collections.abc import Iterator, Mapping

import numpy as np
import resvg_py
from nbformat import NotebookNode
from numpy.typing import NDArray
from PIL import Image

from puzzlelib.display.svg import theme_css
from puzzlelib.shapes import PALETTE

ZOOM = 1.5  # Sharp enough on a dense screen.
COLOURS = 48
PALETTE_AT = 33  # bytes into a PNG
LIVE_ONLY = ("image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json")


def rich_outputs(notebook: NotebookNode) -> Iterator[NotebookNode]:
    """The outputs that may hold a picture."""
    return (out for cell in notebook.cells for out in cell.get("outputs", []) if "data" in out)


def pictures(notebook: NotebookNode) -> dict[str, tuple[str, str]]:
    """The PNGs of a stored notebook and their dark palettes, by the digest of each one's SVG."""
    made = (out for out in rich_outputs(notebook) if "dark" in out.metadata)
    return {out.metadata.drawn_from: (out.data["image/png"], out.metadata.dark) for out in made}


def store(output: NotebookNode, known: Mapping[str, tuple[str, str]]) -> None:
    """Put one output in its stored form. Fonts vary between machines, so we reuse old PNGs."""
    data = output.data
    if svg := data.get("image/svg+xml"):
        svg = re.sub('data-parts="[^"]*" ', "", svg)  # It changes no pixel.
        digest = hashlib.sha1(svg.encode()).hexdigest()[:12]
        png, dark = known.get(digest) or _in_both_themes(svg)
        data["image/png"] = png
        width = Image.open(io.BytesIO(base64.b64decode(png))).width
        output.metadata = {"drawn_from": digest, "dark": dark}
        output.metadata["image/png"] = {"width": round(width / ZOOM)}
        for mime in LIVE_ONLY:
            data.pop(mime, None)
    elif "image/png" in data:
        data["image/png"] = _few_colours(base64.b64decode(data["image/png"]))
    elif data.pop(LIVE_ONLY[-1], None):
        output.metadata = {}
    elif "text/html" in data:  # Of an SVG inside untrusted HTML, only a jumble of text is shown.
        data["text/html"] = re.sub("<svg.*?</svg>", "", data["text/html"], flags=re.DOTALL)


def _in_both_themes(svg: str) -> tuple[str, str]:
    """A PNG, and the chunk that replaces its palette in the dark theme. Both are in base 64."""
    night = svg.replace("</svg>", f"<style>{theme_css('svg')}</style></svg>")
    light, dark = map(_flat, map(_rendered, (svg, night)), PALETTE["paper"])
    entries, palette = _shared_palette(np.dstack([np.asarray(light), np.asarray(dark)]))
    image, files = Image.frombytes("P", light.size, entries.tobytes()), []
    for colours in (palette[:, :3], palette[:, 3:]):
        image.putpalette(colours.tobytes())
        files.append(_saved(image))
    chunk = files[1][PALETTE_AT : PALETTE_AT + 12 + 3 * len(palette)]
    return base64.b64encode(files[0]).decode(), base64.b64encode(chunk).decode()


def _shared_palette(pixels: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each pixel's entry, and the entries: a light colour and a dark one, as six levels.

    The next entry is always the pair that is worst served, by its area and its distance.
    """
    codes = pixels.reshape(-1, 6) @ 256 ** np.arange(6, dtype=np.int64)
    _, first, inverse, areas = np.unique(codes, True, True, True)
    pairs = pixels.reshape(-1, 6)[first]
    distances, nearest = np.full(len(pairs), 10**6), np.zeros(len(pairs), np.uint8)
    chosen: list[int] = []
    while len(chosen) < COLOURS and distances.any():
        chosen.append(int(np.argmax(areas * distances)))
        new = ((pairs.astype(int) - pairs[chosen[-1]]) ** 2).sum(axis=1)
        nearest[new < distances] = len(chosen) - 1
        distances = np.minimum(distances, new)
    return nearest[inverse], pairs[chosen]


def _rendered(svg: str) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=ZOOM, sans_serif_family="DejaVu Sans"))


def _flat(png: bytes, paper: str) -> Image.Image:
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, paper), image).convert("RGB")


def _few_colours(png: bytes) -> str:
    few = _flat(png, "white").quantize(128, Image.Quantize.FASTOCTREE)
    # Averaging turns white a little grey, which would show against the page.
    few.putpalette([255 if level > 249 else level for level in few.getpalette() or []])
    return base64.b64encode(_saved(few)).decode()


def _saved(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
