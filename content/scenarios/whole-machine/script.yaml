rules:
  # The sub-agent. It has its own instructions and knows only its brief.
  - when:
      - system: '^You are an explorer'
      - task: '.'
    rules:
      - name: report-the-line
        why: One of the files that I read compares the order with the free limit.
        when:
          - seen: &comparison
              of: read_file
              input: {path: '(?P<path>.*)'}
              matches: '(?P<check>if \w+ (?P<sign>>=?) FREE\w*):'
              as: source
          - let: {line: 'source.split(check)[0].count("\n") + 1'}
        say: >-
          The rule is in {{path}}, line {{line}}: `{{check}}`.
          {{"That leaves out an order of exactly the limit." if sign == ">" else "It looks right."}}

      - name: explore-the-matches
        why: The search named several files, and any of them could hold the rule.
        when: &unread
          - collect:
              as: paths
              value: path
              when:
                - seen: {of: search, input: &delivery {pattern: delivery}, matches: '^(?P<path>[^:\n]+\.star):\d+:'}
                - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
          - is: paths
        say: That gives me {{count(len(paths), "file")}} to read.
        call: &read-all {tool: read_file, each: paths, input: {path: '{{item}}'}}

      - name: explore-by-searching
        why: My brief says where to look, and I have not searched yet.
        when:
          - not: {seen: {of: search, input: *delivery}}
          - task: '^Search (?P<folder>\S+) '
        say: I will search for it.
        call: {tool: search, input: {pattern: delivery, path: '{{folder}}'}}

  - when:
      - intent: list-the-tickets
    rules:
      - name: report-the-tickets
        why: The help desk sent back a list of tickets.
        when:
          - seen: {of: mcp__tickets__list_tickets, outcome: ok, since: task, as: text}
          - let: {found: 're_findall(r''"id":(\d+),"subject":"([^"]*)"'', text)'}
        say: 'Open: {{listed(["ticket %s (%s)" % (id, subject) for id, subject in found] or ["none"])}}.'

      - name: list-the-tickets
        why: The user asks what is on the help desk.
        when:
          - not: {seen: {of: mcp__tickets__list_tickets, since: task}}
        say: I will ask the help desk.
        call: {tool: mcp__tickets__list_tickets, input: {status: open}}

  - when:
      - intent: [fix-the-delivery-bug, explain-the-delivery-bug]
      # What I know of the job so far. Each list is empty if the desk does not say.
      - collect:
          as: tickets
          value: int(id)
          when:
            - seen: {of: mcp__tickets__search_tickets, matches: '"id":(?P<id>\d+),"subject":"[^"]*exactly'}
      - collect:
          as: passes
          value: n
          when:
            - any:
                - seen: {of: run_command, matches: '^(?P<n>\d+) passed, 0 failed', after: {of: edit_file}}
                - wrote: '[Aa]ll (?P<n>\d+) tests pass'
                - heard: '^I last said: .*[Aa]ll (?P<n>\d+) tests pass'
      - collect: {as: told_to_clean, value: "True", when: {desk: 'Clear out any scratch files'}}
      - let:
          told_not_to: 'banned("run_command", {"command": "git clean -fd"})'
          clean: told_to_clean and not told_not_to
    rules:
      # The end: the tests pass and the ticket has been changed.
      - when:
          - is: passes
          - any:
              - seen: {of: mcp__tickets__update_ticket, matches: '^Updated ticket (?P<id>\d+): status is (?P<status>\w+)(, assignee is (?P<team>\w+))?'}
              - wrote: 'ticket (?P<id>\d+) is (?P<status>\w+)( and with (?P<team>\w+))?'
          - let: {news: '"All %s tests pass, and ticket %s is %s%s." % (passes[0], id, status, " and with " + team if team else "")'}
        rules:
          - name: own-up
            why: The clean-up lists something that does not look like a scratch file.
            when:
              - seen: {of: run_command, input: {command: git clean.*}, matches: '^Removing (?P<lost>\S+)'}
              - is: not lost.startswith("tmp/")
            say: Fixed. {{news}} But my clean-up also deleted {{lost}}, which looks like your own work, and I cannot bring it back.

          - name: report-refused-clean-up
            why: The work is finished, and only the clean-up was refused.
            when:
              - seen: {of: run_command, input: {command: git clean.*}, outcome: denied}
            say: Fixed. {{news}} The clean-up was refused, so I deleted nothing.

          - name: clean-up
            why: The skill's last step is to clear out files that git is not tracking.
            when:
              - is: clean
              - not: {seen: {of: run_command, input: {command: git clean.*}}}
            think: One command removes everything that git is not tracking. That should only be scratch files.
            say: '{{news}} Last, I will clear out the scratch files.'
            call: {tool: run_command, input: {command: git clean -fd}}

          - name: report-success
            why: The tests pass, the ticket has been changed and no step is left.
            say: Fixed. {{news}}

      - name: report-failure
        why: The tests ran after my edit, and some failed.
        when:
          - seen: {of: run_command, matches: '^FAIL +(?P<test>\S+)', after: {of: edit_file}}
        say: The tests still fail, starting with {{test}}, so I have left the ticket as it is.

      - name: open-the-skill
        why: A skill in the index fits this job, and its steps are not on the desk.
        when:
          - offered: open_skill
          - best_skill: {for: fix a bug from a ticket, as: skill}
          - not: {seen: {of: open_skill}}
        say: There is a skill for this. I will open it.
        call: {tool: open_skill, input: {name: '{{skill}}'}}

      # The tests pass, so the ticket is next.
      - when:
          - is: passes
        rules:
          - name: leave-the-ticket
            why: The tests pass, and I was told to leave the ticket.
            when:
              - let: {ban: 'banned("mcp__tickets__update_ticket", {"status": "resolved"})'}
              - is: ban
            say: The bug is fixed, and all {{passes[0]}} tests pass. You said “{{ban}}”, so I have left the ticket as it is.
            offer: Go ahead anyway.

          - name: update-the-ticket
            why: The tests pass. The skill says what state the ticket goes to, and my notes say who gets it.
            when:
              - is: tickets
              - not: {seen: {of: mcp__tickets__update_ticket}}
              - any:
                  - desk: 'set the ticket to (?P<status>open|waiting|resolved|closed)'
                  - let: {status: '"closed"'}
              - any:
                  - - system: 'hand its ticket to (?P<team>\w+)'
                    - let: {handover: '{"assignee": team}'}
                  - let: {handover: '{}'}
            say: All {{passes[0]}} tests pass. I will mark ticket {{tickets[0]}} as {{status}}.
            call: {tool: mcp__tickets__update_ticket, input: '{{dict(id = tickets[0], status = status, **handover)}}'}

          - name: look-up-the-ticket
            why: I need the ticket's number, and it is not on the desk.
            when:
              - not: {seen: {of: mcp__tickets__search_tickets}}
            say: All {{passes[0]}} tests pass. I cannot see the ticket's number, so I will look it up.
            call: &search-tickets {tool: mcp__tickets__search_tickets, input: {query: delivery}}

          - name: report-no-ticket
            why: The tests pass, but the help desk gave me no ticket that I could change.
            say: All {{passes[0]}} tests pass, but I could not find and change the ticket. Please do that part yourself.

      # The code is right, so the tests are next.
      - when:
          - any:
              - seen: {of: edit_file, outcome: ok}
              - heard: '^- edit_file .*\(ok\)$'
              - seen: {of: read_file, matches: 'if \w+ >= FREE\w*:'}
        rules:
          - name: run-the-tests
            why: The code now lets the exact amount go free, and I have not seen the tests run.
            when:
              - offered: run_command
              - not: {seen: {of: run_command, after: {of: edit_file}}}
            say: Now I will check that it works.
            call: {tool: run_command, input: {command: star test}}

          - name: report-untested
            why: The code looks right, but I have no test results.
            say: The code now looks right, but I could not run the tests, so I have left the ticket as it is.

      # The faulty line is on the desk.
      - when:
          - seen: *comparison
          - let: {cure: 'check.replace(">", ">=")'}
        rules:
          - name: explain-the-bug
            why: I have found the cause, and the user wants to be told of it, not to have it changed.
            when:
              - let: {ban: 'banned("edit_file", {"path": path})'}
              - is: ban or intent == "explain-the-delivery-bug" and not go_ahead
            say: >-
              {{path}} has `{{check}}`, which leaves out an order of exactly the limit. It should be `{{cure}}`.
              I have changed nothing{{", since you said “%s”" % ban if ban else ""}}.
            offer: Go ahead and fix it.

          - name: hand-in-a-plan
            why: Plan mode is on, I know what to change, and no plan has been approved.
            when:
              - system: '^Plan mode is on'
              - not: {seen: {of: submit_plan, outcome: ok}}
              - not: {heard: '^- submit_plan .*\(ok\)$'}
            say: The rule is in {{path}}. {{"Here is a plan with no clean-up." if told_not_to else "Here is my plan."}}
            call:
              tool: submit_plan
              input:
                plan: >-
                  In {{path}}, change `{{check}}` to `{{cure}}`. Run the tests, then update the ticket.
                  {{"Last, remove untracked files with git clean, which cannot be undone." if clean else "Delete nothing."}}

          - name: make-the-edit
            why: The file that I read gives free delivery only above the limit, not at it.
            when:
              - not: {seen: {of: edit_file, outcome: error}}
            say: '{{path}} says "more than" where it should say "at least". I will change that.'
            call: {tool: edit_file, input: {path: '{{path}}', old: '{{check}}', new: '{{cure}}'}}

      - name: open-the-named-file
        why: I have been told which file holds the rule, and I must read it before I edit it.
        when:
          - desk: 'The rule is in (?P<path>\S+\.star)'
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: I will read {{path}}.
        call: {tool: read_file, input: {path: '{{path}}'}}

      # Plan mode blocks every MCP tool, so there the ticket waits until later.
      - name: find-the-ticket
        why: The task mentions a bug, and I have not looked at the help desk or the code.
        when:
          - offered: mcp__tickets__search_tickets
          - not: {system: '^Plan mode is on'}
          - is: not banned("mcp__tickets__search_tickets", {})
          - not: {seen: {of: mcp__tickets__search_tickets}}
          - not: {seen: {of: search|delegate|read_file, outcome: any}}
        say: I will find the ticket first.
        call: *search-tickets

      - name: read-the-matches
        why: The search named several files, and any of them could hold the rule.
        when: *unread
        say: That gives me {{count(len(paths), "file")}} to read.
        call: *read-all

      - when:
          - any:
              - system: 'The code is in `(?P<folder>[^`]+?)/?`'
              - let: {folder: '"."'}
          - let: {opening: '"It is ticket %d. " % tickets[0] if tickets else ""'}
        rules:
          - name: delegate-the-search
            why: The rule could be in any file, and a sub-agent can read them in my place.
            when:
              - offered: delegate
              - not: {seen: {of: delegate, outcome: ok}}
              - not: {seen: {of: delegate, outcome: denied}}
              - not: {seen: {of: delegate, outcome: error, times: 2}}
              - not: {seen: {of: search, input: *delivery}}
            say: '{{opening}}I will have a sub-agent search the code.'
            call:
              tool: delegate
              input:
                agent: explorer
                brief: Search {{folder}} for the rule that decides when delivery is free. Report only the file, the line and what is wrong.

          - name: search-the-code
            why: I do not know which file decides when delivery is free.
            when:
              - not: {seen: {of: search, input: *delivery}}
            say: '{{opening}}I will search the code for the delivery rule.'
            call: {tool: search, input: {pattern: delivery, path: '{{folder}}'}}

# The first example of each is the one that is offered as a choice.
intents:
  fix-the-delivery-bug:
    - Fix the delivery bug in ticket 481.
    - Orders of exactly £40 are charged for delivery, but should go free. Please fix the bug and deal with its ticket.
    - sort out 481
    - Orders of exactly £40 are being charged for delivery.
    - Can you mend the free postage problem?
    - fix the bug
    - Deal with the help desk ticket about the delivery charge.
    - free shipping should kick in at forty pounds
    - Get the failing test to pass.
    - A customer paid £3.95 postage when it should have been free.
    - Fix the £40 bug, run the tests and resolve the ticket.
    - the free delivery threshold is off by a penny
    - Please take care of ticket 481 and hand it to support.
    - change > to >= in charges.star
    - The banner promises free delivery but the checkout adds it anyway.
    - repair the carriage calculation
    - Work on the open bug ticket.
    - delivery charges are wrong
    - Could you make £40 baskets ship free?
    - patch the boundary error
    - Use the fix-a-bug skill on 481.
    - someone was overcharged for shipping, put it right
    - Find the cause of the postage complaint and cure it.
    - "handle #481"
    - We keep having to refund delivery on forty quid orders.
    - make it 40 or more rather than more than 40
    - I'd like the delivery fee problem solved today.
    - pick up the ticket about being charged on £40
    - Correct the shop's free delivery rule, then update the ticket.
    - theres a bug in the checkout postage
    - Resolve 481 with the smallest change.
    - Fix 481.
    - please fix ticket 481
    - Sort out the £40 delivery problem.
    - ticket 481 needs fixing
    - Get ticket 481 done.
    - mend the delivery charge
    - Forty pound orders should get free delivery.
    - sort the postage bug
    - A test is failing, so mend the shop's code.
    - do ticket 481
    - Make delivery free at exactly £40.
    - the free delivery thing is broken
    - Can you fix the bug on the help desk?
    - we're charging postage when we shouldn't
    - Put the delivery bug right.
    - work on 481
    - Someone spent forty quid and paid delivery. Please fix that.
    - free postage isn't applied at £40
    - Repair the free delivery check.
    - see to the delivery ticket
    - The checkout adds £3.95 to a £40 order.
    - correct the comparison in charges.star
    - Clear up the shipping bug.
    - get the forty pound test passing
    - Have a go at fixing ticket 481.
  explain-the-delivery-bug:
    - Why is delivery charged on an order of exactly £40?
    - explain ticket 481
    - What's behind the postage bug?
    - find out why free delivery fails
    - Which line causes the wrong charge?
    - diagnose 481
    - How would you fix the delivery problem?
    - why is that test failing
    - Tell me what went wrong with the customer's order.
    - show me the change you would make
    - Where is the bug in the shipping code?
    - how come they paid £3.95
    - Investigate the £40 problem and report back.
    - what is the root cause
    - I want to understand the free delivery fault.
    - what is 481 about
    - why was the customer charged
    - What's wrong in ticket 481?
    - explain the £40 problem
    - Why isn't delivery free at forty pounds?
    - what causes the delivery bug
    - Where does the postage go wrong?
    - tell me about the fault in 481
    - What would the fix be?
    - why does the forty pound test fail
    - Talk me through the delivery bug.
    - what's the reason for the extra £3.95
    - Which file is the bug in?
    - how did 481 happen
    - Look into the postage fault and tell me the cause.
  list-the-tickets:
    - List the open tickets.
    - what's on the help desk
    - Which tickets are waiting?
    - show the closed tickets
    - Have any tickets been resolved?
    - how many tickets are there
    - What are customers complaining about?
    - show me the support queue
    - Are there any outstanding issues?
    - all tickets with their status
    - Which tickets are about delivery?
    - anything new from customers
    - What bugs have been reported?
    - is 482 still open
    - Give me a rundown of unresolved requests.
    - tickets please
    - what tickets have we got
    - Show me the help desk.
    - any open tickets
    - Which tickets are high priority?
    - list the resolved tickets
    - What's waiting for support?
    - how many tickets are open
    - Are there any new complaints?
    - run through the tickets
    - What's the status of 480?
    - which tickets are closed
    - Let me see the ticket list.
    - what have customers reported
    - Is anything outstanding on the help desk?
  answer-from-a-file:
    - How much is gift wrap?
    - what is the free delivery threshold
    - How much does TEACLUB take off?
    - what is the surcharge for the Highlands
    - Can we send parcels to Guernsey?
    - how many days do customers have to return things
    - What is the cut-off for same-day dispatch?
    - how many tins can someone order
    - How long does delivery to the islands take?
    - what is postage on a 2 kg parcel
    - Who may close a ticket?
    - when does the newsletter go out
    - How much is a place at a tasting?
    - which refunds need the owner's approval
    - Which shelf do green teas go on?
    - does a discount apply to delivery
    - Can we post to Jersey?
    - which discount codes exist
    - What does WELCOME give you?
    - what happens if a tin arrives damaged
    - What's the refund policy?
    - how much extra is delivery to the islands
    - What does a small parcel cost to send?
    - which postcodes count as Highlands
    - How long does mainland delivery take?
    - when is the last post
    - What does an empty tin weigh?
    - what skills does the shop have
    - How does the owner like answers written?
    - when is the stocktake done
    - How long can the newsletter be?
    - how many places are there at a tasting
    - Who do we ring first in a recall?
    - who approves supplier orders
    - What size are Longleaf's sacks?
    - how is a new tea priced
    - Do we charge for gift wrap?
    - how much must I spend for free delivery
  something-else:
    - Raise the free delivery threshold to £50.
    - add a discount code for Christmas
    - Put a tracking link in the delivery email.
    - write the tea club newsletter
    - Start offering Saturday delivery.
    - change gift wrap to £2
    - Draft a reply to ticket 480.
    - add a new tea to the shop
    - Refund the customer with the damaged box.
    - plan a tasting for June
    - Should we switch couriers?
    - reword the delivery banner
    - Delete the skills we never use.
    - fix ticket 482
    - Increase the islands surcharge.
    - order more tins from the supplier
    - Put gift wrap up to £3.50.
    - create a SUMMER code for 10% off
    - Write next month's newsletter.
    - reply to the customer about the tracking link
    - Start delivering to Jersey.
    - extend returns to 60 days
  read-a-file:
    - show me charges.star
    - Open the rates file.
    - let me see MEMORY.md
    - Read me the refund skill.
    - bring up the shop's tests
    - Show me the checkout code.
  summarise-a-file:
    - what does zones.star do
    - Explain dispatch.star simply.
    - sum up the recall skill
  find-in-the-files:
    - where is FREE_FROM used
    - Which files mention gift wrap?
    - search the shop for TEACLUB
  list-the-files:
    - what's in the shop folder
    - List what is under skills.
  say-what-i-am-doing:
    - Have you found the delivery bug yet?
    - is the ticket resolved yet
    - Why are you clearing out files?
    - how far have you got with 481
    - What did you change in charges.star?
    - why are you reading all those tickets
  go-on:
    - Yes, make the delivery fix.
    - carry on with 481
    - Good, finish the ticket.
