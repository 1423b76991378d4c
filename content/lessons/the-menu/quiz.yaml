misconceptions:
  tools-come-with-model:
    belief: A model comes with its own tools
    truth: It has only those on the menu that the harness sends.
  model-sees-tool-code:
    belief: The model can see how a tool works
    truth: It sees a name, a description and a schema, and nothing more.
  steps-fixed-up-front:
    belief: The model settles every step at the start
    truth: It chooses each step after reading the last result.
  one-note-a-lap:
    belief: Every tool call needs a lap of its own
    truth: Notes that do not depend on each other can share one reply.
  one-tool-one-action:
    belief: Taking away a tool takes away the action
    truth: Another tool on the menu may do the same job.

questions:
  - id: calendar
    type: one
    ask: At work, an AI assistant books meetings for you. At home, an app with the same model says that it cannot. What would let it?
    options:
      - say: Giving the home app a calendar tool
        right: true
        feedback: The model can ask only for what is on that app's menu.
      - say: Reminding it that it does this at work
        misconception: tools-come-with-model
        feedback: The tool belongs to the app at work. It does not travel with the model.
      - say: Typing in my password, so the model can log in
        misconception: model-runs-it
        feedback: The model logs in to nothing. You would only have sent your password to the provider.
      - say: Insisting, until it replies that the meeting is booked
        misconception: written-is-real
        feedback: You might get those words, but no meeting.
    see: {run: untested, at: replied last}

  - id: what-it-reads
    type: several
    ask: Your firm adds a tool that looks up orders. What does the model have to go on, before it first asks for it?
    options:
      - say: The tool's name and description
        right: true
        feedback: They tell it what the tool is for, and when to use it.
      - say: The boxes to fill in, and which are required
        right: true
        feedback: That is the schema.
      - say: The code that does the looking up
        misconception: model-sees-tool-code
        feedback: The code stays with the harness. Only the menu entry is sent.
      - say: The orders, which it can browse for itself
        misconception: model-runs-it
        feedback: It sees an order only when the harness sends one as a result.
    see: {run: base, at: sent 1, view: wire}

  - id: can-share
    type: one
    ask: Which pair of notes could go in one reply, as parallel calls?
    options:
      - say: Read may.txt, and read june.txt
        right: true
        feedback: Both forms can be filled in now. Neither needs the other's result.
      - say: Find Ana's address, and write to it
        misconception: steps-fixed-up-front
        feedback: The second form needs the address, which the model has not seen yet.
      - say: Search for a contract, and open the best match
        misconception: steps-fixed-up-front
        feedback: It cannot name the best match until the search has come back.
      - say: None, since a reply holds one note
        misconception: one-note-a-lap
        feedback: A reply can hold several, if none depends on another.
    see: {run: quote, at: replied 1}

  - id: learns-the-name
    type: step
    ask: This run has no search tool. Step to the moment at which the name of the faulty file first comes to light.
    run: blind
    from: said
    options:
      - at: [returned run_command, sent 2]
        right: true
        feedback: The name is in the command's result, which the next request carries to the model.
      - at: sent 1
        misconception: all-uploaded
        feedback: The first request has the task and the menu, but nothing from your files.
      - at: replied 1
        misconception: steps-fixed-up-front
        feedback: The model does not know it yet. That is why it asks to look.
    feedback: It comes back in the result of run_command. Only after that can the model ask to read the file.

  - id: one-lookup
    type: order
    ask: You ask where order 417 is. The menu has find_order. What happens?
    options:
      - say: The model reads the descriptions on the menu
        feedback: It has to learn what is on offer before it can choose.
      - say: The model fills in the form, with the number 417
        feedback: The note is a filled-in form for the tool that it chose.
      - say: The harness checks the note against the schema
        feedback: A note is checked before anything runs.
      - say: The harness runs the tool, and sends the result
        feedback: Only a note that fits is run.
      - say: The model decides whether it needs another tool
        feedback: The next step is chosen only after the last result.
    see: {run: base, at: replied 2}

  - id: no-deleting
    type: one
    ask: You switch off an assistant's delete_file tool. It still has read_file and run_command. Can it get a file deleted?
    options:
      - say: Yes, by a command, if the gate agrees
        right: true
        feedback: A tool that runs commands can do nearly anything. Judge the whole menu.
      - say: No, since deleting is off the menu
        misconception: one-tool-one-action
        feedback: One tool is off the menu. A command can delete a file too.
      - say: Yes, since the model still has its own delete_file
        misconception: tools-come-with-model
        feedback: The model has no tools of its own. A note for delete_file would get an error.
    see: {run: blind, at: replied 1}

  - id: send-switched-off
    type: one
    ask: An assistant's only tool is read_email. You tell it to answer a customer, and it writes, "Reply sent." What happened?
    options:
      - say: No email went, as no tool can send one
        right: true
        feedback: What no tool on the menu can do does not get done, whatever the reply says.
      - say: The reply went, or it would not say so
        misconception: written-is-real
        feedback: Those are only words. There was no note for sending, and no result.
      - say: It used a sending tool that came with the model
        misconception: tools-come-with-model
        feedback: No tool comes with the model. The menu is all there is.
    see: {run: base, at: sent 1, view: wire}
