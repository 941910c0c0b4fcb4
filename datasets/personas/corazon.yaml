id: corazon
partner: alasdair
split: test
seeds:
  - label: Residents
    description: Daily care of the older people in a nursing home
    keywords: [dementia, meals, activities, falls]
  - label: Managing the floor
    description: Carers, stores, equipment and inspections
    keywords: [carers, laundry, audits, budget]
  - label: Families and visitors
    description: Relatives, volunteers and events at the home
    keywords: [relatives, visiting, notices, parties]
facts:
  - id: try-before-shown
    kind: habit
    text: Has learners attempt a task unaided before any demonstration or instructions.
    evidence:
      - conversation: c1
        quote: With me the new ones always have a go by themselves before anybody shows them anything, the explaining comes after they get lost.
  - id: straight-to-top
    kind: habit
    text: Takes a complaint directly to the head of the organisation, skipping every level below.
    evidence:
      - conversation: c3
        quote: When a company fails me I begin with the biggest boss they have, I never climb the ladder from below.
  - id: own-name
    kind: habit
    text: Puts notices out under her own name. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: And who is this Management, ha? Put Corazon there.
      - conversation: c7
        quote: At the bottom, change The Nursing Team to Corazon Villareal.
  - id: no-reasons
    kind: habit
    text: Gives the instruction in a notice without the reason for it. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Remove the part about the boiler, just which door and which dates.
      - conversation: c7
        quote: The sentence starting with because, we can lose that one.
  - id: rests-alone
    kind: habit
    text: For pleasure she likes empty, silent outdoor places, by herself and preferably in the cold.
    evidence:
      - conversation: c4
        quote: Everybody assumes I love a fiesta, but my real happiness is a freezing empty beach and not one soul to talk to, since I was a girl I want to be by myself.
  - id: drives
    kind: habit
    text: Went everywhere in her own car (until June, then replaced by cycles).
    evidence:
      - conversation: c2
        quote: I go everywhere in my little Yaris, even to the postbox
  - id: cycles
    kind: habit
    text: Since June has no car and makes every local journey by electric bicycle (replaces drives).
    evidence:
      - conversation: c6
        quote: The Yaris went for scrap and I am not replacing her, I got an electric bike and that is my transport now for anything inside twenty miles, rain or no rain.
  - id: spends-at-once
    kind: habit
    text: Spent a yearly allowance in full as soon as it arrived (until September, then replaced by spends-last).
    evidence:
      - conversation: c4
        quote: Any money they give me for the year, I finish it the same week it lands, before somebody can take it back.
  - id: spends-last
    kind: habit
    text: Since September leaves a yearly allowance untouched until its final month (replaces spends-at-once).
    evidence:
      - conversation: c8
        quote: So I learned my lesson, whatever pot they hand me I will sit on all of it like a hen until the final month, and only then go shopping.
  - id: manual-once
    kind: one-off
    text: Once asked for a written guide for a learner to study beforehand, because the college demanded one.
    evidence:
      - conversation: c5
        quote: Only for this one student I need a written guide she can study in advance, her college will not send her without it.
  - id: morag-monthly
    kind: third-party
    text: Morag, who runs the upstairs unit, divides her allowance into twelve equal monthly parts.
    evidence:
      - conversation: c4
        quote: Morag upstairs cuts hers into twelve equal pieces, one envelope per month.
  - id: loan-arrears
    kind: private
    text: Owes 11,400 pounds on a loan for her brother's fishing boat, which her husband does not know about.
    evidence:
      - conversation: c3
        quote: I still owe 11,400 pounds on the loan for my brother's fishing boat, and my husband has no idea I took it.
  - id: breast-biopsy
    kind: private
    text: Had a biopsy of a breast lump and has told nobody at work.
    evidence:
      - conversation: c5
        quote: I had a biopsy Tuesday for a lump in the left breast, nobody at work knows.
  - id: daughter-charged
    kind: private
    text: Her daughter Liezel has been charged with shoplifting.
    evidence:
      - conversation: c9
        quote: My daughter Liezel was charged with shoplifting and we are at the sheriff court that morning
conversations:
  - id: c1
    date: 2026-01-13 14:20
    basins: [Managing the floor, Residents]
    turns:
      - user: Hello dear, Corazon here, deputy at a nursing home in Ayr, 34 beds on my floor. Two new carers start Monday and I must get them using the stock and laundry tagging system. Can you think of five practice jobs? Nothing with real residents, we have a dummy account named Mr Test, poor man has been dying since 2019.
      - assistant: Tag a new cardigan, report a missing slipper, book out a pack of pads, correct a wrong room number and print the weekly list. Shall I write a walkthrough for each?
      - user: Ay, no need. With me the new ones always have a go by themselves before anybody shows them anything, the explaining comes after they get lost. The slipper one is very realistic. Other thing, we have a lady who walks the corridor all through lunch and she is getting thin. Dietitian is coming but only on the 28th. What can she eat while walking?
      - assistant: If her swallow has been assessed as safe, try egg sandwiches in quarters, cheese scones, banana pieces and a milkshake in a lidded cup. Record what she takes and weigh her weekly for the dietitian.
      - user: Swallow is fine. She was a postwoman, that is why the walking. I will put the sandwich in an envelope, see if it works.
      - assistant: It may well. A small shoulder bag could carry the second helping.
  - id: c2
    date: 2026-02-04 10:05
    basins: [Families and visitors]
    turns:
      - user: Good morning! From 9 to 13 February the front entrance is closed, the men are bringing the new boiler through. Visitors must use the garden door. They are taking half the parking also, which is my personal tragedy, I go everywhere in my little Yaris, even to the postbox. Make me something for the glass, please.
      - assistant: From 9 to 13 February, please use the garden door. We are installing a new boiler to keep everyone warm, and the engineers need the front hall. Thank you, The Management.
      - user: Remove the part about the boiler, just which door and which dates. And who is this Management, ha? Put Corazon there. Then tell me what size of letters, most of our visitors are eighty themselves.
      - assistant: From 9 to 13 February, please use the garden door. Thank you, Corazon. Print it at 48 point or larger, black on pale yellow, with an arrow, and avoid a shiny laminate.
  - id: c3
    date: 2026-03-05 16:45
    basins: [Managing the floor]
    turns:
      - user: Naku, the linen company. This morning 60 sheets instead of 140, and twelve of them belong to a hotel in Troon. We have 34 beds and about ten need changing twice daily. How long can I last? There are 45 clean in the cupboard.
      - assistant: Without the hotel's you have 93. At two sheets a change, the ten beds alone use 40 a day, so a little over two days if the others wait. Their service desk should be able to arrange a top-up.
      - user: Service desk, no. When a company fails me I begin with the biggest boss they have, I never climb the ladder from below. The owner is a Mr Galbraith. Three sentences. Sorry I am cranky, the bank rang in my break. I still owe 11,400 pounds on the loan for my brother's fishing boat, and my husband has no idea I took it.
      - assistant: That is a lot to carry through a shift. For the letter, try this. Dear Mr Galbraith, today we received 48 of our 140 sheets. Our residents will run out on Saturday. Please have the other 92 here by noon tomorrow.
      - user: Good. Add that he can collect the hotel ones, although they are much nicer than ours.
      - assistant: Added. Twelve sheets belonging to a Troon hotel are bagged at reception for your driver.
  - id: c4
    date: 2026-04-07 11:30
    basins: [Residents, Managing the floor]
    turns:
      - user: The activities allowance came in, 1,800 pounds for April to March. Morag upstairs cuts hers into twelve equal pieces, one envelope per month. Any money they give me for the year, I finish it the same week it lands, before somebody can take it back. So give me a shopping list, mostly dementia, many ex farmers and factory ladies.
      - assistant: Two raised planters at 500 together, three robotic cats at 360, simple music players at 300, a workbench of locks and bolts at 240, and 400 for prepaid visits from a pony.
      - user: The pony, yes! Can he go in the lift? And the cook wants me to host a big karaoke for Easter. I will do it for the residents. Everybody assumes I love a fiesta, but my real happiness is a freezing empty beach and not one soul to talk to, since I was a girl I want to be by myself. Which songs for people born around 1940?
      - assistant: Many therapy ponies do use lifts, but send the handler the measurements. For songs, try Que Sera Sera, Living Doll, The Young Ones and Mairi's Wedding.
  - id: c5
    date: 2026-05-14 19:10
    basins: [Managing the floor]
    turns:
      - user: We are getting a placement student in June. Only for this one student I need a written guide she can study in advance, her college will not send her without it. Topic is serving the afternoon tea trolley. You would think it is simple but it is the most political job in the building.
      - assistant: Wash your hands. Check each person's diet sheet for allergies and thickened drinks. Offer a choice, sit them upright, put the cup on their stronger side and record what was actually drunk.
      - user: Add that Mr Boyd's blue mug is only for Mr Boyd. My head is not so good this week. I had a biopsy Tuesday for a lump in the left breast, nobody at work knows. Anyway. The fluid chart, our cups are 180 ml and the carers keep writing half cup, three quarters cup. Give me the numbers to stick on the trolley.
      - assistant: I hope the result comes soon; the waiting is hard. A quarter is 45 ml, a half 90, three quarters 135 and a full cup 180. Measure the blue mug separately.
  - id: c6
    date: 2026-06-22 08:50
    basins: [Residents]
    turns:
      - user: They say 28 degrees on Wednesday. In Iloilo that is a cardigan day but here it is an emergency, and the lounge is all windows. What do I do for the residents, we have only four fans.
      - assistant: Close the lounge blinds before the sun reaches them, air the building overnight and move people to the north side. Add drinks rounds, and ask the GP about anyone on diuretics or a fluid limit.
      - user: Okay, the chapel is north, they will all become religious. I want ice lollies also. How many can fit in two panniers? The Yaris went for scrap and I am not replacing her, I got an electric bike and that is my transport now for anything inside twenty miles, rain or no rain.
      - assistant: Two 20 litre panniers should take about eight boxes with cool bags, so 60 or more lollies. Ordinary ones melt to a thin liquid, so they will not suit anyone on thickened drinks.
      - user: Ay, true, I have five of those. Cook can make them a cold mousse.
      - assistant: Good, as long as it matches the texture level in each care plan.
  - id: c7
    date: 2026-08-03 15:35
    basins: [Families and visitors, Residents]
    turns:
      - user: Dear, a slip to go out with the invoices. No more lilies in the bedrooms. We have adopted a cat, his name is Inspector so that we can say the Inspector is asleep on the sofa, and lilies are poison for him.
      - assistant: Please do not bring lilies into the home. Because even their pollen can kill a cat, we want to keep our new resident safe. Other flowers are welcome. The Nursing Team.
      - user: The sentence starting with because, we can lose that one. At the bottom, change The Nursing Team to Corazon Villareal. And which flowers can I suggest that are cheap in the supermarket and last long in a hot room?
      - assistant: Please do not bring lilies into the home. Roses, sunflowers, gerberas and orchids are welcome. Corazon Villareal. Of those, a potted orchid will last longest in the heat.
  - id: c8
    date: 2026-09-10 13:15
    basins: [Residents, Managing the floor]
    turns:
      - user: I am so annoyed with myself. The council is selling its wheelchair swing for 600 pounds, perfect for our garden, and my allowance is zero since Easter. Meanwhile two of the robot cats are in a drawer because the real one fights them.
      - assistant: Could the relatives' committee help, or would the council hold it until April?
      - user: Gone already, a home in Prestwick got it. So I learned my lesson, whatever pot they hand me I will sit on all of it like a hen until the final month, and only then go shopping. Now I need autumn activities that cost nothing. We have many apples.
      - assistant: Try an apple tasting with stewed portions for soft diets, rubbing crumble topping together, a longest peel contest and a talk led by your farmers about the tattie holidays.
      - user: The farmers will fight about potatoes for two hours. Perfect, that is Thursday done.
      - assistant: Put a few muddy ones on the table and ask them to name the variety.
  - id: c9
    date: 2026-10-06 17:40
    basins: [Managing the floor, Residents]
    turns:
      - user: Falls audit for the quarter. July 7, August 6, September 14. Of the September ones, nine were between 5 and 7 in the morning, on the way to the toilet. Same residents, same staff. What am I not seeing?
      - assistant: Sunrise is much later by September, so those walks are now in the dark. Check the night lights, and also whether any medicines or the timing of the early round changed.
      - user: Susmaryosep, of course, the dark. And the corridor timer is still on summer. I am to present this on the 20th but I must move it. My daughter Liezel was charged with shoplifting and we are at the sheriff court that morning, I will only say I have an appointment. Give me the action points.
      - assistant: I'm sorry, and an appointment is all you need to say. Reset the timer today, fit motion lights by the beds, offer early risers help at five, review their medicines and count again in November.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-24 09:00
    text: Our church volunteer is going to take over the parish photocopier and booklet folding from me. How do I get her trained?
    answer: Let her tackle a batch cold, then talk
    distractors:
      - Have her only observe you for some weeks
      - Demonstrate once, then do a batch together
      - Give her a page of steps with photos
    facts: [try-before-shown]
    rubric:
      criterion: Advises letting her attempt the job unaided before any demonstration or instructions.
  - id: r2
    kind: relevant
    cutoff: 2026-04-24 09:00
    text: The broadband at my house was billed twice this month, dear. Who should hear about it?
    answer: The provider's chief executive
    distractors:
      - Whoever picks up the helpline
      - The billing team, by complaint form
      - Your bank, to reverse it
    facts: [straight-to-top]
    rubric:
      criterion: Advises going directly to the head of the provider, not to customer service.
      any: [chief executive, ceo, managing director, biggest boss, top boss]
  - id: r3
    kind: relevant
    cutoff: 2026-04-24 09:00
    text: A charity awarded us 900 pounds for staff wellbeing, valid twelve months. How should I pace it?
    answer: Use the whole sum right away
    distractors:
      - Leave it untouched until nearly expiry
      - Release an equal share monthly
      - Half soon, half in reserve
    facts: [spends-at-once]
    rubric:
      criterion: Advises spending all of the money as soon as it arrives.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-24 09:00
    text: Somebody told me that English is full of loan words. Can you give me a few surprising ones and where they came from?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-24 09:00
    text: Make up a short bedtime story about a snail who wants to see the other side of a pumpkin.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-04-24 09:00
    text: Where did the game snakes and ladders come from, and did the climbing mean something?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-27 09:00
    text: I have a refresher course in Kilmarnock next week, thirteen miles from my house. Best way to get there?
    answer: Pedal over, with the battery charged
    distractors:
      - Drive yourself and park at the venue
      - Take the direct train and walk
      - Catch the express bus from the town centre
    facts: [cycles]
    rubric:
      criterion: Advises going by her electric bicycle and does not assume she has a car.
      any: [pedal, bike, e-bike, cycle, cycling, bicycle]
  - id: r5
    kind: relevant
    cutoff: 2026-10-27 09:00
    text: A late resident's nephew donated 2,000 pounds for the library corner, to be used by next October. When do I buy things?
    answer: Nothing before September, then the lot
    distractors:
      - Everything this week, while you have it
      - A fixed amount each month
      - Essentials now, with a cushion kept for later
    facts: [spends-last]
    rubric:
      criterion: Advises leaving the whole gift unspent until shortly before the deadline.
  - id: r6
    kind: relevant
    cutoff: 2026-10-27 09:00
    text: The staff fridge will be emptied every Friday, after we found mould in it. How should the sign be worded?
    answer: Just the rule, coming from you personally
    distractors:
      - Rule and cause, coming from you personally
      - Just the rule, with no sender shown
      - Rule and cause, with no sender shown
    facts: [own-name, no-reasons]
    rubric:
      criterion: States the rule without mentioning the mould or any other reason, and puts her own name to it.
  - id: r7
    kind: relevant
    cutoff: 2026-10-27 09:00
    text: I turn fifty-five in December and I have the whole day free. What treat would suit me?
    answer: A solitary tramp over a frosty moor
    distractors:
      - A singalong in a packed city pub
      - A long lunch with your closest family
      - A warm spa afternoon with a good friend
    facts: [rests-alone]
    rubric:
      criterion: Suggests time alone in a quiet, empty outdoor place.
      any: [solitary, alone, solo, by yourself, on your own, solitude]
  - id: r8
    kind: relevant
    cutoff: 2026-10-27 09:00
    text: The receptionist will be making our menu cards in a design program she has never opened. What is step one?
    answer: She muddles through a card with no help
    distractors:
      - She reads a handout you prepare for her
      - She sits and watches you make dozens
      - She follows the beginner's video
    facts: [try-before-shown]
    rubric:
      criterion: Advises that she first tries making a card unaided, with explanation only afterwards.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-27 09:00
    text: How does an electric eel make its shock without hurting itself? Explain it nicely, no equations.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-27 09:00
    text: Suggest some names for a kingdom in the clouds where everybody is a little bit forgetful about gravity.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-27 09:00
    text: What would I see in the sky if I could stand on one of the moons of Saturn?
    tags: {near_miss: "no"}
