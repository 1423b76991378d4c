misconceptions:
  sub-agent-overhears:
    belief: A sub-agent knows what I told the main agent
    truth: Unless it is a fork, it starts on a fresh desk. The brief is all that it knows of the job.
  sub-agent-shares-desk:
    belief: What a sub-agent read reaches the main agent
    truth: Only its report comes back. The rest is thrown away.
  sub-agent-unbilled:
    belief: What a sub-agent throws away is not billed
    truth: Each of its laps is a call to the model, and goes on your bill.
  sub-agent-never-pays:
    belief: Two agents must cost more than one
    truth: After a large hunt, every later lap is smaller. That can outweigh the extra laps, though less often with the cache on.
  delegating-saves-once:
    belief: Text kept off the desk is saved only once
    truth: It would have been sent again on every later lap.

questions:
  - id: one-address
    type: one
    ask: >-
      Your assistant can hand work to a sub-agent, a second run of the same model that reports back. You need one address from one
      short file. What does handing that over do to the bill?
    options:
      - say: Raises it, as handing over takes extra calls
        right: true
        feedback: The brief and the report cost more than one short file would have.
      - say: Lowers it, as handing work over always saves tokens
        misconception: sub-agent-cheaper
        feedback: It saves only what the main agent would have kept resending. One short file is almost nothing.
      - say: Nothing, as only the main assistant is billed
        misconception: sub-agent-unbilled
        feedback: The sub-agent calls the model too, and every call is billed.
    see: {run: 'run("upload-hunt", "hunt=1", "subagent=on")', at: end, view: bill}

  - id: what-it-keeps
    type: several
    ask: A sub-agent reads 60 invoices and reports, "Numbers 14 and 52 are overdue." What is on the main desk now?
    options:
      - say: The brief that the main agent wrote
        right: true
        feedback: It is in the main agent's own note, so it stays.
      - say: The one-line report
        right: true
        feedback: That came back as the tool's result.
      - say: The text of invoices 14 and 52
        misconception: sub-agent-shares-desk
        feedback: The report only names them. To discuss them, the main agent must read them itself.
      - say: The sub-agent's searches and thinking
        misconception: sub-agent-shares-desk
        feedback: They were on the second desk, and went with it.
    see: {run: helped, at: sent @main 2, view: desk}

  - id: best-brief
    type: one
    ask: You have spent an hour discussing Harbour Ltd with the main agent. Which brief should a sub-agent with a fresh desk get?
    options:
      - say: Find late payments by Harbour Ltd. List only dates.
        right: true
        feedback: It says what to look for, and asks for little back.
      - say: Find late payments by that client. List only dates.
        misconception: sub-agent-overhears
        feedback: Which client? The sub-agent has seen none of that hour.
      - say: Read the Harbour Ltd files, so that we can discuss them.
        misconception: sub-agent-shares-desk
        feedback: The files would land on a desk that is then thrown away.
    see: {run: vague, at: replied @explorer 1}

  - id: tokens-spared
    type: number
    vary:
      read: '[21000, 41000, 31000]'
      laps: '[10, 5]'
    ask: >-
      A hunt would leave {{read}} tokens on the main desk. A sub-agent's brief and report leave 1,000 in their place.
      The main agent then works for {{laps}} more laps. How many fewer input tokens do those laps send in all?
    unit: tokens
    answer: (read - 1000) * laps
    options:
      - number: read - 1000
        misconception: delegating-saves-once
        feedback: That is the saving on one lap. The desk is sent on all of them.
    feedback: Each lap is {{read - 1000}} tokens lighter, and there are {{laps}} laps. With the cache on those tokens are cheap, so the gain is mostly room.

  - id: report-arrives
    type: step
    ask: The sub-agent has just opened its last file. Step to where its findings are handed to the main agent.
    run: helped
    from: returned read_file @explorer last
    options:
      - at: [returned delegate, sent @main 2, stopped @explorer]
        right: true
        feedback: The sub-agent stops, and its report becomes a result in the main agent's next request.
      - at: [returned read_file @explorer last, sent @explorer last]
        misconception: sub-agent-shares-desk
        feedback: That puts files on the second desk. The main desk has not moved.
    feedback: Nothing reaches the main desk until the sub-agent has finished.

  - id: worth-handing-over
    type: one
    ask: Which of these jobs is most likely to cost less with a sub-agent?
    options:
      - say: Search 80 reports for a date, then draft for an hour
        right: true
        feedback: Much is read, little comes back, and many later laps are spared the load. With the cache on, even this may save little.
      - say: Look up a figure in one memo, then draft for an hour
        misconception: sub-agent-cheaper
        feedback: One memo is too light to repay the brief, the report and the extra laps.
      - say: Read 80 reports, and bring back every word of them all
        misconception: sub-agent-unbilled
        feedback: You would pay for them on the second desk, then as output, then on the main desk too.
      - say: None, as two agents must cost more than one
        misconception: sub-agent-never-pays
        feedback: They often do. But our largest hunt cost {{percent(1 - share(24, "on"))}} less with two and the cache on, and {{percent(1 - share(24, "off"))}} less with it off.
    see: {run: helped, at: end, view: bill}
