"""Players' names are text, whoever typed them."""

import unicodedata

_JOINERS = "\u200c\u200d"
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def printable(text: str) -> str:
    """The text with every character that could steer a terminal or a line shown as `?`."""
    return "".join(
        "?" if unicodedata.category(char) in _UNPRINTABLE and char not in _JOINERS else char
        for char in text
    )


def unique_name(name: str, taken: list[str]) -> str:
    """The name, with a number after it if someone already has it."""
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 3))
    return next(choice for choice in (name, *numbered) if choice not in taken)
