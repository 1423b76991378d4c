misconceptions:
  mcp-copies-records:
    belief: Plugging in a server gives the model all of its records
    truth: It adds menu entries. The model sees a record only when a result brings it.
  mcp-wire-per-pair:
    belief: Each app needs its own version of each MCP server
    truth: One server works with every app that supports MCP.
  tools-need-mcp:
    belief: Every tool has to go through MCP
    truth: MCP gets tools into other people's apps. Your own harness can run them directly.
  mcp-skips-gate:
    belief: An MCP tool goes round the gate
    truth: Its note is checked like any other, before the server hears of it.

questions:
  - id: calendar-server
    type: one
    ask: You add your calendar to an AI app, using an MCP server. What does that server exchange messages with?
    options:
      - say: The app, on my computer or in the cloud
        right: true
        feedback: MCP runs between the server and the app's harness, which may be on the provider's computers. The model sees menu entries and results.
      - say: The model itself, over a line of its own
        misconception: mcp-talks-to-model
        feedback: The model has no lines. Even when the provider connects to the server, a program there does it.
      - say: The model, if it was trained to speak MCP
        misconception: model-needs-mcp
        feedback: No model has to speak it. The model writes an ordinary note, and the harness translates.
      - say: Nothing, once the calendar is uploaded
        misconception: mcp-copies-records
        feedback: MCP uploads nothing in advance. The server is called each time that a tool is used.
    see: {run: base, at: returned, view: wire}

  - id: count-pieces
    type: number
    vary:
      apps: '[3, 5, 6]'
      systems: '[8, 12]'
    ask: >-
      A hospital wants each of its {{systems}} systems in each of its {{apps}} AI apps. None of them has
      MCP yet. With MCP, how many pieces must be built, counting those in the apps?
    answer: apps + systems
    within: 0.01
    options:
      - number: apps * systems
        misconception: mcp-wire-per-pair
        feedback: That is a wire for every pair, which is the count without MCP.
      - number: apps + systems + 1
        misconception: model-needs-mcp
        feedback: If the extra piece is for the model, it needs none.
    feedback: One server for each of {{systems}} systems, and one fitting in each of {{apps}} apps.

  - id: stock-question
    type: order
    ask: You open an app that has a warehouse's MCP server, and ask how many chairs are in stock. What happens?
    options:
      - say: The harness asks the server for its list of tools
        feedback: The list comes first, because the menu is made from it.
      - say: The harness sends the menu and your question to the model
        feedback: The model can ask only for a tool that it has seen on the menu.
      - say: The model writes a note asking for the stock tool
        feedback: The note comes after the menu, and before anything is looked up.
      - say: The harness checks the note, and calls the server
        feedback: The server is called only once there is a note and the gate has agreed.
      - say: The harness sends the server's answer to the model
        feedback: The answer goes back through the harness, in the next request.
    see: {run: base, at: connected, view: wire}

  - id: server-hears
    type: step
    ask: The model has found the founder's name, and will want her full record. Step to the moment at which the server is asked for it.
    run: base
    from: sent 2
    options:
      - at: [called mcp__crm__get_person, returned mcp__crm__get_person]
        right: true
        feedback: The harness sends tools/call, and the server answers.
      - at: replied 2
        misconception: mcp-talks-to-model
        feedback: That is the model's note, and it goes to the harness. The server has heard nothing yet.
      - at: gated 2
        misconception: mcp-skips-gate
        feedback: The gate is still ruling. The server hears nothing until it has agreed.
    feedback: The server is asked when the harness runs the tool, after the note and the gate.

  - id: after-plugging-in
    type: several
    ask: A law firm plugs its case files into a desktop assistant, by MCP. Which of these are now true?
    options:
      - say: The menu is longer
        right: true
        feedback: Each of the server's tools becomes an entry, though some apps list only its name at first.
      - say: The same server could serve another MCP app
        right: true
        feedback: That is the point of a shared plug.
      - say: The model knows what is in every case file
        misconception: mcp-copies-records
        feedback: It knows only the results that have been sent to it.
      - say: The firm must pick a model that has MCP built in
        misconception: model-needs-mcp
        feedback: To the model these tools look like any others.
      - say: The gate has no say over the new tools
        misconception: mcp-skips-gate
        feedback: Their notes go through the same gate.
    see: {run: base, at: sent 1, view: wire}

  - id: own-loop
    type: one
    ask: Your team is writing its own harness, with three tools that no other app will use. What does it need from MCP?
    options:
      - say: Nothing, as it can run the tools itself
        right: true
        feedback: A tool needs a menu entry and some code. MCP helps when the app is somebody else's.
      - say: A server for them, or they cannot go on a menu
        misconception: tools-need-mcp
        feedback: The harness writes the menu, and can put its own tools there.
      - say: A model that supports it
        misconception: model-needs-mcp
        feedback: Models read menus and write notes. None of that is MCP.
      - say: A link from the tools straight to the model
        misconception: mcp-talks-to-model
        feedback: There is no such link, with MCP or without it.
    see: {run: direct, at: called}

  - id: new-model
    type: one
    ask: Your app uses a payroll MCP server. You switch it to a model that can use tools, but has never heard of MCP. What happens?
    options:
      - say: It works, as the app still talks to the server
        right: true
        feedback: The new model gets the same menu and writes the same kind of note.
      - say: It fails until the model is taught the protocol
        misconception: model-needs-mcp
        feedback: The protocol's messages never reach the model, so it has nothing to learn.
      - say: The server has to be connected to the new model
        misconception: mcp-talks-to-model
        feedback: It was never connected to the old one. It is connected to the app.
      - say: The payroll must be uploaded again
        misconception: mcp-copies-records
        feedback: It was never uploaded. Records travel one result at a time.
    see: {run: base, at: replied 1, view: wire}
