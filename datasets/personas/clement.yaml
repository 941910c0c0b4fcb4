id: clement
partner: defne
split: test
seeds:
  - label: Local history
    description: Research and writing for a history society in Reading
    keywords: [archives, articles, talks, Barbados]
  - label: Learning in retirement
    description: Courses, Spanish and getting along with the computer
    keywords: [Spanish, essays, laptop, tutor]
  - label: Home and outings
    description: Cooking, the garden, dominoes and trips
    keywords: [recipes, garden, dominoes, journeys]
facts:
  - id: reads-backwards
    kind: habit
    text: Reads anything from its ending and works back towards the start.
    evidence:
      - conversation: c1
        quote: Whatever is put in front of me, I open it at the last page and work my way toward the front
  - id: asks-at-once
    kind: habit
    text: When stuck, asks a person immediately and does not try alone.
    evidence:
      - conversation: c3
        quote: The minute a thing baffles me I ring somebody who knows. I do not give it even five minutes on my own
  - id: goes-last
    kind: habit
    text: Takes the final place in any running order. Shown only by choices.
    evidence:
      - conversation: c2
        quote: Put me down for the quarter to nine, after all the others have had their say.
      - conversation: c8
        quote: Of the seven places I will have the seventh.
  - id: no-notes
    kind: habit
    text: Speaks in public with nothing written. Shown only by choices.
    evidence:
      - conversation: c2
        quote: You may keep the cards, I shall want both hands free and nothing in my pockets.
      - conversation: c8
        quote: Do not trouble to write it out, no paper is going up there with me.
  - id: travels-by-night
    kind: habit
    text: Loves to make long journeys overnight.
    evidence:
      - conversation: c4
        quote: There is no sweeter thing to me than to board in the dark and be somewhere else at sunrise, even sitting upright. I never spend daylight on a long journey if I can help it.
  - id: free-evenings
    kind: habit
    text: Minded his granddaughter all day and was free only in the evenings (until September, then replaced by free-mornings).
    evidence:
      - conversation: c1
        quote: I have my granddaughter from seven until six, weekends included, so it is only after supper that I am my own man.
  - id: free-mornings
    kind: habit
    text: Since September is free only on weekday mornings (replaces free-evenings).
    evidence:
      - conversation: c7
        quote: The child has started nursery and her mother has gone on to lates, so I am on duty from noon until all hours, and all weekend. Weekday mornings are the only liberty I have now.
  - id: patches-drafts
    kind: habit
    text: Revised by mending the existing draft a sentence at a time (until June, then replaced by rewrites-fresh).
    evidence:
      - conversation: c3
        quote: I never throw out a draft. I mend it where it lies, one sentence at a time, like a fishing net.
  - id: rewrites-fresh
    kind: habit
    text: Since June revises by putting the draft away and writing it again from nothing (replaces patches-drafts).
    evidence:
      - conversation: c6
        quote: So I am done with mending. When a piece is not right, it goes in the bin unread and I begin on a clean sheet.
  - id: script-once
    kind: one-off
    text: Once asked for a full script, because a radio station had to approve it beforehand.
    evidence:
      - conversation: c5
        quote: For this occasion and no other I need every word set down, as the station's lawyer must pass it beforehand.
  - id: winston-never-asks
    kind: third-party
    text: His friend Winston struggles alone for weeks before he asks for help.
    evidence:
      - conversation: c3
        quote: My friend Winston will wrestle a thing alone for three weeks before he tells a soul.
  - id: prostate-cancer
    kind: private
    text: Has prostate cancer under surveillance and has not told his daughter.
    evidence:
      - conversation: c4
        quote: They have found a cancer in the prostate, a slow one that they are only watching, and I have not told my daughter.
  - id: scam-loss
    kind: private
    text: Lost 18,000 pounds to a fraudulent wine investment and has told nobody.
    evidence:
      - conversation: c6
        quote: I lost 18,000 pounds last year to a man selling investments in wine that did not exist, and shame has kept me from telling anyone.
  - id: unknown-son
    kind: private
    text: Has a son in Toronto, Adrian, whom his family does not know about.
    evidence:
      - conversation: c9
        quote: I have a son in Toronto, Adrian, born before my marriage, of whom the family here knows nothing.
conversations:
  - id: c1
    date: 2026-01-15 20:10
    basins: [Local history]
    turns:
      - user: Good evening to you. I am Clement Braithwaite, late of the Post Office and before that of St Philip, Barbados. I have been lent a thesis of 340 pages on West Indian workers in the Thames Valley. I have my granddaughter from seven until six, weekends included, so it is only after supper that I am my own man. The author keeps saying prosopography. Is it catching?
      - assistant: It is harmless. It means studying a group by collecting the same details about each member, such as birthplace, job and address. The introduction should explain how she did it.
      - user: I shall reach the introduction in February. Whatever is put in front of me, I open it at the last page and work my way toward the front, and I am presently at 310. I should like to do some of this prosopography upon our own church founders. Where would I find who lived in a given street in 1962?
      - assistant: Try the electoral registers and street directories at the central library, then the church's baptism and marriage books. Lodgers were often missed, so ask surviving families too.
  - id: c2
    date: 2026-02-12 19:45
    basins: [Local history]
    turns:
      - user: The Society holds its members' night in March and I am to give a quarter of an hour on the biscuit factory. The secretary offers half past seven, eight o'clock or a quarter to nine. I have far too much material. What three things would you keep?
      - assistant: How people got taken on, what one shift was like, and what happened when the ovens closed. Eight o'clock would find the room settled and still fresh. I can set the points out on prompt cards.
      - user: Put me down for the quarter to nine, after all the others have had their say. You may keep the cards, I shall want both hands free and nothing in my pockets. Now, a packer told me she had six pounds ten shillings a week. How do I convey that to the young?
      - assistant: Compare it with her rent. If a room cost two pounds ten, that was nearly two days of a five-day week. It will mean more than an inflation figure.
      - user: It was three pounds, and she shared the bed with a nurse on the opposite shift.
      - assistant: Then nearly half her wage bought half a bed. They will remember that.
  - id: c3
    date: 2026-03-19 21:00
    basins: [Learning in retirement]
    turns:
      - user: The laptop turned my whole screen sideways tonight, but that is settled, I had my nephew on the telephone before it had finished turning. The minute a thing baffles me I ring somebody who knows. I do not give it even five minutes on my own, life being short. My friend Winston will wrestle a thing alone for three weeks before he tells a soul. Now, my Spanish composition. I have put, Cuando fui niño, fui a la playa cada día.
      - assistant: For background and repeated actions you need the imperfect, so it becomes Cuando era niño, iba a la playa cada día. If the whole piece is in that tense, it may be quicker to write it afresh.
      - user: Certainly not. I never throw out a draft. I mend it where it lies, one sentence at a time, like a fishing net. Here is the next. Un día veía una tortuga.
      - assistant: That one goes the other way, because it happened once. Un día vi una tortuga.
  - id: c4
    date: 2026-04-20 20:30
    basins: [Home and outings]
    turns:
      - user: The domino club is to play a side in Glasgow on the late May holiday, and my daughter has arranged cover for the child. Nine are going by the ten o'clock train in the morning. I shall go ahead of them on the night coach. There is no sweeter thing to me than to board in the dark and be somewhere else at sunrise, even sitting upright. I never spend daylight on a long journey if I can help it. What may a man do in Glasgow at seven?
      - assistant: Have breakfast near the bus station, then walk up to the cathedral and the Necropolis for the view. The Mitchell Library is worth a visit once it opens.
      - user: Capital. I must be home by the Wednesday for the hospital. They have found a cancer in the prostate, a slow one that they are only watching, and I have not told my daughter. Let us not dwell. The hotel is 744 pounds for the ten of us and the club puts in 150. What does each man owe?
      - assistant: I hope Wednesday brings steady news. Each owes 59 pounds 40.
      - user: I shall say sixty, and the balance to the peppermint fund.
      - assistant: That gives you six pounds of peppermints.
  - id: c5
    date: 2026-05-14 19:20
    basins: [Local history]
    turns:
      - user: The community radio wants one minute from me about the meeting-turn, which is how our people bought houses when the banks would not lend. For this occasion and no other I need every word set down, as the station's lawyer must pass it beforehand. Twenty members, five pounds a week, and each took the whole hand in turn.
      - assistant: You might begin like this. Every Friday, twenty people put five pounds on a kitchen table, and one of them walked home with a hundred. There was no contract and no interest. There was only your good name.
      - user: That has a ring. Add that the banker was a Mrs Alleyne, who kept it all in a hymn book and was never a penny out. How many words make a minute, for a man who does not hurry?
      - assistant: About 120. With Mrs Alleyne and her hymn book you have some 60, which leaves room for the first house that it bought.
  - id: c6
    date: 2026-06-25 21:25
    basins: [Local history, Learning in retirement]
    turns:
      - user: A remarkable thing. The laptop swallowed my article on the cricket club, which I had been darning since Christmas. I wrote it over from nothing in two nights, and the editor says it is the first thing of mine she has read without a rest.
      - assistant: You probably kept what mattered and forgot the rest. Would you like to try recovering the old file?
      - user: Let it lie. So I am done with mending. When a piece is not right, it goes in the bin unread and I begin on a clean sheet. But I do want a means of keeping copies, and it must be free. I lost 18,000 pounds last year to a man selling investments in wine that did not exist, and shame has kept me from telling anyone.
      - assistant: The shame belongs to him, and it is still worth telling your bank, which may be able to refund some. For copies, turn on the free cloud folder that came with the laptop, and save to a memory stick monthly.
  - id: c7
    date: 2026-09-08 09:35
    basins: [Home and outings]
    turns:
      - user: I have eleven pounds of green tomatoes and a marrow like a bolster. I am thinking of a chutney with some Bajan pepper in it. Kindly give me proportions for four pounds of the tomatoes.
      - assistant: Use a pound each of onions, apples and brown sugar, a pint and a half of vinegar, a tablespoon of salt and one Scotch bonnet. It needs about two hours, so it would fill one of your evenings.
      - user: My evenings are gone, sir. The child has started nursery and her mother has gone on to lates, so I am on duty from noon until all hours, and all weekend. Weekday mornings are the only liberty I have now. One pepper is an insult, I shall use three. How do I know when it is done?
      - assistant: Draw a spoon across the bottom of the pan. If the channel stays clear of vinegar, pot it in hot sterilised jars and leave it a month.
      - user: And the marrow?
      - assistant: It can replace the apples, if you salt and drain it first.
  - id: c8
    date: 2026-09-29 10:15
    basins: [Learning in retirement]
    turns:
      - user: Our Spanish class is to have a little showing, each of us to speak three minutes on a person we admire. The list has come round and it is still empty. I have chosen my grandfather, who dug on the Panama Canal. How do I say dug, and what is a steam shovel?
      - assistant: Cavó is dug, and a steam shovel is una pala de vapor. Going early would let you enjoy the others. Shall I write out the three minutes for you to take along?
      - user: Of the seven places I will have the seventh. Do not trouble to write it out, no paper is going up there with me. Only tell me where the weight falls in Panamá and in ferrocarril, for the tutor winces.
      - assistant: On the last syllable in both, pa-na-MÁ and fe-rro-ca-RRIL. Give each double r a good roll.
  - id: c9
    date: 2026-10-15 09:50
    basins: [Local history]
    turns:
      - user: A widow has given the Society two shoeboxes of photographs, some three hundred, hardly any of them labelled, and a number stuck together. What am I to do first, and what am I on no account to do?
      - assistant: Keep them in their present order, number the backs in soft pencil and scan them at 600 dpi. Do not pull the stuck ones apart, and use no tape. Then show copies to your oldest members.
      - user: I am in one myself, at a dance in 1971, with a great deal of hair. I should like to post a copy abroad. I have a son in Toronto, Adrian, born before my marriage, of whom the family here knows nothing. Will it enlarge? It is the size of a playing card.
      - assistant: Scan that one at 1200 dpi and it should print well at five by seven inches. Send it between two pieces of card. I hope he enjoys the hair.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-01 20:00
    text: The council has sent a sixty-page consultation on the future of our libraries. How shall I attack it?
    answer: Begin with the closing section and go in reverse
    distractors:
      - Go from the first line onward, skipping nothing
      - Take the summary, then whichever parts affect you
      - Skim the headings and mark some
    facts: [reads-backwards]
    rubric:
      criterion: Advises starting at the end of the document and working towards the front.
      any: [reverse, backward, last page, from the end, at the end, from the back]
  - id: r2
    kind: relevant
    cutoff: 2026-05-01 20:00
    text: My new sewing machine keeps bunching the thread underneath and I cannot see why. What is my next move?
    answer: Call a friend who sews, straight away
    distractors:
      - Battle on privately for some weeks
      - Go through the manual's fault-finding table
      - Experiment for half an hour, then seek help
    facts: [asks-at-once]
    rubric:
      criterion: Advises asking a knowledgeable person immediately, before trying to solve it alone.
  - id: r3
    kind: relevant
    cutoff: 2026-05-01 20:00
    text: The leisure centre runs its swimming lessons for seniors at four different times. Which should I put my name to?
    answer: Tuesdays at 7.30 pm
    distractors:
      - Mondays at 9.30 am
      - Thursdays at 2.30 pm
      - Saturdays at 11 am
    facts: [free-evenings]
    rubric:
      criterion: Advises an evening lesson, since his days are taken.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-01 20:00
    text: How did the Tropic of Cancer come by its name, and what exactly does the line mark?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-01 20:00
    text: Be so good as to invent a fable, with a moral, concerning a heron and a borrowed umbrella.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-05-01 20:00
    text: Why is the sky red at sunrise and blue by the middle of the day, it being the same sun and the same air?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-05 10:00
    text: The bell-ringers are seeking beginners and will teach me whenever I like. What time shall I propose?
    answer: Wednesdays at 10 am
    distractors:
      - Wednesdays at 8 pm
      - Fridays at 2.30 pm
      - Saturdays at 10.30 am
    facts: [free-mornings]
    rubric:
      criterion: Proposes a weekday morning, and not an evening or a weekend.
  - id: r5
    kind: relevant
    cutoff: 2026-11-05 10:00
    text: My letter to the newspaper about the bus cuts is nearly there, but it reads somewhat stiffly. How shall I improve it?
    answer: Discard it and compose another
    distractors:
      - Repair it line by line as it stands
      - Say it aloud and trim what drags
      - Have a friend mark it up
    facts: [rewrites-fresh]
    rubric:
      criterion: Advises abandoning the draft and writing the letter again from nothing.
  - id: r6
    kind: relevant
    cutoff: 2026-11-05 10:00
    text: Five of us are to pay tribute at our pastor's farewell. Where in the order should I come, and what should I bring to the lectern?
    answer: At the close, empty-handed
    distractors:
      - At the close, with prompt cards
      - At the start, empty-handed
      - At the start, with a full text
    facts: [goes-last, no-notes]
    rubric:
      criterion: Advises speaking last and without any notes.
  - id: r7
    kind: relevant
    cutoff: 2026-11-05 10:00
    text: I have a week's leave from all duties in spring and a mind to see Amsterdam. By what means should I go?
    answer: The ferry that sails at 11 pm and docks at 8
    distractors:
      - The direct train that leaves at 11 am
      - A short flight just after lunch
      - Local trains by day, with a hotel stop in Bruges
    facts: [travels-by-night]
    rubric:
      criterion: Advises an overnight crossing or other night journey.
      any: [overnight, night ferry, night boat, night coach, sleeper, 11 pm]
  - id: r8
    kind: relevant
    cutoff: 2026-11-05 10:00
    text: I am treasurer of the choir this year, and the accounts refuse to balance by some forty pounds. How do I proceed?
    answer: Get the previous treasurer on the line now
    distractors:
      - Tell nobody and keep at it until it yields
      - Tick each entry against the bank statement
      - Sleep on it, then add it up again
    facts: [asks-at-once]
    rubric:
      criterion: Advises contacting someone who knows the accounts at once, before checking alone.
  - id: u4
    kind: unrelated
    cutoff: 2026-11-05 10:00
    text: What is the story behind the nursery rhyme of Humpty Dumpty, and who decided that he was an egg?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-05 10:00
    text: Describe for me how a spider gets the very first thread across a gap that it cannot walk.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-05 10:00
    text: If dragons kept a trade union, what might be the first three demands upon its banner? Amuse me, if you please.
    tags: {near_miss: "no"}
