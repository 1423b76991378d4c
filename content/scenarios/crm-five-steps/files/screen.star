"""Fills in the blanks for the screening job, from what the crm command saved.

    star run screen.star id     prints the company's id
    star run screen.star note   prints the text of the screening note
"""

def saved(name):
    return json.decode(read_file(name + ".json"))[name]

def note(company):
    met, notes = saved("interactions"), saved("notes")
    contact, finding = "No prior contact.", "No earlier notes."
    if met:
        contact = "Prior contacts: %d, the latest on %s." % (len(met), met[0]["date"])
    if notes:
        finding = "Latest note: " + notes[0]["body"]
    return " ".join([company["description"], contact, finding])

companies = saved("companies")
if len(companies) != 1:
    fail("Expected one company, and found %d." % len(companies))
print(companies[0]["id"] if args == ["id"] else note(companies[0]))
