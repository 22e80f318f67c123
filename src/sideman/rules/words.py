"""Small turns of phrase that every game's working needs."""

from collections.abc import Iterable


def signed(number: int) -> str:
    """A bonus as people write it: +2, +0, −1."""
    return f"{number:+}".replace("-", "−")


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: 1 dot, 3 dots."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listing(items: Iterable[object], last: str = "and") -> str:
    """Items as a sentence lists them: a, b and c."""
    words = [str(item) for item in items]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
