// Hands a text to the device's share sheet where there is one, and otherwise to the clipboard.
export async function shareOrCopy(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error.name === "AbortError") return ""; // The player closed the sheet.
  }
  return copy(text);
}

export const paste = async () => (await navigator.clipboard?.readText?.().catch(() => "")) ?? "";

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}
