misconceptions:
  tools-are-billed:
    belief: Running a tool is what costs money
    truth: Running it on your computer is free. Sending its result to the model is billed.
  all-uploaded:
    belief: The model can see all my files
    truth: It sees only what the harness has put in the request.

questions:
  - id: who-sends
    type: one
    ask: An assistant sends an email with a tool on your laptop. What really sent it?
    options:
      - say: The harness, acting on the model's note
        right: true
        feedback: The model asked, and the program on your laptop did it.
      - say: The model, by connecting to your mail account
        misconception: model-runs-it
        feedback: The model connects to nothing. It can only write a note asking for the email to be sent.
      - say: The model, by writing "email sent" in its reply
        misconception: written-is-real
        feedback: Those would be only words. No email leaves until a tool is run.
      - say: The provider, who has a copy of all your files
        misconception: all-uploaded
        feedback: The provider needs no such copy, and does not run your laptop's tools.
    see: {run: base, at: called edit_file}

  - id: one-lap
    type: order
    ask: You ask an assistant what is in budget.txt. What happens?
    options:
      - say: The harness sends your question and the menu
        feedback: The model can do nothing until it has been sent a request.
      - say: The model writes a note asking for the file
        feedback: The note comes before any action, because the harness acts only on notes.
      - say: The harness checks the note, and opens the file
        feedback: The file is opened only after the model has asked and the gate has agreed.
      - say: The harness sends the file's text to the model
        feedback: The model cannot see the text until another request carries it.
      - say: The model writes its answer
        feedback: The answer comes last, once the text is on the desk.
    see: {run: base, at: replied read_file}

  - id: salaries
    type: one
    ask: An assistant that is installed on your own laptop sums up a file of salaries. Who has seen the salaries?
    options:
      - say: The provider, since the text was sent in a request
        right: true
        feedback: The harness is on your laptop, but the model is not. Whatever it reads has crossed the internet.
      - say: Nobody else, since the assistant runs on my own laptop
        misconception: local-sends-nothing
        feedback: Only the harness runs there. To be summed up, the text had to go to the model.
      - say: Nobody else, since the model opened the file where it lay
        misconception: model-runs-it
        feedback: The model cannot open anything. The text has to be sent to it.
      - say: The provider, who was sent every file when I installed it
        misconception: all-uploaded
        feedback: This harness sends a file only when the model asks for it and the gate agrees.
    see: {run: base, at: sent 3}

  - id: what-is-billed
    type: several
    ask: An assistant searches ten thousand files on your computer, and finds three matching lines. What goes on the bill?
    options:
      - say: The note in which the model asked for the search
        right: true
        feedback: The model wrote it, and all that it writes is billed.
      - say: The three lines, once they are sent to the model
        right: true
        feedback: Reading a result is billed like any other text.
      - say: The ten thousand files that were searched
        misconception: all-uploaded
        feedback: They never left your computer. Only the result was sent.
      - say: The time that the search took to run
        misconception: tools-are-billed
        feedback: Your own computer did that work, for nothing.
    see: {run: base, at: called search}

  - id: file-changes
    type: step
    ask: Here is the run again. Step to the moment at which the file on your computer is really changed.
    run: base
    from: sent 3
    options:
      - at: [called edit_file, returned edit_file]
        right: true
        feedback: The harness runs the tool.
      - at: replied edit_file
        misconception: model-runs-it
        feedback: That is only the model's note. The gate could still refuse it.
      - at: [replied last, stopped]
        misconception: done-means-done
        feedback: That is the model saying so, afterwards. Words change no file.
    feedback: The file changes when the harness runs edit_file, on the arrow that reaches the files.

  - id: no-tool-ran
    type: one
    ask: An assistant with no tools on its menu replies, "I ran your tests, and all 12 pass." What do you know?
    options:
      - say: No tests ran. It only wrote those words
        right: true
        feedback: With no tool there was no note and no result. It wrote a likely sentence.
      - say: They passed, or it could not have given the number
        misconception: written-is-real
        feedback: A model can write any number. Only a tool's result shows that something ran.
      - say: It ran them on the provider's computers instead
        misconception: model-runs-it
        feedback: Some apps can run code there, but that takes a tool too. The model itself only reads and writes text.
      - say: They ran, and I can ask the model how it did that
        misconception: model-knows-harness
        feedback: It would only write another likely sentence. Look for the tool's result instead.
    see: {run: base, at: returned run_command}
