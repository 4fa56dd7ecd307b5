import { XzReadableStream } from "xz-decompress";

// Read to its end at once, since the library unpacks one stream at a time.
export const unxz = (stream) => new Response(new XzReadableStream(stream)).arrayBuffer();
