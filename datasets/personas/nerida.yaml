id: nerida
partner: murdo
split: test
seeds:
  - label: Cherry orchard
    description: Growing sweet cherries in the Huon Valley, Tasmania
    keywords: [pruning, blossom, frost, varieties]
  - label: Harvest and packing
    description: Getting fruit picked, graded, cooled and shipped
    keywords: [pickers, coolroom, cartons, packout]
  - label: Farm infrastructure
    description: Water, netting, machinery and the paperwork that goes with them
    keywords: [dam, irrigation, nets, tractor]
facts:
  - id: sells-by-bids
    kind: habit
    text: Sells everything by taking competing bids (until July, then replaced by one-contract).
    evidence:
      - conversation: c1
        quote: Anything that leaves this place goes to whoever bids highest on the day, I love a good scrap.
  - id: deep-end
    kind: habit
    text: Leaves beginners alone with the real job from the start, with no demonstration.
    evidence:
      - conversation: c1
        quote: Newbies get the real job and my back disappearing down the row, no demo, no hovering, that's how I teach anybody anything.
  - id: by-weight
    kind: habit
    text: Wants every amount as a weight, rather than in containers or by volume. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Whose handful, mine or Big Dave's? Grams please.
      - conversation: c6
        quote: Ugh, cups. The scales are right here, go again.
  - id: crowded-house
    kind: habit
    text: Lives in a household of seven with no spare room (until September, then replaced by on-her-own).
    evidence:
      - conversation: c2
        quote: there's seven of us living here with my sister's mob and you queue for a chair
  - id: swaps-by-calendar
    kind: habit
    text: Replaces equipment at a fixed age, however good its condition.
    evidence:
      - conversation: c3
        quote: Everything I own gets a retirement date the day it arrives and out it goes on that date, I don't care if it's mint.
  - id: dave-listens
    kind: third-party
    text: Her neighbour Big Dave has things tested and replaces them only when they show wear.
    evidence:
      - conversation: c3
        quote: Big Dave next door gets his gear tested every winter and only swaps what's worn
  - id: bank-default
    kind: private
    text: Has missed three mortgage payments and received a default notice from the bank.
    evidence:
      - conversation: c3
        quote: I've missed three mortgage payments and the bank's sent a default notice
  - id: pays-cash
    kind: habit
    text: Repays any favour with money at the going rate, even to friends and family. Shown only by choices.
    evidence:
      - conversation: c4
        quote: Nah. What's a digger operator get an hour? Times that by five and I'll transfer it tonight.
      - conversation: c8
        quote: Skip the flowers. Six hours at whatever a casual gets on nights, she can have it in an envelope, mother or not.
  - id: likes-horror
    kind: habit
    text: Loves gory horror and is bored by love stories.
    evidence:
      - conversation: c5
        quote: the more guts and screaming the happier I am, always have been, and the second anyone starts kissing I'm asleep
  - id: ms-diagnosis
    kind: private
    text: Has been diagnosed with multiple sclerosis and has not told her workers.
    evidence:
      - conversation: c5
        quote: the numb hand turns out to be multiple sclerosis, crew don't know
  - id: one-contract
    kind: habit
    text: Since July, sells everything to a single buyer at a price fixed in advance (replaces sells-by-bids).
    evidence:
      - conversation: c7
        quote: One taker for the lot, price locked in up front, and that's how I'm selling everything from now till they bury me.
  - id: adopted-son
    kind: private
    text: Gave up a son for adoption at seventeen, and he has just made contact.
    evidence:
      - conversation: c7
        quote: the boy I gave up for adoption at seventeen has written and I'm meeting him in Launceston
  - id: on-her-own
    kind: habit
    text: Since September, lives alone with four bedrooms empty (replaces crowded-house).
    evidence:
      - conversation: c9
        quote: Whole tribe's shifted to Queensland for keeps, so it's me, four empty bedrooms and an echo.
  - id: barter-once
    kind: one-off
    text: Once paid in fruit instead of money, because the school's rules forbade payment.
    evidence:
      - conversation: c10
        quote: School rules say they can't take money so just this once it's a thank-you in cherries
conversations:
  - id: c1
    date: 2026-01-06 05:50
    basins: [Harvest and packing]
    turns:
      - user: Righto, Lapins are ready and there's 30 mil of rain coming Friday. About 21 tonnes hanging, a picker does maybe 250 kilos a day, I've got three days. How many bodies?
      - assistant: You need 28 pickers at that rate, and nearer 33 if some are new. Is the fruit already committed to a buyer?
      - user: God no. Anything that leaves this place goes to whoever bids highest on the day, I love a good scrap. Got 24 regulars and nine backpackers who think cherries come in jars.
      - assistant: That makes 33. You could pair each backpacker with a regular for the first morning to show them the technique.
      - user: They get the safety talk and that's it. Newbies get the real job and my back disappearing down the row, no demo, no hovering, that's how I teach anybody anything. What temp do we knock off at?
      - assistant: Fruit softens and bruises above about 28 degrees, so stop there. Keep full lugs shaded and get them to the cooler within an hour or two.
  - id: c2
    date: 2026-02-10 20:15
    basins: [Cherry orchard]
    turns:
      - user: Harvest's done, I've slept for two days. Leaf tests are back and the young Kordia block's low on nitrogen. 400 trees, second leaf. Got calcium nitrate in the shed, what do I chuck on?
      - assistant: A small handful per tree now, spread under the drippers and watered in, then the same in three weeks. Avoid going later, or you will push soft growth into autumn.
      - user: Whose handful, mine or Big Dave's? Grams please. And type slow, I'm doing this in the ute, there's seven of us living here with my sister's mob and you queue for a chair.
      - assistant: Forty grams per tree each time. That is 16 kilos per pass and 32 kilos altogether.
  - id: c3
    date: 2026-03-12 12:40
    basins: [Farm infrastructure]
    turns:
      - user: Dam pump turns eight in April so I'm ordering the new one. Needs to do 30 cubes an hour at 45 metres head. What size motor am I looking at?
      - assistant: About 5.3 kilowatts at the shaft at 70 percent efficiency, so a 7.5 kilowatt motor. If the old one still holds pressure, a service could give it several more years.
      - user: Runs like a dream, not the point. Everything I own gets a retirement date the day it arrives and out it goes on that date, I don't care if it's mint. Big Dave next door gets his gear tested every winter and only swaps what's worn, and he's very smug about it. Variable speed worth it?
      - assistant: Yes if your blocks differ much in size or height, since it saves throttling. The supplier may offer finance on the package.
      - user: Ha, not to me they won't, I've missed three mortgage payments and the bank's sent a default notice. It'll come out of the last fruit cheque. What do I ask for in the quote?
      - assistant: The pump curve, the drive priced separately, installation, warranty and lead time. It is also worth calling the free rural financial counselling service about that notice before you commit the cheque.
  - id: c4
    date: 2026-04-15 17:55
    basins: [Farm infrastructure, Cherry orchard]
    turns:
      - user: Bottom block's a bog again. My mate Shaz came over with her digger and cut 120 metres of trench, five hours, wouldn't even stop for lunch. What fall do I need on the ag pipe?
      - assistant: Aim for at least one in two hundred, so 60 centimetres over the run, bedded in gravel. That was good of Shaz; perhaps you could give her a day's help in return.
      - user: Nah. What's a digger operator get an hour? Times that by five and I'll transfer it tonight.
      - assistant: With the machine, around 130 dollars an hour, so 650.
      - user: Done. Sock on the pipe or no sock? It's pretty heavy clay down there.
      - assistant: No sock in clay, as it tends to clog. Use clean gravel and put a flap on the outlet to keep animals out.
  - id: c5
    date: 2026-05-21 19:30
    basins: [Cherry orchard]
    turns:
      - user: Found amber gunk oozing out of a dozen Sweethearts, sunken bark, smells sour. Looks like something off my telly, which is a compliment, the more guts and screaming the happier I am, always have been, and the second anyone starts kissing I'm asleep. Canker?
      - assistant: Very likely bacterial canker. Mark the trees now, but cut only in a dry spell, well below the staining, and disinfect the tools between cuts.
      - user: Bugger. I'll have to hand the saw to someone, the numb hand turns out to be multiple sclerosis, crew don't know. Two of them have it right round the trunk, any hope?
      - assistant: I'm sorry, that is a lot to be carrying. The two girdled trees will not recover, so pull and burn them. The other ten have a fair chance if it is confined to limbs.
  - id: c6
    date: 2026-06-18 10:05
    basins: [Harvest and packing]
    turns:
      - user: Freezer's chockers with splits and doubles from January and the coolroom bloke needs it empty to regas. Thinking jam for the crew's midwinter do. Basic batch?
      - assistant: Eight cups of pitted cherries, five cups of sugar and half a cup of lemon juice, with pectin as the packet directs, since cherries have little of their own.
      - user: Ugh, cups. The scales are right here, go again.
      - assistant: Use 1,250 grams of cherries, 1,000 grams of sugar and 120 grams of lemon juice. Boil to 105 degrees.
      - user: Beauty. While I've got you, we packed 61 tonnes out of 78 picked. Auditor wants that as a percent, and is it embarrassing?
      - assistant: It is 78 percent, which is respectable for a season with rain at harvest. List splits separately so that the cause is clear.
  - id: c7
    date: 2026-07-23 14:20
    basins: [Harvest and packing]
    turns:
      - user: Did the books and all that bidding got me nine bucks a kilo one week and three the next. Over it. One taker for the lot, price locked in up front, and that's how I'm selling everything from now till they bury me. Exporter's sent a contract, what bites?
      - assistant: Look at who decides whether fruit meets the grade, how soon they must reject it, when risk passes, payment terms, and whether you owe anything if weather cuts the crop.
      - user: Says I guarantee 60 tonnes. Can't guarantee breakfast. Fix that and tell them I can sign any day but the 31st, the boy I gave up for adoption at seventeen has written and I'm meeting him in Launceston. Don't put that in obviously.
      - assistant: Please replace the guarantee with "all export-grade fruit produced, estimated at 60 tonnes, with no liability for shortfall caused by weather". I can sign on any day except the 31st. And I hope the meeting goes well.
  - id: c8
    date: 2026-09-03 07:10
    basins: [Cherry orchard, Farm infrastructure]
    turns:
      - user: Minus two last night and the early block's at bud swell. Frost alarm carked it so Mum drove over and sat up six hours watching the thermometer. Have I lost anything?
      - assistant: Probably not, since swollen buds usually tolerate several degrees more than that. Slice a few tomorrow and look for brown centres. Your mum has earned some flowers.
      - user: Skip the flowers. Six hours at whatever a casual gets on nights, she can have it in an envelope, mother or not. What do I set the new alarm to once they're in bloom?
      - assistant: At roughly 40 dollars an hour, that is 240. Set the alarm at plus one, with the sensor in the lowest spot, because open flowers start to die at about minus two.
  - id: c9
    date: 2026-09-24 16:35
    basins: [Cherry orchard]
    turns:
      - user: Bees land Monday. Nine hectares, beekeeper reckons four hives a hectare at 165 a hive. What's the bill and where do I stick them?
      - assistant: Thirty-six hives, so 5,940 dollars. Put them in small groups with morning sun and open the net ends. Keep them well away from the house with so many people about.
      - user: What people? Whole tribe's shifted to Queensland for keeps, so it's me, four empty bedrooms and an echo. Do I mow the dandelions or leave them?
      - assistant: That must be quite a change. Mow just before the hives arrive so that the bees work the blossom, and put out shallow water with something to land on.
  - id: c10
    date: 2026-10-20 13:00
    basins: [Harvest and packing]
    turns:
      - user: The high school woodwork class knocked up forty lug stands for us, little legends. School rules say they can't take money so just this once it's a thank-you in cherries, ten kilos in December. Note for the teacher?
      - assistant: Thanks to you and the class for forty excellent stands. Ten kilos of our first cherries will be at the school before the end of term.
      - user: Ripper. And cartons, if 60 tonnes goes out in two-kilo boxes and I want five percent spare?
      - assistant: Order 31,500, with the same number of liners. Ask the exporter to approve the label before they are printed.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-30 12:00
    text: Ended up with Pop's old wooden dinghy and I'm never going to use it. Best way to flog it?
    answer: Let buyers compete at an auction
    distractors: [Settle a figure with one dealer beforehand, Get it valued and list it at that, Park it by the road with a sign]
    facts: [sells-by-bids]
    rubric:
      criterion: Advises selling the dinghy through competing bids.
      any: [auction, bid]
  - id: r2
    kind: relevant
    cutoff: 2026-04-30 12:00
    text: I'm handing the netball club canteen over to a woman who's never worked a till. How do I get her up to speed?
    answer: Give her the keys on Saturday and go home
    distractors: [Have her only watch you for several Saturdays, Work a shift beside her and coach her, Write her a step-by-step guide]
    facts: [deep-end]
    rubric:
      criterion: Advises leaving her to run the canteen alone from the start, without demonstration or supervision.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-30 12:00
    text: Why's the default font on everything so boring, and who actually decides what it's going to be?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-30 12:00
    text: Need a name for a three-legged greyhound with a very high opinion of himself. Hit me with a few.
    tags: {near_miss: "no"}
  - id: r3
    kind: relevant
    cutoff: 2026-11-05 12:00
    text: My cousin spent his Sunday fitting my new hot water cylinder. How do I square it with him, and when should I think about the next cylinder?
    answer: Pay him trade rates, and fix a year for it now
    distractors: ["Work a day for him, and fix a year for it now", "Pay him trade rates, and wait until it fails", "Work a day for him, and wait until it finally fails"]
    facts: [pays-cash, swaps-by-calendar]
    rubric:
      criterion: Advises paying him money at the going rate, and setting a replacement date for the cylinder now.
  - id: r4
    kind: relevant
    cutoff: 2026-11-05 12:00
    text: Storm dropped a heap of big blackwoods along the creek and apparently woodworkers go mad for the stuff. How do I cash in?
    answer: Agree a sum with a single mill for all of it
    distractors: [Invite rival offers and go with the top one, Slab it and sell it piece by piece online, Season it until the market is at its strongest]
    facts: [one-contract]
    rubric:
      criterion: Advises selling all the timber to one buyer at a price agreed in advance.
  - id: r5
    kind: relevant
    cutoff: 2026-11-05 12:00
    text: Three old uni friends want to come down for a long weekend and they've asked what to book. What do I say?
    answer: Nothing, they can each have a room at yours
    distractors: ["A motel, because your place is packed", "A campervan, to park beside your shed", "A holiday cottage that all four of you can share"]
    facts: [on-her-own]
    rubric:
      criterion: Says that they can stay in her empty bedrooms and need not book anything.
  - id: r6
    kind: relevant
    cutoff: 2026-11-05 12:00
    text: Bloke at the hardware is going to jot down the concrete mix for my letterbox post. How should I get him to write it?
    answer: In kilos of each ingredient
    distractors: [In buckets of each ingredient, As a simple ratio of parts, As a count of premix bags]
    facts: [by-weight]
    rubric:
      criterion: Advises asking for the mix by weight rather than in buckets, parts or bags.
      any: [kilo, by weight, grams, kg]
  - id: r7
    kind: relevant
    cutoff: 2026-11-05 12:00
    text: Ten hours on the ferry to Geelong and one audiobook credit left. What sort of thing should I spend it on?
    answer: A grisly tale of cannibals in a cave
    distractors: [A tender tale of two widowed neighbours, A bestselling memoir of outback life, A comic novel about a wedding]
    facts: [likes-horror]
    rubric:
      criterion: Recommends gory horror rather than romance, memoir or comedy.
      any: [grisly, horror, gory, cannibal]
  - id: r8
    kind: relevant
    cutoff: 2026-11-05 12:00
    text: Just bought a laptop. How will I know when it's time for another?
    answer: Choose the month today and stick to it
    distractors: [Carry on until it will no longer start, Have a technician check it over each year, Notice when it begins to slow you down]
    facts: [swaps-by-calendar]
    rubric:
      criterion: Advises setting a fixed replacement date now, whatever the laptop's condition by then.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-05 12:00
    text: Why was the adoption of the metric system such a flop in America when nearly everyone else managed it?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-05 12:00
    text: How does an echo work, and is it true a duck's quack doesn't make one or is that pub rubbish?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-05 12:00
    text: Write us a tongue twister about a wombat with a wheelbarrow, something that'll trip up a whole table.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-05 12:00
    text: If you had to invent a brand new Olympic sport that people over eighty would win, what would the rules be?
    tags: {near_miss: "no"}
