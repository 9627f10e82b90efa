"""Ways to spoil a document, and a watch for hangs."""

import contextlib
import copy
import signal
import traceback

import pytest

_ODD = (0, 1, 2, 3, -1, 199, 999_999, 2**31, 10**15, 2**63, 10**400, 0.5, 1e308, -1e308, None, True, False)
_ODD += ("", "nonsense", "{0}", "\0", "寿" * 300, [], {}, [[]], [0], {"": 1})
# The largest that a changed save may hold, and which play then passes.
_AT_THE_LIMIT = (10**6, 2**52, -(2**52))
_PATIENCE_S = 20


def strings_in(value):
    if isinstance(value, dict):
        return {*value, *strings_in(list(value.values()))}
    if isinstance(value, list):
        return set().union(*map(strings_in, value))
    return {value} if isinstance(value, str) else set()


def spoil(document, dice, names):
    """Changes one thing, and says what. Most changes keep its type, and so get past the first check."""
    holder, path = document, []
    while True:
        path.append(key := dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder))))
        value = holder[key]
        if not (value and isinstance(value, dict | list)) or dice.random() < 0.25:
            break
        holder = value
    if (way := dice.random()) < 0.1:
        del holder[key]
        return f"{path} deleted"
    holder[key] = copy.deepcopy(dice.choice(_ODD) if way < 0.25 else _like(value, dice, names))
    return f"{path} = {holder[key]!r:.150}"


def _like(value, dice, names):
    match value:
        case bool():
            return not value
        case int() | float():
            return dice.choice(
                (0, 1, value + 1, value - 1, value * 2, value * 1000, *_ODD[5:11], *_AT_THE_LIMIT)
            )
        case str():
            return dice.choice(names)
        case list():
            return dice.choice(([], value[1:], value[::-1], value * 2, value * 40, [*value, *value[:1]]))
        case dict():
            other = dice.choice([*value.values()] or [1])
            kept = {key: one for key, one in value.items() if dice.random() < 0.7}
            return dice.choice((kept, {dice.choice(names): other} | value, {dice.choice(names): other}))
    return dice.choice(_ODD)


def spoil_bytes(data, dice):
    at = dice.randrange(len(data))
    scrap = dice.choice((b"", b"\0", b"\xff", b"[" * 3000, b"9" * 5000, b'"', b"\n", dice.randbytes(3)))
    return data[:at] + scrap + dice.choice((b"", data[at:], data[at + 1 :], data[at + 40 :]))


class Faults(dict):
    """One of each kind, so that a single run shows them all."""

    @contextlib.contextmanager
    def watching(self, done):
        """A hang goes by the process's own time, which Windows cannot count."""
        if can_count := hasattr(signal, "SIGPROF"):
            signal.signal(signal.SIGPROF, _give_up)
            signal.setitimer(signal.ITIMER_PROF, _PATIENCE_S)
        try:
            yield
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            told = "".join(traceback.format_exception(error, limit=-3))
            self.setdefault((where.filename, where.lineno), f"After {done}:\n{told}")
        finally:
            if can_count:
                signal.setitimer(signal.ITIMER_PROF, 0)

    def assert_none(self):
        if self:
            pytest.fail("\n".join(self.values()), pytrace=False)


def _give_up(*_):
    raise AssertionError("it hangs")
