"""The colours of the widget kit in each place. Words keep a contrast of 4.5 to 1 with what they lie on."""

from dataclasses import dataclass

from floe.kit.palette import Color


@dataclass(frozen=True)
class Skin:
    paper: Color
    ink: Color
    faint: Color
    # Grooves, plain buttons and rows.
    well: Color
    main: Color
    on_main: Color
    accent: Color
    danger: Color
    # Round a card, where its paper is as dark as the world behind it.
    rim: Color = ""


SKINS = {
    "market": Skin("fffaf0", "2d3f63", "596689", "f0e6d4", "22843f", "ffffff", "ffb62e", "cc4339"),
    "casino": Skin("6e1a33", "fff1d0", "e3b8a0", "8c2a46", "ffc53d", "4a1024", "ffd97a", "ff8a7a"),
    "cellar": Skin("3b2d2a", "fbe9cf", "cbae91", "54413a", "f2852f", "2e1c14", "ffc53d", "ff7a66", "8a6a52"),
    "club": Skin("1f1a33", "f4ecff", "a99cd0", "342b54", "ff5fa8", "24102a", "4fe0d0", "ff8a7a"),
    "shift": Skin("fff8e7", "24344f", "5e6781", "f6e6c8", "cc4036", "ffffff", "ffb62e", "c8372d"),
    "cafe": Skin("fff8ec", "3f3230", "786155", "f3e4cd", "187f77", "ffffff", "f5a623", "ca4238"),
}
