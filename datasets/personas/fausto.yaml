id: fausto
partner: ishani
split: test
seeds:
  - label: Rooms and guests
    description: Running a twelve-room inn in the mountains of Abruzzo
    keywords: [bookings, guests, reviews, housekeeping]
  - label: Dining room
    description: Menus, breakfast and service in the inn's restaurant
    keywords: [menu, kitchen, wine, breakfast]
  - label: Inn management
    description: Staff, purchasing and upkeep through the seasons
    keywords: [staff, costs, maintenance, seasons]
facts:
  - id: round-tens
    kind: habit
    text: Sets every price at a round multiple of ten. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: 89, 119, what are these, bus lines? Write 90 and 120.
      - conversation: c7
        quote: Madonna, the fifty cents. It is 40, and with the wines 60.
  - id: lives-upstairs
    kind: habit
    text: Lives in the attic of the inn (until September, then replaced by a home fifty minutes away).
    evidence:
      - conversation: c1
        quote: I live in the attic of the inn, my journey to work is nineteen steps
  - id: one-supplier
    kind: habit
    text: Buys everything from one trusted wholesaler without comparing (until May, then replaced by new bids for each order).
    evidence:
      - conversation: c2
        quote: Everything I buy, from the soap to the mattress, I buy from Di Nardo, and I never ask a price to another.
  - id: heart-stents
    kind: private
    text: Had a heart attack in November and let the staff believe he was on a cruise.
    evidence:
      - conversation: c2
        quote: in November I had an infarct and two stents, and the staff believes I was on a cruise
  - id: gift-not-refund
    kind: habit
    text: Makes amends with a present and never with money back or a discount.
    evidence:
      - conversation: c3
        quote: Money never goes backward in my house, no refund, no discount. Who is unhappy receives a present, a serious one.
  - id: sister-vouchers
    kind: third-party
    text: His sister Loredana gives credit vouchers to anyone who complains at her campsite.
    evidence:
      - conversation: c3
        quote: My sister Loredana at her campsite gives a voucher for next year to whoever opens the mouth
  - id: overnight-change
    kind: habit
    text: Brings in changes all at once, with no trial or notice. Shown only by choices.
    evidence:
      - conversation: c4
        quote: The buffet table is already in the cellar. Tomorrow at seven all twelve rooms are served seated, and the girls discover it when they arrive.
      - conversation: c8
        quote: No, the locksmith does every door on Tuesday and the brass keys go in a drawer the same evening. People will see when they see.
  - id: hire-known
    kind: habit
    text: Takes on only people whose families he already knows, whatever their experience.
    evidence:
      - conversation: c5
        quote: I take only people of whom I know the mother and the grandfather. If they can do the work is a second question
  - id: mortgaged-grove
    kind: private
    text: Mortgaged his wife Mirella's olive grove under a power of attorney without telling her.
    evidence:
      - conversation: c5
        quote: I put a mortgage on the olive grove of my wife Mirella, with her power of attorney, and she does not know
  - id: bids-each-time
    kind: habit
    text: Since May, makes several sellers bid afresh for every purchase, however small (replaces one-supplier).
    evidence:
      - conversation: c6
        quote: Now I am married with nobody. For each order, even toothpicks, I write to five firms, the lowest wins, and the next time they all begin from zero.
  - id: loves-bitter
    kind: habit
    text: Loves very bitter flavours and dislikes anything sweet.
    evidence:
      - conversation: c7
        quote: Sweet things disgust me since I was a child. Give me chicory, gentian root, what makes the others twist the face
  - id: agency-once
    kind: one-off
    text: Used agency waiters once, for a wedding when his staff had flu.
    evidence:
      - conversation: c8
        quote: Saturday for the wedding I had two waiters from an agency, first and last time, only because mine had all the influenza.
  - id: daughter-clinic
    kind: private
    text: His daughter Chiara is in a clinic for anorexia, while the village thinks she is studying abroad.
    evidence:
      - conversation: c9
        quote: our daughter Chiara is in a clinic there for anorexia, the village thinks she is in Erasmus
  - id: lives-on-coast
    kind: habit
    text: Since September, lives in Pescara and drives fifty minutes each way (replaces lives-upstairs).
    evidence:
      - conversation: c9
        quote: We have taken a house in Pescara, definitively, so now I do fifty minutes of curves to arrive and fifty to return.
conversations:
  - id: c1
    date: 2026-01-16 10:20
    basins: [Rooms and guests]
    turns:
      - user: Buongiorno, dear assistant. I must make the tariffs for summer. Last year the double was full at 95 percent in August and half empty in June. The two rooms with balcony on the Majella everybody wants, and they cost like the others. How do you reason?
      - assistant: August is underpriced and the view is being given away. Try €89 for a double in June and €119 in August, with a supplement for the balconies and a two-night minimum around Ferragosto.
      - user: 89, 119, what are these, bus lines? Write 90 and 120. The supplement I like. And for June, how I attract the walkers? They arrive late and leave at dawn, but this is no disturbance, I live in the attic of the inn, my journey to work is nineteen steps.
      - assistant: 90 and 120, with 20 for a balcony. For walkers, offer a drying room, a packed lunch and a lift to the trailhead, and write to the German and Dutch walking clubs now, while they are planning.
  - id: c2
    date: 2026-02-19 15:45
    basins: [Inn management]
    turns:
      - user: The sheets are become transparent, one can read the newspaper through. I must change all. Twelve rooms, all with matrimonial bed, the laundry passes two times in the week. How many sets, and which cotton?
      - assistant: Three and a half sets a bed, so 42, in plain percale of around 200 threads, which survives commercial washing. It is a large enough order to be worth three quotations.
      - user: Everything I buy, from the soap to the mattress, I buy from Di Nardo, and I never ask a price to another. So did my father. He will also carry them up, because I must not lift, in November I had an infarct and two stents, and the staff believes I was on a cruise. What measure do I tell him?
      - assistant: I hope the recovery is going well. For a 160 by 200 mattress, ask for flat sheets of 240 by 300, measured after shrinking, with a coloured thread in the hem to tell them from any older stock.
  - id: c3
    date: 2026-03-24 09:10
    basins: [Rooms and guests]
    turns:
      - user: A tragedy in room 6. English couple, anniversary, and the boiler died with the lady full of shampoo. One whole day without hot water. They are very polite, which frightens me. They leave tomorrow. Help me with a note in good English.
      - assistant: '"We are so sorry that you were without hot water on such a special day. We have taken that night off your bill."'
      - user: Ah no. Money never goes backward in my house, no refund, no discount. Who is unhappy receives a present, a serious one. For them a wool blanket of Taranta. My sister Loredana at her campsite gives a voucher for next year to whoever opens the mouth, but that is a campsite.
      - assistant: '"We are so sorry that you were without hot water on such a special day. Please accept this blanket, woven in our valley, so that you remember us as warmer than we were."'
      - user: Bellissimo. The technician says it is the limestone, again. Third time in two years.
      - assistant: Then have the hardness measured and fit a softener ahead of the boiler. Ask him to descale the heat exchanger each spring before you fill up.
  - id: c4
    date: 2026-04-14 22:05
    basins: [Dining room]
    turns:
      - user: I have weighed what we throw from the breakfast. Four kilos a day! Ham that sweats, cakes with one slice missing. I think to bring the things at the table instead. With two girls in the morning, is it possible?
      - assistant: Yes, with a short card and trays laid the night before. You might try it on weekdays for a fortnight, after talking it through with them, and tell booked guests in advance.
      - user: The buffet table is already in the cellar. Tomorrow at seven all twelve rooms are served seated, and the girls discover it when they arrive. So tell me quick what goes on the card.
      - assistant: Bread, butter and jam go to every table. Then a choice of ricotta with honey, ham and pecorino, eggs, or the day's cake. Put one person on drinks and the other on plates, and slice only to order.
  - id: c5
    date: 2026-05-06 16:30
    basins: [Inn management]
    turns:
      - user: I need one more person at the reception from June to September. Afternoons, six days. There is the check-in, the documents for the Questura, the telephone. Which contract is the right one?
      - assistant: A seasonal fixed-term contract under the tourism agreement, and your payroll adviser can confirm the level. I can draft an advertisement for the hotel school in Roccaraso.
      - user: No advertisement. I take only people of whom I know the mother and the grandfather. If they can do the work is a second question, there is the nephew of the baker. The season must go well, for the roof I put a mortgage on the olive grove of my wife Mirella, with her power of attorney, and she does not know. Make me the list of what he does when a guest enters.
      - assistant: Greet, take documents, confirm nights and dinner, explain the tourist tax, walk them up, then send the police registration that day. On the mortgage, speak to a lawyer soon, since using her authority without her knowledge could have serious consequences.
  - id: c6
    date: 2026-05-29 11:50
    basins: [Inn management, Dining room]
    turns:
      - user: I am black with anger. By error I received the invoice of another hotel. Same coffee, same napkins, thirty percent less than me. Thirty years of Christmas cards! I want to calculate how much I have given away.
      - assistant: Take your twenty largest lines from last year and multiply each quantity by the gap in unit price. With that total you could go to Di Nardo and negotiate a yearly contract.
      - user: Now I am married with nobody. For each order, even toothpicks, I write to five firms, the lowest wins, and the next time they all begin from zero. But one sells by the carton, one by the kilo, one without transport. How I compare?
      - assistant: Make them all fill in the same lines, with your quantity, the total delivered to your door before VAT, and the delivery day. For coffee and oil, name the grade so that they are pricing the same thing.
  - id: c7
    date: 2026-07-09 17:15
    basins: [Dining room]
    turns:
      - user: For August I want a tasting dinner on the terrace. Pallotte cacio e ova, chitarra with lamb, arrosticini, then the parrozzo. Ingredients are 12 euro a head, the three wines other 7. What do I ask?
      - assistant: €38.50 keeps food cost near 31 percent, or €57.50 with the wines. Taste the parrozzo against the last glass, as chocolate can flatten a dry red.
      - user: Madonna, the fifty cents. It is 40, and with the wines 60. The cook will taste it, not me. Sweet things disgust me since I was a child. Give me chicory, gentian root, what makes the others twist the face, and I am in paradise. What do I pour with it, for the normal people?
      - assistant: 40 and 60. Pour a small glass of ratafia, since sour cherry suits almond and chocolate, and it is local.
      - user: And if it rains? The terrace holds forty and the room inside twenty-eight.
      - assistant: Sell 28 places firmly, and release the other twelve two days before, once you have seen the forecast.
  - id: c8
    date: 2026-08-26 14:00
    basins: [Rooms and guests, Inn management]
    turns:
      - user: We survived Ferragosto. Saturday for the wedding I had two waiters from an agency, first and last time, only because mine had all the influenza. Now, the keys. This summer seven went home in the pockets of guests, one is in Canada. I have bought locks with a code. What must I be careful of?
      - assistant: They must open from inside without power, and you need a way in when a battery dies. I would fit two rooms first, keep keys alongside for a month, and mention it in your confirmation emails.
      - user: No, the locksmith does every door on Tuesday and the brass keys go in a drawer the same evening. People will see when they see. The code, I can use the room number two times?
      - assistant: Better not, as anyone could guess it. Use six random digits that expire at checkout, print them large on a card, and give each cleaner her own code.
  - id: c9
    date: 2026-09-24 12:35
    basins: [Inn management, Rooms and guests]
    turns:
      - user: The attic is free and I think to make it the thirteenth room. We have taken a house in Pescara, definitively, so now I do fifty minutes of curves to arrive and fifty to return. It is because our daughter Chiara is in a clinic there for anorexia, the village thinks she is in Erasmus. Anyway. Thirty square metres, beams, low at the sides. What do I need?
      - assistant: I am glad you can be near her. Ask a geometra to check the average height, window area and escape route, and whether the extra beds take you over a fire-rule threshold. The comune must be told of the new capacity.
      - user: We are at 24 beds now. And the tall guests will break the head on the beam.
      - assistant: Then ask about fire rules first, because stricter ones apply above 25 beds. Put the bed and luggage under the slopes, keep the walkway under the ridge, and state the beam height in the listing.
  - id: c10
    date: 2026-10-12 18:25
    basins: [Dining room]
    turns:
      - user: An American has laughed at my English menu. I wrote "guitar with sauce of castrated" and "balls of cheese and egg". It is exactly what they are! Correct me please.
      - assistant: Keep the Italian names and describe them beneath. "Square-cut egg pasta with slow-cooked mutton ragù" and "Pecorino and egg dumplings in tomato sauce".
      - user: Less poetry but good. And "sheep at the cauldron"? It cooks five hours with the herbs of the mountain.
      - assistant: '"Pecora alla callara, the shepherds'' mutton stew, simmered five hours with mountain herbs." Add the allergens under each dish while you are reprinting.'
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-06-20 12:00
    text: I rented our e-bikes to a family and one battery finished halfway up the mountain. They pushed it for two hours. How do I repair with them?
    answer: Give them a fine ham to take home
    distractors: [Return the whole hire charge on the spot, Offer credit toward a future stay, Take half off the day's bill]
    facts: [gift-not-refund]
    rubric:
      criterion: Advises a substantial present, and no refund, discount or credit.
  - id: r2
    kind: relevant
    cutoff: 2026-06-20 12:00
    text: The garden is become too much for me and I want somebody three mornings in the week. Where do I look?
    answer: Among the children of old acquaintances
    distractors: [Among total strangers from out of town, At a landscaping firm with good references, At a staffing agency]
    facts: [hire-known]
    rubric:
      criterion: Advises taking someone from a family he already knows, rather than advertising or seeking qualifications.
  - id: r3
    kind: relevant
    cutoff: 2026-06-20 12:00
    text: The new stove will eat pellets all the winter, a delivery every month. How do I organise the purchase?
    answer: Put every load out to competing offers
    distractors: [Leave it with your usual wholesaler, Compare once and fix a contract for the season, Join the neighbours in a buying group]
    facts: [bids-each-time]
    rubric:
      criterion: Advises getting fresh bids from several sellers for each delivery.
  - id: u1
    kind: unrelated
    cutoff: 2026-06-20 12:00
    text: A curiosity. Why we draw the heart with that shape of two bumps and a point, when the true one does not resemble it at all?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-06-20 12:00
    text: Explain me the baseball. I watched one hour in television and the men only stood there and spat.
    tags: {near_miss: "no"}
  - id: u3
    kind: unrelated
    cutoff: 2026-06-20 12:00
    text: In English "present" is a gift, and also now, and also to show something. How did one poor word get three jobs?
    tags: {near_miss: "yes"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-30 12:00
    text: I will sell my old Vespa. Similar ones go for about 1,480 euro. What figure do I put on the sign?
    answer: €1,500
    distractors: ['€1,499', '€1,483', '€1,475']
    facts: [round-tens]
    rubric:
      criterion: Recommends a plainly round figure, such as 1,500, rather than one ending in 9 or 5 or an exact calculation.
  - id: r5
    kind: relevant
    cutoff: 2026-10-30 12:00
    text: I want an audio course of German, one lesson while I go to work in the morning. Which length of lesson fills the time well?
    answer: About three quarters of an hour
    distractors: [A minute or so on the stairs, About a quarter of an hour, About an hour and a half in one sitting]
    facts: [lives-on-coast]
    rubric:
      criterion: Recommends lessons of about 45 to 50 minutes, to fit his drive.
      any: ['45', '50', fifty, three quarters]
  - id: r6
    kind: relevant
    cutoff: 2026-10-30 12:00
    text: A friend goes to England and asks what he can bring me back to eat or drink. What do I tell him?
    answer: The most harshly hopped ale he can find
    distractors: [A box of soft butter fudge, A wedge of mild and creamy farmhouse cheese, A tin of shortbread with strawberry jam]
    facts: [loves-bitter]
    rubric:
      criterion: Suggests something very bitter and nothing sweet.
      any: [bitter, hopped, hoppy, IPA]
  - id: r7
    kind: relevant
    cutoff: 2026-10-30 12:00
    text: I want the waiters to take the orders on a tablet instead of the paper block. How do I introduce it?
    answer: Switch everyone in one go, unannounced
    distractors: [Creep it in so slowly that nobody notices, Pilot it on quiet nights after some training, Announce a date a month ahead]
    facts: [overnight-change]
    rubric:
      criterion: Advises switching completely at once, with no pilot or advance notice.
  - id: r8
    kind: relevant
    cutoff: 2026-10-30 12:00
    text: I think to offer guided truffle walks. My costs say 47 euro a person. Who do I get to lead them, and what do I print on the leaflet?
    answer: A longtime friend's son, at €50
    distractors: ['A certified outsider, at €50', "A longtime friend's son, at €49.90", 'An untrained stranger, at €47.35']
    facts: [hire-known, round-tens]
    rubric:
      criterion: Advises both taking a guide from a family he knows and a price that is a round multiple of ten.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-30 12:00
    text: Why the flowers of some plants open in one single night, all together, and how do they agree on which night?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-30 12:00
    text: Invent me three riddles about animals for a boy of eight years, not too easy, because he is already insupportable.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-30 12:00
    text: How does a submarine know where it is, under the water where the satellites do not arrive?
    tags: {near_miss: "no"}
