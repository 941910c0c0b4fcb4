id: venkat
partner: ulla
split: test
seeds:
  - label: Injection moulding
    description: Setting machines and curing defects in plastic parts
    keywords: [cycle time, resin, sink marks, drying]
  - label: Tool room
    description: Maintaining moulds and auxiliary equipment
    keywords: [moulds, hot runners, chillers]
  - label: Customer quality
    description: Audits and complaints from automotive customers
    keywords: [audits, rejections, traceability]
facts:
  - id: early-shift
    kind: habit
    text: Works six to half past two and is free from the afternoon (until June, then replaced by late-shift).
    evidence:
      - conversation: c1
        quote: My duty is first shift only, six to two-thirty, after that the whole day is mine.
  - id: by-person
    kind: habit
    text: Orders lists under the name of the person concerned, not by priority, place or type. Shown only by choices.
    evidence:
      - conversation: c1
        quote: Kindly redo with Selvam as one heading, Fathima as one heading, Arul as one heading.
      - conversation: c8
        quote: Clause order is for the auditor's happiness. Put all Fathima's together, then all Arul's.
  - id: working-time
    kind: habit
    text: Makes a case in hours of people's work, not in money or percentages. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Remove the lakhs, boss. Tell how many hours those ladies are sitting with the knife.
      - conversation: c7
        quote: Percentage is not wanted. Two people, three full days sorting, convert that and put it on top.
  - id: gold-pawned
    kind: private
    text: Pawned his wife's gold to cover options trading losses, without her knowledge.
    evidence:
      - conversation: c2
        quote: I pledged my wife's gold to cover my options trading losses and she thinks it is in the bank locker
  - id: rotates-suppliers
    kind: habit
    text: Never gives two jobs in a row to the same supplier, however good.
    evidence:
      - conversation: c3
        quote: I never give two jobs running to the same party, however good, even my barber I keep changing.
  - id: no-spares
    kind: habit
    text: Keeps no spares and orders only after a failure (until August, then replaced by full-standby).
    evidence:
      - conversation: c3
        quote: I keep zero spares, when a thing fails then only I order.
  - id: long-overlap
    kind: habit
    text: Runs the old and the new system both in full for about six months at any changeover.
    evidence:
      - conversation: c4
        quote: Any new system, I run old and new both, fully, for six months. Double entry is there, so be it.
  - id: gm-auctions
    kind: third-party
    text: His general manager chooses every supplier by reverse auction.
    evidence:
      - conversation: c4
        quote: Our GM buys everything by reverse auction, lowest bidder wins, even the tea.
  - id: cold-empty
    kind: habit
    text: Likes holidays in freezing, barren places with no people.
    evidence:
      - conversation: c5
        quote: My kind of leave is some freezing bare place, no trees, no shops, not one human for fifty kilometres.
  - id: ivf
    kind: private
    text: He and his wife are having IVF because of his low sperm count, which their parents do not know.
    evidence:
      - conversation: c5
        quote: we are doing IVF, the issue is my low sperm count, and both sets of parents are not knowing
  - id: late-shift
    kind: habit
    text: Since June works half past two to eleven at night, weekends included, with only mornings free (replaces early-shift).
    evidence:
      - conversation: c6
        quote: They have shifted me permanently to second shift, two-thirty to eleven at night, Saturday Sunday included.
  - id: overnight-once
    kind: one-off
    text: Asked once for a plan to switch all labels overnight, because a customer ordered it.
    evidence:
      - conversation: c6
        quote: Customer has ordered that all labels must switch in one night, so for this one case only I need an overnight plan.
  - id: full-standby
    kind: habit
    text: Since August keeps a complete second unit of anything he depends on (replaces no-spares).
    evidence:
      - conversation: c9
        quote: That policy I buried in August. Whatever I depend on, factory or house, one complete duplicate will be standing next to it, not parts, the full unit.
  - id: cheque-case
    kind: private
    text: Faces a court case over a bounced cheque.
    evidence:
      - conversation: c10
        quote: a cheque bounce case is filed against me and I have to appear before the magistrate
conversations:
  - id: c1
    date: 2026-01-19 07:20
    basins: [Injection moulding]
    turns:
      - user: Good morning! One doubt. Nylon clip on machine 4 is showing silver streaks since yesterday, fanning from the gate. Same lot, same settings. Operator is blaming the weather, I am blaming the operator.
      - assistant: You may both be right, as that looks like moisture. Check the dryer's dew point and whether bags are being left open. Can you look at a fresh batch this evening, after four hours of drying?
      - user: Evening I won't be there. My duty is first shift only, six to two-thirty, after that the whole day is mine. Make one action list. Selvam to check desiccant and fix the hopper lid, Fathima to test moisture and hold yesterday's boxes, Arul to reseal the bags.
      - assistant: By priority, hold the boxes, test the moisture, check the desiccant, reseal the bags, fix the lid.
      - user: Kindly redo with Selvam as one heading, Fathima as one heading, Arul as one heading. And what moisture figure is pass?
      - assistant: Selvam has the desiccant and the lid. Fathima has the hold and the test. Arul has the bags. Aim for under 0.2 percent, unless the resin's data sheet is stricter.
  - id: c2
    date: 2026-02-09 12:45
    basins: [Tool room]
    turns:
      - user: Mirror housing mould is flashing all along the parting line. Three ladies are trimming by hand, eight hours daily, twenty-six days a month. Repair is 2 lakh and management is sleeping on it. Give me one strong line for the proposal.
      - assistant: A repair costing 2 lakh would remove about 6 lakh a year in trimming wages, paying back in four months.
      - user: Remove the lakhs, boss. Tell how many hours those ladies are sitting with the knife. This one must get approved, my increment is hanging on it. Between us, I pledged my wife's gold to cover my options trading losses and she thinks it is in the bank locker.
      - assistant: This mould takes 624 hours of hand trimming every month, and one repair would end that. The other matter sounds a heavy worry. Do check the loan's due date, since lenders can auction pledged gold.
      - user: Yes yes, December. Till repair, any jugaad for the flash?
      - assistant: Clean the parting faces and vents, switch to holding pressure slightly earlier, and lower the melt by five degrees. Extra clamp force would only crush the edge further.
  - id: c3
    date: 2026-03-06 10:10
    basins: [Tool room]
    turns:
      - user: Repair is approved! Laser welding plus re-spotting. What all should I write in the scope?
      - assistant: Matching filler steel, a blue check showing even contact, vents recut to depth, and a 300-shot trial without flash. You could send it to whoever did your last mould, if that went well.
      - user: Went superbly, so now it is somebody else's turn. I never give two jobs running to the same party, however good, even my barber I keep changing. Meanwhile zone 3 on the hot runner is not heating, and the heater is showing open circuit.
      - assistant: Measure at the heater's own leads first, in case it is only the connector. If it's still open, fit a replacement from stores.
      - user: What stores! I keep zero spares, when a thing fails then only I order. What details will the dealer ask?
      - assistant: Inner diameter, length, wattage, voltage, lead length, and the thermocouple type if one is built in.
  - id: c4
    date: 2026-04-02 13:30
    basins: [Customer quality]
    turns:
      - user: Barcode traceability is coming in place of our route cards. Scanners have landed, some unknown brand. Our GM buys everything by reverse auction, lowest bidder wins, even the tea. At which points should we scan?
      - assistant: At resin issue, hopper loading, box closing, inspection and dispatch. Try it on one machine for a fortnight, then extend it and withdraw the cards.
      - user: No no. Any new system, I run old and new both, fully, for six months. Double entry is there, so be it. My real doubt is regrind, it is coming from ten lots mixed, how to trace that?
      - assistant: Give each bin of regrind its own lot number, with the times it was opened and closed. Scan it into the hopper like any resin, and you can at least narrow it to the lots run in that window.
  - id: c5
    date: 2026-05-11 08:55
    basins: [Injection moulding]
    turns:
      - user: Aiyo, this heat. By noon the glovebox lid is warping 2 mm, morning parts are perfect. Cooling tower water is touching 36.
      - assistant: The parts are leaving the mould hotter. Measure both halves, since a difference between them drives warp, and move that mould to the chiller. It sounds as if you could use a beach yourself.
      - user: Beach is punishment. My kind of leave is some freezing bare place, no trees, no shops, not one human for fifty kilometres. Anyway this month's leave is going for hospital, we are doing IVF, the issue is my low sperm count, and both sets of parents are not knowing. Core side is 14 degrees hotter, just now checked.
      - assistant: I hope it goes well for you both. Fourteen degrees would explain it. Check the flow through each core circuit, descale any weak ones, and connect them in parallel if they are looped in series.
  - id: c6
    date: 2026-06-17 16:40
    basins: [Customer quality]
    turns:
      - user: Customer has ordered that all labels must switch in one night, so for this one case only I need an overnight plan. New format is having a QR code. Around 400 boxes are in the finished store.
      - assistant: Freeze dispatch, count the boxes, print exactly that many labels, and relabel one part number at a time with a scan check. You could verify it all when you come in at six.
      - user: Six is history. They have shifted me permanently to second shift, two-thirty to eleven at night, Saturday Sunday included. I will start it myself. Left-hand and right-hand parts look the same, that is my fear.
      - assistant: Do them in separate bays at separate times, and check one part from each box against a sample before its label goes on. No labels should be left over at the end.
  - id: c7
    date: 2026-07-15 19:25
    basins: [Customer quality, Injection moulding]
    turns:
      - user: Complaint has come. Short shots in the bumper bracket, 3 percent of one lot. Cushion on that machine is dancing between 1 and 6 mm. What is your reading?
      - assistant: A worn check ring is likely, letting melt slip back on some shots. For the internal report, I'd open with "A 3 percent defect rate reached the customer."
      - user: Percentage is not wanted. Two people, three full days sorting, convert that and put it on top. Eight-hour days. How to confirm the ring without pulling the screw?
      - assistant: It now opens with "This fault took 48 hours of sorting." Watch the screw during a long hold after the cavity has filled. If it keeps creeping forward, the ring or barrel is leaking.
      - user: Creeping like anything. Okay.
      - assistant: Then replace the ring and measure the barrel while it's out. Set a cushion alarm so that doubtful shots are diverted.
  - id: c8
    date: 2026-08-05 21:05
    basins: [Customer quality]
    turns:
      - user: Audit is over, four minor findings. Vernier calibration expired and limit samples faded, both Fathima. Training record missing and one unlabelled bin, both Arul. Please arrange for the notice board.
      - assistant: Following the standard's clauses, calibration, training records, identification of the bin, then the limit samples.
      - user: Clause order is for the auditor's happiness. Put all Fathima's together, then all Arul's. And for root cause he is not accepting "oversight", what else to write for the vernier?
      - assistant: Regrouped. Ask why the system let it lapse. If that vernier was never entered in the gauge register, the cause is that new gauges can be issued without registration, and the fix is to block that.
  - id: c9
    date: 2026-09-10 17:50
    basins: [Tool room]
    turns:
      - user: Need piping advice. Second chiller is arriving Monday, same 20 ton model as the first. How to connect so that changeover is quick?
      - assistant: In parallel on common headers, each with isolation valves and a non-return valve. Is this for extra capacity? You used to hold nothing in reserve.
      - user: That policy I buried in August. Whatever I depend on, factory or house, one complete duplicate will be standing next to it, not parts, the full unit. Nine days we sat waiting for one compressor! Will the idle one get spoiled?
      - assistant: It can, so swap duty every week. Keep its crankcase heater powered and treat the water in both.
  - id: c10
    date: 2026-10-14 15:35
    basins: [Injection moulding]
    turns:
      - user: New lamp bezel trial is on the 27th, clear polycarbonate, first time for us. Before that machine was running black polypropylene. How to get the barrel clean?
      - assistant: Use a purging compound rated for both temperatures, then pull and polish the screw, because clear parts show every speck. Clean the hopper, hoses and dryer as well.
      - user: Fine. Actually make it the 28th. See, a cheque bounce case is filed against me and I have to appear before the magistrate on 27th, in the mail just say personal work. Drying how much?
      - assistant: The mail will say that the trial moves to the 28th owing to a personal commitment. Dry at 120 degrees for four hours, to below 0.02 percent moisture.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-18 16:00
    text: Our flat is due for painting. The fellow who did it last time was neat and on schedule. Whom should I call?
    answer: Someone new, on principle
    distractors: ["The same man, straight away", Whoever bids lowest online, "The best of three, him included"]
    facts: [rotates-suppliers]
    rubric:
      criterion: Advises using a different painter from last time, although he was good.
  - id: r2
    kind: relevant
    cutoff: 2026-04-18 16:00
    text: I am treasurer of our temple committee, and the donation ledger is to move into accounting software. How to go about it?
    answer: Keep writing the book as well for half a year
    distractors: [Close the book and move over in a single day, Try one fund first and then bring in the rest, Import the history and check it against one month]
    facts: [long-overlap]
    rubric:
      criterion: Advises keeping the ledger and the software both in full for about six months.
      any: [half a year, six months, 6 months]
  - id: r3
    kind: relevant
    cutoff: 2026-04-18 16:00
    text: Amma is refusing to have a dishwasher in the house. What one number will make my case?
    answer: The time spent at the sink each year
    distractors: [The buckets of water saved each year, The rupees saved over its life, The share of germs that a hot wash kills]
    facts: [working-time]
    rubric:
      criterion: Advises making the case in hours of work saved rather than in money, water or percentages.
      any: [time spent, hours]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-18 16:00
    text: My nephew is asking why gold never rusts whereas silver goes black. How to explain it to a ten-year-old?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-18 16:00
    text: Kindly write a small funny poem about a crow who thinks he is a great singer.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-31 10:00
    text: I want to finally learn swimming. The pool is offering four batches, which one to take?
    answer: Weekdays at ten in the morning
    distractors: [Weekdays at seven in the evening, Weekends at four in the afternoon, Weekdays at half past three]
    facts: [late-shift]
    rubric:
      criterion: Picks a morning batch, since he works every afternoon and evening.
  - id: r5
    kind: relevant
    cutoff: 2026-10-31 10:00
    text: My parents' village home gets all its water from one small motor, working fine so far. What should I do about the chance of it failing?
    answer: Install an identical one beside it
    distractors: [Do nothing until it actually stops, Take an annual service contract, Arrange to borrow the neighbour's]
    facts: [full-standby]
    rubric:
      criterion: Advises having a complete second motor ready, rather than waiting, servicing or borrowing.
      any: [identical, duplicate, second motor, second pump, standby]
  - id: r6
    kind: relevant
    cutoff: 2026-10-31 10:00
    text: Company is giving a long-service award, one week's trip anywhere I like. Suggest a place, no?
    answer: The Spiti plateau in winter
    distractors: [Central Bangkok in April, A houseboat on the Kerala backwaters, The Swiss lakes in summer]
    facts: [cold-empty]
    rubric:
      criterion: Suggests a very cold, barren and nearly empty place.
  - id: r7
    kind: relevant
    cutoff: 2026-10-31 10:00
    text: I am in charge of our colony's Pongal function again. Last year's caterer was a big hit. How should I lay out the to-do sheet, and who should cook?
    answer: A section per volunteer, and a different caterer
    distractors: ["A section per volunteer, and last year's caterer", "A section per deadline, and a different caterer", "A section per deadline, and last year's caterer"]
    facts: [by-person, rotates-suppliers]
    rubric:
      criterion: Advises both grouping the sheet by person and changing the caterer.
  - id: r8
    kind: relevant
    cutoff: 2026-10-31 10:00
    text: Five of us in the family are moving house next month, and there are some eighty things to remember. What is the best way to structure the checklist?
    answer: By which of you each item belongs to
    distractors: [By room from the front door inwards, By how many weeks remain until the day, By how serious it would be to forget]
    facts: [by-person]
    rubric:
      criterion: Advises grouping the checklist under each family member's name.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-31 10:00
    text: In an astronomy video they kept saying red shift, red shift. What exactly is shifting, and how did anybody notice it?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-31 10:00
    text: Why do farmers keep rotating the crops? What is the soil getting out of it?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-31 10:00
    text: I keep losing at chess to my neighbour's son within fifteen moves. What are the basic ideas of the opening that I am missing?
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-31 10:00
    text: Suggest some names for our quiz team, something with a pun, but decent enough to announce on a mike.
    tags: {near_miss: "no"}
