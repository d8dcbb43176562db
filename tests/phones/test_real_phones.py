"""What real phones need, as far as Chromium can stand in for them."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.harness.browser import Guests, button, faults, phone_at, press, take
from tests.harness.hall import SEER, Hall, day, lobby, night, tokens, until
from voicemod.protocol.inputs import Link, Phoned
from voicemod.protocol.views import Scene

VIDEO = """
const create = document.createElement.bind(document);
document.createElement = (tag) => (tag === "video" ? (window.video = create(tag)) : create(tag));
"""
SOUND = """async () => {
  const bytes = Uint8Array.from(atob(video.src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
  const silent = sound.getChannelData(0).every((sample) => sample === 0);
  return [video.captureStream().getAudioTracks().length, Math.round(sound.duration), silent];
}"""
UNTOUCHED = """
const play = HTMLMediaElement.prototype.play;
addEventListener("touchend", () => (window.touched = true), true);
HTMLMediaElement.prototype.play = function () {
  return window.touched ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
};
"""
SOCKETS = """
Object.assign(window, { sockets: [], onsocket() {} });
WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); onsocket(); }
};
"""
VOICES = """
speechSynthesis.getVoices = () => [
  ["Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"],
  ["Grandpa", "en-US", "com.apple.eloquence.en-US.Grandpa"],
  ["Mónica", "es-ES", "com.apple.voice.compact.es-ES.Monica"],
  ["Cloud", "en-US", "cloud"],
  ["Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"],
  ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
].map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, default: true, localService: name !== "Cloud" }));
Object.defineProperty(navigator, "language", { value: "en-US" });
window.SpeechSynthesisUtterance = class {};
speechSynthesis.speak = (line) => spoken.push(line.voice.name);
"""
LISTENERS = """
window.listening = new Set();
const add = Element.prototype.addEventListener;
Element.prototype.addEventListener = function (type, ...rest) {
  if (type === "click") listening.add(this);
  add.call(this, type, ...rest);
};
"""
DEAF_SPOTS = """() => {
  const hears = (at) => at && at !== document.body && (listening.has(at) || hears(at.parentElement));
  const spots = [];
  for (let x = 1; x < innerWidth; x += 17)
    for (let y = 1; y < innerHeight; y += 7)
      if (!hears(document.elementFromPoint(x, y))) spots.push([x, y]);
  return spots;
}"""


async def test_a_video_that_keeps_the_screen_on_plays_from_the_deal_to_the_end(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += VIDEO
        page = await guests.seated("Ana")
        assert await page.evaluate("video.paused"), "a guest's music may play until the deal"
        await page.evaluate("video.onseeked = () => (window.rewound = true)")
        hall.show(night())
        await page.wait_for_function("() => window.rewound && !video.paused && !video.ended")
        # All that Chromium and WebKit ask of a video that is out of sight.
        facts = "[video.videoWidth > 0, video.volume, video.muted, video.loop]"
        assert await page.evaluate(facts) == [True, 1, False, False]
        assert await page.evaluate(SOUND) == [1, 4, True]
        await page.evaluate("video.pause()")  # as a call does
        await page.locator("#captions").tap()
        await page.wait_for_function("() => !video.paused")
        hall.show(replace(day(), scene=Scene.OVER, settled=True))
        await page.wait_for_function("() => video.paused")


async def test_after_a_reload_the_page_asks_for_the_touch_that_lets_it_stay_on(browser):
    iphone = VIDEO + UNTOUCHED + "delete navigator.vibrate, delete Navigator.prototype.vibrate;"
    async with phone_at(browser, hall := Hall(day(), tokens()), script=iphone) as page:
        await expect(page.locator("#drowsy")).to_be_visible()
        hall.show(night())
        await expect(page.locator("#pane")).to_contain_text("so that the screen stays on")
        await expect(page.locator("#drowsy")).to_be_hidden()
        await page.locator("#captions").tap()
        await page.wait_for_function("() => !video.paused")
        hall.show(day())
        await expect(button(page, "Nominate")).to_be_visible()
        await expect(page.locator("#drowsy")).to_be_hidden()


async def test_every_spot_has_an_element_for_which_an_iphone_makes_a_click(browser):
    hall = Hall(day(), tokens())
    hall.seats[1] = {"face": SEER}
    async with phone_at(browser, hall, script=LISTENERS, latch="on") as page:
        assert await page.evaluate(DEAF_SPOTS) == []
        await page.locator("#hold").tap()
        await expect(page.locator("#card")).to_be_visible()
        assert await page.evaluate(DEAF_SPOTS) == []


async def test_secrets_are_spoken_by_a_plain_voice_that_is_on_the_phone(browser):
    async with phone_at(browser, Hall(lobby(), tokens()), script=VOICES) as page:
        await press(page, "Set-up")
        await page.get_by_label("Speak my secrets").check()
        assert set(await page.evaluate("spoken")) == {"Samantha"}


@pytest.mark.parametrize(
    ("path", "cure"), [("", "Private Relay"), ("host", "Private Relay"), ("tv", "Wi-Fi")]
)
async def test_a_page_that_loads_and_gets_no_socket_names_the_cure(browser, path, cure):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += "WebSocket = class { static OPEN = 1; readyState = 3; close() {} };"
        page = await guests.open(path)
        await expect(page.locator("#trouble")).to_contain_text(cure)
        await expect(page.locator("#trouble")).to_contain_text("mobile data")
        await expect(page.locator("#trouble")).to_be_in_viewport(ratio=1)


async def test_a_page_that_is_held_up_keeps_its_line_and_one_that_hears_nothing_does_not(browser):
    async with phone_at(browser, Hall(day(), tokens()), script=SOCKETS) as page:
        before = await page.evaluate("sockets.length")
        for _ in range(3):
            await page.evaluate("for (const end = Date.now() + 1700; Date.now() < end; );")
            await page.wait_for_timeout(500)
        assert await page.evaluate("sockets.length") == before
        await page.evaluate("new Promise((done) => (sockets.at(-1).onmessage = null, onsocket = done))")
        assert await page.evaluate("sockets.length") == before + 1


async def test_a_guest_is_greeted_by_their_seat_with_access_one_tap_away(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        page = await guests.open()
        await take(page, "Ana")
        await expect(page.locator("#me")).to_have_text("AnaCorrect my name")
        await expect(page.locator("#setup")).to_be_hidden()
        assert await faults(page) == []
        await press(page, "Large text, speech, buzz, one switch")
        await expect(page.get_by_label("Large text")).to_be_visible()


async def test_giving_up_a_seat_asks_first(browser):
    async with phone_at(browser, hall := Hall(day(), tokens())) as page:
        await press(page, "Set-up", "Give up this seat", "Keep it", "Give up this seat")
        await expect(button(page, "Give it up")).to_be_in_viewport(ratio=1)
        assert await faults(page) == [] and Phoned(1, Link.FREED) not in hall.inputs
        await press(page, "Give it up")
        await until(lambda: Phoned(1, Link.FREED) in hall.inputs)
        await expect(page.locator("#join")).to_be_visible()


async def test_a_phone_fetches_few_files_and_on_a_reload_only_the_page(browser):
    fetched = """performance.getEntriesByType("resource").filter((each) => /\\.(js|css)/.test(each.name))
        .map((each) => each.transferSize)"""
    async with phone_at(browser, Hall(day(), tokens())) as page:
        assert [size > 0 for size in await page.evaluate(fetched)] == [True] * 5
        await page.reload()
        await expect(page.locator("#who")).to_contain_text("seat 1")
        assert await page.evaluate(fetched) == [0] * 5
        assert await page.evaluate("performance.getEntriesByType('navigation')[0].transferSize") > 0
