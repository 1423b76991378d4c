misconceptions:
  reaches-in: {belief: The model opens files, truth: The harness does.}
questions:
  - id: one
    type: one
    ask: Who opens the file?
    options:
      - {say: The harness, right: true, feedback: It has the hands.}
      - {say: The model, misconception: reaches-in, feedback: It can only write.}
  - id: several
    type: several
    ask: What is billed?
    options:
      - {say: A request, right: true, feedback: It is read.}
      - {say: A reply, right: true, feedback: It is written.}
      - {say: A search, misconception: reaches-in, feedback: That runs here.}
  - id: order
    type: order
    ask: What comes when?
    options:
      - {say: Request, feedback: The request starts a lap.}
      - {say: Note, feedback: The note answers it.}
      - {say: Result, feedback: The result comes last.}
  - id: number
    type: number
    ask: How many tokens?
    answer: "1200"
    unit: tokens
    feedback: Three times 400.
    options:
      - {number: "400", misconception: reaches-in, feedback: That is one lap.}
  - id: step
    type: step
    ask: Where does the model first write?
    run: base
    options:
      - {at: [replied 1], right: true, feedback: That is its note.}
      - {at: [sent 1], misconception: reaches-in, feedback: That is the harness writing.}
