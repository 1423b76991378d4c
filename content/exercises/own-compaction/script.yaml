rules:
  - when:
      - heard: 'Follow the trail from (?P<start>\S+) and write the password to (?P<target>\S+)\.'
      # Where the trail has got to: by the newest page, or else by a summary.
      - any:
          - - seen: {of: read_file, matches: '^(?P<clue>(Next page|Password): \S+)'}
          - - heard: '(?P<clue>(Next page|Password): \S+)'
          - - let: {clue: '"Next page: " + start'}
      - let: {value: 'clue.split()[-1]'}
    rules:
      - name: summarise
        why: I was asked for a summary. I keep the task and the latest clue, and drop the pages.
        when:
          - said: '(?i)\bsummari[sz]e\b|\b(write|give|make)\b.*\bsummary\b'
        say: |-
          The task: Follow the trail from {{start}} and write the password to {{target}}.
          {{clue}}
      - name: report
        why: The password is written.
        when:
          - seen: {of: write_file}
        say: The password is in {{target}}.
      - name: write-it-down
        why: The trail has ended.
        when:
          - is: clue.startswith("Password")
        say: '{{clue}}'
        call: {tool: write_file, input: {path: '{{target}}', content: '{{value}}'}}
      - name: follow
        why: This is the latest clue on the desk.
        say: '{{clue}}'
        call: {tool: read_file, input: {path: '{{value}}'}}
