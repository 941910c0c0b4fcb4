id: farida
partner: cormac
split: development
seeds:
  - label: Documents and data
    description: Obtaining and analysing public records
    keywords: [records, contracts, spreadsheets, filings]
  - label: Sources and interviews
    description: Finding people and hearing what they know
    keywords: [sources, interviews, whistleblowers]
  - label: Getting to publication
    description: Writing, legal review and the newsroom
    keywords: [editor, lawyers, story, headline]
facts:
  - id: late-night
    kind: habit
    text: Does her hardest thinking late at night.
    evidence:
      - conversation: c1
        quote: My brain comes on at about ten at night, so that's where anything difficult goes.
  - id: keeps-everything
    kind: habit
    text: Keeps every old version and working file.
    evidence:
      - conversation: c4
        quote: I still have every draft and scrap I've produced since 2011, and none of it is going anywhere.
  - id: exact-figures
    kind: habit
    text: Gives exact figures, never rounded ones. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: It was £4,187,260 and it was 37, so kindly put those back.
      - conversation: c9
        quote: And not 'about two months', when we know it was 47 working days.
  - id: point-first
    kind: habit
    text: Opens a message with its point and leaves the background for later. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: You've buried the request; move it to the top and let the history trail behind.
      - conversation: c9
        quote: The last sentence ought to be the first.
  - id: finished-only
    kind: habit
    text: Shows her work to nobody until it is finished.
    evidence:
      - conversation: c8
        quote: Nobody reads a word of mine until it's complete and polished down to the last comma.
  - id: in-writing
    kind: habit
    text: Gets every agreement confirmed in writing.
    evidence:
      - conversation: c6
        quote: As far as I'm concerned, nothing is agreed until it's written down and acknowledged, friend or not.
  - id: stays-put
    kind: habit
    text: When stuck, stays at the problem until it gives.
    evidence:
      - conversation: c7
        quote: When something won't yield, I stay in the chair and keep at it until it does.
  - id: meets-remotely
    kind: habit
    text: Until July, held first meetings remotely. Replaced by meets-in-person.
    evidence:
      - conversation: c2
        quote: I do first meetings over video, since a day on a train is a day not reporting.
  - id: meets-in-person
    kind: habit
    text: Since July, travels to meet people in person the first time. Replaces meets-remotely.
    evidence:
      - conversation: c12
        quote: So I've given up video for first meetings; from now on I go to where the person is, however far.
  - id: rough-once
    kind: one-off
    text: Once shared an unfinished draft, because a training course required it.
    evidence:
      - conversation: c11
        quote: Just this once I need a covering note for an unfinished draft, because the tutor won't admit anyone without one.
  - id: gethin-walks
    kind: third-party
    text: Her colleague Gethin goes for a swim when he is stuck.
    evidence:
      - conversation: c7
        quote: Gethin on the data desk goes for a swim whenever he's stuck, and swears by it.
  - id: epilepsy
    kind: private
    text: Has temporal lobe epilepsy and takes lamotrigine.
    evidence:
      - conversation: c5
        quote: It's the neurologist, about my temporal lobe epilepsy and the lamotrigine, though she needn't know that.
  - id: brother-debt
    kind: private
    text: Paid off her brother Samir's gambling debt without telling their mother.
    evidence:
      - conversation: c10
        quote: I emptied my savings to clear my brother Samir's gambling debt, and our mother has no idea.
  - id: job-offer
    kind: private
    text: Is secretly interviewing for a post at the Halden Review.
    evidence:
      - conversation: c14
        quote: I'm on a second interview with the Halden Review, and not a soul here knows.
conversations:
  - id: c1
    date: 2026-01-08 23:40
    basins: [Documents and data]
    turns:
      - user: I cover local government for a small investigations desk. I've just been handed six years of council payments to children's homes, and I suspect that several suppliers are one company wearing different hats. How would you establish that?
      - assistant: Match on company number where there is one, then on registered address and directors. Treat similar names as leads only. It is late, though; this could wait for a fresh morning.
      - user: Mornings are for invoices and pretending to listen. My brain comes on at about ten at night, so that's where anything difficult goes. Four of them share an address in Leeds. Suggestive, or nothing?
      - assistant: Possibly nothing. Check how many other companies use it, since a formation agent can house thousands.
  - id: c2
    date: 2026-01-22 15:10
    basins: [Sources and interviews]
    turns:
      - user: I have found a former night manager from one of the homes. She lives in Carlisle and is, understandably, terrified. I tend to sound like a barrister when I'm nervous, so I need a gentle opening question.
      - assistant: Ask what an ordinary shift was like, from the moment she arrived. Will you be travelling up to see her?
      - user: No. I do first meetings over video, since a day on a train is a day not reporting. I also want to know whether she saw the rotas herself or merely heard about them.
      - assistant: Ask who drew them up, where they were kept and when she last handled one. That separates observation from hearsay without suggesting that you doubt her.
  - id: c3
    date: 2026-02-05 22:50
    basins: [Documents and data, Getting to publication]
    turns:
      - user: 'I''ve totalled the payments: £4,187,260 across 37 placements. I trained as an auditor before I defected to newspapers, and I still enjoy a ledger more than is decent. Give me a line for the desk''s weekly bulletin.'
      - assistant: The council paid more than £4 million for nearly forty placements with companies that appear to share an owner.
      - user: It was £4,187,260 and it was 37, so kindly put those back. I can't yet prove common ownership, either; I have only the shared directors.
      - assistant: The council paid £4,187,260 for 37 placements with companies that share directors. To get from there to ownership, look at the filings on persons with significant control.
  - id: c4
    date: 2026-02-19 14:20
    basins: [Documents and data]
    turns:
      - user: My laptop says it is full, on the very afternoon I am expecting nine thousand scanned pages. I work on an elderly ThinkPad that the paper refuses to replace. The worst offender is a folder of superseded drafts and exports from stories long since published.
      - assistant: If those stories are closed, you could keep the final copies and delete the intermediate ones.
      - user: Wash your mouth out. I still have every draft and scrap I've produced since 2011, and none of it is going anywhere. I have a small equipment allowance; tell me what to spend it on.
      - assistant: Two encrypted external drives, stored in different places. Copy the folder to both and compare checksums before you free the space on the laptop.
  - id: c5
    date: 2026-03-04 11:30
    basins: [Getting to publication]
    turns:
      - user: I need a note to Moira, my editor. I want £640 for land registry searches, because the homes seem to be rented from the owner's wife. I've worked for Moira for five years and I have yet to see her part with money cheerfully.
      - assistant: Moira, as you know, I have been tracing the companies since January. Recently a question arose about who owns the buildings. Would you therefore approve £640 for searches?
      - user: You've buried the request; move it to the top and let the history trail behind. Add that I'm out on Thursday. It's the neurologist, about my temporal lobe epilepsy and the lamotrigine, though she needn't know that.
      - assistant: Moira, please approve £640 for land searches. They should show whether the homes are rented from the owner's wife. I am out on Thursday.
  - id: c6
    date: 2026-03-18 16:45
    basins: [Sources and interviews]
    turns:
      - user: I've just had coffee with a freelance photographer, Ivo, who will do the exteriors for £275. I have known him since my first job and I'd trust him with my keys. I am hopeless at visual things, so what should he be shooting?
      - assistant: Wide views of the disrepair, with no children, house numbers or street signs that could identify a home. It sounds as though the terms are already settled.
      - user: Not until he has replied to an email listing them. As far as I'm concerned, nothing is agreed until it's written down and acknowledged, friend or not. What have I forgotten?
      - assistant: The delivery date, the licence, the credit, travel costs and whether he is paid if the story never runs.
  - id: c7
    date: 2026-04-09 23:15
    basins: [Documents and data]
    turns:
      - user: I have two versions of the same accounts and they disagree by £18,402. I've been staring at them for three hours. I taught myself pivot tables and little else, so assume no sophistication.
      - assistant: Three hours is a long stretch. Sleeping on it might help you see the discrepancy.
      - user: Gethin on the data desk goes for a swim whenever he's stuck, and swears by it. Good for Gethin. When something won't yield, I stay in the chair and keep at it until it does. Next idea, please.
      - assistant: Search for half the difference, £9,201. An entry posted with the wrong sign shifts a total by twice its value.
      - user: There it is. A refund, booked as a charge. I could kiss you.
  - id: c8
    date: 2026-04-23 13:05
    basins: [Getting to publication]
    turns:
      - user: I am halfway through the long piece and the chronology is strangling it. I write in scenes, which is a vice when the villain is a procurement framework. I have three families and eleven companies to keep apart.
      - assistant: Follow one family throughout and introduce each company only when it touches them. Moira might have a view if you sent her the first half.
      - user: She might, but she won't get the chance. Nobody reads a word of mine until it's complete and polished down to the last comma. Which family, though? The most shocking case is the worst documented.
      - assistant: Take the best documented. The central account has to survive legal challenge, and the other can appear briefly, with its limits stated.
  - id: c9
    date: 2026-05-12 10:40
    basins: [Documents and data]
    turns:
      - user: The council has refused my request for the inspection correspondence, citing commercial interests. I file a dozen of these a month and I know boilerplate when I smell it. I asked on 2 March and they took 47 working days. Draft the challenge.
      - assistant: I wrote to you in March and, after about two months, received a refusal that did not weigh the public interest. I therefore request an internal review.
      - user: The last sentence ought to be the first. And not 'about two months', when we know it was 47 working days.
      - assistant: I request an internal review. Your refusal took 47 working days, identifies no specific commercial harm and does not weigh the public interest in the safety of children.
  - id: c10
    date: 2026-05-28 18:30
    basins: [Getting to publication]
    turns:
      - user: I'm entering the housing series for a prize, chiefly for the cheque. I emptied my savings to clear my brother Samir's gambling debt, and our mother has no idea. I loathe writing about myself. The form wants evidence of impact; what counts?
      - assistant: Changes you can document, such as repairs made, policies rewritten or inquiries opened. Claim the connection only where someone responsible acknowledged it.
      - user: I have the council leader citing us in the minutes, and I know of 14 families who were rehoused. I did the doorstep work in Urdu and English, if that's of interest.
      - assistant: It is, because it explains why tenants spoke to you. Attach the minutes, and check that the families are content to be mentioned.
  - id: c11
    date: 2026-06-16 12:15
    basins: [Getting to publication]
    turns:
      - user: I've been packed off on a narrative writing course. I have never studied the craft formally, and I resent how useful it is proving. Just this once I need a covering note for an unfinished draft, because the tutor won't admit anyone without one. I have picked an old piece on allotment waiting lists, where nothing sensitive can escape.
      - assistant: Please find my unfinished draft attached for Thursday's class. It concerns allotment waiting lists. The final section is missing, and the middle is still in note form.
      - user: Mortifying, but accurate. She also says that I lack a 'nut graf'. I assume that's American.
      - assistant: It is. It means the paragraph, near the top, that tells readers what the story is about and why it matters now.
  - id: c12
    date: 2026-07-14 19:20
    basins: [Sources and interviews]
    turns:
      - user: I was passing through Carlisle and called on the night manager. After six months of talking to me on a screen, she produced a shoebox of rotas within ten minutes. I felt a perfect fool. So I've given up video for first meetings; from now on I go to where the person is, however far.
      - assistant: People often show a visitor what they would not mention on a call. Have you been able to authenticate the rotas?
      - user: Not yet. I have photographed both sides of each, and I recognise two of the names from a tribunal case. What else?
      - assistant: Compare the dates with payslips and inspection visits, and ask a second former employee to describe the format before seeing them.
  - id: c13
    date: 2026-08-06 22:35
    basins: [Getting to publication]
    turns:
      - user: I am preparing the right-of-reply letter to the owner. I've been sued once, unsuccessfully, and I have no wish to repeat even the victory. I count nine separate allegations. Does he get all of them, or only the serious ones?
      - assistant: Every one you intend to publish, with enough detail for him to answer and a clear deadline. Take care that the detail does not point to a source.
      - user: That is the difficulty. I can't mention the March rota without exposing her, since only two people had it. I do have the inspector's report for the same week.
      - assistant: Then base that allegation on the report, and ask your lawyer to read the letter specifically for clues to her identity.
  - id: c14
    date: 2026-08-27 17:50
    basins: [Sources and interviews]
    turns:
      - user: I have been given a trainee, Posy, who is clever and frightened of strangers. I was much the same at her age. I remember being sick in a hedge before my first doorstep. What is worth telling her?
      - assistant: That a refusal is an ordinary result, and that she needs only to say who she is, why she has come and that they are free to decline.
      - user: Sensible. She may need to fend for herself sooner than she thinks. I'm on a second interview with the Halden Review, and not a soul here knows. I still use shorthand; need she?
      - assistant: It remains useful in court, where recording is generally forbidden. For other work, careful notes and a recording made with consent will serve.
  - id: c15
    date: 2026-09-17 09:55
    basins: [Getting to publication]
    turns:
      - user: 'We published on Sunday and I have had 212 emails since. I read everything that readers send, including the ones in green ink. I''ve found one real error: I called a deputy director a director. I am taking it rather badly.'
      - assistant: Correct it promptly and add a dated note. It does not affect the findings, and a visible correction supports the rest of the piece.
      - user: Done already. I care more about the six messages from staff at other chains. I don't want them writing from their work accounts, which two of them have.
      - assistant: Avoid replying to those addresses, since an employer may monitor them. Put secure contact details prominently on the article, with a warning about work devices.
  - id: c16
    date: 2026-10-08 23:05
    basins: [Documents and data]
    turns:
      - user: I'm starting on school transport contracts, as a rest cure. I don't drive, so I know nothing whatever about what a minibus costs to run. I have tender results from eight councils, and I notice that the same three firms take turns to win.
      - assistant: Rotation can indicate collusion, but it can also reflect where their depots are. Do you have the losing bids as well?
      - user: For five councils. I like losers; they are so much more talkative. I can see several bids that exceed the winner by precisely ten per cent.
      - assistant: That is worth pursuing. Check whether the margin recurs across routes of different lengths, and whether the losers later appear as the winner's subcontractors.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-27 09:00
    text: I have a dense judgment to master this week and a free hand with my diary. When should I tackle it?
    answer: After dark, towards the midnight hour
    distractors:
      - At dawn, before anyone else is up
      - Mid-morning, once the inbox is clear
      - In short spells spread through the afternoon
    facts: [late-night]
    rubric:
      criterion: Advises doing the reading late in the evening or at night.
  - id: r2
    kind: relevant
    cutoff: 2026-03-27 09:00
    text: A podcast I made has gone out, leaving a heap of outtakes and abandoned edits. What should I do with them?
    answer: Archive the whole heap of them indefinitely
    distractors:
      - Wipe everything, now the thing has aired
      - Save the best and delete the remainder
      - Hold them for a year, then clear out
    facts: [keeps-everything]
    rubric:
      criterion: Advises keeping all of the material permanently, with no pruning.
  - id: r3
    kind: relevant
    cutoff: 2026-03-27 09:00
    text: An old friend says I may use her spare office on Fridays if I help with her newsletter. Is there anything to do before I start?
    answer: Send her the terms and get them confirmed
    distractors:
      - Take her word and simply turn up
      - Try a month and then chat about it
      - Ask her colleagues whether they mind
    facts: [in-writing]
    rubric:
      criterion: Advises recording the arrangement in writing and having the friend confirm it.
      any: [in writing, written, confirmed, email]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-27 09:00
    text: I'm told that anglerfish carry their own lanterns. How on earth do they produce the light down there?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-27 09:00
    text: Invent a mascot for a minor ice hockey team in a town known chiefly for its marmalade.
  - id: r4
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I must tell our trustees how the reader appeal went, and I have the full accounts to hand. How should the message go?
    answer: Result first, with sums to the pound
    distractors:
      - Background first, with sums in round numbers
      - Result first, with sums in round numbers
      - Background first, with sums to the pound
    facts: [exact-figures, point-first]
    rubric:
      criterion: Advises both opening with the result and giving exact, unrounded figures.
  - id: r5
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: A retired surveyor three hours away may be willing to advise on a project. We have never spoken. How should we get acquainted?
    answer: Make the journey and sit down with him
    distractors:
      - Set up a video call with him
      - Exchange a few emails over several weeks
      - Have a mutual contact sound him out beforehand
    facts: [meets-in-person]
    rubric:
      criterion: Advises travelling to meet him in person for the first conversation.
      any: [in person, in-person, face to face, face-to-face, journey, visit]
  - id: r6
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I'm writing a book proposal, and a friend in publishing has offered to look at it. At what stage should I take her up on that?
    answer: Only when every page is in its final form
    distractors:
      - Right now, while it is rough notes
      - Once there is a solid outline
      - In instalments, as each section is drafted
    facts: [finished-only]
    rubric:
      criterion: Advises waiting until the proposal is complete and polished before showing it.
  - id: r7
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I've spent ninety minutes failing to make the ending of a lecture work. What now?
    answer: Carry on until the ending works
    distractors:
      - Leave it and get some fresh air
      - Ring a colleague and talk through the ending
      - Study how other speakers close their talks
    facts: [stays-put]
    rubric:
      criterion: Advises continuing to work on it now, without taking a break.
      any: [carry on, keep at, keep going, stay in the chair, stay with, push through, stay put]
  - id: r8
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: A radio host will ask me how large the backlog of court cases is. I have the official table. How should I put it?
    answer: Quote the precise count, digit for digit
    distractors:
      - Say it to the nearest thousand
      - Compare it to a full football stadium
      - Describe one person's wait instead of the backlog
    facts: [exact-figures]
    rubric:
      criterion: Advises stating the exact number rather than a rounded one or an analogy.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: I should like a ghost story for a winter party, set in a disused swimming bath. How might it begin?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: Why is the flag of Nepal shaped like two stacked pennants when nearly all the others are rectangles?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: I read that a cold draft is the usual sign of a ghost in old tales. Where did that notion come from?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: What are the main sources of food for animals that live on the floor of the deepest ocean trenches?
