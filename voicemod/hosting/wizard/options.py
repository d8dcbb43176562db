"""How this table plays: its devices, its needs and its house rules."""

import re

from voicemod.files.settings import Settings
from voicemod.game.table import Rules
from voicemod.hosting.evening.options import SETTINGS, changed
from voicemod.hosting.wizard.dialogue import ask, choose
from voicemod.hosting.wizard.wording import local, say
from voicemod.words.listing import HOUSE_RULES

_SWITCHES = {key: option for key, option in SETTINGS.items() if option.choices is None}
_LISTS = ("pace", "script")


def switched_on(settings: Settings) -> list[str]:
    return [local(option.label).lower() for key, option in _SWITCHES.items() if getattr(settings, key)]


def change_options(settings: Settings) -> Settings:
    while True:
        options = {"": say("done")}
        for key, option in _SWITCHES.items():
            state = say("option.on" if getattr(settings, key) else "option.off")
            options[key] = f"{local(option.label)}: {state} ({local(option.about)})"
        options |= {key: say(f"option.{key}") + f": {getattr(settings, key)}" for key in _LISTS}
        if not (key := choose(say("pick.line"), options)):
            return settings
        option = SETTINGS[key]
        value = (
            choose(option.label, dict(option.choices)) if option.choices else str(not getattr(settings, key))
        )
        settings = changed(settings, key, value)


def choose_minutes() -> str:
    """Asked as a number, for in a menu "5" would be both a length and a place."""
    while answer := ask(say("length.ask")):
        if found := re.fullmatch(r"([0-9]{1,3}) ?(m\w*\.?)?", answer, re.IGNORECASE):
            return str(int(found[1]))
    return "0"


def change_rules(rules: Rules) -> Rules:
    while True:
        now = rules.written()
        options = {
            rule.key: f"{local(rule.question)} {local(rule.labels[now[rule.key]])}" for rule in HOUSE_RULES
        }
        if not (key := choose(say("pick.rule"), {"": say("done"), **options})):
            return rules
        rule = next(rule for rule in HOUSE_RULES if rule.key == key)
        rules = rules.having(key, choose(rule.question, dict(rule.labels)))
