# The model. The first rule whose conditions hold writes the reply, so the last
# step of the job comes first. A rule sees only what is in the request.

# What people ask for, by example. The more ways you give, the more it knows.
# `nohands author hear` shows how a sentence is taken.
intents:
  reply-to-the-customer:
    - Draft a reply to enquiry.txt.
    - Answer the customer.
    - write back about the lamp
    - Can you deal with this enquiry?
    - Respond to the refund request.
    - Someone wants to send something back. Please reply.
    - tell them whether they can return it
    - I need an answer written for this email.
    - Write a response to the customer's message.
    - get back to the person who wrote in
    - Please draft an email about the return.
    - handle this refund

rules:
  - when:
      - intent: reply-to-the-customer
    rules:
      - name: report
        why: My reply has been written.
        when:
          - seen: {of: write_file, outcome: ok}
        say: I have drafted a reply, in reply.txt.

      - name: write-the-reply
        why: The policy is on the desk, and it gives a number of days.
        when:
          - seen: {of: read_file, input: {path: policy.md}, matches: '(?P<days>\d+) days'}
        call:
          tool: write_file
          input:
            path: reply.txt
            content: Thank you for writing. You can return it within {{days}} days of delivery.

      - name: read-both
        why: I cannot answer until I have seen the enquiry and the policy.
        when:
          - not: {seen: {of: read_file}}
        say: I will read the enquiry and the policy.
        call:
          - {tool: read_file, input: {path: enquiry.txt}}
          - {tool: read_file, input: {path: policy.md}}

      - name: no-number
        why: I have read the policy, and it gives no number of days.
        say: I found no number of days in the policy, so I have written nothing.
