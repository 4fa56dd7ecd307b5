// The Python archives travel as gzip, since a host cannot be relied on to compress them, and are kept inflated.
// Their ending is not .gz, which some hosts would take for an encoding of their own.
const PACKED = /\.bin$/;
const INFLATED = "Escoba-Inflated";

export const unpackedPath = (path) => path.replace(PACKED, "");

// Any other file's response, and one that has been through here already, is given back as it is.
export function unpacked(path, response) {
  if (!PACKED.test(path) || !response.ok || response.headers.has(INFLATED)) return response;
  const headers = { "Content-Type": "application/zip", [INFLATED]: "yes" };
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")), { headers });
}
