rules:
  - when:
      - intent: update-the-prices
    rules:
      # The newest copy of the checklist on the desk says where the work stands.
      - when:
          - seen: {of: read_file, input: {path: '(?P<checklist>.*)'}, matches: '^- \[[ x]\] ', as: items}
        rules:
          - name: report-done
            why: The checklist that I read has no empty box.
            when:
              - is: '"[ ]" not in items'
            say: Done. The new prices are in, and all {{items.count("[x]")}} items in {{checklist}} are ticked off.

          # The first empty box that I have not ticked since.
          - when:
              - collect:
                  as: ticked
                  value: line
                  when:
                    - seen: {of: edit_file, input: {old: '(?P<line>\[ \] .*)'}, outcome: ok}
              - seen: {of: read_file, input: {path: '{{checklist}}'}, matches: '^- (?P<item>\[ \] (?P<page>\S+)): (?P<price>\S+)'}
              - is: 'item not in ticked and item in items and not banned("edit_file", {"path": page})'
            rules:
              - name: report-a-snag
                why: My last step on this item failed.
                when:
                  - last: {outcome: error, as: problem}
                say: 'I could not change {{page}} and tick it off, so I stopped there. The tool said: {{problem}}'

              - name: tick-it-off
                why: This page has its new price, and its box is still empty.
                when:
                  - any:
                      - seen: {of: edit_file, input: {path: '{{page}}'}, outcome: ok}
                      - seen: {of: read_file, input: {path: '{{page}}'}, matches: '^Price: {{price}}(\s|$)'}
                say: I will tick that one off.
                call: {tool: edit_file, input: {path: '{{checklist}}', old: '{{item}}', new: '[x] {{page}}'}}

              - name: change-the-price
                why: The page that I read shows a different price from the checklist.
                when:
                  - seen: {of: read_file, input: {path: '{{page}}'}, matches: '^Price: (?P<old>\S+)'}
                say: It says {{old}}, and should say {{price}}.
                call: {tool: edit_file, input: {path: '{{page}}', old: '{{old}}', new: '{{price}}'}}

              - name: open-the-page
                why: This is the first page on the checklist that I have not ticked off or read.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{page}}'}, outcome: ok}}
                say: Next is {{page}}.
                call: {tool: read_file, input: {path: '{{page}}'}}

              - name: no-price-on-the-page
                why: I read the page, and no line of it gives a price.
                say: I could not change {{page}}, because it shows no price, so I stopped there.

          - name: report-some-left
            why: Every item that is still open is one that I was told to leave.
            when:
              - let: {pages: 're_findall(r"(?m)^- \[ \] (\S+):", items)'}
              - let: {bans: '[banned("edit_file", {"path": page}) for page in pages]'}
              - is: all(bans)
            say: >-
              {{count(items.count("[x]"), "item")}} in {{checklist}} {{"is" if items.count("[x]") == 1 else "are"}} ticked off.
              You said “{{bans[0]}}”, so I have left {{listed(pages) if len(pages) < 4 else "the other %d" % len(pages)}}.
            offer: Go ahead anyway.

          - name: look-it-over
            why: I have ticked every item, and my instructions say to look the list over at the end.
            when:
              - seen: {of: edit_file, outcome: ok, after: {of: read_file, input: {path: '{{checklist}}'}}}
            say: That was the last. I will check that I missed none.
            call: {tool: read_file, input: {path: '{{checklist}}'}}

      - name: open-the-checklist
        why: The search named the checklist, and its text is not on the desk.
        when:
          - seen: {of: search, input: {pattern: checklist}, matches: '^(?P<path>[^:\n]+):\d+:# '}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: The checklist is {{path}}. I will read it.
        call: {tool: read_file, input: {path: '{{path}}'}}

      - name: find-the-checklist
        why: The task is about a checklist, and I cannot see where it is.
        when:
          - not: {seen: {of: search, input: {pattern: checklist}}}
        say: I will look for the checklist.
        call: {tool: search, input: {pattern: checklist}}

  # The week's short jobs. Each needs one tool from one server.
  - name: found-nothing
    why: The server answered with an empty list.
    when:
      - last: {of: 'mcp__(?P<server>\w+?)__.*', outcome: ok, matches: '^\[\]$'}
    say: I looked in the {{server}} and found nothing that matches.

  - when:
      - intent: book-an-event
      - take:
          title: subject_of(asked)
          date: '([date for date in asked.dates if len(date) == 10] or [""])[-1]'
          times: asked.times[-2:]
    rules:
      - name: ask-for-the-details
        why: The calendar needs a title, a date and two times, and the user has not given them all.
        when:
          - let: {lacking: '[what for what, given in [("a title", title), ("a date with its year", date), ("a start and an end", len(times) == 2)] if not given]'}
          - is: lacking
        say: I have not booked it. Could you give me {{listed(lacking)}}? For example, 6 March 2026 from 14:00 to 16:00.

      - name: report-the-booking
        why: The calendar sent back the new event.
        when:
          - seen: {of: mcp__calendar__create_event, outcome: ok, since: task, as: text}
          - let: {event: json.decode(text)}
        say: Booked {{event["title"]}} on {{event["date"]}}, from {{event["start"]}} to {{event["end"]}}.

      - name: book-the-event
        why: The task gives a title, a day and times for the calendar.
        when:
          - not: {seen: {of: mcp__calendar__create_event, since: task}}
        say: I will add it to the calendar.
        call:
          tool: mcp__calendar__create_event
          input: {title: '{{title[0].upper() + title[1:]}}', date: '{{date}}', start: '{{times[0]}}', end: '{{times[1]}}'}

  - when:
      - intent: look-up-an-event
      - take: {event: subject_of(asked)}
      - is: event
    rules:
      - name: report-the-time
        why: The calendar sent back an event that matches.
        when:
          - seen: {of: mcp__calendar__search_events, since: task, matches: '"title":"(?P<title>[^"]*)","date":"(?P<date>[^"]*)","start":"(?P<start>[^"]*)"'}
        say: '{{title}} is on {{date}} at {{start}}.'

      - name: search-the-calendar
        why: The task asks when something is, and a calendar would know.
        when:
          - not: {seen: {of: mcp__calendar__search_events, since: task}}
        say: I will look in the calendar.
        call: {tool: mcp__calendar__search_events, input: {query: '{{event}}'}}

  - when:
      - intent: close-a-ticket
      - take: {ids: '[n.value for n in asked.numbers if type(n.value) == "int" and not n.unit]'}
    rules:
      - name: ask-which-ticket
        why: The user wants a ticket closed, and gives no number.
        when:
          - is: not ids
        say: Which ticket? Please give its number.

      - name: report-the-closing
        why: The help desk says that the ticket has changed.
        when:
          - seen: {of: mcp__tickets__update_ticket, outcome: ok, since: task}
          - not: {seen: {of: mcp__tickets__update_ticket, outcome: error, since: task}}
          - not: {seen: {of: mcp__tickets__update_ticket, outcome: denied, since: task}}
        say: Closed {{"ticket" if len(ids) == 1 else "tickets"}} {{listed(ids)}}.

      - name: close-the-ticket
        why: The task names a ticket to close.
        when:
          - not: {seen: {of: mcp__tickets__update_ticket, since: task}}
        say: I will close it on the help desk.
        call: {tool: mcp__tickets__update_ticket, each: ids, input: {id: '{{item}}', status: closed}}

  - when:
      - intent: list-the-tickets
      - take: {status: 'status_in(asked, ["open", "waiting", "resolved", "closed"]) or "open"'}
    rules:
      - name: report-the-tickets
        why: The help desk sent back a list of tickets.
        when:
          - seen: {of: mcp__tickets__list_tickets, outcome: ok, since: task, as: text}
          - let: {found: 're_findall(r''"id":(\d+),"subject":"([^"]*)"'', text)'}
        say: '{{status.capitalize()}}: {{listed(["ticket %s (%s)" % (id, subject) for id, subject in found])}}.'

      - name: list-the-tickets
        why: The task asks for the tickets that are in one state.
        when:
          - not: {seen: {of: mcp__tickets__list_tickets, since: task}}
        say: I will ask the help desk.
        call: {tool: mcp__tickets__list_tickets, input: {status: '{{status}}'}}

  - when:
      - intent: count-the-rows
      - take:
          table: table_in(asked, "orders")
          status: 'status_in(asked, ["paid", "unpaid", "sent", "cancelled", "refunded"])'
    rules:
      - name: report-the-count
        why: The database sent back a count.
        when:
          - seen: {of: mcp__database__count_rows, since: task, matches: '"count":(?P<n>\d+)'}
        say: The {{table}} table has {{count(int(n), "row")}}{{" marked " + status if status else ""}}.

      - name: count-the-rows
        why: The task asks for a count from a table.
        when:
          - not: {seen: {of: mcp__database__count_rows, since: task}}
        say: I will have the database count them.
        call: {tool: mcp__database__count_rows, input: '{{dict(table = table, where = dict(status = status)) if status else dict(table = table)}}'}

  - when:
      - intent: look-up-a-row
      - take: {table: 'table_in(asked, "stock")', words: subject_of(asked)}
      - is: words
    rules:
      - name: report-the-row
        why: The database sent back a row that matches.
        when:
          - seen: {of: mcp__database__search_rows, since: task, matches: '^\[(?P<row>\{[^}]*\})'}
        say: 'From the {{table}} table: {{", ".join(["%s = %s" % cell for cell in json.decode(row).items() if cell[0] != "id"])}}.'

      - name: search-the-table
        why: The task names a table and something to find in it.
        when:
          - not: {seen: {of: mcp__database__search_rows, since: task}}
        say: I will look in the database.
        call: {tool: mcp__database__search_rows, input: {table: '{{table}}', query: '{{words}}'}}

# The first example of each is the one that is offered as a choice.
intents:
  update-the-prices:
    - Update the tea pages with the spring prices.
    - Please work through the spring price checklist.
    - apply the new prices
    - Work through the price checklist.
    - Can you reprice all the teas?
    - do spring-prices.md
    - The website still has last season's prices.
    - Put each new price on its page and tick it off.
    - prices need updating
    - Please bring the twelve pages into line with the list.
    - change the tins over to spring pricing
    - Roll out the price rise.
    - copy the figures from the checklist onto the pages
    - Our tea prices are out of date.
    - update Assam and Ceylon from the list
    - I'd like the shop to show what we charge this spring.
    - do the price changes
    - Could you swap the old prices for the new ones?
    - refresh the prices in the teas folder
    - Go down the spring list and amend every tea.
    - new season, new prices, get them on the site
    - Set each tea to its listed price.
    - finish the remaining price updates
    - Make the pages match spring-prices.md.
    - put the prices up
    - We're undercharging because the winter prices are still showing.
    - edit the cost on every product page
    - Start with Darjeeling's new price and then do the others.
    - sync the menu with the new price list
    - The spring rates come in today, please enter them.
    - correct all the prices and check off the boxes
    - Put the new prices on the pages.
    - do the spring prices
    - Get the tea prices up to date.
    - switch to the spring price list
    - Change every tea to its new price.
    - do Assam and Jasmine from the list
    - The pages still show the old prices.
    - enter the spring prices
    - Go through the checklist of prices.
    - reprice the shop
    - Could you update what each tin costs?
    - time for the spring price change
    - Bring in the new tea prices.
    - update the twelve teas
    - Spring is here, so change the prices over.
    - get the website showing the new prices
    - Work down spring-prices.md.
    - put Earl Grey's new price on its page
    - Please amend the tea prices.
    - make the price changes on the list
    - We're losing money on the old prices, update them.
    - new prices on all the teas
    - Transfer the spring figures to the tea pages.
    - load the new price list onto the site
    - Do Sencha and Oolong's new prices.
  look-up-an-event:
    - When is the supplier call?
    - when is the summer party
    - what's in the calendar this week
    - What time is the tasting?
    - look up the market stall in the diary
    - Have I got anything on Friday?
    - when's the next stocktake
    - Show me upcoming events.
    - which day is the team meeting
    - Am I free on 2026-03-06?
    - find the call with the supplier
    - What appointments are there tomorrow?
    - check my schedule
    - Who is invited to the supplier call?
    - is the garden tasting booked
    - How long is the meeting on Tuesday?
    - tell me the date of the courier pickup
    - what's on today
    - When is the tasting?
    - what have I got on next week
    - Is there anything in the diary for Monday?
    - what day is the market
    - What time does the supplier call start?
    - show me the calendar
    - When's my next meeting?
    - am I busy on Thursday afternoon
    - Where is the tasting being held?
    - any events this weekend
    - What date is the stocktake?
    - when does the courier come
    - Read me tomorrow's diary.
  book-an-event:
    - Book a stocktake on 2026-03-06 from 14:00 to 16:00.
    - add a team meeting to the calendar on 2026-03-09 at 10:00
    - Schedule a supplier call for Tuesday at 11.
    - Can you put a tasting in the diary for 15 March, 2pm to 4pm?
    - create an event for staff training on Friday morning
    - Block out 09:00 to 10:00 tomorrow for packing.
    - set up a meeting with the buyer next Monday
    - Pencil in a delivery on 2026-03-12 from 08:00 to 09:00.
    - I need an appointment with the accountant on Thursday at 3.
    - reserve two hours on Wednesday for a stock count
    - Please arrange a catch-up at noon on 10 March.
    - "new calendar entry: market stall, Saturday 8 till 1"
    - Book a call with Longleaf for half an hour tomorrow.
    - stick a shop clean in for Friday afternoon
    - Could you schedule a review on 2026-04-01 from 15:30 to 16:30?
    - book in a photo shoot for the 20th
    - put a stocktake in the diary for Friday
    - Book a tasting for Sunday at 2.
    - add a call on Monday at 9
    - Schedule a team meeting for 12 March.
    - set aside Tuesday morning for packing
    - Make a calendar entry for the market on Saturday.
    - book me an hour with the buyer tomorrow
    - Arrange a supplier visit on 2026-03-18 at 11:00.
    - diary the staff lunch for Thursday at one
    - Put the courier pickup on the calendar for 4pm.
    - fix up a meeting for Wednesday at ten
    - Add a tasting on 2026-03-22 from 14:00 to 15:30.
    - we need a stock count next Friday, book it
    - Create an appointment for Monday at 3.
  list-the-tickets:
    - List the open tickets.
    - Which tickets are still open?
    - which tickets are waiting
    - Show me the resolved tickets.
    - any closed tickets
    - What's on the help desk?
    - how many support tickets are open
    - Are any customers waiting for a reply?
    - tickets please
    - What have people been complaining about?
    - show the support queue
    - Which issues are still unresolved?
    - give me all the tickets with their status
    - Have any new help desk requests come in?
    - what got closed recently
    - Is ticket 103 still open?
    - check for outstanding customer queries
    - what tickets are open
    - Show me the help desk.
    - any new tickets
    - Which customers are waiting on us?
    - list the closed tickets
    - Are there any complaints in?
    - what's in the support queue
    - How many tickets are waiting?
    - run through the tickets for me
    - Which tickets have been resolved?
    - is anything open on the help desk
    - What support requests have we got?
    - let me see all the tickets
    - Any customer problems outstanding?
  close-a-ticket:
    - Close ticket 103.
    - mark 103 as closed
    - Can you close off ticket 102?
    - ticket 103 is done, close it
    - Set the status of ticket 101 to closed.
    - please shut ticket 104
    - We've dealt with 103, so take it out of the queue.
    - "close #103"
    - Resolve ticket 103.
    - wrap up support ticket 105
    - The customer is happy now, so ticket 103 can be closed.
    - close the help desk ticket about the dented tin
    - I'd like issue 103 marked as finished.
    - change 102 from open to closed
    - Could you sign off ticket 103?
    - close out case 103
    - close 102
    - Ticket 104 can be closed.
    - mark ticket 101 as done
    - Please close that ticket.
    - shut 103
    - That's sorted, so close ticket 105.
    - set 104 to closed
    - Finish off ticket 102.
    - close the ticket about the late parcel
    - Get ticket 101 closed.
    - 103 is dealt with, close it off
    - Would you close number 104?
    - clear ticket 102 from the queue
    - Put ticket 105 down as closed.
  count-the-rows:
    - How many orders are unpaid?
    - How many rows in the orders table are marked unpaid?
    - count the rows in the stock table
    - How many customers are in the database?
    - number of paid orders
    - How many rows does the orders table have?
    - count unpaid orders
    - What's the total number of orders?
    - how big is the customers table
    - Tell me how many records are in stock.
    - how many orders have been shipped
    - Give me a row count for orders.
    - how many people still haven't paid
    - Can you tally the pending orders?
    - how many entries in the suppliers table
    - Count the orders whose status is refunded.
    - how many orders have we had
    - how many orders are there
    - Count the customers.
    - how many unpaid orders have we got
    - What's the number of shipped orders?
    - count up the paid orders
    - How many rows are in stock?
    - total number of customers
    - How many orders are still pending?
    - give me a count of refunded orders
    - How many records does that table hold?
    - tally the orders
    - How many customers have we got?
    - row count for the stock table
    - How many orders are awaiting payment?
  look-up-a-row:
    - Look up Earl Grey in the stock table.
    - how many tins of Assam are in stock
    - Have we got any Sencha left?
    - find the row for Oolong
    - What's the stock level for Chai?
    - look up order 1002 in the database
    - Is Jasmine sold out?
    - check the inventory for Rooibos
    - Which shelf is the Lapsang on?
    - show the stock record for Darjeeling
    - How much Peppermint do we have on hand?
    - tins of Ceylon remaining
    - Are we running low on Chamomile?
    - query the stock table for Assam
    - Pull up that customer's row.
    - get the database entry for Earl Grey
    - how much Assam is in stock
    - Is there any Oolong left?
    - check the stock of Earl Grey
    - How many tins of Chai have we got?
    - look up order 1005
    - What shelf is Jasmine kept on?
    - are we out of Rooibos
    - Find Sencha in the database.
    - stock level for Lapsang please
    - Have we enough Darjeeling in stock?
    - show me the row for Peppermint
    - Get the details of order 1001.
    - is Chamomile in stock
    - Look up Ceylon's stock.
  answer-from-a-file:
    - How long should Assam brew?
    - what does Darjeeling taste like
    - How much is a tin of Oolong?
    - which tea has no caffeine
    - What is the spring price of Sencha?
    - what's in the chai
    - Which tea is smoked?
    - what is Earl Grey scented with
    - Which one is good with milk?
    - is jasmine a green tea
    - What will Ceylon cost on the new list?
    - how many minutes for chamomile
    - Which tea tastes of honey?
    - what price is on the peppermint page now
    - Which is our dearest tea?
    - what do you recommend for the afternoon according to the pages
    - How many different teas are there?
    - which tea is the cheapest
    - Is Assam malty?
    - when is Ceylon best drunk
    - Does Chai have ginger in it?
    - what does Chamomile taste like
    - How much is Darjeeling?
    - does Earl Grey have bergamot
    - How long do I steep Jasmine?
    - what wood is Lapsang smoked over
    - Is Oolong green or black?
    - is Peppermint caffeine-free
    - What is Rooibos made from?
    - how would you describe Sencha
    - What's the new price for Lapsang?
    - which teas are green
    - What does a tin of Chai cost?
    - which tea takes longest to brew
    - What teas do we sell?
    - what's Earl Grey going up to
    - Which tea has a hint of grape?
    - what's the brewing time for Oolong
  something-else:
    - Add a page for Matcha.
    - rewrite the Assam description
    - Change the brewing time for Sencha to one minute.
    - delete the Oolong page
    - Make a printable menu.
    - email customers about the price rise
    - Are our prices too high?
    - cancel the supplier call
    - Reply to the customer on ticket 103.
    - order more Earl Grey
    - Add allergen information to every page.
    - convert the prices to euros
    - Write a post about our spring teas.
    - open a new ticket about the broken till
    - Delete the unpaid orders.
    - disconnect the servers we never use
    - Make a single printable list of teas and prices.
    - Rooibos should mention it has no caffeine
    - Take the Ceylon page down.
    - add a page for white tea at £8 a tin
    - Write a longer description for Chai.
    - create a menu card with every tea on it
  read-a-file:
    - show me the Earl Grey page
    - Read me the Assam page.
    - open the spring price list
    - Let me see teas/sencha.md.
    - bring up the page for Rooibos
    - Show me the checklist.
  summarise-a-file:
    - Sum up the spring checklist.
    - give me the gist of the Chai page
    - Summarise spring-prices.md.
  find-in-the-files:
    - Which pages say green?
    - search the teas for milk
    - Where is bergamot mentioned?
  list-the-files:
    - what's in the teas folder
    - List the pages under teas.
  say-what-i-am-doing:
    - Which tea are you on?
    - how many prices have you changed
    - Have you ticked any off yet?
    - how many teas to go
    - Have you reached Oolong yet?
    - why are the prices taking so long
  go-on:
    - Next tea, please.
    - carry on with the prices
    - Those look right, do the other teas.
