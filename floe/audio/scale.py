"""The notes that effects may use: F major pentatonic, which rings along with the market's D minor."""

PENTATONIC = (0, 2, 4, 7, 9)
OCTAVE = len(PENTATONIC)
_TONIC_HZ = 349.228  # F4
_TONIC = 5  # in semitones above C


def semitones(degree: int) -> int:
    """Above the tonic. Degrees 0 to 4 are F, G, A, C and D; 5 is the next F, and -1 the D below."""
    octave, step = divmod(degree, OCTAVE)
    return 12 * octave + PENTATONIC[step]


def note(degree: int) -> float:
    """In hertz."""
    return _TONIC_HZ * 2 ** (semitones(degree) / 12)


def shift_to(tonic: int) -> int:
    """The fewest semitones that move these notes to another major pentatonic. C is 0."""
    return (tonic - _TONIC + 6) % 12 - 6
