"""A drawing as SVG.

Each shape carries its light-theme colours, so the picture stands alone. It also carries its
colour roles as classes, which `theme_css` overrides inside a widget under a dark theme.
"""

from __future__ import annotations

import json
import re
from html import escape

from ..shapes import PALETTE, Circle, Drawing, Label, Polyline, Rect, Shape

FONT = "system-ui, 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif"
UNIT = 100  # SVG units to a cell: renderers draw very small font sizes badly


def to_svg(drawing: Drawing) -> str:
    width, height = drawing.width, drawing.height
    background = Rect(0, 0, width, height, "paper", radius=0.15)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_n(width)} {_n(height)}" '
        f'width="{round(width * drawing.scale)}" height="{round(height * drawing.scale)}" '
        f'role="img" aria-label="{_escaped(str(drawing.text)[:1000])}" font-family="{FONT}" '
        f"{_parts(drawing)}"
        'stroke-linecap="round" stroke-linejoin="round" style="max-width:100%;height:auto">'
        + "".join(map(_element, (background, *drawing.shapes)))
        + "</svg>"
    )


def _parts(drawing: Drawing) -> str:
    """Where the figures lie, so that the course's extension can wrap them on a narrow screen."""
    if len(drawing.parts) == 1 and not drawing.parts[0].words:
        return ""
    boxes = [[*map(_n, part[:4]), part.words] for part in drawing.parts]
    return f'data-parts="{escape(json.dumps(boxes))}" '


def theme_css(selector: str) -> str:
    """Style rules that give the dark colours to every drawing inside `selector`."""
    return "\n".join(
        f"{selector} .f-{role} {{ fill: {dark} }} {selector} .s-{role} {{ stroke: {dark} }}"
        for role, (_, dark) in PALETTE.items()
    )


def _element(shape: Shape) -> str:
    if isinstance(shape, Label):
        return _label(shape)
    if isinstance(shape, Polyline):
        points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape.points)
        return f'<{"polygon" if shape.fill else "polyline"} points="{points}"{_paint(shape)}/>'
    if isinstance(shape, Circle):
        centre = f'cx="{_n(shape.x)}" cy="{_n(shape.y)}"'
        return f'<circle {centre} r="{_n(shape.radius)}"{_paint(shape)}/>'
    box = (
        f'x="{_n(shape.x)}" y="{_n(shape.y)}" width="{_n(shape.width)}" height="{_n(shape.height)}"'
    )
    corners = f' rx="{_n(shape.radius)}"' if shape.radius else ""
    return f"<rect {box}{corners}{_paint(shape)}/>"


def _label(label: Label) -> str:
    style = ' font-weight="bold"' if label.bold else ""
    style += ' text-decoration="line-through"' if label.struck else ""
    style += f' opacity="{label.opacity:.2g}"' if label.opacity < 1 else ""
    return (
        f'<text x="{_n(label.x)}" y="{_n(label.y + 0.36 * label.size)}" '
        f'font-size="{_n(label.size)}" text-anchor="{escape(label.anchor)}" '
        f'class="f-{label.fill}" fill="{PALETTE[label.fill][0]}"{style}>'
        f"{_escaped(str(label.text))}</text>"
    )


def _paint(shape: Rect | Circle | Polyline) -> str:
    roles = [
        f"{prefix}-{role}" for prefix, role in (("f", shape.fill), ("s", shape.stroke)) if role
    ]
    paint = f' class="{" ".join(roles)}" fill="{PALETTE[shape.fill][0] if shape.fill else "none"}"'
    if shape.stroke:
        paint += f' stroke="{PALETTE[shape.stroke][0]}" stroke-width="{_n(shape.thickness)}"'
        paint += ' stroke-dasharray="11 14"' if shape.dashed else ""
    return paint + (f' opacity="{shape.opacity:.2g}"' if shape.opacity < 1 else "")


def _n(length: float) -> int:
    return round(length * UNIT)


def _escaped(text: str) -> str:
    """Text that stays text: no markup, and none of the characters that XML forbids."""
    return escape(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text))
