"""The one palette that every screen shares."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

INK = (27, 29, 40)
NIGHT = (14, 14, 22)
PANEL = (27, 27, 39)
RAISED = (46, 46, 64)
HOVER = (64, 64, 88)
LINE = (84, 83, 108)
GLASS = (13, 14, 21, 222)

CREAM = (250, 242, 226)
MUTED = (190, 188, 202)
FAINT = (152, 151, 170)
SEPIA = (98, 84, 66)

GOLD = (238, 186, 84)
RED = (198, 46, 42)
CORAL = (255, 146, 130)
GREEN = (22, 118, 80)
MINT = (134, 226, 174)
SKY = (132, 208, 250)
LILAC = (200, 170, 250)


def mix(first: Colour, second: Colour, share: float) -> tuple[int, int, int]:
    """The colour `share` of the way from `first` to `second`."""
    red, green, blue = (round(first[i] + (second[i] - first[i]) * share) for i in range(3))
    return red, green, blue
