import gc

import click

from cqs.cli.base import Command


@click.command("serve", cls=Command)
@click.option(
    "--census",
    default="live",
    show_default=True,
    metavar="live|shipped|sample|FOLDER",
    help="The Census API, a few real tables, made-up figures, or data.census.gov downloads.",
)
@click.option("--pack", metavar="FILE", help="The guidance.  [default: the shipped ACS pack]")
@click.option(
    "--transport",
    type=click.Choice(["stdio", "streamable-http"]),
    default="stdio",
    show_default=True,
)
@click.option("--host", default="127.0.0.1", show_default=True, help="For streamable-http.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="For streamable-http; 0 picks a free one.",
)
def command(census: str, pack: str | None, transport: str, host: str, port: int) -> None:
    """Serve Census data and guidance to any MCP client."""
    # Searching what the SDK imports for garbage would slow both the start and the exit.
    gc.disable()
    from cqs.census.server.app import build_server, listen, serve_http, serve_stdio
    from cqs.shipped import locate

    gc.freeze()
    gc.enable()

    server = build_server(census, locate(pack or "cqs:packs/acs.db"))
    if transport == "stdio":
        serve_stdio(server)
        return
    with listen(host, port) as listener:
        shown = f"[{host}]" if ":" in host else host
        click.echo(f"Serving on http://{shown}:{listener.getsockname()[1]}/mcp", err=True)
        serve_http(server, host, listener)
