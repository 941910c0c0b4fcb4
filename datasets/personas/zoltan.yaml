id: zoltan
partner: tamsin
split: test
seeds:
  - label: Sabre coaching
    description: Teaching footwork, blade work and tactics to fencers
    keywords: [footwork, parries, distance, lessons]
  - label: Competitions
    description: Entering, hosting and reviewing tournaments
    keywords: [pools, referees, cadets]
  - label: Running the club
    description: The hall, the armoury and the members
    keywords: [pistes, members, armoury]
facts:
  - id: season-ahead
    kind: habit
    text: Writes every session of a season before it starts (until September, then replaced by same-morning).
    evidence:
      - conversation: c1
        quote: Every training until June is already written, I make always the complete season before it begins.
  - id: by-seniority
    kind: habit
    text: Shares out places and privileges by length of membership, not by merit or chance. Shown only by choices.
    evidence:
      - conversation: c1
        quote: Bence is with us since 2017, the others only since 2020 and 2022. So it is Bence.
      - conversation: c7
        quote: Leave the attendance. Take the register, sort by year of joining, the first twelve have a locker.
  - id: door-shut
    kind: habit
    text: Starts on the minute and does not admit latecomers until a break.
    evidence:
      - conversation: c2
        quote: What I lead begins on the minute and the door is closed, who is late stands outside until the pause.
  - id: no-car
    kind: habit
    text: Has no car and takes people and kit everywhere by train and tram (until July, then replaced by nine-seater).
    evidence:
      - conversation: c3
        quote: I own no car, with me everybody and every bag goes by train and tram.
  - id: parkinsons
    kind: private
    text: Has early Parkinson's disease and has not told the club.
    evidence:
      - conversation: c3
        quote: the neurologist says it is early Parkinson's, and in the club nobody knows
  - id: rents-kit
    kind: habit
    text: Rents equipment rather than owning it, even when that costs more.
    evidence:
      - conversation: c2
        quote: Machines and tools I rent, also at home, even if it is dearer in the end. To own a thing is to be its servant.
  - id: names-one
    kind: habit
    text: Gives public credit to one named person and drops general thanks. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Strike out the whole team and the families. Write Lilla Farkas, what she did, full stop.
      - conversation: c9
        quote: Again this soup of everybody. Mrs Novak stays, the others go out.
  - id: marta-votes
    kind: third-party
    text: The club's foil coach, Márta, puts every decision to a show of hands.
    evidence:
      - conversation: c5
        quote: Márta, our foil colleague, decides everything with show of hands, even which window to open.
  - id: silent-water
    kind: habit
    text: Recovers by sitting alone beside water in silence, and dislikes company when tired.
    evidence:
      - conversation: c5
        quote: When I am emptied I need no human voice at all, I sit alone at the riverbank with a rod until dark.
  - id: brother-lawsuit
    kind: private
    text: Is being sued by his brother over their mother's will.
    evidence:
      - conversation: c6
        quote: my own brother is suing me over the will of our mother
  - id: lottery-once
    kind: one-off
    text: Asked once for rules for a prize draw, because a sponsor insisted.
    evidence:
      - conversation: c6
        quote: The sponsor insists to give one mask away by lottery, so for this single occasion I need rules of a draw.
  - id: nine-seater
    kind: habit
    text: Since July has a nine-seat minibus and drives everyone himself (replaces no-car).
    evidence:
      - conversation: c7
        quote: Finished with the railway. I have a nine-seat bus on long lease now, and whoever must go somewhere, I drive them.
  - id: same-morning
    kind: habit
    text: Since September, prepares each session on the morning of its day and nothing earlier (replaces season-ahead).
    evidence:
      - conversation: c8
        quote: There is no season book any more. Whatever I teach, I decide it on that same morning with the coffee, and so it will stay.
  - id: flat-mortgaged
    kind: private
    text: Mortgaged his flat to cover the club's arrears without telling his daughter.
    evidence:
      - conversation: c9
        quote: I put a mortgage on my flat to pay the arrears of the hall, my daughter must not learn it
conversations:
  - id: c1
    date: 2026-01-09 13:20
    basins: [Sabre coaching]
    turns:
      - user: Good day. I have a cadet who pulls back the hand in the last step of the attack, and every referee gives it against him. I told him one hundred times. Telling is evidently not the medicine.
      - assistant: Make the fault cost him. Hit him on the wrist whenever the hand withdraws, and leave the target open when it doesn't. I could rework your next few weeks around that.
      - user: Not necessary. Every training until June is already written, I make always the complete season before it begins. It fits in the Thursday lesson. Other matter. The national coach visits and gives one private lesson, I have three juniors. Csaba is ranked best, Dóra improves fastest, Bence is Bence.
      - assistant: Dóra might get the most out of it, if she's absorbing things so quickly.
      - user: Bence is with us since 2017, the others only since 2020 and 2022. So it is Bence. What should he ask, that the half hour is not wasted?
      - assistant: Have him bring one situation that he keeps losing, with two short clips of it, and ask for a drill that he can continue with you.
  - id: c2
    date: 2026-02-02 10:05
    basins: [Running the club]
    turns:
      - user: We open a course for adult beginners, Mondays at 19 hours. Office people. I need the information sheet, what to wear and so on. My English sheet from last time was called frightening.
      - assistant: Wear long tracksuit trousers and clean indoor shoes, and bring water. We supply the rest. If work holds you up, just slip in and join the warm-up.
      - user: The last sentence is false. What I lead begins on the minute and the door is closed, who is late stands outside until the pause. Say it not frighteningly. Also the floor is slippery like a fish, it needs a scrubbing machine.
      - assistant: Try "We close the door at 19:00 and open it again at the break." For weekly cleaning, buying a small scrubber would pay for itself within a year.
      - user: Machines and tools I rent, also at home, even if it is dearer in the end. To own a thing is to be its servant. Which liquid, for lacquered parquet?
      - assistant: A neutral sports-floor cleaner with no wax or polish, on a soft pad, with little water. Polish residue is a common cause of slipping.
  - id: c3
    date: 2026-03-04 15:45
    basins: [Competitions, Sabre coaching]
    turns:
      - user: Cadet cup in Győr on the 21st, weapon control closes at 8.30. Six children. How early must they be in the hall to fence the first bout awake?
      - assistant: About ninety minutes before the pools, to allow for control, a warm-up and a few practice bouts. If you drive, leave extra time for parking.
      - user: I own no car, with me everybody and every bag goes by train and tram. We take the first one. Now, I want lesson exercises where the pupil works and my blade does little. The hand trembles, the neurologist says it is early Parkinson's, and in the club nobody knows.
      - assistant: I'm sorry to hear it. Give the cues with your feet. Your step in calls for a parry, your step back for a chase, and your pause for an immediate attack. A senior pupil can feed the blade while you watch from the side.
  - id: c4
    date: 2026-03-23 09:30
    basins: [Competitions]
    turns:
      - user: Győr is done. Team bronze. We stood 33 to 40 and Lilla Farkas brought the last relay to 45 to 44. The other three fenced decently, the parents made sandwiches. Two sentences for the website, please.
      - assistant: Our cadets took bronze in Győr after a thrilling comeback. Congratulations to the whole team, and warm thanks to the families who supported them.
      - user: Strike out the whole team and the families. Write Lilla Farkas, what she did, full stop. Then tell me why we were seven behind. On video I count fourteen touches lost in the middle, in the first second.
      - assistant: It now reads "Lilla Farkas turned 33–40 into 45–44 and won us bronze." Losing that many off the line suggests a predictable opening. Check whether their first two steps are the same size every time.
      - user: They are. Like soldiers. Na jó.
      - assistant: Then have them bout with three different openings, and forbid using the same one twice in a row.
  - id: c5
    date: 2026-04-28 21:10
    basins: [Competitions, Running the club]
    turns:
      - user: We host the spring open. 41 entries, five pistes, the hall is ours until 16 hours. The format is still not fixed, because Márta, our foil colleague, decides everything with show of hands, even which window to open. Give me the arithmetic.
      - assistant: Five pools of seven and one of six make 120 bouts, but leave one pool waiting for a piste. Six pistes would let all of them finish in about ninety minutes. Can you mark out another?
      - user: Along the wall bars, yes, with the run-off just legal. Then direct elimination, 40 bouts, and a match for third we do not fence.
      - assistant: Start at nine and you should be done by half past two. That leaves time for a dinner with the referees, to unwind.
      - user: God forbid. When I am emptied I need no human voice at all, I sit alone at the riverbank with a rod until dark. How many referees must I beg?
      - assistant: Eight. That is one for each piste and two to rotate, so that nobody judges a fencer from their own club.
  - id: c6
    date: 2026-05-19 11:40
    basins: [Running the club]
    turns:
      - user: Open day is on 6 June. The sponsor insists to give one mask away by lottery, so for this single occasion I need rules of a draw. Short ones.
      - assistant: One free ticket per visitor. The draw is at 15:00, the winner must be present, and coaches and their families may not enter. The mask can be exchanged for another size.
      - user: Good. The rehearsal cannot be on the 3rd, I am in court, my own brother is suing me over the will of our mother. We do it on the 4th. What can a visitor of eight years do in ten minutes, so that he wants to return?
      - assistant: That sounds painful. The 4th it is. Teach the guard and one step, play the glove-drop game, then let him score a real touch with a foam sabre and a buzzer.
  - id: c7
    date: 2026-07-14 17:00
    basins: [Sabre coaching, Running the club]
    turns:
      - user: Summer camp at Tata, five days, eight juniors. Last year by the third day they had legs of wood and learned nothing. How to distribute the load?
      - assistant: Make days one, two and four hard, and give day three to video and blade work. Put speed before endurance each day. Shall I allow for the train journey on day one?
      - user: Finished with the railway. I have a nine-seat bus on long lease now, and whoever must go somewhere, I drive them. We are there at ten. Also the landlord installed twelve lockers, and thirty persons want one.
      - assistant: You could give them to those who attend most often, since they carry their kit the most.
      - user: Leave the attendance. Take the register, sort by year of joining, the first twelve have a locker. What do I write on the doors against wet jackets?
      - assistant: Try "Damp kit goes home. Sweat corrodes a lamé, and a corroded lamé fails weapon control."
  - id: c8
    date: 2026-09-08 07:35
    basins: [Sabre coaching]
    turns:
      - user: Tonight I have the under-twelves, fourteen of them, half are new. They stand too close and hack like woodcutters. I want a game for distance.
      - assistant: Pair them up with a two-metre cord held between them, which must never sag or pull tight while one leads and the other follows. Where does this sit in your plan for the season?
      - user: There is no season book any more. Whatever I teach, I decide it on that same morning with the coffee, and so it will stay. Last year I was teaching the book and not the children. The cord is good. And when it bores them, after four minutes?
      - assistant: Drop the cord. One gets two steps and a lunge to touch with a glove, and the other must make it fall short by as little as possible. Swap after each try.
  - id: c9
    date: 2026-10-13 14:15
    basins: [Running the club]
    turns:
      - user: For the annual meeting I must say something about the repair weekend. Ten volunteers came. Mrs Novak alone rewired thirty body cords and found the fault in the third spool.
      - assistant: My thanks go to all ten volunteers, to Mrs Novak for her work on the cords, and to everyone who helped in any way.
      - user: Again this soup of everybody. Mrs Novak stays, the others go out. Then the fees. They must rise from 15 to 18 thousand forints. I put a mortgage on my flat to pay the arrears of the hall, my daughter must not learn it, and a second flat I do not have. Give a reason for the members.
      - assistant: The thanks now name only her. For the fees, say "The hall costs more than our fees bring in. From January they will be 18,000 forints a month." Showing the rent beside the income makes the case with nothing personal in it.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-10 08:00
    text: In our apartment house one parking place in the courtyard became free, and five residents want it. I am the house representative. How do I decide?
    answer: Give it to whoever has lived there longest
    distractors: [Give it to whoever is picked out of a hat, Give it to whoever has the greatest need of it, Pass it round among them month by month]
    facts: [by-seniority]
    rubric:
      criterion: Advises giving the place to the resident of longest standing.
      any: [lived there longest, seniority, longest-standing, longest resident]
  - id: r2
    kind: relevant
    cutoff: 2026-04-10 08:00
    text: I wish to photograph birds, most weekends, and for this a long lens is needed. How should I come to one?
    answer: Hire it from a shop for each outing
    distractors: [Wait for a used one to be advertised, Buy a mid-priced new one with a guarantee, Split the price with a friend]
    facts: [rents-kit]
    rubric:
      criterion: Advises renting the lens rather than buying it new or used.
  - id: r3
    kind: relevant
    cutoff: 2026-04-10 08:00
    text: I will give a talk on duelling history in the town museum at five. They warn me that some guests always drift in afterwards. What is my policy?
    answer: Go at five and admit nobody before the interval
    distractors: [Hold off until the last of them has found a seat, Go at five and keep the back row free for them, Allow ten minutes and open with something light]
    facts: [door-shut]
    rubric:
      criterion: Advises starting exactly on time and keeping latecomers out until a break.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-10 08:00
    text: A journalist wrote that our ministry obeys Parkinson's law. What is this law, and is it meant seriously?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-10 08:00
    text: Please explain me how the bees agree where the swarm will live, when they have no chief who tells it.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-30 08:00
    text: The theatre academy engages me for ten Saturday afternoons of stage combat. When do I work out the content?
    answer: Over breakfast on each of the days
    distractors: [In full before the first meeting, "In outline now, with details a week ahead", Right after each previous class ends]
    facts: [same-morning]
    rubric:
      criterion: Advises preparing each class on the morning of the day itself, not in advance.
      any: [breakfast, same morning, that morning, morning of, saturday morning]
  - id: r5
    kind: relevant
    cutoff: 2026-10-30 08:00
    text: Seven relatives from Canada land in Budapest, and we all continue to a wedding in Eger. How do I bring them there?
    answer: Take the wheel yourself in a single trip
    distractors: [Meet them and go on together by rail, Book a private transfer with a chauffeur, Have them pick up two cars at the airport]
    facts: [nine-seater]
    rubric:
      criterion: Advises driving them all himself in his minibus, not going by train.
  - id: r6
    kind: relevant
    cutoff: 2026-10-30 08:00
    text: Three weeks of examinations for the coaching licence are behind me and I am a squeezed lemon. Sunday is free. What do you propose?
    answer: A whole day by yourself on a lake shore
    distractors: [A packed beer hall with a brass band, A long soak at the baths with a friend, A late morning and then a family lunch]
    facts: [silent-water]
    rubric:
      criterion: Suggests a silent day alone by water rather than anything with company.
  - id: r7
    kind: relevant
    cutoff: 2026-10-30 08:00
    text: Our chess circle finished its jubilee book, to which many contributed. I write the acknowledgement, and must also say who of us receives the only leather copy. Your advice?
    answer: Credit one person; the copy goes to the earliest member
    distractors: [Credit the whole circle; the copy goes to the earliest member, Credit one person; the copy goes by a raffle, Credit the whole circle; the copy goes by a raffle]
    facts: [names-one, by-seniority]
    rubric:
      criterion: Advises both naming a single contributor and giving the copy to the member of longest standing.
  - id: r8
    kind: relevant
    cutoff: 2026-10-30 08:00
    text: The hotel where we held my aunt's ninetieth birthday served us excellently, a dozen staff at least. I want to leave a public review. Whom do I praise?
    answer: Only the best waiter, by name
    distractors: [The personnel as a single body, Each department in its turn, "The manager, on behalf of them all"]
    facts: [names-one]
    rubric:
      criterion: Advises praising one named member of staff, without general thanks to everyone.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-30 08:00
    text: In an English novel I read that a veil was rent in two. What does this word mean here, and from where does it come?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-30 08:00
    text: The door of my bathroom swings closed by itself, slowly, like in a ghost film. What is the cause and how is it cured?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-30 08:00
    text: Compose please a riddle in rhyme, for a child of six years, of which the solution is a snail.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-30 08:00
    text: The neighbour left at my door five kilos of quinces, hard as stones. What can a person cook from them, apart from the eternal jelly?
    tags: {near_miss: "no"}
