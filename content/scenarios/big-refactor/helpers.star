"""What the user points to, and the edits and plans that follow from it."""

OWN = "plus_vat"

def rewording_in(asked):
    """The words to take out and those to put in: two quotations, or "change this to that"."""
    if len(asked.quotes) >= 2:
        return asked.quotes[-2:]
    for clause in asked.orders("change", "replace", "correct", "swap"):
        found = re_search(r"(?i)\b(?:change|replace|correct|swap) (?:the words? )?(.+?) (?:to|with|for) (.+?)(?: (?:on|in) the \w+)?\??$", clause.text)
        if found:
            return [found[1].strip("\"“”'"), found[2].strip("\"“”'")]
    return ["Thankyou", "Thank you"] if "thankyou" in asked.text.lower() else ["", ""]

def names_in(said):
    """The files and functions that the user says to use."""
    avoided = [w.lower for w in said.words if w.negated]
    names = []
    for clause in said.clauses:
        if (clause.mood == "ban" or clause.heaps or clause.orders("delete") or
                clause.mentions("junk", "wrong", "useless") and not clause.mentions("use", "rate")):
            continue
        names += [w.lower for w in clause.words
            if w.kind == "code" or w.kind == "path" and re_search(r"\.star$|^lib/\w", w.lower)]
        names += [a.lower for a, b in zip(clause.words, clause.words[1:])
                  if a.lower in ["tax", "vat", "money", "stock"] and
                      b.lower in ["file", "module", "helper", "function", "library", "code", "table", "rules"]]
    names = ["lib/" + name if name.endswith(".star") and "/" not in name and said.mentions("lib") else name for name in names]
    return [name for name in names if name not in avoided + [OWN] and not name.startswith("pages/")]

def plain_prices(found):
    return re_findall(r'(?m)^([^:\n]+):\d+:.*?(\w+)\((\w+)\["price"\]\)', found)

def altered_prices(found):
    return re_findall(r"(?m)^([^:\n]+):\d+:.*\w\((\w+)\(\w+\)\)", found)

def edits_for(found, plain, function, home):
    """Two edits a page: one brings the function in, and one uses it."""
    loads = dict(re_findall(r"(?m)^([^:\n]+):\d+:(load\(.*)", found))
    header = '\nload("%s", "%s")' % (home, function)
    if not home:
        header = '\n\ndef %s(item):\n    """Adds VAT at 20%%, to the nearest penny."""\n    return (item["price"] * 120 + 50) // 100' % OWN
    return [edit for path, show, thing in plain for edit in [
        {"path": path, "old": loads[path], "new": loads[path] + header},
        {"path": path, "old": '%s(%s["price"])' % (show, thing), "new": "%s(%s(%s))" % (show, function, thing)},
    ]]

def scope_of(pages, folder):
    return "I will change %s in %s/, in this order: %s. Then I will run the tests." % (
        count(len(pages), "file"), folder, listed([page.split("/")[-1] for page in pages]))

def flat_plan(pages, folder):
    return "Give each page a small function that adds 20%% to the price. %s Risk: the rate will be written in %s." % (
        scope_of(pages, folder), count(len(pages), "place"))

def shared_plan(pages, folder, function, home):
    return "Have each page get its price from %s in %s, which stays as it is. %s Risk: a missed page would show a different price." % (
        function, home, scope_of(pages, folder))
