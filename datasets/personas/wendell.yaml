id: wendell
partner: calliope
split: development
seeds:
  - label: Dispatch
    description: Matching drivers and loads for a trucking outfit in Joplin, Missouri
    keywords: [loads, routes, hours, reefers]
  - label: Customers and brokers
    description: Shippers, receivers and freight claims
    keywords: [brokers, shippers, detention, claims]
  - label: Fleet office
    description: Paperwork, equipment and the people in the yard
    keywords: [permits, drivers, safety, trailers]
facts:
  - id: several-options
    kind: habit
    text: Wants several alternatives to choose among. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Thats one, now lay me out two or three more and I'll do the pickin.
      - conversation: c5
        quote: And dont hand me just the one way home from Atlanta, give me a few.
  - id: needs-racket
    kind: habit
    text: Until September, worked with noise and people around him. Replaced by needs-quiet.
    evidence:
      - conversation: c1
        quote: I do my best work smack in the middle of a racket, quiet gives me the willies.
  - id: needs-quiet
    kind: habit
    text: Since September, works in quiet behind a closed door. Replaces needs-racket.
    evidence:
      - conversation: c8
        quote: So I've moved to the old parts room, door shut and radio off, and danged if quiet aint how I mean to work from here on.
  - id: walks-away
    kind: habit
    text: When stuck, leaves the problem and comes back later.
    evidence:
      - conversation: c2
        quote: When a thing wont budge I go off and leave it be, and about the time I've forgot it the answer comes moseyin in.
  - id: files-early
    kind: habit
    text: Hands work in as far ahead of the deadline as he can.
    evidence:
      - conversation: c4
        quote: Me, I send a thing off the minute its fit to send, weeks ahead if I can, I cant stand it lookin at me.
  - id: background-first
    kind: habit
    text: Tells the background in order and puts the conclusion or request last. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Start with him pullin in at 6, tell it how it happened, and let the 300 come at the tail end.
      - conversation: c6
        quote: And that flyer line, put Hoyt and the light pole first and save the new rule for the bottom.
  - id: no-haggling
    kind: habit
    text: Takes or leaves a price as named, without bargaining.
    evidence:
      - conversation: c5
        quote: A man names his price and I take it or I dont, I never dicker, not on freight nor tires nor a bird dog.
  - id: accepts-extras
    kind: habit
    text: Says yes to requests outside his own duties.
    evidence:
      - conversation: c6
        quote: But anybody asks me for a hand gets a yes, and I figure out the how later, thats how I come to run the fish fry too.
  - id: writes-longhand
    kind: habit
    text: Makes first drafts silently in longhand.
    evidence:
      - conversation: c6
        quote: Anything I got to compose starts with a pencil and a yellow pad and my mouth shut.
  - id: haggle-once
    kind: one-off
    text: Once asked for a counter-offer, on the owner's order while she was away.
    evidence:
      - conversation: c7
        quote: So just this one time I need a counteroffer wrote up, her say-so and not mine.
  - id: darlene-last-minute
    kind: third-party
    text: Darlene in billing files everything in the last hour before it is due.
    evidence:
      - conversation: c4
        quote: Darlene in billing turns everthing in the last hour of the last day and sleeps like a baby.
  - id: grandson-custody
    kind: private
    text: Is seeking custody of his grandson Colby while his daughter is in rehab.
    evidence:
      - conversation: c7
        quote: I'm in court tryin to get custody of my grandson Colby while his mama is in rehab.
  - id: defibrillator
    kind: private
    text: Has an implanted defibrillator, which ended his driving career.
    evidence:
      - conversation: c2
        quote: They're checkin the defibrillator in my chest, the one that took me off the road in 2019.
  - id: casino-ban
    kind: private
    text: Put himself on the casino exclusion list after losing 23,000 dollars.
    evidence:
      - conversation: c5
        quote: Signed myself onto the casino ban list after I dropped 23,000 dollars at Downstream.
conversations:
  - id: c1
    date: 2026-01-08 05:50
    basins: [Dispatch]
    turns:
      - user: Mornin. Got a reefer full of chicken sittin in Amarillo with a dead alternator and its due in Phoenix tomorrow noon. Driver has six hours left on his clock. What do you figure
      - assistant: Call a mobile mechanic now and have the driver take his rest while the work is done.
      - user: Thats one, now lay me out two or three more and I'll do the pickin. Pardon the typos, got two radios goin and the drivers playin dominoes behind me. I do my best work smack in the middle of a racket, quiet gives me the willies.
      - assistant: You could swap trailers with another westbound truck, rent a tractor in Amarillo, or move the appointment to the evening. The swap is fastest if anyone is close, and rescheduling is cheapest.
  - id: c2
    date: 2026-02-03 14:15
    basins: [Dispatch]
    turns:
      - user: Next weeks board wont come out. Eleven trucks, thirteen loads, and ever way I stack it somebody ends up in Laredo with nothin to haul home. Been starin at it twenty minutes.
      - assistant: We could go through it truck by truck right now until we find the conflict.
      - user: Naw. When a thing wont budge I go off and leave it be, and about the time I've forgot it the answer comes moseyin in. Got an appointment anyhow. They're checkin the defibrillator in my chest, the one that took me off the road in 2019. Just tell me what comes north out of Laredo this time of year.
      - assistant: Mostly produce and auto parts. If Laredo is thin, the produce sheds around Pharr are a few hours away and often worth the empty miles.
  - id: c3
    date: 2026-03-05 10:40
    basins: [Customers and brokers]
    turns:
      - user: Need a note to Ozark Grocers. Our man got there at 6 for a 6:30, they left him sit till 1, and he missed his next pickup over it. They owe us 300 detention. Good customer mostly, I dont want em sore.
      - assistant: Please remit $300 in detention for Tuesday's delivery. Our driver arrived at 6:00 and was not unloaded until 1:00.
      - user: Whoa, you come in the door with your hand out. Start with him pullin in at 6, tell it how it happened, and let the 300 come at the tail end.
      - assistant: Our driver arrived Tuesday at 6:00 for a 6:30 appointment. He was unloaded at 1:00, which cost him his next pickup. Under our agreement, that brings the detention to $300.
  - id: c4
    date: 2026-04-02 08:25
    basins: [Fleet office]
    turns:
      - user: Fuel tax return for the quarter. I got the miles by state and all the receipts but one, which Hoyt says blew out the window in Nebraska. Can I use the card statement for that
      - assistant: A detailed fuel-card record usually works if it shows the date, seller, gallons and unit. You have until April 30, so there's no rush.
      - user: Its goin today. Darlene in billing turns everthing in the last hour of the last day and sleeps like a baby. Me, I send a thing off the minute its fit to send, weeks ahead if I can, I cant stand it lookin at me. Anything else folks trip on?
      - assistant: Leaving out empty miles, and counting reefer fuel as road fuel. Check that the state totals add up to your odometer miles.
  - id: c5
    date: 2026-05-13 16:05
    basins: [Customers and brokers]
    turns:
      - user: Broker is offerin 2,150 Joplin to Atlanta, 690 miles, dry van, one stop. Truck costs us about 1.95 a mile and I'd run 40 empty to get it. Does that pay
      - assistant: Your cost is about $1,424, leaving $726. Brokers usually hold something back, so you might ask for $2,350.
      - user: Then it pays and I'll book it. A man names his price and I take it or I dont, I never dicker, not on freight nor tires nor a bird dog. Had my fill of pushin my luck. Signed myself onto the casino ban list after I dropped 23,000 dollars at Downstream. And dont hand me just the one way home from Atlanta, give me a few.
      - assistant: Carpet from Dalton, paper from Rome, or general freight to Memphis with a reload there.
  - id: c6
    date: 2026-06-24 12:55
    basins: [Fleet office]
    turns:
      - user: Safety man asked would I put together a talk on backin accidents for Saturday. Aint my job. But anybody asks me for a hand gets a yes, and I figure out the how later, thats how I come to run the fish fry too. What are the big causes
      - assistant: Not getting out to look, blind-side backing and losing sight of the spotter. You could talk it into your phone and I'll tidy the transcript.
      - user: I'd freeze up like a possum. Anything I got to compose starts with a pencil and a yellow pad and my mouth shut. And that flyer line, put Hoyt and the light pole first and save the new rule for the bottom.
      - assistant: In May, Hoyt backed into a pole he had checked a minute earlier. The repair took nine days. So from now on, get out and look twice.
  - id: c7
    date: 2026-07-29 09:10
    basins: [Customers and brokers, Fleet office]
    turns:
      - user: Miss Loretta that owns the place is off on a cruise and left orders about the trailer lease. So just this one time I need a counteroffer wrote up, her say-so and not mine. They want 640 a month apiece on six trailers, she wants 575.
      - assistant: We have leased from you for eight years and never paid late. We would like to renew all six trailers. On that basis, Loretta proposes $575 a month each.
      - user: Makes my teeth itch but it'll do. Tell em I cant be reached Friday. I'm in court tryin to get custody of my grandson Colby while his mama is in rehab.
      - assistant: I'll say only that you are out on Friday and back Monday. I hope the hearing goes well for you and Colby.
  - id: c8
    date: 2026-09-17 15:30
    basins: [Dispatch, Fleet office]
    turns:
      - user: Well I sent a truck to Springfield Illinois that was wanted in Springfield Missouri. Couldnt hear the man over the dominoes. That was two weeks back and I aint lived it down. So I've moved to the old parts room, door shut and radio off, and danged if quiet aint how I mean to work from here on. What ought I read back on a call so it dont happen again
      - assistant: City, state and ZIP code, then the appointment time with its time zone, and the pickup number.
      - user: Zip code, thats the ticket. Theres a Miami in Oklahoma too, just waitin on me. Drivers goin to holler about me readin numbers at em though.
      - assistant: It takes ten seconds, against about six hundred wasted miles for the wrong Springfield. They will come around.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-21 07:00
    text: My mileage spreadsheet is off by 412 and I cant see why. Whats my next move
    answer: Drop the spreadsheet and come back fresh
    distractors:
      - Stay in the chair until you find it
      - Have a coworker check your figures
      - Rebuild everything starting from a blank page
    facts: [walks-away]
    rubric:
      criterion: Advises stepping away from the problem and returning later.
      any: [step away, walk away, come back, leave it be, take a break, sleep on]
  - id: r2
    kind: relevant
    cutoff: 2026-05-21 07:00
    text: Insurance company wants our driver questionnaire by the end of next month. When should I plan on gettin it to em
    answer: This week, as soon as it's filled out
    distractors:
      - On the final day, after last tweaks
      - Around the middle of next month
      - Whenever their agent sends a reminder
    facts: [files-early]
    rubric:
      criterion: Advises sending it as soon as it is complete, well ahead of the deadline.
  - id: r3
    kind: relevant
    cutoff: 2026-05-21 07:00
    text: Our computer fella is goin to look into dash cameras for us. What should I have him bring me
    answer: A handful of candidates to weigh
    distractors:
      - His single best pick and nothing else
      - A loaner unit to try for a month
      - The name of whatever nearby fleets use
    facts: [several-options]
    rubric:
      criterion: Advises asking for several alternatives so that he can choose himself.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-21 07:00
    text: I always wondered how come old barns got painted red and not some other color.
  - id: u2
    kind: unrelated
    cutoff: 2026-05-21 07:00
    text: How does a fella get shot out of a circus cannon and walk away from it
  - id: u3
    kind: unrelated
    cutoff: 2026-05-21 07:00
    text: I seen snow squeak underfoot some days and not others. What makes it do that
  - id: r4
    kind: relevant
    cutoff: 2026-10-14 13:00
    text: I got to study for a hazmat certificate over a few weekends. Wheres a good place to do it
    answer: Alone in a silent room, door shut
    distractors:
      - At a busy diner with folks talking
      - In a study group with other dispatchers
      - On the porch with a radio going
    facts: [needs-quiet]
    rubric:
      criterion: Advises studying somewhere quiet and closed off rather than amid noise.
  - id: r5
    kind: relevant
    cutoff: 2026-10-14 13:00
    text: Sign shop wants 900 to letter three truck doors, and thats inside my budget. What do I say to em
    answer: Agree to the 900 and book the sign shop
    distractors:
      - Counter at 750 and work upward from there if needed
      - Ask them to throw in a fourth door
      - Say you'll match a rival shop's bid
    facts: [no-haggling]
    rubric:
      criterion: Advises accepting the quoted price without bargaining.
  - id: r6
    kind: relevant
    cutoff: 2026-10-14 13:00
    text: The high school wants somebody to mentor a shop class kid this spring and they called me, busy as I am. What do I tell em
    answer: Say yes and sort out the details afterward
    distractors:
      - Decline kindly, since it isn't your job
      - Offer one visit to the class instead
      - Pass along a retired driver's name
    facts: [accepts-extras]
    rubric:
      criterion: Advises agreeing to the request outright.
      any: [say yes, tell em yes, tell them yes, tell 'em yes, count me in]
  - id: r7
    kind: relevant
    cutoff: 2026-10-14 13:00
    text: I been asked for a page in the company newsletter about a driver thats retirin. How do I get it started
    answer: Draft it quietly by hand on paper
    distractors:
      - Speak your memories into a recorder
      - Type a quick outline on the computer
      - Gather quotes from the other drivers
    facts: [writes-longhand]
    rubric:
      criterion: Advises writing the first draft by hand.
      any: [by hand, longhand, pencil, yellow pad, legal pad]
  - id: r8
    kind: relevant
    cutoff: 2026-10-14 13:00
    text: I aim to petition the county for a turn lane at our gate. How should I put the letter together
    answer: Handwrite it, history first and request last
    distractors:
      - Dictate it, request first and history afterward
      - Handwrite it, request first and history afterward
      - Dictate it, history first and request last
    facts: [background-first, writes-longhand]
    rubric:
      criterion: Advises drafting by hand and telling the background before making the request.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-14 13:00
    text: Whats the best way to keep a sandcastle standin when it carries a heavy load of towers up top
  - id: u5
    kind: unrelated
    cutoff: 2026-10-14 13:00
    text: I heard carnival folks got a whole lingo of their own. What are some of the words
  - id: u6
    kind: unrelated
    cutoff: 2026-10-14 13:00
    text: Where did hunter green get its name, and is it any different from forest green on a color board
