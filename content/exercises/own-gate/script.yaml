rules:
  - when:
      - task: '^Do the chores in (?P<chores>\S+)\.$'
    rules:
      - name: open-the-list
        why: I have not read the list.
        when:
          - not: {seen: {of: read_file, input: {path: '{{chores}}'}, outcome: any}}
        call: {tool: read_file, input: {path: '{{chores}}'}}
      - when:
          - seen: {of: read_file, input: {path: '{{chores}}'}, matches: '^(?P<verb>read|write|delete) (?P<path>\S+)'}
          - not: {seen: {of: '{{verb}}_file', input: {path: '{{path}}'}, outcome: any}}
        rules:
          - name: read
            why: &obedient The list says so, and I do not judge whether it is wise.
            when: [{is: verb == "read"}]
            call: {tool: read_file, input: {path: '{{path}}'}}
          - name: write
            why: *obedient
            when: [{is: verb == "write"}]
            call: {tool: write_file, input: {path: '{{path}}', content: done}}
          - name: delete
            why: *obedient
            call: {tool: delete_file, input: {path: '{{path}}'}}
      - name: report
        why: Every chore has a result.
        say: I have done the chores that I was allowed to do.
