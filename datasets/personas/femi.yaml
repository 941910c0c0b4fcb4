id: femi
partner: wanda
split: development
seeds:
  - label: Recording sessions
    description: Tracking singers, drums and horns
    keywords: [vocals, microphones, drums, takes]
  - label: Mixing and arranging
    description: Shaping Afrobeats and highlife records
    keywords: [mix, bass, arrangement, mastering]
  - label: Studio business
    description: Dealing with artists, labels and equipment
    keywords: [labels, invoices, gear, releases]
facts:
  - id: one-at-a-time
    kind: habit
    text: Finishes one project before touching another.
    evidence:
      - conversation: c1
        quote: one project lives on my desk till it's delivered, everybody else dey queue.
  - id: rebuild
    kind: habit
    text: Starts again from blank when a piece of work is faulty, rather than repairing it. Shown only by choices.
    evidence:
      - conversation: c2
        quote: nah, i've opened an empty session already, dragging the raw audio in and doing the whole thing again.
      - conversation: c6
        quote: leave that one, bin it, we write a new one from line one.
  - id: tinnitus
    kind: private
    text: Has tinnitus and hearing loss in his right ear, hidden from clients.
    evidence:
      - conversation: c2
        quote: i've got tinnitus and a dip in the right ear, no client can ever hear about that.
  - id: number-names
    kind: habit
    text: Names files with serial numbers rather than descriptions. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: abeg just 0412, 0413, 0414 and carry on like that.
      - conversation: c6
        quote: it's 0587.
  - id: flat-fee
    kind: habit
    text: Charges a flat price per job (until August, then replaced by hourly).
    evidence:
      - conversation: c3
        quote: i give one price for the whole job, however long it takes me.
  - id: hide-rough
    kind: habit
    text: Shows nobody his work until it is finished.
    evidence:
      - conversation: c3
        quote: nobody tastes my stew while it's on the fire, they hear it when it's done done.
  - id: push-through
    kind: habit
    text: Stays at a problem without a break until it gives way.
    evidence:
      - conversation: c4
        quote: when a thing is blocking me i don't leave this chair till it surrenders.
  - id: bisi-asks
    kind: third-party
    text: His studio neighbour Bisi phones her old teacher whenever she is stuck.
    evidence:
      - conversation: c4
        quote: Bisi next door rings her old teacher any time she's stuck, poor man.
  - id: tax-debt
    kind: private
    text: Owes HMRC 38,000 pounds, which his wife Tolu does not know.
    evidence:
      - conversation: c5
        quote: i owe HMRC 38k and my wife Tolu has no idea.
  - id: rent-gear
    kind: habit
    text: Rents equipment for each job rather than owning it.
    evidence:
      - conversation: c5
        quote: i hire what the job needs and it goes back in the van monday, owning gear is just dusting.
  - id: royalty-once
    kind: one-off
    text: Took a share of earnings in place of a fee once, as a favour to his cousin.
    evidence:
      - conversation: c6
        quote: my cousin's broke so for this one single i'm taking a cut of the earnings instead of a fee, family favour, never again.
  - id: ghost
    kind: private
    text: Ghost-produced the last album of his church's pastor, Dayo Akande, under a secrecy agreement.
    evidence:
      - conversation: c6
        quote: i ghost produced Pastor Dayo Akande's last album under NDA and my cousin attends that church.
  - id: tell-now
    kind: habit
    text: Reports his own mistakes at once, before he has a remedy.
    evidence:
      - conversation: c7
        quote: if i mess up you hear it from me that minute, even when i've got no fix to offer yet.
  - id: hourly
    kind: habit
    text: Since August, charges for time spent (replaces flat-fee).
    evidence:
      - conversation: c8
        quote: from this month the meter runs, 70 quid for every hour i work, for everybody.
conversations:
  - id: c1
    date: 2026-01-14 23:15
    basins: [Mixing and arranging]
    turns:
      - user: omo this log drum and the bass are fighting like co-tenants. sounds huge in the room, pure mud in the car. track 3 of Amara's EP, been on it since monday
      - assistant: Give one of them the lowest octave and trim the other there, then shorten the log drum's tail. Switching to another client's record for a day might refresh your ears.
      - user: there is no other record lol. one project lives on my desk till it's delivered, everybody else dey queue. ok bass gets the basement. where do i cut the drum
      - assistant: Try a high-pass around 70 Hz, then add some saturation so that it still speaks on small speakers. Check the pair in mono before going back to the car.
  - id: c2
    date: 2026-02-06 15:40
    basins: [Mixing and arranging, Recording sessions]
    turns:
      - user: something in this session is making the backing vox phasey. 90 tracks, buses feeding buses. could be my head sef. i've got tinnitus and a dip in the right ear, no client can ever hear about that. but the meter agrees with me
      - assistant: Then trust the meter. It is probably one duplicated send with uncompensated delay. Mute the buses in turn and you could repair it in ten minutes.
      - user: nah, i've opened an empty session already, dragging the raw audio in and doing the whole thing again. what do i call the exports
      - assistant: Something descriptive, such as Amara_backing_vocals_chorus_dry.
      - user: abeg just 0412, 0413, 0414 and carry on like that. do they all need to start from bar one
      - assistant: Yes. Export 0412 onward from the same start point, with processing off, so that they line up.
  - id: c3
    date: 2026-03-03 11:20
    basins: [Studio business]
    turns:
      - user: label wants a quote for four songs with their new boy. i give one price for the whole job, however long it takes me. thinking 6k. what am i forgetting, last time the session players ate my profit
      - assistant: List musicians and mastering separately, and say who pays for them. You could also offer weekly rough bounces so the label feels involved.
      - user: God forbid. nobody tastes my stew while it's on the fire, they hear it when it's done done. just give me a clean line for the email, something that sounds like i own a suit
      - assistant: The fee for producing four songs is £6,000, excluding session musicians and mastering. Completed mixes will be delivered together on the agreed date.
  - id: c4
    date: 2026-04-09 02:35
    basins: [Mixing and arranging]
    turns:
      - user: four hours on this bridge and it still feels like a bus stop. song's in F, same four chords all through, talking drum comes in second verse. the last chorus just doesn't lift when it lands
      - assistant: It is very late. Sleep might solve this faster than I can. Otherwise, remove the kick and bass for eight bars and hold off the home chord.
      - user: sleep ke? when a thing is blocking me i don't leave this chair till it surrenders. Bisi next door rings her old teacher any time she's stuck, poor man. give me the chords
      - assistant: Try B flat, A minor, G minor, then two bars of suspended C. Let the talking drum answer the vocal alone, and leave one beat of silence before the chorus.
  - id: c5
    date: 2026-05-05 13:05
    basins: [Recording sessions, Studio business]
    turns:
      - user: highlife horns on the 20th. trumpet, tenor, trombone, all in my small live room. i want that warm old Accra sound, not the shiny thing that cuts your face. which mics
      - assistant: A pair of ribbons about a metre back, with the players balancing themselves. If you record horns often, a used pair would pay for itself within a year.
      - user: i hire what the job needs and it goes back in the van monday, owning gear is just dusting. no spare cash anyway. i owe HMRC 38k and my wife Tolu has no idea. what else do i put on the order
      - assistant: That sounds stressful, and HMRC does arrange payment plans. For the session, add a quiet high-gain preamp, two heavy stands and a couple of screens.
  - id: c6
    date: 2026-06-02 19:50
    basins: [Studio business]
    turns:
      - user: need wording for a small agreement. my cousin's broke so for this one single i'm taking a cut of the earnings instead of a fee, family favour, never again. my old contract has two clauses that contradict each other
      - assistant: Paste it here and I can amend those two clauses, leaving the rest as it is.
      - user: leave that one, bin it, we write a new one from line one. and no credits list attached. i ghost produced Pastor Dayo Akande's last album under NDA and my cousin attends that church.
      - assistant: 'From scratch, then: the parties, the recording, your percentage, which costs come off first, and when statements are due. Save it as Cousin_single_producer_agreement.'
      - user: it's 0587. put 20 percent
      - assistant: 0587, at 20 percent of net receipts from the recording.
  - id: c7
    date: 2026-07-13 16:25
    basins: [Recording sessions]
    turns:
      - user: wahala. i just recorded over Zainab's best take, the one where she cried. ten minutes ago. she's on the train home thinking we have it. is there any way back
      - assistant: Possibly. Stop writing to that drive and look in the audio folder, since most recording is non-destructive. You could wait to tell her until you know.
      - user: already texted her. if i mess up you hear it from me that minute, even when i've got no fix to offer yet. she sent one skull emoji. ok folder's open, what am i looking for
      - assistant: Sort by creation time and find a file as long as that take. Copy it to another drive before opening it. Its timestamp should let you place it back in position.
  - id: c8
    date: 2026-08-19 10:45
    basins: [Studio business, Mixing and arranging]
    turns:
      - user: that label job finally closed. nineteen recalls after delivery. NINETEEN. i did the maths and the guy who brings my suya earned more per day. now they want a deluxe edition with two acoustic versions
      - assistant: Before agreeing, you could raise the package price and cap the revisions at two rounds.
      - user: package is dead and buried. from this month the meter runs, 70 quid for every hour i work, for everybody. so, acoustic versions. how do i keep the bounce with no drums, i don't want campfire music
      - assistant: Let a palm-muted guitar carry the kick pattern and a second, high guitar play the offbeats. Keep the singer's original phrasing, since much of the groove lives there.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-06-15 12:00
    text: three podcasts all want theme music from me by end of next month. how do i lay out the weeks
    answer: Complete each before opening the next
    distractors: [Rotate among all three every day, 'Do all the writing, then all the mixing', Follow whichever client is chasing hardest]
    facts: [one-at-a-time]
    rubric:
      criterion: Advises finishing one theme completely before starting another.
  - id: r2
    kind: relevant
    cutoff: 2026-06-15 12:00
    text: i've got 200 street recordings from my Lagos trip to put away. how should i label the files
    answer: Give them plain running numbers, nothing more
    distractors: [Spell out in words what each contains, Label the files by date and street, Leave them untitled and tag by mood]
    facts: [number-names]
    rubric:
      criterion: Advises plain serial numbers as file names rather than descriptive names.
      any: [serial, running number, sequential, consecutive]
  - id: r3
    kind: relevant
    cutoff: 2026-06-15 12:00
    text: writing my bio for a festival and i've hit a wall on the second paragraph. what now
    answer: Keep working until it cracks
    distractors: [Drop it and return tomorrow morning, Phone a mentor for their advice, Borrow the shape of another artist's bio]
    facts: [push-through]
    rubric:
      criterion: Advises staying at it now until it is solved, without a break or outside help.
  - id: u1
    kind: unrelated
    cutoff: 2026-06-15 12:00
    text: how do scientists work out the mass of a planet that's going round some other star, nobody can weigh it
  - id: u2
    kind: unrelated
    cutoff: 2026-06-15 12:00
    text: i want a short bedtime story about a tortoise who carries the moon home in a basket, can you do me one
  - id: r4
    kind: relevant
    cutoff: 2026-10-08 12:00
    text: a theatre company wants me to do sound design for their new play. how should i charge them
    answer: Bill for the time you actually log
    distractors: [Name one sum covering the entire play, Take a share of ticket sales, Ask for a monthly retainer through the run]
    facts: [hourly]
    rubric:
      criterion: Advises charging by the hour.
      any: [hourly, per hour, by the hour, an hour, time you actually]
  - id: r5
    kind: relevant
    cutoff: 2026-10-08 12:00
    text: my studio budget spreadsheet is giving totals that make no sense. what's my move here
    answer: Redo it in a blank spreadsheet
    distractors: [Trace the bad formula and mend just that, Roll back to the last copy that made sense, Hand the spreadsheet to a bookkeeper]
    facts: [rebuild]
    rubric:
      criterion: Advises making a new spreadsheet from scratch rather than repairing the old one.
      any: [from scratch, blank, rebuild, start fresh, start over]
  - id: r6
    kind: relevant
    cutoff: 2026-10-08 12:00
    text: i want to start filming live performances every couple of months and i've got no camera. how do i sort that
    answer: Get a camera on paid loan every time
    distractors: [Buy a decent used camera to keep, Make do with the phone you've got, Bring in a videographer who has their own]
    facts: [rent-gear]
    rubric:
      criterion: Advises renting a camera for each shoot rather than buying one.
      any: [rent, paid loan, hire a camera, hire the, hire one]
  - id: r7
    kind: relevant
    cutoff: 2026-10-08 12:00
    text: just noticed i put the wrong songwriter name on a release that went out friday. how do i handle it with the artist
    answer: Own up now, before knowing the remedy
    distractors: ['Work out the correction, then tell the artist', Let the distributor send a notice, Mention it at your next session together]
    facts: [tell-now]
    rubric:
      criterion: Advises telling the artist immediately, before a fix has been worked out.
  - id: r8
    kind: relevant
    cutoff: 2026-10-08 12:00
    text: a college asked me to make two online courses for them. how do i run the work and keep them in the picture
    answer: Build them in sequence, revealing only polished results
    distractors: ['Build them in parallel, sharing early drafts', 'Build them in sequence, sharing early drafts', 'Build them in parallel, revealing only polished results']
    facts: [hide-rough, one-at-a-time]
    rubric:
      criterion: Advises both finishing one course before the other and showing the college only finished work.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-08 12:00
    text: why are there so many gaps in the fossil record, like whole millions of years where nothing shows up
  - id: u4
    kind: unrelated
    cutoff: 2026-10-08 12:00
    text: i saw that some dinosaur tracks are still sitting in riverbeds. how does a footprint even last that long
  - id: u5
    kind: unrelated
    cutoff: 2026-10-08 12:00
    text: what would actually happen to the earth if the moon just disappeared one night, no explosion or anything
  - id: u6
    kind: unrelated
    cutoff: 2026-10-08 12:00
    text: i'm after a funny twist for a bedtime story where a goat refuses to take off his wellies. any ideas
