"""Views of every scene, for the tests of the screen."""

from dataclasses import replace

from voicemod.cardfiles.built_in import BUILT_IN
from voicemod.protocol.prompts import Choice, Kind, Offer, Prompt, Slot
from voicemod.protocol.views import Chair, Scene, TableView, Timer
from voicemod.words.commands import COMMANDS

NAMES = [
    *("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Mary Jane", "李明", "Zoë", "O'Brien", "Kofi", "Lena"),
    *("Maximiliana Featherstone", "Nia", "Omar", "Pia", "Quinn", "Rosa", "Sven", "Tariq", "Uma", "Vera"),
    *("Wendell", "Xia", "Yusuf", "Zed", "Siobhan", "Bartholomew", "Ingrid", "山田太郎"),
]
CARDS = Slot(
    Kind.CARD,
    "Which card?",
    tuple(Choice(r.id, r.name, n) for n, r in enumerate([*BUILT_IN.values()][:40], 1)),
)
LONG_LOOK = (
    "Deadliest Werewolf in the World (wolf side)",
    ("Each night you wake with the pack and agree on one victim. By day, pass for a villager. " * 4)[:300],
    "You are bound to Mary Jane.",
    "Your enemy is Bartholomew.",
)


def players(count):
    return Slot(Kind.PLAYER, "Whom?", tuple(Choice(name, name, n) for n, name in enumerate(NAMES[:count], 1)))


def offer(command, *slots):
    known = COMMANDS[command]
    return Offer(command, known.label, known.key, slots, known.wordings)


def day(count=8):
    chairs = [Chair(seat, name) for seat, name in enumerate(NAMES[:count], 1)]
    chairs[1] = replace(chairs[1], living=False, card="Sentinel")
    chairs[3] = replace(chairs[3], marks=("on trial",))
    others = ("power", "claim", "dusk", "undo", "menu", "help", "repeat", "pause", "more_time")
    return TableView(
        Scene.DAY,
        "Day 1",
        tuple(chairs),
        deck=("2 Werewolves", "Seer", "Sentinel", "Hunter", "3 Villagers"),
        captions=("The sun is up.", "Ben did not live to see it.", "Ben was the Sentinel. Talk it over."),
        timer=Timer("Day", 200, 300),
        prompt=Prompt(7, offers=(offer("nominate", players(count), players(count)), *map(offer, others))),
    )


def night(count=8):
    prompt = Prompt(3, "Whom do you ask about?", (players(count),), (Offer("baby", "Cry", "+"),), True, True)
    calm = tuple(replace(chair, marks=()) for chair in day(count).chairs)
    changes = {"captions": ("Seer, open your eyes.",), "timer": Timer("Seer", 7, 12), "chairs": calm}
    return replace(day(count), scene=Scene.NIGHT, title="Night 2", dark=True, prompt=prompt, **changes)


def deal(count=8):
    go = Prompt(2, "Ana, press a key to hide your card.", (Slot(Kind.GO, "", (Choice("go", "Go", 1),)),))
    chairs = tuple(Chair(seat, name) for seat, name in enumerate(NAMES[:count], 1))
    return TableView(Scene.DEAL, "The deal", chairs, captions=("Everyone but Ana, look away.",), prompt=go)


def asking(slot, count=8):
    return replace(day(count), prompt=Prompt(8, slot.question, (slot,), day().prompt.offers))
