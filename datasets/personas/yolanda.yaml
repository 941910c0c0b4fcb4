id: yolanda
partner: wiremu
split: test
seeds:
  - label: Local government reporting
    description: Covering councils, water districts and their budgets in South Texas
    keywords: [records requests, budgets, meetings]
  - label: Feature writing
    description: Reporting and editing long magazine stories
    keywords: [interviews, structure, fact-checking]
  - label: Freelance business
    description: Editors, contracts and a subscriber newsletter
    keywords: [pitches, contracts, newsletter]
facts:
  - id: ending-first
    kind: habit
    text: Writes the last line of anything first and works back from it.
    evidence:
      - conversation: c1
        quote: Anything I write, the last line gets written first and I back up from there.
  - id: tiny-apartment
    kind: habit
    text: Lives in a tiny downtown studio with no storage or yard (until July, then replaced by farm-place).
    evidence:
      - conversation: c1
        quote: I live in four hundred square feet over a downtown shoe store, no closet, no yard
  - id: big-pile
    kind: habit
    text: Offers people a large pile of rough options rather than a shortlist or one pick. Shown only by choices.
    evidence:
      - conversation: c2
        quote: Don't trim it. She's getting all seventeen, warts and all.
      - conversation: c7
        quote: Top three, nothing. I'm sending him the whole two dozen, blurry ones included.
  - id: bills-after
    kind: habit
    text: Asks for no money until the work is delivered (until September, then replaced by paid-first).
    evidence:
      - conversation: c2
        quote: I never ask for a dime until the work's turned in.
  - id: loud-corrections
    kind: habit
    text: Announces even a tiny mistake of her own to everyone, in a separate notice.
    evidence:
      - conversation: c3
        quote: When I get something wrong, I don't care how dinky, everybody hears about it from me in its own announcement.
  - id: lupus
    kind: private
    text: Has lupus and hides it from her editors.
    evidence:
      - conversation: c3
        quote: my lupus is flaring and no editor of mine knows I have it
  - id: first-person
    kind: habit
    text: Speaks as "I" under her own name, never as "we" or an organization. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Who's we? Make it I, and sign it Yolanda Treviño, not the Ledger.
      - conversation: c8
        quote: There's that committee voice again. I picked them, I'm inviting them, my name at the bottom.
  - id: dale-barters
    kind: third-party
    text: Her photographer friend Dale takes his pay in trade rather than money.
    evidence:
      - conversation: c4
        quote: My photographer buddy Dale takes all his side pay in trade, tires, brisket, dental work.
  - id: rereads
    kind: habit
    text: For pleasure, only goes back to books and films she already knows.
    evidence:
      - conversation: c5
        quote: Off the clock I only read and watch stuff I've already been through five times.
  - id: irs-lien
    kind: private
    text: Owes $31,000 in back taxes and has a federal tax lien.
    evidence:
      - conversation: c5
        quote: I owe the IRS thirty-one thousand and they've filed a lien
  - id: unsigned-once
    kind: one-off
    text: Asked once for an unsigned editorial, while covering for a sick editor.
    evidence:
      - conversation: c6
        quote: I need an unsigned editorial, first and last time, the weekly's editor is out sick and I owe him.
  - id: farm-place
    kind: habit
    text: Since July lives on six acres far from town with a large empty barn (replaces tiny-apartment).
    evidence:
      - conversation: c7
        quote: Gave up the apartment, I'm out at my tía's old place for keeps, six acres and a big empty barn, nearest neighbor a mile off.
  - id: paid-first
    kind: habit
    text: Since September takes the entire fee before starting any job (replaces bills-after).
    evidence:
      - conversation: c9
        quote: New rule, and it goes for everybody, the whole fee lands in my account before I lift a finger.
  - id: half-brother
    kind: private
    text: Learned from a DNA test that she has a half-brother, and has not told her mother.
    evidence:
      - conversation: c8
        quote: a DNA kit turned up a half-brother on Daddy's side and Mama has no idea
conversations:
  - id: c1
    date: 2026-01-27 21:35
    basins: [Feature writing]
    turns:
      - user: Okay, so I've got four thousand words due on the last sugar mill in the Valley closing, eleven interviews, and a banker's box of co-op minutes. Growers blame Mexico for the water, Mexico blames the drought. Help me find a spine.
      - assistant: Follow one grower through the final harvest and break away to the treaty each time his water runs short. Want to outline it from the opening scene? Index cards across a spare room can help.
      - user: Spare room, ha. I live in four hundred square feet over a downtown shoe store, no closet, no yard, the box is my nightstand. And no outline yet. Anything I write, the last line gets written first and I back up from there. It's Mr. Salinas still oiling a harvester he's already sold.
      - assistant: Then the reader needs to meet that machine early and learn what he paid for it. Hold back the sale until the final section.
      - user: Ooh, yes. How do I do the 1944 treaty without putting people in a coma?
      - assistant: Treat it as a bill that comes due every five years, which Mexico can pay late, while cane needs water every summer. One paragraph, then back to his field.
  - id: c2
    date: 2026-02-18 10:20
    basins: [Freelance business]
    turns:
      - user: New editor at the statewide monthly wants ideas. I've got seventeen on a napkin, everything from colonia streetlights to a guy who repossesses bounce houses. What does she need in the email?
      - assistant: A line on who you are and two clips. I'd cut the list to the three strongest and develop each into a paragraph.
      - user: Don't trim it. She's getting all seventeen, warts and all. Now, her boilerplate contract says all rights in perpetuity throughout the universe. The universe! What do I counter with?
      - assistant: First publication rights with ninety days' exclusivity, keeping film, audio and book rights for yourself. You could also ask for a third of the fee on signing.
      - user: Nah, I never ask for a dime until the work's turned in. The rights I'll fight for, though. That bounce house guy is a movie.
      - assistant: Then add "All rights not expressly granted, including dramatic and audio adaptation, remain with the writer."
  - id: c3
    date: 2026-03-11 15:05
    basins: [Local government reporting, Freelance business]
    turns:
      - user: Well, shoot. Yesterday's newsletter said the drainage board met in Room 210. It was 201. I typed it with hands like oven mitts, my lupus is flaring and no editor of mine knows I have it.
      - assistant: I'm sorry, that sounds painful. Since the meeting is over, you could simply fix the number in the web version.
      - user: No ma'am. When I get something wrong, I don't care how dinky, everybody hears about it from me in its own announcement. It's going to all 2,300. Meantime, the board's budget shows professional services up from 80 grand to 410. Where do I dig?
      - assistant: Request the check register for that account, the contracts behind it and any conflict disclosures. Look for repeated payments just under the amount that needs a board vote.
  - id: c4
    date: 2026-04-07 09:40
    basins: [Freelance business, Local government reporting]
    turns:
      - user: Time to ask my Delta Ledger readers to chip in for records fees. The district wants $640 for those invoices. My photographer buddy Dale takes all his side pay in trade, tires, brisket, dental work. The district does not accept brisket. Draft me something short.
      - assistant: We've asked the drainage district where $410,000 went, and we need $640 to see the answer. Can you help us? With thanks, the Delta Ledger.
      - user: Who's we? Make it I, and sign it Yolanda Treviño, not the Ledger. And can I knock that bill down any? Most of it's labor.
      - assistant: Changed. Ask for an itemized estimate, offer to inspect the records in person, and narrow it to the two largest vendors. You can also request a public-interest waiver, and complain to the attorney general about an overcharge.
  - id: c5
    date: 2026-05-14 22:15
    basins: [Feature writing]
    turns:
      - user: Fact-checker wants backup for the mill story by Monday and I've got a number, 500 jobs lost, that everybody repeats and nobody can source. I need this one to close, I owe the IRS thirty-one thousand and they've filed a lien.
      - assistant: That's a lot of pressure. Look for the layoff notice filed with the state workforce commission, and ask the co-op whether the figure includes seasonal hands. Once it closes, I can suggest some new novels for a break.
      - user: Sweet of you, but no. Off the clock I only read and watch stuff I've already been through five times. Found the notice! It says 435. The co-op man swears to 500.
      - assistant: Use 435 and attribute it to the filing. If he can show that the rest were contract haulers, add that as a separate sentence.
  - id: c6
    date: 2026-06-09 13:00
    basins: [Local government reporting]
    turns:
      - user: I need an unsigned editorial, first and last time, the weekly's editor is out sick and I owe him. Topic is the city moving public comment to the end of the agenda, like eleven at night. What's the argument?
      - assistant: A comment heard after the vote cannot affect it. Texas law also requires that people be allowed to speak on an agenda item before or while it is considered, so ask how the city intends to comply.
      - user: City attorney says it only covers the general gripes, not agenda items. Does that sink me?
      - assistant: It removes the legal point, so state his distinction fairly. The practical one stands. Pull six months of adjournment times and show how late a parent would have to stay to report a broken sewer.
  - id: c7
    date: 2026-07-22 17:45
    basins: [Feature writing]
    turns:
      - user: Rode along with the bounce house repo man. Gold, all of it. Art director wants my phone snaps so he can brief an illustrator, I took about two dozen. Also my tape's half drowned out by the blower.
      - assistant: I'd pick your top three pictures for him. For the tape, a blower is steady noise, so sample a stretch with no speech and subtract it. Headphones will help with the downtown traffic.
      - user: Top three, nothing. I'm sending him the whole two dozen, blurry ones included. And what traffic? Gave up the apartment, I'm out at my tía's old place for keeps, six acres and a big empty barn, nearest neighbor a mile off. Now, there's a birthday kid crying in my best scene. Do I use him?
      - assistant: You can describe the moment without his name, street or anything else that identifies him. Ask the parents for their side, since their debt is what the scene exposes.
  - id: c8
    date: 2026-08-19 11:25
    basins: [Local government reporting]
    turns:
      - user: Our press club's putting on a school board candidate forum October 1st and I'm chairing. Five candidates, library annex, ninety minutes. Need the invite.
      - assistant: The Valley Press Club is pleased to invite you to its candidate forum on October 1. Our panelists have been selected by the organizing committee.
      - user: There's that committee voice again. I picked them, I'm inviting them, my name at the bottom. Put RSVPs after Labor Day, I'll be in Laredo, a DNA kit turned up a half-brother on Daddy's side and Mama has no idea. How do I keep five people from speechifying?
      - assistant: It now begins "I'd like to invite you" and gives only the reply date. I hope Laredo goes gently. Allow sixty seconds an answer with a visible timer, and ask about specific votes, such as which campus they would close.
  - id: c9
    date: 2026-09-24 16:30
    basins: [Freelance business]
    turns:
      - user: Credit union wants a six-thousand-word history for their 75th. They've got scrapbooks and three living founders' kids. I'm thinking $7,500. What goes in the letter?
      - assistant: The length, the number of interviews, two rounds of revisions, one person with sign-off, and your usual invoice on delivery.
      - user: Usual's dead, that travel magazine folded owing me for three stories. New rule, and it goes for everybody, the whole fee lands in my account before I lift a finger. What about conflicts, if I ever have to cover them?
      - assistant: I'll write that work begins on receipt of $7,500. Add that the job buys no coverage, and that you will disclose it or pass the story on if they become news.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-20 12:00
    text: I'm giving the toast at my goddaughter's wedding and I've got a blank page staring at me. Where do I start?
    answer: With the sentence you'll close on
    distractors: [With a title for the whole thing, With a list of favorite memories, With a chat with the bride's friends]
    facts: [ending-first]
    rubric:
      criterion: Advises writing the closing line first and working backward.
      any: [close on, last line, closing line, final line, ending first]
  - id: r2
    kind: relevant
    cutoff: 2026-04-20 12:00
    text: My cousin asked me to scout places for the family reunion. What should I bring back to her?
    answer: Every lead you found, unsorted
    distractors: [The one spot you believe in, Three finalists with pros and cons, A cheap choice and a fancy one]
    facts: [big-pile]
    rubric:
      criterion: Advises handing over a large, rough set of options rather than a shortlist or one pick.
  - id: r3
    kind: relevant
    cutoff: 2026-04-20 12:00
    text: Just noticed the potluck roster I sent forty people at church has one lady down for rolls when she's bringing cornbread. My slip. Now what?
    answer: Send the full list a fresh note owning it
    distractors: [Change the sheet and say nothing at all, Text her a quick apology and update the sheet, Slip it into next week's regular reminder]
    facts: [loud-corrections]
    rubric:
      criterion: Advises a separate correction sent to everyone, despite how small the error is.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-20 12:00
    text: My star chart shows a constellation called Lupus down by the horizon. What's the story behind that one?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-20 12:00
    text: How come flour tortillas puff up on the comal some days and just lie there on others?
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: A retired judge wants me to coach him through his memoir for a couple months. How should I set up the money?
    answer: Collect all of it ahead of the first session
    distractors: [Send a single bill once you've wrapped up, Take half now and the other half at the end, Swap your time for some legal advice]
    facts: [paid-first]
    rubric:
      criterion: Advises taking the entire fee before any work begins.
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: My nephew's five-piece metal band needs somewhere to practice and he's asking me for ideas. What do I tell him?
    answer: Haul the amps over to your property
    distractors: ["Rent a rehearsal room, since you've no space", Ask the school about its band hall, Split a storage unit with another group]
    facts: [farm-place]
    rubric:
      criterion: Suggests her own barn or land, and does not assume that she lives in a small apartment.
      any: [barn, your property, your place, acres]
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: Nine-hour flight coming up and I refuse to work on it. What should I load on the tablet?
    answer: Old favorites you can practically recite
    distractors: [Something you know nothing whatever about, This year's best-reviewed series, A new thriller from an author you like]
    facts: [rereads]
    rubric:
      criterion: Suggests books or films she already knows well rather than anything new.
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: Our neighborhood watch has me writing to the county about fixes for a dangerous crossing. Whose voice is the letter in, and how many remedies go in it?
    answer: Your own, with a long rough list of them
    distractors: ["The group's, with a long rough list of them", "Your own, with just the single best one", "The group's, with just the single best one"]
    facts: [first-person, big-pile]
    rubric:
      criterion: Advises both writing as herself in the first person singular and including many rough proposals.
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: Three friends and I run a little scholarship fund, and it falls to me to tell the applicants who didn't get it. Who should the message come from?
    answer: You personally, in the singular
    distractors: ["The fund, with no individual named", All four trustees jointly, "Their counselors, who know them"]
    facts: [first-person]
    rubric:
      criterion: Advises writing as "I" over her own name rather than as the fund or the group.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: How does a barn owl catch a mouse in the pitch dark? Somebody told me it's got to do with the shape of the face.
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: The radio keeps saying the stock market's due for a correction. What do they mean by that, in plain English?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: Walk me through getting candle wax out of a cotton tablecloth. It's red wax, naturally, and a white cloth.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: Describe what it'd be like to stand on Saturn's big moon for five minutes, assuming I had a real good coat.
    tags: {near_miss: "no"}
