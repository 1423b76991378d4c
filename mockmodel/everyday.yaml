# What every script can do beside its own work. A script's own rules come first.

rules:
  - when:
      - intent: run-the-tests
    rules:
      - name: report-the-tests
        why: The tests have run since the user asked.
        when:
          - seen: {of: run_command, input: {command: star test}, since: task, matches: '^\d+ passed, (?P<failed>\d+) failed', as: output}
        say: |
          {{"They all pass." if failed == "0" else "They do not all pass."}}
          {{"\n".join(re_findall(r"(?m)^(?:FAIL .*|\d+ passed.*)", output))}}

      - name: no-tests
        why: I ran the tests, and the output has no count.
        when:
          - seen: {of: run_command, input: {command: star test}, since: task, as: output}
        say: 'No test ran. The command said: {{start_of(output, 3)}}'

      - name: test-as-asked
        why: The user wants to know how the tests do, and I have not run them since.
        say: I will run the tests.
        call: {tool: run_command, input: {command: star test}}

  # The rest start from the files that the desk has a name for.
  - when:
      - not: {intent: run-the-tests}
      - collect: {as: results, value: text, when: {seen: {outcome: ok, as: text}}}
      - collect:
          as: listings
          value: text
          when:
            - any:
                - seen: {of: run_command, input: {command: find .*}, outcome: ok, as: text}
                - seen: {of: search, input: {pattern: '\^\(\#.*'}, outcome: ok, as: text}
      - let:
          known: listed_in(listings[0]) if listings else paths_in([instructions] + results)
          allowed: '[path for path in known if not banned("read_file", {"path": path})]'
          # With no shell, a search for the lines that open a file is the nearest thing to a listing.
          list_by: >-
            {"tool": "run_command", "input": {"command": "find . -type f"}} if "run_command" in tools else
            {"tool": "search", "input": {"pattern": "^(#|\"\"\"|\\w+[,:])"}} if "search" in tools else None
      - take: {file: 'file_meant(asked, known) if asked.paths or intent in ["read-a-file", "summarise-a-file"] else ""'}
      - let:
          file: >-
            file or ("README.md" if intent == "describe-the-project" else
            (heard.paths[-1:] or [""])[0] if intent in ["read-a-file", "summarise-a-file"] and not key_words(asked) else "")
    rules:
      - when:
          - intent: [read-a-file, summarise-a-file, describe-the-project, answer-from-a-file]
          - is: file
        rules:
          - when:
              - seen: {of: read_file, input: {path: '{{file}}'}, outcome: ok, after: {of: edit_file|write_file, outcome: ok}, as: text}
            rules:
              - name: show-the-file
                why: The file that the user asked for is on the desk.
                when:
                  - intent: read-a-file
                say: |
                  {{file}} has {{count(len(text.splitlines()), "line")}}:

                  {{start_of(text, 25)}}

              - name: answer-from-the-file
                why: The file that the question names is on the desk, and a line of it has the question's words.
                when:
                  - intent: answer-from-a-file
                  - let: {lines: 'best_lines(asked, lines_of("", text))'}
                  - is: lines
                say: '{{"\n".join([line.lstrip("-# ") for _, line in lines])}}'

              - name: give-the-gist
                why: The file is on the desk. I cannot put it in other words, so I give its opening and its parts.
                say: |
                  {{"I could not find that in %s. " % file if intent == "answer-from-a-file" else ""}}{{file}} has {{count(len(text.splitlines()), "line")}}, and begins:

                  {{gist(text)}}

          - name: open-the-file
            why: The user's words point to a file that is not on the desk.
            when:
              - not: {seen: {of: read_file, input: {path: '{{file}}'}, outcome: error, since: task}}
            say: I will look in {{file}}.
            call: {tool: read_file, input: {path: '{{file}}'}}

          - name: cannot-open-it
            why: The file could not be read, and I have nowhere else to look for it.
            when:
              - seen: {of: read_file, input: {path: '{{file}}'}, outcome: error, since: task, as: problem}
              - is: listings and intent != "describe-the-project" or not list_by or "no such file" not in problem
            say: 'I could not open {{file}}. The tool said: {{problem}}'

      - when:
          - intent: [find-in-the-files, answer-from-a-file]
          - is: not file and pattern_for(asked)
          - take: {words: key_words(asked)}
          - let: {pattern: pattern_for(asked)}
          - collect:
              as: opened
              value: (path, text)
              when:
                - any:
                    - seen: {of: read_file, input: {path: '(?P<path>.*)'}, outcome: ok, as: text}
                    - seen: {of: open_skill, input: {name: '(?P<path>.*)'}, outcome: ok, as: text}
          - collect: {as: tried, value: path, when: {seen: {of: read_file, input: {path: '(?P<path>.*)'}, outcome: any, since: task}}}
          - collect: {as: searches, value: text, when: {seen: {of: search, input: {pattern: '{{pattern}}'}, since: task, as: text}}}
          - let:
              lines: >-
                [line for path, text in opened for line in lines_of(path, text)]
                + [line for line in lines_found("\n".join(searches)) if line[0] not in dict(opened)]
              # With no search, the likeliest files are read whole.
              likely: >-
                best_files(asked, allowed + paths_in(searches), 2) + [path for path, _ in best_lines(asked, lines)[:1]] if searches else
                best_files(asked, allowed, 3) + [path for path in allowed if "test" not in path][:8]
              unread: '[path for path in {p: 0 for p in likely} if path not in tried + [p for p, _ in opened]]'
        rules:
          - name: search-for-the-words
            why: I do not know which file has the user's words.
            when:
              - offered: search
              - is: not searches
            say: I will search the files.
            call: {tool: search, input: {pattern: '{{pattern}}'}}

          - name: look-in-a-skill
            why: The menu has no search, and one skill's description fits the question.
            when:
              - not: {offered: search}
              - offered: open_skill
              - best_skill: {for: '{{task}}', as: skill}
              - not: {seen: {of: open_skill, input: {name: '{{skill}}'}}}
            say: The {{skill}} skill may say. I will open it.
            call: {tool: open_skill, input: {name: '{{skill}}'}}

          - name: say-where
            why: The search shows the lines that have the words.
            when:
              - intent: find-in-the-files
              - is: searches and lines_found(searches[0])
            say: |
              I found {{count(len(lines_found(searches[0])), "line")}}:

              {{start_of(searches[0], 15)}}

          - name: read-the-likely-files
            why: These files may have the answer, and I have not read them.
            when:
              - is: unread and not tried and (searches or listings or not list_by)
            say: I will look in {{listed(unread)}}.
            call: {tool: read_file, each: unread, input: {path: '{{item}}'}}

          - name: quote-the-best-lines
            why: Of the lines that I have seen, these have most of the user's words.
            when:
              - is: (searches or tried or listings or not list_by) and best_lines(asked, lines)
            say: |
              This is the closest that I found:

              {{quoted(best_lines(asked, lines))}}

          - name: found-no-line
            why: No line that I could reach has the user's words.
            when:
              - is: searches or tried or listings or not list_by
            say: I found nothing about {{listed(words, "or")}} in the files that I can see. Name a file, and I will look in it.

      - name: look-for-the-files
        why: I cannot see which files there are.
        when:
          - is: list_by and not listings
          - not: {seen: {of: '{{list_by["tool"]}}', outcome: error, since: task}}
        say: I will see which files there are.
        call: {tool: '{{list_by["tool"]}}', input: '{{list_by["input"]}}'}

      - name: name-the-files
        why: The list of files is on the desk.
        when:
          - intent: [list-the-files, describe-the-project]
          - is: listings
          - let:
              folders: '[path for path in known if "/" in path and asked.mentions(path.split("/")[:-1])]'
              shown: folders or known
        say: |
          I can see {{count(len(shown), "file")}}:

          {{start_of("\n".join(shown), 40)}}

      - name: ask-which-file
        why: The user's words do not tell me which file, or what to look for.
        when:
          - not: {last: {outcome: error}}
        say: '{{"What shall I look for?" if intent == "find-in-the-files" else "Which file do you mean? Please give its name."}}'

# The first example of each is the one that is offered as a choice.
intents:
  list-the-files:
    - List the files.
    - have a look around
    - What is here?
    - ls
    - Show me the folder structure.
    - what's in the docs folder
    - Which files have we got?
    - can you see any files
    - Give me a directory listing.
    - what is inside src
    - Show everything in this directory.
    - file tree please
    - How many files are there?
    - what folders exist
    - Browse the workspace and tell me what you see.
    - names of all the documents
    - Is there anything in the tests folder?
    - let me see what we have to work with
    - Could you list the contents of the top level?
    - explore the folders
    - Are there any subfolders?
    - what's lying around in here
    - what files have you got there
    - Show me what's in this folder.
    - list everything
    - Are there any documents in here?
    - what else is in that directory
    - Which folders are there?
    - give me the file names
    - Let's see all the files.
    - what's kept in the top folder
    - Can I have a list of the files?
  find-in-the-files:
    - Search the files for "TODO".
    - where is total used
    - Which files mention Smith?
    - grep for error
    - Find every occurrence of "draft".
    - look for the word urgent
    - Where does the text "hello" come from?
    - is London mentioned anywhere
    - Where is that function defined?
    - search for deadline
    - Show me all references to config.
    - who calls parse_line
    - Can you locate the phrase "kind regards"?
    - find lines containing 2025
    - Does any file talk about backups?
    - where does the name Taylor appear
    - Which document has the word summary in it?
    - look through everything for "version"
    - How many times does "note" come up?
    - find usages of helper
    - Scan the project for FIXME.
    - in which file is the title set
    - Which pages mention Friday?
    - where does that wording come from
    - Find anything that refers to Morgan.
    - search everything for "overdue"
    - Where does it say 30?
    - which file has that message in it
    - Look for any mention of Leeds.
    - where is that number written
    - Does the word "sample" turn up anywhere?
    - do a search for Patel
  read-a-file:
    - Show me README.md.
    - open notes.txt
    - What is in report.md?
    - read the readme
    - cat notes.txt
    - Print the contents of data.csv.
    - let me see report.md
    - Can you display config.json?
    - what does notes.txt say
    - Read report.md out to me.
    - bring up that file
    - I'd like to look at main.star.
    - view docs/guide.md
    - Show the first ten lines of log.txt.
    - give me the full text of the notes
    - Pull up the README, please.
    - whats written in todo.txt
    - Open the file and show it as it is.
    - show the code in main.star
    - Could I see the end of report.md?
    - have a read of notes.txt
    - paste README.md here
    - Read me that page.
    - show me the code
    - Let me see the template.
    - open up the list
    - Can I see the whole document?
    - put the script on screen
    - Read out the notes for me.
    - display the page as it stands
    - I want to read the instructions.
    - show me what that file says
  summarise-a-file:
    - Summarise README.md.
    - explain main.star
    - What does script.star do?
    - give me the gist of notes.txt
    - Sum up report.md in two sentences.
    - tldr of the readme
    - What are the main points of report.md?
    - walk me through main.star
    - Explain config.json in plain English.
    - what is notes.txt about
    - Can you boil guide.md down to a few bullets?
    - short version of report.md please
    - Describe how helpers.star works.
    - what's the purpose of settings.json
    - Help me understand this file.
    - brief me on notes.txt
    - Give an outline of README.md.
    - key takeaways from report.md
    - Explain that script as if I were a beginner.
    - condense notes.txt for me
    - What is data.csv for?
    - a quick summary of the notes file
    - Explain helpers.star like I'm five.
    - what is that script for
    - Sum up the notes in three bullets.
    - put that file into everyday words
    - What's the README on about?
    - give me the short version of that page
    - Talk me through this code simply.
    - in a nutshell, what does main.star do
    - Summarise that document for me.
    - I'm no programmer, so explain that file
  describe-the-project:
    - Describe this project.
    - what is this
    - Give me a tour.
    - what am I looking at
    - What does this codebase do?
    - overview please
    - I'm new here, so get me up to speed.
    - what's all this for
    - Explain how the project is organised.
    - tell me about this repo
    - How does it all fit together?
    - what kind of project is it
    - Where should I start?
    - show me round
    - Summarise the whole project.
    - what is this site about
    - Can you give me the big picture?
    - who is this software for
    - Introduce me to this workspace.
    - what are we working on here
    - I have no idea what any of this is.
    - help me get my bearings
    - what's this all about
    - What have we got here, broadly?
    - whose project is this
    - Tell me what this folder is for.
    - what sort of business is this
    - Explain the set-up to a newcomer.
    - give me the lie of the land
    - What is this thing meant to do?
    - quick tour please
    - I've just inherited this, what is it?
  answer-from-a-file:
    - According to README.md, how do I run it?
    - what date is given in notes.txt
    - Who wrote report.md?
    - what does README.md say about installing
    - In config.json, what is the timeout?
    - how many entries are in data.csv
    - Does notes.txt give a phone number?
    - which version does README.md name
    - What total does report.md give?
    - when is the deadline in todo.txt
    - What does the README say about testing?
    - who is named in notes.txt
    - Which day does the file give?
    - what figure is in the last row
    - Is there an address in the notes?
    - what time does the document say
    - According to the guide, what comes first?
    - how many items does the list have
    - What amount is written there?
    - when was the report dated
  run-the-tests:
    - Run the tests.
    - do the tests pass
    - Is anything failing?
    - run star test
    - Can you run the test suite?
    - are we green
    - Check that the tests still work.
    - test it
    - Which tests fail?
    - rerun the tests please
    - Give me the test results.
    - kick off the unit tests
    - How many tests pass?
    - see if anything is broken by running the tests
    - Are all the tests passing now?
    - tests
    - Execute the tests and report back.
    - try the tests again
    - Could you check for red tests?
    - what's the state of the tests
    - I'd like to know whether the suite passes.
    - do a test run
    - are the tests happy
    - Give the tests a run.
    - any failures
    - Do the tests still pass?
    - check the tests for me
    - Run all the tests once more.
    - is the suite green
    - Are there any tests, and do they pass?
    - let's see how the tests do
    - Tell me if any test fails.
  say-what-i-can-do:
    - What can you do?
    - help
    - Who are you?
    - which tools do you have
    - What servers are you connected to?
    - list your tools
    - How can you help me?
    - are you able to edit files
    - What are you allowed to do?
    - tell me about yourself
    - What sort of thing can I ask?
    - show your capabilities
    - Can you run commands?
    - which MCP servers are there
    - Are you an AI?
    - what do you have access to
    - I've never used this, how does it work?
    - what's your job
    - What are your limits?
    - describe the tools available to you
    - Do you have internet access?
    - what model are you
    - what tools came with you
    - What are you good for?
    - which servers are plugged in
    - Hi, first time here. What can you help with?
    - what does each of your tools do
    - How do your tools differ?
    - what's on your menu
    - Are you using all those servers?
    - can you send emails
    - Are you able to delete things?
    - what could I ask you to do
    - How do you choose a tool?
    - what are you capable of
    - Can you see my private files?
    - will you remember this chat later
    - What tools does that server give you?
    - do you have a memory
    - What permissions have you got?
    - how do I use you
    - Is there anything you're unable to do?
  say-what-i-am-doing:
    - What are you doing?
    - why did you do that
    - How is it going?
    - how many are left
    - What have you found so far?
    - status update
    - Where have you got to?
    - are you nearly done
    - Why that one?
    - what step are you on
    - How much longer will it take?
    - any luck
    - What's happening now?
    - explain what you just did
    - Which file are you on?
    - progress
    - Why is it so slow?
    - what have you changed
    - What will you do next?
    - how far through are you
    - Have you finished yet?
    - what was that for
    - Why are you reading that?
    - talk me through your thinking
    - How many have you done?
    - where did that come from
    - What are you about to do?
    - is that really necessary
    - Tell me where things stand.
    - what's left to do
    - Why did you choose that tool?
    - found anything
    - What are you up to?
    - give me a recap of the work so far
    - how are you getting on
    - Which bit are you on now?
    - what's taking all this time
    - Are we there yet?
    - how much more is there to go
    - Why did you open that?
    - what's the hold-up
    - Did you manage it?
    - do you have to go through all of them
    - Where did you get that figure?
    - what exactly are you changing
    - Are you still working on it?
    - which one are you looking at
    - What made you do it that way?
    - are you halfway yet
    - What did that last step tell you?
    - why would you need that
    - Are you sure about that one?
    - what's going on
    - Is it done?
    - what came back just then
    - I've lost track, where are we up to?
  say-what-it-costs:
    - What has this cost so far?
    - how many tokens have you used
    - Show me the bill.
    - how much money have we spent on this chat
    - Is this expensive?
    - token count
    - What am I paying for this session?
    - cost so far
    - How much did that answer cost?
    - what's the running total for your work
    - Are you burning through my credit?
    - tell me the usage
    - What do you charge?
    - how much is this costing me
    - Give me the spend in dollars.
    - what does each lap cost
    - How big is my bill now?
    - tokens in and out please
    - Have we used much of the budget?
    - price of this conversation
    - What have you run up?
    - was that a lot of tokens
    - what's the damage so far
    - How much have I spent on you?
    - is this costing a lot
    - What will this job cost me in tokens?
    - how many tokens was that
    - What's the meter at?
    - am I paying for every step
    - How pricey has this chat been?
    - total spend for this session
    - How much do you cost to run?
  stop:
    - Stop.
    - that is enough
    - I've changed my mind.
    - wrong project
    - Wait!
    - hold on a moment
    - Cancel that.
    - abort
    - Please stop now.
    - never mind
    - Forget the whole thing.
    - halt
    - Pause there.
    - no no no
    - Let's call it a day.
    - quit
    - Scrap that, I'll do it myself.
    - hang on
    - That will do, thanks.
    - drop it
    - Oops, wrong folder, stop.
    - give up
    - We can finish this tomorrow.
    - whoa
    - End it here.
    - stop what you're doing
    - I no longer need this.
    - enough for now
    - Hold everything.
    - call it off
    - That's enough for now, thank you.
    - right, stop there
    - Let's pack it in for today.
    - cancel the job
    - Stop, I've made a mistake.
    - that's plenty, you can finish there
    - Abandon it.
    - wait wait wait
    - I have to dash, so stop for now.
    - please halt immediately
    - Forget I asked.
    - we're done for the day
    - Hang fire a minute.
    - knock it on the head
    - It's all been called off, so stop.
    - pause for a second
    - You can stop, I've sorted it myself.
    - shut it down
    - Break off now, we'll come back to it later.
    - stop it at once
  go-on:
    - Go on.
    - Go ahead anyway.
    - Go ahead and fix it.
    - Go ahead and do it.
    - Yes, go ahead.
    - The manager won't mind. Do it anyway.
    - Carry on.
    - "yes"
    - Looks good.
    - go ahead
    - Do it anyway.
    - try again
    - Hurry up.
    - finish it
    - continue
    - OK
    - Keep going.
    - yep
    - That's right, proceed.
    - sure
    - Yes please.
    - next
    - Do the rest.
    - fine by me
    - Go for it.
    - approved
    - Sounds like a plan.
    - resume
    - Pick up where you left off.
    - get on with it
    - I'm back, go on.
    - that's correct
    - You have my permission.
    - crack on
    - Faster, please.
    - have another go
    - All right, do that.
    - yeah make the change
    - Perfect, finish the job.
    - I agree
    - Good so far, press on.
    - yes I'm sure
    - on you go
    - Yes, that's the one.
    - lovely, keep at it
    - Please continue.
    - right, next one
    - That all looks fine, carry on.
    - okay do it
    - You're doing well, keep it up.
    - yes go right ahead
    - Sorry about that, back to it.
    - great, now the others
    - Off you go then.
    - that's fine, finish up
    - Happy with that, proceed.
    - yup, spot on
    - Move on to the next.
    - see it through to the end
    - I was on the phone, do carry on.
    - absolutely, please do
    - Good, plough on.
  i-meant:
    - I meant Tuesday.
    - actually 20 instead
    - Sorry, blue not green.
    - make that 15
    - No, I meant notes.txt.
    - oops, it should be 12
    - "Correction: the 14th."
    - not 5, 50
    - Actually, use report.md instead.
    - my mistake, it's Friday
    - I said ten but I meant twelve.
    - sorry typo, 250
    - Change that to 30.
    - on second thoughts make it yellow
    - It's Smyth, not Smith.
    - I got that wrong, the number is 8
    - Rather than Monday, say Thursday.
    - wait, 3 rather than 4
    - I should have said June.
    - scratch that, 40 percent
    - The other one, sorry.
    - let's say 25 instead of 20
  small-talk:
    - Hello!
    - thanks
    - Good morning.
    - hi there
    - Thank you so much.
    - cheers
    - How are you today?
    - nice one
    - You're a star.
    - lol
    - Ha, that's funny.
    - sigh
    - What a day I'm having.
    - ugh, Mondays
    - I need a coffee.
    - wow that was quick
    - This is rather clever.
    - my cat is on the keyboard
    - It's freezing in this office.
    - just had a lovely lunch
    - Do you ever get bored?
    - I'm so tired
    - Better you than me.
    - oh dear
    - I'm useless with technology.
    - well I never
    - Fancy a biscuit?
    - the phone hasn't stopped all morning
    - That takes me back.
    - interesting
    - Nearly home time.
    - goodbye
    - Sorry, I was miles away.
    - computers, eh
    - It's pouring outside.
    - you're better at this than I am
    - gosh, look at it go
    - This is oddly relaxing to watch.
    - beats doing it by hand
    - I'm off to make a cup of tea.
    - crikey, that's a lot
    - It's dead quiet in here today.
    - my daughter would love this
    - That would have taken me all afternoon.
    - the sun's come out at last
    - Do you have a favourite film?
    - what a tedious job this is
    - I used to do all this on paper.
    - haha brilliant
    - Someone has brought cake in, by the way.
    - who comes up with this stuff
    - I had no idea it could do that.
    - my back is killing me
    - Roll on the weekend.
    - the traffic was awful this morning
    - I remember when we first opened.
    - rather you than me, frankly
    - Do you like music?
  something-else:
    - Write a poem about the sea.
    - translate good evening into Spanish
    - What is the capital of Peru?
    - give me a recipe for soup
    - How do I get better at public speaking?
    - write a Python function to reverse a string
    - Who painted the Mona Lisa?
    - explain photosynthesis
    - Draft a cover letter for me.
    - recommend a good novel
    - Make up a bedtime story.
    - what is 17 times 23
    - How do I train a puppy?
    - build me a simple web page
    - Suggest a name for my band.
    - why is the sky blue
    - Compose a wedding speech.
    - help me sleep better
    - What's the difference between a frog and a toad?
    - create a quiz about history
    - Teach me some Italian.
    - write a haiku
    - Should I learn the piano or the guitar?
    - how far away is the moon
    - Plan a workout for a beginner.
    - who won the World Cup in 1966
    - Give me a synonym for happy.
    - code a snake game
    - How do I remove a wine stain?
    - write an essay on the Romans
    - What is the meaning of life?
    - brainstorm ideas for a podcast
    - Convert five miles to kilometres.
    - how do vaccines work
    - I need advice about a noisy neighbour.
    - design a logo
    - Write a limerick about a goat.
    - summarise the plot of Hamlet
    - Which programming language is best?
    - make me a presentation on leadership
