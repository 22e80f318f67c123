"""What one running server holds."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from sideman.store.keys import Keys
from sideman.store.library import Library
from sideman.web.news import News
from sideman.web.workers import Workers


@dataclass(frozen=True)
class Host:
    library: Library
    keys: Keys
    addresses: tuple[str, ...] = ()
    """Where other devices reach this server, the likeliest first."""
    news: News = field(default_factory=News)
    workers: Workers = field(default_factory=Workers)


async def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]
