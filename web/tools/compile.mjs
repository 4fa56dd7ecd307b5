// The steps of `escoba build` that need Node. Usage: node compile.mjs NPM_DIR WEB_DIR WORK_DIR STEP
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { drawPreview, shrinkPictures } from "./pictures.mjs";

const [npmDir, webDir, workDir, step] = process.argv.slice(2);
const require = createRequire(join(npmDir, "package.json"));

function bundle(entry, output, options) {
  require("esbuild").buildSync({
    entryPoints: [join(webDir, entry)],
    outfile: join(workDir, output),
    nodePaths: [join(npmDir, "node_modules")],
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
  });
}

const steps = {
  async python() {
    // A fixed hash seed keeps sets in one order, so the same sources compile to the same bytes.
    // Tracebacks keep their line numbers. Columns are of no use without the source, and compress badly.
    const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/tmp" };
    const tool = (name) => readFileSync(join(webDir, "tools", name), "utf8");
    // It starts with the page's stand-ins, and so loads just the modules that the page will need.
    const fsInit = (FS) => FS.writeFile("/tmp/sitecustomize.py", tool("stand_ins.py"));
    const pyodide = await require("pyodide").loadPyodide({ env, fsInit });
    pyodide.mountNodeFS("/game", join(workDir, "game"));
    pyodide.mountNodeFS("/out", workDir);
    const { default: stdlib } = await import(pathToFileURL(join(npmDir, "node_modules/@pyscript/core/src/stdlib/pyscript.js")));
    const startUp = Object.fromEntries(["sitecustomize.py", "stand_ins.py"].map((name) => [name, tool(name)]));
    for (const name of ["__init__", "context", "ffi", "util"]) startUp[`pyscript/${name}.py`] = stdlib.pyscript[`${name}.py`];
    writeFileSync(join(workDir, "start-up.json"), JSON.stringify(startUp));
    for (const name of ["precompile.py", "first_menu.py"]) pyodide.runPython(tool(name));
  },

  async page() {
    bundle("shell/main.js", "shell.js", { format: "esm" });
    // esbuild cannot lower `const`, which browsers have read since long before the rest.
    bundle("shell/browser_check.js", "browser-check.js", { target: "es5", supported: { "const-and-let": true } });
    bundle("online/nostr.js", "nostr.js", { format: "esm", legalComments: "none" });
    bundle("xz/unpacker.js", "unpacker.js", { legalComments: "none" });
    const { initWasm, Resvg } = require("@resvg/resvg-wasm");
    await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
    const icon = readFileSync(join(webDir, "art/icon.svg"), "utf8");
    for (const value of [180, 192, 512]) {
      const png = new Resvg(icon, { fitTo: { mode: "width", value } }).render().asPng();
      writeFileSync(join(workDir, `icon-${value}.png`), png);
    }
    drawPreview(require, workDir);
  },

  screenshots: () => shrinkPictures(require, workDir),

  worker() {
    const { build, precache } = JSON.parse(readFileSync(join(workDir, "worker.json"), "utf8"));
    const define = {
      "self.BUILD": JSON.stringify(build),
      "self.PRECACHE": JSON.stringify(precache),
      "process.env.NODE_ENV": '"production"',
    };
    bundle("service-worker.js", "sw.js", { define, legalComments: "none" });
  },
};

try {
  await steps[step]();
} catch (error) {
  // Uncaught, it would be printed under a megabyte of minified Pyodide.
  console.error(error.message);
  process.exitCode = 1;
}
