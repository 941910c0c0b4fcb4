id: orsolya
partner: piripi
split: test
seeds:
  - label: Grain testing
    description: Measuring mould toxins in maize, wheat and feed for mills and farms
    keywords: [aflatoxin, maize, extraction, limits]
  - label: Chromatography
    description: Running and servicing the liquid chromatographs and the mass spectrometer
    keywords: [columns, peaks, calibration, solvents]
  - label: Laboratory quality
    description: Accreditation, staffing and dealings with clients
    keywords: [audits, uncertainty, proficiency tests]
facts:
  - id: start-from-zero
    kind: habit
    text: When something misbehaves, strips it all down and sets it up afresh, without looking for the cause or working around it.
    evidence:
      - conversation: c1
        quote: When a thing goes wrong I do not hunt for the reason, I take all of it apart and build again from zero.
  - id: goes-by-car
    kind: habit
    text: Goes everywhere in her own car (until August, then replaced by goes-by-bicycle).
    evidence:
      - conversation: c1
        quote: I go everywhere with my Skoda, even to the bakery
  - id: bare-figures
    kind: habit
    text: Shows results as a table of all the figures, without charts or pictures. Shown only by choices and corrections.
    evidence:
      - conversation: c2
        quote: Take out the bar chart. Put all thirty-six values, in rows and columns.
      - conversation: c6
        quote: The photo of mouldy cob can go, and the curve also. In their place the measured values, week under week.
  - id: buys-for-a-year
    kind: habit
    text: Buys supplies a year's worth at a time (until September, then replaced by buys-for-days).
    evidence:
      - conversation: c2
        quote: Whatever gets used up, I buy for the whole year in one order
  - id: brother-loan
    kind: private
    text: Her salary is being docked because she guaranteed a loan for her brother Gergely's failed restaurant.
    evidence:
      - conversation: c3
        quote: the bank takes one third of my salary since I stood guarantor for my brother Gergely and his restaurant failed
  - id: plain-numbering
    kind: habit
    text: Identifies things by meaningless running numbers, not by descriptions or nicknames. Shown only by choices and corrections.
    evidence:
      - conversation: c3
        quote: No. They will be 1, 2 and 3, and if a next one comes, it is 4.
      - conversation: c7
        quote: Cross out these words from the list. First is 001, then 002, and so until the end.
  - id: learners-only-watch
    kind: habit
    text: Has a learner watch her for a long time before touching anything.
    evidence:
      - conversation: c4
        quote: Who learns from me, stands behind me and looks, for weeks, with hands in pocket.
  - id: bence-quizzes
    kind: third-party
    text: Her colleague Bence gives learners the manual to read and then tests them on it.
    evidence:
      - conversation: c4
        quote: Bence in microbiology gives his people the manual to read and on Friday he makes them a quiz.
  - id: thyroid-surgery
    kind: private
    text: Has papillary thyroid cancer and is having half of the gland removed in June.
    evidence:
      - conversation: c5
        quote: on the ninth they remove half of my thyroid, it is papillary cancer, in the lab only the director knows
  - id: same-places
    kind: habit
    text: In her free time returns to the places she already knows and dislikes trying new ones.
    evidence:
      - conversation: c5
        quote: For pleasure I go only where I have been already. New places are work.
  - id: pie-chart-once
    kind: one-off
    text: Asked once for a pie chart, because a ministry form demanded one.
    evidence:
      - conversation: c6
        quote: Only for this form, make me a pie chart, because the ministry portal does not accept the page without it.
  - id: goes-by-bicycle
    kind: habit
    text: Since August has no car, will not ride in one or take public transport if she can help it, and goes everywhere by bicycle (replaces goes-by-car).
    evidence:
      - conversation: c7
        quote: The Skoda is sold and there will be no other. I have a bicycle with a trailer, and I found I prefer it to every seat with an engine, also in rain.
  - id: buys-for-days
    kind: habit
    text: Since September buys only what the next few days need, at work and at home (replaces buys-for-a-year).
    evidence:
      - conversation: c8
        quote: I am cured of storing. Now I buy what is needed for next few days and not one piece more, here and at home equally.
  - id: divorce-filed
    kind: private
    text: Has filed for divorce from her husband Attila and has not yet told their daughter.
    evidence:
      - conversation: c9
        quote: I filed for divorce from Attila last week and our daughter does not know yet
conversations:
  - id: c1
    date: 2026-01-20 07:50
    basins: [Chromatography]
    turns:
      - user: Since yesterday there is ghost peak at 4.2 minutes, also in the blank. It sits exactly on aflatoxin G1. Forty samples are waiting and the mill telephones every hour.
      - assistant: Run a gradient with no injection first. If the peak remains, it comes from the mobile phase or the pump; if not, look at the needle wash and the vials.
      - user: This is detective story. When a thing goes wrong I do not hunt for the reason, I take all of it apart and build again from zero. All bottles emptied, all lines off, method typed in new. Tell me only the order of flushing.
      - assistant: With the column removed, flush with warm water, then isopropanol, then methanol, then fresh mobile phase. Fit new inlet frits and a guard cartridge, and condition the column for half an hour before the first blank.
      - user: Frits we have none. The dealer is in Kecskemét, I will fetch them. I go everywhere with my Skoda, even to the bakery, so ninety kilometres is nothing. What can the technician do meanwhile?
      - assistant: She can rinse the reservoirs, prepare new standards and grind the waiting samples. Keep the finished extracts cold and away from light.
  - id: c2
    date: 2026-02-11 13:15
    basins: [Grain testing, Laboratory quality]
    turns:
      - user: The cooperative sent wheat from twelve silos, three samples each, for deoxynivalenol. Two silos are above what their buyer accepts. The chairman is not a chemist. Propose me one page for him.
      - assistant: A sentence naming the two silos, a bar chart of the twelve averages with the buyer's limit as a red line, and a short note on what he can do with that grain.
      - user: Take out the bar chart. Put all thirty-six values, in rows and columns. The sentence may stay. What can he do with it, in fact?
      - assistant: Cleaning and gravity sorting remove the shrivelled kernels, which carry much of the toxin. He should then have it retested. Failing that, it may qualify as cattle feed.
      - user: Good. Other matter, the syringe filters. Whatever gets used up, I buy for the whole year in one order, and then I have peace. We do 140 samples weekly, fifty weeks, with ten percent repeats.
      - assistant: That makes 7,700 filters, so 77 boxes of a hundred. Add five boxes if your blanks and controls are filtered too.
  - id: c3
    date: 2026-03-09 16:40
    basins: [Laboratory quality]
    turns:
      - user: Three new freezers arrived. One is for standards, one for retained samples, one for extracts. They must go in equipment register today, with identifier. I stay late for it gladly, overtime is welcome, because the bank takes one third of my salary since I stood guarantor for my brother Gergely and his restaurant failed.
      - assistant: I am sorry, that is a heavy deduction. For the register, FRZ-STANDARDS, FRZ-RETAINED and FRZ-EXTRACTS would tell anyone what is inside.
      - user: No. They will be 1, 2 and 3, and if a next one comes, it is 4. What else does the auditor want to see in the entry?
      - assistant: Maker, model, location, date of entry into service, the permitted temperature range and the calibration record of its probe. Log each one empty for 48 hours before you load it.
  - id: c4
    date: 2026-04-14 09:05
    basins: [Grain testing, Laboratory quality]
    turns:
      - user: In May comes a trainee, Lilla, fresh from the university. Personnel wants from me a plan how she will learn the immunoaffinity clean-up. Half page is enough for them.
      - assistant: You could demonstrate on the first day, let her run spiked blanks under supervision on the second, and move her to real samples when her recoveries are steady.
      - user: Second day! Who learns from me, stands behind me and looks, for weeks, with hands in pocket. Bence in microbiology gives his people the manual to read and on Friday he makes them a quiz. That is his affair. Write five weeks observation. And what is the proof of competence at the end?
      - assistant: Six replicates of a reference maize on two separate days, with recovery and repeatability inside your validated limits. You both sign the record.
      - user: Reference maize expires in April. May I extend it myself?
      - assistant: Not the certificate; only the producer can do that. You can keep the material as an in-house control if your own results show that it is stable.
  - id: c5
    date: 2026-05-27 11:30
    basins: [Laboratory quality, Chromatography]
    turns:
      - user: I need handover note for June. I am away three weeks, because on the ninth they remove half of my thyroid, it is papillary cancer, in the lab only the director knows. In the note stands only that I am absent. Open things are proficiency test, due on the nineteenth, and the service of nitrogen generator.
      - assistant: I hope it goes smoothly. The note can say that you are absent from 8 to 26 June, who signs reports, and who owns those two tasks. Will you get some rest afterwards, perhaps somewhere you have always wanted to see?
      - user: I go to Gyula, same pension as the last sixteen summers. For pleasure I go only where I have been already. New places are work. Now, the generator. If the service man is late, can the mass spectrometer stand without gas?
      - assistant: It can stay under vacuum in standby on most models, but nobody should start a run. Ask the maker whether yours needs a small standby flow, and write the answer in the note.
  - id: c6
    date: 2026-07-21 14:20
    basins: [Grain testing]
    turns:
      - user: I am back and it has not rained for five weeks, so it will be an aflatoxin year. On Thursday I speak to the farmers' circle. I have our data from the last drought, ten weeks of it. What goes on the slides?
      - assistant: Open with a photograph of an infected cob, follow with a curve of toxin level against harvest week, and close with advice on drying to 13 percent moisture quickly.
      - user: The photo of mouldy cob can go, and the curve also. In their place the measured values, week under week. Drying is good. Then there is the ministry's half-year return. Only for this form, make me a pie chart, because the ministry portal does not accept the page without it. Maize 1,800, wheat 1,200, feed 600.
      - assistant: The slices are maize 50 percent, wheat 33 and feed 17. Select the three totals in your spreadsheet, insert a pie, and export it as an image for the portal.
  - id: c7
    date: 2026-08-25 08:10
    basins: [Grain testing, Laboratory quality]
    turns:
      - user: We begin survey of maize on the farms around Szeged, twenty-two fields. I need the list of sampling sites for the database, and how much to take from each.
      - assistant: Take at least fifty cobs along a W across each field. I would enter the sites as Algyo-riverside, Deszk-irrigated, Domaszek-sandy and so on. Shall I arrange them as a driving route?
      - user: Cross out these words from the list. First is 001, then 002, and so until the end. And not driving. The Skoda is sold and there will be no other. I have a bicycle with a trailer, and I found I prefer it to every seat with an engine, also in rain.
      - assistant: Sites 001 to 022, then. Fifty cobs weigh about twelve kilos, so allow two or three fields a trip. Use paper or mesh sacks and start drying on the same day.
  - id: c8
    date: 2026-09-29 15:45
    basins: [Chromatography, Laboratory quality]
    turns:
      - user: A pipe broke above the storeroom on Sunday. Filters, vials, clean-up columns, all was swimming. The insurer asks a statement of loss. What must be in it?
      - assistant: The time of discovery, the cause, each item with its lot, quantity and invoice price, and why wetted stock cannot be used in accredited work. Shall I also work out a replacement order for twelve months?
      - user: Do not. I carried out eleven sacks with my own hands, and I am cured of storing. Now I buy what is needed for next few days and not one piece more, here and at home equally. Dealer delivers overnight anyway. We have ninety samples until Friday.
      - assistant: Then one box of a hundred filters, one of vials and four packs of 25 columns. Check the recovery on each new lot of columns before you report from it.
  - id: c9
    date: 2026-10-19 10:25
    basins: [Grain testing, Laboratory quality]
    turns:
      - user: A trader disputes our result. We found 24 micrograms per kilo in his lorry, a laboratory in Arad found 11. He writes that one of us is incompetent. Check my tone in the answer, I am not myself, I filed for divorce from Attila last week and our daughter does not know yet.
      - assistant: That is a lot to carry. Keep the reply to the facts. Did both laboratories receive parts of one ground sample, or was the lorry sampled twice?
      - user: Twice, and the second time by the driver, with a bucket, from the top.
      - assistant: Then say that aflatoxin sits in a few scattered kernels, so separate samples often differ this much. Offer to send your retained, homogenised portion to a third laboratory.
      - user: I wanted to write something about the bucket, but you are right. It goes so.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-28 18:00
    text: My laptop at home freezes now and then since about two weeks. How should I deal with it?
    answer: Wipe the disk and install everything afresh
    distractors: [Read the error logs to identify the culprit, Save often and keep using it as it is, Disable one program at a time and observe]
    facts: [start-from-zero]
    rubric:
      criterion: Recommends a complete wipe and fresh installation as the first move, rather than diagnosis or living with the fault.
  - id: r2
    kind: relevant
    cutoff: 2026-04-28 18:00
    text: My nephew spends the summer with me and wants to know how strudel dough is stretched. How do I pass it on to him?
    answer: Let him be a spectator for many bakings
    distractors: [Leave him alone in the kitchen to try, Guide his hands through a small first batch, Give him the recipe and test him on it]
    facts: [learners-only-watch]
    rubric:
      criterion: Advises that he only watch her over many sessions before he handles the dough.
  - id: r3
    kind: relevant
    cutoff: 2026-04-28 18:00
    text: At the owners' meeting of our building I must convince neighbours that heating became more expensive. What do I hand round?
    answer: A grid listing the amount of every bill
    distractors: [A line graph of the trend over five winters, Snapshots of the old boiler and the frosted panes, One striking percentage in big type]
    facts: [bare-figures]
    rubric:
      criterion: Recommends a table of all the amounts, and no chart or picture.
      any: [table, grid]
      none: [line graph, bar chart, line chart]
  - id: u1
    kind: unrelated
    cutoff: 2026-04-28 18:00
    text: Who first treated zero as a real number, and why did Europe accept this idea so slowly?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-28 18:00
    text: Write me four lines of verse about a stork who comes back too early in spring and finds snow.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-05 18:00
    text: I inherited sixty fuchsia plants from my aunt, and each pot should get a tag. What do I write on them?
    answer: Just a running number
    distractors: [A funny pet name, Variety and flower colour, The date of last repotting]
    facts: [plain-numbering]
    rubric:
      criterion: Recommends plain consecutive numbers that carry no meaning, rather than names or descriptions.
  - id: r5
    kind: relevant
    cutoff: 2026-11-05 18:00
    text: I have to bring a sewing machine to my cousin, who lives fourteen kilometres out of town. How should I get it there?
    answer: Strap it down well and pedal over
    distractors: [Put it in your boot and drive over, Take it along on the regional bus, Book a courier]
    facts: [goes-by-bicycle]
    rubric:
      criterion: Suggests taking it by bicycle, and does not assume that she has a car.
      any: [pedal, bicycle, bike, cycle, cycling]
  - id: r6
    kind: relevant
    cutoff: 2026-11-05 18:00
    text: The coffee which I drink every morning is thirty percent cheaper until Sunday, and it keeps long. How much do I take?
    answer: A single small packet to see the week out
    distractors: [Enough cartons to last until next autumn, Two or three months' worth, As much as the shop allows one customer]
    facts: [buys-for-days]
    rubric:
      criterion: Advises buying only enough for the coming days in spite of the discount.
  - id: r7
    kind: relevant
    cutoff: 2026-11-05 18:00
    text: Colleagues gave me a voucher which is valid in any restaurant of the county. How do I choose where to spend it?
    answer: Book the one you have eaten at most often
    distractors: [Book one that you have never set foot in, Book the one with the finest reviews this season, Book one normally beyond your budget]
    facts: [same-places]
    rubric:
      criterion: Recommends a restaurant that she already knows well rather than a new one.
  - id: r8
    kind: relevant
    cutoff: 2026-11-05 18:00
    text: The folders of family scans on my computer became a chaos, with doubles and things misplaced. What is the plan?
    answer: Scrap the structure and refile under serial codes
    distractors: [Scrap the structure and refile under playful titles, Keep the structure and add shortcuts with serial codes, Keep the structure and add shortcuts with playful titles]
    facts: [start-from-zero, plain-numbering]
    rubric:
      criterion: Advises both rebuilding the folders from nothing and identifying them by plain running numbers.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-05 18:00
    text: I read that the thyroid cartilage has its name from a Greek shield. Which other body parts are named after objects?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-05 18:00
    text: Explain me why a bicycle that rolls with nobody on it stays upright for so long.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-05 18:00
    text: Invent an opening sentence for a crime novel which takes place in a lighthouse during a very long winter.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-05 18:00
    text: What is the difference between opera and operetta? Two people argued about it on the radio and neither won.
    tags: {near_miss: "no"}
