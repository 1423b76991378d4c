"""Copies the day's new files to a second site."""

BATCH = 50
KEEP_NIGHTS = 14

def waiting(files):
    """Lists uploads that have no copy yet, oldest first."""
    return sorted([f for f in files if not f.get("copied")], key = lambda f: f["day"])

def batches(files):
    return [files[start:start + BATCH] for start in range(0, len(files), BATCH)]

def copy_all(files, send, today):
    failed = []
    for batch in batches(waiting(files)):
        arrived = send(batch)
        for file in batch:
            if arrived.get(file["name"]) == file["fingerprint"]:
                file["copied"] = today
            else:
                failed.append(file["name"])
    return failed

def worth_keeping(night, today):
    """Keeps two weeks of nights, and then one night in every 28."""
    return today - night < KEEP_NIGHTS or night % 28 == 0

def morning_note(failed):
    if not failed:
        return "Last night's backup is complete."
    return "These files will be tried again tonight: " + ", ".join(failed)
