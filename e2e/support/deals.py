"""A script that makes a page deal the same cards every time."""

# Only a seed has 32 bytes, whatever else a build asks for.
SAME_DEALS = """{
  const real = crypto.getRandomValues.bind(crypto);
  let state = 7;
  const next = () => (state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) => (bytes.length === 32 ? bytes.set(bytes.map(next)) : real(bytes), bytes);
}"""
