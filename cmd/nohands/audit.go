package main

import "github.com/spf13/cobra"

func auditCommand(e *env) *cobra.Command {
	return group("audit", "Measure your own menu, gate and transcripts",
		"  nohands audit menu .mcp.json\n  nohands audit gate .claude/settings.json\n"+
			"  nohands audit transcript session.jsonl",
		auditMenu(e), auditGate(e),
		auditTranscript(e),
	)
}
