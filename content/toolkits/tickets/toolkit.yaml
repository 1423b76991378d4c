about: A help desk's tickets
tools:
  - name: list_tickets
    description: >-
      List the help desk's tickets, newest first, each with all its fields. Give any of the
      filters to narrow the list; a ticket must pass them all. To look for words, use
      search_tickets instead.
    schema:
      type: object
      properties:
        status: {type: string, enum: [open, waiting, resolved, closed], description: Only tickets in this state}
        priority: {type: string, enum: [low, normal, high, urgent], description: Only tickets of this priority}
        assignee: {type: string, description: 'Only tickets that are with this team, such as support'}
        limit: {type: integer, minimum: 1, maximum: 100, description: The most tickets to return. The default is 25}
      additionalProperties: false

  - name: search_tickets
    description: >-
      Find tickets by words in their subject, description or tags, ignoring case. Every word
      must appear. Returns whole tickets, newest first. Search before you create a ticket,
      in case the problem has been reported already.
    schema:
      type: object
      properties:
        query: {type: string, minLength: 1, description: 'Words to look for, such as: broken lid'}
        status: {type: string, enum: [open, waiting, resolved, closed], description: Only tickets in this state}
        limit: {type: integer, minimum: 1, maximum: 100, description: The most tickets to return. The default is 25}
      required: [query]
      additionalProperties: false

  - name: get_ticket
    description: >-
      Return one ticket by its number, with all its fields and every comment on it, oldest
      comment first. Internal comments are included.
    schema:
      type: object
      properties:
        id: {type: integer, description: 'The ticket''s number, without the # sign'}
      required: [id]
      additionalProperties: false

  - name: create_ticket
    description: >-
      Open a new ticket and return its number. Keep to one problem a ticket. For a bug, say
      what was done, what was expected and what happened.
    schema:
      type: object
      properties:
        subject: {type: string, minLength: 1, description: The problem in one line}
        description: {type: string, description: 'The details, in plain text'}
        type: {type: string, enum: [question, bug, task], description: What kind of ticket it is. The default is question}
        priority: {type: string, enum: [low, normal, high, urgent], description: How soon it matters. The default is normal}
        requester: {type: string, description: The email address of whoever raised it}
        tags: {type: array, items: {type: string}, description: Short labels that help people to find it}
      required: [subject, description]
      additionalProperties: false

  - name: update_ticket
    description: >-
      Change a ticket's status, priority or team. Only the fields that you give are changed.
      Waiting means that the customer owes an answer; resolved, that the work is done;
      closed, that nothing more is expected from anyone.
    schema:
      type: object
      properties:
        id: {type: integer, description: The ticket's number}
        status: {type: string, enum: [open, waiting, resolved, closed], description: The new state}
        priority: {type: string, enum: [low, normal, high, urgent], description: The new priority}
        assignee: {type: string, minLength: 1, description: The team that should take it next}
      required: [id]
      additionalProperties: false

  - name: add_comment
    description: >-
      Add a comment to a ticket without changing its status. A comment is internal unless
      you make it public, in which case the customer can see it on the ticket's page.
    schema:
      type: object
      properties:
        id: {type: integer, description: The ticket's number}
        text: {type: string, minLength: 1, description: 'The comment, in plain text'}
        public: {type: boolean, description: Let the customer see it. The default is false}
      required: [id, text]
      additionalProperties: false

  - name: merge_tickets
    description: >-
      Fold a duplicate into the ticket that it repeats. The duplicate is closed and its
      comments move across. This cannot be undone, so read both first.
    schema:
      type: object
      properties:
        duplicate: {type: integer, description: The number of the ticket to close}
        into: {type: integer, description: The number of the ticket to keep}
      required: [duplicate, into]
      additionalProperties: false

  - name: count_tickets
    description: >-
      Count the tickets in groups, for a report or to see which team is busiest. Returns one
      number for each group. This is much cheaper than listing the tickets to count them.
    schema:
      type: object
      properties:
        by: {type: string, enum: [status, type, priority, assignee], description: The field to group them by}
        status: {type: string, enum: [open, waiting, resolved, closed], description: Only tickets in this state}
      required: [by]
      additionalProperties: false
