# PyPI's `pyscript` is an unrelated tool, so the type checker gets the little that we use from here.
from typing import Any

document: Any
window: Any
ffi: Any
