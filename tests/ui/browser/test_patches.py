"""The start-up patches only save time: each takes effect, is undone, and can be done without."""

import re
import shutil
import zipfile

import pytest
from playwright.sync_api import Error

from game.site import runtime
from game.site.sources import PACKAGE, ROOT, read
from tools.browser import hosted

NATIVE = """() => [
  `${fetch}`.includes("[native code]"),
  `${WebAssembly.instantiateStreaming}`.includes("[native code]"),
  indexedDB instanceof IDBFactory,
  !`${redspots.python.runPythonAsync}`.includes("write_text"),
]"""


def test_each_patch_takes_effect_and_is_undone(regular):
    assert regular.page.get_attribute("body", "data-patched").split() == [
        "game.zip.xz",
        "indexedDB",
        "instantiateStreaming",
        "package",
        "pyodide.asm.wasm",
        "stdlib.zip.xz",
    ]
    assert regular.page.evaluate(NATIVE) == [True] * 4


def test_the_same_source_plays_on_stock_pyscript_and_pyodide(visitor, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "stock", ignore=shutil.ignore_patterns("runtime-*"))
    modules = runtime.install() / "node_modules"
    shutil.copytree(modules / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    with zipfile.ZipFile(folder / "game.zip", "w") as archive:
        for path in PACKAGE.rglob("*.py"):
            archive.write(path, path.relative_to(ROOT))
    config = 'interpreter = "./pyodide/pyodide.mjs"\n[files]\n"./game.zip" = "./game.zip"'
    (folder / "pyscript.toml").write_text(config)
    page = re.sub(r'<meta http-equiv.*|<link rel="modulepreload.*', "", read(folder / "index.html"))
    page = re.sub(r"[\w-]+/scripts/start\.js", "pyscript/core.js", page)
    (folder / "index.html").write_text(page, encoding="utf-8")
    with hosted(tmp_path) as host:
        player = visitor(f"{host}stock/")
        player.open("game=ten&deal=1&players=human,expert")
        player.play()
        assert player.agrees_with_the_engine()
        assert (len(player.moves), player.page.get_attribute("body", "data-patched")) == (24, None)


@pytest.mark.parametrize(
    "use", ["import tempfile; tempfile.mkdtemp()", "import asyncio; asyncio.log.logger.info(1)"]
)
def test_a_hollow_module_fails_loudly_when_it_is_used(regular, use):
    with pytest.raises(Error, match="left out of this build"):
        regular.python(use)
