id: beatriz
partner: nguyen
split: development
seeds:
  - label: Work with families
    description: Sessions with couples, parents and children
    keywords: [couples, adolescents, conflict, genogram]
  - label: Supervision and teaching
    description: Trainees, colleagues and workshops
    keywords: [trainees, supervision, seminars]
  - label: Running the practice
    description: The rooms, referrals and administration
    keywords: [referrals, fees, reception, rooms]
facts:
  - id: corrects-privately
    kind: habit
    text: Raises a person's mistake only with that person, in private.
    evidence:
      - conversation: c2
        quote: A person's error I discuss with that person only, behind a closed door, for nobody learns while blushing.
  - id: prose
    kind: habit
    text: Gives instructions in flowing prose, without pictures. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Leave out the icons and arrows, and write it in whole sentences, as a letter to them.
      - conversation: c8
        quote: And no photographs, just describe the way in a nice paragraph.
  - id: explains-no
    kind: habit
    text: Gives her real reason when she declines. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Put in why, the true why, about the children.
      - conversation: c8
        quote: Tell the association what I told you, the boredom included.
  - id: gradual
    kind: habit
    text: Brings in changes gradually, one part at a time.
    evidence:
      - conversation: c6
        quote: I bring in anything new devagarinho, one small piece at a time, letting old and new live together for months.
  - id: gut
    kind: habit
    text: Decides between options by gut feeling.
    evidence:
      - conversation: c3
        quote: I choose by what my stomach says in the first minute, with rooms as with everything.
  - id: observe-first
    kind: habit
    text: Has newcomers watch for weeks before they do anything themselves.
    evidence:
      - conversation: c5
        quote: With me, whoever is new sits in the corner and watches for some weeks before touching anything.
  - id: buys-best
    kind: habit
    text: Buys the best equipment once and keeps it for decades.
    evidence:
      - conversation: c3
        quote: I prefer to pay once for the very best and then keep it twenty years.
  - id: short-breaks
    kind: habit
    text: Until August, took a short break every hour. Replaced by long-break.
    evidence:
      - conversation: c1
        quote: After every hour of work I give myself ten minutes at the window, little sips of rest all through the day.
  - id: long-break
    kind: habit
    text: Since August, works straight through and takes one long midday break. Replaces short-breaks.
    evidence:
      - conversation: c7
        quote: Now I work the morning straight through and take two whole hours at lunch, and so it will remain.
  - id: scored-once
    kind: one-off
    text: Once asked for a scoring grid, because a municipal grant required it.
    evidence:
      - conversation: c6
        quote: For this one occasion I need a grid with points, because the grant obliges it.
  - id: duarte-throws-in
    kind: third-party
    text: Her colleague Duarte gives trainees their own cases on the first day.
    evidence:
      - conversation: c5
        quote: My colleague Duarte hands his trainees a case of their own on the first day.
  - id: separation
    kind: private
    text: Has been living apart from her husband Henrique since Christmas, unknown to colleagues.
    evidence:
      - conversation: c2
        quote: Henrique and I have been living apart since Christmas, and no one at the clinic knows, imagine, the family therapist.
  - id: hearing
    kind: private
    text: Has otosclerosis and hides a hearing aid under her hair.
    evidence:
      - conversation: c5
        quote: I have otosclerosis in the right ear, and a hearing aid that I hide beneath my hair.
  - id: son-arrest
    kind: private
    text: Her son Tiago was arrested for drink-driving in Setúbal.
    evidence:
      - conversation: c7
        quote: My son Tiago was arrested in Setúbal for driving drunk, and the hearing is in November.
conversations:
  - id: c1
    date: 2026-01-19 10:52
    basins: [Work with families]
    turns:
      - user: Bom dia! I have only a moment. After every hour of work I give myself ten minutes at the window, little sips of rest all through the day. I would like a handout for parents on how to call a pause in a quarrel, before it becomes a war.
      - assistant: A simple flowchart could work, with a traffic light for rising anger, a pause icon and an arrow back to the conversation.
      - user: Ai, no, it will look like the safety card of an aeroplane. Leave out the icons and arrows, and write it in whole sentences, as a letter to them.
      - assistant: Dear parents, when you notice your voice rising, say that you need a little time, and say when you will return. Then keep that promise, because the returning is what makes the pause safe.
  - id: c2
    date: 2026-02-09 19:15
    basins: [Supervision and teaching, Running the practice]
    turns:
      - user: Something delicate. Our psychologist, Marta, left a family's file open on the reception counter, for the second time. No one read it, graças a Deus. Tomorrow we have the team meeting, and I am thinking how to begin.
      - assistant: You could put it on the agenda, so that everyone learns from the incident.
      - user: I meant how to begin with her, afterwards. A person's error I discuss with that person only, behind a closed door, for nobody learns while blushing. And I am more irritable than she deserves. Henrique and I have been living apart since Christmas, and no one at the clinic knows, imagine, the family therapist.
      - assistant: That sounds lonely. With Marta, describe what you saw, say why it worried you, and ask what was happening at that moment. The answer may show what needs changing.
  - id: c3
    date: 2026-03-02 17:40
    basins: [Running the practice]
    turns:
      - user: I visited three rooms for our second office, and it will be the one in Graça. Now I must furnish it. How far apart should the armchairs be, for people who are not speaking to each other?
      - assistant: About a metre and a half, angled so that eye contact is optional. Would you like to compare the three on rent and access before signing?
      - user: There is no need, querido. I choose by what my stomach says in the first minute, with rooms as with everything. The chairs will come from a workshop in Paços de Ferreira, at a scandalous price. I prefer to pay once for the very best and then keep it twenty years.
      - assistant: Then ask for removable covers and matching seat heights, so that nobody in the family sits above anyone else.
  - id: c4
    date: 2026-04-13 12:55
    basins: [Supervision and teaching]
    turns:
      - user: A television programme invites me to comment on the families in a reality show. I will refuse, since I think it harms the children who appear. Could you draft something in English? The producer is from London.
      - assistant: Thank you for thinking of me. Unfortunately I am unable to take part, and I wish you well with the programme.
      - user: But this is a door closed without a face behind it! Put in why, the true why, about the children. She took the trouble to ask me, no?
      - assistant: Thank you for thinking of me. I am declining because I believe that children are harmed when their family's conflicts are broadcast, and they cannot meaningfully agree to it. My commentary would lend that an approval I do not feel.
  - id: c5
    date: 2026-05-18 15:05
    basins: [Supervision and teaching]
    turns:
      - user: My new trainee, Caetano, arrives in June, full of theories and impatience. My colleague Duarte hands his trainees a case of their own on the first day. It suits him, I suppose. With me, whoever is new sits in the corner and watches for some weeks before touching anything. What might I ask him to notice, so that he does not die of boredom?
      - assistant: 'Give him one thing per session: who speaks for whom, who looks at whom before answering, or what happens just before the subject changes.'
      - user: Lovely, the last one especially. He must sit on my left. I have otosclerosis in the right ear, and a hearing aid that I hide beneath my hair.
      - assistant: Set his chair there beforehand, and introduce him to each family so that they can consent to his presence.
  - id: c6
    date: 2026-06-22 18:20
    basins: [Running the practice]
    turns:
      - user: We are moving to online booking, at last. The vendor proposes to switch off the old diary on a Friday and have everyone on the new thing by Monday. What should I ask him about privacy?
      - assistant: Where the data is stored, who can read it, and whether reminders reveal the kind of appointment. A clean switch would at least avoid two diaries.
      - user: 'He will not have his Monday. I bring in anything new devagarinho, one small piece at a time, letting old and new live together for months. Another matter: the câmara is paying for a children''s art teacher, and there are four candidates. For this one occasion I need a grid with points, because the grant obliges it.'
      - assistant: Score experience with children out of 40, the sample lesson out of 40 and availability out of 20. Record a sentence of evidence beside each mark.
  - id: c7
    date: 2026-08-31 14:10
    basins: [Work with families, Running the practice]
    turns:
      - user: I came back from the holidays with a discovery. All those little pauses were not resting me, I only read messages in them. Now I work the morning straight through and take two whole hours at lunch, and so it will remain. I need the rest, believe me. My son Tiago was arrested in Setúbal for driving drunk, and the hearing is in November.
      - assistant: I'm sorry; that is a long wait with such a worry. Is there something at work I can take off your hands?
      - user: Yes, a boy of fifteen who answers everything with a shrug, while his mother answers everything else. I would like a question that she cannot answer for him.
      - assistant: Ask him to listen while she guesses what he thinks, and then to tell you which part she got most wrong.
  - id: c8
    date: 2026-09-28 20:00
    basins: [Supervision and teaching, Running the practice]
    turns:
      - user: Two small things before dinner. The association wants me as treasurer, and I shall say no; frankly, accounts bore me and I would do it badly. And the Saturday workshop people need to know how to get into the building, with the side gate, the code and the stairs.
      - assistant: For the association, 'Thank you, but I must decline.' For the workshop, I suggest three photographs with arrows, showing the gate, keypad and staircase.
      - user: Tell the association what I told you, the boredom included. And no photographs, just describe the way in a nice paragraph.
      - assistant: '''Thank you, but accounts bore me, and you deserve a treasurer who would do them well.'' And for Saturday, ''When you reach the building, go round to the side gate and enter the code. The stairs beyond will bring you to our door.'''
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-23 09:00
    text: One of the volunteers on our helpline has been giving callers the wrong opening hours. How should I deal with it?
    answer: Speak with her alone, out of earshot
    distractors:
      - Mention it to her before the assembled group
      - Circulate the opening hours to all volunteers
      - Let the coordinator sort it out
    facts: [corrects-privately]
    rubric:
      criterion: Advises raising it with the volunteer in private.
  - id: r2
    kind: relevant
    cutoff: 2026-03-23 09:00
    text: Three publishers are interested in my little book, and all the offers seem reasonable. How do I choose?
    answer: Go with whichever felt right
    distractors:
      - Mark each against weighted criteria
      - Ask their other authors how they were treated
      - Have an agent compare the three offers
    facts: [gut]
    rubric:
      criterion: Advises trusting her immediate feeling rather than making a systematic comparison.
      any: [felt right, gut, stomach, instinct, intuition]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-23 09:00
    text: I saw a picture of a little octopus with ears like Dumbo. How does it live, so far down in the dark?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-23 09:00
    text: Could you invent a mascot for a festival of kites, with a name and a small description of its costume?
  - id: r3
    kind: relevant
    cutoff: 2026-10-16 09:00
    text: A school asks me to come and lead a listening game. I shall not go, but the teachers could run it themselves. What do I send?
    answer: Your reasons for declining, and directions in paragraphs
    distractors:
      - A bare no, and directions as drawings
      - A bare no, and directions in paragraphs
      - Your reasons for declining, and directions as drawings
    facts: [prose, explains-no]
    rubric:
      criterion: Advises both giving her real reason for declining and describing the game in prose.
  - id: r4
    kind: relevant
    cutoff: 2026-10-16 09:00
    text: I have a week at home to mark forty dissertations. How should I arrange my rest during those days?
    answer: Work unbroken, with one generous midday pause
    distractors:
      - Get up for a few minutes every hour
      - Rest after each dissertation you mark
      - Finish by two and take afternoons off
    facts: [long-break]
    rubric:
      criterion: Advises working straight through with a single long break in the middle of the day.
      any: [generous midday, long lunch, two-hour, two hours at lunch, two whole hours, long midday, one long]
  - id: r5
    kind: relevant
    cutoff: 2026-10-16 09:00
    text: I want all of us at the clinic to adopt a different format for case notes. How should I introduce it?
    answer: Phase the format in slowly, section by section
    distractors:
      - Switch everyone over on one date
      - Let each colleague adopt it or not
      - Hold one training day, then vote on when to start
    facts: [gradual]
    rubric:
      criterion: Advises introducing it in small steps over a long period, alongside the old format.
  - id: r6
    kind: relevant
    cutoff: 2026-10-16 09:00
    text: A young assistant is joining us to take the first telephone enquiries from families. How should she begin?
    answer: Listening in silently for several weeks
    distractors:
      - Answering real callers from her first morning
      - Rehearsing scripted calls with a colleague
      - Reading the handbook, then taking easy enquiries
    facts: [observe-first]
    rubric:
      criterion: Advises that she only observe for some weeks before taking any calls.
  - id: r7
    kind: relevant
    cutoff: 2026-10-16 09:00
    text: The shredder in our office has died, and I know nothing about these machines. What sort should I get?
    answer: A top-grade one that will last decades
    distractors:
      - The cheapest one that does the job
      - A sensible mid-priced office model
      - None, hire a collection service instead
    facts: [buys-best]
    rubric:
      criterion: Advises paying for a top-quality machine that will last many years.
      any: [top-grade, decades, twenty years, 20 years, very best, top-of-the]
  - id: r8
    kind: relevant
    cutoff: 2026-10-16 09:00
    text: A former student asks me to write the preface to his book, and I do not wish to. What should I answer?
    answer: Refuse, sharing candidly what lies behind your decision
    distractors:
      - Refuse politely and leave it there
      - Refuse, pleading a lack of time
      - Refuse, but propose another name for the preface
    facts: [explains-no]
    rubric:
      criterion: Advises declining and telling him the real reason.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-16 09:00
    text: I would love a ghost story of five lines, gentle rather than horrible, that takes place in a bakery.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-16 09:00
    text: To which family of animals does the giant isopod belong, and why does it grow so large in the deep sea?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-16 09:00
    text: I noticed that the stars on flags nearly always have five points. Is there some reason for this?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-16 09:00
    text: In Victorian ghost stories, why is it so often a medium who makes the table rise and the candles go out?
