id: gethin
partner: jacinta
split: test
seeds:
  - label: Stone repairs
    description: Rebuilding walls, chimneys and openings in old mid Wales buildings
    keywords: [walls, lintels, chimneys, quarry]
  - label: Lime and damp
    description: Pointing, limewash and keeping solid walls dry
    keywords: [mortar, pointing, frost, limewash]
  - label: Running the firm
    description: Customers, conservation officers and site arrangements
    keywords: [quotes, consent, scaffold, customers]
facts:
  - id: order-short
    kind: habit
    text: Buys less than the calculated amount and fetches the rest later, so that nothing is left over. Shown only by choices.
    evidence:
      - conversation: c1
        quote: Twenty by the sums, so I've rung through for sixteen. I'll fetch the odd bag when I see the bottom of the pile.
      - conversation: c6
        quote: Put down four tubs. We'll see what's bare after and go back.
  - id: lives-alone
    kind: habit
    text: Lives on his own (until August, then replaced by a household of six).
    evidence:
      - conversation: c1
        quote: Only me in the house, one plate and one mug
  - id: paid-at-end
    kind: habit
    text: Takes no money at all until a job is finished, not even for materials.
    evidence:
      - conversation: c2
        quote: Not a penny crosses my hand till the last stone's in and the yard's swept, materials and all. Same for everyone.
  - id: dai-fridays
    kind: third-party
    text: Dai the roofer bills his customers every Friday.
    evidence:
      - conversation: c2
        quote: Dai the roofer has his bill through their door every Friday
  - id: pocket-book
    kind: habit
    text: Keeps measurements and reminders in a pencilled pocket book (until May, then replaced by voice recordings).
    evidence:
      - conversation: c3
        quote: Every size and every promise goes in the red pocket book, in pencil.
  - id: one-option
    kind: habit
    text: Puts a single proposal to a customer, with no alternatives. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Cut the oak and the concrete out of that. She's to hear about the slate.
      - conversation: c8
        quote: Three, no. Send him the cock and hen and say that's what it's having.
  - id: lung-scarring
    kind: private
    text: Has early silicosis and has told neither his family nor his insurer.
    evidence:
      - conversation: c4
        quote: Scan came back as early silicosis. Family don't know, nor the insurance.
  - id: watch-first
    kind: habit
    text: Has a beginner only watch for weeks, with no explanation and no hands-on work.
    evidence:
      - conversation: c4
        quote: Anyone learning off me stands at my elbow three weeks with his hands in his pockets. I don't explain and he doesn't touch.
  - id: voice-notes
    kind: habit
    text: Since May, speaks everything he must remember into a recorder and writes nothing down (replaces pocket-book).
    evidence:
      - conversation: c5
        quote: Finished with paper, I am. Anything wants remembering, I say it out loud to the phone and play it back at night.
  - id: city-breaks
    kind: habit
    text: Likes huge, loud, crowded cities for time off and is bored by countryside.
    evidence:
      - conversation: c6
        quote: Views I get all week. Time off, I want ten million people, traffic and a racket under the window all night.
  - id: bat-prosecution
    kind: private
    text: Was interviewed under caution for sealing a bat roost and may be prosecuted.
    evidence:
      - conversation: c6
        quote: Police had me in under caution over a bat roost I pointed shut last year, and it may go to court.
  - id: barter-once
    kind: one-off
    text: Took firewood in place of money once, for a neighbour's gatepost.
    evidence:
      - conversation: c7
        quote: Taking a load of logs for it instead of money, this once, as he's next door.
  - id: house-of-six
    kind: habit
    text: Since August, shares his home for good with his daughter, her husband and their three teenagers, six in all (replaces lives-alone).
    evidence:
      - conversation: c7
        quote: Carys and her husband and their three teenagers have moved in with me, for good, and all of us round the one table every night.
  - id: secret-son
    kind: private
    text: Has a grown son in Shrewsbury whom his daughter Carys does not know about.
    evidence:
      - conversation: c8
        quote: I've a grown son in Shrewsbury that Carys has never been told about.
conversations:
  - id: c1
    date: 2026-01-26 18:20
    basins: [Lime and damp]
    turns:
      - user: Chapel gable at Llanbrynmair. Cement pointing from the seventies, all to come out come spring. Sixty square metres, rubble, wide joints, faces the weather. What strength of lime would you say, and how much.
      - assistant: NHL 3.5 with a sharp, well-graded sand at about one to two and a half suits an exposed gable in hard stone. At 30 mm deep, reckon on twenty bags, and order twenty-two to allow for waste.
      - user: Twenty by the sums, so I've rung through for sixteen. I'll fetch the odd bag when I see the bottom of the pile. Shed's damp, mind. Will it keep till April.
      - assistant: Not well in a damp shed. It needs to be off the floor, wrapped and somewhere dry, or it will go lumpy and lose strength.
      - user: Back kitchen then. Only me in the house, one plate and one mug, so there's nobody to complain. How cold is too cold to start.
      - assistant: Wait for five degrees and rising, with no frost forecast for a couple of weeks. Have hessian ready for the nights and for drying wind.
  - id: c2
    date: 2026-02-17 19:05
    basins: [Running the firm, Stone repairs]
    turns:
      - user: Couple from Birmingham have bought Tŷ Isaf. Barn wall is bellied out four inches, wants taking down and putting back, seven weeks or so. They're asking for terms in writing. Never had to before. What goes in.
      - assistant: The length and height to be rebuilt, who supplies scaffold and extra stone, and what happens if the footing is bad. For payment, a quarter as deposit and two stage payments would be usual.
      - user: Not a penny crosses my hand till the last stone's in and the yard's swept, materials and all. Same for everyone. Dai the roofer has his bill through their door every Friday, and that's his affair. Word me the bit about the footing.
      - assistant: '"The price assumes a sound footing. If it proves otherwise once the wall is down, I will show you and agree the extra cost before going on. The whole sum is due on completion."'
  - id: c3
    date: 2026-03-12 12:45
    basins: [Stone repairs, Running the firm]
    turns:
      - user: Lintel gone over Mrs Pugh's dairy door. Opening is, hold on, 910. Every size and every promise goes in the red pocket book, in pencil. Two foot of wall above and no floor on it. Do me a message to her about replacing it.
      - assistant: '"Dear Mrs Pugh, the lintel needs replacing. It could be done in green oak, in concrete with a stone face, or in sawn slate to match the windows. I can price whichever you prefer."'
      - user: Cut the oak and the concrete out of that. She's to hear about the slate. What bearing each end, for the officer, he likes a number.
      - assistant: '"Dear Mrs Pugh, the lintel needs replacing and I will do it in sawn slate to match the windows." Give 150 mm each end, so 1,210 overall, and have the quarry confirm the depth for that span.'
  - id: c4
    date: 2026-04-15 20:10
    basins: [Running the firm, Stone repairs]
    turns:
      - user: College is sending me a lad, Osian, from May. They want a risk assessment for cutting. I'll be doing it right and all. Scan came back as early silicosis. Family don't know, nor the insurance. What do they expect to see.
      - assistant: I am sorry, Gethin. Do keep up with the chest clinic. They will expect water on every saw, splitting in preference to grinding, face-fitted FFP3 masks, and no dry sweeping. They may also ask which small tasks he will try in his first week.
      - user: None. Anyone learning off me stands at my elbow three weeks with his hands in his pockets. I don't explain and he doesn't touch. It goes in through the eyes. Does he need the mask just stood there.
      - assistant: Yes, if he is near the cutting, along with eye and ear protection. Write it as an observation period, and have him fitted before he starts, clean-shaven.
  - id: c5
    date: 2026-05-28 17:35
    basins: [Stone repairs]
    turns:
      - user: Chimney at the old school. Leaning east a good two inches, joints on that side fat and crumbly, brown stain coming through in the bedroom. Coal fires for a hundred years. Why do they always go the one way.
      - assistant: Sulphates from the flue swell the mortar, and the wetter side swells most, which bends the stack. Plumb each face and note the figures in your book before deciding how far down to go.
      - user: Book went in the mixer Easter week. Finished with paper, I am. Anything wants remembering, I say it out loud to the phone and play it back at night. Better than it ever was. Stack's coming down to the flashing. Can I use the same stone.
      - assistant: Yes, where it rings sound, but discard any that is soaked with tar. Number the quoins, line the flue, and put in a lead tray as you rebuild.
      - user: And the stain.
      - assistant: Take off the salted plaster well beyond the mark and let the wall dry before replastering. Paint alone will not hold it back.
  - id: c6
    date: 2026-06-23 21:00
    basins: [Lime and damp]
    turns:
      - user: Limewashing the longhouse at Cwm Bach. Four coats, ninety metres, rough as a badger. Owner says I can have their cottage on Enlli for a week after, as a thank you. Said no. Views I get all week. Time off, I want ten million people, traffic and a racket under the window all night. Cairo last year, lovely. How many tubs.
      - assistant: At about three square metres a litre on rough work, that is 120 litres, or six 20-litre tubs. Seven would leave some for touching up.
      - user: Put down four tubs. We'll see what's bare after and go back. There's droppings under the eaves too and I'm not going near. Police had me in under caution over a bat roost I pointed shut last year, and it may go to court. Who looks at it.
      - assistant: Four tubs. A licensed bat ecologist should look before you work on that side, and Natural Resources Wales can advise. For last year's matter, have a solicitor with you at any further interview.
  - id: c7
    date: 2026-08-24 19:40
    basins: [Stone repairs]
    turns:
      - user: Tractor's had Emlyn's gatepost. Single stone, six foot, snapped clean at the hinge. Taking a load of logs for it instead of money, this once, as he's next door. Will it pin or am I wasting my time.
      - assistant: A clean break will pin. Use two stainless threaded bars, 16 mm, set 200 mm into each half with resin. Move the hinge away from the joint or hang the gate from the other post.
      - user: Other post it is. I'll be glad of the logs, the hot water never stops here now. Carys and her husband and their three teenagers have moved in with me, for good, and all of us round the one table every night. How do I get the holes to line up.
      - assistant: That is quite a change. Drill the lower half, put a dab of paint on short stubs in the holes, and lower the top dry to print their places. Drill the upper holes a little oversize, with water running.
  - id: c8
    date: 2026-09-16 18:15
    basins: [Running the firm, Stone repairs]
    turns:
      - user: Doctor in Carno wants a top on his garden wall. Thirty metres, dry built, sheep the other side. He's asked what I think. Write him something, I'm no good at it.
      - assistant: '"There are three ways to finish the wall: flat slabs, which are neat; turf, which is cheapest; or upright cock and hen coping, which sheep dislike. Let me know which appeals."'
      - user: Three, no. Send him the cock and hen and say that's what it's having. Start on the 5th, not the 2nd. I'm over the border that day. I've a grown son in Shrewsbury that Carys has never been told about. No need for a reason in the letter.
      - assistant: '"The wall will have upright cock and hen coping, which will keep the sheep off it. I can start on 5 October."'
  - id: c9
    date: 2026-10-08 13:10
    basins: [Lime and damp]
    turns:
      - user: White bloom all over the pointing I did at the vestry three weeks back. Rained the night after. Minister thinks it's mould and is taking it personally.
      - assistant: It is most likely lime bloom, free lime carried to the surface by the rain. If the mortar beneath is firm, it is only cosmetic.
      - user: Firm enough, a key won't mark it much. Some has run on the stone, mind. He's talking about brick acid.
      - assistant: Keep acid off it, since it eats the joints as well. Use a stiff bristle brush when dry and let the winter do the rest. Check the gutter above, in case it is being wetted again.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-07-06 12:00
    text: Been asked to carve a big war memorial panel for the town council. Four months' work. How should I set out the invoicing.
    answer: One bill, once it is all done
    distractors: [The full sum before you begin, A deposit followed by stages, A bill at the end of each week]
    facts: [paid-at-end]
    rubric:
      criterion: Advises a single invoice after completion, with no deposit or stage payments.
  - id: r2
    kind: relevant
    cutoff: 2026-07-06 12:00
    text: They've made me steward at the village show and people keep stopping me on the field with things to sort. How do I keep track.
    answer: Dictate each one as audio
    distractors: [Jot each one in a small notepad, Type them into a checklist app, Ask people to text you]
    facts: [voice-notes]
    rubric:
      criterion: Advises recording spoken notes rather than writing or typing them.
      any: [dictate, voice, audio, out loud]
  - id: r3
    kind: relevant
    cutoff: 2026-07-06 12:00
    text: My niece wants to take up hedge laying and has asked me to bring her on over the winter. How do I begin with her.
    answer: Let her just look on in silence for many sessions
    distractors: [Leave her alone with a real stretch on day one, Show a cut and talk her through trying it herself, Start with a lesson on tools and safety]
    facts: [watch-first]
    rubric:
      criterion: Advises a long period of only watching, without explanation or hands-on practice.
  - id: r4
    kind: relevant
    cutoff: 2026-07-06 12:00
    text: Turfing my own back garden. It measures out at fifty rolls. How many do I get delivered.
    answer: About forty, then top up
    distractors: ['Fifty-five, to cover cuts', 'Seventy-five, and keep the spare', Fifty exactly]
    facts: [order-short]
    rubric:
      criterion: Advises ordering fewer than fifty and getting the remainder later.
  - id: u1
    kind: unrelated
    cutoff: 2026-07-06 12:00
    text: Why are cricket bats made of willow and nothing else. You'd think somebody would have found better by now.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-07-06 12:00
    text: Tell me how eels find their way to the Sargasso and back. Heard half of it on the radio and then the signal went.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-07-06 12:00
    text: How do they get the lead inside a pencil, and was it ever real lead.
    tags: {near_miss: "yes"}
  - id: r5
    kind: relevant
    cutoff: 2026-10-27 12:00
    text: Fancy making cawl for an ordinary supper at home, with nothing over for the next day. How much lamb neck do I ask the butcher for.
    answer: Enough for six portions
    distractors: [Enough for a single bowl, Enough for a couple, Enough for four helpings]
    facts: [house-of-six]
    rubric:
      criterion: Gives a quantity for six people.
      any: [six, 6 people, 6 portions, 6 servings]
  - id: r6
    kind: relevant
    cutoff: 2026-10-27 12:00
    text: Sixty in March and I've a voucher for five nights anywhere. Where would suit me.
    answer: The thick of downtown Mumbai
    distractors: [A lone hut in the Icelandic interior, A Tuscan hill town, A quiet beach hotel in Madeira]
    facts: [city-breaks]
    rubric:
      criterion: Recommends a very large, busy city rather than somewhere scenic or quiet.
  - id: r7
    kind: relevant
    cutoff: 2026-10-27 12:00
    text: Rugby club wants a design off me for a new sign at the entrance. I've a few ideas. What do I bring to the committee.
    answer: Just the drawing you have settled on
    distractors: [Every drawing you can come up with, Three drawings with your favourite marked, A cheap version and a dear one]
    facts: [one-option]
    rubric:
      criterion: Advises presenting a single design with no alternatives.
  - id: r8
    kind: relevant
    cutoff: 2026-10-27 12:00
    text: A pub is after an outdoor pizza oven. First I've done. How do I pitch it to the landlord, and when do I ask to be paid.
    answer: Offer a single scheme and collect everything afterwards
    distractors: [Offer a dozen schemes and collect everything beforehand, Offer a single scheme and collect half beforehand, Offer three schemes and collect everything afterwards]
    facts: [one-option, paid-at-end]
    rubric:
      criterion: Advises both proposing just one design and taking no money until the oven is finished.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-27 12:00
    text: Where does the penny dropping come from, as a saying. And spending one, while you're at it.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-27 12:00
    text: Friend has a new sheepdog pup, black with one white ear. He wants names that carry across a field. Give me a handful.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-27 12:00
    text: Saw the northern lights from the lane last night, red more than green. What decides the colour, and why so far south.
    tags: {near_miss: "no"}
