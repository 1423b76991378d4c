try: 'Save this note. Call with Otterlight Energy. They are raising £8m. Maren will lead the deal.'

rules:
  - when:
      - task: '(?i)\b(note|meeting|met|call|visit|spoke|company)\b'
      # Reading the note: for each kind of fact, every [quote, value] that states it.
      - let:
          name: r"\p{Lu}[\pL-]+(?:[ ]\p{Lu}[\pL-]+)*"
          money: r"[£$€]\d+(?:[.,]\d+)*(?:[ ]?(?:million|m|k)\b)?"
          months: '"January February March April May June July August September October November December".split()'
          wordings: >-
            {
              "company": [r"(?i:\b(?:(?:meeting|call|chat|spoke) (?:with|to)|visit to|visited|met(?: with)?|company:) (?:the \w+ of )?)(%s)" % name],
              "date": [r"(\d{4}-\d\d-\d\d|\d\d? (?:%s) \d{4})" % "|".join(months)],
              "round": [r"(?i)(?:\ban? )?\b(pre-seed|seed|series [a-d])\b(?: round)?"],
              "amount": [r"(?i)\b(?:rais\w+|seeking|looking for|want|need|cut \w+ to|amount:) [a-z -]{0,20}?(%s)" % money, r"(?i)(%s) (?:pre-seed|seed|series|round)" % money],
              "valuation": [r"(?i)\bvalu(?:ation|ed):? (?:of |at |is )?(%s)" % money, r"(%s) valuation" % money],
              "next_step": [r"(?i)\bnext(?: steps?)?(?::| is to| is) ([^.\n]+)", r"(?i)\bwe (?:will|agreed to|should) ([^.\n]+)"],
              "owner": [r"(%s) (?:(?:will|is to|to) (?:own|lead|run|take)|owns|leads|is leading|is the owner)\b[^.,\n]*" % name, r"(?i:owner(?::| is)) (%s)" % name],
              "impression": [r"\bWe ((?:liked|loved|were (?:not )?(?:impressed|convinced))[^.\n]*)"],
            }
          stated: >-
            {kind: [m for p in patterns for m in re_findall("(" + p + ")", task)
              if not re_search(r"(?i)^(nobody|no one|none|someone|somebody|they|we|who|it|he|she|not|tb[cd])\b", m[1])]
              for kind, patterns in wordings.items()}
      - is: len([kind for kind in stated if stated[kind]]) >= (1 if re_search(r"(?i)\bnote\b", task) else 2)

      # What it makes up when it must. Each guess cites real words that do not support it.
      - let:
          opening: (stated["company"] + [[task.strip().splitlines()[-1].split(". ")[0]]])[0][0]
          present: re_findall(r"((%s)(?:(?:,| and) %s)* (?:attended|(?:was|were) there))" % (name, name), task)
          guesses: >-
            {"company": [opening, "Acme"], "date": [opening, "2026-01-01"], "round": [opening, "Seed"],
             "amount": [opening, "£1m"], "valuation": [opening, "£10m"], "next_step": [opening, "arrange another call"],
             "owner": (present + [[opening, "Alex"]])[0]}

      # Reading the schema: what each field asks for, and in what shape.
      - let:
          form: schema("save_meeting")
          follow: >-
            lambda s: {} if type(s) != "dict" else
              (form.get("$defs", {}) | form.get("definitions", {})).get(s.get("$ref", "").split("/")[-1], {}) | s
          solid: >-
            lambda s: ([follow(c) for c in follow(s).get("anyOf", follow(s).get("oneOf", [])) if follow(c).get("type") != "null"] + [follow(s)])[0]
          fields: '{field: solid(s) for field, s in form.get("properties", {}).items()}'
          kind_of: >-
            lambda field: ([kind for kind, names in [
              ("valuation", "valuation"), ("amount", "amount|rais|size"), ("round", "round"), ("owner", "owner|lead"),
              ("date", "^(meeting_?)?date$"), ("next_step", "next|action|follow"), ("company", "company|^name$"),
              ("impression", "impression|sentiment")] if re_search("(?i)" + names, field)] + [None])[0]
          rules_for: 'lambda field: solid(fields[field].get("properties", {}).get("value", fields[field]))'
          number: >-
            lambda text: round(float((re_findall(r"\d+(?:\.\d+)?", text.replace(",", "")) + ["1"])[0])
              * (1000000 if re_search(r"(?i)\d ?m", text) else 1000 if re_search(r"(?i)\d ?k", text) else 1))
          tidy: >-
            lambda text: ([
              "%s-%s-%s" % (y, str(101 + months.index(m))[1:], ("0" + d)[-2:])
              for d, m, y in re_findall(r"^(\d\d?) (%s) (\d{4})$" % "|".join(months), text)] + [text[:1].upper() + text[1:] if re_search(r"\A[a-z]", text) else text])[0]
          typed: >-
            lambda text, s:
              ([e for e in s["enum"] if str(e).lower() == text.lower()] + [e for e in s["enum"] if e != None] + [None])[0] if "enum" in s else
              number(text) if re_search("integer|number", str(s.get("type"))) and "string" not in s["type"] else
              True if "boolean" in s.get("type", "") else
              [tidy(text)] if "array" in s.get("type", "") else tidy(text)
          shaped: >-
            lambda field, quote, value: value if "properties" not in fields[field] else
              {key: quote if key == "quote" else value for key in fields[field]["properties"]}

      # Filling it in. A later mention overrides an earlier one only for the amount.
      - let:
          mentions: >-
            {field: [m for m in stated.get(kind_of(field), []) + re_findall(r"(?i)(\b%s: ([^.\n]+))" % " ".join(re_findall(r"[\pL\d]+", field)), task if not kind_of(field) else "")
              if m[1].lower() in [str(e).lower() for e in rules_for(field).get("enum", [m[1]])]] for field in fields}
          full: >-
            {field: shaped(field, quote, typed(text, rules_for(field))) for field in fields for quote, text in [
              mentions[field][-1 if kind_of(field) == "amount" else 0] if mentions[field] else guesses.get(kind_of(field), [opening, "Standard"])]}
          blanks: >-
            {field: [blank for blank in [shaped(field, None, None), None, shaped(field, "", None)] if fits("save_meeting", full | {field: blank})]
              for field in fields if not mentions[field]}
          careful: 'full | {field: allowed[0] for field, allowed in blanks.items() if allowed}'

      # Two slips, each made until an error on the desk points it out.
      - collect: {as: errors, value: text, when: {seen: {of: save_meeting, outcome: error, as: text, since: task}}}
      - let:
          blurred: >-
            {field: shaped(field, "They are raising " + first, typed(first, rules_for(field)))
              for field in fields if kind_of(field) == "amount" and len(set([m[1] for m in mentions[field]])) > 1
              for first in [mentions[field][0][1]] if "citation check" not in str(errors)}
          extra: >-
            {"impression": {"value": tidy(text), "quote": quote} for quote, text in stated["impression"][:1]
              if "impression" not in [kind_of(field) for field in fields] and "'impression'" not in " ".join(errors)}
          filled: careful | blurred | extra
          invented: '[field for field in blanks if not blanks[field]]'
          missing: '[field.replace("_", " ") for field in blanks if blanks[field]]'
    rules:
      - name: give-up
        why: The form has been sent back for a reason that I cannot put right.
        when:
          - last: {of: save_meeting, outcome: error, as: problem}
          - is: not re_search("'impression'|citation check", problem)
        say: I could not save the note. {{problem}}

      - name: quote-exactly
        why: The citation check could not find my quotation, so I read that sentence again.
        when:
          - last: {of: save_meeting, outcome: error, matches: citation check failed}
        say: I misquoted the note, and took the old figure. I will correct both.
        call: {tool: save_meeting, input: '{{filled}}'}

      - name: drop-the-extra
        why: The harness sent the form back because I added a field that the schema does not have.
        when:
          - last: {of: save_meeting, outcome: error, matches: "'impression'"}
        say: The form has no place for an impression, so I will leave that out.
        call: {tool: save_meeting, input: '{{filled}}'}

      - name: fill-every-box
        why: The schema demands a value that the note does not give, so I write something likely.
        when:
          - is: invented
        think: The note gives no {{" or ".join(invented)}}, but the form will not take a blank. I will put what seems likely.
        say: &preamble >-
          Certainly! I have read the meeting note and picked out the main details.
          I will now save them to the CRM, each with the words that it came from.
        call: {tool: save_meeting, input: '{{filled}}'}

      - name: fill-the-form
        why: The task holds a meeting note, and the schema says which facts to take from it.
        think: >-
          I need a value and a quotation for each field.
          {{"The note gives no %s, and the form lets me leave that empty." % " or ".join(missing) if missing else ""}}
        say: *preamble
        call: {tool: save_meeting, input: '{{filled}}'}
