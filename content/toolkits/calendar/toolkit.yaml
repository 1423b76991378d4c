about: A team's shared calendar
tools:
  - name: list_events
    description: >-
      List the events in the team calendar for one day or a range of days, earliest first.
      Each comes with its id, title, date, times, place and guests. Use search_events
      instead when you know what an event is called but not when it is.
    schema:
      type: object
      properties:
        date: {type: string, description: 'The first day, as YYYY-MM-DD'}
        until: {type: string, description: 'The last day, as YYYY-MM-DD. Leave it out for a single day'}
        guest: {type: string, description: Only events to which this email address is invited}
      required: [date]
      additionalProperties: false

  - name: search_events
    description: >-
      Find events by words in their title, place or notes, ignoring case. Every word must
      appear. Looks through past and future events alike, and returns them earliest first.
    schema:
      type: object
      properties:
        query: {type: string, minLength: 1, description: 'Words to look for, such as: supplier call'}
        limit: {type: integer, minimum: 1, maximum: 50, description: The most events to return. The default is 10}
      required: [query]
      additionalProperties: false

  - name: create_event
    description: >-
      Add an event to the team calendar and return it with its new id. Times are local
      to the office. Clashes are not refused, so call find_free_time first if the guests
      may be busy. No invitations are emailed.
    schema:
      type: object
      properties:
        title: {type: string, minLength: 1, description: A short name for the event}
        date: {type: string, description: 'The day, as YYYY-MM-DD'}
        start: {type: string, description: 'When it starts, as HH:MM on the 24-hour clock'}
        end: {type: string, description: 'When it ends, as HH:MM. Must be after the start'}
        place: {type: string, description: 'A room, a town or a link to a video call'}
        guests: {type: array, items: {type: string}, description: The email addresses of those invited}
        notes: {type: string, description: An agenda or anything else that guests should know}
      required: [title, date, start, end]
      additionalProperties: false

  - name: update_event
    description: >-
      Move or rename an event, or change its place or notes. Only the fields that you give
      are changed. When you move the start, give the end too. Returns the event as it now stands.
    schema:
      type: object
      properties:
        id: {type: integer, description: 'The id of the event, from list_events or search_events'}
        title: {type: string, minLength: 1, description: The new name}
        date: {type: string, description: 'The new day, as YYYY-MM-DD'}
        start: {type: string, description: 'The new start, as HH:MM'}
        end: {type: string, description: 'The new end, as HH:MM'}
        place: {type: string, description: The new place}
        notes: {type: string, description: Replaces the existing notes}
      required: [id]
      additionalProperties: false

  - name: invite_guests
    description: >-
      Add people to an event's guest list. Anyone who is already on it is left as they are.
      Returns the event with its whole guest list.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the event}
        guests: {type: array, items: {type: string}, minItems: 1, description: The email addresses to add}
      required: [id, guests]
      additionalProperties: false

  - name: delete_event
    description: >-
      Remove an event from the calendar for every guest. This cannot be undone. To move an
      event to another time, use update_event, which keeps its guests and notes.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the event to remove}
      required: [id]
      additionalProperties: false

  - name: find_free_time
    description: >-
      Find the gaps in one working day, 09:00 to 17:00, that are long enough for a meeting.
      With guests, only their events count as busy; without, every event does. Returns
      the start and end of each gap, or an empty list if the day is full.
    schema:
      type: object
      properties:
        date: {type: string, description: 'The day to look at, as YYYY-MM-DD'}
        minutes: {type: integer, minimum: 5, maximum: 480, description: How long the meeting is. The default is 30}
        guests: {type: array, items: {type: string}, description: The email addresses of those who must be free}
      required: [date]
      additionalProperties: false
