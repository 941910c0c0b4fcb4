id: ines
partner: tobias
split: development
seeds:
  - label: Grassland ecology
    description: Studying how grazing, fire and drought shape plant communities
    keywords: [grassland, grazing, plots, species]
  - label: Seed biology
    description: Germination and seedling work in the lab and glasshouse
    keywords: [seeds, germination, glasshouse]
  - label: Research funding and publication
    description: Dealing with funders, journals and land managers
    keywords: [grant, manuscript, reserve]
facts:
  - id: controls-first
    kind: habit
    text: Settles the controls before anything else in a design.
    evidence:
      - conversation: c1
        quote: I fix the controls before I discuss any other part of a design.
  - id: raw-tables
    kind: habit
    text: Wants results as raw numbers in tables rather than as charts.
    evidence:
      - conversation: c2
        quote: I read results as raw values in a table; charts hide the digits I came for.
  - id: dictates-notes
    kind: habit
    text: Dictates working observations into a phone (until June, then replaced by pencil-notes).
    evidence:
      - conversation: c3
        quote: I dictate all my observations into the phone as I go, so expect transcription damage.
  - id: kidney-stone
    kind: private
    text: Has a seven-millimetre kidney stone, with treatment booked.
    evidence:
      - conversation: c1
        quote: Not the ninth of March, when a urologist is shattering my seven-millimetre kidney stone.
  - id: brother-loan
    kind: private
    text: Lent her brother Duarte 11,000 euros for a surf shop that failed.
    evidence:
      - conversation: c3
        quote: My own money is unavailable, since my brother Duarte sank 11,000 euros of it in a surf shop.
  - id: terse-prose
    kind: habit
    text: Cuts work prose down to a few bare statements. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Delete the greeting, the history and both adjectives.
      - conversation: c4
        quote: Still ten words too many.
      - conversation: c8
        quote: Cut everything after the first sentence.
  - id: one-change
    kind: habit
    text: Changes one thing at a time when looking for a cause or an improvement.
    evidence:
      - conversation: c5
        quote: I alter one thing per run and leave the rest exactly as it was.
  - id: rui-asks-supplier
    kind: third-party
    text: Her technician Rui hands any fault straight to the supplier.
    evidence:
      - conversation: c5
        quote: Rui, our technician, rings the supplier the moment anything misbehaves and lets them diagnose it.
  - id: pencil-notes
    kind: habit
    text: Since June, writes observations by hand in a notebook and no longer dictates (replaces dictates-notes).
    evidence:
      - conversation: c6
        quote: I have given up dictating; every observation now goes into a bound notebook, in pencil.
  - id: mother-care-home
    kind: private
    text: Her mother, Odete, has moved into a dementia care home in Viseu.
    evidence:
      - conversation: c6
        quote: Fridays are gone, as my mother Odete has moved into a dementia home in Viseu and I visit.
  - id: works-alone
    kind: habit
    text: Works alone and shows nothing until it is finished.
    evidence:
      - conversation: c7
        quote: Nobody sees my work until I consider it finished, co-authors included.
  - id: discards-versions
    kind: habit
    text: Deletes superseded drafts and keeps only the current version.
    evidence:
      - conversation: c7
        quote: Once a draft is superseded I delete it, so there is only ever the current one.
  - id: slides-once
    kind: one-off
    text: Asked once for slides of photographs, because an open day required them.
    evidence:
      - conversation: c8
        quote: For this occasion only I need a slide show of photographs, because the open day organisers insist.
conversations:
  - id: c1
    date: 2026-01-13 08:40
    basins: [Grassland ecology]
    turns:
      - user: The reserve has granted me twenty-four plots for a goat exclusion study. The slope faces north. The goats have not been consulted.
      - assistant: Shall we begin with fence height, or with the sampling calendar?
      - user: Neither. I fix the controls before I discuss any other part of a design. Fences cast shade, so open ground will not do by itself. Then find me an installation day. Not the ninth of March, when a urologist is shattering my seven-millimetre kidney stone.
      - assistant: Use eight open plots, eight with passable sham fences and eight fully fenced, blocked by elevation. Install on the second of March.
  - id: c2
    date: 2026-01-29 14:05
    basins: [Seed biology]
    turns:
      - user: Cistus germination is in. Fifty seeds per dish, three dishes per treatment. Unheated gave 6, 9 and 7. Heated gave 38, 41 and 12. The last dish grew an admirable fungus.
      - assistant: Heat appears to break dormancy, though the infected dish drags the mean down. I could draw a bar chart for you.
      - user: I read results as raw values in a table; charts hide the digits I came for. Flag the casualty. It stays in the analysis.
      - assistant: |-
          | Treatment | Dish 1 | Dish 2 | Dish 3 |
          |---|---|---|---|
          | Unheated | 6 | 9 | 7 |
          | Heated | 38 | 41 | 12 (fungus) |
  - id: c3
    date: 2026-02-17 17:30
    basins: [Grassland ecology, Research funding and publication]
    turns:
      - user: I dictate all my observations into the phone as I go, so expect transcription damage. Today it offers "breeze a maxima, four stems, by the gate". Restore the Latin.
      - assistant: Almost certainly Briza maxima. Four stems by the gate; no flowering stage recorded.
      - user: Correct. The soil probe also died, and a replacement costs 640 euros. My own money is unavailable, since my brother Duarte sank 11,000 euros of it in a surf shop. Can the grant pay?
      - assistant: Probably, if it allows minor equipment. Ask the finance office to confirm the threshold, and attach the fault report to your order.
  - id: c4
    date: 2026-04-08 10:20
    basins: [Grassland ecology, Research funding and publication]
    turns:
      - user: The reserve manager wants to know where the exclusion study stands. Fences are up. A boar breached plot 14 and it has been repaired. Baseline survey found 63 species. Mowing must wait until July. Draft something.
      - assistant: Dear Helena, since we first walked the slope together last autumn, the project has come a long way. The fences are up, despite an enthusiastic boar in plot 14, which we have now repaired. Our baseline survey found a remarkable 63 species. Please hold off mowing until July.
      - user: Delete the greeting, the history and both adjectives. She was there last autumn. She presumably remembers.
      - assistant: The fences are up. A boar breached plot 14, which we have now repaired. The baseline survey found 63 species. Please do not mow until July.
      - user: Still ten words too many. The boar does not require a subordinate clause.
      - assistant: Fences up. Plot 14 breached by boar; repaired. Baseline 63 species. Please, no mowing until July.
  - id: c5
    date: 2026-05-19 11:50
    basins: [Seed biology]
    turns:
      - user: Seedlings in growth cabinet two are yellowing from the youngest leaf down. Cabinet one is fine. Two has newer lamps, a different bag of substrate and tap water, because the deioniser is at the other end of the corridor.
      - assistant: Young leaves yellowing suggests iron is unavailable, often from high pH. You could replace the substrate, switch the water and dim the lamps this week.
      - user: And then I would have green seedlings and no explanation. Water first. I alter one thing per run and leave the rest exactly as it was. How long before I can tell?
      - assistant: Allow ten to fourteen days, and judge the new growth. Measure the pH of the drainage water at the start and end.
      - user: Acceptable. Rui, our technician, rings the supplier the moment anything misbehaves and lets them diagnose it. He is on hold as we speak. I need a label for the cabinet door.
      - assistant: Trial in progress. Deionised water only until 2 June. Do not adjust.
  - id: c6
    date: 2026-06-24 19:10
    basins: [Grassland ecology]
    turns:
      - user: The summer census starts on Monday. Twenty-four plots, five quadrats each, about twenty minutes per quadrat. I can stand five hours a day on that slope. Fridays are gone, as my mother Odete has moved into a dementia home in Viseu and I visit. When do I finish?
      - assistant: That is forty hours, so eight field days. Working Monday to Thursday, you finish on 9 July. Should I add time for cleaning up the phone transcripts?
      - user: No. Three weeks of recordings turned out to consist of cicadas. I have given up dictating; every observation now goes into a bound notebook, in pencil. The arrangement is permanent. What I do need is an order of visits that does not confound date with treatment.
      - assistant: Survey one complete block of three plots each day. Randomise the order of the blocks, then the order of plots within each, so that no treatment always gets the cool of the morning.
  - id: c7
    date: 2026-08-27 09:25
    basins: [Research funding and publication]
    turns:
      - user: The fire manuscript has a methods section and two thirds of a discussion. The journal allows 6,000 words. I am unsure whether the seed bank material belongs in the main text or the supplement.
      - assistant: Main text if it explains the recovery you report; otherwise the supplement. Your co-authors might have a view if you circulated it now.
      - user: They would have several. Nobody sees my work until I consider it finished, co-authors included. They get it in October. The seed bank does explain the recovery, so it stays.
      - assistant: Then put it directly after the cover results. Did the July version have a paragraph you could reuse?
      - user: Possibly. Once a draft is superseded I delete it, so there is only ever the current one. I can write a paragraph twice. Remind me what the journal will want in a data statement.
      - assistant: Usually the repository, a permanent identifier, the licence and any restriction, such as withheld locations for protected species.
  - id: c8
    date: 2026-09-22 15:45
    basins: [Grassland ecology, Research funding and publication]
    turns:
      - user: The institute opens its doors to the public on Saturday, and I have lost the draw. For this occasion only I need a slide show of photographs, because the open day organisers insist. Six slides. Subject is what happens to a hillside after fire.
      - assistant: Try the slope before burning, the morning after, the first resprouts, a carpet of Cistus seedlings, the second spring in flower, and the same view five years on.
      - user: I have all but the fifth, and a student will have that. Separately, the annual report to the funder wants a description of the same project.
      - assistant: Plant cover recovered to 82 percent within five years of fire. This finding emerged from a long campaign of repeated surveys, during which the team came to appreciate the resilience of these landscapes and the many questions that remain.
      - user: Cut everything after the first sentence. I came to appreciate nothing.
      - assistant: Plant cover recovered to 82 percent within five years of fire.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-01 12:00
    text: I want to find out whether coffee grounds do anything for the tomatoes on our allotment. Where do I start?
    answer: Decide which plants stay untreated for comparison
    distractors: [Try a handful somewhere and see what happens, Read what other growers have already found, Work out your budget and supplies]
    facts: [controls-first]
    rubric:
      criterion: Advises settling the untreated comparison plants before any other part of the trial.
      any: [untreated, control]
  - id: r2
    kind: relevant
    cutoff: 2026-03-01 12:00
    text: I asked our building manager about last year's electricity use, and he can send it however I like. What should I request?
    answer: A grid listing each individual meter reading
    distractors: [A line graph showing the seasonal swings, A short paragraph giving his main conclusions, A single grade against similar properties]
    facts: [raw-tables]
    rubric:
      criterion: Advises asking for the raw readings in a table rather than a chart or summary.
      any: [grid, table, raw, spreadsheet]
  - id: r3
    kind: relevant
    cutoff: 2026-03-01 12:00
    text: I am inspecting five possible storage sites tomorrow. How should I keep track of what I notice?
    answer: Speak your impressions into a recorder
    distractors: [Jot things down by hand on paper, Photograph each detail and sort them afterwards, Tick through a form on a tablet]
    facts: [dictates-notes]
    rubric:
      criterion: Advises dictating observations aloud rather than writing them down.
      any: [dictat, recorder, voice, speak]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-01 12:00
    text: Suggest a name for a very slow racing pigeon.
  - id: u2
    kind: unrelated
    cutoff: 2026-03-01 12:00
    text: Why does thunder sometimes crack and sometimes rumble?
  - id: r4
    kind: relevant
    cutoff: 2026-10-05 12:00
    text: I have a month to propose a new system for booking the department's vehicles. What should my colleagues get from me?
    answer: A few bare lines, once everything is settled
    distractors: ["A flowing account, while ideas are still forming", "A few bare lines, while ideas are still forming", "A flowing account, once everything is settled"]
    facts: [terse-prose, works-alone]
    rubric:
      criterion: Advises giving colleagues a very brief proposal, and only once it is finished.
  - id: r5
    kind: relevant
    cutoff: 2026-10-05 12:00
    text: Next week I am touring another institute's facilities and want to remember how they do things. What should I bring?
    answer: A paper pad for writing in longhand
    distractors: [A voice recorder for spoken remarks, A camera for shooting each room, A laptop for typing into a shared file]
    facts: [pencil-notes]
    rubric:
      criterion: Advises bringing a paper notebook for handwritten notes rather than a recorder or other device.
      any: [notebook, paper pad, longhand, pencil]
  - id: r6
    kind: relevant
    cutoff: 2026-10-05 12:00
    text: My office printer has begun producing streaky pages. How should I go about fixing it?
    answer: Swap a single component, retest, then move on
    distractors: ["Replace toner, paper and driver in one go", Call the vendor and let them investigate, Search owners' forums for someone with matching symptoms]
    facts: [one-change]
    rubric:
      criterion: Advises changing one thing at a time and retesting after each change.
  - id: r7
    kind: relevant
    cutoff: 2026-10-05 12:00
    text: I have just rewritten my lecture course for the fourth time. What should I do with the earlier editions?
    answer: Erase them and rely on the newest
    distractors: ["Keep them all, labelled and within reach", Pass them to whoever teaches next, Save the best passages in one scrap file]
    facts: [discards-versions]
    rubric:
      criterion: Advises deleting the earlier editions and keeping only the current one.
  - id: r8
    kind: relevant
    cutoff: 2026-10-05 12:00
    text: A student has finished surveying how our staff commute and asks how I would like to see the outcome. What do I say?
    answer: Send every count in rows and columns
    distractors: [Send a couple of clear coloured graphs, Send a deck built around photos, Send three headline findings with a recommendation]
    facts: [raw-tables]
    rubric:
      criterion: Advises asking for the raw counts in a table rather than charts, slides or a summary.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-05 12:00
    text: Give me a plot for a ghost story set in a lift.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-05 12:00
    text: What could a group of eight play at a party with just one deck of cards and a kitchen table?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-05 12:00
    text: Write two lines of a lullaby for a walrus.
  - id: u6
    kind: unrelated
    cutoff: 2026-10-05 12:00
    text: Invent a name for a band made up of four retired tuba players.
