"""A class can be found by its name alone."""

import re
from collections import Counter
from pathlib import Path

import voicemod


def test_no_public_class_name_is_used_twice():
    sources = (path.read_text(encoding="utf-8") for path in Path(voicemod.__file__).parent.rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"^class ([A-Z]\w*)", source, re.M))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
