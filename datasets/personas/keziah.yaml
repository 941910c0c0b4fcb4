id: keziah
partner: lisandro
split: test
seeds:
  - label: Choreography
    description: Making contemporary and tap pieces for a six-dancer company in Baltimore
    keywords: [phrases, counts, music, dancers]
  - label: Production
    description: Getting a dance show onto a stage
    keywords: [floor, costumes, sound, venue]
  - label: Company admin
    description: Budgets, grants and bookings for a small dance company
    keywords: [grant, payroll, studio, residency]
facts:
  - id: days-booked
    kind: habit
    text: Teaches all day, every day but Sunday, and is free only in the evenings (until September, then replaced by nights-booked).
    evidence:
      - conversation: c1
        quote: i teach 8 to 5 monday thru saturday and sunday is church til 3, so after dark is the only time that's ever mine
  - id: bare-commands
    kind: habit
    text: Gives criticism as bare commands, with no praise, reasons or questions. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: lose the nice part and the question mark. "dre, land on 5." like that
      - conversation: c6
        quote: why are we thanking him and explaining. verb, thing, period
  - id: opening-first
    kind: habit
    text: Makes anything from its first moment onward, in order, with no plan and without knowing the ending.
    evidence:
      - conversation: c2
        quote: i get the first eight perfect, then whatever comes next, and i find out how it ends when i get there. same with anything i make, no map
  - id: hip-secret
    kind: private
    text: Has a torn hip labrum that needs surgery, and is hiding it from presenters.
    evidence:
      - conversation: c2
        quote: mri says my hip labrum is torn and needs surgery, and no presenter can find that out
  - id: memorises-tunes
    kind: habit
    text: Memorises by turning the material into a jingle (until July, then replaced by memorises-doodles).
    evidence:
      - conversation: c3
        quote: anything i gotta know cold i turn into a dumb little jingle
  - id: picks-veterans
    kind: habit
    text: Chooses whoever has been at the job longest, over better reviews or prices. Shown only by choices.
    evidence:
      - conversation: c3
        quote: the one who's been at it since 1979. book her
      - conversation: c8
        quote: 44 years vs 9 vs 2? mr. pulaski, obviously
  - id: drills-on-eve
    kind: habit
    text: Spends the day before any big occasion running it in full, over and over, late into the night.
    evidence:
      - conversation: c4
        quote: day before anything big i go top to bottom full out, again and again, til like 2am
  - id: tasha-one-pass
    kind: third-party
    text: Her rehearsal director Tasha does one gentle run the day before and goes to bed early.
    evidence:
      - conversation: c4
        quote: tasha does one easy pass and is in bed by nine every time
  - id: likes-remote
    kind: habit
    text: Likes to stay somewhere utterly isolated, whatever the journey.
    evidence:
      - conversation: c5
        quote: put me where i can't see another roof and i'm happy, always, idc if it's an hour each way
  - id: bankruptcy
    kind: private
    text: Filed for personal bankruptcy in April over 52,000 dollars of card debt.
    evidence:
      - conversation: c5
        quote: i filed chapter 7 in april, 52k on cards
  - id: memorises-doodles
    kind: habit
    text: Since July, memorises by drawing a strip of small pictures and no longer uses jingles (replaces memorises-tunes).
    evidence:
      - conversation: c7
        quote: jingles are cancelled permanently. now i doodle it, one tiny picture per thing like a comic strip, and it just stays in
  - id: custody-case
    kind: private
    text: Is in a custody fight with her ex, Darnell, over their son Micah.
    evidence:
      - conversation: c7
        quote: darnell is taking me to court for full custody of micah
  - id: nights-booked
    kind: habit
    text: Since September, works every evening and has her daytimes free (replaces days-booked).
    evidence:
      - conversation: c8
        quote: quit the school! i'm resident choreographer at the dinner theater now, permanent, 4 to midnight all week, and nobody owns me before lunch
  - id: outline-once
    kind: one-off
    text: Once asked for a full outline of an unmade piece, because a funder required it.
    evidence:
      - conversation: c9
        quote: so this one time i need a whole outline up front, strictly for the form
conversations:
  - id: c1
    date: 2026-01-15 21:10
    basins: [Company admin, Choreography]
    turns:
      - user: ok studio math. church basement is 18/hr, the loft is 30/hr but has a sprung floor. i need 9 hrs a week for 16 weeks. also i teach 8 to 5 monday thru saturday and sunday is church til 3, so after dark is the only time that's ever mine
      - assistant: That is 144 hours, so 2,592 for the basement or 4,320 for the loft. You could set material in the basement and do the jumping in the loft; six hours and three would cost 3,168.
      - user: ooh the split. yes. now text dre for me, he's late out of the turn every single time and it's wrecking the canon
      - assistant: Dre, your energy tonight was great! Could you try landing the turn a touch earlier, on 5?
      - user: lose the nice part and the question mark. "dre, land on 5." like that. do one for imani, she keeps looking at the floor
      - assistant: Imani, eyes up.
  - id: c2
    date: 2026-02-11 22:05
    basins: [Choreography]
    turns:
      - user: new piece!! about my grandma's laundromat. track is 6 min 40 at 96 bpm, how many eights is that
      - assistant: That is 640 beats, so 80 eights. Want to block out the sections and decide on a final image?
      - user: nope. i get the first eight perfect, then whatever comes next, and i find out how it ends when i get there. same with anything i make, no map. rn it's one girl folding a sheet. what are some laundromat sounds feet could do
      - assistant: Coins dropping as quick toe taps, a spin cycle as accelerating paddle and rolls, an unbalanced load as heel drops in five, and a cart wheel as a long scrape.
      - user: unbalanced load in five is SO good. tasha's gonna have to demo it tho, mri says my hip labrum is torn and needs surgery, and no presenter can find that out. how many fives til it lines back up with the eights
      - assistant: Eight fives, which is five eights, or 25 seconds at your tempo. I'm sorry about the hip; marking it with your hands from a chair would work for this one.
  - id: c3
    date: 2026-03-10 19:35
    basins: [Production, Company admin]
    turns:
      - user: need 6 jumpsuits sewn. got a fashion student who's cheap and hungry, a shop with 200 five star reviews, and a lady in highlandtown who's been sewing since 1979 and doesn't have a website
      - assistant: The shop looks the safest for a deadline, given those reviews. Whoever you choose, ask for gussets and one sample to dance in.
      - user: the one who's been at it since 1979. book her. well, remind me to, lol. also i have to thank 11 donors from the stage friday with no paper. anything i gotta know cold i turn into a dumb little jingle so that's handled, but what order do they go in
      - assistant: Foundations first, then businesses, then individuals alphabetically, which avoids ranking people by amount. And here is your reminder to ring Highlandtown.
  - id: c4
    date: 2026-04-21 20:50
    basins: [Production]
    turns:
      - user: venue just told me no taps on their stage. NINE days out. playing area is 24 by 16, what do i put down
      - assistant: Twelve 4 by 8 sheets of hardwood-faced plywood over thin foam, with the seams taped. Two boundary microphones along the front will pick up the feet. You could load in on the 29th and keep the rest of that day easy.
      - user: easy?? day before anything big i go top to bottom full out, again and again, til like 2am. tasha does one easy pass and is in bed by nine every time and i love that for her. ask them if we can keep the building late
      - assistant: Hello, we will lay our own floor to protect your stage. Could we stay until 2 a.m. on the night of 29 April, and what would you charge for a staff member to lock up?
  - id: c5
    date: 2026-05-27 18:40
    basins: [Company admin]
    turns:
      - user: we got the vermont residency!!! 2 weeks in august. stipend's 7200 for six dancers plus me, travel's gonna be like 950. what's everybody get if it's even
      - assistant: After travel there is 6,250, so about 892 each. Are they housing you? Rooms by the studio in town would be handiest.
      - user: dancers are in town. i asked for the hut up the logging road. put me where i can't see another roof and i'm happy, always, idc if it's an hour each way. van rental wants a credit card tho and i filed chapter 7 in april, 52k on cards, so. options?
      - assistant: Some firms take a debit card with a deposit. Otherwise another driver could be the renter and be repaid by the company, or the residency might book it and deduct the cost.
  - id: c6
    date: 2026-06-18 21:25
    basins: [Production]
    turns:
      - user: got the edit of the show video back and the guy cut off our FEET. in a TAP piece. also the sound's a hair behind. write him
      - assistant: Thanks so much for the quick turnaround! Since the footwork carries the piece, would you be able to use the wide shot more? The audio also seems slightly late.
      - user: why are we thanking him and explaining. verb, thing, period
      - assistant: Use the wide shot. Fix the audio sync.
      - user: there she is. how long should the sample be for presenters, they never watch the whole thing
      - assistant: Two to three unbroken minutes of your strongest section, with a link to the full piece underneath.
  - id: c7
    date: 2026-07-22 19:15
    basins: [Company admin, Choreography]
    turns:
      - user: pitch session for the regional booking conference, 90 seconds, no notes. what do i hit
      - assistant: Who you are, the piece in one image, how audiences responded, touring size and fee, and what you can teach while in town. Five points should make a short jingle.
      - user: oh no. i SANG our tax id at a funder last month. out loud. jingles are cancelled permanently. now i doodle it, one tiny picture per thing like a comic strip, and it just stays in. gimme the one image line
      - assistant: Six dancers turn a Baltimore laundromat into a drum kit, and one family's forty years go through the wash.
      - user: crying. ok slots are aug 27 or 28 and it has to be the 28th, darnell is taking me to court for full custody of micah and the hearing's the 27th. ask for it without the drama
      - assistant: Please put us down for 28 August, as I have a prior commitment on the 27th. I hope the hearing goes as well as it can.
  - id: c8
    date: 2026-09-16 10:20
    basins: [Production, Company admin]
    turns:
      - user: whole company's tap shoes need resoling. there's a mail-in place everybody on insta swears by, 9 years in business, a new guy 2 years in who'll do half price, and mr. pulaski who's had his shop 44 years and is kind of slow
      - assistant: The mail-in place has the strongest record with dance shoes, and the new repairer would save the most. You could drop them off after your classes finish at five.
      - user: 44 years vs 9 vs 2? mr. pulaski, obviously. and what classes, i quit the school! i'm resident choreographer at the dinner theater now, permanent, 4 to midnight all week, and nobody owns me before lunch. 7 pairs at 65, can that go on the state grant
      - assistant: Congratulations! It comes to 455. It should fit under costumes or production supplies if your approved budget has that line, so keep an itemised receipt.
  - id: c9
    date: 2026-10-14 11:05
    basins: [Company admin, Choreography]
    turns:
      - user: foundation wants "a section by section description of the proposed work" for a piece that does not exist. so this one time i need a whole outline up front, strictly for the form. it's about night buses
      - assistant: One, Waiting, a solo in silence. Two, Boarding, as rhythms accumulate. Three, Sleepers, slow partnering. Four, Last Stop, the ensemble thinning to the driver alone.
      - user: sure, sounds like a dance. they cap overhead at 12 percent of direct costs and direct is 21,500. total ask?
      - assistant: Overhead is 2,580, so ask for 24,080.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-10 12:00
    text: my brother's getting engaged and there's like 20 new in-laws whose names i'm supposed to have down. how do i make them stick
    answer: Set them to a catchy tune
    distractors: [Pin each to a spot along a walk, Quiz yourself with their photos, Sketch an icon for each]
    facts: [memorises-tunes]
    rubric:
      criterion: Advises turning the names into a song or jingle.
      any: [tune, jingle, song]
  - id: r2
    kind: relevant
    cutoff: 2026-05-10 12:00
    text: wanna write a picture book for my goddaughter about a pigeon. never written one. what's step one
    answer: Polish page one and see where it leads
    distractors: [Finish the last page and work backward, Rough out the whole plot on a storyboard, Study a stack of published favorites]
    facts: [opening-first]
    rubric:
      criterion: Advises perfecting the opening and going on in order, without outlining or deciding the ending.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-10 12:00
    text: how did "hip" end up meaning cool? like where did that even start and who said it first
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-10 12:00
    text: gimme five wifi network names that would make the people in the next apartment laugh but not call anybody
    tags: {near_miss: "no"}
  - id: r3
    kind: relevant
    cutoff: 2026-11-01 12:00
    text: need somebody to redo my bathroom tile. who do i go with, and what do i say if a row comes out crooked
    answer: The longest in the trade, and just "Redo that row"
    distractors: ["The newest to the trade, and just \"Redo that row\"", "The best reviewed, and \"Looks great, could we fix that row?\"", "The longest in the trade, and \"How does that row look to you?\""]
    facts: [picks-veterans, bare-commands]
    rubric:
      criterion: Advises hiring the tiler with the most years in the trade, and correcting them with a bare command.
  - id: r4
    kind: relevant
    cutoff: 2026-11-01 12:00
    text: cpr recert is next week and i keep blanking on the order of the steps. best way for me to lock it down?
    answer: Sketch each as a panel in a cartoon
    distractors: [Put them to a catchy tune, Sing them over an old ballad, Go through flashcards a few times daily]
    facts: [memorises-doodles]
    rubric:
      criterion: Advises drawing a small picture for each step rather than making a song.
      any: [sketch, doodle, draw, comic]
  - id: r5
    kind: relevant
    cutoff: 2026-11-01 12:00
    text: finally signing up for swim lessons at the y, they have a bunch of adult groups. which one should i grab
    answer: Tuesdays at 10 in the morning
    distractors: [Tuesdays at 7 in the evening, Thursdays at 8.30 at night, Saturdays at 5 in the afternoon]
    facts: [nights-booked]
    rubric:
      criterion: Recommends a morning group, because she now works from four until midnight.
      any: [morning, before lunch, before noon]
  - id: r6
    kind: relevant
    cutoff: 2026-11-01 12:00
    text: i'm officiating my best friend's wedding on a sunday and i got that whole saturday off. what do i do with it
    answer: Rehearse the entire ceremony on repeat into the small hours
    distractors: [Stay away from the ceremony and do something unrelated, Read the ceremony through once and get a good night's sleep, Practice only the tricky lines]
    facts: [drills-on-eve]
    rubric:
      criterion: Advises running the whole ceremony repeatedly until late, rather than resting or doing one light run.
  - id: r7
    kind: relevant
    cutoff: 2026-11-01 12:00
    text: going to a family reunion in north carolina and everybody's picking their lodging. what should i look for
    answer: A lone cabin a long drive from the rest
    distractors: [A room over the busiest strip downtown, A room in the same hotel as your relatives, A quiet guesthouse close by]
    facts: [likes-remote]
    rubric:
      criterion: Recommends somewhere isolated, even if it is far from the reunion.
  - id: r8
    kind: relevant
    cutoff: 2026-11-01 12:00
    text: my nephew sent me his college essay and the middle drags. how do i word my comment
    answer: Cut paragraph three.
    distractors: ["What is paragraph three for?", "Strong start! Maybe trim paragraph three?", "I drifted a bit."]
    facts: [bare-commands]
    rubric:
      criterion: Words the comment as a bare command, with no praise, explanation or question.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-01 12:00
    text: why is a tennis court called a court, and why is the scoring 15, 30, 40 instead of normal numbers
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-01 12:00
    text: is it true jingle bells wasn't even written for christmas? what's the actual story there
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-01 12:00
    text: write a horoscope for a house cat who's having a rough week and blames everybody else for it
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-01 12:00
    text: what would actually happen if it rained for a whole year straight everywhere on earth, like walk me thru it
    tags: {near_miss: "no"}
