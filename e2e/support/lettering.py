"""Where the browser has put a text's letters."""

_PLACES = """(all) => all.flatMap((element) => {
  const [walker, found] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      found.push({word: word[0], left: boxes[0]?.left, lines: new Set(boxes.map((box) => box.top)).size});
    }
  }
  return found;
})"""


def broken_words(locator):
    return [place["word"] for place in locator.evaluate_all(_PLACES) if place["lines"] > 1]


def left_to_right(locator):
    """The words of one line."""
    return [place["word"] for place in sorted(locator.evaluate_all(_PLACES), key=lambda place: place["left"])]
