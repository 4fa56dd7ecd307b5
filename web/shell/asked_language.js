// A rules page links to the game with ?lang=es or ?lang=en, so that its reader goes on in the same language.
// The browser's own form of that language is kept, such as es-AR.
export function askedFirst(tags) {
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked !== "es" && asked !== "en") return tags;
  return [tags.find((tag) => tag?.split("-")[0].toLowerCase() === asked) ?? asked];
}
