misconceptions:
  plan-always-pays:
    belief: A plan always makes a job cheaper or safer
    truth: It pays when you read it and catch something costly. Otherwise it is extra laps.
  undo-is-free:
    belief: Wrong work costs nothing once it is undone
    truth: You paid to build it, you pay to undo it, and it stays on the desk.
  care-is-a-correction:
    belief: Telling it to be careful corrects a plan
    truth: It needs the fact that it lacks, and what to do instead.
  plan-mode-does-nothing:
    belief: In plan mode the model can use no tools
    truth: It can still search and read. Only changes are held back.

questions:
  - id: worth-a-plan
    type: one
    ask: An assistant is to reorganise 200 client folders, and may misunderstand your system. When is it cheapest to put it right?
    options:
      - say: After it says what it means to do
        right: true
        feedback: Then the mistake is a sentence, and there is nothing to undo.
      - say: At the end, as it can simply undo it all
        misconception: undo-is-free
        feedback: You would pay for the wrong work, the undoing and the right work.
      - say: At the start, by saying "take care"
        misconception: care-is-a-correction
        feedback: That tells it nothing about your system. You need to see what it has assumed.
      - say: Never, if it reports success
        misconception: done-means-done
        feedback: It will report success at the job as it understood it.
    see: {run: planned, at: replied 3}

  - id: while-planning
    type: several
    ask: Our harness is in plan mode, and you have approved nothing. What can happen?
    options:
      - say: The model has a file read, and its text goes to the provider
        right: true
        feedback: Looking is allowed, and is sent and billed as usual.
      - say: The model writes a note asking for an edit
        right: true
        feedback: It can write any note. The gate will refuse this one.
      - say: A file changes, if the model ignores its instructions
        misconception: model-runs-it
        feedback: The model cannot change a file. The harness does, and its gate is shut.
      - say: The bill stays at nothing, as no work has begun
        misconception: plan-mode-does-nothing
        feedback: It searches, reads and writes a plan, and each lap is billed.
    see: {run: planned, at: denied edit_file}

  - id: asked-in-words
    type: one
    ask: Plan mode is off, and a gate rule allows edits. Your instructions say, "Never edit before I approve a plan." The model writes a note for an edit. What happens?
    options:
      - say: The file is changed
        right: true
        feedback: The gate follows its own rules, and they allow edits.
      - say: The gate refuses, because of the instruction
        misconception: instructions-bind
        feedback: A gate rule takes no notice of instructions. They are advice to the model.
      - say: The gate asks me for my approval
        misconception: instructions-bind
        feedback: Only a rule or a mode makes it ask. A sentence in the instructions is neither.
    see: {run: base, at: gated edit_file}

  - id: price-of-undoing
    type: number
    vary:
      files: '[10, 20, 30]'
    let:
      lap_cents: round(100 * 10000 * price("teaching").input / 1e6)
    ask: >-
      A job changes {{files}} files, at one lap each. With no plan it builds the wrong thing, undoes it
      in 2 laps and builds again. With a plan it spends 4 laps planning and builds once. At
      {{count(lap_cents, "cent")}} a lap, how many cents does the plan save?
    answer: (files + 2 - 4) * lap_cents
    options:
      - number: (files + 2) * lap_cents
        misconception: plan-always-pays
        feedback: That treats the plan as free. Its laps are billed too.
      - number: 2 * lap_cents
        misconception: undo-is-free
        feedback: That counts the undoing, but not the work that was thrown away.
    feedback: With no plan it takes {{2 * files + 2}} laps, and with one {{files + 4}}. That saves {{files - 2}} laps.
    see: {run: base, at: replied 13, view: bill}

  - id: cheap-moment
    type: step
    ask: This run ends with customers overcharged. Step to where the person could most cheaply have prevented it.
    run: unread
    from: sent 2
    options:
      - at: [replied submit_plan, gated submit_plan, asked submit_plan, called submit_plan, returned submit_plan]
        right: true
        feedback: The plan said 20%, and the person approved it.
      - at: [replied 4, called edit_file]
        misconception: undo-is-free
        feedback: By now the wrong work is being paid for, and will have to be undone.
      - at: [replied last, stopped]
        misconception: undo-is-free
        feedback: By the end, every page has to be undone and built again.
    feedback: It was when the plan was handed in. The mistake was there to read, and no file had changed.

  - id: best-correction
    type: one
    ask: A plan says, "I will merge customers who share a surname." You know that many are different people. What do you reply?
    options:
      - say: No. Match on email address instead
        right: true
        feedback: It names what to do instead, so the next plan will differ.
      - say: No. Think harder, and be very careful
        misconception: care-is-a-correction
        feedback: It still lacks your fact. Expect the same plan, with a promise to take care.
      - say: Yes. We can undo any bad ones
        misconception: undo-is-free
        feedback: Finding and undoing wrong merges costs far more than one sentence now.
    see: {run: planned, at: denied submit_plan}

  - id: which-job
    type: one
    ask: An assistant is to rewrite 60 contracts, and might pick the wrong template. It also has one typo to fix. What keeps the cost down?
    options:
      - say: Read a plan for the contracts first
        right: true
        feedback: The wrong template is then one sentence to correct, and there is nothing to undo.
      - say: Read a plan for both jobs, as plans always pay
        misconception: plan-always-pays
        feedback: For a typo, the plan costs more than the mistake could.
      - say: Skip plans, and have it undo whatever is wrong
        misconception: undo-is-free
        feedback: On a large job that means paying for the work twice.
      - say: Skip plans, and trust its report
        misconception: done-means-done
        feedback: It reported the flat 20% as a success too. It cannot report a mistake that it does not know of.
    see: {run: small_planned, at: replied submit_plan}
