# After each colon, write mcp, cli or script.
partners: mcp
analysts: mcp
intake: mcp
reception: mcp
auditor: mcp
