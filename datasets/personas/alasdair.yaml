id: alasdair
partner: corazon
split: test
seeds:
  - label: Rehabilitation
    description: Community physiotherapy after operations, strokes and injuries
    keywords: [knees, balance, exercises, home visits]
  - label: The department
    description: Assistants, students, stores and paperwork in a rural health centre
    keywords: [assistants, walking aids, referrals, funds]
  - label: Classes
    description: Group sessions in village halls
    keywords: [halls, circuits, attendance, posters]
facts:
  - id: watch-for-weeks
    kind: habit
    text: Has learners only watch, for weeks, before they do any of a task.
    evidence:
      - conversation: c2
        quote: Anybody I train spends the first three or four weeks looking on with their hands in their pockets, however small the job.
  - id: stays-at-counter
    kind: habit
    text: Pursues a problem by going back to the same front-line person, and never escalates.
    evidence:
      - conversation: c1
        quote: I have never gone over a head in my life. I find the person at the counter and come back to that same person, pleasantly, until it is sorted.
  - id: unsigned
    kind: habit
    text: Puts notices out with no name or sender. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Take me off the end of it, and put nobody in my place.
      - conversation: c8
        quote: The last two words can go. It does not need to be from anyone.
  - id: gives-reasons
    kind: habit
    text: Has notices explain the reason for an instruction. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: You have left out the floor. Tell them about the varnish and what grit does to it.
      - conversation: c8
        quote: Put in about the eleven folk waiting and the money for new ones being nil.
  - id: loves-crowds
    kind: habit
    text: For pleasure he likes hot, loud, crowded places, ideally with singing.
    evidence:
      - conversation: c4
        quote: Scenery is wasted on me. What I enjoy is a hot room with four hundred strangers in it, all roaring the same chorus.
  - id: bicycle-only
    kind: habit
    text: Had no driving licence and went everywhere by bicycle (until July, then replaced by drives-van).
    evidence:
      - conversation: c1
        quote: I never learned to drive, so it all has to go on the bicycle, as does everything else in my life.
  - id: drives-van
    kind: habit
    text: Since July drives his own van everywhere and has no bicycle (replaces bicycle-only).
    evidence:
      - conversation: c7
        quote: Passed my test at fifty-one, bought a Berlingo and gave the bike to the minister. I now take the van any distance greater than the length of the van.
  - id: hoards-funds
    kind: habit
    text: Left a yearly fund untouched until its last weeks (until May, then replaced by spends-first-week).
    evidence:
      - conversation: c2
        quote: I leave any fund whole until its last fortnight and then see what is needed.
  - id: spends-first-week
    kind: habit
    text: Since May spends any fund in full as soon as he gets it (replaces hoards-funds).
    evidence:
      - conversation: c5
        quote: Henceforth any penny put in my charge is out of the door within the week. They cannot claw back a set of parallel bars.
  - id: director-once
    kind: one-off
    text: Once wrote to a chief executive, because his union asked every member to.
    evidence:
      - conversation: c6
        quote: The union wants every member to write to the chief executive about the pool, so this once, and against my nature, I need such a letter.
  - id: shona-deep-end
    kind: third-party
    text: His colleague Shona has students do the job themselves on their first morning.
    evidence:
      - conversation: c2
        quote: Shona in occupational therapy has hers doing the job themselves on the first morning.
  - id: gambling
    kind: private
    text: Lost 23,000 pounds betting on horses and secretly attends a recovery group.
    evidence:
      - conversation: c4
        quote: I lost 23,000 pounds on the horses and attend a Gamblers Anonymous meeting online on Mondays, which is not known locally.
  - id: colitis
    kind: private
    text: Has ulcerative colitis and gets infliximab infusions, which he passes off as study days.
    evidence:
      - conversation: c6
        quote: I get infliximab for ulcerative colitis every eighth Friday, and my colleagues believe these to be study days.
  - id: will-dispute
    kind: private
    text: His sister Ishbel is taking him to court over their mother's will.
    evidence:
      - conversation: c9
        quote: My sister Ishbel is taking me to court over our mother's will and says I leaned on her to sign it.
conversations:
  - id: c1
    date: 2026-01-22 08:15
    basins: [The department, Rehabilitation]
    turns:
      - user: Community physiotherapist, Caithness. I have a crofter home with a new hip and the raised toilet seat I ordered has not come. Third week. Kirsty at the equipment store says it is on a van. What can be done for him meantime? He is six foot three.
      - assistant: See whether a ward or the district nurses can lend a seat or a height-adjustable commode, and avoid anything improvised. After three weeks it may be worth contacting the store's manager.
      - user: I have never gone over a head in my life. I find the person at the counter and come back to that same person, pleasantly, until it is sorted. Kirsty and I will speak again at ten. The nurses do have a commode. What does one weigh? I never learned to drive, so it all has to go on the bicycle, as does everything else in my life.
      - assistant: A folding one is usually five to eight kilos. Strap it flat to the rack, carry the pan separately and check its height and weight limit against him before you set out.
      - user: It will be a fine sight on the main road.
      - assistant: Drivers should at least give you plenty of room.
  - id: c2
    date: 2026-02-17 12:40
    basins: [The department]
    turns:
      - user: A new assistant starts in March, name of Euan. He is to take on checking and cleaning the returned walking aids. Shona in occupational therapy has hers doing the job themselves on the first morning. Anybody I train spends the first three or four weeks looking on with their hands in their pockets, however small the job. List what he should be noticing.
      - assistant: Worn ferrules, bent tubes, stretched adjustment holes, spring buttons that stick, loose handgrips, rattling wheels and any repair made by the previous owner.
      - user: We had one back with a bottle opener welded to it. Next, the equipment fund. 2,600 pounds, none of it touched. I leave any fund whole until its last fortnight and then see what is needed. That will be mid March. What does a decent grip dynamometer cost these days?
      - assistant: Roughly 250 to 400 pounds for a hydraulic one. Ask about calibration charges, and check that the supplier can invoice before the year closes.
  - id: c3
    date: 2026-03-12 17:05
    basins: [Classes]
    turns:
      - user: The hall committee at Lybster has had the floor varnished, and grit is scratching it. My balance class are to bring indoor shoes. A few words for the door, if you would.
      - assistant: Please bring a pair of clean indoor shoes to class and change in the porch. Many thanks, Alasdair.
      - user: You have left out the floor. Tell them about the varnish and what grit does to it. Take me off the end of it, and put nobody in my place. Then I want six stations for a circuit. Average age eighty-one, equipment is chairs.
      - assistant: The floor is newly varnished and grit from outside scratches it, so please change into indoor shoes in the porch. For the circuit, use sit to stand, heel raises, side steps, tandem stance, supported marching and a slow turn around a chair.
      - user: They will not change shoes standing up. That would be a seventh station, and the hardest.
      - assistant: Then put two chairs with arms in the porch, and a long shoehorn.
  - id: c4
    date: 2026-04-09 19:30
    basins: [Classes, Rehabilitation]
    turns:
      - user: I am asked to start an evening class for backs. The hall is free Monday or Wednesday. It cannot be Monday. I lost 23,000 pounds on the horses and attend a Gamblers Anonymous meeting online on Mondays, which is not known locally. So, Wednesday, six weeks. Give me a theme for each. They are mostly fishermen and think rest is a cure.
      - assistant: Wednesday it is. Take them through why backs hurt, getting moving, bending and lifting, leg and trunk strength, long spells in a wheelhouse, and what to do in a flare-up.
      - user: That will serve. Skip the last week of May, I am on leave. Glasgow, three concerts in three nights. People keep recommending me hills. Scenery is wasted on me. What I enjoy is a hot room with four hundred strangers in it, all roaring the same chorus. If we begin on 29 April, when do we finish?
      - assistant: On 10 June. The dates are 29 April, 6, 13 and 20 May, then 3 and 10 June.
  - id: c5
    date: 2026-05-19 13:10
    basins: [The department, Rehabilitation]
    turns:
      - user: Finance have announced a mid-year sweep of uncommitted balances. In May. Every department that had bought something keeps it, and I, having been prudent, am left with 140 pounds and a letter of thanks.
      - assistant: That is galling. Is there any appeal, or a chance that some is returned in the autumn?
      - user: None. Henceforth any penny put in my charge is out of the door within the week. They cannot claw back a set of parallel bars. To business. Woman of sixty, frozen shoulder, past the worst of the pain, cannot reach the pulley for her washing. Three things for home, requiring no purchases.
      - assistant: Table slides on a tea towel, outward rotation with a broom handle, and fingertip walks up a door. Little and often, with any ache settling within the hour.
  - id: c6
    date: 2026-06-16 18:20
    basins: [The department]
    turns:
      - user: The board means to close the hydrotherapy pool. The union wants every member to write to the chief executive about the pool, so this once, and against my nature, I need such a letter. 212 patients last year. Nearest alternative is Inverness, over a hundred miles. No adjectives.
      - assistant: Last year 212 patients used the pool, many of whom cannot exercise on land. Closure would mean a round trip of over 200 miles for half an hour of treatment. I ask the board to keep it open.
      - user: Adequate. There is a rally on the 26th which I shall miss. I get infliximab for ulcerative colitis every eighth Friday, and my colleagues believe these to be study days. I am thought very learned. Is there a figure for what the travel claims would come to?
      - assistant: If each patient made six trips of 210 miles, that is 267,120 miles. At 15 pence a mile it comes to about 40,000 pounds a year, though you should check the board's actual rate.
      - user: The pool costs thirty-one. Put that in.
      - assistant: Added, as an estimate. Travel claims could reach 40,000 pounds a year, against 31,000 to run the pool.
  - id: c7
    date: 2026-07-28 07:55
    basins: [Rehabilitation]
    turns:
      - user: Five visits today. Dunbeath, Watten, Lybster, Halkirk and Latheron, starting and ending in Wick. Put them in order. The Halkirk man is a stroke and is no use to anyone before eleven.
      - assistant: Lybster, Latheron and Dunbeath down the coast, then back to Latheron and north to Halkirk, and home by Watten. That is about seventy miles, a great deal for a bicycle.
      - user: You are behind the times. Passed my test at fifty-one, bought a Berlingo and gave the bike to the minister. I now take the van any distance greater than the length of the van. The Halkirk man catches his left toe on the carpet. What should I rule out before I ask for a splint?
      - assistant: Check calf tightness and tone, dorsiflexor strength, hip and knee flexion in swing, sensation and inattention to that side. See whether it worsens with fatigue, and look at his slippers.
  - id: c8
    date: 2026-09-03 15:45
    basins: [The department]
    turns:
      - user: Stocktake. We have issued 340 pairs of crutches in three years and had 96 back. I have seen ours holding up runner beans. Eleven people are waiting and there is no money. I want a card for the shop window.
      - assistant: Finished with your crutches? Please hand them in at the health centre any weekday, no questions asked. Alasdair Gunn
      - user: Put in about the eleven folk waiting and the money for new ones being nil. The last two words can go. It does not need to be from anyone. And what is our return rate, for the form?
      - assistant: Eleven people are waiting for crutches and there is no money for new ones. If you have finished with yours, please hand them in at the health centre. Your return rate is 28 percent.
  - id: c9
    date: 2026-10-01 20:05
    basins: [Classes]
    turns:
      - user: Results from the balance class. Timed up and go, fourteen people, mean 15.2 seconds in spring and 12.6 now. Two got slower. One of those stopped halfway to tell me about her niece. How do I put it for the annual report without claiming a miracle?
      - assistant: Among fourteen participants, mean time fell from 15.2 to 12.6 seconds, and twelve improved. There was no comparison group, and those who left the class were not retested.
      - user: Suitably bleak. I am late with it, having been at the solicitor's. My sister Ishbel is taking me to court over our mother's will and says I leaned on her to sign it. I did not. Should I retest the woman with the niece?
      - assistant: I'm sorry; that is a painful thing to be accused of. Yes, an interrupted trial is invalid, so repeat it and note that you did.
      - user: I shall ask after the niece beforehand.
      - assistant: Allow ten minutes, then start the watch.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-28 08:00
    text: My nephew wishes to take over the sound desk at the village pantomime from me. How is he to be brought on?
    answer: A month of sitting by you, touching nothing
    distractors:
      - Straight onto the faders, with explanations afterwards
      - One demonstration, then supervised practice
      - Easy cues first, adding more each night
    facts: [watch-for-weeks]
    rubric:
      criterion: Advises a long spell of only watching before he operates anything.
  - id: r2
    kind: relevant
    cutoff: 2026-04-28 08:00
    text: My new spectacles are a month overdue and the lad at the optician's has twice promised to look into it. What now?
    answer: Ask him again, amiably
    distractors:
      - Write to the firm's owner
      - Ask for the branch manager
      - Demand a refund
    facts: [stays-at-counter]
    rubric:
      criterion: Advises returning politely to the same assistant, without escalating.
  - id: r3
    kind: relevant
    cutoff: 2026-04-28 08:00
    text: I have a dental appointment on Saturday in a town nine miles off. How had I best travel?
    answer: Pedal there and back
    distractors:
      - Drive yourself over
      - Take the morning bus
      - Book a return taxi in advance
    facts: [bicycle-only]
    rubric:
      criterion: Advises cycling and does not assume that he can drive.
      any: [pedal, bike, cycle, cycling, bicycle]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-28 08:00
    text: Is it true that horses sleep standing up? Tell me something of how they manage their nights.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-28 08:00
    text: Compose an epitaph for a teapot that gave forty years of service and never once poured straight.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-04-28 08:00
    text: What was the chorus for in an ancient Greek play, and why did later playwrights do away with it?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-20 08:00
    text: I have joined a quiz team that meets in a school a mile and a half from my door. How should I get to it?
    answer: Drive, short as the trip is
    distractors:
      - Cycle, with good lights fitted
      - Walk, for the exercise
      - Get a lift from a teammate
    facts: [drives-van]
    rubric:
      criterion: Advises taking his van and does not assume that he still cycles.
      any: [drive, van, berlingo]
  - id: r5
    kind: relevant
    cutoff: 2026-10-20 08:00
    text: The wind farm trust has granted us 1,500 pounds towards books and courses, good until next autumn. What timetable do you propose?
    answer: Commit the entire award in the next few days
    distractors:
      - Keep the entire award until it nearly lapses
      - Draw a quarter of it each season
      - Use some now and hold the remainder for surprises
    facts: [spends-first-week]
    rubric:
      criterion: Advises spending the whole grant immediately.
  - id: r6
    kind: relevant
    cutoff: 2026-10-20 08:00
    text: The bins in our shared close must be kept latched, as gulls have been at them. What form should my note to the neighbours take?
    answer: Mention the birds; leave it anonymous
    distractors:
      - Mention the birds; add your signature
      - Bare request only; leave it anonymous
      - Bare request only; add your signature
    facts: [unsigned, gives-reasons]
    rubric:
      criterion: Explains that the gulls are the reason and puts no name or sender on the note.
  - id: r7
    kind: relevant
    cutoff: 2026-10-20 08:00
    text: I shall have one spare day in Bavaria after a conference. How would I most like to pass it?
    answer: Wedged into a beer hall with a brass band
    distractors:
      - Alone beside a cold, silent mountain lake
      - Touring a castle with a knowledgeable guide
      - Browsing a gallery, then coffee
    facts: [loves-crowds]
    rubric:
      criterion: Suggests a loud, crowded place such as a beer hall or a concert, and not scenery.
      any: [beer hall, beer tent, concert, hofbr]
  - id: r8
    kind: relevant
    cutoff: 2026-10-20 08:00
    text: Payroll have had my tax code wrong since summer. A clerk called Dawn said in September she would fix it. Whom do I approach?
    answer: Dawn herself, as often as it takes
    distractors:
      - The chief executive, by personal letter
      - Dawn's supervisor, with the dates
      - Your union representative
    facts: [stays-at-counter]
    rubric:
      criterion: Advises going back to Dawn, without involving anyone above her.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-20 08:00
    text: Why do so many Dutch surnames have van in them, and does it signify anything grand?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-20 08:00
    text: Explain how an octopus matches its surroundings when it is said to be colour blind. I have been wondering since breakfast.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-20 08:00
    text: Give me the opening paragraph of a detective story in which the only witness is a parrot that speaks Latin.
    tags: {near_miss: "no"}
