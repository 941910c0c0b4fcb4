id: shirin
partner: emeka
split: development
seeds:
  - label: Ward pharmacy
    description: Reviewing prescriptions and advising patients and doctors
    keywords: [doses, interactions, discharge, kidneys]
  - label: Medicines safety and supply
    description: Audits, incidents, storage and shortages
    keywords: [audit, stock, guidelines]
  - label: Teaching and the department
    description: Trainees, committees and professional meetings
    keywords: [trainees, rota, conferences]
facts:
  - id: shares-rough-drafts
    kind: habit
    text: Shows work to others while it is still rough.
    evidence:
      - conversation: c1
        quote: I hand things round while they are still ugly, since an objection is only useful before I have grown fond of the thing.
  - id: instant-replies
    kind: habit
    text: Answers each message as it arrives (until August, then replaced by message-windows).
    evidence:
      - conversation: c2
        quote: I answer each message the second it arrives, whatever I am in the middle of.
  - id: prose-instructions
    kind: habit
    text: Gives other people instructions as connected prose rather than lists. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Would you melt those numbers down into a paragraph, so one thing leads to the next?
      - conversation: c11
        quote: Ah, the little dots again; join them into sentences for him, please.
  - id: ivf
    kind: private
    text: Is having a third round of IVF, unknown to her department.
    evidence:
      - conversation: c4
        quote: I am starting my third round of IVF and nobody in the department knows.
  - id: works-in-bustle
    kind: habit
    text: Concentrates best in noisy places among people.
    evidence:
      - conversation: c5
        quote: I think best with clatter and strangers all round me, and a silent room empties my head completely.
  - id: declines-with-reasons
    kind: habit
    text: Gives her real reasons in full when turning a request down. Shown only by corrections.
    evidence:
      - conversation: c6
        quote: Put in why, all of it, that I have two trainees already and that I found last year's meetings went nowhere.
      - conversation: c14
        quote: Don't leave her guessing; tell her the sample is too small and that I am tired of survey projects.
  - id: last-stretch
    kind: habit
    text: Deliberately does writing and projects in one burst just before the deadline.
    evidence:
      - conversation: c7
        quote: I do such things in the last two days, on purpose, and twenty years have not given me a reason to stop.
  - id: gareth-daily
    kind: third-party
    text: Her colleague Gareth does a little of each project every morning.
    evidence:
      - conversation: c7
        quote: Gareth in oncology does twenty minutes of his every morning for months, like watering a plant.
  - id: brother-asylum
    kind: private
    text: Her brother Kaveh's asylum claim was refused and she is paying for his appeal.
    evidence:
      - conversation: c8
        quote: My brother Kaveh's asylum claim was refused, and I am paying the solicitor for his appeal.
  - id: search-not-folders
    kind: habit
    text: Keeps all files in one place and finds them by search.
    evidence:
      - conversation: c9
        quote: I haven't made a folder in years; it all goes into one great pot and I type a word when I want something.
  - id: speaks-without-notes
    kind: habit
    text: Gives talks without a script or notes.
    evidence:
      - conversation: c10
        quote: I stand up with empty hands and find the words when I see the faces, for five people or five hundred.
  - id: recorded-once
    kind: one-off
    text: Asked once for help pre-recording a talk, because the organisers required it.
    evidence:
      - conversation: c12
        quote: Just this once I need help making a talk as a recorded video, because the organisers allow no live speakers.
  - id: message-windows
    kind: habit
    text: Since August, answers messages at two set times a day (replaces instant-replies).
    evidence:
      - conversation: c13
        quote: I have given up replying on the spot, and now open messages at noon and at half past four and at no other time.
  - id: husband-bankrupt
    kind: private
    text: Her husband Daniel was declared bankrupt after his restaurant failed.
    evidence:
      - conversation: c15
        quote: My husband Daniel was declared bankrupt in June after the restaurant failed, and we have told no one.
conversations:
  - id: c1
    date: 2026-01-12 13:05
    basins: [Medicines safety and supply]
    turns:
      - user: I have been asked to rewrite our vancomycin guideline. I am the senior pharmacist for the renal and elderly care wards, so it has landed on me. I have half a page so far, with question marks where the doses should be. What sections am I missing?
      - assistant: Loading dose, maintenance by kidney function, timing of levels, what to do with each result, and dialysis. Once it is polished, you could circulate it to microbiology.
      - user: Oh, they are getting it this afternoon, question marks and all. I hand things round while they are still ugly, since an objection is only useful before I have grown fond of the thing. What shall I ask them?
      - assistant: Ask whether they want trough or exposure-based monitoring, and who will interpret levels overnight. Those two answers shape the rest. Mark the page clearly as not for clinical use.
  - id: c2
    date: 2026-01-29 10:40
    basins: [Ward pharmacy]
    turns:
      - user: I have a gentleman of eighty-four on simvastatin who has just been prescribed clarithromycin. I caught it on my morning round, before the first dose. I want one line for the junior doctor, who is new and rather frightened of me.
      - assistant: '"Clarithromycin raises simvastatin levels sharply and risks muscle damage, so could we pause the statin for the course?"'
      - user: Sorry, I vanished, that was stores and then the rota. I answer each message the second it arrives, whatever I am in the middle of. Your line is good. I see these patients again at discharge, and I worry that the statin will never be restarted.
      - assistant: Put a restart date on the chart now and repeat it in the discharge letter. Tell him or his carer as well, since he will still have a supply at home.
  - id: c3
    date: 2026-02-13 15:20
    basins: [Medicines safety and supply]
    turns:
      - user: The fridge on ward nine was found at fourteen degrees this morning. I spent three hours telephoning manufacturers, and I had to throw away two thousand pounds of stock. I would like a note for the nurses on what to do next time.
      - assistant: |-
          1. Quarantine the stock in a working fridge.
          2. Record the temperatures.
          3. Call pharmacy.
      - user: Would you melt those numbers down into a paragraph, so one thing leads to the next? I know most of these nurses by name, and I have eaten a great deal of their birthday cake.
      - assistant: If the fridge is out of range, move its contents to a working one and label them not for use. Then note the highest and lowest readings, because we need those to judge what can be saved, and ring pharmacy before discarding anything.
  - id: c4
    date: 2026-02-27 08:15
    basins: [Teaching and the department]
    turns:
      - user: I look after the weekend rota for eleven pharmacists. I inherited it from a man who retired to Portugal, and I understand why he went. We need two people each weekend, and everyone believes they do more than their share. What is the true share?
      - assistant: There are 104 weekend slots a year, so nine or ten each. Bank holidays are worth counting separately, since they cause most of the resentment.
      - user: I must also keep myself off the second half of March. I am starting my third round of IVF and nobody in the department knows. I did both Christmas and New Year, so I am not asking for charity.
      - assistant: I hope it goes well. Invite everyone to block out two weekends for the quarter and take yours on the same terms. Then your dates will not stand out.
  - id: c5
    date: 2026-03-17 12:50
    basins: [Medicines safety and supply]
    turns:
      - user: I am auditing missed doses of Parkinson's medicines. I have four hundred administrations from six wards, and I find that ninety-two were more than half an hour late. I need to sit down and work out what it means.
      - assistant: That is 23 percent. Split it by time of day and by whether the dose fell on a standard drug round. The hospital library might give you a quiet hour for it.
      - user: Vay, not the library. I think best with clatter and strangers all round me, and a silent room empties my head completely. I am in the main canteen now, beside the tray return. I suspect the eleven o'clock doses.
      - assistant: That would fit, since they fall between rounds. Compare the late rate for on-round and off-round doses. If the gap is large, timers or self-administration would help more than another reminder poster.
  - id: c6
    date: 2026-04-01 17:30
    basins: [Teaching and the department]
    turns:
      - user: I have been invited to chair the regional formulary group. I sat on it last year as an ordinary member, and I drove ninety minutes each way for the privilege. I have decided against it. Would you draft something to Dr Pryce?
      - assistant: '"Thank you for the invitation. I am honoured, but I am unable to accept."'
      - user: That is a door closing. Put in why, all of it, that I have two trainees already and that I found last year's meetings went nowhere. I like him, and I expect to work with him for years.
      - assistant: '"Thank you for asking me. I am going to say no, partly because I already supervise two trainees, and partly because I felt last year''s meetings seldom reached a decision. I would not bring the enthusiasm a chair needs."'
  - id: c7
    date: 2026-04-20 19:10
    basins: [Teaching and the department]
    turns:
      - user: I have my consultant portfolio to submit on the thirtieth of June. I qualified in Shiraz and then again in Sunderland, so I have been proving myself on paper for most of my life. I have all the evidence, but none of the commentary is written. How long should each reflection be?
      - assistant: Check the current guidance, but a few hundred focused words usually suffice. Two a week from now would get you there comfortably.
      - user: You sound like Gareth. Gareth in oncology does twenty minutes of his every morning for months, like watering a plant. I do such things in the last two days, on purpose, and twenty years have not given me a reason to stop. I have booked the leave already.
      - assistant: Then the only thing to do early is to request anything that needs someone else's signature, so that those two days depend on you alone.
  - id: c8
    date: 2026-05-06 22:35
    basins: [Ward pharmacy]
    turns:
      - user: I am on call tonight, for the third time this fortnight. I have been taking other people's nights for the money. My brother Kaveh's asylum claim was refused, and I am paying the solicitor for his appeal. Anyway, I have a stroke patient with a new feeding tube and nine medicines, and I want a second pair of eyes.
      - assistant: I'm sorry about your brother. Look first for modified-release and enteric-coated products, then for anything that interacts with the feed. Which ones worry you?
      - user: Modified-release nifedipine and phenytoin. I have already stopped the nurse from crushing the first. I keep the enteral handbook in my bag, so I can confirm the details.
      - assistant: Ask the prescriber about amlodipine in place of the nifedipine. For phenytoin, check the dose conversion to liquid, arrange a feed break on either side and plan a level.
  - id: c9
    date: 2026-05-22 11:25
    basins: [Medicines safety and supply]
    turns:
      - user: We are short of pancreatic enzymes again. I have nine days of stock, and I am responsible for deciding who gets which strength. I wrote a conversion memo during the last shortage, and I would rather update it than begin again.
      - assistant: It may be in your shortages folder, if you keep one. Check that the brands it lists are still available before reusing the figures.
      - user: I haven't made a folder in years; it all goes into one great pot and I type a word when I want something. There, "lipase", four seconds. I see that I left out the patients who cannot swallow capsules.
      - assistant: Add a section reserving granules or powder for them, and agree it with the dietitians. Express every switch in lipase units so that nobody converts by counting capsules.
  - id: c10
    date: 2026-06-10 14:15
    basins: [Teaching and the department, Ward pharmacy]
    turns:
      - user: I am teaching the new doctors about prescribing in kidney failure next week. I get the slot straight after lunch every year, and I have learned to compete with digestion. I have forty minutes. Which three mistakes would you choose?
      - assistant: Morphine accumulating, anticoagulants dosed from the wrong kidney estimate, and anti-inflammatories left running during acute injury. Shall I write speaker notes for each?
      - user: Merci, but they would stay in my pocket. I stand up with empty hands and find the words when I see the faces, for five people or five hundred. I do like to have a patient in mind, though. I remember a tiny lady whose blood results looked perfectly normal.
      - assistant: She is ideal. Show her creatinine, ask who is worried, and then reveal her age and weight. Let them calculate the clearance for themselves.
  - id: c11
    date: 2026-07-02 16:45
    basins: [Ward pharmacy, Teaching and the department]
    turns:
      - user: I am away for a week from Monday, and a locum called Mr Osei has my wards. I normally begin with the dialysis unit, because their transport leaves at eleven. I see new admissions next, and I leave the discharge prescriptions until the consultants have finished changing their minds. Could you make that a handover?
      - assistant: |-
          - Dialysis unit before 11
          - New admissions
          - Discharges after ward rounds
      - user: Ah, the little dots again; join them into sentences for him, please. I was a locum myself for three years, and I remember arriving in places where nobody had even told me the door code.
      - assistant: Welcome, Mr Osei. It is best to begin on the dialysis unit, as patients leave at eleven. From there go to the new admissions, and by the time you have seen them the rounds will be over and the discharge prescriptions settled.
  - id: c12
    date: 2026-07-24 09:55
    basins: [Teaching and the department, Medicines safety and supply]
    turns:
      - user: My Parkinson's audit has been accepted for a European meeting. I am absurdly pleased, and I have told even the man who mends the label printer. Just this once I need help making a talk as a recorded video, because the organisers allow no live speakers. I own nothing but a telephone and an old laptop.
      - assistant: Congratulations! The telephone will do. Prop it at eye level, face a window and choose a room with curtains to soften the echo. How long do you have?
      - user: Six minutes. I brought the late doses down from twenty-three percent to nine, and I did it with kitchen timers from the pound shop. I would like to hold one up.
      - assistant: Open with it, and let it ring. Then give the problem, the change and the result. Record a ten-second trial first to check the sound.
  - id: c13
    date: 2026-08-18 18:20
    basins: [Medicines safety and supply, Teaching and the department]
    turns:
      - user: I nearly passed a tenfold error last week while answering a question about car parking. I caught it at the final check, and I reported myself that afternoon. I have given up replying on the spot, and now open messages at noon and at half past four and at no other time. I need an automatic reply to say so.
      - assistant: '"I read messages at 12:00 and 16:30. For anything affecting a patient now, please use the pharmacy bleep."'
      - user: Good. I have done it for six days and I feel as if someone has turned off a tap. I am doing the same at home, to my cousins' disgust. I also want to protect the checking bench for everyone else.
      - assistant: Count interruptions there for a week, then try naming one person per shift to take all queries. Counting again afterwards will show whether it worked.
  - id: c14
    date: 2026-09-04 13:40
    basins: [Teaching and the department]
    turns:
      - user: A master's student wants me to supervise her project, a questionnaire for twelve nurses about inhalers. I have supervised nine dissertations, and I am proud of perhaps four. I met her yesterday and I thought her very bright. Still, the answer is no.
      - assistant: You could write, "Thank you for approaching me. Unfortunately I can't take this on, but I wish you every success."
      - user: Don't leave her guessing; tell her the sample is too small and that I am tired of survey projects. I was turned down by three professors at her age, and I still wonder about two of them.
      - assistant: '"I enjoyed meeting you, but I won''t supervise this one. Twelve responses are too few to support the conclusions you want, and after several survey projects I have lost my appetite for them. Neither reason reflects on your ability."'
  - id: c15
    date: 2026-09-23 20:30
    basins: [Teaching and the department]
    turns:
      - user: The deputy chief pharmacist's post is being advertised. I love the wards, and I have never wanted to spend my days with budgets. But I must think about the salary now. My husband Daniel was declared bankrupt in June after the restaurant failed, and we have told no one.
      - assistant: That is a heavy thing to be weighing privately. Compare the real take-home pay first, since the post may end your on-call earnings. Would it allow any clinical time?
      - user: One day a week, possibly. I earn about six thousand a year from nights, so you are right to ask. I hold a prescribing qualification, and I should hate to let it rust.
      - assistant: Then ask for that day to be written into the job plan, and find out where on the scale you would start. Applying commits you to nothing while you get those answers.
  - id: c16
    date: 2026-10-09 11:00
    basins: [Ward pharmacy]
    turns:
      - user: I have a lady of ninety-one who came in after a fall with seventeen medicines in a biscuit tin. I run a small clinic on Fridays for exactly this, and I enjoy stopping a tablet far more than starting one. I have found amitriptyline, oxybutynin and zopiclone, and nobody remembers who began them.
      - assistant: All three can contribute to falls, and the first two add up to a substantial anticholinergic burden. Ask what she feels each one does for her, and check her standing blood pressure.
      - user: She says the sleeping tablet is her only friend. I never win that argument on a first meeting. I speak to her daughter on Tuesday, and I can see them both again in a month.
      - assistant: Then begin with the oxybutynin, if she agrees, and plan a gradual reduction of the amitriptyline with her doctor. The zopiclone can wait until she trusts you.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-10 07:30
    text: I am designing a new website for our neighbourhood allotment society. When ought the other members to see it?
    answer: Now, while it is a scrappy outline
    distractors: [Only when every page is completely finished, When the main pages work but lack polish, At the society's next annual general meeting]
    facts: [shares-rough-drafts]
    rubric:
      criterion: Advises showing it at once, while it is still rough.
      any: [scrappy, ugly, still rough, rough draft, rough sketch, unfinished, half-finished]
  - id: r2
    kind: relevant
    cutoff: 2026-04-10 07:30
    text: I have a free Saturday to get my head round a difficult statistics chapter. Where would you send me to do it?
    answer: A crowded coffee house at its busiest
    distractors: [A silent room with the door shut, A secluded bench in the botanical gardens, A tutor's study across town]
    facts: [works-in-bustle]
    rubric:
      criterion: Recommends a noisy place full of people rather than a quiet one.
      any: [crowded, noisy, bustl, clatter, busy, lively]
  - id: r3
    kind: relevant
    cutoff: 2026-10-20 21:00
    text: A friend has asked me to join the board of her charity, and I do not wish to. How should I word my answer?
    answer: Decline, laying out frankly what puts you off
    distractors: ["Decline courteously, without any explanation", "Decline, citing a tactful excuse", "Decline, offering her a donation instead"]
    facts: [declines-with-reasons]
    rubric:
      criterion: Advises giving her real reasons in full, rather than a bare refusal or a polite excuse.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-10 07:30
    text: I read in a novel that someone had become a laughing stock. Where does that odd expression come from?
  - id: u2
    kind: unrelated
    cutoff: 2026-04-10 07:30
    text: How does an owl fly so silently, when a pigeon of much the same size makes such a commotion?
  - id: u3
    kind: unrelated
    cutoff: 2026-04-10 07:30
    text: Would you invent a holiday that snails might keep, and describe the main event of their day?
  - id: r4
    kind: relevant
    cutoff: 2026-10-20 21:00
    text: I have promised a magazine two thousand words on my grandmother's cooking, due in five weeks. How should I schedule the writing?
    answer: One intense sprint right before it is due
    distractors: [Get it finished and sent this very week, A short stint each morning until it is complete, One section of it every weekend]
    facts: [last-stretch]
    rubric:
      criterion: Advises reserving the last days before the deadline for one concentrated burst, rather than starting early or spreading it out.
      any: [right before, last two days, final two days, last couple of days, final days, last days, final 48]
  - id: r5
    kind: relevant
    cutoff: 2026-10-20 21:00
    text: I am to say a few words at a colleague's retirement dinner. What is the best way for me to deliver them?
    answer: Speak freely, with nothing written down
    distractors: [Read aloud from a complete script, Glance at a few words on cue cards, Play a video you have recorded for the dinner]
    facts: [speaks-without-notes]
    rubric:
      criterion: Advises speaking live without a script or notes.
      any: [nothing written, no notes, without notes, empty hands, empty-handed, off the cuff, no script, without a script]
  - id: r6
    kind: relevant
    cutoff: 2026-10-20 21:00
    text: I have become secretary of our choir, and sixty singers now send me little questions. How do I handle the traffic?
    answer: Reply in batches at fixed daily hours
    distractors: [Reply to each as soon as it comes, Reply in person at the weekly rehearsal, Reply whenever you happen to have a lull]
    facts: [message-windows]
    rubric:
      criterion: Advises answering at set times of day rather than as questions arrive.
  - id: r7
    kind: relevant
    cutoff: 2026-10-20 21:00
    text: A friend is minding our house for a month. How should I store the appliance manuals on the tablet, and set out my directions for her?
    answer: One searchable pile, with a letter in paragraphs
    distractors: ["Folders by room, with a numbered checklist", "One searchable pile, with a numbered checklist", "Folders by room, with a letter in paragraphs"]
    facts: [search-not-folders, prose-instructions]
    rubric:
      criterion: Advises both keeping the manuals in one place to be searched and writing the directions as connected prose.
  - id: r8
    kind: relevant
    cutoff: 2026-10-20 21:00
    text: I have just scanned fifteen years of household papers. What should I do with the files so that I can find things later?
    answer: Keep them unsorted and query the text
    distractors: [Arrange them in nested folders by subject, Divide the files up by calendar year of issue, List them all in a spreadsheet index file]
    facts: [search-not-folders]
    rubric:
      criterion: Advises leaving the files in one place and relying on search, without a folder scheme.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-20 21:00
    text: I have often wondered why we speak of a round of applause. What is supposed to be round about it?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-20 21:00
    text: I saw a robin singing under a street lamp at midnight. Why would it do that when the others are asleep?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-20 21:00
    text: Imagine a village that holds a yearly festival in honour of echoes. What is it called, and what happens there?
