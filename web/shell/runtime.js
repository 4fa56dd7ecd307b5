// Downloads Pyodide with real progress, and has PyScript start it.
import { isPacked, unpackedPath } from "./archives.js";
import { noteDownload, storedCopy } from "./handover.js";
import { Unpacking } from "./unpacking.js";

const STALL_MS = 20_000;
// Over the network the game's own file comes last, so that the interpreter starts while it is on its way.
// It is asked for at this share of the others' bytes, so that the link is never idle.
const NEARLY_ALL = 0.98;

// Compiles the interpreter while PyScript is still loading, and hands it over when Pyodide asks.
function compileEarly(response) {
  const real = WebAssembly.instantiateStreaming;
  const compiled = WebAssembly.compileStreaming(response);
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    WebAssembly.instantiateStreaming = real;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return compiled;
}

// Starts the large downloads, and hands each to PyScript when it asks for that address.
function prefetch(files, unpacking, isServed, savesReady, onProgress) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  const realFetch = window.fetch.bind(window);
  const responses = new Map();
  const [gamePath, game] = Object.entries(files).at(-1);
  let received = 0;
  let askForGame;
  const gamesTurn = new Promise((resolve) => (askForGame = resolve));

  async function download(path, { size, integrity }) {
    const isInterpreter = unpackedPath(path).endsWith(".wasm");
    const waits = path === gamePath && !isServed;
    // The browser keeps the interpreter's compiled code only if it comes through the worker.
    const first = waits ? gamesTurn : Promise.resolve(isServed && !isInterpreter && storedCopy(path));
    const request = first.then((stored) => stored || realFetch(path));
    const ready = request.then(async (response) => {
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
      const sent = isServed ? undefined : response.clone();
      const [whole] = await Promise.all([
        isPacked(path, response) ? unpacking.unpack(path, response) : response,
        // What the service worker holds was checked against its hash, and counting it would slow the start.
        sent ? count(path, size, sent.clone()) : onProgress((received += size) / total),
      ]);
      if (sent) noteDownload(path, integrity, sent, whole.clone());
      return whole;
    });
    // Pyodide needs only the compiled interpreter, and a copy of its bytes would be slow to make.
    responses.set(new URL(unpackedPath(path), location.href).href, isInterpreter ? new Response() : ready);
    await (isInterpreter ? compileEarly(ready) : ready);
  }

  async function count(path, size, response) {
    const reader = response.body.getReader();
    let own = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      own += chunk.value.length;
      received += chunk.value.length;
      if (received >= NEARLY_ALL * (total - game.size)) askForGame();
      onProgress(Math.min(received / total, 1));
    }
    if (own !== size) throw new Error(`${path}: ${own} bytes arrived, not ${size}`);
  }

  const done = Promise.all(Object.entries(files).map(([path, file]) => download(path, file)));
  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    const response = responses.get(address);
    responses.delete(address);
    // Python cannot start without these, so this keeps it from reading the saves too soon.
    return response ? savesReady.then(() => response) : realFetch(resource, options);
  };
  return { done, restore: () => (window.fetch = realFetch) };
}

// PyScript looks in IndexedDB for cached packages, and does not start where storage is blocked.
// The game has no packages, so it is shown an empty database.
function hideIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}

// Pyodide runs Python on a second stack wherever the browser can switch stacks (JSPI). Chromium's heap
// profiler, which is on in a random share of runs, reads past that stack's end and crashes the tab.
function hideStackSwitching() {
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];
}

export async function startPython(site, { isServed, savesReady, onProgress, onStall }) {
  if (typeof WebAssembly === "undefined") throw new Error("There is no WebAssembly");
  hideStackSwitching();
  let stall = setTimeout(onStall, STALL_MS);
  const unpacking = new Unpacking(site.unpacker);
  if (!isServed) unpacking.begin();
  const downloads = prefetch(site.downloads, unpacking, isServed, savesReady, (share) => {
    clearTimeout(stall);
    stall = setTimeout(onStall, STALL_MS);
    onProgress(share);
  });
  const restoreIndexedDB = hideIndexedDB();
  const ran = new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
  const modules = site.modules.map((path) => import(new URL(path, location.href).href));
  try {
    await Promise.all([downloads.done, ...modules, ran]);
  } finally {
    clearTimeout(stall);
    unpacking.end();
  }
  downloads.restore();
  restoreIndexedDB();
}
