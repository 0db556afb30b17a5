"""Puts the static site together. Files that can change carry their content's hash in their path."""

import base64
import hashlib
import json
import lzma
import re
from pathlib import Path

from game.rules import GAMES
from game.site import discovery, lettering, pages, runtime
from game.site.notices import notices
from game.site.runtime import Files, SetupError, digest
from game.site.sources import ASSETS, PACKAGE, ROOT, files_in, messages, read
from game.storage.settings import LANGUAGES
from game.text.messages import rules_path

INVENTORY = ".redspots-files"  # what a build wrote, and so all that the next may remove
NOT_STORED = ("sw.js", "preview.jpg", "screenshots/", "sitemap.xml", ".nojekyll")


def source_digest() -> str:
    """Return a hash of all that the site is made from."""
    paths = [ROOT / "index.html", ROOT / "pyscript.toml", *files_in(ASSETS), *files_in(PACKAGE)]
    sources = (path for path in paths if path.suffix != ".pyc")
    return digest({path.as_posix(): path.read_bytes() for path in sources})


def _styles() -> str:
    css = re.sub(r'@import "(.+)";', lambda f: read(ASSETS / f[1]), read(ASSETS / "style.css"))
    return runtime.compiled_styles(css)


def _app_files() -> Files:
    copied = files_in(ASSETS / "scripts", ".js") + files_in(ASSETS / "icons", ".svg", ".png")
    files = {path.relative_to(ASSETS).as_posix(): path.read_bytes() for path in copied}
    for language in LANGUAGES:
        words = json.dumps(messages(language), ensure_ascii=False, separators=(",", ":"))
        files[f"words/{language}.json"] = words.encode()
    puzzles = (ASSETS / "puzzles.jsonl").read_bytes()  # as .txt, which every host compresses
    return files | lettering.fonts() | {"style.css": _styles().encode(), "puzzles.txt": puzzles}


def _service_worker(files: Files, release: str, runtime_dir: str) -> bytes:
    def integrity(name: str) -> str | None:
        if not name.startswith(("app-", "runtime-")):
            return None  # hosts may touch pages up, so these are checked by the release they name
        as_stored = lzma.decompress(files[name]) if name.endswith(".xz") else files[name]
        return "sha256-" + base64.b64encode(hashlib.sha256(as_stored).digest()).decode()

    stored = {name: integrity(name) for name in sorted(files) if not name.startswith(NOT_STORED)}
    header = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(stored, indent=1)};\n'
    header += f'importScripts("{runtime_dir}/xz.js");\n'
    return (header + read(ASSETS / "sw.js")).encode()


def site(url: str = "") -> Files:
    url = url and url.rstrip("/") + "/"
    code = runtime.compiled()
    python = runtime.browser_files() | {"stdlib.zip.xz": code.pop("stdlib.zip.xz")}
    app = _app_files() | code | {"uqr.js": runtime.qr_library()}
    download = sum(len(content) for name, content in (python | app).items() if name.endswith(".xz"))
    runtime_dir = f"runtime-{digest(python)}"

    texts = {
        "index.html": pages.front_page(url, runtime=runtime_dir, download=str(download)),
        "pyscript.toml": read(ROOT / "pyscript.toml"),
        "notices.txt": notices(),
    }
    if url:
        texts["sitemap.xml"] = discovery.sitemap(url)
    for language in LANGUAGES:
        texts[discovery.manifest_path(language)] = discovery.manifest(language)
        for game in GAMES:
            texts[rules_path(game, language)] = pages.rules_page(game, language, url)
    # The app's folder is named for the whole release, so every page says which release it is from.
    everything = {name: text.encode() for name, text in texts.items()} | python | app
    release = "app-" + digest(everything | {"sw.js": (ASSETS / "sw.js").read_bytes()})

    files = {name: text.replace("assets/", f"{release}/").encode() for name, text in texts.items()}
    files |= {f"{runtime_dir}/{name}": content for name, content in python.items()}
    files |= {f"{release}/{name}": content for name, content in app.items()}
    for picture in (ASSETS / "preview.jpg", *files_in(ASSETS / "screenshots", ".jpg")):
        files[picture.relative_to(ASSETS).as_posix()] = picture.read_bytes()
    return files | {".nojekyll": b"", "sw.js": _service_worker(files, release, runtime_dir)}


def build(out: Path, url: str = "") -> None:
    inventory = out / INVENTORY
    if out.exists() and not inventory.is_file() and (out.is_file() or any(out.iterdir())):
        raise SetupError(
            f"{out} holds files that are not from a build. Name a new or empty folder."
        )
    files = site(url)
    before = set(read(inventory).splitlines()) if inventory.is_file() else set()
    runtime.write_all(out, {INVENTORY: "\n".join(sorted(files)).encode()} | files)
    for path in sorted(out.rglob("*"), reverse=True):
        name = path.relative_to(out).as_posix()
        if name in before and name not in files:
            path.unlink()
        elif any(old.startswith(f"{name}/") for old in before) and not any(path.iterdir()):
            path.rmdir()
