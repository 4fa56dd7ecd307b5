// A browser may write localStorage to disk a minute late, and IndexedDB at once. So each change is also put in a
// journal there, and the next start brings back those that a killed browser lost. docs/formats.md has the design.
const DATABASE = "escoba-journal";
const CHANGES = "changes";
// In localStorage, the number of the latest change. It is lost or kept together with the changes themselves.
const MARK = "escoba:journal";
// The ranges of numbers that the mark passed over before the journal had been read.
const GAPS = "escoba:journal-gaps";
const MOST_GAPS = 20;
const KEPT_MS = 3_600_000;
const PATIENCE_MS = 3000;

const mark = () => Number(localStorage.getItem(MARK)) || 0;
const gaps = () => JSON.parse(localStorage.getItem(GAPS) ?? "[]");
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
let replaying;
let needsGap = true;
let hasSaved = false;
let late;
const waiting = new Map();

async function changes(mode) {
  opening ??= open();
  return (await opening).transaction(CHANGES, mode).objectStore(CHANGES);
}

async function write() {
  try {
    await replaying; // or a new change could take the place of a lost one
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

// To be told of each change that localStorage has taken. A removal has no text, but says what there was.
export function noteChange(key, text, was) {
  hasSaved = true;
  try {
    const number = Math.max(Date.now(), mark() + 1);
    if (needsGap) localStorage.setItem(GAPS, JSON.stringify([...gaps(), [mark(), number]].slice(-MOST_GAPS)));
    needsGap = false;
    localStorage.setItem(MARK, number);
    if (!waiting.size) write();
    waiting.set(key, { key, text, was, number });
    sessionStorage.setItem(MARK, "");
  } catch {
    // With no room for the mark, a later start could not tell that this change had been kept.
  }
}

async function forget(upTo) {
  const store = await changes("readwrite");
  for (const key of await answer(store.index("number").getAllKeys(IDBKeyRange.upperBound(upTo)))) store.delete(key);
}

// As JSON for Python to merge: each lost change that the saves have moved on from, as its key, text and kind.
export function takeLateChanges() {
  const { lost = [], done } = late ?? {};
  late = undefined;
  done?.();
  return JSON.stringify(lost.map(({ key, text, was }) => [key, text ?? was, text === null]));
}

async function replay(onNews) {
  // This tab saw the mark, so the browser was not killed: somebody has cleared the storage.
  if (!mark() && sessionStorage.getItem(MARK) !== null) return forget(Number.POSITIVE_INFINITY);
  const range = IDBKeyRange.lowerBound(Math.min(mark(), ...gaps().flat()), true);
  const later = await answer((await changes("readonly")).index("number").getAll(range));
  // Removals go first, since the others may need their room.
  later.sort((one, other) => (one.text !== null) - (other.text !== null));
  const skipped = [...gaps(), ...(hasSaved ? [[mark(), Number.POSITIVE_INFINITY]] : [])];
  const isSkipped = ({ number }) => skipped.some(([from, to]) => from < number && number < to);
  const lost = later.filter((change) => (change.text ?? change.was) && isSkipped(change));
  // If nothing has been saved since, they need no merging.
  for (const { key, text, was } of hasSaved ? [] : later.filter(({ number }) => number > mark())) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    noteChange(key, text, was);
  }
  if (later.length) {
    await new Promise((done) => {
      late = { lost, done };
      onNews();
      if (!lost.length) done();
    });
  }
  needsGap = false;
  localStorage.removeItem(GAPS);
  forget(Date.now() - KEPT_MS).catch(() => {});
}

// Never fails, and never waits long. Python should not read the saves before it is done, and is told if it was late.
export function replayJournal(tellPython) {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    replaying = replay(() => {
      resolve();
      tellPython();
    })
      .catch(() => {})
      .then(resolve);
  });
}
