questions:
  - id: last-word
    type: one
    ask: You refuse a change. Who makes sure that it does not happen?
    options:
      - say: The harness
        right: true
        feedback: It runs a note only if the gate lets it through.
      - say: The model, by holding itself back
        misconception: model-runs-it
        feedback: The model never runs anything. It only writes notes.
    see: {run: refused, at: denied}
