"""Every word that a player reads, and how numbers are written."""

from functools import cache

from floe.content.files import flatten, read_folder
from floe.content.folders import CONTENT
from floe.sim.core.units import CENTS, Money

_SPELT_OUT_BELOW = 100_000
_FIGURES = 3
_TENTHS_BELOW = 100


class Words:
    def __init__(self, lines: dict[str, str]) -> None:
        self.lines = lines
        # For lines whose blanks are characters.
        self.names = {
            key.removeprefix("names."): name for key, name in lines.items() if key.startswith("names.")
        }
        self._suffixes = lines["numbers.thousands"].split()

    def __call__(self, key: str, /, **values: object) -> str:
        """The line with its {blanks} filled. Braces inside a value stay as they are."""
        return self.lines[key].format_map(values) if values else self.lines[key]

    def cash(self, money: Money) -> str:
        """Rounded down, and prices up, so that what looks affordable always is."""
        return self._dollars(money // CENTS, round_up=False)

    def price(self, money: Money) -> str:
        return self._dollars(-(-money // CENTS), round_up=True)

    def chips(self, money: Money, chip: int, round_up: bool = False) -> str:
        """A bare figure, to go beside the chip's icon. `chip` is in dollars. Small sums keep a tenth."""
        tenths = -(-money * 10 // (chip * CENTS)) if round_up else money * 10 // (chip * CENTS)
        if tenths < _TENTHS_BELOW * 10 and tenths % 10:
            return f"{tenths // 10}.{tenths % 10}"
        return self.figure(-(-tenths // 10) if round_up else tenths // 10, round_up)

    def clock(self, seconds: float) -> str:
        minutes, second = divmod(int(seconds), 60)
        hours, minute = divmod(minutes, 60)
        return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"

    def duration(self, seconds: float) -> str:
        """In the largest unit that it fills twice."""
        for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
            if seconds >= 2 * length:
                return self(f"numbers.{unit}", count=int(seconds // length))
        return self("numbers.seconds", count=int(seconds))

    def percent(self, factor: float) -> str:
        """1.25 is +25%."""
        return f"{round((factor - 1) * 100):+,}%"

    def gain(self, share: float) -> str:
        """What each level adds, as the balance gives it: 0.105 is +10.5%."""
        return f"{share * 100:+,.1f}".removesuffix(".0") + "%"

    def _dollars(self, whole: int, round_up: bool) -> str:
        return self("numbers.money", amount=self.figure(whole, round_up))

    def short(self, whole: int) -> str:
        """For where there is little room: 5,000 is 5k."""
        return str(whole) if whole < 1000 else self._abbreviated(whole, round_up=False)

    def figure(self, whole: int, round_up: bool = False) -> str:
        return f"{whole:,}" if whole < _SPELT_OUT_BELOW else self._abbreviated(whole, round_up)

    def _abbreviated(self, whole: int, round_up: bool) -> str:
        step = 10 ** (len(str(whole)) - _FIGURES)
        digits = str((-(-whole // step) if round_up else whole // step) * step)
        thousands, lead = divmod(len(digits) - 1, 3)
        if thousands > len(self._suffixes):
            return f"{digits[0]}.{digits[1:_FIGURES]}e{len(digits) - 1}"
        figure = f"{digits[: lead + 1]}.{digits[lead + 1 : _FIGURES]}".rstrip("0").rstrip(".")
        return figure + self._suffixes[thousands - 1]


@cache
def load_words() -> Words:
    return Words(flatten(read_folder(CONTENT / "text")))
