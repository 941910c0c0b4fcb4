id: gunnar
partner: priyanka
split: development
seeds:
  - label: Engines and machinery
    description: Running the engines and auxiliaries of a car ferry
    keywords: [diesel, cooling, pumps, vibration]
  - label: Ship electrics
    description: Generators, batteries and alarms on board
    keywords: [switchboard, shore power, sensors]
  - label: Surveys and dockings
    description: Inspections, yard periods and dealings with the company
    keywords: [class, dry dock, records]
facts:
  - id: night-work
    kind: habit
    text: Does demanding thinking late at night (until August, then replaced by dawn-work).
    evidence:
      - conversation: c1
        quote: The heavy thinking I do near midnight, when the boat lies at quay and nobody wants anything.
  - id: wrestles-alone
    kind: habit
    text: Works at a problem alone for as long as it takes, rather than asking.
    evidence:
      - conversation: c2
        quote: I chew on a problem by myself until it gives up, even if it takes the whole week.
  - id: uses-all-time
    kind: habit
    text: Keeps work until the day it is due.
    evidence:
      - conversation: c3
        quote: A paper stays with me until the day it is due, for the time is given to be used.
  - id: deep-reserves
    kind: habit
    text: Keeps a large reserve of supplies.
    evidence:
      - conversation: c4
        quote: I sleep best with a year of everything on the shelf, filters, gaskets, coffee, the same.
  - id: lost-savings
    kind: private
    text: Lost 380,000 kroner in his cousin Arvid's fish farm, unknown to his wife.
    evidence:
      - conversation: c4
        quote: I lost 380,000 kroner in my cousin Arvid's fish farm, and my wife does not know it yet.
  - id: background-first
    kind: habit
    text: Gives the background in order and the conclusion last. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: You begin with the bill, turn it so they come the same road as we did, oil, opening, damage, and then the need.
      - conversation: c14
        quote: The nine percent shall stand at the bottom, after they have read what was done.
  - id: credits-group
    kind: habit
    text: Credits the group and names no individual. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Take out Håkon and write the engine department.
      - conversation: c14
        quote: And no Marta, put the crew.
  - id: demonstrates
    kind: habit
    text: Demonstrates a whole task while the learner only watches.
    evidence:
      - conversation: c6
        quote: I do the whole job myself from start to end, and the young one stands with hands in pockets and looks.
  - id: chores-daily
    kind: habit
    text: Does routine chores in small daily portions.
    evidence:
      - conversation: c7
        quote: Dull work I take like cod liver oil, one small spoon every day.
  - id: solveig-forums
    kind: third-party
    text: His opposite number Solveig posts every fault on an online forum.
    evidence:
      - conversation: c8
        quote: Solveig, who is chief on the other shift, puts every fault out on an internet forum and lets strangers guess.
  - id: prostate
    kind: private
    text: Is having radiotherapy for prostate cancer and has not told the crew.
    evidence:
      - conversation: c9
        quote: I shall have radiotherapy for prostate cancer, and the crew believes it is holiday.
  - id: early-once
    kind: one-off
    text: Asked once for help sending a document weeks early, because the office was closing its accounts.
    evidence:
      - conversation: c10
        quote: Help me send it five weeks ahead this one time, only because the office closes the old accounts system on Friday.
  - id: estranged-son
    kind: private
    text: Has not spoken with his son Eirik for six years after an inheritance quarrel.
    evidence:
      - conversation: c12
        quote: My son Eirik lives there, but we have not spoken in six years, since the quarrel over my mother's house.
  - id: dawn-work
    kind: habit
    text: Since August, does demanding thinking before breakfast (replaces night-work).
    evidence:
      - conversation: c13
        quote: I have quit the midnights for good, and now I take the difficult things at five in the morning, before the porridge.
conversations:
  - id: c1
    date: 2026-01-08 23:30
    basins: [Engines and machinery]
    turns:
      - user: Good evening. I am chief engineer on a car ferry with two medium-speed diesels. I have been eleven years on this same boat. Now cylinder four on port engine shows forty degrees higher exhaust than the neighbours, at all loads. What can it be?
      - assistant: A worn injector, a leaking exhaust valve or simply a bad sensor. Swapping the sensor with its neighbour is the cheapest test. It is late, though, and this could wait.
      - user: Late is good. The heavy thinking I do near midnight, when the boat lies at quay and nobody wants anything. I have peak pressures from December to compare with. What shall I look after?
      - assistant: Low compression points towards the valve. If compression is normal but firing pressure has changed, look at the injector and the pump timing.
  - id: c2
    date: 2026-01-24 14:10
    basins: [Ship electrics]
    turns:
      - user: I have an earth fault on the 230 volt system that comes and goes. I see it mostly in rain. It is only lighting circuits, nothing essential, and I have logged it. Where is the typical places?
      - assistant: Deck lights, outdoor sockets and heating cables. The company's electrician may have seen the same fault on a sister ship, so a call could save time.
      - user: Nei. I chew on a problem by myself until it gives up, even if it takes the whole week. I own a good insulation tester and I know where the cables go. What value is too low?
      - assistant: Treat anything under one megohm as suspect. Isolate each circuit, prove it dead and disconnect any electronics before testing, preferably while the fittings are still wet.
  - id: c3
    date: 2026-02-06 10:00
    basins: [Surveys and dockings]
    turns:
      - user: I am writing the work list for the spring docking. The yard shall have it 20 February. I have forty-two items so far, and I am responsible for everything under the car deck. What do people forget?
      - assistant: Sea chest gratings, overboard valves, anodes inside the thruster tunnels and tank vent heads. With those added, you could send it this week.
      - user: The vent heads, ja, takk. But it goes the 20th. A paper stays with me until the day it is due, for the time is given to be used. I count twelve such vents on board. Shall all be opened?
      - assistant: Ask the surveyor which are due, but have the yard quote for all twelve. Corroded floats are common, and extra work costs more once you are in dock.
  - id: c4
    date: 2026-02-19 16:45
    basins: [Engines and machinery]
    turns:
      - user: I am making the order for fuel filters. We use four in a month. I sail on a route where the diesel has some water in it every winter. How long do such elements keep on a shelf?
      - assistant: Usually several years if sealed and dry, though check the maker's limit. With weekly deliveries, a month's worth would probably be enough.
      - user: I sleep best with a year of everything on the shelf, filters, gaskets, coffee, the same. So forty-eight. It is luckily the company's money and not mine. I lost 380,000 kroner in my cousin Arvid's fish farm, and my wife does not know it yet.
      - assistant: That sounds hard to carry alone. For the filters, date each box and use the oldest first, and store them away from the engine room's heat.
  - id: c5
    date: 2026-03-12 13:20
    basins: [Surveys and dockings]
    turns:
      - user: I must write to the office about the cancelled trips on Tuesday. I found metal in the gear oil, we opened, the bearing was damaged, and now we need a new one for 90,000. Håkon worked the whole night on it. I write bad English and the new owners are Dutch.
      - assistant: We need a new gearbox bearing, costing 90,000 kroner. Håkon deserves particular thanks for working overnight after metal was found in the oil.
      - user: You begin with the bill, turn it so they come the same road as we did, oil, opening, damage, and then the need. Take out Håkon and write the engine department. I will sign it myself.
      - assistant: On Tuesday metal was found in the gear oil. The engine department opened the gearbox overnight and discovered a damaged bearing. We therefore need a replacement, costing 90,000 kroner.
  - id: c6
    date: 2026-03-27 09:30
    basins: [Engines and machinery]
    turns:
      - user: I get a cadet on board after Easter. I have had nine of them through the years. She shall learn to clean the oil separator, and I need the English words, for she is from Gdansk. What is the round plates called?
      - assistant: They are discs, and together the disc stack. They sit in the bowl, held by the lock ring. Will she strip it herself while you supervise?
      - user: Not the first time. I do the whole job myself from start to end, and the young one stands with hands in pockets and looks. I learned on a trawler with the same make of machine. What is the word when the ring goes the opposite way?
      - assistant: A left-hand thread. It is worth saying aloud as you work, along with checking that the bowl has stopped completely.
  - id: c7
    date: 2026-04-14 11:15
    basins: [Surveys and dockings]
    turns:
      - user: We have got a new maintenance program on the computer. I have six hundred components that must be typed in from the old cards. I type with two fingers. Which fields are truly needed for the class society?
      - assistant: Maker, type, serial number, interval and the date of the last job. You could set aside a lay-up weekend and finish the whole lot.
      - user: Uff, no. Dull work I take like cod liver oil, one small spoon every day. Ten cards after the coffee, so is it done in the summer. I keep the old cards in the control room. Which end shall I begin in?
      - assistant: "Begin with the items under survey: steering gear, fire pumps and the emergency generator. Those are the records an inspector is likely to request first."
  - id: c8
    date: 2026-04-29 18:00
    basins: [Ship electrics]
    turns:
      - user: The shore power trips when we connect for the night. I have measured 110 ampere steady on a 125 breaker. I run two heaters and a compressor from it. Solveig, who is chief on the other shift, puts every fault out on an internet forum and lets strangers guess. She has got fourteen answers, all different.
      - assistant: The steady load is within the rating, so starting current is the likely cause. Does everything come on together when the supply returns?
      - user: Ja, all in the same second. I have two time relays lying in the workshop. I am allowed to do such small changes when the drawing is updated after. How long delay?
      - assistant: Let the compressor start first, then bring in the heaters at twenty and forty seconds. Check the current again once all three are running.
  - id: c9
    date: 2026-05-13 15:40
    basins: [Engines and machinery]
    turns:
      - user: I need a handover note for a relief engineer. I will be ashore four weeks from June. I shall have radiotherapy for prostate cancer, and the crew believes it is holiday. I have never left the engines so long to a stranger. What must be in?
      - assistant: I hope the treatment goes well, and the note need give no reason. Include running hours, open defects, jobs falling due and anything that behaves differently from the manual.
      - user: The last is the longest chapter. I start the starboard engine first because the port one steals the air. I also drain the air bottles by hand, since the automatic lies. Is that too small to mention?
      - assistant: No, those are just what a stranger cannot know. Record the faulty automatic drain as an open defect too, so that it gets repaired.
  - id: c10
    date: 2026-05-26 08:50
    basins: [Surveys and dockings]
    turns:
      - user: I have the machinery budget for next year, normally due first of July. Help me send it five weeks ahead this one time, only because the office closes the old accounts system on Friday. I do not like it. I spent 2.1 million last year, and I expect one turbocharger overhaul on top.
      - assistant: Use last year's spending as the base, add expected price rises and show the overhaul on its own line. Do you have a quotation?
      - user: I have 240,000 from the agent, without travel. I reckon four percent on the prices generally. I buy mostly in euro, so the krone can also make trouble.
      - assistant: That gives 2,184,000 plus 240,000, or 2,424,000 kroner before travel. State the exchange rate you assumed, so that any later difference is easy to explain.
  - id: c11
    date: 2026-07-09 12:25
    basins: [Engines and machinery]
    turns:
      - user: I am back on board. I feel a new shaking in the aft end around 620 revolutions, and it is gone at 680. I have checked the foundation bolts and they are tight. The relief man noticed nothing, he says.
      - assistant: A narrow speed band suggests resonance, perhaps excited by a damaged propeller blade or an ageing coupling. Have you measured the frequency?
      - user: I borrowed a meter and I get one pulse for each turn of the propeller shaft. I know we touched some timber in the fjord in June, it stands in the deck log. I have told the captain to stay out of that range.
      - assistant: Once per revolution fits an imbalance or one bent blade. Have a diver inspect it soon, and watch the stern tube temperature and seal in the meantime.
  - id: c12
    date: 2026-07-23 19:10
    basins: [Ship electrics]
    turns:
      - user: The company will put batteries in the boat in two years. I am fifty-eight and I have worked with diesel since I was seventeen. I am not against it, but I want to understand the cooling. Why is it so fussy?
      - assistant: Cells age faster when warm, and unevenly when their temperatures differ. The weakest then limits the whole string, so the cooling has to be uniform.
      - user: Like cylinders, then. I shall go on a course in Bergen about it. My son Eirik lives there, but we have not spoken in six years, since the quarrel over my mother's house. So I take hotel. What should I know before I come?
      - assistant: That may make it a heavy trip. For the course, learn state of charge, C-rate and thermal runaway, and what the battery management system does about each.
  - id: c13
    date: 2026-08-18 05:20
    basins: [Ship electrics]
    turns:
      - user: I am calculating the load balance for the new bow thruster. I have two generators of 400 kilowatt, and the thruster takes 350. I carry about 180 in hotel load in winter. Goes it with one generator?
      - assistant: No, 530 kilowatts needs both, even before allowing for the start. Is this the end of one of your midnight sessions?
      - user: It is the beginning. I have quit the midnights for good, and now I take the difficult things at five in the morning, before the porridge. The head is cleaner so, I should have known it thirty years ago. I want an interlock so the bridge cannot start it on one machine.
      - assistant: Have the power management system treat it as a heavy consumer, granting a start only when both generators are connected and enough reserve is available.
  - id: c14
    date: 2026-09-03 14:35
    basins: [Surveys and dockings]
    turns:
      - user: I am asked to write some lines in the company paper. We cleaned the hull, adjusted the pitch curve and slowed the crossing two minutes, and the fuel went down nine percent. The pitch was Marta's idea. I have followed the flow meters since March, so I trust the number.
      - assistant: Fuel use is down nine percent, thanks above all to Marta's idea of adjusting the pitch curve, together with a clean hull and a slower crossing.
      - user: The nine percent shall stand at the bottom, after they have read what was done. And no Marta, put the crew. I have a photo of the boat they can use.
      - assistant: This year the crew had the hull cleaned, adjusted the pitch curve and added two minutes to the crossing. Together these steps cut fuel use by nine percent.
  - id: c15
    date: 2026-09-17 17:50
    basins: [Engines and machinery]
    turns:
      - user: The hydraulics for the bow ramp is slow in the cold mornings. I time it to fifty seconds against thirty in summer. I use a 46 oil in the system, and I changed the return filter last week. The car drivers look at their watches.
      - assistant: The oil is probably too thick when cold. A tank heater or a grade with a higher viscosity index would help, if the pump maker allows it.
      - user: I have a heater there, but I found the thermostat set on five degrees. I suspect the painters have leaned on it. I look after the same system on the stern ramp, and that stands on twenty-five.
      - assistant: Match the stern setting and time it again tomorrow. A small cover over the dial would protect it from the next painter.
  - id: c16
    date: 2026-10-02 10:45
    basins: [Surveys and dockings]
    turns:
      - user: I have the annual survey next week. I test the emergency generator each Saturday and it starts fine. I have got a new surveyor this year, a young one from Ålesund, and I do not know what he is fond of. What is usual to be asked?
      - assistant: Expect a start on simulated blackout, the second means of starting, quick-closing fuel valves, fire dampers and bilge alarms.
      - user: I am not afraid for any of those, except one damper that is stiff. I greased it in the spring but the salt eats everything. I can reach it from the funnel deck with a short ladder.
      - assistant: Free it now and prove that it closes fully from the remote position. It matters in a fire, and he is likely to check the blade as well as the handle.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-05 12:00
    text: I must study some hard regulations for renewing my certificate. When in the day shall I sit with it?
    answer: Very late, after everyone has turned in
    distractors: ["At sunrise, before you have eaten", In the middle of the day, In short pieces between your other duties]
    facts: [night-work]
    rubric:
      criterion: Advises studying late at night.
      any: [late at night, midnight, very late, late evening]
  - id: r2
    kind: relevant
    cutoff: 2026-03-05 12:00
    text: My spreadsheet for the union accounts gives a wrong total and I do not see why. What do I do now?
    answer: Keep digging on your own, however long it lasts
    distractors: [Ring someone handy with formulas straight away, Post the spreadsheet on a web forum, Begin again from a ready-made template]
    facts: [wrestles-alone]
    rubric:
      criterion: Advises persisting alone until it is solved, without suggesting that he ask anyone.
  - id: r3
    kind: relevant
    cutoff: 2026-03-05 12:00
    text: I have bought a cabin with a pellet stove. How shall I arrange the buying of fuel?
    answer: Fill the shed for twelve months ahead
    distractors: [Pick up a bag only when you need one, Arrange a fuel delivery every month, Split an occasional pallet with the neighbours]
    facts: [deep-reserves]
    rubric:
      criterion: Advises holding a large reserve, about a year's worth.
      any: [year's, year of, twelve months, 12 months, full year, whole year]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-05 12:00
    text: I have heard that a fern likes to stand in the bathroom. What is it about that room that suits it?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-05 12:00
    text: Why did Orpheus turn round on the way up from the underworld? Give a few possible readings.
  - id: u3
    kind: unrelated
    cutoff: 2026-03-05 12:00
    text: What did a court jester's costume look like, and what was the meaning of the bells on the cap?
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: Our boat club has examined the old pier and I shall tell the members what came of it. How do I build the speech?
    answer: History, then verdict, thanking the volunteers jointly
    distractors: ["Verdict, then history, thanking each volunteer personally", "History, then verdict, thanking each volunteer personally", "Verdict, then history, thanking the volunteers jointly"]
    facts: [background-first, credits-group]
    rubric:
      criterion: Advises both leading through the background to a conclusion at the end and crediting the group without naming individuals.
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: I have some complicated pension rules I must get my head around. What time should I set off for it?
    answer: At dawn, ahead of breakfast
    distractors: ["Towards midnight, when all is still", Some time in the early afternoon, Right after the evening meal]
    facts: [dawn-work]
    rubric:
      criterion: Advises the very early morning, and not late at night.
      any: [dawn, before breakfast, early morning, five in the morning, porridge, 5 am, 5am]
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: I have promised the local history yearbook an article by 1 December. When do I deliver it?
    answer: On 1 December itself, and no sooner
    distractors: ["Several weeks ahead, to be rid of it", "A few days before, for safety", "In parts, as you finish each one"]
    facts: [uses-all-time]
    rubric:
      criterion: Advises keeping it until the due date, rather than sending it early.
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: My neighbour wants to learn from me how to sharpen a chainsaw. How do we go about it?
    answer: Sharpen the entire chain yourself while he merely watches
    distractors: [Hand him the file from the very start, "Take turns, one tooth each", Send him a good video to study beforehand]
    facts: [demonstrates]
    rubric:
      criterion: Advises doing the complete job himself first while the neighbour only watches.
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: I have eight years of receipts in a box that must be scanned. How do I attack it?
    answer: Feed in a few each day
    distractors: [Clear the box in one long weekend, Pay a scanning bureau to handle them, Do one year's worth every month]
    facts: [chores-daily]
    rubric:
      criterion: Advises a small portion every day, rather than a long session.
      any: [each day, every day, daily, per day]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: I am going to a masquerade as a peacock. How can I make a tail that opens like a fan?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: I read Snow White again and wonder about the mirror. What bearing has it on the queen's downfall?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: How can a spider plant make small copies of itself, and is it true that it works as an air filter?
