"""PyScript, Pyodide and the rest: fetched with npm, pinned by the lock file, and cached."""

import ast
import hashlib
import json
import lzma
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from game.site.sources import PACKAGE, files_in, read

Files = dict[str, bytes]

NPM = PACKAGE / "site" / "npm"
OLDEST_NODE = 20

ARCHIVES = ("game.zip", "stdlib.zip")
COMPILES_KEPT = 4
NOT_SHIPPED = ("game/__main__.py", "game/cli/", "game/site/", "game/formats/record_stream.py")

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


def _run(
    program: str, *args: str | Path, doing: str, cwd: Path | None = None, given: str = ""
) -> str:
    if not (found := shutil.which(program)):
        raise SetupError(f"{program} was not found. Install Node.js {OLDEST_NODE} or newer.")
    done = subprocess.run(
        [found, *args],
        input=given,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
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


def _xz(content: bytes) -> bytes:
    """Return the content as xz.

    Hosts send only gzip, which is a third larger, so the page unpacks these itself.
    """
    return lzma.compress(content, check=lzma.CHECK_CRC32)


def install() -> Path:
    """Return the folder that holds `node_modules`, downloading it the first time."""
    pins = {name: (NPM / name).read_bytes() for name in ("package.json", "package-lock.json")}
    folder = cache() / f"npm-{digest(pins)}"
    if not folder.is_dir():
        _check_node()
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            work = Path(scratch) / "npm"
            write_all(work, pins)
            flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1")
            _run("npm", "ci", *flags, cwd=work, doing="download PyScript and Pyodide with npm")
            # This takes seconds, so it is done once and not in every build.
            wasm = (work / "node_modules" / "pyodide" / "pyodide.asm.wasm").read_bytes()
            (work / "pyodide.asm.wasm.xz").write_bytes(_xz(wasm))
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
    """Return our two archives, and the library cut down to what they need.

    Each is one xz over an uncompressed zip, which is much smaller than a compressed zip.
    """
    runtime = install()
    paths = {
        f"game/{path.relative_to(PACKAGE).as_posix()}": path for path in files_in(PACKAGE, ".py")
    }
    sources = {name: paths[name].read_bytes() for name in paths if not name.startswith(NOT_SHIPPED)}
    imports = sorted(_library_imports(sources) | set(ALSO_IMPORTED.split()))
    pyscript = (runtime / "node_modules/@pyscript/core/src/stdlib/pyscript").glob("*.py")
    inputs = sources | {f"pyscript/{path.name}": path.read_bytes() for path in pyscript}
    inputs["imports.txt"] = "\n".join(imports).encode()
    inputs["compile.py"] = (PACKAGE / "site" / "compile.py").read_bytes()
    inputs["compile.mjs"] = (NPM / "compile.mjs").read_bytes()
    folder = runtime / f"compiled-{digest(inputs)}"
    if not folder.is_dir():
        _compile(inputs, runtime, folder)
    return {f"{name}.xz": (folder / f"{name}.xz").read_bytes() for name in ARCHIVES}


def _compile(inputs: Files, runtime: Path, folder: Path) -> None:
    """Write the archives to a folder, and remove all but the latest few of the others."""
    _check_node()
    with tempfile.TemporaryDirectory(dir=runtime) as scratch:
        work = Path(scratch) / "work"
        done = Path(scratch) / "done"
        write_all(work, inputs)
        _run("node", NPM / "compile.mjs", runtime, work, doing="compile the game for Pyodide")
        write_all(done, {f"{name}.xz": _xz((work / name).read_bytes()) for name in ARCHIVES})
        if not folder.is_dir():  # Another build may have got there first.
            done.rename(folder)
    by_age = sorted(runtime.glob("compiled-*"), key=lambda path: path.stat().st_mtime)
    for old in by_age[:-COMPILES_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def browser_files() -> Files:
    """Return the parts of the packages that a browser asks for."""
    modules = install() / "node_modules"
    dist = modules / "@pyscript" / "core" / "dist"
    pyodide = modules / "pyodide"
    scripts = {path.name: path for path in dist.iterdir() if PYSCRIPT_FILES.fullmatch(path.name)}
    # Not every file server knows that .mjs is JavaScript.
    scripts |= {"pyodide.js": pyodide / "pyodide.mjs", "pyodide.asm.js": pyodide / "pyodide.asm.js"}
    files = {
        name: re.sub(rb"\n//# sourceMappingURL=.*", b"", path.read_bytes())
        for name, path in scripts.items()
    }
    lock = json.loads(read(pyodide / "pyodide-lock.json")) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files["pyodide.asm.wasm.xz"] = (install() / "pyodide.asm.wasm.xz").read_bytes()
    # It puts itself on `this`. Wrapped, it loads both as a module and in the service worker.
    unpacker = read(modules / "xz-decompress" / "dist" / "package" / "xz-decompress.min.js")
    files["xz.js"] = f"(function () {{\n{unpacker}\n}}).call(globalThis);\n".encode()
    return files


def compiled_styles(source: str) -> str:
    return _run("node", NPM / "styles.mjs", install(), doing="compile the styles", given=source)


def qr_library() -> bytes:
    return (install() / "node_modules" / "uqr" / "dist" / "index.mjs").read_bytes()


def font_subset(source: str, characters: str) -> bytes:
    """Return a font from `node_modules` with only these characters. Cutting one takes seconds."""
    runtime = install()
    font = runtime / "node_modules" / source
    inputs = {source: characters.encode(), "font.mjs": (NPM / "font.mjs").read_bytes()}
    cached = runtime / f"font-{digest(inputs)}.woff2"
    if not cached.is_file():
        with tempfile.TemporaryDirectory(dir=runtime) as scratch:
            out = Path(scratch) / "font.woff2"
            script = NPM / "font.mjs"
            _run("node", script, runtime, font, out, doing="cut the font down", given=characters)
            out.replace(cached)
    return cached.read_bytes()
