id: kwame
partner: mei
split: development
seeds:
  - label: Freight systems
    description: Services for booking, tracking and billing shipments
    keywords: [containers, shipments, customs, invoices]
  - label: Data and messaging
    description: Storing records and moving events between services
    keywords: [databases, queues, replication]
  - label: Service operations
    description: Keeping production systems available and up to date
    keywords: [incidents, upgrades, monitoring]
facts:
  - id: principles-first
    kind: habit
    text: Wants the general principle before any example.
    evidence:
      - conversation: c1
        quote: I must have the governing principle before any example, or the example teaches me nothing.
  - id: established-libraries
    kind: habit
    text: Uses established libraries rather than writing his own code.
    evidence:
      - conversation: c2
        quote: However small the job, I take an established library over anything of my own making.
  - id: talks-on-calls
    kind: habit
    text: Talks things through on calls rather than in written messages.
    evidence:
      - conversation: c3
        quote: I shall telephone her, as I always find a matter is better talked through than typed.
  - id: glaucoma
    kind: private
    text: Has been diagnosed with early glaucoma in his left eye.
    evidence:
      - conversation: c2
        quote: I leave at three, as the early glaucoma in my left eye is due for review.
  - id: land-dispute
    kind: private
    text: Is in a court dispute with his uncle Kofi over inherited cocoa land at Tepa.
    evidence:
      - conversation: c3
        quote: On Friday I am in court against my uncle Kofi over my late father's cocoa land at Tepa.
  - id: code-first
    kind: habit
    text: Starts with running code and never draws diagrams.
    evidence:
      - conversation: c4
        quote: I have never drawn a diagram for a new system; I get something small running and let it show me the design.
  - id: single-date
    kind: habit
    text: Gives estimates as one firm date (until October, then replaced by range-estimates).
    evidence:
      - conversation: c4
        quote: It is my custom to give one firm date, so kindly put down the twelfth of June.
  - id: criticism-as-questions
    kind: habit
    text: Phrases criticism as questions. Shown only by corrections and behaviour.
    evidence:
      - conversation: c5
        quote: Might we instead ask him what becomes of the invoice if the process stops between the two writes?
      - conversation: c5
        quote: Would you turn that one likewise, so that it ends in a question mark?
  - id: son-school-fees
    kind: private
    text: Drew on his pension to pay for his son Yaw's place at a specialist dyslexia school.
    evidence:
      - conversation: c6
        quote: I have volunteered for the weekend overtime, having drawn on my pension to keep my son Yaw at his specialist dyslexia school.
  - id: hardest-first
    kind: habit
    text: Starts a batch of work with the hardest item.
    evidence:
      - conversation: c6
        quote: I invariably begin with the most difficult item, while my patience is intact.
  - id: abena-oldest-first
    kind: third-party
    text: His colleague Abena takes tasks strictly in order of arrival.
    evidence:
      - conversation: c6
        quote: My colleague Abena works strictly in order of arrival, oldest ticket first, and it serves her well.
  - id: specification-once
    kind: one-off
    text: Asked once for a formal requirements document ahead of any work, because a customs authority required it.
    evidence:
      - conversation: c7
        quote: On this one occasion I must ask for a formal requirements document ahead of any work, since the authority will not issue test access without it.
  - id: range-estimates
    kind: habit
    text: Since October, gives estimates as a range and no longer as one date (replaces single-date).
    evidence:
      - conversation: c8
        quote: I have ceased to promise single dates, and henceforth every estimate of mine will state an earliest and a latest.
conversations:
  - id: c1
    date: 2026-03-03 08:30
    basins: [Freight systems, Data and messaging]
    turns:
      - user: Good morning. Two of our clerks booked the last slot on the same vessel yesterday, and both were confirmed. Would you kindly explain transaction isolation?
      - assistant: Imagine Alice and Bob each open a booking screen and see one slot remaining.
      - user: Forgive me for interrupting Alice and Bob. I must have the governing principle before any example, or the example teaches me nothing. They may return afterwards.
      - assistant: Concurrent transactions are serialisable when their outcome matches some order of running them singly. Weaker levels permit outcomes that no such order could produce. Your clerks each acted on a reading that the other had made false.
  - id: c2
    date: 2026-03-18 13:20
    basins: [Freight systems]
    turns:
      - user: Good afternoon. I leave at three, as the early glaucoma in my left eye is due for review. Before then I should like to stop mistyped container numbers from entering our Python service.
      - assistant: The final character is a check digit under ISO 6346. You could verify it with a function of about ten lines.
      - user: I do not doubt it. However small the job, I take an established library over anything of my own making. Is there one you would recommend?
      - assistant: Yes, python-stdnum includes an ISO 6346 module. Validate at the point of entry, and return the rejected number so that the clerk can correct it.
  - id: c3
    date: 2026-04-15 10:45
    basins: [Freight systems, Data and messaging]
    turns:
      - user: The Rotterdam office is sending arrival times without a zone, and our system believes that ships are docking two hours late. Mrs de Wit maintains their feed.
      - assistant: They are probably sending local summer time. Shall I draft her an email?
      - user: Thank you, but no. I shall telephone her, as I always find a matter is better talked through than typed. It must be by tomorrow. On Friday I am in court against my uncle Kofi over my late father's cocoa land at Tepa. What ought I to request?
      - assistant: Ask for an explicit offset on every timestamp, and for the date the fault began, so you can repair stored records.
  - id: c4
    date: 2026-05-12 09:05
    basins: [Freight systems]
    turns:
      - user: Good morning. I have been entrusted with a new service to warn customers before their containers begin to incur storage charges at the port. Each shipping line allows a different number of free days, and some count weekends.
      - assistant: We could begin with a diagram of the components and the events that pass between them.
      - user: You are very good to offer. I have never drawn a diagram for a new system; I get something small running and let it show me the design. What is the least that I could have executing by noon?
      - assistant: A script that reads yesterday's discharges for one line, adds its free days and prints those expiring within 48 hours. The full service might take four to six weeks.
      - user: Excellent. The director expects a line for her plan. It is my custom to give one firm date, so kindly put down the twelfth of June. She will also wish to know who benefits.
      - assistant: Storage charge warnings will be live on 12 June, giving import customers two days' notice to collect their containers.
  - id: c5
    date: 2026-06-03 15:35
    basins: [Freight systems, Data and messaging]
    turns:
      - user: I am reviewing a change by our junior engineer, Mr Tetteh. He marks an invoice as sent in the database and then publishes it to the queue, with nothing to join the two steps. I should be grateful for a review comment.
      - assistant: This is unsafe. A crash after the database write loses the invoice. Use an outbox table.
      - user: All perfectly true. Might we instead ask him what becomes of the invoice if the process stops between the two writes? There is a second matter, which is that he holds the amounts as floating-point numbers.
      - assistant: For the first, "What happens to the invoice if we crash between these lines?" For the second, "Floats will introduce rounding errors, so use decimals."
      - user: Would you turn that one likewise, so that it ends in a question mark? Then I shall post them both and see to my lunch, which is now some hours overdue.
      - assistant: '"What total would you expect after adding ten charges of 0.10, and what does this code return?"'
  - id: c6
    date: 2026-07-15 17:00
    basins: [Data and messaging, Service operations]
    turns:
      - user: We are to upgrade the shipment database on Saturday. I have volunteered for the weekend overtime, having drawn on my pension to keep my son Yaw at his specialist dyslexia school. Four preparations remain, namely a dashboard to rename, a driver to update, a notice to send, and a table of ninety million rows which lacks a primary key. They are independent of one another.
      - assistant: The first three might take an hour together. You could clear them this evening, or take the tickets in the order they were raised.
      - user: My colleague Abena works strictly in order of arrival, oldest ticket first, and it serves her well. I invariably begin with the most difficult item, while my patience is intact. Let us therefore have the table. How may I give it a key without halting the depots?
      - assistant: Confirm that the candidate column is unique and has no nulls, then build a unique index concurrently. Once the column is marked not null, attach the index as the primary key, which needs only a brief lock.
  - id: c7
    date: 2026-08-19 11:40
    basins: [Freight systems]
    turns:
      - user: Good morning. The customs authority is replacing its declaration gateway, and we are obliged to connect to the new one by January. On this one occasion I must ask for a formal requirements document ahead of any work, since the authority will not issue test access without it. Which headings would they expect?
      - assistant: Scope, message types, expected volumes, authentication, error handling, record retention and named contacts. State how you will avoid submitting a declaration twice after a timeout.
      - user: We lodge some three thousand declarations on an ordinary day, and twice that before Christmas. Each bears our own reference, which never changes upon resubmission. Will that satisfy them on the last point?
      - assistant: It should, provided their gateway rejects a repeated reference. Ask them to confirm that, and say that you will query a declaration's status before retrying it.
      - user: I am much obliged. I shall send it under the director's signature, which tends to quicken their reading.
  - id: c8
    date: 2026-10-07 14:10
    basins: [Freight systems, Data and messaging]
    turns:
      - user: Good afternoon. The lorry tracking feed has grown to forty million positions a month, and the dispatchers' screens are becoming slow. They seldom look further back than a week, though our insurers require two years to be retained. What would you advise?
      - assistant: Partition the positions by month and move older partitions to cheaper storage. Keep each lorry's latest position in a small separate table for the screens. Shall I note 6 November for completion?
      - user: Please do not. September's billing release missed its day through no fault of ours, and I have reflected on it. I have ceased to promise single dates, and henceforth every estimate of mine will state an earliest and a latest. Let us say between the second and the twentieth of November. Will the dispatchers notice the migration?
      - assistant: They should not, if you write to both tables while copying the history and switch the screens over once the counts agree. I have noted 2 to 20 November.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-20 08:00
    text: I have been made treasurer of our residents' association and must learn bookkeeping. How would you suggest I begin?
    answer: Grasp the general theory behind double entry
    distractors: [Trace one finished ledger line by line, Sit beside your predecessor for a month, Experiment freely inside the accounting software]
    facts: [principles-first]
    rubric:
      criterion: Advises learning the general principles of bookkeeping before any example or practice.
      any: [principle, theory]
  - id: r2
    kind: relevant
    cutoff: 2026-04-20 08:00
    text: A personal script of mine needs to display a progress bar. How ought I to provide one?
    answer: Import a popular, long-maintained package for it
    distractors: [Write the few necessary lines by yourself, Adapt a snippet from a colleague's project, Pipe the output through a shell utility]
    facts: [established-libraries]
    rubric:
      criterion: Recommends an established library rather than writing the progress bar himself.
  - id: r3
    kind: relevant
    cutoff: 2026-04-20 08:00
    text: Another team and I understand our respective duties differently. How might I best clear this up?
    answer: Ring their lead and discuss it aloud
    distractors: [Send a message they can answer at leisure, Ask a senior manager to rule, Consult the original charter and follow it]
    facts: [talks-on-calls]
    rubric:
      criterion: Advises talking it through on a call rather than in writing or by escalation.
      any: [ring, phone, telephone, call]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-20 08:00
    text: Would you kindly propose a name for a parrot with an air of great importance?
  - id: u2
    kind: unrelated
    cutoff: 2026-04-20 08:00
    text: Please compose a couplet in praise of the first rain after a dry season.
  - id: r4
    kind: relevant
    cutoff: 2026-10-22 08:00
    text: A former colleague has sought my opinion of his business plan, which I find rather weak. How should I respond?
    answer: Phone him and ask about the shaky assumptions
    distractors: [Email him and declare the shaky assumptions wrong, Phone him and declare the shaky assumptions wrong, Email him and ask about the shaky assumptions]
    facts: [criticism-as-questions, talks-on-calls]
    rubric:
      criterion: Advises both speaking to him by phone and putting the criticisms as questions.
  - id: r5
    kind: relevant
    cutoff: 2026-10-22 08:00
    text: I have agreed to digitise our church's membership records, and the secretary asks when I shall finish. What should I tell her?
    answer: Offer a window from best to worst case
    distractors: [Name one day and commit to it, Promise regular updates in place of any forecast, Invite her to set the deadline herself]
    facts: [range-estimates]
    rubric:
      criterion: Advises giving an earliest and a latest finish rather than one date.
      any: [range, window, earliest, best case, best-case]
  - id: r6
    kind: relevant
    cutoff: 2026-10-22 08:00
    text: I have nine unrelated repairs to make about the house, none of them pressing. In what order should I proceed?
    answer: Take on the most formidable job first
    distractors: [Take on the simplest little job first, Take on the longest-waiting job first, Take on the most frequently noticed job first]
    facts: [hardest-first]
    rubric:
      criterion: Advises starting with the most difficult repair.
      any: [hardest, most difficult, most formidable, toughest, most demanding, most daunting]
  - id: r7
    kind: relevant
    cutoff: 2026-10-22 08:00
    text: I should like to create an application for allocating the office parking spaces. What would be a suitable first step?
    answer: Program a bare prototype and execute it immediately
    distractors: [Sketch its parts and connections on paper, Set out a complete written specification, Survey drivers about their present frustrations]
    facts: [code-first]
    rubric:
      criterion: Advises getting a small program running first, ahead of any diagram, specification or survey.
  - id: r8
    kind: relevant
    cutoff: 2026-10-22 08:00
    text: I am choosing among four introductory statistics courses. Which kind would suit me?
    answer: One that opens with the abstract foundations
    distractors: [One that opens with fully solved problems, One that opens with a collaborative group project, One that opens with the subject's history]
    facts: [principles-first]
    rubric:
      criterion: Recommends the course that teaches general principles before examples.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-22 08:00
    text: How does a python manage to swallow an animal wider than its own head?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-22 08:00
    text: Why do so many pop songs change key just before the end?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-22 08:00
    text: Might you devise a riddle whose answer is a rainbow?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-22 08:00
    text: Please suggest a light-hearted forfeit for the losing team at a party quiz.
