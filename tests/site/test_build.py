import re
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
        ({"node": "echo v18.2.0"}, "Node.js 20 or newer is needed; this is v18.2.0"),
        (
            {"node": "echo v20.0.0", "npm": "echo npm error ENOTFOUND >&2; exit 1"},
            "could not download",
        ),
    ],
)
def test_a_missing_prerequisite_gets_one_line(tmp_path, monkeypatch, capsys, programs, message):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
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
    assert all(name in notices for name in ("pyodide 314.0.8", "Apache License", "CPython"))


def test_netlify_sends_the_pages_own_policy():
    policy = re.search(r'Policy" content="([^"]+)"', read(ROOT / "index.html"))[1]
    headers = tomllib.loads(read(ROOT / "netlify.toml"))["headers"][0]["values"]
    assert headers["Content-Security-Policy"] == f"{policy}; frame-ancestors 'none'"
