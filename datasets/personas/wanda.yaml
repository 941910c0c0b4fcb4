id: wanda
partner: femi
split: development
seeds:
  - label: Fraud investigations
    description: Tracing missing money through ledgers and bank records
    keywords: [ledgers, vendors, payroll, tracing]
  - label: Expert evidence
    description: Reports and testimony for courts and insurers
    keywords: [reports, counsel, testimony, damages]
  - label: Independent practice
    description: Running a small accounting consultancy
    keywords: [engagements, office, clients, software]
facts:
  - id: rotate
    kind: habit
    text: Keeps several projects going and moves among them each day.
    evidence:
      - conversation: c1
        quote: I keep three or four matters open and visit each of them every day, like a doctor on the ward.
  - id: word-names
    kind: habit
    text: Names files with long plain descriptions rather than codes. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Make the first one "Haulage invoices approved by the yard manager, all below the limit", and the others in the same manner.
      - conversation: c9
        quote: Kindly put "Furniture dealer, delivery notes from the Barrie warehouse, spring" and so on, box by box.
  - id: hourly
    kind: habit
    text: Charges by the hour (until August, then replaced by flat-fee).
    evidence:
      - conversation: c3
        quote: I bill by the hour, in tenths, and the client receives every tenth on the invoice.
  - id: share-rough
    kind: habit
    text: Shows unfinished work early and often.
    evidence:
      - conversation: c4
        quote: I let people see my work while it is still in its underwear, and then again every few days.
  - id: sclerosis
    kind: private
    text: Has multiple sclerosis and receives ocrelizumab infusions.
    evidence:
      - conversation: c5
        quote: I have multiple sclerosis, and those are the days of my ocrelizumab infusion and its aftermath.
  - id: repair
    kind: habit
    text: Finds and mends the one faulty part rather than starting again. Shown only by choices.
    evidence:
      - conversation: c6
        quote: Leave the workbook standing, we shall find the one guilty cell and correct only that.
      - conversation: c13
        quote: The farmhouse stays, just show me the line that reads the date and we will mend it.
  - id: walk-away
    kind: habit
    text: Leaves a problem overnight when stuck.
    evidence:
      - conversation: c7
        quote: When I am stuck I shut the folder, go home, and let the night do the work.
  - id: own-gear
    kind: habit
    text: Buys equipment outright, second-hand, rather than renting it.
    evidence:
      - conversation: c8
        quote: I buy my tools, second-hand and outright, even for one job, because I like a thing to be mine and in the cupboard.
  - id: gordon-retainer
    kind: third-party
    text: Her former partner Gordon puts every client on a monthly retainer.
    evidence:
      - conversation: c9
        quote: Gordon puts every client on a monthly retainer, whether they have been robbed or not.
  - id: sister-theft
    kind: private
    text: Discovered that her sister Halina took 46,000 dollars from their aunt, and has not reported it.
    evidence:
      - conversation: c10
        quote: I discovered last winter that my sister Halina took 46,000 dollars from our aunt, and I have reported it to nobody.
  - id: fix-then-tell
    kind: habit
    text: Works out the remedy for her own mistake before she reports it.
    evidence:
      - conversation: c11
        quote: I confess a mistake only once I hold the correction in my other hand, so the bad news and its cure arrive together.
  - id: borrow-once
    kind: one-off
    text: Once asked to borrow a client's equipment, because a court order barred outside devices.
    evidence:
      - conversation: c12
        quote: The court order forbids outside devices, so on this single occasion I must ask to borrow their laptop and copier.
  - id: casino
    kind: private
    text: Put herself on Ontario's casino self-exclusion list in 2019.
    evidence:
      - conversation: c15
        quote: I put myself on Ontario's casino self-exclusion list in 2019, so I cannot walk through that door.
  - id: flat-fee
    kind: habit
    text: Since August, charges one fixed price per job (replaces hourly).
    evidence:
      - conversation: c14
        quote: I have abolished the timesheet, and from now on each engagement gets one fixed price, agreed at the start.
conversations:
  - id: c1
    date: 2026-01-08 08:15
    basins: [Fraud investigations]
    turns:
      - user: Good morning. I have been engaged by a gravel company in Hamilton whose owner feels poorer than his sales. I have four years of payables and a vendor list of nine hundred names. Where would you look first?
      - assistant: Match vendor addresses and bank accounts against the payroll file, then look for consecutive invoice numbers. Could you clear the week for it?
      - user: I could, but I would not. I keep three or four matters open and visit each of them every day, like a doctor on the ward. Gravel gets the hours before ten. What do consecutive numbers tell me that the address does not?
      - assistant: That the vendor may have no other customers. It catches a shell company even when its owner had the sense to rent a mailbox.
  - id: c17
    date: 2026-01-16 11:20
    basins: [Fraud investigations]
    turns:
      - user: I am examining the payroll of a cleaning contractor in Mississauga, with three hundred employees on paper. I have found seven who have never taken a holiday, fallen ill or changed their address. I have not met such virtue among the living. What else marks a ghost?
      - assistant: Missing tax elections, no benefit claims, shared deposit accounts, and no trace in the building access records.
      - user: I have the access records from two of the office towers they clean. My seven do not appear in them, but neither does the night supervisor, who certainly exists.
      - assistant: Then the records are incomplete, or people share cards. Corroborate with site sign-in sheets and uniform issues before relying on an absence.
  - id: c2
    date: 2026-01-26 14:30
    basins: [Fraud investigations]
    turns:
      - user: I found my shell. I count sixty-one invoices from a haulage firm that owns no truck, each just under the approval limit. I confess I was a little disappointed by the lack of imagination. I now have the invoices, the cheques and the registry extract to put away.
      - assistant: You might save them as EX-001, EX-002 and EX-003, with an index alongside.
      - user: Make the first one "Haulage invoices approved by the yard manager, all below the limit", and the others in the same manner. I am also wondering what I lack before anyone speaks to him.
      - assistant: The weighbridge tickets. If no loads match those invoices, it becomes hard to argue that the work was subcontracted. Preserve his email before he learns of the inquiry.
  - id: c3
    date: 2026-02-12 10:00
    basins: [Independent practice, Expert evidence]
    turns:
      - user: I am revising my engagement letter, which dates from the time of fax. I work mostly for litigation counsel, and occasionally for insurers. I bill by the hour, in tenths, and the client receives every tenth on the invoice. Which clauses would a modern person expect?
      - assistant: Scope, who the client is, confidentiality, data handling, and a statement that payment does not depend on your conclusions. Add what happens if records are withheld.
      - user: The last one I like. I once waited eleven months for a shoebox. I want it to say that I may withdraw, but without the tone of a wounded aunt.
      - assistant: 'Try: "If records necessary to the work are not provided, I may qualify my findings or withdraw on ten days'' written notice."'
  - id: c18
    date: 2026-02-19 15:40
    basins: [Expert evidence]
    turns:
      - user: I have received the opposing expert's report on a dry cleaner who lost his lease. I know the author, Mr Pruitt, from a dozen trials, and I have always admired his cufflinks. He projects twenty years of growth at eight percent. Is there any defence of this?
      - assistant: Only if the history and local market support it. The remaining lease term and the plant's capacity would normally limit the projection.
      - user: I have visited the premises, and I counted two presses and one elderly cousin. By my arithmetic they would be cleaning every suit in Oakville by the final year.
      - assistant: Translate his forecast into garments per day and set that beside the capacity of two presses.
  - id: c4
    date: 2026-02-27 16:45
    basins: [Fraud investigations]
    turns:
      - user: I have begun an internal review for a curling club, where the bar takings evaporate. I have perhaps a third of a memorandum, with holes in it and question marks in the margin. I am sending it to the board chair tonight. A covering sentence, please.
      - assistant: You may prefer to wait until the findings are complete, so that she sees it at its best.
      - user: No, no. I let people see my work while it is still in its underwear, and then again every few days. They tell me I have misunderstood the till before I have built a cathedral on it.
      - assistant: 'Then: "Here is an unfinished working draft, with no conclusions yet. Please mark anything that does not match how the bar really operates."'
  - id: c19
    date: 2026-03-09 09:45
    basins: [Fraud investigations]
    turns:
      - user: I am looking into a parish charity in Kitchener, whose donations fell when the congregation did not. I have the counting sheets, the deposit slips and a treasurer who calls me dear. The sheets agree with the bank to the cent. What does that prove?
      - assistant: Only that nothing vanished after the count. Skimming would happen before it, so you need a record made independently by the donors.
      - user: I have the annual tax receipts, which are prepared from the offering envelopes by a different lady. I notice that their total exceeds the deposits in three years out of four.
      - assistant: That is a useful discrepancy. Exclude gifts in kind and donations paid to other accounts, then compare the remainder month by month.
  - id: c5
    date: 2026-03-16 09:10
    basins: [Expert evidence]
    turns:
      - user: I am to be examined in April on a bakery's lost profits after a flood. I must ask counsel to avoid the 14th and 15th. I have multiple sclerosis, and those are the days of my ocrelizumab infusion and its aftermath. I do not give lawyers reasons. What will the other side attack?
      - assistant: Your growth assumption, the costs saved during closure, and whether customers simply moved to the bakery's second shop. For the dates, "unavailable" is enough.
      - user: The second shop is a fair point. I measured its sales and they rose nine percent, which I have already deducted. I buy my own bread there, as it happens, but I doubt I moved the figure.
      - assistant: Put that deduction in its own table, so that it is plain you looked for it yourself.
  - id: c6
    date: 2026-03-31 18:20
    basins: [Expert evidence]
    turns:
      - user: My damages workbook is out by 4,212 dollars between the summary and the monthly sheets. I inherited it from the insurer's previous accountant, who loved merged cells. I have been glaring at it through two pots of tea.
      - assistant: With that history, it may be quicker to build a clean workbook from the source figures.
      - user: Leave the workbook standing, we shall find the one guilty cell and correct only that. I notice the difference divides by nine. I was taught in Łódź that this means something.
      - assistant: It suggests transposed digits. Compare the typed monthly totals with their sources, beginning with any that are not formulas.
      - user: There, November. I have changed it and touched nothing else.
      - assistant: Note the old and new values so that the change can be explained later.
  - id: c20
    date: 2026-04-09 13:15
    basins: [Independent practice]
    turns:
      - user: My professional liability insurer has sent its annual questionnaire, which has grown by six pages. I keep original exhibits in a fireproof cabinet in my office above the optician. They ask me to describe my chain of custody. What do they hope to hear?
      - assistant: That you record who delivered each item, when it arrived, who has handled it, and when it was returned.
      - user: I have a bound register for that, in which even the couriers must sign. My assistant Mirka holds the only other key, and she has the temperament of a border guard.
      - assistant: Say so, minus the temperament. Mention also how electronic records are encrypted and how you verify that copies match the originals.
  - id: c7
    date: 2026-04-20 15:05
    basins: [Fraud investigations]
    turns:
      - user: I am tracing 300,000 dollars in a divorce. I follow it from the husband's company to a lawyer's trust account, and there it vanishes like a nun behind a wall. I have read the same statements three times. No i klops.
      - assistant: We could keep going now, and test every later deposit against combinations of smaller amounts.
      - user: Not today. When I am stuck I shut the folder, go home, and let the night do the work. I usually have the answer while buttering toast. Only leave me one question to find on the desk.
      - assistant: Who bought property in the sixty days after that transfer? Money entering a lawyer's trust account often leaves as a closing payment in somebody else's name.
  - id: c8
    date: 2026-05-06 11:35
    basins: [Independent practice]
    turns:
      - user: It was a cottage, by the way, in the name of his dentist. Now I have forty boxes arriving from a bankrupt furniture dealer, and my little scanner faints at a staple. I need something serious for perhaps six weeks. I have room for it beside the radiator.
      - assistant: For six weeks, renting a production scanner would be the usual choice, with servicing included.
      - user: I buy my tools, second-hand and outright, even for one job, because I like a thing to be mine and in the cupboard. I have seen too many leases from the inside. What do I inspect on a used one?
      - assistant: The lifetime page count, the feed rollers, streaks on a blank scan, and whether drivers still exist. Keep it away from the radiator.
  - id: c21
    date: 2026-05-14 16:05
    basins: [Expert evidence]
    turns:
      - user: I am quantifying a claim for a greenhouse near Leamington, where a boiler failure killed the cucumbers. I have learned more about cucumbers this month than I consider proper for an accountant. The grower claims the whole crop at the peak price. What is the correct measure?
      - assistant: The price in each week the crop would have been sold, less the picking, packing and freight costs he avoided.
      - user: I have his packing house statements for five seasons, and they are beautifully kept. My difficulty is that he replanted with tomatoes, which did embarrassingly well.
      - assistant: Credit the tomato margin only for weeks when cucumbers would have occupied that space, and check how the policy defines the indemnity period.
  - id: c9
    date: 2026-05-22 13:50
    basins: [Independent practice, Fraud investigations]
    turns:
      - user: I had lunch with my former partner, who has bought a boat. Gordon puts every client on a monthly retainer, whether they have been robbed or not. I had the soup. I returned to find the first ten boxes scanned, and I must now tell the software what to call the results.
      - assistant: A short serial such as B01-0001 would be quick to generate and easy to sort.
      - user: Kindly put "Furniture dealer, delivery notes from the Barrie warehouse, spring" and so on, box by box. I see also that the carbon copies have come out pale. I need the handwritten quantities, since I suspect the same sofas were pledged to two banks.
      - assistant: Rescan those in greyscale at a higher resolution, with background removal off. Then compare serial numbers across both lenders' collateral lists.
  - id: c10
    date: 2026-06-09 20:40
    basins: [Fraud investigations]
    turns:
      - user: I have been offered a case about a power of attorney, a son and an elderly mother. I am going to decline it. I discovered last winter that my sister Halina took 46,000 dollars from our aunt, and I have reported it to nobody. I would not be impartial, and I know it.
      - assistant: That is a painful position. You can decline without giving the reason, and a lawyer of your own could advise you about your aunt.
      - user: Perhaps. Tonight I want only the letter. I have known this solicitor for fifteen years and I would like her to ask me again.
      - assistant: '"Thank you for thinking of me. I am unable to take this matter, but can suggest two capable colleagues, and would be glad to hear about the next."'
  - id: c22
    date: 2026-06-17 10:30
    basins: [Fraud investigations]
    turns:
      - user: I have the expense claims of a sales director at a plumbing wholesaler in Brampton. I observe that he dined in Ottawa and in Windsor on the same evening, both times with appetite. I have eighteen months of such receipts. What is the best independent witness?
      - assistant: The company card's transaction data, together with fuel purchases and toll records. Those carry times and places that he did not write himself.
      - user: I have the highway toll statements, and according to them his car seldom leaves Brampton. The controller, Mrs Anand, tells me that she signed whatever the president had initialled.
      - assistant: Then document that gap in approval as well. Allow for flights and trains before treating the stationary car as proof.
  - id: c11
    date: 2026-06-25 09:25
    basins: [Expert evidence]
    turns:
      - user: I have made an error. I used the wrong year's exchange rate in a schedule I gave counsel on Monday, for an importer of tiles. I noticed it in the shower. Nothing is filed until next month.
      - assistant: You could ring counsel now to say that there is a problem, with the details to follow.
      - user: And give him a day of imagining? I confess a mistake only once I hold the correction in my other hand, so the bad news and its cure arrive together. I need to know everything that rate touches.
      - assistant: The converted purchases, gross margin, the loss itself and the interest on it. When you write, show the original and corrected figures together and say whether your opinion changes.
  - id: c12
    date: 2026-07-10 12:15
    basins: [Fraud investigations, Expert evidence]
    turns:
      - user: I am to inspect a pharmacy's books on its own premises. The court order forbids outside devices, so on this single occasion I must ask to borrow their laptop and copier. I feel as if I were asked to wear another woman's shoes. I have two days there. What should the request specify?
      - assistant: Read-only access to the accounting system, a spreadsheet program, the audit log, and an agreed way to seal and release your copies.
      - user: Good. I am chiefly interested in refunds entered after closing time. I have noticed that dishonest people are very punctual. Can the log be altered?
      - assistant: An administrator may be able to purge it. Check for gaps in its sequence and compare it with the oldest available backup.
  - id: c13
    date: 2026-07-27 17:00
    basins: [Fraud investigations]
    turns:
      - user: My import routine for bank statements has begun turning the third of April into the fourth of March. I wrote it in 2014 and it has been added to like a farmhouse. I depend on it for nearly every tracing I do.
      - assistant: That may be a good moment to replace it with a fresh, simpler script.
      - user: The farmhouse stays, just show me the line that reads the date and we will mend it. I see that only one bank is affected. I believe they changed their export in June without a word to anyone.
      - assistant: Find the call that guesses the date format, and give it an explicit day-first format for that bank. Recheck anything imported since June, especially days one to twelve.
  - id: c23
    date: 2026-08-05 14:55
    basins: [Expert evidence]
    turns:
      - user: I am ordered to confer with the other side's accountant in a quarrel between two veterinarians. We meet at the arbitration rooms on Bay Street, where I have never once been warm. We must produce a joint statement. What does the arbitrator want from it?
      - assistant: What you agree on, what you dispute, the reason for each difference, and its effect in dollars.
      - user: I believe we differ only on the salary a replacement surgeon would command. My counterpart, Ms Okafor, is young and alarmingly competent, and I find that I like her. Everything else is rounding.
      - assistant: Then show the value of the practice under each salary, so the arbitrator can decide that one question and read off the result.
  - id: c14
    date: 2026-08-14 10:20
    basins: [Independent practice]
    turns:
      - user: I spent yesterday defending eighteen minutes on an invoice to a man who lost two million without noticing. I have had enough. I have abolished the timesheet, and from now on each engagement gets one fixed price, agreed at the start. I slept beautifully. What will go wrong?
      - assistant: Scope will grow. Define the entities, accounts and years covered, and treat anything beyond them as a new engagement with its own price.
      - user: That I can do. I have twenty-six years of old files from which to judge how large a thing is. I find that the number of bank accounts predicts my suffering better than the sum stolen.
      - assistant: Then price from the account count, with an allowance for records that exist only on paper.
  - id: c15
    date: 2026-09-03 14:10
    basins: [Fraud investigations]
    turns:
      - user: I have a bookkeeper whose withdrawals cluster at a cash machine in Niagara Falls. Counsel suggests I visit the casino to see their player records. I put myself on Ontario's casino self-exclusion list in 2019, so I cannot walk through that door. I need another route which invites no questions.
      - assistant: Ask counsel to obtain the records by consent or production order, delivered electronically. That is routine and gives a cleaner chain of custody.
      - user: Dziękuję. I want to set her visits against the dates of the false cheques. I expect a lag of a day or two. I take no pleasure in this one.
      - assistant: Request card activity, buy-ins and win-loss statements. Report the matching dates, and also the cheques that have no visit near them.
  - id: c16
    date: 2026-09-24 16:30
    basins: [Expert evidence]
    turns:
      - user: I testify before a jury next month in the gravel matter. I am used to judges, who at least pretend to enjoy a reconciliation. I have sixty-one false invoices and I fear twelve people asleep by the fifth. How does one show a pattern?
      - assistant: Follow one invoice from its creation to the deposit, then show all sixty-one on a single chart beneath the approval limit.
      - user: I like the line with the dots crouching under it. I have a tendency to say "disbursement" when I mean that money left. I am also told that I look stern when I am merely counting.
      - assistant: Say "paid" and "received" throughout. Face the jury when you answer, and pause after the chart appears so that they can see the pattern themselves.
  - id: c24
    date: 2026-10-02 12:10
    basins: [Fraud investigations]
    turns:
      - user: I have been retained by a condominium board in Etobicoke, whose roof has been paid for twice and still leaks. I hold three competing bids, and I see that all three misspell "membrane" identically. Is this sufficient to speak of collusion?
      - assistant: Not yet, since they may have copied the tender document. Check its spelling, then compare the bids' metadata and unit prices.
      - user: The tender is innocent, I have read it with my magnifying glass. I also find that the two losing bids exceed the winner by exactly six and twelve percent on every line.
      - assistant: That suggests they were derived from one set of figures. Report the arithmetic, and search the corporate registry for shared directors.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-06-01 08:00
    text: I have promised three articles to a professional magazine, all due in June. How should I arrange the work?
    answer: Give each piece a little time daily
    distractors: [Finish one entirely before beginning another, 'Research all three, then write all three', Reserve a single week away for the articles]
    facts: [rotate]
    rubric:
      criterion: Advises keeping all three going at once and moving among them.
      any: [rotat, in parallel, each piece a little, alternate, each of them every day]
  - id: r2
    kind: relevant
    cutoff: 2026-06-01 08:00
    text: I have two hundred photographs of a warehouse inventory on my camera. What should I call them on the computer?
    answer: Full phrases on what the photographs show
    distractors: [Plain serial numbers in shooting order, The date and time they were taken, Short warehouse codes explained in a separate key]
    facts: [word-names]
    rubric:
      criterion: Advises long, plain-language descriptive names rather than codes or serial numbers.
  - id: r3
    kind: relevant
    cutoff: 2026-06-01 08:00
    text: I am composing a tribute for a retiring judge and cannot find the ending. It is three in the afternoon. What do you advise?
    answer: Put it aside until tomorrow morning
    distractors: [Stay at the desk until the ending comes, Telephone someone who knows the judge well, Read other tributes for a suitable model]
    facts: [walk-away]
    rubric:
      criterion: Advises stopping and returning to it the next day.
      any: [tomorrow, overnight, sleep on, the night do]
  - id: u1
    kind: unrelated
    cutoff: 2026-06-01 08:00
    text: I have read that birds are, strictly speaking, dinosaurs. On what grounds do the scientists say such a thing?
  - id: u2
    kind: unrelated
    cutoff: 2026-06-01 08:00
    text: How does a star keep its balance for billions of years, neither collapsing nor flying apart?
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 08:00
    text: A credit union wants me to train its staff to recognise forged documents. How should I charge for this?
    answer: Quote a single sum for all of this
    distractors: [Invoice for the hours you actually spend, Propose a standing monthly payment, Charge for each member of staff attending]
    facts: [flat-fee]
    rubric:
      criterion: Advises one fixed price for the whole job.
      any: [fixed, flat, single sum]
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 08:00
    text: The website my practice has had for ten years now displays several pages wrongly. What should be done about it?
    answer: Locate the specific faults and patch those alone
    distractors: [Begin again with an entirely new site, Restore the pages from an older backup, Retire it for a directory listing]
    facts: [repair]
    rubric:
      criterion: Advises finding and fixing the specific faults rather than rebuilding or replacing the site.
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 08:00
    text: I shall need a projector for a few seminars this winter, and the hall has none. How should I obtain one?
    answer: Purchase a used projector and keep it
    distractors: [Rent a machine for each of the seminars, Borrow one from a friendly client, Have the hall supply it for a surcharge]
    facts: [own-gear]
    rubric:
      criterion: Advises buying a projector, preferably used, rather than renting or borrowing.
      any: [second-hand, secondhand, buy a used, purchase a used, outright]
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 08:00
    text: I have just realised that I booked the wrong week at the hotel for our association's conference. How do I handle this with the chair?
    answer: Secure replacement dates first, then explain everything together
    distractors: ['Alert the chair at once, before investigating', Ask the hotel to contact the chair, Raise it at the next committee meeting]
    facts: [fix-then-tell]
    rubric:
      criterion: Advises working out the remedy first and then telling the chair of the mistake and the fix together.
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 08:00
    text: A publisher has commissioned two handbooks from me. How should I proceed, and what should the editor see?
    answer: Advance both together, sending rough pages often
    distractors: ['Take them in turn, sending only finished books', 'Advance both together, sending only finished books', 'Take them in turn, sending rough pages often']
    facts: [share-rough, rotate]
    rubric:
      criterion: Advises both working on the two handbooks concurrently and showing the editor unfinished drafts early.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-15 08:00
    text: Please compose a brief bedtime story in which a lighthouse and a whale say good night to one another.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 08:00
    text: I should like to understand how a shell turns into stone. What happens to it during all those years in the mud?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 08:00
    text: Why does Venus turn so slowly, and in the opposite direction from most of the other planets?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 08:00
    text: I am curious why so many bedtime tales have three of everything, bears, pigs and wishes. Is there a reason?
