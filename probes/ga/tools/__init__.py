"""The MCP tools, of the MCP server and of the chatbot."""
