misconceptions:
  try-again-helps:
    belief: A stuck model will get there if it keeps trying
    truth: With nothing new on the desk, it can only guess again. It needs a new fact.
  failed-laps-are-free:
    belief: Only the attempt that works is billed
    truth: Every lap is billed, and each one resends the failures before it.
  any-error-is-a-spiral:
    belief: Any error means that the agent is stuck
    truth: Errors guide it. The sign of trouble is the same error coming back.
  model-sees-api-retries:
    belief: The model handles a busy provider
    truth: The harness waits and resends. The model never learns of it.

questions:
  - id: fourth-upload
    type: one
    ask: An assistant has failed four times to upload a file, always with "folder not found". You know that the folder was renamed. What do you do?
    options:
      - say: Stop it, and give it the new name
        right: true
        feedback: That is the one fact it lacks, so its next try can be aimed.
      - say: Tell it firmly to try harder this time
        misconception: try-again-helps
        feedback: Effort is not what it lacks. It does not know the name.
      - say: Wait, as failed tries are free
        misconception: failed-laps-are-free
        feedback: Each try is a billed lap, and carries all the failures before it.
      - say: Relax, as it now says "that should fix it"
        misconception: done-means-done
        feedback: Those are only words. Look at the result that follows them.
    see: {run: told, at: said 2}

  - id: signs
    type: several
    ask: Which of these suggest that an assistant is going round in circles?
    options:
      - say: Three different edits each end in the same error
        right: true
        feedback: The wording changes, and the result does not.
      - say: It keeps changing one line, and reads nothing new
        right: true
        feedback: With no new facts on the desk, each change is a guess.
      - say: Each fix gets further, and meets a different error
        misconception: any-error-is-a-spiral
        feedback: That is progress. Each new error tells it something.
      - say: The app shows "Provider busy, retrying"
        misconception: model-sees-api-retries
        feedback: That is the harness waiting its turn. The model is not guessing at anything.
    see: {run: base, at: flagged}

  - id: cost-of-circling
    type: number
    vary:
      tries: '[5, 10, 8]'
      desk: '[100000, 50000]'
    let:
      rate: price("teaching")
    ask: >-
      Late in a long session, the desk holds about {{desk}} tokens. The assistant makes {{tries}} failed
      tries, at one lap each. Input is ${{rate.input}} a million tokens, with no cache. About what does
      their input cost, in dollars?
    unit: dollars
    answer: tries * desk * rate.input / 1e6
    options:
      - number: desk * rate.input / 1e6
        misconception: api-remembers
        feedback: That sends the desk once. It is sent again for every try.
      - number: '0'
        misconception: failed-laps-are-free
        feedback: A lap is billed whether or not its fix works.
    feedback: Each try resends the desk, for {{round(desk * rate.input / 1e4)}} cents, and there are {{tries}} of them.
    see: {run: base, at: replied last, view: bill}

  - id: same-error-again
    type: step
    ask: Step to where the results first show that a guess at the column has changed nothing.
    run: base
    from: replied 4
    options:
      - at: [failed run_command 3, sent 5]
        right: true
        feedback: A new wording with the same error is the first sign of a spiral.
      - at: returned edit_file 2
        misconception: done-means-done
        feedback: That shows only that the edit was made. Running the report shows whether it helped.
      - at: [stopped]
        misconception: try-again-helps
        feedback: It was plain long before the money ran out.
    feedback: The report is run after the first guess, and still says "a booking has no amount".

  - id: busy-provider
    type: order
    ask: The provider is overloaded for a few seconds. What happens to your request?
    options:
      - say: The provider answers with an error
        feedback: Nothing is retried until a request has failed.
      - say: The harness waits briefly, and sends it again
        feedback: The first wait is the shortest.
      - say: It fails again, so the harness waits longer
        feedback: The wait grows with each failure in a row.
      - say: The model reads the request for the first time
        feedback: The model sees only the request that gets through.
    see: {run: busy, at: faulted 2}

  - id: morning-after
    type: one
    ask: You left a job running overnight. Its last words are "This time I have it", and the stop reason is `budget`. What do you know?
    options:
      - say: It was cut off, and may be unfinished
        right: true
        feedback: The harness halted it. Look at the last result to see how things stand.
      - say: It found the fix just before the money ran out
        misconception: done-means-done
        feedback: It wrote that before it saw the result. Our model said the same, and was wrong.
      - say: A larger budget would finish it
        misconception: try-again-helps
        feedback: If it was circling, more money buys only more guesses.
    see: {run: base, at: stopped}

  - id: date-format
    type: one
    ask: An assistant's import keeps failing with "bad date", whatever it tries. You can see that the file puts the day first. Which message helps most?
    options:
      - say: Stop. "Bad date" is because the day comes first
        right: true
        feedback: It has the exact error and its cause, so one aimed step can end it.
      - say: That is still wrong. Please look again, more carefully
        misconception: try-again-helps
        feedback: It knows that it is wrong. It does not know why.
      - say: Take all the tries you need, as I pay only for success
        misconception: failed-laps-are-free
        feedback: You pay for every lap, and none of them brings it the missing fact.
    see: {run: told, at: replied 6}
