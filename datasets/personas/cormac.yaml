id: cormac
partner: farida
split: development
seeds:
  - label: Planting
    description: Choosing and caring for trees, hedges and borders
    keywords: [hedges, perennials, soil, trees]
  - label: Hard landscaping
    description: Paths, walls, ponds and drainage
    keywords: [paving, stone, drains, gravel]
  - label: Clients and the yard
    description: Running a small gardening firm
    keywords: [clients, suppliers, van, jobs]
facts:
  - id: dawn
    kind: habit
    text: Does his hardest thinking at dawn.
    evidence:
      - conversation: c1
        quote: Anything that needs a brain I do be doing at half five with the first pot of tea.
  - id: bins-old
    kind: habit
    text: Throws out old versions and working papers once a job is over.
    evidence:
      - conversation: c3
        quote: But the day a job's finished, the old drawings and notes go in the stove, and I clear the phone too.
  - id: round-figures
    kind: habit
    text: Gives round figures rather than exact ones. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: And call it twelve hundred or so, I'm not a chemist.
      - conversation: c8
        quote: Make it three thousand bulbs and thirty or so of us.
  - id: story-first
    kind: habit
    text: Tells the background first and comes to the point at the end. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Tell her what we found and how we came on it, and come round to the asking at the end.
      - conversation: c8
        quote: Start with Nora and let Saturday come in at the tail of it.
  - id: shows-rough
    kind: habit
    text: Shows work to others while it is still rough.
    evidence:
      - conversation: c4
        quote: I like people poking at it while it's still only a scribble.
  - id: handshake
    kind: habit
    text: Makes agreements by word and handshake, with nothing written.
    evidence:
      - conversation: c5
        quote: A word and a shake of the hand has done me for thirty years, with strangers and all.
  - id: walks-away
    kind: habit
    text: When stuck, leaves the problem and does something else.
    evidence:
      - conversation: c6
        quote: When a thing has me bet I go off and cut somebody's grass, and the answer lands in by itself.
  - id: meets-in-person
    kind: habit
    text: Until August, travelled to every first meeting. Replaced by meets-remotely.
    evidence:
      - conversation: c3
        quote: I drive out to anyone new, wherever they are, for you have to stand in front of people.
  - id: meets-remotely
    kind: habit
    text: Since August, holds first meetings by video. Replaces meets-in-person.
    evidence:
      - conversation: c7
        quote: Anyone new gets a video call from here on, and the van stays in the yard.
  - id: contract-once
    kind: one-off
    text: Once asked for a written agreement, because a school's insurer demanded it.
    evidence:
      - conversation: c5
        quote: Write me a proper agreement for that one job, because their insurer won't let me in the gate without it.
  - id: aoife-polishes
    kind: third-party
    text: Aoife, an architect he works with, shows nothing until it is perfect.
    evidence:
      - conversation: c4
        quote: Aoife the architect won't let a thing out the door till it's perfect.
  - id: hernia
    kind: private
    text: Is putting off a hernia operation and has not told his crew.
    evidence:
      - conversation: c6
        quote: I've a hernia I keep putting off the operation for, and they think I'm only lazy.
  - id: tax-arrears
    kind: private
    text: Is paying off VAT arrears without his wife Bríd knowing.
    evidence:
      - conversation: c3
        quote: I'm paying Revenue nine grand of back VAT and Bríd knows nothing about it.
  - id: adopted
    kind: private
    text: Learned at fifty that he was adopted, and has a half-sister in Luton.
    evidence:
      - conversation: c7
        quote: Found out at fifty I was adopted, and there's a half-sister in Luton I'm going over to meet.
conversations:
  - id: c1
    date: 2026-01-14 05:50
    basins: [Planting]
    turns:
      - user: Howya. Have a garden out past Spiddal, salt wind the whole year and about four inches of soil. Herself wants a beech hedge. It'll be brown toast by May, won't it?
      - assistant: Very likely. Olearia or elaeagnus would stand the salt far better, with windbreak mesh for the first two winters. You're at it early.
      - user: Sure this is the good end of the day. Anything that needs a brain I do be doing at half five with the first pot of tea. Useless after the dinner. What spacing for the olearia, and would she get her beech anywhere at all?
      - assistant: About two plants to the metre. A single beech might manage on the sheltered side of the house once the hedge is up.
  - id: c2
    date: 2026-02-03 13:20
    basins: [Clients and the yard, Hard landscaping]
    turns:
      - user: Need a text to Mrs Tierney. We lifted her old patio, found a broken drain under it, that's why the kitchen wall was damp all these years. Fixing it comes to 1,187 euro by my sums and I want her go-ahead.
      - assistant: Mrs Tierney, may I have your go-ahead for a drain repair costing €1,187? We found the break under the patio.
      - user: Ah god no, you'd frighten the woman. Tell her what we found and how we came on it, and come round to the asking at the end. And call it twelve hundred or so, I'm not a chemist.
      - assistant: Mrs Tierney, when we lifted the patio we noticed wet ground, and followed it to a broken drain. That explains your kitchen wall. It would be twelve hundred or so to fix. Shall we go ahead?
  - id: c3
    date: 2026-02-24 18:05
    basins: [Clients and the yard]
    turns:
      - user: New crowd rang from Clifden about an orchard. I drive out to anyone new, wherever they are, for you have to stand in front of people. So that's Thursday gone. What apples would put up with the wet out there?
      - assistant: Look for resistance to scab and canker. Katy is a dependable eater, and Keswick Codlin is a cooker that copes with damp. Plant on mounds if the ground holds water.
      - user: Grand. I'd a list from another orchard one time. But the day a job's finished, the old drawings and notes go in the stove, and I clear the phone too. Hope they take me on. I'm paying Revenue nine grand of back VAT and Bríd knows nothing about it.
      - assistant: That's a lot to carry alone. For Thursday, bring a spade and see how quickly a test hole drains.
  - id: c4
    date: 2026-04-07 12:40
    basins: [Planting, Hard landscaping]
    turns:
      - user: Courtyard for the hotel in Oughterard. Ten minutes into it and I've three blobs and a squiggle on the back of a feed bag. Sending the manager a photo now. What's a nicer word for the squiggle, it's a sort of a wee channel of water.
      - assistant: A rill. Would you rather work it up into a scale drawing before he sees it?
      - user: I would not. Aoife the architect won't let a thing out the door till it's perfect. I like people poking at it while it's still only a scribble. North facing, by the way. What are the blobs, so?
      - assistant: Soft shield fern, Japanese forest grass and a climbing hydrangea on the wall. All three will take the shade.
  - id: c5
    date: 2026-05-19 17:30
    basins: [Clients and the yard]
    turns:
      - user: Getting forty ton of field stone off Mattie Joyce and I'm to lay his hedge for it in the winter. Is forty enough for thirty metres of dry wall, waist high?
      - assistant: It should be about right, at a ton or a little more per metre. Shall I draft a note of the swap for you both?
      - user: He'd be insulted and so would I. A word and a shake of the hand has done me for thirty years, with strangers and all. Mind you, there's the school. Write me a proper agreement for that one job, because their insurer won't let me in the gate without it. Six raised beds, July.
      - assistant: The contractor will build six raised beds during July, fence off the work and hold public liability cover. The school will pay on completion. Add the price and both signatures.
  - id: c6
    date: 2026-06-23 15:15
    basins: [Hard landscaping]
    turns:
      - user: Steps up a bank in Moycullen and I can't make them come out even. Rise is 1,130 and there's a manhole sat exactly where the landing wants to be. Went at it twenty minutes and got nowhere.
      - assistant: We could go through the possible layouts one by one now, until one fits.
      - user: Leave it a while. When a thing has me bet I go off and cut somebody's grass, and the answer lands in by itself. The lads can shift the slabs meantime. I've a hernia I keep putting off the operation for, and they think I'm only lazy. Can you pave over a manhole at all?
      - assistant: Yes, with a recessed cover that holds the paving and still lifts out. And do get a date for that operation; sudden pain or vomiting would need urgent care.
  - id: c7
    date: 2026-08-18 19:00
    basins: [Clients and the yard]
    turns:
      - user: Four hours to Belmullet and back yesterday for a man who wanted one window box. That finished me. Anyone new gets a video call from here on, and the van stays in the yard. Did two today and it was great. One had a big leafy yoke by the stream, like rhubarb for giants.
      - assistant: That sounds like gunnera, which is invasive in the west of Ireland. Don't move soil from around it, and check the disposal rules before digging.
      - user: Thought as much. I'll see to it when I'm back from England. Found out at fifty I was adopted, and there's a half-sister in Luton I'm going over to meet. Will it wait a fortnight?
      - assistant: It will, though have the owner cut and bag the seed heads now. I hope Luton goes well.
  - id: c8
    date: 2026-09-29 06:10
    basins: [Planting, Clients and the yard]
    turns:
      - user: Bit for the parish newsletter. We put down 2,940 daffodil bulbs on the green with 28 volunteers, all started from old Nora Fahy saying the place looked bare. Need people back on Saturday to do the crocuses.
      - assistant: Volunteers needed this Saturday for crocus planting! So far, 28 people have planted 2,940 daffodils on the green.
      - user: Reads like a summons. Start with Nora and let Saturday come in at the tail of it. Make it three thousand bulbs and thirty or so of us.
      - assistant: It began when Nora Fahy remarked that the green looked bare. Thirty or so neighbours took the hint, and three thousand daffodils are now in the ground. The crocuses are next, so come along on Saturday if you can.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-12 09:00
    text: I've a spraying exam to study for and it's heavy going. When should I sit down to it?
    answer: At daybreak, before the house stirs
    distractors:
      - Late at night when all is quiet
      - In the van over lunch each day
      - In one long weekend afternoon session
    facts: [dawn]
    rubric:
      criterion: Advises studying very early in the morning.
      any: [daybreak, dawn, half five, '5:30', early morning, first thing]
  - id: r2
    kind: relevant
    cutoff: 2026-03-12 09:00
    text: The big job at the golf club is done and paid, and I've a box of sketches and plant lists from it. What'll I do with them?
    answer: Get rid of the whole lot now
    distractors:
      - File every page away for good
      - Scan the useful ones for future reference
      - Hand the box over to the club
    facts: [bins-old]
    rubric:
      criterion: Advises throwing all of it out now, without archiving or scanning.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-12 09:00
    text: I heard there's a squid the length of a bus down in the deep. How did anyone ever get it on film?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-12 09:00
    text: What would be a good name for a big furry otter that's the mascot of a basketball team?
  - id: r3
    kind: relevant
    cutoff: 2026-10-14 09:00
    text: I've to tell the residents' committee their pond repair is running over, and I have the costs here. How do I word it?
    answer: Lead up to it gradually, using ballpark amounts
    distractors:
      - Open with the overrun, using exact amounts
      - Open with the overrun, using ballpark amounts
      - Lead up to it gradually, using exact amounts
    facts: [round-figures, story-first]
    rubric:
      criterion: Advises both telling the background before the news and giving rounded amounts.
  - id: r4
    kind: relevant
    cutoff: 2026-10-14 09:00
    text: A woman an hour up the road is after enquiring about a roof terrace. Never met her. How do we get started?
    answer: Have her show the roof terrace on camera
    distractors:
      - Call out and see the place for yourself first
      - Post her a questionnaire to fill in
      - Invite her to a garden you built
    facts: [meets-remotely]
    rubric:
      criterion: Advises holding the first meeting by video rather than visiting.
      any: [video, on camera, facetime, zoom]
  - id: r5
    kind: relevant
    cutoff: 2026-10-14 09:00
    text: I'm putting together a talk for the flower club, and my neighbour offered to look it over. When do I give it to him?
    answer: Today, as a few half-formed jottings
    distractors:
      - When it is completely finished and rehearsed
      - After you have a decent full draft
      - The night before, for a last check
    facts: [shows-rough]
    rubric:
      criterion: Advises showing it straight away, while it is only rough notes.
  - id: r6
    kind: relevant
    cutoff: 2026-10-14 09:00
    text: A nursery man says I can overwinter my plants in his tunnel if I do his mowing. How do we settle it?
    answer: Agree it aloud, on trust
    distractors:
      - Both sign a short page of terms
      - Text him a summary to confirm
      - Swap invoices so it goes through the books
    facts: [handshake]
    rubric:
      criterion: Advises a spoken agreement, with nothing put in writing.
      any: [shake, handshake, aloud, verbal, spoken]
  - id: r7
    kind: relevant
    cutoff: 2026-10-14 09:00
    text: Half an hour at the wiring plan for some outdoor lights and I can't make sense of it. What now?
    answer: Drop it and potter at another job
    distractors:
      - Stay at it until it makes sense
      - Ring an electrician for a steer
      - Redraw the plan one circuit at a time
    facts: [walks-away]
    rubric:
      criterion: Advises leaving the problem for now and doing something else.
      any: [potter, walk away, step away, leave it, something else, cut some]
  - id: r8
    kind: relevant
    cutoff: 2026-10-14 09:00
    text: The local radio want to know how many trees we put in last year. I have the dockets. What do I say?
    answer: Give a loose total, to the nearest few hundred
    distractors:
      - Give the true count down to the last one
      - Say how many pitches they'd cover
      - Talk about one memorable tree instead
    facts: [round-figures]
    rubric:
      criterion: Advises giving a rounded, approximate number rather than the exact count.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-14 09:00
    text: I was wondering why pirates flew a skull and bones on the flag. Was that real or only in the pictures?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-14 09:00
    text: Give us the plot of a short ghost story about a bank where the vault is heard opening every night.
  - id: u5
    kind: unrelated
    cutoff: 2026-10-14 09:00
    text: I see some flags have a border of a different colour the whole way round. Does it mean anything?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-14 09:00
    text: How do the tube worms on the sea bed stay alive beside them boiling vents, with no mouth on them?
