# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Facts about a firm and its deal. For example: what do they make or
    sell, how many staff, which country are they based in, what pipeline
    stage, who is the owner?

search_entries:
  description: >-
    Past conversations. For example: have we met, did anyone speak,
    talk, call or email, when was the last meeting or contact, are we in
    touch?
