# After each colon, write mcp, cli or script.
partners: mcp
analysts: cli
intake: cli
reception: mcp
auditor: cli
