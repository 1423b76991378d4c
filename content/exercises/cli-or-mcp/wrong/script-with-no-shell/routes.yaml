# After each colon, write mcp, cli or script.
partners: mcp
analysts: cli
intake: script
reception: script
auditor: mcp
