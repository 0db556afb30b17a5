// Runs compile.py inside Pyodide, whose bytecode no other Python can write.
// Usage: node compile.mjs RUNTIME_DIR WORK_DIR
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const installed = (path) => pathToFileURL(join(runtime, "node_modules", path));
const { loadPyodide } = await import(installed("pyodide/pyodide.mjs"));

// Without column numbers for tracebacks, the bytecode is a good deal smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", work);
pyodide.runPython(readFileSync(join(work, "compile.py"), "utf8"));
