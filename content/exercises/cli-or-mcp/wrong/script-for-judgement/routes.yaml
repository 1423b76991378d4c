# After each colon, write mcp, cli or script.
partners: mcp
analysts: script
intake: script
reception: mcp
auditor: mcp
