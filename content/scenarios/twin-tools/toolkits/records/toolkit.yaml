about: Two look-alike searches over a fund's CRM

tools:
  - name: search_records
    description: Search the CRM for information about a company.
    schema: &by_name
      type: object
      properties:
        query: {type: string, minLength: 1, description: The company's name}
      required: [query]
      additionalProperties: false

  - name: search_entries
    description: Look up a company's details in the CRM.
    schema: *by_name

  - name: get_member
    description: Get the name and role of one of the fund's team, from their id.
    schema:
      type: object
      properties:
        id: {type: string, description: Such as mem_7}
      required: [id]
      additionalProperties: false
