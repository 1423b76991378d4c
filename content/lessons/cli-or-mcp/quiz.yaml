misconceptions:
  cli-always-wins:
    belief: A CLI is always the better choice
    truth: It needs a shell. Its saving matters only with repeated use, and is small if the app defers MCP tools.
  cli-costs-nothing:
    belief: An agent that uses a CLI costs nothing
    truth: Its shell tool, notes and results are all billed. Only a script with no model is free.
  call-is-a-job:
    belief: A job is one call to the model
    truth: A job takes several calls, and each one carries the menu.
  ratio-is-fixed:
    belief: MCP costs a fixed number of times what a CLI does
    truth: The gap depends on the sizes of the two menus, and on caching and deferring.
  one-door-only:
    belief: A system must choose between a CLI and MCP
    truth: Both can open on to the same records.

questions:
  - id: why-dearer
    type: one
    ask: Two agents do the same job in the same steps. One has 40 MCP tools, none deferred, and the other has one tool that runs typed commands. Why does the first use more tokens?
    options:
      - say: Its 40 descriptions go with every call
        right: true
        feedback: The notes and results are much the same. The gap is the menu.
      - say: The model has to read the MCP messages too
        misconception: mcp-talks-to-model
        feedback: Those pass between harness and server. The model never sees them.
      - say: Typed commands are never billed
        misconception: cli-costs-nothing
        feedback: The model writes each command and reads its result, and both are billed.
      - say: MCP tokens are counted 25 times over
        misconception: ratio-is-fixed
        feedback: A token is counted once, whatever it says. There are just more of them.
    see: {run: mcp, at: sent 2, view: desk}

  - id: vendor-month
    type: number
    vary:
      size: '[10000, 5000, 20000]'
      calls: '[5, 4]'
    ask: >-
      A vendor's tools add {{size}} tokens to each call. You run 1,000 jobs a month, of {{calls}} calls each.
      At ${{rate.input}} a million tokens, with no cache, what does their menu cost a month, in dollars?
    unit: dollars
    answer: size * calls * 1000 * rate.input / 1e6
    options:
      - number: size * 1000 * rate.input / 1e6
        misconception: call-is-a-job
        feedback: That counts the menu once for each job. It goes with every call.
    feedback: '{{calls * 1000}} calls of {{size}} tokens make {{size * calls // 1000}} million tokens, at ${{rate.input}} each million.'
    see: {run: mcp, at: replied last, view: bill}

  - id: two-teams
    type: one
    ask: Sales staff ask about an order now and then, in a chat app with no shell. The engineers' coding agents look up orders all day. What do you offer?
    options:
      - say: MCP for sales, and a CLI for the engineers
        right: true
        feedback: One system, with two doors. Each team gets the one that suits it.
      - say: A CLI for both, since it uses fewer tokens
        misconception: cli-always-wins
        feedback: With no shell, the chat app has nothing to run a CLI in.
      - say: MCP for both, since a system can have only one
        misconception: one-door-only
        feedback: Both can reach the same orders, and heavy use is where a short menu can pay.
    see: {run: cli, at: called}

  - id: narrow-the-gap
    type: several
    ask: A report says that an MCP server, with nothing deferred, reads 30 times the tokens of a CLI. Which of these would make that ratio of tokens smaller?
    options:
      - say: Counting a real product's shell tool, and not a tiny one
        right: true
        feedback: The CLI's side of the sum grows by thousands of tokens a call.
      - say: Deferring the server's entries
        right: true
        feedback: Only names are read, until a tool is needed.
      - say: Turning on the cache for the MCP run
        misconception: cache-stops-sending
        feedback: That cuts the dollars. The tokens are exactly the same.
      - say: Calling fewer of the server's tools, in as many laps
        misconception: unused-is-free
        feedback: Every entry is read on every lap, called or not.
    see: {run: real, at: sent 1, view: desk}

  - id: rank-the-bills
    type: order
    ask: A nightly job takes the same steps by each of these routes, with nothing cached or deferred. The cheapest comes first.
    options:
      - say: A script
        feedback: A script calls no model, so it has no bill.
      - say: An agent with one shell tool, described in a paragraph
        feedback: This pays for a model, but with the shortest menu.
      - say: An agent with one shell tool, described in four pages
        feedback: Four pages are about 4,000 tokens on every call.
      - say: An agent with 25 MCP tools, of half a page each
        feedback: That is over twelve pages on every call, the longest menu here.
    see: {run: real, at: replied last, view: bill}

  - id: same-server
    type: one
    ask: Your app defers nothing. A vendor cuts its MCP server from 40 tools to the 4 that you use, and your jobs take the same steps. What happens to its gap with a CLI?
    options:
      - say: Most of it goes, as the gap was the menu
        right: true
        feedback: MCP itself adds almost nothing. A few short entries can be smaller than a real shell tool.
      - say: It stays, as the other 36 were never called
        misconception: unused-is-free
        feedback: They were read on every call, and they were most of the gap.
      - say: It stays, as MCP always costs 25 times as much
        misconception: ratio-is-fixed
        feedback: That figure came from one pair of menus. Change a menu and it changes.
      - say: It stays, as an agent's CLI work is free
        misconception: cli-costs-nothing
        feedback: An agent with a CLI pays for its shell tool, notes and results.
    see: {run: mcp, at: sent 1, view: desk}
