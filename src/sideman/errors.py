"""The ways in which sideman says no. Each message is written for a person and names the cause."""


class Refusal(ValueError):
    """Input that cannot be used, or a move that the rules do not allow. Nothing has changed."""


class Forbidden(Refusal):
    """The move is not this seat's to make."""


class NotFound(Refusal):
    """There is no such thing, or none that this seat may see."""


class Conflict(Refusal):
    """Someone else got there first."""


class Unavailable(Refusal):
    """The input is fine, but a file, a disk or a game that it needs is not."""
