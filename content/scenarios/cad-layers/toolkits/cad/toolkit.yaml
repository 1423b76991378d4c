about: The drawing that is open in a CAD program
tools:
  - name: list_layers
    description: List every layer of the open drawing, with its colour. Use this first, since each office names its layers differently.
    schema:
      type: object
      properties: {}
      additionalProperties: false
  - name: run_script
    description: >-
      Run a Starlark script in the open drawing and return what it prints.
      Scripts can use layer_names(), layer(name), set_colour(name, colour) and set_locked(name, locked).
    schema:
      type: object
      properties:
        code: {type: string, minLength: 1, description: The whole script}
      required: [code]
      additionalProperties: false
