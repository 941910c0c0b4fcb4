id: salvatore
partner: perpetua
split: test
seeds:
  - label: Feeding the family
    description: Meals, lunchboxes and groceries for a household of seven in Melbourne
    keywords: [dinners, recipes, groceries, leftovers]
  - label: Children and school
    description: Four children's schooling, sport and daily comings and goings
    keywords: [homework, excursions, uniforms, training]
  - label: House and bills
    description: Repairs, appliances, utilities and household paperwork
    keywords: [maintenance, electricity, insurance, laundry]
facts:
  - id: fixed-posts
    kind: habit
    text: Assigns each person a permanent job himself, with no choosing, swapping or rotation.
    evidence:
      - conversation: c1
        quote: In any crew of mine I say who does what, and that job is yours for good. No choosing, no swapping, no turns.
  - id: two-burners
    kind: habit
    text: Cooks everything on two burners and has no oven (until July, then replaced by wood-oven).
    evidence:
      - conversation: c1
        quote: This house has no oven, only two burners, and everything I make comes out of a pot.
  - id: to-the-cent
    kind: habit
    text: Reckons money to the exact cent, even small sums among family and friends. Shown only by choices and corrections.
    evidence:
      - conversation: c2
        quote: What is this about fifteen? It was 44.20 among three. Give me the real figure and tell me who gets the odd cent.
      - conversation: c8
        quote: Not a tenner. She spent 9.35, so the transfer is 9.35.
  - id: throws-out
    kind: habit
    text: Throws things out as soon as they are finished with (until September, then replaced by keeps-all).
    evidence:
      - conversation: c2
        quote: The minute a thing is finished with, I put it over the side.
  - id: same-day
    kind: habit
    text: Does a task in full on the day he hears of it, however distant its deadline.
    evidence:
      - conversation: c3
        quote: The day I hear of a job is the day I do it, start to finish, I don't care if they want it next year.
  - id: daughter-anorexia
    kind: private
    text: His daughter Chiara is in outpatient treatment for anorexia.
    evidence:
      - conversation: c3
        quote: Chiara is an outpatient at the Children's for anorexia, and we keep that inside the family
  - id: names-in-public
    kind: habit
    text: Deals with a lapse by naming the person in front of the whole group. Shown only by choices and corrections.
    evidence:
      - conversation: c4
        quote: Who is this someone? It was Nico. Write Nico, and I read it out at dinner with everybody sitting down.
      - conversation: c7
        quote: Not a private message. In the team chat, where all the parents are, and begin it with Craig.
  - id: helen-quiet-word
    kind: third-party
    text: His wife Helen raises problems with a person privately, on a walk.
    evidence:
      - conversation: c4
        quote: My wife Helen takes a person for a walk round the block and has it out in private, always.
  - id: rests-alone
    kind: habit
    text: Unwinds only alone and in silence, out of doors, with no company, music or entertainment.
    evidence:
      - conversation: c5
        quote: To rest I need open sky, no people and no sound. Not a friend, not a radio, not even a book.
  - id: mortgage-arrears
    kind: private
    text: Is three months behind on the mortgage and has applied to the bank for hardship relief.
    evidence:
      - conversation: c5
        quote: we are three months behind on the mortgage and I have asked the bank for hardship
  - id: wood-oven
    kind: habit
    text: Since July has a wood-fired brick oven and cooks everything in it, having given up pots on the stove (replaces two-burners).
    evidence:
      - conversation: c6
        quote: The brick oven in the yard is finished, and the two burners went to my nephew. Now if it doesn't go in on a tray by the fire, I don't cook it.
  - id: wait-once
    kind: one-off
    text: Asked once to leave a form until its last day, because a figure it needed would not be issued before then.
    evidence:
      - conversation: c6
        quote: This one time, put it down for the very last day, because Helen's income statement is not issued before then.
  - id: assault-charge
    kind: private
    text: Faces an assault charge after a fight with a neighbour over a fence.
    evidence:
      - conversation: c7
        quote: I am at the Magistrates' Court on an assault charge, from the business with the neighbour and the fence
  - id: keeps-all
    kind: habit
    text: Since September keeps every old thing, in the original, without sorting out the best (replaces throws-out).
    evidence:
      - conversation: c8
        quote: So now nothing leaves this house. I keep all of it, the thing itself, no picking the best ones.
conversations:
  - id: c1
    date: 2026-01-26 20:15
    basins: [Children and school, Feeding the family]
    turns:
      - user: School starts this week. Four kids, my wife on hospital shifts, my mother in the front room, one bathroom. Twenty years I was a bosun on cargo ships and it was easier. I need everybody out the door at 8.10.
      - assistant: Work back from there, with bathroom slots from 6.50 and breakfast at 7.30. For lunchboxes, dishes, the dog and the bins, a rotating chart would let the children try each one.
      - user: In any crew of mine I say who does what, and that job is yours for good. No choosing, no swapping, no turns. Chiara dog, Nico dishes, Tommaso bins, Lucia lunchboxes. Now, a dinner for seven that I can leave and come back to.
      - assistant: A tray of chicken thighs and potatoes will look after itself for an hour.
      - user: A tray, where? This house has no oven, only two burners, and everything I make comes out of a pot.
      - assistant: Then pasta e fagioli. Cook the beans and vegetables early, chill them, and add the pasta when you reheat it.
  - id: c2
    date: 2026-02-23 11:00
    basins: [Children and school, House and bills]
    turns:
      - user: I bought the materials for Tommaso's volcano project, 44.20, and two other families are in the group. Write me a message for them.
      - assistant: Try "Hi both, the volcano supplies are bought. It comes to about fifteen dollars a family, whenever it suits."
      - user: What is this about fifteen? It was 44.20 among three. Give me the real figure and tell me who gets the odd cent.
      - assistant: They each owe 14.73, and your share is 14.74. Will you want somewhere to display the volcano afterwards?
      - user: Display! It is marked on Friday and Friday night it is in the bin. The minute a thing is finished with, I put it over the side. Tell me instead how to get red food dye out of a school shirt.
      - assistant: Rinse it from the back in cold water, then soak it overnight in oxygen bleach. Keep it out of the dryer until the mark has gone.
  - id: c3
    date: 2026-03-19 16:25
    basins: [Children and school]
    turns:
      - user: A pack came home today for Nico's camp. Medical form, swimming form, gear list, labels on everything. Camp is in October and they want it by the end of August.
      - assistant: There is plenty of time. I could remind you in early August, with the labelling spread over September.
      - user: The day I hear of a job is the day I do it, start to finish, I don't care if they want it next year. I have the pen in my hand. It asks if he can swim fifty metres in open water. He does two hundred in the pool.
      - assistant: Write exactly that, and say that he is untested in open water. They will assess him there.
      - user: Good. They also ask for parent helpers and I must say no. Chiara is an outpatient at the Children's for anorexia, and we keep that inside the family. I have to be at the table for every meal. Give me one line.
      - assistant: Try "I can't be away overnight this year, but I am glad to help load the bus." You owe them no reason.
  - id: c4
    date: 2026-04-16 09:35
    basins: [House and bills]
    turns:
      - user: The power bill is up by a third. I went round with a torch at midnight and found the fan heater going in the boys' room with the window open. 2,000 watts, at 31 cents. What does that cost me, eight hours a night?
      - assistant: It costs 4.96 a night. You could put up a note, such as "Someone has been leaving a heater on. Let's all remember to switch off."
      - user: Who is this someone? It was Nico. Write Nico, and I read it out at dinner with everybody sitting down. My wife Helen takes a person for a walk round the block and has it out in private, always. She is on nights.
      - assistant: Then "Nico, you ran the heater all night with the window open, at 4.96 a time. It goes off at bedtime." It is also a fire risk, so a wool blanket would be the better answer if he is cold.
  - id: c5
    date: 2026-05-21 13:50
    basins: [House and bills]
    turns:
      - user: Water is coming through the laundry ceiling when the rain is from the south. Tin roof. I can't call a roofer, we are three months behind on the mortgage and I have asked the bank for hardship. Where do I look?
      - assistant: Start uphill of the stain, at blocked gutters, lifted flashing and perished screw washers. Go up only when it is dry, with someone on the ladder. It sounds a hard stretch; could you get an evening out with friends?
      - user: That is more work. To rest I need open sky, no people and no sound. Not a friend, not a radio, not even a book. I get it maybe twice a year. If it's the washers, do I change the whole screw?
      - assistant: Yes, use roofing screws one gauge larger with new seals, tightened until the rubber just spreads. Sweep off any metal filings, or they will rust the sheet.
  - id: c6
    date: 2026-07-13 18:05
    basins: [Feeding the family, Children and school]
    turns:
      - user: News. Six weekends, with bricks from a demolition. The brick oven in the yard is finished, and the two burners went to my nephew. Now if it doesn't go in on a tray by the fire, I don't cook it. How do I get the most out of one load of wood?
      - assistant: Follow the heat down. Flatbreads first, then loaves, then meat and vegetables. By the next morning it should still be warm enough to dry tomatoes or kindling.
      - user: Like an engine room, nothing wasted. Also there is a bursary form for Lucia's music, it closes on the 31st. This one time, put it down for the very last day, because Helen's income statement is not issued before then. It gives me a rash to wait.
      - assistant: Noted for 31 July. Check whether it closes at five or at midnight, and whether her teacher has to sign.
  - id: c7
    date: 2026-08-18 19:30
    basins: [Children and school]
    turns:
      - user: I manage the car pool for Tommaso's under-tens. Five families, training Tuesday and Thursday. Next Thursday I am out, I am at the Magistrates' Court on an assault charge, from the business with the neighbour and the fence. The others need only know I'm busy. Six boys, and the biggest car takes four.
      - assistant: Then you need two cars that day. Split the boys by which side of the highway they live on, and check whether any still needs a booster.
      - user: Fine. And Craig has come twenty minutes late three times, with the boys standing in the dark.
      - assistant: I can draft a friendly private message asking whether the time still works for him.
      - user: Not a private message. In the team chat, where all the parents are, and begin it with Craig.
      - assistant: Try "Craig, the boys have waited twenty minutes in the dark three times now. Pick-up is at six. Can you confirm that you will be there?"
  - id: c8
    date: 2026-09-24 10:10
    basins: [House and bills, Feeding the family]
    turns:
      - user: My sister picked up yeast and semolina for me, the docket says 9.35. Put it on my list for today. Then I need shelves for the garage, a wall of four metres.
      - assistant: I have put "send your sister a tenner" on the list. For the garage, would one short rack do? You do not usually hold on to much.
      - user: Not a tenner. She spent 9.35, so the transfer is 9.35. And the full wall. My mother asked for my father's letters and I had thrown them out in 2019. I saw her face. So now nothing leaves this house. I keep all of it, the thing itself, no picking the best ones.
      - assistant: 9.35, then, and I am sorry about the letters. Use uprights every 800 millimetres, fixed to the wall, with the lowest shelf clear of the floor. Paper is safer indoors, away from the damp.
  - id: c9
    date: 2026-10-20 07:45
    basins: [Children and school, House and bills]
    turns:
      - user: Nico is back from camp and he has brought passengers. Head lice. Seven heads in this house. What is the procedure?
      - assistant: Comb everyone with conditioner and a fine comb, and treat only those with live lice. Repeat the treatment after seven days to catch the new hatchlings.
      - user: My mother wants to boil every sheet and put kerosene on the boy.
      - assistant: No kerosene, which can burn him badly. A hot wash for the pillowcases is enough, as lice do not last long away from a head.
      - user: I will tell her it came from a doctor. And the dog?
      - assistant: The dog is innocent. Human lice cannot live on him.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-30 21:00
    text: I have been put in charge of eight adults for the parish barbecue stall, once a month all year. How do I organise them?
    answer: Appoint each to one lasting station yourself
    distractors: [Draw stations from a hat on each occasion, Put up a sheet and let them sign for what they like, Rotate them so all learn every station]
    facts: [fixed-posts]
    rubric:
      criterion: Advises that he assign each person a permanent role, with no sign-up, rotation or draw.
  - id: r2
    kind: relevant
    cutoff: 2026-04-30 21:00
    text: An old shipmate asked me this morning for a few pages of memories, for a reunion booklet coming out at Christmas. When do I write them?
    answer: All of it before bed tonight
    distractors: [In one push on the final evening, A paragraph a week, Notes now and a draft in spring]
    facts: [same-day]
    rubric:
      criterion: Advises writing the whole piece today.
      any: [tonight, today, right away, straight away]
  - id: r3
    kind: relevant
    cutoff: 2026-04-30 21:00
    text: My oldest friend and I went fishing. He paid for the bait and I paid for the fuel, nearly the same. How do we leave it?
    answer: Work out the precise difference and settle it
    distractors: [Hand over a round five and forget the rest, Call it even between friends, Let whoever is behind buy the coffees next time]
    facts: [to-the-cent]
    rubric:
      criterion: Advises reckoning and paying the exact difference, however small.
      any: [precise, exact, to the cent]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-30 21:00
    text: Why do some volcanoes explode and take the whole mountain with them, while others only dribble for years?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-30 21:00
    text: Tell me a clean joke with a penguin in it, and make it one that I have not heard a hundred times already.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-04 21:00
    text: At the community garden one member keeps leaving the gate unlatched, and I know which. I am on the committee. What do I do?
    answer: Single him out at the next full meeting
    distractors: [Send round a reminder that points at nobody, Mention it to him discreetly by his plot, Fit a spring so it shuts itself]
    facts: [names-in-public]
    rubric:
      criterion: Advises naming the member in front of the group, rather than a private word or a general reminder.
  - id: r5
    kind: relevant
    cutoff: 2026-11-04 21:00
    text: For my fiftieth the family is giving me a whole Sunday off, anything I like. What should I ask for?
    answer: A deserted salt lake by yourself
    distractors: [A roaring grandstand at the races, A long lunch with your closest mates, The couch and some old films]
    facts: [rests-alone]
    rubric:
      criterion: Recommends a day alone out of doors in silence, with no company or entertainment.
  - id: r6
    kind: relevant
    cutoff: 2026-11-04 21:00
    text: My cousin has dropped off five kilos of mussels and I have guests on Saturday. How should I do them?
    answer: Roast them open under a layer of crumbs
    distractors: [Steam them in a big pan with white wine, Simmer them into a tomato soup, Toss them through freshly boiled spaghetti]
    facts: [wood-oven]
    rubric:
      criterion: Suggests roasting or baking them in his wood-fired oven, and nothing that needs a stovetop.
      any: [roast, bake, wood-fired, brick oven, wood oven]
  - id: r7
    kind: relevant
    cutoff: 2026-11-04 21:00
    text: The school year is ending and about forty used exercise books are coming home in the bags. What do I do with them?
    answer: Box up every last one for storage
    distractors: [Send the whole pile for recycling, Save one favourite for each child, Scan the good pages and bin the paper]
    facts: [keeps-all]
    rubric:
      criterion: Advises keeping all of the books themselves, without selecting or scanning.
  - id: r8
    kind: relevant
    cutoff: 2026-11-04 21:00
    text: I just learned that I must divide a shared holiday rental bill among five cousins. Nobody needs to pay until March. How do I go about it?
    answer: Send unrounded shares this evening
    distractors: [Send ballpark shares this evening, Send unrounded shares just before they fall due, Send ballpark shares just before they fall due]
    facts: [same-day, to-the-cent]
    rubric:
      criterion: Advises both doing it today and working out each share to the cent.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-04 21:00
    text: Somebody told me the word mortgage has death hidden inside it, from the French. Is it true, and how did that happen?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-04 21:00
    text: In space films the explosions are always very loud. Why can there be no sound out there, really?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-04 21:00
    text: Explain to me how the knight moves in chess, and why it is the only piece that is allowed to jump over the others.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-04 21:00
    text: Make up a proverb about patience that sounds five hundred years old, with a donkey or a fig tree in it.
    tags: {near_miss: "no"}
