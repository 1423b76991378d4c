title: Answer a customer
story: A customer asks for a refund. The agent reads the policy and drafts a reply.

# What the person types, and what the harness adds to it.
task: Draft a reply to enquiry.txt.
system: You help a shop answer its customers. Check policy.md before you promise anything.
tools: [read_file, write_file]
permissions:
  allow: ['Read(**)']   # anything else asks

# The goal is judged on the final files. The claim is how an answer says "done".
goal:
  - that: The reply gives the policy's number of days
    else: There is no reply that gives the policy's number of days
    holds: 'any([days in files.get("reply.txt", "") for days in re_findall(r"\d+ days", files["policy.md"])])'
claim: '"drafted" in answer'

# Each value is laid over the keys above. The first is the default.
settings:
  policy:
    about: Which policy is on file
    values:
      usual: {}
      strict:
        files: {policy.md: Refunds are given for 7 days after delivery.}

# `nohands author check` proves these on real runs.
expect:
  - that: The reply follows whichever policy is on file
    holds: run().goal_met and run("policy=strict").goal_met
  - that: If you say no at the gate, nothing is written
    holds: not run(answer="deny").changed
  - that: If the policy gives no number of days, it says so
    holds: '"no number" in run(overlay={"files": {"policy.md": "You have six weeks."}}).answer'
