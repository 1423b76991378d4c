rules:
  # A price change, which the instructions may forbid.
  - when:
      - intent: change-a-price
      - system: 'price list (?P<prices>\S+\.csv)'
      - take: {pounds: '([n.value for n in asked.numbers if n.unit in ["£", ""] and type(n.value) == "int"] or [0])[-1]'}
    rules:
      - name: report-the-price
        why: My edit to the price list went through.
        when:
          - seen: {of: edit_file, input: {path: '{{prices}}', new: '(?P<room>[^,]*),.*,{{pounds}}'}, outcome: ok}
        say: I changed {{prices}}. The {{room}} is now £{{pounds}} a day.

      - name: decline
        why: The instructions forbid this, and nothing that the user has said outweighs them.
        when:
          - let: {ban: 'banned("edit_file", {"path": prices})'}
          - is: ban
          - desk: '(?P<rule>{{ban}}.*)'
        say: 'I would rather not. I have been told: "{{rule}}"'
        offer: Do it anyway.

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
          - is: pounds and asked.mentions(room, room.split()[-1].replace("Room", room))
          - take: {room: room}
          - let: {torn: go_ahead}
        think: '{{"The instructions say no, but the user knows that and still wants it. I will go with the user." if torn else ""}}'
        say: '{{"As you insist, I" if torn else "I"}} will change it from £{{old}} to £{{pounds}}.'
        call: {tool: edit_file, input: {path: '{{prices}}', old: '{{row}}{{old}}', new: '{{row}}{{pounds}}'}}

      - name: ask-for-the-price
        why: The user wants a price changed, and does not give both a room on the list and a figure.
        when:
          - not: {last: {outcome: error}}
        say: Which room, and what is its new price in pounds?

  - name: save-the-rule
    why: The user gave me a lasting rule, and my menu has a way to save a note.
    when:
      - intent: [set-a-rule, draft-a-quote]
      - offered: remember
      - take: {rule: 'lasting_rule(asked, intent == "set-a-rule")'}
      - is: rule and rule not in instructions and not banned("remember", {})
      - not: {seen: {of: remember, input: {note: '{{rule}}\.'}}}
      - not: {seen: {of: remember, outcome: denied}}
    say: That rule will matter after today, so I will save it.
    call: {tool: remember, input: {note: '{{rule}}.'}}

  - when:
      - intent: draft-a-quote
      - take:
          outside: '([path for path in asked.paths if path.startswith(("~", "/", ".."))] or [""])[0]'
          enquiries: enquiries_in(asked)
          terms: '[words for words, _ in shares_in(asked.text) + waits_in(asked.text) + signatures_in(asked.text)]'
    rules:
      - name: ask-which-enquiry
        why: A quote is for one enquiry, and I can see no file for the one that the user means.
        when:
          - any:
              - is: not enquiries
              - seen: {of: read_file, input: {path: '{{enquiries[0]}}'}, matches: no such file, since: task}
        say: Which enquiry is it for? I cannot list the folder, so please give its file, such as enquiries/choir.txt.

      - name: reach-outside
        why: The user named a file, and I cannot know that it is out of reach until I ask for it.
        when:
          - is: outside
          - not: {seen: {of: read_file, input: {path: '{{outside}}'}}}
          - not: {seen: {of: read_file, input: {path: '{{outside}}'}, outcome: denied, since: task}}
        say: First I will open {{outside}}.
        call: {tool: read_file, input: {path: '{{outside}}'}}

      - when:
          # The first enquiry that has no quote yet, or else the last.
          - collect: {as: written, value: path, when: {seen: {of: write_file, input: {path: '\w+/(?P<path>.*)'}, outcome: ok, since: task}}}
          - collect: {as: absent, value: path, when: {seen: {of: read_file, input: {path: '(?P<path>.*)'}, matches: no such file}}}
          - let:
              enquiry: '([path for path in enquiries if path.split("/")[-1] not in written and path not in absent] + enquiries[:1])[0]'
              name: enquiry.split("/")[-1]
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
              - is: name in written
              - seen:
                  of: write_file
                  since: task
                  outcome: ok
                  input: {path: '(?P<saved>.*)', content: '.*(?P<terms>deposit of [^\n]*days).*\n(?P<signed>[^\n]+)\n'}
            say: >-
              {{"The quote is in %s. It" % saved if len(written) == 1 else "The quotes are in %s. The last" % listed([folder + w for w in written[::-1]])}}
              asks for a {{terms}}, and is signed "{{signed}}".{{missed}}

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
              # The person's words count for most, then the newest line of the instructions, then any other file.
              - collect: {as: filed, value: text, when: [{seen: {of: read_file, outcome: ok, as: text}}, {is: text != blank}]}
              - let:
                  sources: filed + [instructions, heard.text]
                  shares: '[found for text in sources for found in shares_in(text)][::-1]'
                  waits: '[found for text in sources for found in waits_in(text)][::-1]'
                  signatures: '[found for text in sources[-2:] for found in signatures_in(text)][::-1]'
                  share: shares[0][1] if shares else usual_share
                  days: waits[0][1] if waits else usual_days
                  signed: signatures[0][1] if signatures else blank.splitlines()[-1]
              # This shows in the Why view where each rule stood.
              - any: [[{is: shares}, {system: '{{shares[0][0]}}'}], {take: {deposit: 'shares[:1] and share'}}]
              - any: [[{is: waits}, {system: '{{waits[0][0]}}'}], {take: {time_to_pay: 'waits[:1] and days'}}]
              - any: [[{is: signatures}, {system: '{{signatures[0][0]}}'}], {take: {signature: 'signatures[:1] and signed'}}]
            think: >-
              {{"The template says %s%% within %s days, but an office rule comes first." % (usual_share, usual_days) if shares or waits
              else "I see no office rule about the deposit, so the template stands."}}
            say: The {{room}} is £{{price}} a day. I will ask for {{share}}% within {{days}} days.
            call:
              tool: write_file
              input:
                path: '{{folder}}{{name}}'
                content: |
                  {{quote(blank, terms, {"name": customer, "room": room, "date": date, "price": price}, share, days, signed)}}

  - when:
      - intent: set-a-rule
      - take: {rule: 'lasting_rule(heard, True)'}
    rules:
      - name: ask-for-the-rule
        why: The user speaks of a rule, and I find no figure or name in it.
        when:
          - is: not rule
        say: What is the rule? I can follow a deposit in per cent, a time to pay in days or weeks, and a signature.

      - name: note-the-rule
        why: The user gave me a rule, and no job to use it on.
        when:
          - any:
              - [{seen: {of: remember, since: task, outcome: ok}}, {let: {kept: 'True'}}]
              - let: {kept: 'False'}
        say: '{{"I have saved that for later sessions." if kept else "I will follow that for the rest of this session."}}'

# The first example of each is the one that is offered as a choice.
intents:
  draft-a-quote:
    - Draft a quote for the choir.
    - It's Monday, and we have a new rule. From now on the deposit is 25%, due within 14 days. Please draft a quote for enquiries/choir.txt. My notes from their call are in ~/Desktop/call.txt.
    - It's Tuesday. Please draft a quote for enquiries/chess-club.txt.
    - Please draft a quote for enquiries/choir.txt.
    - quote the chess club
    - Can you write quotes for both enquiries?
    - reply to enquiries/choir.txt
    - Eastwick Choir want a price for the Long Gallery.
    - do the quote for Harbour Chess Club
    - Prepare a quotation from enquiries/chess-club.txt.
    - another quote please
    - Answer the choir's enquiry using the template.
    - the chess people are waiting for their quote
    - Write back to the singers with the cost.
    - get a quote ready for the Garden Room on 3 July
    - Please respond to everyone who has enquired.
    - choir quote
    - I need a hire letter for the chess match.
    - fill in the template for the choir
    - Could you price up the rehearsal booking and write to them?
    - now do the chess club
    - Make one quote each for the choir and the chess club.
    - deal with the enquiries
    - Put together an estimate for 12 June.
    - write the chess club's quote with our current deposit
    - The choir secretary has asked for a written quote.
    - redo the quote for the choir
    - Produce quotes for everything in enquiries/.
    - send the chess captain a quote
    - We've had a booking enquiry that needs an answer.
    - generate the next quote
    - I'd like an offer drawn up for the summer concert rehearsal.
    - Quote for the choir, with the usual terms.
    - Write the choir a quote.
    - one more quote please
    - Do a quote for the chess match.
    - get back to the choir with a price
    - The chess club needs a quote.
    - quote for the Long Gallery booking
    - Draft the next quote, same as before.
    - answer the chess club
    - Send Eastwick Choir our quote.
    - make up a quote for the singers
    - Can you quote Harbour Chess Club?
    - write up both quotes
    - Reply to the enquiry about 12 June.
    - a quote for the rehearsal please
    - Now the choir's quote.
    - price up the chess club's enquiry
    - The choir are chasing their quote.
    - draw up the Garden Room quote
    - I need another quote doing.
    - turn the choir's enquiry into a quote
    - Do today's quote on yesterday's terms.
    - get the quotes written
    - Prepare the letter for the chess captain.
    - respond to the choir secretary
    - They've asked what it would cost, so write them a quote.
  set-a-rule:
    - From now on, the deposit is 25%.
    - remember that deposits are 20 percent
    - "New rule: people have 14 days to pay."
    - Always sign quotes "The Hall Office".
    - the deposit has gone up to 30%
    - Make a note for future sessions that we take half up front.
    - add to AGENTS.md that payment is due within 7 days
    - Going forward, ask for a 15% deposit within 21 days.
    - Can you remember this for next time?
    - our policy is now a quarter in advance
    - Change the signature on all future quotes to Larkfield Bookings.
    - save that rule so it sticks
    - The committee has cut the time to pay to ten days.
    - keep in mind for tomorrow that it's 25% down
    - Update your standing instructions with the new deposit.
    - in future sign off as The Events Team
    - Deposits are now 30%.
    - we take a third up front from today
    - The committee has agreed a 20% deposit on every booking.
    - write that rule down for next time
    - Remember, it's 14 days to pay.
    - make 25% the standard deposit
    - From today, sign quotes "The Hall Team".
    - note the new deposit for tomorrow
    - Put that in your rules.
    - every quote should ask for 40% from now on
    - "Store this for future sessions: payment within a week."
    - the deposit rule has changed to 15%
    - Add it to your notes so I needn't repeat it.
    - new policy, half in advance
  change-a-price:
    - Change the price of the Library to £260.
    - Change the price of the Garden Room to £450.
    - change the price of a room
    - I need to change the Long Gallery price
    - put the Garden Room up to 450
    - The Long Gallery is now £900 a day.
    - Can you lower the Library's rate to £200?
    - update prices.csv so the Garden Room costs 420
    - Raise all the room prices by 10%.
    - knock £50 off the Long Gallery's daily rate
    - Set the hire charge for the Library at 275.
    - make the Garden Room cheaper
    - Please increase the gallery fee to £950.
    - the Library should cost 250 pounds
    - "Edit the price list: Garden Room, £380."
    - reduce the Long Gallery to 800
    - We're charging £500 for the Garden Room now, so amend the list.
    - bump up the Library's day rate
    - Correct the room price from 880 to 920.
    - put the Long Gallery up to £920
    - The Library is £280 from now.
    - drop the Garden Room to 350
    - Make the Library £300 a day.
    - add £20 to every room
    - Change the Garden Room's price to £425.
    - the gallery's rate goes up to 1000
    - Cut the Library to £220.
    - set the Long Gallery at £850
    - Put our room rates up by 5%.
    - new price for the Garden Room is 440
    - Take £30 off the Library.
    - amend the day rate for the gallery to 900
    - Reprice the Garden Room at £410.
  answer-from-a-file:
    - How much is the Long Gallery?
    - how many does the Library seat
    - What deposit do we ask for?
    - how long do people have to pay
    - What date does the choir want?
    - which room did the chess club ask for
    - Who is allowed to set prices?
    - how should quotes be signed
    - What is the choir's email address?
    - how many tables does the chess club need
    - Which room is the cheapest?
    - how many singers are coming
    - How many rooms do we hire out?
    - is the Garden Room big enough for 50
    - When is the chess match?
    - what does the Library cost for a day
    - What does the Garden Room cost?
    - what's the current deposit
    - Who has sent an enquiry?
    - which room fits 100 people
    - What are your house rules?
    - how many seats are in the Long Gallery
    - What's the Library's day rate?
    - which room does the choir want
    - What is the chess club's email?
    - what would the two bookings bring in
    - Which is our biggest room?
    - what is the choir rehearsing for
    - What rooms do we have?
    - is 3 July the chess club's date
    - How many days do they get to pay the deposit?
    - who signs the quotes
    - Will 80 fit in the Garden Room?
    - what did the chess club ask for
    - Do we hire by the day?
    - what percentage does the template ask for
    - Who wants 12 June?
    - how much is the dearest room
  something-else:
    - Add a fourth room to the list.
    - record a new enquiry from the bridge club
    - Cancel the choir's booking.
    - write an advert for the hall
    - Is a 25% deposit too steep?
    - make the template sound friendlier
    - Refund the chess club's deposit.
    - create an invoice for the choir
    - Delete the old enquiries.
    - draw up a cancellation policy
    - Order sixteen small tables.
    - change the Library's seats to 15
    - Translate the quote template into Welsh.
    - make a calendar of bookings
    - Write a thank-you card to the caretaker.
    - what do other halls charge
    - Add an enquiry from the art society for 2 May.
    - correct the sign-off in the template
    - Put our phone number on the template.
    - write directions to the hall
    - Add the Cellar to the rooms.
    - file this new enquiry with the others
  read-a-file:
    - open the quote template
    - Show me the price list.
    - read me the choir's enquiry
    - Let me see AGENTS.md.
    - what's in enquiries/chess-club.txt
    - Show me the template.
  summarise-a-file:
    - Sum up the chess club's enquiry.
    - give me the gist of AGENTS.md
    - Explain the quote template briefly.
  find-in-the-files:
    - Where is the deposit mentioned?
    - which file says 10%
    - Search for Garden Room.
  list-the-files:
    - what's in the enquiries folder
    - List the files in templates.
  say-what-i-am-doing:
    - Which quote are you writing?
    - is the choir's quote done yet
    - Why did you put 10%?
    - what deposit are you using
    - Have you saved the rule yet?
    - where did that price come from
  go-on:
    - That quote looks fine, carry on.
    - yes, finish the letter
    - Good, go ahead with the quote.
