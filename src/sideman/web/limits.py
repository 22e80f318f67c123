"""How much one may ask of a server. Each limit is far above what play needs."""

from dataclasses import dataclass

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from sideman.errors import Refusal


class TooLarge(Refusal):
    """The request is bigger than any that play needs."""


class TooMany(Refusal):
    """The request would be fine later."""


@dataclass(frozen=True)
class Limits:
    head_bytes: int = 65_536
    body_bytes: int = 1_000_000
    import_bytes: int = 100_000_000
    requests_a_minute: int = 60_000
    """From one address."""
    guesses_a_minute: int = 20
    """Different wrong invitations to one table, from one address."""
    streams_a_seat: int = 32
    streams: int = 4000


class Throttle:
    def __init__(self, limits: Limits) -> None:
        self._counts = FixedWindowRateLimiter(MemoryStorage())
        self._requests = RateLimitItemPerMinute(limits.requests_a_minute, namespace="requests")
        self._guesses = RateLimitItemPerMinute(limits.guesses_a_minute, namespace="guesses")
        self._first_time = RateLimitItemPerMinute(1, namespace="guessed")

    def count_request(self, request: HTTPConnection) -> None:
        if not self._counts.hit(self._requests, _address(request)):
            raise TooMany(f"One address may make {self._requests.amount:,} requests a minute. Wait a minute.")

    def allow_guess(self, request: HTTPConnection, table_id: str) -> None:
        """Past the limit even the right invitation must wait, or guessing could go on."""
        if not self._counts.test(self._guesses, _address(request), table_id):
            raise TooMany("Too many wrong invitations have come from your address. Try again in a minute.")

    def count_guess(self, request: HTTPConnection, table_id: str, guess: str) -> None:
        """A roomful of phones that try the same outdated invitation count as one guess."""
        if self._counts.hit(self._first_time, _address(request), table_id, guess):
            self._counts.hit(self._guesses, _address(request), table_id)


def _address(request: HTTPConnection) -> str:
    """Behind a proxy on this machine, the server has already put the forwarded address here."""
    return request.client.host if request.client else ""
