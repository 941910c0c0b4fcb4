id: bogdan
partner: leilani
split: development
seeds:
  - label: Installations
    description: Wiring houses, shops and small industrial units
    keywords: [cables, boards, circuits, lighting]
  - label: Testing and faults
    description: Inspecting installations and tracing what has failed
    keywords: [insulation, breakers, earthing]
  - label: Running the firm
    description: Customers, staff and suppliers of a small contractor
    keywords: [quotes, apprentices, wholesalers]
facts:
  - id: rents-equipment
    kind: habit
    text: Rents equipment for the job rather than buying it.
    evidence:
      - conversation: c1
        quote: Anything bigger than drill I take from hire shop and give back, owning machines is only dust and worry.
  - id: fixed-price
    kind: habit
    text: Quotes one price for the whole job (until July, then replaced by hourly-billing).
    evidence:
      - conversation: c1
        quote: Customer gets from me one price for whole job, so write 2,400.
  - id: tables-over-pictures
    kind: habit
    text: Presents findings as tables of figures rather than pictures. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Leave the photos out, make me table with circuit, reading and limit.
      - conversation: c6
        quote: Instead of this picture put rows, watts before, watts after, pounds per year.
  - id: writes-as-i
    kind: habit
    text: Reports his firm's work in his own name, with "I" rather than "we". Shown only by corrections.
    evidence:
      - conversation: c2
        quote: And who is this "we", put "I tested" and my name under.
      - conversation: c6
        quote: Also "our team replaced" becomes "I replaced".
  - id: gambling-debt
    kind: private
    text: Owes 19,000 pounds from football betting, which his wife Ioana does not know.
    evidence:
      - conversation: c3
        quote: I owe nineteen thousand from football betting and my wife Ioana knows nothing.
  - id: rotates-jobs
    kind: habit
    text: Keeps several jobs going at once and rotates between them.
    evidence:
      - conversation: c3
        quote: I am happy only with three, four jobs open together, little bit here, little bit there, all going forward.
  - id: handwritten-notes
    kind: habit
    text: Records observations by hand in a pocket notebook.
    evidence:
      - conversation: c4
        quote: What I see goes with pencil in the small notebook from my pocket, like this since twenty years.
  - id: darren-video
    kind: third-party
    text: The plumber Darren records everything on video.
    evidence:
      - conversation: c4
        quote: Darren the plumber films everything with phone, every room, like wedding.
  - id: watch-first-training
    kind: habit
    text: Has newcomers watch for weeks before they do any of the work.
    evidence:
      - conversation: c5
        quote: With me a beginner keeps hands in pockets first month and only looks, also for the simple things.
  - id: hernia
    kind: private
    text: Is waiting for surgery on a groin hernia and hides it from his crew.
    evidence:
      - conversation: c5
        quote: I wait for operation on groin hernia and the boys must not find out.
  - id: hourly-billing
    kind: habit
    text: Since July, bills for hours worked and no longer quotes a fixed price (replaces fixed-price).
    evidence:
      - conversation: c7
        quote: Gata, finished with fixed prices, from today everybody pays the hours I really work.
  - id: daughter-estranged
    kind: private
    text: His daughter Mirela has not spoken to him for two years.
    evidence:
      - conversation: c7
        quote: My daughter Mirela does not speak with me for two years and today is her birthday.
  - id: monthly-paperwork
    kind: habit
    text: Saves paperwork for one sitting at the end of the month.
    evidence:
      - conversation: c8
        quote: Papers go in shoe box, and last Saturday of month I make coffee and kill them all together.
  - id: bookkeeper-once
    kind: one-off
    text: Asked once to pass his records to a bookkeeper, because a lender required it.
    evidence:
      - conversation: c8
        quote: Only this time I need letter to give my records to a bookkeeper, because van finance company demands it.
conversations:
  - id: c1
    date: 2026-01-27 06:50
    basins: [Installations, Running the firm]
    turns:
      - user: Bună. Customer wants power in workshop at bottom of garden, 38 metres, armoured cable under the lawn. Is third trench this winter and with spade I am not doing again.
      - assistant: At three a season, a second-hand trencher might pay for itself within two years. Will you charge the digging by the hour?
      - user: No and no. Anything bigger than drill I take from hire shop and give back, owning machines is only dust and worry. Customer gets from me one price for whole job, so write 2,400. Make it nice English, she is retired teacher and she corrects my messages.
      - assistant: '"Supply and installation of a buried armoured cable to the workshop, including trenching, a small consumer unit, testing and certification, for £2,400 in total. The turf will be relaid on completion."'
  - id: c2
    date: 2026-02-18 18:35
    basins: [Testing and faults]
    turns:
      - user: Today me and Vasile inspected flat above the chip shop. Insulation on kitchen ring is 0.3 megaohm, on lights 0.8, shower is fine, 200. Landlord thinks I invent problems for money. I need short message which he cannot argue.
      - assistant: Lead with photographs of the perished cable, then say "We tested three circuits and two are unsafe."
      - user: Leave the photos out, make me table with circuit, reading and limit. And who is this "we", put "I tested" and my name under.
      - assistant: |-
          I tested three circuits today. Two fail and need repair.

          | Circuit | Reading (MΩ) | Minimum (MΩ) |
          |---|---|---|
          | Kitchen ring | 0.3 | 1 |
          | Lights | 0.8 | 1 |
          | Shower | 200 | 1 |

          Bogdan
  - id: c3
    date: 2026-03-16 20:10
    basins: [Running the firm, Installations]
    turns:
      - user: I have bakery rewire, loft in Mill Lane, and now dentist wants new board. I cannot refuse nobody. I owe nineteen thousand from football betting and my wife Ioana knows nothing. So, how to arrange the next two weeks?
      - assistant: That is a lot to carry alone, and free, confidential debt and gambling advice is there if you want it. For the work, you could finish the bakery before opening the other two.
      - user: Maybe later the advice. But two weeks in same bakery, I become crazy. I am happy only with three, four jobs open together, little bit here, little bit there, all going forward. Bakery is free after two o'clock, dentist is closed Fridays.
      - assistant: Then take the loft in the mornings and the bakery in the afternoons, with Fridays at the dentist. Leave each site safe and working before you move on.
  - id: c4
    date: 2026-04-21 12:25
    basins: [Testing and faults]
    turns:
      - user: Mystery in farmhouse. RCD trips, but only sometimes, and when I arrive everything is perfect, of course. Three visits already. Doamne, this house laughs at me.
      - assistant: Look for a pattern in the times and the weather. Did you keep voice memos or any other record of the visits?
      - user: Talk to telephone, me? What I see goes with pencil in the small notebook from my pocket, like this since twenty years. Darren the plumber films everything with phone, every room, like wedding. Wait, I turn pages. Second April, evening, rain. Ninth, evening, rain. Eighteenth, evening, wet grass.
      - assistant: Wet evenings suggest an outdoor light that comes on at dusk. Isolate the outside lighting and test the insulation beyond the sensor, since that section is disconnected during your daytime visits.
  - id: c5
    date: 2026-05-26 07:05
    basins: [Running the firm]
    turns:
      - user: Apprentice comes Monday, Callum, seventeen years. Is good timing, later he can carry the drums. I wait for operation on groin hernia and the boys must not find out. What papers I need for somebody so young?
      - assistant: An apprenticeship agreement, a risk assessment that covers his age, and confirmation from your insurer. A drum trolley would spare you both. He could fit back boxes on his first day, to feel useful.
      - user: He will feel useful in July. With me a beginner keeps hands in pockets first month and only looks, also for the simple things. In Romania we say meseria se fură, the trade is stolen with eyes. How many hours he is allowed?
      - assistant: Normally no more than eight a day and forty a week, with a half-hour break when he works over four and a half hours.
  - id: c6
    date: 2026-06-17 16:55
    basins: [Installations]
    turns:
      - user: Warehouse lighting is finished, four of us, three nights. Sixty old lamps of 400 watt out, sixty LED of 150 in. They burn 3,000 hours in year and pay 25 pence for unit. Manager wants one page for his directors, maybe they give me also the second warehouse.
      - assistant: Use a large before-and-after photograph of the main aisle, captioned "Our team replaced sixty fittings without interrupting a shift."
      - user: Instead of this picture put rows, watts before, watts after, pounds per year. Also "our team replaced" becomes "I replaced". How much comes the saving?
      - assistant: The rows will show 24,000 W before, 9,000 W after and £11,250 saved per year, beneath "I replaced sixty fittings without interrupting a shift."
      - user: Frumos. For this number they should make me statue in the car park.
  - id: c7
    date: 2026-07-29 21:30
    basins: [Running the firm, Installations]
    turns:
      - user: Bad day. The cottage had behind plaster cables from time of Churchill, nine days extra and I cannot ask one penny. Gata, finished with fixed prices, from today everybody pays the hours I really work. Write this for my terms, 52 pounds, materials separate.
      - assistant: '"Labour is charged at £52 per hour worked. Materials are itemised separately. A record of hours accompanies every invoice."'
      - user: Good. Sorry I am short with you. My daughter Mirela does not speak with me for two years and today is her birthday. Anyway. What about customers who have already quote from me?
      - assistant: That sounds like a hard day on both counts. Honour any quote that has been accepted or is still within its stated period, and use the new terms for every enquiry from here on.
  - id: c8
    date: 2026-09-08 13:15
    basins: [Running the firm]
    turns:
      - user: Old van died on ring road, with ladder on top like flag. Only this time I need letter to give my records to a bookkeeper, because van finance company demands it. They want two years, signed by somebody with diploma.
      - assistant: '"Please prepare and certify accounts for my last two trading years, for a vehicle finance application. This is a single engagement." If you enter receipts each evening, the current figures will be ready too.'
      - user: Evening is for soup. Papers go in shoe box, and last Saturday of month I make coffee and kill them all together. So until end of August everything is perfect. Is enough?
      - assistant: Almost certainly. Send the books up to 31 August with matching bank statements and your last two tax returns, and ask the lender whether it needs anything more recent.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-05 10:00
    text: I want to sand the floors in my house, maybe next year also at my cousin. From where I get the sander?
    answer: Rent one whenever the need comes
    distractors: [Buy a new one and keep it for good, Borrow one from a friend in the trade, Go halves on one with your cousin]
    facts: [rents-equipment]
    rubric:
      criterion: Recommends renting the sander each time, without advising a purchase.
      any: [rent, hire, hiring]
  - id: r2
    kind: relevant
    cutoff: 2026-10-12 19:00
    text: I must show to council that traffic in my street became worse. What is best to send them?
    answer: Vehicle counts set out in columns, date by date
    distractors: [Photographs with the queues circled in red, Signed statements from your neighbours, A short video of the morning rush]
    facts: [tables-over-pictures]
    rubric:
      criterion: Makes a table of figures the centre of the submission, ahead of pictures or testimony.
      any: [table, tabul, columns, spreadsheet]
  - id: r3
    kind: relevant
    cutoff: 2026-04-05 10:00
    text: I have three online courses to pass before winter, all same size, not connected. How I should organise them?
    answer: Alternate among all three through each week
    distractors: [Finish one entirely before opening another, Take a fortnight off and cram everything, Follow whichever holds your interest until it stops doing so]
    facts: [rotates-jobs]
    rubric:
      criterion: Advises running the courses side by side and switching between them, rather than in sequence.
      any: [alternat, rotat, in parallel, side by side, interleav]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-05 10:00
    text: I heard on radio that somebody did a thing above board. From where comes this expression, which board?
  - id: u2
    kind: unrelated
    cutoff: 2026-04-05 10:00
    text: How the starlings fly thousands together in one cloud, turning so fast, and they never hit each other?
  - id: u3
    kind: unrelated
    cutoff: 2026-04-05 10:00
    text: Invent a holiday in honour of the potato, with a name and one ceremony which is completely ridiculous.
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 19:00
    text: Saturday I go to see six used caravans at different sellers. How to remember what is good and bad at each?
    answer: Write it down longhand on a paper pad
    distractors: [Speak it into a voice recorder, Film a slow walk around each of the caravans, Tick it off in a checklist app]
    facts: [handwritten-notes]
    rubric:
      criterion: Advises writing observations by hand as the main record, rather than filming or dictating.
      any: [notebook, pencil, longhand, by hand, handwrit]
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 19:00
    text: A new woman starts in my office to deal with customers on telephone. How I should bring her into the job?
    answer: Have her observe for weeks before taking calls
    distractors: [Have her take calls immediately with you nearby, Have her attend an outside customer service course first, Have her rehearse with pretend callers]
    facts: [watch-first-training]
    rubric:
      criterion: Advises weeks of only watching and listening before she handles any customer herself.
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 19:00
    text: An architect wants me as adviser on drawings for small hotel. In what form I ask my money?
    answer: Invoice for the time actually spent
    distractors: [Agree one total sum in advance, Take a percentage of the building budget, Set a fee for each of the drawings]
    facts: [hourly-billing]
    rubric:
      criterion: Recommends billing for hours worked rather than a fixed fee.
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 19:00
    text: I started to let my garage and two parking places, so now come small bills and payments. How I keep up with the records?
    answer: Process the pile yourself, once monthly
    distractors: [Enter everything yourself on the day it comes, Pass the records to a paid bookkeeper instead, Let banking software sort it all automatically]
    facts: [monthly-paperwork]
    rubric:
      criterion: Advises collecting the papers and dealing with them himself in one monthly sitting.
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 19:00
    text: With two helpers I insulated roof of our community hall, and committee asks report about result. In what style I make it?
    answer: A grid of measurements, in first person singular
    distractors: ["Marked-up photos, in first person plural", "A grid of measurements, in first person plural", "Marked-up photos, in first person singular"]
    facts: [tables-over-pictures, writes-as-i]
    rubric:
      criterion: Advises both presenting the result as a table of figures and writing it as "I" in his own name.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 19:00
    text: I saw a pigeon with small ring on the leg. How these birds find the way home from so far?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 19:00
    text: Why English people say it rains cats and dogs? Is there real story behind, or nobody knows the origin?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 19:00
    text: I wonder, if cats could declare one public holiday, what it would be called and how they would celebrate?
