"""What every request and reply passes through."""

from fastapi import Request
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sideman.errors import Refusal
from sideman.web.limits import Limits, Throttle, TooLarge
from sideman.web.refusals import refuse

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_RAW_HEADERS = Headers(HEADERS).raw


class Guards:
    def __init__(self, app: ASGIApp, limits: Limits, throttle: Throttle) -> None:
        self.app = app
        self.limits = limits
        self.throttle = throttle

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                revalidates = any(name == b"etag" for name, _ in message["headers"])
                caching = (b"cache-control", b"no-cache" if revalidates else b"no-store")
                message["headers"] = [*message["headers"], *_RAW_HEADERS, caching]
            await send(message)

        app = self.app
        if scope["type"] == "http":
            try:
                self._admit(Request(scope))
            except Refusal as refusal:
                app = await refuse(Request(scope), refusal)
        await app(scope, receive, send_with_headers)

    def _admit(self, request: Request) -> None:
        self.throttle.count_request(request)
        if sum(len(name) + len(value) for name, value in request.headers.raw) > self.limits.head_bytes:
            raise TooLarge(f"A request's headers are at most {self.limits.head_bytes:,} bytes.")
