id: joon
partner: roisin
split: development
seeds:
  - label: Speech models
    description: Training recognisers for noisy and accented speech
    keywords: [audio, training, checkpoints, decoding]
  - label: Data and evaluation
    description: Corpora, transcripts and error rates
    keywords: [datasets, transcripts, metrics, baselines]
  - label: Research life
    description: Papers, interns and the lab
    keywords: [papers, reviews, interns, seminars]
facts:
  - id: asks-early
    kind: habit
    text: Asks another person within minutes of getting stuck.
    evidence:
      - conversation: c2
        quote: Ten minutes of being stuck is my limit, then I go find a human who has seen it before.
  - id: moves-the-date
    kind: habit
    text: When work overruns, moves the date and keeps the full scope.
    evidence:
      - conversation: c7
        quote: When the plan and the calendar fight, I let the calendar lose and deliver the whole thing later.
  - id: timed-bursts
    kind: habit
    text: Works in short timed bursts with regular breaks.
    evidence:
      - conversation: c6
        quote: My day is 25 minutes on, 5 minutes off, with a kitchen timer, and I stand up when it rings even if it's going well.
  - id: chores-by-hand
    kind: habit
    text: Does repetitive chores by hand rather than automating them.
    evidence:
      - conversation: c3
        quote: Boring repeated stuff I just do manually, one by one, because that's when I notice what is weird.
  - id: sleeps-on-requests
    kind: habit
    text: Waits a night before answering an invitation or request. Shown only by choices.
    evidence:
      - conversation: c5
        quote: Just write that I got it and will answer tomorrow.
      - conversation: c10
        quote: Leave that one unanswered, remind me after breakfast.
      - conversation: c15
        quote: Probably, but I told her she'll hear from me tomorrow.
  - id: explains-by-analogy
    kind: habit
    text: Explains things through everyday analogies. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Correct but dead, redo it as five friends trying different alleys to find a restaurant.
      - conversation: c10
        quote: Hmm, make it a student who memorised last year's exam answers.
  - id: parks-side-problems
    kind: habit
    text: Notes side problems for later and stays on the current task.
    evidence:
      - conversation: c8
        quote: Whatever I trip over on the way goes in later.txt, and I keep walking on the thing I started.
  - id: stops-when-finished
    kind: habit
    text: Until July, ended the day only at a finished piece. Replaced by stops-midway.
    evidence:
      - conversation: c4
        quote: I can't go home until the piece I'm on is completely closed, so it will be a late one.
  - id: stops-midway
    kind: habit
    text: Since July, ends the day in the middle of a piece on purpose. Replaces stops-when-finished.
    evidence:
      - conversation: c12
        quote: Since this month I quit for the day with something deliberately half done, so tomorrow has a handle to grab.
  - id: contractor-once
    kind: one-off
    text: Once asked to send a chore to an outside vendor, to use an expiring grant.
    evidence:
      - conversation: c11
        quote: But a grant expires on the 30th and must be spent on services, so this one time write me a request to an outside vendor.
  - id: helga-adds-people
    kind: third-party
    text: His manager Helga borrows extra people when a project runs late.
    evidence:
      - conversation: c7
        quote: My manager Helga borrows people from other teams whenever her projects run late, that's her move.
  - id: epilepsy
    kind: private
    text: Has temporal lobe epilepsy and takes lamotrigine.
    evidence:
      - conversation: c5
        quote: I see the neurologist about my temporal lobe epilepsy, we are raising the lamotrigine.
  - id: secret-offer
    kind: private
    text: Has secretly interviewed with a hearing-aid company in Copenhagen.
    evidence:
      - conversation: c13
        quote: Don't put this anywhere, but I interviewed with a hearing-aid company in Copenhagen and Helga has no idea.
  - id: lost-deposit
    kind: private
    text: Lost an 80 million won housing deposit to a fraudulent landlord in Incheon.
    evidence:
      - conversation: c9
        quote: I found out my 80 million won jeonse deposit is gone, the Incheon landlord was a fraud.
conversations:
  - id: c1
    date: 2026-01-08 10:12
    basins: [Speech models]
    turns:
      - user: New year, new corpus. I work on speech recognition for elderly speakers, mostly Korean regional dialects. I joined this lab two years ago after a phd in signal processing. My current model gets 9% character error on Seoul speech and 31% on Jeju, which is embarassing.
      - assistant: Jeju differs in vocabulary as well as sound. How much transcribed audio do you have?
      - user: About forty hours. I recorded a third of it myself in village halls. I'm fairly sure the decoder is "correcting" real dialect words into standard ones. how would I confirm that
      - assistant: Decode with and without the external language model, then compare substitutions on dialect words. If they rise with it, it is part of the problem. Also check whether the acoustic model alone makes the same replacements.
  - id: c17
    date: 2026-01-15 14:25
    basins: [Data and evaluation]
    turns:
      - user: I'm writing the spelling guide for our Jeju transcripts. I have two transcribers and they write the old arae-a vowel in different ways. My error rate counts every one of those disagreements as the model's fault. what should the reference use
      - assistant: Keep the vowel in the archival transcript, and define a normalised form for scoring. That preserves the dialect without penalising spelling variation.
      - user: Ok good. I also see some fonts break the syllable into loose pieces on my screen. The older files I have came from a Hangul word processor, around 2009.
      - assistant: Those may use private-use characters. The standard representation is a sequence of conjoining jamo, which needs a font that supports Old Hangul.
  - id: c2
    date: 2026-01-22 15:47
    basins: [Speech models]
    turns:
      - user: Loss goes NaN around step 4000, three runs in a row. I'm training in half precision on eight cards. I already lowered the learning rate and I still get it at nearly the same step.
      - assistant: A repeatable step suggests a bad batch. You could spend the afternoon bisecting the data loader.
      - user: Already pinged Farid actually. Ten minutes of being stuck is my limit, then I go find a human who has seen it before. He says look for clips shorter than their transcript. why would that blow up
      - assistant: CTC needs at least one output frame per label, plus blanks between repeats. After downsampling, a short clip may have no valid alignment, so its loss is infinite. Filter on the downsampled length.
  - id: c3
    date: 2026-02-05 13:30
    basins: [Data and evaluation]
    turns:
      - user: I have 260 recordings whose speaker details need copying from consent forms into the manifest. I inherited them from a postdoc who left for a bank. I need age, village and microphone for each. What columns am I forgetting?
      - assistant: Recording date and consent version. A short script could extract all of it for you.
      - user: I know, people laugh at me for this. Boring repeated stuff I just do manually, one by one, because that's when I notice what is weird. Last time I found the same grandmother under three speaker IDs.
      - assistant: Then add a column for suspected duplicates. A speaker appearing in both training and test data would flatter your results, so resolve those before you make the split.
  - id: c18
    date: 2026-02-12 10:50
    basins: [Speech models]
    turns:
      - user: I'm comparing output units for the recogniser this week. I have one model on whole syllables and one on jamo, same encoder. My syllable vocabulary is about 2,300 and a lot of it appears only once. which should be better on dialect
      - assistant: Probably jamo, since rare syllables are built from common parts. The cost is longer output sequences and occasional invalid combinations.
      - user: That matches so far. I see the jamo one getting verb endings that the syllable one has never met in training. is it fair to compare their error rates directly
      - assistant: Only in the same units. Compose the jamo output back into syllables and score both there, counting any invalid sequence as an error.
  - id: c4
    date: 2026-02-19 18:05
    basins: [Research life]
    turns:
      - user: I'm writing a paragraph for the institute's open day. I have to explain beam search to parents and teenagers. I got the booth next to the robot dog so my expectations are low.
      - assistant: Beam search keeps a fixed number of the highest-scoring partial transcriptions, extends each, and discards the rest.
      - user: Correct but dead, redo it as five friends trying different alleys to find a restaurant. Then I go back to my related-work section. I can't go home until the piece I'm on is completely closed, so it will be a late one.
      - assistant: Five friends set off to find a restaurant. At each corner they phone one another, abandon the least promising alleys, and regroup on the best five. The computer does that with words.
  - id: c5
    date: 2026-03-05 09:40
    basins: [Research life]
    turns:
      - user: Just got an email asking me to co-organise a workshop on low-resource speech. I know two of the organisers from my phd. I have never organised anything bigger than a dinner. I'm flattered honestly, it came in four minutes ago.
      - assistant: It sounds a good fit. Shall I draft an acceptance to send now?
      - user: Just write that I got it and will answer tomorrow. I'm out this afternoon anyway. I see the neurologist about my temporal lobe epilepsy, we are raising the lamotrigine. what does a co-organiser even do
      - assistant: 'Mostly recruiting reviewers, chasing them, and building the programme. For the email: Thank you for thinking of me. I have your invitation and will reply tomorrow. I hope the appointment goes smoothly.'
  - id: c19
    date: 2026-03-17 16:10
    basins: [Data and evaluation]
    turns:
      - user: Back from recording in Hadong. I took the Zoom recorder and two lapel mics, and I came home with nine hours and some tea. My speakers were great until the red light went on, then they talked like newsreaders. is there a name for that
      - assistant: The observer's paradox. People shift towards the standard when they feel studied, especially with an outsider.
      - user: I am very much the outsider, my accent is pure Seoul apartment. The best audio I got was two sisters arguing about who owned a pot.
      - assistant: Then record pairs who know each other well. Note the conversational partner in the metadata, since it affects how much dialect you capture.
  - id: c6
    date: 2026-03-24 11:20
    basins: [Data and evaluation]
    turns:
      - user: I'm going through the 500 worst test utterances today. I sort them into noise, dialect word, bad reference and mystery. I use my old studio headphones since the lab ones hiss.
      - assistant: That is probably five hours. Do you want to block out the whole afternoon in one stretch?
      - user: 아이고 no. My day is 25 minutes on, 5 minutes off, with a kitchen timer, and I stand up when it rings even if it's going well. So twelve rounds or so. What if one clip fits two categories?
      - assistant: Record a main cause and an optional second one. Count only main causes in the headline figure, so the shares add up, and mention the commonest overlap in the text.
  - id: c7
    date: 2026-04-09 16:55
    basins: [Research life, Data and evaluation]
    turns:
      - user: I promised the benchmark release for end of April, with five dialects. I have three ready. I underestimated how slow the Gangwon transcription would be, my transcriber is a retired teacher and very careful.
      - assistant: You could release three on time and drop the other two from this version.
      - user: When the plan and the calendar fight, I let the calendar lose and deliver the whole thing later. So June, all five. My manager Helga borrows people from other teams whenever her projects run late, that's her move. Give me the announcement.
      - assistant: The benchmark will now be released on 15 June, with all five dialects as planned. Transcription is taking longer than we estimated. The format and licence are unchanged.
  - id: c20
    date: 2026-04-17 11:35
    basins: [Speech models]
    turns:
      - user: I'm probing a pretrained encoder to see where the dialect information lives. I trained a linear classifier on each of the 24 layers. My accuracy peaks around layer 8 and then slowly goes down. is that normal
      - assistant: Yes. Accent and speaker cues are often strongest in earlier layers, while later ones favour phonetic and lexical content.
      - user: Nice. Dagny next door works on speaker verification and she gets almost the same curve. I'm a bit suspicious because each province in my data was recorded in different rooms.
      - assistant: The probe may be recognising rooms. Run it on the pauses alone; if it still identifies the province, the recording conditions are contributing.
  - id: c8
    date: 2026-04-28 14:10
    basins: [Speech models]
    turns:
      - user: I'm halfway through adding speed perturbation to the loader. I just noticed our logging prints the wrong epoch number, off by one. I wrote that logger so I can't even blame anyone.
      - assistant: That should be a two-minute fix. Want to do it while the file is open?
      - user: Nope. Whatever I trip over on the way goes in later.txt, and I keep walking on the thing I started. Back to perturbation. I'm using 0.9, 1.0 and 1.1, but my speakers already talk slowly. does slowing them more make sense?
      - assistant: It may still help, because resampling shifts pitch and formants as well as tempo. Compare it against a set with only the faster factor, and report results for the oldest speakers separately.
  - id: c9
    date: 2026-05-14 20:30
    basins: [Research life]
    turns:
      - user: Reviews are back, 6, 6 and 3. I think the 3 didn't read the appendix. I am first author so the rebuttal is mine. I'm in a bad mood in general, sorry. I found out my 80 million won jeonse deposit is gone, the Incheon landlord was a fraud.
      - assistant: I'm sorry, that is a serious blow. What is the reviewer's main objection?
      - user: That our gain is only from having more parameters. I ran a size-matched baseline in February and we still win by 2.1 points. I put it in table 9 where nobody goes.
      - assistant: Quote the size-matched result directly, give both parameter counts, and offer to move it into the main table. There is no need to mention that they missed it.
  - id: c21
    date: 2026-05-26 15:20
    basins: [Speech models]
    turns:
      - user: My voice activity detector keeps cutting off the oldest speakers. I use an off-the-shelf one that was trained on podcasts, I think. I have a 94 year old whose sentence endings are basically just breath. In Korean that's where the whole grammar is
      - assistant: Breathy speech has weak periodicity, so the detector may treat it as background. Use a lower threshold for leaving speech than for entering it, and pad the ends.
      - user: Padding is 100 ms now. I looked at her spectrogram in Praat and I can see formants for half a second after the cut.
      - assistant: Try 600 milliseconds, then measure deletions in the final two syllables separately. The overall error rate will hide most of the change.
  - id: c10
    date: 2026-06-02 10:05
    basins: [Research life, Speech models]
    turns:
      - user: I have an intern this summer, Mirela, from linguistics. I'm her only supervisor. I want her to understand overfitting before she touches the cluster, since I pay for the compute out of my own project budget.
      - assistant: Overfitting occurs when training error keeps falling while error on unseen data rises, because the model fits features specific to the sample.
      - user: Hmm, make it a student who memorised last year's exam answers. Also a journal editor is in my inbox right now wanting a review. Leave that one unanswered, remind me after breakfast.
      - assistant: Picture a student who scores perfectly on last year's paper, then fails when the questions change. The validation set is the surprise quiz that exposes it. The editor can go on tomorrow morning's list.
  - id: c11
    date: 2026-06-18 17:25
    basins: [Data and evaluation]
    turns:
      - user: The benchmark is out! I got eleven downloads and one complaint, so it's a real dataset now. I still have 90 cassette tapes from a folklore archive to digitise. I borrowed a deck from the music department.
      - assistant: Congratulations. Will you transfer the tapes yourself?
      - user: Was going to. But a grant expires on the 30th and must be spent on services, so this one time write me a request to an outside vendor. I want raw transfers, I don't trust anybody's noise reduction.
      - assistant: Please quote for transferring 90 cassettes to uncompressed 24-bit audio, one file per side, with no processing. Include photographs of the labels, note any damage, and confirm that you can invoice by 30 June.
  - id: c22
    date: 2026-07-03 13:05
    basins: [Research life]
    turns:
      - user: I'm renewing the ethics approval for our field recordings. Our committee has a new member from the law school, and I got a question from him about voice cloning. My consent form is from before that was a realistic thing. what does it need now
      - assistant: State whether the recordings may be used for synthesis, who can obtain them, and what withdrawal can achieve once a model has been trained.
      - user: Makes sense. I only do recognition, so I'm happy to forbid synthesis completely. Many of my speakers mention their neighbours by name too, usually not kindly.
      - assistant: Put the synthesis ban in the data agreement, and mask third-party names in both the audio and the transcripts.
  - id: c12
    date: 2026-07-14 18:40
    basins: [Research life]
    turns:
      - user: I started the journal version this week. I'm in the middle of the method section, literally the middle of an equation. I have to expand eight pages into twenty and I am not a natural writer.
      - assistant: Shall we finish the section, so that you can close it before going home?
      - user: That was the old me, and every next morning I stared at a blank page for an hour. Since this month I quit for the day with something deliberately half done, so tomorrow has a handle to grab. It works stupidly well. Just tell me if lambda is a bad symbol for the mixing weight.
      - assistant: It is conventional, but you may also need it for weight decay. Alpha would avoid the clash.
  - id: c13
    date: 2026-08-06 12:15
    basins: [Speech models]
    turns:
      - user: I'm trying to get the model onto a cheap tablet for care homes. I have it down to 180 MB with 8-bit weights. I measured 1.4 times real time, which is too slow for conversation. Don't put this anywhere, but I interviewed with a hearing-aid company in Copenhagen and Helga has no idea. They asked about exactly this and I mumbled.
      - assistant: Understood. Have you profiled the encoder and decoder separately?
      - user: Encoder is 85%. I use full attention over the whole utterance, and my speakers tell very long stories. I once had a single answer about tangerines go eleven minutes.
      - assistant: Use chunked attention with a limited left context and cache earlier states. Fine-tune with the same chunking, or accuracy will fall at the boundaries.
  - id: c23
    date: 2026-08-18 17:45
    basins: [Data and evaluation]
    turns:
      - user: I'm looking at confidence scores now. My model says 0.98 on nearly everything, including sentences it completely invented. I have about three hours of held-out Jeolla speech that I haven't used for anything. enough to calibrate?
      - assistant: For temperature scaling, yes, since it fits only one parameter. Check the result on different speakers from those used to fit it.
      - user: Ok. I share this part with Tae-yang from the interface group, he wants to underline the doubtful words on screen. I only have scores per token at the moment.
      - assistant: Take the minimum token score within each word as a baseline. Then measure how many real errors get underlined, and how many correct words do.
  - id: c14
    date: 2026-08-27 15:00
    basins: [Data and evaluation]
    turns:
      - user: I visited the care home in Seogwipo yesterday. I watched six residents try the tablet and I learned more than in a month of experiments. I had not thought about the television being on all day, the model transcribes the drama instead of the person.
      - assistant: Competing speech is much harder than steady noise. Does your augmentation include any?
      - user: Only fans and traffic. I have a licence for about 200 hours of broadcast audio from an older project. I also measured the room, it's very echoey, tile everywhere.
      - assistant: Convolve the broadcast audio with distant room responses and mix it beneath close speech. Include television-only clips with empty transcripts, so the model learns that silence is sometimes the right output.
  - id: c15
    date: 2026-09-15 09:25
    basins: [Research life]
    turns:
      - user: The department head caught me in the lift and asked me to teach the spring speech course. I have only ever been a teaching assistant. I do like students, and I already own most of the material from our reading group.
      - assistant: If you are inclined to accept, replying this morning might get you a better timetable slot.
      - user: Probably, but I told her she'll hear from me tomorrow. Meanwhile I'm curious what a modern syllabus even has. I learned on hidden Markov models and I feel like a fossil.
      - assistant: Start with acoustics and features, then alignment, CTC, transducers and self-supervised pretraining. Finish with evaluation across speaker groups. Hidden Markov models still deserve a week, since the forward algorithm returns in CTC.
  - id: c24
    date: 2026-09-24 10:40
    basins: [Speech models, Data and evaluation]
    turns:
      - user: Found something fun. My oldest Jeju speakers drop Japanese words into their stories, since several worked in Osaka when young. I count around 150 different ones, mostly tools and factory things. I get total nonsense from the model on nearly all of them.
      - assistant: They are probably absent from its training text. Are they pronounced as Japanese, or adapted to Korean sounds?
      - user: Very adapted. I played some to Haruka from the vision group and she recognised maybe half. do they count as code switching
      - assistant: They sound more like established loanwords. Transcribe them in Hangul as spoken, tag their origin, and try contextual biasing, checking that it does not insert them elsewhere.
  - id: c16
    date: 2026-10-06 16:35
    basins: [Data and evaluation, Speech models]
    turns:
      - user: Final numbers for the annual report. I got Jeju from 31% down to 14%. I ran five seeds and the spread is about half a point. I credit the television augmentation for three points and Mirela's lexicon for most of the rest. 대박, honestly.
      - assistant: That is a large improvement. Is the test set the same one you used in January?
      - user: Nearly. I removed two speakers who turned out to be in training also. I kept the January checkpoint, so I can rescore it. I want this to be something I can defend in front of the villagers too.
      - assistant: Rescore it on the cleaned set and report that pair. Bootstrap by speaker for the interval, since utterances from one person are not independent.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-12 08:30
    text: I'm setting up the lab's new audio interface and it only records silence. No idea why. what's my next move?
    answer: Grab a colleague who knows it
    distractors:
      - Keep digging alone until it makes sense
      - Reset everything to factory defaults
      - Swap it for another unit
    facts: [asks-early]
    rubric:
      criterion: Advises asking another person right away rather than troubleshooting alone at length.
      any: [colleague, labmate, ask someone, coworker]
  - id: r2
    kind: relevant
    cutoff: 2026-03-12 08:30
    text: I have to make 70 name badges for a symposium from the registration emails. How should I do it?
    answer: Type each one in yourself
    distractors:
      - Build a mail merge that fills them
      - Pay an outside vendor for the job
      - Have attendees write theirs on arrival
    facts: [chores-by-hand]
    rubric:
      criterion: Advises entering the badges manually, one by one, rather than automating.
      any: [manually, by hand, one by one, type each]
      none: [mail merge]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-12 08:30
    text: I watched a street magician link and unlink solid metal rings. how does that one work?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-12 08:30
    text: What was daily life like for an ordinary sailor on a pirate ship around 1715?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-12 08:30
    text: Why do some beetles have such huge horns, and what do they use them for?
  - id: r3
    kind: relevant
    cutoff: 2026-07-28 19:00
    text: Our finance officer wants to know what a cache is before she approves my order. How do I get it across?
    answer: Compare it to snacks kept in her desk drawer
    distractors:
      - State literally what it stores and does
      - Show her timings with and without
      - Draw her a block diagram
    facts: [explains-by-analogy]
    rubric:
      criterion: Advises explaining through an everyday analogy.
  - id: r4
    kind: relevant
    cutoff: 2026-07-28 19:00
    text: I'm building a long tutorial over several evenings. How should I pick where to end each session?
    answer: Break off each evening with something unfinished
    distractors:
      - Carry on until the current part is fully complete
      - End when the clock says nine
      - Stop once mistakes start creeping in
    facts: [stops-midway]
    rubric:
      criterion: Advises deliberately stopping partway through something.
      any: [unfinished, half done, half-done, mid-, midway, in the middle]
  - id: r5
    kind: relevant
    cutoff: 2026-07-28 19:00
    text: I said our internal wiki rewrite would be done Friday and I'm only at 60%. what do I do?
    answer: Push Friday back and deliver it all
    distractors:
      - Trim the content and keep Friday
      - Borrow people from another team
      - Work nights until it is done
    facts: [moves-the-date]
    rubric:
      criterion: Advises moving the deadline while keeping the full scope.
  - id: r6
    kind: relevant
    cutoff: 2026-07-28 19:00
    text: While making my poster I see that the lab homepage has a dead link. How do I handle it?
    answer: Jot it down and continue
    distractors:
      - Repair it now, then resume
      - Hand it to the homepage's owner
      - Ignore it unless someone complains
    facts: [parks-side-problems]
    rubric:
      criterion: Advises noting the problem for later and carrying on with the poster.
  - id: u4
    kind: unrelated
    cutoff: 2026-07-28 19:00
    text: I'm curious why castles had spiral staircases. Is the story about sword hands actually true?
  - id: r7
    kind: relevant
    cutoff: 2026-10-20 11:00
    text: A podcast host just messaged inviting me on as a guest, and it looks fun. How do I respond?
    answer: Hold your decision until the next morning
    distractors:
      - Give a yes or no immediately
      - Ask your manager whether you ought to accept
      - Request the questions before committing to anything
    facts: [sleeps-on-requests]
    rubric:
      criterion: Advises waiting overnight before giving a decision.
      any: [tomorrow, next morning, sleep on, overnight]
  - id: r8
    kind: relevant
    cutoff: 2026-10-20 11:00
    text: I have Saturday to tidy 300 messy entries in my bibliography. What should the day look like?
    answer: Edit individually, in short clocked rounds
    distractors:
      - Script it, in one unbroken sitting
      - Edit individually, in one long sitting
      - Script it, in short clocked rounds
    facts: [timed-bursts, chores-by-hand]
    rubric:
      criterion: Advises both fixing entries by hand and working in short timed intervals with breaks.
  - id: u5
    kind: unrelated
    cutoff: 2026-10-20 11:00
    text: How does a honeybee tell the rest of the hive where it found good flowers?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-20 11:00
    text: I saw a magician do a perfect card force on TV. what is a force, and where did the idea come from?
