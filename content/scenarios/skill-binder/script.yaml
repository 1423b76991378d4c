try: Get ready for the new starter. Or book a meeting room.

# No procedure is written here. These rules only know how to follow numbered
# steps that read a file, write one, add a line to one, or tell the user something.
rules:
  - when:
      - best_skill: {for: '{{task}}', as: skill}
    rules:
      - when:
          - any:
              - seen: {of: open_skill, input: {name: '{{skill}}'}, outcome: ok, as: page}
              - - not: {system: '^Skills on file\.'}
                - system: '(?s)^Skill {{skill}}: [^\n]*\n(?P<page>.*?)(\n\nSkill [a-z0-9-]+: |\z)'
          - collect:
              as: papers
              value: text
              when:
                - seen: {of: read_file, outcome: ok, as: text}
          - collect: {as: told, value: words, when: {heard: '(?P<words>.+)'}}
          - let:
              # A step is a list item, and whatever is indented or fenced below it.
              below: 'r" +(.+)((?:\n+(?:[ \t]*```.*\n(?s:.*?)```|[ \t]+\S.*))*)"'
              items: 're_findall(r"(?m)^\d+[.)]" + below, page) or re_findall(r"(?m)^[-*]" + below, page)'
              a_path: 'r"(?:[\w~.-]*/)*[\w<>-]+\.(?:txt|md|csv|json)\b"'
              kinds: >-
                [("read", "read|open|check|look|consult"), ("write", "write|create|save|draft"),
                 ("add", "add|append|log|record"), ("tell", "tell|remind|say|reply|answer|warn")]
              # The lines under a step or, failing that, its quoted words or what follows its colon.
              text_of: >-
                lambda head, rest: (
                  "\n".join([line.strip() for line in rest.split("\n") if not line.strip().startswith("```")]).strip()
                  or ([q for m in re_findall(r'`([^`]+)`|"([^"]+)"|“([^”]+)”', head) for q in m if q and not re_search("^" + a_path + "$", q)]
                    + [head.partition(": ")[2]])[0])
              steps: >-
                [{"number": i + 1, "words": " ".join((head + rest).split()), "text": text_of(head, rest), "path": path, "kind": (
                    [kind for kind, verbs in kinds if re_search(r"(?i)^\W*(?:(?:first|then|next|finally),? )?(?:%s)\b" % verbs, head)
                      and (kind == "tell" or path and (kind == "read" or text_of(head, rest)))] + ["other"])[0]}
                  for i, (head, rest) in enumerate(items) for path in (re_search(a_path, head) or [""])]
              # A blank such as <start date> takes the value of "Start date: ..." The person's words outrank a form.
              details: >-
                {key.strip().lower(): value.strip()
                  for key, value in [m for text in papers[::-1] for m in re_findall(r"(?m)^[-* ]*([A-Za-z][\w ]*): *(.+)", text)]
                    + [m for text in told[::-1] for m in re_findall(r"([A-Za-z][\w ]*): *((?:[^.;]|\.\S)+)", text)]}
              blanks: 'lambda text: [b for b in re_findall(r"<([A-Za-z][\w ]*)>", text) if b.lower() not in details]'
              fill: >-
                lambda text: "".join([details.get(blank.lower(), "") + other for blank, other in re_findall(r"<([A-Za-z][\w ]*)>|([^<]+|<)", text)])
              to_tell: >-
                [fill(re_search(r"(?i)^\W*(?:\w+,? )??(?:tell|remind|say|reply|answer|warn)(?: the user| them| me)?(?: that| with)?:? *(.*)", s["words"])[1]).strip('"')
                  for s in steps if s["kind"] == "tell"]
              by_hand: '[s["words"] for s in steps if s["kind"] == "other"]'
        rules:
          - name: no-steps
            why: The skill is on the desk, but it has no step that I know how to follow.
            when:
              - is: len(by_hand) == len(steps)
            say: >-
              The {{skill}} skill has no steps that I can follow. As a scripted model I need a numbered list,
              with each step starting Read, Write, Add or Tell.

          # The first step that the desk does not show as done.
          - when:
              - for: {each: step, in: steps}
              - let: {kind: 'step["kind"]', n: 'step["number"]', path: 'fill(step["path"])', text: 'fill(step["text"])'}
              - let: {missing: 'blanks(step["words"]) if kind != "other" else []'}
              - is: missing or kind in ["read", "write", "add"]
              - not:
                  - is: not missing
                  - any:
                      - [{is: kind == "read"}, {seen: {of: read_file, input: {path: '{{path}}'}, outcome: ok}}]
                      - [{is: kind != "read"}, {seen: {of: write_file, input: {path: '{{path}}', content: '.*{{text}}\n'}, outcome: ok}}]
                      - [{is: kind == "add"}, {seen: {of: edit_file, input: {path: '{{path}}', new: '.*{{text}}'}, outcome: ok}}]
                      - [{is: kind == "add"}, {seen: {of: read_file, input: {path: '{{path}}'}, matches: '^{{text}}$'}}]
            rules:
              - name: ask-for-a-detail
                why: The next step has a blank, and nothing on the desk fills it.
                when:
                  - is: missing
                say: >-
                  I could not finish: step {{n}} of the {{skill}} procedure needs the {{listed(missing)}}.
                  Ask me again and add "{{missing[0].capitalize()}}: ..." to your words.

              - name: step-failed
                why: The next step went wrong, and the skill does not say what to do then.
                when:
                  - seen: {of: '(?P<tool>.*)', input: {path: '{{path}}'}, outcome: error, since: task, as: problem}
                  - is: not (kind == "add" and tool == "read_file" and "no such file" in problem)
                say: 'I could not finish: step {{n}} of the {{skill}} procedure failed. {{problem}}'

              - name: read-a-file
                why: The next step of the skill says to read a file.
                when:
                  - is: kind == "read"
                say: Step {{n}} says to read {{path}}.
                call: {tool: read_file, input: {path: '{{path}}'}}

              - name: write-a-file
                why: The next step of the skill gives the wording, and I have the details for its blanks.
                when:
                  - is: kind == "write"
                say: Step {{n}} gives the wording for {{path}}. I will fill in the blanks.
                call: {tool: write_file, input: {path: '{{path}}', content: "{{text}}\n"}}

              - when:
                  - seen: {of: read_file, input: {path: '{{path}}'}, after: {of: edit_file|write_file, input: {path: '{{path}}'}, outcome: ok}, as: result}
                  - let: {lines: '[] if re_search(r"no such file|^\(The file is empty", result) else result.strip().splitlines()'}
                rules:
                  - name: add-a-line
                    why: The next step adds a line, and I can see where the file ends.
                    when:
                      - is: lines and result.count(lines[-1]) == 1
                    say: I will add the line at the end.
                    call: {tool: edit_file, input: {path: '{{path}}', old: '{{lines[-1]}}', new: "{{lines[-1]}}\n{{text}}"}}

                  - name: write-with-the-line
                    why: The next step adds a line, and the file has no last line that I could pick out.
                    say: I will write {{path}} with the new line in it.
                    call: {tool: write_file, input: {path: '{{path}}', content: '{{"\n".join(lines + [text, ""])}}'}}

              - name: read-before-adding
                why: The next step adds to a file that I have not seen.
                say: Step {{n}} adds a line to {{path}}, so I will look at it first.
                call: {tool: read_file, input: {path: '{{path}}'}}

          - name: report
            why: The desk shows every step that I can do as done.
            when:
              - let: {touched: '{fill(s["path"]): 0 for s in steps if s["kind"] in ["write", "add"]}.keys()'}
            say: >-
              {{"" if by_hand else "Done. "}}I followed the {{skill}} procedure{{": see " + listed(touched) if touched else ""}}.
              {{" ".join([re_search(r"^[a-z]*", t)[0].capitalize() + re_search(r"^[a-z]*(.*)", t)[1] for t in to_tell] + ["Left for you: " + words for words in by_hand])}}

      - name: open-the-skill
        why: One description in the index fits the task, but the steps are not on the desk.
        when:
          - not: {seen: {of: open_skill, input: {name: '{{skill}}'}}}
        say: The {{skill}} skill fits this. I will open it.
        call: {tool: open_skill, input: {name: '{{skill}}'}}
