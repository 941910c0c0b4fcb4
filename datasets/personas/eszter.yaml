id: eszter
partner: hollis
split: test
seeds:
  - label: Parcel pipelines
    description: Loading and cleaning events from parcel lockers
    keywords: [ingestion, scheduler, events, duplicates]
  - label: Warehouse and reports
    description: SQL models and dashboards for operations and finance
    keywords: [SQL, tables, metrics, dashboards]
  - label: Data team
    description: Working with analysts, managers and other departments in Budapest
    keywords: [colleagues, incidents, planning, reviews]
facts:
  - id: read-source
    kind: habit
    text: Learns a new tool by reading its source code, not from guides, videos or trials.
    evidence:
      - conversation: c1
        quote: I meet every new tool by reading its source, from entry point downwards. Tutorial tells only what author wishes he had written.
  - id: thursday-favours
    kind: habit
    text: Saves colleagues' small requests for Thursday (until May, then replaced by doing them on arrival).
    evidence:
      - conversation: c1
        quote: Small favours from other people wait until Thursday, then I do whole heap together.
  - id: delete-outright
    kind: habit
    text: Destroys whatever is no longer used, keeping no archive or copy. Shown only by choices.
    evidence:
      - conversation: c2
        quote: I dropped all fourteen while you were typing, and there is no export.
      - conversation: c7
        quote: Old pages I have erased, and emptied the bin after them.
  - id: late-hours
    kind: habit
    text: Works from one in the afternoon until ten at night (until September, then replaced by dawn hours).
    evidence:
      - conversation: c2
        quote: my working day is from one in afternoon until ten at night, because of our Toronto owners
  - id: epilepsy
    kind: private
    text: Was diagnosed with epilepsy in the winter and has not told her employer.
    evidence:
      - conversation: c3
        quote: In January they diagnosed me with epilepsy, and company does not know it.
  - id: no-names
    kind: habit
    text: Keeps individuals out of what she writes up, for praise as well as for blame. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Take out Bence, and take out Orsolya also. Fault was introduced, fault was noticed.
      - conversation: c8
        quote: Remove the three people and me too. Forecast was improved, this is the news.
  - id: no-dates
    kind: habit
    text: Never gives a completion date or range, and reports only what is already done.
    evidence:
      - conversation: c4
        quote: From me nobody gets a date, not even a range. They get list of what is already finished
  - id: gabor-triples
    kind: third-party
    text: Her colleague Gábor triples his first guess whenever he gives an estimate.
    evidence:
      - conversation: c4
        quote: Gábor takes his first guess and multiplies with three, always
  - id: button-phone
    kind: habit
    text: Has only a basic mobile with keys, which cannot run apps.
    evidence:
      - conversation: c5
        quote: My telephone is a Nokia with buttons, it can ring and receive 160 characters, and I will not have other kind.
  - id: brother-lawsuit
    kind: private
    text: Is suing her brother Levente over their late mother's flat in Szeged.
    evidence:
      - conversation: c5
        quote: I am suing my brother Levente over our late mother's flat in Szeged
  - id: favours-at-once
    kind: habit
    text: Since May, interrupts her own work to do each small request as it arrives (replaces thursday-favours).
    evidence:
      - conversation: c6
        quote: So the heap is abolished. Now when somebody wants small thing, I leave my own work in middle of the line and do it right then.
  - id: course-once
    kind: one-off
    text: Sat through a vendor's classroom course once, because an auditor required the certificate.
    evidence:
      - conversation: c7
        quote: Tomorrow I sit in vendor's classroom course, one single time, because auditor wants to see a certificate.
  - id: lost-savings
    kind: private
    text: Lost eleven million forints to a fake bond broker and has told no one.
    evidence:
      - conversation: c8
        quote: I lost eleven million forints to a fake bond broker in spring and I have told it to nobody.
  - id: dawn-hours
    kind: habit
    text: Since September, works from five in the morning until one and is asleep by half past eight (replaces late-hours).
    evidence:
      - conversation: c9
        quote: Toronto has sold us to Singapore, so from now I am at desk five in morning until one, and half past eight I am asleep like a hen.
conversations:
  - id: c1
    date: 2026-01-20 15:10
    basins: [Parcel pipelines]
    turns:
      - user: Good afternoon. We replace our 60 cron jobs with Dagster. Lockers send door events in hourly files, and sometimes one file comes two days late. How should I partition this so that late file does not force reloading of whole month?
      - assistant: Partition the raw layer by arrival hour and the cleaned layer by event day. A late file then touches one raw partition and only the days it mentions. The official tutorial has a chapter on partitions that would get you started.
      - user: Repository is already cloned. I meet every new tool by reading its source, from entry point downwards. Tutorial tells only what author wishes he had written. What notices that late file has landed?
      - assistant: A sensor. It lists the bucket, keeps a cursor of what it has seen, and requests a run for each new key. Use the file key as the run key so that nothing is requested twice.
      - user: Acceptable. Marketing is now writing me for some postcode list, but they know the system. Small favours from other people wait until Thursday, then I do whole heap together. How often should sensor look?
      - assistant: Every five minutes is plenty for hourly files. Cap the runs requested per tick, or a locker returning after a week offline will flood the queue.
  - id: c2
    date: 2026-02-11 20:35
    basins: [Warehouse and reports]
    turns:
      - user: Warehouse bill grew 40 percent since November. I found fourteen tables which nobody queried for half year, and one dashboard which refreshes every five minutes over three years of scans. Where is the money going, in your opinion?
      - assistant: Mostly to the dashboard, since scanning usually costs far more than storing. Point it at a daily summary. The fourteen tables could be exported to cold storage in case someone asks for them.
      - user: I dropped all fourteen while you were typing, and there is no export. Summary I can build still today, my working day is from one in afternoon until ten at night, because of our Toronto owners. What grain should it have?
      - assistant: One row per locker, day and compartment size, with counts of deposits, pickups and expiries. Store total waiting minutes with the count, so that averages stay right when they are rolled up.
  - id: c3
    date: 2026-03-09 17:45
    basins: [Data team, Parcel pipelines]
    turns:
      - user: I need incident summary. Friday Bence changed a join, every parcel in Győr was counted twice, Monday Orsolya saw it and repaired. I was at neurologist meanwhile. In January they diagnosed me with epilepsy, and company does not know it. So my absence is not part of story.
      - assistant: 'It stays out, and I hope the treatment is settling. Draft: "On Friday a join change by Bence doubled the Győr counts. Thanks to Orsolya, who spotted and corrected it on Monday."'
      - user: Take out Bence, and take out Orsolya also. Fault was introduced, fault was noticed. And add what prevents next one.
      - assistant: '"On Friday a join change doubled the Győr counts. It was noticed and corrected on Monday. A uniqueness check on parcel ID now blocks publication."'
      - user: Good. Uniqueness on parcel ID alone will fail for returns, they travel twice with same barcode.
      - assistant: Then test parcel ID together with journey number, and add a warning when any city's daily total moves more than 30 percent from the same weekday.
  - id: c4
    date: 2026-04-02 14:20
    basins: [Data team, Warehouse and reports]
    turns:
      - user: Finance director asks when courier cost model will be ready. Fuel surcharge is done, depot mapping is done, subcontractor rates are in 31 Excel files with 31 philosophies. Help me answer politely, I am told I have problem with this.
      - assistant: You could say that two of the three parts are complete and that you expect the rest in four to six weeks, depending on the state of the files.
      - user: From me nobody gets a date, not even a range. They get list of what is already finished, and they may draw conclusions. Gábor takes his first guess and multiplies with three, always, and he is late anyway. Again please, and then how to attack the Excels.
      - assistant: '"Fuel surcharges and depot mapping are complete. Subcontractor rates remain, and I will write when they are in." For the files, define one target layout of carrier, zone, weight band and price, then group them by how they differ from it.'
  - id: c5
    date: 2026-04-27 16:05
    basins: [Parcel pipelines]
    turns:
      - user: Customer application sends pickup events with local time and no offset. After clock change I have parcels which were collected before they arrived. Physically interesting, but operations does not like it.
      - assistant: Treat the server's receipt time as the authority and keep the device time as a separate column. You could reproduce it by installing the app and changing your own time zone.
      - user: Installing where? My telephone is a Nokia with buttons, it can ring and receive 160 characters, and I will not have other kind. Also tomorrow I am at court, I am suing my brother Levente over our late mother's flat in Szeged, so I want this closed today. How do I correct history?
      - assistant: I hope the hearing goes as well as it can. For past rows, take the gap between device and receipt time, round it to the nearest hour, and shift by that. Flag rows where the gap is not close to a whole hour, as those were probably queued offline.
  - id: c6
    date: 2026-05-21 18:30
    basins: [Warehouse and reports, Data team]
    turns:
      - user: I discovered that sales, while waiting for me, built own revenue table. With VAT counted twice. Board has seen it. How do I show difference to ours without forty slides?
      - assistant: Use one bridge chart. Start at their total, subtract the doubled VAT, then refunds and any timing differences, and end at yours. A request form might keep them from going around you again.
      - user: They went around because they waited six days for five-minute query. So the heap is abolished. Now when somebody wants small thing, I leave my own work in middle of the line and do it right then. Three weeks already, I survive. Bridge has 0.4 percent which I cannot explain.
      - assistant: Check currency first. If they convert the Slovak euro sales at month end and you convert daily, a remainder of that size is what you would expect.
  - id: c7
    date: 2026-07-07 13:40
    basins: [Data team, Warehouse and reports]
    turns:
      - user: Security audit is coming. Tomorrow I sit in vendor's classroom course, one single time, because auditor wants to see a certificate. Before that I must describe who can see recipient addresses. We have nine roles, and wiki from 2022 describes five different ones.
      - assistant: Generate the description from the live grants, as a table of role against sensitive column. Mark the 2022 pages as superseded and link them to the new one.
      - user: Nothing to link. Old pages I have erased, and emptied the bin after them. Grants show that support role can read full address. They need only to confirm the town.
      - assistant: Give support a view with town and the first two postcode digits, and revoke the base table. Check inherited roles too, since access often survives through a parent.
      - user: It survives through role called temp_fix. Naturally.
      - assistant: List its members and their last 90 days of queries, move each to the narrowest role that covers those, and then revoke it.
  - id: c8
    date: 2026-08-13 19:15
    basins: [Warehouse and reports, Data team]
    turns:
      - user: Company newsletter wants paragraph about our locker fullness forecast. Error went from 22 to 9 percent, so 3,000 fewer redirected parcels weekly. Dóri, Bence and Ákos worked on it with me. Make it understandable for drivers.
      - assistant: '"Thanks to Dóri, Bence, Ákos and Eszter, we now know much better which lockers will be full tomorrow. That means 3,000 fewer parcels sent to another address each week."'
      - user: Remove the three people and me too. Forecast was improved, this is the news. If it brings bonus I do not object, I lost eleven million forints to a fake bond broker in spring and I have told it to nobody. Next, will model survive Christmas? It has seen only two.
      - assistant: I am sorry. Your bank and the police can still take a report. The paragraph now opens "The forecast of full lockers has been improved." For December, predict each locker's share of national volume and multiply by the retailers' own totals, then backtest on last year.
  - id: c9
    date: 2026-09-15 06:20
    basins: [Parcel pipelines, Data team]
    turns:
      - user: Nightly load needs 3 hours 10 minutes and new management wants numbers much sooner. Toronto has sold us to Singapore, so from now I am at desk five in morning until one, and half past eight I am asleep like a hen. Slowest step is deduplication of door events, 95 minutes.
      - assistant: Does it look across the whole history each night? If duplicates arrive within a few days of the original, you can merge against a short window.
      - user: Whole history, yes. Latest duplicate I ever measured was 71 hours after original.
      - assistant: Merge against the last five days, clustered by event date, and run the full comparison on Sundays as a check. That step should fall to a few minutes.
  - id: c10
    date: 2026-10-06 09:50
    basins: [Warehouse and reports]
    turns:
      - user: Operations says average waiting time of parcel is 19 hours, customer service says 11. Both use my table. Both are very confident.
      - assistant: One probably includes parcels that expired uncollected, or one is quoting the median. With a long tail, either would open a gap that large.
      - user: It is both things together. What should official definition be, so that I never have this conversation again?
      - assistant: Publish the median hours from deposit to pickup for collected parcels, and beside it the share that expired. Put both definitions in the column descriptions.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-06-12 12:00
    text: I volunteer for bird census, and they draw maps with Python package which I never touched. How do I get comfortable with it?
    answer: Go through the implementation, file after file
    distractors: [Watch long recordings of someone using it, Follow the official getting-started guide, Book a seat on a taught course with an instructor]
    facts: [read-source]
    rubric:
      criterion: Advises reading the package's own code as the way to learn it, rather than guides, videos or a course.
      any: [source, implementation, read the code, read its code]
  - id: r2
    kind: relevant
    cutoff: 2026-06-12 12:00
    text: My bank forces second factor for login and offers four methods. Which one should I choose?
    answer: Codes sent by text message
    distractors: [An authenticator app, Fingerprint approval on your handset, A passkey that you use by scanning a QR code]
    facts: [button-phone]
    rubric:
      criterion: Recommends a method that works without a smartphone, such as SMS codes, and does not recommend an app.
  - id: r3
    kind: relevant
    cutoff: 2026-06-12 12:00
    text: I am deep in difficult refactoring, and girl from HR asks for quick headcount chart, not urgent. What do I do with her?
    answer: Break off and make it this minute
    distractors: [Add it to one weekly batch of such errands, Finish your stretch of focus first, Point her to a ticket queue]
    facts: [favours-at-once]
    rubric:
      criterion: Advises interrupting the refactoring to make the chart straight away.
  - id: r4
    kind: relevant
    cutoff: 2026-06-12 12:00
    text: I promised to digitise membership cards of my aunt's choir. Conductor wants to know how long it will take. What do I tell him?
    answer: Only how far you have got, with no prediction
    distractors: [The soonest day it could possibly be done, Three times whatever you first think, A realistic window with some slack for surprises]
    facts: [no-dates]
    rubric:
      criterion: Advises reporting progress so far and giving no date, duration or range.
  - id: u1
    kind: unrelated
    cutoff: 2026-06-12 12:00
    text: Why was source of the Nile so difficult to find? It is big river, one would think you simply walk along it.
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-06-12 12:00
    text: Neighbour's child got two guinea pigs, one black and one ginger, and I am asked for pair of names. Give some ideas.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-06-12 12:00
    text: Explain me please why bread becomes hard when it is old, but biscuit becomes soft.
    tags: {near_miss: "no"}
  - id: r5
    kind: relevant
    cutoff: 2026-10-24 12:00
    text: Swimming pool has adult lessons on Tuesdays in four different slots. For which should I sign up?
    answer: Half past three in the afternoon
    distractors: [Seven in the morning, Half past ten in the morning, A quarter to nine in the evening]
    facts: [dawn-hours]
    rubric:
      criterion: Recommends an afternoon or early evening slot, after her work ends at one, and not a morning or late one.
  - id: r6
    kind: relevant
    cutoff: 2026-10-24 12:00
    text: My personal website has section of hobby projects which I do not maintain any more. What should happen with it?
    answer: Wipe it for good
    distractors: [Leave it up with a line through each entry, Move it to an archive, Take it offline but save a copy]
    facts: [delete-outright]
    rubric:
      criterion: Advises deleting the section permanently, without an archive or saved copy.
  - id: r7
    kind: relevant
    cutoff: 2026-10-24 12:00
    text: Our apartment house repainted the staircase. One resident worked heroically, another bought wrong colour. How do I put this in annual minutes?
    answer: Record the events without identifying either neighbour
    distractors: [Identify both neighbours and what each of them did, Thank the hard worker personally and leave the other anonymous, Let each write a line of their own]
    facts: [no-names]
    rubric:
      criterion: Advises naming neither resident, not even the one who deserves thanks.
  - id: r8
    kind: relevant
    cutoff: 2026-10-24 12:00
    text: I am moving my hiking club to new mailing system. What do I promise committee about timing, and what becomes of previous one afterwards?
    answer: Commit to no day, and destroy it entirely
    distractors: ['Commit to the earliest day, and destroy it entirely', 'Commit to no day, and keep it visible', 'Commit to the earliest day, and keep it visible']
    facts: [no-dates, delete-outright]
    rubric:
      criterion: Advises both giving the committee no date and deleting the previous system without keeping a copy.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-24 12:00
    text: Which Dostoevsky should one begin with, if not the thick one about brothers quarrelling over inheritance? Tell me two and why.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-24 12:00
    text: Why are buttons of women's coats on opposite side than on men's? I heard three explanations and believe none.
    tags: {near_miss: "yes"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-24 12:00
    text: Write me four lines of verse about fog on a lake, for back side of a postcard. It should rhyme but not be sweet.
    tags: {near_miss: "no"}
