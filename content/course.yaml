# A route lists its lessons in order. The course map adds one for everything.
routes:
  essentials:
    title: Essentials
    lessons: [no-hands, chat-or-agent, tokens, amnesia, compaction, inside-the-harness, skills]
  business:
    title: Business tools
    lessons: [no-hands, tokens, the-menu, amnesia, good-tools, forced-answers, mcp, menu-tax, cli-or-mcp, the-gate]
