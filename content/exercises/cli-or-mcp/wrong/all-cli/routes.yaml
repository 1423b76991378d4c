# After each colon, write mcp, cli or script.
partners: cli
analysts: cli
intake: cli
reception: cli
auditor: cli
