import pytest
from playwright.sync_api import expect

from e2e.contact_sheet import DECKS, sheet_html

# The cards with any paint inside the box that their number's digits fill.
OVERLAPPED = """async (cards) => (await Promise.all(cards.map(async (card) => {
  const value = card.querySelector(".value"), box = value.getBoundingClientRect();
  const { x, y, width, height } = card.getBoundingClientRect();
  const art = new Image();
  art.src = getComputedStyle(card.querySelector(".art")).backgroundImage.slice(5, -2);
  await art.decode();
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(art, 0, 0, width, height);
  pen.font = `700 ${getComputedStyle(value).fontSize} Bitter`;
  const ink = pen.measureText(value.textContent), tall = ink.actualBoundingBoxAscent;
  const baseline = box.top - y + (box.height + ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
  const { data } = pen.getImageData(box.left - x, baseline - tall, box.width, tall);
  return data.some((level, index) => index % 4 === 3 && level > 128) ? card.dataset.card : [];
}))).flat()"""
CONTRASTS = """(cards) => cards.map((card) => {
  const light = (colour) => colour.match(/\\d+/g).slice(0, 3).map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4))
    .reduce((sum, level, index) => sum + level * [0.2126, 0.7152, 0.0722][index], 0.05);
  const style = getComputedStyle(card.querySelector(".face"));
  return light(style.backgroundColor) / light(style.color);
})"""
VALUE_SIZES = "(values) => values.map((value) => parseFloat(getComputedStyle(value).fontSize))"


@pytest.fixture
def sheet(browser):
    page = browser.new_page(viewport={"width": 1100, "height": 800})

    def show(deck, width=88):
        page.set_content(sheet_html([deck], [width]))
        page.evaluate("document.fonts.ready")
        return page

    yield show
    page.close()


@pytest.mark.parametrize("deck", ["large", "traditional"])
def test_no_picture_reaches_its_cards_number(sheet, deck):
    assert sheet(deck).locator("[data-card]").evaluate_all(OVERLAPPED) == []


@pytest.mark.parametrize(("deck", "width"), [("large", 40), ("large", 88), ("french", 88)])
def test_capture_values_are_printed_large(sheet, deck, width):
    values = sheet(deck, width).locator("[data-card] .value")
    expect(values).to_have_text([str(value) for value in range(1, 11)] * 4)
    assert min(values.evaluate_all(VALUE_SIZES)) >= 0.36 * width


@pytest.mark.parametrize("deck", DECKS)
def test_every_number_stands_out_from_its_card(sheet, deck):
    assert min(sheet(deck).locator("[data-card]").evaluate_all(CONTRASTS)) >= 4.5


def test_courts_show_their_decks_marks_beside_the_capture_value(sheet):
    page = sheet("traditional")
    expect(page.locator("[data-court] .value")).to_have_text(["10", "11", "12"] * 4)
    expect(page.locator(".capture-value:visible")).to_have_text(["8", "9", "10"] * 4)
    expect(sheet("french").locator(".court-letter:visible")).to_have_text(["J", "Q", "K"] * 4)


@pytest.mark.parametrize(("width", "pictures", "pips"), [(55, 0, 40), (56, 40, 0)])
def test_a_narrow_card_shows_one_pip_in_place_of_its_picture(sheet, width, pictures, pips):
    page = sheet("large", width)
    expect(page.locator(".face .art:visible")).to_have_count(pictures)
    expect(page.locator(".face .pip:visible")).to_have_count(pips)
