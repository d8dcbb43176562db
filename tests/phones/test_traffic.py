"""What someone who sees only the sizes and times of packets can learn."""

from tests.harness.hall import SEER, Hall, night, until
from voicemod.devices.phones import frames
from voicemod.protocol.views import Buzz


async def test_the_seers_frames_are_a_sleepers_in_kind_size_and_order():
    async with Hall() as hall:
        phones = seer, sleeper = await hall.call(seat=1), await hall.call(seat=2)
        hall.show(night())
        for told in ("李明 is a wolf.", "A long answer. " * 400):
            hall.seats[1] = {"face": SEER, "told": (told,), "buzz": Buzz(1, wake=True)}
            hall.phones.refresh()
            await until(lambda told=told: seer.mine["view"]["told"] == [told])
        hall.say("Seer, close your eyes.")
        await until(lambda: all(phone.table["said"] == 2 for phone in phones))
    shapes = []
    for phone in phones:
        first, last = (at for at, frame in enumerate(phone.frames) if "Night 1" in frame)
        shapes.append([(frame[0], len(frame.encode())) for frame in phone.frames[first + 1 : last]])
        assert not phone.socket.compress
    assert shapes[0] == shapes[1]
    assert shapes[0] == [("x", frames.SIZE)] + [("b", frames.SIZE)] * (len(shapes[0]) - 1)
    assert "wolf" not in "".join(sleeper.frames)
