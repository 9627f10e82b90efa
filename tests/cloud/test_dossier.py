from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from floe.cloud.dossier import dossier
from floe.cloud.plain import plain
from floe.cloud.protocol import Report

PIECES = [
    "`",
    "```",
    "~~~",
    "\n",
    "\r",
    "# ",
    " #",
    "<img src=x>",
    "![a](b)",
    "@all",
    "\\",
    "\x1b",
    "\u2028",
    "a",
]


def shape(text):
    report = Report("bug", text, {text: text}, [text], state={text: text})
    blocks = MarkdownIt().parse(dossier("a" * 20, 0, report)["report.md"].decode())
    note = next(block.content for block in blocks if block.type == "fence")
    return [(block.type, [child.type for child in block.children or []]) for block in blocks], note


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
@example("```\n# Heading <script>\n````")
def test_whatever_a_player_writes_stays_text_in_the_page(text):
    assert shape(text) == (shape("Plain words")[0], plain(text) + "\n")
