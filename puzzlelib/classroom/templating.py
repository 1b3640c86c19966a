"""Pages are made from `templates/`. Every value is escaped, unless it is marked as markup."""

from base64 import b64encode
from datetime import date, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..model import Text, language
from ..support.markup import sentence

TEMPLATES = Path(__file__).parent / "templates"


def _with_decimal_mark(value: object) -> object:
    return (
        str(value).replace(".", ",") if isinstance(value, float) and language() == "fr" else value
    )


def _clock(at: float, seconds: bool = False) -> str:
    """A time of today, or else a day and a time."""
    when = datetime.fromtimestamp(at)
    return when.strftime("%Y-%m-%d " * (when.date() != date.today()) + "%H:%M" + ":%S" * seconds)


_environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_with_decimal_mark,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.filters["sentence"] = sentence
_environment.filters["base64"] = lambda text: b64encode(text.encode(errors="replace")).decode()
_environment.filters["clock"] = _clock
_environment.globals["t"] = Text  # A template's sentence brings its French: "Yes || Oui".
template = _environment.get_template


def render(name: str, /, **values: object) -> str:
    return template(name).render(values, language=language())
