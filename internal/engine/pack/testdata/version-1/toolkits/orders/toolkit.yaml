# A scenario uses this with `toolkits: {FOLDER-NAME: {as: tools}}`, or as mcp or cli.
about: A shop's orders
tools:
  - name: find_order
    description: Look up one order by its number.
    schema:
      type: object
      properties:
        number: {type: integer, description: The number on the receipt}
      required: [number]
      additionalProperties: false
