"""What the training voices say: the game's sentences with many names, and enough else to stay general."""

import importlib
import random
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from scripts.benchmarks.hearing import cases
from voicemod.words.language import load_language

LANGUAGES = Path(cases.SCRIPTS.parent.parent, "voicemod/languages")
REPORTED_NAMES = {*cases.HELD_OUT_NAMES.split(), *cases.SPANISH_HELD_OUT_NAMES.split()}
TUNING_NAMES = {*cases.TUNING_NAMES.split(), *cases.SPANISH_TUNING_NAMES.split()}
SHARES = {"plain": 22, "everyday": 20, "question": 9, "answer": 14, "near miss": 5, "other": 30}


@dataclass(frozen=True)
class Text:
    text: str
    names: tuple[str, ...] = ()


class Texts:
    def __init__(self, code: str, recordings: Path) -> None:
        self._language = load_language(code)
        own = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8"))[code]
        self._names = [_first_names(locale) for locale in own.pop("locales")]
        self._own = {key: [each.strip() for each in text.split("|")] for key, text in own.items()}
        self.cards = [role.name for role in self._language.cards().values()]
        sets = ("tuning", "more") if code == "en" else (f"{code}-tuning",)

        def worded(*kinds: str) -> list[str]:
            paths = (cases.SCRIPTS / "wordings" / each / f"{kind}.tsv" for each in sets for kind in kinds)
            return [row["text"] for path in paths for row in cases.rows(path)]

        self._everyday = worded("commands", "second-thoughts")
        self._answers = worded("answers") + self._own["second thoughts"] * 8 + self._own["names"] * 10
        self._talk = worded("table-talk")
        self._other = [_own_lines(code), self._talk]
        if code == "en":
            lines = (recordings / "sentences.tsv").read_text(encoding="utf-8").splitlines()
            said = [line.partition("\t")[2] for line in lines if line.startswith("unrelated")]
            self._other += [[_written(each) for each in said if re.fullmatch(r"[a-z' ]{8,60}", each)]] * 3
        lorem = importlib.import_module(f"faker.providers.lorem.{'en_US' if code == 'en' else 'es_ES'}")
        self.words = list(lorem.Provider.word_list)
        self._plain = [
            command.wordings
            for name, command in self._language.commands.items()
            for _ in range(6 if name in ("nominate", "second", "hands", "try", "vote", "claim") else 1)
            if command.wordings
        ]
        self._plain_rows = [row["text"] for row in cases.plain_rows(code)]

    def name(self, chance: random.Random) -> str:
        return chance.choice(chance.choice([*self._names, *self._names[:2] * 3]))

    def word(self, chance: random.Random) -> Text:
        """One word that is said alone."""
        end, kind = chance.choice("....!!?"), chance.random()
        if kind < 0.3:
            return Text((name := self.name(chance)) + end, (name,))
        if kind < 0.5:
            word = self._language.answers["numbers"][chance.randint(1, chance.choice((9, 12, 30)))]
        elif kind < 0.72:
            word = chance.choice(self._own["yes and no"])
        else:
            word = chance.choice(chance.choice((self._own["words"], self.words, self.words)))
        return Text(word.capitalize() + end)

    def sentence(self, chance: random.Random) -> Text:
        wake = self._language.wake.capitalize()
        match chance.choices(list(SHARES), list(SHARES.values()))[0]:
            case "plain":
                wording = chance.choice(chance.choice(self._plain))
                text = chance.choice(self._plain_rows) if "{" in wording else f"{wake}, {wording}."
            case "everyday":
                text = chance.choice(self._everyday)
            case "question":
                other = chance.choice(chance.choice(self._other))
                other = re.sub(r"^(?!I\b)\w", lambda first: first[0].lower(), other)
                text = f"{wake}, {chance.choice((chance.choice(self._own['questions']), other))}"
            case "answer":
                text = chance.choice(self._answers)
            case "near miss":
                like = chance.choice(self._own["like the wake word"])
                first = chance.choice(self._everyday)
                text = first.replace(wake, like.capitalize()).replace(wake.lower(), like)
            case _ if chance.random() < 0.2:
                text = " ".join(chance.sample(self.words, chance.randint(3, 6))).capitalize() + "."
            case _:
                text = chance.choice(chance.choice(self._other))
        return self._filled(text, chance)

    def _filled(self, text: str, chance: random.Random) -> Text:
        answers, role = self._language.answers, chance.choice(list(self._language.cards().values()))
        names = {key: self.name(chance) for key in "abc" if f"{{{key}}}" in text}
        n, m, seat = (answers["numbers"][chance.randint(1, chance.choice((12, 12, 25)))] for _ in range(3))
        if names and chance.random() < 0.12:
            del names[key := chance.choice(sorted(names))]
            text = text.replace(f"{{{key}}}", f"{answers['seat'][0]} {seat}")
        the_card = " ".join((*role.articles[:1], role.name))
        text = text.format(**names, n=n, m=m, card=role.name, the_card=the_card)
        return Text(text[0].upper() + text[1:], tuple(names.values()))


def _first_names(locale: str) -> list[str]:
    names = importlib.import_module(f"faker.providers.person.{locale}").Provider.first_names
    usable = (name for name in names if re.fullmatch(r"[A-Z][a-záéíóúñ]{1,8}", name))
    return sorted(set(usable) - REPORTED_NAMES - TUNING_NAMES)


def _own_lines(code: str) -> list[str]:
    """The short sentences of the moderator's script and pages."""
    files = (path for path in sorted(LANGUAGES.glob(f"{code}/**/*.yaml")) if path.stem != "everyday")
    lines = (line for path in files for line in path.read_text(encoding="utf-8").splitlines())
    text = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
    text = re.sub(r"\{(name|player|accused|target)\}", "{a}", text)
    return sorted(set(re.findall(r"(?<=[ \"])[¿¡]?[A-Z](?:[^\W\d_]|[ ,']|\{a\}){12,60}[.?!]", text)))


def _written(text: str) -> str:
    asks = re.match(r"(wh|how|is|are|can|could|do|does|did|will|would|should|am)\b|wh", text)
    return re.sub(r"\bi\b", "I", text[0].upper() + text[1:]) + ("?" if asks else ".")
