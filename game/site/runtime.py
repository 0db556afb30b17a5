"""PyScript, Pyodide and uqr: fetched with npm, pinned by the lock file, and cached."""

import ast
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from game.site.sources import PACKAGE, read

Files = dict[str, bytes]

NPM = PACKAGE / "site" / "npm"
OLDEST_NODE = 20
NOT_SHIPPED = ("__main__.py", "cli/*", "site/*", "formats/record_stream.py")

# What PyScript's own package imports, and what Python imports only once it is running.
ALSO_IMPORTED = """
    asyncio collections functools inspect io json pyodide.ffi traceback
    encodings.cp437 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
"""
PYSCRIPT_FILES = re.compile(
    r"(core|(core|deprecations-manager|donkey|error|py-editor|py-game|py-terminal)-[\w-]{8}"
    r"|toml-V4Savzlc)\.js"
)


class SetupError(Exception):
    """Something that the person at the keyboard can mend, said in one line."""


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def cache() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    folder = Path(os.environ.get("REDSPOTS_CACHE") or Path(home) / "redspots").absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _run(program: str, *args: str | Path, doing: str, cwd: Path | None = None) -> str:
    if not (found := shutil.which(program)):
        raise SetupError(f"{program} was not found. Install Node.js {OLDEST_NODE} or newer.")
    done = subprocess.run(
        [found, *args], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        lines = done.stderr.splitlines() or [f"exit status {done.returncode}"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise SetupError(f"could not {doing}: {cause.strip()[:200]}")
    return done.stdout


def _check_node() -> None:
    version = _run("node", "--version", doing="run Node.js").strip()
    if not (major := re.match(r"v(\d+)", version)) or int(major[1]) < OLDEST_NODE:
        raise SetupError(f"Node.js {OLDEST_NODE} or newer is needed; this is {version}.")


def install() -> Path:
    """The folder that holds `node_modules`, downloading it the first time."""
    pins = {name: (NPM / name).read_bytes() for name in ("package.json", "package-lock.json")}
    folder = cache() / f"npm-{digest(pins)}"
    if not folder.is_dir():
        _check_node()
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            work = Path(scratch) / "npm"
            write_all(work, pins)
            flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1")
            _run("npm", "ci", *flags, cwd=work, doing="download PyScript and Pyodide with npm")
            if not folder.is_dir():  # another build may have got there first
                work.rename(folder)
    return folder


def _library_imports(sources: Files) -> set[str]:
    names: set[str] = set()
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.split(".")[0] in sys.stdlib_module_names}


def compiled() -> Files:
    """Return our two archives, and a `stdlib.zip` cut down to what they need."""
    runtime = install()
    paths = set(PACKAGE.rglob("*.py")) - {
        path for name in NOT_SHIPPED for path in PACKAGE.glob(name)
    }
    sources = {f"game/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes() for path in paths}
    imports = sorted(_library_imports(sources) | set(ALSO_IMPORTED.split()))
    pyscript = (runtime / "node_modules/@pyscript/core/src/stdlib/pyscript").glob("*.py")
    inputs = sources | {f"pyscript/{path.name}": path.read_bytes() for path in pyscript}
    inputs["imports.txt"] = "\n".join(imports).encode()
    inputs["compile.py"] = (PACKAGE / "site" / "compile.py").read_bytes()
    _check_node()
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_all(work, inputs)
        _run("node", NPM / "compile.mjs", runtime, work, doing="compile the game for Pyodide")
        return {
            name: (work / name).read_bytes() for name in ("game.zip", "on_demand.zip", "stdlib.zip")
        }


def browser_files() -> Files:
    """The parts of both packages that a browser asks for."""
    modules = install() / "node_modules"
    dist, pyodide = modules / "@pyscript" / "core" / "dist", modules / "pyodide"
    scripts = {path.name: path for path in dist.iterdir() if PYSCRIPT_FILES.fullmatch(path.name)}
    # Not every file server knows that .mjs is JavaScript.
    scripts |= {f"{name}.js": pyodide / f"{name}.mjs" for name in ("pyodide", "pyodide.asm")}
    files = {
        name: re.sub(rb"\n//# sourceMappingURL=.*", b"", path.read_bytes())
        for name, path in scripts.items()
    }
    lock = json.loads(read(pyodide / "pyodide-lock.json")) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files["pyodide.asm.wasm"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    return files


def qr_library() -> bytes:
    return (install() / "node_modules" / "uqr" / "dist" / "index.mjs").read_bytes()


def licences() -> str:
    """Each npm package's name, version and licence text."""
    sections = []
    for place, package in json.loads(read(NPM / "package-lock.json"))["packages"].items():
        name = place.removeprefix("node_modules/")
        if name and name != "ws" and not name.startswith("@types/"):  # these never ship
            texts = "".join(map(read, sorted((install() / place).glob("LICENSE*"))))
            sections.append(f"{name} {package['version']} ({package['license']})\n\n{texts}")
    return "".join(f"\n{'=' * 72}\n{section}" for section in sections)
