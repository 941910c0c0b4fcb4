id: tamsin
partner: zoltan
split: test
seeds:
  - label: Geography lessons
    description: Teaching rivers, coasts and cities in a secondary school
    keywords: [rivers, coasts, maps, exam questions]
  - label: Fieldwork
    description: Taking classes out to measure beaches and streams
    keywords: [transects, tides, risk assessments]
  - label: School life
    description: Tutor group, parents and the humanities department
    keywords: [assemblies, newsletters, open evening]
facts:
  - id: draws-lots
    kind: habit
    text: Shares out roles and places by drawing lots, not by merit or preference. Shown only by choices.
    evidence:
      - conversation: c1
        quote: Put the seating plan away, my lover, I've a bobble hat and thirty lolly sticks.
      - conversation: c6
        quote: No statements. Nine names in the bobble hat, and the caretaker can pull out two.
  - id: night-before
    kind: habit
    text: Prepares each session the evening before and no further ahead (until August, then replaced by whole-run).
    evidence:
      - conversation: c1
        quote: I only ever get a lesson ready the evening before, any further off and it's gone stale on me.
  - id: has-van
    kind: habit
    text: Drives an old van and carries everything in it (until June, then replaced by bike-trailer).
    evidence:
      - conversation: c2
        quote: It'll all go in my old Transit, everything I own has been in the back of there at some point.
  - id: second-hand
    kind: habit
    text: Buys equipment used, and will wait for it rather than buy new or hire.
    evidence:
      - conversation: c2
        quote: I don't buy kit new, school's or mine, I sit tight until somebody's getting rid of theirs.
  - id: debt-plan
    kind: private
    text: Is repaying £19,000 of card debt through a debt management plan that her colleagues do not know of.
    evidence:
      - conversation: c3
        quote: I'm on a debt management plan for nineteen thousand on the cards and nobody in the staffroom knows
  - id: thanks-the-group
    kind: habit
    text: Gives public credit to the whole group and never singles anyone out. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Lovely, but take Kerensa out. It's Year 10 that did it, all of them.
      - conversation: c8
        quote: You've gone and picked out Dev. Make it the humanities corridor and leave it there.
  - id: waits-for-all
    kind: habit
    text: Holds the start of anything until the last person has arrived.
    evidence:
      - conversation: c4
        quote: I never begin a thing till the last one's through the door, if that's twenty minutes then we all have a natter.
  - id: piers-auditions
    kind: third-party
    text: Her colleague Piers makes people try out for every role.
    evidence:
      - conversation: c4
        quote: Piers in drama holds tryouts for every last job, he'd audition you to hand out the biscuits.
  - id: loud-unwinding
    kind: habit
    text: Recovers from hard work in loud, packed places and dislikes quiet.
    evidence:
      - conversation: c5
        quote: Peace and quiet makes me itch, what puts me right is a room so packed and noisy I can't hear myself think.
  - id: son-caution
    kind: private
    text: Her son Jago was given a police caution for shoplifting.
    evidence:
      - conversation: c5
        quote: my Jago got a police caution for shoplifting on Saturday
  - id: hired-once
    kind: one-off
    text: Asked once for a hire request for survey instruments, because a grant paid only for hire.
    evidence:
      - conversation: c6
        quote: just this once I need a request to hire four GPS units, the grant will pay for hire and nothing else
  - id: bike-trailer
    kind: habit
    text: Since June has no motor vehicle and hauls things by bicycle and trailer (replaces has-van).
    evidence:
      - conversation: c7
        quote: Transit's gone for scrap and I'm not replacing her, it's my pushbike and a big flatbed trailer for everything now.
  - id: endometriosis
    kind: private
    text: Has endometriosis and is to have a laparoscopy in November.
    evidence:
      - conversation: c9
        quote: It's a laparoscopy for my endometriosis, only the head's been told.
  - id: whole-run
    kind: habit
    text: Since August, prepares a whole run of sessions in one sitting before the first (replaces night-before).
    evidence:
      - conversation: c8
        quote: I've packed in the evening-before lark for good. Whatever I'm running, the whole lot gets written in one go before day one.
conversations:
  - id: c1
    date: 2026-01-13 20:40
    basins: [Geography lessons]
    turns:
      - user: Evening! Year 8, meanders, period two tomorrow. Last lot went away convinced the water's fastest on the inside of the bend because it's shorter, like a running track. How do I shift that?
      - assistant: Have them predict first, then show a clip of oranges floating round a real bend. The outside one pulls ahead, and you can tie that to the deep channel and the undercut bank. Shall I outline the other five river lessons too?
      - user: Bless you, no. I only ever get a lesson ready the evening before, any further off and it's gone stale on me. After the oranges I want them building a bend in sand trays, fives, with one pouring and one filming and so on.
      - assistant: If you have the seating plan, put a confident reader in each five and give the jug to someone steady.
      - user: Put the seating plan away, my lover, I've a bobble hat and thirty lolly sticks. How steep do the trays want to be? Last time we had the Severn Bore across the lino.
      - assistant: Raise one end about three centimetres, dampen the sand first and pour through a cup with a small hole in it. Stand a bucket under the low end.
  - id: c2
    date: 2026-02-04 17:15
    basins: [Fieldwork]
    turns:
      - user: Beach day with Year 10 is booked for the 19th of March. We're testing whether the pebbles get smaller going east along the bar. How many sites before it means anything? They'll mutiny if it's hundreds.
      - assistant: Ten evenly spaced sites with twenty pebbles each will support a rank correlation. Sample at the same height on the beach each time. Will the poles and tapes fit on the coach?
      - user: It'll all go in my old Transit, everything I own has been in the back of there at some point. We're three pairs of callipers short, mind.
      - assistant: School suppliers sell plastic ones for a few pounds each, usually with next-day delivery.
      - user: I don't buy kit new, school's or mine, I sit tight until somebody's getting rid of theirs. The college is clearing a lab dreckly. What'll do meanwhile?
      - assistant: A ruler glued to a board with a block at zero. Push the pebble against the block, close a second block on it and read off the long axis.
  - id: c3
    date: 2026-03-23 18:30
    basins: [Fieldwork, School life]
    turns:
      - user: Survived the beach! Need three lines for the newsletter. Two hundred pebbles measured, sideways rain, and they filled eleven sacks with litter after. Kerensa Hocking organised the sacks off her own bat and redid a whole site when the sheet blew away.
      - assistant: Year 10 measured two hundred pebbles in driving rain, then cleared eleven sacks of litter. Special praise goes to Kerensa Hocking, who led the clean-up and rescued our data.
      - user: Lovely, but take Kerensa out. It's Year 10 that did it, all of them. Also their correlation's come out at minus 0.71, is that anything? And remind me to say yes to the summer exam marking, I'm on a debt management plan for nineteen thousand on the cards and nobody in the staffroom knows, so every script counts.
      - assistant: It now ends with "Well done, Year 10." With ten sites, minus 0.71 is significant at the five percent level, so the pebbles do shrink eastwards. I can't send a reminder, so accept the marking tonight while it's in mind.
  - id: c4
    date: 2026-04-15 19:05
    basins: [School life]
    turns:
      - user: Options talk for Year 9 parents tomorrow, six o'clock. I've got the hall after drama, if they ever clear out. Piers in drama holds tryouts for every last job, he'd audition you to hand out the biscuits. Anyhow, what do I say to the dad who asks what use geography is?
      - assistant: Give him local jobs, such as flood planning, offshore wind surveying and mapping for the council. I'd open with that at six sharp and keep the back row free for stragglers.
      - user: Oh, I never begin a thing till the last one's through the door, if that's twenty minutes then we all have a natter. The wind farms are good, they'll like that. Somebody always asks if it's a lot of writing.
      - assistant: Say that it is a fair amount, and show one long answer beside one map question so they see the mix. Mention that the fieldwork is examined on paper, with no coursework.
  - id: c5
    date: 2026-05-12 21:20
    basins: [Geography lessons]
    turns:
      - user: Last revision session with Year 11 in the morning and they still describe when it says assess. I'm not at my best either, my Jago got a police caution for shoplifting on Saturday and I've hardly slept. Give me something simple.
      - assistant: I'm sorry, that's a rotten week. Hand out a purely descriptive answer on earthquake responses and have them add one sentence per paragraph beginning "This mattered more because". Then perhaps plan yourself a quiet weekend.
      - user: Quiet! Peace and quiet makes me itch, what puts me right is a room so packed and noisy I can't hear myself think. That sentence starter's proper, though. What about their conclusions? They just stop, like a cliff.
      - assistant: Give them three moves. Say which factor mattered most, give the strongest piece of evidence, and name one circumstance in which the verdict would change.
  - id: c6
    date: 2026-06-02 16:10
    basins: [Fieldwork]
    turns:
      - user: We got the dune money! Now, just this once I need a request to hire four GPS units, the grant will pay for hire and nothing else. Week of the 6th of July, for mapping where the marram stops.
      - assistant: Please quote for four handheld survey receivers, accurate to under a metre, from 6 to 10 July, with chargers, insurance and carriage. We need to export the tracks as GPX files.
      - user: Handsome. The ranger's also got room for two of ours on the drone survey and nine have asked.
      - assistant: You could ask each for a short statement and take the two who would gain the most.
      - user: No statements. Nine names in the bobble hat, and the caretaker can pull out two. What can the other seven do that feels like a real job?
      - assistant: Let them lay out the ground markers and record their positions. The drone's pictures can't be placed accurately on a map without them.
  - id: c7
    date: 2026-06-29 18:45
    basins: [Fieldwork]
    turns:
      - user: Risk assessment for the dunes has bounced back from the office. Apparently "adders, be sensible" is not a control measure. What do they want?
      - assistant: Closed shoes and long trousers, a briefing on leaving snakes alone, and no hands in thick vegetation. For a bite, keep the pupil still and ring 999. Should I list your van as the staff vehicle?
      - user: Put the school minibus. Transit's gone for scrap and I'm not replacing her, it's my pushbike and a big flatbed trailer for everything now. Had a chest freezer on it Sunday! They want something on heat as well.
      - assistant: Require hats, sun cream and a litre and a half of water each, with a shaded break every hour. Dune hollows get much hotter than the beach, so survey those first thing.
  - id: c8
    date: 2026-08-25 10:00
    basins: [Geography lessons, School life]
    turns:
      - user: Morning! Lagos for Year 9, twelve lessons, and I want all twelve today. I've packed in the evening-before lark for good. Whatever I'm running, the whole lot gets written in one go before day one. What's the shape?
      - assistant: Two on site and growth, two on migration, three on work, three on housing and flooding, one debating Eko Atlantic and one assessment. Follow the same invented family throughout.
      - user: That'll do nicely. Before I dive in, I'm to say a word at the staff day about the rooms getting repainted. Six of us came in, though Dev did about three quarters of it.
      - assistant: Thanks to everyone who gave up their holiday, and above all to Dev, who was up a ladder for most of August.
      - user: You've gone and picked out Dev. Make it the humanities corridor and leave it there. Right, lesson one, what's the first thing they see?
      - assistant: Changed to "Thank you, humanities corridor." Open on two satellite pictures of the lagoon, forty years apart and unlabelled, and ask what happened.
  - id: c9
    date: 2026-10-20 17:50
    basins: [Geography lessons]
    turns:
      - user: I'm off for a fortnight from the 16th of November and the cover's a PE teacher, lovely man, thinks a spit is something you get sent off for. It's a laparoscopy for my endometriosis, only the head's been told. The coasts lessons are all there, what else does he need?
      - assistant: I hope it goes smoothly. Give him answer sheets and one page of labelled diagrams, with the three mistakes pupils make most. The note need only say that you're away.
      - user: Go on then, longshore drift in words he'd like.
      - assistant: Kick a ball up a slope at an angle and it rolls straight back down. Do that again and again and you travel along the slope. Waves do the same with pebbles.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-25 09:00
    text: Eight of us cousins have taken a holiday cottage and one bedroom's far nicer than the rest. Who gets it?
    answer: Whoever wins on the turn of a card
    distractors: [Whoever is the eldest of you all, Whoever offers to pay a larger share, Whoever did the work of booking]
    facts: [draws-lots]
    rubric:
      criterion: Advises leaving the room to chance rather than deciding by age, money or desert.
  - id: r2
    kind: relevant
    cutoff: 2026-04-25 09:00
    text: Fancy having a go at making my own curtains, so I'll be wanting a sewing machine. Where from?
    answer: Watch the small ads until one turns up
    distractors: [Rent one for the weeks that you need it, Order a beginner's model with a warranty, Book time on one at a craft studio]
    facts: [second-hand]
    rubric:
      criterion: Advises waiting for a used machine rather than buying new or renting.
      any: [small ads, second-hand, secondhand, used machine, pre-owned, pre-loved]
  - id: r3
    kind: relevant
    cutoff: 2026-04-25 09:00
    text: I'm calling a village quiz on Friday, half seven. Say one team of the ten hasn't shown by then, what do I do?
    answer: Hold round one until they have sat down
    distractors: [Begin on the dot and keep them outside, Begin on time and let them catch up later, Allow five minutes' grace and then go]
    facts: [waits-for-all]
    rubric:
      criterion: Advises not starting until the missing team has arrived.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-25 09:00
    text: Somebody on the radio said whole countries can be in debt to their own people. How does that work, then?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-25 09:00
    text: Give me four lines of verse about a gull with its eye on a pasty, would you?
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-05 09:00
    text: The library's talked me into eight weekly evenings on tracing your family tree. When should I put the material together?
    answer: All of it in a single sitting beforehand
    distractors: [Each part on the night before it's needed, "Two parts now, the rest once you've met them", Each part straight after the previous one]
    facts: [whole-run]
    rubric:
      criterion: Advises preparing all eight sessions at once before the course begins.
  - id: r5
    kind: relevant
    cutoff: 2026-11-05 09:00
    text: My aunt's giving me an armchair, she's two miles up the road. What's the best way of getting it home?
    answer: Strap it down and pedal it back
    distractors: [Drive over and load it in your van, Book a local courier, Ask a neighbour with an estate car]
    facts: [bike-trailer]
    rubric:
      criterion: Advises fetching it with her bicycle and trailer, and does not assume that she has a van.
      any: [pedal, bike, bicycle, pushbike]
  - id: r6
    kind: relevant
    cutoff: 2026-11-05 09:00
    text: Inspection's finally over, I'm wrung out and Saturday's all mine. What should I do with it?
    answer: Squeeze into a heaving pub for a band
    distractors: [Sit alone by a lake with a flask, Sleep late and have a long hot bath, Have one close friend over for a slow lunch]
    facts: [loud-unwinding]
    rubric:
      criterion: Suggests somewhere loud and crowded rather than rest or solitude.
  - id: r7
    kind: relevant
    cutoff: 2026-11-05 09:00
    text: Our gig rowing club's supper is coming up. I'm giving the toast, after a season one woman carried, and there's a single spare regatta ticket to give away. How do I play it?
    answer: Toast the crew as one and raffle the ticket
    distractors: [Toast her by name and raffle the ticket, Toast the crew as one and give the ticket to the oldest hand, Toast her by name and give the ticket to the oldest hand]
    facts: [thanks-the-group, draws-lots]
    rubric:
      criterion: Advises both toasting the whole club without naming anyone and giving the ticket away by chance.
  - id: r8
    kind: relevant
    cutoff: 2026-11-05 09:00
    text: The street's Christmas lights are up at last, mostly down to one retired electrician. What goes in my post on the town page?
    answer: A thank-you to the residents in general
    distractors: [A tribute to him and to nobody else, A list of each helper and what they did, A thank-you to all with a special line for him]
    facts: [thanks-the-group]
    rubric:
      criterion: Credits the street as a whole and singles nobody out.
  - id: u3
    kind: unrelated
    cutoff: 2026-11-05 09:00
    text: What's the transit of Venus, and why did they send ships halfway round the world to look at it?
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-05 09:00
    text: My bobble hat's come out of the wash small enough for a cat. Is there any way of bringing wool back once it's shrunk?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-05 09:00
    text: Make me up a little bedtime story for my niece, she's four, about an owl who's scared of moths.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-05 09:00
    text: My Yorkshire puddings keep coming out flat as beer mats and I've done nothing different that I know of. What might be going on?
    tags: {near_miss: "no"}
