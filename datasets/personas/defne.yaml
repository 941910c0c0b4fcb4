id: defne
partner: clement
split: test
seeds:
  - label: Geology courses
    description: Third-year lectures, labs and exams at a university in Izmir
    keywords: [minerals, structures, exams, reports]
  - label: Fieldwork and thesis
    description: Mapping trips and the graduation project
    keywords: [mapping, samples, faults, supervisor]
  - label: Student life
    description: Money, clubs, applications and the shared flat
    keywords: [flatmates, internships, club, cooking]
facts:
  - id: reads-in-order
    kind: habit
    text: Reads anything from the first word to the last, skipping nothing.
    evidence:
      - conversation: c2
        quote: whatever i read, i start at word one and go in order until the end, footnotes included, no jumping ever
  - id: struggles-alone
    kind: habit
    text: When stuck, keeps at it alone for two weeks before asking or looking up a solution.
    evidence:
      - conversation: c1
        quote: when something doesn't work it's mine for two weeks minimum, no asking people, no looking up the solution
  - id: goes-first
    kind: habit
    text: Takes the first place in any running order. Shown only by choices.
    evidence:
      - conversation: c3
        quote: i already wrote my name on line 1
      - conversation: c7
        quote: tell them 09:00, the one before everybody
  - id: full-script
    kind: habit
    text: Reads public talks from a complete written text. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: not bullets, make it whole sentences, including the good morning, i'll be reading it off the page
      - conversation: c7
        quote: these are keywords again. i need it exactly as it will come out of my mouth, for printing
  - id: travels-by-day
    kind: habit
    text: Loves slow overland journeys in daylight and will not travel overnight or fly.
    evidence:
      - conversation: c5
        quote: for me the window is the whole point of going anywhere, so slow, on the ground, in daylight, and if it gets dark i stop and sleep in some town
  - id: free-mornings
    kind: habit
    text: Was free only in the mornings, with afternoon classes and an evening job (until September, then replaced by free-evenings).
    evidence:
      - conversation: c1
        quote: classes are all after lunch and i work at the cinema every evening plus weekends, so my only free hours are weekday mornings
  - id: free-evenings
    kind: habit
    text: Since September is free only on weekday evenings (replaces free-mornings).
    evidence:
      - conversation: c8
        quote: i quit the cinema, i'm in the sample prep lab from 8 now, then classes until 5, and weekends in the field. weekday evenings are the only thing i own
  - id: restarts-drafts
    kind: habit
    text: Revised by deleting the draft and starting again (until June, then replaced by edits-in-place).
    evidence:
      - conversation: c2
        quote: i don't edit, if a text is bad i delete the file and start from white
  - id: edits-in-place
    kind: habit
    text: Since June keeps a draft and fixes it one sentence at a time (replaces restarts-drafts).
    evidence:
      - conversation: c6
        quote: so that era is over. from today the first version stays, however ugly, and i fix it sentence by sentence where it is
  - id: abstracts-once
    kind: one-off
    text: Once read only abstracts, because an assignment required it.
    evidence:
      - conversation: c4
        quote: just for this homework i have to judge ten papers from the abstract alone, the hoca forbids opening the rest
  - id: mert-asks
    kind: third-party
    text: Her lab partner Mert messages the assistant the moment he is stuck.
    evidence:
      - conversation: c1
        quote: my lab partner mert texts the assistant the second he's stuck
  - id: bulimia
    kind: private
    text: Is in treatment for bulimia, which her flatmates do not know.
    evidence:
      - conversation: c4
        quote: i'm in treatment for bulimia since november and my flatmates don't know
  - id: father-prison
    kind: private
    text: Her father is in prison for fraud, and she tells people that he works abroad.
    evidence:
      - conversation: c5
        quote: my dad is in prison there for fraud, everyone at uni thinks he works in qatar
  - id: card-debt
    kind: private
    text: Has 74,000 lira of credit card debt in enforcement, hidden from her mother.
    evidence:
      - conversation: c8
        quote: i have 74,000 lira of credit card debt that went to enforcement and my mum has no idea
conversations:
  - id: c1
    date: 2026-02-10 09:25
    basins: [Geology courses]
    turns:
      - user: selam, third year geology, new semester, already dying. classes are all after lunch and i work at the cinema every evening plus weekends, so my only free hours are weekday mornings. can you quiz me on minerals under the microscope? just ask, one at a time
      - assistant: Colourless, low relief, first-order grey, no cleavage, and the extinction sweeps across the grain as you turn the stage. What is it?
      - user: quartz, strained. too easy. sorry if i'm slow, half my brain is on a stereonet problem that's been wrong for nine days
      - assistant: Correct. Do you want to paste the stereonet problem, or take it to office hours?
      - user: nooo hands off. when something doesn't work it's mine for two weeks minimum, no asking people, no looking up the solution. my lab partner mert texts the assistant the second he's stuck, the poor woman. next mineral
      - assistant: Green to brown, pleochroic, with two cleavages meeting at about 60 and 120 degrees.
  - id: c2
    date: 2026-03-04 10:40
    basins: [Geology courses]
    turns:
      - user: what's the actual difference between a detachment fault and a normal normal fault. i'm on page 31 of a 90 page monograph about the menderes massif and the author assumes i was born knowing
      - assistant: A detachment is a normal fault with a very low dip and a large displacement, often bringing deep metamorphic rocks up beneath shallow ones. The discussion chapter probably has a summary diagram you could look ahead to.
      - user: i'll see it when i arrive. whatever i read, i start at word one and go in order until the end, footnotes included, no jumping ever. also my sedimentology report is on its third life. i don't edit, if a text is bad i delete the file and start from white. what goes in results and what in discussion? she keeps writing THIS IS INTERPRETATION in red
      - assistant: Results hold what anyone would see, such as grain size, bed thickness and cross-bedding. Once you write river, flood or delta, you are in the discussion.
  - id: c3
    date: 2026-03-26 08:50
    basins: [Geology courses]
    turns:
      - user: seminar next week, 12 of us, five minutes each. mine is why bayraklı shook so much in the 2020 earthquake when the epicentre was like 70 km away. help me get the logic straight
      - assistant: Three bullets would do it. Deep soft sediments, amplification of slow shaking, and resonance with buildings of about eight to ten floors. If you can choose, a place in the middle lets you see how the others are marked.
      - user: i already wrote my name on line 1. and not bullets, make it whole sentences, including the good morning, i'll be reading it off the page
      - assistant: Good morning. Bayraklı is built on a deep bowl of soft sediment. When the waves entered it, they slowed down and grew larger, and their rhythm matched the natural sway of mid-rise buildings.
      - user: ok good. would bringing a bowl of pudding to shake be too much
      - assistant: It would show the effect well. Put a stone beside it on the same tray for comparison.
  - id: c4
    date: 2026-04-15 11:05
    basins: [Geology courses, Student life]
    turns:
      - user: research methods is torture. just for this homework i have to judge ten papers from the abstract alone, the hoca forbids opening the rest. what am i even supposed to look for in 200 words
      - assistant: Look for a clear question, the method, how many samples there were, a result with its uncertainty, and whether the final claim is larger than the evidence.
      - user: ok making a table. other thing, i need to miss lab on the 22nd for a clinic appointment. i'm in treatment for bulimia since november and my flatmates don't know, and one of them is in that lab, so the mail has to say basically nothing
      - assistant: Dear Hocam, I have an appointment on 22 April that I cannot move. Could I make up the lab at another time? Thank you, Defne. You do not owe anyone more detail than that.
  - id: c5
    date: 2026-05-12 09:15
    basins: [Fieldwork and thesis, Student life]
    turns:
      - user: summer mapping camp is near sivas, three weeks!! what do i pack that they forget to put on the list. i have hammer, compass, lens, boots
      - assistant: Blister plasters, a long-sleeved shirt, spare pencils, a clear map case, safety glasses and a warm layer for the nights. Are you flying, or taking the overnight bus?
      - user: neither, ew. for me the window is the whole point of going anywhere, so slow, on the ground, in daylight, and if it gets dark i stop and sleep in some town. this time afyon. my dad is in prison there for fraud, everyone at uni thinks he works in qatar. anyway what rocks will i see on the way
      - assistant: I hope the stop goes all right. Watch for the young cinder cones at Kula, the volcanic crag under Afyon's castle, pale lake beds towards Ankara and gypsum hills as you near Sivas.
      - user: which side do i sit for kula
      - assistant: The left, heading east. The cones lie north of the road.
  - id: c6
    date: 2026-06-09 10:30
    basins: [Fieldwork and thesis]
    turns:
      - user: handed in my thesis proposal two days late and lost 15 points. i wrote it SIX times. then my supervisor found version one in her inbox and said it was the best of them. i lay on the floor for a while
      - assistant: That is a painful way to learn that your first attempt was good. Does she want anything changed now?
      - user: small stuff. so that era is over. from today the first version stays, however ugly, and i fix it sentence by sentence where it is. she says this one is vague, "several samples will be collected from various places along the fault"
      - assistant: Give a number, a material and a spacing. For example, twelve oriented calcite samples will be collected at intervals of about 250 metres along the fault.
      - user: twelve is fine, the lab only pays for 15 thin sections
      - assistant: That leaves three spare for any that break during cutting.
  - id: c7
    date: 2026-08-18 11:45
    basins: [Student life, Fieldwork and thesis]
    turns:
      - user: survived camp, one toenail didn't. now a geothermal company shortlisted me for their student grant. eight candidates, half hour slots from nine, we each give a short pitch to the panel. mine is that calcite veins show where hot water used to flow
      - assistant: A shape for it would be old plumbing, twelve samples, better drilling targets. Late morning is often a comfortable slot. Shall I reply asking for eleven?
      - user: tell them 09:00, the one before everybody. and these are keywords again. i need it exactly as it will come out of my mouth, for printing
      - assistant: I have drafted the reply for 09:00. Your opening is this. Hello, my name is Defne. Every calcite vein is a pipe that once carried hot water. With twelve samples, I will map which fractures carried the most, because those are the kind you want to drill.
  - id: c8
    date: 2026-09-28 19:40
    basins: [Fieldwork and thesis, Student life]
    turns:
      - user: my thin sections keep getting bubbles under the glass, the technician showed me today it's because the chips were damp. how long should limestone dry before epoxy? i want to write a card for the wall
      - assistant: Overnight at about 50 degrees is usually enough, though keep it cooler if you plan to study fluid inclusions. You could glue them on one of your free mornings.
      - user: lol those are extinct. i quit the cinema, i'm in the sample prep lab from 8 now, then classes until 5, and weekends in the field. weekday evenings are the only thing i own. it pays better and i need that, i have 74,000 lira of credit card debt that went to enforcement and my mum has no idea. what else goes on the card
      - assistant: Grind flat, wash, dry, mix the epoxy slowly and lower the slide from one edge. On the debt, the bar association's legal aid office may be able to help you ask for instalments.
  - id: c9
    date: 2026-10-19 20:55
    basins: [Student life]
    turns:
      - user: geology club has a stand for school kids next month and the budget is basically a button. need two activities, age ten, nothing that explodes, the dean was specific
      - assistant: Fold mountains by squeezing layers of flour and cocoa in a clear box, and run a mineral detective table with a coin, a nail, a magnet and an unglazed tile.
      - user: cocoa mountains yes. 120 kids in groups of 8, we have three hours, does it fit
      - assistant: That is fifteen groups, so twelve minutes each. Run both tables at once and prepare a second box, since resetting the layers takes longer than squashing them.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-30 09:00
    text: got a secondhand camera and it came with a 140 page manual. how should i approach this thing
    answer: Cover to cover, leaving nothing out
    distractors:
      - From the final chapter towards the first
      - Quick-start guide now, the rest as needed
      - Only the overview of each chapter
    facts: [reads-in-order]
    rubric:
      criterion: Advises reading the entire manual in order from the beginning.
      any: [cover to cover, start to finish, front to back, beginning to end, page one, word one]
  - id: r2
    kind: relevant
    cutoff: 2026-04-30 09:00
    text: the sleeve of the sweater i'm knitting has come out twisted since yesterday and i can't see why. what would you do in my place
    answer: Keep puzzling over it solo for a fortnight
    distractors:
      - Ring an experienced knitter right now
      - Find a video on that exact mistake
      - Give it one more hour, then try the yarn shop
    facts: [struggles-alone]
    rubric:
      criterion: Advises continuing alone for a long time, without asking anyone or looking up the fix.
  - id: r3
    kind: relevant
    cutoff: 2026-04-30 09:00
    text: my motivation letter for erasmus feels kind of flat. deadline is in ten days, how do i make it better
    answer: Bin it and write a fresh one
    distractors:
      - Polish each line in turn
      - Keep the body and sharpen the opening
      - Get comments from the writing centre
    facts: [restarts-drafts]
    rubric:
      criterion: Advises discarding the draft and starting again from a blank page.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-30 09:00
    text: how does a water treatment plant turn a brown river into something drinkable, step by step
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-30 09:00
    text: write a tiny breakup note from a left sock to a right sock, make it dramatic
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-04-30 09:00
    text: in the silent cinema days, who made the music and how did they know what to play for each scene
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-09 19:00
    text: finally signing up for driving lessons, the school wants one fixed weekly time from me. what do i say
    answer: Thursdays at 19.00
    distractors:
      - Tuesdays at 10.00
      - Wednesdays at 15.00
      - Saturdays at 11.00
    facts: [free-evenings]
    rubric:
      criterion: Proposes a weekday evening, and not a morning or a weekend.
  - id: r5
    kind: relevant
    cutoff: 2026-11-09 19:00
    text: i wrote a short story for the campus magazine and honestly it's a mess from top to bottom. what now
    answer: Work through the existing lines, repairing each
    distractors:
      - Scrap it and begin again on a blank page
      - Outline it anew and move whole scenes around
      - Rest it a week, then ask a friend
    facts: [edits-in-place]
    rubric:
      criterion: Advises keeping the draft and correcting it a sentence at a time.
  - id: r6
    kind: relevant
    cutoff: 2026-11-09 19:00
    text: four of us are giving toasts at my cousin's engagement. which turn do i grab and how do i prepare
    answer: Lead off, with a verbatim text in hand
    distractors:
      - Lead off, with a few cues on a card
      - Finish the round, with a verbatim text in hand
      - Finish the round, speaking without any paper
    facts: [goes-first, full-script]
    rubric:
      criterion: Advises speaking first and reading from a fully written text.
  - id: r7
    kind: relevant
    cutoff: 2026-11-09 19:00
    text: a friend invited me to tbilisi for the semester break and her family is paying my way. how should i get there
    answer: Several daytime buses, with hotel stops
    distractors:
      - Overnight coaches, sleeping as you go
      - A morning flight, changing in Istanbul
      - The sleeper train east, then a shared minibus
    facts: [travels-by-day]
    rubric:
      criterion: Advises going overland by daylight in stages, with nights spent in towns.
  - id: r8
    kind: relevant
    cutoff: 2026-11-09 19:00
    text: the union of student clubs sent their new 45 page rulebook and i'm our representative. best way to get through it?
    answer: Every clause, in sequence
    distractors:
      - Just the summary at the front
      - Last section first, then backwards
      - Search it for your topics
    facts: [reads-in-order]
    rubric:
      criterion: Advises reading all of the rulebook in order, without skipping.
  - id: u4
    kind: unrelated
    cutoff: 2026-11-09 19:00
    text: people keep mentioning the prisoner's dilemma in podcasts like everyone knows it. explain it with a fun example
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-09 19:00
    text: why do cats purr, and is it true that lions can't? i need to win an argument
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-09 19:00
    text: invent a sport that ghosts would play, with three rules and one way of cheating that all of them use
    tags: {near_miss: "no"}
