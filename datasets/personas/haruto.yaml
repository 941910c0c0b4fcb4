id: haruto
partner: consuelo
split: development
seeds:
  - label: Public buildings
    description: Designing libraries, schools and community halls
    keywords: [library, daylight, plans, accessibility]
  - label: Timber construction
    description: Detailing wood structures and following them on site
    keywords: [glulam, joints, moisture, site]
  - label: Running the practice
    description: Clients, permits and staff in a small office
    keywords: [clients, permits, staff, competitions]
facts:
  - id: one-proposal
    kind: habit
    text: Brings people a single recommended proposal, never a choice of alternatives.
    evidence:
      - conversation: c1
        quote: To a client I carry only one scheme, the one I believe, because choosing is the work they pay me for.
  - id: formal-address
    kind: habit
    text: Addresses people by title and surname, even familiar ones. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Please change the opening to Dear Ms. Holm.
      - conversation: c5
        quote: Mr. Lindqvist, please, although we eat lunch together every week.
  - id: reply-at-once
    kind: habit
    text: Answers each message as it arrives (until August, then replaced by reply-in-batches).
    evidence:
      - conversation: c2
        quote: When a message arrives I put down the pencil and answer in that same minute.
  - id: glaucoma
    kind: private
    text: Has early glaucoma in his left eye and uses latanoprost.
    evidence:
      - conversation: c3
        quote: I have early glaucoma in the left eye, and the latanoprost makes evenings blurry.
  - id: figures-persuade
    kind: habit
    text: Persuades with measurements and removes personal stories. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Please remove the forester, and put in his place 310 tonnes less carbon and seven weeks less on site.
      - conversation: c4
        quote: And for the shadow, not the anecdote of the happy neighbour from our brochure, only the 22 minutes of sun lost at equinox.
  - id: full-script
    kind: habit
    text: Writes out every word of a speech and reads it.
    evidence:
      - conversation: c4
        quote: Every sentence I will say, including good evening, is typed beforehand, and I read it from the page.
  - id: watch-first
    kind: habit
    text: Has newcomers observe for a long time before they do anything themselves.
    evidence:
      - conversation: c5
        quote: With me a new person stands beside and only watches for some months, and the hands come afterwards.
  - id: lindqvist-quiz
    kind: third-party
    text: The site manager, Mr. Lindqvist, trains newcomers with a handbook and a written test.
    evidence:
      - conversation: c5
        quote: Mr. Lindqvist, the site manager, gives his new people a handbook and then a written test.
  - id: mortgage
    kind: private
    text: Remortgaged his flat for 900,000 kronor to meet payroll, without telling his staff.
    evidence:
      - conversation: c6
        quote: I remortgaged my flat for 900,000 kronor to meet the payroll, and the staff do not know it.
  - id: open-room
    kind: habit
    text: Raises a contested matter with everyone at once, with no private talks beforehand.
    evidence:
      - conversation: c6
        quote: I put a difficult matter on the table when all are sitting there, and nobody hears it earlier than another.
  - id: discard-drafts
    kind: habit
    text: Throws away superseded drafts and keeps only the current one.
    evidence:
      - conversation: c7
        quote: When a new version is made, the previous one goes to the bin on the same day, paper and file both.
  - id: video-once
    kind: one-off
    text: Recorded a video presentation once, because a competition's rules demanded it.
    evidence:
      - conversation: c7
        quote: Their rules demand a recorded video in place of a talk, so for this one time only I must make such a thing.
  - id: brother-suit
    kind: private
    text: Is being sued by his brother Kenji over their mother's house in Kanazawa.
    evidence:
      - conversation: c8
        quote: My brother Kenji is suing me about our mother's house in Kanazawa, and I had to appear.
  - id: reply-in-batches
    kind: habit
    text: Since August, answers messages at one fixed time each day (replaces reply-at-once).
    evidence:
      - conversation: c8
        quote: So I have stopped answering on arrival; all messages now wait until four o'clock and are treated together.
conversations:
  - id: c1
    date: 2026-01-19 09:20
    basins: [Public buildings]
    turns:
      - user: Good morning. For the branch library in Umeå, the reading room faces to south-west, and low winter sun will strike the desks. I am considering vertical fins in larch. Is it reasonable at this latitude?
      - assistant: Yes. Overhangs do little against sun that low, while fins can block it for much of the afternoon. You could show the client fins, fritted glass and blinds side by side.
      - user: Thank you, but no. To a client I carry only one scheme, the one I believe, because choosing is the work they pay me for. Please help me to decide the fin depth instead.
      - assistant: Begin with a depth equal to the spacing, perhaps 450 millimetres, and test it for February afternoons. Turning the fins slightly would preserve the river view.
  - id: c2
    date: 2026-02-11 13:40
    basins: [Running the practice, Public buildings]
    turns:
      - user: Please draft a short mail to Karin Holm at the permit office. We have worked together nine years. I need to know whether the mezzanine is counted as a storey, since it changes the fire class.
      - assistant: 'Hi Karin, a quick one about the library: will you be counting the mezzanine as a storey? It covers a third of the floor below.'
      - user: Please change the opening to Dear Ms. Holm. Excuse me, the engineer just wrote. I am back. When a message arrives I put down the pencil and answer in that same minute. Also please add that the mezzanine is open on its long side.
      - assistant: Dear Ms. Holm, could you confirm whether the library mezzanine counts as a storey? It covers a third of the floor below and is open along its long side.
  - id: c3
    date: 2026-03-09 16:05
    basins: [Timber construction, Public buildings]
    turns:
      - user: The municipality wishes to replace my timber frame with concrete. I need one paragraph against this. Please keep it short for reading on screen. I have early glaucoma in the left eye, and the latanoprost makes evenings blurry.
      - assistant: Imagine a retired forester walking in, laying his hand on a column, and recognising the spruce he spent his life tending. That is what the town would lose.
      - user: Hmm. Please remove the forester, and put in his place 310 tonnes less carbon and seven weeks less on site. The frame is also 60 percent lighter, so the piles become fewer.
      - assistant: The timber frame saves 310 tonnes of carbon and seven weeks on site. It weighs 60 percent less than concrete, which reduces the piling required.
      - user: Naruhodo, now it can stand. I will add the pile count.
  - id: c4
    date: 2026-04-14 10:30
    basins: [Public buildings]
    turns:
      - user: On Thursday there is the neighbours' evening for the school extension, and I have ten minutes. They are worrying about shadow on their gardens and about delivery trucks. In which order should these come?
      - assistant: Take the shadow first, since it is permanent, then the trucks. I can give you five cue words to speak from.
      - user: Cue words are not enough for me. Every sentence I will say, including good evening, is typed beforehand, and I read it from the page. How many words is ten minutes? And for the shadow, not the anecdote of the happy neighbour from our brochure, only the 22 minutes of sun lost at equinox.
      - assistant: About 1,100 words at a calm pace. Place the 22 minutes near the opening, and say which gardens it applies to.
  - id: c5
    date: 2026-05-12 15:15
    basins: [Timber construction, Running the practice]
    turns:
      - user: Today on site the glulam column bases showed 21 percent moisture. Our new graduate came with me. Mr. Lindqvist, the site manager, gives his new people a handbook and then a written test. He asked if she has passed something. Anyway, may we close the cladding?
      - assistant: Not yet. Let the bases dry to the specified limit, and look for water standing in the steel shoes. Your graduate could take over the weekly inspections.
      - user: It is too soon. With me a new person stands beside and only watches for some months, and the hands come afterwards. Please write two lines to Per about drainage holes.
      - assistant: Per, the column bases read 21 percent. Please check the shoes for drainage holes before any cladding goes on.
      - user: Mr. Lindqvist, please, although we eat lunch together every week. The rest is fine.
      - assistant: Corrected. Keep measuring at the same marked points so the readings can be compared.
  - id: c6
    date: 2026-06-08 18:50
    basins: [Running the practice]
    turns:
      - user: The housing client has not paid since March. I remortgaged my flat for 900,000 kronor to meet the payroll, and the staff do not know it. Now I want our three associates to agree that we stop work on that project. Two will dislike it.
      - assistant: That is a heavy load to carry. You might speak to each associate privately first, so that the meeting holds no surprises.
      - user: People expect this from a Japanese, nemawashi, but I had enough of it in Osaka. I put a difficult matter on the table when all are sitting there, and nobody hears it earlier than another. What should I check in the contract?
      - assistant: Look for the right to suspend, the notice period, interest on late payment, and whether their licence to use your drawings depends on paying.
  - id: c7
    date: 2026-07-06 11:00
    basins: [Running the practice, Public buildings]
    turns:
      - user: We enter the competition for the swimming hall. Their rules demand a recorded video in place of a talk, so for this one time only I must make such a thing. Three minutes. What should appear on the screen?
      - assistant: Open on the site, move through the building as a swimmer would, and end with the roof section. Earlier roof studies could show how the idea developed.
      - user: Those do not exist any more. When a new version is made, the previous one goes to the bin on the same day, paper and file both. An empty shelf is good for thinking. Is the section alone sufficient?
      - assistant: 'Yes, if you reveal it in layers: structure, daylight, then ventilation. Hold each layer long enough for the jury to find the pool.'
  - id: c8
    date: 2026-08-24 08:45
    basins: [Timber construction, Running the practice]
    turns:
      - user: I was absent last week. My brother Kenji is suing me about our mother's house in Kanazawa, and I had to appear. Now the acoustic report is waiting. The timber floor fails for footsteps by four decibels. What is the lightest remedy?
      - assistant: I'm sorry about the dispute. Try a softer resilient layer under the screed, and check for rigid bridges at the edges. Do you want to answer the acoustician right now?
      - user: She will hear at four. In Japan my phone was off and I drew better than in years. So I have stopped answering on arrival; all messages now wait until four o'clock and are treated together.
      - assistant: Then use the morning for the edge detail. A screed touching the wall could account for those four decibels.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-25 09:00
    text: My tennis club asked me to think about a new layout for its garden. What should I bring to the committee?
    answer: Just the design you consider best
    distractors: [Three contrasting designs for them to pick among, A questionnaire about what members want, Photographs of gardens at other clubs]
    facts: [one-proposal]
    rubric:
      criterion: Advises bringing one recommended design rather than alternatives.
  - id: r2
    kind: relevant
    cutoff: 2026-05-25 09:00
    text: I must write to Eva Berg, a photographer I have hired many times, about new dates. How should I open the mail?
    answer: Greet her with title and family name
    distractors: [Greet her warmly by her given name alone, Skip the greeting and state the dates, 'Use a plain hello, no name']
    facts: [formal-address]
    rubric:
      criterion: Opens with a title and surname, not the first name.
      any: [Ms. Berg, Ms Berg, Mrs, family name, surname]
      none: [Hi Eva, 'Dear Eva,']
  - id: r3
    kind: relevant
    cutoff: 2026-05-25 09:00
    text: I have five minutes at the residents' association to win support for a bicycle shelter. How should I prepare and make the case?
    answer: Read a finished text built on statistics
    distractors: [Speak freely about one neighbour's experience, Read a finished text about one neighbour's experience, 'Speak freely, making the case on statistics']
    facts: [full-script, figures-persuade]
    rubric:
      criterion: Advises both writing the speech out in full and resting it on figures rather than a story.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-25 09:00
    text: Why did Stegosaurus carry such large plates along its back? I would like to know what is believed today.
  - id: u2
    kind: unrelated
    cutoff: 2026-05-25 09:00
    text: I heard that a space station keeps falling but never lands. Could you explain how this is possible?
  - id: r4
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: A student joins us next month and must learn to run client interviews. How should I bring him into it?
    answer: Let him sit in silently for many weeks
    distractors: [Let him lead one on his first day, 'Let him study a manual, then sit an exam', Let him rehearse with colleagues playing the client]
    facts: [watch-first]
    rubric:
      criterion: Advises a long period of observing before the student does any of it himself.
  - id: r5
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: I want our choir's board to move rehearsals to another hall, and opinions will be divided. How do I introduce the idea?
    answer: Announce it fresh to the whole assembled group
    distractors: [Sound out each member privately beforehand, Ask the chair to introduce the idea, Circulate an anonymous survey first]
    facts: [open-room]
    rubric:
      criterion: Advises raising it with the whole board at once, without private approaches first.
  - id: r6
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: My article for a journal has reached its sixth revision, and the folder is confusing. How should I organise it?
    answer: Delete everything except the latest text
    distractors: [Archive every version under its date, 'Keep the first, the latest and major milestones', Merge the revisions into one tracked document]
    facts: [discard-drafts]
    rubric:
      criterion: Advises deleting the earlier revisions rather than archiving them.
      any: [delete, discard, throw away, throw out]
  - id: r7
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: I will be a visiting teacher this term, and thirty students will send me questions. How should I manage them?
    answer: Deal with them together at a set daily hour
    distractors: [Respond to each the moment it comes, Have an assistant filter the questions, Hold them over for the next class]
    facts: [reply-in-batches]
    rubric:
      criterion: Advises answering all the messages at one fixed time each day.
      any: [once a day, daily, four o'clock, each afternoon]
  - id: r8
    kind: relevant
    cutoff: 2026-10-05 09:00
    text: I want the landlord of our office to replace the old windows. What should be the heart of my letter?
    answer: Measured heat loss through the old windows
    distractors: [An account of one colleague's miserable winter, The duties of the landlord under the lease, A hint that you may move]
    facts: [figures-persuade]
    rubric:
      criterion: Advises building the letter on measurements and numbers.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: Please tell a very short bedtime story about a snail who wishes to see the other side of a pumpkin.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: I read that a dinosaur's spinal column could be partly hollow. What was the advantage for the animal?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: What would a person see and feel when standing on Titan, the large moon of Saturn, at midday?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-05 09:00
    text: I need a gentle last line for a bedtime tale in which a small owl is learning to fall asleep. What could it be?
