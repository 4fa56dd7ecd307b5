// localStorage, which may be blocked, full or damaged.
import { noteChange } from "./journal.js";

// Lists of keys, which the build takes from escoba/storage/schema.py.
export const KEYS = JSON.parse(document.getElementById("site").textContent).keys;
export const PICTURE = "escoba:picture";
let ranShort = false;

// Merely naming localStorage throws where it is blocked, and some web views make it null.
export function storage() {
  if (!window.localStorage) throw new Error("There is no localStorage");
  return window.localStorage;
}

export function save(key, text) {
  try {
    storage().setItem(key, text);
  } catch {
    // The picture is a convenience, and gives its room to anything that matters.
    storage().removeItem(PICTURE);
    storage().setItem(key, text);
    ranShort = true;
  }
  if (!KEYS.caches.includes(key)) noteChange(key, text);
}

export function remove(key) {
  const was = storage().getItem(key);
  storage().removeItem(key);
  if (was !== null && !KEYS.caches.includes(key)) noteChange(key, null, was);
}

// Whether a save has needed the picture's room since this was last asked.
export function takeShortage() {
  const answer = ranShort;
  ranShort = false;
  return answer;
}

export function readText(key) {
  try {
    return storage().getItem(key);
  } catch {
    return null;
  }
}

export function readJson(key) {
  try {
    return JSON.parse(readText(key)) ?? {};
  } catch {
    return {};
  }
}
