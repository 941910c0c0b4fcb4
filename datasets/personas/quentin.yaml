id: quentin
partner: radhika
split: test
seeds:
  - label: Laundry equipment
    description: Commercial washers, dryers and ironers, and sizing them for a site
    keywords: [capacity, extraction, utilities, installation]
  - label: Accounts and bids
    description: Selling to hotels, care homes and laundromats across Tennessee and Alabama
    keywords: [prospects, proposals, leases, contracts]
  - label: Territory business
    description: Forecasts, trade shows and work with the regional office
    keywords: [quota, pipeline, expos]
facts:
  - id: one-price
    kind: habit
    text: Names his true final figure at the outset and never bargains, whether buying or selling.
    evidence:
      - conversation: c1
        quote: Buying or selling, the first number out of my mouth is the last one, and I don't dicker.
  - id: lives-downtown
    kind: habit
    text: Lives in downtown Chattanooga, with fast internet and everything within a walk (until August, then replaced by lives-off-grid).
    evidence:
      - conversation: c1
        quote: I live smack in downtown Chattanooga, gigabit internet and everything I need inside of four blocks
  - id: flaw-first
    kind: habit
    text: Opens any pitch with the worst drawback of what he is offering. Shown only by choices and corrections.
    evidence:
      - conversation: c2
        quote: Haul that part about tearing up the floor to the very top, ahead of hello if you can manage it.
      - conversation: c7
        quote: Flip it around. First line is that it takes twelve minutes longer a load.
  - id: few-big-bets
    kind: habit
    text: Puts all his effort into two or three large prospects (until July, then replaced by many-small-bets).
    evidence:
      - conversation: c2
        quote: I put all I've got into two or three whales a year and let the minnows swim on by
  - id: never-chases
    kind: habit
    text: Sends one message and never follows up on silence. Shown only by choices and corrections.
    evidence:
      - conversation: c3
        quote: No sir, strike the reminder. She has my letter and she knows where I am.
      - conversation: c8
        quote: Take those check-ins off my calendar, all three. I wrote the man once.
  - id: gambling-recovery
    kind: private
    text: Attends Gamblers Anonymous after losing 60,000 dollars on sports betting.
    evidence:
      - conversation: c3
        quote: Thursday nights are Gamblers Anonymous, ever since I put sixty thousand dollars through a sports betting app
  - id: learns-by-heart
    kind: habit
    text: Writes out anything he must say in public and learns it word for word.
    evidence:
      - conversation: c4
        quote: Any time I have to stand up and talk, I write out every syllable and get it by heart, right down to the pauses.
  - id: darlene-cards
    kind: third-party
    text: His manager Darlene speaks from a few bullet points on an index card.
    evidence:
      - conversation: c4
        quote: My manager Darlene gets up there with five bullet points on an index card
  - id: gives-cash
    kind: habit
    text: Gives money as a present on every occasion, and dislikes chosen or homemade gifts.
    evidence:
      - conversation: c5
        quote: I give folding money, to everybody, for everything. Picked-out presents and homemade doodads just make me itch.
  - id: son-in-prison
    kind: private
    text: His son Travis is serving a four-year prison sentence for burglary.
    evidence:
      - conversation: c5
        quote: Saturday I visit my boy Travis at Bledsoe, where he's serving four years for burglary
  - id: many-small-bets
    kind: habit
    text: Since July spreads his effort over many small prospects and avoids large ones (replaces few-big-bets).
    evidence:
      - conversation: c6
        quote: I am through with whales. Whatever I'm after from here on out, I'll get it in fifty little bites and leave the big ones be.
  - id: padded-bid-once
    kind: one-off
    text: Asked once for a bid with room to come down, because a county's rules required a second, lower round.
    evidence:
      - conversation: c6
        quote: For this one bid only, build me in five percent to give back, because county rules throw out anybody who doesn't come down in round two.
  - id: lives-off-grid
    kind: habit
    text: Since August lives in a remote cabin with no internet or mobile signal, ninety minutes from a town (replaces lives-downtown).
    evidence:
      - conversation: c7
        quote: I gave up the condo and moved to Granddaddy's cabin for keeps. No internet, no cell signal, ninety minutes to the nearest stoplight
  - id: heart-valve
    kind: private
    text: Has a leaking heart valve that will need surgery, and has not told his employer.
    evidence:
      - conversation: c9
        quote: the cardiologist says my mitral valve is leaking and will need surgery by spring, which the company does not know
conversations:
  - id: c1
    date: 2026-01-13 09:20
    basins: [Laundry equipment, Accounts and bids]
    turns:
      - user: Morning, professor. Got a 120-room hotel in Cleveland, Tennessee, running about seventy percent full and sending its linen out. Owner wants to bring it in house on one shift. Size it for me.
      - assistant: At roughly twelve pounds an occupied room, that is about 1,000 pounds a day. Two 60-pound washers and two 75-pound dryers will cover it, with room for a full house if they run a little longer.
      - user: That's about where I had it. I can do the package at 58,400 installed and still feed myself.
      - assistant: You might quote 63,000, so that he can win something from you and still land there.
      - user: Now that's how my daddy sold mules. Buying or selling, the first number out of my mouth is the last one, and I don't dicker. Put 58,400. I'll send it from the house, since I live smack in downtown Chattanooga, gigabit internet and everything I need inside of four blocks. What do I need to know about his building?
      - assistant: Door widths, slab thickness, gas line capacity, drain size, and where the dryers can vent and draw make-up air.
  - id: c2
    date: 2026-02-10 14:45
    basins: [Accounts and bids, Laundry equipment]
    turns:
      - user: I need a cover letter for Magnolia Senior Living, twenty-six homes. I put all I've got into two or three whales a year and let the minnows swim on by, and friend, this is the whale. Our hard-mount machines would cut their drying gas by a quarter, but each home needs a new concrete pad.
      - assistant: How about "Magnolia could cut its drying gas by a quarter and return residents' clothes sooner. Our own technicians service every site. Installation does require a new pad, which closes each laundry for a week."
      - user: Haul that part about tearing up the floor to the very top, ahead of hello if you can manage it. The rest is pretty as a picture.
      - assistant: Then it opens "We would have to break up the floor and close each of your laundries for a week." The savings and the service follow.
      - user: There she is. Now what do they do for clean sheets that week?
      - assistant: Convert one home at a time and have the nearest sister home take its linen on an evening shift. Include the van and the overtime in your proposal.
  - id: c3
    date: 2026-03-17 11:05
    basins: [Territory business, Accounts and bids]
    turns:
      - user: Quarter's closing and the office wants my pipeline tidied. The Cleveland hotel signed. Magnolia's in committee. And Mrs. Okafor at the Huntsville hospital hasn't made a peep since I wrote her three weeks back.
      - assistant: Mark the hotel won and Magnolia as under evaluation. For Mrs. Okafor, I can draft a friendly nudge and set a reminder to ring her next week.
      - user: No sir, strike the reminder. She has my letter and she knows where I am. Next thing, the office wants me to host a customer supper in April. Any night but one. Thursday nights are Gamblers Anonymous, ever since I put sixty thousand dollars through a sports betting app.
      - assistant: Try Tuesday the 14th, which is clear of Easter week. Ten or twelve guests is enough, and seat a happy customer beside each prospect.
  - id: c4
    date: 2026-04-22 16:30
    basins: [Territory business, Laundry equipment]
    turns:
      - user: They've given me eight minutes at the innkeepers' expo on why towels go gray. Tell me the science so a man who made a C in chemistry can follow it.
      - assistant: Mostly it is soil settling back on the cloth. Overloading, hard water and too little detergent all cause it. Those three would make a simple outline for you to talk around.
      - user: Talk around, he says. My manager Darlene gets up there with five bullet points on an index card, bless her. Any time I have to stand up and talk, I write out every syllable and get it by heart, right down to the pauses. How many words is eight minutes at my speed, which is molasses?
      - assistant: About 950. Allow 100 for the opening, 250 for each cause and 100 for the close.
      - user: And can a gray towel be saved? Somebody always asks.
      - assistant: Often. A hot reclaim wash with extra alkali and a water conditioner lifts much of it, but the gray comes back unless the cause is fixed.
  - id: c5
    date: 2026-05-20 08:15
    basins: [Laundry equipment, Territory business]
    turns:
      - user: Customer in Gadsden says his new dryers take an hour a load. Our installer Luis can go look Friday. I can't go along on the weekend, because Saturday I visit my boy Travis at Bledsoe, where he's serving four years for burglary. What should Luis check?
      - assistant: Exhaust back pressure, blocked make-up air, and gas pressure with every burner lit. He should also confirm that the washers reach their top spin speed.
      - user: Will do. That's about the last call Luis makes as a bachelor, too. Wedding's on the sixth.
      - assistant: Would you like some gift ideas? An engraved tool or something from their registry could suit.
      - user: Save your strength. I give folding money, to everybody, for everything. Picked-out presents and homemade doodads just make me itch. But do tell me who covers his installs that next week, if I've got three and one spare man.
      - assistant: Give the spare man the two straight replacements, and move any job that needs new gas or concrete until Luis is back.
  - id: c6
    date: 2026-07-08 17:50
    basins: [Accounts and bids, Territory business]
    turns:
      - user: Well, Magnolia got bought by some outfit in Dallas and five months of my life went with it. I am through with whales. Whatever I'm after from here on out, I'll get it in fifty little bites and leave the big ones be. Who buys one machine at a time?
      - assistant: I am sorry about Magnolia. Try veterinary clinics, salons, gyms, fire stations, horse barns and small motels. Most decide in a single visit when the old machine fails.
      - user: Fire stations, I like that. Matter of fact Marion County wants one gear washer, costs them 11,000 by my book. For this one bid only, build me in five percent to give back, because county rules throw out anybody who doesn't come down in round two.
      - assistant: Bid 11,580, and five percent off brings you to about 11,000. Mention that the spin speed can be limited, since turnout gear must be extracted gently.
  - id: c7
    date: 2026-08-26 12:10
    basins: [Laundry equipment, Accounts and bids]
    turns:
      - user: Writing you from the branch office, which is the only place you'll hear from me now. I gave up the condo and moved to Granddaddy's cabin for keeps. No internet, no cell signal, ninety minutes to the nearest stoplight, and the mail carrier is my social life. Now, I need a postcard for salons about the little heat pump dryer.
      - assistant: Try "No vent, no gas line, and half the electricity. It fits in your back room and plugs in today. Cycles run about twelve minutes longer."
      - user: Flip it around. First line is that it takes twelve minutes longer a load. Then brag all you want. Is there anything about salon towels I ought to know before I go shooting my mouth off?
      - assistant: Yes. Towels with oil left in them can heat up and catch fire after drying. Tell owners to wash hot, let the cool-down finish and never leave a warm pile overnight.
  - id: c8
    date: 2026-09-23 10:40
    basins: [Accounts and bids]
    turns:
      - user: Dr. Pruitt at the animal clinic asked about leasing against buying. Machine's 7,200, or 165 a month for sixty months and then a dollar. I sent him both on the first of the month and it's been crickets. Did I have the arithmetic right?
      - assistant: The lease totals 9,901, about 2,700 more, which is an annual rate near 13 percent. I have pencilled in check-ins with him for next week, mid-October and November.
      - user: Take those check-ins off my calendar, all three. I wrote the man once. Thirteen is steep, though. Who'd treat these little fellows better?
      - assistant: They are off. A local credit union often beats a leasing company on loans this small, and the manufacturer may have a promotional rate at year end.
  - id: c9
    date: 2026-10-14 15:25
    basins: [Territory business]
    turns:
      - user: Next year's forecast is due. I closed nineteen units since July at around 8,000 apiece. Go light on the first quarter, because the cardiologist says my mitral valve is leaking and will need surgery by spring, which the company does not know.
      - assistant: I hope it is a straightforward repair. Your pace is about eighteen units a quarter. Nine in the first quarter and eighteen in each of the others makes 63 units, or 504,000 dollars.
      - user: Darlene will want to know about parts and service on top.
      - assistant: Use the share of this year's buyers who took a service plan and multiply by the plan's annual fee. Show it on its own line, since it renews.
      - user: Six out of nineteen. I can cipher that one myself. Obliged to you.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: I've got my eye on a neighbor's bass boat. He's asking nine thousand and I could go to eight. How do I play it?
    answer: Say eight up front and stay put
    distractors: [Start at four and trade offers for days, Start at seven and meet in the middle, Get him to lower it first]
    facts: [one-price]
    rubric:
      criterion: Advises offering his true limit at once and not bargaining further.
  - id: r2
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: I'm trying to find a home for my late aunt's beagle. Sweet, healthy, house-trained, howls when left. How should the notice begin?
    answer: With the racket he makes on his own
    distractors: [With his charms and no word of any noise, With his charms and the noise further down, With how he lost his owner]
    facts: [flaw-first]
    rubric:
      criterion: Advises opening the notice with the howling, ahead of the dog's good points.
  - id: r3
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: I invited an old Army buddy on a fishing trip ten days ago and haven't had an answer. What's my next move?
    answer: Do nothing further and leave it with him
    distractors: [Ping him every day until he responds, Send one light note in case he missed it, Ask a mutual friend to sound him out for you]
    facts: [never-chases]
    rubric:
      criterion: Advises against any follow-up, leaving the friend to reply or not.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-01 12:00
    text: Tell me something, professor. How does a whale get any sleep out there without drowning?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-01 12:00
    text: Think me up three good names for a bluegrass band made up entirely of retired mail carriers and dentists.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: The family has asked me to do the toast at my sister's fortieth anniversary. How should I get ready?
    answer: Script it in full and memorize it
    distractors: [Prepare nothing and speak as it comes, Jot a few prompts on a small card, Type it up and read from the page]
    facts: [learns-by-heart]
    rubric:
      criterion: Advises writing the whole toast and learning it word for word.
      any: [memoriz, memoris, by heart, word for word]
  - id: r5
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: The lady who taught me piano as a child turns ninety next month. What would be a good thing to bring her?
    answer: Some crisp bills in an envelope
    distractors: [A keepsake you crafted yourself, A recording of her favorite sonatas, A bouquet and a fond note]
    facts: [gives-cash]
    rubric:
      criterion: Suggests giving money rather than a chosen or homemade present.
      any: [cash, money, bills]
  - id: r6
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: Our church needs twenty thousand dollars for a roof and the deacons put me in charge of raising it. Who do I go to?
    answer: Hundreds of ordinary folks for a modest sum each
    distractors: [The two richest families for the whole amount, One lead donor and then the pews for a match, A foundation that funds historic buildings]
    facts: [many-small-bets]
    rubric:
      criterion: Advises seeking many small gifts and not courting a few large donors.
  - id: r7
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: I've taken a notion to learn Spanish on weeknights after supper. What kind of course would work for me?
    answer: A boxed set of discs and workbooks
    distractors: [A class you can stroll to from home, Live video lessons with a native tutor, A streaming app]
    facts: [lives-off-grid]
    rubric:
      criterion: Recommends study that works at home with no connection, and neither online lessons nor a nearby class.
  - id: r8
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: I'm listing my old pickup, which runs great but has a rusty bed. I'd take six thousand. How should the ad go?
    answer: Lead with the corrosion and ask six firm
    distractors: [Lead with the corrosion and ask nine or best offer, Lead with the engine and ask six firm, Lead with the engine and ask nine or best offer]
    facts: [flaw-first, one-price]
    rubric:
      criterion: Advises both opening with the rust and asking exactly six thousand with no bargaining.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: My crossword had a clue about a prisoner's dilemma. What in the world is that, and why do economists carry on about it?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: How do they keep the air in an airplane cabin fit to breathe when it's seven miles up?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: Spin me a short tall tale about a summer so hot that the corn popped right there in the field.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: I've always wondered why some maples go red in the fall while the hickories next to them go yellow. What decides it?
    tags: {near_miss: "no"}
