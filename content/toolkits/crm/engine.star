"""A fund's CRM. Each table is a list of flat records in crm/TABLE.json.

Inputs have already been checked against the schemas in toolkit.yaml.
"""

STAGES = ["Inbound", "Screening", "Partner meeting", "Diligence", "Term sheet", "Invested", "Passed"]
CLOSED = ["Invested", "Passed"]
LINKED = ["people", "deals", "interactions", "notes", "tasks", "lists"]

# Files

def rows(table):
    return json.decode(read_file("crm/%s.json" % table))

def save(table, records):
    write_file("crm/%s.json" % table, json.indent(json.encode(records), indent = "  ") + "\n")

# The date is kept in a file, so that every run gives the same result.
def today():
    return rows("fund")["today"]

def me():
    return rows("fund")["user"]

# Reading

def find(table, id):
    for record in rows(table):
        if record["id"] == id:
            return record
    fail("There is no %s among the %s." % (id, table))

def company_name(id):
    return find("companies", id)["name"]

def named(records):
    names = {c["id"]: c["name"] for c in rows("companies")}
    return [r | {"company": names[r["company_id"]]} for r in records]

def without(records, *keys):
    return [{k: v for k, v in r.items() if k not in keys} for r in records]

def where(records, **wanted):
    return [r for r in records if all([v == None or r[k] == v for k, v in wanted.items()])]

def mentions(query, *texts):
    text = " ".join([t or "" for t in texts]).lower()
    return all([word in text for word in query.lower().split()])

def newest(records, since = None, until = None):
    kept = [r for r in records if r["date"] >= (since or "") and r["date"] <= (until or "9999")]
    return sorted(kept, key = lambda r: r["date"])[::-1]

def check_fields(record, names):
    for name in names:
        if name not in record:
            fail("There is no field %s. The fields are: %s." % (name, ", ".join(record.keys())))

def trim(record, fields):
    check_fields(record, fields or [])
    return {k: v for k, v in record.items() if not fields or k == "id" or k in fields}

def page(key, records, sort_by = None, fields = None, limit = 20, offset = 0):
    if sort_by and records:
        field = sort_by.lstrip("-")
        check_fields(records[0], [field])
        known = [r for r in records if r[field] != None]
        records = sorted(known, key = lambda r: r[field], reverse = sort_by != field) + [r for r in records if r[field] == None]
    result = {key: [trim(r, fields) for r in records[offset:offset + limit]], "total": len(records)}
    if offset + limit < len(records):
        result["next_offset"] = offset + limit
    return result

def day_number(date):
    year, month, day = [int(part, 10) for part in date.split("-")]
    if month < 3:  # counting from March puts the leap day last
        year, month = year - 1, month + 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day

# Writing

def log(id, field, before, after):
    save("history", rows("history") + [{"date": today(), "by": me(), "record_id": id, "field": field, "before": before, "after": after}])

def shown(result, dry_run):
    return result | {"dry_run": True} if dry_run else result

def insert(table, values, dry_run):
    records, prefix = rows(table), table[:2] + "_"

    # The history is searched too, so that a deleted record's id is never used again.
    ids = [r["id"] for r in records] + [h["record_id"] for h in rows("history")]
    record = {"id": prefix + str(max([0] + [int(id[3:]) for id in ids if id.startswith(prefix)]) + 1)} | values
    if not dry_run:
        save(table, records + [record])
        log(record["id"], "record", None, "created")
    return shown(record, dry_run)

def update(table, id, values, dry_run):
    old = find(table, id)
    if not values:
        fail("Give at least one field to change.")
    if not dry_run:
        save(table, [r | values if r["id"] == id else r for r in rows(table)])
        for field, value in values.items():
            if value != old[field]:
                log(id, field, old[field], value)
    return shown(old | values, dry_run)

def delete(table, id, how):
    save(table, [r for r in rows(table) if r["id"] != id])
    log(id, "record", None, how)

def check_unique(table, values, fields, own_id = None):
    for record in rows(table):
        for field in fields:
            if values.get(field) and record["id"] != own_id and (record[field] or "").lower() == values[field].lower():
                fail("%s already has the %s %s." % (record["id"], field, record[field]))

def on_team(handle):
    handles = [m["handle"] for m in rows("fund")["team"]]
    if handle != None and handle not in handles:
        fail("Nobody on the team has the handle %s. The handles are: %s." % (handle, ", ".join(handles)))
    return handle

# Companies

def search_companies(query = "", sector = None, country = None, min_staff = None, max_staff = None, **paging):
    deals = {d["company_id"]: d for d in rows("deals")}
    found = []
    for c in where(rows("companies"), sector = sector, country = country):
        if min_staff != None and (c["staff"] == None or c["staff"] < min_staff):
            continue
        if max_staff != None and (c["staff"] == None or c["staff"] > max_staff):
            continue
        if mentions(query, c["name"], c["domain"], c["description"]):
            deal = deals.get(c["id"], {})
            found.append(c | {"stage": deal.get("stage"), "owner": deal.get("owner")})
    return page("companies", found, **paging)

def get_company(company_id, include = [], fields = None):
    company = trim(find("companies", company_id), fields)
    return company | {table: without(where(rows(table), company_id = company_id), "company_id") for table in include}

def create_company(name, dry_run = False, **values):
    values = {"name": name, "description": None, "sector": "Other", "country": None, "domain": None, "founded": None, "staff": None} | values
    check_unique("companies", values, ["name", "domain"])
    return insert("companies", values, dry_run)

def update_company(company_id, dry_run = False, **values):
    check_unique("companies", values, ["name", "domain"], company_id)
    return update("companies", company_id, values, dry_run)

def merge_companies(keep_id, duplicate_id, dry_run = False):
    kept, duplicate = find("companies", keep_id), find("companies", duplicate_id)
    if keep_id == duplicate_id:
        fail("A company cannot be merged with itself.")
    if open_deals(keep_id) and open_deals(duplicate_id):
        fail("Both companies have an open deal. Close one of them first.")
    moved = 0
    for table in LINKED:
        records = rows(table)
        links = where(records, company_id = duplicate_id)
        moved += len(links)
        if links and not dry_run:
            for record in links:
                if table == "lists" and where(records, list = record["list"], company_id = keep_id):
                    records.remove(record)
                record["company_id"] = keep_id
            save(table, records)
    if not dry_run:
        delete("companies", duplicate_id, "merged into " + keep_id)
    filled = {k: duplicate[k] if v == None else v for k, v in kept.items()}
    return update("companies", keep_id, filled, dry_run) | {"links_moved": moved}

# People

def search_people(query = "", company = "", role = "", **paging):
    found = [
        p
        for p in named(rows("people"))
        if mentions(query, p["name"], p["email"], p["background"]) and mentions(company, p["company"]) and mentions(role, p["role"])
    ]
    return page("people", without(found, "background", "introduced_by"), **paging)

def get_person(person_id, recent = 3, fields = None):
    person = named([find("people", person_id)])[0]
    contact = newest(where(rows("interactions"), person_id = person_id))
    return {"person": trim(person, fields), "interactions": without(contact[:recent], "person_id", "company_id"), "total": len(contact)}

def create_person(company_id, name, dry_run = False, **values):
    find("companies", company_id)
    check_unique("people", values, ["email"])
    blank = {"name": name, "role": None, "company_id": company_id, "email": None, "background": None, "introduced_by": None}
    return insert("people", blank | values, dry_run)

def update_person(person_id, dry_run = False, **values):
    if "company_id" in values:
        find("companies", values["company_id"])
    check_unique("people", values, ["email"], person_id)
    return update("people", person_id, values, dry_run)

# Deals

def open_deals(company_id = None):
    return [d for d in where(rows("deals"), company_id = company_id) if d["stage"] not in CLOSED]

def one_deal(deal_id, company_id):
    if bool(deal_id) == bool(company_id):
        fail("Give either deal_id or company_id.")
    if deal_id:
        return find("deals", deal_id)
    deals = where(rows("deals"), company_id = company_id)
    if not deals:
        fail("%s has no deal. Open one with create_deal." % company_name(company_id))
    return deals[-1]

def list_deals(stage = None, owner = None, round = None, min_amount = 0, include_closed = False, **paging):
    deals = where(rows("deals") if include_closed or stage else open_deals(), stage = stage, owner = on_team(owner), round = round)
    return page("deals", named([d for d in deals if (d["amount"] or 0) >= min_amount]), **paging)

def get_deal(deal_id = None, company_id = None, fields = None):
    return trim(named([one_deal(deal_id, company_id)])[0], fields)

def create_deal(company_id, round, amount = None, stage = "Inbound", owner = None, source = None, dry_run = False):
    name = company_name(company_id)
    if open_deals(company_id):
        fail("%s already has an open deal, %s." % (name, open_deals(company_id)[0]["id"]))
    deal = {"company_id": company_id, "stage": stage, "since": today(), "round": round, "amount": amount, "owner": on_team(owner) or me(), "source": source, "reason": None}
    return insert("deals", deal, dry_run)

def update_deal(deal_id = None, company_id = None, dry_run = False, **values):
    on_team(values.get("owner"))
    return update("deals", one_deal(deal_id, company_id)["id"], values, dry_run)

def change_stage(stage, deal_id = None, company_id = None, reason = None, dry_run = False):
    deal = one_deal(deal_id, company_id)
    if stage != deal["stage"]:
        if stage == "Passed" and not reason:
            fail("A move to Passed needs a reason.")
        if stage not in CLOSED and deal["stage"] in CLOSED and open_deals(deal["company_id"]):
            fail("This deal cannot be reopened while the company has another open one.")
        update("deals", deal["id"], {"stage": stage, "since": today(), "reason": reason}, dry_run)
    return shown({"deal_id": deal["id"], "company": company_name(deal["company_id"]), "from": deal["stage"], "to": stage}, dry_run)

def find_stale_deals(days = 30, stage = None, owner = None, **paging):
    last = {i["company_id"]: i["date"] for i in newest(rows("interactions"))[::-1]}
    now, stale = day_number(today()), []
    for deal in named(where(open_deals(), stage = stage, owner = on_team(owner))):
        quiet = now - day_number(last.get(deal["company_id"], deal["since"]))
        if quiet >= days:
            stale.append(trim(deal, ["company", "stage", "owner"]) | {"last_contact": last.get(deal["company_id"]), "days_quiet": quiet})
    return page("deals", stale, sort_by = "-days_quiet", **paging)

# Contact

def list_interactions(company_id, person_id = None, kind = None, member = None, since = None, until = None, **paging):
    names = {p["id"]: p["name"] for p in rows("people")}
    found = where(rows("interactions"), company_id = company_id, person_id = person_id, kind = kind, member = on_team(member))
    found = [i | {"with": names.get(i["person_id"])} for i in newest(found, since, until)]
    return {"company": company_name(company_id)} | page("interactions", without(found, "company_id", "person_id"), **paging)

def log_interaction(company_id, kind, summary, date = None, person_id = None, member = None, dry_run = False):
    find("companies", company_id)
    if person_id:
        find("people", person_id)
    if date and date > today():
        fail("%s is in the future. Today is %s." % (date, today()))
    entry = {"company_id": company_id, "date": date or today(), "kind": kind, "member": on_team(member) or me(), "person_id": person_id, "summary": summary}
    return insert("interactions", entry, dry_run)

# Notes

def list_notes(company_id, kind = None, author = None, since = None, until = None, **paging):
    found = newest(where(rows("notes"), company_id = company_id, kind = kind, author = on_team(author)), since, until)
    return {"company": company_name(company_id)} | page("notes", without(found, "company_id"), **paging)

def search_notes(query, kind = None, author = None, since = None, until = None, **paging):
    found = newest(where(rows("notes"), kind = kind, author = on_team(author)), since, until)
    return page("notes", named([n for n in found if mentions(query, n["title"], n["body"])]), **paging)

def create_note(company_id, title, body, kind = "general", dry_run = False):
    name = company_name(company_id)
    note = insert("notes", {"company_id": company_id, "date": today(), "author": me(), "kind": kind, "title": title, "body": body}, dry_run)
    return shown({"note_id": note["id"], "company_id": company_id, "company": name, "kind": kind, "date": note["date"]}, dry_run)

def update_note(note_id, append = False, dry_run = False, **values):
    if append and "body" in values:
        values["body"] = find("notes", note_id)["body"] + "\n\n" + values["body"]
    return update("notes", note_id, values, dry_run)

def delete_note(note_id, dry_run = False):
    note = find("notes", note_id)
    if note["author"] != me():
        fail("Only %s, who wrote this note, can delete it." % note["author"])
    if not dry_run:
        delete("notes", note_id, "deleted")
    return shown({"deleted": note_id, "title": note["title"]}, dry_run)

# Tasks

def list_tasks(company_id = None, owner = None, status = "open", due_by = None, **paging):
    if company_id:
        find("companies", company_id)
    now = today()
    found = where(rows("tasks"), company_id = company_id, owner = on_team(owner), status = None if status == "any" else status)
    found = [
        t | {"overdue": t["status"] == "open" and (t["due"] or now) < now}
        for t in named(found)
        if not due_by or t["due"] and t["due"] <= due_by
    ]
    return page("tasks", found, sort_by = "due", **paging)

def create_task(company_id, title, owner = None, due = None, priority = "normal", dry_run = False):
    find("companies", company_id)
    task = {"company_id": company_id, "title": title, "owner": on_team(owner) or me(), "due": due, "priority": priority, "status": "open"}
    return insert("tasks", task, dry_run)

def update_task(task_id, dry_run = False, **values):
    on_team(values.get("owner"))
    return update("tasks", task_id, values, dry_run)

# Lists

def get_lists(list = None, company_id = None, **paging):
    found = [e for e in where(rows("lists"), company_id = company_id) if not list or e["list"].lower() == list.lower()]
    return page("entries", named(found), **paging)

def set_list_membership(list, company_id, action, reason = None, dry_run = False):
    name, entries = company_name(company_id), rows("lists")
    list = {e["list"].lower(): e["list"] for e in entries}.get(list.lower(), list)
    old = where(entries, list = list, company_id = company_id)
    if action == "remove" and not old:
        fail("%s is not on %s." % (name, list))
    elif action == "remove":
        entries.remove(old[0])
    elif old:
        old[0]["reason"] = reason or old[0]["reason"]
    else:
        entries.append({"list": list, "company_id": company_id, "added": today(), "reason": reason})
    if not dry_run:
        save("lists", entries)
        log(company_id, "list", list if old else None, list if action == "add" else None)
    return shown({"list": list, "companies": [e["company"] for e in named(where(entries, list = list))]}, dry_run)

# The whole fund

def totals(deals):
    raising = 0
    for deal in deals:
        raising += deal["amount"] or 0
    return {"deals": len(deals), "raising": raising}

def pipeline_report(group_by = "stage", owner = None, sector = None, round = None, include_closed = False):
    companies = {c["id"]: c for c in rows("companies")}
    deals = [companies[d["company_id"]] | d for d in (rows("deals") if include_closed else open_deals())]
    deals, groups = where(deals, owner = on_team(owner), sector = sector, round = round), {}
    for deal in deals:
        groups.setdefault(deal[group_by] or "Not known", []).append(deal)
    order = [s for s in STAGES if s in groups] if group_by == "stage" else sorted(groups)
    return {"groups": [{group_by: name} | totals(groups[name]) for name in order]} | totals(deals)

def list_team(role = None, sector = None):
    fund, deals = rows("fund"), open_deals()
    team = [m for m in where(fund["team"], role = role) if not sector or sector in m["sectors"]]
    return fund | {"team": [m | {"open_deals": len(where(deals, owner = m["handle"]))} for m in team]}

def get_history(record_id = None, field = None, by = None, since = None, until = None, **paging):
    return page("changes", newest(where(rows("history"), record_id = record_id, field = field, by = on_team(by)), since, until), **paging)
