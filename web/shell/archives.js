// The interpreter and the Python archives travel as xz, which is a quarter smaller than a host's gzip, and are
// kept unpacked. Their ending is not .xz, which some hosts would take for an encoding of their own.
const PACKED = /\.bin$/;
const UNPACKED = "Escoba-Inflated";

export const unpackedPath = (path) => path.replace(PACKED, "");

// Not any other file's response, nor one that has been unpacked already.
export const isPacked = (path, response) => PACKED.test(path) && response.ok && !response.headers.has(UNPACKED);

export function asUnpacked(path, content) {
  const type = unpackedPath(path).endsWith(".wasm") ? "application/wasm" : "application/zip";
  return new Response(content, { headers: { "Content-Type": type, [UNPACKED]: "yes" } });
}
