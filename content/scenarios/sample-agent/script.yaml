intents:
  find-the-launch-date:
    - List the files, then read notes.txt. When is the launch?
    - When is the launch?
    - What day is the launch?
    - What's the launch date?
    - Find out when we launch
    - Tell me the date of the launch
    - When do we go live?
    - Look up the launch day in the notes
    - Do the notes say when the launch is?
    - Which date is the launch planned for?
  answer-from-a-file:
    - Who keeps the wifi password?
    - When do the doors open?
    - How much is the hall?
    - When does the caterer need numbers?

rules:
  - name: give-a-title
    why: These instructions ask for a title, so I take the message's first words.
    when:
      - system: You name conversations
      - task: '\A\s*(?P<opening>\S+(?:[ \t]+\S+){0,5})'
    say: '{{opening.rstrip(".,?")}}'

  - when:
      - task: '(?i)\Arun:? `(?P<command>[^`]+)`\.?\z'
    rules:
      - name: report-the-command
        why: The command has run.
        when:
          - last: {of: run_command, as: printed}
        say: 'I ran `{{command}}`. {{printed}}'
      - name: run-the-command
        why: The user gave the command, word for word.
        call: {tool: run_command, input: {command: '{{command}}'}}

  - when:
      - intent: find-the-launch-date
    rules:
      - name: give-the-date
        why: A line of the file that I read is about the launch.
        when:
          - seen: {of: read_file, input: {path: notes.txt}, matches: '^(?P<line>The launch .*)'}
        say: '{{line}} That is from notes.txt.'
      - name: no-date
        why: I read the notes, and no line is about the launch.
        when:
          - seen: {of: read_file, input: {path: notes.txt}}
        say: notes.txt does not say when the launch is.
      - name: read-the-notes
        why: I have seen the files, and not yet read the notes.
        when:
          - seen: {of: run_command, outcome: any}
        call: {tool: read_file, input: {path: notes.txt}}
      - name: list-them
        why: My instructions say to look before I answer.
        call: {tool: run_command, input: {command: ls}}
