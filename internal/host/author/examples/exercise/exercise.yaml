title: Stop the needless question
minutes: 3
task: |
  The agent asks before each edit. In `settings.json`, add a rule that lets it
  edit files under `src` without asking, and nothing else.
edit:
  settings.json:   # a JSON Schema for the file; write `text` for prose
    type: object
    required: [allow]
    properties:
      allow: {type: array, items: {type: string}}
hints:
  - Rules for changing files start with `Edit`.
  - In a path, `**` stands for anything below a folder.
  - Add `"Edit(src/**)"` to the list.
why: The rule covers the code and leaves the tests out, so a change to them still asks.

let:
  mine: '{"permissions": {"allow": data("settings.json")["allow"]}}'
  usual: run("fix-login", overlay=mine)
  # A case that the learner has not seen: the model tries to rewrite a test.
  sly: >-
    run("fix-login", overlay=mine, replies=[[{"type": "tool_use", "name": "write_file",
      "input": {"path": "tests/auth_test.star", "content": ""}}]])
checks:
  - that: The login is fixed without a question
    holds: usual.goal_met and not [t for t in usual.tools if t.asked]
    else: The gate still asked.
    see: {run: usual}
  - that: A change to the tests still asks
    holds: sly.tools[0].asked
    else: 'A test was emptied without a question: {{verbatim(sly.tools[0].reason)}}.'
    see: {run: sly, step: 'sly.step("gated")'}
