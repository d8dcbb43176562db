"""How this table plays: its devices, its needs and its house rules."""

from dataclasses import replace

from voicemod.files.settings import PACES, Settings
from voicemod.game.table import Rules
from voicemod.welcome.dialogue import choose
from voicemod.words.listing import HOUSE_RULES

_SWITCHES = {
    "phones": ("Phones", "cards, night choices and captions on each player's own"),
    "paper": ("Paper cards", "you deal the printed game by hand"),
    "large_text": ("Large text", "less on the screen, and bigger"),
    "plain": ("Plain lines", "for a screen reader; needs paper cards, phones or earbuds"),
    "eyes_open": ("Eyes-open night", "for deaf players; everyone needs a phone"),
    "switch": ("One switch", "the choices are read out, and Space picks one"),
    "push_to_talk": ("Push to talk", "for a loud room; press Space, then speak"),
    "night_voice": ("Voice at night", "neighbours may overhear a whisper, and learn a secret"),
}
_SCRIPTS = {"classic": "Classic: a village in the woods", "wedding": "Wedding: wolves at the reception"}


def switched_on(settings: Settings) -> list[str]:
    return [name.lower() for key, (name, _) in _SWITCHES.items() if getattr(settings, key)]


def change_options(settings: Settings) -> Settings:
    while True:
        options = {"": "Done"}
        for key, (name, about) in _SWITCHES.items():
            options[key] = f"{name}: {'ON' if getattr(settings, key) else 'off'} ({about})"
        options |= {"pace": f"Pace of the night: {settings.pace}", "script": f"Script: {settings.script}"}
        match choose("Pick a line to change it.", options):
            case "":
                return settings
            case "pace":
                paces = {pace: f"{pace.capitalize()}: {seconds:g} seconds" for pace, seconds in PACES.items()}
                settings = replace(settings, pace=choose("How long for a choice at night?", paces))
            case "script":
                settings = replace(settings, script=choose("Which script?", _SCRIPTS))
            case key:
                settings = settings.having(key, str(not getattr(settings, key)))
                if settings.eyes_open and not settings.phones:
                    # The one needs the other, so they go on together and off together.
                    settings = replace(settings, phones=key == "eyes_open", eyes_open=key == "eyes_open")


def change_rules(rules: Rules) -> Rules:
    while True:
        now = rules.written()
        options = {rule.key: f"{rule.question} {rule.labels[now[rule.key]]}" for rule in HOUSE_RULES}
        if not (key := choose("Pick a rule to change it.", {"": "Done", **options})):
            return rules
        rule = next(rule for rule in HOUSE_RULES if rule.key == key)
        rules = rules.having(key, choose(rule.question, dict(rule.labels)))
