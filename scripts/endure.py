"""Runs the endurance trials at full size: `endure.py [SEED] [TRIAL...]`, with the tools in `.venv`.

Each trial has a process of its own, so that none is measured with another's memory.
"""

import os
import subprocess
import sys

from _venv import PYTHON, ROOT

TRIALS = {
    "hands": ["tests/endurance", "tests/viewer", "-k", "random_hands"],
    "files": ["tests/endurance", "tests/kit/gltf", "-k", "spoilt or any_damage"],
    "kills": ["tests/endurance/test_kills.py"],
    "hours": ["tests/endurance/test_hours.py"],
}
# Mesa's driver that draws nothing never frees a buffer that it has been given to draw, so each climb leaks.
_DRAWN = ("hours",)


def run(trial: str, seed: str) -> int:
    env = os.environ | {"FLOE_ENDURE": seed, "GALLIUM_NOOP": str(int(trial not in _DRAWN))}
    return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-s", *TRIALS[trial]], cwd=ROOT, env=env)


def main(arguments: list[str]) -> int:
    seed = next((argument for argument in arguments if argument.isdecimal()), "1")
    chosen = [argument for argument in arguments if argument != seed] or list(TRIALS)
    if unknown := sorted(set(chosen) - TRIALS.keys()):
        sys.exit(f"There is no trial called {unknown[0]}. The trials: {', '.join(TRIALS)}.")
    if not PYTHON.exists():
        sys.exit("The tools are not installed. Run scripts/check.py first.")
    return max(run(trial, seed) for trial in chosen)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
