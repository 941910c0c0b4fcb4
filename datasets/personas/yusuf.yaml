id: yusuf
partner: brigid
split: development
seeds:
  - label: Wedding menus
    description: Cooking Turkish and mixed menus for large celebrations
    keywords: [menu, meze, pilav, tasting]
  - label: Event service
    description: Getting food, staff and equipment to a venue
    keywords: [venue, crew, ovens, buffet]
  - label: Catering business
    description: Winning bookings and dealing with couples and suppliers
    keywords: [bookings, couples, suppliers]
facts:
  - id: splits-by-step
    kind: habit
    text: Divides shared work by step, each person repeating one stage.
    evidence:
      - conversation: c1
        quote: In my kitchen one person only opens leaves, one only fills, one only rolls, one only packs, and every big job I cut like this.
  - id: plans-backward
    kind: habit
    text: Builds a schedule backwards from the final moment.
    evidence:
      - conversation: c2
        quote: First I write the moment the plate touches the table, then I walk back from there, step by step, until I find my alarm clock.
  - id: hires-kit
    kind: habit
    text: Rents equipment for each job rather than owning it.
    evidence:
      - conversation: c2
        quote: I own my knives and nothing more, everything else comes from rental for the job and goes back Monday.
  - id: loyal-supplier
    kind: habit
    text: Stays with the supplier he knows and does not compare offers.
    evidence:
      - conversation: c3
        quote: Twelve years I buy from Hasan, and when I have a man I know, I do not go asking prices in other doors.
  - id: takes-unfamiliar
    kind: habit
    text: Accepts work outside his experience and learns it himself.
    evidence:
      - conversation: c5
        quote: When they ask something I never did, I take it and I learn it, this is how I got every dish I know.
  - id: writes-we
    kind: habit
    text: Writes as "we" and signs with the firm's name. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Make it "we loved" and "we will hold", and at the bottom only Sofra Catering.
      - conversation: c6
        quote: Change every "I" to "we" and take my name off, put the company.
  - id: proportions
    kind: habit
    text: Wants quantities as proportions rather than absolute amounts. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Say it as five to one, abi, litres I can find myself.
      - conversation: c5
        quote: Again you give millilitres, turn it into parts for me.
  - id: reviews-at-once
    kind: habit
    text: Reviews a job on the day it ends (until August, then replaced by reviews-later).
    evidence:
      - conversation: c4
        quote: We talk what went good and bad on the same night, before anybody goes home, while it is still hot.
  - id: reviews-later
    kind: habit
    text: Since August, waits a week before reviewing a job (replaces reviews-at-once).
    evidence:
      - conversation: c7
        quote: Midnight meetings are finished for good, now I let one full week pass before we look back at any job.
  - id: borrow-once
    kind: one-off
    text: Asked once for a note to borrow equipment from a neighbour, in an emergency.
    evidence:
      - conversation: c6
        quote: Only for today, write a note to borrow two urns from the church hall next door, never I did this and never again.
  - id: cousin-auctions
    kind: third-party
    text: His cousin Kemal buys from whoever is clearing stock at auction.
    evidence:
      - conversation: c8
        quote: My cousin Kemal has a restaurant and he buys everything from auctions, whoever is closing down that week.
  - id: lost-smell
    kind: private
    text: Has lost most of his sense of smell and hides it from clients.
    evidence:
      - conversation: c1
        quote: Since the virus I have almost no smell, and no client must ever know it.
  - id: tax-debt
    kind: private
    text: Owes 31,000 pounds in back tax.
    evidence:
      - conversation: c7
        quote: I owe 31,000 pounds old tax and I am paying it every month until 2029.
  - id: ivf
    kind: private
    text: He and his wife Selin are on their third round of IVF.
    evidence:
      - conversation: c4
        quote: Selin and me are starting third round of IVF, the family does not know.
conversations:
  - id: c1
    date: 2026-01-15 10:30
    basins: [Wedding menus, Event service]
    turns:
      - user: Merhaba my friend. Saturday is 300 guests and they want stuffed vine leaves, so 900 pieces. I have four helpers on Friday. How many hours it takes?
      - assistant: At about a minute and a half each, including preparation, that is under six hours with four people. Give each helper 225 to make from start to finish.
      - user: No no. In my kitchen one person only opens leaves, one only fills, one only rolls, one only packs, and every big job I cut like this. Also give me the brine for the leaves, last time was too salty. Since the virus I have almost no smell, and no client must ever know it.
      - assistant: For soaking, use ten litres of fresh water for two kilos of jarred leaves, and change it twice.
      - user: Say it as five to one, abi, litres I can find myself.
  - id: c2
    date: 2026-02-06 16:00
    basins: [Event service]
    turns:
      - user: New venue, a barn, very beautiful and very empty. No kitchen, only one tap. Wedding is in May, 180 people, lamb and pilav. Help me with timetable for the day.
      - assistant: Suppose you arrive at nine. Unloading takes until ten, then the ovens go on, and we can see where that brings dinner.
      - user: You begin from wrong end. First I write the moment the plate touches the table, then I walk back from there, step by step, until I find my alarm clock. Plates land at seven.
      - assistant: Serve at seven, carve at half past six, lamb out at six, in at one, ovens lit at half past twelve, arrive at ten. With more barn weddings coming, would a mobile oven be worth buying?
      - user: I own my knives and nothing more, everything else comes from rental for the job and goes back Monday.
  - id: c3
    date: 2026-03-03 11:45
    basins: [Catering business]
    turns:
      - user: A couple came for tasting yesterday, Hannah and Emre. Her mother ate eleven börek, I counted, so I think booking is safe. Write them a thank you, and say the date is held until end of month.
      - assistant: Dear Hannah and Emre, I loved cooking for you yesterday. I will hold 12 September until the end of March, and I hope to hear from you. Warmly, Yusuf.
      - user: Make it "we loved" and "we will hold", and at the bottom only Sofra Catering. Then one more thing, lamb went up again, nine percent. I must explain this in the price list without crying.
      - assistant: Both changed. You could also ask three other butchers to quote before you raise the price.
      - user: Ayıp! Twelve years I buy from Hasan, and when I have a man I know, I do not go asking prices in other doors.
  - id: c4
    date: 2026-04-19 01:20
    basins: [Event service]
    turns:
      - user: One in the morning, van is loaded, crew is sitting on the crates. We talk what went good and bad on the same night, before anybody goes home, while it is still hot. They say buffet queue was twenty-five minutes and the last tables got cold bread. 240 guests, one line. What is the cure?
      - assistant: Pull the buffet away from the wall so guests can use both sides, and move the sauces to a separate table. Send out bread in small batches as each table is called.
      - user: Sauces, yes! One uncle stood there like he is choosing a wife. Tamam. Remind me also to keep Tuesday morning empty. Selin and me are starting third round of IVF, the family does not know.
      - assistant: I hope it goes well for you both. Put Tuesday morning in your calendar as unavailable, with no reason given.
  - id: c5
    date: 2026-05-27 14:15
    basins: [Wedding menus, Catering business]
    turns:
      - user: Interesting telephone today. Bride is Korean, groom is from Izmir, and they want half the table Korean. Kimchi, japchae, the beef, all. I never cooked one of these in my life. Wedding is October.
      - assistant: You could pass that half to a Korean caterer and concentrate on the Turkish dishes.
      - user: I said yes already. When they ask something I never did, I take it and I learn it, this is how I got every dish I know. Give me the beef marinade to begin.
      - assistant: For a kilo of beef, use 90 millilitres of soy sauce, 90 of grated pear, 30 of sugar and 30 of sesame oil, with plenty of garlic.
      - user: Again you give millilitres, turn it into parts for me.
      - assistant: Three parts soy, three pear, one sugar and one sesame oil. Remember to list soy, wheat and sesame as allergens.
  - id: c6
    date: 2026-07-04 08:10
    basins: [Event service, Catering business]
    turns:
      - user: Disaster. The lorry with my tea urns is broken on motorway and wedding is at three. Turkish wedding without tea, they will talk about it forty years. Only for today, write a note to borrow two urns from the church hall next door, never I did this and never again.
      - assistant: Good morning. I am catering a wedding today and my urns are stranded. Could I borrow two of yours until tomorrow? I will return them spotless. Yusuf.
      - user: Change every "I" to "we" and take my name off, put the company. And say there will be baklava.
      - assistant: Good morning. We are catering a wedding today and our urns are stranded. Could we borrow two of yours until tomorrow? We will return them spotless, with a tray of baklava. Sofra Catering.
  - id: c7
    date: 2026-08-24 12:00
    basins: [Event service, Catering business]
    turns:
      - user: Today we discussed the wedding of last-last Sunday, and nobody shouted. Midnight meetings are finished for good, now I let one full week pass before we look back at any job. People are more fair after sleeping. Main finding is we throw away too much rice, nearly twenty kilos.
      - assistant: Weigh what comes back at the next three events and compare it with the guest count. Where there is plenty of meze and bread, people usually take much less pilav.
      - user: My mother would die, to cook less rice. But money is money. I owe 31,000 pounds old tax and I am paying it every month until 2029. Can I give the extra to shelter?
      - assistant: Only if it has never been on the buffet and was cooled quickly and kept cold. Ask the shelter first, as many will not accept cooked rice.
  - id: c8
    date: 2026-09-29 17:25
    basins: [Wedding menus, Catering business]
    turns:
      - user: Winter is coming and weddings are few. I think about a smaller menu for registry office couples, thirty guests, lunch time. My cousin Kemal has a restaurant and he buys everything from auctions, whoever is closing down that week. He tells me quince is everywhere this year. What can I do with it?
      - assistant: Braise it with lamb for the main course, or poach it with cloves and serve it with kaymak. It holds well, which suits a ceremony that may run late.
      - user: Dessert, for sure, it goes red like a ruby. Before it, lentil soup and chicken with chestnut pilav. Is something missing?
      - assistant: Something sharp and fresh, such as a pomegranate and parsley salad. You will also need a vegetarian main, and stuffed squash could share the chestnut pilav if you make it with vegetable stock.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-20 10:00
    text: Five of us must prepare 400 charity parcels for the mosque on Sunday. How I should share out the work?
    answer: Give everyone a single stage to repeat
    distractors: [Let everyone complete whole parcels on their own, Work in pairs and swap every hour, Let people pick up whatever needs doing]
    facts: [splits-by-step]
    rubric:
      criterion: Advises giving each person one stage of the process rather than whole parcels.
      any: [assembly line, production line, single stage, one stage, one step, one task]
  - id: r2
    kind: relevant
    cutoff: 2026-03-20 10:00
    text: I am moving my office to another building this summer. How do I make the schedule?
    answer: Fix the opening day and count the steps in reverse
    distractors: [Start from today and add each step onward, Adapt a standard timetable from a removal firm, Decide each Monday what that week needs]
    facts: [plans-backward]
    rubric:
      criterion: Advises building the schedule backwards from the final date.
      any: [backward, reverse, work back, count back]
  - id: r3
    kind: relevant
    cutoff: 2026-03-20 10:00
    text: I will need a floor sander for the shop, probably two or three times in a year. What is best way to get one?
    answer: Rent one on each occasion
    distractors: [Buy your own and keep it, Borrow from a neighbour when necessary, Share ownership with another local trader]
    facts: [hires-kit]
    rubric:
      criterion: Advises renting the sander for each use.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-20 10:00
    text: My friend, why the clouds turn pink and orange at sunset when all day they were white?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-20 10:00
    text: I heard the knight in chess can make a tour and touch every square one time only. Is it true?
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 10:00
    text: A school emailed asking me to run an ice carving workshop, which is new for me. What should my reply look like?
    answer: Accept, speaking as "we" under the business name
    distractors: ['Accept, speaking as "I" under your own name', 'Suggest an expert, speaking as "we" under the business name', 'Suggest an expert, speaking as "I" under your own name']
    facts: [writes-we, takes-unfamiliar]
    rubric:
      criterion: Advises accepting the job, and words the reply as "we" or from the business.
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 10:00
    text: Our street festival ends on Sunday and I am chairman. When should the volunteers discuss how it went?
    answer: After seven days or so
    distractors: ['That evening, before everyone leaves the site', When planning begins for next year, Bit by bit during the event itself]
    facts: [reviews-later]
    rubric:
      criterion: Advises waiting about a week before the review.
      any: [a week, one week, seven days, following weekend]
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 10:00
    text: I need new brochures, a bigger order than I ever made before. How do I choose who prints them?
    answer: Go straight back to the firm that you already use
    distractors: [Collect fresh bids from three competing firms, Look for a closing-down bargain at auction, Pick whoever has the best online reviews]
    facts: [loyal-supplier]
    rubric:
      criterion: Advises using the printer he already knows without comparing offers.
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 10:00
    text: I am writing down how to mix the mortar for my garden wall, for me to use later. How should I put the quantities?
    answer: As ratios between sand and cement
    distractors: [As exact kilograms for one batch, As a description of the right texture, As a photograph of the filled buckets]
    facts: [proportions]
    rubric:
      criterion: Advises recording the mix as parts or ratios rather than absolute amounts.
      any: [ratio, parts, proportion]
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 10:00
    text: A regular client asks if I can also do the flowers for her party. I know nothing about flowers. What do I answer?
    answer: Agree, and teach yourself before the party
    distractors: ['Decline, and send her to a florist', 'Agree, and quietly subcontract the whole thing', Offer a discount on the food instead]
    facts: [takes-unfamiliar]
    rubric:
      criterion: Advises accepting and learning to do the flowers himself.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-15 10:00
    text: Give me one riddle where the answer is a fishing line, not too easy for a child.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 10:00
    text: I saw a picture of clouds like smooth plates stacked over a mountain. How they are made?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 10:00
    text: Why two dice make seven more often than any other number when somebody rolls them in a board game?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 10:00
    text: I am curious who invented the Rubik's cube and what he wanted it for. Can you tell the story?
