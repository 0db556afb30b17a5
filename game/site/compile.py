"""Runs inside Pyodide at build time: compiles our code, and the library modules that it needs.

Start-up is bound by compiling source, so the browser gets bytecode only.
Reads /work/source and /work/imports.txt; writes /work/game.zip and /work/stdlib.zip.
"""

import importlib
import sys

with open("/work/imports.txt") as names:
    for name in names.read().split():
        importlib.import_module(name)
# Taken before this script's own imports, which the page has no use for.
needed = {file for module in sys.modules.values() if (file := getattr(module, "__file__", None))}

import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def write(archive: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(archive, "w") as out:
        for name, source in sorted(sources.items()):
            # Pyodide's own modules read their docstrings; nothing else does.
            optimize = 1 if "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            compiled = MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            out.writestr(zipfile.ZipInfo(name + "c"), compiled, zipfile.ZIP_DEFLATED, 9)


library = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(library) as stock:
    kept = [name for name in stock.namelist() if f"{library}/{name}" in needed]
    write("/work/stdlib.zip", {name: stock.read(name) for name in kept})

ours = Path("/work/source")
write("/work/game.zip", {str(f.relative_to(ours)): f.read_bytes() for f in ours.rglob("*.py")})
