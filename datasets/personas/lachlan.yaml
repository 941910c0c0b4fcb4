id: lachlan
partner: amara
split: development
seeds:
  - label: Hill flock
    description: Breeding and tending Cheviot sheep on a hill farm
    keywords: [ewes, lambing, tups, clipping]
  - label: Land and machinery
    description: Keeping up the fields, dykes, sheds and vehicles
    keywords: [fencing, quad, grazing, water]
  - label: Farm business
    description: Selling stock and dealing with buyers and officials
    keywords: [mart, wool, inspections]
facts:
  - id: nearest-first
    kind: habit
    text: Starts a round at the closest stop and works outward.
    evidence:
      - conversation: c1
        quote: I start at my ain door and work outwards, whatever the job is, and the far end gets me last.
  - id: learner-watches
    kind: habit
    text: Has a learner watch for a long time before trying the job.
    evidence:
      - conversation: c3
        quote: Anybody learning off me stands at my shoulder and watches fifty before they lay a hand on one.
  - id: runs-to-failure
    kind: habit
    text: Uses equipment until it fails and only then replaces it.
    evidence:
      - conversation: c1
        quote: Quad is fourteen year auld, but I dinnae replace a thing till the day it stops for good.
  - id: loose-times
    kind: habit
    text: Gives people a loose window rather than an exact time. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: And score out 2:15, say Sunday afternoon sometime.
      - conversation: c6
        quote: Dinnae tie me to 10:30, put that I'll be about the place in the forenoon.
  - id: number-codes
    kind: habit
    text: Tells things apart by number rather than by colour. Shown only by choices and corrections.
    evidence:
      - conversation: c2
        quote: Never mind the paintbox, make it pens 1 to 12 and put the same figure on the bucket.
      - conversation: c6
        quote: And take the shading off, just call them T1 to T9.
  - id: fixes-first
    kind: habit
    text: Puts his own mistake right first and reports it afterwards.
    evidence:
      - conversation: c4
        quote: When I've made a mess I put it right first, and the man hears about it after, with the job done.
  - id: swaps-labour
    kind: habit
    text: Repays help with his own labour rather than with money.
    evidence:
      - conversation: c5
        quote: A day's help gets a day of my ain back in return, and it was the same in the years I had plenty siller.
  - id: long-break
    kind: habit
    text: Takes one long midday break and no others (until August, then replaced by short-breaks).
    evidence:
      - conversation: c2
        quote: I stop the once, twelve till half one, boots off, and that does me the whole day.
  - id: short-breaks
    kind: habit
    text: Since August, takes many short pauses and no long break (replaces long-break).
    evidence:
      - conversation: c7
        quote: I've packed in the long dinner, it left me stiff as a gate, so it's ten minutes every hour or two from here on.
  - id: hamper-once
    kind: one-off
    text: Asked once for help choosing a gift hamper for a helper, who was leaving the country.
    evidence:
      - conversation: c8
        quote: Just this one time I need a hamper picked, seeing as he'll be on the other side of the world and I cannae get to him.
  - id: dougie-leases
    kind: third-party
    text: His brother-in-law Dougie leases his machinery and lets the dealer decide when to change it.
    evidence:
      - conversation: c6
        quote: My good-brother Dougie leases all his gear and lets the dealer say when it gets changed.
  - id: arrears
    kind: private
    text: Is 23,000 pounds behind with the farm rent.
    evidence:
      - conversation: c5
        quote: I'm 23,000 pound behind with the rent and the factor has started writing.
  - id: sertraline
    kind: private
    text: Takes sertraline for depression, unknown to his neighbours.
    evidence:
      - conversation: c3
        quote: I see the doctor about my sertraline, for the depression, and naebody in the glen kens about that.
  - id: daughter-estranged
    kind: private
    text: Has not spoken to his daughter Eilidh for three years.
    evidence:
      - conversation: c7
        quote: Eilidh used to do it, but my daughter and me have not spoken in three year.
conversations:
  - id: c1
    date: 2026-01-19 06:55
    basins: [Hill flock, Land and machinery]
    turns:
      - user: Snaw on the way and hay to get out to four lots of ewes. Stackyard park is at the door, the haugh is half a mile, then the stell, then Black Rig away at the march. Nane of them short yet. How much for 420 head?
      - assistant: At roughly a kilo and a half each, allow 630 kilos a day, more if the grazing is buried. You could take Black Rig first and come home downhill.
      - user: Na. I start at my ain door and work outwards, whatever the job is, and the far end gets me last. Will the quad trailer take it in two loads? Quad is fourteen year auld, but I dinnae replace a thing till the day it stops for good.
      - assistant: Check its towing limit, and stay well under it on snow. Four lighter loads would be safer on a slope.
  - id: c2
    date: 2026-02-11 12:50
    basins: [Hill flock]
    turns:
      - user: In for my dinner so I have time to type. I stop the once, twelve till half one, boots off, and that does me the whole day. Scanner has been. 96 singles, 281 twins, 22 triplets, rest empty. Need to set out the shed so the night lamber kens which pens get what feed.
      - assistant: You could hang blue tags on the singles' pens, green on the twins' and red on the triplets', with buckets to match.
      - user: Never mind the paintbox, make it pens 1 to 12 and put the same figure on the bucket. Which goes where?
      - assistant: Put triplets in pen 1, nearest the light and water, twins in 2 to 9, and singles in 10 to 12. Keep any thin singles with the twins, so they get the better ration.
  - id: c3
    date: 2026-03-09 20:20
    basins: [Hill flock, Farm business]
    turns:
      - user: Vet student coming for the lambing, never touched a yowe. College wants a paragraph on what she will be doing. Also I need to tell her when I'll fetch her off the bus at the hotel, she can sit in the warm.
      - assistant: 'She will assist with deliveries from her first shift, under supervision. For the message: I''ll collect you at 2:15 on Sunday.'
      - user: Wrang on baith. Anybody learning off me stands at my shoulder and watches fifty before they lay a hand on one. And score out 2:15, say Sunday afternoon sometime. Keep the Tuesday clear and all. I see the doctor about my sertraline, for the depression, and naebody in the glen kens about that.
      - assistant: The college paragraph will describe an extended period of observation before any handling. Her message now says Sunday afternoon, and Tuesday is simply marked unavailable.
  - id: c4
    date: 2026-05-06 21:05
    basins: [Land and machinery]
    turns:
      - user: Made a right erse of it the day. Left the march gate off the sneck and thirty of my hoggs got in among Rab Elliot's. Clipped his strainer post with the trailer going after them. He is away at Lanark till the morn.
      - assistant: Would you like a quick message to let him know now?
      - user: No yet. When I've made a mess I put it right first, and the man hears about it after, with the job done. Hoggs are shed out already. Post is snapped at the grund, seven foot larch, stony bit. How deep for the new one?
      - assistant: Aim for at least three feet. Slacken the wires before removing the stump, fit a foot to stop the post twisting, and ram the backfill in thin layers. Set the stay before you tension again.
  - id: c5
    date: 2026-06-23 19:30
    basins: [Hill flock, Farm business]
    turns:
      - user: Clipping done, thank the Lord. Rab and his two boys gave me three days on the gather and rolling fleeces. Eleven sheets of wool that will barely cover the haulage. I'm 23,000 pound behind with the rent and the factor has started writing. Is there anything gets a better price for Cheviot?
      - assistant: I'm sorry, that is real pressure. Hand spinners pay more for clean, well-skirted fleeces, so set aside your best. Do you need to budget wages for Rab's three days too?
      - user: Wages! He would fling them at me. A day's help gets a day of my ain back in return, and it was the same in the years I had plenty siller. I'll be at his silage. What do spinners want to ken?
      - assistant: Staple length, weight, the age of the sheep, and how much vegetation is in the fleece.
  - id: c6
    date: 2026-07-21 17:45
    basins: [Land and machinery, Farm business]
    turns:
      - user: Man from the department wants to walk the new hedges and see the water troughs. Nine troughs, and he wants them identifiable on the map. Write him back, Thursday suits.
      - assistant: Thursday is fine; I'll meet you at the road end at 10:30. On the map, troughs are shaded blue for mains and green for spring-fed.
      - user: Dinnae tie me to 10:30, put that I'll be about the place in the forenoon. And take the shading off, just call them T1 to T9. He will likely ask about the pump as well, it sounds like a bag of spanners. My good-brother Dougie leases all his gear and lets the dealer say when it gets changed. Grand for some.
      - assistant: Thursday suits, and I'll be about the place in the forenoon. The troughs are T1 to T9 on the enclosed map, with the supply for each listed underneath.
  - id: c7
    date: 2026-08-18 15:10
    basins: [Hill flock, Farm business]
    turns:
      - user: Sat on a dyke with the flask. I've packed in the long dinner, it left me stiff as a gate, so it's ten minutes every hour or two from here on. Far better for it. Lambs go to Lairg next week, 180 wedders. What is the best way to draw them for the ring?
      - assistant: Sort them into level lots by size and type. Buyers tend to bid to the smallest lamb in a pen, so take out the tail end and sell those separately.
      - user: Aye, that's fair. My een are no what they were for matching them. Eilidh used to do it, but my daughter and me have not spoken in three year. Would the weigh crate do as well?
      - assistant: I'm sorry to hear that. The crate will get you most of the way. Keep each lot within three or four kilos, then look over them for frame.
  - id: c8
    date: 2026-09-24 20:40
    basins: [Hill flock, Farm business]
    turns:
      - user: The Kiwi lad that helped at the speaning flies hame Saturday for good. Just this one time I need a hamper picked, seeing as he'll be on the other side of the world and I cannae get to him. Has to go in a suitcase.
      - assistant: Shortbread, tablet and a miniature of whisky would travel well. Leave out honey and meat, and remind him to declare all food on arrival.
      - user: That will do. Now tups. I have five for 410 ewes and one of them is lame every other week. Sale is on the ninth. Am I short?
      - assistant: Probably. Four sound tups would have over a hundred ewes each, which is a lot on open hill. Aim for nearer sixty each, and buy in time to quarantine the new ones before they go out.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-01 08:00
    text: I've to put show posters up in seven villages on Saturday. What order would you do them in?
    answer: Closest to home, then steadily further out
    distractors: ['Remotest one, then steadily back towards home', 'Busiest one, then down to the quietest', Whichever has a shop open earliest]
    facts: [nearest-first]
    rubric:
      criterion: Advises starting with the closest village and working outward.
      any: [nearest, closest, outward]
  - id: r2
    kind: relevant
    cutoff: 2026-04-01 08:00
    text: My nephew wants to learn dry stane dyking off me this summer. How should I bring him on?
    answer: Have him observe a good long while
    distractors: [Put the stones in his hands straight away, Send him on a weekend course beforehand, Give him a book and test him on it]
    facts: [learner-watches]
    rubric:
      criterion: Advises a long spell of watching before the nephew tries it himself.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-01 08:00
    text: How does a ram's head or a dragon come to appear in a cloud when folk stare at it long enough?
  - id: u2
    kind: unrelated
    cutoff: 2026-04-01 08:00
    text: I'm after a riddle with an echo for the answer. Can you make me one that rhymes?
  - id: r3
    kind: relevant
    cutoff: 2026-10-12 08:00
    text: I've just seen I delivered the wrong trophy to a show winner, and the right one is with the engraver till Friday. How do I handle it with her?
    answer: Fetch it, then own up, promising Saturday sometime
    distractors: ['Own up now, promising Saturday at 11:15', 'Fetch it, then own up, promising Saturday at 11:15 sharp', 'Own up now, promising Saturday sometime']
    facts: [fixes-first, loose-times]
    rubric:
      criterion: Advises getting the right trophy before telling her, and giving a loose window rather than an exact time for the swap.
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 08:00
    text: I'm painting the whole inside of the kirk hall on my own next week. How should I arrange my rests?
    answer: Take a wee breather every so often
    distractors: [Take one long sit-down at midday, Push through and knock off early, Work alternate days and recover in between]
    facts: [short-breaks]
    rubric:
      criterion: Advises frequent short pauses rather than one long break.
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 08:00
    text: A woman down the road spent two evenings sorting out my computer. How do I square up with her?
    answer: Put in equal hours on jobs she needs done
    distractors: [Pay her the going rate in cash, Send round a basket of good food, Praise her in the community newsletter]
    facts: [swaps-labour]
    rubric:
      criterion: Advises repaying her with his own work rather than money or a present.
      any: [in return, return the favour, equal hours, own labour, in kind]
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 08:00
    text: The office printer is nine year auld now. How do I judge when to get a new one?
    answer: Keep using it until it dies
    distractors: [Retire it on a date fixed beforehand, Lease one and let the supplier decide, Change when a good discount comes along]
    facts: [runs-to-failure]
    rubric:
      criterion: Advises keeping it until it actually stops working.
      any: [until it dies, till it dies, until it breaks, until it stops, until it fails, into the ground]
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 08:00
    text: I've a drawer of two dozen keys for the village hall and naebody kens which is which. How should I mark them?
    answer: Stamp a numeral on each key and lock
    distractors: [Give each a coloured cap matching its door, Tie on labels naming the rooms, File a different notch into each]
    facts: [number-codes]
    rubric:
      criterion: Makes numbers, not colours or names, the main way of telling the keys apart.
      any: [number, numeral]
      none: [colour-cod, color-cod]
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 08:00
    text: I'm going over to look at a second-hand piano on Monday and the seller asks when to expect me. What do I tell him?
    answer: Say Monday, at some point after lunch
    distractors: ['Say you will arrive at 2:20 precisely', Ask him to name the hour himself, Offer three slots and let him choose]
    facts: [loose-times]
    rubric:
      criterion: Advises giving a broad part of the day rather than a clock time.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-12 08:00
    text: Why is the doubling cube in backgammon marked the way it is, and who thought of it?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 08:00
    text: I heard that Uranus has seasons lasting twenty-odd years apiece. How does that come about?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 08:00
    text: I've never understood how a cryptic crossword clue can have a hidden word in it. How does that work?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 08:00
    text: Why does noughts and crosses end in a draw every time when baith players ken the game?
