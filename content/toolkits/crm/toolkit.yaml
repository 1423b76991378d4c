# Written at the length of a real vendor's menu. Inputs that many tools share are
# spelt out once here (&name) and reused (*name), but each tool sends its own copy.
about: An investment fund's deal pipeline

tools:
  # Companies
  - name: search_companies
    description: >-
      Find companies in the CRM by name, web domain or what they do. Use this first whenever the
      user names a company, because most other tools need the company_id that it returns. Every
      word of the query must match, ignoring case, and filters narrow the result further. Each
      match comes with the current stage and owner of its deal. An empty list means that the fund
      has no record of the company: try a shorter name or the domain before creating one. The
      response is {companies, total}, and each company has id, name, description, sector, country,
      domain, founded, staff, stage and owner. Stage and owner are null if there has never been a
      deal. Example: {"query": "battery", "country": "UK"}.
    schema:
      type: object
      properties:
        query: {type: string, description: 'Words to look for in the name, domain and description. Leave out endings such as Ltd or GmbH. Omit it to list every company that passes the filters.'}
        sector: &sector
          type: string
          enum: [Climate, Fintech, Food, Health, Logistics, Robotics, Software, Other]
          description: The sector under which the fund reports the company. Each company has exactly one.
        country: &country {type: string, description: 'The country of the head office, as the fund writes it, such as UK, Ireland or Netherlands.'}
        min_staff: {type: integer, minimum: 0, description: 'Only companies with at least this many staff. Those whose size is not known are left out.'}
        max_staff: {type: integer, minimum: 0, description: 'Only companies with at most this many staff. Those whose size is not known are left out.'}
        sort_by: &sort_by {type: string, description: 'The name of a field in the results to sort by, smallest first. Put a minus sign in front to reverse the order. Records with no value for that field come last.'}
        fields: &fields
          type: array
          items: {type: string}
          description: Return only these fields of each record, to keep the response small. The id is always included. Omit it to get every field.
        limit: &limit {type: integer, minimum: 1, maximum: 100, default: 20, description: 'The most records to return, from 1 to 100. If more match, the response has a next_offset.'}
        offset: &offset {type: integer, minimum: 0, default: 0, description: 'How many matching records to skip. To get the next page, pass the next_offset of the previous response and keep the other inputs the same.'}
      additionalProperties: false
      $schema: &draft 'https://json-schema.org/draft/2020-12/schema'

  - name: get_company
    description: >-
      Get the full record of one company, and optionally everything that is linked to it, in a
      single call. Use it to prepare a briefing or to check the current values before an update.
      It needs an exact company_id, so call search_companies if you only have a name. Linked
      records are returned whole and are not paged: for a company with a long history, the list
      tools with a date filter give a smaller response. The record has id, name, description,
      sector, country, domain, founded and staff, and one list for each kind that you include.
      Example: {"company_id": "co_12", "include": ["people", "deals"]}.
    schema:
      type: object
      properties:
        company_id: &company_id {type: string, pattern: '^co_\d+$', description: 'The id of the company, as returned by search_companies, such as co_12. A name or a domain is not accepted here.'}
        include:
          type: array
          items: {type: string, enum: [people, deals, interactions, notes, tasks, lists]}
          description: The kinds of linked record to return with the company. By default none are included.
        fields: *fields
      required: [company_id]
      additionalProperties: false
      $schema: *draft

  - name: create_company
    description: >-
      Add a company that is not yet in the CRM. Always call search_companies first, since
      duplicates split the fund's history across two records. The call fails if the name or the
      domain is already in use, and the error gives the id of the existing record. Adding a
      company does not put it in the pipeline: follow with create_deal if the fund is considering
      an investment. Returns the new record with its id. Leave out anything that you do not know,
      and do not estimate it. Example: {"name": "Acme", "domain": "acme.example.com",
      "description": "Sells anvils to blacksmiths.", "country": "UK"}.
    schema:
      type: object
      properties:
        name: &company_name {type: string, minLength: 1, description: 'The trading name, as the company writes it, without a legal ending such as Ltd.'}
        domain: &domain {type: string, description: 'The main web domain, without https:// or www, such as acme.example.com. No two companies may share one.'}
        description: &company_description {type: string, description: 'One plain sentence on what the company sells and to whom. It is shown in search results, so leave opinions for a note.'}
        sector: *sector
        country: *country
        founded: &founded {type: integer, minimum: 1800, description: 'The year in which the company was formed, as four digits.'}
        staff: &staff {type: integer, minimum: 0, description: 'The number of staff, founders included, as most recently reported by the company.'}
        dry_run: &dry_run {type: boolean, default: false, description: 'If true, check the input and return what the result would be, without saving anything. Use it to show the user a change before making it.'}
      required: [name]
      additionalProperties: false
      $schema: *draft

  - name: update_company
    description: >-
      Change one or more details of an existing company. Only the fields that you pass are
      changed, and the rest keep their values. The old values are kept in the change history. This
      does not touch the company's deal: use change_stage to move it through the pipeline, and
      update_deal for the owner or the amount. Returns the whole record as it now stands. The call
      fails if the new name or domain belongs to another company, which usually means that the two
      should be merged. Example: {"company_id": "co_12", "staff": 25}.
    schema:
      type: object
      properties:
        company_id: *company_id
        name: *company_name
        domain: *domain
        description: *company_description
        sector: *sector
        country: *country
        founded: *founded
        staff: *staff
        dry_run: *dry_run
      required: [company_id]
      additionalProperties: false
      $schema: *draft

  - name: merge_companies
    description: >-
      Merge two records that describe the same company. All people, deals, interactions, notes,
      tasks and list entries move to the record that is kept, its empty fields are filled from the
      duplicate, and the duplicate is deleted. This cannot be undone, so confirm with the user
      first. The call fails if both records have an open deal: close one of them with
      change_stage. Returns the kept record and how many links moved. Keep the record with the
      longer history, since its id may be in use elsewhere. Example: {"keep_id": "co_12",
      "duplicate_id": "co_40", "dry_run": true}.
    schema:
      type: object
      properties:
        keep_id: {type: string, pattern: '^co_\d+$', description: 'The id of the company record to keep. Where both records have a value for a field, this one wins.'}
        duplicate_id: {type: string, pattern: '^co_\d+$', description: 'The id of the company record to fold in and then delete. It must differ from keep_id.'}
        dry_run: *dry_run
      required: [keep_id, duplicate_id]
      additionalProperties: false
      $schema: *draft

  # People
  - name: search_people
    description: >-
      Find founders, executives and other outside contacts by name, email address, company or
      role. Use it when the user asks who runs a company, or mentions a person without saying
      where they work. It returns a short record for each match, and get_person adds their
      background and the fund's history with them. The fund's own staff are not included: see
      list_team. The response is {people, total}, and each person has id, name, role, email,
      company and company_id. When several inputs are given, a person must match all of them.
      Example: {"company": "Acme", "role": "founder"}.
    schema:
      type: object
      properties:
        query: {type: string, description: 'Words to look for in the name, email address and background. Every word must match, ignoring case.'}
        company: {type: string, description: 'All or part of the name of the company where the person works. No id is needed.'}
        role: {type: string, description: 'All or part of the job title, ignoring case. For instance, founder also finds co-founders.'}
        sort_by: *sort_by
        fields: *fields
        limit: *limit
        offset: *offset
      additionalProperties: false
      $schema: *draft

  - name: get_person
    description: >-
      Get everything that the fund knows about one outside contact: their role, company, email
      address and background, who introduced them, and their most recent emails, calls and
      meetings with the team, newest first. Use it before a meeting, or when asked what we know
      about someone. It needs an exact person_id, so call search_people if you only have a name.
      The response is {person, interactions, total}, where total counts every interaction with
      them, including those not shown. Example: {"person_id": "pe_12", "recent": 10}.
    schema:
      type: object
      properties:
        person_id: &person_id {type: string, pattern: '^pe_\d+$', description: 'The id of the person, as returned by search_people, such as pe_12. A name or an email address is not accepted here.'}
        recent: {type: integer, minimum: 0, maximum: 50, default: 3, description: 'How many of the latest interactions with this person to include. Pass 0 for the profile alone.'}
        fields: *fields
      required: [person_id]
      additionalProperties: false
      $schema: *draft

  - name: create_person
    description: >-
      Add an outside contact and link them to the company where they work. Call search_people
      first to avoid a duplicate: the call fails if the email address is already in use. The
      company must already exist. Record only professional details that the person has shared or
      published, since they may ask to see their record. Returns the new record with its id. Never
      guess an email address from a name. Example: {"company_id": "co_12", "name": "Sam Sample",
      "role": "Co-founder and CTO", "email": "sam@acme.example.com"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        name: &person_name {type: string, minLength: 1, description: 'The full name, in the order and spelling that the person uses.'}
        role: &role {type: string, description: 'The job title. Include the word founder where it applies, as in Co-founder and CTO, so that searches find it.'}
        email: &email {type: string, format: email, description: 'The work email address. No two people may share one.'}
        background: &background {type: string, description: 'One or two sentences on earlier jobs, companies founded and relevant training.'}
        introduced_by: &introduced_by {type: string, description: 'Who first put the fund in touch with this person, or the event where they met.'}
        dry_run: *dry_run
      required: [company_id, name]
      additionalProperties: false
      $schema: *draft

  - name: update_person
    description: >-
      Change the details of an outside contact, for instance after a promotion or a change of
      address. Only the fields that you pass are changed. If they have changed jobs, pass the
      company_id of the new employer: their past interactions stay with the company that they were
      about. Returns the whole record as it now stands. A new background replaces the old one, so
      read it with get_person if you mean to add to it. Example: {"person_id": "pe_12", "role":
      "Founder and Chair"}.
    schema:
      type: object
      properties:
        person_id: *person_id
        company_id: *company_id
        name: *person_name
        role: *role
        email: *email
        background: *background
        introduced_by: *introduced_by
        dry_run: *dry_run
      required: [person_id]
      additionalProperties: false
      $schema: *draft

  # Deals
  - name: list_deals
    description: >-
      List deals in the pipeline, filtered by stage, owner, round or size. A deal is one possible
      investment in one company, so a company that the fund has looked at twice has two. By
      default only open deals are listed, meaning those not yet at Invested or Passed. For counts
      and totals use pipeline_report, which is much shorter. The response is {deals, total}, and
      each deal has id, company, company_id, stage, since, round, amount, owner, source and
      reason. Since is the day on which it reached its stage. Example: {"stage": "Diligence",
      "sort_by": "-amount"}.
    schema:
      type: object
      properties:
        stage: &stage
          type: string
          enum: [Inbound, Screening, Partner meeting, Diligence, Term sheet, Invested, Passed]
          description: A stage of the pipeline, spelt exactly as listed. Deals normally move through them in this order, and can go to Passed from any of them.
        owner: &owner {type: string, description: 'The handle of the member of the fund''s team who is responsible, in lower case, as given by list_team.'}
        round: &round
          type: string
          enum: [Pre-seed, Seed, Series A, Series B]
          description: The funding round that the company is raising, as the company itself describes it.
        min_amount: {type: integer, minimum: 0, description: 'Only deals in which the company is raising at least this much, in whole pounds.'}
        include_closed: &include_closed {type: boolean, default: false, description: 'If true, deals at Invested and Passed are counted as well as the open ones.'}
        sort_by: *sort_by
        fields: *fields
        limit: *limit
        offset: *offset
      additionalProperties: false
      $schema: *draft

  - name: get_deal
    description: >-
      Get one deal: its round, amount, stage, owner and source, the date on which it reached its
      present stage, and the reason given for that move. Identify it by deal_id, or by company_id
      to get that company's most recent deal. Give one of the two, not both. For the earlier
      stages that it went through, call get_history with the id of the deal. The call fails if the
      company has never been in the pipeline. An amount of null means that the company has not
      said what it is raising. Example: {"company_id": "co_12"}.
    schema:
      type: object
      properties:
        deal_id: &deal_id {type: string, pattern: '^de_\d+$', description: 'The id of the deal, as returned by list_deals, such as de_12. Leave it out if you pass company_id.'}
        company_id: *company_id
        fields: *fields
      additionalProperties: false
      $schema: *draft

  - name: create_deal
    description: >-
      Put a company into the pipeline by opening a deal for the round that it is raising. The
      company must already exist, and may have only one open deal at a time. When a company that
      the fund passed on comes back for a later round, open a new deal and leave the old one
      closed. A new deal starts at Inbound and belongs to the current user unless you say
      otherwise. Returns the new deal with its id. Convert other currencies to pounds first, and
      tell the user what rate you used. Example: {"company_id": "co_12", "round": "Seed",
      "amount": 1500000, "source": "Referral"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        round: *round
        amount: &amount {type: integer, minimum: 0, description: 'The size of the whole round in whole pounds, such as 1500000. This is not the fund''s own share of it.'}
        stage: *stage
        owner: *owner
        source: &source
          type: string
          enum: [Referral, Event, Website, Outreach]
          description: How the deal reached the fund. Outreach means that the fund made the first approach.
        dry_run: *dry_run
      required: [company_id, round]
      additionalProperties: false
      $schema: *draft

  - name: update_deal
    description: >-
      Change the round, amount, owner or source of a deal. Identify it by deal_id, or by
      company_id for that company's most recent deal. Only the fields that you pass are changed.
      Giving a deal a new owner does not move its open tasks, which need update_task. The stage
      cannot be set here: use change_stage, which also records the date and the reason. Returns
      the whole deal as it now stands. The call fails if the owner is not on the team, and the
      error lists the valid handles. Example: {"deal_id": "de_12", "amount": 1800000}.
    schema:
      type: object
      properties:
        deal_id: *deal_id
        company_id: *company_id
        round: *round
        amount: *amount
        owner: *owner
        source: *source
        dry_run: *dry_run
      additionalProperties: false
      $schema: *draft

  - name: change_stage
    description: >-
      Move a deal to another stage of the pipeline, forwards or backwards. Identify it by deal_id,
      or by company_id for that company's most recent deal. The move is dated today and shows in
      the whole team's pipeline at once, so make it only when the user has asked for it. A move to
      Passed needs a reason. Asking for the stage that the deal is already at changes nothing.
      Returns the stage before and after. The stages mean: Inbound, not yet looked at; Screening,
      under a first assessment; Partner meeting, invited to pitch; Diligence, claims being
      checked; Term sheet, an offer has been made; Invested, the money has been sent; Passed, the
      fund has said no. Example: {"company_id": "co_12", "stage": "Passed", "reason": "The market
      is too small."}.
    schema:
      type: object
      properties:
        deal_id: *deal_id
        company_id: *company_id
        stage: *stage
        reason: {type: string, description: 'One sentence on why the deal is moving. Colleagues rely on it if the company comes back, so be specific.'}
        dry_run: *dry_run
      required: [stage]
      additionalProperties: false
      $schema: *draft

  - name: find_stale_deals
    description: >-
      Find open deals that have gone quiet, meaning that nobody has logged an email, call or
      meeting with the company for some time. Where there has never been any contact, the days are
      counted from when the deal reached its stage. The quietest come first, each with the date of
      the last contact and the number of days since. Use it for the weekly pipeline meeting, or
      when asked who needs chasing. The response is {deals, total}, and each deal has id, company,
      stage, owner, last_contact and days_quiet. Notes and tasks do not count as contact. Example:
      {"days": 14, "stage": "Diligence"}.
    schema:
      type: object
      properties:
        days: {type: integer, minimum: 1, default: 30, description: 'How many days without contact make a deal stale.'}
        stage: *stage
        owner: *owner
        fields: *fields
        limit: *limit
        offset: *offset
      additionalProperties: false
      $schema: *draft

  # Contact
  - name: list_interactions
    description: >-
      List the emails, calls, meetings and events at which the fund has been in touch with a
      company, newest first. Use it to check for prior contact before anyone approaches a company,
      and to see who on the team knows them. Each entry has a date, the people on both sides and a
      one-line summary. It holds no opinions: for what the team thought, use list_notes. An empty
      list means that no contact has been logged. The response is {company, interactions, total},
      and each entry has id, date, kind, member, summary and with, which names the outside
      contact. Example: {"company_id": "co_12", "kind": "meeting", "since": "2026-01-01"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        person_id: *person_id
        kind: &contact_kind
          type: string
          enum: [email, call, meeting, event]
          description: The kind of contact. A video call counts as a call, and a chat at a conference or a demo day as an event.
        member: &member {type: string, description: 'The handle of the member of the fund''s team who took part, in lower case, as given by list_team.'}
        since: &since {type: string, format: date, pattern: '^\d{4}-\d\d-\d\d$', description: 'Only records dated on or after this day, written as YYYY-MM-DD.'}
        until: &until {type: string, format: date, pattern: '^\d{4}-\d\d-\d\d$', description: 'Only records dated on or before this day, written as YYYY-MM-DD.'}
        fields: *fields
        limit: *limit
        offset: *offset
      required: [company_id]
      additionalProperties: false
      $schema: *draft

  - name: log_interaction
    description: >-
      Record that an email, call, meeting or event with a company has taken place. This only
      writes to the CRM: it sends nothing and books nothing. Keep the summary to the facts, and
      put any assessment in a note with create_note. The date cannot be in the future, so use
      create_task for contact that is only planned. Returns the new entry with its id. Check
      list_interactions first, in case a colleague has logged it already. Example: {"company_id":
      "co_12", "kind": "call", "summary": "Went through the sales forecast.", "date":
      "2026-03-12"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        kind: *contact_kind
        summary: {type: string, minLength: 1, maxLength: 300, description: 'One line on what was discussed or agreed, of at most 300 characters.'}
        date: {type: string, format: date, pattern: '^\d{4}-\d\d-\d\d$', description: 'The day on which it happened, written as YYYY-MM-DD. The default is today.'}
        person_id: *person_id
        member: *member
        dry_run: *dry_run
      required: [company_id, kind, summary]
      additionalProperties: false
      $schema: *draft

  # Notes
  - name: list_notes
    description: >-
      Read the team's notes on one company, newest first and in full. Notes hold what colleagues
      learnt and thought: meeting write-ups, screening notes, references and research. Read them
      before writing a new one or advising on a deal. They are internal, and must not be quoted to
      the company. To look for a subject across all companies, use search_notes. The response is
      {company, notes, total}, and each note has id, date, author, kind, title and body. Mind the
      dates, since a newer note may overturn an older one. Example: {"company_id": "co_12",
      "kind": "reference"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        kind: &note_kind
          type: string
          enum: [general, meeting, screening, reference, research]
          description: The kind of note. A screening note is the short first assessment that is filed before a deal moves to Screening.
        author: &author {type: string, description: 'Only notes written by this member of the team. Give the handle in lower case, as in list_team.'}
        since: *since
        until: *until
        fields: *fields
        limit: *limit
        offset: *offset
      required: [company_id]
      additionalProperties: false
      $schema: *draft

  - name: search_notes
    description: >-
      Search the titles and text of all the team's notes, across every company, newest first. Use
      it for questions about a subject, such as which companies have mentioned a competitor or a
      patent. It matches letters and not meaning, so try other words if nothing comes back. If you
      already know the company, list_notes is more complete. The response is {notes, total}, and
      each note has id, company, company_id, date, author, kind, title and body. For a broad
      search, ask only for the company and title fields. Example: {"query": "patent", "since":
      "2026-01-01"}.
    schema:
      type: object
      properties:
        query: {type: string, minLength: 1, description: 'Words to look for. Every word must appear somewhere in the title or the text, in any order, ignoring case.'}
        kind: *note_kind
        author: *author
        since: *since
        until: *until
        fields: *fields
        limit: *limit
        offset: *offset
      required: [query]
      additionalProperties: false
      $schema: *draft

  - name: create_note
    description: >-
      File a note on a company, dated today and signed by the current user. The whole team can
      read it. Write only what the user said or what you read in the CRM, and say so where
      something is not known. A screening note should say what the company does, what contact the
      fund has had, and what colleagues have found so far. Filing a note does not move the deal.
      Returns the id of the new note. Each call files a new note, so do not repeat a call that
      succeeded. Example: {"company_id": "co_12", "kind": "reference", "title": "A customer's
      view", "body": "They would buy again, but found the set-up slow."}.
    schema:
      type: object
      properties:
        company_id: *company_id
        kind: *note_kind
        title: &title {type: string, minLength: 1, maxLength: 80, description: 'A short heading, of at most 80 characters. There is no need to repeat the date or the name of the company.'}
        body: &body {type: string, minLength: 1, description: 'The text of the note, in plain sentences. Lead with the main finding, since colleagues often read no further.'}
        dry_run: *dry_run
      required: [company_id, title, body]
      additionalProperties: false
      $schema: *draft

  - name: update_note
    description: >-
      Correct or add to an existing note. By default a new body replaces the old text completely,
      so read the note first, or set append to keep what is there. The author and the date stay as
      they were, and the old text is kept in the change history. For a new development, a new note
      is better than an edit to an old one. Returns the note as it now stands. Example:
      {"note_id": "no_12", "body": "The founder has since confirmed these figures.", "append":
      true}.
    schema:
      type: object
      properties:
        note_id: &note_id {type: string, pattern: '^no_\d+$', description: 'The id of the note, as returned by list_notes, search_notes or create_note, such as no_12.'}
        kind: *note_kind
        title: *title
        body: *body
        append: {type: boolean, default: false, description: 'If true, the body is added to the end of the note as a new paragraph.'}
        dry_run: *dry_run
      required: [note_id]
      additionalProperties: false
      $schema: *draft

  - name: delete_note
    description: >-
      Delete a note for good, for instance one that was filed twice or under the wrong company.
      Only the author of a note can delete it, and the text cannot be recovered, so confirm with
      the user first. To correct a mistake in a note, use update_note. Returns the id and the
      title of the note that was deleted. The change history shows that a note was deleted and by
      whom, but not what it said. Example: {"note_id": "no_12", "dry_run": true}.
    schema:
      type: object
      properties:
        note_id: *note_id
        dry_run: *dry_run
      required: [note_id]
      additionalProperties: false
      $schema: *draft

  # Tasks
  - name: list_tasks
    description: >-
      List the team's follow-up tasks, with the earliest due date first and undated ones last. By
      default it shows open tasks for everyone. Each task names its company and its owner, and
      says whether it is overdue. Use it when asked what is outstanding, and before creating a
      task, to see whether a colleague already has the same one. The response is {tasks, total},
      and each task has id, company, company_id, title, owner, due, priority, status and overdue.
      Example: {"company_id": "co_12", "due_by": "2026-03-31"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        owner: *owner
        status: {type: string, enum: [open, done, cancelled, any], default: open, description: 'Which tasks to list. Pass any to include finished and cancelled ones.'}
        due_by: {type: string, format: date, pattern: '^\d{4}-\d\d-\d\d$', description: 'Only tasks due on or before this day, written as YYYY-MM-DD. Undated tasks are left out.'}
        fields: *fields
        limit: *limit
        offset: *offset
      additionalProperties: false
      $schema: *draft

  - name: create_task
    description: >-
      Create a follow-up task about a company, such as asking for accounts or taking up a
      reference. It belongs to the current user unless you name another owner. No reminder or
      email is sent: the task simply appears in the owner's list. Do not make up a due date if the
      user gave none. Returns the new task with its id. For a date such as next Friday, get
      today's date from list_team and work it out. Example: {"company_id": "co_12", "title": "Ask
      for last year's accounts", "due": "2026-04-03"}.
    schema:
      type: object
      properties:
        company_id: *company_id
        title: &task_title {type: string, minLength: 1, maxLength: 120, description: 'What has to be done, starting with a verb, in at most 120 characters.'}
        owner: *owner
        due: &due {type: string, format: date, pattern: '^\d{4}-\d\d-\d\d$', description: 'The day by which it should be done, written as YYYY-MM-DD.'}
        priority: &priority {type: string, enum: [low, normal, high], description: 'How urgent it is. Keep high for tasks that are holding up a decision. New tasks are normal.'}
        dry_run: *dry_run
      required: [company_id, title]
      additionalProperties: false
      $schema: *draft

  - name: update_task
    description: >-
      Mark a task as done or cancelled, reopen it, hand it to a colleague, or change its wording,
      due date or priority. Only the fields that you pass are changed. Tasks are never deleted, so
      cancel one that is no longer needed. Finishing a task does not log any contact: call
      log_interaction too if it involved a call or a meeting. Returns the whole task as it now
      stands. Example: {"task_id": "ta_12", "status": "done"}.
    schema:
      type: object
      properties:
        task_id: {type: string, pattern: '^ta_\d+$', description: 'The id of the task, as returned by list_tasks or create_task, such as ta_12.'}
        status: {type: string, enum: [open, done, cancelled], description: 'The new state of the task. Pass open to reopen one that was closed by mistake.'}
        title: *task_title
        owner: *owner
        due: *due
        priority: *priority
        dry_run: *dry_run
      required: [task_id]
      additionalProperties: false
      $schema: *draft

  # Lists
  - name: get_lists
    description: >-
      Show the team's named lists and the companies on them. A list is a hand-picked group, such
      as a watchlist or the agenda of the next partner meeting, and is separate from the pipeline:
      a company can be on any number of lists, at any stage. Pass a list to see only its members,
      or a company_id to see which lists that company is on. The response is {entries, total},
      with one entry for each company on each list, giving list, company, company_id, added and
      reason. Example: {"list": "Watchlist", "sort_by": "-added"}.
    schema:
      type: object
      properties:
        list: &list {type: string, minLength: 1, description: 'The name of the list, such as Watchlist. Case does not matter.'}
        company_id: *company_id
        sort_by: *sort_by
        fields: *fields
        limit: *limit
        offset: *offset
      additionalProperties: false
      $schema: *draft

  - name: set_list_membership
    description: >-
      Put a company on a named list, or take it off. A list is created when its first company is
      added and disappears with its last, so check the spelling with get_lists. Adding a company
      that is already on the list only updates the reason. Neither action changes the company or
      its deal. Returns the companies that are now on the list. Example: {"list": "Watchlist",
      "company_id": "co_12", "action": "add", "reason": "Look again after the summer"}.
    schema:
      type: object
      properties:
        list: *list
        company_id: *company_id
        action: {type: string, enum: [add, remove], description: 'Whether to put the company on the list or to take it off.'}
        reason: {type: string, description: 'A few words on why the company belongs on the list. It is ignored when removing.'}
        dry_run: *dry_run
      required: [list, company_id, action]
      additionalProperties: false
      $schema: *draft

  # The whole fund
  - name: pipeline_report
    description: >-
      Summarise the pipeline as the number of deals and the total being raised in each group, with
      overall totals. Use it for any question of how many or how much, in place of listing deals
      and adding them up yourself. Amounts are whole rounds in pounds, not the fund's own share,
      and a deal with no amount counts as nothing. Groups with no deals are left out. The response
      is {groups, deals, raising}, and each group has its name, deals and raising. It shows the
      pipeline as it is today, not as it was. Example: {"group_by": "source", "include_closed":
      true}.
    schema:
      type: object
      properties:
        group_by: {type: string, enum: [stage, owner, round, source, sector, country], default: stage, description: 'What to group the deals by. Stages come in pipeline order, and other groups in alphabetical order.'}
        owner: *owner
        sector: *sector
        round: *round
        include_closed: *include_closed
      additionalProperties: false
      $schema: *draft

  - name: list_team
    description: >-
      List the fund's own staff, with the handle that other tools take as owner, author or member,
      their role, the sectors that they cover and how many open deals they own. The response also
      gives the current user and today's date. Use it to find out who "me" is, or who should take
      on a new deal. For founders and other outside contacts, use search_people. The response is
      {fund, today, user, team}, and each member has handle, name, role, sectors and open_deals.
      Example: {"role": "Partner", "sector": "Health"}.
    schema:
      type: object
      properties:
        role: {type: string, enum: [Partner, Principal, Associate, Analyst], description: 'Only members of the team who have this role.'}
        sector: *sector
      additionalProperties: false
      $schema: *draft

  - name: get_history
    description: >-
      Show who changed what in the CRM, and when, newest first. Each entry names the record and
      the field, with the value before and after. Creations, deletions and merges are listed too.
      Use it to see how a deal moved through the stages, or to find an old value so that a mistake
      can be put right. It covers edits to records, not contact with companies. The response is
      {changes, total}, and each change has date, by, record_id, field, before and after. Example:
      {"record_id": "de_12", "field": "stage"}.
    schema:
      type: object
      properties:
        record_id: {type: string, pattern: '^[a-z]{2}_\d+$', description: 'Only changes to this record. Any kind of id will do, such as co_12, de_12 or no_12.'}
        field: {type: string, description: 'Only changes to the field with this name, such as stage or owner.'}
        by: {type: string, description: 'Only changes made by this member of the team. Give the handle in lower case, as in list_team.'}
        since: *since
        until: *until
        fields: *fields
        limit: *limit
        offset: *offset
      additionalProperties: false
      $schema: *draft
