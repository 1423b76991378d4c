# After each colon, write mcp, cli or script.
partners: script
analysts: script
intake: script
reception: script
auditor: script
