# Keep each line of a description indented by four blanks.

search_records:
  description: >-
    Search the CRM for information about a company.

search_entries:
  description: >-
    Look up a company's details in the CRM.
