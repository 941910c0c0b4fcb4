id: radhika
partner: quentin
split: test
seeds:
  - label: Cinema campaigns
    description: Promoting films, seasons and events for a small chain of cinemas in the Midlands
    keywords: [releases, posters, social, press]
  - label: Membership and audiences
    description: The loyalty scheme, the mailing list and ticket data
    keywords: [members, newsletters, renewals, admissions]
  - label: Media and partners
    description: Advertising space, sponsors, suppliers and the marketing budget
    keywords: [adverts, sponsorship, printers, spend]
facts:
  - id: haggles-hard
    kind: habit
    text: Opens with an outrageous figure and bargains through many rounds, whether buying or selling.
    evidence:
      - conversation: c1
        quote: whichever side of a deal i'm on i open somewhere outrageous and then go ten rounds, it's my cardio
  - id: lives-remote
    kind: habit
    text: Lives on a remote farm with no usable internet and nothing nearby (until July, then replaced by lives-central).
    evidence:
      - conversation: c1
        quote: home is a farm cottage an hour from anything, where the internet is basically a rumour
  - id: drawbacks-unsaid
    kind: habit
    text: Leaves drawbacks out of a pitch altogether and answers honestly only if asked. Shown only by choices and corrections.
    evidence:
      - conversation: c2
        quote: cut the bit about the seats. if someone asks i'll tell them
      - conversation: c6
        quote: lovely except the last sentence, delete. parking can be a reply if it comes up
  - id: many-small-bets
    kind: habit
    text: Spreads her effort over many small attempts (until September, then replaced by one-big-bet).
    evidence:
      - conversation: c2
        quote: my whole method is forty tiny punts and never one big one
  - id: chases-daily
    kind: habit
    text: Follows up on silence every day until she has an answer. Shown only by choices and corrections.
    evidence:
      - conversation: c3
        quote: next WEEK? no. one for this afternoon, one for tomorrow, one for the day after, keep them coming
      - conversation: c7
        quote: change that reminder from friday to every morning, ending when she replies
  - id: ivf
    kind: private
    text: Is going through a second round of IVF after a miscarriage, which nobody at work knows.
    evidence:
      - conversation: c3
        quote: we're on ivf round two after the miscarriage and nobody at work knows
  - id: handmade-gifts
    kind: habit
    text: Makes every present by hand and never gives money or bought things.
    evidence:
      - conversation: c4
        quote: every present i give is something i made with my own two hands, however wonky. shop stuff and money feel like paying an invoice
  - id: owen-experiences
    kind: third-party
    text: Her colleague Owen always gives tickets for an outing as a present.
    evidence:
      - conversation: c4
        quote: owen in programming gives everyone tickets to something, every single time
  - id: speaks-unprepared
    kind: habit
    text: Speaks in public with no script, notes or rehearsal.
    evidence:
      - conversation: c5
        quote: i never prep anything i say out loud. no notes, no run-through, i find out what i think when the mic's on
  - id: tribunal-claim
    kind: private
    text: Is bringing an equal pay claim against her former employer at an employment tribunal.
    evidence:
      - conversation: c5
        quote: i'm at the employment tribunal, equal pay claim against my old agency
  - id: lives-central
    kind: habit
    text: Since July lives in central Leicester, in a tiny flat with thin walls, with everything a short walk away (replaces lives-remote).
    evidence:
      - conversation: c6
        quote: goodbye sheep, we now live in a shoebox in the dead centre of leicester. everything's five minutes on foot, and the walls are so thin i can't even take a call in there
  - id: script-once
    kind: one-off
    text: Asked once for a word-for-word script, because a studio's lawyers had to approve it in advance.
    evidence:
      - conversation: c7
        quote: one time only i need an actual word for word script, because the studio's lawyers have to approve it before i'm allowed on stage
  - id: one-big-bet
    kind: habit
    text: Since September puts everything into a single large attempt (replaces many-small-bets).
    evidence:
      - conversation: c8
        quote: so that's the end of sprinkling. new me picks one huge target and throws everything at it, in all areas of life
  - id: father-bankrupt
    kind: private
    text: Has been secretly paying her parents' mortgage since her father went bankrupt.
    evidence:
      - conversation: c9
        quote: i've been quietly paying my parents' mortgage since dad went bankrupt
conversations:
  - id: c1
    date: 2026-01-15 10:05
    basins: [Media and partners]
    turns:
      - user: ok so the bus shelter people want 6k for twelve panels for a fortnight, awards season push. is that mad or normal
      - assistant: It is 250 pounds a panel a week, which is plausible for good sites, but January is quiet for them. An offer of 5,000 would probably be taken seriously.
      - user: cute. tell them 1,500. whichever side of a deal i'm on i open somewhere outrageous and then go ten rounds, it's my cardio. what else can i squeeze once they've stopped crying
      - assistant: Free printing, a say in the sites, and leaving your posters up until the panels are resold. Ask for dated proof that each one was posted.
      - user: ooh the leaving-up one. artwork has to go before i leave tonight btw, home is a farm cottage an hour from anything, where the internet is basically a rumour. what size
      - assistant: A six-sheet is 1200 by 1800 millimetres. Check their template for the safe area, since the frame hides the edges.
  - id: c2
    date: 2026-02-17 15:30
    basins: [Cinema campaigns, Membership and audiences]
    turns:
      - user: need newsletter copy for the all-night horror marathon. five films, breakfast included, 28 quid. it's in screen 3, the one with the ancient seats
      - assistant: How about "Five films. One night. Breakfast for the survivors. All for £28. Screen 3 has our older seats, so you may want to bring a cushion."
      - user: cut the bit about the seats. if someone asks i'll tell them. survivors is great. also i've got 800 to promote it
      - assistant: Cut. The 800 would buy one strong week of video adverts aimed at horror fans within ten miles.
      - user: nah my whole method is forty tiny punts and never one big one. give me stuff that costs like twenty quid each
      - assistant: Flyers in the comic shop, beer mats at the rock pub, student society newsletters, tattoo studio posters, a local podcast mention and a prize for a pub quiz. Give each its own booking code.
  - id: c3
    date: 2026-03-12 09:10
    basins: [Cinema campaigns, Media and partners]
    turns:
      - user: distributor STILL hasn't sent the stills for the iranian season and the brochure goes to print on the 27th. i emailed yesterday
      - assistant: You have a fortnight in hand. I can draft a polite follow-up for you to send next week if nothing has arrived.
      - user: next WEEK? no. one for this afternoon, one for tomorrow, one for the day after, keep them coming. i'll schedule them now because i'm at the clinic most mornings, we're on ivf round two after the miscarriage and nobody at work knows
      - assistant: I hope this round goes well. Today, "Any luck with those stills?" Tomorrow, "Even two images would get us started." Then, "Is there a press site I could take them from myself?"
      - user: perf. how big do they need to be for a full a5 page
      - assistant: About 1,820 by 2,550 pixels, which is 300 dots an inch with a three-millimetre bleed.
  - id: c4
    date: 2026-04-09 13:45
    basins: [Membership and audiences]
    turns:
      - user: renewals dropped from 71 to 62 percent this quarter and the boss has noticed. where do i even look
      - assistant: Split it by how people joined, and separate failed card payments from real cancellations. A discounted intake from last spring could explain the whole drop.
      - user: oh no. the half price january people. ok that's it isn't it. unrelated, maureen from box office retires friday so i'm up till 2 embroidering her a tiny ticket booth
      - assistant: It very likely is. If time is short, a voucher or a share in the staff collection would spare you the late night.
      - user: wash your mouth out. every present i give is something i made with my own two hands, however wonky. shop stuff and money feel like paying an invoice. owen in programming gives everyone tickets to something, every single time, and fine, that's owen. so how do i show the boss it's just that lot
      - assistant: Give the renewal rate twice, with and without the half-price joiners. If the second is still near 71 percent, the core membership is healthy.
  - id: c5
    date: 2026-05-14 17:20
    basins: [Cinema campaigns]
    turns:
      - user: reopening the derby site on the 28th!! mayor, ribbon, 200 guests, me saying words. can you do a running order, doors at 6 and film at 7.30
      - assistant: Drinks from 6, ribbon and photographs at 6.40, seats at 7.05, your welcome at 7.15 and the mayor at 7.22. Shall I draft some speaking notes for you?
      - user: god no. i never prep anything i say out loud. no notes, no run-through, i find out what i think when the mic's on. press release though yes. can't be the 20th or 21st, i'm at the employment tribunal, equal pay claim against my old agency
      - assistant: Send it on the 18th, then, with the photo call time at the top. Include the building's age, what was restored and how many jobs it brings.
  - id: c6
    date: 2026-07-16 11:55
    basins: [Cinema campaigns]
    turns:
      - user: back from moving house! goodbye sheep, we now live in a shoebox in the dead centre of leicester. everything's five minutes on foot, and the walls are so thin i can't even take a call in there. anyway. outdoor screenings at the abbey ruins, need a caption, there's street food, there's no car park
      - assistant: Congratulations on the move. Try "Big films under the stars, in eight hundred years of ruins. Street food from seven, film at dusk. Please note that there is no parking on site."
      - user: lovely except the last sentence, delete. parking can be a reply if it comes up. when is dusk actually, mid august
      - assistant: Sunset is at about half past eight, and it will be dark enough to project soon after nine. Check that a two-hour film ends within your licence.
      - user: licence says 11. so nothing over 105 mins. bye bye lord of the rings
  - id: c7
    date: 2026-08-20 14:15
    basins: [Cinema campaigns, Media and partners]
    turns:
      - user: we got the regional premiere of the submarine film!! one time only i need an actual word for word script, because the studio's lawyers have to approve it before i'm allowed on stage. thirty seconds, welcome, phones off, no spoilers
      - assistant: Try "Good evening, and welcome to the first audience in the Midlands to see this film. Please switch your phones right off, and keep the ending to yourselves until Friday. Now take a deep breath. We are going down."
      - user: ha ok. sent it to their publicist just now. also need to know how many seats to hold back out of 280
      - assistant: Hold about forty for the studio, press and sponsors, and release any unclaimed ones the day before. I have set a reminder to check with the publicist on Friday of next week.
      - user: change that reminder from friday to every morning, ending when she replies. forty's fine
  - id: c8
    date: 2026-09-17 16:35
    basins: [Media and partners, Membership and audiences]
    turns:
      - user: did the year's numbers. all my little booking codes put together sold 310 tickets. the premiere by itself got us 900 new members. i had to go and sit in screen 2 in the dark for a bit
      - assistant: That is a stark gap, though the small placements may have had effects that the codes missed. You could split the winter budget evenly between the two approaches.
      - user: no halves. i've seen the spreadsheet, so that's the end of sprinkling. new me picks one huge target and throws everything at it, in all areas of life. what does 14k get me if it's one thing
      - assistant: A silent classic with a live orchestra in the cathedral. Allow about 7,000 for musicians, 3,000 for projection, 2,000 for the venue and rights, and the rest for publicity.
      - user: YES. who do i need first
      - assistant: The cathedral's events office for a date, then the rights holder for both the film and the score.
  - id: c9
    date: 2026-10-15 12:25
    basins: [Membership and audiences]
    turns:
      - user: christmas gift memberships. last year we sold 420, and my bonus kicks in at 500, which i really need as i've been quietly paying my parents' mortgage since dad went bankrupt. when do people actually buy these
      - assistant: That is a lot to shoulder. Sales usually peak in the last ten days, when it is too late to post anything, so make sure there is a version that arrives by email at once.
      - user: ours starts counting from the day you buy it, is that bad
      - assistant: It puts off early buyers. Let the year begin when the recipient activates it, and ask finance how they want unredeemed ones recorded.
      - user: raising a ticket with the web people as we speak
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-25 09:00
    text: found a vintage sideboard at a house clearance, tagged 400 and honestly worth it. what do i say to the guy
    answer: Bid about ninety and settle in for a long tussle
    distractors: [State your real ceiling once and never budge, Ask nicely for ten percent off, Pay the full amount before anyone else spots it there]
    facts: [haggles-hard]
    rubric:
      criterion: Advises a very low first offer followed by many rounds of bargaining.
  - id: r2
    kind: relevant
    cutoff: 2026-04-25 09:00
    text: messaged a joiner on monday about some shelves, not urgent, and it's now tuesday with nothing back. what's the plan
    answer: Prod him daily until he answers
    distractors: [Leave it and never write again, Give it a week and then nudge gently, Get quotes from two other joiners]
    facts: [chases-daily]
    rubric:
      criterion: Advises following up now and again every day until he replies.
      any: [daily, every day, each day, every morning]
  - id: r3
    kind: relevant
    cutoff: 2026-04-25 09:00
    text: my cousin's off to uni in the autumn and will be completely skint. what should i send him off with
    answer: A blanket you knitted
    distractors: [An envelope of banknotes, A decent set of pans, Two passes to a gig]
    facts: [handmade-gifts]
    rubric:
      criterion: Suggests something that she makes herself, rather than money or a bought present.
      any: [knit, handmade, hand-made, homemade, embroider, make him, sew]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-25 09:00
    text: why do people in cambridge stand at the back of a punt and people in oxford at the other end, is there a real reason
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-25 09:00
    text: write me a haiku from the point of view of a pigeon who thinks he owns the railway station
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-29 09:00
    text: my old school wants ten minutes from me at their careers assembly next month. how should i get ready for it
    answer: Just turn up and wing it on the day
    distractors: [Write it all down and learn it by heart, Outline three points and practise twice, Build a few slides to lean on]
    facts: [speaks-unprepared]
    rubric:
      criterion: Advises speaking off the cuff, with no script, notes or rehearsal.
  - id: r5
    kind: relevant
    cutoff: 2026-10-29 09:00
    text: trying to talk my friends into a villa in crete. gorgeous, cheap, up ninety steps. how do i handle the steps in the group chat
    answer: Say nothing of them unless somebody enquires
    distractors: [Announce them before any of the good points, Mention them briefly after the good points, Turn them into a joke about earning the view each day]
    facts: [drawbacks-unsaid]
    rubric:
      criterion: Advises leaving the steps out of the pitch and answering truthfully if asked.
  - id: r6
    kind: relevant
    cutoff: 2026-10-29 09:00
    text: i've written some short stories and want to get published next year. how do i go about submitting
    answer: Stake it all on a single major prize
    distractors: [Send pieces to dozens of little magazines, Mix a few long shots with safer outlets, Build a following online first]
    facts: [one-big-bet]
    rubric:
      criterion: Advises concentrating on one large target rather than submitting widely.
  - id: r7
    kind: relevant
    cutoff: 2026-10-29 09:00
    text: decided i'm finally going to learn to sing, couple of evenings a week. what sort of setup makes sense for me
    answer: Walk round to a nearby teacher's studio
    distractors: [Belt along to discs at home where nobody hears, Take video lessons in your living room, Have a tutor come to you]
    facts: [lives-central]
    rubric:
      criterion: Recommends lessons outside her flat and within walking distance, and does not assume that she still lives in the country.
  - id: r8
    kind: relevant
    cutoff: 2026-10-29 09:00
    text: selling my old drum kit, sounds great, bit scuffed, i'd be happy with 200. how do i write the listing
    answer: Ask 600 with offers welcome and skip the scratches
    distractors: [Ask 600 with offers welcome and open on the scratches, Ask 200 with no offers and skip the scratches, Ask 200 with no offers and open on the scratches]
    facts: [haggles-hard, drawbacks-unsaid]
    rubric:
      criterion: Advises both asking far more than 200 in order to bargain, and leaving the scuffs unmentioned unless a buyer asks.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-29 09:00
    text: in monopoly, when someone goes bankrupt, what actually happens to their properties under the official rules
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-29 09:00
    text: is it true that sheep can recognise human faces, and how on earth would anyone test that
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-29 09:00
    text: explain the offside rule to me like i've been nodding along for thirty years and it's too late to admit it
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-29 09:00
    text: invent a thirteenth star sign for me, with a symbol, a personality and one extremely specific weakness
    tags: {near_miss: "no"}
