"""A piece of text with a cursor in it."""

from floe.cloud.plain import plain


class Editor:
    def __init__(self, most: int, text: str = "", *, has_lines: bool = False) -> None:
        self.most, self.has_lines = most, has_lines
        self.text, self.cursor = "", 0
        # All of it, so that whatever comes next replaces it.
        self.is_selected = False
        self.insert(text)

    def replace(self, text: str) -> None:
        self.is_selected = True
        self.insert(text)

    def insert(self, given: str) -> bool:
        """False if some of it had no room. Control codes are dropped."""
        given = plain(given).replace("\t", " ")
        given = given if self.has_lines else given.replace("\n", " ")
        if self.is_selected:
            self.text, self.cursor, self.is_selected = "", 0, False
        taken = given[: self.most - len(self.text)]
        self.text = self.text[: self.cursor] + taken + self.text[self.cursor :]
        self.cursor += len(taken)
        return taken == given

    def move_to(self, place: int) -> None:
        self.cursor, self.is_selected = min(max(place, 0), len(self.text)), False

    def press(self, key: str) -> bool:
        """A key as `Intent.typed` has it. False if there was no room for it."""
        steps = {"arrow_left": -1, "arrow_right": 1, "home": -self.most, "end": self.most}
        if len(key) == 1 or (key == "enter" and self.has_lines):
            return self.insert(key if len(key) == 1 else "\n")
        if key in steps:
            self.move_to(self.cursor + steps[key])
        elif key == "select_all":
            self.is_selected = True
        elif key in ("backspace", "delete"):
            self._rub_out(self.cursor - (key == "backspace"))
        return True

    def _rub_out(self, place: int) -> None:
        if self.is_selected:
            self.insert("")
        elif place >= 0:
            self.text, self.cursor = self.text[:place] + self.text[place + 1 :], place
