"""Runs inside Pyodide at build time: compiles our code, and the library modules that it needs.

Start-up is bound by compiling source, so the browser gets bytecode only. In /work, this reads
game/, pyscript/ and imports.txt, and writes game.zip and stdlib.zip.
"""

import importlib
import sys

with open("/work/imports.txt") as names:
    imports = names.read().split()
for name in imports:
    importlib.import_module(name)
# Taken before this script's own imports, which the page has no use for.
needed = {getattr(module.__spec__, "origin", None) for module in sys.modules.values() if module}

import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)

# Pyodide and asyncio import these at start-up, for packages, sockets, processes and logs.
# A page needs none, so each is replaced by a module that answers to any name while others
# are imported and Pyodide looks for packages, and raises if it is used after that.
HOLLOW = [
    "logging",
    "shutil",
    "tempfile",
    "zipfile",
    "subprocess",
    "socket",
    "selectors",
    "signal",
    "html.entities",
    "glob",
    "importlib.resources",
    "importlib.resources.abc",
    "asyncio.base_events",
    "asyncio.base_subprocess",
    "asyncio.selector_events",
    "asyncio.sslproto",
    "asyncio.staggered",
    "asyncio.streams",
    "asyncio.subprocess",
    "asyncio.trsock",
]
HOLLOW_SOURCE = b"""
import sys
__all__ = ()
DEBUG = 10
STARTING = ("<frozen importlib", "pyodide/_package_loader")
def refuse_unless_starting():
    frame = sys._getframe()
    while frame and not frame.f_code.co_filename.startswith(STARTING):
        frame = frame.f_back
    if not frame:
        raise RuntimeError(f"{__name__} is left out of this build: see game/site/compile.py")
class Hollow(str):
    def __new__(cls, *args, **named):
        refuse_unless_starting()
        return super().__new__(cls)
    def __call__(self, *args, **named):
        refuse_unless_starting()
        return self
    def __getattr__(self, name):
        return self
def __getattr__(name):
    if name.startswith("__"): raise AttributeError(name)
    refuse_unless_starting()
    return Hollow
"""

# Optional, or needed only by the hollow ones.
DROPPED = [
    "ssl",
    "_ssl",
    "bz2",
    "lzma",
    "locale",
    "logging",
    "zipfile",
    "importlib/resources",
]


def write(archive: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(archive, "w") as out:
        for name, source in sorted(sources.items()):
            # Pyodide's own modules read their docstrings; nothing else does.
            optimize = 1 if "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            compiled = MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            out.writestr(zipfile.ZipInfo(name + "c"), compiled)


def is_dropped(name: str) -> bool:
    return any(name == f"{module}.py" or name.startswith(f"{module}/") for module in DROPPED)


def package(name: str) -> dict[str, bytes]:
    return {str(f.relative_to("/work")): f.read_bytes() for f in Path("/work", name).rglob("*.py")}


if clash := set(imports) & {*HOLLOW, *DROPPED}:
    raise ImportError(f"the game imports {clash}, which compile.py leaves out")
library = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(library) as stock:
    kept = {
        name: stock.read(name)
        for name in stock.namelist()
        if f"{library}/{name}" in needed and not is_dropped(name)
    }
hollow = {name.replace(".", "/") + ".py": HOLLOW_SOURCE for name in HOLLOW}
hollow["importlib/resources/__init__.py"] = hollow.pop("importlib/resources.py")
write("/work/stdlib.zip", kept | hollow | package("pyscript"))
write("/work/game.zip", package("game"))
