about: A team's chat
tools:
  - name: list_channels
    description: >-
      List the channels of the team chat, each with its topic and how many messages it holds.
      Use it to find the right place before you post.
    schema:
      type: object
      properties:
        query: {type: string, description: Only channels with these words in their name or topic}
      additionalProperties: false

  - name: read_channel
    description: >-
      Return the latest messages in a channel, oldest first. Replies are left out, but each
      message says how many it has: use read_thread to see them. To go further back, call
      again with before set to the first id that you got.
    schema:
      type: object
      properties:
        channel: {type: string, description: 'The channel''s name, with or without the # sign'}
        before: {type: integer, description: Only messages older than the one with this id}
        limit: {type: integer, minimum: 1, maximum: 100, description: The most messages to return. The default is 20}
      required: [channel]
      additionalProperties: false

  - name: read_thread
    description: >-
      Return a message and all the replies to it, oldest first. The id may be that of the
      first message or of any reply.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of a message in the thread}
      required: [id]
      additionalProperties: false

  - name: search_messages
    description: >-
      Find messages and replies by the words in them, ignoring case. Every word must appear.
      Looks in all channels unless you name one, and returns the newest first.
    schema:
      type: object
      properties:
        query: {type: string, minLength: 1, description: 'Words to look for, such as: label printer'}
        channel: {type: string, description: Only messages in this channel}
        author: {type: string, description: Only messages written by this person}
        limit: {type: integer, minimum: 1, maximum: 100, description: The most messages to return. The default is 20}
      required: [query]
      additionalProperties: false

  - name: post_message
    description: >-
      Post a message in a channel under the user's name. Everyone in the channel sees it at
      once. When you are answering someone, give reply_to so that the answer stays in their
      thread. Returns the new message's id.
    schema:
      type: object
      properties:
        channel: {type: string, description: The channel to post in}
        text: {type: string, minLength: 1, maxLength: 4000, description: 'The message, in plain text'}
        reply_to: {type: integer, description: The id of the message in this channel that is being answered}
      required: [channel, text]
      additionalProperties: false

  - name: edit_message
    description: >-
      Replace the text of one of the user's own messages. Other people's messages cannot be
      changed. Use it to correct a slip; news belongs in a new message.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the message to change}
        text: {type: string, minLength: 1, maxLength: 4000, description: The whole new text}
      required: [id, text]
      additionalProperties: false

  - name: pin_message
    description: >-
      Pin a message so that it is easy to find in its channel, or take the pin off. Pin
      decisions and standing arrangements, not the talk that led to them.
    schema:
      type: object
      properties:
        id: {type: integer, description: The id of the message}
        unpin: {type: boolean, description: Take the pin off instead}
      required: [id]
      additionalProperties: false

  - name: create_channel
    description: >-
      Start a new channel that anyone in the team can join. The name must not be in use, so
      look at list_channels first.
    schema:
      type: object
      properties:
        name: {type: string, pattern: '^[a-z0-9-]+$', description: 'Lower-case letters, digits and hyphens, such as spring-fair'}
        topic: {type: string, description: One line on what the channel is for}
      required: [name]
      additionalProperties: false

  - name: set_topic
    description: >-
      Change the line at the top of a channel that says what it is for. The old topic is
      not kept.
    schema:
      type: object
      properties:
        channel: {type: string, description: The channel's name}
        topic: {type: string, maxLength: 250, description: The new topic. An empty one clears it}
      required: [channel, topic]
      additionalProperties: false

  - name: list_pins
    description: >-
      Return the messages that are pinned in a channel, oldest first. Look here for standing
      arrangements before you ask about them.
    schema:
      type: object
      properties:
        channel: {type: string, description: The channel's name}
      required: [channel]
      additionalProperties: false
