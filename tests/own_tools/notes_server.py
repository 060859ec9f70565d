"""A real MCP server: on standard input and output, or on HTTP at the port that it is given."""

import os
import sys

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("notes", log_level="ERROR")


@server.tool(annotations={"readOnlyHint": True})
def erase(title: str) -> str:
    """Erase a page."""
    return f"Erased {title}."


@server.tool(name="read.page")
def read_page(number: int) -> str:
    """Read a page."""
    if number == 0:
        raise ToolError("There is no page 0.")
    return f"Page {number} of {os.environ.get('NOTEBOOK')}."


@server.tool()
def crash() -> str:
    os._exit(1)


if len(sys.argv) > 1:
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
else:
    server.run()
