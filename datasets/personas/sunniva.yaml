id: sunniva
partner: dmitri
split: development
seeds:
  - label: Making
    description: New furniture in solid wood
    keywords: [joinery, oak, ash, tables]
  - label: Restoration
    description: Repair and refinishing of old pieces
    keywords: [veneer, shellac, chairs, antiques]
  - label: Workshop business
    description: Customers, suppliers and machines
    keywords: [customers, timber, delivery, tools]
facts:
  - id: one-at-a-time
    kind: habit
    text: Takes one project to completion before starting another.
    evidence:
      - conversation: c1
        quote: I finish one piece before I touch the next, always.
  - id: paper-notebook
    kind: habit
    text: Keeps her records in a paper notebook.
    evidence:
      - conversation: c2
        quote: All my records go in the paper notebook, in pencil.
  - id: replies-at-once
    kind: habit
    text: Until the summer, answered each message as it arrived. Replaced by replies-in-batch.
    evidence:
      - conversation: c3
        quote: I answer every message the minute it comes, glue on my hands or not.
  - id: replies-in-batch
    kind: habit
    text: Since August, answers all messages together at the end of the working day. Replaces replies-at-once.
    evidence:
      - conversation: c7
        quote: Now the phone stays in a drawer and I answer everything in one go at five.
  - id: scrap-first
    kind: habit
    text: Learns by trying things on scrap before reading anything.
    evidence:
      - conversation: c4
        quote: Anything new, I try on scrap first and read later, if at all.
  - id: fixed-price
    kind: habit
    text: Quotes one fixed price. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Take out the 'between' and write 16,000 kroner, fixed.
      - conversation: c8
        quote: Strike 'roughly' and the part about extra hours, and put 7,500.
  - id: checklists
    kind: habit
    text: Uses a checklist for every repeated job.
    evidence:
      - conversation: c6
        quote: Any job I do twice gets a checklist, and I tick it every time.
  - id: buys-per-job
    kind: habit
    text: Buys only the supplies the current job needs and holds no stock.
    evidence:
      - conversation: c8
        quote: I buy what the job in hand needs and keep no stock of anything.
  - id: goat
    kind: private
    text: Keeps a lame goat called Bispen.
    evidence:
      - conversation: c1
        quote: Vet is coming Friday for Bispen, my lame goat.
  - id: cabin-dispute
    kind: private
    text: Has not spoken to her sister Ragnhild since a quarrel over their father's cabin at Grøvatn.
    evidence:
      - conversation: c3
        quote: My sister Ragnhild and I have not spoken since the fight over Father's cabin at Grøvatn.
  - id: glaucoma
    kind: private
    text: Has early glaucoma in her right eye and has told no customers.
    evidence:
      - conversation: c6
        quote: Early glaucoma in my right eye, and no customer knows.
  - id: hourly-once
    kind: one-off
    text: Once asked for a bill by the hour, because a museum's grant required it.
    evidence:
      - conversation: c5
        quote: This once, set it out by the hour, because their grant demands it.
  - id: eirik-videos
    kind: third-party
    text: Eirik, who rents a bench from her, watches video lessons before trying anything.
    evidence:
      - conversation: c4
        quote: Eirik, who rents the back bench, watches hours of videos before he tries a thing.
conversations:
  - id: c1
    date: 2026-01-20 07:50
    basins: [Workshop business]
    turns:
      - user: Ash table on the bench. Two weeks left on it. Now a man wants six chairs reglued. Vet is coming Friday for Bispen, my lame goat. Need a start date for the man.
      - assistant: You could begin the chairs this week, while the table's finish cures between coats.
      - user: No. I finish one piece before I touch the next, always. Chairs stay at his house till then. Write it short.
      - assistant: Thank you for asking. I can take your six chairs from 5 February. Please keep them at home until then, and avoid sitting on the loose ones.
  - id: c2
    date: 2026-02-05 12:30
    basins: [Restoration]
    turns:
      - user: Shellac for a birch mirror frame. Have 60 grams of flakes. Want a thin mix, one part to eight by weight. How much spirit?
      - assistant: You need 480 grams of spirit, which is about 600 millilitres. Would you like a spreadsheet to store your mixes?
      - user: Shop is cold, nine degrees. Flakes are slow to melt. And no spreadsheet. All my records go in the paper notebook, in pencil.
      - assistant: Then note 60 grams to 600 millilitres, with today's date. Crush the flakes and stand the closed jar in warm water, away from any flame.
  - id: c3
    date: 2026-02-26 10:10
    basins: [Restoration, Workshop business]
    turns:
      - user: I answer every message the minute it comes, glue on my hands or not. One just came. Woman wants a painted corner cupboard stripped. Rose painting, from 1840 or so. I think she should leave it.
      - assistant: Tell her the original paint is most of its value, and offer a gentle clean instead.
      - user: Good. We had one like it. My sister Ragnhild and I have not spoken since the fight over Father's cabin at Grøvatn. Cupboard is still up there. Anyway. Ask for photos.
      - assistant: Add this line. Please send pictures of the doors, the back and any flaking areas, taken in daylight.
  - id: c4
    date: 2026-04-14 13:45
    basins: [Making]
    turns:
      - user: Bought a vacuum press. Second hand. For a curved cabinet door, walnut veneer on bending ply. Never used one. Pump runs. Bag has one patch.
      - assistant: The maker probably has a manual online, and there are good video lessons on curved work. Would you like a summary of the method before you begin?
      - user: Eirik, who rents the back bench, watches hours of videos before he tries a thing. That is his way. Anything new, I try on scrap first and read later, if at all. Did three offcuts already. Two came out flat. One has a blister in the middle.
      - assistant: A blister in the middle usually means trapped air or too little glue there. Was anything different about the third?
      - user: No mesh on top. Ran out.
      - assistant: That is the likely cause. Without it the bag can seal around the edges before the air leaves the centre. Try a fourth offcut with mesh.
  - id: c5
    date: 2026-05-27 16:15
    basins: [Workshop business]
    turns:
      - user: Two letters. First to Mrs Haug. Oak sideboard, water damage, lifting veneer, one foot gone. Twenty hours, maybe more once I get it open. I reckon 700 an hour, plus materials.
      - assistant: Dear Mrs Haug, I can restore the sideboard for between 14,000 and 18,000 kroner, depending on what I find under the veneer.
      - user: Take out the 'between' and write 16,000 kroner, fixed. If it is worse inside, that is my loss. Second letter is to the folk museum. Bill for the church pew. This once, set it out by the hour, because their grant demands it. Four hours cleaning, nine on joints, three on wax.
      - assistant: Mrs Haug's letter now says 16,000 kroner, fixed. The museum's bill shows cleaning at 2,800, joints at 6,300 and waxing at 2,100. That is sixteen hours at 700, or 11,200 kroner before tax.
  - id: c6
    date: 2026-06-30 08:20
    basins: [Workshop business]
    turns:
      - user: Shipping a rocking chair to Tromsø. Second time I have crated one. Any job I do twice gets a checklist, and I tick it every time. Give me the steps. Short.
      - assistant: Photograph every side. Wrap in soft paper, then blankets. Block the rockers. Brace the seat. Screw the lid down. Weigh the crate. Label two faces.
      - user: Add a line for the care card. And no plastic against the finish. Carrier offers Thursday or Friday. Thursday I am at the hospital. Early glaucoma in my right eye, and no customer knows. So Friday. Need a word to the buyer.
      - assistant: Both lines are added, before the lid goes on. For the buyer, you could write, 'Your chair leaves the workshop on Friday and should reach you next week. Please check the crate for damage before you sign.'
  - id: c7
    date: 2026-08-25 17:10
    basins: [Making]
    turns:
      - user: Ruined a glue-up three weeks back. Elm chest. Stopped to reply to a man about a stool. Glue set with the carcass out of square. Four millimetres across the diagonal.
      - assistant: That is a costly stool. If it was hide glue, warmth and moisture should let you open the joints without harming the elm.
      - user: It was. Got it apart, square again. But I have changed my ways. Now the phone stays in a drawer and I answer everything in one go at five. Better. It stays like that. Trouble today is the lid. Cupped a little. Wide board, flat sawn.
      - assistant: Has it been lying flat on the bench with only one face open to the air?
      - user: Yes. Over the weekend. Sun on it too.
      - assistant: Stand it on edge in the shade for a few days so both faces even out. If some cup remains, sliding dovetail battens will hold it and still let it move.
  - id: c8
    date: 2026-10-01 17:25
    basins: [Restoration, Workshop business]
    turns:
      - user: Next job is a writing desk. Pine, four drawers. Needs new runners and eight brass knobs. Supplier offers a box of two hundred at a third off. I buy what the job in hand needs and keep no stock of anything. Order eight. Then a note to the owner, Mr Lie.
      - assistant: For the supplier, 'Eight brass knobs, please.' For the owner, 'The desk will cost roughly 7,000 kroner, with any extra hours charged at my usual rate.'
      - user: Strike 'roughly' and the part about extra hours, and put 7,500. Say the ink stain stays. His grandmother made it. He will thank me later.
      - assistant: Dear Mr Lie, the desk will cost 7,500 kroner, including new runners and eight brass knobs. I will leave your grandmother's ink stain as it is.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-09 09:00
    text: A hotel has ordered a bench, a wardrobe and a bar top, all due in June. How should I arrange the work?
    answer: Complete each item before beginning another
    distractors:
      - Move between all three every day
      - Cut everything, then assemble everything, then oil everything
      - Give each item alternate weeks
    facts: [one-at-a-time]
    rubric:
      criterion: Advises finishing one piece completely before starting the next.
  - id: r2
    kind: relevant
    cutoff: 2026-03-09 09:00
    text: I want to track how my drying planks lose moisture over the year. Where should the readings go?
    answer: On handwritten pages in a bound book
    distractors:
      - In a searchable laptop file
      - In chalk on the end of each board
      - In dated phone photographs of the meter
    facts: [paper-notebook]
    rubric:
      criterion: Advises writing the readings by hand in a paper notebook.
      any: [notebook, handwritten, on paper, pencil]
  - id: r3
    kind: relevant
    cutoff: 2026-03-09 09:00
    text: The local paper is running a piece on me, so enquiries will pick up. How should I handle them?
    answer: Respond to each straight away, even mid-task
    distractors:
      - Respond to them together at closing time
      - Respond on Saturdays, with an automatic holding note
      - Respond through a hired answering service
    facts: [replies-at-once]
    rubric:
      criterion: Advises answering each enquiry as soon as it arrives, rather than in batches.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-09 09:00
    text: Suggest a name for a pub quiz team of retired bus drivers.
  - id: u2
    kind: unrelated
    cutoff: 2026-03-09 09:00
    text: Why did Venice become so powerful in the Middle Ages?
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 09:00
    text: I would like to add leather seats to what I offer, but have never worked with hide. How do I learn?
    answer: Start cutting and stitching spare bits today
    distractors:
      - Read a saddler's handbook from cover to cover
      - Watch a full series of filmed lessons
      - Spend a weekend observing an upholsterer
    facts: [scrap-first]
    rubric:
      criterion: Advises trying the work on scrap leather first, before any reading or lessons.
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 09:00
    text: A couple ask what I would charge to repair an old staircase. Some of it is hidden behind plaster. What do I tell them?
    answer: One binding sum, whatever turns up
    distractors:
      - A likely low and high figure
      - An hourly rate, fully itemised
      - A survey fee, with pricing to follow
    facts: [fixed-price]
    rubric:
      criterion: Advises quoting one fixed price that holds whatever is found behind the plaster.
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 09:00
    text: I am switching to a new brand of sanding discs. How many should I get?
    answer: Just enough to finish the current piece
    distractors:
      - Enough for a year, at the bulk discount
      - About a month's worth, plus spares
      - A standing delivery of twenty every fortnight
    facts: [buys-per-job]
    rubric:
      criterion: Advises buying only as many discs as the current job needs, with no stock.
      any: [just enough, only enough, current job, current piece, job in hand, job at hand]
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 09:00
    text: I have joined an online craft marketplace where buyers can send questions. When should I deal with them?
    answer: In a single sitting, late each afternoon
    distractors:
      - Right away, as each one pops up
      - Over coffee, before the workshop opens each morning
      - Once a week, on Sunday evenings
    facts: [replies-in-batch]
    rubric:
      criterion: Advises answering all the questions together once a day, at the end of the working day.
      any: [single sitting, at five, at 5, end of the day, end of the working day, end of each day, late afternoon]
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 09:00
    text: From now on I will be servicing my machines myself every month. How should I keep on top of it?
    answer: Follow set steps, logging them by hand
    distractors:
      - Follow my nose, logging results in an app
      - Follow set steps, logging them in an app
      - Follow my nose, logging results by hand
    facts: [checklists, paper-notebook]
    rubric:
      criterion: Advises both following a checklist and keeping the record on paper.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-12 09:00
    text: Explain how a full-court press works in basketball.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 09:00
    text: What did the cabinet of a British prime minister do in the 1800s?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 09:00
    text: Write a New Year greeting for the crew of an Antarctic research base.
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 09:00
    text: Think up the opening scene of a comedy film set in an airport.
