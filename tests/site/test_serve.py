import os
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from game.cli.commands import main
from game.site import runtime, serve
from game.site.sources import ROOT


def test_a_busy_port_gets_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 1
    assert (
        capsys.readouterr().err == f"redspots: port {port} is in use. Choose another with --port.\n"
    )


def test_it_builds_only_when_something_changed(tmp_path, monkeypatch):
    builds = []
    monkeypatch.setenv("REDSPOTS_CACHE", str(tmp_path))
    monkeypatch.setattr(serve, "build", lambda out: builds.append(out.mkdir(exist_ok=True)))
    for sources in ("a", "a", "b"):
        monkeypatch.setattr(serve, "source_digest", lambda sources=sources: sources)
        serve.current_site()
    assert len(builds) == 2


def test_an_installed_wheel_serves_the_same_site(tmp_path, site):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path / "lib", ROOT]
    subprocess.run(pip, check=True)
    # It compiles afresh, which shows that two builds agree.
    no_compiles = shutil.ignore_patterns("compiled-*", "tmp*")
    shutil.copytree(runtime.install(), tmp_path / runtime.install().name, ignore=no_compiles)
    env = os.environ | {"PYTHONPATH": str(tmp_path / "lib"), "REDSPOTS_CACHE": str(tmp_path)}
    program = shutil.which("redspots", path=tmp_path / "lib" / "bin")
    command = [program, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True) as cli:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", cli.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address + "sw.js") as response:
                assert response.read() == (site / "sw.js").read_bytes()
        finally:
            cli.terminate()


def test_no_file_takes_its_type_from_the_system(site):
    assert {path.suffix for path in site.rglob("*.*")} - {""} <= set(serve.Handler.extensions_map)
