"""Placeholders for components that nobody has named.

`*gray` is a face-down token of the gray pile. `?gray:17` is one that the players can see but have not told the app;
its number orders the open questions by age. Either counts against its pile, where the real component stays meanwhile.
"""


def face_down(pile: str) -> str:
    return f"*{pile}"


def unnamed_prefix(pile: str) -> str:
    return f"?{pile}:"


def unnamed(pile: str, serial: int) -> str:
    return f"{unnamed_prefix(pile)}{serial}"


def is_face_down(item: str) -> bool:
    return item.startswith("*")


def is_unnamed(item: str) -> bool:
    return item.startswith("?")


def is_known(item: str) -> bool:
    return not item.startswith(("*", "?"))


def pile_of(placeholder: str) -> str:
    return placeholder[1:].partition(":")[0]


def age_of(placeholder: str) -> int:
    serial = placeholder.partition(":")[2]
    return int(serial) if serial.isdecimal() else 0


def back_of(placeholder: str) -> str:
    """The colour of a token's back; a faction's pile, such as `green-elementalist`, shares it with the common one."""
    return pile_of(placeholder).partition("-")[0]
