misconceptions:
  model-sees-inside-tool:
    belief: The model knows what a tool really does
    truth: It sees a name, a description and a form. It never sees the code.
  tool-choice-is-learnt:
    belief: The model learns which tool works as I use it
    truth: The model does not change. Only words last, in the menu or in saved notes.
  shortest-description-wins:
    belief: The shortest description is always the cheapest
    truth: A few more words can save a wrong call, and its result on every later lap.
  unread-fields-are-free:
    belief: I pay only for the parts of a result that get used
    truth: All of it lands on the desk, and all of it is billed.
  result-is-paid-once:
    belief: A result is paid for once
    truth: It stays on the desk, and is sent again on every later lap.

questions:
  - id: two-searches
    type: one
    ask: An assistant has one tool that searches invoices and one that searches orders. It keeps mixing them up. What is the best fix?
    options:
      - say: Reword their descriptions to say when to use each
        right: true
        feedback: The menu is what the model chooses from, in every session.
      - say: Tidy the code inside them, so that it sees the difference
        misconception: model-sees-inside-tool
        feedback: The code is never sent. The model would see the same menu as before.
      - say: Keep correcting it until it gets the idea
        misconception: tool-choice-is-learnt
        feedback: A correction lasts for one session, unless the app saves a note of it. The menu is still unclear.
    see: {run: vague, at: replied 1, view: why}

  - id: worth-the-words
    type: several
    ask: You are describing a tool called find_customer. Which of these would help the model to choose well?
    options:
      - say: Adding "Use this first, to get the id for other tools"
        right: true
        feedback: The model reads that as an order, and gets the steps in sequence.
      - say: 'Adding "Example: Who is our contact at Acme?"'
        right: true
        feedback: An example shows what kind of question the tool is for.
      - say: Explaining its purpose in a comment in its code
        misconception: model-sees-inside-tool
        feedback: Only the menu entry reaches the model.
      - say: Cutting the description to "Finds things"
        misconception: shortest-description-wins
        feedback: That saves a few tokens, and fits every search tool on the menu.
    see: {run: clear, at: replied 1, view: why}

  - id: trim-saves
    type: number
    vary:
      raw: '[2200, 5200, 3200]'
      laps: '[10, 5]'
    ask: A tool returns {{raw}} tokens, of which the job needs 200. The result goes out in {{laps}} requests. How many input tokens would trimming it save?
    unit: tokens
    answer: (raw - 200) * laps
    options:
      - number: raw - 200
        misconception: result-is-paid-once
        feedback: That is the saving on one request. The result is in all of them.
      - number: '0'
        misconception: unread-fields-are-free
        feedback: The fields that nobody needs are sent and billed with the rest.
    feedback: Each request is {{raw - 200}} tokens lighter, and there are {{laps}} of them.

  - id: wrong-turn
    type: step
    ask: In this run the two clear descriptions have been swapped by mistake. Step to where that first sends the job astray.
    run: swapped
    from: said 1
    options:
      - at: [sent 1, replied 1]
        right: true
        feedback: The model is sent a misleading menu, and its first note follows it.
      - at: [called search_records, returned search_records]
        misconception: model-sees-inside-tool
        feedback: The tool is doing its real job properly. The model had already chosen it, by the label.
    feedback: The choice is made in the first reply, before any tool has run.

  - id: ignore-the-rest
    type: one
    ask: A calendar tool returns 60 fields for each meeting, and you need three. What cuts the input bill?
    options:
      - say: Having the tool drop the other 57
        right: true
        feedback: Then they never reach the desk.
      - say: Telling the model to ignore the other 57
        misconception: unread-fields-are-free
        feedback: They are still sent and billed, along with your request to ignore them.
      - say: Asking it to remember just three
        misconception: told-to-remember
        feedback: The harness still sends the whole result on every lap.
    see: {run: trimmed, at: sent 3, view: desk}

  - id: better-but-unused
    type: one
    ask: You add a far better search tool beside the old one. Both are described as "Search the documents". What should you expect?
    options:
      - say: It may use either, until I say which is better
        right: true
        feedback: State the new tool's advantage in a line, or take the old one off the menu.
      - say: It will see that the new one is better, and use that
        misconception: model-sees-inside-tool
        feedback: The quality is in the code, which the model never sees.
      - say: It will come to prefer the new one over the weeks
        misconception: tool-choice-is-learnt
        feedback: The model learns nothing from use. Each session meets the same two labels.
      - say: Whichever it passes over will cost nothing
        misconception: unused-is-free
        feedback: Both are sent on every lap, at least by name, whichever is used.
    see: {run: vague, at: replied 1, view: why}
