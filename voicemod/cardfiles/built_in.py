"""The cards that come with voicemod."""

from collections.abc import Mapping
from typing import Any

from voicemod.base.catalogue import Call, Catalogue, DeckLimits, Ending, Origin, Power, Role, Takes, When
from voicemod.base.folders import packaged
from voicemod.base.yamltext import read_plain


def _typed(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The loader keeps all scalars as text; here flags and numbers get their types."""

    def value(text: Any) -> Any:
        if isinstance(text, list):
            return tuple(text)
        if text in ("true", "false"):
            return text == "true"
        return int(text) if text.isdigit() else text

    return {key: value(text) for key, text in fields.items()}


def _role(card: str, entry: Mapping[str, Any]) -> Role:
    call = power = ending = None
    if "call" in entry:
        fields = {"id": card, **_typed(entry["call"])}
        call = Call(**{**fields, "takes": Takes(fields["takes"])})
    if "power" in entry:
        fields = {"verb": card, "takes": "nothing", **_typed(entry["power"])}
        power = Power(**{**fields, "takes": Takes(fields["takes"]), "when": When(fields["when"])})
    if "ending" in entry:
        ending = Ending(**_typed(entry["ending"]))
    return Role(
        id=card,
        origin=Origin.PRINTED,
        name=entry["name"],
        plural=entry.get("plural", entry["name"]),
        wolf=entry["side"] == "wolf",
        special=entry.get("plain") != "true",
        description=entry["description"],
        limits=DeckLimits(**_typed(entry.get("limits", {}))),
        call=call,
        power=power,
        ending=ending,
        no_share=tuple(entry.get("no_share", ())),
        survivor=entry.get("survivor") == "true",
        converts=entry.get("converts") == "true",
        plea=int(entry.get("plea", 0)),
        clock=int(entry.get("clock", 0)),
        lines=entry.get("lines", {}),
    )


BUILT_IN = Catalogue(_role(card, entry) for card, entry in read_plain(packaged("roles.yaml")).items())
