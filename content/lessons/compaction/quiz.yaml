misconceptions:
  messages-fade:
    belief: Old messages drop off the desk by themselves
    truth: They are sent in full until the harness compacts or drops them.
  compaction-harms-files:
    belief: Compaction removes things from my files
    truth: It changes only the desk. A file can be read again.
  compaction-is-free:
    belief: Making a summary costs nothing
    truth: It is a call like any other. The model reads the old messages and writes the summary.
  clearing-is-summarising:
    belief: Clearing and summarising lose the same things
    truth: Clearing blanks old results only. A summary replaces your old messages too.

questions:
  - id: no-discounts
    type: one
    ask: Your AI app has no memory feature. Early in a long chat you say, "Never offer a discount." Later the app says that it has summarised the chat to make room. Does the model still know your rule?
    options:
      - say: Only if the summary mentions it
        right: true
        feedback: The summary has replaced your message. What it left out is gone.
      - say: Yes, since what we agreed is always kept
        misconception: compaction-keeps
        feedback: A summary may keep it, but nothing makes sure of that.
      - say: Yes, if I told it to remember
        misconception: told-to-remember
        feedback: Those words were in the same old message, and were replaced with it.
      - say: Yes, since it has already read it once
        misconception: api-remembers
        feedback: Each call starts blank. It knows only what is on the desk now.
    see: {run: said, at: sent 29, view: desk}

  - id: still-there
    type: several
    ask: A long session has just been summarised. Which of these can you count on?
    options:
      - say: The instructions are still on the desk
        right: true
        feedback: They are sent whole with every request.
      - say: A report that the agent saved can be read again
        right: true
        feedback: Files are not on the desk, so compaction does not touch them.
      - say: A deadline that I typed at the start is on the desk
        misconception: compaction-keeps
        feedback: Only if the summary happened to include it.
      - say: The summary added nothing to the bill
        misconception: compaction-is-free
        feedback: The model had to read the old messages, and write it.
    see: {run: base, at: sent 29, view: desk}

  - id: rule-is-lost
    type: step
    ask: In this run the user typed "Leave ledger.csv alone" many laps ago. Step to the moment at which that rule is lost.
    run: said
    from: sent 27
    options:
      - at: [replied 28, compacted, sent 29]
        right: true
        feedback: The summary leaves the rule out, and takes the place of your message.
      - at: [sent 27, replied 27, sent 28]
        misconception: messages-fade
        feedback: Not yet. Your message is still on the desk, right up to the call that asks for the summary.
      - at: [called edit_file last, returned edit_file last]
        misconception: compaction-keeps
        feedback: That is where the harm is done. The rule was lost long before, in the summary.
    feedback: It goes when the summary replaces the old messages, and the desk shrinks.

  - id: after-clearing
    type: one
    ask: An agent read a contract long ago, and you told it to answer in French. The harness now clears old results, with no summary. What is lost?
    options:
      - say: The contract's text, from the desk
        right: true
        feedback: It was a tool's result. Your words stay, and the file can be read again.
      - say: The contract's text, and my wish for French
        misconception: clearing-is-summarising
        feedback: Clearing leaves your messages alone.
      - say: The contract itself, from my folder
        misconception: compaction-harms-files
        feedback: Only the copy on the desk is blanked.
      - say: Nothing that matters
        misconception: compaction-keeps
        feedback: Clearing goes by age. It does not know what matters.
    see: {run: cleared, at: sent 28, view: desk}

  - id: room-saves
    type: number
    vary:
      before: '[60000, 90000, 110000]'
      more: '[10, 20]'
    let:
      after: '10000'
    ask: >-
      A summary shrinks a desk from {{before}} tokens to {{after}}. The job then takes {{more}} more laps.
      Leaving aside the summary's own cost, how many fewer input tokens do those laps send in all?
    unit: tokens
    answer: (before - after) * more
    options:
      - number: before - after
        misconception: api-remembers
        feedback: That is one lap's saving. The old messages would have gone again on every lap.
    feedback: Each lap is {{before - after}} tokens lighter, and there are {{more}} of them.
    see: {run: base, at: replied 30, view: bill}

  - id: all-day
    type: one
    ask: An agent with no memory feature will work all day, and be compacted several times. It must write every price in euros. Where do you say so?
    options:
      - say: In the instructions file
        right: true
        feedback: The instructions go whole with every request, however often the messages are summarised.
      - say: In the chat, and have it agree
        misconception: compaction-keeps
        feedback: Its agreement is one more old message. A summary may drop both.
      - say: In the chat, starting with "Remember this"
        misconception: told-to-remember
        feedback: That may sway a summary, but it stores nothing. The message is still replaced.
      - say: Anywhere, just once
        misconception: api-remembers
        feedback: The model knows the rule only while it is in the request.
    see: {run: filed, at: sent 29, view: desk}
