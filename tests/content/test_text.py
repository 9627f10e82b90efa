import pytest
from hypothesis import given
from hypothesis import strategies as st

from floe.content.text import Words, load_words
from floe.sim.core.units import dollars

SUFFIXES = {"k": "e3", "M": "e6", "B": "e9", "T": "e12"}


@pytest.mark.parametrize(
    ("amount", "cash", "price"),
    [
        (0, "$0", "$0"),
        (0.01, "$0", "$1"),
        (29.99, "$29", "$30"),
        (12_000, "$12,000", "$12,000"),
        (99_999.5, "$99,999", "$100k"),
        (100_000, "$100k", "$100k"),
        (120_001, "$120k", "$121k"),
        (999_999, "$999k", "$1M"),
        (1_050_000, "$1.05M", "$1.05M"),
        (10_000_001, "$10M", "$10.1M"),
        (2_500_000_000, "$2.5B", "$2.5B"),
        (10**15 - 1, "$999T", "$1.00e15"),
        (1234 * 10**30, "$1.23e33", "$1.24e33"),
    ],
)
def test_cash_is_rounded_down_and_prices_up(amount, cash, price):
    assert (load_words().cash(dollars(amount)), load_words().price(dollars(amount))) == (cash, price)


@given(st.integers(0, 10**9) | st.integers(0, 10**17))
def test_what_looks_affordable_always_is(cents):
    def read(text):
        return dollars(float(text[1:].replace(",", "").translate(str.maketrans(SUFFIXES))))

    assert read(load_words().cash(cents)) <= cents <= read(load_words().price(cents))


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0:00"), (59.9, "0:59"), (781.5, "13:01"), (3661, "1:01:01")]
)
def test_the_clock(seconds, text):
    assert load_words().clock(seconds) == text


@pytest.mark.parametrize(("factor", "text"), [(1, "+0%"), (1.15, "+15%"), (0.6, "-40%"), (14.55, "+1,355%")])
def test_percentages(factor, text):
    assert load_words().percent(factor) == text


def test_braces_in_a_value_stay_as_they_are():
    words = Words({"numbers.thousands": "k", "hello": "Hello, {name}"})
    assert words("hello", name="{name} {0}") == "Hello, {name} {0}"
