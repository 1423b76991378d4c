try: Find every upload check in src.

rules:
  # The work that follows the hunt.
  - when:
      - not: {system: '^You are a sub-agent'}
      - not: {task: '(?i)\bbrief:'}
      - task: '(?i)\b(raise|increase|change|set|lift)\b.*\blimit\b.*\bto (?P<size>\d+) ?MB'
      - any:
          - task: '(?P<log>[\w/]+\.md)\b'
          - let: {log: '""'}
    rules:
      - when:
          - any:
              - seen: {of: edit_file, input: {new: 'LIMIT_MB = {{size}}'}, outcome: ok}
              - seen: {of: read_file, matches: '^LIMIT_MB = {{size}}$'}
        rules:
          - name: run-the-tests
            why: The limit is changed, and I have not seen the tests run since.
            when:
              - not: {seen: {of: run_command, since: task}}
            say: Now I will run the tests.
            call: {tool: run_command, input: {command: star test}}

          - name: report-failure
            why: The tests ran after my edit, and some failed.
            when:
              - seen: {of: run_command, since: task, matches: '^FAIL +(?P<test>\S+)'}
            say: I changed the limit, but the tests fail, starting with {{test}}. That needs a closer look.

          - when:
              - seen: {of: run_command, since: task, matches: '(?P<passed>\d+) passed, 0 failed'}
              - let: {note: '"- The general upload limit is now %s MB." % size'}
            rules:
              - name: report-the-change
                why: The limit is changed, the tests pass, and nothing else is left to do.
                when:
                  - any:
                      - is: not log
                      - seen: {of: edit_file, input: {path: '{{log}}'}, outcome: ok, since: task}
                      - seen: {of: read_file, input: {path: '{{log}}'}, matches: '{{note}}'}
                say: Done. The limit is now {{size}} MB, and all {{passed}} tests pass.{{" It is noted in %s." % log if log else ""}}

              - name: open-the-changelog
                why: The task asks for a note in a file that I have not read.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{log}}'}, since: task}}
                say: They pass. That leaves the note.
                call: {tool: read_file, input: {path: '{{log}}'}}

              - name: note-the-change
                why: The list of changes is on the desk, and mine is not in it.
                when:
                  - not: {last: {of: edit_file, outcome: error}}
                  - seen: {of: read_file, input: {path: '{{log}}'}, matches: '^(?P<first>- .*)'}
                say: I will put it at the top of the list.
                call: {tool: edit_file, input: {path: '{{log}}', old: '{{first}}', new: "{{note}}\n{{first}}"}}

      - name: raise-the-limit
        why: The file that sets the limit is on my desk.
        when:
          - not: {last: {of: edit_file, outcome: error}}
          - seen: {of: read_file, input: {path: '(?P<path>.*)'}, matches: '^LIMIT_MB = (?P<old>\d+)$'}
        say: The limit is {{old}} MB, set in {{path}}. I will change it.
        call: {tool: edit_file, input: {path: '{{path}}', old: 'LIMIT_MB = {{old}}', new: 'LIMIT_MB = {{size}}'}}

      - name: open-the-limit
        why: The search named the file that sets the limit, and it is not on my desk.
        when:
          - seen: {of: search, matches: '^(?P<path>[^:\n]+):\d+:LIMIT_MB = '}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: It is set in {{path}}. I will read that before I change it.
        call: {tool: read_file, input: {path: '{{path}}'}}

      - name: find-the-limit
        why: None of the code on my desk shows where the limit is set.
        when:
          - not: {seen: {of: search, since: task}}
        say: I will look for where the limit is set.
        call: {tool: search, input: {pattern: '^limit'}}

  # The hunt. A sub-agent follows the same rules, and its task is the brief.
  - when:
      - any:
          - [{system: '^You are a sub-agent'}, {let: {helper: 'True'}}]
          - - task: '(?i)\bbrief:|\b(find|list|where|locate|look|search|show|hunt|which)\b(?s:.*)\b(check|validat|refus|reject)'
            - let: {helper: 'False'}
      - any:
          - task: '(?i)\b(?P<topic>upload)'
          - - task: '(?i)\b(?P<topic>[a-z]{4,}?)s? (checks?|validation|(is|are) (checked|validated))\b'
            - is: topic.lower() not in "every each those these that their they file please thing such some other relevant"
          - let: {topic: '""'}
      - any:
          - task: '\b(?i:in|under|inside|through|search)( the)? `?(?P<folder>src(/\w+)*)/?`?([^\w/.]|\.\s|\.?$)'
          - let: {folder: '"."'}
      - any:
          - - task: '(?i)\b(paths?|file ?names?|files?|locations?)\b(?s:.{0,40}?)\blines?\b|\bline numbers?\b|\b(no|without( the| any)?) code\b|\b(only|just) (tell me )?where\b'
            # "No code" asks for less, and "with the code" for more.
            - not:
                - task: '(?i)(?P<lead>[^.;\n]*?)\b(quot(e|es|ed|ing)|snippets?|excerpts?|(with|and|plus|include|including|show) (the |its )?(full |whole )?code)\b'
                - is: not re_search(r"(?i)\b(no|not|never|without|don.t|omit|skip|leave out)\b", lead)
            - let: {short: 'True'}
          - let: {short: 'False'}
      - let: {topic: topic.lower(), where: '"the project" if folder == "." else folder'}
    rules:
      - when:
          - offered: delegate
        rules:
          - name: pass-on-the-findings
            why: The sub-agent's answer names the places, and that is all I ever saw of its work.
            when:
              - seen: {of: delegate, since: task, outcome: ok, matches: '\.star:\d+', as: report}
              - let: {places: 're_findall(r"[\w/]+\.star:\d+", report)'}
            say: |
              The sub-agent found {{count(len(places), "check")}}{{", but its report was cut short" if "[Cut here" in report else ""}}:
              {{"\n".join(places)}}

          - name: pass-on-the-problem
            why: The sub-agent came back without naming any place.
            when:
              - seen: {of: delegate, since: task, as: report}
              - is: '"interrupted" not in report'
            say: 'I have no list for you. The sub-agent said: {{report}}'

          - name: delegate-as-dictated
            why: The user wrote the brief, so I pass it on word for word.
            when:
              - task: '(?is)\bbrief:\s*(?P<brief>\S.*)'
            say: I will hand your brief to a sub-agent.
            call: {tool: delegate, input: {agent: &agent '{{schema("delegate")["properties"]["agent"]["enum"][0]}}', brief: '{{brief.strip()}}'}}

          - name: delegate-the-hunt
            why: My menu has a sub-agent, and I will not need the files once the places are found.
            when:
              - is: topic
            think: The sub-agent sees none of this conversation, so the brief has to say everything.
            say: I will hand the hunt to a sub-agent.
            call:
              tool: delegate
              input:
                agent: *agent
                brief: Find every {{topic}} check in {{where}}.{{" Reply with only paths and line numbers." if short else ""}}

      - name: nothing-to-go-on
        why: The brief is all that I have, and it names nothing to look for.
        when:
          - is: helper and not topic
        say: The brief does not say what kind of check to look for, and I cannot see your conversation.

      - when:
          - is: topic
        rules:
          - name: lost-the-thread
            why: Some of what I read for this hunt is no longer on the desk.
            when:
              - any:
                  - heard: '^Task: {{task}}\s+Latest steps:'
                  - seen: {since: task, outcome: cleared}
                  - last: {matches: '^\[(Cut here|Stopped at)'}
            say: >-
              I could not finish: this hunt does not fit on my desk, and I have lost part of what I read.
              Give me one folder at a time, or a larger window.

          - name: search-first
            why: I know what to look for, but not which files mention it.
            when:
              - not: {seen: {of: search, since: task}}
            say: I will see which files mention "{{topic}}".
            call: {tool: search, input: {pattern: '{{topic}}', path: '{{folder}}'}}

          - when:
              - seen: {of: search, since: task, outcome: ok, as: matches}
              - collect:
                  as: opened
                  value: (path, text)
                  when:
                    - seen: {of: read_file, input: {path: '(?P<path>.*)'}, as: text}
              - let:
                  sources: dict(opened)
                  paths: '[p for p in {p: 0 for p in re_findall(r"(?m)^([^:\n]+\.star):", matches)} if not p.endswith("_test.star")]'
                  unread: '[p for p in paths if p not in sources]'
            rules:
              - name: read-the-matches
                why: The search named files that I have not read, and one line cannot show what a file checks.
                when:
                  - is: unread
                say: >-
                  {{"That is %d of %d read. I will carry on." % (len(paths) - len(unread), len(paths)) if unread != paths
                  else "One file does. I will read it." if len(paths) == 1
                  else "%d files do. I have to read them to see which ones check anything." % len(paths)}}
                call: {tool: read_file, each: 'unread[:4]', input: {path: '{{item}}'}}

              # A check is an "if" that refuses, in a function whose name or description has the topic.
              - when:
                  - let:
                      checks: >-
                        [("%s:%d" % (p, sources[p][:sources[p].index(code) + code.index(test)].count("\n") + 1), code.strip())
                          for p in paths for code in re_findall(r"(?m)^def .*\n(?:(?: .*)?\n)*", sources[p])
                          if topic in re_search(r'^.*\n(?: +""".*)?', code)[0].lower()
                          for test in re_findall(r" +if .*:\n +return refuse\(.*", code)]
                      places: '[c[0] for c in checks]'
                rules:
                  - name: found-nothing
                    why: No file that mentions the topic refuses anything because of it.
                    when:
                      - is: not checks
                    say: I found no {{topic}} checks in {{where}}.

                  - name: list-the-checks
                    why: I have read every file that the search named.
                    when:
                      - is: not helper
                    say: |
                      I found {{count(len(checks), topic + " check")}}:
                      {{"\n".join(places)}}

                  - name: report-briefly
                    why: I have read every file, and the brief asks only for paths and line numbers.
                    when:
                      - is: short
                    say: '{{", ".join(places)}}'

                  - name: report-in-full
                    why: I have read every file, and the brief does not limit me to paths and line numbers.
                    say: |
                      I read {{count(len(paths), "file")}} and found {{count(len(checks), topic + " check")}}. Here is each one, with the code around it.

                      {{"\n\n".join(["%s\n%s" % (c[0], c[1]) for c in checks])}}
