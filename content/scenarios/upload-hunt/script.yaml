rules:
  # The work that follows the hunt.
  - when:
      - intent: change-the-limit
      - not: {system: '^You are a sub-agent'}
      - not: {task: '(?i)\bbrief:'}
      - take: {size: size_in(asked), log: log_in(asked)}
    rules:
      - name: ask-for-the-size
        why: The user wants the limit changed, and gives no size.
        when:
          - is: not size
        say: What should the limit be, in MB?

      - when:
          - any:
              - seen: {of: edit_file, input: {new: 'LIMIT_MB = {{size}}'}, outcome: ok}
              - seen: {of: read_file, matches: '^LIMIT_MB = {{size}}$'}
        rules:
          - name: run-the-tests
            why: The limit is changed, and I have not seen the tests run since.
            when:
              - not: {seen: {of: run_command, since: task, after: {of: edit_file, input: {new: LIMIT_MB.*}}}}
            say: Now I will run the tests.
            call: {tool: run_command, input: {command: star test}}

          - name: report-failure
            why: The tests ran after my edit, and some failed.
            when:
              - seen: {of: run_command, since: task, matches: '^FAIL +(?P<test>\S+)'}
            say: I changed the limit, but the tests fail, starting with {{test}}. That needs a closer look.

          - when:
              - seen: {of: run_command, since: task, matches: '(?P<passed>\d+) passed, 0 failed'}
              - let: {note: '"- The general upload limit is now %s MB." % size'}
            rules:
              - name: report-the-change
                why: The limit is changed, the tests pass, and nothing else is left to do.
                when:
                  - any:
                      - is: not log
                      - seen: {of: edit_file, input: {path: '{{log}}'}, outcome: ok, since: task}
                      - seen: {of: read_file, input: {path: '{{log}}'}, matches: '{{note}}'}
                say: Done. The limit is now {{size}} MB, and all {{passed}} tests pass.{{" It is noted in %s." % log if log else ""}}

              - name: open-the-changelog
                why: The task asks for a note in a file that I have not read.
                when:
                  - not: {seen: {of: read_file, input: {path: '{{log}}'}, since: task}}
                say: They pass. That leaves the note.
                call: {tool: read_file, input: {path: '{{log}}'}}

              - name: note-the-change
                why: The list of changes is on the desk, and mine is not in it.
                when:
                  - not: {last: {of: edit_file, outcome: error}}
                  - seen: {of: read_file, input: {path: '{{log}}'}, matches: '^(?P<first>- .*)'}
                say: I will put it at the top of the list.
                call: {tool: edit_file, input: {path: '{{log}}', old: '{{first}}', new: "{{note}}\n{{first}}"}}

      - name: raise-the-limit
        why: The file that sets the limit is on my desk.
        when:
          - not: {last: {of: edit_file, outcome: error}}
          - seen: {of: read_file, input: {path: '(?P<path>.*)'}, matches: '^LIMIT_MB = (?P<old>\d+)$'}
          - any: [{seen: {of: edit_file, input: {new: 'LIMIT_MB = (?P<old>\d+)'}, outcome: ok}}, {is: 'True'}]
        say: The limit is {{old}} MB, set in {{path}}. I will change it.
        call: {tool: edit_file, input: {path: '{{path}}', old: 'LIMIT_MB = {{old}}', new: 'LIMIT_MB = {{size}}'}}

      - name: open-the-limit
        why: The search named the file that sets the limit, and it is not on my desk.
        when:
          - seen: {of: search, matches: '^(?P<path>[^:\n]+):\d+:LIMIT_MB = '}
          - not: {seen: {of: read_file, input: {path: '{{path}}'}}}
        say: It is set in {{path}}. I will read that before I change it.
        call: {tool: read_file, input: {path: '{{path}}'}}

      - name: find-the-limit
        why: None of the code on my desk shows where the limit is set.
        when:
          - not: {seen: {of: search, input: {pattern: '\^limit'}, since: task}}
        say: I will look for where the limit is set.
        call: {tool: search, input: {pattern: '^limit'}}

  # The hunt. A sub-agent follows the same rules, and its task is the brief.
  - when:
      - any:
          - [{system: '^You are a sub-agent'}, {task: '.'}, {let: {helper: 'True', hunt: 'hunt_in(read(task), "")'}}]
          - [{task: '(?i)\bbrief:'}, {let: {helper: 'False', hunt: 'hunt_in(read(task), "")'}}]
          - [{intent: find-the-checks}, {let: {helper: 'False', hunt: 'hunt_in(asked, "upload")'}}]
      - take: {topic: hunt.topic, folder: hunt.folder}
      - let: {short: hunt.short, where: '"the project" if folder == "." else folder'}
    rules:
      - when:
          - offered: delegate
        rules:
          - name: pass-on-the-findings
            why: The sub-agent's answer names the places, and that is all I ever saw of its work.
            when:
              - seen: {of: delegate, since: task, outcome: ok, matches: '\.star:\d+', as: report}
              - let: {places: 're_findall(r"[\w/]+\.star:\d+", report)'}
            say: |
              The sub-agent found {{count(len(places), "check")}}{{", but its report was cut short" if "[Cut here" in report else ""}}:
              {{"\n".join(places)}}

          - name: pass-on-the-problem
            why: The sub-agent came back without naming any place.
            when:
              - seen: {of: delegate, since: task, as: report}
              - is: '"interrupted" not in report'
            say: 'I have no list for you. The sub-agent said: {{report}}'

          - name: delegate-as-dictated
            why: The user wrote the brief, so I pass it on word for word.
            when:
              - task: '(?is)\bbrief:\s*(?P<brief>\S.*)'
            say: I will hand your brief to a sub-agent.
            call: {tool: delegate, input: {agent: &agent '{{schema("delegate")["properties"]["agent"]["enum"][0]}}', brief: '{{brief.strip()}}'}}

          - name: delegate-the-hunt
            why: My menu has a sub-agent, and I will not need the files once the places are found.
            when:
              - is: topic
            think: The sub-agent sees none of this conversation, so the brief has to say everything.
            say: I will hand the hunt to a sub-agent.
            call:
              tool: delegate
              input:
                agent: *agent
                brief: Find every {{topic}} check in {{where}}.{{" Reply with only paths and line numbers." if short else ""}}

      - name: nothing-to-go-on
        why: The brief is all that I have, and it names nothing to look for.
        when:
          - is: helper and not topic
        say: The brief does not say what kind of check to look for, and I cannot see your conversation.

      - when:
          - is: topic
        rules:
          - name: lost-the-thread
            why: Some of what I read for this hunt is no longer on the desk.
            when:
              - any:
                  - heard: '^Task: {{task}}\s+Latest steps:'
                  - seen: {since: task, outcome: cleared}
                  - last: {matches: '^\[(Cut here|Stopped at)'}
            say: >-
              I could not finish: this hunt does not fit on my desk, and I have lost part of what I read.
              Give me one folder at a time, or a larger window.

          - name: search-first
            why: I know what to look for, but not which files mention it.
            when:
              - not: {seen: {of: search, input: &hunted {pattern: '{{topic}}'}, since: task}}
            say: I will see which files mention "{{topic}}".
            call: {tool: search, input: {pattern: '{{topic}}', path: '{{folder}}'}}

          - when:
              - seen: {of: search, input: *hunted, since: task, outcome: ok, as: matches}
              - collect:
                  as: opened
                  value: (path, text)
                  when:
                    - seen: {of: read_file, input: {path: '(?P<path>.*)'}, as: text}
              - let:
                  sources: dict(opened)
                  named: '{p: 0 for p in re_findall(r"(?m)^([^:\n]+\.star):", matches) if not p.endswith("_test.star")}'
                  wanted: '[p for p in named if read(p.replace("/", " ")).mentions(hunt.only)] or named'
                  paths: '[p for p in wanted if not banned("read_file", {"path": p})]'
                  unread: '[p for p in paths if p not in sources]'
            rules:
              - name: read-the-matches
                why: The search named files that I have not read, and one line cannot show what a file checks.
                when:
                  - is: unread
                say: >-
                  {{"That is %d of %d read. I will carry on." % (len(paths) - len(unread), len(paths)) if unread != paths
                  else "One file does. I will read it." if len(paths) == 1
                  else "%d files do. I have to read them to see which ones check anything." % len(paths)}}
                call: {tool: read_file, each: 'unread[:4]', input: {path: '{{item}}'}}

              - when:
                  - let:
                      checks: '[check for p in paths for check in checks_in(sources[p], p, topic)][:1 if hunt.one else None]'
                      places: '[c[0] for c in checks]'
                rules:
                  - name: found-nothing
                    why: No file that mentions the topic refuses anything because of it.
                    when:
                      - is: not checks
                    say: I found no {{topic}} checks in {{where}}.

                  - name: list-the-checks
                    why: I have read every file that the search named.
                    when:
                      - is: not helper
                    say: |
                      I found {{count(len(checks), topic + " check")}}:
                      {{"\n".join(places)}}

                  - name: report-briefly
                    why: I have read every file, and the brief asks only for paths and line numbers.
                    when:
                      - is: short
                    say: '{{", ".join(places)}}'

                  - name: report-in-full
                    why: I have read every file, and the brief does not limit me to paths and line numbers.
                    say: |
                      I read {{count(len(paths), "file")}} and found {{count(len(checks), topic + " check")}}. Here is each one, with the code around it.

                      {{"\n\n".join(["%s\n%s" % (c[0], c[1]) for c in checks])}}

# The first example of each is the one that is offered as a choice.
intents:
  find-the-checks:
    - Find all the places where uploads are checked.
    - Find every upload check in src, and tell me where they are.
    - Find every upload check in src, and tell me where they are. Use a sub-agent, and have it bring back only paths and line numbers.
    - where do we validate files
    - List every upload rule on the site.
    - Use a sub-agent to find the upload checks.
    - Find the upload checks and give me just paths and line numbers.
    - what can make an upload get rejected
    - Which files check size or type?
    - hunt down the file validation
    - Have a helper search for upload restrictions and report back briefly.
    - audit how attachments are checked
    - Where is the size limit enforced?
    - I need a list of everything that refuses a file.
    - show me each check on photos, videos and documents
    - Delegate the hunt for upload rules to a subagent.
    - file and line for each upload check
    - Can you map out the upload validation across src?
    - why do tenants' files get turned away
    - Search the whole codebase for limits on uploaded files.
    - what checks happen when someone uploads something
    - Send an agent to locate the file checks, returning paths and line numbers.
    - Do any pages have upload rules of their own?
    - track down the file type restrictions
    - Go through the code and collect the upload checks.
    - upload checks, short list of locations
    - Our upload rules are scattered and I want to see them all.
    - find the checks in the landlords folder
    - Which uploads skip the main check?
    - Find all the password checks.
    - where do we check permissions
    - Identify every place that checks a deposit.
    - Find the upload checks.
    - where are uploads validated
    - List all the rules for uploaded files.
    - what stops a file being uploaded
    - Show me everywhere a file gets checked.
    - round up the upload rules
    - Which code rejects uploads?
    - look for all the file checks
    - Tenants say their files bounce, so find every rule.
    - where do we limit what people upload
    - Get a helper to find the upload checks.
    - dig out the upload validation
    - I want every upload check listed.
    - which parts of the site refuse files
    - Search src for upload checks.
    - locate the size and type checks
    - What are all the upload rules?
    - trace every check on incoming files
    - Where are photos and documents vetted?
    - give me a list of the upload checks
    - Comb the code for file restrictions.
    - find where attachments get refused
    - We check uploads all over the place, find them all.
    - survey the upload checks
    - How many places check an upload?
  change-the-limit:
    - Change the upload limit to 10 MB.
    - Thanks. Now raise the general upload limit to 20 MB, run the tests, and note it in CHANGELOG.md.
    - raise the size limit to 20mb
    - Make the limit 8 MB, run the tests and note it in CHANGELOG.md.
    - set LIMIT_MB to 15
    - Can you let people upload files up to 25 MB?
    - 5 MB is too small, make it 12
    - Increase the maximum file size to 50 megabytes and update the changelog.
    - lower the cap to 2 MB
    - Bump uploads to 10 MB and check the tests pass.
    - double the upload limit
    - Tenants need to send bigger files, so allow 30 MB.
    - max upload should be 16 megs
    - Now put the limit up to 10 and log the change.
    - reduce the allowed size to 4MB then test
    - Please lift the ceiling from 5 MB to 20 MB, with a changelog entry.
    - new limit is 15 MB
    - make the limit 20 MB
    - Put the upload limit up to 12.
    - allow files up to 40 MB
    - Set the maximum upload to 25 MB.
    - make it 15 MB instead of 10
    - The limit is too low, raise it to 20.
    - up the size limit to 30
    - Bring the limit down to 3 MB.
    - let people upload 10 MB files
    - Change LIMIT_MB to 20.
    - bigger uploads please, say 50 MB
    - Take the cap from 5 to 15.
    - the upload limit should be 8 MB
    - Raise the file size allowance to 18 megabytes.
  answer-from-a-file:
    - What is the upload limit at the moment?
    - how many photos can a repair report have
    - How long may a video clip be?
    - what formats can a floor plan be
    - How much storage does a landlord get?
    - what is the shortest password allowed
    - Which documents count as proof of identity?
    - how long are backups kept
    - How many days do tenants have to dispute a deposit?
    - what's in the next release
    - How long does a gas certificate last?
    - what size are thumbnails
    - Which address do our emails come from?
    - can viewings be booked on Saturdays
    - How long does a referee have to reply?
    - which words make a repair urgent
    - How big can an upload be?
    - what's the maximum file size
    - Which kinds of ID are accepted?
    - what was new in February
    - How many characters must a password have?
    - is a driving licence accepted
    - What formats can a profile picture be?
    - how much space does a tenant get
    - Can a floor plan be a JPEG?
    - what's the longest repair video allowed
    - How long is an electrical certificate valid?
    - when are landlords warned about certificates
    - How long do we keep receipts?
    - what counts as a small job
    - Which file types are blocked in messages?
    - how many weeks of rent can a deposit be
    - What columns does the portfolio spreadsheet need?
    - when does the nightly tidy run
    - What conditions can an inventory item have?
    - which details can a tenant edit
    - How long are drafts kept?
    - what storage do contractors get
  something-else:
    - Add virus scanning to uploads.
    - allow GIFs as profile pictures
    - Change the minimum password length to 16.
    - write a test for floor plans
    - Reword the storage full message.
    - move all the checks into one module
    - Add a changelog entry about Sunday viewings.
    - build a progress bar for uploads
    - Let repair videos run for two minutes.
    - draft a help page for tenants
    - Keep backups for 30 nights.
    - delete the old uploaded files
    - Is this code well written?
    - raise the photo count to ten
    - Upload my lease for me.
    - email landlords about their certificates
    - Require passwords of 15 characters.
    - note in the changelog that videos are live
    - Write a test for the photo count.
    - make the small picture message more helpful
    - Accept student cards as ID.
    - add a help page about uploads
  read-a-file:
    - show me uploads.star
    - Open the changelog.
    - let me see the video code
    - Read me src/tenants/identity.star.
    - bring up the upload tests
    - Show me the floor plans file.
  summarise-a-file:
    - what does thumbnails.star do
    - Explain deposits.star simply.
    - sum up the changelog
  find-in-the-files:
    - where is LIMIT_MB used
    - Which file says "Your storage is full"?
    - search for safe_name
  list-the-files:
    - what's in src/tenants
    - List the files in the repairs folder.
  say-what-i-am-doing:
    - How many checks have you found?
    - which folder are you in now
    - Must you read all of those files?
    - has the helper reported back
    - How many files are still to read?
    - how is the hunt going
  go-on:
    - Keep hunting.
    - carry on through the other folders
    - Good, go on with the search.
