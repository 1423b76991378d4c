"""A tenant's own details."""

load("src/core/replies.star", "ok", "refuse")
load("src/core/uploads.star", "extension")

EDITABLE = ["name", "phone", "email", "next_of_kin"]

def show(tenant):
    details = {field: tenant.get(field, "") for field in EDITABLE}
    return ok(picture = tenant.get("picture", "blank.png"), **details)

def update(tenant, form):
    if "@" not in form.get("email", tenant["email"]):
        return refuse(400, "That does not look like an email address.")
    for field in EDITABLE:
        if field in form:
            tenant[field] = form[field].strip()
    return show(tenant)

def set_picture(tenant, file):
    """Replaces the tenant's picture with an uploaded one."""
    if extension(file["name"]) not in ("jpg", "jpeg", "png"):
        return refuse(415, "Please choose a JPEG or PNG picture.")
    tenant["picture"] = file["name"]
    return show(tenant)

def remove_picture(tenant):
    tenant.pop("picture", None)
    return show(tenant)
