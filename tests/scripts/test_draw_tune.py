import runpy
import sys
from pathlib import Path

import pytest

SCRIPT = str(Path(__file__).parents[2] / "scripts" / "draw_tune.py")


def test_the_roll_has_a_bar_for_every_note_and_names_each_part():
    script = runpy.run_path(SCRIPT)
    tune = script["load_tune"]("market")
    roll, spectrogram, *_ = script["draw"](tune, 0, 1).axes
    assert len(roll.patches) == len(tune.notes(0, 1))
    assert [text.get_text() for text in roll.get_legend().texts] == ["left_thumb 0 dB"]
    assert spectrogram.images


def test_an_unknown_tune_is_refused_with_the_choices(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "argv", [SCRIPT, "polka", "--out", str(tmp_path / "polka.png")])
    with pytest.raises(SystemExit):
        runpy.run_path(SCRIPT, run_name="__main__")
    assert "gloop_ring" in capsys.readouterr().err
