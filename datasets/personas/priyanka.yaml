id: priyanka
partner: gunnar
split: development
seeds:
  - label: Trial design
    description: Planning sample sizes and randomisation for clinical studies
    keywords: [power, endpoints, randomisation]
  - label: Trial data analysis
    description: Cleaning and modelling patient data
    keywords: [missing data, survival, models]
  - label: Reports and committees
    description: Presenting findings to sponsors, monitors and journals
    keywords: [sponsor, manuscript, monitoring]
facts:
  - id: hands-in-early
    kind: habit
    text: Hands work in well before it is due.
    evidence:
      - conversation: c1
        quote: So it will go on the 20th, since I like a thing off my desk a good week or more before anyone expects it.
  - id: dawn-work
    kind: habit
    text: Does demanding thinking before breakfast (until July, then replaced by night-work).
    evidence:
      - conversation: c1
        quote: Anything needing real brain I do before breakfast itself, hence this ungodly hour.
  - id: asks-quickly
    kind: habit
    text: Asks a knowledgeable person within minutes of getting stuck.
    evidence:
      - conversation: c2
        quote: Ten minutes of being stuck is my limit, after that I am at the door of whoever knows better.
  - id: brother-bail
    kind: private
    text: Paid four lakh rupees in legal fees for her brother Nikhil's forgery case.
    evidence:
      - conversation: c2
        quote: I have just sent four lakh rupees to the lawyer for my brother Nikhil's forgery case.
  - id: verdict-first
    kind: habit
    text: Puts the conclusion ahead of the background. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Why is the poor man waiting till the last line to learn the date has moved, bring that to the top.
      - conversation: c8
        quote: Ulta, please, the recommendation goes in sentence one and the history can trail behind.
  - id: names-people
    kind: habit
    text: Credits individuals by name rather than the group. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: And who is this 'team', kindly put Meera and Owen, each against what they did.
      - conversation: c8
        quote: Also a unit did not read nine hundred logs, Tomasz did, so say so.
  - id: learner-drives
    kind: habit
    text: Has a learner do the task from the first minute, with no demonstration.
    evidence:
      - conversation: c4
        quote: With me the new person has the keyboard from minute one, and I sit on my hands while they fumble.
  - id: colm-manual
    kind: third-party
    text: Her colleague Colm trains newcomers by handing them a written manual.
    evidence:
      - conversation: c4
        quote: Colm in the next office hands his newcomers a sixty-page manual and sends them off to read it.
  - id: no-reserves
    kind: habit
    text: Buys things only when needed and keeps no reserve.
    evidence:
      - conversation: c5
        quote: I buy what is needed on the day it is needed and not one piece extra, cupboards of just-in-case make me itch.
  - id: ms-diagnosis
    kind: private
    text: Has multiple sclerosis and takes ocrelizumab, unknown to her department.
    evidence:
      - conversation: c5
        quote: That is my ocrelizumab infusion for the multiple sclerosis, which the department knows nothing about.
  - id: chores-in-bulk
    kind: habit
    text: Clears routine chores in one long sitting.
    evidence:
      - conversation: c6
        quote: Such donkey work I let accumulate and then finish in one marathon with a flask of chai, very satisfying.
  - id: daily-once
    kind: one-off
    text: Asked once for a daily schedule of small chores, because an auditor required it.
    evidence:
      - conversation: c6
        quote: For this audit alone, make me a schedule of two boxes daily, because the auditor insists on witnessing and can spare only half an hour.
  - id: night-work
    kind: habit
    text: Since July, does demanding thinking late at night (replaces dawn-work).
    evidence:
      - conversation: c7
        quote: My serious thinking now happens after ten at night, and mornings I have given up for good.
  - id: basel-offer
    kind: private
    text: Is secretly interviewing for a post in Basel.
    evidence:
      - conversation: c8
        quote: Between us, I am interviewing for a post in Basel and my director has no idea.
conversations:
  - id: c1
    date: 2026-01-13 06:10
    basins: [Trial design]
    turns:
      - user: "Good morning. Kindly check one figure: two arms, standardised difference 0.4, ninety percent power, five percent two-sided. Anything needing real brain I do before breakfast itself, hence this ungodly hour."
      - assistant: About 133 participants per arm before any losses. What dropout are you expecting, and is randomisation by individual or by clinic?
      - user: Individual, and fifteen percent, going by our last asthma study. The investigator is insisting nobody will leave because his patients love him. The protocol section is due on the 30th, no? So it will go on the 20th, since I like a thing off my desk a good week or more before anyone expects it.
      - assistant: Then recruit 157 per arm, 314 in all. Cite the earlier study for the dropout rate, so that his popularity need not be debated.
  - id: c2
    date: 2026-02-04 12:40
    basins: [Trial data analysis]
    turns:
      - user: One doubt. My mixed model is refusing to converge once I add a random slope for visit. Six visits, 210 patients, nothing exotic. What is the likely culprit?
      - assistant: The slope variance may be close to zero, or time may be badly scaled. You could spend the afternoon trying different optimisers and simplifying the structure.
      - user: Whole afternoon, arre, no. Ten minutes of being stuck is my limit, after that I am at the door of whoever knows better. Farida is down the corridor, so just tell me what to carry to her. I am anyway distracted today. I have just sent four lakh rupees to the lawyer for my brother Nikhil's forgery case.
      - assistant: That is a lot to have on your mind. Take her the formula, the exact warning, the variance estimates and the units in which time is recorded.
  - id: c3
    date: 2026-03-10 15:20
    basins: [Reports and committees]
    turns:
      - user: Please draft a note to the sponsor. We found duplicate patient numbers at two sites, traced them to a tablet sync fault, and the database lock now moves to 6 April. Meera spotted it and Owen repaired the records.
      - assistant: During routine checks, the team noticed duplicate identifiers at two sites. These were traced to a sync fault and repaired. As a result, the lock will move to 6 April.
      - user: Why is the poor man waiting till the last line to learn the date has moved, bring that to the top. And who is this 'team', kindly put Meera and Owen, each against what they did.
      - assistant: Database lock moves to 6 April. Meera spotted duplicate identifiers at two sites, caused by a tablet sync fault, and Owen has repaired the records.
  - id: c4
    date: 2026-04-22 10:30
    basins: [Trial data analysis]
    turns:
      - user: A trainee is joining on Monday and must learn our survival analysis. Colm in the next office hands his newcomers a sixty-page manual and sends them off to read it. Each to his own. Which dataset would be gentle enough for her?
      - assistant: The lung data in R's survival package is small and has a few instructive gaps. You could demonstrate a full analysis while she watches.
      - user: Lung is fine, but there will be no performance from my side. With me the new person has the keyboard from minute one, and I sit on my hands while they fumble. Where will she trip, so that I can keep a straight face?
      - assistant: Status is coded one and two rather than zero and one, and rows with missing covariates will quietly vanish from her Cox model.
  - id: c5
    date: 2026-05-19 17:05
    basins: [Trial design]
    turns:
      - user: We need sealed envelopes as the fallback for randomisation at the new site, forty patients. The supplier is offering a discount on a carton of thousand. What specification should I ask for?
      - assistant: Opaque, tamper-evident and sequentially numbered. The carton would also cover your next several studies, if you have somewhere to keep it.
      - user: I buy what is needed on the day it is needed and not one piece extra, cupboards of just-in-case make me itch. Forty only. Also the site visit cannot be on the 27th. That is my ocrelizumab infusion for the multiple sclerosis, which the department knows nothing about. Who should be doing the stuffing?
      - assistant: Someone with no part in recruitment, with a second person checking the sequence against the list. For the site, it is enough to say that the 27th is unavailable.
  - id: c6
    date: 2026-06-12 09:15
    basins: [Trial data analysis]
    turns:
      - user: Ninety data queries have piled up for sign-off, plus timesheets. Such donkey work I let accumulate and then finish in one marathon with a flask of chai, very satisfying. Today is the day. Is there a sensible way of sorting them?
      - assistant: Group them by form and then by site, so that you hold only one set of validation rules in your head at a time.
      - user: Achha, good. Separately, there are twenty archive boxes to verify. For this audit alone, make me a schedule of two boxes daily, because the auditor insists on witnessing and can spare only half an hour. She begins on Monday.
      - assistant: Boxes one to ten run from 15 to 19 June, and eleven to twenty from 22 to 26 June. Both of you should initial the log after each pair.
  - id: c7
    date: 2026-07-21 23:20
    basins: [Trial design]
    turns:
      - user: I am simulating an adaptive design with one interim look, and the type one error is coming to 0.031 instead of 0.025. Ten thousand runs. Is that noise or have I done some mischief?
      - assistant: The simulation error is about 0.0016, so it is unlikely to be noise. Check whether both looks use the unadjusted threshold. Perhaps leave it for your early start tomorrow?
      - user: Those days are over, the Boston collaboration has turned my clock around and I find I prefer it. My serious thinking now happens after ten at night, and mornings I have given up for good. And yes, the final threshold was unadjusted, how embarrassing. Which spending function do you suggest?
      - assistant: An O'Brien-Fleming type function spends very little at the interim, leaving the final threshold close to the one your investigators know.
  - id: c8
    date: 2026-09-08 14:00
    basins: [Reports and committees]
    turns:
      - user: Need a paragraph for the steering committee. Recruitment was slow, we reviewed screening logs, the age limit was excluding a third, and we recommend raising it to eighty. Tomasz did the review. Keep my autumn availability out of it. Between us, I am interviewing for a post in Basel and my director has no idea.
      - assistant: Following slow recruitment, the statistics unit reviewed the screening logs. A third of candidates were excluded on age. We therefore recommend raising the limit to eighty.
      - user: Ulta, please, the recommendation goes in sentence one and the history can trail behind. Also a unit did not read nine hundred logs, Tomasz did, so say so.
      - assistant: We recommend raising the age limit to eighty. Tomasz reviewed nine hundred screening logs and found that the current limit excludes a third of candidates.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-01 09:00
    text: I have to work through a really difficult proof for a course. Where in my day should it go?
    answer: At first light, ahead of any meal
    distractors: ["Late at night, once everyone is asleep", In the middle of the working morning, During a quiet stretch after lunch]
    facts: [dawn-work]
    rubric:
      criterion: Advises doing it very early in the morning, before breakfast.
  - id: r2
    kind: relevant
    cutoff: 2026-03-01 09:00
    text: My reference manager has begun scrambling citations and I cannot see why. How should I proceed?
    answer: Fetch a knowledgeable colleague and show her the citations immediately
    distractors: [Keep wrestling with it alone until it yields, "Reinstall the program, then import everything afresh", Fix each entry by hand for now]
    facts: [asks-quickly]
    rubric:
      criterion: Advises turning to a knowledgeable person almost at once, rather than troubleshooting alone.
  - id: r3
    kind: relevant
    cutoff: 2026-03-01 09:00
    text: I have agreed to write a book chapter, due on 30 June. When should I plan to send it?
    answer: Around the middle of that month
    distractors: ["On the due date, using every hour", In instalments as each section is finished, "Two days before, in case of glitches"]
    facts: [hands-in-early]
    rubric:
      criterion: Advises sending it a week or more before the due date.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-01 09:00
    text: I am telling the story of Icarus at a library evening. What might the wings be taken to stand for?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-01 09:00
    text: Why do the leaves of a prayer plant fold upwards in the evening and open out again the next day?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-01 09:00
    text: I want to make a pair of robot arms for a fancy-dress party. What materials would look convincing?
  - id: r4
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: Our residents' committee has finished looking into the leaking roof, and I must write to all the flats. How should I shape the letter?
    answer: Outcome, then background, crediting each helper individually
    distractors: ["Background, then outcome, crediting the committee collectively", "Outcome, then background, crediting the committee collectively", "Background, then outcome, crediting each helper individually"]
    facts: [verdict-first, names-people]
    rubric:
      criterion: Advises both opening with the conclusion and naming the individuals who contributed.
  - id: r5
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: I must think out a tricky grant argument and need two clear hours. Which ones should I block?
    answer: The last ones before you go to bed
    distractors: [The first ones after waking at dawn, The two hours leading up to lunch, The ones at the tail of the afternoon]
    facts: [night-work]
    rubric:
      criterion: Advises working late at night, and not early in the morning.
      any: [after ten, late at night, late evening, go to bed, 10 pm, 10pm]
  - id: r6
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: Our new secretary needs to learn the room-booking system from me. How should I run the hour?
    answer: Let her attempt the bookings straight off while you observe
    distractors: [Demonstrate the whole routine while she looks on, Give her written instructions to study alone, "Explain the rules of the system, then quiz her"]
    facts: [learner-drives]
    rubric:
      criterion: Advises letting her operate it from the start, with no demonstration beforehand.
  - id: r7
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: I have three hundred old photographs to label for the department's anniversary. How do I get through them?
    answer: Blitz the lot in a single sitting
    distractors: [Do a small handful each day, Share them out around the department, Label a few whenever a meeting ends early]
    facts: [chores-in-bulk]
    rubric:
      criterion: Advises doing them all in one long sitting, rather than spreading them out.
      any: [single sitting, one sitting, marathon, one go, one long, single session]
  - id: r8
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: I have got a printer for my study at home. What should be my approach to ink and paper?
    answer: Purchase ink and paper only as they run out
    distractors: [Lay in a year's supply of both, Take a monthly subscription that covers both, Hold one replacement of each]
    facts: [no-reserves]
    rubric:
      criterion: Advises buying only when needed, with no reserve held.
      any: [run out, runs out, only when, as needed, just in time, just-in-time]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: Why do so many fairy tales put the youngest child through three trials rather than two or four?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: I have been given a monstera with long brown roots growing out into the air. What are they for?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: What made the costumes of the Venetian carnival so distinctive, and where did the beaked mask come from?
