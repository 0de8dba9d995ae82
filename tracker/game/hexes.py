"""Hex geometry.

Spaces are pointy-top hexes in axial coordinates (q, r): q grows to the east, r to the south-east, and the portal is
(0, 0). A slot (x, y) is a place for a tile: the start tile lies in (0, 0), x runs north-east and y north.
"""

Hex = tuple[int, int]
Slot = tuple[int, int]

DIRECTIONS: dict[str, Hex] = {"ne": (1, -1), "e": (1, 0), "se": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (0, -1)}
PARTS: dict[str, Hex] = {"c": (0, 0), **DIRECTIONS}
_SLOT_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))
_PART_BY_REMAINDER = ("c", "e", "nw", "ne", "sw", "se", "w")


def step(at: Hex, part: str) -> Hex:
    dq, dr = PARTS[part]
    return at[0] + dq, at[1] + dr


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def centre(slot: Slot) -> Hex:
    x, y = slot
    return 3 * x + y, -2 * x - 3 * y


def part_of(at: Hex) -> str:
    """Which of its tile's seven spaces this is."""
    return _PART_BY_REMAINDER[(at[0] - 2 * at[1]) % 7]


def slot_of(at: Hex) -> Slot:
    dq, dr = PARTS[part_of(at)]
    q, r = at[0] - dq, at[1] - dr
    return (3 * q + r) // 7, (-2 * q - 3 * r) // 7


def slots_around(slot: Slot) -> list[Slot]:
    return [(slot[0] + dx, slot[1] + dy) for dx, dy in _SLOT_STEPS]


def write_pair(pair: Hex | Slot) -> str:
    return f"{pair[0]},{pair[1]}"


def read_pair(text: str) -> Hex | Slot:
    first, second = text.split(",")
    return int(first), int(second)
