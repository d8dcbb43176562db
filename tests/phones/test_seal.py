"""The sealed link: the page's own cryptography, what a listener gets, and a token on a second phone."""

import random
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from playwright.async_api import expect

from tests.harness.browser import Guests, press, take
from tests.harness.hall import QUICK, SEER, Caller, Hall, day, night, tokens, until
from tests.harness.relay import Relay, payloads
from voicemod.devices.phones import frames, requests
from voicemod.devices.phones.seal import TAG, BrokenSeal, Seal
from voicemod.devices.phones.sightings import Sightings
from voicemod.protocol.inputs import Link, Phoned

CALLS = """async (calls) => {
  const seal = await import("/seal.js");
  const bytes = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return calls.map(([name, ...args]) => {
    const result = seal[name](...args.map(bytes));
    return result && Array.from(result, (byte) => byte.toString(16).padStart(2, "0")).join("");
  });
}"""
NINE = "09" + "00" * 31
ALICE = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
X25519_VECTORS = [  # RFC 7748, sections 5.2 and 6.1
    (
        "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
        "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
        "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    ),
    (
        "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
        "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
        "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    ),
    (NINE, NINE, "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079"),
    (ALICE, NINE, "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"),
    (
        ALICE,
        "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f",
        "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742",
    ),
]
AEAD_VECTOR = (  # RFC 8439, section 2.8.2: the key, nonce, text and associated data
    bytes(range(0x80, 0xA0)).hex(),
    "070000004041424344454647",
    b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
    b"sunscreen would be it.".hex(),
    "50515253c0c1c2c3c4c5c6c7",
)
AEAD_START, AEAD_TAG = "d31a8d34648e60db7b86afbc53ef7ec2", "1ae10b594f09e26a7e902ecbd0600691"


async def in_the_page(browser, script, given):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        page = await guests.open("recap")
        assert await page.evaluate("crypto.subtle") is None
        return await page.evaluate(script, given)


async def test_the_pages_half_gives_the_vectors_of_the_rfcs(browser):
    calls = [("x25519", *vector[:2]) for vector in X25519_VECTORS] + [("encrypt", *AEAD_VECTOR)]
    *points, sealed = await in_the_page(browser, CALLS, calls)
    assert points == [vector[2] for vector in X25519_VECTORS]
    assert (sealed[:32], sealed[-32:]) == (AEAD_START, AEAD_TAG)


async def test_the_pages_half_agrees_with_the_library_on_seeded_cases(browser):
    dice, cases = random.Random(7748), []
    beyond_the_field = [(2**255 - at).to_bytes(32, "little") for at in range(1, 17)]
    for point in [*(dice.randbytes(32) for _ in range(100)), *beyond_the_field, b"\xff" * 32]:
        own = X25519PrivateKey.from_private_bytes(scalar := dice.randbytes(32))
        cases.append((("x25519", scalar, point), own.exchange(X25519PublicKey.from_public_bytes(point))))
    for size in [*range(131), *(dice.randrange(5000) for _ in range(20))]:
        key, nonce, text, extra = map(dice.randbytes, (32, 12, size, dice.choice([0, 0, 5, 16, 33])))
        sealed = ChaCha20Poly1305(key).encrypt(nonce, text, extra)
        altered = (int.from_bytes(sealed) ^ 1 << dice.randrange(8 * len(sealed))).to_bytes(len(sealed))
        cases.append((("encrypt", key, nonce, text, extra), sealed))
        for frame, opened in ((sealed, text), (altered, None), (sealed[:-1], None)):
            cases.append((("decrypt", key, nonce, frame, extra), opened))
    calls = [(name, *(arg.hex() for arg in args)) for (name, *args), _ in cases]
    assert await in_the_page(browser, CALLS, calls) == [None if r is None else r.hex() for _, r in cases]


@pytest.mark.parametrize("key", [b"", bytes(31), bytes(32), (1).to_bytes(32, "little")])
def test_a_public_key_that_would_give_no_secret_is_refused(key):
    with pytest.raises(BrokenSeal):
        Seal(X25519PrivateKey.generate(), key)


async def test_the_page_refuses_such_a_key_too(browser):
    agrees = """async (keys) => {
      const { Seal } = await import("/seal.js");
      return keys.map((key) => new Seal().agree(Uint8Array.from(key)));
    }"""
    keys = [[], [0] * 32, [1] + [0] * 31, [9] + [0] * 31]
    assert await in_the_page(browser, agrees, keys) == [False, False, False, True]


@pytest.mark.parametrize("trick", ["replayed", "altered", "reordered", "from another connection", "in clear"])
async def test_the_server_refuses_a_frame_that_is_not_the_next_and_whole(trick):
    async with Hall(day(), tokens(), replace(QUICK, beat=60)) as hall:
        ana, again = await hall.call("token-1"), await hall.call("token-1")
        tap = '["tap","pause",[],3]'
        first, second = ana.seal.close(tap), ana.seal.close(tap)
        for frame in {
            "replayed": [first, first],
            "altered": [bytes([first[0] ^ 1]) + first[1:]],
            "reordered": [second, first],
            "from another connection": [again.seal.close(tap)],
            "in clear": [tap.encode()],
        }[trick]:
            await ana.socket.send_bytes(frame)
        await until(lambda: ana.dropped)
        assert hall.acts == [("pause",)] * (trick == "replayed")


@pytest.mark.parametrize("trick", ["[last, last]", "[last.map((byte, at) => byte ^ !at)]", "[last, first]"])
async def test_the_page_refuses_a_replayed_altered_or_reordered_frame_and_connects_anew(browser, trick):
    meddler = """
    window.sockets = 0, window.opened = 0;
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    const decode = TextDecoder.prototype.decode;
    TextDecoder.prototype.decode = function (bytes) { opened++; return decode.call(this, bytes); };
    Object.defineProperty(WebSocket.prototype, "onmessage", { set(take) {
      if (!take || ++sockets > 1) return set.call(this, take);
      const frames = [];
      set.call(this, ({ data }) => {
        if (frames.push(new Uint8Array(data)) === 1) return take({ data });
        if (frames.length !== 2 + TRICK_TEXT.includes("first")) return;
        const [first, last] = [frames[1], frames.at(-1)];
        for (const frame of TRICK) if (sockets === 1) take({ data: frame.buffer });
        window.outcome = [sockets, opened];
      });
    } });
    """.replace("TRICK_TEXT", repr(trick)).replace("TRICK", trick)
    async with Hall(day(), tokens()) as hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += meddler
        page = await guests.holding("token-1")
        await expect(page.locator("#who")).to_have_text("Ana, seat 1")
        assert await page.evaluate("outcome") == [2, int(trick == "[last, last]")]


async def test_a_listener_gets_no_card_tap_or_token_and_the_seers_frames_have_a_sleepers_sizes(browser):
    async with Hall() as hall, Relay(hall.phones.port) as relay, Guests(browser, relay.port) as guests:
        page = await guests.seated("Ana")
        hall.seats[1] = {"face": SEER, "told": ("Ben is a wolf.",)}
        hall.show(night())
        await press(page, "Cleo")
        await until(lambda: hall.acts)
        token = await page.evaluate("localStorage['voicemod.token']")
    socket = next(exchange for exchange in relay.exchanges if exchange.is_socket)
    (_, *up), (_, *down) = payloads(socket.up), payloads(socket.down)
    heard = b"".join([*up, *down, *(each.up + each.down for each in relay.exchanges)])
    assert len(token) == 64 and b"phone.js" in heard
    assert not [
        text for text in (token, SEER.description, "Ben is a wolf", '["tap","a') if text.encode() in heard
    ]
    assert {len(frame) for frame in up} == {requests.SIZE + TAG}
    assert sum(len(frame) != frames.SIZE + TAG for frame in down) <= 3, "the lobby twice, and the night"


async def test_a_phone_has_the_seat_that_it_took_though_the_reply_never_came(browser):
    async with Hall() as hall, Relay(hall.phones.port) as relay, Guests(browser, relay.port) as guests:
        page = await guests.open()
        await page.locator("#seats").get_by_text("Ana", exact=True).tap()
        hall.send = hall.phones._seating._send = lambda news: (hall.inputs.append(news), relay.lose_replies())
        await press(page, "That is me")
        await expect(page.locator("#who")).to_have_text("Ana, seat 1")
        assert hall.inputs[0] == Phoned(1, Link.TAKEN)
        assert sum(exchange.is_socket for exchange in relay.exchanges) > 1


async def test_pages_with_no_token_share_no_seat():
    async with Hall() as hall:
        hall.seats[1] = {"face": SEER}
        ana, other = await hall.call(token=None, seat=1), await hall.call(token=None)
        assert (ana.seat, other.seat) == (1, None)


@pytest.mark.long
async def test_a_copied_token_is_told_to_the_room_and_a_second_tab_or_a_reload_is_not(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        watcher, copied = await hall.call(), Phoned(1, Link.COPIED)
        page = await guests.seated("Ana")
        await page.reload()
        await (tab := await page.context.new_page()).goto(guests.address)
        await expect(tab.locator("#who")).to_have_text("Ana, seat 1")
        await watcher.beats(round(1.25 * QUICK.second_phone / QUICK.beat))
        assert copied not in hall.inputs
        storage = await page.evaluate("({ ...localStorage })")
        thief = await guests.open(stored={key.split(".")[1]: value for key, value in storage.items()})
        await until(lambda: copied in hall.inputs)
        await watcher.beats(5)
        assert hall.inputs.count(copied) == 1

        await tab.close()
        await press(page, "Set-up", "Give up this seat", "Give it up")
        await take(page, "Ana")
        await expect(page.locator("#who")).to_have_text("Ana, seat 1")
        await expect(thief.locator("#join")).to_be_visible()


async def test_a_seat_that_is_opened_from_another_address_at_night_is_told_at_dawn():
    async with Hall(night(), tokens()) as hall:
        await (await hall.call("token-2")).beats(2)
        async with Caller(hall.phones.port, "token-2", "127.0.0.2") as second:
            await second.beats(3)
        assert Phoned(2, Link.COPIED) not in hall.inputs
        hall.show(day())
        await until(lambda: Phoned(2, Link.COPIED) in hall.inputs)


def test_a_phone_that_slept_while_its_copy_was_used_tells_of_it_on_waking():
    seen = Sightings(grace=2)
    marks = [("a", 0), ("b", 10), ("a", 11), ("b", 12), ("a", 60), ("a", 61)]
    assert [now for mark, now in marks if seen.is_second_phone("key", "10.0.0.2", mark, now)] == [60]
