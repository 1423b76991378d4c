misconceptions:
  menu-paid-once:
    belief: The menu is paid for once, when the session starts
    truth: It is part of every request, so it is billed on every lap.
  deferred-is-free:
    belief: A deferred tool costs nothing
    truth: Its name is read on every lap, and loading it takes a lap more.
  connecting-is-billed:
    belief: The charge for a server comes when it connects
    truth: Connecting is free. Its entries are billed each time the model is sent them.

questions:
  - id: thirty-and-one
    type: one
    ask: An app sends a model the full descriptions of 30 tools. The job takes several calls to the model, and uses one tool. Which descriptions do you pay for?
    options:
      - say: All 30, on every call
        right: true
        feedback: The model has to read the whole menu to choose, and it starts afresh each time.
      - say: Only the one that was used
        misconception: unused-is-free
        feedback: The other 29 were sent and read too, and reading is what is billed.
      - say: All 30, on the first call only
        misconception: menu-paid-once
        feedback: The model keeps nothing, so the menu goes again with every call.
      - say: None, just my own words
        misconception: pay-for-typing
        feedback: Everything in the request is billed, and your words are often the smallest part.
    see: {run: short, at: sent 2, view: desk}

  - id: work-out-the-tax
    type: number
    vary:
      size: '[5000, 10000, 2000]'
      laps: '[20, 50]'
    ask: >-
      A travel server adds {{size}} tokens to the menu. A job takes {{laps}} laps and never calls it.
      Input is ${{rate.input}} a million tokens, with no cache. What does the server add to the bill, in dollars?
    unit: dollars
    answer: size * laps * rate.input / 1e6
    options:
      - number: "0"
        misconception: unused-is-free
        feedback: It was never called, but its entries were read on every lap.
      - number: size * rate.input / 1e6
        misconception: menu-paid-once
        feedback: That is one lap's worth.
    feedback: '{{size}} tokens, {{laps}} times, is {{size * laps}} tokens at ${{rate.input}} a million.'
    see: {run: base, at: replied 5, view: bill}

  - id: cache-on
    type: several
    ask: A colleague keeps twelve servers connected, with nothing deferred, and turns the cache on. What is true of the tenth lap of a busy session?
    options:
      - say: The whole menu is sent
        right: true
        feedback: The provider needs the text, to see that it matches what it kept.
      - say: The menu is billed at a lower price
        right: true
        feedback: Here it is a tenth of the usual price.
      - say: The menu no longer takes room on the desk
        misconception: cache-stops-sending
        feedback: The desk is exactly as full. Only the price has changed.
      - say: The servers that go unused cost nothing
        misconception: unused-is-free
        feedback: Their entries are cheaper, and are still billed on every lap.
    see: {run: cached, at: replied 10, view: bill}

  - id: first-charge
    type: step
    ask: This job needs only the calendar. Step to the first moment at which the mail server's entries go on the bill.
    run: short
    from: connected 1
    options:
      - at: [sent 1, replied 1]
        right: true
        feedback: They are in the very first request, with all the rest of the menu.
      - at: connected 2
        misconception: connecting-is-billed
        feedback: That is between the harness and the server. The model has been sent nothing yet.
      - at: said
        misconception: pay-for-typing
        feedback: Typing costs nothing. The bill moves when a request goes to the model.
    feedback: Entries are billed when the model is sent them, and that starts with the first request.

  - id: deferred-day
    type: one
    ask: Your app defers its menu. Today, for once, you need the expenses tool. What happens?
    options:
      - say: The model spends a lap loading its entry
        right: true
        feedback: It sees the name, asks for the entry, and then writes its note.
      - say: The model calls it at once, at no extra cost
        misconception: deferred-is-free
        feedback: A name is not enough to fill in the form. The entry has to be fetched first.
      - say: The model asks the server for it directly
        misconception: mcp-talks-to-model
        feedback: The model talks to no server. It writes a note for the search tool.
      - say: The model recalls it from last week
        misconception: api-remembers
        feedback: It keeps nothing. The entry has to be on the desk.
    see: {run: fetched, at: replied 1}

  - id: one-word
    type: one
    ask: Your app has many servers, and defers nothing. In a new session you type "Hello", and it reports 18,000 tokens of input. No tool was called. What would cut that number most?
    options:
      - say: Switching off servers that I do not use
        right: true
        feedback: Their entries go with every request, even a greeting.
      - say: Typing a shorter message, such as "Hi"
        misconception: pay-for-typing
        feedback: Your word was one token of the 18,000.
      - say: Turning on the cache, so that less is sent
        misconception: cache-stops-sending
        feedback: The cache lowers the price of those tokens. It does not lower their number.
      - say: Telling the model not to call any tools today
        misconception: unused-is-free
        feedback: It called none. The entries are billed for being on the menu.
    see: {run: base, at: sent 1, view: desk}
