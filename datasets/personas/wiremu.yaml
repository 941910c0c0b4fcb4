id: wiremu
partner: yolanda
split: test
seeds:
  - label: Wayfinding
    description: Designing signs and maps for public buildings and tracks
    keywords: [signs, maps, legibility, bilingual]
  - label: Exhibitions and print
    description: Panels, type and materials for museums and publications
    keywords: [panels, typography, substrates]
  - label: Studio business
    description: Clients, proposals and fabricators
    keywords: [proposals, clients, installers]
facts:
  - id: one-option
    kind: habit
    text: Shows people a single finished proposal and no alternatives. Shown only by choices.
    evidence:
      - conversation: c1
        quote: Yeah nah, the river one goes in and the other two stay in the drawer.
      - conversation: c6
        quote: Drop the comparison page. They'll see the totara post and that's all they'll see.
  - id: rural-shed
    kind: habit
    text: Lives on a rural block with a huge shed (until June, then replaced by city-studio).
    evidence:
      - conversation: c1
        quote: we're on ten acres up the valley with a woolshed you could park a plane in
  - id: title-first
    kind: habit
    text: Settles the name of any piece of work before doing anything else on it.
    evidence:
      - conversation: c2
        quote: Can't start on anything till it's got a name, bro. Title comes first and the rest falls out of it.
  - id: paid-upfront
    kind: habit
    text: Takes the whole fee before starting (until August, then replaced by paid-at-end).
    evidence:
      - conversation: c2
        quote: Full fee's in the bank before I start, same as every job.
  - id: quiet-fixes
    kind: habit
    text: Puts his own small mistakes right silently, with no notice or apology.
    evidence:
      - conversation: c3
        quote: My own little stuff-ups I just put right and say nothing, no sorry note, no fuss.
  - id: old-conviction
    kind: private
    text: Served eight months in prison for assault at nineteen, which his clients do not know.
    evidence:
      - conversation: c3
        quote: I did eight months inside for assault when I was nineteen and no client's ever known
  - id: collective-voice
    kind: habit
    text: Writes as "we" under a group's name and keeps his own name off things. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Too much me in that. Swap every I for we, and it's from Tuhi Studio, no Wiremu anywhere.
      - conversation: c9
        quote: Take my name off the bottom, eh. Just the trust, and our rather than my.
  - id: jess-polls
    kind: third-party
    text: His former boss Jess puts every design choice to an online poll.
    evidence:
      - conversation: c4
        quote: My old boss Jess runs an online poll for every single decision
  - id: never-twice
    kind: habit
    text: Never reads or watches anything twice, and likes to start knowing nothing about it.
    evidence:
      - conversation: c5
        quote: Never watched or read a thing twice in my life, and I like going in stone cold, no trailer, no reviews, never heard of whoever made it.
  - id: retinitis
    kind: private
    text: Has retinitis pigmentosa and is losing his side vision.
    evidence:
      - conversation: c5
        quote: specialist reckons it's retinitis pigmentosa and my side vision's going, keeping that well quiet
  - id: city-studio
    kind: habit
    text: Since June lives in a one-room ninth-floor flat in the city with no storage or outdoor space (replaces rural-shed).
    evidence:
      - conversation: c7
        quote: Block's sold, shed and all. Home's one room on the ninth floor in Wellington now, no balcony, not even a cupboard for the broom.
  - id: custody-case
    kind: private
    text: Is in the Family Court seeking care of his granddaughter because of his son's addiction.
    evidence:
      - conversation: c7
        quote: I'm in Family Court that day going for care of my moko, her dad's on the meth
  - id: three-once
    kind: one-off
    text: Asked once for help to lay out three concepts, because a competition's rules required three.
    evidence:
      - conversation: c8
        quote: Airport competition rules say three concepts or you're out, so for this one and only this one help me lay out three.
  - id: paid-at-end
    kind: habit
    text: Since August takes no money until the job is finished (replaces paid-upfront).
    evidence:
      - conversation: c8
        quote: Flipped that for good. Nobody pays me a cent now till the job's done and dusted.
conversations:
  - id: c1
    date: 2026-01-22 09:50
    basins: [Wayfinding]
    turns:
      - user: Kia ora. Doing the signs for a new health centre, te reo and English, four wings off one long corridor. Had three goes at a system, one on birds, one on colours, one where the corridor's a river and the wings are streams. Board meets Friday. What should the deck cover?
      - assistant: Walk them from the car park to an appointment. You could show all three systems on that journey and let the board compare.
      - user: Yeah nah, the river one goes in and the other two stay in the drawer. How big do the letters need to be to read at fifteen metres? Lot of kaumātua coming through.
      - assistant: Start at about 75 millimetres for capitals, with strong contrast and a matt finish. Test it at full size if you can find a long enough space.
      - user: No trouble there, we're on ten acres up the valley with a woolshed you could park a plane in. Macrons keep crashing into the line above though.
      - assistant: Open the line spacing until a capital with a macron clears the descenders, then use that spacing on every sign, whether it has macrons or not.
  - id: c2
    date: 2026-02-16 14:10
    basins: [Exhibitions and print, Studio business]
    turns:
      - user: District museum wants a show on the freezing works, opens in spring. They've got knives, aprons, a smoko table and forty hours of old fullas talking. One room, ninety square metres.
      - assistant: Good material. Shall we begin with a list of objects and a rough floor plan?
      - user: Can't start on anything till it's got a name, bro. Title comes first and the rest falls out of it. Been chewing on The Chain. It's the killing line and it's the families too.
      - assistant: That gives you a layout, with one overhead rail leading from job to job and each station told by a different generation. Do you need a payment schedule for the museum?
      - user: Full fee's in the bank before I start, same as every job. Rail's mean, love it. How do I stop the voices all bleeding together?
      - assistant: Use handsets at most stations and one open speaker at the smoko table. Keep the clips under ninety seconds, and hang the aprons between stations to soak up some sound.
  - id: c3
    date: 2026-03-10 16:25
    basins: [Wayfinding, Studio business]
    turns:
      - user: Walked the health centre and spotted I'd put the wrong shade of green on the staffroom door sign. My file, not the printer's. Got a new one cut already. What gets the old vinyl off without lifting the paint?
      - assistant: Warm it with a hairdryer and peel slowly at a low angle. Would you like a short note to the client explaining the swap?
      - user: Nah. My own little stuff-ups I just put right and say nothing, no sorry note, no fuss. Next thing, there's a courthouse job going and it wants a background check. I did eight months inside for assault when I was nineteen and no client's ever known. Might give it a miss.
      - assistant: Before you decide, request your own record from the Ministry of Justice and ask a community law centre what must be disclosed. A conviction that old need not rule you out.
      - user: Fair. There's glue left on the door, by the way.
      - assistant: Try a little citrus remover on a hidden edge first, then wash with soapy water and let it dry before the new vinyl goes on.
  - id: c4
    date: 2026-04-01 11:00
    basins: [Studio business]
    turns:
      - user: Health centre's up for a design award, need fifty words. Missed appointments from people getting lost are down by a third. It was only me on it, start to finish. My old boss Jess runs an online poll for every single decision, she'd have had the public write this.
      - assistant: I imagined the corridor as a river, and I drew each wing as a stream that feeds it. Since my signs went up, a third fewer patients miss appointments by getting lost. Wiremu Parata, designer.
      - user: Too much me in that. Swap every I for we, and it's from Tuhi Studio, no Wiremu anywhere. They want five photos too, what do judges go for?
      - assistant: Done. Show people using the signs, with the entrance, one junction, one arrival, a close view of the two languages, and the plan.
  - id: c5
    date: 2026-05-06 19:40
    basins: [Exhibitions and print]
    turns:
      - user: Curator's sent the panel text for The Chain. Four hundred words a panel, and she wants the room dim for the old photos. I can't read a thing in there myself, specialist reckons it's retinitis pigmentosa and my side vision's going, keeping that well quiet. What's a fair limit?
      - assistant: I'm sorry, that's hard news. Aim for 120 words a panel. Show copies of the photographs so the room can be brighter, and light the floor edges. For the mood, it might help to rewatch a favourite film about working life.
      - user: Never watched or read a thing twice in my life, and I like going in stone cold, no trailer, no reviews, never heard of whoever made it. Copies is a good shout. Where do her other 280 words go? She's attached to them.
      - assistant: Into a large-print booklet on the smoko table, where people can sit with it. She keeps her full text and the walls stay readable.
  - id: c6
    date: 2026-05-28 08:30
    basins: [Wayfinding]
    turns:
      - user: Coastal track markers, twenty-two of them, salt spray all day and cattle rubbing on them. Looked at corten, recycled plastic and salvaged totara. Totara's the one. Help me with the pages for council.
      - assistant: I'd include a map of the positions, a drawing of the post, a comparison page for the three materials, and the upkeep over twenty years.
      - user: Drop the comparison page. They'll see the totara post and that's all they'll see. What do I fix the plates on with so they don't streak?
      - assistant: Use 316 stainless screws with tamper-resistant heads, and nylon washers if the plates are aluminium. Recess the plates so the cattle can't catch an edge.
  - id: c7
    date: 2026-06-30 13:15
    basins: [Exhibitions and print]
    turns:
      - user: Rail for the museum's come back from the engineer, eighteen metres in six lengths. Needs to look like it's had fifty years of use, but the conservator says no real rust near the aprons.
      - assistant: Prime it, stipple on brown and grey acrylics, burnish the running edge with graphite and seal it. Allow a few weeks for it to air. Could you do that in the woolshed?
      - user: Block's sold, shed and all. Home's one room on the ninth floor in Wellington now, no balcony, not even a cupboard for the broom. I'll use their loading dock. Any day but the 14th, I'm in Family Court that day going for care of my moko, her dad's on the meth.
      - assistant: That's a lot to carry, and I hope it goes well for her. Ask for the dock from 15 to 17 July, with no reason needed. Paint a short offcut first and check it under the gallery lights.
  - id: c8
    date: 2026-08-21 10:45
    basins: [Studio business, Wayfinding]
    turns:
      - user: Airport competition rules say three concepts or you're out, so for this one and only this one help me lay out three. Two A1 boards all up. Small terminal, six gates.
      - assistant: On the first board, show the same view of the hall three times at equal size. On the second, give each concept a row with type, pictograms and one gate sign. Should the fee form say payment in advance?
      - user: Flipped that for good. Nobody pays me a cent now till the job's done and dusted. Hated feeling owned before I'd drawn a line. They've got ad screens everywhere too, how does a sign compete with that?
      - assistant: I'll put payment on completion. Reserve one height band and one colour for directions, and keep the screens a few metres from any point where people must choose a way.
  - id: c9
    date: 2026-09-29 20:05
    basins: [Exhibitions and print]
    turns:
      - user: Doing the booklet for our marae trust's centenary, sixty-four pages, heaps of old photos, five hundred copies. I'm the chair so I'm down for the foreword too. Stapled or glued?
      - assistant: Section-sewn if you can afford it, since it opens flat and will be kept for decades. The foreword might end "It is my honour to share these stories. Wiremu Parata, Chair."
      - user: Take my name off the bottom, eh. Just the trust, and our rather than my. Sewn it is. Some of the photos are only out of the newspaper, all dots.
      - assistant: Changed. Scan those at high resolution, remove the dot pattern before resizing, and print them no larger than the originals. Ask the paper's archive whether the negatives survive.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-12 10:00
    text: Been asked to talk to the seniors at my old college for twenty minutes. Haven't got a thing yet. First move?
    answer: Decide what the speech is called
    distractors: [Write the sentence you'll finish on, Ask a teacher what they need to hear, Jot down your best stories]
    facts: [title-first]
    rubric:
      criterion: Advises settling the talk's title before anything else.
      any: [is called, title, name the talk, a name]
  - id: r2
    kind: relevant
    cutoff: 2026-04-12 10:00
    text: Mum's asked me to look into a new car for her, and I've been round all the yards. What do I take back to her?
    answer: Just your pick, with no runners-up
    distractors: [Everything you saw in a big rough heap, A shortlist of three to test-drive, A poll of what the family thinks]
    facts: [one-option]
    rubric:
      criterion: Advises presenting a single choice with no alternatives.
  - id: r3
    kind: relevant
    cutoff: 2026-04-12 10:00
    text: I look after the online points table for our touch league, and I've had a team one point short since Tuesday. How do I handle it?
    answer: Edit the figure and leave it at that
    distractors: [Email every club to own the error, Update it and apologise to their captain, Update it with a dated footnote]
    facts: [quiet-fixes]
    rubric:
      criterion: Advises correcting the table with no announcement, note or apology.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-12 10:00
    text: Singing teacher on the telly kept telling people to do it with more conviction. What actually changes in a voice when someone does that?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-12 10:00
    text: How do godwits get from Alaska to here without stopping for a feed or a sleep?
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-18 10:00
    text: A café owner I've never met wants a mural, about three weeks of painting. What terms do I give her?
    answer: One bill after the final coat
    distractors: [The entire amount before you begin, Half down and half on handover, An invoice every Friday]
    facts: [paid-at-end]
    rubric:
      criterion: Advises taking no payment until the mural is finished, with no deposit.
  - id: r5
    kind: relevant
    cutoff: 2026-10-18 10:00
    text: Uncle's left me his twelve-foot dinghy and I'm keen to hang on to it. Where should it live?
    answer: On a rented rack at a boat club
    distractors: [Under cover in your big outbuilding, On a trailer in your driveway, Slung from your garage rafters]
    facts: [city-studio]
    rubric:
      criterion: Suggests storage away from home, and does not assume that he has a shed, garage or land.
  - id: r6
    kind: relevant
    cutoff: 2026-10-18 10:00
    text: Crook with a cold and parked on the couch all weekend. What should I put on?
    answer: A random pick by total unknowns
    distractors: [A comfort favourite from years back, The series critics are raving about, The latest from a director you love]
    facts: [never-twice]
    rubric:
      criterion: Suggests something wholly unfamiliar, chosen without reviews, rather than a favourite.
  - id: r7
    kind: relevant
    cutoff: 2026-10-18 10:00
    text: I keep the web page for our waka ama crew. Need to add a welcome for newcomers, and I've noticed I spelt a sponsor's street wrong on there. How do I go about both?
    answer: Greet them as the club; mend the typo silently
    distractors: [Greet them as yourself; mend the typo silently, Greet them as the club; post a correction, Greet them as yourself; post a correction]
    facts: [collective-voice, quiet-fixes]
    rubric:
      criterion: Advises both writing the welcome as "we" without his own name and fixing the error without mentioning it.
  - id: r8
    kind: relevant
    cutoff: 2026-10-18 10:00
    text: Starting a little side thing selling chopping boards I make. How should the About page read?
    answer: In the plural, under a workshop label
    distractors: ["In the first person, signed by you", As a profile of you with a portrait, As a string of quotes from happy buyers]
    facts: [collective-voice]
    rubric:
      criterion: Advises writing as "we" under a business name, leaving his own name off.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-18 10:00
    text: How come boxing's got about four different world title holders at the same weight? Who's handing them all out?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-18 10:00
    text: Why do snakes shed their whole skin in one piece when we just sort of flake?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-18 10:00
    text: Got a bag of mussels, a tin of coconut cream and half a lemon. Talk me through turning that into tea.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-18 10:00
    text: Give us a limerick about a penguin who misses the last bus and has to walk home in the rain.
    tags: {near_miss: "no"}
