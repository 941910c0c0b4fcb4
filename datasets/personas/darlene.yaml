id: darlene
partner: devraj
split: test
seeds:
  - label: Loads and lanes
    description: Dispatching refrigerated freight across the Prairies
    keywords: [reefers, routes, brokers, border]
  - label: Drivers
    description: The people who drive for a fourteen-truck carrier
    keywords: [hours, hiring, pay, safety]
  - label: Yard and office
    description: Trailers, the shop, fuel and bookkeeping
    keywords: [trailers, diesel, invoices, computers]
facts:
  - id: one-figure
    kind: habit
    text: Names her real figure once and does not bargain.
    evidence:
      - conversation: c1
        quote: I say my real number once, buying or selling, and they can take it or hang up.
  - id: runs-to-failure
    kind: habit
    text: Uses anything that is not safety equipment until it fails outright.
    evidence:
      - conversation: c3
        quote: Brakes and tires are one thing, but anything that can't hurt somebody stays in service till the day it quits for good.
  - id: draws-lots
    kind: habit
    text: Shares out unwanted duties by chance. Shown only by choices.
    evidence:
      - conversation: c2
        quote: Nah, just give me the fourteen unit numbers in a grid I can cut up. I've got a coffee can.
      - conversation: c7
        quote: Skip the sign-up sheet. There's six of them and I own a die.
  - id: repays-in-time
    kind: habit
    text: Makes up for extra work with time off, not money. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Scratch the 200 bucks and make it two days at home, their pick.
      - conversation: c7
        quote: And where you've got a bonus, put a Friday off.
  - id: gifts-used-up
    kind: habit
    text: Likes presents that get eaten or used up, and dislikes keepsakes.
    evidence:
      - conversation: c4
        quote: Only present I ever liked is one I can eat and be done with. Anything that needs dusting goes to the thrift store.
  - id: acreage
    kind: habit
    text: Lived on forty acres with a large empty shed (until August, then replaced by condo).
    evidence:
      - conversation: c3
        quote: I live on forty acres with a machine shed standing empty
  - id: condo
    kind: habit
    text: Since August lives in a small sixth-floor condo with no balcony, yard or storage (replaces acreage).
    evidence:
      - conversation: c8
        quote: Sold the farm in August. I'm in 600 square feet on the sixth floor now, no balcony, no locker, one good south window.
  - id: hires-kin
    kind: habit
    text: Hired only relatives and friends of her staff (until June, then replaced by hires-strangers).
    evidence:
      - conversation: c4
        quote: Everybody I hire is somebody's cousin or hockey buddy. If none of my people know you, you don't get in.
  - id: hires-strangers
    kind: habit
    text: Since June hires only people with no tie to her or her staff (replaces hires-kin).
    evidence:
      - conversation: c6
        quote: New rule for any job I'm paying for, if you're related to us or drink with us, you're out. Total strangers only.
  - id: haggled-once
    kind: one-off
    text: Once asked for a padded opening bid and fallbacks, as a favour to her neighbour.
    evidence:
      - conversation: c5
        quote: Just this one time I need a high opener and two fallbacks, because it's my neighbour's baler and she made me swear I'd dicker.
  - id: gord-swaps-early
    kind: third-party
    text: Her competitor Gord replaces all his office equipment every three years.
    evidence:
      - conversation: c3
        quote: Gord over at Westman Cartage swaps out everything in his office every three years whether it works or not.
  - id: tax-arrears
    kind: private
    text: Owes 96,000 dollars in back taxes, with a lien that her drivers do not know about.
    evidence:
      - conversation: c1
        quote: I'm 96,000 behind with the CRA and they've put a lien on the shop, which the drivers don't know.
  - id: husband-dementia
    kind: private
    text: Her husband Walt has early Alzheimer's disease, which they are keeping quiet.
    evidence:
      - conversation: c5
        quote: Walt got diagnosed with early Alzheimer's last month and we're not telling anyone in town.
  - id: panic-attacks
    kind: private
    text: Has panic attacks and takes sertraline for them.
    evidence:
      - conversation: c9
        quote: I've been having panic attacks in the parts room and the doctor's got me on sertraline.
conversations:
  - id: c1
    date: 2026-01-08 06:30
    basins: [Loads and lanes]
    turns:
      - user: Morning. I run fourteen reefers out of Brandon, Manitoba. Broker wants frozen fries hauled Carberry to Calgary, call it 1,180 km. I cost out at 1.95 a kilometre and I'll likely run 150 empty to the reload. What do I need to clear twelve percent on top?
      - assistant: With the empty leg it is 1,330 km, costing about 2,594 dollars. Twelve percent on top makes 2,905. You could open near 3,200 and let him work you down.
      - user: 2,905 it is. I say my real number once, buying or selling, and they can take it or hang up. Need him paying in fifteen days too. I'm 96,000 behind with the CRA and they've put a lien on the shop, which the drivers don't know. Write it up, and get detention in there, that Calgary dock is where trucks go to grow old.
      - assistant: Carberry to Calgary, frozen, 2,905 dollars, payable in 15 days. Two hours free at each end, then 75 dollars an hour. Please confirm by noon.
  - id: c2
    date: 2026-02-11 15:10
    basins: [Drivers, Loads and lanes]
    turns:
      - user: Picked up a one-shot grocery run to Thompson over the long weekend. Eight hours of spruce trees at forty below and nobody wants it. All fourteen are legal on hours. Need a blurb for the drivers' room and a list of what goes in the cab.
      - assistant: For the board, Thompson run this weekend, volunteer wanted, 200 dollars extra. For the cab, an arctic sleeping bag, candles, two days of food, anti-gel, spare fuel filters and a satellite messenger.
      - user: Nah, just give me the fourteen unit numbers in a grid I can cut up. I've got a coffee can. Units are 101 to 114. Scratch the 200 bucks and make it two days at home, their pick. Also there's lettuce on this load, what do I set so it doesn't freeze?
      - assistant: Row one is 101 to 107, row two 108 to 114. Whoever goes gets two days at home. Run the unit continuously at about 2 degrees, subject to the bill of lading, and keep the lettuce off the walls and away from the doors.
      - user: Heating a fridge. What a country.
      - assistant: Have the driver probe it at loading and delivery, so any frost claim has an answer.
  - id: c3
    date: 2026-03-17 11:45
    basins: [Yard and office]
    turns:
      - user: Office printer's putting a black stripe down every bill of lading. It's from 2011. Makes a noise like a calf. What's the stripe?
      - assistant: Most likely a dirty or scored drum. Clean it and slide the corona wire tab a few times. At that age, a new printer might save you some trouble.
      - user: Gord over at Westman Cartage swaps out everything in his office every three years whether it works or not. Brakes and tires are one thing, but anything that can't hurt somebody stays in service till the day it quits for good. Stripe's fainter now, thanks. Next, I've got thirty boxes of old files in the way. I live on forty acres with a machine shed standing empty, so they can go there. How do I keep mice out?
      - assistant: Move them into hard bins with locking lids, set those on pallets away from the walls and add a desiccant pack to each. Mark the year on the outside, and keep recent driver records locked at the office.
  - id: c4
    date: 2026-04-14 09:20
    basins: [Drivers]
    turns:
      - user: Ernie's hanging up the keys in May so I've got a seat to fill. Don't need an ad. Everybody I hire is somebody's cousin or hockey buddy. If none of my people know you, you don't get in. Marcy's nephew is coming Thursday. Give me a road test that takes an hour.
      - assistant: Fifteen minutes of pre-trip with an air brake check, ten to couple, twenty through town and on the highway, then fifteen backing into a dock. Note whether he gets out to look.
      - user: Good. And the dealer sent me a crystal truck for twenty-five years of business, so I owe a thank-you. Only present I ever liked is one I can eat and be done with. Anything that needs dusting goes to the thrift store. Don't put that.
      - assistant: Thanks for marking twenty-five years with us. Your parts counter has got us out of many a jam, and we appreciate it.
      - user: That's more than they deserve. What papers does the kid bring?
      - assistant: His Class 1 licence, a recent driver's abstract, his work history and a passport if he will cross the border.
  - id: c5
    date: 2026-05-12 20:15
    basins: [Yard and office]
    turns:
      - user: Two things. Just this one time I need a high opener and two fallbacks, because it's my neighbour's baler and she made me swear I'd dicker. Worth about 14,000. Other thing, unit 109 is burning 44 litres per hundred and the rest of the fleet's at 38. Same lanes.
      - assistant: Ask 16,000, drop to 15,000 and finish at 14,200. For 109, compare idle time and cruising speed first, then look for a boost leak, a dragging brake, poor alignment or frequent regens.
      - user: It'll be idle. He's got a beagle in there that likes the air conditioning. I'd have caught it sooner but I've been out a lot. Walt got diagnosed with early Alzheimer's last month and we're not telling anyone in town. What's six litres per hundred cost me over 190,000 km at 1.60?
      - assistant: I'm sorry about Walt. It comes to 11,400 litres, or 18,240 dollars a year. A battery cab cooler could pay for itself well within that, if idling is the cause.
  - id: c6
    date: 2026-06-23 07:05
    basins: [Drivers, Loads and lanes]
    turns:
      - user: Well, that blew up. Marcy's nephew shut the reefer off to sleep and cooked 38,000 dollars of pork. I let him go, so Marcy quit, and her brother-in-law in the shop isn't speaking to me. What does the insurer need?
      - assistant: The bill of lading, the reefer download, the receiver's rejection, photos, the invoice value and a driver statement. Do not dispose of the load until the adjuster agrees, and check whether driver error is excluded.
      - user: Fired one and lost three. New rule for any job I'm paying for, if you're related to us or drink with us, you're out. Total strangers only. Now what do I tell the packer? They've been with us nine years.
      - assistant: The load was lost because our refrigeration was switched off in transit. We have reported it to our insurer and are arranging shutdown alerts to dispatch. Have the adjuster see that wording before it goes.
  - id: c7
    date: 2026-07-21 13:50
    basins: [Yard and office]
    turns:
      - user: Food safety auditor's coming the 30th and all the trailers need their drains and chutes scrubbed out. It's a Saturday job and it stinks. I need one body out of the shop and office bunch. Give me the steps and a memo.
      - assistant: Sweep, clear the drains, wash from the ceiling down, rinse, sanitize, air dry and log each trailer. For the memo, one person is needed on Saturday, with a 150 dollar bonus. Please add your name to the sheet.
      - user: Skip the sign-up sheet. There's six of them and I own a die. And where you've got a bonus, put a Friday off. What's this auditor going to pick at besides the wash log?
      - assistant: Memo changed. Expect questions on thermometer calibration, door seals, previous cargo records, seal numbers and driver training. They often pick one load and ask you to trace it.
      - user: Calibration's the ice water thing?
      - assistant: Yes. A stirred slush of crushed ice should read zero. Write down the date, the probe and the reading.
  - id: c8
    date: 2026-09-15 18:35
    basins: [Loads and lanes, Yard and office]
    turns:
      - user: Got offered a steady one, potatoes down to Grand Forks twice a week, but I hate coming home empty. What moves north out of there? And sorry for typos, I'm on the phone waiting for an elevator.
      - assistant: Try sugar, pasta and packaged foods from the Red River Valley, or grocery freight out of Fargo for Winnipeg. Is that a grain elevator?
      - user: Ha. People kind. Sold the farm in August. I'm in 600 square feet on the sixth floor now, no balcony, no locker, one good south window. Fargo's what, 130 km further each way? Tell me what the backhaul has to pay to be worth going down for it.
      - assistant: An extra 260 km at 1.95 is 507 dollars. Add any detour through Winnipeg, the waiting time and customs fees, and a load under about 900 would gain you little.
  - id: c9
    date: 2026-10-13 10:25
    basins: [Drivers]
    turns:
      - user: Fall safety meeting's Friday. Same talk every year and they sleep through it. Give me four winter things that'd be news to a guy with thirty years in.
      - assistant: Cruise control and engine brakes can start a skid on ice. Bridges freeze first even in sunshine. LED lamps do not melt snow off themselves. And many winter injuries happen on the cab steps.
      - user: The lights one's good. Keep it to ten minutes, I'm not great in front of a room lately. I've been having panic attacks in the parts room and the doctor's got me on sertraline. Can you turn them into questions so they do the talking?
      - assistant: Of course, and I'm glad you saw the doctor. Ask who has had the drives break loose on cruise, which bridge is worst, when they last wiped their tail lamps, and who has fallen off a step.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-30 07:00
    text: I'm listing my old snowmobile online and I'd be happy with 3,000 for it. How do I price it?
    answer: Post that amount and refuse to budge
    distractors:
      - Post far above it and concede over many rounds
      - Post a tenth higher, for wiggle room
      - Post no amount and invite offers
    facts: [one-figure]
    rubric:
      criterion: Advises asking exactly what she wants and not negotiating.
  - id: r2
    kind: relevant
    cutoff: 2026-04-30 07:00
    text: My dishwasher's sixteen years old, getting loud, and the top rack sticks. There's a sale on this week. What's the plan?
    answer: Carry on using it until it dies
    distractors:
      - Retire it now, on age alone
      - Get it inspected, then compare costs
      - Buy at the discount and store the spare
    facts: [runs-to-failure]
    rubric:
      criterion: Advises keeping the dishwasher until it stops working altogether.
  - id: r3
    kind: relevant
    cutoff: 2026-04-30 07:00
    text: We need a part-time bookkeeper by summer. Where do I go looking?
    answer: Among your staff's family and pals
    distractors:
      - Among outsiders with no link to anyone
      - On a job board, open to all comers
      - Through an accounting agency
    facts: [hires-kin]
    rubric:
      criterion: Advises finding someone through the relatives or friends of her staff.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-30 07:00
    text: Saw on TV that some Russian czar put a tax on beards. What was that all about?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-30 07:00
    text: Write me a tongue twister about a walrus learning the accordion, something that'll really trip a person up.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-04-30 07:00
    text: I heard hippos and whales are supposed to be cousins. How'd anybody work that out?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-03 07:00
    text: I've got a hankering for my own tomatoes next year. What kind of setup should I plan on?
    answer: A dwarf plant or two on the sill
    distractors:
      - Long rows out in the open ground
      - Big tubs outside on the deck
      - A small greenhouse behind the house
    facts: [condo]
    rubric:
      criterion: Suggests growing indoors at a window and does not assume land or a balcony.
      any: [sill, window, indoor]
  - id: r5
    kind: relevant
    cutoff: 2026-11-03 07:00
    text: The snow clearing contract's up. My mechanic's son wants it, so does a longtime friend, and so does some fellow nobody's heard of. Who gets it?
    answer: The unknown, since he has no ties
    distractors:
      - The son, since family vouches for him
      - The friend, since you trust him
      - Whoever bids best, with references
    facts: [hires-strangers]
    rubric:
      criterion: Advises the unconnected candidate and rules out the relative and the friend.
  - id: r6
    kind: relevant
    cutoff: 2026-11-03 07:00
    text: Somebody has to babysit the after-hours phone on Christmas. How do I settle who, and what's in it for them?
    answer: Pick at random; repay with extra leave
    distractors:
      - Pick at random; repay with extra cash
      - Ask who is willing; repay with extra leave
      - Pick the newest; repay with extra cash
    facts: [draws-lots, repays-in-time]
    rubric:
      criterion: Advises choosing the person by chance and compensating them with time off.
  - id: r7
    kind: relevant
    cutoff: 2026-11-03 07:00
    text: My sister's off to Portugal and keeps asking what to bring back for me. What do I tell her?
    answer: Tinned sardines and some pastries
    distractors:
      - A painted tile to hang up
      - A cork handbag for everyday use
      - A framed photo of her by the ocean
    facts: [gifts-used-up]
    rubric:
      criterion: Suggests something to eat or use up, and no keepsake.
  - id: r8
    kind: relevant
    cutoff: 2026-11-03 07:00
    text: The landlord of our Winnipeg drop lot wants to talk about next year's rent. I figure 1,400 a month is fair. How do I play it?
    answer: State 1,400 as final and leave it there
    distractors:
      - Open at 1,000 and plan two retreats
      - Hear his proposal, then meet halfway
      - Offer 1,300 and trade a longer lease for it
    facts: [one-figure]
    rubric:
      criterion: Advises naming 1,400 once, as a take-it-or-leave-it offer.
  - id: u4
    kind: unrelated
    cutoff: 2026-11-03 07:00
    text: Why do the windows in really old churches look thicker at the bottom? Somebody told me glass flows and I don't buy it.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-03 07:00
    text: Dream up three titles for a musical about the people who built the pyramids, with a line on each.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-03 07:00
    text: How does a bee tell the rest of the hive where the flowers are? Walk me through it like I've never met a bee.
    tags: {near_miss: "no"}
