"""The hand signals and the pocket card's picture, in the built site."""

import struct

from playwright.sync_api import expect

_SHARE_OF_LIGHT_PIXELS = """async (bytes) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  let light = 0;
  for (let at = 0; at < data.length; at += 4) light += data[at] > 128;
  return (4 * light) / data.length;
}"""


def test_a_signal_is_practised_and_the_pocket_card_is_saved_as_a_picture(player):
    page = player.sit_down().follow("Learn").page
    page.get_by_role("link", name="At the casino").click()
    expect(page.locator(".signal-drawing")).to_have_count(9)
    player.follow("Practise the signals").press("Tap the felt")
    expect(page.locator(".signals .right")).to_have_count(1)
    expect(player.button("Next")).to_be_visible()

    with page.expect_download() as download:
        player.follow("Chart").press("Save as a picture")
    picture = download.value.path().read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert (download.value.suggested_filename, picture[1:4]) == ("blackjack-card.png", b"PNG")
    assert width == 1080 < height
    assert 0.02 < page.evaluate(_SHARE_OF_LIGHT_PIXELS, list(picture)) < 0.2
