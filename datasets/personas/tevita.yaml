id: tevita
partner: greta
split: development
seeds:
  - label: Relief supplies
    description: Buying, storing and counting goods for emergencies
    keywords: [warehouse, tarpaulins, kits, procurement]
  - label: Getting it there
    description: Moving cargo to islands by sea and air
    keywords: [barge, freight, wharf, customs]
  - label: Teams and donors
    description: Working with staff, volunteers and funders
    keywords: [volunteers, reports, donors, roster]
facts:
  - id: consensus
    kind: habit
    text: Talks a decision through with the whole team until they agree.
    evidence:
      - conversation: c3
        quote: We sit down for talanoa, drivers and storemen and all, and I don't move till the whole room is agreed.
  - id: one-supplier
    kind: habit
    text: Gives all his business to one trusted supplier.
    evidence:
      - conversation: c2
        quote: I find one good supplier and give him everything, year after year, then he picks up when I ring at 2am.
  - id: leaves-slack
    kind: habit
    text: Leaves about a third of any schedule empty.
    evidence:
      - conversation: c1
        quote: A third of any plan of mine stays empty, something always comes along to eat it.
  - id: round-numbers
    kind: habit
    text: Reports rounded figures. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Make it about four thousand homes, twelve thousand items, six hundred thousand spent.
      - conversation: c8
        quote: Twenty thousand litres, two thousand tarps, two days, that'll do them.
  - id: private-praise
    kind: habit
    text: Thanks people privately. Shown only by choices.
    evidence:
      - conversation: c5
        quote: For Lupe just give me a couple of lines I can say to her out by the truck, nobody else around.
      - conversation: c8
        quote: And take Pita out of it, I'll go round to his place Sunday and thank him myself.
  - id: late-review
    kind: habit
    text: Waits some weeks before reviewing how something went.
    evidence:
      - conversation: c4
        quote: I let a job sit a month before we look back on it, people see straighter once the mud has settled.
  - id: all-at-once
    kind: habit
    text: Brings in a change everywhere on the same day, without a pilot.
    evidence:
      - conversation: c5
        quote: When I change a thing it changes everywhere on the one morning, two systems side by side is how stock goes missing.
  - id: reachable
    kind: habit
    text: Stayed reachable on leave (until August, then replaced by unreachable).
    evidence:
      - conversation: c4
        quote: Phone stays on when I take leave, the crew know they can get me any day.
  - id: unreachable
    kind: habit
    text: Since August, cannot be contacted on leave (replaces reachable).
    evidence:
      - conversation: c7
        quote: So that's finished, from now on when I'm on leave the phone goes in a drawer and work can't reach me at all.
  - id: tender-once
    kind: one-off
    text: Once split an order among three vendors, because a donor required it.
    evidence:
      - conversation: c6
        quote: For this grant only I need the order split across three vendors, their rule, then it's back to normal.
  - id: mele-pilots
    kind: third-party
    text: His counterpart Mele tries every change at one site first.
    evidence:
      - conversation: c5
        quote: Mele, who has my job in Samoa, tries every new thing at one site for a season before the others get it.
  - id: gout
    kind: private
    text: Has gout and early kidney disease, which he hides from the deployment doctor.
    evidence:
      - conversation: c2
        quote: It's gout plus the start of kidney trouble, and I've kept both off the deployment doctor's form.
  - id: land-dispute
    kind: private
    text: Is in court against his brother Sione over their father's land.
    evidence:
      - conversation: c6
        quote: I'm in the Land Court then against my own brother Sione, over Dad's allotment.
  - id: daughter-expelled
    kind: private
    text: His daughter Ana was expelled from her Auckland boarding school.
    evidence:
      - conversation: c7
        quote: My girl Ana got expelled from her boarding school, and the aunties think she's only changing subjects.
conversations:
  - id: c1
    date: 2026-01-15 08:20
    basins: [Getting it there]
    turns:
      - user: Mālō e lelei. Barge run to Ha'apai next month, six islands, water tanks and roofing iron. We have the vessel nine days. Skipper reckons one island a day if the reef passages behave. Help me lay it out.
      - assistant: Six days covers the deliveries, so you could add three more islands and use the whole charter.
      - user: Leave those three blank, toko. A third of any plan of mine stays empty, something always comes along to eat it. What I need is the loading order. Tanks are light but huge, iron is heavy and cuts everything it touches, including my storeman.
      - assistant: Put the iron low and central, bundled by island with the last stop at the bottom. Lash the tanks on top with timber between, and pad the sheet edges so they cannot saw through the straps.
  - id: c2
    date: 2026-02-04 17:45
    basins: [Relief supplies]
    turns:
      - user: Tarps are down to the last pallet after the blow in Vava'u. Need a spec for the reorder, the last lot went chalky after one season in the sun. Slow typing today, foot is up on a carton. It's gout plus the start of kidney trouble, and I've kept both off the deployment doctor's form.
      - assistant: That is worth telling a doctor before you travel anywhere remote. Specify woven polyethylene, UV stabilised, four by six metres, with reinforced bands. Shall I draft it for several bidders?
      - user: Just for Ramesh in Suva. I find one good supplier and give him everything, year after year, then he picks up when I ring at 2am. He'll make the chalky ones right too. What proof do I ask for on the UV?
      - assistant: Ask for a lab report showing strength retained after accelerated weathering, tied to the batch number he ships.
  - id: c3
    date: 2026-02-23 12:10
    basins: [Teams and donors, Relief supplies]
    turns:
      - user: We've been offered a second shed, either by the wharf or up by the airport. Wharf is handy but goes under in a surge. Airport is dry and forty minutes from the boats. Landlord wants to hear by month end.
      - assistant: The airport looks safer, since stock that floods is no use. As the manager you could confirm it today.
      - user: Could, but won't. We sit down for talanoa, drivers and storemen and all, and I don't move till the whole room is agreed. Takes an afternoon and a lot of bread. Give me the things we should know before we sit, so it's not just who talks loudest.
      - assistant: Find out each site's height above sea level, whether the airport road floods, the wind rating of both roofs, the backup power, and the yearly fuel cost of the longer trip.
  - id: c4
    date: 2026-04-08 15:30
    basins: [Teams and donors]
    turns:
      - user: Cyclone response closed yesterday, everyone's shattered. Donor wants two lines. We reached 4,087 households with 11,940 items, cost 612,350 pa'anga. Not bad for a crew of fourteen and one forklift with a bad attitude.
      - assistant: We reached 4,087 households with 11,940 relief items, at a cost of 612,350 pa'anga. Would you like an agenda for a debrief tomorrow, while it is fresh?
      - user: Make it about four thousand homes, twelve thousand items, six hundred thousand spent. And no debrief yet. I let a job sit a month before we look back on it, people see straighter once the mud has settled. Next week I'm off anyway. Phone stays on when I take leave, the crew know they can get me any day.
      - assistant: We reached about 4,000 households with some 12,000 relief items, for roughly 600,000 pa'anga. I'd pencil the debrief in for the second week of May.
  - id: c5
    date: 2026-05-20 09:05
    basins: [Relief supplies, Teams and donors]
    turns:
      - user: We're going from bin cards to barcodes, five depots. Young Lupe labelled the whole main store by herself over two weekends, nobody asked her. Mele, who has my job in Samoa, tries every new thing at one site for a season before the others get it.
      - assistant: You could follow Mele and start with one depot. And Lupe might enjoy a mention at the all-staff meeting.
      - user: When I change a thing it changes everywhere on the one morning, two systems side by side is how stock goes missing. First of June, all five. For Lupe just give me a couple of lines I can say to her out by the truck, nobody else around.
      - assistant: Lupe, I saw what you did with those labels, and it made this whole change possible. Mālō 'aupito. For the switch, count every depot the evening before and freeze movements overnight.
  - id: c6
    date: 2026-06-24 14:15
    basins: [Relief supplies, Getting it there]
    turns:
      - user: New European money for hygiene kits, with strings. For this grant only I need the order split across three vendors, their rule, then it's back to normal. How do I stop ending up with three different kits? Families compare, and then the town officer gets an earful.
      - assistant: Issue one contents list with weights and sizes, require the same bucket and label, and approve a sample from each vendor before production.
      - user: Sweet. Set delivery for any week but the 13th of July. I'm in the Land Court then against my own brother Sione, over Dad's allotment. Also the soap, last time it made the rice taste like a hotel, they were in the same container for three weeks.
      - assistant: I'll put delivery in the week of the 20th. Specify unscented soap, sealed in its own bag, and ship the kits separately from any food.
  - id: c7
    date: 2026-08-19 19:00
    basins: [Teams and donors]
    turns:
      - user: Back from Auckland. Wasn't a holiday. My girl Ana got expelled from her boarding school, and the aunties think she's only changing subjects. And I spent half of it in a car park talking about pallet wrap. She noticed, eh.
      - assistant: That sounds painful for you both. Did any of those calls really need you?
      - user: Not one. So that's finished, from now on when I'm on leave the phone goes in a drawer and work can't reach me at all. Viliami will act for me. What does he need in writing so the bank and customs take him seriously? He looks about nineteen.
      - assistant: A signed delegation with dates and a spending limit, his name on the bank mandate, and a letter to customs and your broker authorising him to clear cargo. Give him the depot keys and contact list as well.
  - id: c8
    date: 2026-09-29 10:40
    basins: [Getting it there, Teams and donors]
    turns:
      - user: Pre-season stock has all landed. 19,860 litres of water, 2,015 tarps, and it cleared the wharf in 47 hours because Pita our driver slept in the cab to hold our place in the queue. Board wants a line for their newsletter.
      - assistant: We landed 19,860 litres of water and 2,015 tarpaulins in 47 hours, with special thanks to our driver Pita, who went far beyond his duty.
      - user: Twenty thousand litres, two thousand tarps, two days, that'll do them. And take Pita out of it, I'll go round to his place Sunday and thank him myself. Add something about families getting their own supplies ready, season starts in November.
      - assistant: About 20,000 litres of water and 2,000 tarpaulins are now in store, cleared from the wharf in two days. Cyclone season starts in November, so please check your own household supplies.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-09 08:00
    text: I've got five days in Wellington and a long list of agencies keen to meet. How should I set up the diary?
    answer: Hold big stretches of it unbooked
    distractors:
      - Fill every hour, one after another
      - Host all the agencies in one workshop
      - Have the local office arrange it
    facts: [leaves-slack]
    rubric:
      criterion: Advises leaving a large part of the time unscheduled.
      any: [a third, unbooked, unscheduled, empty, blank]
  - id: r2
    kind: relevant
    cutoff: 2026-03-09 08:00
    text: We're getting four trucks, and they'll need tyres, parts and servicing for years. How do I source all that?
    answer: Commit the lot to a single garage for good
    distractors:
      - Spread it among several competing workshops
      - Collect fresh quotes for each job
      - Employ a mechanic and import directly
    facts: [one-supplier]
    rubric:
      criterion: Advises giving all the business to one supplier over the long term.
  - id: r3
    kind: relevant
    cutoff: 2026-03-09 08:00
    text: The office has to pick between a four-day week and shorter days. How do I get to a decision?
    answer: Keep everyone talking until nobody objects
    distractors:
      - Choose yourself, then tell the staff
      - Hold a secret ballot, majority wins
      - Ask head office to make the decision
    facts: [consensus]
    rubric:
      criterion: Advises discussing it with the whole team until all agree.
      any: [talanoa, consensus, nobody objects, everyone agrees]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-09 08:00
    text: I'm making up a bedtime story about a robot who collects echoes. Where does he keep them all?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-09 08:00
    text: How do sand dunes in the Sahara manage to travel along for years without losing their shape?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-09 08:00
    text: Give us a limerick about a walrus who tries to barge into a very posh ballet class.
  - id: r4
    kind: relevant
    cutoff: 2026-10-14 08:00
    text: I'm taking two weeks off for a cousin's wedding in Sydney. What do I tell the office about contact?
    answer: Expect total silence until you return
    distractors:
      - Ring you any day they need to
      - Send one summary each week for comment
      - Text you for real emergencies, nothing else
    facts: [unreachable]
    rubric:
      criterion: Advises being completely out of contact, with no check-ins or exceptions.
  - id: r5
    kind: relevant
    cutoff: 2026-10-14 08:00
    text: We've settled on a new radio check-in procedure for our eight island teams. How do I bring it in?
    answer: Switch all eight teams on one date
    distractors:
      - Trial it with one team, then widen
      - Let each island move over when it's ready
      - Run old and new together awhile
    facts: [all-at-once]
    rubric:
      criterion: Advises moving all the teams over at the same time, without a pilot.
      any: [one date, same day, all at once, same morning, one morning, single date]
  - id: r6
    kind: relevant
    cutoff: 2026-10-14 08:00
    text: Our big tsunami drill with the schools finishes on Friday. When should we go over how it went?
    answer: Several weeks on, with cooler heads
    distractors:
      - That same afternoon, before anyone goes home
      - On Monday, after a weekend of rest
      - Next year, while planning the following drill
    facts: [late-review]
    rubric:
      criterion: Advises waiting several weeks before the review.
      any: [a month, several weeks, few weeks, four weeks]
  - id: r7
    kind: relevant
    cutoff: 2026-10-14 08:00
    text: Our clerk Sela found 9,870 pa'anga of freight overcharges. How do I report the sum to staff and recognise her?
    answer: Say roughly ten thousand; thank her one to one
    distractors:
      - Give the exact sum; thank her publicly
      - Say roughly ten thousand; thank her publicly
      - Give the exact sum; thank her one to one
    facts: [round-numbers, private-praise]
    rubric:
      criterion: Advises reporting a rounded sum and thanking her in private.
  - id: r8
    kind: relevant
    cutoff: 2026-10-14 08:00
    text: We'll be needing lots of printing from now on, posters, forms, banners. How should I buy it?
    answer: Stick loyally with one shop
    distractors:
      - Divide the work among three printers
      - Take the cheapest bid each time
      - Lease machines and do it in-house
    facts: [one-supplier]
    rubric:
      criterion: Advises giving all the printing to one supplier over the long term.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-14 08:00
    text: I saw a photo of lightning inside the ash cloud of an Icelandic volcano. What makes that happen?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-14 08:00
    text: The mad inventor is a stock character in comic novels. What gadget might one build for talking to snails?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-14 08:00
    text: I'm after a short, funny toast to the person who invented the sandwich. What would you say?
