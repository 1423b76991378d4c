rules:
  - when:
      # The kind of question decides what an answer needs. It plays no part in choosing the tool.
      - any:
          - [{intent: look-up-past-contact}, {let: {about: '"contact"', needs: '["date", "member_id", "summary"]'}}]
          - [{intent: look-up-the-company}, {let: {about: '"company"', needs: '["description", "staff", "country", "stage", "owner_id"]'}}]
      - take: {query: 'company_in(asked, heard, other_words)'}
    rules:
      - name: ask-which-company
        why: The question is about one company, and does not name it.
        when:
          - is: not query or several_in(asked)
        say: '{{"I can take only one company at a time. " if query else ""}}Which company do you mean? Please give its name.'

      - name: no-such-company
        why: The search could not find the company.
        when:
          - last: {of: search_.*, outcome: error, matches: '.*company matches.*', as: problem}
        say: '{{problem}} Please check the name.'

      - name: report-no-contact
        why: The result says that no contact has been logged.
        when:
          - is: about == "contact"
          - seen: {of: search_.*, input: &named {query: '{{query}}'}, matches: '^No contact with', as: text, since: task}
        say: '{{text}}'

      # A result is of the right kind if it has any of the fields that the answer needs.
      - when:
          - seen: {of: search_.*, input: *named, outcome: ok, as: text, since: task}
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
                      We have been in touch with {{query}} {{often(len(found))}}.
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
              - seen: {of: (?P<tried>search_.*), input: *named, outcome: ok, since: task}
              - offered: (?P<other>search_.*)
              - not: {seen: {of: '{{other}}', input: *named, since: task}}
            say: '{{tried}} told me nothing about {{"our contact with them" if about == "contact" else "the company itself"}}. I will try {{other}}.'
            call: {tool: '{{other}}', input: {query: '{{query}}'}}

          - name: nothing-useful
            why: I have tried every search on the menu, and none gave what the answer needs.
            when:
              - seen: {of: search_.*, input: *named, outcome: ok, since: task}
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

# The first example of each is the one that is offered as a choice.
intents:
  look-up-past-contact:
    - Have we been in touch with Quillfeather Robotics before?
    - Have we been in contact with Quillfeather Robotics before?
    - did someone email them
    - has our team approached them yet
    - remind me who saw them and when
    - have we talked to them
    - Any past contact with Otterlight Energy?
    - when did we last meet Fernwhistle Health
    - Has anyone here emailed this company?
    - check our history with Mossbiscuit Foods
    - Who spoke to Inkmoth?
    - list the interactions with Puddlejump
    - Do we already know them?
    - did we ever call Wrenspindle
    - Is this our first approach to Otterlight?
    - show all calls, emails and meetings with them
    - Find out whether the fund has contacted Quillfeather.
    - prior contact with this company
    - How long since we heard from Fernwhistle?
    - has a partner met their founder
    - I'm seeing Mossbiscuit tomorrow and need to know if we've met.
    - previous conversations with Inkmoth
    - Have they ever pitched to us?
    - are Puddlejump new to us
    - Give me a timeline of our dealings with Wrenspindle.
    - did anybody reach out to them last year
    - What was our latest touchpoint with Otterlight Energy?
    - I think a colleague had a call with them, can you confirm?
    - any correspondence with Quillfeather
    - How often have we spoken?
    - have our paths crossed with Fernwhistle
    - Would this be a cold email, or is there a relationship?
    - look in the activity log for Mossbiscuit
    - Could you double-check whether we've communicated with Inkmoth?
    - Have we ever met them?
    - any history with Quillfeather
    - Has there been any contact this year?
    - did anyone ring Otterlight
    - When were we last in touch?
    - have there been any calls or meetings
    - Do we know anyone at Fernwhistle?
    - who here has dealt with them
    - See if we've spoken to Mossbiscuit.
    - are they a stranger to us
    - Have we had any emails from Inkmoth?
    - check for earlier contact
    - Were we in touch with Puddlejump last spring?
    - what dealings have we had
    - Has the fund met Wrenspindle before?
    - I'm ringing them later, so has anyone spoken to them?
    - last contact with Quillfeather
    - Did we have a meeting with them?
    - how many times have we been in touch
    - Find any past conversations with Otterlight.
    - have they contacted us before
    - Any contact in the last six months?
    - who was the last to talk to Fernwhistle
    - Someone says we've met them, is that true?
    - show me our past meetings with this company
  look-up-the-company:
    - What does Quillfeather Robotics make?
    - where are they in our pipeline
    - how big is Otterlight Energy
    - Which country is Fernwhistle Health in?
    - what stage are they at
    - Who owns the Mossbiscuit Foods deal?
    - tell me about this company
    - How many staff does Inkmoth have?
    - look up Puddlejump
    - Where are they based?
    - what sector is Wrenspindle in
    - Show me the record for Otterlight.
    - what do they sell
    - Who is the deal owner for Quillfeather?
    - is Fernwhistle in Diligence
    - Give me a profile of Mossbiscuit.
    - headcount and location for them
    - what do they do
    - Who are Quillfeather Robotics?
    - where is Otterlight based
    - What line of business is Fernwhistle in?
    - how many people work at Mossbiscuit
    - Give me the basics on Inkmoth.
    - which partner looks after Puddlejump
    - What's Wrenspindle's product?
    - pull up the company's details
    - What industry are they in?
    - how large is the company
    - Which stage is Quillfeather at?
    - company profile please
    - What have we got on record about their business?
  something-else:
    - Draft an introduction email to Quillfeather Robotics.
    - log a call with them for today
    - Move Otterlight Energy to Diligence.
    - add a new contact to the CRM
    - Should we invest in Fernwhistle Health?
    - delete this company
    - Rewrite the two tool descriptions.
    - set up a meeting with Inkmoth
    - Get in touch with them for me.
    - change the deal owner to me
    - Who are Puddlejump's competitors?
    - remind me to ring them next week
    - Write an investment memo on Wrenspindle.
    - rename the tools so they're clearer
    - Erase our contact history with Mossbiscuit.
    - prepare questions for their founder
    - Note down that I rang them this morning.
    - write them a friendly email
    - Write better descriptions for both tools.
    - add Thistledown Labs to the CRM
    - Book a call with their founder.
    - log today's voicemail
  say-what-i-am-doing:
    - Which tool did you just use?
    - why search the records rather than the entries
    - Has the search turned anything up?
    - what did that tool return
    - Which company are you looking up?
    - are you still searching the CRM
  go-on:
    - Yes, that's the right company.
    - carry on with the search
    - Fine, keep looking.
