import re
import subprocess
import tomllib
import zipfile

import pytest

from game.cli.commands import main
from game.site import build, runtime
from game.site.sources import ROOT, read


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
    names = [name for path in site.glob("*/*.zip") for name in zipfile.ZipFile(path).namelist()]
    assert "game/ui/app.pyc" in names
    assert not [n for n in names if not n.endswith(".pyc") or n.startswith(("game/site", "email"))]


def test_the_notices_credit_the_runtimes(site):
    notices = read(site / "notices.txt")
    assert all(name in notices for name in ("pyodide 314.0.7", "Apache License", "CPython"))


def test_netlify_sends_the_pages_own_policy():
    policy = re.search(r'Policy" content="([^"]+)"', read(ROOT / "index.html"))[1]
    headers = tomllib.loads(read(ROOT / "netlify.toml"))["headers"][0]["values"]
    assert headers["Content-Security-Policy"] == f"{policy}; frame-ancestors 'none'"


def test_pyodide_keeps_ios_off_its_wasm_gc_trampoline(site):
    """Without this check it failed to load on iOS 18.3: pyodide/pyodide#5428. 314.0.8 lacks it."""
    script = read(next(site.glob("runtime-*/pyodide.asm.js")))
    check = re.search(r"function getPyEMTrampolinePtr\(\)\{(.*?)return 0", script)[1]
    assert all(sign in check for sign in ("iPad|iPhone|iPod", "MacIntel", "maxTouchPoints"))
