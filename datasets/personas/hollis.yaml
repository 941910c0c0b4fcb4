id: hollis
partner: eszter
split: test
seeds:
  - label: Android app
    description: Building the ordering app of a farm supply co-op
    keywords: [Kotlin, screens, crashes, releases]
  - label: Sync and backend
    description: Getting orders and stock between stores and the server
    keywords: [API, offline, database, payments]
  - label: Co-op office
    description: Working with store managers, testers and the board in north Alabama
    keywords: [managers, meetings, support, interns]
facts:
  - id: earliest-date
    kind: habit
    text: Promises the earliest date that is possible at all, with no slack, to drive himself.
    evidence:
      - conversation: c1
        quote: I figure the soonest it could happen if every light turns green, and that's the day I promise. Can't get moving unless I'm a little scared.
  - id: early-shift
    kind: habit
    text: Works from six in the morning until two (until May, then replaced by noon to nine).
    evidence:
      - conversation: c1
        quote: I'm on the clock six in the morning to two, same as the loading dock
  - id: keep-in-place
    kind: habit
    text: Leaves retired material where it was, visibly crossed out, rather than deleting or archiving it. Shown only by choices.
    evidence:
      - conversation: c2
        quote: I went ahead and commented out the old scanner, all 400 lines, and it can sit right there above the new one.
      - conversation: c7
        quote: Put those six steps back where they were and just run a line through them.
  - id: bankruptcy
    kind: private
    text: Is in the third year of a Chapter 13 bankruptcy, which nobody at work knows.
    evidence:
      - conversation: c2
        quote: I'm in year three of a Chapter 13 bankruptcy and not a soul at the co-op knows
  - id: jump-on-asks
    kind: habit
    text: Does each small request the moment it comes (until August, then replaced by Mondays only).
    evidence:
      - conversation: c3
        quote: Somebody hollers for a little something, I quit what I'm doing and tend to it then and there, always have.
  - id: name-names
    kind: habit
    text: Says in write-ups exactly who did what, for mistakes as well as for credit. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: It didn't expire itself. Put that Travis let it lapse, Hollis ignored the warning, and Renata caught it.
      - conversation: c9
        quote: Who's this 'we'? Say Deshawn built the reorder button and Travis left out the tax.
  - id: watch-videos
    kind: habit
    text: Learns a new tool by watching hours of unedited video of someone using it, before touching it.
    evidence:
      - conversation: c4
        quote: Way I learn anything is find some fella who streamed himself using it, no edits, and watch six or eight hours before I lay a finger on it.
  - id: renata-cards
    kind: third-party
    text: His tester Renata makes flash cards for everything she has to learn.
    evidence:
      - conversation: c4
        quote: Renata makes flash cards for everything, got a shoebox full
  - id: son-in-prison
    kind: private
    text: His son Wade is serving four years in prison, while people think he works out of state.
    evidence:
      - conversation: c5
        quote: my boy Wade is doing four years at Limestone, and folks here think he's on a pipeline crew in Texas
  - id: noon-shift
    kind: habit
    text: Since May, works from noon until nine at night, with his mornings free (replaces early-shift).
    evidence:
      - conversation: c5
        quote: They've moved me for good to cover the evening orders, so I come in at noon and lock up at nine.
  - id: phone-only
    kind: habit
    text: Keeps no computer or tablet at home, and does all his own affairs on his smartphone.
    evidence:
      - conversation: c6
        quote: There's no computer at my house, no tablet either, and the work one stays bolted to this desk. My whole private life runs off a Pixel
  - id: padded-once
    kind: one-off
    text: Added a month of slack to a date once, because a grant carried a late penalty.
    evidence:
      - conversation: c6
        quote: Just for this grant I'm tacking on a spare month, since the state fines us if we're late. Won't make a practice of it.
  - id: parkinsons
    kind: private
    text: Has early Parkinson's disease, which only his wife knows.
    evidence:
      - conversation: c7
        quote: Doctor in Huntsville says this shake is early Parkinson's, and only my wife knows.
  - id: monday-asks
    kind: habit
    text: Since August, writes down small requests and does them all on Mondays (replaces jump-on-asks).
    evidence:
      - conversation: c8
        quote: So I've turned over a leaf. All those got-a-second jobs go in a coffee can now, and the can gets opened Mondays, I don't care how tiny or who's asking.
conversations:
  - id: c1
    date: 2026-01-13 06:40
    basins: [Android app, Co-op office]
    turns:
      - user: Morning, friend. Board wants farmers able to book bulk fertilizer in the app before spring. Pick a blend, pick tons, pick a spreader day. I've got the catalog screen already and nothing else. What am I looking at, piece by piece?
      - assistant: A quantity form, a calendar backed by spreader availability, a confirmation screen, and a way for the store to reschedule after rain. It could be three weeks if all goes well, so I would tell the board five or six.
      - user: Three it is. I figure the soonest it could happen if every light turns green, and that's the day I promise. Can't get moving unless I'm a little scared. Now what stops two men grabbing the same spreader?
      - assistant: A unique constraint on spreader and slot on the server. Hold the slot for ten minutes while the farmer confirms, and show the next opening if the hold fails.
      - user: That'll preach. I'm on the clock six in the morning to two, same as the loading dock, so I'll go ask those boys how long a slot ought to be.
      - assistant: Ask about travel and washout between blends too. Those may matter more than the spreading itself.
  - id: c2
    date: 2026-02-10 09:15
    basins: [Android app]
    turns:
      - user: Well, the new barcode reader works like a charm indoors and goes blind as a mole on a feed sack in the sun. Wrinkled, shiny, half covered in dust. Swapped over to ML Kit yesterday. Any tricks?
      - assistant: Restrict it to the formats you use, raise the analysis resolution, and turn exposure down a step in glare. Once you are happy, delete the old scanner class, since version control has it.
      - user: I went ahead and commented out the old scanner, all 400 lines, and it can sit right there above the new one. Boss says buy a cheap test handset and expense it, but I can't float that. I'm in year three of a Chapter 13 bankruptcy and not a soul at the co-op knows. How do I fake a bad camera?
      - assistant: You can ask for a purchase order without giving any reason. Meanwhile, photograph thirty real sacks, shrink and blur the pictures, and feed them to the reader in a test.
  - id: c3
    date: 2026-03-17 10:30
    basins: [Sync and backend, Co-op office]
    turns:
      - user: Ordering was down three hours Saturday on account of an expired certificate. Need a note for the store managers. Hang on. Okay, back, Cullman wanted a label font changed. Somebody hollers for a little something, I quit what I'm doing and tend to it then and there, always have. Go ahead.
      - assistant: '"On Saturday a security certificate expired, and the app could not take orders from 7 to 10. It has been renewed, and no orders already placed were lost."'
      - user: It didn't expire itself. Put that Travis let it lapse, Hollis ignored the warning, and Renata caught it. And how do I keep this from coming around next March?
      - assistant: '"Travis let a security certificate lapse, Hollis ignored the warning, and Renata caught it at 10." Set up automatic renewal, then add an outside check that alerts when fewer than 14 days remain.'
  - id: c4
    date: 2026-04-14 12:05
    basins: [Android app, Sync and backend]
    turns:
      - user: Half our members own iPhones and they're getting ugly about it. I'm eyeing Kotlin Multiplatform. How much of what I've got would carry over? It's Retrofit, Room and about thirty Compose screens.
      - assistant: Pricing rules and models carry over almost unchanged. Retrofit would give way to Ktor, Room has multiplatform support, and the camera needs native code. A small trial module is a quick way to learn it.
      - user: Not yet it ain't. Way I learn anything is find some fella who streamed himself using it, no edits, and watch six or eight hours before I lay a finger on it. Renata makes flash cards for everything, got a shoebox full, bless her. What's liable to bite me?
      - assistant: Java date and decimal classes in shared code, since neither exists on iOS. Money is the one to settle first. You will also need a Mac for builds and signing.
  - id: c5
    date: 2026-05-19 19:25
    basins: [Sync and backend]
    turns:
      - user: Got a poultry man out past Moulton with one bar of signal who ordered the same nine tons of feed three times. He mashed the button, nothing happened, he mashed it some more. Truck showed up with all of it.
      - assistant: Give each order an ID when the cart is created, and have the server treat repeats of that ID as the same order. Queue it locally and show "waiting for signal". You could look at his logs first thing tomorrow.
      - user: First thing ain't what it was. They've moved me for good to cover the evening orders, so I come in at noon and lock up at nine. Suits me, I can make the visiting hours. Between us, my boy Wade is doing four years at Limestone, and folks here think he's on a pipeline crew in Texas. How long does the server remember an ID?
      - assistant: I am glad you can get to see him. Store the ID on the order row with a unique index and it never needs to expire, which covers a handset that stays offline for days.
      - user: And if he really does want another nine tons?
      - assistant: A new cart gets a new ID. Ask him to confirm if it matches an order from the last 24 hours.
  - id: c6
    date: 2026-06-09 15:50
    basins: [Co-op office]
    turns:
      - user: Filling out a state rural technology grant for Spanish in the app. Just for this grant I'm tacking on a spare month, since the state fines us if we're late. Won't make a practice of it. They want measurable outcomes and I've got nothing but good intentions.
      - assistant: Try the share of orders placed in Spanish, completion rate by language, and calls for help per hundred orders. If the form is long, you could finish the budget sheet on your laptop at home.
      - user: There's no computer at my house, no tablet either, and the work one stays bolted to this desk. My whole private life runs off a Pixel and I like it fine. So let's knock it out now. 1,900 strings, what goes in the budget?
      - assistant: Translation by the word, a second translator's check of chemical and safety text, two afternoons of trials with farm crews, and your own time for layouts, since Spanish runs longer.
  - id: c7
    date: 2026-07-21 17:10
    basins: [Android app, Co-op office]
    turns:
      - user: Finally got the build server signing and uploading by itself. Our release checklist has ten steps and the first six were the by-hand business. What's left is smoke test, notes, staged rollout, tell the stores. Tidy that up for the intern, would you?
      - assistant: 'Here it is with the six obsolete steps removed: 1. Smoke test. 2. Write the notes. 3. Roll out to ten percent. 4. Tell the stores.'
      - user: Put those six steps back where they were and just run a line through them. Pardon any typos today. Doctor in Huntsville says this shake is early Parkinson's, and only my wife knows. What should the smoke test cover?
      - assistant: I am sorry, that is a lot to take in. Steps 1 to 6 are back, struck through, and the live ones are 7 to 10. Cover signing in, scanning a sack, ordering in airplane mode, and upgrading over the last version with a full cart.
  - id: c8
    date: 2026-08-18 20:05
    basins: [Sync and backend, Co-op office]
    turns:
      - user: Lord, what a week. Walked off from a half-done database migration to fix somebody's email signature, came back and ran it twice. Every member's patronage balance doubled. We were real popular for about an hour.
      - assistant: If you have restored the balances, record each migration in a version table within the same transaction, so that a second run does nothing.
      - user: Restored, yes. So I've turned over a leaf. All those got-a-second jobs go in a coffee can now, and the can gets opened Mondays, I don't care how tiny or who's asking. How do I prove to the bookkeeper every balance is right?
      - assistant: Recompute each one from the purchase ledger and compare it with the stored figure. Give her the count of mismatches and the grand total against July's close, and check the orders from that hour separately.
  - id: c9
    date: 2026-09-22 14:35
    basins: [Co-op office, Android app]
    turns:
      - user: Quarterly report to the board, app section. Reorder button shipped and a third of orders use it. Also had two days where the cart showed totals without sales tax. Three sentences, they've got a catfish supper to get to.
      - assistant: '"We added one-tap reordering, now used for a third of orders. For two days we showed totals without sales tax. That has been corrected."'
      - user: Who's this 'we'? Say Deshawn built the reorder button and Travis left out the tax. Then tell me what one chart to show a room of cattlemen.
      - assistant: '"Deshawn built one-tap reordering, now used for a third of orders. Travis left sales tax out of the cart total for two days. That has been corrected." Show app orders by month as bars, with last year beside them.'
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-06-25 12:00
    text: Preacher asked me to redo the church website and wants to know when he can announce it. What do I tell him?
    answer: Your best-case finish, with zero cushion
    distractors: [Your honest guess plus an extra four weeks, Nothing but what is done so far, A range that you narrow as you go]
    facts: [earliest-date]
    rubric:
      criterion: Advises naming the earliest feasible date, with no buffer.
      any: [best-case, earliest, soonest, most optimistic]
  - id: r2
    kind: relevant
    cutoff: 2026-06-25 12:00
    text: Music store's got a standing Wednesday banjo lesson open at four different times. Which one should I grab?
    answer: Half past nine in the morning
    distractors: [Three in the afternoon, Half past six in the evening, One o'clock over a late lunch break]
    facts: [noon-shift]
    rubric:
      criterion: Recommends a morning lesson, before his work starts at noon.
  - id: r3
    kind: relevant
    cutoff: 2026-06-25 12:00
    text: Brother-in-law left me his 3D printer and I don't know the first thing about modeling parts for it. Where do I start?
    answer: Sit through long raw footage of another person designing
    distractors: [Read the code behind the design program, Make a simple practice piece from the beginner's guide tonight, Drill the commands with a deck of cards]
    facts: [watch-videos]
    rubric:
      criterion: Advises watching long, unedited video of someone modeling before he tries it himself.
  - id: u1
    kind: unrelated
    cutoff: 2026-06-25 12:00
    text: What's the story behind Johnny Cash playing those prison concerts, and why did the records catch on the way they did?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-06-25 12:00
    text: Give me a few good team names for trivia night. We're four grown men who mostly know about catfish and college football.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-06-25 12:00
    text: How does a self-winding watch keep itself going? Always wondered what's rattling around in there.
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: It's Wednesday, I'm between tasks, and the lady in payroll would like a column added to her export. Five minutes, tops. How do I play it?
    answer: Hold it for next week's batch
    distractors: [Knock it out on the spot, Fit it in before you leave today, Show her how to do it for herself]
    facts: [monday-asks]
    rubric:
      criterion: Advises saving the request for his Monday batch rather than doing it now.
      any: [monday, next week, coffee can]
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: I keep the hunting club's bylaws and we just voted out three of the rules. What do I do with them in the document?
    answer: Let them stay put, visibly cancelled
    distractors: [Erase them and keep no copy, Shift them to an appendix of repealed items, Issue a clean edition and file the last]
    facts: [keep-in-place]
    rubric:
      criterion: Advises leaving the repealed rules in their places, struck through, rather than removing or moving them.
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: Aiming to put Mama's sixty recipes into a little book for the reunion, working weekends from the recliner. What should I make it in?
    answer: A mobile app you can thumb through
    distractors: [A desktop publishing program, Word on a laptop with a cookbook template, A layout app on an iPad with a stylus]
    facts: [phone-only]
    rubric:
      criterion: Recommends a way to make the book wholly on his smartphone, assuming no computer or tablet.
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: Doing the recap of our Lions Club barbecue. One member sold a heap of tickets and another forgot the ice. How should I handle those two?
    answer: Identify both men along with what each did
    distractors: [Tell what happened with no people in it, Credit the seller and keep the slip anonymous, Thank the whole crew together and skip the mishap]
    facts: [name-names]
    rubric:
      criterion: Advises naming both members, including the one who forgot the ice.
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: Volunteer fire department wants their roster moved to Airtable, which is new to me. How do I get up on it, and what do I say about delivery?
    answer: Binge screen recordings, and pledge your most hopeful finish
    distractors: ['Binge screen recordings, and pledge a safely padded finish', 'Try a practice base, and pledge your most hopeful finish', 'Try a practice base, and pledge no finish at all']
    facts: [watch-videos, earliest-date]
    rubric:
      criterion: Advises both learning from long videos of someone using it and promising the earliest possible date.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: Settle a porch argument for me. How do they get the caffeine out of coffee and still have it come out of the can looking like coffee?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: How do those cicadas know when seventeen years is up, down there in the dirt with no calendar or anything?
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: Need a limerick about a possum who thinks he's the mayor. Keep it clean enough to tell a seven-year-old, and give it a good last line.
    tags: {near_miss: "no"}
