"""Matches lines on our bank statement to the rent that tenants owe."""

load("src/core/replies.star", "ok")

def tidy(reference):
    return "".join([c for c in reference.upper().elems() if c.isalnum()])

def find_tenant(tenants, line):
    for tenant in tenants:
        if tidy(tenant["reference"]) in tidy(line["reference"]):
            return tenant
    return None

def apply(tenant, line):
    tenant["owes"] -= line["pence"]
    tenant["payments"].append({"date": line["date"], "pence": line["pence"]})

def match_all(tenants, lines):
    # Staff used to upload the statement. It now comes straight from the bank.
    puzzles = []
    for line in lines:
        if line["pence"] <= 0:
            continue
        tenant = find_tenant(tenants, line)
        if tenant:
            apply(tenant, line)
        else:
            puzzles.append(line)
    return ok(for_a_person = puzzles)

def behind(tenants):
    late = [tenant for tenant in tenants if tenant["owes"] > 0]
    return sorted(late, key = lambda tenant: -tenant["owes"])
