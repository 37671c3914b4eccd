"""A tagger behind HTTP, with one page for trying it."""

import ipaddress
import socket
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tldt import __version__
from tldt.core import UserError
from tldt.tagging.entities import Entity
from tldt.tagging.tagger import Tagger

MOST_BYTES, MOST_TEXTS, MOST_CHARACTERS = 1_000_000, 256, 100_000
LIMITS = (
    f"A request can have {MOST_BYTES:,} bytes, {MOST_TEXTS} texts and {MOST_CHARACTERS:,} characters in all."
)
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:"
)
_FILES = Path(__file__).parent


class TagRequest(BaseModel):
    """Texts to tag. Each is raw text, or a list of tokens."""

    model_config = ConfigDict(extra="forbid", strict=True)

    texts: list[str | list[str]] = Field(examples=[["She was given codeine."]])
    threshold: Annotated[float, Field(ge=0, le=1)] | None = None


class TagResponse(BaseModel):
    """The entities of each text, in order. Offsets count Unicode code points, and ends are exclusive."""

    entities: list[list[Entity]]


def create_app(tagger: Tagger) -> FastAPI:
    """Build the ASGI application, for a server of your own.

    Args:
        tagger: One that is ready to tag.

    Returns:
        An application with `POST /tag`, `GET /health`, its OpenAPI description and a page for trying it.

    Raises:
        UserError: The tagger has yet to be adapted.
    """
    tagger.check_ready()
    # The interactive docs would load scripts from other hosts.
    app = FastAPI(title="tldt", version=__version__, description=LIMITS, docs_url=None, redoc_url=None)
    app.add_middleware(_LimitedBody)
    one_at_a_time = threading.Lock()  # An encoder keeps state during a call.

    @app.post("/tag", responses={413: {"description": LIMITS}})
    def tag(request: TagRequest) -> TagResponse:
        """Find the entities in a batch of texts."""
        sizes = (len(text) if isinstance(text, str) else len(" ".join(text)) for text in request.texts)
        if len(request.texts) > MOST_TEXTS or sum(sizes) > MOST_CHARACTERS:
            raise HTTPException(413, LIMITS)
        try:
            with one_at_a_time:
                return TagResponse(entities=list(tagger.tag_many(request.texts, threshold=request.threshold)))
        except UserError as error:
            raise HTTPException(422, str(error)) from None

    @app.get("/health")
    async def health() -> dict[str, Any]:
        """It answers at once, even while texts are being tagged."""
        limits = {"bytes": MOST_BYTES, "texts": MOST_TEXTS, "characters": MOST_CHARACTERS}
        return {"status": "ok", "labels": tagger.labels, "limits": limits}

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_FILES / "page.html", headers={"Content-Security-Policy": _POLICY})

    @app.get("/page.js", include_in_schema=False)
    async def script() -> FileResponse:
        return FileResponse(_FILES / "page.js", media_type="text/javascript")

    @app.exception_handler(RequestValidationError)
    async def refuse(_: Request, error: RequestValidationError) -> JSONResponse:
        # The default answer repeats the input, which may be large or not even be valid Unicode.
        problems = [
            {"loc": list(map(_encodable, each["loc"])), "msg": each["msg"], "type": each["type"]}
            for each in error.errors()[:5]
        ]
        return JSONResponse({"detail": problems}, 422)

    return app


def _encodable(part: object) -> str:
    return str(part).encode(errors="backslashreplace").decode()


def serve(
    tagger: Tagger, *, host: str = "127.0.0.1", port: int = 8000, on_ready: Callable[[str], object] = print
) -> None:
    """Answer HTTP requests until interrupted. The server asks for no password.

    Args:
        tagger: One that is ready to tag.
        host: The address to listen on. By default, only this machine can reach it.
        port: 0 takes any free one.
        on_ready: Called with the server's URL once it listens.

    Raises:
        UserError: The tagger has yet to be adapted, or the address cannot be listened on.
    """
    app = create_app(tagger)
    tagger.tag("Warm up.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise UserError(
            f"cannot listen on {host}, port {port}: {error}. Choose another with --port"
        ) from None
    with listener:
        address, port = listener.getsockname()[:2]
        name = f"[{address}]" if ":" in address else address
        if ipaddress.ip_address(address).is_loopback and ":" not in address:
            # Or a web page could reach it under a name of its own.
            app.add_middleware(TrustedHostMiddleware, allowed_hosts=["localhost", address, host])
        on_ready(f"http://{name}:{port}")
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


class _LimitedBody:
    """Refuses a large request before it has been read."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stated, size = dict(scope.get("headers", ())).get(b"content-length", b"0"), 0
        if stated.isdigit() and int(stated) > MOST_BYTES:
            await JSONResponse({"detail": LIMITS}, 413)(scope, receive, send)
            return

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > MOST_BYTES:
                raise HTTPException(413, LIMITS)
            return message

        await self._app(scope, counted, send)
