from floe.sim.core.dice import Dice


def test_a_stream_gives_splitmix64s_reference_values():
    dice = Dice(0, {"zero": 0, "other": 1234567})
    assert [dice.roll("zero") for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]
    assert [dice.roll("other") for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_one_stream_never_shifts_another():
    alone, together = Dice(7), Dice(7)
    for _ in range(10):
        together.roll("looks")
        assert together.roll("orders") == alone.roll("orders")


def test_seeds_and_streams_all_differ():
    assert len({Dice(seed).roll(stream) for seed in (0, 1, 2, 2**64 - 1) for stream in "abc"}) == 12


def test_whole_numbers_include_both_ends_and_fall_evenly():
    dice = Dice(1)
    rolls = [dice.whole("die", 1, 6) for _ in range(3000)]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert all(440 < rolls.count(face) < 560 for face in range(1, 7))


def test_fractions_fill_their_range():
    dice = Dice(1)
    rolls = [dice.between("gap", 0.7, 1.3) for _ in range(1000)]
    assert 0.7 <= min(rolls) < 0.71 and 1.29 < max(rolls) < 1.3
