"""An MCP server of made-up river gauges, which sends advice beside each reading."""

from pathlib import Path
from typing import Any

from mcp.server import MCPServer

from cqs.pack import open_pack

PACK = open_pack(Path(__file__).with_name("pack.db"))
# Each station's flow in cubic metres a second, and its flag.
READINGS = {
    "Alder Ford": (12.4, "A"),
    "Birch Weir": (3.85, "A"),
    "Cold Narrows": (-999, "M"),
    "Dove Bridge": (41.0, "B"),
}

server = MCPServer("rivers")


@server.tool()
def get_flow(station: str) -> dict[str, Any]:
    """Get yesterday's mean flow at a river gauge, by the station's name."""
    name = next((name for name in READINGS if name.casefold() in station.casefold()), None)
    if name is None:
        return {"error": f"There is no such station. They are: {', '.join(READINGS)}."}
    flow, flag = READINGS[name]
    return {"guidance": PACK.lookup([f"flag_{flag}"]), "station": name, "flag": flag, "flow": flow}


@server.tool()
def get_advice(topics: list[str]) -> dict[str, Any]:
    """Get a hydrologist's advice on topics such as ice, missing, approved or floods."""
    return PACK.lookup(topics)


if __name__ == "__main__":
    server.run()
