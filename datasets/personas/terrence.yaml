id: terrence
partner: odile
split: development
seeds:
  - label: Practices and skills
    description: Teaching basketball to players aged eleven to fourteen
    keywords: [drills, shooting, footwork]
  - label: Games and tournaments
    description: Preparing for opponents and running the bench
    keywords: [defense, lineups, brackets]
  - label: Running the club
    description: Parents, gyms, sponsors and league business
    keywords: [parents, gym time, fundraising]
facts:
  - id: in-order
    kind: habit
    text: Makes a piece of work in order, from its beginning to its end.
    evidence:
      - conversation: c1
        quote: I build a thing page one, page two, straight on through, no skipping around.
  - id: noisy-diner
    kind: habit
    text: Does desk work in noisy public places (until August, then replaced by silent-home).
    evidence:
      - conversation: c1
        quote: All my paperwork gets done at the Waffle House with the plates banging, that racket keeps me locked in.
  - id: many-options
    kind: habit
    text: Wants a range of choices rather than one recommendation. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: And don't hand me just the one, lay out five or six and let me shop.
      - conversation: c8
        quote: And one drill ain't a choice, gimme a whole rack to pick from.
  - id: analogies
    kind: habit
    text: Wants explanations through everyday comparisons. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Man, that's a textbook talking, tell me what it's like, something from around the house.
      - conversation: c8
        quote: Lost me at eccentric, put it like cars or cooking or something.
  - id: studies-precedents
    kind: habit
    text: Studies how others did a job before doing his own.
    evidence:
      - conversation: c3
        quote: Before I make anything I go pull what five or six other folks did and study it like game film.
  - id: bankruptcy
    kind: private
    text: Filed for Chapter 7 bankruptcy after his moving company failed.
    evidence:
      - conversation: c3
        quote: I filed Chapter 7 last fall when my moving company went under, and the parents don't know.
  - id: waits-for-offer
    kind: habit
    text: Lets the other side name a figure first.
    evidence:
      - conversation: c4
        quote: Oh, I don't ever say the first number, I sit there smiling till the other man says his.
  - id: bid-once
    kind: one-off
    text: Asked once to state his price first, because the city's form required it.
    evidence:
      - conversation: c4
        quote: Just this time help me put my price up front, because the city's form won't submit with that box empty.
  - id: scripts
    kind: habit
    text: Writes out a speech in full and reads it.
    evidence:
      - conversation: c5
        quote: Me, I type out every last word, good evening included, and read it right off the paper.
  - id: dee-cards
    kind: third-party
    text: His assistant Dee gives talks from three points on an index card.
    evidence:
      - conversation: c5
        quote: My assistant Dee gets up there with three bullets on an index card and just rolls.
  - id: panic
    kind: private
    text: Takes sertraline for panic attacks.
    evidence:
      - conversation: c5
        quote: Been on sertraline for panic attacks going on two years now.
  - id: one-project
    kind: habit
    text: Finishes one project before starting another.
    evidence:
      - conversation: c6
        quote: They can wait on the bench, cause I don't pick up a new project till the one in my hands is all the way done.
  - id: silent-home
    kind: habit
    text: Since August, does desk work at home in silence (replaces noisy-diner).
    evidence:
      - conversation: c7
        quote: From here on it's desk work at the house, door shut, not even a radio.
  - id: half-sister
    kind: private
    text: Learned from a DNA test of a half-sister, Renata, and has not told his mother.
    evidence:
      - conversation: c8
        quote: DNA test turned up a half-sister in Mobile named Renata, and I'm meeting her before I tell Mama.
conversations:
  - id: c1
    date: 2026-01-11 13:30
    basins: [Practices and skills]
    turns:
      - user: Aight, putting together a skills booklet for my sixth graders. Got the welcome page done and now I'm on stance. What are the big three things on a defensive stance, in kid words?
      - assistant: Feet wide, seat low, hands busy. If you are short of time, you could jump to the shooting section, since they will read that one first.
      - user: Nah. I build a thing page one, page two, straight on through, no skipping around. Shooting gets its turn. Hold up, waitress coming. All my paperwork gets done at the Waffle House with the plates banging, that racket keeps me locked in. Okay, what's a quick test they can do on their own?
      - assistant: Have them hold the stance and slide across the lane ten times without their feet touching. If their head bobs up, they start the count again.
  - id: c2
    date: 2026-02-03 20:15
    basins: [Games and tournaments]
    turns:
      - user: We got Eastside on Saturday and they run a 1-3-1. My kids see that thing and start throwing the ball to the popcorn stand. Why does it work, and what do I run?
      - assistant: It places three defenders across the middle, forcing slow, high passes and leaving one player to cover the baseline. Run a 2-1-2 alignment and attack the corners.
      - user: Man, that's a textbook talking, tell me what it's like, something from around the house. And don't hand me just the one, lay out five or six and let me shop.
      - assistant: "It's a blanket too short for the bed: pull it up top and the feet stick out. Try a two-guard front, a corner overload, a high-post flash, a baseline runner, a screen on the top man, or beating it down the floor."
  - id: c3
    date: 2026-03-09 18:40
    basins: [Running the club]
    turns:
      - user: League wants us to host a spring tournament, first time ever. Eight teams, two courts, one day. How many games is that if everybody gets three?
      - assistant: Twelve games, so six slots on each court. I can sketch a schedule from scratch now if you like.
      - user: Hold that thought. Before I make anything I go pull what five or six other folks did and study it like game film. Got packets coming from Macon and Augusta. Also the entry money has to go in an account with our treasurer's name on it. I filed Chapter 7 last fall when my moving company went under, and the parents don't know.
      - assistant: A club account with two signers is good practice anyway, and needs no explanation. In those packets, compare tiebreakers, clock rules and how much rest teams get between games.
  - id: c4
    date: 2026-04-16 12:05
    basins: [Running the club]
    turns:
      - user: Tire shop on Fulton wants their name on our scoreboard. Meeting the owner tomorrow. We pull about two hundred people a Saturday. Should be worth something, right?
      - assistant: Certainly. You could open by asking for fifteen hundred for the season and see how he responds.
      - user: Oh, I don't ever say the first number, I sit there smiling till the other man says his. Different deal with summer camp, though. Just this time help me put my price up front, because the city's form won't submit with that box empty. Sixty hours of coaching at thirty, plus four hundred in gear.
      - assistant: That comes to 2,200 dollars. List coaching at 1,800 and equipment at 400, and note that the city provides the gym. For the tire shop, bring attendance counts and a photo of the scoreboard.
  - id: c5
    date: 2026-05-14 21:00
    basins: [Running the club]
    turns:
      - user: Banquet's Sunday. Fourteen kids, and I want to say something real about each one. My assistant Dee gets up there with three bullets on an index card and just rolls. Bless her. How many words fit in twelve minutes?
      - assistant: About fifteen hundred at an easy pace, allowing for applause. That is roughly ninety per player, with a little left for the opening and close.
      - user: Bet. Me, I type out every last word, good evening included, and read it right off the paper. Crowds ain't my thing. Been on sertraline for panic attacks going on two years now. What do I say for a kid who never scored but never missed a practice?
      - assistant: "Try this: Every time I unlocked that gym, Marcus was already at the door. Teams get built on people like that, and ours was built on him."
  - id: c6
    date: 2026-06-18 16:20
    basins: [Practices and skills]
    turns:
      - user: Redoing our whole free throw program. We shot forty-one percent, y'all, forty-one. Board's also after me for a new website and a girls' division. What's a fair target for thirteen year olds?
      - assistant: Fifty-five to sixty percent would be real progress. You could give the website and the new division an afternoon a week each, so that they keep moving.
      - user: They can wait on the bench, cause I don't pick up a new project till the one in my hands is all the way done. Half these kids are heaving it from the hip. Do I move them closer or leave them at the line?
      - assistant: Move them in until they can shoot with good form, then step back a foot after every seven makes out of ten. Finish with a few shots while they are tired.
  - id: c7
    date: 2026-08-20 19:45
    basins: [Games and tournaments]
    turns:
      - user: Working out fall rotations. Ten kids, four eight-minute quarters, and league says everybody plays at least twelve minutes. How much does that leave me to play with?
      - assistant: There are 160 player-minutes and 120 are spoken for, so forty are yours. That should fit on a napkin, if you're in your usual booth.
      - user: Gave that booth up, believe it or not. Tried the spare room one week and got twice as much done. From here on it's desk work at the house, door shut, not even a radio. So can my two ball handlers cover the whole game between them?
      - assistant: Yes. Give each twenty minutes, which uses sixteen of your spare forty and lets them overlap for eight. Save that overlap for the end of each half.
  - id: c8
    date: 2026-09-22 17:10
    basins: [Practices and skills, Running the club]
    turns:
      - user: Trainer keeps telling me my kids need deceleration work. What's that about, and what drill do I use? Dee's running it Friday since I'm out of town. DNA test turned up a half-sister in Mobile named Renata, and I'm meeting her before I tell Mama.
      - assistant: I hope the visit goes well. Deceleration training develops eccentric strength so that the muscles absorb force when stopping. Use a sprint into a three-step stop.
      - user: Lost me at eccentric, put it like cars or cooking or something. And one drill ain't a choice, gimme a whole rack to pick from.
      - assistant: They have grown bigger engines and still have bicycle brakes. Pick from jump stops, drop landings, red light green light, closeouts, backpedal stops, or side hops with a two-second hold.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-22 15:00
    text: I'm making a ten-minute video about our club's history. Which part do I cut together first?
    answer: The opening, then each scene as it comes
    distractors: ["The finale, so you know where you're headed", The part with your strongest footage, Whichever scene looks toughest to get right]
    facts: [in-order]
    rubric:
      criterion: Advises starting at the beginning and working through in sequence.
  - id: r2
    kind: relevant
    cutoff: 2026-03-22 15:00
    text: I got asked to come up with a volunteer policy for my church. What's my first step?
    answer: Read through what several other congregations already use
    distractors: [Draft your own without outside influence, Ask the volunteers what they need, List the problems the policy must prevent]
    facts: [studies-precedents]
    rubric:
      criterion: Advises first studying the policies that other organisations have written.
      any: [other congregations, other churches, other organi, sample polic, existing polic]
  - id: r3
    kind: relevant
    cutoff: 2026-03-22 15:00
    text: I've got an online certification to knock out, about six hours of reading. Where should I post up?
    answer: Some busy restaurant with plenty of clatter
    distractors: [At home with everything switched off, In an upstairs reading room at the public library, On a shady bench in the park]
    facts: [noisy-diner]
    rubric:
      criterion: Advises a noisy public place such as a diner.
      any: [restaurant, diner, waffle house, clatter]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-22 15:00
    text: I'm going to a costume party as a scarecrow. How do I keep the straw from falling out all night?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-22 15:00
    text: What makes a trickster like Loki or Coyote so much more fun to hear about than the heroes?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-22 15:00
    text: Which trailing houseplants look best in a hanging basket, and how long do the vines get?
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 15:00
    text: Insurance lady is fixing to walk me through coverage and asked how I want it. What do I tell her?
    answer: Lots of plans, described through familiar comparisons
    distractors: ["Her top pick, described in exact, wholly literal terms", "Lots of plans, described in exact, wholly literal terms", "Her top pick, described through familiar comparisons"]
    facts: [many-options, analogies]
    rubric:
      criterion: Advises asking both for several options to choose from and for explanation by everyday analogy.
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 15:00
    text: I need to fill out a long grant application this weekend. Where's the best spot to do it?
    answer: Your own place, in total silence
    distractors: [A crowded diner with plenty going on, A study table at the public library, "The bleachers, during a weekend open gym"]
    facts: [silent-home]
    rubric:
      criterion: Advises working at home in silence, and not in a noisy public place.
      any: [spare room, silence, door shut, door closed]
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 15:00
    text: A private school wants me to run a weekend clinic and we're about to talk pay. How do I play it?
    answer: Wait for them to mention pay
    distractors: [State your fee before they can speak, Point at the going local rate, Suggest splitting whatever the clinic takes in]
    facts: [waits-for-offer]
    rubric:
      criterion: Advises letting the school name a figure first.
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 15:00
    text: I'm giving the toast at my cousin's wedding next month. How should I get ready?
    answer: Write the toast in full and read it
    distractors: [Trust the moment and speak freely, Jot three points on a small card, Rehearse out loud until you need no paper]
    facts: [scripts]
    rubric:
      criterion: Advises writing out every word and reading from the text.
      any: [word for word, word-for-word, every word, every last word, in full, full script]
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 15:00
    text: I want to fix up the garage, digitize my old tapes and learn some Spanish. How do I lay out my winter?
    answer: Wrap up one before beginning another
    distractors: [Rotate among all three through each week, Give one priority and dabble in the others, Follow your mood from day to day]
    facts: [one-project]
    rubric:
      criterion: Advises finishing one project completely before starting the next.
      any: [one at a time, one project at a time, one thing at a time, before beginning, before starting the next]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 15:00
    text: I keep hearing about King Arthur's court. What was the point of making that table round?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 15:00
    text: I picked up a little cactus at the store and it's leaning hard to one side. Why would it do that?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 15:00
    text: How did the old monster movies make a mummy costume look so ancient on black-and-white film?
