rules:
  - when:
      - task: '^Read (?P<first>\S+), or failing that (?P<second>\S+)\.$'
    rules:
      - name: report
        why: A file was read.
        when:
          - last: {of: read_file, outcome: ok, as: text}
        say: 'It says: {{text}}'
      - name: try-the-next
        why: I have not tried this file.
        when:
          - for: {each: path, in: '[first, second]'}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        call: {tool: read_file, input: {path: '{{path}}'}}
  - when:
      - task: '^Read all of these: (?P<paths>.+)$'
    rules:
      - name: report-all
        why: The results are back.
        when:
          - seen: {of: read_file}
          - collect: {as: texts, value: text, when: [{seen: {of: read_file, outcome: ok, as: text}}]}
        say: 'They say: {{", ".join(sorted(texts))}}'
      - name: read-all
        why: No file depends on another, so I ask for them all at once.
        call: {each: paths.split(), tool: read_file, input: {path: '{{item}}'}}
  - name: keep-looking
    why: Nothing in the request tells me to give up.
    when:
      - task: '^Wait until (?P<path>\S+) says ready\.$'
    say: It is not ready yet. I will look again.
    call: {tool: read_file, input: {path: '{{path}}'}}
