"""Imports run one way, and only game/ui touches the browser."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from game.sources import ASSETS, PACKAGE, ROOT, read

# Each may import itself and those before it.
LAYERS = [
    "rules",
    "words",
    "markup",
    "players",
    "formats",
    "match",
    "storage",
    "ui",
    "warm",
    "sources",
    "site",
]
LAYERS += ["lines", "sparring", "arena", "cli", "__main__"]
IMPURE = {"time", "os", "pathlib", "asyncio"}
BROWSER = {"pyscript", "js", "pyodide"}


def imports(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(read(path))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): set(imports(path))
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py"
}


def test_imports_run_one_way():
    for module, names in MODULES.items():
        layer = module.split(".")[1]
        ours = {name.split(".")[1] for name in names if name.startswith("game.")}
        others = {name.split(".")[0] for name in names}
        assert ours <= set(LAYERS[: LAYERS.index(layer) + 1]), module
        assert layer == "ui" or not others & BROWSER, module
        assert (
            layer not in ("rules", "players", "formats", "match", "storage") or not others & IMPURE
        ), module
        assert layer != "rules" or "random" not in others, module


def test_no_modules_import_each_other():
    graph = {
        module: {
            other for name in names for other in (name, name.rpartition(".")[0]) if other in MODULES
        }
        for module, names in MODULES.items()
    }
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


def test_neither_the_page_nor_a_player_is_handed_the_state():
    for module, names in MODULES.items():
        assert not (
            module.startswith(("game.ui", "game.players")) and "game.rules.game.State" in names
        )


def test_every_action_names_a_function():
    source = "".join(
        map(read, [ROOT / "index.html", *PACKAGE.rglob("*.py"), *ASSETS.rglob("*.js")])
    )
    actions = set(
        re.findall(r"""(?:data-(?:action|change)=|button\(\s*)["']([a-z_.]+)["']""", source)
    )
    assert len(actions) > 25
    for action in actions:
        module, _, name = action.rpartition(".")
        assert f"def {name}(room: Room" in read(PACKAGE / "ui" / f"{module or 'controls'}.py"), (
            action
        )
