id: ishani
partner: fausto
split: test
seeds:
  - label: Shop floor
    description: Displays and customers in a kitchenware shop in Pune
    keywords: [cookware, displays, customers, festivals]
  - label: Stock and accounts
    description: Inventory, margins and tax
    keywords: [inventory, margins, GST, billing]
  - label: Staff and promotion
    description: Running the counter team and bringing in trade
    keywords: [salespeople, rota, WhatsApp, demonstrations]
facts:
  - id: exact-prices
    kind: habit
    text: Charges exactly what her calculation gives, with no rounding or charm endings. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Why 1,399? The working gave 1,372, so the tag will say 1,372.
      - conversation: c8
        quote: Kindly do not beautify it. 2,463 came, 2,463 stays.
  - id: long-commute
    kind: habit
    text: Travels ninety minutes by bus to the shop (until May, then replaced by living above it).
    evidence:
      - conversation: c1
        quote: I am typing from the bus, ninety minutes each way from Nigdi, daily
  - id: shop-around
    kind: habit
    text: Collects fresh quotations for every order (until August, then replaced by one dealer).
    evidence:
      - conversation: c2
        quote: For every single order I call fresh quotations from four-five parties, loyalty is not in my dictionary.
  - id: kidney
    kind: private
    text: Has stage three kidney disease, which she hides from her staff and in-laws.
    evidence:
      - conversation: c2
        quote: my reports are showing stage three kidney disease, and neither staff nor in-laws are aware
  - id: cash-back
    kind: habit
    text: Answers any complaint by returning the full money at once, with no inquiry, replacement or gift.
    evidence:
      - conversation: c3
        quote: Anybody is unhappy, whosever fault, full money goes back in their hand that same minute. No inspection, no exchange, no free spoon.
  - id: neighbour-repairs
    kind: third-party
    text: Mr Oswal of the next shop sends every complaint to the manufacturer.
    evidence:
      - conversation: c3
        quote: Oswal ji next door sends every complaint to the manufacturer and lets them fight
  - id: creep-changes
    kind: habit
    text: Brings in changes by tiny unannounced steps over months, so that nobody notices. Shown only by choices.
    evidence:
      - conversation: c4
        quote: No closing and no board. I have shifted one rack by one tile today, next week one more. By Ganpati it will be done and nobody will know anything moved.
      - conversation: c9
        quote: No poster. This week shutter goes up at 10.25, after ten days 10.20, like that. Sometime next year we will be at 9.30.
  - id: lives-above
    kind: habit
    text: Since May, lives in the flat directly over the shop (replaces long-commute).
    evidence:
      - conversation: c5
        quote: we have shifted house to the flat directly over the shop, bus pass is surrendered
  - id: cheque-case
    kind: private
    text: Faces a criminal case over a bounced cheque for nine lakh rupees.
    evidence:
      - conversation: c5
        quote: there is a criminal case on me for a bounced cheque of nine lakhs
  - id: hire-strangers
    kind: habit
    text: Takes on only complete strangers, and refuses anyone who is recommended or connected to her.
    evidence:
      - conversation: c6
        quote: If anyone I know has recommended you, you are disqualified. I engage only total strangers, for any work
  - id: very-sweet
    kind: habit
    text: Loves extremely sweet things and cannot bear bitter ones.
    evidence:
      - conversation: c6
        quote: For me nothing is ever too sweet, I drink the leftover syrup of gulab jamun, and one bite of anything bitter spoils my day.
  - id: one-dealer
    kind: habit
    text: Since August, buys everything through one dealer, Kothari, without comparing rates (replaces shop-around).
    evidence:
      - conversation: c7
        quote: That circus I have closed permanently. Whatever is needed, stock, bulbs, furniture, I tell Kothari and he sends, and I do not even ask the rate outside.
  - id: auction-once
    kind: one-off
    text: Bought from a liquidation auction once, as an exception.
    evidence:
      - conversation: c7
        quote: The brass lot I picked at a liquidation auction in June, one time only, not my line at all.
  - id: separated
    kind: private
    text: Has filed for divorce from her husband Nikhil, which her parents do not know.
    evidence:
      - conversation: c8
        quote: I have filed for divorce from Nikhil and my parents have no idea
conversations:
  - id: c1
    date: 2026-01-22 09:05
    basins: [Stock and accounts]
    turns:
      - user: Good morning. One small doubt. New cast iron kadai has come unbranded from Coimbatore, landed cost Rs 980 with tax, and I keep 40 percent on cost. Please do the needful. I am typing from the bus, ninety minutes each way from Nigdi, daily, so calculator is at the bottom of the bag.
      - assistant: That comes to ₹1,372. On the shelf, ₹1,399 would look natural and earn a little more.
      - user: Why 1,399? The working gave 1,372, so the tag will say 1,372. Now, last lot came back with rust because people are soaking it overnight like steel. Give three lines for a care card.
      - assistant: '₹1,372 it is. "Wash and dry at once, and never soak. Warm on the flame and rub with a few drops of oil. If rust appears, scrub it off and oil again."'
      - user: Add something about tamarind, they are all making amti in it on day one.
      - assistant: '"For the first month, use it for frying. Keep tamarind, kokum and tomato for another pot."'
  - id: c2
    date: 2026-02-24 14:30
    basins: [Stock and accounts]
    turns:
      - user: Wedding season is coming and last year steel dinner sets finished in the second week itself. I sold 140 in eight weeks, and turned away maybe 50. Delivery takes twelve days. How to plan the quantity?
      - assistant: Plan on about 190, with 120 to begin and a reorder when you are down to 50. A season's agreement with one maker might get you priority on that second lot.
      - user: No agreements. For every single order I call fresh quotations from four-five parties, loyalty is not in my dictionary. I want it settled by Friday as I have the nephrologist, my reports are showing stage three kidney disease, and neither staff nor in-laws are aware. What should I specify so they do not send tin foil?
      - assistant: I hope Friday goes well. Specify the steel grade, the total weight of the set, the thickness of the thali and rolled edges. Ask for one sample set and weigh the delivered boxes against it.
  - id: c3
    date: 2026-03-20 18:45
    basins: [Shop floor, Stock and accounts]
    turns:
      - user: One uncle brought back a mixer today with the motor fully burnt. I strongly suspect whole turmeric. Bill is from January, so that month's GST is already filed. How do I show it in the books?
      - assistant: If you take it back, issue a credit note against the original invoice and report it this month. But misuse is not your liability, so you could send it for inspection or offer a paid repair.
      - user: He has already gone home with his cash. Anybody is unhappy, whosever fault, full money goes back in their hand that same minute. No inspection, no exchange, no free spoon. Oswal ji next door sends every complaint to the manufacturer and lets them fight, I do not have that stamina. And the dead mixer?
      - assistant: Move it to a damaged-stock account so that it does not show as saleable. If you write it off, ask your accountant about reversing the input credit.
  - id: c4
    date: 2026-04-16 13:15
    basins: [Shop floor]
    turns:
      - user: Shop is 14 feet wide and 45 deep, and nobody goes beyond the first 20. Pressure cookers are at the entrance, people take and leave. All my good margin items, copper, bakeware, knives, are sitting at the back like wallflowers. What is the correct layout?
      - assistant: Send cookers and gaskets to the back, since people will walk for those, and bring copper to the front. Angle the middle racks to open a sightline. You could close for one Monday, reset it all and put up a "new look" board.
      - user: Layout is approved. No closing and no board. I have shifted one rack by one tile today, next week one more. By Ganpati it will be done and nobody will know anything moved. Back side is also very dull, what lights?
      - assistant: Wash the rear wall with track spots at about 4000 K, brighter than the middle of the shop, so that it draws the eye. Use warmer lamps over the copper.
  - id: c5
    date: 2026-05-26 21:10
    basins: [Stock and accounts]
    turns:
      - user: Stock-taking is giving me a shortage of Rs 61,000, mostly in small items, peelers, lighters, strainers. I can sit late on it now, we have shifted house to the flat directly over the shop, bus pass is surrendered. Is it theft or is it us?
      - assistant: Look for matching surpluses first. If one peeler is short and a similar one is over, the counter is billing under the wrong code. Also check whether dozens were entered as pieces.
      - user: Arre, yes. There is a code called MISC with 44,000 of sales. Thank God. I cannot afford leakage, there is a criminal case on me for a bounced cheque of nine lakhs and the advocate is eating like a baraat. How to stop this MISC?
      - assistant: Keep a laminated sheet of barcodes with pictures at the till, and require your PIN for that code. Cheque cases can often be settled by agreement, which is worth raising with the advocate.
      - user: And the balance 17,000?
      - assistant: Count the twenty worst items every week for a month. If the gap keeps growing, move them within sight of the counter.
  - id: c6
    date: 2026-06-18 16:20
    basins: [Staff and promotion]
    turns:
      - user: I want to start Saturday cooking demonstrations to move the air fryers, and I need one person to run them. Two hours, standing, talking nonstop in Marathi and Hindi. What should I look for?
      - assistant: Someone who can cook and hold a crowd at once, so ask for a ten-minute trial. Your staff or regular customers can probably recommend a person.
      - user: If anyone I know has recommended you, you are disqualified. I engage only total strangers, for any work, then there is no aunty to answer to. I will put a classified. What dishes? Something quick, with smell.
      - assistant: Sabudana vada, paneer tikka and karela chips each take about fifteen minutes and show how little oil is needed.
      - user: Karela, chee. For me nothing is ever too sweet, I drink the leftover syrup of gulab jamun, and one bite of anything bitter spoils my day. But customers are all dieting, so keep it. Will two machines run on one socket?
      - assistant: No. Each draws around 1,500 watts or more, so give each its own 16-amp point and avoid extension boards.
  - id: c7
    date: 2026-08-11 11:40
    basins: [Stock and accounts, Shop floor]
    turns:
      - user: Monsoon has turned all my brass black. The brass lot I picked at a liquidation auction in June, one time only, not my line at all. Eighty lamps and Ganpati is next month. How to clean, and how to keep it clean?
      - assistant: Check for lacquer first. Bare brass will come up with pitambari or a mild citric paste, then rinse, dry fully and bag each with silica gel. You will want your usual round of quotations for the bags.
      - user: That circus I have closed permanently. Whatever is needed, stock, bulbs, furniture, I tell Kothari and he sends, and I do not even ask the rate outside. I counted, eleven hours a week I was spending to save two percent. What size should I tell him?
      - assistant: Zip bags about five centimetres larger than the lamp each way, with a 10-gram sachet in each. Leave one of each design on display and have the staff handle it with gloves.
  - id: c8
    date: 2026-09-17 15:55
    basins: [Staff and promotion, Stock and accounts]
    turns:
      - user: One IT company wants 300 Diwali hampers. Copper bottle, two tumblers, box, their logo engraved. With my margin it works out to Rs 2,463 each. Draft a crisp offer, their purchase lady reads only two lines.
      - assistant: '"We can supply 300 engraved copper gift sets at a special ₹2,450 each, boxed and delivered. A sample can reach you on Monday."'
      - user: Kindly do not beautify it. 2,463 came, 2,463 stays. And sign with my maiden name, Deshmukh. I have filed for divorce from Nikhil and my parents have no idea, but at least the letterhead can know. What can go wrong with engraving?
      - assistant: Changed to ₹2,463 and signed Ishani Deshmukh. I hope you have someone to lean on. Get the logo as a vector file and a signed approval of one piece, and have it engraved before lacquering, or the mark will tarnish.
  - id: c9
    date: 2026-10-07 10:50
    basins: [Staff and promotion, Shop floor]
    turns:
      - user: From my window I can see ladies returning from the vegetable market at 9.30, looking at my closed shutter. We open 10.30. Four staff, and I do not want to increase anybody's hours. How to cover it?
      - assistant: Put two on an early turn who leave an hour sooner, and swap weekly. Pick a start date, and announce it with a poster and a WhatsApp broadcast.
      - user: Two turns is fine. No poster. This week shutter goes up at 10.25, after ten days 10.20, like that. Sometime next year we will be at 9.30. What should be near the door for that crowd?
      - assistant: Small things that can be carried with a full bag, such as peelers, scrubbers, gaskets and storage boxes. A stool to rest the vegetables on will keep them there longer.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-07-03 12:00
    text: We tried a knife sharpening service and one lady says her knife is cutting no better than before. What do I do for her?
    answer: Repay the entire fee without looking into it
    distractors: [Test the blade and redo it free, Present her with a good chopping board instead, Refer her to the firm that made it]
    facts: [cash-back]
    rubric:
      criterion: Advises an immediate full refund, with no inspection, redo or gift.
  - id: r2
    kind: relevant
    cutoff: 2026-07-03 12:00
    text: I am fed up of cold lunch on working days and I want proper hot home food. What is the practical arrangement for me?
    answer: Pop upstairs and eat in your own kitchen
    distractors: [Carry an insulated tiffin on the long ride in, Subscribe to a dabba service, Keep a microwave in the stockroom]
    facts: [lives-above]
    rubric:
      criterion: Advises going up to her flat for lunch, since she lives over the shop.
      any: [upstairs, above the shop, over the shop, above your shop]
  - id: r3
    kind: relevant
    cutoff: 2026-07-03 12:00
    text: My son needs a maths tutor for tenth standard. How should I go about finding one?
    answer: Pick someone with no link to your circle
    distractors: [Pick someone from a family you have long known, Ask other parents whom they rate, Use whoever his class teacher suggests]
    facts: [hire-strangers]
    rubric:
      criterion: Advises finding a stranger, as by an advertisement or listing, and not by personal recommendation.
  - id: r4
    kind: relevant
    cutoff: 2026-07-03 12:00
    text: The signboard outside has faded and has to be remade. A painter did our shutters nicely last year. How do I place this job?
    answer: Make several firms compete on rate
    distractors: [Route it through one regular dealer, Go back to the same man, Choose whoever has the best portfolio]
    facts: [shop-around]
    rubric:
      criterion: Advises collecting fresh quotations from several firms rather than returning to the earlier painter.
  - id: u1
    kind: unrelated
    cutoff: 2026-07-03 12:00
    text: One doubt. Why is it that kidney beans must be soaked and boiled so hard, whereas moong cooks just like that?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-07-03 12:00
    text: Kindly explain the Duckworth-Lewis method in simple words. Every time it rains, the target changes and nobody at home can say why.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-07-03 12:00
    text: Suggest a few names for a ladies' badminton group, something with a little punch.
    tags: {near_miss: "no"}
  - id: r5
    kind: relevant
    cutoff: 2026-10-22 12:00
    text: We need two CCTV cameras and a new printer for the billing counter. What is the best way to procure?
    answer: Hand the list to your regular man
    distractors: [Invite competing offers from several sellers, Watch for a closing-down sale, Compare models online and order the best rated]
    facts: [one-dealer]
    rubric:
      criterion: Advises ordering through her one dealer, Kothari, without comparing prices.
      any: [kothari, regular man, usual dealer, regular dealer, usual supplier, regular supplier]
  - id: r6
    kind: relevant
    cutoff: 2026-10-22 12:00
    text: My niece is taking me to a fancy Italian cafe for my birthday and I do not know these items. What should I order for myself?
    answer: White hot chocolate with extra caramel
    distractors: [A double espresso with a dark cocoa square, A cappuccino and a plain almond biscuit, A tart lemon sorbet]
    facts: [very-sweet]
    rubric:
      criterion: Recommends something very sweet and steers her away from bitter items such as espresso.
  - id: r7
    kind: relevant
    cutoff: 2026-10-22 12:00
    text: I want to stop giving plastic carry bags and go over to cloth ones. How should I bring this in?
    answer: Mix in a few more each week and say nothing
    distractors: [Swap the lot overnight and say nothing, Put up a notice and switch on a fixed date, Run a month's trial and ask for feedback]
    facts: [creep-changes]
    rubric:
      criterion: Advises a very gradual change with no announcement.
  - id: r8
    kind: relevant
    cutoff: 2026-10-22 12:00
    text: I rent out big vessels for functions at Rs 400, and my costing now says it should be 517. Where do I take the rate, and how?
    answer: Inch up to ₹517 over many months
    distractors: [Jump to ₹517 from tomorrow, Inch up to ₹499 over many months, Jump to ₹520 after giving due notice]
    facts: [exact-prices, creep-changes]
    rubric:
      criterion: Advises both ending at exactly 517 and getting there by small unannounced steps.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-22 12:00
    text: Who started putting quotation marks around speech, and why do the French use those small arrows instead?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-22 12:00
    text: Everyone is praising Hitchcock's Strangers on a Train. Without spoiling the end, what is it about and why is it so famous?
    tags: {near_miss: "yes"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-22 12:00
    text: How is it that a peacock feather changes colour when you tilt it? Is there any actual blue in it or not?
    tags: {near_miss: "no"}
