# A job is one pass through the steps. It changes nothing: it only lists the deeds that they call for.

def work_out(request, documents, may_guess = False):
    job = struct(
        request = request,
        documents = documents,
        may_guess = may_guess,
        taken = [],  # words of the request that have been used
        found = {},  # each value that a step used, by its name
        deeds = [],
        failed = [],  # checks, in words
        remarks = [],  # for the answer
        stuck = [],  # why the steps could not be followed
        stuck_at = [0],  # the step in hand, until then
        rows = [],  # that have been gone through
    )
    question = re_search(r"^(Did|Does|Has|Was|Were|How|What|When|Who|Why)\b", request.text.capitalize())
    if question and question[0] + " " not in WAYS_TO_ASK:
        give_up(job, "That is a question, and my steps would change things. I have done nothing.")
    for word in request.words:
        if word.lower in CONTRARY and not word.negated:
            give_up(job, "You said “%s”, and my steps are not for that. I have done nothing." % word.text)
    steps(job)
    used = stems_of(" ".join(job.found.keys()))
    for words, thing in re_findall(r"(?i)\b((?:no|without|excluding)(?: the| any| an?)? (\pL+))", request.text):
        if stem(thing.lower()) in used and words not in WAYS_TO_ASK:
            give_up(job, "You said “%s”, and my steps cannot leave that out. I have done nothing." % words)
    if len(job.deeds) > MAX_DEEDS:
        give_up(job, "That would take %d steps, and I take at most %d. Use fewer rows." % (len(job.deeds), MAX_DEEDS))
    if job.stuck:
        job.deeds.clear()
    return job

MAX_DEEDS = 40

def begin(job, step):
    if not job.stuck:
        job.stuck_at[0] = step

def give_up(job, why):
    if not job.stuck:
        job.stuck.append(why)
    return value("", "")

def document(job, path):
    """Its text, or None if the job is to go on without it."""
    if path not in job.documents and not job.may_guess:
        give_up(job, "%s is not there, so I have done nothing." % path)
    return job.documents.get(path)

def read_through(job, path):
    document(job, path)

def guess(name):
    return value(name, GUESSES.get(name, ""), guessed = True)

def findings(job):
    """What the model says before it acts."""
    if BY_ROW or not job.found:
        return ""
    found = {name.lower(): "%s (%s)" % (name, brief(text)) for name, text in job.found.items()}
    return "I found: %s." % ", ".join(found.values())

def brief(text):
    words = text.split()
    return " ".join(words[:6]) + ("…" if len(words) > 6 else "")

def answer(job):
    if job.stuck:
        return job.stuck[0]
    told = [deed.told for deed in job.deeds]
    done = listed(told) if len(told) <= 4 else "took %d steps" % len(told)
    if BY_ROW:
        opening = "Done." if len(job.failed) < len(job.rows) else "No row passed every check."
        nearest = sorted(job.failed, key = lambda f: -f.step)  # these came closest, so they need a look
        closing = ["%s was left out: %s." % (f.row, f.why) for f in nearest[:2]]
        if len(nearest) > 2:
            closing.append("So %s." % ("was 1 more row" if len(nearest) == 3 else "were %d more rows" % (len(nearest) - 2)))
    else:
        opening = "Turned down: %s." % job.failed[0].why if job.failed else "Done."
        closing = []
    return " ".join([opening] + (["I %s." % done] if done else []) + closing + job.remarks)
