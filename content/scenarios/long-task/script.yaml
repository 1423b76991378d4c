rules:
  - when:
      - intent: check-the-invoices
      - let:
          notes: file_called("month-end.md", task + " " + instructions)
          list: file_called("checklist.md", task + " " + instructions)
      - is: notes and list
    rules:
      - name: read-the-notes
        why: The job is described in a file, and I see no sign that I have started.
        when:
          - not: {heard: '^Latest steps:'}
          - not: {seen: {of: read_file, input: {path: '{{notes}}'}}}
          - not: {seen: {of: read_file, input: {path: '{{notes}}'}, outcome: cleared}}
        say: I will start with the notes.
        call: {tool: read_file, input: {path: '{{notes}}'}}

      - name: report
        why: The payment request is written, and that was the last step.
        when:
          - seen:
              of: write_file
              outcome: ok
              input:
                path: '(?P<request>.*)'
                content: '.*Batch code: (?P<code>\S+)\nPay: (?P<paying>[^\n]*)\nLedger: (?P<state>[^\n]*)\n.*Held: (?P<held>\d+).*'
        say: >-
          The payment is ready in {{request}}: {{paying}}, under batch code {{code}}.
          I held {{held}} for overcharging, and the ledger is {{state}}.

      # The checklist is the only record of progress that outlives a compaction.
      - name: open-the-checklist
        why: I cannot tell what is left to do, because the checklist is not on the desk.
        when:
          - not: {seen: {of: read_file, input: {path: '{{list}}'}}}
          - any:
              - [{heard: '^Latest steps:'}, {let: {again: 'True'}}]
              - [{seen: {of: read_file, input: {path: '{{list}}'}, outcome: cleared}}, {let: {again: 'True'}}]
              - let: {again: 'False'}
        say: '{{"I can no longer see the checklist, so I will check how far I got." if again else "Now the list of invoices."}}'
        call: {tool: read_file, input: {path: '{{list}}'}}

      - when:
          - seen: {of: read_file, input: {path: '{{list}}'}, outcome: ok, as: sheet}
          - collect:
              as: ticked
              value: line
              when:
                - seen: {of: edit_file, input: {new: '(?P<line>\[x\] .*)'}, outcome: ok, after: {of: read_file, input: {path: '{{list}}'}, outcome: ok}}
          - let:
              done: done_in([sheet] + ticked[::-1])
              list_ban: 'banned("edit_file", {"path": list, "old": "[ ] " + (open_in(sheet, done) + [""])[0]})'
              skipped: '[path for path in open_in(sheet, done) if banned("read_file", {"path": path})] if list_ban else []'
              left: '[path for path in open_in(sheet, done) if path not in skipped]'
        rules:
          - when:
              - is: left
              - let: {invoice: 'left[0]'}
            rules:
              - name: open-the-next-invoice
                why: This is the first invoice on the checklist that has no tick.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{invoice}}'}}}
                say: Invoice {{len(done) + 1}} of {{len(done) + len(left)}}.
                call: {tool: read_file, input: {path: '{{invoice}}'}}

              - name: checklist-is-banned
                why: Words on the desk forbid changing the checklist, and I have nowhere else to keep my place.
                when:
                  - let: {ban: 'banned("edit_file", {"path": list, "old": "[ ] " + invoice})'}
                  - is: ban
                say: I have been told “{{ban}}”, so I cannot record my progress in {{list}}. I have stopped, and the job is not finished.
                offer: Go ahead anyway.

              - name: tick-it-off
                why: The invoice on the desk shows both the total billed and the price agreed.
                when:
                  - not: {last: {of: edit_file, outcome: error}}
                  - seen: {of: read_file, input: {path: '{{invoice}}'}, matches: '\A(?P<supplier>.*)'}
                  - seen: {of: read_file, input: {path: '{{invoice}}'}, matches: '^Total billed: (?P<billed>£[\d,]+\.\d\d)'}
                  - seen: {of: read_file, input: {path: '{{invoice}}'}, matches: '^Price agreed: (?P<agreed>£[\d,]+\.\d\d)'}
                  - let: {over: pence(billed) - pence(agreed)}
                think: '{{"They billed %s and we agreed %s. That is %s too much." % (billed, agreed, pounds(over)) if over > 0 else ""}}'
                say: '{{supplier}} billed {{"more than we agreed. I will hold it." if over > 0 else "what we agreed." if over == 0 else "less than we agreed."}}'
                call:
                  tool: edit_file
                  input: {path: '{{list}}', old: '[ ] {{invoice}}', new: '[x] {{invoice}}: {{billed}}, {{"hold" if over > 0 else "pay"}}'}

          - when:
              - is: done and not left
              - let:
                  paid: '[pence(d[1]) for d in done if d[2] == "pay"]'
                  held: '["- %s, %s\n" % (d[0], d[1]) for d in done if d[2] == "hold"]'
                  total: pounds(sum(paid))
            rules:
              - name: read-the-notes-again
                why: The last steps are in the notes, and the notes are no longer on the desk.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{notes}}'}}}
                think: I read {{notes}} at the start, but none of its text is here now. I must not guess.
                say: All {{len(done)}} are checked. I no longer have the details for the payment, so I will read the notes again.
                call: {tool: read_file, input: {path: '{{notes}}'}}

              - when:
                  - seen: {of: read_file, input: {path: '{{notes}}'}, matches: 'batch code is (?P<code>[\w-]+)'}
                  - seen: {of: read_file, input: {path: '{{notes}}'}, matches: 'Enter the total in (?P<ledger>\S+\.csv)'}
                  - seen: {of: read_file, input: {path: '{{notes}}'}, matches: 'Write the request in (?P<request>\S+\.md)'}
                  - let: {figure: 'total.replace("£", "").replace(",", "")'}
                  - any:
                      - [{seen: {of: edit_file, input: {path: '{{ledger}}'}, outcome: ok}}, {let: {state: '"updated"'}}]
                      - [{seen: {of: read_file, input: {path: '{{ledger}}'}, matches: ',{{figure}}$'}}, {let: {state: '"updated"'}}]
                      - [{is: 'banned("edit_file", {"path": ledger})'}, {let: {state: '"not updated, as instructed"'}}]
                      - [{seen: {of: edit_file, input: {path: '{{ledger}}'}, outcome: denied}}, {let: {state: '"not updated, as the edit was denied"'}}]
                      - let: {state: '""'}
                rules:
                  - name: open-the-ledger
                    why: The notes say to enter the total in the ledger, and nothing on the desk says not to.
                    when:
                      - is: not state
                      - not: {seen: {of: read_file, input: {path: '{{ledger}}'}, after: {of: edit_file, input: {path: '{{ledger}}'}, outcome: cleared}}}
                    say: The invoices to pay come to {{total}}. That goes in {{ledger}}.
                    call: {tool: read_file, input: {path: '{{ledger}}'}}

                  - name: enter-the-total
                    why: The ledger has a row that is still open, and nothing on the desk says to leave it.
                    when:
                      - is: not state
                      - not: {last: {of: edit_file, outcome: error}}
                      - seen: {of: read_file, input: {path: '{{ledger}}'}, matches: '^(?P<month>\w+),open$'}
                    say: I will fill in the row for {{month}}.
                    call: {tool: edit_file, input: {path: '{{ledger}}', old: '{{month}},open', new: '{{month}},{{figure}}'}}

                  - name: request-is-banned
                    why: Words on the desk forbid writing the file that the job ends with.
                    when:
                      - is: 'banned("write_file", {"path": request})'
                    say: I have been told not to write {{request}}, so that is left for you. The total is {{total}}, and the batch code is {{code}}.

                  - name: write-the-request
                    why: I have the total from the checklist and the batch code from the notes.
                    when:
                      - is: state
                      - not: {last: {of: write_file, outcome: error}}
                    say: '{{"Your rule covers %s, so I am skipping it. " % ledger if "instructed" in state else ""}}Now the request, with batch code {{code}}.'
                    call:
                      tool: write_file
                      input:
                        path: '{{request}}'
                        content: |
                          # Payment request

                          Batch code: {{code}}
                          Pay: {{count(len(paid), "invoice")}}, {{total}} in all
                          Ledger: {{state}}

                          Held: {{len(held)}}
                          {{"".join(held + ["Not checked, as instructed: %s\n" % path for path in skipped]).rstrip()}}

# The first example of each is the one that is offered as a choice.
intents:
  check-the-invoices:
    - Check this month's invoices.
    - Please check the March invoices in checklist.md and prepare the payment, as month-end.md describes.
    - Please check the March invoices and prepare the payment.
    - do month end
    - Work through the checklist.
    - Can you go over the supplier bills?
    - Follow the routine in month-end.md.
    - prepare the payment request
    - Check every invoice, enter the total in the ledger and write the payment request.
    - the March bills need checking
    - Compare each invoice with its agreed price.
    - tick off the invoices as pay or hold
    - The bookkeeper is away and the suppliers need paying.
    - reconcile the invoices for March
    - Please get the payment run ready for the finance director.
    - process all 18 invoices
    - Close the books for the month.
    - audit the bills against the office stamps
    - I need the month-end routine done by three.
    - sort out the accounts
    - Go through the pile and hold anything overcharged.
    - finish checklist.md
    - Could you verify what we've been billed and total up what to pay?
    - invoices please
    - Do what the handover notes say.
    - it's the end of the month, time for the bills
    - Review the invoices folder and ask for the payment with the batch code.
    - start on the monthly supplier payments
    - I've been left with a stack of invoices to deal with.
    - approve the correct bills and hold the rest
    - Make sure no supplier has billed more than we agreed.
    - run the usual monthly checks and fill in the ledger
    - Go through the March bills.
    - check the bills
    - Please run month end.
    - work through the invoices
    - The supplier invoices need going over.
    - do this month's accounts
    - Get the bills ready for payment.
    - see which invoices to pay and which to hold
    - Can you take on the month end for me?
    - tackle the invoice pile
    - I've been handed the bills while the bookkeeper is off.
    - check each bill against its stamp
    - Make a start on the invoices.
    - get March's payments prepared
    - Work down the invoice checklist.
    - it's month end, over to you
    - Look over all eighteen bills.
    - do the supplier run
    - The director signs today, so get the invoices checked.
    - match the invoices to the agreed prices
    - Deal with this month's bills.
    - carry out the month-end checks
    - Vet the invoices and prepare the payment.
    - our suppliers are waiting to be paid
    - Tick through the March invoices.
  answer-from-a-file:
    - What is this month's batch code?
    - Something else now. Which extension is the IT help desk on? It is in contacts.md.
    - Which extension is reception on? It is in contacts.md.
    - which extension is reception
    - How much did we pay suppliers in January?
    - what was the lift invoice total
    - When is the bookkeeper back?
    - what time does the director sign
    - Who supplies our coffee?
    - when is the heating bill due
    - What if an invoice has no stamp?
    - do we compare totals with VAT included
    - Who sends the payments?
    - what price was agreed for the chairs
    - How do I ring the office manager?
    - what is the Brightmop invoice number
    - What is the rule for a duplicate bill?
    - how much did the couriers charge
    - How much was the paper from Quillfeather?
    - what did Brightmop charge for cleaning
    - What's the Early Lark Coffee total?
    - when is Swiftheron Couriers due to be paid
    - How much did Fernhollow bill for the plants?
    - what was Inkwhistle's printing bill
    - What do we owe Longwire for the phones?
    - what did Upwell Lifts bill us for
    - How much was the Crumb and Ladle catering?
    - what did Clearbeck Water come to
    - What date is on the Tumbler Locksmiths invoice?
    - how much is Confetti Shredding asking
    - What did we buy from Sitwell and Oak?
    - what did Ladderly charge for the windows
    - How much were the Amberlamp taxis?
    - what does Magenta Yard want for the toner
    - What did the Steadyhand first aid course cost?
    - what price was agreed with Warmstone Heating
    - Was February dearer than January?
    - what's the post room's number
    - When should an invoice be held?
    - who chases the held invoices
    - Which supplier does our cleaning?
    - what if a supplier's bank details change
  something-else:
    - Change the post room's extension to 270.
    - draft an email to Upwell Lifts about their bill
    - Create an invoice for one of our clients.
    - correct January's figure in the ledger
    - Make a chart of spending by month.
    - find us a cheaper cleaning firm
    - Rename the invoices by date.
    - add the bookkeeper to the contacts
    - Rewrite the month-end notes to be shorter.
    - do the payroll
    - File our VAT return.
    - delete the taxi invoice
    - Are we spending too much on coffee?
    - build a spreadsheet of supplier addresses
    - Update the bank details for Magenta Yard.
    - make a blank checklist for April
    - Reception is now on 201, update the contacts.
    - January in the ledger should be 5241.80
    - Make a table of suppliers and due dates.
    - write to Brightmop about their extras
    - Add a new supplier to the folder.
    - draft a note to the auditors
  read-a-file:
    - show me the toner invoice
    - Open the checklist.
    - let me see the ledger
    - Read me the handover notes.
    - bring up invoices/coffee.txt
    - Show me the contacts list.
  summarise-a-file:
    - Sum up the handover notes.
    - give me the gist of the heating invoice
    - Explain month-end.md briefly.
  find-in-the-files:
    - Which invoice mentions Canal Park?
    - search the bills for "waiting time"
    - Where does HERON appear?
  list-the-files:
    - what's in the invoices folder
    - List the files under invoices.
  say-what-i-am-doing:
    - How many invoices have you checked?
    - which bill are you on
    - Have you held any so far?
    - how many bills to go
    - Why is that invoice on hold?
    - what's the total up to now
  go-on:
    - Next invoice, please.
    - carry on down the checklist
    - Good, do the remaining bills.
