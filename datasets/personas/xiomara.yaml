id: xiomara
partner: anselm
split: development
seeds:
  - label: Listings
    description: Photographing, describing and pricing clothes for sale online
    keywords: [photos, descriptions, sizes, prices]
  - label: Stock and shipping
    description: Sourcing garments and getting parcels out
    keywords: [inventory, suppliers, packing, postage]
  - label: Customers and the shop
    description: Buyers, helpers and the paperwork of a small business
    keywords: [buyers, returns, helpers, receipts]
facts:
  - id: deletes-versions
    kind: habit
    text: Deletes old versions and keeps only the current one.
    evidence:
      - conversation: c1
        quote: soon as the new one is up i trash the old one, one version of anything is all i want in my life.
  - id: many-jobs
    kind: habit
    text: Keeps several jobs going and switches between them.
    evidence:
      - conversation: c3
        quote: i need like three four things going so i can hop when one gets boring, thats how it all gets done.
  - id: batches-replies
    kind: habit
    text: Answers messages in one sitting a day.
    evidence:
      - conversation: c4
        quote: messages get one hour a day from me, all together after dinner, and outside that i dont even peek.
  - id: buys-as-needed
    kind: habit
    text: Buys supplies in small amounts as they run out.
    evidence:
      - conversation: c2
        quote: i get what i need for the week and go back when its gone, idc if its 4 cents more.
  - id: shadow-first
    kind: habit
    text: Has newcomers watch her for a long while before doing anything.
    evidence:
      - conversation: c5
        quote: new ppl just watch me the first two weeks, hands in pockets, then they can touch.
  - id: fix-only
    kind: habit
    text: Gives the remedy for her mistake without saying how it happened. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: take out the whole printer novela, just sorry and what shes getting and when.
      - conversation: c8
        quote: she dont need the copying part, leave it at its acrylic, refunded, keep it.
  - id: checks-all
    kind: habit
    text: Checks every item in a batch. Shown only by choices.
    evidence:
      - conversation: c5
        quote: make me a tick sheet with 180 rows, each top is coming out the bag.
      - conversation: c8
        quote: and im opening all 260, got my cafecito, just tell me what fields to look at.
  - id: files-by-date
    kind: habit
    text: Files everything by month.
    evidence:
      - conversation: c6
        quote: everything i own goes by month, january february march, dont matter who its from or what its for.
  - id: walk-ins
    kind: habit
    text: Let people come by unannounced (until August, then replaced by booked-only).
    evidence:
      - conversation: c5
        quote: locals can always just come ring the bell whenever, no need to tell me first.
  - id: booked-only
    kind: habit
    text: Since August, sees people only at booked times (replaces walk-ins).
    evidence:
      - conversation: c7
        quote: from now on nobody sees me without picking a time slot first, no more surprise visits for anything.
  - id: bulk-once
    kind: one-off
    text: Once ordered a year of tissue paper, to spend a supplier credit before it expired.
    evidence:
      - conversation: c6
        quote: so just this one time help me order a whole year of tissue paper, its that or lose the $90.
  - id: cousin-instant
    kind: third-party
    text: Her cousin Yaritza answers every message the second it arrives.
    evidence:
      - conversation: c4
        quote: my cousin yaritza answers her lash clients the second it buzzes, even in church.
  - id: ivf
    kind: private
    text: Is going through IVF and has not told her mother.
    evidence:
      - conversation: c2
        quote: we're on round two of ivf and mami doesnt know, she would light so many candles the building would burn.
  - id: card-debt
    kind: private
    text: Owes 14,200 dollars on a credit card her husband Nelson does not know about.
    evidence:
      - conversation: c5
        quote: theres 14,200 on a card nelson doesnt know exists.
  - id: brother-rehab
    kind: private
    text: Her brother Wilkin is in rehab in Allentown.
    evidence:
      - conversation: c7
        quote: i was in allentown seeing my brother wilkin at his rehab, not that im telling her that.
conversations:
  - id: c1
    date: 2026-01-19 21:30
    basins: [Listings]
    turns:
      - user: holaaa ok so i redid my size chart bc ppl keep saying the jeans run small. now its waist hip rise inseam, all measured flat. do i need anything else on there or is that good
      - assistant: Add the thigh, and say whether the fabric stretches. You could save the previous chart in an archive folder in case you want it back.
      - user: nah its already gone lol. soon as the new one is up i trash the old one, one version of anything is all i want in my life. how do i explain measured flat tho, a lady thought her waist had to be 15 inches, la pobre
      - assistant: 'Try this: Measured across the garment lying flat, so double the waist and hip numbers. For the best match, lay out a pair you love and compare.'
  - id: c2
    date: 2026-02-06 13:15
    basins: [Stock and shipping]
    turns:
      - user: down to my last 6 mailers and i sold a puffer coat, what size even fits that. typing from the waiting room btw. we're on round two of ivf and mami doesnt know, she would light so many candles the building would burn.
      - assistant: Wishing you luck with it. A 19 by 24 inch mailer takes most puffers once you roll the air out. They are much cheaper by the case of five hundred.
      - user: 500 nooo mija. i get what i need for the week and go back when its gone, idc if its 4 cents more. the place on broadway sells ten packs. is rolling gonna mess up the feathers? its a nice one, cherry red
      - assistant: A few days won't hurt it. Add a note telling the buyer to shake it out and tumble it on low to bring the puff back.
  - id: c3
    date: 2026-02-24 11:00
    basins: [Listings, Stock and shipping]
    turns:
      - user: today i got the prom dresses half steamed, the boots half photographed and the spring banner half made. question on the boots, black suede keeps coming out like a blob, u cant see no texture at all
      - assistant: Light them from the side and use a grey background. It might be easier to finish the boots completely before going back to the dresses.
      - user: jaja no. i need like three four things going so i can hop when one gets boring, thats how it all gets done. ok moved them by the window, wayyy better. now the banner, lilac or butter yellow? the letters are white and its mostly ppl on their phones
      - assistant: Lilac, in a fairly deep shade. White letters vanish on butter yellow, especially on a small screen outdoors. Keep the wording to five words or so.
  - id: c4
    date: 2026-04-02 19:40
    basins: [Customers and the shop]
    turns:
      - user: ay dios i sent the green wrap dress to ohio and the ohio girls blazer to texas. printer jammed and i stuck the labels on backwards. write me something for the dress one, she has a party on the 11th
      - assistant: I'm so sorry! My printer jammed and I mixed up two labels while reprinting them. Your dress will reach you by the 8th, and I've refunded the shipping.
      - user: take out the whole printer novela, just sorry and what shes getting and when. ill send it at 7 with the rest. messages get one hour a day from me, all together after dinner, and outside that i dont even peek. my cousin yaritza answers her lash clients the second it buzzes, even in church.
      - assistant: Sorry about the mix-up! Your dress will reach you by the 8th, your shipping is refunded, and a prepaid label for the blazer is attached.
  - id: c5
    date: 2026-05-11 10:20
    basins: [Stock and shipping, Customers and the shop]
    turns:
      - user: the wholesale lot came!! 180 linen tops. i got 5 days to claim defects and i really need these to sell. theres 14,200 on a card nelson doesnt know exists. what goes wrong with linen
      - assistant: That's a lot to carry. Look for slipping seams, uneven dye and loose buttons. Pulling twenty at random would give you a fair picture.
      - user: make me a tick sheet with 180 rows, each top is coming out the bag. also my neighbors kid starts helping tomorow. new ppl just watch me the first two weeks, hands in pockets, then they can touch.
      - assistant: Number the rows 1 to 180, with columns for size, seams, dye, buttons and photo taken. Your helper can see what each flaw looks like as you find it.
      - user: perfecto. and add pickup to the listing. locals can always just come ring the bell whenever, no need to tell me first.
      - assistant: 'Added: Free local pickup, just stop by.'
  - id: c6
    date: 2026-06-18 16:50
    basins: [Customers and the shop, Stock and shipping]
    turns:
      - user: accountant wants my receipts, and the packaging place says my store credit dies friday. so just this one time help me order a whole year of tissue paper, its that or lose the $90. i do like 120 orders a month, 2 sheets each
      - assistant: That's 2,880 sheets, so six reams of 480. Choose white, since coloured tissue can bleed. For the receipts, would a folder per vendor help?
      - user: no no theyre sorted already. everything i own goes by month, january february march, dont matter who its from or what its for. i just need to know if she can take pics or needs the actual paper, half of them are fading like ghosts
      - assistant: Clear photos are generally accepted, but confirm with her. Shoot the faded ones soon, with the date and total visible, and keep the paper away from heat.
  - id: c7
    date: 2026-08-10 22:05
    basins: [Customers and the shop]
    turns:
      - user: girl somebody rang for pickup at 6:40 am and another one came sunday when i wasnt even in the state, left me 2 stars. i was in allentown seeing my brother wilkin at his rehab, not that im telling her that.
      - assistant: You don't owe her that. A short, friendly reply offering to mail the order free will read well to other buyers. Do you want to change the pickup wording?
      - user: yes se acabó. from now on nobody sees me without picking a time slot first, no more surprise visits for anything. make it sound cute tho, not like the dmv. and the address only goes out after they pay
      - assistant: Local? Pickup is free! Grab a time at checkout and I'll send the address, then have your goodies wrapped and waiting when you get here.
  - id: c8
    date: 2026-09-22 14:35
    basins: [Listings, Customers and the shop]
    turns:
      - user: the app moved my 260 listings to the new layout and one sweater came out saying cashmere when its acrylic. somebody BOUGHT it. my fault, i had copied an old listing. need a note for her, she gets her money back and keeps it
      - assistant: I'm sorry, I copied an older listing and missed the fabric line, so your sweater is acrylic. I've refunded you, and it's yours to keep. For the other listings, a look at ten or so should show any pattern.
      - user: she dont need the copying part, leave it at its acrylic, refunded, keep it. and im opening all 260, got my cafecito, just tell me what fields to look at.
      - assistant: Sorry, your sweater is acrylic rather than cashmere. You're fully refunded, and it's yours to keep. On each listing, check fabric, size, brand, price and shipping weight.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-10 12:00
    text: just finished my new logo and i love it. what do i do about the files from the other tries
    answer: Wipe them and keep the final
    distractors:
      - Store every one, numbered in order
      - Hang on to your two favorites
      - Turn them into a behind-the-scenes post
    facts: [deletes-versions]
    rubric:
      criterion: Advises deleting the earlier versions and keeping only the final one.
      any: [delete, trash, wipe, get rid]
  - id: r2
    kind: relevant
    cutoff: 2026-03-10 12:00
    text: gonna start putting a lil thank you sticker on every order. how should i handle buying them
    answer: Grab one small roll, restocking when it ends
    distractors:
      - Stock up on several years at once
      - Subscribe to an automatic monthly box
      - Invest in a cutter and make them at home
    facts: [buys-as-needed]
    rubric:
      criterion: Advises buying a small quantity and getting more only when it runs out.
  - id: r3
    kind: relevant
    cutoff: 2026-03-10 12:00
    text: i wanna launch a kids section, a newsletter and a lookbook by summer. how do i organize myself
    answer: Run them together, bouncing around at will
    distractors:
      - Wrap one up completely before you open up another
      - Do one yourself and hire out two
      - Give each a fixed day of the week
    facts: [many-jobs]
    rubric:
      criterion: Advises keeping all the projects going at once and switching between them freely.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-10 12:00
    text: i had a dream about a robot who boots up alone in an elevator. whats a good ending for that story
  - id: u2
    kind: unrelated
    cutoff: 2026-03-10 12:00
    text: how does a spring just show up in the middle of a desert when it hasnt rained there in years
  - id: u3
    kind: unrelated
    cutoff: 2026-03-10 12:00
    text: gimme a limerick about an octopus who wants to play the drums but keeps losing count
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: im gonna offer styling advice from a lil studio my friend is lending me. how should ppl get to see me
    answer: Only at a time reserved ahead
    distractors:
      - By wandering in whenever they like
      - At one big group night weekly
      - Through visits you make to their homes
    facts: [booked-only]
    rubric:
      criterion: Advises seeing people only by advance booking.
      any: [appointment, booking, reserve, time slot]
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: im running a giveaway next week and the dms are gonna be crazy. how do i deal with them
    answer: Clear the pile in one daily sitting
    distractors:
      - Reply the instant each one pops up
      - Let a friend run your inbox
      - Point everybody to a pinned answers post
    facts: [batches-replies]
    rubric:
      criterion: Advises answering all the messages in one set period each day.
      any: [once a day, one daily, one hour, after dinner, one sitting]
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: i mailed loyalty cards with a dead promo code and 150 replacements just came from the print shop. what do i do with the box and what do i tell ppl
    answer: Examine each card; state just the solution
    distractors:
      - Examine a handful; state just the solution
      - Examine each card; share what went wrong
      - Examine a handful; share what caused the mess
    facts: [checks-all, fix-only]
    rubric:
      criterion: Advises checking every replacement and telling customers the remedy without the cause.
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: my tia is gonna help on my live sales and shes never done one. how do i get her going
    answer: Have her observe a good many before joining in
    distractors:
      - Hand her a show to host solo
      - Send her some tutorials to study
      - Split the hosting evenly from day one
    facts: [shadow-first]
    rubric:
      criterion: Advises having her only watch for a good while before she takes part.
      any: [shadow, observe, just watch, watch you]
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 12:00
    text: i have like 900 screenshots and pdfs for the business all over my laptop. how should i sort them
    answer: Chronologically, in twelve folders a year
    distractors:
      - Under whichever person or company they involve
      - By purpose, like taxes or marketing
      - In one searchable heap, with descriptive names
    facts: [files-by-date]
    rubric:
      criterion: Advises sorting the files by month or date as the main arrangement.
      any: [chronolog, by month, by date, per month, each month]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: i keep hearing about shield volcanoes and i dont get it, how does the cone or whatever end up so flat
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: make up a ridiculous invention for a cartoon villain who just wants to stop the tide from coming in
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 12:00
    text: i need a two line toast for a table of strangers on a cruise, something about good weather and dessert
