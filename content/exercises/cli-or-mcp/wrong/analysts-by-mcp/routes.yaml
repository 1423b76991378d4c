# After each colon, write mcp, cli or script.
partners: mcp
analysts: mcp
intake: script
reception: mcp
auditor: mcp
