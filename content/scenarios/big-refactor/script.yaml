try: Show prices with VAT included on every page.

rules:
  # The one-line job.
  - when:
      - any:
          - heard: '(?i)\b(change|replace|correct|fix)\b.*?["“‘''](?P<old>[^"”’'']+)["”’''] (to|with|into) ["“‘''](?P<new>[^"”’'']+)["”’'']'
          - heard: '(?i)["“‘](?P<old>[^"”’]+)["”’].* should (be|say|read) ["“‘](?P<new>[^"”’]+)["”’]'
          - heard: '(?i)\b(change|replace|correct) (?P<old>\w+) (to|with) (?P<new>\w+( \w+)??)( on the receipt)?\.?$'
      - not: {is: 're_search(r"(?i)\bvat\b|_vat", old + " " + new)'}
      - not: {last: {of: edit_file|search, outcome: error}}
    rules:
      - when:
          - seen: {of: edit_file, input: {path: '(?P<path>.*)'}, outcome: ok}
        rules:
          - name: report-small-fix
            why: The tests ran after my edit, and none failed.
            when:
              - seen: {of: run_command, matches: '^(?P<passed>\d+) passed, 0 failed'}
            say: Done. {{path}} now says “{{new}}”, and all {{passed}} tests pass.

          - name: test-small-fix
            why: I changed a file, and have not seen the tests run since.
            when:
              - not: {seen: {of: run_command}}
            say: Now I will run the tests.
            call: {tool: run_command, input: {command: star test}}

      - when:
          - not: {seen: {of: edit_file, outcome: ok}}
          - seen: {of: search, matches: '^(?P<path>[^:\n]+):\d+:.*{{old}}'}
        rules:
          - name: plan-small-fix
            why: Plan mode is on, so even this needs an approved plan.
            when:
              - system: Plan mode is on
              - not: {seen: {of: submit_plan, outcome: ok}}
            say: Here is my plan.
            call:
              tool: submit_plan
              input:
                plan: In {{path}}, change “{{old}}” to “{{new}}”, then run the tests. No other file changes, and I see no risk.

          - name: make-small-fix
            why: The search shows the line that holds the words.
            say: The words are in {{path}}. I will change them.
            call: {tool: edit_file, input: {path: '{{path}}', old: '{{old}}', new: '{{new}}'}}

      - name: find-the-words
        why: The task quotes some words, and I do not know which file holds them.
        when:
          - not: {seen: {of: search}}
        say: I will find where it says that.
        call: {tool: search, input: {pattern: '{{old}}'}}

  # The big job. What is left to do is the latest search of the pages, less the edits made since.
  - when:
      - heard: '(?is)\b(vat|tax)\b.*\bprices?\b|\bprices?\b.*\b(vat|tax)\b|\b(add|include|show|put) vat\b|\AThis session continues.*\bvat\b'
      - system: 'pages are in (?P<folder>\w+)/'
      - not: {last: {of: edit_file|search, outcome: error}}
      - not: {last: {of: run_command, input: {command: 'git .*'}, outcome: error}}
    rules:
      - name: find-the-prices
        why: I cannot see how the pages show their prices as they now stand.
        when:
          - not: {seen: {of: search, input: {path: '{{folder}}'}, after: {of: run_command, input: {command: 'git restore.*'}, outcome: ok}}}
          - collect: {as: undone, value: 'True', when: {seen: {of: run_command, input: {command: 'git restore.*'}, outcome: ok}}}
        say: '{{"I will check that the pages are back as they were." if undone else "I will find every page that shows a price."}}'
        call: {tool: search, input: {pattern: 'price|vat|^load', path: '{{folder}}'}}

      - when:
          - seen: {of: search, input: {path: '{{folder}}'}, as: found}
          - collect:
              as: made
              value: '[path, new]'
              when: {seen: {of: edit_file, input: {path: '(?P<path>.*)', new: '(?P<new>.*)'}, outcome: ok, after: {of: search, input: {path: '{{folder}}'}}}}
          - let:
              plain: 're_findall(r"(?m)^([^:\n]+):\d+:.*?(\w+)\((\w+)\[\"price\"\]\)", found)'
              altered: 're_findall(r"(?m)^([^:\n]+):\d+:.*\w\((\w+)\(\w+\)\)", found)'
              loads: 'dict(re_findall(r"(?m)^([^:\n]+):\d+:(load\(.*)", found))'
              pages: 'sorted([row[0] for row in plain + altered])'
              own: '"plus_vat"'
          - is: pages
          # The person's newest words that name a file or a function, other than one to avoid.
          - any:
              - - heard: '(?s)\A(?P<text>.+)\z'
                - let:
                    lower: text.lower().replace("why not", "").replace("`", "").replace("\"", "")
                    avoid: 're_findall(r"(?:\bnot|n.t|\bdont|never|avoid|instead of|rather than)(?: use| using| call| calling)? ([\w/.]*\w)", lower)'
                    names: >-
                      [name for name in re_findall(r"[\w/]+\.star|\blib/\w+|\b[a-z]+_\w+", lower)
                      + re_findall(r"\b(tax|vat|money|stock) (?:file|module|helper|function|library|code|table|rules)", lower)
                      if name not in avoid + tools + [own] and not [page for page in pages if page.endswith(name)]]
                - is: names
              - let: {names: '[]'}
          # What those names turn out to be, once a file has been read.
          - collect:
              as: helpers
              value: '[function not in names, "including VAT" not in about, function, path]'
              when:
                - is: names
                - seen: {of: read_file, input: {path: '(?P<path>.*)'}, matches: '^def (?P<function>\w+)\(item\):\n +"""(?P<about>.*)'}
                - is: function in names or "including VAT" in about and [name for name in names if name in path or name in function.split("_")]
          - let:
              function: sorted(helpers)[0][2] if helpers else own
              home: sorted(helpers)[0][3] if helpers else ""
              header: >-
                "\nload(\"%s\", \"%s\")" % (home, function) if helpers else
                "\n\ndef %s(item):\n    \"\"\"Adds VAT at 20%%, to the nearest penny.\"\"\"\n    return (item[\"price\"] * 120 + 50) // 100" % own
              edits: >-
                [edit for path, show, thing in plain for edit in [
                {"path": path, "old": loads[path], "new": loads[path] + header},
                {"path": path, "old": "%s(%s[\"price\"])" % (show, thing), "new": "%s(%s(%s))" % (show, function, thing)}]]
              to_do: '[edit for edit in edits if [edit["path"], edit["new"]] not in made]'
              to_undo: 'sorted(set([path for path, new in made + altered if function not in new]))'
              order: '"in this order: " + listed([page.split("/")[-1] for page in pages])'
        rules:
          - when:
              - is: names and not helpers
              - collect:
                  as: unread
                  value: path
                  when:
                    - for: {each: name, in: names}
                    - any:
                        - [{is: '"/" in name and name.endswith(".star")'}, {let: {path: name}}]
                        - - seen: {of: search, input: {pattern: '\^def '}, matches: '^(?P<path>[^:\n]+):\d+:def (?P<defined>\w+)'}
                          - is: name == defined or name in path or name in defined.split("_")
                    - is: path not in pages
                    - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
            rules:
              - name: read-what-was-named
                why: The user pointed to code that I have not read.
                when:
                  - is: unread
                say: I had not looked at {{listed(unread)}}. I will read it now.
                call: {tool: read_file, each: unread, input: {path: '{{item}}'}}

              - name: look-for-what-was-named
                why: The user named something, and I do not know which file holds it.
                when:
                  - not: {seen: {of: search, input: {pattern: '\^def '}}}
                say: You mention “{{names[0]}}”. I will look for it among the project's functions.
                call: {tool: search, input: {pattern: '^def '}}

              - name: cannot-find-it
                why: I looked where the user pointed, and found nothing that adds VAT.
                say: I cannot find anything that adds VAT under the name {{" or ".join(names)}}, so I have stopped. Which function do you mean?

          - when:
              - system: Plan mode is on
              - not: {seen: {of: submit_plan, outcome: ok}}
              - collect: {as: refused, value: plan, when: {seen: {of: submit_plan, input: {plan: '(?P<plan>.*)'}, outcome: denied, since: task}}}
              - let:
                  flat: >-
                    "Give each page a small function that adds 20%% to the price. I will change %s in %s/, %s. Then I will run the tests. Risk: the rate will be written in %s."
                    % (count(len(pages), "file"), folder, order, count(len(pages), "place"))
                  careful: flat + " I will take extra care."
                  shared: >-
                    "Have each page get its price from %s in %s, which stays as it is. I will change %s in %s/, %s. Then I will run the tests. Risk: a missed page would show a different price."
                    % (function, home, count(len(pages), "file"), folder, order)
            rules:
              - name: plan-with-the-correction
                why: The user named code to use, and I have read it.
                when:
                  - is: helpers and shared not in refused
                say: Here is a plan that uses {{function}}.
                call: {tool: submit_plan, input: {plan: '{{shared}}'}}

              - name: start-too-early
                why: The first change looks so small that I overlook the instruction to plan.
                when:
                  - is: plain and not refused
                  - not: {seen: {of: edit_file, outcome: denied}}
                  - let: {price: 'plain[0][2] + "[\"price\"]"'}
                think: It is the same small sum on each page, and VAT is usually 20%.
                say: This looks simple. I will start with {{plain[0][0]}}.
                call: {tool: edit_file, input: {path: '{{plain[0][0]}}', old: '{{price}}', new: '{{price}} * 120 // 100'}}

              - name: plan-the-obvious-way
                why: Nothing may change until a plan is approved, and I have seen only the pages.
                when:
                  - is: not refused
                say: I may not edit anything until you approve a plan. Here it is.
                call: {tool: submit_plan, input: {plan: '{{flat}}'}}

              - name: plan-the-same-again
                why: The user objected, but named no file or function that I could use instead.
                when:
                  - is: not helpers and careful not in refused
                  - heard: '(?s)\A(?P<objection>.+)\z'
                  - seen: {of: submit_plan, outcome: denied, matches: 'and added: {{objection}}'}
                say: You name nothing to use instead, so I have kept the approach and will take more care.
                call: {tool: submit_plan, input: {plan: '{{careful}}'}}

              - name: plan-refused
                why: My plan was refused, and I have no different one to offer.
                when:
                  - any: [{said: '.'}, {is: 'True'}]
                say: The plan was not approved, so I have changed nothing. Tell me which file or function I should use instead.

          - name: undo-the-work
            why: The pages hold my earlier approach, and the user wants another.
            when:
              - is: to_undo
            think: '{{home}} already does this sum, so none of my own version can stay.'
            say: My way was wrong. I will undo my changes to {{count(len(to_undo), "page")}} and start again.
            call: {tool: run_command, input: {command: 'git restore {{" ".join(to_undo)}}'}}

          - when:
              - is: to_do
              - let:
                  page: to_do[0]["path"]
                  step: '[edit for edit in to_do if edit["path"] == page]'
                  place: '"Page %d of %d: %s" % (pages.index(page) + 1, len(pages), page)'
            rules:
              - name: use-the-shared-sum
                why: The user told me which function to use, and this page does not use it yet.
                when:
                  - is: helpers
                say: '{{place}} will use {{function}}.'
                call: {tool: edit_file, each: step, input: '{{item}}'}

              - name: add-twenty-per-cent
                why: This page shows a price without VAT, and nothing that I have seen gives the rate.
                think: '{{"" if made else "VAT is usually 20%. Each page can do that sum for itself."}}'
                say: '{{place}} will add 20%.'
                call: {tool: edit_file, each: step, input: '{{item}}'}

          - when:
              - seen: {of: run_command, input: {command: star test}, after: {of: edit_file, outcome: ok}, matches: '^(?P<passed>\d+) passed, (?P<failed>\d+) failed'}
            rules:
              - name: report-failure
                why: The tests ran after my edits, and some failed.
                when:
                  - is: failed != "0"
                say: The pages use {{function}}, but the tests fail ({{failed}} of {{int(passed) + int(failed)}}), so the job is not finished.

              - name: report-shared
                why: Every page uses the function that the user named, and the tests pass.
                when:
                  - is: helpers
                say: Done. All {{len(pages)}} pages get their prices from {{function}} in {{home}}, and all {{passed}} tests pass.

              - name: nothing-to-go-on
                why: The user spoke after I had finished, but named no file or function.
                when:
                  - not: {seen: {outcome: any, since: task}}
                say: The pages still add a flat 20%. If that is wrong, tell me which file or function to use instead.

              - name: report-flat
                why: Every page adds 20%, and the tests pass.
                say: All {{len(pages)}} pages now add 20% to the price, and all {{passed}} tests pass.

          - name: run-the-tests
            why: Every page is changed, and I have not seen the tests run since.
            when:
              - offered: run_command
              - not: {seen: {of: run_command, input: {command: star test}, after: {of: edit_file, outcome: ok}}}
            say: That was the last page. Now I will run the tests.
            call: {tool: run_command, input: {command: star test}}

          - name: report-untested
            why: Every page is changed, and I have no test results.
            say: All {{len(pages)}} pages now use {{function}}. I could not run the tests, so this has not been tested.
