// A browser may write localStorage to disk a minute late, and IndexedDB at once. So each change is also put in a
// journal there, and the next start makes again those that a killed browser lost. docs/formats.md has the design.
const DATABASE = "escoba-journal";
const CHANGES = "changes";
// In localStorage, the number of the latest change. It is lost or kept together with the changes themselves.
const MARK = "escoba:journal";
const KEPT_MS = 3_600_000;
const PATIENCE_MS = 3000;

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(CHANGES, { keyPath: "key" }).createIndex("number", "number");
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

let opening;
const waiting = new Map();

async function changes(mode) {
  opening ??= open();
  return (await opening).transaction(CHANGES, mode).objectStore(CHANGES);
}

async function write() {
  try {
    const store = await changes("readwrite");
    for (const change of waiting.values()) store.put(change);
    waiting.clear();
    store.transaction.commit?.();
  } catch {
    // IndexedDB is blocked, or Safari has closed it. The game does without, and the next change tries again.
    opening = undefined;
    waiting.clear();
  }
}

// To be told of each change that localStorage has taken. A removal has no text.
export function noteChange(key, text) {
  try {
    const number = Math.max(Date.now(), (Number(localStorage.getItem(MARK)) || 0) + 1);
    localStorage.setItem(MARK, number);
    if (!waiting.size) write();
    waiting.set(key, { key, text, number });
    sessionStorage.setItem(MARK, "");
  } catch {
    // With no room for the mark, a later start could not tell that this change had been kept.
  }
}

async function forget(upTo) {
  const store = await changes("readwrite");
  for (const key of await answer(store.index("number").getAllKeys(IDBKeyRange.upperBound(upTo)))) store.delete(key);
}

async function replay(isTooLate) {
  const mark = () => Number(localStorage.getItem(MARK)) || 0;
  const index = (await changes("readonly")).index("number");
  // This tab saw the mark, so the browser was not killed: somebody has cleared the storage.
  if (!mark() && sessionStorage.getItem(MARK) !== null) return forget(Number.POSITIVE_INFINITY);
  const later = await answer(index.getAll(IDBKeyRange.lowerBound(mark(), true)));
  if (isTooLate()) return;
  // Another tab may have moved the mark meanwhile. Removals go first, since the others may need their room.
  const lost = later.filter(({ number }) => number > mark());
  for (const { key, text } of lost.sort((one, other) => (one.text !== null) - (other.text !== null))) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    noteChange(key, text);
  }
  forget(Date.now() - KEPT_MS).catch(() => {});
}

// Never fails, and never waits long. Python must not read the saves before it is done.
export function replayJournal() {
  let isTooLate = false;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)).then(() => {
    isTooLate = true;
  });
  return Promise.race([replay(() => isTooLate).catch(() => {}), patience]);
}
