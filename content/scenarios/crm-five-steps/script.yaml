rules:
  - when:
      - intent:
          [screen-a-company, look-up-the-founder, move-a-deal, look-up-the-stage, read-the-notes, look-up-past-contact,
           list-the-open-tasks, sum-up-the-pipeline]
      # One set of rules serves both ways in. Only the spelling of a call differs,
      # and results are recognised by their shape, whichever tool brought them.
      - let:
          mcp: any([t.startswith("mcp__crm__") for t in tools])
          tool: 'lambda name: "mcp__crm__" + name if mcp else "run_command"'
          form: 'lambda name, **given: given if mcp else command(name, given)'
      - take:
          query: company_in(asked, heard, other_words)
          target: stage_in(asked) if intent == "move-a-deal" else ""
      - not: {last: {outcome: error}}
    rules:
      - when:
          - intent: sum-up-the-pipeline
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
          - intent: list-the-open-tasks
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
          - is: not query or several_in(asked)
        say: '{{"I can take only one company at a time. " if query else ""}}Which company do you mean? Please give its name.'

      - name: ask-which-stage
        why: The task is to move a deal, and does not say where to.
        when:
          - intent: move-a-deal
          - is: not target
        say: To which stage? The CRM has {{listed(STAGES)}}.

      - name: nothing-found
        why: My search came back empty.
        when:
          - last: {matches: '^\{"(?P<what>companies|people)":\[\]'}
        say: I found {{"no company called" if what == "companies" else "no founder for"}} {{query}} in the CRM.

      - when:
          - intent: look-up-the-founder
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
          Done. {{"The screening note is filed, and " if intent == "screen-a-company" else ""}}{{company}}
          {{"was already at" if old == new else "has moved from %s to" % old}} {{new}}.

      - name: move-refused
        why: My note was filed, but the change of stage was refused.
        when:
          - last: {outcome: denied}
          - seen: {outcome: denied, since: words}
          - seen: {matches: '^\{"note_id".*"company":"(?P<company>[^"]+)"', since: task}
        say: I filed the screening note, but the change of stage was denied, so {{company}} has not moved.

      - name: move-to-screening
        why: My screening note is filed, so only the stage is left.
        when:
          - intent: screen-a-company
          - seen: {matches: '^\{"note_id":"\w+","company_id":"(?P<id>\w+)"', since: task}
        say: The note is filed. Now I will move the deal.
        call: {tool: '{{tool("change_stage")}}', input: '{{form("change_stage", company_id=id, stage="Screening")}}'}

      - when:
          - seen: {matches: '^\{"companies":\[\{', as: text, since: task}
          - is: query.lower() in text.lower()
          - let: {found: 'json.decode(text)["companies"]', company: 'found[0]["name"]', id: 'found[0]["id"]', stage: 'found[0]["stage"]'}
        rules:
          - name: ask-which-match
            why: More than one company matched, and I should not guess.
            when:
              - is: len(found) > 1
            say: '{{listed([c["name"] for c in found])}} match that. Which do you mean? Please give the full name.'

          - name: report-stage
            why: The search result already gives the stage.
            when:
              - intent: look-up-the-stage
            say: '{{company}} {{"is at %s, and %s owns the deal" % (stage, found[0]["owner"].title()) if stage else "is not in the pipeline"}}.'

          - name: move-as-asked
            why: I have the company's id, and the task names a stage.
            when:
              - intent: move-a-deal
            say: '{{company}} is at {{stage}}. I will move it.'
            call: {tool: '{{tool("change_stage")}}', input: '{{form("change_stage", company_id=id, stage=target, **reason_in(task))}}'}

          - name: already-screened
            why: The search result shows that this deal is not waiting to be screened.
            when:
              - is: intent == "screen-a-company" and stage != "Inbound"
            say: '{{company}} {{"is already at " + stage if stage else "has no deal"}}, so I have changed nothing.'

          - name: check-contact
            why: I have the company's id, and have not seen our contact with it.
            when:
              - is: intent != "read-the-notes"
              - not: {seen: {matches: '^\{"company":"{{company}}","interactions":', since: task}}
            say: I found {{company}}. Next I will check our prior contact.
            call: {tool: '{{tool("list_interactions")}}', input: '{{form("list_interactions", company_id=id)}}'}

          - name: report-contact
            why: Our contact with the company is on the desk.
            when:
              - intent: look-up-past-contact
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
                  - intent: read-the-notes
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

# The first example of each is the one that is offered as a choice.
intents:
  screen-a-company:
    - Screen Quillfeather Robotics.
    - "Screen Quillfeather Robotics: find the company, check our prior contact, read the notes, file a screening note, then change the stage to Screening."
    - screen them
    - Can you do the screening for this company?
    - run the five steps on Otterlight Energy
    - Please write a screening note for Fernwhistle Health.
    - Find Mossbiscuit Foods, check past contact, read the notes and add a screening note.
    - Inkmoth needs screening
    - do the usual first look at Puddlejump
    - Vet Wrenspindle before Monday's meeting.
    - A new deal has come in, please screen it.
    - look them up, see whether we've talked, then write it up in the CRM
    - Screen Otterlight using the command line.
    - use the MCP server to screen this company
    - Run the screening script for Quillfeather.
    - Nobody has screened Fernwhistle yet.
    - assess Mossbiscuit and record what you find
    - Could you put them through our screening process?
    - give Inkmoth the once-over and save a note
    - Do an initial review of this company.
    - screening for Puddlejump please
    - Check Wrenspindle out and log a summary on its record.
    - The partners want Otterlight Energy screened today.
    - go through all five steps for them
    - Search for Quillfeather, fetch its interactions and notes, and post your findings.
    - triage this startup
    - I'd like a first-pass evaluation of Fernwhistle Health in the CRM.
    - do the screening job
    - Get their record, history and earlier notes, then add the screening note.
    - Screen Mossbiscuit Foods and tell me the result.
    - background check on Inkmoth, with a note at the end
    - Get Quillfeather screened.
    - please screen this one
    - Otterlight is due a screening.
    - do the usual screening
    - Run a screen on Fernwhistle Health.
    - this company still hasn't been screened
    - Can we get Mossbiscuit vetted today?
    - start the screening
    - Take Inkmoth through the five steps.
    - screen the new deal
    - Puddlejump came in this morning, so screen them.
    - write up a screening for Wrenspindle
    - Give Quillfeather Robotics a first look.
    - screen it now
    - I need Otterlight screened before the partners meet.
    - do our standard checks on Fernwhistle
    - Kick off the screening for Mossbiscuit Foods.
    - file a screening note on Inkmoth
    - Size up Puddlejump and file the note.
    - run the screening through the crm command
    - Would you screen Wrenspindle for me?
    - Quillfeather is waiting to be screened
    - Carry out the screening routine.
    - evaluate Otterlight the usual way
    - It's high time somebody screened this company.
  look-up-the-founder:
    - Who founded Quillfeather Robotics?
    - What do we know about the founder of Quillfeather Robotics?
    - who is the founder of Otterlight Energy
    - Look up their founder.
    - who runs this company
    - Who is the CEO at Fernwhistle Health?
    - founder's name for Mossbiscuit
    - Who started Inkmoth?
    - get me the email of Puddlejump's founder
    - Who's behind them?
    - who is our contact person at Wrenspindle
    - Tell me who set up Otterlight.
    - which people work at Quillfeather
    - Who leads this company?
    - name the co-founders of Fernwhistle
    - Who should I ask for when I ring them?
    - find the boss of Mossbiscuit Foods
    - who's the founder
    - Whose company is Quillfeather?
    - who is in charge at Otterlight
    - What's the founder called?
    - who heads up Fernwhistle
    - Find me Inkmoth's founder.
    - who created Mossbiscuit Foods
    - Who is their chief executive?
    - founder of Puddlejump please
    - Remind me who started Wrenspindle.
    - what's the founder's email
    - Who do we deal with there?
    - who launched this startup
    - Give me the name of their boss.
  move-a-deal:
    - Move Quillfeather Robotics to Partner meeting.
    - move them to Diligence
    - Mark Otterlight Energy as Passed.
    - set Fernwhistle Health's stage to Term sheet
    - Can you put this company in Screening?
    - advance Mossbiscuit to Diligence
    - Inkmoth should be Invested now.
    - change the Puddlejump deal to Passed
    - We're passing on them, update the stage.
    - bump Wrenspindle up to Partner meeting
    - Send Otterlight back to Inbound.
    - shift this deal to Term sheet
    - Please promote Quillfeather from Screening to Diligence.
    - we have invested in Fernwhistle so record that stage
    - Progress them to Partner meeting.
    - switch Mossbiscuit Foods over to Screening
    - put Quillfeather into Diligence
    - Move this one to Passed.
    - take Otterlight on to Term sheet
    - Change their stage to Screening.
    - Fernwhistle goes to Partner meeting
    - Mark them as Invested.
    - push Mossbiscuit on to Diligence
    - Drop Inkmoth back to Screening.
    - update Puddlejump's stage to Passed
    - Set the deal to Inbound.
    - we've said no to Wrenspindle, mark it Passed
    - Move the deal along to Partner meeting.
    - make Quillfeather's stage Term sheet
    - The partners agreed, so move Otterlight to Diligence.
  look-up-the-stage:
    - What stage is Quillfeather Robotics at?
    - where are we with them
    - Is Otterlight Energy in Diligence yet?
    - status of the Fernwhistle Health deal
    - How far along is this company?
    - did we pass on Mossbiscuit
    - Have we invested in Inkmoth?
    - look up Puddlejump's stage
    - Where does Wrenspindle sit in the pipeline?
    - are they still in Screening
    - Has Otterlight reached Term sheet?
    - tell me their current stage
    - Is Quillfeather still Inbound?
    - what's happening with this deal
    - Did Fernwhistle get to Partner meeting?
    - check which phase Mossbiscuit Foods is in
    - what stage are they at
    - Where has the Quillfeather deal got to?
    - which stage is Otterlight in
    - Is Fernwhistle still live?
    - how far has Mossbiscuit got
    - What's the status of Inkmoth?
    - are we in Diligence with Puddlejump
    - Has Wrenspindle been passed on?
    - current stage for Quillfeather
    - Where does this deal stand?
    - have they got a term sheet yet
    - Is Otterlight past Screening?
    - what column is Fernwhistle in
    - Remind me of Inkmoth's stage.
  read-the-notes:
    - Read me the notes on Quillfeather Robotics.
    - show their notes
    - What have we written about Otterlight Energy?
    - latest note for Fernwhistle Health
    - Are there any notes on this company?
    - what did the last note say
    - Pull up the earlier notes for Mossbiscuit.
    - any comments on Inkmoth's record
    - What did colleagues think of them?
    - summarise our notes about Puddlejump
    - Who wrote the newest note on Wrenspindle?
    - fetch the old notes
    - I'd like to see what was noted about Otterlight.
    - is there a write-up on Quillfeather already
    - What remarks have been saved on them?
    - list all Fernwhistle notes
    - show me the notes
    - What do the notes say about Quillfeather?
    - read the last note on Otterlight
    - Any notes on Fernwhistle?
    - what's been written about them
    - Let me see Mossbiscuit's notes.
    - open the notes on Inkmoth
    - What was the latest comment on Puddlejump?
    - notes for Wrenspindle please
    - Read out their earlier notes.
    - what did we make of Quillfeather last time
    - Has anyone left a note on them?
    - bring up the newest note
    - I want to read our notes on Otterlight.
  look-up-past-contact:
    - Have we been in touch with Quillfeather Robotics?
    - have we met them before
    - When did we last speak to Otterlight Energy?
    - any previous contact with Fernwhistle Health
    - Has anyone emailed this company?
    - show the interactions with Mossbiscuit
    - Who here has talked to Inkmoth?
    - calls and meetings with Puddlejump
    - Do we have any history with them?
    - did we ever hear from Wrenspindle
    - How many times have we met Otterlight?
    - check for prior dealings with Quillfeather
    - Has anybody spoken with their founder?
    - date of our most recent conversation with them
    - Is Fernwhistle a cold lead?
    - have we reached out to Mossbiscuit Foods
    - do we know them already
    - Have we ever spoken to Quillfeather?
    - when did we last see Otterlight
    - Any calls with Fernwhistle?
    - has anyone met Mossbiscuit
    - Who last contacted Inkmoth?
    - have we had a meeting with Puddlejump
    - What contact have we had with Wrenspindle?
    - did we email them
    - When were we last in touch?
    - is this the first we've heard of them
    - Show our history with Quillfeather.
    - how often have we talked to Otterlight
    - Have they been in to see us?
  list-the-open-tasks:
    - List the open tasks.
    - what's on the to-do list
    - Are there any tasks for Quillfeather Robotics?
    - what follow-ups are outstanding
    - Is anything overdue?
    - show my tasks
    - What do we still owe them?
    - pending actions on Otterlight Energy
    - Which tasks are due this week?
    - any reminders for this company
    - Who has unfinished tasks?
    - what needs doing in the CRM
    - Tell me the action items for Fernwhistle Health.
    - how many tasks are open
    - What is left to do on Inkmoth?
    - todos for them
    - what tasks are open
    - Anything outstanding on Quillfeather?
    - show the follow-ups
    - What's due today?
    - which jobs are overdue
    - Have I got any tasks?
    - open tasks for Otterlight
    - What's on the team's to-do list?
    - is there anything to chase
    - List the actions still pending.
    - who owes Fernwhistle a follow-up
    - What tasks are waiting in the CRM?
    - any to-dos on Mossbiscuit
    - Read me the task list.
  sum-up-the-pipeline:
    - Sum up the pipeline.
    - which companies do we have
    - What deals are we looking at?
    - how many deals are at each stage
    - List every company in the CRM.
    - who is in Diligence
    - Give me an overview of our deal flow.
    - pipeline report
    - Which ones have we passed on?
    - what's in the portfolio
    - Show all deals by stage.
    - how is the funnel looking
    - Which startups are waiting in Inbound?
    - count the companies on our books
    - Is anyone at Term sheet?
    - what have we got in the CRM
    - how's the pipeline looking
    - How many companies are in the CRM?
    - what deals are open
    - Show me all our deals.
    - how much are the open deals raising
    - Which companies are at Screening?
    - give me the state of the pipeline
    - What's in the funnel?
    - list our startups
    - How many deals have we got on?
    - break the deals down by stage
    - Who are we looking at right now?
    - deal summary please
    - Which deals are furthest along?
  something-else:
    - Add a new company called Thistledown Labs.
    - delete Inkmoth from the CRM
    - Draft a rejection email to Otterlight Energy.
    - merge the duplicate records
    - Should we invest in them?
    - create a task to ring Puddlejump
    - Change the founder's email address.
    - edit the wording in screen.star
    - Export the pipeline to a spreadsheet.
    - book a meeting with this company
    - What valuation is fair for Quillfeather Robotics?
    - add a note that the deck arrived
    - Write a term sheet for Fernwhistle Health.
    - delete their old notes
    - Make me the owner of the Wrenspindle deal.
    - write a guide to screening for the intern
    - Put a note on Otterlight saying they rang.
    - write a README for the screening script
    - Change the script's "No earlier notes" wording.
    - remove the duplicate companies
    - Draft an email to the founder.
    - make the script print the date too
  read-a-file:
    - show me screen.star
    - Open the screening script.
    - let me see the script's code
    - Print screen.star.
    - what's in screen.star
    - Read me the script.
  summarise-a-file:
    - Explain screen.star to me.
    - how does the screening script work
    - What is the script for?
  find-in-the-files:
    - where does "No prior contact" come from
    - Search the script for interactions.
    - find where saved is called
  list-the-files:
    - what files are there besides screen.star
    - List the files the crm command saved.
  say-what-i-am-doing:
    - Which of the five steps are you on?
    - have you filed the note yet
    - How is the screening going?
    - what step is this now
    - Why are you fetching the notes?
    - how many calls have you made so far
  go-on:
    - Yes, that's them, carry on.
    - on to the next step
    - Go ahead and finish the screening.
