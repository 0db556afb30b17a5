// The interpreter that pyscript.toml names: Pyodide, fed with the files that start.js has fetched.

const { runtime, wasm, files } = window.redspots;
const [pyodide, emscripten] = await Promise.all(
  ["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, runtime))),
);

export const { version } = pyodide;

export function loadPyodide(options) {
  // Neither Pyodide nor PyScript accepts a download that is already under way.
  const realFetch = fetch;
  window.fetch = async (url, ...rest) => {
    if (String(url).endsWith(".wasm")) return new Response();
    const early = files.get(String(url));
    files.delete(String(url));
    return early ? new Response(await early) : realFetch(url, ...rest);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await wasm,
    instance: await WebAssembly.instantiate(await wasm, imports),
  });
  return pyodide.loadPyodide({
    ...options,
    indexURL: runtime.href,
    stdLibURL: new URL("stdlib.zip", runtime).href,
    createPyodideModule: emscripten.default,
  });
}
