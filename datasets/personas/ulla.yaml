id: ulla
partner: venkat
split: test
seeds:
  - label: Boiler plant
    description: Running a wood-chip boiler and its flue gas equipment
    keywords: [combustion, fuel, ash, scrubber]
  - label: Heat network
    description: Pipes, pumps and customer substations in district heating
    keywords: [return temperature, leaks, substations]
  - label: Plant maintenance
    description: Repairs, inspections and the summer outage
    keywords: [outage, valves, work orders]
facts:
  - id: night-shift
    kind: habit
    text: Works permanent nights and sleeps through the day until late afternoon (until May, then replaced by dawn-shift).
    evidence:
      - conversation: c1
        quote: I am on permanent nights, ten to six, and asleep until five in the afternoon.
  - id: physical-units
    kind: habit
    text: Makes a case in physical quantities, not in money or percentages. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Euros out. Percent out. Say how many truckloads of chips.
      - conversation: c7
        quote: You put money again. Write the cubic metres, and that it is one tanker every day.
  - id: same-supplier
    kind: habit
    text: Goes back to the supplier she already uses and does not compare offers.
    evidence:
      - conversation: c2
        quote: I do not collect offers. Who did the last job gets the next one, at work and at home.
  - id: double-spares
    kind: habit
    text: Keeps two spares of anything that can fail (until August, then replaced by borrows-spares).
    evidence:
      - conversation: c2
        quote: Of anything that can break I keep two more on the shelf.
  - id: by-location
    kind: habit
    text: Orders lists by physical place, in the order one walks past things. Shown only by choices.
    evidence:
      - conversation: c3
        quote: Not by urgency. Begin at the fuel yard gate, then the basement, then up the stairs as the feet go.
      - conversation: c9
        quote: Alphabet is no use. North shore first, then over the bridge, then house by house along Koulukatu.
  - id: antabuse
    kind: private
    text: Is recovering from alcohol dependence and takes disulfiram.
    evidence:
      - conversation: c3
        quote: I take disulfiram, fourteen months without a drink, and the plant does not know.
  - id: all-at-once
    kind: habit
    text: Makes a changeover everywhere in one day, with no pilot and no overlap.
    evidence:
      - conversation: c4
        quote: When I change a system it changes everywhere on one day and the old one is taken away. No pilots, no overlap.
  - id: jari-consultant
    kind: third-party
    text: Her colleague Jari brings in a consultant before any change.
    evidence:
      - conversation: c4
        quote: Jari from the network side hires a consultant before he changes anything.
  - id: dawn-shift
    kind: habit
    text: Since May works from five in the morning until one, most weekends included, and is in bed by seven in the evening (replaces night-shift).
    evidence:
      - conversation: c5
        quote: Nights ended for good on the first of May. Now five to one, most weekends also, and in bed at seven.
  - id: guarantor
    kind: private
    text: Owes 46,000 euros as guarantor of her former husband's failed business loan.
    evidence:
      - conversation: c5
        quote: I guaranteed my ex-husband's business loan and the bank now wants 46,000 from me.
  - id: hot-cities
    kind: habit
    text: Likes holidays in huge, hot, crowded cities and is bored by nature.
    evidence:
      - conversation: c6
        quote: Lakes and forest bore me. For a holiday I want forty degrees, traffic and ten million people.
  - id: tender-once
    kind: one-off
    text: Asked once for an open call for bids, because procurement law required it.
    evidence:
      - conversation: c6
        quote: This one time I need an open call for bids, the sum is over the legal limit.
  - id: borrows-spares
    kind: habit
    text: Since August keeps no spares and arranges to borrow from neighbours when something fails (replaces double-spares).
    evidence:
      - conversation: c8
        quote: I have stopped keeping spares, of anything. I agree beforehand with a neighbour who has the same, and borrow on the day it breaks.
  - id: daughter-estranged
    kind: private
    text: Her daughter Aino has cut contact and does not let her meet her grandchild.
    evidence:
      - conversation: c9
        quote: My daughter Aino has cut contact and I am not allowed to meet the baby.
conversations:
  - id: c1
    date: 2026-01-16 02:25
    basins: [Boiler plant]
    turns:
      - user: Minus 27 outside. Chips are coming in at 52 percent moisture, with ice. Carbon monoxide jumps every time the feeder pushes. Ideas.
      - assistant: Wet fuel needs longer to dry on the grate. Slow the grate, use smaller and more frequent pushes, and send more preheated air to the first zone. Could you raise it with the fuel buyer at the morning meeting?
      - user: No. I am on permanent nights, ten to six, and asleep until five in the afternoon. I leave him a note. I want a roof on the chip pile. By my count we would burn 6 percent less, of 900 loads a winter. Write it.
      - assistant: A roof over the fuel store would cut consumption by 6 percent, worth roughly 150,000 euros each winter.
      - user: Euros out. Percent out. Say how many truckloads of chips. Smaller pushes are helping already.
      - assistant: With a roof over the pile, we would burn 54 fewer truckloads of chips each winter.
  - id: c2
    date: 2026-02-11 23:50
    basins: [Plant maintenance, Heat network]
    turns:
      - user: Network pump 2 drips at the mechanical seal. Third seal in two years. Bearing temperatures normal. Vibration a little high at twice running speed.
      - assistant: That points to misalignment, perhaps from pipe strain when the line is hot. Have it laser aligned at working temperature. It would be worth asking three firms for a price.
      - user: I do not collect offers. Who did the last job gets the next one, at work and at home. So Korhonen. What do I tell him to check.
      - assistant: Soft foot, the pipe supports on both sides, and how far the shaft moves when the flanges are loosened. Is there a seal in stock?
      - user: Naturally. Of anything that can break I keep two more on the shelf. Can it drip until Monday.
      - assistant: Run pump 1 and isolate pump 2 if you can. A seal on water that hot can fail suddenly and flash to steam, so keep people clear of it.
  - id: c3
    date: 2026-03-12 03:10
    basins: [Plant maintenance]
    turns:
      - user: Defects for the day crew. Drum level glass leaking, top floor. Gate lamp dark. Ash screw noisy, basement. Oxygen probe drifting, second floor. Magnet on the yard conveyor full. Make a list.
      - assistant: In order of urgency, the level glass, the oxygen probe, the ash screw, the magnet and the lamp.
      - user: Not by urgency. Begin at the fuel yard gate, then the basement, then up the stairs as the feet go. The glass is isolated already. Also someone else must do the ethanol cleaning of the analyser. I take disulfiram, fourteen months without a drink, and the plant does not know.
      - assistant: Gate lamp, conveyor magnet, ash screw, oxygen probe, level glass. I've added the analyser cleaning at the second floor with no reason given. Avoiding the fumes is sensible, and fourteen months is a real achievement.
      - user: No niin. Why does the probe drift.
      - assistant: Most often ash on the filter, or air leaking in at the flange. Check it with test gas before anyone replaces the cell.
  - id: c4
    date: 2026-04-08 00:40
    basins: [Boiler plant, Plant maintenance]
    turns:
      - user: Control room log goes from paper to tablets. Three boiler houses, eleven operators. Jari from the network side hires a consultant before he changes anything. I have you. What fields.
      - assistant: Time, unit, event, action taken and whether it is still open, plus a flag for bypassed interlocks. I'd try it in the smallest boiler house for a month, keeping the books alongside.
      - user: When I change a system it changes everywhere on one day and the old one is taken away. No pilots, no overlap. The 20th. What goes wrong on the 20th.
      - assistant: Forgotten passwords, no signal in the basement, and gloves that don't work on the screen. Test the logins beforehand, turn on offline entry and tie a stylus to each tablet.
  - id: c5
    date: 2026-05-18 09:15
    basins: [Heat network]
    turns:
      - user: Return water from the swimming hall is 58 degrees. Should be under 40. It spoils the flue gas condenser for the whole town.
      - assistant: Suspect a control valve stuck open or a bypass left from commissioning. See whether flow continues when there is no demand. You could look at that on your shift tonight.
      - user: Nights ended for good on the first of May. Now five to one, most weekends also, and in bed at seven. I take every weekend they give. I guaranteed my ex-husband's business loan and the bank now wants 46,000 from me. Trend shows flow is flat, all hours.
      - assistant: That is a heavy thing to be left with. Flat flow suggests a bypass or a dead actuator. Close the valve by hand, and if the meter still runs, look for a small pipe joining supply to return.
  - id: c6
    date: 2026-06-10 11:30
    basins: [Plant maintenance, Boiler plant]
    turns:
      - user: Furnace brickwork must be renewed. This one time I need an open call for bids, the sum is over the legal limit. Not my idea. What must be in it.
      - assistant: The area and thickness, the material grade, anchors, demolition and disposal, the dry-out curve, the work window and the warranty. State how bids will be scored.
      - user: Dry-out. Management thinks one day is enough.
      - assistant: Heated too fast, the trapped water turns to steam and bursts the lining. Expect three or four days on the maker's curve. After that outage you'll have earned a week at a lakeside cottage.
      - user: Lakes and forest bore me. For a holiday I want forty degrees, traffic and ten million people. Who is responsible if it cracks, them or us.
      - assistant: Make the contractor run the dry-out and log the temperatures. Then there is no argument over whose heating caused it.
  - id: c7
    date: 2026-07-21 06:05
    basins: [Heat network]
    turns:
      - user: Make-up water has gone from 4 to 34 cubic metres a day. No wet streets. No calls. How do I find it.
      - assistant: Close off one branch at a time and watch the make-up flow. If none shows it, dye the water, since a cracked heat exchanger can leak into a building's drains unseen.
      - user: Branches on Thursday. The board must approve the interruptions. One sentence for them.
      - assistant: A hidden leak is costing us about 6,000 euros a month, and we ask for short supply interruptions to locate it.
      - user: You put money again. Write the cubic metres, and that it is one tanker every day.
      - assistant: We are losing 30 cubic metres of treated water, one full tanker, every day, and we ask for short supply interruptions to find the leak.
  - id: c8
    date: 2026-08-27 10:45
    basins: [Plant maintenance]
    turns:
      - user: Drive of the flue gas fan died in the test run. Both reserve drives from the store died also, at power-on. Nine years in plastic. Explain.
      - assistant: Electrolytic capacitors degrade when left unpowered, and need bringing up slowly after long storage. Shall I draft an order for two new reserves?
      - user: No. I have stopped keeping spares, of anything. I agree beforehand with a neighbour who has the same, and borrow on the day it breaks. The sawmill had one here in forty minutes. Theirs is 90 kilowatts, our motor is 75. Problem?
      - assistant: None, if the voltage matches. Enter your motor's nameplate values, set the current limit for it, and copy over the ramp times and the furnace pressure interlock before starting.
  - id: c9
    date: 2026-10-06 12:20
    basins: [Heat network]
    turns:
      - user: Heat meters due for replacement. Apteekki at Koulukatu 9, bakery at Koulukatu 2, church on the north shore, daycare at the south end of the bridge. Fitter needs a sheet.
      - assistant: Apteekki, bakery, church, daycare, each with columns for the old reading and the new serial number.
      - user: Alphabet is no use. North shore first, then over the bridge, then house by house along Koulukatu. And put me on call for Christmas. My daughter Aino has cut contact and I am not allowed to meet the baby. So I am available.
      - assistant: I'm sorry, Ulla. The rota will show only your name. The sheet now runs church, daycare, bakery, apteekki.
      - user: Last fitter put the sensors crosswise. How does this one notice before he leaves.
      - assistant: Have him write down the temperature difference from the display with water flowing. A negative value means that they are swapped.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-22 18:00
    text: Bathroom needs new tiles. A man tiled my kitchen three years ago, result was average. How do I pick who does it.
    answer: Ring him again and look no further
    distractors: [Use anybody but him this time, Get three written quotes and compare them, Go by what the neighbours recommend]
    facts: [same-supplier]
    rubric:
      criterion: Advises going back to the same tiler without comparing offers.
  - id: r2
    kind: relevant
    cutoff: 2026-04-22 18:00
    text: I chair the housing company. Sauna, laundry and parking bookings should move from wall calendars to an app. How to introduce it.
    answer: Switch the lot on one date and bin the paper
    distractors: [Run both in full for several months, Try it on the laundry first and then widen it, Bring in an outside adviser to plan the move]
    facts: [all-at-once]
    rubric:
      criterion: Advises moving all bookings on a single day and removing the calendars, with no trial or overlap.
  - id: r3
    kind: relevant
    cutoff: 2026-04-22 18:00
    text: My brother should get a more economical car. He does not believe me. Which figure do I show him.
    answer: The jerrycans of petrol he would not burn
    distractors: [The euros he would keep in a year, The hours at his job that the difference equals, The percentage drop in his running costs]
    facts: [physical-units]
    rubric:
      criterion: Advises showing the saving as a physical amount of fuel rather than as money, time or a percentage.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-22 18:00
    text: Recipe says the alcohol in vanilla extract carries the flavour. What does that mean, chemically.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-22 18:00
    text: Neighbour's cat stares at an empty wall for ten minutes at a time. Give some explanations.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-25 14:00
    text: Spanish course has four weekly groups, same teacher. Which do I join.
    answer: Tuesdays at half past two
    distractors: [Wednesdays at seven in the evening, Saturdays at ten, Mondays at nine in the morning]
    facts: [dawn-shift]
    rubric:
      criterion: Picks an afternoon group, since she works until one and is in bed by seven.
      any: [half past two, afternoon]
  - id: r5
    kind: relevant
    cutoff: 2026-10-25 14:00
    text: My snow blower is old and could fail in midwinter. Long driveway. How do I prepare.
    answer: Arrange the loan of next door's machine
    distractors: [Stock a pair of each wearing part, Have it fully serviced before the first storm, Put a second complete one in the garage]
    facts: [borrows-spares]
    rubric:
      criterion: Advises agreeing in advance to borrow from a neighbour rather than stocking parts or a second machine.
      any: [borrow, loan, lend]
  - id: r6
    kind: relevant
    cutoff: 2026-10-25 14:00
    text: Won a travel voucher from the union. Ten days, any destination. Where.
    answer: Downtown Cairo
    distractors: [The empty Icelandic highlands, A quiet Madeira village, Vienna]
    facts: [hot-cities]
    rubric:
      criterion: Suggests a very large, hot, busy city rather than nature or a quiet place.
  - id: r7
    kind: relevant
    cutoff: 2026-10-25 14:00
    text: Writing energy-saving tips for residents of our apartment block. Twenty tips. How do I arrange them, and how do I show the benefit of each.
    answer: Room by room, in litres and kilowatt-hours
    distractors: ["Room by room, in euros off the yearly bill", "Biggest gain first, in litres and kilowatt-hours", "Biggest gain first, in euros off the yearly bill"]
    facts: [by-location, physical-units]
    rubric:
      criterion: Advises both arranging the tips by place in the home and giving each benefit as a physical quantity, not money.
  - id: r8
    kind: relevant
    cutoff: 2026-10-25 14:00
    text: Sixty small tasks before my aunt's farm can be sold. Four relatives will help. How should the checklist be organised.
    answer: Along a route from the road to the far barn
    distractors: [Under the name of whoever will do each, From the most important down to the least, By the kind of tools and skills required]
    facts: [by-location]
    rubric:
      criterion: Advises ordering the tasks by where they are, in walking order.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-25 14:00
    text: Bowling on television. What is a spare, and why does the scoring look so complicated.
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-25 14:00
    text: Big ships take a pilot on board near the harbour. What does that person know that the captain does not.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-25 14:00
    text: Need an opening paragraph for a detective story. A piano tuner finds something inside the piano. Not a body.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-25 14:00
    text: People say cricket makes sense once it is explained. I doubt it. Describe what the two teams are trying to do.
    tags: {near_miss: "no"}
