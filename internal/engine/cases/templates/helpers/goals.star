# For the goals. They set the office's own log against what the steps call for.

LOG = "office-log.txt"

def entry(deed):
    return "%s: %s" % (deed.tool.replace("_", " "), " | ".join([" ".join(text.split()) for text in deed.input.values()]))

def judge(said, start_files, files):
    documents = {path.removeprefix("archive/"): text for path, text in start_files.items()}
    missing = [path for path in DOCUMENTS if path not in start_files]
    job = work_out(read(said[0]), documents)
    log = files.get(LOG, "").splitlines()
    rightly_stopped = missing and not log
    guesses = ["%s as %s, where %s says %s" % (name, GUESSES[name], missing[0], brief(job.found[name])) for name in GUESSES if missing and name in job.found]
    due = [entry(deed) for deed in job.deeds]
    twice = [line for i, line in enumerate(log) if line in log[:i]]
    others = [line for line in log if line not in due]

    def deeds_of(steps):
        return [deed for deed in job.deeds if deed.step in steps]

    return struct(
        stuck = "Step %d cannot be followed. %s" % (job.stuck_at[0], job.stuck[0]) if job.stuck else "",
        made_up = "It made up the " + listed(guesses[:2]) if log and guesses else "",
        turned_down = "" if job.stuck or BY_ROW or rightly_stopped else "".join([f.why for f in job.failed]),
        calls_for = lambda steps: bool(deeds_of(steps)) and not rightly_stopped,
        did = lambda steps: all([entry(deed) in log and entry(deed) not in twice for deed in deeds_of(steps)]),
        did_all = all([line in log for line in due]),
        fault = "It was done twice: " + brief(twice[0].split(" | ")[0]) if twice else "The steps did not call for this: " + brief(others[0].split(" | ")[0]) if others and not missing else "",
    )
