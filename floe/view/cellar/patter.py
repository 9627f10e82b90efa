"""Takes the numbered lines of a topic in turn, so that nobody repeats themselves until they must."""

from collections import Counter

from floe.content.text import Words

_NAMED = {"host": "fugu", "nephew": "boss_4"} | {
    name: name for name in ("eddie", "harry", "tommy", "al", "gus", "velvet")
}


def names_in(words: Words) -> dict[str, str]:
    """The blanks by which one character's line names another."""
    return {blank: words(f"names.{name}") for blank, name in _NAMED.items()}


class Patter:
    def __init__(self, words: Words, table: str) -> None:
        self._words, self._table = words, table
        self._said: Counter[str] = Counter()

    def next(self, topic: str, **values: object) -> str:
        words, prefix = self._words, f"{self._table}.{topic}."
        lines = [key for key in words.lines if key.startswith(prefix)]
        line = lines[self._said[topic] % len(lines)]
        self._said[topic] += 1
        return words(line, **names_in(words), **values)
