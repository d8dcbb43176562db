"""How this table plays: its devices, its needs and its house rules."""

from voicemod.evening.options import SETTINGS, changed
from voicemod.files.settings import Settings
from voicemod.game.table import Rules
from voicemod.welcome.dialogue import choose
from voicemod.words.listing import HOUSE_RULES

_SWITCHES = {key: option for key, option in SETTINGS.items() if option.choices is None}
_LISTS = {"pace": "Pace of the night", "script": "Script"}


def switched_on(settings: Settings) -> list[str]:
    return [option.label.lower() for key, option in _SWITCHES.items() if getattr(settings, key)]


def change_options(settings: Settings) -> Settings:
    while True:
        options = {"": "Done"}
        for key, option in _SWITCHES.items():
            options[key] = f"{option.label}: {'ON' if getattr(settings, key) else 'off'} ({option.about})"
        options |= {key: f"{name}: {getattr(settings, key)}" for key, name in _LISTS.items()}
        if not (key := choose("Pick a line to change it.", options)):
            return settings
        option = SETTINGS[key]
        value = (
            choose(option.label, dict(option.choices)) if option.choices else str(not getattr(settings, key))
        )
        settings = changed(settings, key, value)


def change_rules(rules: Rules) -> Rules:
    while True:
        now = rules.written()
        options = {rule.key: f"{rule.question} {rule.labels[now[rule.key]]}" for rule in HOUSE_RULES}
        if not (key := choose("Pick a rule to change it.", {"": "Done", **options})):
            return rules
        rule = next(rule for rule in HOUSE_RULES if rule.key == key)
        rules = rules.having(key, choose(rule.question, dict(rule.labels)))
