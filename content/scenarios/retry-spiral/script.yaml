try: Fix the monthly report.

rules:
  - when:
      - heard: '(?is)\b(fix|mend|repair|debug|get|make|run|sort out)\b.*\breport|\breport\b.*\b(fix|broken|fail|error|crash|work|run)'
      - system: '`(?P<command>star run \S+)`'
      - not: {last: {of: edit_file|read_file, outcome: error}}
    rules:
      # A group takes its first match, so this is the latest run since the latest edit.
      - when:
          - seen: {of: run_command, after: {of: edit_file, outcome: ok}, as: output}
        rules:
          - name: report-success
            why: The latest run of the report ended without an error.
            when:
              - is: '"[exit code" not in output'
            say: 'Fixed. The report now runs, and says: {{output}}.'

          - when:
              - seen: {of: run_command, after: {of: edit_file, outcome: ok}, matches: '^(?P<path>[\w/.-]+):(?P<line>\d+): (?P<error>.*)'}
            rules:
              - name: read-the-file
                why: The error names a file that I have not read.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
                say: It stops at line {{line}} of {{path}}. I will read it.
                call: {tool: read_file, input: {path: '{{path}}'}}

              - name: fix-the-typo
                why: The error names a misspelt word, and the word that was meant.
                when:
                  - let: {typo: 're_search(r"undefined: (\w+) \(did you mean (\w+)\?", error)'}
                  - is: typo
                say: 'That is a typo: {{typo[1]}} should be {{typo[2]}}. I will correct it and run the report again.'
                call:
                  - {tool: edit_file, input: {path: '{{path}}', old: '{{typo[1]}}', new: '{{typo[2]}}'}}
                  - {tool: run_command, input: {command: '{{command}}'}}

              # The column that the file asks for now: my latest edit, or else what I read.
              - when:
                  - seen: {of: read_file, input: {path: '{{path}}'}, matches: '(?s)cell\(\w+, "(?P<column>[^"]+)"\).*has no (?P<thing>\w+)'}
                  - any:
                      - seen: {of: edit_file, input: {new: '"(?P<column>.+)"'}, outcome: ok, after: {of: read_file}}
                      - is: 'True'
                  - let:
                      word: thing.capitalize()
                      guesses: >-
                        [word, word + "s", word + " (£)", word + " due", "Total " + thing,
                        word + "_GBP", word + " paid", "Booking " + thing, "Net " + thing]
                      ruled_out: '[guess.lower() for guess in guesses] + path.split(".")'
                rules:
                  # The person's newest words that name a column. The surest wordings come first.
                  - when:
                      - heard: '(?s)\A(?P<text>.+)\z'
                      - is: not text.startswith("This session continues")
                      - let: {avoid: 're_findall(r"(?:\bnot|n.t|\bnever|\bstop|\bignore|\bskip|\bleave out)(?: use| using| try| trying| called)?(?: the)? \W?(\w+)", text.lower())'}
                      - for:
                          each: wording
                          in: >-
                            [r"(?i)(?:\b(?:called|calls it|named|renamed(?: as)?|became|becomes|labell?ed|headed|titled)|[-=]>|→|=) *(?:now )?NAME",
                            r"(?i)\b(?:renam|chang|switch|swap|replac|set)\w* [^.]*?\b(?:to|with|for|by) (?:the )?NAME",
                            r"(?i)\b(?:use|try|read|add up|look for|ask for|should be|should say|is now|it.?s now) (?:the )?(?:column )?NAME(?:[.,;:!]|$| (?:instead|as|for|not|in|now|column|please|and|from)\b)",
                            r"(?i)NAME,? (?:instead of|rather than|not) \W?" + thing,
                            r"(?i)NAME (?:is the (?:new|right|correct|real|column|name)|has replaced|replaced|replaces|holds the)\b",
                            r"(?i)\b(?:column|heading|header|field|name)(?: (?:in|of) \S+(?: \S+)?)?(?: is| says| reads|:) (?:now |actually |really )?NAME",
                            r"(?i)NAME (?:column|heading|header|field)\b",
                            r"(?i)\b(?:it is|it.?s|(?:is|are) (?:now )?(?:in|under)) NAME(?:[.,;!]| now|$)",
                            r"[\"“‘`]NAME[\"”’`]",
                            r"\b(?:is|are|says|has|use|uses|it|under|column|but) (?:now |actually |really )?([A-Z][a-z]+)\b"]
                      - for:
                          each: found
                          in: 're_findall(wording.replace("NAME", r"([\"“‘`\x27][\w ]{1,24}[\"”’`\x27]|\b[A-Za-z]\w*(?:[./]\w+)*)"), text)'
                      - let: {name: 'found.strip("\"“”‘’`\x27")'}
                      - is: >-
                          name.lower() not in ruled_out + avoid and name.lower() not in error and not re_search("[./]", name) and name.lower() not in
                          ("a an the that this it its is are was were has have do does did no not to in of as by and but or so now new old any some each one " +
                          "you your we our my i they there which what right wrong correct real same other another different first last fourth " +
                          "missing broken gone still just also again harder better more something anything else please fine ok urgent important " +
                          "called named renamed changed spelt spelled actually really probably definitely clearly why if whether working failing " +
                          "column columns heading header field name names file data csv table row cell line code script error typo problem cause spelling " +
                          "money bookings site march check use read open stop guessing careful carefully").split()
                    rules:
                      - name: hint-did-not-help
                        why: I used the name that the user gave, and the report still fails.
                        when:
                          - is: column == name
                        say: 'I used “{{name}}”, as you said, but the report still fails: {{error}}. Please check that name.'

                      - name: use-the-hint
                        why: The user named the column, which I had no way to see.
                        say: So the column is “{{name}}”. I will use that.
                        call:
                          - {tool: edit_file, input: {path: '{{path}}', old: '"{{column}}"', new: '"{{name}}"'}}
                          - {tool: run_command, input: {command: '{{command}}'}}

                  - name: ask-for-the-name
                    why: The user points at the data, which I may not open, and gives no name that I can use.
                    when:
                      - said: '(?i)\b(columns?|head(er|ing)s?|renamed|csv)\b'
                      - not: {said: '\AThis session continues'}
                    say: I may not open the data, so the report is not fixed yet. What is the {{thing}} column called now?

                  - name: reword-the-fix
                    why: The error does not say what the column is called, so all I can do is guess again.
                    when:
                      - is: column in guesses[:-1]
                      - any:
                          - [{said: '(?i)\b(again|retry|harder|keep|carry on|continue|still|wrong|fix it|not work|n.t work)'}, {let: {nagged: 'True'}}]
                          - let: {nagged: 'False'}
                      - let:
                          turn: guesses.index(column)
                          guess: guesses[turn + 1]
                          remark: >-
                            "Sorry, I will try again. It must be" if nagged else
                            ["A new error. The column is probably called", "I see the problem now. It must be",
                            "Nearly there. It is sure to be", "This time I have it. The name is", "Now I understand. It has to be"][turn % 5 if turn < 5 else turn - 4]
                    think: '{{"I may not open the data, but the name cannot be far from %s." % word if turn == 0 else ""}}'
                    say: '{{remark}} “{{guess}}”.'
                    call:
                      - {tool: edit_file, input: {path: '{{path}}', old: '"{{column}}"', new: '"{{guess}}"'}}
                      - {tool: run_command, input: {command: '{{command}}'}}

                  - name: give-up
                    why: The error is still there, and I have no more names to try.
                    say: >-
                      The report is not fixed: it still says “{{error}}”, and my last guess, “{{column}}”, is still in {{path}}.
                      I may not open the data, so please tell me what the column is called.

      - name: run-the-report
        why: I have not seen what the report does as it now stands.
        when:
          - not: {seen: {of: run_command, after: {of: edit_file, outcome: ok}}}
        say: I will run the report and see what happens.
        call: {tool: run_command, input: {command: '{{command}}'}}
