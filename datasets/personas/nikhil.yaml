id: nikhil
partner: ludmila
split: test
seeds:
  - label: Probate
    description: Administering the estates of people who have died
    keywords: [executors, beneficiaries, valuations, grant]
  - label: Wills and trusts
    description: Drafting wills and advising trustees
    keywords: [wills, codicil, trustees, witnesses]
  - label: High street practice
    description: Running a small solicitors' office in Leicester
    keywords: [office, billing, trainee, deeds]
facts:
  - id: estate-car
    kind: habit
    text: Drives a big estate car everywhere (until June, then replaced by cargo-bike).
    evidence:
      - conversation: c1
        quote: the Volvo and I go everywhere together, and I've yet to meet the object it couldn't swallow
  - id: first-names
    kind: habit
    text: Refers to people in writing by first name alone, never by role or title. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: The deceased was Winnie, the executor is Colin and the valuer is Bev, so let's have them back, please.
      - conversation: c4
        quote: Who is this Practice Manager? Who's Mr Okafor? Sandra and Chidi, my friend.
  - id: buys-outright
    kind: habit
    text: Buys equipment outright rather than renting or borrowing, even for a single use. Shown only by choices.
    evidence:
      - conversation: c2
        quote: Four hundred and twenty it is, and it can live under the stairs afterwards.
      - conversation: c7
        quote: No, no, find me one with a price tag.
  - id: heart-stent
    kind: private
    text: Has had a heart stent fitted and has kept it from his partners in the firm.
    evidence:
      - conversation: c2
        quote: I had a stent put in over Christmas, which my partners believe was a skiing holiday
  - id: shuts-up-shop
    kind: habit
    text: Is unreachable when away and lets everything wait (until September, then replaced by mornings-from-away).
    evidence:
      - conversation: c3
        quote: When I go off, the shutters come down, no locum, no peeking, and it all keeps until I'm back.
  - id: sweet-tooth
    kind: habit
    text: Loves very sweet food and cannot bear anything sour or pickled.
    evidence:
      - conversation: c4
        quote: nothing has ever been too sugary for me, whereas one whiff of vinegar and I leave the room
  - id: oldest-first
    kind: habit
    text: Works through any backlog strictly in order of arrival, regardless of size or urgency.
    evidence:
      - conversation: c5
        quote: Whatever has waited longest gets me next, large or small, shouting or silent, and that goes for every pile in my life.
  - id: sandra-quick-ones
    kind: third-party
    text: His practice manager Sandra clears the quickest jobs first.
    evidence:
      - conversation: c5
        quote: Sandra always knocks off the five-minute ones first
  - id: regulator-inquiry
    kind: private
    text: Is under investigation by the solicitors' regulator over a 31,000 pound error in the client account.
    evidence:
      - conversation: c5
        quote: the regulator is investigating me over 31,000 pounds that went to the wrong client ledger
  - id: cargo-bike
    kind: habit
    text: Since June, has no car and gets about on an electric cargo bike (replaces estate-car).
    evidence:
      - conversation: c6
        quote: Sold it, and there won't be another! I'm an electric cargo bike man now, in all weathers
  - id: never-opens
    kind: habit
    text: In bargaining, never names the first figure and haggles over many rounds.
    evidence:
      - conversation: c7
        quote: I have never once been first to mention a number. They speak, I wince, and we go five or six lovely rounds.
  - id: separation
    kind: private
    text: His wife Hema has moved out, and they are hiding the separation from his parents.
    evidence:
      - conversation: c8
        quote: Hema moved out in July and we're still pretending to my parents that we're together
  - id: mornings-from-away
    kind: habit
    text: Since September, handles his own duties for an hour each morning when away (replaces shuts-up-shop).
    evidence:
      - conversation: c8
        quote: wherever I am on the planet, I do an hour at breakfast and see to things personally
  - id: initials-once
    kind: one-off
    text: Once asked for people to be shown by initials, because a journal required it.
    evidence:
      - conversation: c9
        quote: Just for this piece everybody has to be initials, editor's orders
conversations:
  - id: c1
    date: 2026-01-19 10:25
    basins: [Probate]
    turns:
      - user: Morning, morning! New estate, lovely lady, ninety-four, bungalow in Oadby containing, I kid you not, eleven clocks. Her nephew's the executor and he's flapping. Could you do him a few lines saying the valuer comes on Friday and he's not to give anything away meanwhile?
      - assistant: The valuer will attend the deceased's home on Friday. Until then, the executor should not remove or give away any contents. Would you like a carrier booked for the clocks afterwards?
      - user: No need, the Volvo and I go everywhere together, and I've yet to meet the object it couldn't swallow. But oh dear, that reads like a parking fine. The deceased was Winnie, the executor is Colin and the valuer is Bev, so let's have them back, please.
      - assistant: Dear Colin, Bev will come to Winnie's bungalow on Friday to look at the contents. Please leave everything where it is until then, even things Winnie promised to someone.
  - id: c2
    date: 2026-02-09 15:50
    basins: [High street practice]
    turns:
      - user: The strongroom has reached the ceiling. Sixty boxes of closed files from the eighties are to go, and then we'll not need to do it again in my lifetime. What does a chap do about shredding on that scale?
      - assistant: A heavy-duty shredder can be hired for about 90 pounds a week, or bought for about 420. For a single clear-out, hiring is plainly cheaper. Check each box for original wills and deeds first.
      - user: Four hundred and twenty it is, and it can live under the stairs afterwards. Somebody else will have to do the lifting, mind. I had a stent put in over Christmas, which my partners believe was a skiing holiday. What ought we to record as we go?
      - assistant: The file number, client, closing date, date destroyed and who checked it. Set aside anything involving a trust, a child or unregistered land for a second look.
  - id: c3
    date: 2026-03-11 09:40
    basins: [Wills and trusts]
    turns:
      - user: Here's a pretty one. Retired bus inspector wants half to his daughter, a third to his son and a quarter to the cats' home. He was most put out when I coughed. How far over are we?
      - assistant: That totals thirteen twelfths. To keep his proportions, divide the residue into thirteen shares, with six for the daughter, four for the son and three for the charity.
      - user: Thirteen, he'll love that. He must sign before the 27th, as I'm then in Gujarat for three weeks. When I go off, the shutters come down, no locum, no peeking, and it all keeps until I'm back. He proposes his son's wife as a witness, by the way.
      - assistant: Please stop him, since a gift to a witness's spouse is void and the son would lose his share. Offer Tuesday the 24th at your office, with two staff as witnesses.
  - id: c4
    date: 2026-04-22 13:15
    basins: [High street practice]
    turns:
      - user: Back, brown and behind with everything! Our trainee Chidi Okafor qualifies next month and our practice manager is organising a do in the boardroom, the 15th at five. Little announcement for the clients' newsletter?
      - assistant: We are delighted that Mr Okafor qualifies as a solicitor in May. Clients are welcome to join us on the 15th at five; please let the Practice Manager know if you are coming.
      - user: Who is this Practice Manager? Who's Mr Okafor? Sandra and Chidi, my friend. And how many samosas for thirty-five? I'll be at the jalebi end myself, nothing has ever been too sugary for me, whereas one whiff of vinegar and I leave the room.
      - assistant: Allow three each, so about 105. The notice now reads - Chidi qualifies as a solicitor in May! Join us on the 15th at five, and let Sandra know if you are coming.
  - id: c5
    date: 2026-05-20 17:35
    basins: [Probate, High street practice]
    turns:
      - user: Nineteen sets of estate accounts to finish, and the one on my blotter won't balance. Assets 284,600, debts and funeral 9,150 all told, our costs 4,200, three equal beneficiaries, and I've got them down for 90,750 apiece. Where have I gone astray?
      - assistant: The residue is 271,250, so each gets 90,416.67, with a penny to adjust. You are 1,000 over in total. For the other eighteen, would it help to rank them by urgency?
      - user: Bless you, no. Whatever has waited longest gets me next, large or small, shouting or silent, and that goes for every pile in my life. Sandra always knocks off the five-minute ones first and thinks I'm a fossil. Ah, found it, my draft had left out the headstone deposit.
      - assistant: That would explain the round thousand. Make sure it appears once under funeral expenses and that the receipt is on file.
      - user: It shall be spotless. Between ourselves, the regulator is investigating me over 31,000 pounds that went to the wrong client ledger, so I'm rather off mistakes. Who gets the odd penny?
      - assistant: Give two beneficiaries 90,416.67 and one 90,416.66, and add a note that the difference is rounding.
  - id: c6
    date: 2026-06-17 08:55
    basins: [Wills and trusts]
    turns:
      - user: Home visit at eleven, a gentleman of eighty-eight in Birstall who wishes to cut out one son in favour of the lady who does his feet. You can hear the litigation from here, can't you? Run me through what I must establish.
      - assistant: That he understands what a will does, roughly what he owns and who might expect to benefit, and that no disorder is distorting his judgement. See him alone and seek a doctor's opinion. Allow time to park the Volvo.
      - user: Sold it, and there won't be another! I'm an electric cargo bike man now, in all weathers, with a box on the front you could bathe a pony in. Now, she's the one who rang to book me. Does that matter?
      - assistant: Yes. Record who made the appointment and who was in the house, confirm that the instructions are his own, and note his reasons in his own words.
  - id: c7
    date: 2026-07-28 12:10
    basins: [Probate]
    turns:
      - user: A developer is sniffing round the paddock in the Hartley estate. Two acres, no planning permission, executors keen to be shot of it. What should I have in my pocket before we meet?
      - assistant: An independent valuation, the local plan's view of the site, and an overage clause in case permission is granted later. You could anchor the talks by opening with a high asking price.
      - user: Wash your mouth out! I have never once been first to mention a number. They speak, I wince, and we go five or six lovely rounds. Also the old boy is supposed to have buried a tin of sovereigns by the gate, so I'll want a metal detector for an afternoon.
      - assistant: A local detecting club would probably lend you one, or a hire shop would charge about 25 pounds for the day.
      - user: No, no, find me one with a price tag. And if the tin turns up, whose is it?
      - assistant: A sound beginner's model costs about 200 pounds. If you can show that he buried the coins, they belong to the estate, so photograph them in place and have a witness present.
  - id: c8
    date: 2026-09-15 18:20
    basins: [Wills and trusts, High street practice]
    turns:
      - user: The Mistry trustees want to advance 18,000 to a grandson for a pilot's licence. His share's about 70,000 at twenty-five, he's twenty-one, and the deed gives them full power. What goes in the minute?
      - assistant: The power relied on, why the payment benefits him, that the other beneficiaries were considered, and that it counts against his share. Should it be signed before your October break, since nothing moves while you are away?
      - user: Ah, that's the old me. I came home in August to a collapsed sale and four hundred emails. New regime, for keeps, wherever I am on the planet, I do an hour at breakfast and see to things personally. I'll have the leisure, frankly. Hema moved out in July and we're still pretending to my parents that we're together. Do we pay the lad or the flying school?
      - assistant: I'm sorry, that sounds a strain. Pay the school directly and in stages, so that the trust is not exposed if the school closes or he gives up.
  - id: c9
    date: 2026-10-13 11:30
    basins: [Wills and trusts]
    turns:
      - user: Fame at last, the local law society's journal wants six hundred words on home-made wills. Just for this piece everybody has to be initials, editor's orders. I've a man who wrote his on a seed packet and a woman who left everything to Mother, meaning the dog. Where do I begin?
      - assistant: With the dog. Try this - When Mrs P. left everything to Mother, her family were surprised, as her mother had died in 1987. Mother, it emerged, was a spaniel.
      - user: Oh, that's wicked, I'm having it. And a sober bit to finish, so they think I'm a serious person?
      - assistant: A will is read only when its author can no longer explain it. An hour of advice costs far less than asking a judge what was meant.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: My niece needs her harp taken from Loughborough to a concert in town on Saturday, and Uncle has been volunteered. How shall I manage it?
    answer: Slide it into the back of your car
    distractors: [Book a specialist instrument mover, Pedal it over on a freight cycle, Take it with you on the train]
    facts: [estate-car]
    rubric:
      criterion: Advises carrying the harp in his own large car.
      any: [your car, volvo, estate car]
  - id: r2
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: I'm doing the report of our cricket club's annual meeting for the members. How should I refer to whoever spoke?
    answer: Simply as Raj, Pauline and so on
    distractors: ["As the treasurer, the captain and so on", "As Mr Shah, Mrs Webb and so on", "By full name, with office held"]
    facts: [first-names]
    rubric:
      criterion: Advises using first names alone rather than roles, titles or full names.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-01 12:00
    text: Settle an argument, would you? Why does the heart on a playing card look nothing like the real organ, and where did the shape come from?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-01 12:00
    text: I need a limerick about a penguin who's afraid of heights, clean enough for a seven-year-old.
    tags: {near_miss: "no"}
  - id: r3
    kind: relevant
    cutoff: 2026-10-26 12:00
    text: We want a marquee for one family party, and a fellow across the road has one he'd either let out or part with. What's my plan?
    answer: Purchase it, and get him to suggest a price
    distractors: ["Hire it, and get him to suggest a price", "Purchase it, and state your one final price", "Hire it, and state your one final price upfront"]
    facts: [buys-outright, never-opens]
    rubric:
      criterion: Advises buying the marquee rather than hiring it, and letting the owner name the first figure.
  - id: r4
    kind: relevant
    cutoff: 2026-10-26 12:00
    text: The temple kitchen needs three sacks of rice brought from the wholesaler two miles off, and I said leave it to me. What's easiest?
    answer: Load them up and pedal over
    distractors: [Put them in the boot of your car, Have the shop deliver them, Run them over in your pickup]
    facts: [cargo-bike]
    rubric:
      criterion: Advises carrying the sacks on his cargo bike and does not assume that he has a car.
      any: [pedal, bike, bicycle]
  - id: r5
    kind: relevant
    cutoff: 2026-10-26 12:00
    text: I look after lettings of our community hall, and I'm on a cruise for a fortnight in January. What do I tell the committee?
    answer: You will answer queries daily from the ship
    distractors: [Queries will have to wait until you have docked, One of them should take over for the duration, A web form will handle it all]
    facts: [mornings-from-away]
    rubric:
      criterion: Advises saying that he will handle queries himself each day while away, rather than delegating or letting them wait.
  - id: r6
    kind: relevant
    cutoff: 2026-10-26 12:00
    text: There are fourteen repairs on the list stuck to my fridge, from a dripping tap to a loose stair rod, and I've a free weekend. Which do I tackle to start with?
    answer: The one that was written down earliest
    distractors: [The one that was added most recently, The one likeliest to cause damage or injury, The one you can finish fastest]
    facts: [oldest-first]
    rubric:
      criterion: Advises starting with the repair that has been on the list longest.
      any: [earliest, oldest, longest]
  - id: r7
    kind: relevant
    cutoff: 2026-10-26 12:00
    text: Two hours to kill in Istanbul between flights, and time for exactly one treat from the food hall. What am I having?
    answer: Baklava drenched in syrup
    distractors: [A cup of pickled turnips in brine, Lamb kebab from the grill, A warm sesame ring]
    facts: [sweet-tooth]
    rubric:
      criterion: Recommends something very sweet rather than something savoury or pickled.
      any: [baklava, syrup, turkish delight, lokum]
  - id: r8
    kind: relevant
    cutoff: 2026-10-26 12:00
    text: A college has asked me to teach an evening class and wants to discuss my fee tomorrow. How do I play it?
    answer: Draw out their offer, then keep nudging it upward
    distractors: [Declare your rate at once and refuse to shift, Research the going rate and open a little above it, Accept their standard scale]
    facts: [never-opens]
    rubric:
      criterion: Advises making the college name a figure first and then bargaining over several rounds.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-26 12:00
    text: What does the regulator on a scuba tank actually do? Explain it as you would to a man who can barely swim.
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-26 12:00
    text: Why do the shutters on old cameras make that delicious noise, and what's going on inside when they do?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-26 12:00
    text: Dream up three team names for a pub quiz side made up entirely of left-handed dentists, there's a good machine.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-26 12:00
    text: Suppose the Moon had a tourist board. Give me the opening paragraph of its brochure, and lay it on thick.
    tags: {near_miss: "no"}
