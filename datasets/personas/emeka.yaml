id: emeka
partner: shirin
split: development
seeds:
  - label: Editorial cartoons
    description: Finding images and captions for the week's politics
    keywords: [satire, captions, elections, budget]
  - label: Drawing and print
    description: Caricature, inking and reproduction
    keywords: [ink, likeness, scans]
  - label: Freelance life
    description: Editors, commissions, festivals and reprints
    keywords: [editors, syndication, exhibitions]
facts:
  - id: finished-before-shown
    kind: habit
    text: Shows work to nobody until it is finished.
    evidence:
      - conversation: c1
        quote: No living soul sees a thing of mine until it is completely done; you don't invite guests to taste raw yam.
  - id: finishes-early
    kind: habit
    text: Finishes work well ahead of its deadline.
    evidence:
      - conversation: c2
        quote: Give me a deadline and I will deliver with half the time still in my pocket, because hurry makes me stupid.
  - id: diabetes
    kind: private
    text: Has type 2 diabetes with numbness in his drawing hand, which his editor does not know.
    evidence:
      - conversation: c2
        quote: The type 2 diabetes has started numbing my drawing hand, and my editor must not hear it.
  - id: declines-without-reasons
    kind: habit
    text: Turns requests down without giving a reason. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Everything from "because" onward, delete it.
      - conversation: c7
        quote: Why are you telling them my schedule, abeg, stop at "I won't be taking part".
  - id: message-windows
    kind: habit
    text: Answers messages at one set time a day (until September, then replaced by replies-at-once).
    evidence:
      - conversation: c3
        quote: It will go at five, the one hour of the day when I open messages and answer the whole congregation.
  - id: silent-solitude
    kind: habit
    text: Thinks and works alone, in silence.
    evidence:
      - conversation: c4
        quote: My brain only reports for duty behind a shut door, no music, no human being, nothing.
  - id: tunde-walks
    kind: third-party
    text: His fellow cartoonist Tunde does his thinking on long walks.
    evidence:
      - conversation: c4
        quote: Tunde at the rival paper does all his thinking on foot, two hours round Surulere every morning.
  - id: secret-son
    kind: private
    text: Has a nine-year-old son in Enugu whom his mother does not know about.
    evidence:
      - conversation: c5
        quote: The fee is going to my nine-year-old son in Enugu, the one my mother doesn't know exists.
  - id: strict-folders
    kind: habit
    text: Files everything in nested folders by subject.
    evidence:
      - conversation: c5
        quote: Everything I own sits in a folder inside a folder, by subject, and it goes there the minute it is born.
  - id: full-script
    kind: habit
    text: Writes talks out word for word and reads them.
    evidence:
      - conversation: c6
        quote: When I must speak in public I write down every word, including "good evening", and I read it like a newscaster.
  - id: numbered-lists
    kind: habit
    text: Gives other people instructions as terse numbered lists. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Chop that paragraph into one, two, three for the printer.
      - conversation: c7
        quote: Haba, another essay, number the things and give her five words each.
  - id: slides-once
    kind: one-off
    text: Asked once for a talk driven by timed slides, because a festival imposed the format.
    evidence:
      - conversation: c6
        quote: For this one night only I need the talk built on timed slides, since the festival will accept nothing else.
  - id: detained
    kind: private
    text: Was held for two nights by state security in 2023 and has told no colleague.
    evidence:
      - conversation: c8
        quote: State security kept me two nights in 2023 and I have never told one colleague.
  - id: replies-at-once
    kind: habit
    text: Since September, answers each message as it arrives (replaces message-windows).
    evidence:
      - conversation: c8
        quote: The five o'clock system is dead and buried, I now answer every message the moment it lands.
conversations:
  - id: c1
    date: 2026-01-19 10:30
    basins: [Editorial cartoons]
    turns:
      - user: My friend, the Senate has voted itself new jeeps in the same week it told teachers to tighten their belts. I have a senator using a teacher's belt as a tow rope. The picture is sweet but the caption is limping.
      - assistant: Try "Thank you for your sacrifice." You could send your editor the rough with two captions and see which one makes her laugh.
      - user: Send the rough! Tufiakwa. No living soul sees a thing of mine until it is completely done; you don't invite guests to taste raw yam. Your caption is near. I want him sounding more ungrateful.
      - assistant: Then have him lean from the window and shout "Tighter, please, it's slipping!" The teacher needs no line at all, only the face of someone who has heard this before.
  - id: c2
    date: 2026-02-24 15:10
    basins: [Drawing and print, Freelance life]
    turns:
      - user: The Easter magazine cover is due on 24 March. Thirty-six governors at one banquet table, every face recognisable. I am inking this week and my line has a small wobble. The type 2 diabetes has started numbing my drawing hand, and my editor must not hear it.
      - assistant: Please tell your doctor soon, as numbness in a hand can have treatable causes. A thicker grip and a larger sheet will help meanwhile. With a month in hand, you could leave the inking until later.
      - user: Doctor is on Friday, mummy. But later, no. Give me a deadline and I will deliver with half the time still in my pocket, because hurry makes me stupid. How much larger?
      - assistant: About twice the printed size. Reduction hides small tremors, and you can draw from the shoulder. Open up your hatching so it doesn't clog when shrunk.
  - id: c3
    date: 2026-03-20 11:45
    basins: [Freelance life]
    turns:
      - user: See wahala. A commissioner I drew as a goat last year now wants to pay me to do his sixtieth birthday portrait. Either he has forgiven me or he never recognised himself. Help me say no to his assistant.
      - assistant: '"Thank you for thinking of me. I must decline, because accepting payment from a serving official would compromise my independence as a commentator."'
      - user: Everything from "because" onward, delete it. The rest is beautiful.
      - assistant: '"Thank you for thinking of me. I must decline." Would you like to send it now, before they make plans?'
      - user: It will go at five, the one hour of the day when I open messages and answer the whole congregation. The man has waited sixty years for this portrait, he can manage till evening.
  - id: c4
    date: 2026-04-28 09:20
    basins: [Editorial cartoons]
    turns:
      - user: National grid has collapsed again and I have used up every joke about darkness. Candle, done. Bat as minister, done. And my neighbour is breaking his tiles, so I have been staring at white paper since seven.
      - assistant: A change of scene might help, perhaps a busy café or a walk. Or treat the grid as a celebrity who keeps fainting in public.
      - user: Café ke? My brain only reports for duty behind a shut door, no music, no human being, nothing. Tunde at the rival paper does all his thinking on foot, two hours round Surulere every morning. Good for his legs. I will lock myself in the back store. But continue with this fainting madam.
      - assistant: A pylon swoons onto a couch while officials fan it with banknotes. A doctor says "Same treatment as last time, only double the dose."
  - id: c5
    date: 2026-06-02 14:00
    basins: [Drawing and print, Freelance life]
    turns:
      - user: A university press is taking forty of my fuel subsidy cartoons for a book. The fee is going to my nine-year-old son in Enugu, the one my mother doesn't know exists. I need a note for their printer, who I hear is a butcher.
      - assistant: '"Please print the drawings in black only, keeping their proportions and margins intact, and send a proof before the run." Will finding forty old scans take much searching?'
      - user: Searching is for the disorganised. Everything I own sits in a folder inside a folder, by subject, and it goes there the minute it is born. Economy, Fuel, Subsidy, finish. Chop that paragraph into one, two, three for the printer.
      - assistant: |-
          1. Black ink only.
          2. No cropping or stretching.
          3. Proof before printing.
  - id: c6
    date: 2026-07-07 19:25
    basins: [Freelance life, Editorial cartoons]
    turns:
      - user: The Accra festival wants me on stage, subject being why big men fear small drawings. For this one night only I need the talk built on timed slides, since the festival will accept nothing else. Twenty pictures, twenty seconds each, like a firing squad.
      - assistant: Use five cartoons with four slides each, showing the event, the drawing, the reaction and the aftermath. You know these stories well enough to tell them off the cuff.
      - user: You are mistaking my mouth for my pen. When I must speak in public I write down every word, including "good evening", and I read it like a newscaster. How many words can I fit?
      - assistant: About forty per slide, so eight hundred at most. Leave the slides with the cartoons themselves nearly silent, because the audience will be reading and, with luck, laughing.
  - id: c7
    date: 2026-08-11 16:50
    basins: [Freelance life, Drawing and print]
    turns:
      - user: Two small matters, oga. A bank wants me to judge its children's art contest and I am not doing it. And my new colourist, Bisi, needs to know how I want the Sunday page. Flat colours, keep off my black line, no shine on anybody's forehead.
      - assistant: To the bank, "Thank you, but I won't be taking part, as my exhibition fills that month." To Bisi, "I like the page to feel hand-printed, so please keep the colours flat, leave the line work as it is, and resist adding highlights to the faces."
      - user: Why are you telling them my schedule, abeg, stop at "I won't be taking part". Now Bisi's own. Haba, another essay, number the things and give her five words each.
      - assistant: |-
          The bank's note now ends there. For Bisi:
          1. Use flat colours only, please.
          2. Leave the black line alone.
          3. No highlights on any face.
  - id: c8
    date: 2026-09-22 08:40
    basins: [Editorial cartoons, Freelance life]
    turns:
      - user: Chai. A London paper wrote at nine one morning two weeks ago wanting a front page cartoon, and by the time I looked they had given it to Tunde. Tunde! The five o'clock system is dead and buried, I now answer every message the moment it lands. It has already won me their next one, on press freedom.
      - assistant: Congratulations on the second chance. Do you want something symbolic, or something closer to experience?
      - user: Symbolic. State security kept me two nights in 2023 and I have never told one colleague. So no cells, biko. And no broken pencils, the whole world has drawn that pencil.
      - assistant: Understood, and I'm sorry that happened. Picture a minister cutting the ribbon on a new Press Freedom Centre. The ribbon is a microphone cable, and the reporter holding it is still mid-question.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-10 12:00
    text: I have started writing a radio play, my first. At what point should I bring in other people's opinions?
    answer: Once you have a polished final version
    distractors: [As soon as a few rough pages exist, After each act is drafted, "Before writing, while it is only a premise"]
    facts: [finished-before-shown]
    rubric:
      criterion: Advises keeping the play to himself until it is finished.
  - id: r2
    kind: relevant
    cutoff: 2026-05-10 12:00
    text: A grant application closes in six weeks and it needs about four days of my life. Where in the calendar do I put them?
    answer: Right away, submitting with weeks to spare
    distractors: [In one burst just before it closes, In small pieces across the six weeks, "In the fifth week, leaving a little margin"]
    facts: [finishes-early]
    rubric:
      criterion: Advises doing the work at the start and submitting with about half the time or more still left.
  - id: r3
    kind: relevant
    cutoff: 2026-05-10 12:00
    text: I am stuck in Abuja for a week and must think up a whole children's book there. Where should I do the thinking?
    answer: Alone in a hushed room
    distractors: [At a table in a lively café, On long walks through the city, At a desk in a friend's studio]
    facts: [silent-solitude]
    rubric:
      criterion: Recommends a silent room by himself, rather than cafés, company or walks.
      any: [alone, silen, shut door, door shut, closed door, solitude]
  - id: u1
    kind: unrelated
    cutoff: 2026-05-10 12:00
    text: I just heard a football commentator say the match ended in a draw. How did that word come to mean nobody won?
  - id: u2
    kind: unrelated
    cutoff: 2026-05-10 12:00
    text: Settle something, my friend. How does a parrot manage to pronounce human words when the creature has no lips at all?
  - id: u3
    kind: unrelated
    cutoff: 2026-05-10 12:00
    text: Invent a holiday for umbrellas that were forgotten on buses, with one proper custom and a greeting to go with it.
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 13:00
    text: My old classmate wants me as chairman of our alumni dinner and I don't want it. How should I put the refusal?
    answer: Say no politely and offer no explanation
    distractors: [Say no and spell out your true reasons, Say no and suggest another classmate for chairman, Say no and plead a clashing engagement]
    facts: [declines-without-reasons]
    rubric:
      criterion: Advises or drafts a short, polite refusal that gives no reason or excuse.
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 13:00
    text: I am to give the toast at my niece's wedding, five minutes, three hundred guests. What do I carry to the microphone?
    answer: The entire text, to be delivered verbatim
    distractors: [Nothing but what is in your head, A small card with three prompts, A clicker for a run of timed family photographs]
    facts: [full-script]
    rubric:
      criterion: Advises writing the toast out in full and reading it.
      any: [verbatim, word for word, word-for-word, every word, full script, full text]
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 13:00
    text: I have begun selling prints online and buyers' questions come at all hours of the working day. When should I attend to them?
    answer: Immediately, as each one appears
    distractors: ["Together, at one fixed time daily", Whenever a drawing is finished and drying, "Twice a week, behind an automatic reply"]
    facts: [replies-at-once]
    rubric:
      criterion: Advises answering each question as it arrives rather than at set times.
      any: [immediately, the moment, as they arrive, as they land, as they come, right away, straight away]
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 13:00
    text: My cousin will run my office while I travel. How should I arrange the scanned contracts for him, and what kind of guide do I leave?
    answer: Nested topic directories, plus terse numbered steps
    distractors: ["One searchable heap, plus a flowing letter", "Nested topic directories, plus a flowing letter", "One searchable heap, plus terse numbered steps"]
    facts: [strict-folders, numbered-lists]
    rubric:
      criterion: Advises both nested folders by subject and a guide written as a short numbered list.
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 13:00
    text: I have inherited six hundred of my aunt's recipes as loose computer files. How do I keep them so I can find one?
    answer: Sort them into categories and subcategories
    distractors: [Leave them together and rely on search, Print them and bind them in alphabetical order, Label each with several ingredient tags]
    facts: [strict-folders]
    rubric:
      criterion: Recommends a hierarchy of folders by subject, ahead of search or tags.
      any: [subfolder, sub-folder, subcategor, nested, hierarch, folders inside, folders within]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 13:00
    text: I keep hearing that a boxer hit below the belt, and then that a singer can belt out a song. Are those two related?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 13:00
    text: I watched a weaver bird build a whole nest and then tear it to pieces. What could have possessed the fellow?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 13:00
    text: Suppose dragons had one day of the year set aside for celebration. What would it be called and what would happen?
