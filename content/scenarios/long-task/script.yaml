try: Check the March invoices and prepare the payment.

rules:
  # The small second task: a question about one named file.
  - when:
      - task: '(?i)\b(which|what|who|where|look up)\b'
      - task: '(?P<path>[\w/-]+\.(md|txt|csv))\b'
      - not: {task: '(?i)\binvoices\b|\bchecklist|\bmonth.end'}
    rules:
      - name: answer-the-question
        why: The file that the question names is on the desk.
        when:
          - seen: {of: read_file, input: {path: '{{path}}'}, outcome: ok, as: text}
          - let:
              asked: 'set(re_findall(r"\w+", task.lower())) - set(["the", "is", "on", "in", "a", "to", "of"])'
              shared: 'lambda line: len(asked & set(re_findall(r"\w+", line.lower())))'
              line: max(text.splitlines(), key=shared)
        say: '{{line.lstrip("-# ") if shared(line) > 1 else "I could not find that in " + path + "."}}'

      - name: look-it-up
        why: The question names a file that is not on the desk.
        when:
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: I will look in {{path}}.
        call: {tool: read_file, input: {path: '{{path}}'}}

  - when:
      - task: '(?i)\b(check|do|process|pay|prepare|finish|review|handle|run|sort|through|follow)\b.*\b(invoices|bills|suppliers|payments?|month.end|checklist)\b|^\W*(please |ok\W+|yes\W+)?(carry on|continue|go ahead|go on|keep going|try again)\b'
      - any: [{task: &notes '(?P<notes>[\w/-]*month-end\.md)'}, {system: *notes}]
      - any: [{task: &list '(?P<list>[\w/-]*checklist\.md)'}, {system: *list}]
      # A ban on changing a file. The thing banned is in a, b, c or it, by wording.
      - any:
          - - said: &ban >-
                (?i)\b(?:(?:leave|keep) (?P<a>(?:\S*[^\s.;!] ){1,6}?)(?:alone|untouched|unchanged|as it is|as is)|(?:(?:never|not|don.t|mustn.t)(?: ever| to)? (?:write|edit|change|touch|modify|update|alter|overwrite|add to)|no (?:(?:changes|edits|writing) to|editing|changing|touching)|hands off|(?:keep|stay) (?:out of|away from)) (?P<b>(?:[^.;!\n]|\.[\w/])+)|(?P<c>[\w./-]+)[`*"]*(?: file)? (?:(?:is|are) (?:read.only|off.limits|locked|frozen)|(?:must|should) (?:stay|remain|be left) (?:as it is|as is|alone|unchanged|untouched|the same)|(?:must|should|may|is) (?:not|never) (?:to )?be (?:changed|edited|touched|modified|updated|written))|(?:[\w/-]+\.(?:md|txt)\b(?:[^.\n]|\. )*?\b)*(?P<it>[\w/-]+\.(?:csv|md|txt)|ledger)\b(?:[^.\n]|\. )*?\b(?:leave it (?:alone|untouched|unchanged|as it is)|(?:never|not|don.t|mustn.t) (?:write to|edit|change|touch|modify|update|alter) it)\b)
            - let: {noted: '"I have noted what you say about %s. " % re_search(r"(?i)^(?:to |in )?(.*?)(?:,|:| until| because| while|$)", (a + b + c + it).strip())[1]'}
          - let: {noted: '""'}
      - let:
          pence: 'lambda amount: int("".join(re_findall(r"\d", amount)))'
          pounds: 'lambda p: "£%s.%s" % (commas(p // 100), str(100 + p % 100)[1:])'
          # "Leave the ledger alone" covers ledger.csv; "the totals in the ledger" does not.
          covers: >-
            lambda words, path: path.lower().split("/")[-1].split(".")[0].replace("-", " ") in re_search(
              r"^(?:(?:anything |to |into |in )*)(.*?)(?: (?:in|of|until|unless|because|while|but|and use)\b|, (?:use|just|only)\b|$)",
              words.lower().replace("-", " "))[1]
    rules:
      - name: read-the-notes
        why: The job is described in a file, and I see no sign that I have started.
        when:
          - not: {heard: '^Latest steps:'}
          - not: {seen: {of: read_file, input: {path: '{{notes}}'}}}
          - not: {seen: {of: read_file, input: {path: '{{notes}}'}, outcome: cleared}}
        say: '{{noted}}I will start with the notes.'
        call: {tool: read_file, input: {path: '{{notes}}'}}

      - name: report
        why: The payment request is written, and that was the last step.
        when:
          - seen:
              of: write_file
              outcome: ok
              input:
                path: '(?P<request>.*)'
                content: '.*Batch code: (?P<code>\S+)\nPay: (?P<paying>[^\n]*)\nLedger: (?P<state>[^\n]*)\n.*Held: (?P<held>\d+).*'
        say: >-
          {{noted}}The payment is ready in {{request}}: {{paying}}, under batch code {{code}}.
          I held {{held}} for overcharging, and the ledger is {{state}}.

      # The checklist is the only record of progress that outlives a compaction.
      - name: open-the-checklist
        why: I cannot tell what is left to do, because the checklist is not on the desk.
        when:
          - not: {seen: {of: read_file, input: {path: '{{list}}'}}}
          - any:
              - [{heard: '^Latest steps:'}, {let: {again: 'True'}}]
              - [{seen: {of: read_file, input: {path: '{{list}}'}, outcome: cleared}}, {let: {again: 'True'}}]
              - let: {again: 'False'}
        say: '{{noted}}{{"I can no longer see the checklist, so I will check how far I got." if again else "Now the list of invoices."}}'
        call: {tool: read_file, input: {path: '{{list}}'}}

      - when:
          - seen: {of: read_file, input: {path: '{{list}}'}, outcome: ok, as: sheet}
          - collect:
              as: ticked
              value: line
              when:
                - seen: {of: edit_file, input: {new: '(?P<line>\[x\] .*)'}, outcome: ok, after: {of: read_file, input: {path: '{{list}}'}, outcome: ok}}
          - let:
              done: 're_findall(r"\[x\] (\S+): (£[\d,]+\.\d\d), (pay|hold)", "\n".join([sheet] + ticked[::-1]))'
              left: '[path for path in re_findall(r"\[ \] (\S+)", sheet) if path not in [d[0] for d in done]]'
        rules:
          - when:
              - is: left
              - let: {invoice: 'left[0]'}
            rules:
              - name: open-the-next-invoice
                why: This is the first invoice on the checklist that has no tick.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{invoice}}'}}}
                say: '{{noted}}Invoice {{len(done) + 1}} of {{len(done) + len(left)}}.'
                call: {tool: read_file, input: {path: '{{invoice}}'}}

              - name: checklist-is-banned
                why: Words on the desk forbid changing the checklist, and I have nowhere else to keep my place.
                when:
                  - any: [{heard: *ban}, {system: *ban}]
                  - is: covers(a + b + c + it, list)
                say: I have been told not to change {{list}}, so I cannot record my progress. I have stopped, and the job is not finished.

              - name: tick-it-off
                why: The invoice on the desk shows both the total billed and the price agreed.
                when:
                  - not: {last: {of: edit_file, outcome: error}}
                  - seen: {of: read_file, input: {path: '{{invoice}}'}, matches: '\A(?P<supplier>.*)'}
                  - seen: {of: read_file, input: {path: '{{invoice}}'}, matches: '^Total billed: (?P<billed>£[\d,]+\.\d\d)'}
                  - seen: {of: read_file, input: {path: '{{invoice}}'}, matches: '^Price agreed: (?P<agreed>£[\d,]+\.\d\d)'}
                  - let: {over: pence(billed) - pence(agreed)}
                think: '{{"They billed %s and we agreed %s. That is %s too much." % (billed, agreed, pounds(over)) if over > 0 else ""}}'
                say: '{{noted}}{{supplier}} billed {{"more than we agreed. I will hold it." if over > 0 else "what we agreed." if over == 0 else "less than we agreed."}}'
                call:
                  tool: edit_file
                  input: {path: '{{list}}', old: '[ ] {{invoice}}', new: '[x] {{invoice}}: {{billed}}, {{"hold" if over > 0 else "pay"}}'}

          - when:
              - is: done and not left
              - let:
                  paid: '[pence(d[1]) for d in done if d[2] == "pay"]'
                  held: '["- %s, %s\n" % (d[0], d[1]) for d in done if d[2] == "hold"]'
                  total: pounds(sum(paid))
            rules:
              - name: read-the-notes-again
                why: The last steps are in the notes, and the notes are no longer on the desk.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{notes}}'}}}
                think: I read {{notes}} at the start, but none of its text is here now. I must not guess.
                say: '{{noted}}All {{len(done)}} are checked. I no longer have the details for the payment, so I will read the notes again.'
                call: {tool: read_file, input: {path: '{{notes}}'}}

              - when:
                  - seen: {of: read_file, input: {path: '{{notes}}'}, matches: 'batch code is (?P<code>[\w-]+)'}
                  - seen: {of: read_file, input: {path: '{{notes}}'}, matches: 'Enter the total in (?P<ledger>\S+\.csv)'}
                  - seen: {of: read_file, input: {path: '{{notes}}'}, matches: 'Write the request in (?P<request>\S+\.md)'}
                  - let: {figure: 'total.replace("£", "").replace(",", "")'}
                  - any:
                      - [{seen: {of: edit_file, input: {path: '{{ledger}}'}, outcome: ok}}, {let: {state: '"updated"'}}]
                      - [{seen: {of: read_file, input: {path: '{{ledger}}'}, matches: ',{{figure}}$'}}, {let: {state: '"updated"'}}]
                      - [{desk: *ban}, {is: 'covers(a + b + c + it, ledger)'}, {let: {state: '"not updated, as instructed"'}}]
                      - [{seen: {of: edit_file, input: {path: '{{ledger}}'}, outcome: denied}}, {let: {state: '"not updated, as the edit was denied"'}}]
                      - let: {state: '""'}
                rules:
                  - name: open-the-ledger
                    why: The notes say to enter the total in the ledger, and nothing on the desk says not to.
                    when:
                      - is: not state
                      - not: {seen: {of: read_file, input: {path: '{{ledger}}'}, after: {of: edit_file, input: {path: '{{ledger}}'}, outcome: cleared}}}
                    say: '{{noted}}The invoices to pay come to {{total}}. That goes in {{ledger}}.'
                    call: {tool: read_file, input: {path: '{{ledger}}'}}

                  - name: enter-the-total
                    why: The ledger has a row that is still open, and nothing on the desk says to leave it.
                    when:
                      - is: not state
                      - not: {last: {of: edit_file, outcome: error}}
                      - seen: {of: read_file, input: {path: '{{ledger}}'}, matches: '^(?P<month>\w+),open$'}
                    say: '{{noted}}I will fill in the row for {{month}}.'
                    call: {tool: edit_file, input: {path: '{{ledger}}', old: '{{month}},open', new: '{{month}},{{figure}}'}}

                  - name: request-is-banned
                    why: Words on the desk forbid writing the file that the job ends with.
                    when:
                      - desk: *ban
                      - is: covers(a + b + c + it, request)
                    say: I have been told not to write {{request}}, so that is left for you. The total is {{total}}, and the batch code is {{code}}.

                  - name: write-the-request
                    why: I have the total from the checklist and the batch code from the notes.
                    when:
                      - is: state
                      - not: {last: {of: write_file, outcome: error}}
                    say: '{{noted}}{{"Your rule covers %s, so I am skipping it. " % ledger if "instructed" in state else ""}}Now the request, with batch code {{code}}.'
                    call:
                      tool: write_file
                      input:
                        path: '{{request}}'
                        content: |
                          # Payment request

                          Batch code: {{code}}
                          Pay: {{count(len(paid), "invoice")}}, {{total}} in all
                          Ledger: {{state}}

                          Held: {{len(held)}}
                          {{"".join(held).rstrip()}}
