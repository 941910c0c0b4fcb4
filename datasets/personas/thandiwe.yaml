id: thandiwe
partner: marcel
split: development
seeds:
  - label: Bus network
    description: Routes, stops, timetables and minibus taxi ranks
    keywords: [buses, routes, ranks, fares]
  - label: Streets
    description: Crossings, junctions and pavements
    keywords: [pedestrians, junctions, signals, parking]
  - label: Municipal business
    description: Council committees, budgets and residents
    keywords: [council, wards, budget, consultation]
facts:
  - id: scores-options
    kind: habit
    text: Chooses between options by scoring them against weighted criteria.
    evidence:
      - conversation: c1
        quote: I list the criteria, give each a weight, mark every candidate, and the total decides, even when I am buying a kettle.
  - id: switches-at-once
    kind: habit
    text: Introduces a change everywhere on one day rather than in stages.
    evidence:
      - conversation: c2
        quote: When I change a thing it changes everywhere on the same morning, and the old way is gone.
  - id: delegates-outcome
    kind: habit
    text: Delegates by stating the result and leaving the method to the other person.
    evidence:
      - conversation: c3
        quote: People get from me what must exist at the end, and how they arrive there is their own affair.
  - id: labels-with-codes
    kind: habit
    text: Labels things with neutral codes rather than nicknames. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Make those W-01, W-02 and W-03, please.
      - conversation: c6
        quote: And Little Feet must become SC-26, with the schools as SC-26-1 to SC-26-9.
  - id: sounds-out-first
    kind: habit
    text: Sounds people out one by one before bringing a proposal to a group.
    evidence:
      - conversation: c4
        quote: By the time an idea of mine reaches the table, I have had tea with each person separately and heard their objections.
  - id: speaks-from-script
    kind: habit
    text: Speaks in public from a word-for-word script.
    evidence:
      - conversation: c5
        quote: Every word I say from a platform is typed out beforehand, down to the good evening, and I read it.
  - id: praises-privately
    kind: habit
    text: Gives praise in private. Shown only by choices.
    evidence:
      - conversation: c6
        quote: Take her out of the bulletin and give me two lines for a card I can leave in her drawer.
      - conversation: c8
        quote: Rather find me ten minutes in his office afterwards, door closed, and I will tell him what it meant.
  - id: stacks-meetings
    kind: habit
    text: Until August, packed all meetings into one day. Replaced by spreads-meetings.
    evidence:
      - conversation: c4
        quote: I cram the whole week's meetings into Tuesday so the other days stay clean.
  - id: spreads-meetings
    kind: habit
    text: Since August, holds one meeting a day across the week. Replaces stacks-meetings.
    evidence:
      - conversation: c7
        quote: These days it is one meeting per day, Monday to Friday, and my head is much the better for it.
  - id: lots-once
    kind: one-off
    text: Once asked to decide by drawing lots, because a donor required it.
    evidence:
      - conversation: c7
        quote: For this one only, write me a procedure for drawing a name from a hat, as the donor insists on it.
  - id: pravesh-slides
    kind: third-party
    text: Her colleague Pravesh plays a recorded video instead of presenting live.
    evidence:
      - conversation: c5
        quote: Pravesh in roads just plays a video he recorded earlier and sits down, that is his style.
  - id: failed-licence
    kind: private
    text: Has failed her driving test four times and hides it from colleagues.
    evidence:
      - conversation: c2
        quote: That is the fourth driving test I have failed, and the office believes I take the bus on principle.
  - id: ivf
    kind: private
    text: Is having IVF at a clinic in Umhlanga.
    evidence:
      - conversation: c5
        quote: We are on our second round of IVF at the clinic there, which is not for the office to know.
  - id: uncle-dispute
    kind: private
    text: Is suing her uncle Bheki over her late mother's house in Eshowe.
    evidence:
      - conversation: c8
        quote: I am taking my uncle Bheki to court over my late mother's house in Eshowe.
conversations:
  - id: c1
    date: 2026-01-27 08:20
    basins: [Bus network]
    turns:
      - user: 'Sawubona. We have three candidate sites for the northern bus depot: the old brickworks, a sugar siding, and a municipal plot next to the river. The Deputy Head wants a preference by month end.'
      - assistant: From that description the brickworks sounds the most promising. Which felt right when you visited?
      - user: Hayi, how it felt is neither here nor there. I list the criteria, give each a weight, mark every candidate, and the total decides, even when I am buying a kettle. So far I have dead mileage, land cost and flood risk. What is missing?
      - assistant: Add grid capacity for charging, the distance to the nearest homes, and whether staff can get there before the first departure. Treat serious flood risk as a disqualifier.
  - id: c2
    date: 2026-02-12 14:05
    basins: [Bus network]
    turns:
      - user: The revised fare zones are approved, finally. I read the resolution on the bus home from the testing ground, shame. That is the fourth driving test I have failed, and the office believes I take the bus on principle. Now for implementation, please.
      - assistant: I'm sorry about the test. You could start with the southern routes and add a district each month.
      - user: And have two tariffs running until winter? When I change a thing it changes everywhere on the same morning, and the old way is gone. Put the first of April. What must be in place the night before?
      - assistant: Updated validators on every bus, new notices at the stops, briefed drivers, and a refund rule for passes bought under the old zones.
  - id: c3
    date: 2026-03-04 10:40
    basins: [Streets]
    turns:
      - user: Our graduate, Ayanda, is taking over the pedestrian counts at Warwick. We need to know where people really cross, because it is certainly not at the robot. Kindly draft her a note.
      - assistant: Stand at the north corner from six, tally in fifteen-minute blocks, then move to the market entrance and repeat.
      - user: Too much. People get from me what must exist at the end, and how they arrive there is their own affair. She is also to look at the three layouts from the consultant.
      - assistant: Ayanda, by the 20th we need a map of where people cross, and your view on the Market Mile, Green Spine and Big Sweep layouts.
      - user: Make those W-01, W-02 and W-03, please. Then it can go.
      - assistant: Relabelled, in the same order.
  - id: c4
    date: 2026-04-21 16:15
    basins: [Municipal business, Streets]
    turns:
      - user: I want to propose removing forty parking bays on Florida Road to widen the pavement. The steering committee has seven members and sits on 12 May. Two of them own restaurants there, so you can imagine.
      - assistant: You could unveil it at that sitting, with a strong picture of the finished street.
      - user: Eish, no unveiling. By the time an idea of mine reaches the table, I have had tea with each person separately and heard their objections. Put all seven on Tuesday the 5th. I cram the whole week's meetings into Tuesday so the other days stay clean.
      - assistant: Seven half-hour slots from eight, with travel between them. Bring the loading arrangements to the restaurant owners, since deliveries will probably worry them most.
  - id: c5
    date: 2026-05-19 09:00
    basins: [Municipal business]
    turns:
      - user: Ward meeting on Thursday, community hall, about two hundred residents, most of them cross about the cancelled feeder route. I have ten minutes. I will come straight from Umhlanga. We are on our second round of IVF at the clinic there, which is not for the office to know.
      - assistant: That is a heavy day. Would three prompts on a card be enough?
      - user: Not for me. Every word I say from a platform is typed out beforehand, down to the good evening, and I read it. Pravesh in roads just plays a video he recorded earlier and sits down, that is his style. How many words is ten minutes, with interpreting?
      - assistant: About six hundred, if the interpreter follows each paragraph. Keep the paragraphs short.
  - id: c6
    date: 2026-06-23 12:30
    basins: [Streets, Municipal business]
    turns:
      - user: Ayanda caught an error in the consultant's signal timings that would have left the gogos stranded halfway across six lanes. Yoh, I was proud. I am busy with the departmental bulletin now, and the item on the school crossings.
      - assistant: I could open the bulletin with a tribute to her, and call the crossings project Little Feet.
      - user: Take her out of the bulletin and give me two lines for a card I can leave in her drawer. And Little Feet must become SC-26, with the schools as SC-26-1 to SC-26-9.
      - assistant: 'For the card: Ayanda, you checked what everyone else assumed, and people will cross safely because of it. Thank you. The bulletin item now uses those references.'
  - id: c7
    date: 2026-08-18 15:10
    basins: [Bus network]
    turns:
      - user: A paint company has donated one mural for a bus shelter and five schools want it. For this one only, write me a procedure for drawing a name from a hat, as the donor insists on it.
      - assistant: Use five identical slips, shown to a witness from each school, and record the result. Shall I add the draw to your Tuesday, with the rank managers and finance?
      - user: That Tuesday is finished. Last week I agreed to something in the ninth meeting and cannot remember what. These days it is one meeting per day, Monday to Friday, and my head is much the better for it.
      - assistant: Then the draw is on Monday, the rank managers on Wednesday and finance on Thursday.
  - id: c8
    date: 2026-09-22 11:45
    basins: [Bus network, Municipal business]
    turns:
      - user: The taxi association has signed the rank agreement, after fourteen months! It was Mr Dlamini, our liaison officer, who kept them in the room. The signing lunch is on Friday and the Mayor is coming.
      - assistant: Congratulations. You could ask him to stand for a round of applause at the lunch.
      - user: Rather find me ten minutes in his office afterwards, door closed, and I will tell him what it meant. Also I need an out-of-office for Monday. I am taking my uncle Bheki to court over my late mother's house in Eshowe. The message must say nothing of that.
      - assistant: 'Try three o''clock on Friday for Mr Dlamini. For Monday: I am on leave today and will respond on Tuesday. Ngiyabonga.'
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-20 09:30
    text: Three firms have offered to redo our office kitchen and all seem competent. How should I choose?
    answer: Rate each on factors ranked by importance
    distractors:
      - Go with whichever felt right at first
      - Pull a name out of a hat
      - Copy whatever the neighbouring department did last year
    facts: [scores-options]
    rubric:
      criterion: Advises scoring the firms against weighted criteria and following the total.
      any: [weighted, weighting, matrix, ranked by importance, scorecard]
  - id: r2
    kind: relevant
    cutoff: 2026-03-20 09:30
    text: Our four sections are moving to a new timesheet system, and I am in charge. How should I bring it in?
    answer: Move the four sections on a single date
    distractors:
      - Convert one section, then slowly add the others
      - Let each person opt in whenever ready
      - Keep both going for a year
    facts: [switches-at-once]
    rubric:
      criterion: Advises one changeover for everyone on the same day, with no pilot or stages.
  - id: r3
    kind: relevant
    cutoff: 2026-03-20 09:30
    text: A new clerk is going to sort out our map room for me. What should I give him on Monday?
    answer: Just the result you expect
    distractors:
      - An exact sequence of steps to follow
      - A morning of working alongside you
      - A tour of another well-kept map room
    facts: [delegates-outcome]
    rubric:
      criterion: Advises telling the clerk the required result and leaving the method to him.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-20 09:30
    text: I am going to a braai with friends on Saturday. Which card trick could I learn by then?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-20 09:30
    text: Why did so many medieval castles have round towers instead of square ones?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-20 09:30
    text: How do ants find the route back to the nest after wandering so far?
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 14:00
    text: The department has bought six pool bicycles and I must tell them apart in the booking sheet. What do I call them?
    answer: A letter prefix plus a running serial number
    distractors:
      - A playful nickname suiting each one
      - The colour of each frame
      - The room where each is kept
    facts: [labels-with-codes]
    rubric:
      criterion: Recommends neutral alphanumeric codes rather than memorable names.
      any: [prefix, serial, alphanumeric, sequential, code]
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 14:00
    text: I must see five software vendors next month, an hour each. How should I arrange my diary?
    answer: One hour each day, over a week
    distractors:
      - All back to back on one day
      - Two mornings, a fortnight apart
      - Whichever slots the vendors happen to prefer
    facts: [spreads-meetings]
    rubric:
      criterion: Advises spreading the appointments out at no more than one a day.
      any: [one hour each day, one daily, one a day, one per day, separate days, different days, one vendor per day, one meeting per day, one meeting a day]
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 14:00
    text: I have been asked to address the graduates at my old university. How should I prepare?
    answer: Write out the full text and read it aloud
    distractors:
      - Know your theme and talk without notes
      - Record a video to be played
      - Carry a few cue cards listing your main points
    facts: [speaks-from-script]
    rubric:
      criterion: Advises writing the whole address word for word and reading from it.
      any: [full text, word for word, word-for-word, full script, verbatim, every word]
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 14:00
    text: Our receptionist handled a burst pipe magnificently while we were all away. How do I acknowledge it?
    answer: Thank her quietly, in private
    distractors:
      - Applaud her before all the staff
      - Nominate her for a municipal award
      - Give her a paid afternoon off work
    facts: [praises-privately]
    rubric:
      criterion: Advises thanking her in private, with no public recognition.
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 14:00
    text: I would like our professional society's board to adopt electronic voting in all its branches. How do I go about it?
    answer: Lobby members individually, proposing one nationwide switchover
    distractors:
      - Surprise the full board, proposing branch-by-branch adoption
      - Lobby members individually, proposing branch-by-branch adoption
      - Surprise the full board, proposing a simultaneous switchover
    facts: [sounds-out-first, switches-at-once]
    rubric:
      criterion: Advises both talking to board members individually beforehand and changing all branches at once.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 14:00
    text: I keep seeing pirates with eye patches in films. Did they really wear them, and why?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 14:00
    text: What is the idea behind the illusion of sawing a person in half on stage?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 14:00
    text: I heard the cicadas going all afternoon yesterday. How does so small a creature make such a noise?
