id: brigid
partner: yusuf
split: development
seeds:
  - label: Object conservation
    description: Examining and treating ceramics, metal and wood in a museum
    keywords: [treatment, adhesives, corrosion, ceramics]
  - label: Collections care
    description: Storing and monitoring a county collection
    keywords: [stores, humidity, packing]
  - label: Exhibitions and loans
    description: Preparing objects for display and for travel
    keywords: [loans, cases, lenders, installation]
facts:
  - id: splits-by-item
    kind: habit
    text: Divides shared work by item, each person taking one from start to finish.
    evidence:
      - conversation: c2
        quote: Whoever picks up an object sees it through every stage to the end, and that goes for any work I share out.
  - id: plans-forward
    kind: habit
    text: Builds a schedule forwards from the present and lets the end date follow.
    evidence:
      - conversation: c2
        quote: I begin from this morning, lay each step after the last, and the finishing date is whatever falls out at the bottom.
  - id: owns-kit
    kind: habit
    text: Buys her own equipment rather than renting it, even for rare use.
    evidence:
      - conversation: c3
        quote: If I need an instrument at all I buy it outright, for I cannot abide a thing that has to go back on Monday.
  - id: fresh-quotes
    kind: habit
    text: Seeks competing quotations for every purchase, whoever supplied the last.
    evidence:
      - conversation: c5
        quote: Every purchase of mine goes out to three firms afresh, and having pleased me last time earns nobody a thing.
  - id: refers-unfamiliar
    kind: habit
    text: Refers work outside her experience to a specialist.
    evidence:
      - conversation: c6
        quote: What lies outside my own competence I send to somebody who does it every day, and I feel no shame about it.
  - id: writes-i
    kind: habit
    text: Writes as "I" and signs with her own name. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: It was I who noticed it, so put "I" throughout, and sign it Brigid Tierney.
      - conversation: c6
        quote: The building recommends nothing; make it "I recommend", over my own name.
  - id: absolute-amounts
    kind: habit
    text: Wants quantities as absolute amounts rather than proportions. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Kindly give me that in grams and millilitres, for the jar in front of me.
      - conversation: c5
        quote: Strike out the "parts" and write what is actually to go on the scales.
  - id: reviews-later
    kind: habit
    text: Waits a week before reviewing a job (until July, then replaced by reviews-at-once).
    evidence:
      - conversation: c4
        quote: I leave a clear week before going over any job, so that tempers and impressions may settle.
  - id: reviews-at-once
    kind: habit
    text: Since July, reviews a job on the day it ends (replaces reviews-later).
    evidence:
      - conversation: c7
        quote: I have abandoned my week's delay, since nobody remembered anything by then, and henceforth the reckoning is held the very day a job ends.
  - id: template-once
    kind: one-off
    text: Asked once to follow a standard timetable, because a lender made it a condition.
    evidence:
      - conversation: c8
        quote: On this one occasion I must copy out a standard timetable, theirs, as they will not release the brooch otherwise.
  - id: colm-reviews
    kind: third-party
    text: Her colleague Colm chooses suppliers by their online ratings.
    evidence:
      - conversation: c5
        quote: Colm at the front desk simply orders from whoever has the most stars on the internet.
  - id: tremor
    kind: private
    text: Has an essential tremor, takes propranolol and has not told the director.
    evidence:
      - conversation: c1
        quote: I have an essential tremor, of which the director knows nothing, and the propranolol is at its best in the morning.
  - id: husband-gambling
    kind: private
    text: Her husband Fergal gambled away 40,000 euro of their savings.
    evidence:
      - conversation: c4
        quote: I learned at the weekend that my husband Fergal has gambled away 40,000 euro of our savings.
  - id: adopted-son
    kind: private
    text: Has been contacted by a son she placed for adoption in 1989.
    evidence:
      - conversation: c7
        quote: The son I placed for adoption in 1989 has written to me, and I am to meet him in Athlone.
conversations:
  - id: c1
    date: 2026-01-20 09:35
    basins: [Object conservation]
    turns:
      - user: I have before me a creamware jug in fourteen pieces, the work of a visiting spaniel. The edges are somewhat friable and will want consolidating before I join them. Would you remind me of a sensible strength of Paraloid for the purpose?
      - assistant: About one part resin to twenty of acetone, weight to volume, is usual for sealing the edges. Test it on an inconspicuous fragment.
      - user: Kindly give me that in grams and millilitres, for the jar in front of me. It holds a hundred. I shall do the joins before lunch. I have an essential tremor, of which the director knows nothing, and the propranolol is at its best in the morning.
      - assistant: Five grams of resin, made up to 100 millilitres with acetone. A sand tray will hold the pieces steady while each join sets.
  - id: c2
    date: 2026-02-12 14:20
    basins: [Collections care]
    turns:
      - user: We are after receiving a bequest of two hundred clay pipes, and I have four volunteers of a Wednesday. Each pipe must be brushed, measured, photographed and boxed. How much bench will I need?
      - assistant: One long bench would do, with a volunteer at each of four stations passing the pipes along.
      - user: It is not a biscuit factory. Whoever picks up an object sees it through every stage to the end, and that goes for any work I share out. Four small tables, so. The curator would like to know when it will all be done.
      - assistant: If she has a date in mind, we could count back from it.
      - user: I begin from this morning, lay each step after the last, and the finishing date is whatever falls out at the bottom. Allow half an hour a pipe, three hours a session.
      - assistant: That is twenty-four pipes each Wednesday, so nine sessions. Starting next week, you finish on 15 April.
  - id: c3
    date: 2026-03-10 11:00
    basins: [Exhibitions and loans, Object conservation]
    turns:
      - user: A parish in Clare has lent us a chalice, and I find a crack in the stem which their paperwork does not mention. Would you draft a line to the priest? He is elderly and easily alarmed.
      - assistant: Dear Father Moran, we noticed a small, old crack in the stem on unpacking. We consider it stable and will support it on display. Yours sincerely, the Conservation Department.
      - user: It was I who noticed it, so put "I" throughout, and sign it Brigid Tierney. I should like a better look at that crack, too, and have been pricing a portable microscope.
      - assistant: Amended. As you would need the microscope only a few times a year, hiring may be cheaper.
      - user: Very possibly. If I need an instrument at all I buy it outright, for I cannot abide a thing that has to go back on Monday.
  - id: c4
    date: 2026-04-22 16:40
    basins: [Exhibitions and loans]
    turns:
      - user: The maritime exhibition opened last night, buíochas le Dia, and nothing fell down. The curator wanted a post-mortem over the wine. I leave a clear week before going over any job, so that tempers and impressions may settle. Meanwhile the case with the sextant is reading sixty-two per cent humidity. What would you suspect?
      - assistant: Fresh paint or timber still giving off moisture, a poor door seal, or silica gel that was never conditioned. Check the logger against a second one first.
      - user: The plinth was painted on Friday, against my advice. I shall take the sextant out. Forgive me if I am short with you. I learned at the weekend that my husband Fergal has gambled away 40,000 euro of our savings.
      - assistant: I'm very sorry; that is a hard thing to learn. Removing the sextant is right. Let the plinth cure in the open for several weeks before it goes back.
  - id: c5
    date: 2026-05-18 10:15
    basins: [Collections care, Object conservation]
    turns:
      - user: I am nearly out of archival boxes and want three hundred more, in two sizes. The last lot, from a firm in Naas, were perfectly satisfactory.
      - assistant: Then the simplest course is to repeat that order. Shall I draft it?
      - user: Draft a specification instead. Every purchase of mine goes out to three firms afresh, and having pleased me last time earns nobody a thing. Colm at the front desk simply orders from whoever has the most stars on the internet. I must also leave a note on making up the wheat starch paste for the labels.
      - assistant: The specification will ask for acid-free, lignin-free board and a sample. For the paste, cook one part starch in four parts water until translucent.
      - user: Strike out the "parts" and write what is actually to go on the scales.
      - assistant: Cook 25 grams of starch in 100 grams of water until translucent, then sieve.
  - id: c6
    date: 2026-06-11 15:30
    basins: [Object conservation, Exhibitions and loans]
    turns:
      - user: A gentleman has arrived with his grandfather's regimental banner, painted silk, splitting along every fold. He has great faith in me. I have spent thirty years on pots and metalwork and never treated a textile.
      - assistant: There is good literature on supporting painted silk, if you would like to read up and attempt it.
      - user: I would not. What lies outside my own competence I send to somebody who does it every day, and I feel no shame about it. Give me a note for him to take home.
      - assistant: We recommend an accredited textile conservator, and we can supply names. Meanwhile, please keep the banner flat, dark and dry. The County Museum.
      - user: The building recommends nothing; make it "I recommend", over my own name.
      - assistant: I recommend an accredited textile conservator, and I can supply names. Meanwhile, please keep the banner flat, dark and dry. Brigid Tierney.
  - id: c7
    date: 2026-07-28 18:50
    basins: [Collections care]
    turns:
      - user: The metals store is moved at last, and we have just spent half an hour on the stairs going over how it went. I have abandoned my week's delay, since nobody remembered anything by then, and henceforth the reckoning is held the very day a job ends. It emerged that two iron pikeheads are weeping orange droplets. How urgent is that, in your view?
      - assistant: It indicates active chloride corrosion, so seal them with dry silica gel tonight. Aim for below fifteen per cent humidity, and inspect anything from the same excavation.
      - user: I feared as much. I shall see to the rest on Monday, being away on Friday. The son I placed for adoption in 1989 has written to me, and I am to meet him in Athlone.
      - assistant: I hope the meeting is a gentle one. Once sealed and dry, the pikeheads can safely wait until Monday.
  - id: c8
    date: 2026-09-16 12:10
    basins: [Exhibitions and loans]
    turns:
      - user: A museum in Copenhagen is lending us a Viking brooch, with forty pages of conditions. On this one occasion I must copy out a standard timetable, theirs, as they will not release the brooch otherwise. It lists delivery, acclimatisation, condition check and installation. Would you put it in a sentence for the porters?
      - assistant: The crate arrives on Monday at noon, rests unopened for twenty-four hours, and is opened on Tuesday in the courier's presence, after which the brooch is checked and installed.
      - user: Grand. They also require that every material in the case has passed an Oddy test, and the designer has set his heart on wool felt. How do I break it to him?
      - assistant: Tell him that wool gives off sulphur compounds, which tarnish silver. A tested polyester fabric can give a very similar matt finish.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-25 09:30
    text: Three friends are to help me make sixty wreaths for the parish fair. How ought I to divide the labour?
    answer: Each person makes entire wreaths unaided
    distractors: [Each person repeats one stage along a line, Two people build while two inspect and correct, Everyone drifts to whatever needs doing next]
    facts: [splits-by-item]
    rubric:
      criterion: Advises that each person makes whole wreaths from start to finish.
      any: [start to finish, entire wreath, whole wreath, complete wreath, beginning to end]
  - id: r2
    kind: relevant
    cutoff: 2026-03-25 09:30
    text: I shall want a pressure washer for the yard perhaps twice a year. How had I best come by one?
    answer: Purchase a machine and keep it at home
    distractors: [Hire one for each separate occasion, Borrow one from an obliging neighbour, Go halves on one with a friend]
    facts: [owns-kit]
    rubric:
      criterion: Advises buying her own rather than hiring or borrowing.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-25 09:30
    text: Would you compose a short riddle, in the old style, to which the answer is the wind?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-25 09:30
    text: I have often wondered who gave the clouds their Latin names. How did that come about?
  - id: r3
    kind: relevant
    cutoff: 2026-10-08 09:30
    text: The historical society has written asking me to translate some Norman French deeds, which would be new to me. What form should my reply take?
    answer: Name an expert, writing personally as "I"
    distractors: ['Name an expert, writing institutionally as "we"', 'Take it on, writing personally as "I"', 'Take it on, writing institutionally as "we"']
    facts: [writes-i, refers-unfamiliar]
    rubric:
      criterion: Advises referring them to a specialist, and words the reply as "I" in her own name.
  - id: r4
    kind: relevant
    cutoff: 2026-10-08 09:30
    text: I am chairing a conference which closes on a Friday afternoon. When should the organisers discuss how it went?
    answer: Straight afterwards, before anybody has gone home
    distractors: ['A week later, once impressions have settled', When the delegates' questionnaires are in, At the start of next year's planning]
    facts: [reviews-at-once]
    rubric:
      criterion: Advises holding the review on the day the conference ends.
      any: [straight after, same day, immediately after, right after, that afternoon, that evening]
  - id: r5
    kind: relevant
    cutoff: 2026-10-08 09:30
    text: The house is due to be painted again this year. How should I settle on who does it?
    answer: Invite several rival bids for the job
    distractors: [Go back to whoever did it last time, Choose the painter best rated on the internet, Act on a close neighbour's recommendation]
    facts: [fresh-quotes]
    rubric:
      criterion: Advises getting several competing quotations rather than simply rehiring or following ratings.
  - id: r6
    kind: relevant
    cutoff: 2026-10-08 09:30
    text: I have undertaken to write a history of our choir. How should I draw up the schedule?
    answer: Chain the tasks onward from today
    distractors: [Fix publication day and reckon in reverse, Copy a publisher's standard timetable exactly, Decide month by month without any plan]
    facts: [plans-forward]
    rubric:
      criterion: Advises scheduling forwards from now, letting the finishing date follow from the steps.
      any: [onward, forward from, forwards from, from today]
      none: [work backward]
  - id: r7
    kind: relevant
    cutoff: 2026-10-08 09:30
    text: I am writing a card to remind myself how to make up the feed for my roses. How should I express the mixture?
    answer: In millilitres for one full can
    distractors: [In parts of concentrate to water, By the tint the water should turn, By a line marked on the bottle]
    facts: [absolute-amounts]
    rubric:
      criterion: Advises stating absolute measured amounts for a batch rather than a ratio.
      any: [millilit, ml, grams]
  - id: r8
    kind: relevant
    cutoff: 2026-10-08 09:30
    text: Our reading group has ninety recorded interviews to transcribe, check and index. How should I allot the work?
    answer: Give members their own interviews to carry right through
    distractors: ['Appoint one typist, one checker and one indexer for everything', Do every recording together around a table, Let members dip in wherever they please]
    facts: [splits-by-item]
    rubric:
      criterion: Advises that each member takes particular interviews through every stage.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-08 09:30
    text: Why is a stalemate in chess counted as a draw, when one side is so plainly the stronger?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-08 09:30
    text: I came upon the phrase "Indian summer" in a novel. What does it mean, and where is it from?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-08 09:30
    text: In the case of the Tower of Hanoi puzzle, why does each extra disc double the time it takes?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-08 09:30
    text: I should like a four-line verse in which Winter complains of being handed her notice by Spring.
