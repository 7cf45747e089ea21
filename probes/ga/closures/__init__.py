"""The closures of GA's DSL, most of them reached through one class of MCP tools."""

DSL_TOOL = "GaDslTool"
