// The shell's own few texts. The build copies their translations into the page.
import { askedFirst } from "./asked_language.js";

const AKIN_TO_SPANISH = ["ca", "gl", "eu"];
const RIVER_PLATE = /^es-(AR|UY)\b/i;
let catalogues = {};

export const useCatalogues = (byLanguage) => (catalogues = byLanguage);
export const _ = (text) => catalogues[document.documentElement.lang]?.[text] ?? text;

export function browserLanguage() {
  const tags = askedFirst([].concat(navigator.languages ?? [], navigator.language));
  const codes = tags.map((tag) => tag?.split("-")[0].toLowerCase());
  const spoken = codes.find((code) => code === "es" || code === "en");
  if (spoken === "es" && RIVER_PLATE.test(tags[codes.indexOf("es")])) return "es-AR";
  return spoken ?? (codes.some((code) => AKIN_TO_SPANISH.includes(code)) ? "es" : "en");
}

// A region is two letters or three digits, and may follow a script, as in "sr-Latn-RS".
export const browserRegion = () => navigator.language?.match(/-([a-z]{2}|\d{3})(-|$)/i)?.[1].toUpperCase() ?? "";
