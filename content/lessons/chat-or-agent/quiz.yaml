misconceptions:
  agent-is-smarter-model:
    belief: An agent is a cleverer kind of model
    truth: The model can be the same. The harness adds the tools, the loop and the check.
  error-ends-the-job:
    belief: An error means that the agent has failed
    truth: An error is a result like any other. It guides the next attempt.
  agent-saves-tokens:
    belief: An agent uses fewer tokens than a chat
    truth: It may use more. What it saves is your carrying.
  no-error-means-right:
    belief: If there was no error, it worked
    truth: A step can run smoothly and change nothing. Only a check shows the outcome.

questions:
  - id: forty-prices
    type: one
    ask: An AI assistant says, "Done. All 40 prices in your spreadsheet are updated." What is the best evidence that they are?
    options:
      - say: A tool read the sheet back, with the new prices
        right: true
        feedback: That result came from the sheet itself, after the change.
      - say: It said "done", with no doubt or warning
        misconception: done-means-done
        feedback: It sounds just as sure when it is wrong.
      - say: Its reply has a neat table of all 40 new prices
        misconception: written-is-real
        feedback: The model wrote that table. It shows what was meant, and not what is in the sheet.
      - say: No error came up at any point while it was working
        misconception: no-error-means-right
        feedback: A protected cell, like a locked layer, might ignore a change in silence.
    see: {run: unchecked, at: replied 3, view: files}

  - id: two-apps
    type: one
    ask: Two apps use the same model. Asked to rename 200 photos, one does it, and the other tells you how. Why?
    options:
      - say: Only one harness has a tool for it
        right: true
        feedback: With no tool to ask for, the best that a model can do is tell you how.
      - say: One has trained the model to be an agent
        misconception: agent-is-smarter-model
        feedback: It is the same model. What differs is the program around it.
      - say: One lets the model itself into your folders
        misconception: model-runs-it
        feedback: The model enters nothing in either app. It writes notes, and a harness acts on them.
    see: {run: chat, at: replied 1}

  - id: book-a-room
    type: order
    ask: An agent is asked to book any free meeting room. Its first choice is taken. What happens?
    options:
      - say: The model writes a note to book Room A
        feedback: Each lap starts with a decision, written as a note.
      - say: The harness tries, and sends back "Room A is taken"
        feedback: The harness acts on the note, and an error goes back like any result.
      - say: The model asks for Room B, and the harness books it
        feedback: It has no reason to try Room B until it has read the error.
      - say: A tool reads the calendar, and shows the booking
        feedback: The check comes after the work, and before the answer.
      - say: The model tells you that Room B is yours
        feedback: The answer ends the loop, so it comes last.
    see: {run: agent, at: replied 3}

  - id: what-changes
    type: several
    ask: Each week you paste formulas from a chat into a spreadsheet, and paste the errors back. You move to an agent with the same model. What can you expect?
    options:
      - say: Errors reach the model without my help
        right: true
        feedback: The harness now does the carrying.
      - say: It can try several times on one message from me
        right: true
        feedback: The loop goes round until the model has no more notes.
      - say: It will use fewer tokens
        misconception: agent-saves-tokens
        feedback: The same results still travel, and now a menu does too. The architect's agent cost a little more.
      - say: It will stop making mistakes
        misconception: agent-is-smarter-model
        feedback: The model is the same. It can now see its mistakes, and try again.
      - say: The first error will end the job
        misconception: error-ends-the-job
        feedback: The error goes back to the model, as a clue for the next try.
    see: {run: agent, at: replied 3}

  - id: first-proof
    type: step
    ask: This time the agent is asked to turn the doors purple. Step to the first proof that they really are.
    let:
      doors: run("cad-layers", "task=Turn the doors purple")
    run: doors
    from: sent 2
    options:
      - at: [returned run_script, sent 3]
        right: true
        feedback: The script read the drawing back, and this result says what it found.
      - at: replied 2
        misconception: written-is-real
        feedback: The model has only written a script with a check in it. Nothing has run.
      - at: [replied 3, stopped]
        misconception: done-means-done
        feedback: That is the model saying so. The proof is the result that it had just read.
    feedback: The proof is the result of run_script, which says that the layer was checked.

  - id: sixty-letters
    type: one
    ask: An agent reports, "Finished. All 60 letters are saved in the Post folder." What would show that they are?
    options:
      - say: A tool's listing of the folder, with 60 files
        right: true
        feedback: That comes from the folder, and not from the model.
      - say: The 60 file names, written out in its own reply
        misconception: written-is-real
        feedback: A model can write 60 likely names whether or not the files exist.
      - say: A firm "yes" when I ask if it is sure
        misconception: done-means-done
        feedback: Unless it runs a tool to look, that is the same claim twice.
      - say: A run that ended without a single error message
        misconception: no-error-means-right
        feedback: Each letter might have been saved over the last, with no error at all.
    see: {run: agent, at: sent 4}
