import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";

import "./message-ids.mjs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc", { stdio: "inherit" });
await build({
  entryPoints: ["main.tsx", "main.css", "index.html", "icon.svg"].map((name) => `src/practice/page/${name}`),
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/practice/page",
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "warning",
});

chmodSync("dist/main.js", 0o755);
