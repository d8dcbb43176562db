"""A page's script with all that it imports, as one file. A slow phone takes twice as long over twenty."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[\w$, ]+\}) from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|class) ([\w$]+))", re.MULTILINE)


def with_imports(path: Path) -> str:
    """Each module is run once, in its own scope and in the browser's order. Only `path` keeps its exports.

    An import or an export in any other form is a syntax error there, which the pages' tests see.
    """
    parts: dict[str, str] = {}

    def linked(name: str) -> str:
        text = path.with_name(name).read_text(encoding="utf-8")
        for _, needed in _IMPORT.findall(text):
            if needed not in parts:
                body = linked(needed)
                exports = ", ".join(_EXPORT.findall(body))
                parts[needed] = f'{{\n{_EXPORT.sub("", body)}modules["{needed}"] = {{ {exports} }};\n}}\n'
        return _IMPORT.sub(r'const \1 = modules["\2"];', text)

    own = linked(path.name)
    return "".join(["const modules = {};\n", *parts.values(), own])
