id: jacinta
partner: gethin
split: test
seeds:
  - label: Laying tiles
    description: Set-out, cutting and grouting of floors and walls
    keywords: [porcelain, adhesive, grout, set-out]
  - label: Wet areas
    description: Screeds, membranes and drainage in bathrooms, balconies and pools
    keywords: [waterproofing, falls, screed, leaks]
  - label: Tiling business
    description: Clients, builders and suppliers around Newcastle, New South Wales
    keywords: [quotes, builders, suppliers, bookings]
facts:
  - id: paid-up-front
    kind: habit
    text: Takes the whole price before she starts any job.
    evidence:
      - conversation: c1
        quote: Whole lot's in my account before I unload a bucket, that's every job I do, no deposits, no dribs and drabs.
  - id: voice-memos
    kind: habit
    text: Keeps measurements and reminders as voice memos (until August, then replaced by sketches on index cards).
    evidence:
      - conversation: c1
        quote: I just yabber everything into voice memos, sizes, to-dos, the lot
  - id: order-heaps
    kind: habit
    text: Buys about half as much again as the calculated amount. Shown only by choices.
    evidence:
      - conversation: c2
        quote: Yeah nah, I've put in for 36.
      - conversation: c7
        quote: Eight on paper, so twelve on the ute.
  - id: share-house
    kind: habit
    text: Lives in a share house of five who eat together (until May, then replaced by living alone).
    evidence:
      - conversation: c2
        quote: there's five of us in the share house and we all do dinner together
  - id: every-option
    kind: habit
    text: Lays every possibility before a client, unranked and with no recommendation. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Where's the rest of them?? Put in all eleven and lose the bit about which one I'd pick.
      - conversation: c9
        quote: Don't shortlist! He gets the full fourteen, alphabetical, no little star on any.
  - id: ivf
    kind: private
    text: Is having IVF on her own with a donor, and has told no one.
    evidence:
      - conversation: c3
        quote: I'm doing IVF on my own with a donor and haven't told a soul
  - id: deep-end
    kind: habit
    text: Leaves a beginner alone with real work on the first day and looks only afterwards.
    evidence:
      - conversation: c4
        quote: day one with me you get a real job all to yourself and I drive off. No demo, no hovering, I look at it when you're done.
  - id: macca-quiz
    kind: third-party
    text: Her plumber friend Macca makes new starters pass a written quiz first.
    evidence:
      - conversation: c4
        quote: Macca the plumber makes all his newbies pass a written quiz first
  - id: lives-solo
    kind: habit
    text: Since May, lives by herself (replaces share-house).
    evidence:
      - conversation: c5
        quote: Got the keys to my own little unit in Mayfield last week, waved the housemates goodbye, it's me and a fern from here on!
  - id: pokies-debt
    kind: private
    text: Owes 27,000 dollars from playing poker machines and has barred herself from clubs.
    evidence:
      - conversation: c5
        quote: I still owe 27 grand from my pokies years and I've had myself barred from every club in town
  - id: empty-places
    kind: habit
    text: Likes to spend time off alone in remote, silent places.
    evidence:
      - conversation: c6
        quote: my idea of a break is no people, no reception and dead silence for 200 k in every direction
  - id: instalments-once
    kind: one-off
    text: Let her old netball coach pay in monthly instalments, as a single exception.
    evidence:
      - conversation: c7
        quote: She's paying it off monthly, which is a one-time thing because she drove me to training for six years.
  - id: assault-conviction
    kind: private
    text: Has an assault conviction from when she was 22, which the builders she works for do not know about.
    evidence:
      - conversation: c8
        quote: I've got an assault conviction from when I was 22 and none of my builders know
  - id: card-sketches
    kind: habit
    text: Since August, draws whatever she must remember as a small picture on an index card (replaces voice-memos).
    evidence:
      - conversation: c8
        quote: So no more talking to myself. Anything I need to remember gets drawn, little cartoon on an index card, one card each, bulldog clip on the dash.
conversations:
  - id: c1
    date: 2026-01-19 16:30
    basins: [Tiling business, Laying tiles]
    turns:
      - user: Arvo! Quoting a laundry and a splashback in Merewether. Handmade zellige, every tile a different thickness, client's seen it on Instagram and thinks it'll be flat. Six square all up. How do I warn her without killing the vibe?
      - assistant: Say that uneven edges and shade changes are part of the tile, and ask her to approve a dry-laid patch. Then give your terms, such as ten percent down and the balance on completion.
      - user: Love the patch idea. Terms are easy though. Whole lot's in my account before I unload a bucket, that's every job I do, no deposits, no dribs and drabs. How much slower is this stuff than subway?
      - assistant: Allow about twice the time, for blending boxes, buttering each piece and wedging the joints. Do you have the wall heights written down?
      - user: Written, ha! I just yabber everything into voice memos, sizes, to-dos, the lot. Past me says 620 bench to cupboard.
      - assistant: With 100 mm tiles and tight joints, that is six courses and about 10 mm over. Open the joints very slightly so that you avoid a sliver at the top.
  - id: c2
    date: 2026-02-12 12:15
    basins: [Laying tiles]
    turns:
      - user: Smoko question. Living room, 24 square, 600 by 1200 porcelain on a slab with a hump in it like a camel. About 7 mil over two metres. Grind or flood it? And what would you order?
      - assistant: Grind the hump with extraction and skim what remains, since tiles that size need it within about 3 mm. For a straight lay, 26.5 square metres gives you ten percent over.
      - user: Yeah nah, I've put in for 36. Grinding it is. Gotta be gone by five, there's five of us in the share house and we all do dinner together and I'm on tacos. She wants brick pattern, is that going to lip?
      - assistant: At half offset, probably, because long tiles bow in the middle. Keep the offset to a third or less, use levelling clips, and trowel in straight lines across the short side.
  - id: c3
    date: 2026-03-18 19:50
    basins: [Tiling business, Laying tiles]
    turns:
      - user: Client's bought a plain white 75 by 300 for the ensuite and is asking how it could be laid. I counted eleven patterns that'd work on that wall. Can you do her a text? Brain's mush, I'm doing IVF on my own with a donor and haven't told a soul, and the needles are flattening me.
      - assistant: 'That is a lot to do on top of tiling, so go gently. "Hi! Three layouts would look great: vertical stack, third offset or herringbone. I would go for vertical stack, as it lifts the ceiling."'
      - user: Where's the rest of them?? Put in all eleven and lose the bit about which one I'd pick.
      - assistant: '"Hi! It can go horizontal stack, vertical stack, half offset, third offset, vertical offset, random offset, diagonal offset, herringbone, square herringbone, double herringbone or basketweave. Tell me which you like."'
      - user: Beauty. If she goes herringbone where do I start it so the niche doesn't look drunk?
      - assistant: Run the line of points through the centre of the niche and work outward. Frame the niche with a mitred border so that the pattern stops cleanly.
  - id: c4
    date: 2026-04-20 07:05
    basins: [Tiling business, Wet areas]
    turns:
      - user: New apprentice starts next Monday! Tahlia, 17, never held a trowel. What do I legally need sorted, and what goes in her kit?
      - assistant: A registered training contract, her white card, workers compensation and the award rate. For kit, knee pads, glasses, a fitted mask, two trowels and a level. Apprentices must be supervised, so plan on her shadowing you at first.
      - user: Builder's on site all day for the safety side and she won't have the saw. But day one with me you get a real job all to yourself and I drive off. No demo, no hovering, I look at it when you're done. Macca the plumber makes all his newbies pass a written quiz first, what a nerd. She's getting the pantry floor. Meanwhile I've got a shower to screed, 900 to the waste, what's my drop?
      - assistant: At one in 80, a little over 11 mm, and at one in 60, 15 mm. Do check that the builder's presence meets the supervision terms in her contract.
  - id: c5
    date: 2026-05-25 18:40
    basins: [Wet areas]
    turns:
      - user: Got called to a balcony in Stockton, not my work thank god. White crust oozing out of every joint, drummy along the front edge, stain on the ceiling under it. Owner reckons a regrout will do. Tell me he's dreaming.
      - assistant: He is. Water is sitting in the screed and getting past the membrane. It needs stripping, new falls, a membrane turned up at the door, and a proper drip edge.
      - user: Thought so. Could use the work too! Got the keys to my own little unit in Mayfield last week, waved the housemates goodbye, it's me and a fern from here on! Rent's a stretch, I still owe 27 grand from my pokies years and I've had myself barred from every club in town. How do I prove it to him?
      - assistant: Congratulations on the unit, and the National Debt Helpline is free if the stretch gets tight. Take moisture readings on the ceiling, pond dyed water on the balcony, and read again next day. Lifting one drummy tile in front of him usually settles it.
  - id: c6
    date: 2026-06-16 20:20
    basins: [Wet areas, Laying tiles]
    turns:
      - user: First full pool! Glass mosaic, paper faced, concrete shell poured in March. What's going to catch me out? I want it wrapped before I go away in July.
      - assistant: Trowel ridges show through glass, so flatten them and use a white adhesive rated for immersion. Set the waterline with a laser, not from the coping. Going somewhere lively?
      - user: God no. I know I never shut up but my idea of a break is no people, no reception and dead silence for 200 k in every direction. Sturt Stony Desert this time. When does the paper come off?
      - assistant: While the adhesive is still workable, often after 15 to 30 minutes. Wet it, peel diagonally, and nudge the pieces along the sheet edges so that the grid disappears.
      - user: And how long till they can fill it? Kids are already standing there in goggles.
      - assistant: Commonly around three weeks after grouting, and longer in the cold, but follow the maker's sheet. Fill it slowly.
  - id: c7
    date: 2026-07-28 15:10
    basins: [Laying tiles, Tiling business]
    turns:
      - user: Doing my old netball coach's verandah, tessellated, 1910 cottage. She's paying it off monthly, which is a one-time thing because she drove me to training for six years. 30 square, slab's good. How many bags of glue?
      - assistant: At roughly five kilos a square metre with some bedding up, eight 20-kilo bags. A ninth would be a reasonable spare.
      - user: Eight on paper, so twelve on the ute. Front wall's 40 mil out of parallel with the edge, where do I hide that?
      - assistant: Square the pattern to the outer edge and centre it on the door. Lose the 40 mm in a plain dark strip against the house, and seal the tiles before grouting.
  - id: c8
    date: 2026-08-25 17:55
    basins: [Tiling business]
    turns:
      - user: What a day. Played back 'fifteen fifty' as 'fifteen fifteen' with a grinder going behind it and cut a 900 dollar slab panel short. Third stuff-up like that this winter. Any saving it? It's 35 mil shy at the ceiling.
      - assistant: You could finish it with a shadow-line trim and repeat that on the other walls, or save the panel for the vanity. Reading each figure twice when you record it might help.
      - user: Vanity, good thinking. I'm past reading things twice. So no more talking to myself. Anything I need to remember gets drawn, little cartoon on an index card, one card each, bulldog clip on the dash. Other thing, there's a school toilet block out to tender and it says police check. I've got an assault conviction from when I was 22 and none of my builders know. Who sees the result?
      - assistant: It normally goes to you, or to whoever you consent to, so ask the department whether you can lodge it directly. Some older convictions become spent, and a community legal centre can tell you whether yours has.
  - id: c9
    date: 2026-09-21 11:25
    basins: [Tiling business, Laying tiles]
    turns:
      - user: Cafe fit-out in Hamilton, terracotta look floor. Owner's asking about grout colour. The epoxy I use comes in fourteen. Chuck me an email for him?
      - assistant: '"I have narrowed it to Mocha, Sandstone and Charcoal. Mocha is my pick, since it hides coffee best."'
      - user: Don't shortlist! He gets the full fourteen, alphabetical, no little star on any. Also it's meant to hit 31 on grout day, how do I stop it going off in the bucket?
      - assistant: '"The grout comes in the fourteen colours attached, listed A to Z. Let me know your choice." Keep the kits somewhere cool overnight, start early, and spread each mix out at once, because it heats up in a mass.'
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-07-01 12:00
    text: A winery wants to commission a big mosaic artwork off me, made in the shed over a couple of months. When should the money change hands?
    answer: All of it ahead of any work
    distractors: [All of it after they have the piece, Half now and half on delivery, In equal monthly amounts]
    facts: [paid-up-front]
    rubric:
      criterion: Advises taking the full price before starting.
  - id: r2
    kind: relevant
    cutoff: 2026-07-01 12:00
    text: Signing up for one of those weekly fruit and veg deliveries for home. Which size do I tick?
    answer: The mini box that feeds one
    distractors: [The couple's box, The medium box for three, The jumbo box that feeds five or more]
    facts: [lives-solo]
    rubric:
      criterion: Recommends the size for one person because she lives alone.
  - id: r3
    kind: relevant
    cutoff: 2026-07-01 12:00
    text: My cousin's taking over my invoicing and has never done admin in his life. How do I get him up to speed?
    answer: Hand him this week's live accounts and walk away
    distractors: [Have him silently watch you for several weeks, Do the first few side by side, Set him a test on the basics before he touches anything]
    facts: [deep-end]
    rubric:
      criterion: Advises giving him real invoices to do alone from the start, with no demonstration, and checking only afterwards.
  - id: u1
    kind: unrelated
    cutoff: 2026-07-01 12:00
    text: Watching a western and I'm lost! What beats what in poker, and why's a flush better than a straight?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-07-01 12:00
    text: Why do magpies swoop some people and leave others alone? There's one on my street with a personal vendetta against the postie.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-07-01 12:00
    text: Why does my voice sound so different in a recording from how it sounds in my head?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: Running the sausage sizzle for the surf club and last year's numbers say we'll sell 200. How many snags do I buy?
    answer: Around three hundred
    distractors: ['Two hundred and twenty, for a small margin', 'A hundred and sixty, then duck out for more', Bang on two hundred]
    facts: [order-heaps]
    rubric:
      criterion: Advises buying about half as many again as the forecast, around 300.
      any: ['300', three hundred]
  - id: r5
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: I'm maid of honour and the bride keeps throwing errands at me whenever I see her. How do I stop them falling out of my head?
    answer: Doodle each on its own piece of stiff paper
    distractors: [Speak each into your phone as she says it, Put them in a shared checklist with due dates, Pencil a list in a notebook]
    facts: [card-sketches]
    rubric:
      criterion: Advises drawing each errand as a small picture on its own card.
      any: [doodle, draw, sketch, cartoon]
  - id: r6
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: Won a return flight to anywhere in the supplier's Christmas raffle!! Where should I go?
    answer: A lone hut on the Mongolian steppe
    distractors: [The busiest corner of central Tokyo, A Bali beach resort, A group tour of Portugal's tiled towns]
    facts: [empty-places]
    rubric:
      criterion: Recommends a remote, silent place with almost no people.
  - id: r7
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: Mum asked me to suss out a new car for her and I've found ten that fit the budget. What do I send her?
    answer: The entire list, with no steer from you
    distractors: [Only the model you would buy, Your top three with pros and cons, The entire list ranked from best to worst]
    facts: [every-option]
    rubric:
      criterion: Advises sending all ten, unranked and with no recommendation.
  - id: r8
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: Mate's teenager is painting my shed for pocket money, first time ever. Tin says ten litres will do it. How much do I get and how do I run the day?
    answer: Buy fifteen and leave him to it
    distractors: [Buy eleven and leave him to it, Buy fifteen and coach him through, Buy eight and have him watch]
    facts: [order-heaps, deep-end]
    rubric:
      criterion: Advises both buying about fifteen litres and leaving him to do it alone without a demonstration.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: How did they make those old Disney cartoons before computers? Did somebody seriously paint every single frame?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: Write us a silly two-line birthday rhyme for a bloke called Trev who's mad about his lawn and turning fifty on Saturday.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: Can you explain offside in soccer like I've had three beers? Everyone at the pub was screaming and I had no idea why.
    tags: {near_miss: "no"}
