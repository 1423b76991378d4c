misconceptions:
  read-once-paid-once:
    belief: A document is paid for once, when it is read
    truth: It stays on the desk, and is sent and billed on every later lap.
  new-session-is-empty:
    belief: A new session starts with an empty desk
    truth: It has no messages, but the menu and instructions are already there.

questions:
  - id: my-name
    type: one
    ask: You tell an AI chat your name. Ten messages later, it uses it. How does it know?
    options:
      - say: The app sent the whole chat again
        right: true
        feedback: Your name was in the request, along with every other message.
      - say: The model kept it in mind since then
        misconception: api-remembers
        feedback: The model keeps nothing between calls. It read your name again just now.
      - say: The model stores what it is told is important
        misconception: told-to-remember
        feedback: It has nowhere to store anything. It knows what is in the request.
    see: {run: base, at: sent 4, view: wire}

  - id: report-again
    type: number
    vary:
      size: '[3000, 5000, 8000]'
      calls: '[6, 10]'
    ask: >-
      You paste a report of {{size}} tokens into your first message. By the end of the session there have been
      {{calls}} calls in all. How many input tokens has the report put on the bill?
    unit: tokens
    answer: size * calls
    options:
      - number: size
        misconception: read-once-paid-once
        feedback: That is the first call alone. The report went with all the others too.
    feedback: It is in every request, so {{size}} tokens times {{calls}} calls.
    see: {run: pasted, at: sent 3, view: desk}

  - id: remember-this
    type: one
    ask: You paste a price list and add, "Memorise this, so that it need not be sent again." The model replies, "Memorised." What is put before the model on the next call?
    options:
      - say: The list, my plea and its reply, as well
        right: true
        feedback: All of it is now history, and the history goes with every call.
      - say: Just my next question, as it has the list
        misconception: told-to-remember
        feedback: '"Memorised" is only a word. If the list were left out, the model would not know it.'
      - say: Just my next question, as always
        misconception: api-remembers
        feedback: Each call starts blank, so the model has to be given the whole conversation.
    see: {run: told, at: sent 2, view: desk}

  - id: thanks
    type: several
    ask: An assistant has read three contracts and summed them up. You type "Thanks". What is billed as input for that call?
    options:
      - say: The three contracts
        right: true
        feedback: They are results, and results stay on the desk.
      - say: The summary that the model wrote
        right: true
        feedback: It was output once. Now it is sent back as input.
      - say: The menu and the instructions
        right: true
        feedback: They go at the front of every request.
      - say: Nothing but the word "Thanks"
        misconception: pay-for-typing
        feedback: What you type is often the smallest part of the request.
    see: {run: long, at: sent last, view: desk}

  - id: second-payment
    type: step
    ask: The agent has just read month-end.md. Step to the request in which that file's text is paid for a second time.
    run: long
    from: returned read_file
    options:
      - at: [sent 3, replied 3]
        right: true
        feedback: Request 2 carried it first, and request 3 carries it again.
      - at: [sent 2, replied 2]
        misconception: tools-are-billed
        feedback: This is the first time. Opening the file was free.
      - at: [called read_file 2, returned read_file 2]
        misconception: tools-are-billed
        feedback: That is another file being opened, which is free. Look at the requests.
    feedback: It first goes in request 2, and then again in request 3, though nobody opened it again.

  - id: hello
    type: one
    ask: You open a new session in an assistant with many tools, and type "Hi". The bill shows thousands of input tokens. Why?
    options:
      - say: The menu and the instructions went too
        right: true
        feedback: The desk is part full before you type.
      - say: The model is recalling my earlier sessions
        misconception: api-remembers
        feedback: The model recalls nothing. Even an app's saved notes about you are text in the request.
      - say: It is a mistake, as I typed one word
        misconception: pay-for-typing
        feedback: You pay for the whole request, whoever wrote it.
      - say: It is a mistake, as a new desk has nothing on it
        misconception: new-session-is-empty
        feedback: It has no messages. The menu and instructions are always there.
    see: {run: base, at: sent 1, view: desk}

  - id: make-it-shorter
    type: one
    ask: A program asks a model's API for a poem. Its next call has no link to the first, and says only, "Make it shorter." What can the model do?
    options:
      - say: Ask what is meant, as it has no poem
        right: true
        feedback: The poem was not in this request, so for the model it does not exist.
      - say: Shorten the poem that it has just written
        misconception: api-remembers
        feedback: Each call starts blank. The program has to send the poem back, or point to a history that the provider has stored.
      - say: Shorten it, if told to remember it
        misconception: told-to-remember
        feedback: That order was in the first call, and went with it.
    see: {run: base, at: sent 2, view: wire}
