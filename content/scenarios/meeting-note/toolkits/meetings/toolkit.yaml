about: A form that turns a meeting note into CRM fields

tools:
  - name: save_meeting
    description: >-
      Save the facts from one meeting note to the CRM. Give each field's value, and a quote
      copied word for word from the note that shows it.
    final: true
    cited: true
    schema:
      type: object
      properties:
        company:
          type: object
          properties: {value: {type: string}, quote: {type: string}}
          required: [value, quote]
          additionalProperties: false
        amount:
          description: What they are raising, in pounds
          type: object
          properties: {value: {type: [integer, 'null']}, quote: {type: [string, 'null']}}
          required: [value, quote]
          additionalProperties: false
        next_step:
          type: object
          properties: {value: {type: [string, 'null']}, quote: {type: [string, 'null']}}
          required: [value, quote]
          additionalProperties: false
        owner:
          description: Who at the fund leads the deal
          type: object
          properties: {value: {type: [string, 'null']}, quote: {type: [string, 'null']}}
          required: [value, quote]
          additionalProperties: false
      required: [company, amount, next_step, owner]
      additionalProperties: false
