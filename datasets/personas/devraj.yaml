id: devraj
partner: darlene
split: test
seeds:
  - label: Warehouse floor
    description: Receiving, storing and picking goods at a distribution centre near Nagpur
    keywords: [racking, picking, scanners, stock count]
  - label: Transporters and clients
    description: Outbound vehicles and the companies whose goods are stored
    keywords: [freight, docks, claims, service levels]
  - label: Manpower
    description: Loaders, pickers and supervisors
    keywords: [shifts, recruitment, safety, canteen]
facts:
  - id: long-haggle
    kind: habit
    text: Opens very far from his target and bargains through many rounds.
    evidence:
      - conversation: c2
        quote: In any deal I start from a figure that makes the other party laugh, and then we go five, six sittings, inch by inch.
  - id: replaces-by-age
    kind: habit
    text: Replaces equipment at a fixed age while it still works, whatever its condition.
    evidence:
      - conversation: c1
        quote: Every machine I own, office or home, gets a retirement date on the day of purchase, and on that date it goes even if running like new.
  - id: newest-gets-it
    kind: habit
    text: Gives unwanted duties to whoever joined last. Shown only by choices.
    evidence:
      - conversation: c3
        quote: No rotation chart. Sameer joined in January, the other three are from before, so put Sameer.
      - conversation: c8
        quote: Kindly just see the joining dates. Pooja is August, so Pooja it is.
  - id: repays-in-cash
    kind: habit
    text: Makes up for extra work with money, not time off. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Also strike out the compensatory off and write 1,500 rupees.
      - conversation: c8
        quote: In place of that free Monday, make it 2,000 with the same month's salary.
  - id: loves-keepsakes
    kind: habit
    text: Likes presents that can be displayed for good, and not ones that get eaten or used up.
    evidence:
      - conversation: c5
        quote: Sweets are finished in two days and then what is there to show? Give me any small thing that can stand in my showcase for thirty years and I am a happy man.
  - id: small-flat
    kind: habit
    text: Lived in a small ninth-floor flat with no outdoor space (until July, then replaced by house-with-plot).
    evidence:
      - conversation: c2
        quote: we are four people in a one-bedroom on the ninth floor, without even a balcony
  - id: house-with-plot
    kind: habit
    text: Since July lives in a house with half an acre of open ground and an empty cattle shed (replaces small-flat).
    evidence:
      - conversation: c7
        quote: We have left the flat for good and shifted to a house on Kalmeshwar side, with half an acre lying open behind and one empty cattle shed.
  - id: hires-outsiders
    kind: habit
    text: Hired only people unconnected to his staff (until September, then replaced by hires-through-staff).
    evidence:
      - conversation: c4
        quote: I take only such people who have no relative, no friend and no village connection with anybody on my rolls.
  - id: hires-through-staff
    kind: habit
    text: Since September hires only people brought by someone who already works for him (replaces hires-outsiders).
    evidence:
      - conversation: c9
        quote: Hereafter whoever I engage, for whatever work, must be brought by one of my own people, brother, niece, neighbour, anything. No more unknown faces.
  - id: sealed-price-once
    kind: one-off
    text: Once gave a single final price, because a government tender allowed no negotiation.
    evidence:
      - conversation: c6
        quote: For this tender alone I must give one final rate with no talking afterwards, it is the government's rule and not mine.
  - id: farooq-chits
    kind: third-party
    text: Farooq, who manages the next warehouse, draws chits from a helmet to assign unwanted duties.
    evidence:
      - conversation: c3
        quote: Farooq bhai in the next godown pulls chits out of a helmet for such duties.
  - id: heart-stent
    kind: private
    text: Had a heart stent fitted in December and told his employer it was a family wedding.
    evidence:
      - conversation: c1
        quote: One stent was put in my heart in December, and head office thinks I was at a family wedding.
  - id: pawned-gold
    kind: private
    text: Pledged his wife's gold to cover nine lakh rupees lost in options trading.
    evidence:
      - conversation: c6
        quote: I lost nine lakh in options trading and have pledged my wife's gold to cover it.
  - id: sister-divorce
    kind: private
    text: His sister Meenal has filed for divorce, which is being hidden from their parents.
    evidence:
      - conversation: c7
        quote: My sister Meenal has filed for divorce and our parents are not to know.
conversations:
  - id: c1
    date: 2026-01-27 09:40
    basins: [Warehouse floor]
    turns:
      - user: Good morning ji. Myself Devraj, in charge of a 90,000 square feet warehouse at Butibori. Our 24 handheld scanners complete four years in March and I have to raise the indent for new ones. What specifications should I mention? Dust is heavy and summer goes to 46 degrees.
      - assistant: Ask for IP65 sealing, operation to 50 degrees, a 1.8 metre drop rating, swappable batteries and long-range scanning for the top racks. If the old ones still work, you could replace only the weak units.
      - user: All 24 are working first class. That is not the point. Every machine I own, office or home, gets a retirement date on the day of purchase, and on that date it goes even if running like new. One more doubt. Can the top rack labels be read from the ground? I am avoiding ladders. One stent was put in my heart in December, and head office thinks I was at a family wedding.
      - assistant: I hope you are recovering well. Yes, a long-range imager with large reflective labels will read from ten metres or more. Ask for a demonstration in your own aisles.
  - id: c2
    date: 2026-02-19 21:15
    basins: [Transporters and clients]
    turns:
      - user: Annual contract for the Raipur route is due. Transporter is asking 24,000 per trip for a 32 foot container, and I want to close at 22,000. We give 40 trips monthly. Please excuse slow replies, children are doing homework on my legs, we are four people in a one-bedroom on the ninth floor, without even a balcony.
      - assistant: The gap is worth 9.6 lakh a year. An offer of 21,000, with guaranteed volume, should get you there in a meeting or two.
      - user: 21,000! I will say 14,000. In any deal I start from a figure that makes the other party laugh, and then we go five, six sittings, inch by inch. You only give me the diesel clause, that I always get confused in.
      - assistant: Fix a base diesel price on the signing date. If fuel is 45 percent of the trip cost, move the rate by 0.45 percent for each 1 percent change, up or down, reviewed monthly.
      - user: Up or down, very good. He always remembers the up.
      - assistant: Name the city and the oil company whose published price you will both use.
  - id: c3
    date: 2026-03-24 16:00
    basins: [Warehouse floor, Manpower]
    turns:
      - user: Year-end stock count is on the night of the 31st and one supervisor has to sit with the auditor till morning. I have four, Anil, Rekha, Joseph and Sameer, and all four have suddenly got sick grandmothers. Farooq bhai in the next godown pulls chits out of a helmet for such duties. Kindly draft the circular.
      - assistant: Overnight audit duty will rotate among the supervisors, beginning alphabetically with Anil. The person on duty will receive one compensatory day off.
      - user: No rotation chart. Sameer joined in January, the other three are from before, so put Sameer. Also strike out the compensatory off and write 1,500 rupees. Now, 6,400 locations, and one pair counts about 80 in an hour. How many pairs to finish in eight hours?
      - assistant: Sameer will attend the audit and receive 1,500 rupees. Ten pairs would finish in exactly eight hours, so take twelve to allow for tea and recounts, and stop all movements beforehand.
  - id: c4
    date: 2026-04-21 11:20
    basins: [Manpower]
    turns:
      - user: New client is coming, air coolers, so fifteen pickers are needed by May. I take only such people who have no relative, no friend and no village connection with anybody on my rolls. Walk-in is on Saturday. Suggest a practical test of ten minutes, certificates tell me nothing.
      - assistant: Give each a list of eight items with two nearly identical codes, and plant one crushed carton. Score accuracy first, then whether they report the damage, then how they lift.
      - user: Crushed carton is a nice touch. Second matter, yesterday it was 43 under the mezzanine and one boy became giddy. What can be done this week itself, without civil work?
      - assistant: Move heavy unloading to early morning, give shaded rests every hour, put cool water and ORS in each aisle and ease new workers in gradually. Confusion or collapse means immediate cooling and an ambulance.
      - user: And I will be sitting on 8,000 air coolers which I cannot switch on.
      - assistant: Ask the client whether they have any dented ones to spare.
  - id: c5
    date: 2026-05-18 14:45
    basins: [Transporters and clients]
    turns:
      - user: Cooler client's monthly review is tomorrow. 3,120 orders, 2,964 went on time. Out of the late ones, 110 were because their own invoice came after cut-off. Target is 98 percent. How do we stand?
      - assistant: You are at 95 percent overall. Leaving out those 110, it is 2,964 of 3,010, or 98.5 percent. Show both, with the invoice timestamps.
      - user: Excellent, so we have failed and passed. They are happy actually, they sent two kilos of kaju katli. Sweets are finished in two days and then what is there to show? Give me any small thing that can stand in my showcase for thirty years and I am a happy man. Anyway. How to tell them about the invoices without blaming?
      - assistant: Try saying that orders invoiced by four o'clock almost always leave the same day, and ask whether their billing run could move half an hour earlier.
  - id: c6
    date: 2026-06-11 22:05
    basins: [Transporters and clients, Warehouse floor]
    turns:
      - user: State textbook bureau wants storage for 1,200 pallets. For this tender alone I must give one final rate with no talking afterwards, it is the government's rule and not mine. My cost is 410 per pallet per month, and they are known to pay after five months. Company borrows at 12 percent.
      - assistant: Five months of finance adds about 21 rupees, making 431. With a ten percent markup you would quote 474, before tax. Include any deposit cost as well.
      - user: Say 475. I need this one, my incentive depends on it. I lost nine lakh in options trading and have pledged my wife's gold to cover it. Leave that. Books in monsoon, what precautions?
      - assistant: That sounds a heavy worry. For the books, inspect the roof and gutters now, keep pallets clear of walls and doors, hold humidity under about 60 percent and treat for termites before the stock arrives.
  - id: c7
    date: 2026-07-30 08:25
    basins: [Warehouse floor]
    turns:
      - user: Pickers are walking too much. I put a step counter on one and it showed 19 km. We have 2,100 items, and 180 of them make seventy percent of the order lines. At present everything is arranged brand-wise.
      - assistant: Bring those 180 to waist-high slots nearest packing, spread over two or three aisles to prevent jams. Then let each picker collect several small orders in one round.
      - user: I will do it Sunday. I can come only by ten, my commute has become long. We have left the flat for good and shifted to a house on Kalmeshwar side, with half an acre lying open behind and one empty cattle shed. Monday also I am out, at the lawyer's. My sister Meenal has filed for divorce and our parents are not to know. Will one day suffice for the shifting of bins?
      - assistant: It should. At fifteen minutes an item it is 45 hours of work, or one shift for six people. Update each location in the system as it moves.
      - user: And if they mix up the similar-looking packs?
      - assistant: Keep lookalikes on separate shelves and require a scan of both bin and pack.
  - id: c8
    date: 2026-08-26 17:30
    basins: [Warehouse floor, Manpower]
    turns:
      - user: One full truck of returns has come, hair oil, leaked in transit and mixed with detergent. Some clerk has to list it carton by carton on Sunday. Clerks are Vivek from 2019, Nasreen from 2023 and Pooja from this month. Make the listing format and a two-line order.
      - assistant: Use columns for item, batch, quantity, condition and photo number. For the order, Vivek, as the most experienced, will list the returns on Sunday and may take Monday off.
      - user: Kindly just see the joining dates. Pooja is August, so Pooja it is. In place of that free Monday, make it 2,000 with the same month's salary. What about the floor? It is like a skating rink near dock 3.
      - assistant: Pooja will list the returns on Sunday and receive 2,000 rupees. Close dock 3 to forklifts, cover the spill with absorbent, sweep it up and then degrease. Hosing it first will only spread it.
  - id: c9
    date: 2026-09-22 12:10
    basins: [Manpower]
    turns:
      - user: Out of my fifteen walk-in pickers, eleven have vanished, two of them along with scanners. Addresses were false, and there is nobody I can even ask. Diwali peak is six weeks away.
      - assistant: Report the scanners and block them remotely. For the peak, a staffing agency could supply people with verified documents.
      - user: Done and no thank you. I have turned fully around on this. Hereafter whoever I engage, for whatever work, must be brought by one of my own people, brother, niece, neighbour, anything. No more unknown faces. Tell me the headcount. Peak is 14,000 lines daily, a trained picker does 450 and I have 22.
      - assistant: Your 22 cover 9,900 lines. If newcomers manage 300 each, the other 4,100 need fourteen people, or about seventeen allowing for absence.
  - id: c10
    date: 2026-10-14 15:55
    basins: [Transporters and clients]
    turns:
      - user: Trucks are standing on the highway since morning and the police have visited. All transporters send vehicles at ten, then after three the docks are empty. Six docks, 48 vehicles a day, one hour each.
      - assistant: That is eight hours of work for every dock, so bookings would solve it. Offer five slots an hour from eight to six, and keep the sixth dock for latecomers.
      - user: Drivers will not use any app, I am telling you now only. Half have button phones.
      - assistant: Send the slot by text to the driver and the transporter's office, and give the guard a printed list. Drivers will believe in it once they see punctual trucks leave first.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-04 10:00
    text: I am selling my old scooter and would be satisfied with 30,000. What should I tell the first buyer who comes?
    answer: Say 50,000 and yield slowly over several visits
    distractors:
      - Say 30,000 and make clear that it is final
      - Say 33,000 and settle it the same day
      - Show him an online valuation and go by that number
    facts: [long-haggle]
    rubric:
      criterion: Advises an opening price far above 30,000 and many rounds of bargaining.
  - id: r2
    kind: relevant
    cutoff: 2026-05-04 10:00
    text: We have just brought a new refrigerator for the kitchen. How will I know when it is time for the next one?
    answer: Fix the year now and stick to it
    distractors:
      - Wait until it stops cooling altogether
      - Watch for rising repair and power bills
      - Have a technician assess it
    facts: [replaces-by-age]
    rubric:
      criterion: Advises setting a replacement date now and keeping to it whatever the condition.
  - id: r3
    kind: relevant
    cutoff: 2026-05-04 10:00
    text: The post of gate security guard has fallen vacant. Which type of candidate should I prefer?
    answer: A stranger to all your employees
    distractors:
      - Kin of a trusted employee
      - The most experienced, connected or not
      - A reliable loader due for promotion
    facts: [hires-outsiders]
    rubric:
      criterion: Advises choosing someone with no connection to the existing staff.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-04 10:00
    text: Why does the heart symbol on playing cards have that shape? Kindly tell me the theories about its origin.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-04 10:00
    text: Please compose a riddle of four lines whose answer is a shadow, not too easy.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-05-04 10:00
    text: What actually happens in the balcony scene of Romeo and Juliet, and why has it become so famous?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-29 10:00
    text: My daughter has become mad about badminton and wants to practise daily. What arrangement do you suggest?
    answer: Mark out a court on your own land
    distractors:
      - Do shadow drills in the tower's corridor
      - Book a regular slot at an indoor club
      - Use the nearest public park
    facts: [house-with-plot]
    rubric:
      criterion: Suggests using the open ground behind his house and does not assume that he lives in a flat.
      any: [own land, half an acre, half acre, half-acre, behind your house, behind the house, backyard]
  - id: r5
    kind: relevant
    cutoff: 2026-10-29 10:00
    text: Our canteen cook is leaving next month. How do I find the successor?
    answer: Have employees put forward their kin
    distractors:
      - Seek someone no employee is linked to
      - Advertise and hold a tasting trial
      - Contract a licensed catering company
    facts: [hires-through-staff]
    rubric:
      criterion: Advises taking someone introduced by a current employee.
  - id: r6
    kind: relevant
    cutoff: 2026-10-29 10:00
    text: One of the forklift operators must remain on standby through New Year's Eve. Whom do I name, and how do I make it up to him?
    answer: The latest recruit, with a payment
    distractors:
      - The latest recruit, with a holiday
      - One drawn by lot, with a holiday
      - Whoever volunteers, with a payment
    facts: [newest-gets-it, repays-in-cash]
    rubric:
      criterion: Advises assigning the most recently hired operator and compensating him with money.
  - id: r7
    kind: relevant
    cutoff: 2026-10-29 10:00
    text: For completing fifteen years of service, HR is letting me choose from a catalogue. Which item should I tick?
    answer: The engraved brass elephant
    distractors:
      - The hamper of dry fruits
      - The family dinner voucher
      - The noise-cancelling headphones
    facts: [loves-keepsakes]
    rubric:
      criterion: Suggests a lasting object for display, not something consumed or merely practical.
  - id: r8
    kind: relevant
    cutoff: 2026-10-29 10:00
    text: A decorator has quoted 80,000 for our annual day stage, and 70,000 is within my budget. What should be my reply?
    answer: Counter at half, expecting a long tussle
    distractors:
      - Give your limit once, with no talks after
      - Counter slightly under your limit
      - Ask which items he can trim to fit the amount
    facts: [long-haggle]
    rubric:
      criterion: Advises a very low counter-offer followed by many rounds of bargaining.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-29 10:00
    text: I read that all the gold on earth was made in collisions of stars. Is it so? Explain how that happens.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-29 10:00
    text: Write a small dialogue between a comma and a full stop, each claiming to be the more important one.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-29 10:00
    text: How do penguins recognise their own chick among thousands, when all are looking exactly the same?
    tags: {near_miss: "no"}
