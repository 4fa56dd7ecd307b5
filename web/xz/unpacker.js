// A worker that unpacks files as their pieces arrive, so that the painted menu answers meanwhile.
import { unxz } from "./unxz.js";

const arriving = new Map();

function begin(path) {
  unxz(new ReadableStream({ start: (pieces) => arriving.set(path, pieces) })).then(
    (content) => postMessage({ path, content }, [content]),
    (error) => postMessage({ path, error: String(error) }),
  );
}

// A file ends with a message that has no piece.
self.onmessage = ({ data: { path, piece } }) => {
  if (!arriving.has(path)) begin(path);
  if (piece) arriving.get(path).enqueue(piece);
  else arriving.get(path).close();
};
