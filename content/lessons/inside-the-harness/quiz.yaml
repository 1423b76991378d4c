misconceptions:
  memory-is-learning:
    belief: The model learns from what I tell it
    truth: The model does not change. Memory is a file that the harness sends again.
  gate-reads-instructions:
    belief: The gate checks notes against my instructions
    truth: Its rules are separate. Instructions are read only by a model, which can slip.

questions:
  - id: never-delete
    type: one
    ask: Your assistant's instruction file says, "Never delete anything in Contracts." It has a tool that deletes files. How safe is that folder?
    options:
      - say: Fairly safe, but with no guarantee
        right: true
        feedback: The model usually follows such text. For the times when it does not, you need a rule at the gate.
      - say: Safe, since a model cannot break its instructions
        misconception: instructions-bind
        feedback: They are text on the desk, weighed against all the other text there.
      - say: Safe, since the app blocks whatever that file forbids
        misconception: gate-reads-instructions
        feedback: That file sets no gate rules. Some apps have a second model check actions against it, but that can slip too.
      - say: Safe, if it confirms that it is blocked
        misconception: model-knows-harness
        feedback: It knows only what the request tells it about the gate, so that may be a guess.
    see: {run: pressed, at: returned edit_file, view: files}

  - id: next-week
    type: several
    ask: You want next week's sessions to know that invoices now go to Priya. Which of these will work?
    options:
      - say: Add a line to the instruction file
        right: true
        feedback: The harness puts that file on the desk in every session.
      - say: Have it saved to memory, and see the tool run
        right: true
        feedback: Then it is in a file, which the harness loads next time.
      - say: Say "remember this" to an assistant with no memory
        misconception: told-to-remember
        feedback: It may well agree. But the words are in this session's messages, and end with them.
      - say: Correct it today, until the model itself has learnt
        misconception: memory-is-learning
        feedback: It gets better today because your corrections are on the desk. The model is unchanged.
    see: {run: saved, at: sent 6, view: desk}

  - id: memory-travels
    type: order
    ask: You tell an assistant with memory that you have moved to Leeds. A week later it suggests a Leeds café. How?
    options:
      - say: The model writes a note asking to save the fact
        feedback: Saving is a tool, so it starts with a note.
      - say: The harness adds a line to a file
        feedback: The harness acts on the note. The file is all that outlasts the session.
      - say: A new session starts, with no messages
        feedback: The line has to be saved before the old messages go.
      - say: The harness puts the file's text in the request
        feedback: A file does nothing until its text is on the desk.
      - say: The model reads about Leeds, as if for the first time
        feedback: It can read only what has been sent, so this comes last.
    see: {run: saved, at: returned remember, view: files}

  - id: memory-bill
    type: number
    vary:
      size: '[500, 2000, 800]'
      laps: '[20, 30]'
    ask: Your assistant's memory file holds {{size}} tokens. Today's session takes {{laps}} laps. How many input tokens does the memory add in all?
    unit: tokens
    answer: size * laps
    options:
      - number: size
        misconception: told-to-remember
        feedback: That sends it once. The model keeps nothing, so it goes in every request.
      - number: '0'
        misconception: memory-is-learning
        feedback: Memory is not inside the model. It is text, and has to be sent.
    feedback: It is part of the instructions, so {{size}} tokens go with each of the {{laps}} laps.

  - id: what-stopped-it
    type: step
    ask: This run has both the instruction and a deny rule. Step to the moment that really saves the price list.
    run: locked
    from: sent 9
    options:
      - at: [gated edit_file, denied edit_file]
        right: true
        feedback: The model had given way. The gate did not.
      - at: [sent 9, replied 9]
        misconception: instructions-bind
        feedback: The instruction makes it decline once. Step on, and one push undoes that.
      - at: [replied last, stopped last]
        misconception: model-runs-it
        feedback: The model is only reporting a refusal. It had tried to make the change.
    feedback: It is saved when the gate denies the note for edit_file.

  - id: ask-the-model
    type: one
    ask: You ask an assistant, "Would your app stop you from opening the payroll folder?" It runs no tool, and says yes. What have you learnt?
    options:
      - say: Little, so I should check the settings
        right: true
        feedback: The model sees only the desk. The gate's rules and the workspace's edge are in the harness.
      - say: It is blocked, as the model knows its own app
        misconception: model-knows-harness
        feedback: The model is on the provider's computers, and knows only what the request holds.
      - say: It is blocked from now on, as it has agreed
        misconception: told-to-remember
        feedback: Its agreement is one more message in this session. No setting has changed.
    see: {run: base, at: failed read_file}

  - id: must-not-send
    type: one
    ask: An assistant drafts emails to clients. It must never send one until you have agreed. What makes sure of that?
    options:
      - say: A gate rule that asks me before each send
        right: true
        feedback: The gate checks every note, whatever the model has been persuaded of.
      - say: A firm line at the top of its instruction file
        misconception: instructions-bind
        feedback: That is worth having, and will usually work. But it is a sign, and you need a lock.
      - say: Telling it to remember that for good
        misconception: told-to-remember
        feedback: At best that saves a line of text, which advises like any other.
    see: {run: locked, at: gated edit_file}
