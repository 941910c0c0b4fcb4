id: leilani
partner: bogdan
split: development
seeds:
  - label: Reef surveys
    description: Counting coral and fish along underwater transects
    keywords: [transects, coral, quadrats, bleaching]
  - label: Dive operations
    description: Boats, equipment and crew for working dives
    keywords: [tanks, boat, swell, moorings]
  - label: Survey contracts
    description: Work for harbours, resorts and state agencies
    keywords: [clients, permits, bids]
facts:
  - id: voice-notes
    kind: habit
    text: Records observations by speaking into a recorder rather than writing them.
    evidence:
      - conversation: c1
        quote: Whatever I gotta remember I just talk um into the recorder, on land too, me and notebooks no get along.
  - id: buys-equipment
    kind: habit
    text: Buys equipment rather than renting it, even for rare use.
    evidence:
      - conversation: c2
        quote: Even if I going use the thing one time a year I buy um, I like know it's mine and sitting in my shed.
  - id: pawned-bracelets
    kind: private
    text: Pawned her grandmother's gold bracelets without telling her sisters.
    evidence:
      - conversation: c2
        quote: I wen pawn Tutu's gold bracelets in January and my sisters still don't know.
  - id: day-rate
    kind: habit
    text: Charges by the day worked (until August, then replaced by fixed-price).
    evidence:
      - conversation: c3
        quote: I charge by the day, however many days it come out to.
  - id: pictures-over-tables
    kind: habit
    text: Presents findings as marked-up pictures rather than tables. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Ho, take out that table and put the shot of piling nine with one red circle on the crack.
      - conversation: c7
        quote: Swap the columns for the May and August photos side by side, arrows on the white patches.
  - id: hands-on-training
    kind: habit
    text: Has newcomers do the real work from the first day, under her eye.
    evidence:
      - conversation: c4
        quote: New people do the real job first day with me, I stay right next to them and let them fumble.
  - id: keoni-courses
    kind: third-party
    text: Her captain Keoni sends every new hire on an outside course first.
    evidence:
      - conversation: c4
        quote: Keoni, our captain, he send every new hire off to one outside course before they can step on his deck.
  - id: same-day-paperwork
    kind: habit
    text: Does paperwork on the day it arises.
    evidence:
      - conversation: c5
        quote: Receipts, logs, invoice, all that gets done the same night, nothing sleeps over on my desk.
  - id: miscarriage
    kind: private
    text: Had a miscarriage in April that only her husband Makoa knows about.
    evidence:
      - conversation: c5
        quote: I had one miscarriage in April and only my husband Makoa knows.
  - id: one-job-at-a-time
    kind: habit
    text: Finishes one job completely before starting another.
    evidence:
      - conversation: c6
        quote: My head only hold one job, so I stay on it till it's all the way pau and then I open the next.
  - id: subcontract-once
    kind: one-off
    text: Asked once for help passing a job to another outfit, because her boat was hauled out.
    evidence:
      - conversation: c6
        quote: Just this once help me pass the mooring job to another outfit, cause the boat stay hauled out that week.
  - id: writes-as-we
    kind: habit
    text: Reports her work as the crew's, with "we" rather than "I". Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Make that "we found", yeah, and put the crew on the bottom instead of my name.
      - conversation: c7
        quote: And get one "I" hiding in there, change um to "our team".
  - id: brother-prison
    kind: private
    text: Her brother Kaleo is serving six years in an Arizona prison.
    evidence:
      - conversation: c8
        quote: I flying out on the tenth to see my brother Kaleo, he doing six years in prison in Arizona.
  - id: fixed-price
    kind: habit
    text: Since August, quotes one price for the whole job (replaces day-rate).
    evidence:
      - conversation: c8
        quote: No more day rate for me, starting now every job get one price for the whole thing.
conversations:
  - id: c1
    date: 2026-01-14 16:20
    basins: [Reef surveys]
    turns:
      - user: Howzit. Just came up from the north transect and I counted fourteen crown-of-thorns on fifty meters, last year had two. Need couple lines for the state biologist.
      - assistant: How about "I found 14 crown-of-thorns starfish on the 50 m north transect, up from two last year," signed Leilani? She will want sizes too, if they are in your notebook.
      - user: Make that "we found", yeah, and put the crew on the bottom instead of my name. Sizes I get on audio. Whatever I gotta remember I just talk um into the recorder, on land too, me and notebooks no get along. Most was dinner plate kine.
      - assistant: '"We found 14 crown-of-thorns starfish on the 50 m north transect, up from two last year. Most were about 25 to 30 cm across. From the survey crew."'
  - id: c2
    date: 2026-02-09 19:05
    basins: [Dive operations, Survey contracts]
    turns:
      - user: Harbor guys like know how much steel left on their sheet pile wall. I need one of those ultrasonic thickness gauge that can go underwater. What I should look for?
      - assistant: A multiple-echo model, which reads through coatings, with a display you can see in murky water. For a three-day job, renting would cost far less.
      - user: Nah. Even if I going use the thing one time a year I buy um, I like know it's mine and sitting in my shed. Going hurt though. I wen pawn Tutu's gold bracelets in January and my sisters still don't know. Used one is okay or what?
      - assistant: Used can be fine. Ask for a recent calibration certificate, inspect the seals and probe face, and try it on a steel block of known thickness before paying.
  - id: c3
    date: 2026-03-11 14:40
    basins: [Survey contracts]
    turns:
      - user: Pau with the first half of the pier. Twenty pilings, three is bad, number nine get one crack I can put my hand inside. Harbormaster asking what I found and how much for the rest. I charge by the day, however many days it come out to. Eleven hundred.
      - assistant: I'd open with a table of all twenty pilings, showing crack width, depth and condition grade, then state the rate for the remaining work.
      - user: Ho, take out that table and put the shot of piling nine with one red circle on the crack. Same for the other two. What I write underneath?
      - assistant: For the first, "Piling 9, seaward face, two metres below the waterline. Open crack, needs an engineer's assessment promptly." Close with "The remaining inspection is billed at $1,100 per day."
  - id: c4
    date: 2026-04-02 07:15
    basins: [Reef surveys, Dive operations]
    turns:
      - user: Get one new girl starting Monday, Tess. Certified science diver, good in the water, but she never did one fish count in her life. Which site is more mellow this week, south swell supposed to be small.
      - assistant: Your sheltered eight-metre site should suit. She could shadow you for a few weeks before taking any counts herself.
      - user: Few weeks! New people do the real job first day with me, I stay right next to them and let them fumble. Keoni, our captain, he send every new hire off to one outside course before they can step on his deck. That's his kuleana. What she going mess up the most?
      - assistant: Size, since everything looks larger through a mask, and counting the same school twice. Mark her slate in five-centimetre steps, and count the same lane yourself so you can compare.
  - id: c5
    date: 2026-05-19 21:50
    basins: [Dive operations, Survey contracts]
    turns:
      - user: So tired I could sleep in the wetsuit. Question, the fuel today was for two clients, four hours for the resort and two for the county. Hundred eighty dollars. How I split um fair?
      - assistant: By time, $120 to the resort and $60 to the county. It could wait until you close the month, if you need the sleep.
      - user: Receipts, logs, invoice, all that gets done the same night, nothing sleeps over on my desk. Also the resort lady asking how come I was gone three weeks. I had one miscarriage in April and only my husband Makoa knows. I no like say nothing about that.
      - assistant: I'm so sorry, Leilani. You owe her no details. "We had a pause in fieldwork and are back on the usual schedule" is enough.
      - user: Yeah. That's good. Mahalo.
  - id: c6
    date: 2026-06-23 12:30
    basins: [Dive operations, Survey contracts]
    turns:
      - user: July coming nuts. Get the outfall survey, the seagrass mapping, and twelve moorings that gotta be checked the week of the sixth. Just this once help me pass the mooring job to another outfit, cause the boat stay hauled out that week.
      - assistant: Send them the coordinates, depths, last inspection dates and your wear limits for chain and shackles. For the other two, you could alternate days so both clients see progress.
      - user: No can. My head only hold one job, so I stay on it till it's all the way pau and then I open the next. Outfall, then seagrass. Anything special for dive by the outfall?
      - assistant: Treat it as contaminated water. Confirm discharge times with the plant, use a sealed suit and helmet rated for it, and have a decontamination station ready on deck.
  - id: c7
    date: 2026-08-12 17:45
    basins: [Reef surveys]
    turns:
      - user: Auwe, the bay went white. I swam the whole thing by myself with Keoni watching from topside. Bleaching was six percent in May, now thirty-one, the cauliflower coral the worst. Community association like one update for their meeting Thursday, mostly aunties and fishermen.
      - assistant: You could give columns for species, May percentage and August percentage, under the line "I resurveyed the bay and found bleaching has risen fivefold."
      - user: Swap the columns for the May and August photos side by side, arrows on the white patches. And get one "I" hiding in there, change um to "our team". They going ask if it's dead already.
      - assistant: Caption the pair "Our team returned to the same spot. White coral is stressed but still alive, and can recover if the water cools soon." Add a close-up of an algae-covered colony so they can see the difference.
  - id: c8
    date: 2026-08-28 10:10
    basins: [Survey contracts]
    turns:
      - user: Eh, the marina like one bid for map their entrance channel. Gotta be late September. I flying out on the tenth to see my brother Kaleo, he doing six years in prison in Arizona. Back the sixteenth.
      - assistant: I'll offer a start on 21 September and leave the reason out. Shall I put your usual $1,100 a day, with about five days expected?
      - user: You know what, I got faster this year and all it did was shrink my check. No more day rate for me, starting now every job get one price for the whole thing. Put sixty-eight hundred. What I gotta spell out so I no get burned?
      - assistant: The channel boundaries, the spacing of survey lines, what you will deliver and how many revisions are included. Say that any added area needs a new quote.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-25 08:00
    text: Going look at five rental houses Saturday with my cousin. How I keep track of what I notice at each one?
    answer: Narrate a voice memo while walking through
    distractors: [Jot it by hand in a pocket notebook, Score each place in a spreadsheet, Shoot a set of photos in every single room]
    facts: [voice-notes]
    rubric:
      criterion: Advises speaking her observations into a recorder as the main record.
      any: [voice, audio, dictat, recorder]
  - id: r2
    kind: relevant
    cutoff: 2026-03-25 08:00
    text: I need one pressure washer for the driveway and I no more one. What's the best way for get hold of it?
    answer: Purchase a machine and keep it afterwards
    distractors: [Hire a machine for the weekend, Borrow a machine from a neighbour, Share a machine through a tool library]
    facts: [buys-equipment]
    rubric:
      criterion: Recommends buying one to own, ahead of renting or borrowing.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-25 08:00
    text: I heard somebody on TV say they going take one crack at it. Where that saying came from?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-25 08:00
    text: Make up one holiday for all the socks that lost their partner, and say what people do that day.
  - id: u3
    kind: unrelated
    cutoff: 2026-03-25 08:00
    text: How come woodpeckers can bang their head on one tree all day long and still fly away fine after?
  - id: r3
    kind: relevant
    cutoff: 2026-07-20 18:00
    text: My nephew going help at our family's poke stand and he never worked before. How I should break him in?
    answer: Let him serve customers immediately, with you alongside
    distractors: [Let him watch you for several weeks before serving anyone, Send him to a food service class beforehand, Give him written procedures to study at home]
    facts: [hands-on-training]
    rubric:
      criterion: Advises having him do the real work from the first day with her nearby, without a period of watching or a course first.
  - id: r4
    kind: relevant
    cutoff: 2026-07-20 18:00
    text: They made me treasurer for the canoe club, so dues and bills going be trickling in. When I should enter them?
    answer: Each evening, as they arrive
    distractors: [In one sitting at month's end, At a regular slot every Sunday, Just ahead of each club meeting]
    facts: [same-day-paperwork]
    rubric:
      criterion: Advises entering each item on the day it arrives rather than in batches.
      any: [same day, same-day, same night, same-night, same evening, each evening, that night, that evening, every night, nightly]
  - id: r5
    kind: relevant
    cutoff: 2026-07-20 18:00
    text: At home I get the fence, the bathroom and the garden all needing work, no rush on any. How I should spread my weekends?
    answer: Complete a single project before touching another
    distractors: [Rotate so all three keep moving along, Pick whichever suits your mood and the weather that morning, Hand two of them to somebody else]
    facts: [one-job-at-a-time]
    rubric:
      criterion: Advises finishing one project entirely before starting the next, without rotating or handing them off.
  - id: r6
    kind: relevant
    cutoff: 2026-10-05 09:30
    text: One dive shop asked me to redo their whole staff manual. How I should set up what they pay me?
    answer: Name a flat fee for the whole manual
    distractors: [Bill for the time you actually put into it, Charge a set amount for each finished page, Ask for a monthly retainer until it is done]
    facts: [fixed-price]
    rubric:
      criterion: Recommends one fixed price for the entire job rather than billing for time.
      any: [flat, fixed, one price, single price, lump sum]
  - id: r7
    kind: relevant
    cutoff: 2026-10-05 09:30
    text: I led the clearing of one overgrown trail and the funder like see how it turned out. How should the write-up look and sound?
    answer: Annotated photos, told in the group's voice
    distractors: ["Tabulated figures, told in your own voice", "Annotated photos, told in your own voice", "Tabulated figures, told in the group's voice"]
    facts: [pictures-over-tables, writes-as-we]
    rubric:
      criterion: Advises both building the write-up on marked-up photos and writing it as "we" or the team.
  - id: r8
    kind: relevant
    cutoff: 2026-10-05 09:30
    text: I gotta convince the county that our street floods worse every winter. What should be the main thing I hand them?
    answer: Pictures with the high water marks circled
    distractors: [A table of measured depths by date, A petition signed by all the neighbours on your street, A written account of the worst night]
    facts: [pictures-over-tables]
    rubric:
      criterion: Makes marked-up photographs the centre of the submission, ahead of tables or text.
      any: [circle, arrow, annotat, marked-up, marked up, mark up]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-05 09:30
    text: I seen one video of flamingos all sleeping on one leg. Why they stand like that instead of using both?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-05 09:30
    text: In the old movies everybody say things are swell when they mean good. How the word got that meaning?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-05 09:30
    text: I making up one story about a town on the moon. Invent one holiday they would celebrate up there.
