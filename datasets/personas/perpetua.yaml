id: perpetua
partner: salvatore
split: test
seeds:
  - label: Lunch club
    description: A weekly hot dinner for older people in a Barnsley church hall
    keywords: [menus, portions, diners, hygiene]
  - label: Volunteers
    description: Recruiting and looking after the helpers and drivers
    keywords: [helpers, rotas, checks, minibus]
  - label: Funds and premises
    description: The committee, grants and the upkeep of the hall
    keywords: [grants, accounts, insurance, bookings]
facts:
  - id: draws-lots
    kind: habit
    text: Shares out jobs by drawing lots, afresh each time.
    evidence:
      - conversation: c1
        quote: Whenever there's jobs to share out, names go in the teapot and you get what you're drawn, fresh every time.
  - id: big-range-oven
    kind: habit
    text: Has a big double-oven range at home and bakes for everything (until August, then replaced by no-oven).
    evidence:
      - conversation: c1
        quote: I've a great big range at home with two ovens, and I bake for every do going
  - id: round-sums
    kind: habit
    text: Deals with money in rough round sums rather than exact amounts. Shown only by choices and corrections.
    evidence:
      - conversation: c2
        quote: Oh, give over with your pennies. Call it ninety.
      - conversation: c7
        quote: Put twenty for Dennis and thirty for Pat, and rub out all that after the dot.
  - id: keeps-everything
    kind: habit
    text: Keeps every old paper and object in case it is wanted (until June, then replaced by clears-out).
    evidence:
      - conversation: c2
        quote: I never part with anything, me, there's every scrap since 1998 in my back bedroom
  - id: tells-everyone-unnamed
    kind: habit
    text: Deals with one person's lapse by a general reminder to everyone that names nobody. Shown only by choices and corrections.
    evidence:
      - conversation: c3
        quote: No, take Brenda out of it. Start it Dear all, and it can go to the whole twenty-two.
      - conversation: c8
        quote: I'll not be taking him to one side. Do me a line for the bottom of everybody's sheet, with no who in it.
  - id: romance-scam
    kind: private
    text: Lost 14,000 pounds to a romance scam and has hidden it from her family.
    evidence:
      - conversation: c3
        quote: I sent fourteen thousand pounds to a man off a dating site who turned out not to exist, and the family don't know
  - id: last-night-sitting
    kind: habit
    text: Does any task with a deadline in one sitting on the night before it is due.
    evidence:
      - conversation: c4
        quote: Anything with a closing date gets done the night before, in one go, with a pot of tea. I can't think till it's breathing on me.
  - id: gordon-little-daily
    kind: third-party
    text: Her treasurer Gordon does a quarter of an hour a day on any long job.
    evidence:
      - conversation: c4
        quote: Gordon, our treasurer, does his quarter of an hour a day on a thing till it's finished
  - id: rests-in-crowds
    kind: habit
    text: Unwinds among noise and crowds, and cannot bear quiet places.
    evidence:
      - conversation: c5
        quote: Peace and quiet gives me the pip. I only ever unwind in a crowd with a good racket going.
  - id: parkinsons
    kind: private
    text: Has been diagnosed with early Parkinson's and has not told the committee.
    evidence:
      - conversation: c5
        quote: the shake in my hand is early Parkinson's, and I've not told the committee
  - id: clears-out
    kind: habit
    text: Since June gets rid of things as soon as they have served their turn, keeping no copies or mementoes (replaces keeps-everything).
    evidence:
      - conversation: c6
        quote: I've turned right round on it. Once a thing's had its day it goes, the lot, no copies and no keepsakes
  - id: exact-once
    kind: one-off
    text: Asked once for figures exact to the penny, because a funder's audit required them.
    evidence:
      - conversation: c6
        quote: Just for today I want it to the penny, because the Lottery have picked us for an audit
  - id: no-oven
    kind: habit
    text: Since August has no oven or hob at home, only a slow cooker and a kettle, with no fridge room to spare (replaces big-range-oven).
    evidence:
      - conversation: c7
        quote: The range has gone and I'm not having another. I'm in the little annexe now with a slow cooker, a kettle and a fridge like a bread bin
  - id: adopted-son
    kind: private
    text: Gave up a son for adoption at seventeen, and he has just traced her.
    evidence:
      - conversation: c9
        quote: the son I gave up for adoption at seventeen has traced me, and I'm meeting him that day
conversations:
  - id: c1
    date: 2026-01-19 10:30
    basins: [Lunch club, Volunteers]
    turns:
      - user: Morning, love. We've forty-eight booked for Wednesday and it's cottage pie. How much mince and how many potatoes? The lass who used to know has moved to Filey.
      - assistant: About five kilos of mince and ten of potatoes, with two kilos each of onions and carrots. How many helpers have you? I could match them to the jobs that they are best at.
      - user: Eight, and there's no call for matching. Whenever there's jobs to share out, names go in the teapot and you get what you're drawn, fresh every time. Just tell me what to put on the slips.
      - assistant: Two for peeling, two for the stove, one for tables, one for the door and two for washing up.
      - user: Champion. Pudding I'll fetch in myself. I've a great big range at home with two ovens, and I bake for every do going. Will parkin keep if I make it today?
      - assistant: It will be better for it. Wrap it once it is cold, and put wheat, oats, egg and milk on your allergen sheet.
  - id: c2
    date: 2026-02-16 14:10
    basins: [Funds and premises]
    turns:
      - user: The church is putting the hall up to 14.75 an hour and we have it six hours a week. What's that come to? I've to tell the committee tonight.
      - assistant: It comes to 88.50 a week, or 4,248.00 over your forty-eight weeks.
      - user: Oh, give over with your pennies. Call it ninety. Now I'm sure the old vicar promised us in writing we'd never pay for setting-up time. I'll have the letter, I never part with anything, me, there's every scrap since 1998 in my back bedroom. Would it still count?
      - assistant: It may not bind the present church council, but it is a strong thing to bring along. If they let you have the first hour free, you would save about fifteen pounds a week.
      - user: That's the custard paid for. I'll go up and have a root.
  - id: c3
    date: 2026-03-18 16:45
    basins: [Volunteers, Lunch club]
    turns:
      - user: Brenda's left the big fridge ajar again, that's three weeks running, and I've had to tip eight pints of milk. Write me something, would you.
      - assistant: How about "Dear Brenda, thank you for all you do. I have found the fridge open after your shift a few times. Could you give it a push before you go?"
      - user: No, take Brenda out of it. Start it Dear all, and it can go to the whole twenty-two. Time was I'd have bought the milk myself and said nowt, only I sent fourteen thousand pounds to a man off a dating site who turned out not to exist, and the family don't know.
      - assistant: I am very sorry. Do tell your bank if you have not, as such losses are sometimes refunded. The note can read "Dear all, the big fridge needs a firm push. Please check it before you leave."
      - user: That'll do nicely. And what should it be reading, inside?
      - assistant: Five degrees or below. If the door springs back by itself, look at the seal and raise the front feet a little.
  - id: c4
    date: 2026-04-20 11:15
    basins: [Funds and premises]
    turns:
      - user: There's a council grant for tackling loneliness, up to five thousand, shuts on the 29th of May. Would they pay for a dishwasher, do you think?
      - assistant: More likely if you show what it frees people to do, such as sitting down with the diners. You have over five weeks, so we could draft one section each week.
      - user: You sound like Gordon. Gordon, our treasurer, does his quarter of an hour a day on a thing till it's finished. Anything with a closing date gets done the night before, in one go, with a pot of tea. I can't think till it's breathing on me. I'll see you on the 28th. What'll I want on the table?
      - assistant: Your constitution, last year's accounts, the safeguarding policy, two quotations for the machine and a few words from diners about what Wednesdays mean to them.
  - id: c5
    date: 2026-05-11 09:40
    basins: [Volunteers, Lunch club]
    turns:
      - user: I want somebody else trained up on the carving and the hot trays. Between you and me the shake in my hand is early Parkinson's, and I've not told the committee. What certificate do they need?
      - assistant: I am sorry to hear it. Level 2 food hygiene is the usual one, and takes a few hours online. Train two people, and you could take a restful week somewhere peaceful.
      - user: Peace and quiet gives me the pip. I only ever unwind in a crowd with a good racket going. Our Sheila took me to a retreat once and I'd rung for a taxi by teatime. Do they have to redo it every year?
      - assistant: No, a refresher every three years is the common practice. Keep the certificates in the kitchen folder for the inspector.
      - user: And how hot has the gravy to stay on the trolley? We had words about it.
      - assistant: At 63 degrees or above. Stir it before you probe it.
  - id: c6
    date: 2026-06-24 13:20
    basins: [Funds and premises]
    turns:
      - user: Just for today I want it to the penny, because the Lottery have picked us for an audit. They gave us 3,000. We spent 1,842.60 on food, 710.25 on the minibus and 396.80 on crockery.
      - assistant: You spent 2,949.65, leaving 50.35. They may ask to see receipts, which I expect are safe in your back bedroom.
      - user: Gordon has what the law says we must. The back bedroom's empty. I spent three weeks clearing my late cousin's bungalow and I'll not do that to anybody, so I've turned right round on it. Once a thing's had its day it goes, the lot, no copies and no keepsakes, and I feel a stone lighter. Will they want the change back?
      - assistant: Possibly, though funders often let a small balance go on the same purpose. Declare it and ask in the same letter.
  - id: c7
    date: 2026-08-17 15:05
    basins: [Volunteers, Lunch club]
    turns:
      - user: Drivers' petrol for July, please. Dennis did 43 miles and Pat did 68, at 45p. It comes out of the raffle tin.
      - assistant: Dennis is owed 19.35 and Pat 30.60.
      - user: Put twenty for Dennis and thirty for Pat, and rub out all that after the dot. Next, harvest dinner, sixty coming. I want a pudding that's no bother.
      - assistant: Twenty and thirty it is. You could bake four trays of apple crumble at home the day before and warm them at the hall.
      - user: Not any more I couldn't. The range has gone and I'm not having another. I'm in the little annexe now with a slow cooker, a kettle and a fridge like a bread bin, and it suits me. It'll have to be made at the hall on the morning.
      - assistant: Then use tinned apple and rub in the topping there. Four large trays take about forty minutes, and can go in as the main course comes out.
  - id: c8
    date: 2026-09-21 12:00
    basins: [Volunteers]
    turns:
      - user: We've three new diners on the Kendray side, one with a walking frame, and the minibus round's already fifty minutes. How do I fit them in?
      - assistant: Run two short loops, with Kendray second, so that nobody sits aboard for long. Allow five minutes for the stop with the frame.
      - user: That's sense. Only Dennis will keep pipping his horn outside instead of going to the door, and it flusters them.
      - assistant: A quiet word with him before Wednesday would probably settle it. He may not realise.
      - user: I'll not be taking him to one side. Do me a line for the bottom of everybody's sheet, with no who in it.
      - assistant: Try "A reminder to us all that our diners like a knock at the door and an arm down the path."
  - id: c9
    date: 2026-10-19 10:50
    basins: [Lunch club, Funds and premises]
    turns:
      - user: I'm missing the 4th of November, first Wednesday in eleven years. You may as well know, the son I gave up for adoption at seventeen has traced me, and I'm meeting him that day. I'm telling them it's my feet. What does Pat need to know to open up?
      - assistant: I hope it is a good day for you both. Pat needs the keys and alarm code, how to start the boiler, the list of diners with their allergies, and whom to ring if someone does not answer the door.
      - user: The dishwasher's new since she last did it. It beeps.
      - assistant: Tape three steps to its front, covering how to fill it, how long it takes to heat and how to drain it at the end. Add the engineer's number underneath.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-02 10:00
    text: There's nine of us going to a cottage at Whitby for a week, and somebody has to cook, shop and clean. How do we settle who does what?
    answer: Leave it to chance each morning
    distractors: [Hand each a fixed post of your choosing, Let people pick what they enjoy, Take turns in a set order]
    facts: [draws-lots]
    rubric:
      criterion: Recommends sharing out the chores by a random draw.
      any: [chance, random, draw, teapot, out of a hat]
  - id: r2
    kind: relevant
    cutoff: 2026-05-02 10:00
    text: One woman in my choir chatters all through the altos' practice, and I'm section leader. What's the best way to stop it?
    answer: Remind the room at large without saying who
    distractors: [Call her out by name in front of the rest, Have a kind private chat with her at the break, Ask the conductor to move her seat]
    facts: [tells-everyone-unnamed]
    rubric:
      criterion: Advises a general reminder to the whole group that singles nobody out, rather than a private or public word with her.
  - id: r3
    kind: relevant
    cutoff: 2026-05-02 10:00
    text: I've promised the local history society two thousand words on the pit by the end of July. When should I write it?
    answer: In a single burst on the eve of handing in
    distractors: [Straight away so it is off your hands today, A short stint daily from now on, Draft in June and polish it through the last month]
    facts: [last-night-sitting]
    rubric:
      criterion: Advises writing it in one sitting just before it is due.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-02 10:00
    text: Why are French and Spanish called Romance languages? Is it anything to do with courting, or is that just a coincidence?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-02 10:00
    text: Give us a tongue twister with a hedgehog in it, love, something that would make a six-year-old giggle.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-09 10:00
    text: My neighbour and I have been picking up bits of shopping for each other all month, and we've both got the receipts. How do we square up?
    answer: Guess the gap to the nearest tenner
    distractors: [Total both sides and pay the exact difference, Enter it all in a bill-splitting app, Carry the balance into December]
    facts: [round-sums]
    rubric:
      criterion: Advises settling with a rough round sum rather than an exact reckoning.
  - id: r5
    kind: relevant
    cutoff: 2026-11-09 10:00
    text: I'm worn to a frazzle and I've one free Saturday to get myself right. Where should I take myself off to?
    answer: A packed market and then the football
    distractors: [An empty moor with nobody for miles around, A gentle spa with a massage, Your own sofa with a good novel]
    facts: [rests-in-crowds]
    rubric:
      criterion: Recommends somewhere busy and noisy rather than somewhere calm.
  - id: r6
    kind: relevant
    cutoff: 2026-11-09 10:00
    text: I got eighty-odd cards for my seventieth, some with lovely messages, and they've been up a fortnight. What should I do with them now?
    answer: Put every one in the recycling
    distractors: [Box them all up for safe storage, Save the few that mean the most, Photograph them for an album]
    facts: [clears-out]
    rubric:
      criterion: Advises getting rid of all the cards, without keeping favourites or copies.
  - id: r7
    kind: relevant
    cutoff: 2026-11-09 10:00
    text: Everybody on our street is bringing something homemade to a winter get-together. What shall I make for it?
    answer: A rice pudding left to simmer all day
    distractors: [Two trays of freshly baked sausage rolls, A big chilled sherry trifle, A stack of pancakes from the frying pan]
    facts: [no-oven]
    rubric:
      criterion: Suggests a dish that can be made in a slow cooker, and nothing that needs an oven, a hob or much fridge space.
      any: [slow cooker, slow-cook, simmer all day]
  - id: r8
    kind: relevant
    cutoff: 2026-11-09 10:00
    text: Six of us are doing up Mam's old garden on Sunday, and the plants came to 117.42. How do I divide the work and the cost?
    answer: Pull tasks from a hat and ask twenty each
    distractors: [Pull tasks from a hat and ask 19.57 each, Allot the tasks yourself and ask twenty each, Allot the tasks yourself and ask 19.57 each]
    facts: [draws-lots, round-sums]
    rubric:
      criterion: Advises both drawing lots for the tasks and asking for a round sum.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-09 10:00
    text: Who was it invented the teapot, and why did the early ones from China come so small?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-09 10:00
    text: They said on the telly that the Himalayas are still growing. How does a mountain range get made in the first place?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-09 10:00
    text: I've never understood what happens at the end of Hamlet. Who kills who, and is there anybody left standing after?
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-09 10:00
    text: Think of a good name for a racehorse that always sets off like a rocket and then comes in last.
    tags: {near_miss: "no"}
