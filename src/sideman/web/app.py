"""Puts the routes together, and turns each refusal into a reply."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from sideman.errors import Conflict, Forbidden, NotFound, Refusal, Unavailable
from sideman.rules.model import explain
from sideman.web import api, downloads, lobby, pages, stream
from sideman.web.access import Stranger
from sideman.web.guards import Guards
from sideman.web.host import Host
from sideman.web.render import page

IDLE_SECONDS = 60

STATUS = {Stranger: 401, Forbidden: 403, NotFound: 404, Conflict: 409, Unavailable: 503}


def create_app(host: Host) -> FastAPI:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain
    app = FastAPI(title="sideman", lifespan=_lifespan, openapi_url=None)
    app.state.host = host
    for module in (api, stream, lobby, downloads, pages):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=5)
    app.add_middleware(Guards)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    host: Host = app.state.host
    tidying = asyncio.create_task(_close_idle_tables(host))
    yield
    tidying.cancel()
    host.workers.stop()
    host.library.close()


async def _close_idle_tables(host: Host) -> None:
    while True:
        await asyncio.sleep(IDLE_SECONDS)
        await run_in_threadpool(host.library.close, IDLE_SECONDS)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        status, message = 400, "\n".join(map(explain, error.errors()))
    else:
        status = next((code for kind, code in STATUS.items() if isinstance(error, kind)), 400)
        message = str(error)
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return page("refused.html", None, status, message=message, table_id=request.path_params.get("table_id"))
