# The browser's globals, as Pyodide offers them.
from typing import Any

document: Any
redspots: Any
window: Any
