id: marcel
partner: thandiwe
split: development
seeds:
  - label: The cellar
    description: Buying and storing wine for a restaurant
    keywords: [growers, vintages, importers, stock]
  - label: Service
    description: The dining room, its guests and its staff
    keywords: [guests, waiters, decanting, glasses]
  - label: Wine and food
    description: Pairings, the wine list and tasting evenings
    keywords: [pairing, menu, tasting, chef]
facts:
  - id: trusts-instinct
    kind: habit
    text: Chooses between options on first instinct.
    evidence:
      - conversation: c2
        quote: In the first ten seconds my belly has chosen, for a wine, a flat or an employee, and I obey it.
  - id: changes-gradually
    kind: habit
    text: Introduces a change in one small area and extends it slowly.
    evidence:
      - conversation: c4
        quote: A novelty with me begins in one little corner, then some weeks later another corner, until one day it is everywhere.
  - id: delegates-steps
    kind: habit
    text: Delegates by laying down each step exactly.
    evidence:
      - conversation: c1
        quote: When I confide a job to somebody, he receives each gesture in the order, first this, after that, nothing to invent.
  - id: labels-with-nicknames
    kind: habit
    text: Labels things with playful nicknames rather than codes. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Bof, put rather the Nursery, the Sleeping Uncles, the Dentist and the Widows.
      - conversation: c6
        quote: Write instead the Siesta, the Thunderstorm and the Bad Cousin.
  - id: tells-group-together
    kind: habit
    text: Brings a proposal to the whole group at once, with no private word beforehand.
    evidence:
      - conversation: c4
        quote: My ideas, everybody discovers them in the same minute around the same table, and we fight there.
  - id: speaks-unscripted
    kind: habit
    text: Speaks in public with no script or notes.
    evidence:
      - conversation: c5
        quote: Before a public I arrive with the hands empty, I look at the faces and the phrases come.
  - id: praises-publicly
    kind: habit
    text: Gives praise in front of everyone. Shown only by choices.
    evidence:
      - conversation: c6
        quote: In a locker, quelle tristesse, no, tomorrow I put him on a chair before all the brigade and we applaud.
      - conversation: c8
        quote: Put her name in big on the board of the kitchen, and I say it again at the briefing when all are there.
  - id: spreads-meetings
    kind: habit
    text: Until September, took one appointment a day. Replaced by stacks-meetings.
    evidence:
      - conversation: c2
        quote: One rendez-vous by day, not more, it is how I keep my agenda.
  - id: stacks-meetings
    kind: habit
    text: Since September, packs all appointments into one day. Replaces spreads-meetings.
    evidence:
      - conversation: c8
        quote: Since the rentrée I pile all my rendez-vous the Monday, one behind the other, and the rest of the week is to me.
  - id: video-once
    kind: one-off
    text: Once asked for help with a recorded video greeting, because he could not attend.
    evidence:
      - conversation: c7
        quote: So exceptionally, help me to film a little video for them to project, I will not make a career of it.
  - id: odile-votes
    kind: third-party
    text: The pastry chef Odile settles her choices by a staff vote.
    evidence:
      - conversation: c2
        quote: Odile, our pastry chef, makes the whole staff vote each time she hesitates, but that regards her.
  - id: lost-smell
    kind: private
    text: Lost his sense of smell for five weeks and hid it from his employer.
    evidence:
      - conversation: c1
        quote: Also, entre nous, I had no sense of smell during five weeks this winter and the owner never knew it.
  - id: poker-debt
    kind: private
    text: Owes 14,000 euros from online poker.
    evidence:
      - conversation: c5
        quote: I owe fourteen thousand euros from the poker on internet, and my commission goes all there.
  - id: found-daughter
    kind: private
    text: Recently learned that he has a grown daughter, Capucine, in Nantes.
    evidence:
      - conversation: c7
        quote: I learned in spring that I have a daughter there, Capucine, twenty-four years old, and we meet for the first time.
conversations:
  - id: c1
    date: 2026-01-15 15:30
    basins: [Service]
    turns:
      - user: Bonjour. I have a new commis, Theo, nineteen years, and Saturday he must decant the old Madiran alone because I am taken by a table of twelve. Also, entre nous, I had no sense of smell during five weeks this winter and the owner never knew it. So I lean on the boy. Make me a card for him.
      - assistant: Theo, the aim is clear wine in the decanter, ready for the main course. Use the method you find comfortable.
      - user: Comfortable! Non. When I confide a job to somebody, he receives each gesture in the order, first this, after that, nothing to invent.
      - assistant: One, stand the bottle up on Thursday. Two, cut below the lip. Three, draw the cork slowly. Four, pour over the candle. Five, stop when sediment reaches the shoulder.
  - id: c2
    date: 2026-02-09 11:00
    basins: [The cellar]
    turns:
      - user: Three importers want to furnish our house Champagne. The prices are near, the deliveries also. I saw the first Monday, the second Tuesday, the third Wednesday. One rendez-vous by day, not more, it is how I keep my agenda.
      - assistant: Would a grid help, with marks for quality, margin and reliability?
      - user: Pitié, no grid. In the first ten seconds my belly has chosen, for a wine, a flat or an employee, and I obey it. It is the lady of Tuesday. Odile, our pastry chef, makes the whole staff vote each time she hesitates, but that regards her. Tell me only what to put in the contract.
      - assistant: Fix the price for a year, agree a minimum allocation for December, and require credit for corked bottles.
  - id: c3
    date: 2026-03-10 16:20
    basins: [The cellar]
    turns:
      - user: 'The cellar is repainted and I have now four zones: the whites for drinking young, the big reds which must wait, the sweet wines, and the lonely bottles of which remains only one. It needs some signs, the waiters get lost down there like tourists.'
      - assistant: I suggest A1, A2, B1 and B2, running clockwise from the door.
      - user: Bof, put rather the Nursery, the Sleeping Uncles, the Dentist and the Widows. And tell me, the hygrometer says 82 since the painting, I must be inquiet?
      - assistant: The signs are changed. That humidity will not hurt the wine, but labels may grow mould. Ventilate while the paint cures, raise the cartons off the floor, and check again in a fortnight.
  - id: c4
    date: 2026-04-14 10:15
    basins: [Service, Wine and food]
    turns:
      - user: 'I have an idea since Easter: to serve all the list by the half glass, with the needle system. It touches the chef, the owner, the maître d''hôtel and the bar. Nobody knows yet.'
      - assistant: You might have a quiet word with the owner first, then the chef.
      - user: Ah non, that is the corridor politics. My ideas, everybody discovers them in the same minute around the same table, and we fight there. It will be at the staff meal. What will they object?
      - assistant: The cost of gas, extra glassware and slower service. Would it start across the restaurant in May?
      - user: Doucement. A novelty with me begins in one little corner, then some weeks later another corner, until one day it is everywhere. The bar stools first.
      - assistant: Then six bottles at the bar will be enough to begin.
  - id: c5
    date: 2026-05-26 17:05
    basins: [Wine and food]
    turns:
      - user: Thursday is the Jura evening, sixty guests, and I present five wines. Remind me only the legal ageing for the vin jaune, I have a hole of memory. I need that this evening sells well. I owe fourteen thousand euros from the poker on internet, and my commission goes all there.
      - assistant: That sounds stressful. It is six years and three months, at least sixty months of it in barrel under the veil. Shall I write your introduction?
      - user: Surtout pas. Before a public I arrive with the hands empty, I look at the faces and the phrases come. And the Comté, eighteen months or thirty?
      - assistant: Thirty for the vin jaune, where the walnut flavours meet. Keep the younger cheese for the Chardonnay.
  - id: c6
    date: 2026-06-30 23:40
    basins: [Service]
    turns:
      - user: What a night. Theo has smelled a corked bottle that I had let pass, a Meursault at three hundred euros, and he dared to tell me, two metres from the client. Six months ago he confused the Sancerre and the tap water. I want to mark the occasion.
      - assistant: A short personal note in his locker could mean a great deal.
      - user: In a locker, quelle tristesse, no, tomorrow I put him on a chair before all the brigade and we applaud. Also the three summer flights need a title on the till.
      - assistant: Flight 1, Flight 2 and Flight 3 would be easy to key in.
      - user: Write instead the Siesta, the Thunderstorm and the Bad Cousin.
      - assistant: Done. All three fit on a till button.
  - id: c7
    date: 2026-07-28 09:50
    basins: [Wine and food]
    turns:
      - user: My old school of Tain celebrates its anniversary and wants a word from the ancient students. I cannot go, I am in Nantes that day. I learned in spring that I have a daughter there, Capucine, twenty-four years old, and we meet for the first time. So exceptionally, help me to film a little video for them to project, I will not make a career of it.
      - assistant: I hope the meeting goes well. Put the phone sideways at eye level, face a window, and keep away from humming fridges.
      - user: In the cellar it is possible? It is more beautiful, and there is less the noise of the kitchen.
      - assistant: Yes, with a lamp beside the phone. Stand near the cartons, which will soften the echo.
  - id: c8
    date: 2026-09-17 14:25
    basins: [The cellar]
    turns:
      - user: The autumn inventory is finished and for the first time it falls exact, to the bottle. It is Inès, the night porter, who found the two cases of Chablis hidden behind the linen. Now five agents want to show me their new vintages.
      - assistant: Shall I draft her a private thank-you, and book one agent each day next week?
      - user: Put her name in big on the board of the kitchen, and I say it again at the briefing when all are there. For the agents, that is the old Marcel, he had each afternoon cut in two. Since the rentrée I pile all my rendez-vous the Monday, one behind the other, and the rest of the week is to me.
      - assistant: Monday, then, hourly from ten, with the sweet wines last.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-25 10:30
    text: I visited three tailors for my new work suit, all correct, all the same price. How do I decide?
    answer: Take the tailor who appealed straight away
    distractors:
      - Score each against weighted criteria
      - Have your colleagues vote on it
      - Order a trial shirt from each before committing
    facts: [trusts-instinct]
    rubric:
      criterion: Advises following his first instinct rather than comparing systematically.
      any: [gut, instinct, first impression, straight away, belly]
  - id: r2
    kind: relevant
    cutoff: 2026-03-25 10:30
    text: A student will pack and post our Christmas gifts to the good clients in my place. How do I brief her?
    answer: Dictate the precise procedure from start to finish
    distractors:
      - Describe the goal and leave her free
      - Let her ask whoever did it last
      - Have her propose a plan
    facts: [delegates-steps]
    rubric:
      criterion: Advises giving exact ordered steps that leave nothing to her discretion.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-25 10:30
    text: I saw a magician find a chosen card inside a lemon. How is such a thing possible?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-25 10:30
    text: What did the people do all the day inside a castle during a long siege?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-25 10:30
    text: Why the fireflies make their light, and how does it not burn them?
  - id: r3
    kind: relevant
    cutoff: 2026-10-08 16:00
    text: We have bought three trolleys, identical, and I must distinguish them on the planning. How do I call them?
    answer: Give each a comic character's name
    distractors:
      - Give each a short serial code
      - Use the initials of their waiters
      - Refer to them by their parking place
    facts: [labels-with-nicknames]
    rubric:
      criterion: Recommends playful, characterful names rather than codes or numbers.
      any: [comic, nickname, playful, funny, whimsical]
  - id: r4
    kind: relevant
    cutoff: 2026-10-08 16:00
    text: I must do the annual interview of my six waiters before December. How do I place them in the calendar?
    answer: Run the six consecutively on one day
    distractors:
      - Hold one daily until they are done
      - Do one a week over lunch
      - Let each pick whichever date suits them best
    facts: [stacks-meetings]
    rubric:
      criterion: Advises holding all the interviews back to back on one day.
      any: [consecutive, back to back, back-to-back, single day, same day, one monday, on one day]
  - id: r5
    kind: relevant
    cutoff: 2026-10-08 16:00
    text: Our maître d'hôtel retires and it is me who makes the speech at his party. How do I prepare?
    answer: Bring no paper and improvise
    distractors:
      - Type every sentence and read it
      - Film a video to show at the party
      - Learn a short text by heart
    facts: [speaks-unscripted]
    rubric:
      criterion: Advises speaking spontaneously with no script or notes.
      any: [improvis, no notes, without notes, off the cuff, unscripted, no script]
  - id: r6
    kind: relevant
    cutoff: 2026-10-08 16:00
    text: The apprentice of the bar has succeeded her diploma with the best mark. What do I do for her?
    answer: Congratulate her before the assembled team
    distractors:
      - Congratulate her alone in your office
      - Post a handwritten card to her home
      - Add a discreet bonus to her next monthly payslip
    facts: [praises-publicly]
    rubric:
      criterion: Advises congratulating her publicly in front of colleagues.
  - id: r7
    kind: relevant
    cutoff: 2026-10-08 16:00
    text: The owner charges me to replace the paper order pads by tablets, in our three rooms. How do I proceed?
    answer: Equip one area, then widen over several weeks
    distractors:
      - Switch the three rooms on one morning
      - Let each waiter choose his tool
      - Have the supplier run the changeover
    facts: [changes-gradually]
    rubric:
      criterion: Advises starting in one small area and extending slowly.
  - id: r8
    kind: relevant
    cutoff: 2026-10-08 16:00
    text: I want to convince the committee of our sommeliers' association to create a prize for the young. How do I take it?
    answer: Spring it on everyone, talking freely
    distractors:
      - Sound out members singly, then read a statement
      - Spring it on everyone, reading a statement
      - Sound out members singly, then ad-lib
    facts: [tells-group-together, speaks-unscripted]
    rubric:
      criterion: Advises both raising it with the whole committee without prior lobbying and speaking without notes.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-08 16:00
    text: I read that the pirates elected their captain and could dismiss him. It is true, this story?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-08 16:00
    text: How does a caterpillar transform into a butterfly, what happens exactly inside the chrysalis?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-08 16:00
    text: I would like to understand how Houdini escaped from the glass tank full of water. What is known?
