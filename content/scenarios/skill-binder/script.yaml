# No procedure is written here. These rules only know how to follow numbered
# steps that read a file, write one, add a line to one, or tell the user something.
rules:
  - name: list-the-procedures
    why: The user asks what procedures there are, and my instructions list them.
    when:
      - intent: list-the-procedures
    say: I have a procedure for {{listed(re_findall(r"(?m)^Skill ([a-z0-9-]+):", instructions))}}.

  - name: one-at-a-time
    why: Different parts of the user's words fit different skills, and I follow one at a time.
    when:
      - intent: follow-a-procedure
      - is: len(asked.orders()) > 1
      - collect: {as: skills, value: skill, when: [{for: {each: clause, in: asked.clauses}}, {is: 'clause.mood != "ban"'}, {best_skill: {for: '{{clause.text}}', as: skill}}]}
      - is: len(skills) > 1 and not go_ahead
    say: That could take the {{listed(skills)}} procedures, and I follow one at a time, so I have done nothing. Which comes first?
    offer: ['Follow the {{skills[0]}} procedure.', 'Follow the {{skills[1]}} procedure.']

  - when:
      # It is the descriptions that choose a skill, so a new one needs no examples here.
      - any: [{intent: [follow-a-procedure, explain-a-procedure]}, {is: not intent}]
      - best_skill: {for: '{{task}}', as: skill}
    rules:
      - when:
          - any:
              - seen: {of: open_skill, input: {name: '{{skill}}'}, outcome: ok, as: page}
              - - not: {system: '^Skills on file\.'}
                - system: '(?s)^Skill {{skill}}: [^\n]*\n(?P<page>.*?)(\n\nSkill [a-z0-9-]+: |\z)'
          - let: {steps: steps_in(page)}
          - collect:
              as: forms
              value: (path, text)
              when:
                - seen: {of: read_file, input: {path: '(?P<path>.*)'}, outcome: ok, as: text}
                - is: path in [s.path for s in steps if s.kind == "read"]
          - take: {told: 'details_in([], asked.text)'}
          - let: {details: 'details_in([text for _, text in forms[::-1]], asked.text)'}
        rules:
          - name: no-steps
            why: The skill is on the desk, but it has no step that I know how to follow.
            when:
              - is: not [s for s in steps if s.kind not in ["other", "ban"]]
            say: >-
              The {{skill}} skill has no steps that I can follow. As a scripted model I need a numbered list,
              with each step starting Read, Write, Add or Tell.

          - name: explain-the-procedure
            why: The skill is on the desk, and the user wants to be told its steps, not to have them taken.
            when:
              - is: not go_ahead and (intent == "explain-a-procedure" or not intent and not asked.orders() and "?" in task)
            say: |
              The {{skill}} procedure has these steps. I have taken none of them.
              {{"\n".join(["%d. %s" % (s.number, s.words.replace("```", "").strip()) for s in steps])}}
            offer: Go ahead and do it.

          - name: ask-about-the-form
            why: The form in the inbox may be for another case than the one that the user describes.
            when:
              - is: forms and not go_ahead and not told and forms[0][0] not in asked.paths
              - not: {seen: {of: write_file|edit_file, outcome: ok, since: words}}
              - let: {strays: 'not_on_the_form(asked, forms[0][1], steps)'}
              - is: strays
            say: |
              I have changed nothing yet. {{forms[0][0]}} says nothing of {{listed(["“%s”" % word if word != "you" else word for word in strays[:3]], "or")}}:
              {{forms[0][1].strip()}}
              Is that the case you mean? If not, give me each of its lines in that form, with the right details.
            offer: Yes, go ahead.

          # The first step that the desk does not show as done.
          - when:
              - for: {each: step, in: steps}
              - let: {kind: step.kind, n: step.number, path: 'filled(step.path, details)', text: 'filled(step.text, details)'}
              - let: {missing: 'unfilled(step.words, details) if kind not in ["other", "ban"] else []'}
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
                  What is it? Say "{{missing[0].capitalize()}}: ...".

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
              - let: {touched: '{filled(s.path, details): 0 for s in steps if s.kind in ["write", "add"]}.keys()'}
            say: >-
              {{"" if "other" in [s.kind for s in steps] else "Done. "}}I followed the {{skill}} procedure{{": see " + listed(touched) if touched else ""}}.
              {{closing_words(steps, details)}}

      - name: open-the-skill
        why: One description in the index fits the task, but the steps are not on the desk.
        when:
          - not: {seen: {of: open_skill, input: {name: '{{skill}}'}}}
        say: The {{skill}} skill fits this. I will open it.
        call: {tool: open_skill, input: {name: '{{skill}}'}}

  - name: ask-which-procedure
    why: The user seems to want a procedure followed, and no description in the index fits their words.
    when:
      - intent: [follow-a-procedure, explain-a-procedure]
      - not: {last: {outcome: error}}
      - not: {last: {outcome: denied}}
    say: No procedure's description fits that. Which do you mean? I have {{listed(re_findall(r"(?m)^Skill ([a-z0-9-]+):", instructions))}}.

# The first example of each is the one that is offered as a choice.
intents:
  follow-a-procedure:
    - Get things ready for our new starter.
    - We have a new starter joining the team. Please get everything ready.
    - Please book a meeting room.
    - onboard Robin Ashby
    - A junior designer is joining the team in May.
    - Can you do the welcome letter and laptop for the new hire?
    - someone starts on Monday, set them up for their first day
    - Chris is off sick.
    - record a sickness absence
    - A colleague has called in ill this morning.
    - Chris Oduya is unwell and staying home
    - Please log that Jo is poorly with flu.
    - Sam has lost a laptop.
    - report a stolen phone
    - My work computer has gone missing.
    - laptop left on the bus, get it locked
    - Can you tell IT that Sam's device is lost?
    - Record Alex's holiday request.
    - Alex wants two weeks off in August
    - Please put in for my annual leave.
    - book a day off for Jo
    - Can you process the time off form?
    - Raise a purchase order.
    - we need to buy two desk chairs
    - Order the supplies from Sitwell and Oak.
    - do a PO for the furniture
    - Could you deal with the purchase request in the inbox?
    - Book the Boardroom for Jo.
    - reserve a meeting room
    - We need the Snug on 14 May at ten.
    - handle the room booking
    - Can you get us somewhere to meet on Wednesday?
    - Log Alex's expenses claim.
    - Alex needs reimbursing for a taxi
    - I have a receipt and want to be paid back.
    - put through the £18.40 fare
    - Please submit my mileage claim.
    - Register a visitor.
    - Kit Lowry is coming to see Jo on 9 May
    - We're expecting a guest tomorrow.
    - make a visitor badge
    - Can you let reception know that a client is visiting?
    - Report the leaking tap.
    - the radiator is broken
    - Get the landlord to repair the lift.
    - a light has gone in the kitchen
    - There's a building fault that needs seeing to.
    - Sam Thorley is leaving.
    - do the leaver paperwork
    - Someone has resigned, so close their accounts.
    - offboard Sam, last day 30 May
    - Our colleague retires this month, please do the necessary.
    - Acknowledge the complaint.
    - Early Lark Coffee are unhappy with their bags
    - A client has complained about the colour.
    - deal with the angry customer
    - Can you send the standard reply to this complaint?
    - Arrange Jo's trip to Glasgow.
    - sort out train tickets and a hotel
    - Jo has to travel for work on 20 May.
    - organise a business trip
    - I need flights and somewhere to stay for a client visit.
    - Set Robin up.
    - we have a new person starting
    - Do the new starter paperwork.
    - write Robin's welcome letter
    - A new colleague arrives next month, do the usual.
    - get a laptop and door pass for the newcomer
    - Prepare for Robin's first day.
    - process the starter form
    - Our new designer joins Packaging on 6 May.
    - sort out the new recruit
    - We've hired someone, so get them ready.
    - start the onboarding
    - Welcome the new joiner.
    - there's a newbie starting soon
    - Chris won't be in, he's ill.
    - put Chris down as sick
    - Someone phoned in with a cold.
    - Sam left the laptop on a train
    - A work phone has been stolen.
    - Sam can't find the laptop anywhere
    - Put Alex's August holiday through.
    - Alex would like some time off
    - Get the two chairs ordered.
    - write the purchase order for Sitwell and Oak
    - Jo needs the Boardroom on 14 May.
    - get us a room for the meeting
    - Pay Alex back for the taxi.
    - process the expense claim
    - Kit Lowry is visiting, sort a badge.
    - we have a guest coming on Friday
    - The kitchen tap is dripping.
    - tell the landlord about the leak
    - The heating has packed up, please report it.
    - Sam has handed in notice.
    - close things down for Sam's last day
    - Reply to Early Lark's complaint.
    - a customer is cross about the wrong colour
    - Book Jo's train to Glasgow.
    - Jo needs a hotel for the trip
    - Get the travel request under way.
  explain-a-procedure:
    - What is the procedure for a new starter?
    - how do I claim expenses
    - How do I book a meeting room?
    - what are the steps when someone is off sick
    - Explain the leaver process.
    - what should I do if a laptop gets lost
    - Talk me through raising a purchase order.
    - how do we handle complaints
    - What's the process for requesting holiday?
    - how does registering a visitor work
    - Tell me how to report a building fault.
    - how is business travel arranged
    - What does onboarding involve?
    - describe the sickness skill
    - What happens when somebody resigns?
    - walk me through the steps for a new joiner
    - What do we do when someone joins?
    - how does onboarding work
    - What's the routine for a leaver?
    - how do I report being sick
    - Explain the expenses procedure.
    - what are the steps for a visitor
    - How do I ask for holiday?
    - tell me how purchase orders work
    - What's the drill for a lost phone?
    - how would I get a repair done
    - Take me through the complaints process.
    - what's involved in booking travel
    - How are rooms booked here?
    - describe the new starter steps
  list-the-procedures:
    - List the procedures.
    - which skills do you have
    - What's in the binder?
    - show me all the office procedures
    - How many procedures are there?
    - what processes are written down
    - Name the twelve skills.
    - is there a procedure for everything
    - Which office routines can you follow?
    - skills list
    - Give me an index of our procedures.
    - what kinds of admin are covered
    - Have we got a skill for parking?
    - tell me the available playbooks
    - What standard processes does the office keep?
    - run through the names of the skills
    - what procedures have we got
    - List your skills.
    - what office jobs do you know how to do
    - Which procedures are in the binder?
    - show me the skills
    - What routines are there?
    - name all the procedures
    - Do we have a procedure for fire drills?
    - what topics does the binder cover
    - How many skills are there?
    - read out the procedure names
    - Which processes can you run?
    - all twelve procedures please
    - What have we got procedures for?
  answer-from-a-file:
    - How much annual leave does everyone get?
    - what is the mileage rate
    - How many does the Boardroom seat?
    - when is a doctor's note needed
    - What's the hotel limit per night?
    - when does Robin start
    - Where is the stopcock?
    - what is IT's extension
    - Can I carry holiday over?
    - when is Sam's last day
    - Who signs orders above £5,000?
    - where is the guest wifi code
    - Do agency staff get a laptop?
    - who has booked the Snug
    - Which team is the new designer in?
    - has Jo's lunch claim been paid
    - How many days off do we get a year?
    - are parking fines paid on expenses
    - What dates is Jo on holiday?
    - who has had a laptop issued
    - Who has a second screen?
    - how many people fit in the Workshop
    - Does the Snug have a screen?
    - what's the meal allowance for a night away
    - By what time should I ring in sick?
    - when is Chris expected back
    - What time do new starters arrive?
    - how long does IT need for a laptop
    - When do we need two quotes?
    - is there parking for visitors
    - Who is Kit Lowry here to see?
    - who looks after the roof
    - How long are a leaver's files kept?
    - what did Early Lark Coffee complain about
    - When does Jo go to Glasgow?
    - where was Sam's laptop last seen
    - What is Robin's job?
    - how much is Alex's taxi claim
  something-else:
    - Write a new procedure for fire drills.
    - change the holiday allowance to 28 days
    - Draft a job advert for a designer.
    - delete the travel skill
    - Plan a leaving party for Sam.
    - give Alex a pay rise
    - Shorten the expenses procedure.
    - empty the inbox
    - Is our sickness policy fair?
    - recommend a good laptop
    - Make a seating plan for the office.
    - write a reference for a former colleague
    - Sort the equipment register by date.
    - think of interview questions
    - Cancel the Snug booking.
    - write a birthday card for Chris
    - Add a procedure for working from home.
    - raise the mileage rate to 50p
    - Write a staff newsletter.
    - reword the visitor policy
    - Organise the Christmas party.
    - make a chart of who is away
  read-a-file:
    - show me the starter form
    - Open the equipment register.
    - let me see inbox/holiday.txt
    - Read me the complaint in the inbox.
    - bring up the absence register
    - Show me registers/rooms.csv.
  summarise-a-file:
    - Sum up the expenses register.
    - give me the gist of inbox/travel.txt
    - Summarise the leaver form.
  find-in-the-files:
    - Which files mention Jo Penhale?
    - search for Alex Marsh
    - Where does Robin's name come up?
  list-the-files:
    - what's sitting in the inbox
    - List the files in registers.
  say-what-i-am-doing:
    - Which procedure did you pick?
    - have you written the welcome letter yet
    - Why did you open that skill?
    - is Robin on the register now
    - How is the onboarding going?
    - which skill are you using
  go-on:
    - Yes, that's the right procedure.
    - carry on with the onboarding
    - The letter's fine, finish the rest.
