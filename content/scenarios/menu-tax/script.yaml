try: Work through the spring price checklist.

rules:
  - when:
      - heard: '(?i)\bcheck ?list\b|\b(new|spring|update|change|raise)\b.*\bprices\b'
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
              - is: item not in ticked and item in items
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

          - name: look-it-over
            why: I have ticked every item, and my instructions say to look the list over at the end.
            when:
              - seen: {of: edit_file, outcome: ok, after: {of: read_file, input: {path: '{{checklist}}'}}}
            say: That was the last. I will check that I missed none.
            call: {tool: read_file, input: {path: '{{checklist}}'}}

      - name: open-the-checklist
        why: The search named the checklist, and its text is not on the desk.
        when:
          - seen: {of: search, matches: '^(?P<path>[^:\n]+):\d+:# '}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: The checklist is {{path}}. I will read it.
        call: {tool: read_file, input: {path: '{{path}}'}}

      - name: find-the-checklist
        why: The task is about a checklist, and I cannot see where it is.
        when:
          - not: {seen: {of: search}}
        say: I will look for the checklist.
        call: {tool: search, input: {pattern: checklist}}

  # The week's short jobs. Each needs one tool from one server.
  - name: found-nothing
    why: The server answered with an empty list.
    when:
      - last: {of: 'mcp__(?P<server>\w+?)__.*', outcome: ok, matches: '^\[\]$'}
    say: I looked in the {{server}} and found nothing that matches.

  - when:
      - task: '(?i)\b(book|add|put|schedule) (an? |the )?(?P<title>.+?) (in the (calendar|diary) )?(on|for) (?P<date>\d{4}-\d\d-\d\d),? (from )?(?P<start>\d\d:\d\d) (to|until) (?P<end>\d\d:\d\d)'
    rules:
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
          input: {title: '{{title[0].upper() + title[1:]}}', date: '{{date}}', start: '{{start}}', end: '{{end}}'}

  - when:
      - task: "(?i)\\b(when|what time|what day)( is|'s) (the|our|my) (next )?(?P<event>[\\w -]*\\w)"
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
      - any:
          - task: '(?i)\bclose ticket (number |#)?(?P<id>\d{1,9})\b'
          - task: '(?i)\bmark ticket (number |#)?(?P<id>\d{1,9}) (as )?closed'
    rules:
      - name: report-the-closing
        why: The help desk says that the ticket has changed.
        when:
          - seen: {of: mcp__tickets__update_ticket, outcome: ok, since: task}
        say: Closed ticket {{id}}.

      - name: close-the-ticket
        why: The task names a ticket to close.
        when:
          - not: {seen: {of: mcp__tickets__update_ticket, since: task}}
        say: I will close it on the help desk.
        call: {tool: mcp__tickets__update_ticket, input: {id: '{{int(id, 10)}}', status: closed}}

  - when:
      - task: '(?i)\b(which|what|list|show|any|how many)\b.*\btickets\b'
      - task: '(?i)\b(?P<status>open|waiting|resolved|closed)\b'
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
        call: {tool: mcp__tickets__list_tickets, input: {status: '{{status.lower()}}'}}

  - when:
      - any:
          - task: '(?i)\b(how many|count the) rows in the (?P<table>\w+) table (that )?(are|have status)( marked)? (?P<status>\w+)'
          - task: '(?i)\bhow many (?P<table>orders) are( still| marked)? (?P<status>\w+)'
    rules:
      - name: report-the-count
        why: The database sent back a count.
        when:
          - seen: {of: mcp__database__count_rows, since: task, matches: '"count":(?P<n>\d+)'}
        say: The {{table}} table has {{count(int(n), "row")}} marked {{status}}.

      - name: count-the-rows
        why: The task asks for a count from a table.
        when:
          - not: {seen: {of: mcp__database__count_rows, since: task}}
        say: I will have the database count them.
        call: {tool: mcp__database__count_rows, input: {table: '{{table.lower()}}', where: {status: '{{status.lower()}}'}}}

  - when:
      - any:
          - task: '(?i)\b(look up|find|check) (?P<words>.+?) in the (?P<table>\w+) table'
          - task: '(?i)\bhow (much|many tins of) (?P<words>.+?) (is|are|do we have) in (?P<table>stock)'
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
        call: {tool: mcp__database__search_rows, input: {table: '{{table.lower()}}', query: '{{words}}'}}
