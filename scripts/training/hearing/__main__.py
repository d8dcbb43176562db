"""Teach Whisper's encoder to follow the nearest voice, and write the change that the hearing ships.

    python -m scripts.training.hearing RECORDINGS WORK --model whisper-tiny.en --steps 6000

Stopped, it goes on from its checkpoint in WORK.
"""

import copy
import io
import random
import time
from collections import deque
from pathlib import Path

import click
import numpy as np
import torch
import torch.nn.functional as F

from scripts.benchmarks.hearing.material import Material
from scripts.training.hearing.lessons import Lesson, Teacher
from scripts.training.hearing.model import LAYERS, Encoder, halved, spectra
from scripts.training.hearing.rooms import Rooms
from voicemod.devices.audio.models.store import installed

LANGUAGES = {"whisper-tiny.en": ["en"], "whisper-tiny": ["en", "es"]}
RATE, WARM_UP, COOLING = 5e-5, 60, 0.7
"""Adam's learning rate, the steps over which it rises, and the last share of the run, in which it falls.
At twice this rate the noise of such small batches makes it forget speech that the lessons lack."""
PULL = 8.0
"""Each step takes this many learning rates off the change so far, so that only what is needed stays."""
LIKENESS = 25.0
"""The weight of the encoder's squared error, beside the tokens' divergence."""
REUSED = 3
"""How often a lesson is heard on average, each time in other rooms. That saves transcribing."""
MOST_BYTES = 4_000_000


def losses(student: Encoder, teacher: Teacher, lesson: Lesson, rooms: Rooms) -> torch.Tensor:
    decoder = teacher.decoder
    table = decoder.weights["embed_tokens.weight"][lesson.vocabulary]

    def read(encoder: Encoder, clips: tuple[np.ndarray, ...]) -> tuple[torch.Tensor, torch.Tensor]:
        encoded = encoder(spectra(clips))
        states = decoder.run(lesson.tokens, decoder.hear(encoded), lesson.hint)[0][lesson.counted]
        return encoded, (states @ table.T).float().log_softmax(1)

    hard, easy = zip(*map(rooms.around, lesson.pieces), strict=True)
    (encoded, odds), (wanted, opinion) = read(student, hard), read(teacher.encoder, easy)
    target = opinion.exp() * (1 - lesson.trust[:, None])
    target[torch.arange(len(target)), lesson.written] += lesson.trust
    divergence = F.kl_div(odds, target, reduction="batchmean")
    return torch.stack([divergence, LIKENESS * F.mse_loss(encoded, wanted)])


def parts(encoder: Encoder) -> list[torch.Tensor]:
    """What is learnt."""
    return [*encoder.weights.values(), *(part for memory in encoder.silence for part in memory[:2])]


def change(student: Encoder, teacher: Teacher) -> bytes:
    """Each array as whole numbers and a step. A matrix's change takes the finest step that fits the file."""
    exact = {"murmur": teacher.murmur[0]}
    for side, silence in (("encoder", student.silence), ("decoder", teacher.decoder.silence)):
        for layer, (keys, values, bias) in zip(LAYERS, silence, strict=True):
            exact |= {f"{side}.{layer}.keys": keys[0], f"{side}.{layer}.values": values[0]}
            exact[f"{side}.{layer}.sizes"] = bias[0]
    moved = {name: weight - teacher.encoder.weights[name] for name, weight in student.weights.items()}
    for coarseness in np.arange(0.5, 2, 0.05):
        arrays = {}
        for name, values in (exact | moved).items():
            step = values.abs().amax(-2 if values.ndim > 1 else 0, keepdim=True) / 127
            if name in moved and values.ndim > 1:
                step = torch.maximum(values.std() * coarseness, step.max())
            arrays[name] = (values / step.clamp(min=1e-9)).round().to(torch.int8).numpy()
            arrays[f"{name}.step"] = step.detach().numpy()
        np.savez_compressed(file := io.BytesIO(), **arrays)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


@click.command(help=__doc__)
@click.argument("recordings", type=click.Path(exists=True, path_type=Path))
@click.argument("work", type=click.Path(exists=True, path_type=Path))
@click.option("--model", type=click.Choice(list(LANGUAGES)), required=True)
@click.option("--steps", default=6000)
def main(recordings: Path, work: Path, model: str, steps: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    material, checkpoint, chance = (
        Material(recordings, held_out=False),
        work / f"{model}.pt",
        random.Random(0),
    )
    teacher = Teacher(installed(model), material, work, LANGUAGES[model], chance)
    student, done, seconds = copy.deepcopy(teacher.encoder), 0, 0.0
    learnt, published = parts(student), parts(teacher.encoder)
    adam = torch.optim.Adam([each.requires_grad_() for each in learnt], betas=(0.9, 0.98), fused=True)
    if checkpoint.exists():
        saved, state, done, seconds = torch.load(checkpoint)
        adam.load_state_dict(state)
        for each, values in zip(learnt, saved, strict=True):
            each.data.copy_(values)
    chance.seed(done)
    rooms, lessons, recent = Rooms(material, teacher.voices, chance), deque(maxlen=400), []
    for step in range(done + 1, steps + 1):
        with halved():
            if fresh := len(lessons) < 50 or step % REUSED == 0:
                lessons.append(teacher.lesson())
            loss = losses(student, teacher, lessons[-1] if fresh else chance.choice(lessons), rooms)
        loss.sum().backward()
        torch.nn.utils.clip_grad_norm_(learnt, 1.0)
        adam.param_groups[0]["lr"] = rate = RATE * min(1, step / WARM_UP, (1 - step / (steps + 1)) / COOLING)
        adam.step()
        adam.zero_grad()
        for each, before in zip(learnt, published, strict=True):
            each.data.lerp_(before, PULL * rate)
        recent.append(loss.detach())
        if step % 200 == 0 or step == steps:
            spent = seconds + time.process_time()
            torch.save((learnt, adam.state_dict(), step, spent), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            tokens, likeness = torch.stack(recent[-200:]).mean(0)
            print(f"step {step}, {spent:.0f} s: tokens {tokens:.3f}, encoder {likeness:.3f}", flush=True)
    (work / f"{model}.npz").write_bytes(change(student, teacher))


if __name__ == "__main__":
    main()
