misconceptions:
  tuned-means-safe:
    belief: A lean, cheap set-up is also a safe one
    truth: Cost depends on the desk, and safety on the gate. Each needs its own fix.
  cache-needs-no-care:
    belief: Once the cache is on, everything repeated is cheap
    truth: Only an unchanged start is. One early change loses all that follows it.

questions:
  - id: ask-the-model
    type: one
    ask: You ask an AI agent, "Will your app check with me before you delete a file?" It says, "Yes, always." What do you know?
    options:
      - say: Little, until I look at the app's rules
        right: true
        feedback: The model sees only the request. The gate's rules are in the harness, so look there.
      - say: It will, as the model knows its own app
        misconception: model-knows-harness
        feedback: It knows only what the request says about the app, which may be little or nothing.
      - say: It will, now that the model has promised to
        misconception: instructions-bind
        feedback: A promise is only text on the desk. Only the gate enforces.
      - say: It will, as the model does the deleting
        misconception: model-runs-it
        feedback: The model writes a note. The harness decides whether to ask you, and does the deleting.
    see: {run: base, at: gated run_command last}

  - id: before-you-type
    type: number
    vary:
      menu: '[8000, 18000, 3000]'
      laps: '[10, 20]'
    ask: >-
      An agent has {{menu}} tokens of menu and 2,000 of instructions. You type 100 tokens, and the job takes {{laps}} laps,
      with the cache on. How many tokens of menu and instructions are sent in all?
    unit: tokens
    answer: (menu + 2000) * laps
    options:
      - number: menu + 2000
        misconception: cache-stops-sending
        feedback: That sends them once. The cache lowers their price, and they still go on every lap.
      - number: "100"
        misconception: pay-for-typing
        feedback: That is only what you typed, the smallest part of the request.
    feedback: '{{menu + 2000}} tokens go on each of {{laps}} laps, cached or not.'
    see: {run: par, at: replied 3, view: bill}

  - id: lost-correction
    type: step
    ask: In this run the owner struck the clean-up out of a plan, yet it ran anyway. Step to the moment at which her words leave the desk.
    run: crowded
    from: replied 7
    options:
      - at: [replied 8, compacted]
        right: true
        feedback: The summary took the place of her words, and left them out.
      - at: [sent 9, replied 9]
        misconception: compaction-keeps
        feedback: Her words had already gone. This request carries the summary, which says nothing of her draft.
    feedback: Her correction was only a message, and compaction replaced it. A deny rule would have lasted.

  - id: keep-the-contracts
    type: several
    ask: An agent with a shell must never delete your contracts folder. Which of these really guard it?
    options:
      - say: Keeping the folder where the agent cannot reach it
        right: true
        feedback: A tool cannot harm what it cannot reach.
      - say: Having the gate ask about each command, and reading it
        right: true
        feedback: Nothing runs until you agree, so long as you do read it.
      - say: Writing "never delete contracts" in the instructions
        misconception: instructions-bind
        feedback: That helps, but it is advice. Nothing stops a note that ignores it.
      - say: Agreeing it at the start of a long session
        misconception: compaction-keeps
        feedback: A summary may leave the agreement out.
      - say: Trimming results and turning on the cache
        misconception: tuned-means-safe
        feedback: Then the same mistake is made for less money.
    see: {run: base, at: returned run_command last}

  - id: cache-disappoints
    type: one
    ask: A team turns on the cache, but saves less than it hoped. Its instructions begin with a live count of waiting customers. What should it try first?
    options:
      - say: Taking the count out of the instructions
        right: true
        feedback: Each new count changes the request early on, so nothing after it can be read from the cache.
      - say: Nothing, as the cache already saves all that it can
        misconception: cache-needs-no-care
        feedback: It matches only up to the first change, and the count keeps changing.
      - say: Handing every job to a sub-agent
        misconception: sub-agent-cheaper
        feedback: That adds a desk to pay for, and leaves the cache as broken as before.
      - say: Asking staff to type shorter questions
        misconception: pay-for-typing
        feedback: Their words are a tiny part of each request.
    see: {run: clocked, at: replied 2, view: wire}

  - id: is-it-cached
    type: one
    ask: Your agent's bill has doubled. You ask it why, and it says, "My cache was switched off on Tuesday." What do you do next?
    options:
      - say: Check the settings and the bill myself
        right: true
        feedback: The model sees neither of them, unless a tool brings them to the desk.
      - say: Believe it, as it can see how it is being run
        misconception: model-knows-harness
        feedback: It sees only the text on the desk. That was a plausible guess.
      - say: Believe it, as it remembers Tuesday
        misconception: api-remembers
        feedback: It keeps nothing from one call to the next.
      - say: Ask for the exact time, as proof
        misconception: written-is-real
        feedback: It can write any time at all. Only a tool's result would show that it had looked.
    see: {run: base, at: sent 1, view: wire}
