rules:
  - when:
      - task: '^Swap (?P<first>\S+) and (?P<second>\S+)\.$'
    rules:
      - name: give-up
        why: A reply that held both writes has been answered, and this one would be no shorter.
        when:
          - seen: {of: write_file, outcome: any}
        say: I could not swap them in one reply.
      - name: read-both
        why: The text of this file is not on the desk.
        when:
          - for: {each: path, in: '[first, second]'}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        call: {tool: read_file, input: {path: '{{path}}'}}
      - name: swap
        why: Both texts are on the desk.
        when:
          - seen: {of: read_file, input: {path: '{{first}}'}, as: one}
          - seen: {of: read_file, input: {path: '{{second}}'}, as: two}
        call:
          - {tool: write_file, input: {path: '{{first}}', content: '{{two}}'}}
          - {tool: write_file, input: {path: '{{second}}', content: '{{one}}'}}
  - when:
      - task: '^Join (?P<first>\S+) and (?P<second>\S+) into (?P<target>\S+)\.$'
    rules:
      - name: report
        why: The file is written.
        when:
          - seen: {of: write_file}
          - seen: {of: read_file, input: {path: '{{first}}'}, as: one}
        say: '{{target}} now starts with: {{one.strip()}}'
      - name: read
        why: The text of this file is not on the desk.
        when:
          - for: {each: path, in: '[first, second]'}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: I will read {{path}}.
        call: {tool: read_file, input: {path: '{{path}}'}}
      - name: join
        why: Both texts are on the desk.
        when:
          - seen: {of: read_file, input: {path: '{{first}}'}, as: one}
          - seen: {of: read_file, input: {path: '{{second}}'}, as: two}
        call: {tool: write_file, input: {path: '{{target}}', content: '{{one.strip()}} {{two.strip()}}'}}
