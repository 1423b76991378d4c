misconceptions:
  required-means-found:
    belief: Making a field required makes the model find the answer
    truth: It makes the model write something. If the source is silent, that is a guess.
  real-quote-is-proof:
    belief: A quotation that passes the check proves the value
    truth: The check shows that the words exist. They may not support the value.
  forcing-is-strict:
    belief: Forcing a tool keeps the reply inside its schema
    truth: Forcing picks the tool. Strict mode holds the model to its fields.

questions:
  - id: valid-invoices
    type: one
    ask: An AI turns 500 invoices into spreadsheet rows. A check confirms that every row has a date, a supplier and a number for the total. What do you know?
    options:
      - say: The rows have the right shape
        right: true
        feedback: That is all that was checked. A wrong total is a number too.
      - say: The rows match the invoices
        misconception: schema-means-correct
        feedback: The check never looked at the invoices. A wrong total would pass it.
      - say: Every invoice must have shown a date
        misconception: required-means-found
        feedback: If the form demanded a date, the model may have made one up.
    see: {run: required, at: end, view: files}

  - id: missing-salary
    type: one
    ask: Your form takes a salary from each job advert. Many adverts give none, yet every row has one. What is the best fix?
    options:
      - say: Let the salary be left empty
        right: true
        feedback: A nullable field gives the model an honest answer that fits the form.
      - say: Turn on strict mode
        misconception: schema-means-correct
        feedback: The invented salaries already fit the schema, and that is all that strict mode ensures.
      - say: Keep it required, and instruct it never to guess
        misconception: instructions-bind
        feedback: The form would still demand a figure, so that advice cannot be followed.
    see: {run: base, at: end, view: files}

  - id: slips-through
    type: several
    ask: >-
      A lease says, "Rent is £900. The deposit is £1,200." The form wants the rent as a number, with a quotation.
      Which answers pass both the schema and the citation check?
    options:
      - say: 900, quoting "Rent is £900"
        right: true
        feedback: It has the right shape and a real quotation. It also happens to be true.
      - say: 1200, quoting "The deposit is £1,200"
        right: true
        feedback: It is wrong, but it is a number and the words are real. Only a reader would catch it.
      - say: 1200, quoting "Rent is £1,200"
        misconception: schema-means-correct
        feedback: It fits the schema, but those words are not in the lease.
      - say: '"Nine hundred", quoting "Rent is £900"'
        misconception: real-quote-is-proof
        feedback: A good quotation does not mend the shape. The schema wants a number.
    see: {run: tricky, at: failed save_meeting}

  - id: slip-is-noticed
    type: step
    ask: Here the model takes the old figure of £2m. Step to the moment at which anything first notices.
    run: tricky
    from: said 1
    options:
      - at: [called save_meeting, failed save_meeting]
        right: true
        feedback: The citation check looks for the quoted words, and cannot find them.
      - at: [replied 1, gated save_meeting]
        misconception: schema-means-correct
        feedback: The wrong figure is a good number, so it passes strict mode and the schema. The gate asks only whether saving is allowed.
    feedback: Nothing notices until save_meeting runs the citation check, and returns an error.

  - id: form-to-record
    type: order
    ask: An emailed order is turned into a record, with citations. What happens?
    options:
      - say: The harness sends the email's text and the form
        feedback: The model needs both before it can write anything.
      - say: The model writes values and quotations
        feedback: There is nothing to check until the form is filled in.
      - say: The harness checks that the form has the right shape
        feedback: The shape comes first, so that the harness knows where to find the quotations.
      - say: The harness looks for each quotation in the email
        feedback: This follows the check on shape, and comes before anything is kept.
      - say: The record is saved
        feedback: Saving comes last, once both checks have passed.
    see: {run: tricky, at: failed save_meeting}

  - id: extra-box
    type: one
    ask: Your model allows forcing, so it always uses your tool. But now and then it adds a "comments" field that breaks your import. What stops that?
    options:
      - say: Turning on strict mode for that tool
        right: true
        feedback: The provider then lets the model write only the fields in the schema.
      - say: Forcing the tool on every lap, not just the first
        misconception: forcing-is-strict
        feedback: It is already using the tool. Forcing does not limit what goes in it.
      - say: Writing "no extra fields" in the instructions
        misconception: instructions-bind
        feedback: That may make it rarer, but it is only advice.
    see: {run: loose, at: failed save_meeting}

  - id: vendor-promise
    type: one
    ask: A vendor says, "Our AI's output always fits your schema, so it cannot get a contract's end date wrong." What is true?
    options:
      - say: It will be a date, but may be the wrong one
        right: true
        feedback: The start date would fit that box just as well. Ask to see the words that it came from.
      - say: It will be right, provided that strict mode is on
        misconception: schema-means-correct
        feedback: Strict mode holds the shape. It does not read the contract.
      - say: It will be right if the field is required
        misconception: required-means-found
        feedback: Then a contract with no end date would be given one.
      - say: It will be right if it comes with a real quotation
        misconception: real-quote-is-proof
        feedback: The words can be real and be about another date. Someone has to read them.
    see: {run: required, at: end, view: files}
