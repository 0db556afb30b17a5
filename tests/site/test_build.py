import lzma
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from io import BytesIO

import pytest

from game.cli.commands import main
from game.site import build, runtime
from game.site.build import INVENTORY
from game.site.sources import ASSETS, ROOT, read


def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("years of work")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]
    assert "not from a build" in capsys.readouterr().err


def test_a_rebuild_removes_only_what_the_last_one_wrote(tmp_path, monkeypatch):
    for release in ("app-1", "app-2"):
        monkeypatch.setattr(build, "site", lambda url, at=release: {f"{at}/words/en.json": b""})
        build.build(tmp_path)
        (tmp_path / "CNAME").touch()
    assert {path.name for path in tmp_path.iterdir()} == {build.INVENTORY, "CNAME", "app-2"}


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "node was not found"),
        ({"node": (0, "v18.2.0")}, "Node.js 20 or newer is needed; this is v18.2.0"),
        (
            {"node": (0, "v20.0.0"), "npm": (1, "npm error ENOTFOUND")},
            "could not download",
        ),
    ],
)
def test_a_missing_prerequisite_gets_one_line(tmp_path, monkeypatch, capsys, programs, message):
    def run(command, **_):
        status, output = programs[command[0]]
        return subprocess.CompletedProcess(command, status, output, output)

    monkeypatch.setattr(runtime.shutil, "which", lambda name: name if name in programs else None)
    monkeypatch.setattr(runtime.subprocess, "run", run)
    monkeypatch.setenv("REDSPOTS_CACHE", str(tmp_path / "cache"))
    assert main(["build", "--out", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not list(runtime.cache().iterdir())


def test_the_browser_gets_bytecode_and_none_of_the_build(site):
    archives = [BytesIO(lzma.decompress(path.read_bytes())) for path in site.glob("*/*.zip.xz")]
    names = [name for archive in archives for name in zipfile.ZipFile(archive).namelist()]
    assert {"game/ui/app.pyc", "random.pyc"} < set(names)
    left_out = ("game/site", "game/cli", "email")
    assert not [name for name in names if not name.endswith(".pyc") or name.startswith(left_out)]


def test_stray_files_neither_break_the_build_nor_ship(site, tmp_path):
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for folder in [tmp_path / "game", *(tmp_path / "assets").glob("**/")]:
        for stray in (
            ".DS_Store",
            "Thumbs.db",
            "._a.svg",
            "._a.py",
            "a.js~",
            ".a.js.swp",
            "#a.js#",
        ):
            (folder / stray).write_bytes(b"\x00\xff\xfe")
        (folder / ".#a.js").symlink_to("nowhere")
    command = [sys.executable, "-m", "game", "build", "--out", "out"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": "."}, check=True)
    assert read(tmp_path / "out" / INVENTORY) == read(site / INVENTORY)


def test_the_notices_credit_the_runtimes(site):
    notices = read(site / "notices.txt")
    assert all(name in notices for name in ("pyodide 0.29.5", "CPython", "libffi", "polyscript"))
    named = set(re.findall(r"(?m) \[([\w.-]+)\]$", notices.partition("The licence ")[0]))
    assert {"MPL-2.0", "Python-2.0.1", "Zlib", "bzip2-1.0.6", "ISC"} < named
    assert all(re.search(rf"The licence {name}\n\n.{{200}}", notices, re.DOTALL) for name in named)


def test_each_package_under_isc_has_its_copyright_line(site):
    entries = read(site / "notices.txt").split("=" * 72)
    under_isc = [entry for entry in entries[1:] if entry.split("\n")[1].endswith("[ISC]")]
    assert under_isc
    assert all(re.search(r"Copyright \(c\) .*\w", entry) for entry in under_isc)


def test_netlify_sends_the_pages_own_policy():
    policy = re.search(r'Policy" content="([^"]+)"', read(ROOT / "index.html"))[1]
    headers = tomllib.loads(read(ROOT / "netlify.toml"))["headers"][0]["values"]
    assert headers["Content-Security-Policy"] == f"{policy}; frame-ancestors 'none'"


def test_pyodide_keeps_ios_off_its_wasm_gc_trampoline(site):
    """Without this check it failed to load on iOS 18.3: pyodide/pyodide#5428."""
    script = read(next(site.glob("runtime-*/pyodide.asm.js")))
    check = re.search(r"function getPyEMCountArgsPtr\(\)\{(.*?)return 0", script)[1]
    assert all(sign in check for sign in ("iPad|iPhone|iPod", "MacIntel", "maxTouchPoints"))


def test_styles_take_colours_from_the_tokens_and_sizes_from_the_named_layouts():
    for path in (ASSETS / "styles").iterdir():
        if path.name not in ("tokens.css", "layouts.css"):
            loose = r"#[0-9a-f]{3,8}(?![\w-])|\[id\]|\((?:min|max)-(?:width|height):"
            assert re.findall(loose, read(path)) == [], path.name


def test_every_page_locks_dark_reader_out(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) > 12
    assert [page.name for page in pages if '<meta name="darkreader-lock">' not in read(page)] == []
