id: dmitri
partner: sunniva
split: development
seeds:
  - label: Physics teaching
    description: Lessons and exams for secondary-school classes
    keywords: [lessons, pupils, mechanics, exams]
  - label: Laboratory
    description: Apparatus, demonstrations and practical work
    keywords: [apparatus, practicals, circuits, technician]
  - label: Department
    description: Staff, timetables and dealings with school leadership
    keywords: [timetable, staff, budget, parents]
facts:
  - id: reads-manual
    kind: habit
    text: Reads the whole manual before touching anything new.
    evidence:
      - conversation: c1
        quote: I read whole manual before I touch any new thing, including appendix, including warranty.
  - id: replies-in-batch
    kind: habit
    text: Until September, answered all messages together once a day. Replaced by replies-at-once.
    evidence:
      - conversation: c2
        quote: Messages I answer once per day, all together at half past four, and never between.
  - id: replies-at-once
    kind: habit
    text: Since September, answers each message as soon as he sees it. Replaces replies-in-batch.
    evidence:
      - conversation: c7
        quote: So half past four ritual is abolished, and now I answer each message in moment I see it.
  - id: rotates-projects
    kind: habit
    text: Rotates among several projects each day.
    evidence:
      - conversation: c3
        quote: I always keep several projects spinning and visit each one every day, otherwise brain goes to sleep.
  - id: digital-files
    kind: habit
    text: Keeps everything in searchable digital files.
    evidence:
      - conversation: c4
        quote: Everything I record goes into files on laptop, because what I cannot search does not exist.
  - id: estimates-as-ranges
    kind: habit
    text: Gives estimates as ranges. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Cross out 4,200 and write from 3,600 to 4,900.
      - conversation: c8
        quote: Not ten days, please, put eight to fourteen.
  - id: improvises-from-goal
    kind: habit
    text: Improvises from a single goal and dislikes checklists.
    evidence:
      - conversation: c6
        quote: I walk in with one goal and improvise rest, since checklist makes me stupid by item three.
  - id: buys-in-bulk
    kind: habit
    text: Buys supplies in bulk, a year or more ahead.
    evidence:
      - conversation: c8
        quote: Whatever gets used up, I buy for whole year at minimum, as full cupboard is my only religion.
  - id: kidney-stone
    kind: private
    text: Has a seven-millimetre kidney stone awaiting treatment.
    evidence:
      - conversation: c1
        quote: Also I am not sleeping, thanks to seven-millimetre kidney stone which hospital will smash in April.
  - id: daughter-bassoon
    kind: private
    text: His daughter Polina has left medical school to play the bassoon.
    evidence:
      - conversation: c2
        quote: My own daughter Polina just left medical school to play bassoon, so I am expert in disappointed parents.
  - id: lost-savings
    kind: private
    text: Lost 11,000 pounds in a friend's sturgeon farm, and his wife does not know the sum.
    evidence:
      - conversation: c5
        quote: I personally lost 11,000 pounds in friend's sturgeon farm, and wife still thinks it was three.
  - id: script-once
    kind: one-off
    text: Once asked for a word-for-word script, for a memorial assembly that the family had to approve.
    evidence:
      - conversation: c6
        quote: For this one occasion I need script, word for word, because his family must approve it.
  - id: maureen-cards
    kind: third-party
    text: His technician Maureen keeps her records on index cards.
    evidence:
      - conversation: c4
        quote: Maureen, our technician, keeps all her records on index cards in shoebox, and finds anything in four seconds.
conversations:
  - id: c1
    date: 2026-03-04 16:45
    basins: [Laboratory]
    turns:
      - user: New data loggers have arrived, only two years after order. I want them for cooling curves with Year 10. What sampling rate is sensible?
      - assistant: One reading every five seconds is plenty. Plug one in and try it with a mug of hot water.
      - user: Box stays closed, I am on page 61 of 140. I read whole manual before I touch any new thing, including appendix, including warranty. Also I am not sleeping, thanks to seven-millimetre kidney stone which hospital will smash in April. So there is time for literature.
      - assistant: I hope April comes quickly. Look out for the probe's response time when you reach the specifications.
  - id: c2
    date: 2026-03-12 16:30
    basins: [Department]
    turns:
      - user: Father complains that his son wants to drop physics for drama. My own daughter Polina just left medical school to play bassoon, so I am expert in disappointed parents. He wrote three times since breakfast. Help me be kind.
      - assistant: Offer a meeting with the boy present. Do you want to apologise for the wait?
      - user: What wait? Messages I answer once per day, all together at half past four, and never between. Offer him Tuesday. Say boy has real talent for projectiles, which is true, ask ceiling.
      - assistant: Thank you for writing. Your son has a real feel for mechanics. Could you both come in on Tuesday?
  - id: c3
    date: 2026-03-24 07:55
    basins: [Physics teaching]
    turns:
      - user: I always keep several projects spinning and visit each one every day, otherwise brain goes to sleep. Now it is mock exam, new waves unit and timetable for September. Today I have two free hours, by clerical error. Divide them.
      - assistant: Forty minutes each. Take the exam first, then waves, then the timetable.
      - user: Accepted. For exam I need one question on momentum without trolleys. Children have never seen such trolley in nature, and they are becoming suspicious.
      - assistant: Two skaters stand still and push apart. Give both masses and one velocity, and ask for the other.
  - id: c4
    date: 2026-05-19 15:35
    basins: [Laboratory]
    turns:
      - user: Inspector wants to know which of our power supplies were repaired and when. There are twenty-four, and some are older than inspector. What should history of each one contain?
      - assistant: An asset number, the date, the fault, the repair, who did it and the next safety test. A logbook beside the shelf would be enough.
      - user: Maureen, our technician, keeps all her records on index cards in shoebox, and finds anything in four seconds. I respect this as one respects volcano. Everything I record goes into files on laptop, because what I cannot search does not exist. Give me column names. And what do I write for unit which pupil filled with yoghurt?
      - assistant: Use asset_id, date, fault, repair, repaired_by and next_test. For that unit, write 'liquid ingress, withdrawn from use'.
      - user: Liquid ingress. Beautiful language, it can forgive anything.
      - assistant: Put 'yoghurt' in a notes column as well, since that is the word you will remember.
  - id: c5
    date: 2026-06-10 13:05
    basins: [Laboratory, Department]
    turns:
      - user: Bursar asks what it will cost to turn old darkroom into optics lab. Blinds about 900, benches about 1,800, ray boxes and lenses about 1,500. Make two sentences, he does not read third.
      - assistant: Converting the darkroom will cost 4,200 pounds. This covers blinds, benches and optical equipment for a full class.
      - user: Cross out 4,200 and write from 3,600 to 4,900. Nobody has looked behind that wall since 1988. He will ask also if we can save by using his cousin as builder. I personally lost 11,000 pounds in friend's sturgeon farm, and wife still thinks it was three. So on friends and cousins I have data.
      - assistant: Converting the darkroom should cost from 3,600 to 4,900 pounds, covering blinds, benches and optical equipment. I suggest we invite three independent builders to tender.
  - id: c6
    date: 2026-07-07 18:15
    basins: [Department]
    turns:
      - user: Two things for Thursday. In morning is memorial assembly for Mr Abbott, who taught chemistry here thirty-one years and kept most of his eyebrows. For this one occasion I need script, word for word, because his family must approve it. In evening I do demonstrations for visiting parents.
      - assistant: You might say, 'For thirty-one years, Mr Abbott made children lean forward in their seats. He was patient with every question, and we miss him.' For the evening, shall I write a checklist of demonstrations and timings?
      - user: Words are good, I will send them to widow. List, no. I walk in with one goal and improvise rest, since checklist makes me stupid by item three. It is same for every lesson in twenty years. Just tell me what parents should feel when they leave.
      - assistant: They should leave wishing they could take the class themselves.
  - id: c7
    date: 2026-09-22 10:50
    basins: [Physics teaching, Department]
    turns:
      - user: We have new teacher, Miss Okafor, very good, still believes in things. In first week she wrote to me at nine that her room has no electricity. I opened this at half past four. She taught circuits all day by mime.
      - assistant: That shows some resourcefulness. Is the room working again?
      - user: Room works. My conscience, less. So half past four ritual is abolished, and now I answer each message in moment I see it. Parents, bursar, everybody. Two weeks already, and to my annoyance I prefer it. Now she asks how to explain voltage without water pipes. Ideas?
      - assistant: Try a loop of rope held by the class. One pupil pulls it round as the battery, and another grips it lightly and feels the warmth. The rope is never used up, yet energy is transferred.
      - user: Rope we have. I will tell her to choose gripping pupil with care.
      - assistant: And to keep the pace slow, so nobody gets a rope burn.
  - id: c8
    date: 2026-10-13 14:20
    basins: [Laboratory, Department]
    turns:
      - user: Deputy head wants to know how long department needs to mark Year 11 mocks. There are 180 papers and four teachers, of whom one has new baby. Write him something short and optimistic.
      - assistant: The physics department will have all 180 papers marked in ten days.
      - user: Not ten days, please, put eight to fourteen. Next, small bulbs. We kill about thirty per month, children are very thorough. Whatever gets used up, I buy for whole year at minimum, as full cupboard is my only religion. Supplier has boxes of fifty. How many boxes?
      - assistant: The note now says eight to fourteen days. A year of bulbs comes to about 360, so eight boxes would cover it with a small margin.
      - user: Nine. Year 8 has not yet met electricity.
      - assistant: Nine boxes, 450 bulbs. Check that their rating matches the battery packs, which may lower the death toll.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-06 11:00
    text: School has bought new software for pupil reports, and I must use it from next month. How should I get to know it?
    answer: Study its documentation fully before logging in
    distractors:
      - Play with a dummy class and see what breaks
      - Sit beside a colleague who already uses it
      - Attend the vendor's live introductory session
    facts: [reads-manual]
    rubric:
      criterion: Advises reading the documentation in full before using the software.
      any: [manual, documentation, user guide, handbook]
  - id: r2
    kind: relevant
    cutoff: 2026-04-06 11:00
    text: I am now coordinator of regional science fair, and other schools will be sending many questions. When do I deal with them?
    answer: In one late-afternoon sitting each day
    distractors:
      - Immediately, whenever one happens to land
      - In short bursts at every break between lessons
      - On Mondays and Thursdays only
    facts: [replies-in-batch]
    rubric:
      criterion: Advises answering all the questions together once a day.
      any: [once a day, once per day, once daily, half past four, late-afternoon, late afternoon]
  - id: r3
    kind: relevant
    cutoff: 2026-04-06 11:00
    text: Over summer I must produce revision booklet, staff handbook and grant application. How to organise these six weeks?
    answer: Give all three a turn every day
    distractors:
      - Finish each completely before opening another
      - Devote alternate weeks to each
      - Draft one myself and delegate the other two
    facts: [rotates-projects]
    rubric:
      criterion: Advises working on all three projects every day rather than one after another.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-06 11:00
    text: Propose name for small shop that sells hats beside seaside pier.
  - id: u2
    kind: unrelated
    cutoff: 2026-04-06 11:00
    text: Tell me what makes Marrakesh memorable for first-time visitor.
  - id: r4
    kind: relevant
    cutoff: 2026-10-26 11:00
    text: I will be observing colleagues' lessons all year and want to remember what I saw. Where should my remarks live?
    answer: In typed documents I can query later
    distractors:
      - In a bound notebook I carry around everywhere
      - On small cards, boxed by teacher
      - On printed observation forms in a binder
    facts: [digital-files]
    rubric:
      criterion: Advises keeping the remarks in searchable digital files rather than on paper.
  - id: r5
    kind: relevant
    cutoff: 2026-10-26 11:00
    text: Head teacher asks how many pupils will choose astronomy if we offer it next year. What kind of answer do I give?
    answer: A lower and an upper bound
    distractors:
      - One firm number I will stand behind
      - No figure before a survey
      - A neighbouring school's enrolment, without comment
    facts: [estimates-as-ranges]
    rubric:
      criterion: Advises giving a range rather than a single number.
      any: [range, upper bound, lower bound]
  - id: r6
    kind: relevant
    cutoff: 2026-10-26 11:00
    text: I have been asked to host monthly meeting for local science teachers. What should I bring to run it?
    answer: One aim, leaving the route open
    distractors:
      - A standard list of steps to tick off
      - A full text to read aloud
      - A timed agenda, circulated beforehand
    facts: [improvises-from-goal]
    rubric:
      criterion: Advises bringing one goal and improvising, with no checklist, script or timed agenda.
      any: [one goal, single goal, one aim, single aim, improvis]
  - id: r7
    kind: relevant
    cutoff: 2026-10-26 11:00
    text: Exam board has made me team leader, and my markers will send queries through its portal. What routine should I adopt?
    answer: Reply on the spot as each appears
    distractors:
      - Reply to the whole pile every afternoon
      - Reply twice a week in a shared digest
      - Reply each morning before school
    facts: [replies-at-once]
    rubric:
      criterion: Advises answering each query as soon as he sees it rather than in batches.
  - id: r8
    kind: relevant
    cutoff: 2026-10-26 11:00
    text: Parents' association is giving us 3D printer, plus money for filament. How should I get started?
    answer: Digest the handbook first; stockpile many spools
    distractors:
      - Experiment straight away; order just a single spool
      - Digest the handbook first; order a single spool
      - Experiment straight away; stockpile many spools
    facts: [reads-manual, buys-in-bulk]
    rubric:
      criterion: Advises reading the whole manual before using the printer and buying filament in bulk.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-26 11:00
    text: Which bulbs made Dutch merchants go mad in 1630s, and what is story behind it?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-26 11:00
    text: Write two lines of football commentary for last-minute goal by goalkeeper.
  - id: u5
    kind: unrelated
    cutoff: 2026-10-26 11:00
    text: Compose short welcome note for new neighbours, to go with pot of basil.
  - id: u6
    kind: unrelated
    cutoff: 2026-10-26 11:00
    text: Invent title and one-line plot for pirate film.
