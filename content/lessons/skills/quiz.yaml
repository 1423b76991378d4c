misconceptions:
  skills-sent-whole:
    belief: Every skill is sent in full, all the time
    truth: Only names and descriptions are. A page is sent once it has been opened.
  skill-is-training:
    belief: A skill trains the model
    truth: It is a text file. The model knows it only while it is on the desk.
  skill-found-by-steps:
    belief: The model looks through the steps to choose a skill
    truth: It chooses from names and descriptions. It sees the steps only afterwards.
  skill-goes-back:
    belief: An opened skill is paid for only once
    truth: It is a result on the desk, and is sent again on every later lap.

questions:
  - id: fifty-installed
    type: one
    ask: You install 50 skills, which are written procedures that your assistant can look up. Today's job uses none. What do they add to each request?
    options:
      - say: At most, names and descriptions
        right: true
        feedback: The index has to ride along, or the model could not know what there is to open. Claude Code drops descriptions if it grows too long.
      - say: Nothing, since none is used
        misconception: unused-is-free
        feedback: The pages cost nothing, but the index is sent and billed on every lap.
      - say: The full text of all fifty procedures
        misconception: skills-sent-whole
        feedback: The steps stay on the shelf until the model asks for them.
      - say: Nothing, since the model has learnt them
        misconception: skill-is-training
        feedback: Installing a skill saves a file. The model does not change.
    see: {run: lazy, at: sent 1, view: desk}

  - id: never-opens
    type: one
    ask: Your skill for refunds is named "fin-3" and described as "Finance process". The assistant never opens it. What will help?
    options:
      - say: Say in the description that it is for refunds
        right: true
        feedback: The name and description are all that the model has to choose by.
      - say: Put "use this for refunds" at the top of the steps
        misconception: skill-found-by-steps
        feedback: The model would see that only after opening the skill.
      - say: Open it by name once, so that it learns
        misconception: skill-is-training
        feedback: That works for one session. The next starts with the same unhelpful index.
    see: {run: lazy, at: replied 1, view: why}

  - id: index-and-page
    type: number
    vary:
      page_size: '[2000, 3000, 1500]'
      after: '[4, 6]'
    ask: >-
      A job takes 10 laps. The index of skills is 500 tokens. One skill of {{page_size}} tokens is opened, in time for
      the last {{after}} laps. How many input tokens do the index and that skill add in all?
    unit: tokens
    answer: 10 * 500 + after * page_size
    options:
      - number: 10 * 500 + page_size
        misconception: skill-goes-back
        feedback: That counts the page once. It stays on the desk.
      - number: 10 * (500 + page_size)
        misconception: skills-sent-whole
        feedback: That counts the page on the laps before it was opened, too.
      - number: after * page_size
        misconception: unused-is-free
        feedback: That leaves out the index, which goes with every lap.
    feedback: The index is 10 times 500, or 5,000. The page adds {{after}} times {{page_size}}, or {{after * page_size}}.

  - id: steps-arrive
    type: step
    ask: This time you ask for a meeting room. Step to where the booking procedure's steps are first sent to the model.
    run: run("skill-binder", "task=Please book a meeting room.")
    from: said 1
    options:
      - at: [sent 2, returned open_skill]
        right: true
        feedback: The page comes back as a result, and goes to the model in request 2.
      - at: sent 1
        misconception: skills-sent-whole
        feedback: The first request holds only the index.
      - at: replied 1
        misconception: skill-found-by-steps
        feedback: The model chose from the description. It is asking for steps that it has not seen.
    feedback: Until the harness has run open_skill, the model has only the index.

  - id: what-a-skill-does
    type: several
    ask: Your expenses skill says, "Never approve over £500." Which of these are true?
    options:
      - say: The model sees that line only once the skill is opened
        right: true
        feedback: It is among the steps, so it is not in the index.
      - say: I can change the limit by editing a text file
        right: true
        feedback: The next time that the skill is opened, the model reads the new figure.
      - say: A claim for £600 now cannot be approved
        misconception: instructions-bind
        feedback: That line is advice. A limit that must hold needs a program to check it.
      - say: Once opened, it is known in all later sessions
        misconception: skill-is-training
        feedback: Each new session starts with the index alone.
    see: {run: reworded, at: returned open_skill}

  - id: tidy-the-binder
    type: one
    ask: Your assistant has 200 skills, and you only ever use five. Which change makes every request smaller?
    options:
      - say: Removing the 195 that I never use
        right: true
        feedback: Each one takes its name and description out of the index.
      - say: Shortening the steps of those 195
        misconception: skills-sent-whole
        feedback: Their steps were never being sent.
      - say: Telling it to remember to ignore them
        misconception: told-to-remember
        feedback: The index would still be sent, and now your words as well.
      - say: None, as unused skills are free
        misconception: unused-is-free
        feedback: Their pages are free. Their 195 lines of the index are not.
    see: {run: lazy, at: end, view: desk}
