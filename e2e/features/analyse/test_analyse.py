"""Setting a position up on a phone, and sending it."""

from playwright.sync_api import expect

from e2e.support.finger import Finger
from e2e.support.player import go_offline

KEEP_SHARED = "navigator.share = async ({text}) => void (window.shared = text)"
# The shares of the picture that have the colours of the cards and of the cloth.
COLOURS = """async (bytes) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = new OffscreenCanvas(108, 108).getContext("2d");
  pen.drawImage(image, 0, 0, 108, 108);
  const pixels = [...new Uint32Array(pen.getImageData(0, 0, 108, 108).data.buffer)];
  const share = (colour) => pixels.filter((one) => one === colour).length / pixels.length;
  return [share(0xffeafaff), share(0xff3f5517)];
}"""


def test_a_position_is_tapped_in_ranked_and_sent_to_a_friend_who_opens_it_offline(visitor, host):
    friend = visitor(worker=True).open("")
    friend.wait_until_installed()
    player = visitor(script=KEEP_SHARED).open("#train")
    page, finger = player.page, Finger(player.page)
    player.tap("analyse")
    page.evaluate("window.tapsAreReal = true")
    for code in ("8c", "5c", "1b", "7o", "10b", "9e", "10e"):
        card = page.locator(f'.forty [data-value="{code}"]')
        expect(card).to_be_in_viewport(ratio=1)
        card.tap()
    assert (player.zone("hand"), sorted(player.zone("table"))) == (
        ["1b", "5c", "8c"],
        ["10b", "10e", "7o", "9e"],
    )
    expect(page.locator(".forty :focus")).to_have_attribute("data-value", "10e")
    page.get_by_role("button", name="Best play:").tap()
    expect(page.locator(".candidates li").first).to_contain_text("The best play takes the 7 of Coins.")
    ranking = page.inner_text(".candidates")

    player.tap("share")
    page.wait_for_timeout(450)
    stock, cloth = page.evaluate(COLOURS, list(player.download("picture")))
    assert (0.03 < stock < 0.3, 0.3 < cloth < 0.7) == (True, True)
    player.tap("send")
    link = page.wait_for_function("window.shared").json_value().split()[-1]
    player.tap("close")

    # A double tap on a regular plays no card.
    finger.lift()
    player.tap("play-on")
    finger.lift()
    place = finger.centre("[data-action=play-against]")
    finger.tap(place, place, gap=0.3)
    assert (player.state, len(player.zone("hand")), player.selection()) == ("your-turn", 3, [])

    go_offline(friend, host)
    friend.page.goto("about:blank")
    friend.page.goto(link)
    expect(friend.page.locator(".candidates")).to_have_text(ranking, use_inner_text=True)
