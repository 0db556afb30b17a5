"""Lints, type-checks and runs every test, getting its own environment and a browser.

Arguments go to pytest: `python3 -m tools.check tests/rules`.
"""

import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = ("chromium", "chromium-headless-shell")  # the second only makes the tests quicker
BIOME = "@biomejs/biome@2.6.11"

WORKERS = 4  # More than the cores, since a browser test mostly waits for frames.
BIOME_ARGUMENTS = (
    "--config-path=tools/biome",
    "--error-on-warnings",
    "assets/scripts",
    "assets/styles",
    "assets/style.css",
    "assets/sw.js",
    "game/site/npm",
)


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def install(*groups: str) -> None:
    """Put dependency groups from pyproject.toml in .venv."""
    import tomllib  # here, so that an older Python gets as far as the message in `main`

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = [pin for group in groups for pin in project["dependency-groups"][group]]
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins)


def debian_install(*packages: str) -> bool:
    """Install system packages, if this is Debian and we are root, as in a container."""
    release = Path("/etc/os-release")
    if not (release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0):
        return False
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    return True


def install_browser_and_fonts() -> None:
    missing: list[str] = []
    if not (os.environ.get("CHROMIUM") or all(map(shutil.which, BROWSERS))):
        missing += BROWSERS
    if not (shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh"])):
        missing.append("fonts-noto-cjk")  # The layout is tested in Chinese too.
    if missing:
        debian_install(*missing)


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON.with_name("lint-imports"), "--no-logo")
    run(shutil.which("npx") or "npx", "--yes", BIOME, "check", *BIOME_ARGUMENTS)
    run(PYTHON, "-m", "mypy")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The tests need Python 3.11 or newer; this is {sys.version.split()[0]}.")
    with ThreadPoolExecutor() as meanwhile:
        installing = meanwhile.submit(install_browser_and_fonts)
        install("test", "learn")
        linting = meanwhile.submit(lint)
        installing.result()
        if not (os.environ.get("CHROMIUM") or shutil.which("chromium")):
            run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
        run(PYTHON, "-m", "pytest", f"--numprocesses={WORKERS}", "--dist=worksteal", *sys.argv[1:])
        linting.result()


if __name__ == "__main__":
    main()
