about: A staff wiki
tools:
  - name: search_pages
    description: >-
      Find pages of the staff wiki by words in their title or text, ignoring case. Every word
      must appear. Returns each page's id, title, section and opening words, with matches
      in the title first. Use get_page to read one in full.
    schema:
      type: object
      properties:
        query: {type: string, minLength: 1, description: 'Words to look for, such as: holiday request'}
        section: {type: string, description: Only pages in this section}
        limit: {type: integer, minimum: 1, maximum: 50, description: The most pages to return. The default is 10}
      required: [query]
      additionalProperties: false

  - name: list_pages
    description: >-
      List the wiki's pages by section and title, without their text. Use it to see how the
      wiki is laid out, or to choose a section for a new page.
    schema:
      type: object
      properties:
        section: {type: string, description: Only pages in this section. Leave it out for all of them}
        include_archived: {type: boolean, description: Also list pages that have been archived}
      additionalProperties: false

  - name: get_page
    description: >-
      Return a page in full, as Markdown, with its version number. You need that number to
      change the page. Give a version to see the page as it once was.
    schema:
      type: object
      properties:
        id: {type: integer, description: 'The id of the page, from search_pages or list_pages'}
        version: {type: integer, minimum: 1, description: 'An earlier version, from page_history. The default is the latest'}
      required: [id]
      additionalProperties: false

  - name: create_page
    description: >-
      Add a page to the wiki, where all staff can see it at once. Titles must be unique, so
      search first: adding to an existing page is usually better than starting another.
    schema:
      type: object
      properties:
        title: {type: string, minLength: 1, description: A title that says what the page answers}
        section: {type: string, minLength: 1, description: The section to put it in. A new name starts a new section}
        text: {type: string, description: 'The page, in Markdown'}
      required: [title, section, text]
      additionalProperties: false

  - name: update_page
    description: >-
      Replace the whole text of a page. The old text stays in its history. The change is
      refused if someone has edited the page since the version that you read; if so, read
      it again and redo your change.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the page}
        version: {type: integer, minimum: 1, description: The version that your change is based on}
        text: {type: string, description: 'The whole new text, in Markdown'}
        reason: {type: string, description: A few words for the history on what changed and why}
      required: [id, version, text]
      additionalProperties: false

  - name: append_to_page
    description: >-
      Add a paragraph to the end of a page, leaving the rest as it is. This needs no version
      number, so it suits logs and running lists that several people add to.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the page}
        text: {type: string, minLength: 1, description: 'What to add, in Markdown'}
        heading: {type: string, description: A heading to put above it}
      required: [id, text]
      additionalProperties: false

  - name: page_history
    description: >-
      List a page's earlier versions, newest first, each with the reason given for replacing
      it. Pass a version to get_page to read what it said.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the page}
        limit: {type: integer, minimum: 1, maximum: 50, description: The most versions to return. The default is 10}
      required: [id]
      additionalProperties: false

  - name: archive_page
    description: >-
      Hide a page that is out of date from searches and lists, or bring one back. Its text
      and history are kept, and get_page can still open it by its id.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the page}
        restore: {type: boolean, description: Bring the page back instead of hiding it}
      required: [id]
      additionalProperties: false

  - name: move_page
    description: >-
      Put a page in another section, give it a new title, or both. Its id, text and history
      stay the same, so links to it keep working.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the page}
        section: {type: string, minLength: 1, description: The section to move it to}
        title: {type: string, minLength: 1, description: 'The new title, which no other page may have'}
      required: [id]
      additionalProperties: false
