"""The work of `scripts/bundle.py`.

Only the standard library and the engine are frozen into the program. The game and its other libraries lie
beside it in `lib/`, as pip lays them out, so imports by name, data files and native libraries all just work.
"""
