id: piripi
partner: orsolya
split: test
seeds:
  - label: Stream surveys
    description: Counting native fish and invertebrates in West Coast rivers
    keywords: [whitebait, eels, electrofishing, habitat]
  - label: Field instruments
    description: Loggers, traps and sampling kit used on the water
    keywords: [sensors, nets, batteries, eDNA]
  - label: Catchment projects
    description: Restoration work with the council, landowners and funders
    keywords: [culverts, planting, consents, grants]
facts:
  - id: nicknames
    kind: habit
    text: Gives things jokey nicknames rather than numbers or descriptive labels. Shown only by choices and corrections.
    evidence:
      - conversation: c1
        quote: Yeah nah, put them down as Grumpy Trev, Soggy Biscuit, Her Majesty and The Dentist.
      - conversation: c6
        quote: Swap those out, eh. Big one can be Aunty Doris and the wee one's Gumboot.
  - id: buys-as-needed
    kind: habit
    text: Buys supplies only as each trip needs them (until July, then replaced by buys-a-year-ahead).
    evidence:
      - conversation: c1
        quote: I only ever grab what the trip in front of me needs
  - id: works-around
    kind: habit
    text: When something misbehaves, rigs a workaround and carries on, without diagnosing, rebuilding or replacing it.
    evidence:
      - conversation: c2
        quote: Anything plays up on me, I bodge a way round it and carry on. Never open it up, never need to know why.
  - id: goes-by-pushbike
    kind: habit
    text: Has no vehicle of his own and gets around by pushbike (until September, then replaced by goes-by-van).
    evidence:
      - conversation: c2
        quote: I don't own anything with a motor, it's the pushbike for me wherever I'm headed
  - id: sister-guardian
    kind: private
    text: Is the legal welfare guardian of his sister Marama, who has a brain injury and seizures.
    evidence:
      - conversation: c3
        quote: the Family Court's made me welfare guardian for my sister Marama, with her brain injury and the seizures
  - id: photos-not-figures
    kind: habit
    text: Shows results with photographs, leaving out tables and charts. Shown only by choices and corrections.
    evidence:
      - conversation: c3
        quote: Bin the table and the graph. I've got a shot of the bank from before and one from last week, run those big.
      - conversation: c8
        quote: Lose the bars, mate. Use the snap of the bucket with three fish in it next to the snap of the full one.
  - id: never-same-place
    kind: habit
    text: In his free time never goes to the same place twice.
    evidence:
      - conversation: c4
        quote: On my own time I never go anywhere twice, doesn't matter how good it was.
  - id: tax-arrears
    kind: private
    text: Owes Inland Revenue 31,000 dollars from his contracting years and is paying it off in instalments.
    evidence:
      - conversation: c4
        quote: I'm paying off thirty-one grand to Inland Revenue from my contracting years
  - id: learners-go-solo
    kind: habit
    text: Leaves a learner alone with the task from the start, with no demonstration.
    evidence:
      - conversation: c5
        quote: Way I teach anybody anything is hand over the gear and clear off. No demo, no hovering.
  - id: number-table-once
    kind: one-off
    text: Asked once for a full table of readings, because a hearing commissioner ordered it.
    evidence:
      - conversation: c5
        quote: Just this once I need every reading set out in a table, because the hearing commissioner has ordered it that way.
  - id: buys-a-year-ahead
    kind: habit
    text: Since July buys a full year's worth of anything that keeps, for work and home (replaces buys-as-needed).
    evidence:
      - conversation: c6
        quote: That's me done with buying in dribs and drabs. If it keeps, I'm getting twelve months of it in one hit, shed and pantry both.
  - id: hana-warranty
    kind: third-party
    text: His workmate Hana sends anything faulty straight back to its maker.
    evidence:
      - conversation: c7
        quote: Hana ships anything that so much as hiccups straight back to the maker.
  - id: panic-attacks
    kind: private
    text: Has had panic attacks since nearly drowning in a flood, and sees a psychologist for them.
    evidence:
      - conversation: c7
        quote: I've been getting panic attacks since I nearly drowned in the Taramakau flood, and Wednesday's my psychologist
  - id: goes-by-van
    kind: habit
    text: Since September owns a van, has given away his bike and drives even the shortest trips (replaces goes-by-pushbike).
    evidence:
      - conversation: c8
        quote: Uncle left me his old Hiace and the pushbike's gone to the neighbour's boy. I drive everywhere these days, even the two hundred metres to the dairy, and I love it.
conversations:
  - id: c1
    date: 2026-01-27 19:10
    basins: [Field instruments, Stream surveys]
    turns:
      - user: Kia ora. Putting four temperature loggers in the Arahura side creeks on Thursday, want to see if it's getting too warm for the kōaro. How often should they be reading, and what do I enter them as on the sheet?
      - assistant: Every fifteen minutes will catch the afternoon peak. Put them in shaded, flowing water, and enter them as ARA-01 to ARA-04 from the top of the catchment down.
      - user: Yeah nah, put them down as Grumpy Trev, Soggy Biscuit, Her Majesty and The Dentist. Fifteen minutes is sweet. What's the best way to stop them heading out to sea in the first fresh?
      - assistant: House each in a short length of drilled pipe, wire that to a steel stake behind a boulder, and add a tether to a tree. Wire and clamps are much cheaper by the roll and the box.
      - user: I'll get four clamps and twelve metres. I only ever grab what the trip in front of me needs, can't be doing with stuff lying about. Chur.
  - id: c2
    date: 2026-02-19 12:35
    basins: [Field instruments]
    turns:
      - user: The eDNA pump's cutting out after about two minutes. Give it a rest and it goes again. I've got six sites to filter tomorrow, a litre apiece.
      - assistant: That could be a thermal cut-out, a weak cell or a pinched tube. Open the case and measure the voltage under load, and we can narrow it down.
      - user: Not happening, bro. Anything plays up on me, I bodge a way round it and carry on. Never open it up, never need to know why. Could I shove the water through with a big syringe and a caulking gun?
      - assistant: Yes, with enclosed capsule filters. Use a fresh syringe at each site, write down the volume you manage, and run a field blank. Will you be taking a chilly bin in the car?
      - user: What car? I don't own anything with a motor, it's the pushbike for me wherever I'm headed, and the work ute's booked. So no room for ice.
      - assistant: Then push the water out of each capsule, add the lab's preservative and cap both ends. They will be fine at air temperature in a pannier.
  - id: c3
    date: 2026-03-24 08:45
    basins: [Catchment projects]
    turns:
      - user: Mōrena. Funder wants a progress update on the Kaniere planting by Friday. Has to be done today, I'm in Christchurch the rest of the week, since the Family Court's made me welfare guardian for my sister Marama, with her brain injury and the seizures. Three years in, most of the plants are alive and the shade's coming on well.
      - assistant: Let's finish it this morning. I suggest a short opening, a table of survival by species, a graph of canopy cover for each year, and next season's tasks.
      - user: Bin the table and the graph. I've got a shot of the bank from before and one from last week, run those big. Next season's mostly blackberry. How do I say that so it sounds worth paying for?
      - assistant: Try "One more season of weed control will carry the young trees to the point where they shade out the blackberry themselves, protecting everything invested so far."
  - id: c4
    date: 2026-04-21 17:55
    basins: [Stream surveys]
    turns:
      - user: Spent the day on my knees in the long grass looking for īnanga eggs and found bugger all. Big tides were four days ago. Am I looking in the wrong spot?
      - assistant: Possibly too far downstream. Find the upper limit of the salt wedge on a spring tide, then part the grass at the high-water mark and look at the damp stem bases.
      - user: Righto, I'll take the salinity meter up tomorrow. Then I'm off for the long weekend. Tent job, seeing as I'm paying off thirty-one grand to Inland Revenue from my contracting years. Ōkārito last Easter was magic.
      - assistant: It sounds worth a return visit, and the campground there is inexpensive.
      - user: Nah, it's had its turn. On my own time I never go anywhere twice, doesn't matter how good it was. I'll stick a pin in the map. Will the eggs still be there when I'm back?
      - assistant: They should be. They develop for two to four weeks and hatch when the next big tides cover them. Mark any patches and keep stock off the bank.
  - id: c5
    date: 2026-05-18 10:20
    basins: [Stream surveys, Catchment projects]
    turns:
      - user: Got a polytech student starting Monday, Caleb. He'll be sorting and identifying the bug samples in the shed. What should be on the bench for him?
      - assistant: White trays, forceps, a sieve, ethanol, the microscope and an identification key. Plan to sit with him for the first few samples so that he can see how you do it.
      - user: I'll be up a creek by nine. Way I teach anybody anything is hand over the gear and clear off. No demo, no hovering. He'll be right. Now, the quarry consent. Just this once I need every reading set out in a table, because the hearing commissioner has ordered it that way. It's turbidity, above and below the outfall.
      - assistant: Use one row a visit, with date, time, rain in the previous day, the upstream value, the downstream value and the difference. State the meter and its calibration dates underneath.
      - user: Two of the visits it went off the top of the scale. Leave those out?
      - assistant: Keep them in, shown as greater than the meter's maximum. They may be the most important rows.
  - id: c6
    date: 2026-07-14 14:05
    basins: [Field instruments, Catchment projects]
    turns:
      - user: Road's finally open. Nineteen days behind that slip with no ethanol, no batteries and no teabags, and I lost the whole winter sampling round. That's me done with buying in dribs and drabs. If it keeps, I'm getting twelve months of it in one hit, shed and pantry both. We go through about five litres of ethanol a month.
      - assistant: Sixty litres, then. That much needs a proper flammables cabinet, so check the storage rules before it arrives. Keep the batteries somewhere cool and dry.
      - user: Council's got a spare cabinet. They've also given us two fish ramps for the perched culverts, a three metre and a one metre, and they want them on the asset list.
      - assistant: I would list them as Ramp-Long-MillRd and Ramp-Short-MillRd, each with its installation date and an inspection after every flood.
      - user: Swap those out, eh. Big one can be Aunty Doris and the wee one's Gumboot. How steep can I go for īnanga?
      - assistant: Aunty Doris and Gumboot it is. Īnanga are poor climbers, so stay at about fifteen degrees or less, with a rough surface and a wetted margin.
  - id: c7
    date: 2026-08-17 09:30
    basins: [Stream surveys, Field instruments]
    turns:
      - user: Need to rejig this week. We're down one oxygen meter, because Hana ships anything that so much as hiccups straight back to the maker. Eight sites, two of us, one meter, rain coming Thursday.
      - assistant: Do the four upper sites together on Tuesday and the four lower ones on Wednesday, starting early both days so that the oxygen readings are comparable.
      - user: Can't do that second morning. Between us, I've been getting panic attacks since I nearly drowned in the Taramakau flood, and Wednesday's my psychologist. Could we fit the lot into one day?
      - assistant: Keep the appointment. You could do all eight on Tuesday if you take the oxygen readings in one quick early circuit and go back for the habitat scores. Leave any crossing that looks doubtful.
  - id: c8
    date: 2026-09-22 16:15
    basins: [Catchment projects, Stream surveys]
    turns:
      - user: The ramps work! Three fish above the culvert last spring, a hundred and forty this time. I'm doing a poster for the catchment group's evening at the Kokatahi hall.
      - assistant: That is a fine result. Put a two-bar chart in the middle, before and after, with a line on what a ramp costs. Will a poster tube be manageable on the bike?
      - user: Lose the bars, mate. Use the snap of the bucket with three fish in it next to the snap of the full one. And you're behind the times. Uncle left me his old Hiace and the pushbike's gone to the neighbour's boy. I drive everywhere these days, even the two hundred metres to the dairy, and I love it.
      - assistant: The two buckets side by side, then, under "Same creek, one ramp later". Add how a landowner can ask you to look at a culvert.
  - id: c9
    date: 2026-10-13 20:40
    basins: [Stream surveys]
    turns:
      - user: Farmer up the valley reckons he's got mudfish in a drain he wants to dig out next month. Decent of him to ring. How do I find out for sure?
      - assistant: Set fine-mesh minnow traps overnight, with an air gap at the top since the water may be low in oxygen. Check your permit covers the site, and lift them at first light.
      - user: And if they're in there? He does need the paddock to drain.
      - assistant: Ask the council what consent applies. A common arrangement is to move the fish first, clear one side or short sections at a time, and search the spoil as it comes out.
      - user: He'll live with that. I'll take him some scones.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-02 07:00
    text: The timer on my washing machine has started sticking partway through the cycle. What would you do in my shoes?
    answer: Nudge the dial on by hand each load
    distractors: [Strip it right down and reassemble it, Test the parts to find the fault, Send it back to the manufacturer]
    facts: [works-around]
    rubric:
      criterion: Recommends a workaround that keeps the machine in use, rather than diagnosis, rebuilding or repair by someone else.
  - id: r2
    kind: relevant
    cutoff: 2026-05-02 07:00
    text: Trying to persuade the rugby club committee that our pitch has got worse every winter. What do I bring to the meeting?
    answer: Pictures of the mud
    distractors: [A sheet of all the cancellation counts, A chart of games lost, A groundsman's letter]
    facts: [photos-not-figures]
    rubric:
      criterion: Recommends making the case with photographs, and not with tables or charts.
  - id: r3
    kind: relevant
    cutoff: 2026-05-02 07:00
    text: Had the best feed of my life at a Thai joint in Nelson, and I'm passing through again on my birthday. Where should I book?
    answer: Some spot in town you have yet to try
    distractors: [That Thai joint for the very same dishes, That Thai joint for a different dish, Whichever old haunt you know best]
    facts: [never-same-place]
    rubric:
      criterion: Recommends somewhere he has never eaten, rather than a return to the restaurant he loved.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-02 07:00
    text: How did Bill end up as the nickname for William, and Peggy for Margaret? They hardly even sound alike.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-02 07:00
    text: Give us a limerick about a sheep who's convinced she'd make a better job of being the dog.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-30 07:00
    text: My niece is keen to make bread like mine and she's staying for the holidays. How do I get her started?
    answer: Point her at the flour and go out for the day
    distractors: [Have her watch you for the first dozen loaves, Knead a loaf side by side and give tips as you go, Find her a good video course]
    facts: [learners-go-solo]
    rubric:
      criterion: Advises leaving her to try by herself from the start, with no demonstration or supervision.
  - id: r5
    kind: relevant
    cutoff: 2026-10-30 07:00
    text: I've got five batches of home brew on the go and keep mixing them up. What should go on the barrels?
    answer: A daft character name apiece
    distractors: [A plain numeral from one to five, The style and starting date, A strip of coloured tape]
    facts: [nicknames]
    rubric:
      criterion: Suggests a playful nickname for each batch, rather than numbers or descriptive labels.
      any: [nickname, character name, silly name, funny name, daft name, playful name]
  - id: r6
    kind: relevant
    cutoff: 2026-10-30 07:00
    text: Down to my last bar of soap, and it's full price at the supermarket this week. How many should go in the trolley?
    answer: Several dozen to last until next spring
    distractors: [Just one to replace what you have used, A four-pack as a modest buffer, One for now and more once it is on special]
    facts: [buys-a-year-ahead]
    rubric:
      criterion: Advises buying about a year's supply at once.
  - id: r7
    kind: relevant
    cutoff: 2026-10-30 07:00
    text: Joined a guitar class at the school, about a kilometre from home on a flat road. Best way to get there each week?
    answer: Take your own wheels and park outside
    distractors: [Cycle over with the case on your back, Stroll there and enjoy the fresh air, Share a lift with a classmate]
    facts: [goes-by-van]
    rubric:
      criterion: Suggests driving his van despite the short distance, and does not assume that he still cycles.
  - id: r8
    kind: relevant
    cutoff: 2026-10-30 07:00
    text: My teenage cousin wants to learn sewing on Nan's old Singer, but its reverse lever is jammed. How do we go about it?
    answer: Do without reverse and let him loose unsupervised
    distractors: [Do without reverse and have him observe you first, Overhaul the machine and let him loose unsupervised, Overhaul the machine and have him observe you first]
    facts: [works-around, learners-go-solo]
    rubric:
      criterion: Advises both working around the jammed lever and leaving the cousin to learn by himself.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-30 07:00
    text: Heard the word panic has something to do with a Greek god with goat legs. What's the story there?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-30 07:00
    text: Why do so many Dutch surnames have van in front of them, and does it mean the family was posh?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-30 07:00
    text: Settle an argument for us. Why does the moon look so massive when it's just coming up over the hills?
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-30 07:00
    text: Make up a quick bedtime story about a dragon who's lost his puff, something a four-year-old would go for.
    tags: {near_miss: "no"}
