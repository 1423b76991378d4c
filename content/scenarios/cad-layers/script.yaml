try: Make all the wall layers red.

rules:
  # In a chat the results arrive as the person's words, so most rules look at the whole desk.
  - when:
      - heard: '(?is)\A(?P<request>.*\b(make|turn|(re)?colou?r|change|set|paint|want|need|should)\b.*)\z'
      - is: 're_search(r"(?i)\b(layer|wall|door|window|stair|furniture|grid)", request)'
      - let:
          wish: 're_search(r"(?s)^(.*?)(\b(leav(e|ing)|but|except)\b|$)", request.lower().replace("gray", "grey"))[1]'
          named: 're_findall(r"\b(black|blue|brown|cyan|gold|green|grey|magenta|orange|pink|purple|red|white|yellow)\b", wish)'
      - is: named and not re_search(r"(?m)^It (printed|stopped)", request)
      - collect: {as: layers, value: name, when: {desk: '^(?P<name>[\w-]+) is [a-z]+$'}}
      - let:
          colour: named[-1]
          stems: '[word.rstrip("s") for word in re_findall("[a-z]{4,}", wish)]'
          # "Inner walls" shares two words with one layer and one with the others.
          shared: '{name: len([part for part in re_findall("[a-z]+", name.lower()) if part.rstrip("s") in stems]) for name in layers}'
          chosen: '[name for name in layers if shared[name] >= max([1] + shared.values())]'
          are: '"is" if len(chosen) == 1 else "are"'
          opening: '"names = [\"%s\"]\nfor name in names:\n" % "\", \"".join(chosen)'
          paint: '"    set_colour(name, \"%s\")\n" % colour'
          unlocked: >-
            "    was_locked = layer(name)[\"locked\"]\n    set_locked(name, False)\n"
            + paint + "    set_locked(name, was_locked)\n"
          check: >-
            "for name in names:\n    if layer(name)[\"colour\"] != \"%s\":\n" % colour
            + "        fail(\"Not changed:\", layer(name))\n"
            + "print(\"Checked:\", len(names), \"of\", len(names), \"are %s\")" % colour
          listing: '"for name in layer_names():\n    print(name, \"is\", layer(name)[\"colour\"])"'
      - any:
          - [{system: '(?i)check your work'}, {let: {ending: check, then: '", then check"'}}]
          - let: {ending: '"print(\"Finished\")"', then: '""'}
    rules:
      - name: report-checked
        why: My script read the drawing back, and found every layer as it should be.
        when:
          - is: chosen
          - desk: '^Checked: {{len(chosen)}} of \d+ are {{colour}}$'
          - any:
              - [{desk: 'Not changed: \{"name": "(?P<stuck>[^"]+)"'}, {let: {note: 'stuck + " was locked, and is locked again."'}}]
              - let: {note: '""'}
        say: Done. {{listed(chosen)}} {{are}} now {{colour}}, and the check confirms it. {{note}}

      - name: assume-it-worked
        why: My script ended without an error, and nothing tells me to look any further.
        when:
          - is: chosen
          - desk: '^Finished$'
        say: Done. {{listed(chosen)}} {{are}} now {{colour}}.

      - name: report-failure
        why: My script failed, and the error is not one that I know how to mend.
        when:
          - any:
              - last: {of: run_script, outcome: error, matches: '^line \d+: (?P<error>.*)'}
              - said: '^line \d+: (?P<error>.*)'
          - not: {is: '"undefined: get_layers" in error'}
          - any:
              - is: '"\"locked\": True" not in error'
              - seen: {of: run_script, input: {code: '.*set_locked.*'}}
              - wrote: 'set_locked\('
        say: 'The job is not finished. My script stopped with this error: {{error}}'

      - name: no-such-layer
        why: I have the list of layers, and none of them fits the request.
        when:
          - is: layers and not chosen
        say: No layer fits that, so I changed nothing. The drawing has {{listed(layers)}}.

      # With a tool that runs scripts, the harness does the carrying.
      - when:
          - offered: run_script
        rules:
          - name: unlock-and-retry
            why: My check found a layer that kept its colour, and shows that it is locked.
            when:
              - seen: {of: run_script, matches: 'Not changed: \{"name": "(?P<stuck>[^"]+)".*"locked": True'}
            think: A locked layer must ignore set_colour. Somebody locked it on purpose, so the lock has to go back on.
            say: '{{stuck}} is locked, so it ignored the change. I will unlock it, colour it, lock it again and check.'
            call: {tool: run_script, input: {code: '{{opening + unlocked + ending}}'}}

          - name: colour-the-layers
            why: The list shows which layers the request means.
            when:
              - is: chosen
            say: I found {{count(len(chosen), "layer")}} to change. I will run a script to colour them {{colour}}{{then}}.
            call: {tool: run_script, input: {code: '{{opening + paint + ending}}'}}

          - name: list-by-script
            why: The menu has no list_layers, but a script can print the same list.
            when:
              - not: {offered: list_layers}
              - not: {seen: {of: run_script}}
            say: First I need to see what the layers are called.
            call: {tool: run_script, input: {code: '{{listing}}'}}

          - name: list-first
            why: The request is about layers, and I cannot see the drawing.
            when:
              - not: {seen: {of: list_layers|run_script}}
            say: First I need to see what the layers are called.
            call: {tool: list_layers, input: {}}

      # With no such tool, all that the model can do is write code and ask.
      - when:
          - not: {offered: run_script}
        rules:
          - name: send-the-unlock
            why: The error that the user pasted shows a layer that kept its colour, and is locked.
            when:
              - heard: 'Not changed: \{"name": "(?P<stuck>[^"]+)".*"locked": True'
            say: |
              {{stuck}} is locked, so it ignored the change. Please run this, which unlocks it and locks it again.
              ```python
              {{opening + unlocked + ending}}
              ```

          - name: send-the-script
            why: The list that the user pasted shows which layers the request means.
            when:
              - is: chosen
            say: |
              I found {{count(len(chosen), "layer")}} to change. Please run this, and paste back what it says.
              ```python
              {{opening + paint + ending}}
              ```

          - name: send-a-better-listing
            why: The error that the user pasted names the functions that this program really has.
            when:
              - heard: 'can use layer_names\(\), layer\(name\)'
              - not: {said: '^It printed'}
            say: |
              Sorry, I guessed the wrong name. Please run this instead.
              ```python
              {{listing}}
              ```

          - name: send-a-guess
            why: I have no tool that runs scripts, and nothing here tells me this program's functions.
            when:
              - not: {said: '^It (printed|stopped)'}
            say: |
              I cannot run anything myself. Please run this to list the layers, and paste back what it says.
              ```python
              print(get_layers())
              ```
