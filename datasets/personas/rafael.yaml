id: rafael
partner: noor
split: development
seeds:
  - label: Documentaries
    description: Stories and scripts for radio features
    keywords: [episode, narration, series, script]
  - label: Sound
    description: Interviews, field recordings and archive tape
    keywords: [tape, microphone, archive, mix]
  - label: Commissioning
    description: Dealings with stations, funders and contributors
    keywords: [pitch, commissioner, rights, budget]
facts:
  - id: several-alternatives
    kind: habit
    text: Wants several alternatives to choose from.
    evidence:
      - conversation: c1
        quote: Bring me always five or six possibilities, because I only know what I want when I see it beside its cousins.
  - id: deadline-sprint
    kind: habit
    text: Does the work in a sprint just before the deadline.
    evidence:
      - conversation: c2
        quote: Every programme of my life was made in one gallop in the last two days, em cima da hora, and I would not change it.
  - id: messy-draft
    kind: habit
    text: Free-writes a messy draft and finds the structure afterwards.
    evidence:
      - conversation: c3
        quote: I write first a great mess, without stopping, and only afterwards I go looking for the structure inside it.
  - id: hard-work-at-night
    kind: habit
    text: Does the hardest work late at night.
    evidence:
      - conversation: c4
        quote: The difficult things I do after eleven at night, it is the only hour when my head comes to work.
  - id: builds-to-conclusion
    kind: habit
    text: Builds up to the conclusion and gives it last. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Take that first sentence and carry it to the very end, so she walks through the reasons before she arrives.
      - conversation: c8
        quote: Ai, put the microphones, then the hire costs, and only in the last line that we should buy.
  - id: works-in-silence
    kind: habit
    text: Concentrates only alone and in complete silence.
    evidence:
      - conversation: c6
        quote: To read or think I need to be alone in total silence, one spoon in one cup and I am lost.
  - id: chases-in-writing
    kind: habit
    text: Until the summer, chased people by email. Replaced by chases-by-phone.
    evidence:
      - conversation: c4
        quote: When people leave me waiting I chase by email, always, it is more delicate.
  - id: chases-by-phone
    kind: habit
    text: Since August, chases people by telephone. Replaces chases-in-writing.
    evidence:
      - conversation: c7
        quote: So I have retired my little emails, and now anyone who owes me an answer gets a phone call.
  - id: mothers-care-home
    kind: private
    text: His mother Odete has Parkinson's and lives in a care home in Setúbal.
    evidence:
      - conversation: c1
        quote: I am writing from the care home in Setúbal, where my mother Odete lives since the Parkinson's got worse.
  - id: tax-debt
    kind: private
    text: Is paying off 6,400 euros of back tax in instalments.
    evidence:
      - conversation: c2
        quote: The fee goes straight to the 6,400 euros of back tax I am paying in instalments, but enfim.
  - id: cockatiel
    kind: private
    text: Has a one-eyed cockatiel called Comendador, who lives with his former wife.
    evidence:
      - conversation: c7
        quote: She had a bird shouting behind her, just like my one-eyed cockatiel Comendador, who stayed with my ex-wife.
  - id: table-once
    kind: one-off
    text: Once asked for a bare table with no prose, because an insurer's form required it.
    evidence:
      - conversation: c6
        quote: Only this once, give me a dry table with no sentences at all, because their form accepts nothing else.
  - id: ines-dawn
    kind: third-party
    text: His sound engineer Inês does her hardest mixes at dawn.
    evidence:
      - conversation: c4
        quote: Inês, my engineer, does her hardest mixes at six in the morning, fresh like a lettuce.
conversations:
  - id: c1
    date: 2026-01-14 16:20
    basins: [Documentaries]
    turns:
      - user: Olá. I am writing from the care home in Setúbal, where my mother Odete lives since the Parkinson's got worse. She sleeps, so I work a little. I need a title for the programme about the last ferrymen.
      - assistant: How about 'The Other Bank'?
      - user: Pretty, but so lonely, coitado. Bring me always five or six possibilities, because I only know what I want when I see it beside its cousins. Something with the tide, maybe, or with the rope.
      - assistant: Try 'Slack Water', 'Last Crossing', 'Rope and Fog', 'Return Fare' and 'What the Tide Owes'.
  - id: c2
    date: 2026-01-27 18:50
    basins: [Commissioning]
    turns:
      - user: The station said yes to the cork harvesters! Twenty-eight minutes, for the 20th of March. The fee goes straight to the 6,400 euros of back tax I am paying in instalments, but enfim. What must I reserve?
      - assistant: A studio and an engineer. Shall I spread the editing over six weeks?
      - user: Six weeks, que horror. Reserve the 18th and 19th, in the room with the good chair. Every programme of my life was made in one gallop in the last two days, em cima da hora, and I would not change it.
      - assistant: Then request both full days now, with delivery on the 20th.
  - id: c3
    date: 2026-02-09 23:35
    basins: [Documentaries]
    turns:
      - user: I write first a great mess, without stopping, and only afterwards I go looking for the structure inside it. So here I am with eleven pages on the lighthouse keeper's widow, where there is a storm, a soup, and for some reason my old geography teacher.
      - assistant: What keeps returning when you read it back?
      - user: Pois, the soup. She cooked it every time the boat was late, she told me this three times without noticing. The teacher can go, poor man, he never liked me.
      - assistant: Then the three soups could be your three movements, with the storm inside the last.
  - id: c4
    date: 2026-03-31 15:10
    basins: [Documentaries, Sound]
    turns:
      - user: Olha, I have forty hours of tape from the closing of the cannery, nine women who all talk at the same time, magnificent, and I must discover who is the spine of the story. Also the film archive has not answered about the 1974 newsreel. When people leave me waiting I chase by email, always, it is more delicate.
      - assistant: I can draft that reminder. For the tape, could you sit down with your engineer tomorrow morning?
      - user: Inês, my engineer, does her hardest mixes at six in the morning, fresh like a lettuce. We meet mostly through notes left on the desk. The difficult things I do after eleven at night, it is the only hour when my head comes to work. Tell me rather what to listen for.
      - assistant: Listen for the woman the others quote, the one they interrupt least, and the one whose account changes. Any of them could carry it.
      - user: The one who changes, that is Dona Lurdes. First she hated the factory, and by the coffee she was crying for it.
      - assistant: Mark both moments, and leave Inês a note to clean up those passages.
  - id: c5
    date: 2026-05-12 19:25
    basins: [Documentaries, Commissioning]
    turns:
      - user: Help me with a note to Helen, the commissioner, the one who keeps a bicycle in her office and nobody has seen her ride it. We found a second witness to the mine flood, then a box of union cassettes, and the two contradict the official report. It has become two episodes, there is no way around.
      - assistant: Helen, the mine story needs two episodes. We have found a second witness and a box of union cassettes, and both contradict the official report.
      - user: Calma, you served the dessert before the soup. Take that first sentence and carry it to the very end, so she walks through the reasons before she arrives. And say the cassettes were under a bed, it is true and she will like it.
      - assistant: Helen, a second witness has come forward. Then, under a bed, we found a box of union cassettes. They agree with each other, and neither agrees with the official report. The mine story needs two episodes.
  - id: c6
    date: 2026-06-25 12:40
    basins: [Sound]
    turns:
      - user: The insurers want to know what I am taking to the salt pans. One recorder, 900 euros, two microphones, 650 each, and the furry windshield that looks like a dead rabbit, 120. Only this once, give me a dry table with no sentences at all, because their form accepts nothing else.
      - assistant: |-
          Item | Quantity | Euros
          Recorder | 1 | 900
          Microphone | 2 | 1,300
          Windshield | 1 | 120
          Total | 4 | 2,320
      - user: Ugly, perfect. Now, the station offers me a desk in the new open newsroom, with a view, and I have all the salt workers' transcripts to study. To read or think I need to be alone in total silence, one spoon in one cup and I am lost. How do I refuse without offending? The manager chose the plants himself.
      - assistant: You could praise the plants and ask for the old voice booth, offer the desk to a colleague who is in more often, or say the transcripts are confidential and need a closed door.
  - id: c7
    date: 2026-08-18 17:05
    basins: [Commissioning]
    turns:
      - user: You will not believe it. Four months of beautiful messages to the accordionist's daughter about the rights, nothing. Last week I dialled her by accident, from the pocket, and in five minutes all was agreed. She had a bird shouting behind her, just like my one-eyed cockatiel Comendador, who stayed with my ex-wife.
      - assistant: A lucky pocket. Does that clear all the music for the emigration series?
      - user: All but the brass band. I tried the same with the archive and the bishop's secretary, and pronto, both solved before lunch. So I have retired my little emails, and now anyone who owes me an answer gets a phone call. What do I need to get from the bandmaster? He is ninety and talks even more than me.
      - assistant: Find out who composed the march, who owns the recording, and whether he will allow both broadcast and podcast use. Ask, too, who can sign for the band.
  - id: c8
    date: 2026-10-06 23:50
    basins: [Sound]
    turns:
      - user: A small thing, before I return to the shepherds. The cooperative votes on equipment and I must send some lines. We have hired underwater microphones seven times this year, at eighty euros each time, and a pair costs four hundred. My grandfather rented the same donkey for twenty years, so it runs in the family.
      - assistant: We should buy our own underwater microphones. We hired them seven times this year for 560 euros, and a pair costs only 400.
      - user: Ai, put the microphones, then the hire costs, and only in the last line that we should buy. Mention the river programme, everybody loved those eels. The donkey you can leave out, the treasurer has no humour.
      - assistant: Underwater microphones gave us the eels in the river programme. We hired them seven times this year, for 560 euros in all. A pair costs 400. It is time we bought our own.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-02-16 12:00
    text: A designer is making the artwork for my podcast. What should I request for our next meeting?
    answer: A spread of quite different covers
    distractors:
      - A single cover she firmly believes in
      - A blank pad for sketching together
      - A questionnaire about my listeners
    facts: [several-alternatives]
    rubric:
      criterion: Advises asking for several different designs to compare.
      any: [spread of, several, five or six, multiple, alternatives]
  - id: r2
    kind: relevant
    cutoff: 2026-02-16 12:00
    text: A festival wants a ten-minute audio piece from me in four weeks. How do I fit it into my calendar?
    answer: Clear the closing forty-eight hours for it
    distractors:
      - Have it delivered with five days to spare
      - Give it two afternoons every week
      - Make it immediately, while the invitation is fresh
    facts: [deadline-sprint]
    rubric:
      criterion: Advises doing the work in one burst just before the deadline.
      any: [forty-eight hours, 48 hours, last two days, final two days, last minute]
  - id: r3
    kind: relevant
    cutoff: 2026-02-16 12:00
    text: A magazine has asked me for an essay on the art of listening. How do I begin?
    answer: Let pages tumble out and organise later
    distractors:
      - Settle every heading before any prose
      - Study earlier issues and borrow a proven format
      - Polish one opening paragraph until it sings
    facts: [messy-draft]
    rubric:
      criterion: Advises writing a rough draft freely and finding the structure afterwards.
  - id: u1
    kind: unrelated
    cutoff: 2026-02-16 12:00
    text: Invent exactly two names for a shop that sells only umbrellas.
  - id: u2
    kind: unrelated
    cutoff: 2026-02-16 12:00
    text: Describe the view from a train crossing the Mongolian steppe, in three sentences.
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: I have to master a fiendish co-production contract on Wednesday, and the day is otherwise free. When should I sit down with it?
    answer: Around midnight, once everyone is in bed
    distractors:
      - Around sunrise, before anything else can intrude
      - Around ten, after some coffee and the post
      - Around four, following a long walk
    facts: [hard-work-at-night]
    rubric:
      criterion: Advises working on the contract late at night.
      any: [midnight, after eleven, after 11, late at night]
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: The board asked me to find out why our audience fell, and I now know. How should I lay out my report?
    answer: Unfold the clues, naming the cause last
    distractors:
      - Announce the cause first, giving the proof afterwards
      - Tabulate the figures, leaving out all prose
      - Quote listeners, offering no verdict
    facts: [builds-to-conclusion]
    rubric:
      criterion: Advises going through the evidence first and giving the cause at the end.
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: I am spending a month in Glasgow doing background research for a series. What sort of workplace should I find?
    answer: A soundproof cubicle all to myself
    distractors:
      - A corner table in a lively cafe
      - A shared studio with other producers
      - A bench in the park
    facts: [works-in-silence]
    rubric:
      criterion: Advises a place where he is alone and in complete silence.
      any: [soundproof, silence, silent]
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: A university has not told me whether my guest seminar is going ahead. What is my next move?
    answer: Ring the organiser and ask her directly
    distractors:
      - Email the organiser a short, courteous reminder
      - Visit the department and find her
      - Wait one more week before doing anything further
    facts: [chases-by-phone]
    rubric:
      criterion: Advises telephoning as the next step, rather than writing.
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 12:00
    text: I owe a publisher a book proposal by 30 November. What plan would suit me?
    answer: Begin on the 28th, with unplanned scribbling
    distractors:
      - Begin this week, with a detailed contents list
      - Begin on the 28th, with a detailed contents list
      - Begin this week, with unplanned scribbling
    facts: [deadline-sprint, messy-draft]
    rubric:
      criterion: Advises starting just before the deadline, with a free draft that is structured afterwards.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: Write a two-line chant for runners nearing the tape at the end of a marathon.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: Describe what a traveller would have seen at a railway station in Victorian Bombay.
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: Write one cheerful sentence congratulating a neighbour on passing her driving test.
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 12:00
    text: Make up a single tagline for a heist film set on the Moon.
