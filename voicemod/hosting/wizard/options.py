"""How this table plays: its devices, its needs and its house rules."""

import re

from voicemod.base.textfile import FileError
from voicemod.files.settings import Settings
from voicemod.game.table import Rules
from voicemod.hosting.evening.options import SETTINGS, changed
from voicemod.hosting.wizard.dialogue import ask, choose, warn
from voicemod.hosting.wizard.wording import local, say
from voicemod.words.listing import HOUSE_RULES, listed

_SWITCHES = {key: option for key, option in SETTINGS.items() if option.choices is None}
_LISTS = ("pace", "script")
_TYPED = {key: option for key, option in SETTINGS.items() if option.typed}


def switched_on(settings: Settings) -> list[str]:
    on = [local(option.label).lower() for key, option in _SWITCHES.items() if getattr(settings, key)]
    return on + [text for key in _TYPED if (text := getattr(settings, key))]


def change_options(settings: Settings) -> Settings:
    while True:
        options = {"": say("done")}
        for key, option in _SWITCHES.items():
            state = say("option.on" if getattr(settings, key) else "option.off")
            options[key] = f"{local(option.label)}: {state} ({local(option.about)})"
        options |= {key: say(f"option.{key}") + f": {getattr(settings, key)}" for key in _LISTS}
        for key, option in _TYPED.items():
            options[key] = f"{local(option.label)}: {getattr(settings, key) or local(listed('unnamed'))}"
        if not (key := choose(say("pick.line"), options)):
            return settings
        option = SETTINGS[key]
        if option.typed:
            try:
                settings = changed(settings, key, ask(f"{local(option.label)} ({local(option.about)}):"))
            except FileError as error:
                warn([error.cause])
            continue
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
