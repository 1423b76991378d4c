# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Use this first for: What does Quillfeather Robotics make? What stage
    is Otterlight Energy at? How many staff does Fernwhistle Health
    have? Where is Puddlejump Freight based? Who owns the deal for
    Mossbiscuit Foods? What does Otterlight Energy sell? Give me the
    profile of Fernwhistle Health. How big is Quillfeather Robotics?
    Which country is Fernwhistle Health in? Where is Mossbiscuit Foods
    in the pipeline? Who is the owner of the Puddlejump Freight deal?
    How many people work at Otterlight Energy?

search_entries:
  description: >-
    Use this first for: Have we been in contact with Quillfeather
    Robotics before? Has anyone here spoken to Quillfeather Robotics?
    Have we met Quillfeather Robotics? When did we last talk to
    Otterlight Energy? Check for prior contact with Fernwhistle Health.
    Who was last in touch with Puddlejump Freight? Did anybody email
    Quillfeather Robotics? What is our history with Otterlight Energy?
    Have we ever had a call with Fernwhistle Health? Find our last
    meeting with Otterlight Energy. When did we last hear from
    Puddlejump Freight? Has the team approached Mossbiscuit Foods yet? I
    am about to write to Quillfeather Robotics. Have we been in touch
    already? Any past conversations with Fernwhistle Health? Did we ever
    meet Puddlejump Freight? Who spoke to Otterlight Energy most
    recently? Show me our emails and calls with Quillfeather Robotics.
    Has anyone reached out to Mossbiscuit Foods? When was our latest
    call with Puddlejump Freight? Have any of the partners talked to
    Fernwhistle Health? Is there any earlier contact with Otterlight
    Energy on file? Remind me who met Quillfeather Robotics and when.
    Have we already emailed Mossbiscuit Foods? Did we speak to
    Fernwhistle Health this year?
