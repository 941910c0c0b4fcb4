id: noor
partner: rafael
split: development
seeds:
  - label: Casework
    description: Disputes between tenants and landlords
    keywords: [tenancy, hearings, disrepair, possession]
  - label: Legal writing
    description: Statements, letters of advice and consultation responses
    keywords: [witness, letter, advice, counsel]
  - label: Law centre
    description: Trainees, funders and the running of the office
    keywords: [trainee, trustees, funding, clinic]
facts:
  - id: outline-first
    kind: habit
    text: Outlines a document in full before drafting it.
    evidence:
      - conversation: c1
        quote: I never draft a sentence until every heading and sub-point is mapped out, so no prose yet.
  - id: one-recommendation
    kind: habit
    text: Wants one recommendation rather than a menu of options.
    evidence:
      - conversation: c2
        quote: Whenever I ask for advice I want a single recommendation, because a menu merely hands the job back to me.
  - id: hardest-first-thing
    kind: habit
    text: Does the hardest task first thing in the morning.
    evidence:
      - conversation: c3
        quote: The hardest job always gets the first hour of my morning, and tomorrow that is the Pellow appeal.
  - id: conclusion-on-top
    kind: habit
    text: Puts the conclusion at the top of a document. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Move 'the notice is invalid' to line one and put the reasons underneath.
      - conversation: c8
        quote: You have buried the result, so lift it to the top and let the figures follow.
  - id: finishes-early
    kind: habit
    text: Finishes work several days before its deadline.
    evidence:
      - conversation: c5
        quote: I have everything finished four or five days before it is due, and have done since law school.
  - id: works-in-bustle
    kind: habit
    text: Concentrates best among noise and people, and avoids silent rooms.
    evidence:
      - conversation: c6
        quote: I do my serious reading in the station cafe, as I can only concentrate with clatter and strangers talking round me.
  - id: chases-by-phone
    kind: habit
    text: Until the summer, chased people by telephone. Replaced by chases-in-writing.
    evidence:
      - conversation: c4
        quote: When somebody owes me a reply I ring them, so no chasing letter, thank you.
  - id: chases-in-writing
    kind: habit
    text: Since July, chases people by email only. Replaces chases-by-phone.
    evidence:
      - conversation: c7
        quote: I have given up ringing people to chase them, and from now on every reminder goes by email, whoever it is for.
  - id: tortoise
    kind: private
    text: Keeps a tortoise called Denning, who hibernates in a fridge.
    evidence:
      - conversation: c1
        quote: I must leave at five to weigh Denning, my tortoise, who is hibernating in the spare fridge.
  - id: brothers-loan
    kind: private
    text: Lent her brother Tariq 9,000 pounds for a failed launderette and has not been repaid.
    evidence:
      - conversation: c3
        quote: Lunch is with my brother Tariq, who still owes me the £9,000 he sank into that launderette.
  - id: otosclerosis
    kind: private
    text: Has otosclerosis in her left ear and is to have surgery in December.
    evidence:
      - conversation: c8
        quote: Between ourselves, the December absence is an operation for otosclerosis in my left ear.
  - id: pictures-once
    kind: one-off
    text: Once asked for a case summary as captioned pictures, for one client who reads little English.
    evidence:
      - conversation: c6
        quote: Just for this client, turn the summary into a strip of pictures with tiny captions.
  - id: gareth-daily-slice
    kind: third-party
    text: Her colleague Gareth does an equal slice of a job each day, right up to the due date.
    evidence:
      - conversation: c5
        quote: Gareth does an identical small slice every day right up to the due date, and it seems to suit him.
conversations:
  - id: c1
    date: 2026-02-03 09:15
    basins: [Casework, Legal writing]
    turns:
      - user: Witness statement for Mrs Adeyemi, black mould in both bedrooms. I never draft a sentence until every heading and sub-point is mapped out, so no prose yet. What am I missing after tenancy, defects and complaints?
      - assistant: The landlord's inspections, any works attempted, the effect on the household, and damaged belongings.
      - user: Good. Split inspections by date; there were three. I must leave at five to weigh Denning, my tortoise, who is hibernating in the spare fridge. Where do the photographs go?
      - assistant: Exhibit them under defects, room by room, each with the date it was taken.
  - id: c2
    date: 2026-02-11 14:05
    basins: [Casework]
    turns:
      - user: The council's surveyor says condensation. Our client says the gutter has been hanging off since August. We have money for very little. Next step?
      - assistant: You could instruct your own surveyor, propose a joint expert, put written questions to theirs, or request the repair logs.
      - user: That is four steps. The hearing is in May and the ceiling is sagging now. Whenever I ask for advice I want a single recommendation, because a menu merely hands the job back to me.
      - assistant: Request the repair logs. They cost nothing and may show that the council already knew about the gutter.
  - id: c3
    date: 2026-02-23 17:40
    basins: [Casework]
    turns:
      - user: Sort out Tuesday for me. Two client appointments, legal aid billing, grounds of appeal. Lunch is with my brother Tariq, who still owes me the £9,000 he sank into that launderette.
      - assistant: Billing at eight, clients at ten and eleven, lunch, then the grounds from two?
      - user: No. The hardest job always gets the first hour of my morning, and tomorrow that is the Pellow appeal. Billing requires no brain whatsoever. Leave the clients where they are; one has booked an interpreter.
      - assistant: Grounds at eight, clients at ten and eleven, lunch at one, billing from half past two.
  - id: c4
    date: 2026-03-18 11:20
    basins: [Casework, Legal writing]
    turns:
      - user: Short letter of advice to Mr Kowalczyk. Three points to cover, namely that the landlord's notice names the wrong flat, it allows too little time, and it was never signed. I have checked the law. He is frightened, so keep it civil and simple.
      - assistant: Dear Mr Kowalczyk, I have read the notice. It names the wrong flat, gives you too little time and has no signature. For these reasons, the notice is invalid.
      - user: Move 'the notice is invalid' to line one and put the reasons underneath. Add that he should carry on paying the rent.
      - assistant: Done, with the rent as its own paragraph. Shall I also write to the agents about the tenancy file they promised?
      - user: When somebody owes me a reply I ring them, so no chasing letter, thank you. Just remind me what we asked for.
      - assistant: You will want the signed agreement, the rent account and the deposit certificate.
  - id: c5
    date: 2026-05-06 10:30
    basins: [Legal writing]
    turns:
      - user: The consultation on temporary accommodation closes on Friday the 29th. Gareth is taking the questions on out-of-borough placements and I have suitability. We need case studies, anonymised, and the director's signature. Give me dates.
      - assistant: Case studies by the 15th, both halves written by the 27th, signature on the 28th, submission on the 29th.
      - user: Those will do for his half. Gareth does an identical small slice every day right up to the due date, and it seems to suit him. I have everything finished four or five days before it is due, and have done since law school. Also, the director is in Leeds on the 28th.
      - assistant: Then your half is complete by the 24th. The director approves it on the 26th and signs the whole response on the morning of the 29th, once Gareth's half is in.
      - user: Fine. I shall use the family in the hotel with no kitchen.
      - assistant: Remove the children's ages and the name of the school, since together they could identify the family.
  - id: c6
    date: 2026-06-16 13:10
    basins: [Casework]
    turns:
      - user: New client, Mr Tesfay, reads very little English and the interpreter has cancelled. He needs to understand what happens between now and his hearing. Just for this client, turn the summary into a strip of pictures with tiny captions. Not a house style, before you get ideas.
      - assistant: Four panels would do it. An envelope, 'Bring us your letters'. A desk, 'We meet on 30 June'. A courthouse, 'We go together'. A front door, 'Stay in your home'.
      - user: Serviceable. Make the door the largest. After that I have ninety pages of Court of Appeal to digest, and the office is like a tomb today. I do my serious reading in the station cafe, as I can only concentrate with clatter and strangers talking round me. What should I be looking out for on intentional homelessness?
      - assistant: Watch how the court treats affordability, which expenses it accepts as reasonable, and whether the reviewing officer explained the figures.
  - id: c7
    date: 2026-07-21 15:45
    basins: [Casework]
    turns:
      - user: Thoroughly irritating day. The housing association now denies ever agreeing to replace Mrs Adeyemi's windows. Their officer promised it to me on the telephone, twice, and the judge was unmoved by my attendance note.
      - assistant: That is galling. Will you call the officer's manager to get a fresh date for the works?
      - user: No. I have given up ringing people to chase them, and from now on every reminder goes by email, whoever it is for. Three sentences, please. They have had the surveyor's schedule since April, and I want a start date within seven days.
      - assistant: Please confirm within seven days when the window replacement will begin. You have held the surveyor's schedule since April. If we hear nothing, we will seek our client's instructions on a further application.
      - user: We already have her instructions. Say we will apply.
      - assistant: Amended. The last sentence now reads, 'If we hear nothing, we will apply to the court.'
  - id: c8
    date: 2026-09-15 12:00
    basins: [Law centre]
    turns:
      - user: Paragraph for the trustees on the Thursday clinic. The points are 212 people seen, 61 cases opened, 38 evictions prevented, and the grant runs out in March. It ought to be renewed.
      - assistant: This year the clinic saw 212 people, opened 61 cases and prevented 38 evictions. Its grant expires in March. The clinic has proved its worth and should be funded again.
      - user: You have buried the result, so lift it to the top and let the figures follow. Then a line saying Gareth will cover for me for three weeks in December. Between ourselves, the December absence is an operation for otosclerosis in my left ear. The trustees need only hear 'leave'.
      - assistant: The clinic should be funded again when its grant expires in March. This year it saw 212 people, opened 61 cases and prevented 38 evictions. Gareth will run it during Noor's three weeks of leave in December.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-02 10:00
    text: I have agreed to contribute a chapter to a handbook for student advisers. How should I get going?
    answer: Fix the whole skeleton, then fill it in
    distractors:
      - Pour out rough pages, then discover their shape
      - Dictate it, then tidy the transcript
      - Perfect one sample page, then ask the editor's view
    facts: [outline-first]
    rubric:
      criterion: Advises outlining the whole chapter before drafting any prose.
      any: [outline, skeleton, headings]
  - id: r2
    kind: relevant
    cutoff: 2026-03-02 10:00
    text: An IT consultant is looking into new photocopiers for us. What should I ask her to send back?
    answer: The machine she would buy, and nothing else
    distractors:
      - A shortlist of five machines with their trade-offs
      - A scoring sheet for judging suppliers myself
      - The names of similar offices willing to share experiences
    facts: [one-recommendation]
    rubric:
      criterion: Advises asking for one recommendation rather than a shortlist or comparison.
  - id: r3
    kind: relevant
    cutoff: 2026-03-02 10:00
    text: I must untangle six years of baffling service charge accounts, plus some routine errands. Where in Thursday do the accounts go?
    answer: At eight, before any other business whatsoever
    distractors:
      - At eleven, once the small jobs are cleared
      - At three, following a proper lunch break
      - At midnight, when everyone sleeps
    facts: [hardest-first-thing]
    rubric:
      criterion: Advises doing the accounts first thing in the morning, before the errands.
      any: [first thing, first hour, at eight, before any]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-02 10:00
    text: Give me one name for a narrowboat painted bright yellow.
  - id: u2
    kind: unrelated
    cutoff: 2026-03-02 10:00
    text: Write two lines for a postcard from a rainy week in the Orkneys.
  - id: r4
    kind: relevant
    cutoff: 2026-09-28 10:00
    text: I looked into whether our office should move premises and now have to tell the staff. How should I present it?
    answer: State my verdict, then supply the supporting grounds
    distractors:
      - Walk through the evidence, then reveal my verdict
      - Draw a comic strip, then label it
      - List their likely worries, then answer each one in turn
    facts: [conclusion-on-top]
    rubric:
      criterion: Advises opening with the conclusion and giving the reasons afterwards.
  - id: r5
    kind: relevant
    cutoff: 2026-09-28 10:00
    text: My application to sit as a tribunal judge is due on 30 October. How should I pace it?
    answer: Wrap it all up around the 25th
    distractors:
      - Blitz it on the 29th and 30th
      - Add a little each day until the 30th
      - Complete it today in one sitting
    facts: [finishes-early]
    rubric:
      criterion: Advises finishing about four or five days before the deadline.
  - id: r6
    kind: relevant
    cutoff: 2026-09-28 10:00
    text: I have three free hours at a conference hotel and a dense new statute to absorb. Where should I settle?
    answer: In the lobby, amid the check-in crowds
    distractors:
      - In my room, with the door firmly shut
      - In the garden, under a tree
      - In the study lounge, beside silent delegates
    facts: [works-in-bustle]
    rubric:
      criterion: Recommends a busy, noisy place with people around rather than a quiet one.
      any: [lobby, bustl, clatter, crowds]
  - id: r7
    kind: relevant
    cutoff: 2026-09-28 10:00
    text: The caterer down the road still has not confirmed our volunteers' supper. How do I get an answer?
    answer: Send a written nudge to their inbox
    distractors:
      - Telephone them and speak to the owner
      - Drop in on the way home
      - Ask a colleague who knows them to enquire
    facts: [chases-in-writing]
    rubric:
      criterion: Advises chasing by email rather than by telephone or in person.
      any: [email, e-mail, inbox, written]
  - id: r8
    kind: relevant
    cutoff: 2026-09-28 10:00
    text: I am giving a difficult memorial lecture next month and have nothing on paper. What should my first session look like?
    answer: Start at breakfast time, ordering the sections
    distractors:
      - Start after dark, scribbling whatever comes
      - Start at breakfast time, scribbling whatever comes
      - Start after dark, ordering the sections
    facts: [hardest-first-thing, outline-first]
    rubric:
      criterion: Advises both starting first thing in the morning and outlining before drafting.
  - id: u3
    kind: unrelated
    cutoff: 2026-09-28 10:00
    text: Describe in two sentences what it is like to watch tennis on a clay court.
  - id: u4
    kind: unrelated
    cutoff: 2026-09-28 10:00
    text: Write a one-sentence poster line about the appeal of old black-and-white westerns.
  - id: u5
    kind: unrelated
    cutoff: 2026-09-28 10:00
    text: Describe a market day in Timbuktu in the fifteenth century.
  - id: u6
    kind: unrelated
    cutoff: 2026-09-28 10:00
    text: Write a short rhyme for the tag on a lollipop lady's retirement flowers.
