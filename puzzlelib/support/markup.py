"""The little HTML that a kernel shows under a cell. Any text that is put in it stays text."""

import re
from html import escape


class Html(str):
    """Markup, which neither `tag` nor Jinja2 escapes again."""

    def __html__(self) -> str:
        return self


def tag(name: str, /, *children: object, **attributes: str) -> Html:
    """An element: tag("p", "1 < 2", class_="note") is <p class="note">1 &lt; 2</p>."""
    opening = "".join(f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items())
    inside = "".join(child if isinstance(child, Html) else escape(str(child)) for child in children)
    return Html(f"<{name}{opening}>{inside}</{name}>")


def sentence(text: object) -> Html:
    """A sentence in which `backquotes` mark code."""
    return Html(re.sub("`([^`]+)`", r"<code>\1</code>", escape(str(text))))
