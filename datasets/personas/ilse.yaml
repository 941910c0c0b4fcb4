id: ilse
partner: rashid
split: development
seeds:
  - label: Donors and appeals
    description: Letters and campaigns for a Bremen charity that teaches adults to read
    keywords: [appeals, donors, letters, legacies]
  - label: Grants
    description: Applications and reports to foundations and the city
    keywords: [foundations, applications, reports]
  - label: Benefit events
    description: Evenings, stands and the volunteers who staff them
    keywords: [auction, volunteers, guests]
facts:
  - id: figures-persuade
    kind: habit
    text: Persuades with figures and removes personal stories. Shown only by corrections.
    evidence:
      - conversation: c1
        quote: Please strike the story and begin instead with 214 learners, 71 percent completion and 380 euros per place.
      - conversation: c5
        quote: And for the bank take the learner out and put in that each sponsored euro brought nine further.
  - id: one-supplier
    kind: habit
    text: Gives all her business to a single supplier.
    evidence:
      - conversation: c2
        quote: But I give everything to one house, with printing as with catering or insurance, and then I have one number to ring and they know me.
  - id: deep-end
    kind: habit
    text: Lets newcomers do real work alone from their first day.
    evidence:
      - conversation: c3
        quote: She gets on the first morning her own donors and the door closed behind her, for with me everybody learns by doing the real thing alone.
  - id: meetings-spread
    kind: habit
    text: Until September, held at most one appointment a day. Replaced by meetings-stacked.
    evidence:
      - conversation: c3
        quote: More than one appointment per day I do not accept, they are distributed over the week like tablets.
  - id: meetings-stacked
    kind: habit
    text: Since September, packs all appointments into one weekday. Replaces meetings-spread.
    evidence:
      - conversation: c8
        quote: Since this month I press all appointments into the Wednesday, one behind the other, and the remaining days belong to my desk.
  - id: remedy-first
    kind: habit
    text: Reports a problem only once she has the remedy ready.
    evidence:
      - conversation: c4
        quote: She hears it on Thursday together with the finished repair, because I carry no problem into an office before I can lay the solution beside it.
  - id: names-individuals
    kind: habit
    text: Credits each person by name for their own part. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Not "our team", write that Merle won the lots, Herr Tietjen ran the cash desk and Ayla rescued the microphone.
      - conversation: c7
        quote: In the draft you will find "prepared by the office", please make from it "budget by Gesa, method by Dr Amani".
  - id: all-at-once
    kind: habit
    text: Introduces a change for everybody on one date, with no trial group.
    evidence:
      - conversation: c6
        quote: A change comes with me for all people on one Stichtag, two systems side by side make only confusion.
  - id: discards
    kind: habit
    text: Destroys finished material as soon as she is allowed to.
    evidence:
      - conversation: c6
        quote: What is finished and not demanded by the tax office, I delete or shred in the same week, and it is each time a small holiday.
  - id: pilot-once
    kind: one-off
    text: Once planned a small pilot, because a foundation made it a condition.
    evidence:
      - conversation: c7
        quote: Exceptionally I need a plan for a pilot with only twelve learners, since their statutes force it, and afterwards never again.
  - id: gesa-keeps
    kind: third-party
    text: Her colleague Gesa keeps every old version of everything.
    evidence:
      - conversation: c6
        quote: My colleague Gesa preserves every version of everything since 2009, in case somebody asks.
  - id: husband-licence
    kind: private
    text: Her husband Volker lost his driving licence for drink-driving.
    evidence:
      - conversation: c1
        quote: I must drive my husband Volker everywhere, since they took his licence for drink-driving.
  - id: half-brother
    kind: private
    text: Learned from a DNA test of a half-brother in Gdynia, and has not told her mother.
    evidence:
      - conversation: c7
        quote: A DNA test has presented me a half-brother in Gdynia, and my mother knows nothing of it.
  - id: lymphoedema
    kind: private
    text: Has lymphoedema in her left arm and hides the compression sleeve at work.
    evidence:
      - conversation: c4
        quote: It is the lymphoedema in my left arm, the compression sleeve I hide at work under blazers.
conversations:
  - id: c1
    date: 2026-01-27 09:20
    basins: [Donors and appeals]
    turns:
      - user: Good morning. I sit since one hour before the spring letter, which goes to 6,000 households and should finance our evening reading courses. Would you propose an opening?
      - assistant: At fifty-two, Bernd hid behind a forgotten pair of glasses. Last month he read his granddaughter a bedtime story for the first time.
      - user: Very touching, and now Bernd may go home. Please strike the story and begin instead with 214 learners, 71 percent completion and 380 euros per place. The proof I can read only after three o'clock. I must drive my husband Volker everywhere, since they took his licence for drink-driving.
      - assistant: Last year 214 adults joined our reading courses, and 71 percent completed them. One place costs 380 euros. Your gift decides how many places we can offer this autumn.
  - id: c2
    date: 2026-02-17 14:05
    basins: [Benefit events]
    turns:
      - user: For the benefit auction we need invitations, table cards, two banners and a catalogue of forty pages. In which sequence must these be ready, when the evening is on 9 May?
      - assistant: Invitations by mid-March, banners by mid-April, and catalogue and cards last. A large-format specialist might be cheaper for the banners.
      - user: Might be, yes. But I give everything to one house, with printing as with catering or insurance, and then I have one number to ring and they know me. So Druckerei Lampe it is. How late can I close the catalogue? A gentleman promises us since Christmas an oil painting, which nobody has seen.
      - assistant: Ask Lampe for ten working days and close on 22 April. If the painting arrives after that, add a loose sheet.
  - id: c3
    date: 2026-03-10 11:40
    basins: [Donors and appeals]
    turns:
      - user: On Monday begins a new assistant, Merle, directly from the university. She gets on the first morning her own donors and the door closed behind her, for with me everybody learns by doing the real thing alone. Which information must stand on her donor list?
      - assistant: Name, last gift, the project it supported, preferred form of address, and any request not to be contacted. Shall I also suggest a day for your six legacy visits?
      - user: Six days, bitte. More than one appointment per day I do not accept, they are distributed over the week like tablets. And what does one bring to a lady of ninety who has already everything?
      - assistant: The course anthology would suit, ideally in large print. I would put the visits at ten on six consecutive working days.
  - id: c4
    date: 2026-04-21 16:30
    basins: [Grants]
    turns:
      - user: Na prima. I have discovered that we booked 4,000 euros of the city grant on the wrong course. Nothing is stolen, it lies only in the false drawer, and the report is due in July. How is such a thing corrected?
      - assistant: Make a documented correcting entry and check whether the grant terms require approval. You could alert your director this afternoon.
      - user: She hears it on Thursday together with the finished repair, because I carry no problem into an office before I can lay the solution beside it. Tomorrow I am anyhow at the therapist. It is the lymphoedema in my left arm, the compression sleeve I hide at work under blazers.
      - assistant: For Thursday, prepare the original entry, the correction, both revised course budgets and a short letter to the city.
  - id: c5
    date: 2026-05-12 10:15
    basins: [Benefit events, Donors and appeals]
    turns:
      - user: The auction has brought 48,300 euros! Even the oil painting has appeared, it showed a cow. I need two sentences for the newsletter, and one for the savings bank, which should sponsor us again.
      - assistant: 'Our wonderful team made the evening a success, and we thank them all. For the bank: one learner told us that your support gave her back her dignity.'
      - user: Two corrections. Not "our team", write that Merle won the lots, Herr Tietjen ran the cash desk and Ayla rescued the microphone. And for the bank take the learner out and put in that each sponsored euro brought nine further.
      - assistant: 'Thank you to Merle for securing the lots, Herr Tietjen for running the cash desk and Ayla for rescuing the microphone. For the bank: every euro you sponsored raised nine more.'
  - id: c6
    date: 2026-06-23 15:00
    basins: [Donors and appeals]
    turns:
      - user: We change the donation receipts from quarterly to yearly. What must the announcement contain, so that the older donors do not believe we have forgotten them?
      - assistant: Say when the receipt will arrive and that it covers every gift. You could try it with two hundred donors first.
      - user: A change comes with me for all people on one Stichtag, two systems side by side make only confusion. So, 1 January. Then the old letter templates can also go. My colleague Gesa preserves every version of everything since 2009, in case somebody asks. What is finished and not demanded by the tax office, I delete or shred in the same week, and it is each time a small holiday.
      - assistant: Then the notice needs just one date. Check the retention period for issued receipts; unused templates can go once the new one is live.
  - id: c7
    date: 2026-08-11 13:25
    basins: [Grants]
    turns:
      - user: The Weserufer Foundation will finance reading lessons by telephone. Exceptionally I need a plan for a pilot with only twelve learners, since their statutes force it, and afterwards never again. What belongs inside?
      - assistant: Selection criteria, a reading assessment at the start and end, attendance records, and a threshold for continuing. Twelve weeks would be long enough.
      - user: Good. In the draft you will find "prepared by the office", please make from it "budget by Gesa, method by Dr Amani". Excuse also my distraction today. A DNA test has presented me a half-brother in Gdynia, and my mother knows nothing of it.
      - assistant: That is a great deal to take in. The credit line will read as you gave it, and the rest of the plan can wait until you have a clearer afternoon.
  - id: c8
    date: 2026-09-22 17:45
    basins: [Donors and appeals, Grants]
    turns:
      - user: October becomes full. Two foundations want to see me, further the notary, the savings bank, and a dentist who wishes to donate old gold. Is the last actually permitted?
      - assistant: Generally yes, with the patients' written consent and a refiner's statement of value. Shall I give each visit a separate day?
      - user: No, that is over. Since this month I press all appointments into the Wednesday, one behind the other, and the remaining days belong to my desk. I had noticed that I wore every day the good shoes and finished no single application. How much air do I need between them?
      - assistant: Allow forty-five minutes each and half an hour for travel. Begin at half past eight with the notary, and you can reach the dentist by three, with lunch included.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-27 08:30
    text: The district council gives me five minutes to defend our rent subsidy. With what do I fill them?
    answer: Hard numbers on what the subsidy costs and achieves
    distractors:
      - One person's experience, told from start to end
      - A short reading exercise for the councillors
      - Endorsements from respected local institutions
    facts: [figures-persuade]
    rubric:
      criterion: Advises building the case on figures rather than on a personal story.
  - id: r2
    kind: relevant
    cutoff: 2026-05-27 08:30
    text: Our new branch needs cleaning, window care and garden work. How should I award these?
    answer: Bundle the whole lot with a single firm
    distractors:
      - Divide them among several independent firms
      - Book helpers job by job, as needed
      - Join the neighbouring tenants' contracts
    facts: [one-supplier]
    rubric:
      criterion: Advises giving all the services to a single supplier.
      any: [single firm, single provider, single supplier, single company, one firm, one provider, one supplier, one company, one house, bundl]
  - id: r3
    kind: relevant
    cutoff: 2026-05-27 08:30
    text: A retired banker joins us to help with company partnerships. How do I arrange his beginning?
    answer: Hand him real company partnerships to manage solo
    distractors:
      - Let him observe you for several weeks
      - Send him on an introductory course in corporate giving
      - Rehearse invented company visits with him
    facts: [deep-end]
    rubric:
      criterion: Advises giving him real work to do on his own from the start.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-27 08:30
    text: I have seen in a shop a wall paint called Elephant's Breath. How do such names come about?
  - id: u2
    kind: unrelated
    cutoff: 2026-05-27 08:30
    text: Why is the circus ring nearly everywhere in the world of the same size?
  - id: u3
    kind: unrelated
    cutoff: 2026-05-27 08:30
    text: I noticed that the street is so quiet after fresh snow. What is the reason for it?
  - id: r4
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: I must speak with each of our five course leaders before Advent. How do I place this in the calendar?
    answer: Back to back, all five on a single day
    distractors:
      - One per day across a whole week
      - Whenever each of them happens to drop in
      - In pairs, on successive Friday afternoons
    facts: [meetings-stacked]
    rubric:
      criterion: Advises putting all the conversations on the same day.
      any: [back to back, back-to-back, single day, same day, wednesday]
  - id: r5
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: I just learned that the hall for our anniversary in spring is double-booked. When does the chairman hear of it?
    answer: Once you have another hall to offer
    distractors:
      - Right now, before trying anything else
      - At the next regular board meeting
      - After written confirmation from the venue
    facts: [remedy-first]
    rubric:
      criterion: Advises finding a solution first and telling the chairman only then.
  - id: r6
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: Our eighty volunteers should enter their hours in an app instead of on paper. How do I introduce it?
    answer: Switch everybody over on the same fixed date
    distractors:
      - Pilot it with a dozen of them first
      - Let each choose freely when to move
      - Require it only of new recruits
    facts: [all-at-once]
    rubric:
      criterion: Advises moving all volunteers on one date, with no pilot or parallel running.
      any: [stichtag, fixed date, single date, one date, same date, all at once, everyone at once]
  - id: r7
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: Our new website is online, and I have still the drafts and layouts of the old one. What do I do with them?
    answer: Erase the drafts and layouts for good
    distractors:
      - Archive every version for an unlimited time
      - Save a small selection of the best
      - Leave the decision to the web designer
    facts: [discards]
    rubric:
      criterion: Advises deleting the old material promptly rather than archiving it.
  - id: r8
    kind: relevant
    cutoff: 2026-10-19 12:00
    text: I want to convince the board that our street stand, run by four students, should continue. How do I present it?
    answer: Show statistics, crediting each student by name
    distractors:
      - Tell an anecdote, crediting the group as a whole
      - Show statistics, crediting the group as a whole
      - Tell an anecdote, crediting each student by name
    facts: [figures-persuade, names-individuals]
    rubric:
      criterion: Advises arguing from figures and also naming each student's own contribution.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: Wherein lies the appeal of a carousel for adults, when it goes only in a circle?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: I saw children build a sandcastle on a river bank, and it fell at once. What makes sand hold together?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-19 12:00
    text: From where comes the colour name magenta, and why is it missing in the rainbow?
