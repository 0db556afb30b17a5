"""notices.txt: everything that ships and isn't ours, with the text of its licence."""

import json
import re
from pathlib import Path

from game.site.runtime import NPM, install
from game.site.sources import ASSETS, read

NEVER_SHIPPED = (
    "",
    "ws",
    "@types/emscripten",
    "spdx-license-list",
    "lightningcss-wasm",
    "napi-wasm",
    "subset-font",
    "argparse",
    "fontverter",
    "harfbuzzjs",
    "p-limit",
    "pako",
    "wawoff2",
    "woff2sfnt-sfnt2woff",
    "yocto-queue",
)
RULE = f"\n{'=' * 72}\n"


def notices() -> str:
    """Return the whole text. A licence named in brackets is given in full, from SPDX's list."""
    text = read(ASSETS / "notices.txt")
    modules = install() / "node_modules"
    named = set(re.findall(r"\[(.+?)\]", text))
    for place, package in json.loads(read(NPM / "package-lock.json"))["packages"].items():
        if (name := place.rpartition("node_modules/")[2]) not in NEVER_SHIPPED:
            own = "".join(map(read, sorted((install() / place).glob("LICENSE*"))))
            own = own or _copyright_line(install() / place)
            licence = package["license"].replace("APACHE", "Apache")
            named.add(licence)
            text += f"{RULE}{name} {package['version']} [{licence}]\n\n{own}"
    for name in sorted(named):
        licence = json.loads(read(modules / "spdx-license-list" / "licenses" / f"{name}.json"))
        text += f"{RULE}The licence {name}\n\n{licence['licenseText']}"
    return text


def _copyright_line(package: Path) -> str:
    """Return a line made from the package's author.

    A package with no licence file still names its author.
    """
    author = json.loads(read(package / "package.json")).get("author")
    return f"Copyright (c) {author}\n" if isinstance(author, str) else ""
