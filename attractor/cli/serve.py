"""`attractor serve`."""

import socket
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from attractor.cli.terminal import notice
from attractor.errors import AttractorError


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8787,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    source: Annotated[Path | None, typer.Option(help="The folder of conversations that /trigger may name.")] = None,
) -> None:
    """Serve the memory over HTTP, with a web view. Needs ATTRACTOR_TOKEN."""
    from attractor.server.access import Tokens

    tokens, source = Tokens.take_from_environment(), source and source.expanduser().resolve()
    if source and not source.is_dir():
        raise AttractorError(f"The source {source} is not a folder.")

    from attractor.server import app
    from attractor.store.store import Store
    from attractor.tool.engines import choose_engines

    engines = choose_engines(None)
    notice(f"Summary by {engines.summary}, update by {engines.update}.")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise AttractorError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    address, port = listener.getsockname()[:2]
    if not ip_address(address).is_loopback:
        notice("Warning: other machines can connect, and tokens travel in the clear unless a proxy adds TLS.")
    notice(f"Serving on http://{f'[{address}]' if ':' in address else address}:{port}")
    app.serve(Store.from_environment(), engines, tokens, source, listener)
