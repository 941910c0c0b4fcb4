id: greta
partner: tevita
split: development
seeds:
  - label: Patients
    description: Examining and treating cats, dogs and rabbits
    keywords: [cats, rabbits, surgery, dental]
  - label: Running the practice
    description: Staff, purchasing and the appointment book
    keywords: [nurses, orders, rota, equipment]
  - label: Owners
    description: Explaining care and costs to the people who bring the animals
    keywords: [owners, handouts, fees, newsletter]
facts:
  - id: decides-alone
    kind: habit
    text: Makes decisions alone and then informs the team.
    evidence:
      - conversation: c3
        quote: I think it through alone, I decide, and the team gets informed on Monday.
  - id: many-suppliers
    kind: habit
    text: Spreads her purchases over several suppliers.
    evidence:
      - conversation: c2
        quote: I keep for everything three or four sources running and divide the orders, so nobody has me in the hand.
  - id: books-full
    kind: habit
    text: Fills her schedule completely, without gaps.
    evidence:
      - conversation: c1
        quote: I plan my days full from wall to wall, a hole in the calendar makes me only nervous.
  - id: exact-numbers
    kind: habit
    text: Reports exact figures. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Not around and not well over, write 43 and 118.6 and 31, we have weighed them after all.
      - conversation: c8
        quote: It were 87 cats and 3,946 euros, please let them stand so.
  - id: public-praise
    kind: habit
    text: Thanks people in front of others. Shown only by choices.
    evidence:
      - conversation: c4
        quote: And write the thanks so that I can say it there before the whole team, with her name.
      - conversation: c8
        quote: And no card, she comes into the text with photo, the whole town shall read what she did.
  - id: same-day-review
    kind: habit
    text: Reviews how something went on the same day.
    evidence:
      - conversation: c4
        quote: What happened today I evaluate today, after one night everybody remembers already a nicer story.
  - id: pilots
    kind: habit
    text: Tries a change in one small place before extending it.
    evidence:
      - conversation: c6
        quote: Every new thing I try first in one small corner, and only when it has survived there it may spread.
  - id: unreachable
    kind: habit
    text: Could not be contacted on holiday (until August, then replaced by reachable).
    evidence:
      - conversation: c5
        quote: In the holidays I am for the practice not existing, no telephone, no mail.
  - id: reachable
    kind: habit
    text: Since August, stays reachable every day on holiday (replaces unreachable).
    evidence:
      - conversation: c7
        quote: No, I have changed my mind, from now on I stay reachable every day of a holiday and they shall simply call.
  - id: vote-once
    kind: one-off
    text: Once had the staff vote, because her lawyer required it for a change of contract.
    evidence:
      - conversation: c6
        quote: Exceptionally I need for this a ballot paper for the staff, the lawyer insists, it stays the only time.
  - id: jens-one-supplier
    kind: third-party
    text: Her colleague Jens buys everything from one wholesaler.
    evidence:
      - conversation: c2
        quote: My colleague Jens in Oldenburg buys everything from one wholesaler since twenty years and gets a ham at Christmas.
  - id: tremor
    kind: private
    text: Takes propranolol for a hand tremor that her staff do not know about.
    evidence:
      - conversation: c2
        quote: I take propranolol for a tremor in the right hand, the staff does not know it.
  - id: secret-sale
    kind: private
    text: Was secretly offered 840,000 euros for the practice by a chain.
    evidence:
      - conversation: c6
        quote: He wants all clean because a chain has offered me 840,000 euros for the practice, which nobody here may know.
  - id: estranged-son
    kind: private
    text: Her son Moritz has not spoken to her for three years.
    evidence:
      - conversation: c7
        quote: My son Moritz speaks since three years not with me, so the telephone is anyway quiet.
conversations:
  - id: c1
    date: 2026-01-20 07:40
    basins: [Running the practice, Patients]
    turns:
      - user: Guten Morgen. In February we make the dental month, since years the cats of Bremen have terrible mouths. One cleaning with X-ray needs 50 minutes, I have the table from 8 until 13 o'clock. How many can I offer per day?
      - assistant: Six would fit, but I would book four and leave the rest free for surprises.
      - user: Then six. I plan my days full from wall to wall, a hole in the calendar makes me only nervous. Extractions get anyway an own appointment. Now I need one sentence for the owners who say, but he still eats, so it cannot hurt. This I hear every day.
      - assistant: 'Try: Cats keep eating even with severe toothache, because hunger is stronger than pain, so a good appetite does not tell us that the mouth is healthy.'
  - id: c2
    date: 2026-02-09 13:25
    basins: [Running the practice]
    turns:
      - user: A salesman was here with very white teeth. He gives eight percent if I order all consumables exclusively by him. My colleague Jens in Oldenburg buys everything from one wholesaler since twenty years and gets a ham at Christmas. Please formulate a polite no.
      - assistant: I can, though eight percent is a real saving. Are you sure you want to decline?
      - user: Ganz sicher. I keep for everything three or four sources running and divide the orders, so nobody has me in the hand. He may have a part of the gloves. Also ask if he has the finer needle holders with a lock. I take propranolol for a tremor in the right hand, the staff does not know it.
      - assistant: Thank you for the offer. We do not enter exclusive agreements, but would welcome a price for gloves, and details of your fine locking needle holders.
  - id: c3
    date: 2026-03-02 18:50
    basins: [Running the practice]
    turns:
      - user: The old ultrasound is dying, every bladder looks like a snowstorm. There is a portable one and a big one on wheels with better Doppler. We do mostly abdomen, hearts I send to the clinic. What speaks for which?
      - assistant: For abdominal work the portable one is enough, provided it has a good microconvex probe. You might discuss it with the team and see which they prefer.
      - user: This is a practice and no parliament. I think it through alone, I decide, and the team gets informed on Monday. So, the portable. What must stand in the contract? Last time the probe fell down after five weeks and naturally exactly this was not covered.
      - assistant: Ask for accidental damage cover on the probes, a loan unit during repairs, software updates, a battery warranty and image export that works with your records system.
  - id: c4
    date: 2026-04-16 16:10
    basins: [Patients, Running the practice]
    turns:
      - user: Today a rabbit stopped breathing in the narcosis. He lives, because our trainee Aylin saw the capnograph before everybody. I am still a bit cold in the stomach. Give me questions for going through it with the team.
      - assistant: Ask what was given and when, who was monitoring, what the first sign was, and what slowed the response. It could wait until next week, when everyone is calmer. A quiet word of thanks to Aylin would mean a lot.
      - user: We sit at 18 o'clock. What happened today I evaluate today, after one night everybody remembers already a nicer story. And write the thanks so that I can say it there before the whole team, with her name.
      - assistant: 'Before we begin: Aylin noticed the trace change before any of us and spoke up at once. That rabbit is going home because of her.'
  - id: c5
    date: 2026-05-26 12:35
    basins: [Owners]
    turns:
      - user: For the newsletter I want something about our diet club. 43 dogs took part, they lost together 118.6 kilos, and 31 reached the target. One beagle has gained, we suspect the grandmother. Make it friendly, the owners are sensitive.
      - assistant: Around forty dogs joined our diet club and lost well over a hundred kilos between them. About three quarters reached their goal!
      - user: Not around and not well over, write 43 and 118.6 and 31, we have weighed them after all. Add that in July I am three weeks in Norway and a locum comes. In the holidays I am for the practice not existing, no telephone, no mail.
      - assistant: Our 43 diet club dogs lost 118.6 kilos between them, and 31 reached their target. Well done, all! For three weeks in July, a visiting vet will look after your animals while I am away.
  - id: c6
    date: 2026-06-15 20:15
    basins: [Running the practice]
    turns:
      - user: I want to go from paper sheets to tablets for the in-patients. We have cat ward, dog ward and the isolation. The software firm proposes to convert the complete house on one weekend.
      - assistant: That would avoid running two systems together. Do you want a plan for that weekend?
      - user: Nein. Every new thing I try first in one small corner, and only when it has survived there it may spread. Cat ward, six weeks. Something else, the Saturday hours must change in the contracts. Exceptionally I need for this a ballot paper for the staff, the lawyer insists, it stays the only time. He wants all clean because a chain has offered me 840,000 euros for the practice, which nobody here may know.
      - assistant: 'For the ballot: Do you agree to Saturday hours of 9 to 13 from September? Yes or no. For the cat ward, track missed doses and time spent charting.'
  - id: c7
    date: 2026-08-11 09:20
    basins: [Patients, Running the practice]
    turns:
      - user: Back from Norway, and I find that the locum has changed the insulin of three of my diabetic cats, because he could not ask me. All are alive, but Herr Schröder's Minka was two nights in the clinic. One question would have been enough.
      - assistant: That is an upsetting thing to come back to. Would fuller handover notes have prevented it?
      - user: The notes had 14 pages. No, I have changed my mind, from now on I stay reachable every day of a holiday and they shall simply call. It disturbs nobody, I travel alone. My son Moritz speaks since three years not with me, so the telephone is anyway quiet. What do I send Herr Schröder for home monitoring?
      - assistant: I'm sorry about Moritz. Send a log for glucose, appetite and drinking, the signs of a low, such as wobbling or twitching, and the emergency number.
  - id: c8
    date: 2026-09-24 17:55
    basins: [Owners, Running the practice]
    turns:
      - user: The castration week for the stray cats is finished. 87 animals, donations 3,946 euros. Frau Behrens from our reception has organised all the traps in her free time and was bitten only once. I need a short text for the website.
      - assistant: Nearly ninety stray cats were neutered, thanks to almost 4,000 euros in donations. I can also draft a personal card for Frau Behrens.
      - user: It were 87 cats and 3,946 euros, please let them stand so. And no card, she comes into the text with photo, the whole town shall read what she did. At the end say that we repeat it in March and need old towels.
      - assistant: We neutered 87 stray cats, thanks to 3,946 euros in donations and to Frau Behrens, who organised every trap in her own time. We return in March, and your old towels would be very welcome.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-20 08:00
    text: I go for three days to a congress in Leipzig, with many lectures and people to meet. How should I plan it?
    answer: Pack each hour, back to back
    distractors:
      - Leave a good third of it open
      - Attend lectures mornings, wander in the afternoons
      - Choose on the spot each day
    facts: [books-full]
    rubric:
      criterion: Advises filling the schedule completely, with no free gaps.
      any: [back to back, back-to-back, wall to wall, wall-to-wall, no gaps, pack each]
  - id: r2
    kind: relevant
    cutoff: 2026-03-20 08:00
    text: We begin to sell special diet food at the reception. How do I organise the purchasing?
    answer: Split it among a few rival distributors
    distractors:
      - Build a lasting bond with one distributor
      - Join a purchasing cooperative of local practices
      - Let a webshop deliver on commission
    facts: [many-suppliers]
    rubric:
      criterion: Advises buying from several suppliers in parallel.
      any: [split, several suppliers, multiple suppliers, three or four, divide]
  - id: r3
    kind: relevant
    cutoff: 2026-03-20 08:00
    text: The waiting room gets renovated and there are three possible layouts. How do I come to a choice?
    answer: Settle it by yourself and announce the result afterwards
    distractors:
      - Talk with all staff until they agree
      - Survey the owners in the waiting room
      - Follow whatever the architect recommends
    facts: [decides-alone]
    rubric:
      criterion: Advises making the decision alone and informing the others afterwards.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-20 08:00
    text: I read a novel in which a robot wants absolutely to become a baker. What could be his greatest obstacle?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-20 08:00
    text: Why has the Atacama desert almost no rain, although it lies directly beside the Pacific Ocean?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-20 08:00
    text: Please write a limerick about a very patient lighthouse keeper who waits still for his first ship.
  - id: r4
    kind: relevant
    cutoff: 2026-10-16 08:00
    text: Over New Year I am ten days on Madeira. What do I arrange with the team about contact?
    answer: They may phone you whenever needed
    distractors:
      - They manage entirely without you until your return
      - They send one written summary midway
      - They take their questions to a neighbouring practice
    facts: [reachable]
    rubric:
      criterion: Advises staying available to the team every day of the trip.
  - id: r5
    kind: relevant
    cutoff: 2026-10-16 08:00
    text: I want that our four vets use a new form for the consultation notes. How do I introduce it?
    answer: Start with one vet, extending it if successful
    distractors:
      - Move everybody over on the same date
      - Let each adopt it whenever they personally wish
      - Hold a training day, then require it
    facts: [pilots]
    rubric:
      criterion: Advises a small trial before extending the form to everyone.
      any: [pilot, trial, one vet, one colleague]
  - id: r6
    kind: relevant
    cutoff: 2026-10-16 08:00
    text: On Saturday we have our first open day for the public. When should we discuss how it went?
    answer: That evening, before people leave
    distractors:
      - A month later, with some distance
      - At the next regular team meeting
      - Once the visitor feedback has come in
    facts: [same-day-review]
    rubric:
      criterion: Advises holding the review on the same day.
      any: [same day, same evening, that evening, saturday evening, right after, immediately after]
  - id: r7
    kind: relevant
    cutoff: 2026-10-16 08:00
    text: Our nurse Tomke has reduced the expired medicines by 1,962 euros. How do I name the saving and show my appreciation?
    answer: Quote it precisely; applaud her before her colleagues
    distractors:
      - Round it off; applaud her before her colleagues
      - Quote it precisely; take her aside quietly
      - Round it off; take her aside for a quiet word
    facts: [exact-numbers, public-praise]
    rubric:
      criterion: Advises giving the exact sum and praising her in front of others.
  - id: r8
    kind: relevant
    cutoff: 2026-10-16 08:00
    text: We need new work clothing, and the colour is still open. How should this be determined?
    answer: Pick one and let the staff know
    distractors:
      - Put it to a staff ballot
      - Discuss it together until everyone is content
      - Have a designer match the logo
    facts: [decides-alone]
    rubric:
      criterion: Advises choosing the colour herself and then informing the staff.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-16 08:00
    text: I have heard that some volcanic stone can swim on water for months. How is this physically possible?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-16 08:00
    text: Invent for a science fiction story a space probe that translates the ticking of clocks, and give it a name.
  - id: u6
    kind: unrelated
    cutoff: 2026-10-16 08:00
    text: I would like a toast of two lines on the longest night of the year, with a rhyme on table. Have you one?
