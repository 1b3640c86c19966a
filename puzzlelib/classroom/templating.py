"""Pages are made from `templates/`. Every value is escaped, unless it is marked as markup."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..model import language
from ..support.markup import sentence

TEMPLATES = Path(__file__).parent / "templates"


def _with_decimal_mark(value: object) -> object:
    return (
        str(value).replace(".", ",") if isinstance(value, float) and language() == "fr" else value
    )


_environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_with_decimal_mark,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.filters["sentence"] = sentence
template = _environment.get_template


def render(name: str, /, **values: object) -> str:
    return template(name).render(values, language=language())
