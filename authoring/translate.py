"""Keep the French catalogues in step with the library: `python -m authoring.translate`.

Each folder of the library has a catalogue. Lessons have none: they hold their own French.
"""

import argparse
import ast
import io
import json
import string
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from puzzlelib.model.pictures import argument_and_picture
from puzzlelib.support.files import write_whole
from puzzlelib.support.typography import french_spacing

LIBRARY = Path(__file__).resolve().parent.parent / "puzzlelib"
LOCALE = LIBRARY / "locale" / "fr" / "LC_MESSAGES"
# Babel's own header holds dates, and gives French three plural forms.
HEADER = [
    ("Language", "fr"),
    ("Content-Type", "text/plain; charset=utf-8"),
    ("Plural-Forms", "nplurals=2; plural=(n > 1);"),
]

Forms = tuple[str, ...]  # One sentence, or its singular and its plural.
Translations = dict[Forms, Forms]


class _Catalog(Catalog):
    mime_headers = HEADER  # type: ignore[override]
    num_plurals = 2


def domains() -> dict[str, list[Path]]:
    """The source files of each catalogue."""
    found: dict[str, list[Path]] = {}
    for path in sorted(LIBRARY.rglob("*.py")):
        domain = path.stem if path.parent.name == "labs" else path.parent.name
        if path.parent.parent.parent.name == "puzzles":  # A puzzle's subfolders go with it.
            domain = path.parent.parent.name
        found.setdefault(domain, []).append(path)
    return found


def messages(source: str, filename: str = "<source>") -> Iterator[Forms]:
    """The sentences that a source file can show, in the order in which they are written."""
    nodes = [node for node in ast.walk(ast.parse(source, filename)) if hasattr(node, "lineno")]
    for node in sorted(nodes, key=lambda node: getattr(node, "lineno", 0)):
        if isinstance(node, ast.Call) and (count := {"Text": 1, "Plural": 2}.get(_called(node))):
            forms = [arg.value for arg in node.args[:count] if isinstance(arg, ast.Constant)]
            if len(forms) == count and all(forms):
                yield tuple(map(str, forms))
        elif isinstance(node, ast.FunctionDef) and "technique" in map(_called, node.decorator_list):
            if doc := ast.get_docstring(node):
                yield (argument_and_picture(doc)[0],)


def _called(node: ast.expr) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def extract(paths: list[Path]) -> list[Forms]:
    """The distinct sentences of some files."""
    found = (forms for path in paths for forms in messages(path.read_text("utf-8"), str(path)))
    return list(dict.fromkeys(found))


def stored(domain: str) -> Translations:
    """What a catalogue's .po file says now."""
    path = LOCALE / f"{domain}.po"
    if not path.exists():
        return {}
    catalog = read_po(io.BytesIO(path.read_bytes()))
    return {_forms(entry.id): _forms(entry.string or "")[:2] for entry in catalog if entry.id}


def _forms(text: str | list[str] | Forms) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text)


def compiled(translations: Translations) -> tuple[bytes, bytes]:
    """The contents of the .po and .mo files."""
    catalog = _Catalog(locale="fr", header_comment="", fuzzy=False)
    for english, french in translations.items():
        entry = catalog.add(*((english, french) if len(english) > 1 else (english[0], french[0])))
        entry.flags.clear()
    po, mo = io.BytesIO(), io.BytesIO()
    write_po(po, catalog, width=100, no_location=True, ignore_obsolete=True)
    write_mo(mo, catalog)
    return po.getvalue().strip() + b"\n", mo.getvalue()


def placeholders(forms: Forms) -> set[str]:
    """The names between braces, in any of the forms."""
    return {name for form in forms for _, name, _, _ in string.Formatter().parse(form) if name}


def problem(english: Forms, french: Forms) -> str | None:
    """Why a translation cannot be used, if it cannot."""
    if not all(french):
        return "untranslated"
    if len(french) != len(english):
        return f"needs {len(english)} form(s)"
    try:
        return None if placeholders(english) == placeholders(french) else "placeholders differ"
    except ValueError:
        return "unbalanced braces"


def update(domain: str, paths: list[Path], fill: Mapping[str, str | list[str]]) -> list[str]:
    """Rewrite one catalogue, and list what is left to do in it."""
    # At run time the catalogues are chained, so a sentence has one translation in all of them.
    others = {
        english: (path.stem, french)
        for path in sorted(LOCALE.glob("*.po"))
        if path.stem != domain
        for english, french in stored(path.stem).items()
        if all(french)
    }
    before, after, to_do = stored(domain), {}, []
    for english in extract(paths):
        other, theirs = others.get(english, ("", ()))
        candidates = [_forms(fill.get(english[0], "")), before.get(english, ()), theirs]
        french = next((forms for forms in candidates if any(forms)), ("",) * len(english))
        french = tuple(map(french_spacing, french))
        trouble = problem(english, french)
        after[english] = french if len(french) == len(english) else ("",) * len(english)
        if not trouble and theirs and theirs != french:
            trouble = f"{other}.po says {' / '.join(theirs)!r}: use the same, or reword the English"
        if trouble:
            to_do.append(
                f"{' / '.join(json.dumps(f, ensure_ascii=False) for f in english)}  <- {trouble}"
            )
    _write(domain, after)
    return to_do


def _write(domain: str, translations: Translations) -> None:
    LOCALE.mkdir(parents=True, exist_ok=True)
    for suffix, content in zip((".po", ".mo"), compiled(translations)):
        path = LOCALE / (domain + suffix)
        if not translations:
            path.unlink(missing_ok=True)
        elif not path.exists() or path.read_bytes() != content:
            write_whole(path, content)


def main() -> int:
    """Update the catalogues named on the command line. Fail if any is incomplete."""
    parser = argparse.ArgumentParser(prog="python -m authoring.translate", description=__doc__)
    parser.add_argument("domains", nargs="*", metavar="DOMAIN", help="default: all of them")
    parser.add_argument(
        "--fill",
        metavar="FILE.json",
        help='{"English": "French", "singular": ["singulier", "pluriel"]}; - reads standard input',
    )
    args = parser.parse_args()
    sources, fill, left = domains(), {}, 0
    if unknown := set(args.domains) - set(sources):
        parser.error(f"no domain {', '.join(sorted(unknown))}; choose from {', '.join(sources)}")
    if args.fill:
        text = sys.stdin.read() if args.fill == "-" else Path(args.fill).read_text("utf-8")
        fill = json.loads(text)
    unused = set(fill)
    for domain in args.domains or sources:
        to_do = update(domain, sources[domain], fill)
        if known := stored(domain):
            print(f"{domain}: {len(known)} sentences, {len(to_do)} to do", *to_do, sep="\n  ")
        unused -= {english[0] for english in known}
        left += len(to_do)
    for english in sorted(unused):
        print(f"not in the sources: {english!r}")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
