id: consuelo
partner: haruto
split: development
seeds:
  - label: Organising drives
    description: Building a union among hotel and laundry workers
    keywords: [committee, cards, housekeepers, election]
  - label: Contract bargaining
    description: Negotiating wages, workloads and schedules
    keywords: [bargaining, wages, proposals, ratification]
  - label: Stewards and grievances
    description: Enforcing the contract on the shop floor
    keywords: [stewards, grievances, discipline, overtime]
facts:
  - id: private-first
    kind: habit
    text: Talks to each person privately before a contested matter reaches a meeting.
    evidence:
      - conversation: c1
        quote: By the time anything touchy hits a meeting I've had a cafecito with every single person, alone, and I know where they stand.
  - id: first-names
    kind: habit
    text: Addresses everyone by first name, whatever their rank. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Make that just Alan.
      - conversation: c5
        quote: Patricia, not Ms. anything.
  - id: story-persuades
    kind: habit
    text: Persuades with one person's story and removes statistics. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: And lose the percents, put in Marisol, nineteen years on the ninth floor, who can't lift her arm to brush her own hair anymore.
      - conversation: c6
        quote: Scratch the 1,400, lead with Don Chuy working a wedding till 3 a.m. and missing his own anniversary for straight time.
  - id: bankruptcy
    kind: private
    text: Filed for Chapter 13 bankruptcy in January.
    evidence:
      - conversation: c3
        quote: I filed Chapter 13 in January so there's no credit card anymore.
  - id: no-script
    kind: habit
    text: Speaks off the cuff, without a script or notes.
    evidence:
      - conversation: c3
        quote: I get up there with empty hands, look at the faces, and whatever needs saying comes out.
  - id: reply-in-batches
    kind: habit
    text: Answers messages in one sitting each evening (until September, then replaced by reply-at-once).
    evidence:
      - conversation: c3
        quote: Texts pile up all day and I do the whole heap in one sitting after dinner.
  - id: several-options
    kind: habit
    text: Brings people several alternatives and lets them choose.
    evidence:
      - conversation: c4
        quote: I walk in with three real ways to go, laid side by side, and the people who gotta live with it pick.
  - id: kidney
    kind: private
    text: Is being tested as a kidney donor for her former husband Ramiro.
    evidence:
      - conversation: c4
        quote: I'm getting tested to give a kidney to my ex-husband Ramiro, don't ask.
  - id: do-first
    kind: habit
    text: Has newcomers do the real task from the first day.
    evidence:
      - conversation: c5
        quote: My people do the real thing on day one, knees shaking, and we talk about it in the parking lot after.
  - id: dale-roleplay
    kind: third-party
    text: Dale, at another local, trains stewards with weeks of role-play.
    evidence:
      - conversation: c5
        quote: Dale over at the janitors' local runs his stewards through six weeks of role-play before they see a boss.
  - id: keep-drafts
    kind: habit
    text: Keeps every superseded draft, dated.
    evidence:
      - conversation: c6
        quote: I've got every version of everything I ever wrote, date on top, even the ugly ones, nothing gets tossed.
  - id: survey-once
    kind: one-off
    text: Ran an anonymous survey once, because a funder required it.
    evidence:
      - conversation: c7
        quote: The foundation won't release our grant without an anonymous survey, so I need one, just this once, not my style.
  - id: challenge
    kind: private
    text: Secretly plans to run against her local's president, Walt Brennan.
    evidence:
      - conversation: c7
        quote: I'm running against Walt Brennan for president of the local next spring and nobody can know yet.
  - id: reply-at-once
    kind: habit
    text: Since September, answers each message as it arrives (replaces reply-in-batches).
    evidence:
      - conversation: c8
        quote: No more evening pile for me, since that day I answer each text the second it buzzes and that's how it stays.
conversations:
  - id: c1
    date: 2026-01-27 20:10
    basins: [Organising drives]
    turns:
      - user: Oye, we're at 58 percent on cards at the airport hotel and half my committee wants to file NOW. I want 70. Night laundry hasn't even been touched. Committee meets Sunday and it's gonna be a fight.
      - assistant: Support often slips once the employer's campaign starts, so the cushion matters. You could open Sunday by putting the question to the whole room.
      - user: Cold? Ay no. By the time anything touchy hits a meeting I've had a cafecito with every single person, alone, and I know where they stand. That's nine kitchens by Saturday. What do I ask the ones in a hurry?
      - assistant: Ask what they fear will happen if you wait, and whom they know on nights. Their urgency may be what gets the laundry signed up.
  - id: c2
    date: 2026-02-17 12:25
    basins: [Contract bargaining]
    turns:
      - user: Need a note to the new general manager, Dr. Alan Whitcomb, yes he puts the doctor on everything. We want the room quota down from sixteen to thirteen and we want it on the agenda for the 3rd.
      - assistant: Dear Dr. Whitcomb, in our records 64 percent of housekeepers report pain at work, and injuries have risen 18 percent. We ask to discuss the quota on the 3rd.
      - user: Make that just Alan. And lose the percents, put in Marisol, nineteen years on the ninth floor, who can't lift her arm to brush her own hair anymore. She said I could use it.
      - assistant: Alan, Marisol has cleaned your ninth floor for nineteen years. She can no longer lift her arm to brush her hair. On the 3rd, we want to talk about thirteen rooms.
  - id: c3
    date: 2026-03-18 21:40
    basins: [Organising drives]
    turns:
      - user: Rally's Friday outside the laundry. Sound permit came through, gracias a Dios, but I can't front the speaker rental. I filed Chapter 13 in January so there's no credit card anymore. What's the cheap way to be heard by two hundred people next to a freeway?
      - assistant: Borrow two battery speakers from another local, raise them above head height, and put the crowd's back to the traffic. Shall I draft your speech too?
      - user: Ha, save your ink. I get up there with empty hands, look at the faces, and whatever needs saying comes out. Give me a chant, though. Sorry if I vanish. Texts pile up all day and I do the whole heap in one sitting after dinner.
      - assistant: 'Try: "We wash the sheets, we fill the streets!" It splits neatly into a call and a response.'
  - id: c4
    date: 2026-04-21 14:00
    basins: [Contract bargaining]
    turns:
      - user: Company finally moved. There's about $2.10 an hour on the table over three years, and it can go to wages, the health premium or the pension. Members meet Tuesday. Help me get it on a flyer.
      - assistant: I'd recommend a single package, weighted to first-year wages, so that members have something clear to rally around.
      - user: It's their money, not mine. I walk in with three real ways to go, laid side by side, and the people who gotta live with it pick. Also I'm out Wednesday. I'm getting tested to give a kidney to my ex-husband Ramiro, don't ask.
      - assistant: 'I won''t. Use three equal columns: cash now, cheaper family coverage, and a stronger pension. Under each, say plainly what members would be giving up.'
  - id: c5
    date: 2026-05-19 17:35
    basins: [Stewards and grievances]
    turns:
      - user: Got a brand new steward, Yesenia, elected yesterday, and a dishwasher written up for lateness when they changed his schedule with no notice. Hearing is tomorrow. Dale over at the janitors' local runs his stewards through six weeks of role-play before they see a boss. Must be nice. What documents do we request?
      - assistant: Both versions of the schedule, the posting time, his clock records and comparable write-ups. Yesenia could observe while you present.
      - user: Nope, she's presenting. My people do the real thing on day one, knees shaking, and we talk about it in the parking lot after. Write her the request, it goes to Patricia Oyelaran in HR.
      - assistant: Dear Ms. Oyelaran, please provide both schedules, their posting times and the clock records before tomorrow's hearing.
      - user: Patricia, not Ms. anything. Otherwise perfecto.
      - assistant: Changed. Have Yesenia note the time she hands it over.
  - id: c6
    date: 2026-06-23 10:15
    basins: [Contract bargaining, Stewards and grievances]
    turns:
      - user: Their lawyer swears the overtime clause never covered banquet staff. Mentira. It was in our fourth draft back in 2021 and they initialed it. I've got every version of everything I ever wrote, date on top, even the ugly ones, nothing gets tossed. How do I use that?
      - assistant: If the final wording is ambiguous, bargaining history can show what both sides meant. Line up the drafts in order and find where the words changed. For the members' bulletin, you could lead with the 1,400 unpaid hours.
      - user: Scratch the 1,400, lead with Don Chuy working a wedding till 3 a.m. and missing his own anniversary for straight time. I'll go pull the binder.
      - assistant: I'll open with him. Bring that day's bargaining notes as well, if they name who was present.
  - id: c7
    date: 2026-07-28 19:05
    basins: [Organising drives]
    turns:
      - user: The foundation won't release our grant without an anonymous survey, so I need one, just this once, not my style. Five questions tops, about heat in the laundry. Folks will fill it out on the bus.
      - assistant: Ask how often they feel dizzy, whether water is within reach, whether they can take a cooling break, which station is hottest, and what they would fix first.
      - user: Bueno. Leave my name off the cover. I'm running against Walt Brennan for president of the local next spring and nobody can know yet. Don't want it looking like I'm campaigning. Anything else that could give away who answered?
      - assistant: Drop shift and job title, since some stations have only two people. Collect the sheets in a sealed box away from the plant, and sign the cover as the safety committee.
  - id: c8
    date: 2026-09-08 08:30
    basins: [Stewards and grievances]
    turns:
      - user: Rough week. A cook texted me at ten in the morning that they were walking him into the office, and I saw it at nine at night. He'd already signed a resignation. Can we undo that?
      - assistant: Possibly. Have him withdraw it in writing today, and record whether he asked for a steward or was threatened. Check the grievance deadline as well.
      - user: He asked twice and they said no. Qué coraje. No more evening pile for me, since that day I answer each text the second it buzzes and that's how it stays. What goes in his statement?
      - assistant: The time, who was in the room, his exact words asking for representation, their reply, and what they said would happen if he refused to sign.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-07-01 18:00
    text: My parish put me in charge of figuring out this year's fundraiser. What do I take to the council on Monday?
    answer: A few different plans for them to decide between
    distractors: [The single plan you believe in most, Last year's accounts and a blank page, A guest who has run a fundraiser]
    facts: [several-options]
    rubric:
      criterion: Advises bringing several alternatives and letting the council choose.
  - id: r2
    kind: relevant
    cutoff: 2026-07-01 18:00
    text: Gotta email Professor Linda Marsh, never met her, about borrowing a lecture hall. How do I start it off?
    answer: Just call her Linda to start off
    distractors: [Use her academic title and surname, Go with a neutral good morning, 'Start with the lecture hall, skipping any greeting']
    facts: [first-names]
    rubric:
      criterion: Opens with her first name and no title.
      any: [Hi Linda, Dear Linda, Hello Linda, Hola Linda, first name, call her Linda]
      none: [Dear Professor]
  - id: r3
    kind: relevant
    cutoff: 2026-07-01 18:00
    text: I get two minutes at the transit board to save the late bus. How do I get ready and what do I hit them with?
    answer: Improvise around what happened to one rider
    distractors: [Read out prepared remarks on ridership numbers, Improvise around the route's ridership numbers, Read out prepared remarks on one rider's ordeal]
    facts: [no-script, story-persuades]
    rubric:
      criterion: Advises both speaking without a script and centring one person's story rather than statistics.
  - id: u1
    kind: unrelated
    cutoff: 2026-07-01 18:00
    text: What happens when an asteroid strikes the Moon, with no air up there to slow the thing down?
  - id: u2
    kind: unrelated
    cutoff: 2026-07-01 18:00
    text: I keep seeing T. rex drawn with feathers and then without. Which one am I supposed to believe?
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 18:00
    text: A volunteer wants to learn how to handle calls from reporters for us. What's the way to get him up to speed?
    answer: Hand him the next live one
    distractors: [Have him listen in for a couple months, Run mock calls with him for several weeks, Give him a media handbook to study]
    facts: [do-first]
    rubric:
      criterion: Advises having him take real calls straight away, rather than observing or rehearsing first.
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 18:00
    text: I want my building's tenant group to start charging dues and some folks will hate it. How do I bring it up?
    answer: Visit the neighbors individually ahead of any gathering
    distractors: [Bring it up with the whole group together, Slip an anonymous poll under doors, Have the treasurer propose it instead]
    facts: [private-first]
    rubric:
      criterion: Advises private talks with each person before the meeting.
      any: [one-on-one, one on one, individually, privately, one by one, cafecito]
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 18:00
    text: I've rewritten my chapter for a labor history book five times and my laptop's a mess. How do I clean it up?
    answer: File each pass away, labeled by day
    distractors: [Trash all but the newest chapter, Save only the first and the last, 'Blend the best parts, then erase the rest']
    facts: [keep-drafts]
    rubric:
      criterion: Advises retaining every version, dated, and deleting none.
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 18:00
    text: I'm coordinating rides for a big conference weekend and forty people have my number. How do I handle all their questions?
    answer: Get back to people immediately, as things land
    distractors: [Clear them in one nightly session, Point people to a shared page of common questions, Pass the phone around in shifts]
    facts: [reply-at-once]
    rubric:
      criterion: Advises answering each message as soon as it arrives.
      any: [immediately, right away, as they come, as they arrive, as soon as, the second it]
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 18:00
    text: The newspaper's giving me 500 words to argue for shade at city playgrounds. What should I build it around?
    answer: One family's bad afternoon at the playgrounds
    distractors: [Surface temperatures and emergency room counts, What the law already requires of the city, How neighboring towns solved the same problem]
    facts: [story-persuades]
    rubric:
      criterion: Advises building the piece around one person's or family's story.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-12 18:00
    text: Tell me a little bedtime story about a hedgehog who collects buttons and loses her favorite one in the snow.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 18:00
    text: I saw a fossil shell sitting on a mountaintop in a documentary. How the heck did it get all the way up there?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 18:00
    text: Where does the electric charge in the solar wind come from, and why does it light up the sky near the poles?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 18:00
    text: I'm trying to name a sleepy dragon for a bedtime story, something soft to say out loud. Got a few?
