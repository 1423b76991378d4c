misconceptions:
  cached-text-is-free:
    belief: Cached text costs nothing
    truth: It is billed on every lap, at a fraction of the price.
  cache-matches-anywhere:
    belief: Any text that was sent before is cheap
    truth: Only an unbroken match from the very start counts.
  cache-always-saves:
    belief: With the cache on, every call is cheaper
    truth: A write costs more than plain input. Only a later read saves money.
  any-change-breaks-cache:
    belief: Anything new breaks the cache
    truth: Adding to the end leaves the start as it was, so it still matches.

questions:
  - id: handbook
    type: one
    ask: An AI help desk puts the staff handbook before every question. It switches on Claude's "prompt caching", and the bill falls. Why?
    options:
      - say: The repeated start is billed at a lower price
        right: true
        feedback: The handbook still goes every time, and each answer is still written afresh.
      - say: The handbook no longer has to be sent each time
        misconception: cache-stops-sending
        feedback: It is all sent. That is how the provider sees that it matches.
      - say: Common questions now get a stored answer
        misconception: cache-stores-answers
        feedback: The cache holds the start of a request. It holds no answers.
      - say: The handbook is free after the first time
        misconception: cached-text-is-free
        feedback: It is cheaper, but it is billed on every call.
    see: {run: cached, at: sent 2, view: wire}

  - id: after-lunch
    type: one
    ask: You work all morning in one session, with a five-minute cache. After lunch you type "Thanks". What input is billed?
    options:
      - say: The whole morning, at the write price
        right: true
        feedback: The history goes with the word, and the cache has expired, so it is all written again.
      - say: One word, since that is all I sent
        misconception: short-after-break
        feedback: The harness sends the whole history with it, and none of that is cached now.
      - say: The whole morning, at the cheap read price
        misconception: cache-always-saves
        feedback: That would be so within five minutes. By now there is nothing left to read.
      - say: One word, as the provider has kept the rest
        misconception: api-remembers
        feedback: Each call starts blank, with or without a cache.
    see: {run: slow, at: replied 43, view: bill}

  - id: price-a-lap
    type: number
    vary:
      old: '[100000, 200000, 300000]'
    let:
      new: '4000'
    ask: >-
      A request has {{old}} tokens that match the cache, and {{new}} new ones to write. Reads are
      {{money(rate.cache_read)}} a million and writes are {{money(rate.cache_write)}}. What does the input cost, in dollars?
    unit: dollars
    answer: (old * rate.cache_read + new * rate.cache_write) / 1e6
    options:
      - number: new * rate.cache_write / 1e6
        misconception: cached-text-is-free
        feedback: That is the new part alone. The cached part is billed too.
    feedback: The reads cost {{dollars(old * rate.cache_read / 1e6)}}, and the writes add {{dollars(new * rate.cache_write / 1e6)}}.
    see: {run: cached, at: replied 5, view: bill}

  - id: what-breaks-it
    type: several
    ask: You are deep in a long Claude Code session, and the cache is warm. Which of these lose the cached conversation?
    options:
      - say: Switching to another model
        right: true
        feedback: Each model has its own cache, so the whole desk is written again.
      - say: Having the old messages summarised to make room
        right: true
        feedback: The summary takes their place, so the messages no longer match.
      - say: Correcting one word in its instructions file
        misconception: any-change-breaks-cache
        feedback: Claude Code goes on sending the old text for now. Only a harness that rewrites the instructions at once would lose the cache.
      - say: Asking about a quite different subject
        misconception: any-change-breaks-cache
        feedback: The question goes on the end. The start is as it was.
      - say: The agent reading a long new file
        misconception: any-change-breaks-cache
        feedback: Only the new result is written. The history is read cheaply.
    see: {run: 'run("long-task", "cache=on")', at: replied 29, view: bill}

  - id: first-saving
    type: step
    ask: Here is a small job with the cache on. Step to the first call that costs less because of it.
    let:
      small: >-
        run("long-task", "cache=on", "task=Which extension is reception on? It is in contacts.md.", overlay={"then": []})
    run: small
    from: said
    options:
      - at: [sent 2, replied 2]
        right: true
        feedback: Call 2 reads what call 1 wrote.
      - at: [sent 1, replied 1]
        misconception: cache-always-saves
        feedback: There is nothing to read yet. This call pays extra, to write.
      - at: [called read_file, returned read_file]
        misconception: tools-are-billed
        feedback: Opening a file is free, with or without a cache.
    feedback: Call 1 only writes. Call 2 is the first that starts with text the provider has seen.

  - id: name-first
    type: one
    ask: Every request that your app sends starts with a new ticket number, and then the same long manual. The cache is on, but saves nothing. What would help?
    options:
      - say: Moving the number to after the manual
        right: true
        feedback: Then every request starts in the same way, and the manual can match. With Anthropic's API, put a cache mark at the manual's end too.
      - say: Making the ticket number much shorter
        misconception: cache-matches-anywhere
        feedback: One different letter at the start is enough to lose all that follows.
      - say: Sending the manual in the first request only
        misconception: cache-stops-sending
        feedback: Then the later calls would have no manual. Cached text still has to be sent.
    see: {run: clock, at: sent 2, view: wire}

  - id: same-twice
    type: one
    ask: With caching on, a program sends the very same long request twice in a minute. What happens the second time?
    options:
      - say: Cheaper input, and a newly written reply
        right: true
        feedback: The input is read from the cache. The output is billed in full, and may differ.
      - say: The first reply comes back from the cache
        misconception: cache-stores-answers
        feedback: No reply is stored. The model writes another.
      - say: Nothing is sent, as the provider already has it
        misconception: cache-stops-sending
        feedback: The whole request is sent, and every token is counted.
      - say: Free input, and a newly written reply
        misconception: cached-text-is-free
        feedback: Cached input is cheap, but it is still on the bill.
    see: {run: cached, at: replied 2, view: bill}
