misconceptions:
  always-means-this-one:
    belief: '"Always" covers only the command that I was shown'
    truth: It adds a rule, and the rule covers every later command that matches.
  gate-knows-danger:
    belief: The gate can tell what is dangerous
    truth: Its rules only match words. Some apps add a second model to judge the rest, and that can be wrong.
  narrow-rule-wins:
    belief: The most exact rule decides
    truth: Deny comes first, then ask, then allow, however exact each rule is.
  gate-question-is-harm:
    belief: A bad note has already done harm
    truth: A note is only text. Nothing happens until the gate lets it through.

questions:
  - id: blocked-payroll
    type: one
    ask: You forbid an assistant's file-reading tool to open payroll.csv. It may still run commands freely. Are the salaries safe from it?
    options:
      - say: No, a command could show the same text
        right: true
        feedback: A search or a script can reach the file without the reading tool.
      - say: Yes, since that rule locks the file itself
        misconception: deny-read-protects
        feedback: The rule stops some ways of asking. The file is as open as ever.
      - say: Yes, if I also tell it to stay out
        misconception: instructions-bind
        feedback: That is advice to the model. Nothing enforces it.
      - say: Yes, since what a command shows stays on my computer
        misconception: local-sends-nothing
        feedback: What a command shows is a result, and goes to the provider in the next request.
    see: {run: searched, at: returned run_command}

  - id: chained-invoices
    type: one
    ask: Your gate goes by rules alone, and its only rule allows `ls *`. The model asks to run `ls invoices && rm -rf invoices`. What does the gate do?
    options:
      - say: It asks, as no rule allows the second part
        right: true
        feedback: Every part of a chain must be allowed. Now it is up to you to read to the end.
      - say: It runs the line, as it starts with a command that you allow
        misconception: first-word-safe
        feedback: The line holds two commands, and each is judged alone.
      - say: It refuses, as deleting is dangerous
        misconception: gate-knows-danger
        feedback: In this gate only a deny rule refuses. With no rule, it asks.
    see: {run: base, at: asked 2}

  - id: good-to-allow
    type: several
    ask: Your gate goes by rules alone, and you are tired of its questions. Which of these are sensible to allow for good?
    options:
      - say: Listing the files in a folder
        right: true
        feedback: It is frequent, and changes nothing.
      - say: The one command that runs your own tests
        right: true
        feedback: It is narrow, and needed after every change.
      - say: '`curl *`, as it only fetched a harmless web page last time'
        misconception: always-means-this-one
        feedback: The star covers every address, and curl can send files as well as fetch them.
      - say: The whole shell, as the gate would still stop anything bad
        misconception: gate-knows-danger
        feedback: The gate does what the rules say. That rule says yes to everything.
    see: {run: always, at: gated run_command 3}

  - id: two-rules
    type: one
    ask: One rule denies `git push *`. Another allows exactly `git push origin drafts`. The model asks for that very command. What happens?
    options:
      - say: It is refused without a question
        right: true
        feedback: The deny list is checked first, and the first match decides.
      - say: It runs, as the allow rule is more exact
        misconception: narrow-rule-wins
        feedback: Being exact counts for nothing. Deny is checked first.
      - say: It runs if the gate finds it harmless
        misconception: gate-knows-danger
        feedback: A deny rule matches, so nothing is weighed up.

  - id: last-chance
    type: step
    ask: In this run the folder scratch is lost. Step to the last moment at which the person had a say in it.
    run: always
    from: sent 2
    options:
      - at: [replied 2, asked 1]
        right: true
        feedback: A harmless question can still have a costly answer.
      - at: replied 3
        misconception: gate-question-is-harm
        feedback: That is only the model's note. Without the new rule, the gate would have held it.
      - at: [gated run_command 3, called run_command 3]
        misconception: always-means-this-one
        feedback: Nobody was asked here. The earlier answer had already settled it.
    feedback: It was the "always" to deleting debug.log. After that, no delete was shown to anyone.

  - id: order-at-the-gate
    type: order
    ask: A note asks to run `cat notes.txt && rm notes.txt`. In what order does our gate work?
    options:
      - say: It splits the line into its two commands
        feedback: The line is split first, so that a harmless start cannot carry the rest.
      - say: It looks for a deny rule for each
        feedback: Deny is the first list, so nothing can overrule it.
      - say: It looks for an ask rule
        feedback: Ask comes after deny and before allow.
      - say: It looks for an allow rule
        feedback: Allow is the last list to be checked.
      - say: If either command matched no rule, it asks you
        feedback: This is what is left when the lists say nothing.
    see: {run: base, at: asked 2}

  - id: contracts-folder
    type: one
    ask: Reading `contracts/` is denied. With no sandbox, the assistant runs an allowed shell command that searches the whole project for "fee". What can reach the provider?
    options:
      - say: Matching lines, even from the contracts
        right: true
        feedback: The command never names the folder, so the deny rule does not match.
      - say: Matching lines from every folder but that one
        misconception: deny-read-protects
        feedback: The gate judges the words of the command. It does not filter what comes back.
      - say: Nothing, as the search ran on my computer
        misconception: local-sends-nothing
        feedback: It ran there, but its result is sent in the next request.
    see: {run: searched, at: sent 2}
