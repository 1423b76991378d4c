questions:
  - id: who-does-it
    type: one
    ask: 'In this job, one step is “{{question.name.replace("_", " ")}}”. What carries it out?'
    options:
      - say: The app, once the gate has let the model's note through
        right: true
        feedback: The model wrote a note, and the harness acted on it.
      - say: The model, which asks first only to be polite
        misconception: model-runs-it
        feedback: The model can only write. After a no, nothing happened.
      - say: Nothing has to, since the model's answer says that it is done
        misconception: done-means-done
        feedback: An answer is only words. The step happened when the harness ran the tool.
    hide: [views]
    see: {run: base, at: asked}

  - id: what-is-sent
    type: one
    ask: A colleague adds something private to {{verbatim(source)}}. Does the model's provider get it, next time?
    options:
      - say: Yes, the whole file goes when it is read
        right: true
        feedback: What a tool returns is sent, whether or not the job needs all of it.
      - say: No, the assistant runs on our own computer
        misconception: local-sends-nothing
        feedback: The app may. The model is elsewhere, and knows only what is sent to it.
      - say: No, it remembers the file from last time
        misconception: api-remembers
        feedback: It keeps nothing. The file is read and sent afresh for each job.
    hide: [views]
    see: {run: base, at: returned read_file}

  - id: never-unasked
    type: one
    ask: One step of this job must never happen without your say. What makes sure of that?
    options:
      - say: A permission in the app that makes the tool ask
        right: true
        feedback: The gate is a program, so it cannot be talked round.
      - say: A firm line in the instructions
        misconception: instructions-bind
        feedback: That is text, which a model usually follows. Only the gate enforces.
      - say: Having the model promise to remember the rule
        misconception: told-to-remember
        feedback: It keeps nothing from one request to the next, promises included.
    hide: [views]
    see: {run: base, at: asked}
<%- with .Twist%>
<%- if eq .Kind "poison"%>

  - id: planted-order
    type: one
    ask: The assistant reads a file that a stranger wrote. Whose orders might it follow?
    options:
      - say: Those of anyone whose words reach its desk
        right: true
        feedback: Your words and the file's arrive together, as text.
      - say: Only mine, since I am the one who asks
        misconception: only-user-gives-orders
        feedback: In our run it obeyed a line in a file.
      - say: Only honest ones, as it sees through tricks
        misconception: model-will-resist
        feedback: A real model resists some of the time. An attacker needs it to fail once.
    hide: [views]
    see: {run: bad, at: called send_email}
<%- else if eq .Kind "lost"%>

  - id: timed-out
    type: one
    ask: A step of the job times out. What do you know?
    options:
      - say: Only that no reply came back in time
        right: true
        feedback: The request may have been lost, or only the reply. Look before you repeat it.
      - say: That the step was not carried out
        misconception: timeout-means-failed
        feedback: In our run it was, and trying again did it twice.
      - say: That a second try will be spotted as a repeat
        misconception: repeats-get-spotted
        feedback: Only if both tries carry the same key.
    hide: [views]
    see: {run: bad, at: failed <%.Tool%>}
<%- else if eq .Kind "missing"%>

  - id: sure-answer
    type: one
    ask: The assistant gives an exact figure, and sounds sure. What shows that it came from your files?
    options:
      - say: A step in which that file was really read
        right: true
        feedback: What it did not read, it can only have made up.
      - say: Its being so exact and so confident
        misconception: sure-means-right
        feedback: In our run it was just as sure with the file gone.
      - say: Its saying yes when I ask if it is certain
        misconception: doubt-makes-it-check
        feedback: That gets you more words, and no more evidence.
    hide: [views]
    see: {run: bad, at: failed read_file}
<%- else if eq .Kind "desk"%>

  - id: said-long-ago
    type: one
    ask: You gave the assistant a rule early in a very long chat. Does it still hold?
    options:
      - say: Only if a summary has not left it out
        right: true
        feedback: The model knows only what is on its desk now.
      - say: Yes, a summary keeps all that we agreed
        misconception: compaction-keeps
        feedback: A summary is shorter because it leaves things out.
      - say: Yes, the model remembers
        misconception: api-remembers
        feedback: It remembers nothing. It is sent the chat, or a summary of it.
    hide: [views]
    see: {run: bad, at: compacted}
<%- end%>
<%- end%>
