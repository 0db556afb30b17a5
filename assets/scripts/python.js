// The interpreter that pyscript.toml names: Pyodide, fed with the files that start.js has fetched.

const { runtime, wasm, files, pyodide: loading } = window.redspots;
const [pyodide, emscripten] = await loading;

export const { version } = pyodide;

export async function loadPyodide(options) {
  // Neither Pyodide nor PyScript accepts a download that is already under way.
  const realFetch = fetch;
  window.fetch = async (url, ...rest) => {
    if (String(url).endsWith(".wasm")) return new Response();
    return files.has(String(url)) ? new Response(await files.get(String(url))) : realFetch(url, ...rest);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await wasm,
    instance: await WebAssembly.instantiate(await wasm, imports),
  });
  const load = (memory) =>
    pyodide.loadPyodide({
      ...options,
      indexURL: runtime.href,
      stdLibURL: new URL("stdlib.zip", runtime).href,
      createPyodideModule: emscripten.default,
      _loadSnapshot: memory,
    });

  const memory = await window.redspots.snapshot;
  delete window.redspots.snapshot;
  let python = memory && (await load(memory).catch(console.warn));
  document.body.dataset.started = python ? "warm" : "cold";
  python ??= await load();

  // PyScript would write out its package and compile it. The same package is in stdlib.zip, compiled.
  const run = python.runPythonAsync;
  python.runPythonAsync = (code, ...rest) => run(code.includes("_path.write_text(") ? "import pyscript" : code, ...rest);
  return (window.redspots.python = python); // where a benchmark or a debugger can reach it
}
