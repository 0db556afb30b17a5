// Cuts a font down to the characters on standard input.
// Usage: node font.mjs RUNTIME_DIR FONT OUT
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [runtime, font, out] = process.argv.slice(2);
const subsetFont = createRequire(join(runtime, "package.json"))("subset-font");
const options = { targetFormat: "woff2", noLayoutClosure: true };
writeFileSync(out, await subsetFont(readFileSync(font), readFileSync(0, "utf8"), options));
