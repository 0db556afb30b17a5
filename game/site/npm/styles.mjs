// Compiles the styles on standard input for the oldest browsers that can play.
// Usage: node styles.mjs RUNTIME_DIR
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";

// Optimising the compiler's WebAssembly takes ten times as long as its one job.
setFlagsFromString("--liftoff-only");

const { transform } = createRequire(join(process.argv[2], "package.json"))("lightningcss-wasm");
const version = (major, minor = 0) => (major << 16) | (minor << 8);
const { code } = transform({
  filename: "style.css",
  code: readFileSync(0),
  minify: true,
  drafts: { customMedia: true },
  targets: { chrome: version(112), firefox: version(114), safari: version(16, 4), ios_saf: version(16, 4) },
});
process.stdout.write(code);
