// The shell's own few texts. The build copies their translations into the page.
const AKIN_TO_SPANISH = ["ca", "gl", "eu"];
let catalogues = {};

export const useCatalogues = (byLanguage) => (catalogues = byLanguage);
export const _ = (text) => catalogues[document.documentElement.lang]?.[text] ?? text;

export function browserLanguage() {
  const codes = [].concat(navigator.languages ?? [], navigator.language).map((tag) => tag?.split("-")[0].toLowerCase());
  const spoken = codes.find((code) => code === "es" || code === "en");
  return spoken ?? (codes.some((code) => AKIN_TO_SPANISH.includes(code)) ? "es" : "en");
}
