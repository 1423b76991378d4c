misconceptions:
  screen-shows-all:
    belief: The agent's screen shows every request that it makes
    truth: A harness also asks for titles, summaries and checks. They are billed, and not shown.
  side-request-fills-desk:
    belief: Every request that an agent makes adds to my conversation
    truth: A side request has a desk of its own, which is thrown away.
  mock-makes-tools-safe:
    belief: With a mock model, the agent's tools are pretend too
    truth: Only the model is replaced. The harness still runs each call that its gate allows.
  early-change-is-local:
    belief: A changed line costs only its own tokens
    truth: The cache matches from the start, so all that follows the change is lost.
  stored-talk-is-free:
    belief: If the provider keeps the history, I pay only for what I send
    truth: That saves the sending. The model is still given the whole conversation, and it is billed.

questions:
  - id: one-more-than-laps
    type: one
    ask: Your agent takes five laps over a task. The provider's log shows six requests, and one of them has no tool definitions. What is that one most likely to be?
    options:
      - say: A job of the harness's own, such as naming the chat
        right: true
        feedback: It has its own instructions and a desk of its own. You are billed for it, and not shown it.
      - say: A mistake in the log, since the screen showed five
        misconception: screen-shows-all
        feedback: The screen shows your conversation. A harness makes other requests too.
      - say: The tools reporting back to the model
        misconception: model-runs-it
        feedback: A tool never talks to the provider. Its result rides in the next lap's request, with the menu.
      - say: An extra turn, which stays in your context window from then on
        misconception: side-request-fills-desk
        feedback: A turn of yours would carry the menu. This one's reply never reaches your desk.
    see: {run: sample, at: sent}

  - id: mode-switch
    type: one
    ask: Halfway through a long session, you switch your agent to a mode that rewords its first tool's description. How much of the next request is read from the cache?
    options:
      - say: None of it
        right: true
        feedback: The menu comes first, so nothing after the change matches.
      - say: All but the reworded tool
        misconception: early-change-is-local
        feedback: The cache holds a prefix. It cannot skip a changed part and go on.
      - say: The talk, since your messages are the same
        misconception: early-change-is-local
        feedback: They are the same, but what comes before them is not.
      - say: All, as the provider already knows this session
        misconception: api-remembers
        feedback: The cache knows text, and no sessions. This text starts differently.
    see: {run: ticking, at: sent @main 2, view: wire}

  - id: safe-to-try
    type: one
    ask: A colleague points their agent at `nohands serve`, in the team's real project, and allows every call. They type a command that deletes a folder. What is at risk?
    options:
      - say: Nothing, since a scripted model cannot act
        misconception: mock-makes-tools-safe
        feedback: No model acts. The harness does, and theirs is real.
      - say: Only a copy, which the server holds in memory
        misconception: mock-makes-tools-safe
        feedback: That is true of this course's scenarios. The server holds no files, and sees only requests.
      - say: Their files, exactly as on any other day
        right: true
        feedback: The model passes on a quoted command, and their harness runs it. Practise in a new folder.
      - say: Only the bill, as the provider runs it
        misconception: model-runs-it
        feedback: The command runs on their computer, and running it is free.
    see: {run: removed, at: returned run_command, view: files}

  - id: tiny-request
    type: one
    ask: Your client sends only a 20-token result and the id of the last response. The provider has kept the 9,000 tokens that came before. How many input tokens does the usage report?
    options:
      - say: About 20, the size of what the client sent
        misconception: stored-talk-is-free
        feedback: That is what crossed the network. The model needs the rest as well.
      - say: About 9,020, most of them perhaps cached
        right: true
        feedback: The provider puts the history back in front, and counts it all. The cache may make it cheaper.
      - say: About 20, as the model recalls the earlier ones
        misconception: api-remembers
        feedback: The provider's store recalls them. The model starts blank, and reads them again.
      - say: Zero, because a tool wrote it and you typed nothing
        misconception: pay-for-typing
        feedback: A result is input like any other, and so is all that came before it.
    see: {run: sample, at: sent @main 2, view: wire}

  - id: what-a-recording-holds
    type: several
    ask: You record a session in which your agent reads `salaries.csv`, and a colleague asks for the recording. What will they be able to read?
    options:
      - say: The salaries
        right: true
        feedback: A result is part of the next request, and each request is kept.
      - say: Your instructions file, though you never mentioned it
        right: true
        feedback: The harness adds it to every request.
      - say: Only what appeared on your agent's screen
        misconception: screen-shows-all
        feedback: The recording has what was sent, which is far more.
      - say: Only the tools that the agent used
        misconception: unused-is-free
        feedback: The whole menu travels in each request, used or not.
    see: {run: sample, at: sent @main 3, view: wire}
