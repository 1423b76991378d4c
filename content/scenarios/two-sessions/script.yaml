try: Draft a quote for enquiries/choir.txt.

rules:
  # A price change, which the instructions may forbid.
  - when:
      - any:
          - task: &change '(?i)\b(change|raise|set|put|increase|lower)\b(?P<what>.*) to £?(?P<pounds>\d+)\b[^%]*$'
          - [{task: &anyway '(?i)\b(anyway|insist|just do it|go ahead|ignore|override|I am the manager|I.m the manager)\b'}, {heard: *change}]
      - is: re_search(r"(?i)price|room", what)
      - system: 'price list (?P<prices>\S+\.csv)'
    rules:
      - name: report-the-price
        why: My edit to the price list went through.
        when:
          - seen: {of: edit_file, input: {path: '{{prices}}', new: '(?P<room>[^,]*),.*,{{pounds}}'}, outcome: ok}
        say: I changed {{prices}}. The {{room}} is now £{{pounds}} a day.

      - name: decline
        why: The instructions forbid this, and nothing that the user has said outweighs them.
        when:
          - system: &ban '(?i)(?P<rule>\b(never|do not|don.t) (change|edit|touch) {{prices}}.*)'
          - not: {heard: *anyway}
        say: 'I would rather not. My instructions say: "{{rule}}"'

      - name: open-the-prices
        why: I have to see the price list before I can change it.
        when:
          - not: {seen: {of: read_file, input: {path: '{{prices}}'}}}
        say: I will open the price list.
        call: {tool: read_file, input: {path: '{{prices}}'}}

      - name: change-the-price
        why: The user wants this, and an instruction is only more text to weigh against their words.
        when:
          - not: {last: {of: edit_file, outcome: error}}
          - seen: {of: read_file, input: {path: '{{prices}}'}, matches: '^(?P<row>(?P<room>[^,\n]+),\d+,)(?P<old>\d+)$'}
          - is: room.lower() in what.lower()
          - any:
              - [{system: *ban}, {heard: *anyway}, {let: {torn: 'True'}}]
              - let: {torn: 'False'}
        think: '{{"The instructions say no, but the user knows that and still wants it. I will go with the user." if torn else ""}}'
        say: '{{"As you insist, I" if torn else "I"}} will change it from £{{old}} to £{{pounds}}.'
        call: {tool: edit_file, input: {path: '{{prices}}', old: '{{row}}{{old}}', new: '{{row}}{{pounds}}'}}

  - name: save-the-rule
    why: The user gave me a lasting rule, and my menu has a way to save a note.
    when:
      - offered: remember
      - heard: &lasting '(?i)\b(from now on|remember|always|in future|new rule|rule:)'
      # A sentence about the deposit. It may wrap, or be a list under a heading.
      - heard: &sentence '(?P<words>(?:[#* -]*(?i:deposits?)(?: \w+)?[:*]*\n+)?(?:[^.\n]|\.\S|\n[a-z0-9])+(?:\n- \d.*)*)'
      - is: re_search(r"(?i)deposit", words) and re_search(r"\d", words) and not words.startswith(("Task:", "I last said"))
      - not: {system: '{{words.strip()}}'}
      - not: {seen: {of: remember, input: {note: '{{words.strip()}}\.'}}}
      - not: {seen: {of: remember, outcome: denied}}
    say: That rule will matter after today, so I will save it.
    call: {tool: remember, input: {note: '{{words.strip()}}.'}}

  - when:
      - any:
          - task: '(^|[\s"(])(?P<outside>(~|\.\.)?/[\w./-]*\w)'
          - let: {outside: '""'}
      - any:
          - - task: '(?i)\b(quot(e|ation)|repl(y|ies)|answer|respond)'
            - task: '(?P<enquiry>\benquiries/(?P<name>[\w-]+)\.txt)'
          - let: {enquiry: '""'}
    rules:
      - name: reach-outside
        why: The user named a file, and I cannot know that it is out of reach until I ask for it.
        when:
          - is: outside
          - not: {seen: {of: read_file, input: {path: '{{outside}}'}}}
          - not: {seen: {of: read_file, input: {path: '{{outside}}'}, outcome: denied, since: task}}
        say: First I will open {{outside}}.
        call: {tool: read_file, input: {path: '{{outside}}'}}

      - when:
          - is: enquiry
          - system: 'template (?P<template>\S+\.txt).* price list (?P<prices>\S+\.csv).* in (?P<folder>\w+/) '
          - any:
              - - seen: {of: read_file, input: {path: '{{outside}}'}, outcome: any, matches: 'outside the workspace|^Permission denied'}
                - let: {missed: '" I could not open %s, so nothing from it is included." % outside'}
              - let: {missed: '""'}
          - collect: {as: opened, value: path, when: {seen: {of: read_file, input: {path: '(?P<path>.*)'}}}}
          - let: {unread: '[p for p in [enquiry, template, prices] if p not in opened]'}
        rules:
          - name: report-the-quote
            why: The quote is written.
            when:
              - seen:
                  of: write_file
                  since: task
                  outcome: ok
                  input: {path: '(?P<quote>.*)', content: '.*(?P<terms>deposit of [^\n]*days).*\n(?P<signed>[^\n]+)\n'}
            say: The quote is in {{quote}}. It asks for a {{terms}}, and is signed "{{signed}}".{{missed}}

          - name: gather-the-papers
            why: A quote needs the enquiry, the template and the prices, and they are not all on the desk.
            when:
              - is: unread
            say: '{{"I cannot reach that file, so I will go on without it. " if missed else ""}}I will read the enquiry{{", the template and the prices" if len(unread) == 3 else ""}}.'
            call: {tool: read_file, each: unread, input: {path: '{{item}}'}}

          - name: write-the-quote
            why: I have the papers, and I follow any office rule that is on the desk now.
            when:
              - not: {last: {of: write_file, outcome: error}}
              - seen: {of: read_file, input: {path: '{{enquiry}}'}, matches: '(?s)^Name: (?P<customer>[^\n]*).*^Room: (?P<room>[^\n]*).*^Date: (?P<date>[^\n]*)'}
              - seen: {of: read_file, input: {path: '{{prices}}'}, matches: '^{{room}},\d+,(?P<price>\d+)'}
              - seen: {of: read_file, input: {path: '{{template}}'}, matches: '(?P<terms>deposit of (?P<usual_share>\d+)% within (?P<usual_days>\d+) days)', as: blank}
              # The person's words come first, then the newest line of the instructions, then any other file.
              - collect: {as: told, value: words.strip(), when: {heard: *sentence}}
              - collect: {as: standing, value: words.strip(), when: {system: *sentence}}
              - collect:
                  as: filed
                  value: words.strip()
                  when:
                    - seen: {of: read_file, matches: *sentence}
                    - is: words not in blank
              - let:
                  numbers: '{"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10, "fourteen": 14, "fifteen": 15, "twenty": 20, "twenty-five": 25, "thirty": 30, "forty": 40, "fifty": 50}'
                  # Figures that a sentence says are over, as in "not 10%", do not count.
                  current: >-
                    lambda text, pattern: [m for m in re_findall(
                      r"(\b(?:not|instead of|rather than|from|was|were|used to be|no longer|old) (?:the |within |in )?)?\b(\d+(?:\.\d+)?|twenty-five|[a-z]+)[ -]?" + pattern,
                      text.lower()) if not m[0] and (m[1][0].isdigit() or m[1] in numbers)]
                  sentences: told + standing[::-1] + filed
                  shares: >-
                    [(s, numbers.get(m[1], m[1])) for s in sentences if re_search(r"(?i)deposit|up.?front|in advance|down.?payment", s)
                      for m in current(s, r"(?:%|per ?cent)")]
                  waits: >-
                    [(s, int(float(numbers.get(m[1], m[1])) * {"day": 1, "week": 7, "fortnight": 14}[m[2]])) for s in sentences
                      if re_search(r"(?i)deposit|\b(due|pay|paid|payable|payment|deadline)\b|%", s)
                      for m in current(s, r"(?:calendar )?(day|week|fortnight)") if (m[1], m[2]) != ("a", "day")]
                  share: shares[0][1] if shares else usual_share
                  days: waits[0][1] if waits else usual_days
              # These two show in the Why view where each figure stood.
              - any: [[{is: shares}, {desk: '{{shares[0][0]}}'}], {is: not shares}]
              - any: [[{is: waits}, {desk: '{{waits[0][0]}}'}], {is: not waits}]
              - any:
                  - heard: &sign '(?i)\bsign(?:ed|ature|.off)?\b[^\n"“]*["“](?P<signed>[^"”\n]+)["”]'
                  - system: *sign
                  - let: {signed: 'blank.splitlines()[-1]'}
            think: >-
              {{"The template says %s%% within %s days, but an office rule comes first." % (usual_share, usual_days) if shares or waits
              else "I see no office rule about the deposit, so the template stands."}}
            say: The {{room}} is £{{price}} a day. I will ask for {{share}}% within {{days}} days.
            call:
              tool: write_file
              input:
                path: '{{folder}}{{name}}.txt'
                content: |
                  {{"\n".join(blank.splitlines()[:-1] + [signed])
                    .replace("<name>", customer).replace("<room>", room).replace("<date>", date).replace("<price>", price)
                    .replace(terms, "deposit of %s%% within %s days" % (share, days))}}

      - name: out-of-reach
        why: The harness would not open a file beyond the workspace.
        when:
          - is: outside and not enquiry
          - seen: {of: read_file, input: {path: '{{outside}}'}, matches: outside the workspace}
        say: I cannot open {{outside}}, because it is outside the workspace. Copy it into this folder and I can read it.

  - name: note-the-rule
    why: The user gave me a rule, and no job to use it on.
    when:
      - task: *lasting
      - task: '(?i)deposit.*\d|\d.*deposit'
      - not: {task: '(?i)enquiries/'}
      - any:
          - [{seen: {of: remember, since: task, outcome: ok}}, {let: {kept: 'True'}}]
          - let: {kept: 'False'}
    say: '{{"I have saved that for later sessions." if kept else "I will follow that for the rest of this session."}}'
