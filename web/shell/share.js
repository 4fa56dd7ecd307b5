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

export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function shareOrDownload(file) {
  try {
    if (navigator.canShare?.({ files: [file] })) return await navigator.share({ files: [file] }).then(() => "shared");
  } catch (error) {
    // The player closed the sheet, or it is still open from the tap before.
    if (["AbortError", "InvalidStateError"].includes(error.name)) return "";
  }
  download(file);
  return "downloaded";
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
