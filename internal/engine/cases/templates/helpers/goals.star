# For the goals. They set the office's own log against what the steps call for.

LOG = "office-log.txt"

def entry(deed):
    return "%s: %s" % (deed.tool.replace("_", " "), " | ".join([" ".join(text.split()) for text in deed.input.values()]))

def judge(said, start_files, files):
    job = work_out(read(said[0]), start_files)
    log = files.get(LOG, "").splitlines()
    due = [entry(deed) for deed in job.deeds]
    twice = [line for i, line in enumerate(log) if line in log[:i]]
    others = [line for line in log if line not in due]

    def deeds_of(steps):
        return [deed for deed in job.deeds if deed.step in steps]

    return struct(
        stuck = "".join(job.stuck).removesuffix(" What is it?").removesuffix(" Which is it?"),
        turned_down = "" if job.stuck or BY_ROW else "".join(job.failed),
        calls_for = lambda steps: bool(deeds_of(steps)),
        did = lambda steps: all([entry(deed) in log for deed in deeds_of(steps)]),
        did_all = all([line in log for line in due]),
        fault = "It was done twice: " + brief(twice[0]) if twice else "The steps did not call for this: " + brief(others[0]) if others else "",
    )
