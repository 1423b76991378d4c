try: Screen Quillfeather Robotics. Or ask about its founder, its stage or our notes on it.

rules:
  - when:
      # "Go ahead" after a refusal means the job that was asked for before it.
      - let: {again: '"(?i)^\\W*(yes|ok|okay|go ahead|go on|carry on|continue|try again)\\b.{0,30}$"'}
      - any:
          - [{is: 'not re_search(again, task)'}, {let: {ask: task}}]
          - [{is: 're_search(again, task)'}, {heard: '(?s)\A(?P<ask>.+)'}]

      # One set of rules serves both ways in. Only the spelling of a call differs,
      # and results are recognised by their shape, whichever tool brought them.
      - let:
          mcp: any([t.startswith("mcp__crm__") for t in tools])
          tool: 'lambda name: "mcp__crm__" + name if mcp else "run_command"'
          quoted: >-
            lambda text: text if re_search(r"^\w+$", text) else "'" + text.replace("'", "'\\''") + "'"
          form: >-
            lambda name, **given: given if mcp else {"command": " ".join(
              ["crm", name.replace("_", "-")] + ["--%s %s" % (k.replace("_", "-"), quoted(v)) for k, v in given.items()])}
          often: 'lambda n: {1: "once", 2: "twice"}.get(n, "%d times" % n)'
          day: >-
            lambda date: "%d %s %s" % (int(date[8:], 10), "January February March April May June July August September October November December".split()[int(date[5:7], 10) - 1], date[:4])

      # The company is what is left without the everyday words, preferring capitals.
      - let:
          everyday: >-
            """a about advance after all already an and any anyone anything are at been before can ceo change check co
            company contact could crm currently deal did diligence do does ever file find first for founded founder
            founders from get give had has have hello hi how i in inbound into invested is it its know last let list look
            me meeting met move my need notes note now of on open our out outstanding over overdue partner passed pipeline
            please prior put read runs s say screen screening set sheet show spoken stage started still summarise talked
            tasks tell term the their them then there to touch up us want was we what when where which who with would
            write you""".split()
          marked: '" ".join(["/" if w.lower() in everyday else w for w in re_findall(r"[\pL\d]+|[.,:;?!]", ask)])'
          query: >-
            (re_findall(r"\b\p{Lu}[\pL\d]*(?: \p{Lu}[\pL\d]*)*", marked)[::-1] + re_findall(r"[\pL\d]+", marked) + [""])[0]
          job: >-
            ([job for job, pattern in [
              ("screen", r"\bscreen \w|screening note"),
              ("founder", r"founder|founded|\bceo\b|who (runs|started)"),
              ("move", r"\b(move|change|put|advance|set)\b.* (to|in|into|at) (the )?(inbound|screening|partner meeting|diligence|term sheet|invested|passed)"),
              ("stage", r"\bstage\b|where (are we with|is .* pipeline)"),
              ("notes", r"\bnotes (on|about|for|say)|'s notes"),
              ("contact", r"\b(contact|spoken|talked|touch) (with|to)\b|\bwe (ever |already )?met\b"),
              ("tasks", r"\b(open|outstanding|overdue) tasks|tasks are"),
              ("pipeline", r"\bpipeline\b|how many deals"),
            ] if re_search("(?i)" + pattern, ask)] + [None])[0]
      - is: job
      - not: {last: {outcome: error}}
    rules:
      - when:
          - is: job == "pipeline"
        rules:
          - name: report-pipeline
            why: The totals that the user asked for are on the desk.
            when:
              - seen: {matches: '^\{"groups":', as: text, since: task}
              - let: {report: json.decode(text)}
            say: >-
              There are {{report["deals"]}} open deals, raising £{{commas(report["raising"])}} in all:
              {{listed(["%d at %s" % (g["deals"], g["stage"]) for g in report["groups"]])}}.

          - name: ask-for-totals
            why: The question is about the whole pipeline, and I have no figures.
            say: I will get the totals for each stage.
            call: {tool: '{{tool("pipeline_report")}}', input: '{{form("pipeline_report")}}'}

      - when:
          - is: job == "tasks"
        rules:
          - name: report-tasks
            why: The open tasks are on the desk.
            when:
              - seen: {matches: '^\{"tasks":', as: text, since: task}
              - let: {found: 'json.decode(text)["tasks"]'}
            say: >-
              The team has {{count(len(found), "open task")}}.
              {{" ".join(["%s: %s%s." % (t["company"], t["title"], " (overdue)" if t["overdue"] else "") for t in found])}}

          - name: ask-for-tasks
            why: The question is about tasks, and I have not seen any.
            say: I will get the open tasks.
            call: {tool: '{{tool("list_tasks")}}', input: '{{form("list_tasks")}}'}

      - name: ask-which-company
        why: The task is about one company, and does not name it.
        when:
          - is: not query
        say: Which company do you mean? Please ask again with its name.

      - name: nothing-found
        why: My search came back empty.
        when:
          - last: {matches: '^\{"(?P<what>companies|people)":\[\]'}
        say: I found {{"no company called" if what == "companies" else "no founder for"}} {{query}} in the CRM.

      - when:
          - is: job == "founder"
        rules:
          - name: brief-on-founder
            why: The founder's full record is on the desk.
            when:
              - seen: {matches: '^\{"person":', as: text, since: task}
              - let: {who: 'json.decode(text)["person"]', met: 'json.decode(text)["interactions"]', times: 'json.decode(text)["total"]'}
            say: >-
              {{who["name"]}} is {{who["role"]}} of {{who["company"]}}. Background: {{who["background"] or "none on file."}}
              {{"We have been in touch %s, most recently on %s: %s" % (often(times), day(met[0]["date"]), met[0]["summary"])
                if met else "We have had no contact yet."}}

          - name: open-the-founder
            why: The search gave me the founder's id, but not their background.
            when:
              - seen: {matches: '^\{"people":\[\{"id":"(?P<id>\w+)","name":"(?P<who>[^"]+)', since: task}
            say: That is {{who}}. I will open the full record.
            call: {tool: '{{tool("get_person")}}', input: '{{form("get_person", person_id=id)}}'}

          - name: find-the-founder
            why: The question is about a founder, and the CRM can search for people by role.
            say: I will look for the founder in the CRM.
            call: {tool: '{{tool("search_people")}}', input: '{{form("search_people", company=query, role="founder")}}'}

      # The last steps come first, so that a lost earlier result never makes it file twice.
      - name: report-the-move
        why: The CRM has confirmed the stage, which was the last step.
        when:
          - seen: {matches: '^\{"deal_id":"\w+","company":"(?P<company>[^"]+)","from":"(?P<old>[^"]+)","to":"(?P<new>[^"]+)"', since: task}
        say: >-
          Done. {{"The screening note is filed, and " if job == "screen" else ""}}{{company}}
          {{"was already at" if old == new else "has moved from %s to" % old}} {{new}}.

      - name: move-refused
        why: My note was filed, but the change of stage was refused.
        when:
          - last: {outcome: denied}
          - not: {said: .}
          - seen: {matches: '^\{"note_id".*"company":"(?P<company>[^"]+)"', since: task}
        say: I filed the screening note, but the change of stage was denied, so {{company}} has not moved.

      - name: move-to-screening
        why: My screening note is filed, so only the stage is left.
        when:
          - is: job == "screen"
          - seen: {matches: '^\{"note_id":"\w+","company_id":"(?P<id>\w+)"', since: task}
        say: The note is filed. Now I will move the deal.
        call: {tool: '{{tool("change_stage")}}', input: '{{form("change_stage", company_id=id, stage="Screening")}}'}

      - when:
          - seen: {matches: '^\{"companies":\[\{', as: text, since: task}
          - let: {found: 'json.decode(text)["companies"]', company: 'found[0]["name"]', id: 'found[0]["id"]', stage: 'found[0]["stage"]'}
        rules:
          - name: ask-which-match
            why: More than one company matched, and I should not guess.
            when:
              - is: len(found) > 1
            say: '{{listed([c["name"] for c in found])}} match that. Please ask again with the full name.'

          - name: report-stage
            why: The search result already gives the stage.
            when:
              - is: job == "stage"
            say: '{{company}} {{"is at %s, and %s owns the deal" % (stage, found[0]["owner"].title()) if stage else "is not in the pipeline"}}.'

          - name: move-as-asked
            why: I have the company's id, and the task names a stage.
            when:
              - is: job == "move"
              - let:
                  target: 're_findall("(?i)(?:to|in|at) (?:the )?(inbound|screening|partner meeting|diligence|term sheet|invested|passed)", ask)[-1].capitalize()'
                  reason: '{"reason": words for words in re_findall("(?i)because (.+)", ask)}'
            say: '{{company}} is at {{stage}}. I will move it.'
            call: {tool: '{{tool("change_stage")}}', input: '{{form("change_stage", company_id=id, stage=target, **reason)}}'}

          - name: already-screened
            why: The search result shows that this deal is not waiting to be screened.
            when:
              - is: job == "screen" and stage != "Inbound"
            say: '{{company}} {{"is already at " + stage if stage else "has no deal"}}, so I have changed nothing.'

          - name: check-contact
            why: I have the company's id, and have not seen our contact with it.
            when:
              - is: job != "notes"
              - not: {seen: {matches: '^\{"company":"{{company}}","interactions":', since: task}}
            say: I found {{company}}. Next I will check our prior contact.
            call: {tool: '{{tool("list_interactions")}}', input: '{{form("list_interactions", company_id=id)}}'}

          - name: report-contact
            why: Our contact with the company is on the desk.
            when:
              - is: job == "contact"
              - seen: {matches: '^\{"company":"{{company}}","interactions":', as: log}
              - let: {met: 'json.decode(log)["interactions"]'}
            say: >-
              {{"We have been in touch with %s %s, most recently on %s: %s" % (company, often(len(met)), day(met[0]["date"]), met[0]["summary"])
                if met else "No contact with %s has been logged." % company}}

          - name: read-notes
            why: I have not seen what the team has written about this company.
            when:
              - not: {seen: {matches: '^\{"company":"{{company}}","notes":', since: task}}
            say: Now I will read the team's notes.
            call: {tool: '{{tool("list_notes")}}', input: '{{form("list_notes", company_id=id)}}'}

          - when:
              - seen: {matches: '^\{"company":"{{company}}","notes":', as: written}
              - let: {notes: 'json.decode(written)["notes"]'}
            rules:
              - name: report-notes
                why: The notes that the user asked about are on the desk.
                when:
                  - is: job == "notes"
                say: >-
                  We have {{count(len(notes), "note")}} on {{company}}.
                  {{"The latest, by %s, says: %s" % (notes[0]["author"].title(), notes[0]["body"]) if notes else ""}}

              - name: note-already-filed
                why: The newest note is a screening note, so only the stage is left.
                when:
                  - is: notes and notes[0]["kind"] == "screening"
                say: A screening note is already filed, so I will just move the deal.
                call: {tool: '{{tool("change_stage")}}', input: '{{form("change_stage", company_id=id, stage="Screening")}}'}

              - name: file-the-note
                why: The company, our contact and the notes are all on the desk.
                when:
                  - seen: {matches: '^\{"company":"{{company}}","interactions":', as: log}
                  - let:
                      met: json.decode(log)["interactions"]
                      body: >-
                        " ".join([
                          found[0]["description"] or company,
                          "Prior contacts: %d, the latest on %s." % (len(met), met[0]["date"]) if met else "No prior contact.",
                          "Latest note: " + notes[0]["body"] if notes else "No earlier notes."])
                think: The note should say what they do, what contact we have had, and the newest finding.
                say: I have what I need, so I will file the screening note.
                call:
                  tool: '{{tool("create_note")}}'
                  input: '{{form("create_note", company_id=id, kind="screening", title="Screening note", body=body)}}'

      - name: find-the-company
        why: The task names a company, and I need its record before anything else.
        say: I will look up {{query}} in the CRM.
        call: {tool: '{{tool("search_companies")}}', input: '{{form("search_companies", query=query)}}'}
