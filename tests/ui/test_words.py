import ast
import re
from pathlib import Path
from string import Formatter

import floe
from floe.content.text import load_words
from floe.input.intent import Device
from floe.kit.catalogue import catalogue
from floe.render.glyphs import Glyphs
from tests.story import rules_with

LINES = load_words().lines


def asked_for():
    """Each call of `words` in the source: a pattern for its key, and the blanks that it fills."""
    for path in Path(floe.__file__).parent.rglob("*.py"):
        if path.name == "showcase.py":  # its own `words` adds a prefix, and the widget tests draw it all
            continue
        source = path.read_text("utf-8")
        for call in ast.walk(ast.parse(source)) if "words(" in source else ():
            if isinstance(call, ast.Call) and is_words(call.func):
                for pattern in patterns(call.args[0]):
                    yield pattern, {keyword.arg for keyword in call.keywords}


def is_words(called):
    match called:
        case ast.Name("words") | ast.Attribute(attr="words" | "_words"):
            return True
    return False


def patterns(key):
    match key:
        case ast.Constant():
            return [re.escape(key.value)]
        case ast.IfExp():
            return patterns(key.body) + patterns(key.orelse)
        case ast.JoinedStr():
            return ["".join((patterns(part) or [".+"])[0] for part in key.values)]
    return []


def test_every_key_that_the_code_asks_for_exists_and_has_its_blanks_filled():
    calls = list(asked_for())
    assert len(calls) > 50
    for pattern, filled in calls:
        lines = [line for key, line in LINES.items() if re.fullmatch(pattern, key)]
        assert lines, pattern
        if ".+" not in pattern and None not in filled:
            assert {blank for _, blank, _, _ in Formatter().parse(lines[0]) if blank} <= filled, pattern


def test_every_upgrade_sign_and_device_has_its_words():
    rules, props = rules_with(), catalogue()
    upgrades = (*rules.tiles, *rules.tracks)
    keys = {f"upgrades.{name}.{part}" for name in upgrades for part in ("name", "does", "icon")}
    keys |= {f"signs.{sign.text}" for prop in props.values() for sign in prop.signs}
    keys |= {f"menu.hint.{device}" for device in Device}
    assert keys - set(LINES) == set()
    assert {f"icon_{icon}" for key, icon in LINES.items() if key.endswith(".icon")} - set(props) == set()


def test_every_character_has_a_glyph():
    glyphs, characters = Glyphs(), set("".join(LINES.values()) + "0123456789+-%,.:") - {"\n"}
    assert [character for character in sorted(characters) if not glyphs.has(character)] == []
    assert not glyphs.has("氷")
