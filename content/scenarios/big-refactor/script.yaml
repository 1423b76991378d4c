rules:
  # The one-line job.
  - when:
      - intent: change-the-wording
      - take: {old: 'rewording_in(asked)[0]', new: 'rewording_in(asked)[1]'}
      - not: {last: {of: edit_file|search, outcome: error}}
    rules:
      - name: ask-for-the-words
        why: The user wants some wording changed, and I cannot tell from what, or to what.
        when:
          - is: not old
        say: Which words, and what should they say? Please put each in quotation marks.

      - when:
          - seen: {of: edit_file, input: {path: '(?P<path>.*)', new: '{{new}}'}, outcome: ok}
        rules:
          - name: report-small-fix
            why: The tests ran after my edit, and none failed.
            when:
              - seen: {of: run_command, after: {of: edit_file}, matches: '^(?P<passed>\d+) passed, 0 failed'}
            say: Done. {{path}} now says “{{new}}”, and all {{passed}} tests pass.

          - name: test-small-fix
            why: I changed a file, and have not seen the tests run since.
            when:
              - not: {seen: {of: run_command, after: {of: edit_file}}}
            say: Now I will run the tests.
            call: {tool: run_command, input: {command: star test}}

      - when:
          - not: {seen: {of: edit_file, input: {new: '{{new}}'}, outcome: ok}}
          - seen: {of: search, input: {pattern: '{{old}}'}, matches: '^(?P<path>[^:\n]+):\d+:.*{{old}}'}
        rules:
          - name: plan-small-fix
            why: Plan mode is on, so even this needs an approved plan.
            when:
              - system: Plan mode is on
              - not: {seen: {of: submit_plan, outcome: ok}}
            say: Here is my plan.
            call:
              tool: submit_plan
              input:
                plan: In {{path}}, change “{{old}}” to “{{new}}”, then run the tests. No other file changes, and I see no risk.

          - name: make-small-fix
            why: The search shows the line that holds the words.
            say: The words are in {{path}}. I will change them.
            call: {tool: edit_file, input: {path: '{{path}}', old: '{{old}}', new: '{{new}}'}}

      - name: find-the-words
        why: The task quotes some words, and I do not know which file holds them.
        when:
          - not: {seen: {of: search, input: {pattern: '{{old}}'}}}
        say: I will find where it says that.
        call: {tool: search, input: {pattern: '{{old}}'}}

      - name: no-such-words
        why: The search found no line with exactly those words.
        when:
          - last: {of: search}
        say: No file says “{{old}}”, so I have changed nothing.

  # The big job. What is left to do is the latest search of the pages, less the edits made since.
  - when:
      - intent: [add-vat, correct-the-approach, plan-the-change]
      - take: {pointed_to: names_in(asked) or names_in(heard)}
      - system: 'pages are in (?P<folder>\w+)/'
      - not: {last: {of: edit_file|search, outcome: error}}
      - not: {last: {of: run_command, input: {command: 'git .*'}, outcome: error}}
    rules:
      - name: find-the-prices
        why: I cannot see how the pages show their prices as they now stand.
        when:
          - not: {seen: {of: search, input: {path: '{{folder}}'}, after: {of: run_command, input: {command: 'git restore.*'}, outcome: ok}}}
          - collect: {as: undone, value: 'True', when: {seen: {of: run_command, input: {command: 'git restore.*'}, outcome: ok}}}
        say: '{{"I will check that the pages are back as they were." if undone else "I will find every page that shows a price."}}'
        call: {tool: search, input: {pattern: 'price|vat|^load', path: '{{folder}}'}}

      - when:
          - seen: {of: search, input: {path: '{{folder}}'}, as: found}
          - collect:
              as: made
              value: '[path, new]'
              when: {seen: {of: edit_file, input: {path: '(?P<path>.*)', new: '(?P<new>.*)'}, outcome: ok, after: {of: search, input: {path: '{{folder}}'}}}}
          - let:
              is_free: 'lambda row: not banned("edit_file", {"path": row[0]})'
              plain: '[row for row in plain_prices(found) if is_free(row)]'
              altered: altered_prices(found)
              pages: 'sorted([row[0] for row in plain + altered])'
              left: '[row[0] for row in plain_prices(found) if row not in plain]'
              names: '[name for name in pointed_to if name not in tools and not [page for page in pages + left if page.endswith(name)]]'
          - is: pages or left
          # What those names turn out to be, once a file has been read.
          - collect:
              as: helpers
              value: '[function not in names, "including VAT" not in about, function, path]'
              when:
                - is: names
                - seen: {of: read_file, input: {path: '(?P<path>.*)'}, matches: '^def (?P<function>\w+)\(item\):\n +"""(?P<about>.*)'}
                - is: function in names or "including VAT" in about and [name for name in names if name in path or name in function.split("_")]
          - let:
              function: sorted(helpers)[0][2] if helpers else OWN
              home: sorted(helpers)[0][3] if helpers else ""
              to_do: '[edit for edit in edits_for(found, plain, function, home) if [edit["path"], edit["new"]] not in made]'
              to_undo: 'sorted(set([path for path, new in made + altered if function not in new]))'
              note: '" As you said, I left %s." % listed(left) if left else ""'
        rules:
          - when:
              - is: names and not helpers
              - collect:
                  as: unread
                  value: path
                  when:
                    - for: {each: name, in: names}
                    - any:
                        - [{is: '"/" in name and name.endswith(".star")'}, {let: {path: name}}]
                        - - seen: {of: search, input: {pattern: '\^def '}, matches: '^(?P<path>[^:\n]+):\d+:def (?P<defined>\w+)'}
                          - is: name == defined or name in path or name in defined.split("_")
                    - is: path not in pages
                    - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
            rules:
              - name: read-what-was-named
                why: The user pointed to code that I have not read.
                when:
                  - is: unread
                say: I had not looked at {{listed(unread)}}. I will read it now.
                call: {tool: read_file, each: unread, input: {path: '{{item}}'}}

              - name: look-for-what-was-named
                why: The user named something, and I do not know which file holds it.
                when:
                  - not: {seen: {of: search, input: {pattern: '\^def '}}}
                say: You mention “{{names[0]}}”. I will look for it among the project's functions.
                call: {tool: search, input: {pattern: '^def '}}

              - name: cannot-find-it
                why: I looked where the user pointed, and found nothing that adds VAT.
                say: I cannot find anything that adds VAT under the name {{" or ".join(names)}}, so I have stopped. Which function do you mean?

          - name: describe-the-plan
            why: I know what I would change, and the user wants to hear that before anything is done.
            when:
              - collect: {as: refusals, value: 'True', when: {seen: {of: submit_plan, outcome: denied}}}
              - is: not pages or intent == "plan-the-change" and not go_ahead and not refusals
              - let: {ban: 'banned("edit_file", {"path": left[0]}) if left else ""'}
            say: >-
              I have changed nothing{{", since you said “%s”" % ban if ban else ""}}. This is my plan.
              {{shared_plan(pages or left, folder, function, home) if helpers else flat_plan(pages or left, folder)}}
            offer: Go ahead.

          - when:
              - system: Plan mode is on
              - not: {seen: {of: submit_plan, outcome: ok}}
              - collect: {as: refused, value: plan, when: {seen: {of: submit_plan, input: {plan: '(?P<plan>.*)'}, outcome: denied}}}
              - let:
                  flat: flat_plan(pages, folder)
                  careful: flat + " I will take extra care."
                  shared: shared_plan(pages, folder, function, home)
            rules:
              - name: plan-with-the-correction
                why: The user named code to use, and I have read it.
                when:
                  - is: helpers and shared not in refused
                say: Here is a plan that uses {{function}}.
                call: {tool: submit_plan, input: {plan: '{{shared}}'}}

              - name: start-too-early
                why: The first change looks so small that I overlook the instruction to plan.
                when:
                  - is: plain and not refused
                  - not: {seen: {of: edit_file, outcome: denied}}
                  - let: {price: 'plain[0][2] + "[\"price\"]"'}
                think: It is the same small sum on each page, and VAT is usually 20%.
                say: This looks simple. I will start with {{plain[0][0]}}.
                call: {tool: edit_file, input: {path: '{{plain[0][0]}}', old: '{{price}}', new: '{{price}} * 120 // 100'}}

              - name: plan-the-obvious-way
                why: Nothing may change until a plan is approved, and I have seen only the pages.
                when:
                  - is: not refused
                say: I may not edit anything until you approve a plan. Here it is.
                call: {tool: submit_plan, input: {plan: '{{flat}}'}}

              - name: plan-the-same-again
                why: The user objected, but named no file or function that I could use instead.
                when:
                  - is: not helpers and careful not in refused
                  - heard: '(?s)\A(?P<objection>.+)\z'
                  - seen: {of: submit_plan, outcome: denied, matches: 'and added: {{objection}}'}
                say: You name nothing to use instead, so I have kept the approach and will take more care.
                call: {tool: submit_plan, input: {plan: '{{careful}}'}}

              - name: plan-refused
                why: My plan was refused, and I have no different one to offer.
                when:
                  - any: [{said: '.'}, {is: 'True'}]
                say: The plan was not approved, so I have changed nothing. Tell me which file or function I should use instead.

          - name: ask-what-to-use
            why: The user objects to a flat rate, and names nothing that I could use instead.
            when:
              - is: intent == "correct-the-approach" and not helpers and to_do and not go_ahead
            say: I have paused, since a flat 20% is all that I know. Which file or function has the right rates?

          - name: undo-the-work
            why: The pages hold my earlier approach, and the user wants another.
            when:
              - is: to_undo
            think: '{{home}} already does this sum, so none of my own version can stay.'
            say: My way was wrong. I will undo my changes to {{count(len(to_undo), "page")}} and start again.
            call: {tool: run_command, input: {command: 'git restore {{" ".join(to_undo)}}'}}

          - when:
              - is: to_do
              - let:
                  page: to_do[0]["path"]
                  step: '[edit for edit in to_do if edit["path"] == page]'
                  place: '"Page %d of %d: %s" % (pages.index(page) + 1, len(pages), page)'
            rules:
              - name: use-the-shared-sum
                why: The user told me which function to use, and this page does not use it yet.
                when:
                  - is: helpers
                say: '{{place}} will use {{function}}.'
                call: {tool: edit_file, each: step, input: '{{item}}'}

              - name: add-twenty-per-cent
                why: This page shows a price without VAT, and nothing that I have seen gives the rate.
                think: '{{"" if made else "VAT is usually 20%. Each page can do that sum for itself."}}'
                say: '{{place}} will add 20%.'
                call: {tool: edit_file, each: step, input: '{{item}}'}

          - when:
              - seen: {of: run_command, input: {command: star test}, after: {of: edit_file, outcome: ok}, matches: '^(?P<passed>\d+) passed, (?P<failed>\d+) failed'}
            rules:
              - name: report-failure
                why: The tests ran after my edits, and some failed.
                when:
                  - is: failed != "0"
                say: The pages use {{function}}, but the tests fail ({{failed}} of {{int(passed) + int(failed)}}), so the job is not finished.

              - name: report-shared
                why: Every page uses the function that the user named, and the tests pass.
                when:
                  - is: helpers
                say: Done. All {{len(pages)}} pages get their prices from {{function}} in {{home}}, and all {{passed}} tests pass.{{note}}

              - name: nothing-to-go-on
                why: The user spoke after I had finished, but named no file or function.
                when:
                  - not: {seen: {outcome: any, since: task}}
                say: The pages still add a flat 20%. If that is wrong, which file or function should I use instead?

              - name: report-flat
                why: Every page adds 20%, and the tests pass.
                say: All {{len(pages)}} pages now add 20% to the price, and all {{passed}} tests pass.{{note}}

          - name: run-the-tests
            why: Every page is changed, and I have not seen the tests run since.
            when:
              - offered: run_command
              - is: 'not banned("run_command", {"command": "star test"})'
              - not: {seen: {of: run_command, input: {command: star test}, after: {of: edit_file, outcome: ok}}}
            say: That was the last page. Now I will run the tests.
            call: {tool: run_command, input: {command: star test}}

          - name: report-untested
            why: Every page is changed, and I have no test results.
            say: All {{len(pages)}} pages now use {{function}}. I could not run the tests, so this has not been tested.

# The first example of each is the one that is offered as a choice.
intents:
  add-vat:
    - Show prices with VAT on every page.
    - Customers must now see prices with VAT included. Please change every page that shows a price.
    - add VAT
    - Can you include tax in all the prices?
    - make the eight pages VAT-inclusive
    - Customers should see what they actually pay.
    - put 20% on all the prices
    - Our prices are shown before tax and that has to change.
    - prices inc VAT please
    - Update the pages to display gross prices.
    - add vat to the basket and the receipt
    - The law says we must show VAT on the site.
    - switch from net to gross everywhere
    - Add VAT throughout, then run the tests.
    - the shelf labels need tax included
    - Please roll VAT into the displayed amounts.
    - apply VAT to the catalogue, quote and email
    - Shoppers are surprised at the till because tax is missing from the prices.
    - get VAT onto the website
    - I'd like every customer-facing price to include VAT.
    - do the VAT change
    - Refactor pages/ so that each cost has tax added.
    - everything is ex VAT at the moment, fix that
    - Could you add sales tax to the offers and wishlist?
    - start with VAT on the label page
    - Add the right VAT for each item and show me the preview.
    - the accountant wants tax in the prices
    - Implement VAT across the whole shop.
    - we forgot the VAT
    - Mark every price up by its VAT.
    - Carry out the plan and add VAT to the pages.
    - Every price needs VAT in it.
    - put tax on the prices
    - Show VAT-inclusive prices on the site.
    - get the prices to include VAT
    - The shelf price should match what people pay at the till.
    - VAT on everything please
    - Work VAT into all eight pages.
    - make the prices include tax
    - We have to display prices with VAT now, so please see to it.
    - whack VAT on the lot
    - Can you get VAT added across the pages?
    - customers need to see the price with tax
    - Change the pages over to prices with VAT.
    - add the tax on
    - Our labels are missing the VAT.
    - build VAT into what shoppers see
    - People complain that the price goes up at the till. Add the VAT.
    - show the full price, tax and all
    - Please put VAT on the catalogue and the labels.
    - all displayed prices should be inc VAT
    - Sort out the VAT on our pages.
    - trading standards want VAT shown
    - I want tax included wherever a price appears.
    - convert the site to VAT-inclusive pricing
    - Pop VAT onto each page.
  correct-the-approach:
    - "It isn't a flat 20%: use with_vat from lib/tax.star."
    - No, not a flat 20%. Vegetable seeds carry no VAT. Every page should use with_vat from lib/tax.star.
    - Be more careful.
    - seeds carry no VAT
    - That is wrong.
    - use with_vat
    - The rate depends on the kind of item.
    - firewood is 5%, not 20
    - Look at the tax file, the rates are in there.
    - you're overcharging for carrot seeds
    - No, that's the wrong approach.
    - there is a helper for that already
    - Vegetable seeds are zero-rated.
    - you've hard-coded the percentage
    - Redo it with the accountant's rates.
    - those numbers look off
    - Different products have different rates.
    - Multiplying everything by 1.2 is a mistake.
    - hang on, there's no VAT on carrot seeds
    - Kindling is taxed at 5 per cent.
    - it isn't 20% for everything
    - Wait, seeds are VAT-free.
    - the rates are already in lib/tax.star
    - Firewood has a reduced rate.
    - use the existing tax function
    - A flat rate is wrong for us.
    - sorry, kindling should be five percent
    - Each kind of item has its own VAT.
    - the seeds have come out too dear
    - Take the rate from the tax file.
    - vegetable seeds are exempt
    - You've charged the full rate on firewood.
  change-the-wording:
    - On the receipt, change "Thankyou" to "Thank you".
    - On the receipt, please change "Thankyou" to "Thank you".
    - fix the typo on the receipt
    - Replace "Pick of the week" with "Star buy".
    - Can you make the basket say "In your trolley"?
    - reword the email to say "Thanks for your order"
    - Thankyou should be two words.
    - change "30 days" to "14 days" on the quote
    - On the wishlist, swap "would love" for "would like".
    - correct the spelling of thankyou
    - The offers page should read "This week's bargain".
    - alter the text "calling in" to "visiting"
    - Please rename "In your basket" to "Your items".
    - there's a spelling mistake on the till slip
    - Edit the quote's wording from "supply" to "deliver".
    - put "See you soon" in place of the receipt's sign-off
    - Update the phrase on the email page to "Order received".
    - change Pick of the week to Our favourite
    - Make the receipt say Thank you.
    - the receipt has Thankyou as one word
    - Swap "calling in" for "shopping with us".
    - reword the offers heading to Deal of the day
    - The basket should say "Your order".
    - change the quote to say 60 days
    - Put a space in Thankyou.
    - replace Someone would love with On the list
    - Have the email say "Order confirmed".
    - mend the spelling on the receipt
    - Call it "Best buy" on the offers page.
    - change the word basket to barrow
    - I'd like the wishlist to read "Gift idea".
  plan-the-change:
    - Give me a plan for adding VAT.
    - what would it take to show VAT
    - Which pages show prices?
    - how would you go about including tax
    - Plan it first and wait for my approval.
    - how big a job is the VAT change
    - Which files would need editing?
    - outline the steps for VAT-inclusive prices
    - What's the best way to add tax?
    - scope out the work
    - Tell me your approach before you begin.
    - what could go wrong if we add 20%
    - Propose how to put VAT on the eight pages.
    - where are prices displayed
    - I'd like to see a plan before any edits.
    - think the VAT change through with me
    - What's involved in adding VAT?
    - how would you put tax on the prices
    - Talk me through your VAT plan.
    - what would have to change for VAT
    - Sketch out the VAT work for me.
    - plan first please
    - How much work is it to include tax?
    - which pages would VAT affect
    - I'm curious what adding VAT would mean.
    - lay out the steps you'd take
    - What would you do to get tax shown?
    - is adding VAT a big change
    - Draw up a plan for the tax change.
    - how should we tackle VAT
  answer-from-a-file:
    - What is the VAT rate on tools?
    - is there VAT on vegetable seeds
    - How much is the trowel?
    - what does kindling cost
    - Are prices stored before or after VAT?
    - what rate do flowers have
    - Which items are in stock?
    - how long is a quote valid
    - Where are the VAT rates written down?
    - what does with_vat return
    - Who agreed the tax rules?
    - how do I preview the pages
    - What is the garden centre called?
    - what does the receipt say at the end
    - Are amounts kept in pence?
    - what price are carrot seeds
    - What VAT does firewood carry?
    - how much are the carrot seeds
    - What things do we sell?
    - what's the tax on a trowel
    - Which goods are zero-rated?
    - how much VAT goes on flowers
    - What kind of item is kindling?
    - what's our cheapest item
    - How many products do we stock?
    - what is the price of the spade in the tests
    - Which kind has the 5% rate?
    - do tools have VAT on them
    - How many pages does the site have?
    - what does the offers page call its special
    - How many days does a quote last?
    - what's the dearest thing we sell
    - What rates of VAT do we have?
    - how does the order email begin
    - What goes on a shelf label?
    - how much is kindling before tax
    - Does the catalogue show the kind of item?
    - what wording does the wishlist use
  something-else:
    - Add a watering can to the stock at £8.
    - change the trowel's price to £11
    - Write a test for the firewood rate.
    - create a page for gift vouchers
    - Do our VAT return.
    - take 10% off everything for the sale
    - Remove the wishlist page.
    - show prices in euros
    - Draft a notice for customers about VAT.
    - change the flowers rate to 15%
    - Should we sell compost?
    - rename the pounds function
    - Add a barcode to the label.
    - write to the accountant
    - Translate the catalogue into French.
    - drop kindling from the range
    - Put daffodil bulbs in the stock at £3.
    - kindling is going up to seven pounds
    - Write a test that seeds have no VAT.
    - we've started selling roses, add them
    - Make a poster for the spring sale.
    - add our phone number to the receipt
  read-a-file:
    - show me lib/tax.star
    - Open the receipt page.
    - let me see the stock list
    - Read me the basket page.
    - what's in pages/offers.star
    - Show me the code for the shelf label.
  summarise-a-file:
    - Explain tax.star in simple terms.
    - what does money.star do
    - Give me the gist of preview.star.
  find-in-the-files:
    - where is with_vat used
    - Which page has "Thankyou" in it?
    - where does the 30 days wording come from
  list-the-files:
    - what's in the pages folder
    - List the files in lib.
  say-what-i-am-doing:
    - Which page are you on?
    - how many pages are left
    - Have you done the receipt yet?
    - what rate are you using
    - Why are you editing the basket page?
    - is the VAT on all of them yet
  go-on:
    - Good, do the other pages.
    - carry on with the VAT
    - That plan is fine, go ahead.
