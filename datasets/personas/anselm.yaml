id: anselm
partner: xiomara
split: development
seeds:
  - label: Parish records
    description: Registers, deeds and papers, and how they are catalogued
    keywords: [registers, catalogue, deeds, transcription]
  - label: The strongroom
    description: Protecting old documents from damp, pests and handling
    keywords: [boxes, humidity, binding, conservation]
  - label: Readers and the parish
    description: Enquirers, volunteers, exhibitions and the church council
    keywords: [enquiries, volunteers, exhibition, council]
facts:
  - id: keeps-versions
    kind: habit
    text: Keeps every superseded version of his work.
    evidence:
      - conversation: c1
        quote: I never discard a superseded draft, and this one will join its eleven predecessors, each with its number.
  - id: one-job
    kind: habit
    text: Finishes one job before opening another.
    evidence:
      - conversation: c4
        quote: I do not open a second piece of work until the first is finished and tied with tape.
  - id: replies-at-once
    kind: habit
    text: Answers each message as it arrives, interrupting other work.
    evidence:
      - conversation: c3
        quote: I answer a letter the moment it lands, whatever is under my pen, for I cannot think with somebody waiting.
  - id: buys-in-bulk
    kind: habit
    text: Buys several years of supplies in one order.
    evidence:
      - conversation: c2
        quote: When I order at all I order for five years, and then have the pleasure of not thinking about it.
  - id: learn-alone
    kind: habit
    text: Has newcomers attempt real work alone from the first day.
    evidence:
      - conversation: c8
        quote: I give a beginner a real box on the first morning and go away, and they may find me when they are stuck.
  - id: explains-errors
    kind: habit
    text: Explains how a mistake of his came about when he apologises. Shown only by corrections.
    evidence:
      - conversation: c6
        quote: 'Put in how it happened: there were two Mary Haddows, I trusted the Victorian index, and I failed to compare their ages.'
      - conversation: c14
        quote: No, they must be told the cause, which is that I copied the date from last year's diary and never looked at the summons.
  - id: spot-checks
    kind: habit
    text: Checks a small sample of a batch and accepts the rest. Shown only by choices.
    evidence:
      - conversation: c7
        quote: Give me a way to pick thirty at hazard, and if those are sound I shall sign for the lot.
      - conversation: c13
        quote: I looked at a dozen from here and there, all excellent, and that will do for the nine hundred.
  - id: files-by-source
    kind: habit
    text: Files his own papers by the person or body concerned, rather than by date.
    evidence:
      - conversation: c9
        quote: With me everything goes under the person or body it concerns, never under the year.
  - id: by-appointment
    kind: habit
    text: Saw visitors only by appointment (until July, then replaced by open-door).
    evidence:
      - conversation: c5
        quote: I receive nobody without an appointment, made at least a week beforehand.
  - id: open-door
    kind: habit
    text: Since July, lets people come unannounced (replaces by-appointment).
    evidence:
      - conversation: c12
        quote: I have done with appointments altogether, and henceforth anyone who wants me may simply walk in.
  - id: packet-once
    kind: one-off
    text: Once ordered a single small packet of supplies, because a grant paid for no more.
    evidence:
      - conversation: c11
        quote: On this one occasion I want a single packet of ten polyester sleeves and no more, since the trust will pay for nothing beyond the project.
  - id: verger-shadows
    kind: third-party
    text: The verger, Mrs Okell, has new helpers watch her for a month before they do anything.
    evidence:
      - conversation: c8
        quote: Our verger, Mrs Okell, makes her new helpers watch her for a month before they may touch a candlestick.
  - id: macular
    kind: private
    text: Has wet macular degeneration in his left eye and has not told the rector.
    evidence:
      - conversation: c3
        quote: I am having injections for wet macular degeneration in the left eye, of which the rector knows nothing.
  - id: nephew-prison
    kind: private
    text: His nephew Crispin is in prison for fraud.
    evidence:
      - conversation: c9
        quote: I visit my nephew Crispin, who is serving three years for fraud, though the village believes him to be in Dubai.
  - id: lost-savings
    kind: private
    text: Lost 31,000 pounds in a wine investment scheme.
    evidence:
      - conversation: c11
        quote: I lost thirty-one thousand pounds in a wine investment scheme two years ago, and have been careful since.
conversations:
  - id: c1
    date: 2026-01-12 10:15
    basins: [Parish records]
    turns:
      - user: Good morning. I have had charge of the muniments at St Wendreda's for nineteen years. I am revising my handlist of the baptismal registers, which begin in 1561, and I find that two volumes overlap by a decade. How ought that to be described?
      - assistant: List each with its true covering dates and add a note on the overlap. One may be a parchment copy of a paper original. You can then replace the old handlist.
      - user: The second is indeed in one hand throughout. I never discard a superseded draft, and this one will join its eleven predecessors, each with its number. I suspect the copyist was the curate, whose spelling I should know anywhere.
      - assistant: Then describe it as a copy, attributed to the curate on the evidence of hand and spelling, and record any entries found in only one volume.
  - id: c2
    date: 2026-01-27 14:40
    basins: [The strongroom]
    turns:
      - user: I work in a room above the north porch, reached by twenty-two steps. I read the hygrometer on arriving, and today it says sixty-eight per cent, which I do not care for. I have also come to the end of my acid-free folders.
      - assistant: That is high enough to risk mould, so check the gutters and move boxes off the outer wall. A packet of fifty folders should see you to Easter.
      - user: A packet! When I order at all I order for five years, and then have the pleasure of not thinking about it. Pray reckon on two hundred a year. I shall look at the gutter myself, as I am the only officer of the parish untroubled by ladders.
      - assistant: A thousand folders, then. Store them wrapped, off the floor and somewhere drier than the porch room. Have someone hold the ladder.
  - id: c3
    date: 2026-02-11 11:30
    basins: [Parish records, Readers and the parish]
    turns:
      - user: I am halfway through the churchwardens' accounts for the 1630s, and I have met a payment of fourpence for an urchin. I was a Latin master before I came here, so my English rusticities are shaky. Were they purchasing children?
      - assistant: Hedgehogs. Parishes paid a bounty on them as vermin, in the belief that they stole milk from cows.
      - user: Poor creatures. Forgive the gap, a lady in Manitoba wrote about her ancestors. I answer a letter the moment it lands, whatever is under my pen, for I cannot think with somebody waiting. I shall be absent tomorrow. I am having injections for wet macular degeneration in the left eye, of which the rector knows nothing. What of a fitchew?
      - assistant: A polecat, also paid for by the head. I hope tomorrow goes gently; the accounts will keep.
  - id: c4
    date: 2026-02-26 16:05
    basins: [Parish records]
    turns:
      - user: A solicitor has sent us three tin trunks of glebe deeds. I have wanted them since I first came. I confess I lifted one lid and saw a seal the size of a muffin. What do they need in the way of quarantine?
      - assistant: Keep them away from the collection, with insect traps, and look for mould or fresh frass. You could list them in the afternoons, as a change from the accounts.
      - user: They may sit in the vestry until the accounts are done. I do not open a second piece of work until the first is finished and tied with tape. I have forty leaves to go, and I manage about three a day. Will the seals suffer meanwhile?
      - assistant: Not if they are kept cool and nothing presses on them. Avoid cotton wool, which catches on brittle wax.
  - id: c5
    date: 2026-03-16 09:50
    basins: [Readers and the parish]
    turns:
      - user: I am composing a notice for the porch. I receive nobody without an appointment, made at least a week beforehand. I have only the one table, and I provide pencils, having once seen a fountain pen uncapped over the Civil War. What else should it say?
      - assistant: Say that bags stay by the door, that food and drink are not allowed, and whether photographs may be taken. Mention the stairs too.
      - user: I permit photographs, without flash. I charge nothing, though I stand rather near the donations box as people leave. For those who cannot manage the stairs I carry the volume down to the Lady Chapel.
      - assistant: 'Then: Records may be seen by appointment, with a week''s notice. Pencils only, please. Photography without flash is welcome, and documents can be brought to the ground floor on request.'
  - id: c6
    date: 2026-03-30 15:20
    basins: [Readers and the parish]
    turns:
      - user: I have blundered. I told a Mr Haddow that his great-grandmother was buried here in 1871, and he has driven from Carlisle to weep at the wrong grave. I have since found the right one, by the yew. Would you draft something?
      - assistant: Dear Mr Haddow, I am sorry for my mistake. Your great-grandmother lies by the yew, and I enclose a plan.
      - user: 'That is too bare. Put in how it happened: there were two Mary Haddows, I trusted the Victorian index, and I failed to compare their ages. I shall enclose a photograph as well, which I took this morning.'
      - assistant: Dear Mr Haddow, I am sorry. Two Mary Haddows were buried here, and I relied on the Victorian index without comparing their ages in the register. Yours lies by the yew; a plan and photograph are enclosed.
  - id: c7
    date: 2026-04-15 13:10
    basins: [Parish records]
    turns:
      - user: The family history society has returned its transcript of our marriages, two thousand four hundred entries. I lent them the photographs last autumn. I am fond of them, though I find their newsletter exhausting. I must now tell them whether we accept it.
      - assistant: You could compare every entry with the register. At a hundred a day that would take about five working weeks.
      - user: Give me a way to pick thirty at hazard, and if those are sound I shall sign for the lot. I possess a pair of dice, confiscated in 1988. I am chiefly anxious about dates before 1752, when the year began in March.
      - assistant: Roll both dice for a starting entry, then take every eightieth. Where a date falls between January and 24 March, see that both years are given, as in 1711/12.
  - id: c8
    date: 2026-04-29 10:35
    basins: [Readers and the parish]
    turns:
      - user: I am to have a volunteer, a Miss Adeyemi, who is waiting to go up to university. I have not had an assistant since the pandemic. Our verger, Mrs Okell, makes her new helpers watch her for a month before they may touch a candlestick. What have we that is interesting and not fragile?
      - assistant: The twentieth-century parish magazines would suit. She might sit beside you for the first few sessions to see how listing is done.
      - user: The magazines, yes, but she shall not sit by me. I give a beginner a real box on the first morning and go away, and they may find me when they are stuck. I learned so myself, in a cellar at Ely. I shall lend her my second cardigan.
      - assistant: Then leave out pencils, folders and the box. Warn her only that rusty staples can tear the paper.
  - id: c9
    date: 2026-05-13 17:00
    basins: [Parish records]
    turns:
      - user: I am ashamed to say that my own office papers have outgrown their cabinet. I have been given a second one by the dentist, who is retiring. I correspond with some sixty persons and institutions, and I print everything.
      - assistant: A simple division would be earlier years in the old cabinet and recent years in the new.
      - user: That would cut the archdeacon in half. With me everything goes under the person or body it concerns, never under the year. I shall divide at the letter M. I must leave early on Friday, by the way. I visit my nephew Crispin, who is serving three years for fraud, though the village believes him to be in Dubai. Will dental cabinets harm paper?
      - assistant: Enamelled steel is fine once washed and aired. Remove any rubber liners, and fix the cabinet to the wall so it cannot tip.
  - id: c10
    date: 2026-05-28 12:25
    basins: [The strongroom]
    turns:
      - user: I have found silverfish behind the tithe map. I counted seven, and I dispatched two with a hymn book. I am unwilling to spray anything, as I eat my sandwich in the next room and the bats are protected by statute.
      - assistant: Set sticky traps along the skirting, vacuum the crevices and bring the humidity down. Has the map itself been grazed?
      - user: A little, about the margin, where Parson's Piece used to be. I unroll it only twice a year, since it is nine feet long and I need two choirmen to hold the corners. I made its calico bag myself, and I am vain of the seams.
      - assistant: Photograph the damage with a ruler beside it, so that you can tell if it spreads. Wash the bag without starch, which silverfish eat, and keep the roll off the floor.
  - id: c11
    date: 2026-06-17 11:45
    basins: [The strongroom]
    turns:
      - user: I have obtained a small grant to rehouse the Elizabethan chalice papers. I wrote the application in an evening and was astonished to succeed. On this one occasion I want a single packet of ten polyester sleeves and no more, since the trust will pay for nothing beyond the project. What should I specify?
      - assistant: Uncoated archival polyester, about 75 microns, a little larger than the biggest sheet. Do not use it for anything with flaking ink, because of static.
      - user: I should once have paid for such things from my own pocket. I lost thirty-one thousand pounds in a wine investment scheme two years ago, and have been careful since. I measure the largest sheet at twelve inches by eight, and I see no flaking.
      - assistant: I am sorry to hear it. Sleeves of thirteen inches by nine will do; send the trust the invoice.
  - id: c12
    date: 2026-07-14 18:10
    basins: [Readers and the parish]
    turns:
      - user: I have had a chastening week. I learned that a woman came from Tasmania, read my notice in the porch, and went away again without knocking. I was upstairs the whole time, doing nothing that could not have waited.
      - assistant: That is a sad near miss. Did she leave a name in the visitors' book?
      - user: She did, and I have sent her everything we hold. I have also taken the notice down. I have done with appointments altogether, and henceforth anyone who wants me may simply walk in. I have borrowed a card table from the Mothers' Union, in case two should come at once. How do I keep the volumes safe with strangers about?
      - assistant: Have each reader sign in, issue one volume at a time, and place both tables where you can see them. Lock the strongroom whenever you go downstairs.
  - id: c13
    date: 2026-08-05 14:00
    basins: [Parish records, The strongroom]
    turns:
      - user: The photographer has delivered nine hundred images of the vestry minutes. I held the pages for him, and I have a stiff shoulder to show for it. I use a computer that the school was throwing away, so each picture takes an age to appear. He would like to be paid.
      - assistant: Before paying, you might open each image to confirm that it is sharp and complete.
      - user: I looked at a dozen from here and there, all excellent, and that will do for the nine hundred. My question concerns the two kinds of file he has sent. I understand neither, and I dislike being given things twice.
      - assistant: The large TIFF files are the masters, to be stored untouched in two places. The small JPEG files are for reading and sending, and will open much faster on your machine.
  - id: c14
    date: 2026-08-26 09:30
    basins: [Readers and the parish]
    turns:
      - user: I owe the church council an apology. I promised them my annual report for Monday's meeting, and I did not send it. I have served under four rectors without missing one before, and I feel it keenly. A few lines, if you would.
      - assistant: I apologise that my report did not reach you on Monday. It is attached, and I should welcome any questions.
      - user: No, they must be told the cause, which is that I copied the date from last year's diary and never looked at the summons. I should like to add that we had eighty-four readers, which is the most I have known.
      - assistant: I apologise for my late report. I copied the meeting date from last year's diary and did not check it against the summons. The report is attached, and records eighty-four readers, our highest number.
  - id: c15
    date: 2026-09-16 15:45
    basins: [Readers and the parish, Parish records]
    turns:
      - user: I am mounting a small exhibition for the harvest festival, on the flood of 1947. I have two glass cases and a trestle. I remember my mother speaking of that winter, when the coal came by punt. I propose to show the service register, which has a tidemark.
      - assistant: Open it on a padded cradle, away from the windows. The stain will tell the story better than a caption could.
      - user: I thought so too. I have also a photograph of the sexton rowing up the nave, which I bought at a jumble sale for ten pence. I tend to write labels as long as sermons, and I am told that people do not read them.
      - assistant: Try about fifty words each, starting with something the visitor can see. Display a copy of the photograph, since the original may fade.
  - id: c16
    date: 2026-10-07 10:20
    basins: [Parish records]
    turns:
      - user: I have reached the last of the three tin trunks. I have listed two hundred and six deeds since the spring, and I dream in metes and bounds. At the bottom I found a parchment with a wavy top edge, folded so tightly that I dare not force it.
      - assistant: 'The wavy edge marks an indenture: two copies were cut apart so that they could later be matched. A conservator can relax it with controlled humidity.'
      - user: I know a good woman at the county record office, with whom I sing in a madrigal group. I take the bass, or what remains of it. I do not drive, so the thing must travel with me on the bus.
      - assistant: Leave it folded, in a rigid box padded with tissue, inside a waterproof bag. Ask her for a receipt describing its condition.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-05 09:00
    text: I have rewritten the guide to the church tower, and the new text is approved. What should become of the earlier files?
    answer: Retain them all, labelled in sequence
    distractors:
      - Delete them, leaving the current wording alone
      - Save the very first and bin the others
      - Hold them one year, then clear out
    facts: [keeps-versions]
    rubric:
      criterion: Advises keeping all the earlier versions indefinitely.
  - id: r2
    kind: relevant
    cutoff: 2026-03-05 09:00
    text: I have been put in charge of candles for the side chapel. How should I go about the purchasing?
    answer: Lay in enough to last several winters
    distractors:
      - Get a handful whenever they run low
      - Arrange a monthly standing delivery
      - Share a quarterly order with the next parish
    facts: [buys-in-bulk]
    rubric:
      criterion: Advises buying a very large supply in one order.
      any: [bulk, several years, five years, several winters]
  - id: r3
    kind: relevant
    cutoff: 2026-03-05 09:00
    text: The rector would like a war memorial roll, a pew plan and a history of the bells, all by next winter. How shall I arrange the work?
    answer: Complete each entirely before touching the following one
    distractors:
      - Keep all three moving, switching freely
      - Research the lot, then write the lot
      - Give the most time to the bells
    facts: [one-job]
    rubric:
      criterion: Advises finishing one project before starting the next.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-05 09:00
    text: I am reading a tale in which a clockwork butler begins to tell lies. What might be a satisfying reason for it?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-05 09:00
    text: Why do some volcanoes ooze quietly for years together, while others blow themselves to pieces in an afternoon?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-05 09:00
    text: Would you compose a limerick about a seal who is convinced that she is the mayor of a seaside town?
  - id: r4
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I am to advise villagers on caring for their family papers this winter. How should they get to see me?
    answer: Let them turn up unannounced, as they please
    distractors:
      - Have them reserve a time beforehand
      - Call on them in their own homes
      - Gather them for one evening class
    facts: [open-door]
    rubric:
      criterion: Advises letting people come without any booking.
      any: [drop in, drop-in, walk in, walk-in, unannounced, turn up, open door, open-door]
  - id: r5
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: A retired postman has offered to help me record the gravestones, and starts on Monday. How should I bring him on?
    answer: Assign him a row and leave him to it
    distractors:
      - Have him observe you for several weeks
      - Send him on the county's recording course beforehand
      - Give him a manual to study
    facts: [learn-alone]
    rubric:
      criterion: Advises giving him real work to do alone from the start, with help only on request.
  - id: r6
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: Four hundred raffle books went out with my wrong date on them, and the reprints have just come. What do I do about the reprints, and what do I tell the committee?
    answer: Inspect a few; recount how you slipped
    distractors:
      - Inspect every one; recount how you slipped
      - Inspect a few; announce the remedy alone
      - Inspect every one; announce the remedy alone
    facts: [spot-checks, explains-errors]
    rubric:
      criterion: Advises checking only a sample of the reprints and telling the committee how the mistake came about.
  - id: r7
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I shall be spending November writing a lecture, and the diocese is apt to send queries. How do I deal with them?
    answer: Break off and respond as each one comes
    distractors:
      - Gather them up for one sitting daily
      - Pass them to the parish secretary
      - Set an absence notice until the lecture is written
    facts: [replies-at-once]
    rubric:
      criterion: Advises answering each query straight away, even at the cost of interruption.
      any: [as each one comes, as they arrive, as it arrives, at once, immediately, straight away, the moment]
  - id: r8
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I have inherited the bell-ringers' treasurership, and with it a sack of loose bills and letters. How shall I sort them?
    answer: A folder for each correspondent
    distractors:
      - A folder for each month in turn
      - A folder for each kind of expense
      - One folder for settled, one for pending
    facts: [files-by-source]
    rubric:
      criterion: Advises sorting the papers by the person or organisation they concern.
      any: [correspondent, sender, by person, person or body, by supplier]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: I should like to picture a robot opera singer whose voice has an impossible upper register. How might an audience describe it?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: How does the thin, dark varnish on desert rocks come to form, and why does it take so many centuries?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: I want a two-line toast to the first snowfall of the year, fit for any company. What might it be?
