try: Have we been in contact with Quillfeather Robotics before?

rules:
  - when:
      # The kind of question decides what an answer needs. It plays no part in choosing the tool.
      - any:
          - - task: '(?i)\b(contact(ed)?|spoken?|speak|talk(ed)?|met|meet(ings?)?|touch|e-?mail(s|ed)?|call(s|ed)?|heard?|history|approached|reached|conversations?|dealings)\b'
            - let: {about: '"contact"', needs: '["date", "member_id", "summary"]'}
          - - task: '(?i)\b(what (does|do) .+ (do|make)|sells?|stage|pipeline|staff|employees|people work|how big|size|based|country|owns|owner|profile)\b'
            - let: {about: '"company"', needs: '["description", "staff", "country", "stage", "owner_id"]'}
      # The company is what is left without the everyday words, preferring capitals.
      - let:
          everyday: >-
            """a about already an and any anybody anyone are at based been before big call called calls can check company
            contact could country crm deal did do does earlier email emailed ever file find for from give had has have
            here history how i in is it last list look make many me meet meeting met of on our owner owns people pipeline
            please previously prior profile recently remind sell show speak spoke spoken staff stage talk talked team tell
            the them there they to touch us was we what when where which who with work yet you""".split()
          marked: '" ".join(["/" if w.lower() in everyday else w for w in re_findall(r"[\pL\d]+|[.,:;?!]", task)])'
          query: >-
            (sorted(re_findall(r"\b\p{Lu}[\pL\d]*(?: \p{Lu}[\pL\d]*)*", marked), key=len)[::-1]
              + sorted(re_findall(r"[\pL\d]+(?: [\pL\d]+)*", marked), key=len)[::-1] + [""])[0]
          day: >-
            lambda date: "%d %s %s" % (int(date[8:], 10), "January February March April May June July August September October November December".split()[int(date[5:7], 10) - 1], date[:4])
      - is: query
    rules:
      - name: no-such-company
        why: The search could not find the company.
        when:
          - last: {of: search_.*, outcome: error, matches: '.*company matches.*', as: problem}
        say: '{{problem}} Please check the name.'

      - name: report-no-contact
        why: The result says that no contact has been logged.
        when:
          - is: about == "contact"
          - seen: {of: search_.*, matches: '^No contact with', as: text, since: task}
        say: '{{text}}'

      # A result is of the right kind if it has any of the fields that the answer needs.
      - when:
          - seen: {of: search_.*, outcome: ok, as: text, since: task}
          - let: {found: 'json.decode(text, [])', first: '(found + [{}])[0]', lacks: '[field for field in needs if field not in first]'}
          - is: len(lacks) < len(needs)
        rules:
          - name: field-missing
            why: The result is of the right kind, but lacks a field that the answer needs.
            when:
              - is: lacks
            say: I found {{query}}, but the result has no {{" or ".join(lacks)}}, so I cannot give you a full answer.

          - when:
              - let: {id: 'first["member_id" if about == "contact" else "owner_id"]'}
            rules:
              - when:
                  - seen: {of: get_member, input: {id: '{{id}}'}, outcome: ok, matches: '"name":"(?P<colleague>[^"]+)"'}
                rules:
                  - name: report-contact
                    why: I have the latest contact, and the name of the colleague who had it.
                    when:
                      - is: about == "contact"
                    say: >-
                      We have been in touch with {{query}} {{ {1: "once", 2: "twice"}.get(len(found), "%d times" % len(found)) }}.
                      The latest was {{colleague}}, on {{day(first["date"])}}: {{first["summary"]}}

                  - name: report-company
                    why: I have the company's profile, and the name of the colleague who owns the deal.
                    say: >-
                      {{query}} ({{first["country"]}}, {{first["staff"]}} staff): {{first["description"]}}
                      The deal is at {{first["stage"]}}, and {{colleague}} owns it.

              - name: name-the-colleague
                why: The result answers the question, but gives our colleague only as an id.
                when:
                  - not: {seen: {of: get_member, input: {id: '{{id}}'}}}
                say: That is what I need. I will find out who {{id}} is.
                call: {tool: get_member, input: {id: '{{id}}'}}

      - when:
          - not: {last: {outcome: error}}
        rules:
          - name: try-the-other
            why: The tool that I chose gave nothing that answers the question, and I have not tried its twin.
            when:
              - seen: {of: (?P<tried>search_.*), outcome: ok, since: task}
              - offered: (?P<other>search_.*)
              - not: {seen: {of: '{{other}}', since: task}}
            say: '{{tried}} told me nothing about {{"our contact with them" if about == "contact" else "the company itself"}}. I will try {{other}}.'
            call: {tool: '{{other}}', input: {query: '{{query}}'}}

          - name: nothing-useful
            why: I have tried every search on the menu, and none gave what the answer needs.
            when:
              - seen: {of: search_.*, outcome: ok, since: task}
            say: I cannot answer that. None of my searches gave the {{listed(needs)}} that I need.

          # Both names hold "search", so descriptions that say nothing useful end in a tie.
          - name: choose-a-tool
            why: I cannot see what a tool does, so I go by how well its description fits the question.
            when:
              - best_tool: {for: 'search {{task}}', among: search_.*, as: tool}
            say: I will look up {{query}} with {{tool}}.
            call: {tool: '{{tool}}', input: {query: '{{query}}'}}

          - name: no-tool-fits
            why: No search on the menu is described as being for this kind of question.
            say: I cannot answer that. Going by their descriptions, none of my tools is meant for it.
