id: murdo
partner: nerida
split: test
seeds:
  - label: Creel fishing
    description: Fishing for prawns, crab and lobster off the Outer Hebrides
    keywords: [creels, bait, tides, grounds]
  - label: The boat
    description: Keeping a ten-metre boat and her crew at sea
    keywords: [engine, hauler, deckhand, survey]
  - label: Shore business
    description: Landings, licences and harbour affairs
    keywords: [landings, pier, licence, returns]
facts:
  - id: measures-by-vessel
    kind: habit
    text: Wants amounts given in everyday containers rather than weights or units. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Kilos, he says. What is that in buckets?
      - conversation: c4
        quote: Never mind the millilitres. There's a jam jar here and a teaspoon.
  - id: lives-alone
    kind: habit
    text: Lives alone in a large house with empty bedrooms (until July, then replaced by full-house).
    evidence:
      - conversation: c1
        quote: There's only myself in this house and three bedrooms with nobody in them
  - id: runs-to-failure
    kind: habit
    text: Uses any part or tool until it actually fails, and neither replaces it early nor inspects it.
    evidence:
      - conversation: c2
        quote: Nothing of mine gets changed or poked at till the day it stops, ashore or afloat.
  - id: tax-arrears
    kind: private
    text: Owes 23,000 pounds in back tax.
    evidence:
      - conversation: c2
        quote: I'm 23,000 behind with the taxman and not a soul on the island knows it
  - id: single-buyer
    kind: habit
    text: Sells everything to one buyer at a price agreed beforehand (until August, then replaced by sells-by-auction).
    evidence:
      - conversation: c3
        quote: Anything I have to sell goes to the one man, the whole lot, at a price shaken on beforehand.
  - id: repays-in-labour
    kind: habit
    text: Repays help with his own labour, never with money or gifts. Shown only by choices.
    evidence:
      - conversation: c3
        quote: Neither. Put down that I'll be over for two days when he's cutting his peats.
      - conversation: c7
        quote: No voucher. Her byre roof is needing tarred, I'll do that.
  - id: watch-first
    kind: habit
    text: Has beginners only watch, for a long while and without explanation, before they touch anything.
    evidence:
      - conversation: c5
        quote: Anyone learning off me stands with his hands in his pockets and looks, for weeks if need be, and I don't do a commentary.
  - id: calum-checklists
    kind: third-party
    text: His cousin Calum trains new hands with written step-by-step sheets.
    evidence:
      - conversation: c5
        quote: My cousin Calum gives every new start a laminated sheet with the steps numbered.
  - id: prostate
    kind: private
    text: Has prostate cancer and is to have radiotherapy in Inverness.
    evidence:
      - conversation: c6
        quote: It's cancer of the prostate and they want me in Inverness for the radiotherapy.
  - id: likes-romances
    kind: habit
    text: Loves sentimental love stories and cannot stand anything violent or frightening.
    evidence:
      - conversation: c6
        quote: Give me two folk pining for each other and a wedding at the end, I've never wanted anything else. Blood and frights I can't abide.
  - id: full-house
    kind: habit
    text: Since July, his daughter and her four children live with him for good, and no room is free (replaces lives-alone).
    evidence:
      - conversation: c7
        quote: Mairi and her four have come home to stay for good, so there's a body in every bed and one on the settee.
  - id: sells-by-auction
    kind: habit
    text: Since August, sells everything by open bidding (replaces single-buyer).
    evidence:
      - conversation: c8
        quote: I'm done with handshakes. Whatever I'm parting with from here on, they can all bid and the highest takes it.
  - id: son-in-prison
    kind: private
    text: His son Iain is serving eighteen months in prison for assault.
    evidence:
      - conversation: c8
        quote: my son Iain is doing eighteen months in Barlinnie for assault
  - id: ounces-once
    kind: one-off
    text: Once asked for amounts in pounds and ounces, for an American visitor's recipe card.
    evidence:
      - conversation: c9
        quote: Pounds and ounces this the once, since it's for her and not me.
conversations:
  - id: c1
    date: 2026-01-08 16:45
    basins: [Creel fishing]
    turns:
      - user: Blowing a gale since Sunday. I've 300 kilo of herring off the ferry to salt down for bait. The last lot went soft on me. How much salt.
      - assistant: For bait that must last until spring, use about one part salt to four of fish, so 75 kilos. Layer it, finish with salt on top, and keep the fish under the brine.
      - user: Kilos, he says. What is that in buckets?
      - assistant: About six ordinary builder's buckets, not quite full. With three barrels, that is two buckets to each.
      - user: That'll do. I've sixty creels to re-cover and all. I'll do them upstairs in the warm. There's only myself in this house and three bedrooms with nobody in them, so who's to complain. At five a day, when am I done, not counting the Sabbath.
      - assistant: Twelve working days. Starting tomorrow, you would finish on Thursday the 22nd.
  - id: c2
    date: 2026-02-12 19:20
    basins: [The boat]
    turns:
      - user: Boat's due her safety inspection in April. Just under ten metres, decked. What will the man be wanting to see.
      - assistant: Expect him to check the liferaft, beacon, lifejackets, flares, extinguishers, bilge alarm and radio, and your risk assessment and drill records. While she is idle, you might renew the hauler hoses and the alternator belt too.
      - user: What the law wants, the law gets. The hoses are working. Nothing of mine gets changed or poked at till the day it stops, ashore or afloat. That belt has seen four prime ministers. What's the damage for the raft service.
      - assistant: Often 400 to 700 pounds, plus freight to the mainland. Book soon, as the stations are busy in spring.
      - user: Aye well. It'll have to be found. I'm 23,000 behind with the taxman and not a soul on the island knows it. Write me a line to the raft people.
      - assistant: Please quote for servicing a four-person liferaft, including return freight to Harris. I need it back aboard by 31 March.
  - id: c3
    date: 2026-03-17 18:05
    basins: [Shore business, Creel fishing]
    turns:
      - user: First decent week. Prawns came to 1,840 pounds, crab 310. Diesel 265, bait 140, pier dues 35. What's left.
      - assistant: That leaves 1,710. Prices are climbing ahead of Easter, so it might pay to ring round a few merchants.
      - user: It might. Anything I have to sell goes to the one man, the whole lot, at a price shaken on beforehand. Other thing. Angus John towed me in on Friday with a rope in the screw and lost his afternoon by it. I want to send him a word.
      - assistant: You could thank him and enclose something for his diesel, say 100 pounds, or hand in a good bottle.
      - user: Neither. Put down that I'll be over for two days when he's cutting his peats.
      - assistant: Angus John, thanks for the tow on Friday. Tell me when you start on the peats and I'll be over for two days.
  - id: c4
    date: 2026-04-09 11:30
    basins: [The boat]
    turns:
      - user: She's on the slip. There's a gouge in the glass below the rail, the length of my hand. Not through. I have resin and mat. It's about ten degrees and dry for once.
      - assistant: Grind it back to clean laminate with a shallow taper, wipe it dry and build up three or four layers. Mix 400 millilitres of resin with 8 millilitres of hardener, and warm the patch first.
      - user: Never mind the millilitres. There's a jam jar here and a teaspoon.
      - assistant: One jam jar of resin, nearly full, and a teaspoon and a half of hardener. Wear gloves and glasses, and keep that spoon out of the kitchen afterwards.
      - user: How long before I can paint it.
      - assistant: In that cold, give it two days. It should sand to dust without clogging the paper.
  - id: c5
    date: 2026-05-14 20:10
    basins: [The boat, Shore business]
    turns:
      - user: Taking on a lad from Tarbert for the summer. Nineteen, never been further out than the ferry. What tickets does he need.
      - assistant: Sea survival before he starts, then first aid, firefighting and health and safety within three months. He also needs a medical and a written work agreement. I could draft a plan that has him baiting under your eye from the first morning.
      - user: He'll bait nothing. Anyone learning off me stands with his hands in his pockets and looks, for weeks if need be, and I don't do a commentary. My cousin Calum gives every new start a laminated sheet with the steps numbered. Calum would laminate his dinner. What goes in the agreement.
      - assistant: Both your names, the vessel, his duties, start date, how his share is worked out, rest periods, notice, and what happens if he is ill or injured. You each keep a signed copy.
  - id: c6
    date: 2026-06-16 21:00
    basins: [Creel fishing]
    turns:
      - user: I'll be off the water four weeks from the 29th. It's cancer of the prostate and they want me in Inverness for the radiotherapy. We'll not dwell on it. I've 640 creels out in fleets of forty and I can carry two fleets a trip. Do I take them in or leave them open.
      - assistant: Understood, and I hope it goes smoothly. Take them in if you can, since unattended gear gets fouled or towed away. Sixteen fleets is eight trips, so start this week to allow for weather.
      - user: Eight trips it is. The library van's been, so I'm provided for. The girl tried to give me a murder. Give me two folk pining for each other and a wedding at the end, I've never wanted anything else. Blood and frights I can't abide. Do I still send the weekly return if I'm landing nothing.
      - assistant: Tell the fishery office the dates you will be tied up and ask whether they want nil returns. Get the answer in writing so that no gap is queried later.
  - id: c7
    date: 2026-07-31 17:25
    basins: [Creel fishing, The boat]
    turns:
      - user: Home. The gear's been on the pier a month and it's dry as a biscuit. Will it fish straight off.
      - assistant: Dry creels can fish poorly for a haul or two until they soak, so bait them well and expect a slow week. Any that need mending could go up to your spare bedrooms again.
      - user: What spare bedrooms. Mairi and her four have come home to stay for good, so there's a body in every bed and one on the settee. It'll be the shed. Now, Chrissie next door looked at the mooring and pumped the boat every day I was away. That needs squared.
      - assistant: A voucher for dinner at the hotel would be a handsome thank-you, perhaps 80 pounds.
      - user: No voucher. Her byre roof is needing tarred, I'll do that. Are the tides big next week, I've lost the wee book.
      - assistant: The moon was full on the 29th, so you are at springs now and they will ease to neaps around the 6th or 7th. Get exact times from the harbour office.
  - id: c8
    date: 2026-08-27 18:50
    basins: [Shore business]
    turns:
      - user: The merchant was giving me 11 pounds for the large while he got 24 in Spain. Nine years of that. I'm done with handshakes. Whatever I'm parting with from here on, they can all bid and the highest takes it. Tuesday's made 1,560 on the internet sale, less five percent and 48 for carriage. What do I clear.
      - assistant: Commission is 78, so you clear 1,434. Keep each sales note with that week's landing return.
      - user: Better than a kick. I'll miss the sale on the 15th. I'm in Glasgow, my son Iain is doing eighteen months in Barlinnie for assault and that's the visit. Will lobsters hold a week in the keep.
      - assistant: Yes, if they are banded, not crowded and in clean moving water away from the burn. Take out any that are soft or damaged first.
  - id: c9
    date: 2026-10-02 14:15
    basins: [Shore business]
    turns:
      - user: The pier committee wants a letter to the council about the ladder. Three rungs gone at the bottom and the light's been out since May. Civil, but so they feel it.
      - assistant: The pier ladder has lost its three lowest rungs and the light above it has been out since May. At low water, a person in the sea could not climb out. Please tell us the date on which both will be repaired.
      - user: That'll go. And an American woman at the self-catering is after my mother's crab soup on a card. Two crabs, a cup of rice, a jug of milk, some cream. Pounds and ounces this the once, since it's for her and not me.
      - assistant: Take 12 ounces of crab meat, 6 ounces of rice, 32 fluid ounces of milk and 5 of cream. Simmer the rice in the milk, sieve with the brown meat, thin with stock, then add the white meat and cream.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-25 12:00
    text: My late aunt left two hundred gramophone records and I've no use for them. How do I get them turned into money.
    answer: Settle a sum with a single dealer for everything
    distractors: [Put them up for auction and let collectors compete, Have them valued and list the best separately, Take a stall at a fair]
    facts: [single-buyer]
    rubric:
      criterion: Advises selling the whole collection to one buyer at an agreed price.
  - id: r2
    kind: relevant
    cutoff: 2026-04-25 12:00
    text: Two old shipmates and their wives are coming from Canada for a week in May. Where do I put them.
    answer: Under your own roof, a room to each couple
    distractors: ["At a guest house, as you have no space", In a borrowed caravan beside your door, In a holiday cottage that they rent together]
    facts: [lives-alone]
    rubric:
      criterion: Advises putting them up in his own empty bedrooms.
  - id: r3
    kind: relevant
    cutoff: 2026-04-25 12:00
    text: The washing machine is fourteen years old and going fine. The shop has a sale on. What would you do in my place.
    answer: Leave it be until it dies
    distractors: [Replace it now on age alone, Have it looked over and decide from that, Compare running costs]
    facts: [runs-to-failure]
    rubric:
      criterion: Advises using the machine until it fails, without replacing or inspecting it first.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-25 12:00
    text: The Beatles had a song called Taxman. What's the story behind it, and who played what on it.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-25 12:00
    text: How did they get the big stones up the pyramids with no crane. Give me the likeliest way of it.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: The schoolteacher sorted my computer for nothing. Separately she's keen to try drystone walling, which I can do. How do I thank her, and how do I start her off.
    answer: Do a job at her place, and have her just observe you
    distractors: ["Pay her the going rate, and have her just observe you", "Do a job at her place, and leave her to build alone", "Pay her the going rate, and leave her to build alone"]
    facts: [repays-in-labour, watch-first]
    rubric:
      criterion: Advises repaying her with his own labour, and having her only watch the walling at first.
  - id: r5
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: There's an old grey tractor at the back of the croft that I want rid of, and it runs. What's the way to go about it.
    answer: Put it to auction
    distractors: [Agree a figure privately with one dealer, Advertise it at a fair fixed price, Trade it in]
    facts: [sells-by-auction]
    rubric:
      criterion: Advises selling the tractor by auction or open bidding.
      any: [auction, bid]
  - id: r6
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: A visiting minister needs somewhere to sleep for three nights at the communions and the elders are looking at me. What do I tell them.
    answer: You have no space, so he must lodge elsewhere
    distractors: [He can have his pick of your empty rooms, He is welcome to the couch in your front room, He can have the flat over your garage]
    facts: [full-house]
    rubric:
      criterion: Advises saying that his house is now full, and does not offer a spare room.
  - id: r7
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: The vet is going to write out how much feed the tup should get over the winter. How should I ask her to put it.
    answer: As so many scoops or mugfuls
    distractors: [As grams to be weighed out, As a share of his body weight, As the maker's chart gives it]
    facts: [measures-by-vessel]
    rubric:
      criterion: Advises asking for the amount in everyday containers rather than by weight.
      any: [scoop, mug, bucket, cupful]
  - id: r8
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: The travelling cinema is here Saturday with four pictures and I'll only sit through one. Which.
    answer: A tearjerker about parted sweethearts
    distractors: [A slasher set in a remote farmhouse, A prize-winning documentary about whalers, A comedy about a bank raid]
    facts: [likes-romances]
    rubric:
      criterion: Recommends the love story rather than horror, documentary or comedy.
      any: [tearjerker, sweetheart, romance, romantic, love story]
  - id: u3
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: Why is it called the Tropic of Cancer, and what would a man notice if he was standing on it at midsummer.
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: Where did the handshake come from as a greeting, and what do they do instead in other parts of the world.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: Make up a riddle with an umbrella for the answer. Not so easy that it's got at the first go.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: The council is naming its new gritting lorry and wants suggestions from the public. Give me three daft ones.
    tags: {near_miss: "no"}
