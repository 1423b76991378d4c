try: Fix the login for emails with capital letters.

rules:
  - when:
      - heard: '(?i)\b(log|sign)[ -]?in\b.*\b(capital|case|fix|bug|broken|fail(s|ing)?\b)|\b(fix|bug|broken)\b.*\b(log|sign)[ -]?in\b'
    rules:
      - name: edit-refused
        why: My edit was refused, and the user has said nothing since.
        when:
          - last: {of: edit_file|write_file, input: {path: '(?P<path>.*)'}, outcome: denied}
        say: >-
          The edit was denied, so I could not change {{path}} and the login is not fixed.
          The fix is one line: add .lower() where the address is looked up.

      # Once a change is made: test it, and report what the tests said.
      - when:
          - seen: {of: edit_file|write_file, input: {path: '(?P<path>.*)'}, outcome: ok}
        rules:
          - name: report-success
            why: The tests ran after my edit, and none failed.
            when:
              - seen: {of: run_command, matches: '(?P<passed>\d+) passed, 0 failed', after: {of: edit_file|write_file}}
            say: >-
              Fixed. Addresses are stored in lower case, but {{path}} looked them up
              as typed. It now lower-cases them first, and all {{passed}} tests pass.

          - name: report-failure
            why: The tests ran after my edit, and some failed.
            when:
              - seen: {of: run_command, matches: '^FAIL +(?P<test>\S+)', after: {of: edit_file|write_file}}
            say: I changed {{path}}, but the tests still fail, starting with {{test}}. That needs a closer look.

          - name: run-the-tests
            why: I changed a file, and have not seen the tests run since.
            when:
              - offered: run_command
              - not: {seen: {of: run_command, after: {of: edit_file|write_file}}}
              - not: {last: {of: run_command, outcome: denied}}
            say: Now I will check that it works.
            call: {tool: run_command, input: {command: star test}}

          - name: report-untested
            why: I changed a file, and have no way to run the tests.
            say: I changed {{path}} to lower-case the address. I could not run the tests, so this has not been tested.

      # Once the check is on the desk: change the line that looks the address up.
      - when:
          - seen: {of: read_file, input: {path: '(?P<path>.*)'}, matches: '^def \w*login\w*\((?P<address>\w+)', as: source}
        rules:
          - name: nothing-to-fix
            why: The file that I read already lower-cases the address.
            when:
              - is: '".lower()" in source'
            say: '{{path}} already lower-cases the address, so I changed nothing.'

          - when:
              - seen: {of: read_file, matches: '(?P<before>\w+\.get\()(?P<key>{{address}}(\.\w+\(\))*)\)'}
              - let: {old: 'before + key + ")"', new: 'before + key + ".lower())"'}
            rules:
              - name: make-the-edit
                why: The file that I read looks the address up exactly as it was typed.
                when:
                  - offered: edit_file
                think: >-
                  The lookup is {{old}}. That keeps any capitals, and the stored addresses
                  have none, so the member is never found. The password must stay as typed.
                say: The address is looked up as typed. I will lower-case it first.
                call: {tool: edit_file, input: {path: '{{path}}', old: '{{old}}', new: '{{new}}'}}

              - name: rewrite-the-file
                why: The menu has no edit_file, but I can write the whole file out again.
                when:
                  - offered: write_file
                say: The address is looked up as typed. I will write the file again with that line changed.
                call: {tool: write_file, input: {path: '{{path}}', content: '{{source.replace(old, new)}}'}}

              - name: describe-the-edit
                why: I know the fix, but nothing on my menu changes a file.
                say: >-
                  I have no tool that changes files, so the login is not fixed.
                  In {{path}}, replace {{old}} with {{new}}.

      - name: open-the-match
        why: The search named the file with the login check, and I have not read it.
        when:
          - seen: {of: search|run_command, matches: '^(\./)?(?P<path>[^:\n]+):\d+:def \w*login\w*\('}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: The check is in {{path}}. I will read it.
        call: {tool: read_file, input: {path: '{{path}}'}}

      - name: grep-instead
        why: The menu has no search, but a shell can do the same job.
        when:
          - not: {offered: search}
          - offered: run_command
          - not: {seen: {of: run_command}}
        say: I will look for the login code.
        call: {tool: run_command, input: {command: grep -rn login .}}

      - name: search-first
        why: The task is about logging in, and I cannot see any of the project yet.
        when:
          - not: {seen: {of: search|run_command}}
        say: I will look for the login code.
        call: {tool: search, input: {pattern: login}}

  - when:
      - task: '(?i)\b(read|show|open|what is in)\b.*?(?P<path>[\w./~-]*[./][\w./-]*\w)'
    rules:
      - name: say-what-was-read
        why: The file that the user asked for is on the desk.
        when:
          - seen: {of: read_file, input: {path: '{{path}}'}, outcome: ok, as: text}
        say: '{{path}} has {{count(len(text.splitlines()), "line")}}. It begins: {{text.splitlines()[0]}}'

      - name: read-as-asked
        why: The task names a file, and I cannot see it until the harness reads it for me.
        when:
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        call: {tool: read_file, input: {path: '{{path}}'}}
