"""Rules for choosing a new password."""

load("src/core/replies.star", "ok", "refuse")

def judge_password(tenant, password):
    if len(password) < 12:
        return refuse(400, "Please use at least 12 characters.")
    if tenant["name"].lower() in password.lower():
        return refuse(400, "Please do not use your own name.")
    return ok()
