id: tobias
partner: ines
split: development
seeds:
  - label: Bread and pastry recipes
    description: Developing new lines for a regional bakery
    keywords: [dough, rye, buns, flavour]
  - label: Bakery production
    description: Taking a recipe from the development kitchen to the factory
    keywords: [ovens, shelf life, ingredients]
  - label: Retail customers
    description: Launching products with shops and their buyers
    keywords: [buyers, launch, packaging]
facts:
  - id: pilot-first
    kind: habit
    text: Starts with a quick rough pilot and leaves rigour for later.
    evidence:
      - conversation: c1
        quote: I always bung one scruffy batch in first to see if there's anything there, and the proper testing can come later.
  - id: shares-early
    kind: habit
    text: Shows work to others while it is still half done.
    evidence:
      - conversation: c2
        quote: I love getting things in front of people while they're still half done, so it's going round the office today, holes and all.
  - id: pencil-notes
    kind: habit
    text: Writes working observations by hand in a notebook (until July, then replaced by dictates-notes).
    evidence:
      - conversation: c3
        quote: Everything I notice goes into my little notebook in pencil, which is why I'm now squinting through a butter stain.
  - id: sleep-apnoea
    kind: private
    text: Has sleep apnoea and has just started wearing a CPAP mask.
    evidence:
      - conversation: c1
        quote: Forgive any typos, it's my first week in a CPAP mask for the sleep apnoea and I'm shattered.
  - id: remortgage
    kind: private
    text: Is remortgaging the house on Tansy Lane to clear 18,000 pounds of card debt.
    evidence:
      - conversation: c2
        quote: I'm out after lunch, remortgaging our house on Tansy Lane to clear eighteen thousand pounds of card debt, what joy.
  - id: narrative-prose
    kind: habit
    text: Wants work writing as full, connected narrative. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Oh, it looks like a parking ticket, could you join it up and tell them how we got there, soggy ones and all?
      - conversation: c8
        quote: And do unpick those fragments into proper sentences, with a beginning and a middle and an end.
  - id: many-changes
    kind: habit
    text: Changes several things at once when looking for a fix or an improvement.
    evidence:
      - conversation: c5
        quote: When something's off I move three or four things in the same go, and if it comes right I'm happy.
  - id: priya-reads-up
    kind: third-party
    text: His colleague Priya reads the technical literature before touching any problem.
    evidence:
      - conversation: c5
        quote: Priya in quality won't touch a problem until she's read every manual and paper going, bless her, that's just how she's made.
  - id: charts-pictures
    kind: habit
    text: Takes in results through charts and pictures rather than tables.
    evidence:
      - conversation: c6
        quote: Tables slide straight off my brain, whereas give me a chart or a picture and I've got it in a second.
  - id: daughter-ivf
    kind: private
    text: His daughter Annike is going through a third round of IVF.
    evidence:
      - conversation: c6
        quote: I can't do Thursday, as I'm driving our Annike to the clinic for her third round of IVF and I want to be a proper dad about it.
  - id: dictates-notes
    kind: habit
    text: Since July, dictates observations as voice memos and no longer uses a notebook (replaces pencil-notes).
    evidence:
      - conversation: c7
        quote: The notebook's retired for good, by the way, and these days I just natter everything I notice into voice memos.
  - id: keeps-versions
    kind: habit
    text: Keeps every superseded version, failures included.
    evidence:
      - conversation: c7
        quote: I hang on to every version of everything, even the disasters, because one of them always turns out to be wanted.
  - id: one-score-once
    kind: one-off
    text: Asked once for results boiled down to a single score, because an awards form required it.
    evidence:
      - conversation: c8
        quote: Just this once I need the whole tasting boiled down to a single score out of ten, because that's all their form will swallow.
conversations:
  - id: c1
    date: 2026-02-05 06:50
    basins: [Bread and pastry recipes]
    turns:
      - user: Morning! I've got a notion about a miso and pear bun and it won't leave me be. Forgive any typos, it's my first week in a CPAP mask for the sleep apnoea and I'm shattered. How much miso, do you reckon?
      - assistant: Around six percent of the flour weight, with the salt reduced. Would you like a trial plan with a reference dough?
      - user: Oh, not yet, you lovely thing! I always bung one scruffy batch in first to see if there's anything there, and the proper testing can come later.
      - assistant: Then use thirty grams to half a kilo of flour, and watch the tops, since miso browns quickly.
  - id: c2
    date: 2026-02-23 10:35
    basins: [Bread and pastry recipes]
    turns:
      - user: Hello again! The autumn range proposal has three products, no costings and a heading that just says "plums?". I love getting things in front of people while they're still half done, so it's going round the office today, holes and all. What might the plums become?
      - assistant: A plum and caraway slice would suit autumn, and frozen halves would keep the supply steady.
      - user: Caraway, you genius! I'm out after lunch, remortgaging our house on Tansy Lane to clear eighteen thousand pounds of card debt, what joy. Who should I chase about fruit before I go?
      - assistant: Try your current berry supplier, and ask about minimum orders and whether the plums come stoned.
  - id: c3
    date: 2026-03-11 13:15
    basins: [Bakery production]
    turns:
      - user: Could you rescue me with a sum? Yesterday's rye was the nicest we've ever made, all dark and sticky and smelling of Christmas, and the factory wants it scaled up to forty kilos of flour.
      - assistant: Gladly. How much flour and water went into yesterday's dough?
      - user: Two kilos of flour, and I think 1,640 grams of water. Everything I notice goes into my little notebook in pencil, which is why I'm now squinting through a butter stain. Does that sound sane?
      - assistant: It does, as that is 82 percent hydration, quite normal for rye. For forty kilos you'll need 32.8 kilos of water.
  - id: c4
    date: 2026-04-21 15:00
    basins: [Retail customers]
    turns:
      - user: The miso bun has been signed off, hooray, and I've got to tell the shop managers! It launches in June at two pounds forty. The early ones were soggy until we roasted the pears, which was actually the night cleaner's idea, and it contains soya. Would you have a go?
      - assistant: Miso and pear bun. Launches June. Price £2.40. Roasted fruit. Contains soya.
      - user: Oh, it looks like a parking ticket, could you join it up and tell them how we got there, soggy ones and all? And Marek deserves his moment.
      - assistant: Back in February we put miso and pears in a bun and got something delicious that needed a spoon. For weeks we couldn't dry it out, until Marek, passing with his mop, asked why we didn't roast the fruit. He was right, and so in June it arrives in your shops at £2.40. Do tell customers that it contains soya.
      - user: There she is! I'll add a bit about the day the tray collapsed and send it off.
  - id: c5
    date: 2026-05-28 07:40
    basins: [Bakery production]
    turns:
      - user: Our seeded tin loaf has started caving in at the waist like it's wearing a belt, and the night shift are taking it personally. Priya in quality won't touch a problem until she's read every manual and paper going, bless her, that's just how she's made. What are the usual suspects?
      - assistant: Too long a proof, too short a bake, too much water, or loaves sweating in the tin. You could try the proof tonight and work down the list.
      - user: I'd be drawing my pension by the end of it! When something's off I move three or four things in the same go, and if it comes right I'm happy. Give me amounts for the lot, would you?
      - assistant: Take ten minutes off the proof, add four to the bake, drop the water by two points, and turn the loaves out as soon as they leave the oven.
      - user: Smashing. I'll go and break it to Dennis gently, with a doughnut.
  - id: c6
    date: 2026-06-16 11:25
    basins: [Bakery production, Retail customers]
    turns:
      - user: The lab has sent back the firmness results for the brioche, three wrappers over seven days, and the supermarket buyer wants to come in and hear which one won. I can't do Thursday, as I'm driving our Annike to the clinic for her third round of IVF and I want to be a proper dad about it. Is Friday too late, when the print order goes on Monday?
      - assistant: Friday morning should work if you warn the printer today. Paste the results and I can arrange them in a table by wrapper and day.
      - user: You're kind, but it'd be wasted on me. Tables slide straight off my brain, whereas give me a chart or a picture and I've got it in a second. The paper bag went like a brick by Wednesday, I can tell you that much from my thumb.
      - assistant: Put days along the bottom and firmness up the side, with one coloured line for each wrapper. Shade the region where it counts as stale, and set a photo of each cut slice at the end of its line.
  - id: c7
    date: 2026-07-30 16:20
    basins: [Bread and pastry recipes, Bakery production]
    turns:
      - user: You'll never guess, the garden centre chain wants a stollen without marzipan, and I made exactly that by mistake six years ago! I hang on to every version of everything, even the disasters, because one of them always turns out to be wanted. Number nineteen, it was. Only it was a touch dry, so what would you do?
      - assistant: Soak the fruit overnight and work in some quark, about fifteen percent of the flour weight. Then butter the loaves twice while they're warm. That may be worth putting in your notebook.
      - user: Quark, of course, my gran would be ashamed of me. The notebook's retired for good, by the way, and these days I just natter everything I notice into voice memos. It went through the spiral mixer three weeks ago and I've honestly never looked back. Will the quark shorten the life much?
      - assistant: It can, since the extra moisture favours mould. Have the water activity measured before you promise the customer a date.
  - id: c8
    date: 2026-09-09 09:55
    basins: [Bread and pastry recipes]
    turns:
      - user: We're entering the rye in the county food awards, isn't that grand? Just this once I need the whole tasting boiled down to a single score out of ten, because that's all their form will swallow. The panel gave it nine for flavour, eight for crust and seven for looks, which I thought was harsh. I also owe our directors a word about the entry.
      - assistant: With equal weights, the score is eight. For the directors, perhaps this. Rye entered. Panel score eight. Judging in November.
      - user: Eight, I'll take that, and so would my old maths teacher. And do unpick those fragments into proper sentences, with a beginning and a middle and an end. It all started with that starter we left behind the boiler, remember.
      - assistant: Last winter somebody forgot a tub of starter behind the boiler, and we baked with it out of curiosity. By spring it had become our best rye, and now that the panel has given it eight out of ten, we're sending it to meet the county judges in November.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-25 18:00
    text: I've been wondering whether an evening class for the public would work at our place. What's my first move?
    answer: Throw together a makeshift session this week
    distractors: [Define a fair baseline to judge it against, Ask someone who already runs one, Cost out staffing and insurance for a year]
    facts: [pilot-first]
    rubric:
      criterion: Advises running a quick, rough trial class before any careful planning.
  - id: r2
    kind: relevant
    cutoff: 2026-03-25 18:00
    text: I've been asked to put together a handbook for new starters. When should the rest of the team see it?
    answer: Right away, while big gaps still remain
    distractors: ["At the end, with every page polished", After your manager has approved a full draft, Once a recent hire has tested it]
    facts: [shares-early]
    rubric:
      criterion: Advises showing the handbook early, while it is still unfinished.
      any: [right away, half done, half-done, unfinished, holes and all, half-finished]
  - id: r3
    kind: relevant
    cutoff: 2026-03-25 18:00
    text: I'm off to a huge trade fair on Saturday and I'll never remember it all! How should I capture the good bits?
    answer: Scribble them longhand in a pocket pad
    distractors: [Murmur them into a voice recorder, Snap a photo at each promising stand, Type them into your phone between stands]
    facts: [pencil-notes]
    rubric:
      criterion: Advises writing notes by hand in a notebook.
      any: [longhand, pencil, by hand, handwrit]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-25 18:00
    text: How do octopuses manage to change colour so quickly?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-25 18:00
    text: Could you give me the opening line of a fairy tale about a lighthouse that's afraid of the sea?
  - id: r4
    kind: relevant
    cutoff: 2026-09-28 18:00
    text: A consultant has spent a month studying our delivery rounds and wants to know what sort of report I'd like. What shall I tell her?
    answer: The whole story, alongside graphs and maps
    distractors: ["Clipped bullet points, alongside grids of figures", "The whole story, alongside grids of figures", "Clipped bullet points, alongside graphs and maps"]
    facts: [narrative-prose, charts-pictures]
    rubric:
      criterion: Advises asking for both a connected narrative and charts or pictures.
  - id: r5
    kind: relevant
    cutoff: 2026-09-28 18:00
    text: I'm spending a day shadowing the staff in one of our shops. What's the best way for me to hold on to what I spot?
    answer: Say it aloud into a recording app
    distractors: [Write it by hand in a jotter, Enter it in a prepared spreadsheet, Reconstruct it from memory that same evening]
    facts: [dictates-notes]
    rubric:
      criterion: Advises dictating observations as voice recordings, rather than writing in a notebook.
      any: [voice memo, voice note, dictat, recording app, aloud]
  - id: r6
    kind: relevant
    cutoff: 2026-09-28 18:00
    text: The picture on my video meetings has gone all jerky and it's driving me up the wall. How do I tackle it?
    answer: Switch cable, browser and settings in a single swoop
    distractors: ["Adjust one setting, check it, and try another", Study the technical documentation before touching anything, Hand everything over to IT support]
    facts: [many-changes]
    rubric:
      criterion: Advises changing several things at once, rather than testing one at a time.
  - id: r7
    kind: relevant
    cutoff: 2026-09-28 18:00
    text: We've finally settled on our new logo, and I'm left with forty rejected designs. What should become of them?
    answer: File the entire lot, ugly ones included
    distractors: [Wipe the lot so nobody gets confused, Shortlist three runners-up and bin the remainder, Return the lot to the agency]
    facts: [keeps-versions]
    rubric:
      criterion: Advises keeping every rejected design, including the poor ones.
  - id: r8
    kind: relevant
    cutoff: 2026-09-28 18:00
    text: Finance has offered to send me something each month about how my products are selling. What should I ask for?
    answer: A visual with bars and coloured curves
    distractors: [A sheet with every exact figure, A single overall rating for the range, A ten-minute briefing with their sales analyst]
    facts: [charts-pictures]
    rubric:
      criterion: Advises asking for charts or pictures rather than tables or a single score.
      any: [chart, graphs, visual, picture]
  - id: u3
    kind: unrelated
    cutoff: 2026-09-28 18:00
    text: How does a drummer play a roll so smoothly?
  - id: u4
    kind: unrelated
    cutoff: 2026-09-28 18:00
    text: Write a limerick about a detective who has no proof.
  - id: u5
    kind: unrelated
    cutoff: 2026-09-28 18:00
    text: What makes a ring appear around the moon on some nights?
  - id: u6
    kind: unrelated
    cutoff: 2026-09-28 18:00
    text: Think up five things for people to act out in a round of charades.
