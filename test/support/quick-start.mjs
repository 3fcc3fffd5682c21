// Runs dist/program.js, file by file as it was built, in half the time that Node needs to load it. Node 20 has no cache
// of its own, so the first run after a build stores where each import leads and what V8 compiled.
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import Module, { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deserialize, serialize, setFlagsFromString } from "node:v8";
import { Script, SourceTextModule, SyntheticModule } from "node:vm";

// The first argument is ours, and the rest are the program's.
const [DIST] = process.argv.splice(2, 1);
const MAIN = join(DIST, "program.js");
// Each build empties dist/.
const CACHE = join(DIST, `.code-cache-${process.version}`);
const require = createRequire(import.meta.url);

const warm = existsSync(CACHE);
const cache = warm ? deserialize(readFileSync(CACHE)) : new Map();

function cached(key, find) {
  if (!cache.has(key)) cache.set(key, find());
  return cache.get(key);
}

// V8 would take stale code for any source of the same length.
const codeKey = (path) => `code ${path} ${statSync(path).mtimeMs}`;
// Code from V8's cache cannot call import().
const canCache = (source) => !/\bawait import\(/.test(source);

const { _resolveFilename: resolveRequire } = Module;
Module._resolveFilename = (name, parent, ...rest) =>
  cached(`require ${parent?.path} ${name}`, () => resolveRequire.call(Module, name, parent, ...rest));

const { _compile: compile } = Module.prototype;
Module.prototype._compile = function (source, path, format) {
  if (format === "module" || !canCache(source)) return compile.call(this, source, path, format);
  const key = codeKey(path);
  const script = new Script(Module.wrap(source), { filename: path, cachedData: cache.get(key) });
  script.runInThisContext().call(this.exports, this.exports, createRequire(path), this, path, dirname(path));
  if (!warm) cache.set(key, script.createCachedData());
};

function isCommonJs(path) {
  try {
    return Boolean(new Script(Module.wrap(readFileSync(path, "utf8"))));
  } catch {
    return false;
  }
}

function fromCommonJs(path) {
  const exported = require(path);
  const values = Object.entries({ ...exported, default: exported });
  return new SyntheticModule(
    values.map(([name]) => name),
    function () {
      for (const [name, value] of values) this.setExport(name, value);
    },
  );
}

function fromSource(path) {
  const source = readFileSync(path, "utf8");
  const key = codeKey(path);
  const module = new SourceTextModule(source, {
    identifier: path,
    cachedData: cache.get(key),
    initializeImportMeta: (meta) => Object.assign(meta, { url: pathToFileURL(path).href }),
    importModuleDynamically: (name, parent) => run(imported(name, parent)),
  });
  if (!warm && canCache(source)) cache.set(key, module.createCachedData());
  return module;
}

const modules = new Map();

function imported(name, { identifier: parent }) {
  const resolve = () => fileURLToPath(import.meta.resolve(name, pathToFileURL(parent).href));
  const path = isBuiltin(name) ? name : cached(`import ${dirname(parent)} ${name}`, resolve);
  if (!modules.has(path)) {
    const commonJs = isBuiltin(path) || cached(`commonjs ${path}`, () => isCommonJs(path));
    modules.set(path, commonJs ? fromCommonJs(path) : fromSource(path));
  }
  return modules.get(path);
}

async function run(module) {
  if (module.status === "unlinked") await module.link(imported);
  await module.evaluate();
  return module;
}

const main = fromSource(MAIN);
await main.link(imported);
if (!warm) {
  writeFileSync(`${CACHE}.${process.pid}`, serialize(cache));
  renameSync(`${CACHE}.${process.pid}`, CACHE);
}
// Optimising the HTTP parser would cost a fifth of a start. V8 refuses the cache once a flag has changed, so this is last.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");

/** Each call runs dist/program.js afresh. What that imports is loaded once. */
export const runProgram = () => run(main.status === "linked" ? main : fromSource(MAIN));
