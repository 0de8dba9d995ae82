"""A terminal does not tell of Caps Lock, but a capital that means nothing gives it away."""

WARNING = "Caps Lock seems to be on. Capitals do nothing until a small letter is typed."


class CapsLock:
    def __init__(self) -> None:
        self._suspected = False

    def stops(self, character: str, *, bound: bool) -> bool:
        """Whether this key is a capital that was probably not meant."""
        if character.islower():
            self._suspected = False
        elif character.isupper() and not bound:
            self._suspected = True
        return self._suspected and character.isupper()
