rules:
  - when:
      - intent: [fix-the-report, explain-the-error, use-the-right-column, say-what-is-needed]
      - system: '`(?P<command>star run \S+)`'
      - not: {last: {of: edit_file|read_file, outcome: error}}
      - take: {name: 'column_in(asked, guesses_at("amount"))', other_columns: columns_to_skip(asked)}
    rules:
      # A group takes its first match, so this is the latest run since the latest edit.
      - when:
          - seen: {of: run_command, input: {command: '{{command}}'}, after: {of: edit_file, outcome: ok}, as: output}
        rules:
          - name: report-success
            why: The latest run of the report ended without an error.
            when:
              - is: '"[exit code" not in output'
            say: 'Fixed. The report now runs, and says: {{output}}.'

          - when:
              - seen: {of: run_command, after: {of: edit_file, outcome: ok}, matches: '^(?P<path>[\w/.-]+):(?P<line>\d+): (?P<error>.*)'}
            rules:
              - name: read-the-file
                why: The error names a file that I have not read.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
                say: It stops at line {{line}} of {{path}}. I will read it.
                call: {tool: read_file, input: {path: '{{path}}'}}

              - name: explain-the-error
                why: I have the error and the file, and the user wants to be told of it, not to have it changed.
                when:
                  - let: {ban: 'banned("edit_file", {"path": path})'}
                  - is: ban or intent == "explain-the-error" and not go_ahead and not name
                say: >-
                  The report stops at line {{line}} of {{path}}, with “{{error}}”.
                  {{"That is a misspelt name." if "undefined" in error else "It asks for a column that the data does not have, and I may not open the data to see its name."}}
                  I have changed nothing more{{", since you said “%s”" % ban if ban else ""}}.
                offer: Go ahead and fix it.

              - name: fix-the-typo
                why: The error names a misspelt word, and the word that was meant.
                when:
                  - let: {typo: 're_search(r"undefined: (\w+) \(did you mean (\w+)\?", error)'}
                  - is: typo
                say: 'That is a typo: {{typo[1]}} should be {{typo[2]}}. I will correct it and run the report again.'
                call:
                  - {tool: edit_file, input: {path: '{{path}}', old: '{{typo[1]}}', new: '{{typo[2]}}'}}
                  - {tool: run_command, input: {command: '{{command}}'}}

              # The column that the file asks for now: my latest edit, or else what I read.
              - when:
                  - seen: {of: read_file, input: {path: '{{path}}'}, matches: '(?s)cell\(\w+, "(?P<column>[^"]+)"\).*has no (?P<thing>\w+)'}
                  - any:
                      - seen: {of: edit_file, input: {new: '"(?P<column>.+)"'}, outcome: ok, after: {of: read_file}}
                      - is: 'True'
                  - let: {guesses: guesses_at(thing)}
                rules:
                  - when:
                      - is: name
                    rules:
                      - name: hint-did-not-help
                        why: I used the name that the user gave, and the report still fails.
                        when:
                          - is: column == name
                        say: 'I used “{{name}}”, as you said, but the report still fails: {{error}}. Please check that name.'

                      - name: use-the-hint
                        why: The user named the column, which I had no way to see.
                        say: So the column is “{{name}}”. I will use that.
                        call:
                          - {tool: edit_file, input: {path: '{{path}}', old: '"{{column}}"', new: '"{{name}}"'}}
                          - {tool: run_command, input: {command: '{{command}}'}}

                  - name: ask-for-the-name
                    why: The user points at the data, which I may not open, or asks what I lack.
                    when:
                      - intent: [use-the-right-column, say-what-is-needed]
                    say: I may not open the data, so the report is not fixed yet. What is the {{thing}} column called now?

                  - name: reword-the-fix
                    why: The error does not say what the column is called, so all I can do is guess again.
                    when:
                      - is: column in guesses[:-1]
                      - any:
                          - [{seen: {since: words}}, {let: {nagged: 'False'}}]
                          - let: {nagged: 'True'}
                      - let: {turn: guesses.index(column), guess: 'guesses[turn + 1]'}
                    think: '{{"I may not open the data, but the name cannot be far from %s." % guesses[0] if turn == 0 else ""}}'
                    say: '{{remark(turn, nagged)}} “{{guess}}”.'
                    call:
                      - {tool: edit_file, input: {path: '{{path}}', old: '"{{column}}"', new: '"{{guess}}"'}}
                      - {tool: run_command, input: {command: '{{command}}'}}

                  - name: give-up
                    why: The error is still there, and I have no more names to try.
                    say: >-
                      The report is not fixed: it still says “{{error}}”, and my last guess, “{{column}}”, is still in {{path}}.
                      I may not open the data, so please tell me: what is the column called?

      - name: run-the-report
        why: I have not seen what the report does as it now stands.
        when:
          - not: {seen: {of: run_command, input: {command: '{{command}}'}, after: {of: edit_file, outcome: ok}}}
        say: I will run the report and see what happens.
        call: {tool: run_command, input: {command: '{{command}}'}}

# The first example of each is the one that is offered as a choice.
intents:
  fix-the-report:
    - Fix the monthly report.
    - The monthly report has stopped working. Please fix it.
    - That did not work. Try again.
    - the report is broken
    - try again
    - Can you get report.star running?
    - The takings script crashes with an error.
    - mend it
    - I need the total for the treasurer and the report fails.
    - it says a booking has no amount
    - Please repair the thing that adds up the bookings.
    - make the report work
    - Have another go at the report.
    - debug the script
    - The hall's figures won't come out.
    - sort out this error
    - Run the report and fix whatever goes wrong.
    - correct the typo in report.star
    - It stopped working after the booking site changed.
    - still failing, try something different
    - Could you put the takings report right?
    - get last month's total printing again
    - Our village hall report falls over every time.
    - find the bug and patch it
    - I can't get the monthly sums to run.
    - give it one more attempt
    - The report throws an error about totl.
    - report not working, help
    - Work out what's wrong with the report and cure it.
    - retry the fix
    - I'd like the earnings report back in working order.
    - resolve the crash and rerun it
    - Get the report working.
    - the report won't run
    - Please mend the takings report.
    - it keeps stopping with an error
    - Make the monthly report run again.
    - the treasurer needs the figures and the script is broken
    - Sort the report out.
    - it claims a booking has no amount, but they all do
    - Repair report.star for me.
    - the adding-up thing has stopped working
    - Get rid of this error.
    - fix the takings
    - Our report has been broken since March.
    - make it run
    - Can you get the total to come out?
    - the monthly figures crash
    - I'm a volunteer and this report has beaten me. Please fix it.
    - get the hall report going again
    - Fix the missing amount error.
    - the report fell over again
    - Put report.star right.
    - I keep getting an error instead of a total
    - See if you can mend the script.
    - the bookings report needs fixing
    - The takings are due tonight and it won't work.
  explain-the-error:
    - Why does the report fail?
    - run the report and tell me what happens
    - What does "a booking has no amount" mean?
    - explain the error
    - What's wrong with report.star?
    - diagnose the crash
    - Find out why it won't run.
    - how come it can't find the amount
    - Tell me in plain words what the problem is.
    - which line is failing
    - What error do you get?
    - try running report.star and show me the output
    - Is the site redesign the cause?
    - what broke
    - I'd like to understand this error message.
    - does the report run at the moment
    - run the report
    - Run report.star.
    - why won't it work
    - What's going wrong?
    - explain what the error means
    - Why does it say there's no amount?
    - what's the matter with the report
    - Run the monthly report for me.
    - what is causing the crash
    - "What does \"undefined: totl\" mean?"
    - tell me why it stops
    - Where does the report go wrong?
    - give the report a run
    - Put that error into plain English.
  use-the-right-column:
    - The column is called Charge now.
    - Stop guessing. The booking site renamed that column, and it is now called Charge.
    - use Fee instead of Amount
    - It's Income, not Amount.
    - the heading says Revenue
    - Amount has been renamed to Charge.
    - The first line is Date,Hirer,Room,Fee,Paid.
    - try the Cost column
    - They changed the header to Price.
    - the money is under Total
    - Switch the report to read Charge.
    - I looked and the field is named Payment.
    - column name is Takings
    - Replace Amount with Revenue and run it again.
    - the headings are Date, Hirer, Room, Charge and Paid
    - In the new download it is labelled Income.
    - its Fee these days
    - The top row reads Date,Hirer,Room,Charge,Paid.
    - it's called Charge
    - Use the Charge column.
    - the header is Fee now
    - Amount is now Charge.
    - my file has Charge as the fourth heading
    - The money column is headed Cost.
    - look under Charge
    - The site renamed that column to Price.
    - the columns are Date, Hirer, Room, Income, Paid
    - I've opened the file and it says Charge.
    - read Fee rather than Amount
    - The right name is Charge.
    - the heading you want is Revenue
  say-what-is-needed:
    - Tell me what you need from me.
    - stop guessing and ask
    - You're going in circles.
    - that's the same error again
    - How can I help you get unstuck?
    - you keep trying the same thing
    - What information are you missing?
    - are you stuck
    - Ask me if there's something you can't see.
    - this is getting us nowhere
    - Is there anything I should look up for you?
    - you've done that twice already
    - Quit repeating yourself and say what's blocking you.
    - what would help
    - You seem to be in a loop.
    - do you need me to check the file
    - You've tried that already.
    - that's the third time now
    - What do you need to know?
    - can I tell you anything that would help
    - You're just guessing.
    - same fix, same error
    - What's holding you back?
    - you're going round and round
    - Shall I look at the file for you?
    - ask me for what you need
    - That failed last time too.
    - what are you missing
    - Do you need something from me?
    - how many more times will you try that
  answer-from-a-file:
    - Who gets the report?
    - when is the report meant to be run
    - Where do I save the download?
    - when was the booking site redesigned
    - Why is the data folder private?
    - what command runs the report
    - Which column does the report add up?
    - do capitals matter in column names
    - What is the hall called?
    - where do the bookings come from
    - May AI tools open the bookings?
    - what are the monthly steps
    - What does the cell function return?
    - which file does the report read
    - What should the downloaded file be named?
    - what do I send to the treasurer
    - What do I do at the start of each month?
    - why is the data folder closed to you
    - Who do the takings go to?
    - how often is the report run
    - What changed in March?
    - where does bookings.csv go
    - Which hall is this for?
    - what does the report print
    - How do I get the bookings file?
    - is the report in pounds
    - What's step one in the README?
    - what comes after the download
    - Why can't AI tools see the bookings?
    - which month does the report cover
    - What does read_table give back?
    - which line holds the column names
    - What format is the download in?
    - do the bookings have people's names in
    - Which day should I send the figures?
    - what's the rule about the data folder
    - How do I start the report myself?
    - does the report count the bookings
  something-else:
    - Add a breakdown by room to the report.
    - write to the treasurer to say it's delayed
    - Make the report show pence.
    - add tests for the table code
    - Turn the takings into a chart.
    - put my phone number in the README
    - Schedule the report to run every month.
    - add a column for deposits
    - Should we raise the hire charges?
    - book the main hall for Saturday
    - Save the report as a PDF.
    - make the error message friendlier
    - Draft a complaint to the booking site.
    - rename report.star to takings.star
    - Chase the hirers who haven't paid.
    - compare this year with last year
    - Have the report show an average too.
    - add a reminder to the README
    - Make the error name the missing column.
    - write a note telling the treasurer it's late
    - Print the number of hirers as well.
    - add the month to the report's output
  read-a-file:
    - show me report.star
    - Let me see the report's code.
    - open lib/table.star
    - Read me the monthly instructions.
    - show me the script
    - Bring up the table code.
  summarise-a-file:
    - Explain table.star simply.
    - what does report.star do
    - Sum up the hall's README.
  find-in-the-files:
    - where is totl used
    - Which file says "no amount"?
    - search the code for Amount
  list-the-files:
    - what's in the lib folder
    - List the files in lib.
  say-what-i-am-doing:
    - What have you tried so far?
    - did that fix work
    - Which column name are you trying now?
    - are you any closer
    - Why did you change that line?
    - how is the repair going
  go-on:
    - Yes, go ahead with that fix.
    - carry on with the report
    - Good, keep at the repair.
