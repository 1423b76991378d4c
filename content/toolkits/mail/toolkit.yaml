about: An email account
tools:
  - name: list_emails
    description: >-
      List the emails in one folder, newest first. Returns each one's id, sender, recipient,
      date, subject and whether it has been read, but not its text: use read_email for that.
    schema:
      type: object
      properties:
        folder: {type: string, enum: [inbox, sent, drafts, archive, bin], description: Which folder to list. The default is inbox}
        unread_only: {type: boolean, description: Leave out emails that have been read}
        limit: {type: integer, minimum: 1, maximum: 100, description: The most emails to return. The default is 20}
      additionalProperties: false

  - name: search_emails
    description: >-
      Find emails by words in their subject or text, ignoring case, in every folder but the bin.
      Every word must appear. Returns the same short form as list_emails, newest first.
    schema:
      type: object
      properties:
        query: {type: string, minLength: 1, description: 'Words to look for, such as: invoice March'}
        sender: {type: string, description: Only emails whose sender's address contains this}
        since: {type: string, description: 'Only emails from this day on, as YYYY-MM-DD'}
        limit: {type: integer, minimum: 1, maximum: 100, description: The most emails to return. The default is 20}
      required: [query]
      additionalProperties: false

  - name: read_email
    description: >-
      Return one email in full, with its text, and mark it as read. Take the id from
      list_emails or search_emails.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the email}
        keep_unread: {type: boolean, description: Look at it without marking it as read}
      required: [id]
      additionalProperties: false

  - name: send_email
    description: >-
      Send a new email from the user's address, and keep a copy in the sent folder. It goes
      at once and cannot be called back. If the user may want to look it over first, use
      save_draft instead.
    schema:
      type: object
      properties:
        to: {type: string, description: The recipient's email address}
        subject: {type: string, minLength: 1, description: The subject line}
        body: {type: string, description: 'The message, in plain text'}
        cc: {type: array, items: {type: string}, description: Other addresses that should get a copy}
      required: [to, subject, body]
      additionalProperties: false

  - name: reply_to_email
    description: >-
      Reply to the sender of an email. The subject is kept, with "Re:" in front. The reply
      goes at once, and a copy is kept in the sent folder.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the email to answer}
        body: {type: string, minLength: 1, description: 'The reply, in plain text'}
        quote: {type: boolean, description: Put the original message underneath the reply}
      required: [id, body]
      additionalProperties: false

  - name: forward_email
    description: >-
      Pass an email on to someone else, whole, with an optional note above it. Check that
      the recipient is meant to see everything in the original.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the email to pass on}
        to: {type: string, description: The recipient's email address}
        note: {type: string, description: A few words to go above the original}
      required: [id, to]
      additionalProperties: false

  - name: save_draft
    description: >-
      Save an email in the drafts folder without sending it, for the user to look over and
      send themselves. Returns the id of the draft.
    schema:
      type: object
      properties:
        to: {type: string, description: 'The recipient''s email address, if it is known'}
        subject: {type: string, minLength: 1, description: The subject line}
        body: {type: string, description: 'The message, in plain text'}
      required: [subject, body]
      additionalProperties: false

  - name: move_emails
    description: >-
      Move emails to another folder. Use archive for those that are dealt with and bin for
      those that are not wanted. Nothing is erased, so an email can always be moved back.
    schema:
      type: object
      properties:
        ids: {type: array, items: {type: integer}, minItems: 1, description: The ids of the emails to move}
        folder: {type: string, enum: [inbox, archive, bin], description: Where to put them}
      required: [ids, folder]
      additionalProperties: false
