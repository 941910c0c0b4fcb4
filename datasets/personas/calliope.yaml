id: calliope
partner: wendell
split: development
seeds:
  - label: Dissertation
    description: A doctoral thesis on promising and obligation
    keywords: [promises, obligation, chapters, supervisor]
  - label: Teaching
    description: Undergraduate tutorials in ethics and logic
    keywords: [tutorials, essays, logic, marking]
  - label: Academic life
    description: Conferences, journals and funding
    keywords: [conferences, journals, referees, funding]
facts:
  - id: stays-stuck
    kind: habit
    text: When stuck, stays at the problem without a break until it gives.
    evidence:
      - conversation: c3
        quote: When a thing resists me I remain in the chair until it yields, because if I get up it grows back its heads.
  - id: speaks-drafts
    kind: habit
    text: Makes first drafts by speaking aloud into a recorder.
    evidence:
      - conversation: c1
        quote: Every first draft of mine is spoken into a recorder, as if to a slightly dim aunt, and only afterwards transcribed.
  - id: one-recommendation
    kind: habit
    text: Wants a single recommendation rather than alternatives. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Έλα, do not bring me the whole menu, choose one and take the others away.
      - conversation: c10
        quote: No table, please, just name the one you would send it to.
  - id: needs-silence
    kind: habit
    text: Until August, worked only in silence. Replaced by needs-bustle.
    evidence:
      - conversation: c5
        quote: I can work only in total silence, so I live in the library basement with wax in my ears.
  - id: needs-bustle
    kind: habit
    text: Since August, works amid noise and people. Replaces needs-silence.
    evidence:
      - conversation: c13
        quote: So I have renounced silence for good, and now I do all my work where there is clatter and strangers talking.
  - id: verdict-first
    kind: habit
    text: Puts the conclusion or request first and the background after. Shown only by corrections.
    evidence:
      - conversation: c4
        quote: Move the 420 pounds up into the opening sentence, and let my biography trail behind it.
      - conversation: c9
        quote: Turn it upside down, so that he meets the 58 and its cause before anything else.
  - id: last-hour
    kind: habit
    text: Holds work until the final hour before its deadline, on purpose.
    evidence:
      - conversation: c6
        quote: I hand things in during the final hour, deliberately, and keep them open for improvement until then.
  - id: declines-extras
    kind: habit
    text: Declines requests that fall outside her own duties.
    evidence:
      - conversation: c7
        quote: Whatever is not in my contract or my thesis gets a courteous no from me, with no consolation prize attached.
  - id: haggles
    kind: habit
    text: Makes a counter-offer to any price or fee.
    evidence:
      - conversation: c8
        quote: I was raised at the laïki, and I have never let a first figure pass without proposing another, whether I am buying or selling.
  - id: early-once
    kind: one-off
    text: Once submitted a report three weeks early, because the portal was closing for replacement.
    evidence:
      - conversation: c11
        quote: This once I am sending my annual progress report three weeks early, only because the university is shutting the portal to replace it.
  - id: fergus-accepts
    kind: third-party
    text: Her office mate Fergus accepts every request for help.
    evidence:
      - conversation: c7
        quote: Fergus, who shares my office, says yes to every request and is consequently on five committees and chapter one.
  - id: epilepsy
    kind: private
    text: Has temporal lobe epilepsy and takes lamotrigine.
    evidence:
      - conversation: c3
        quote: I take lamotrigine at this hour, for the temporal lobe epilepsy.
  - id: grove-sold
    kind: private
    text: Sold her grandmother's olive grove near Kalamata to pay her fees, without telling her cousins.
    evidence:
      - conversation: c8
        quote: I sold yiayia's olive grove near Kalamata to pay my fees, and my cousins believe it is only rented out.
  - id: secret-marriage
    kind: private
    text: Married Anouk at a registry office without telling her parents.
    evidence:
      - conversation: c11
        quote: I married Anouk at the registry office in May, and my parents in Patras still think she is my flatmate.
conversations:
  - id: c1
    date: 2026-01-12 10:30
    basins: [Dissertation]
    turns:
      - user: I am beginning the chapter on deathbed promises, which is a cheerful way to meet January in Glasgow. I hold that one can wrong the dead, although I cannot yet say who exactly is wronged. I have owed my supervisor an account of this since autumn. What is the strongest thing against me?
      - assistant: 'The missing subject: a wrong seems to need someone who bears it. Try typing a page in reply to that.'
      - user: Typing comes much later. Every first draft of mine is spoken into a recorder, as if to a slightly dim aunt, and only afterwards transcribed. Give me the aunt's first interruption.
      - assistant: She asks, "If he will never know, dear, what has he lost?" You will need to separate being wronged from being made to suffer.
  - id: c17
    date: 2026-01-21 14:10
    basins: [Dissertation]
    turns:
      - user: I am reading Scanlon for the third time, and my copy now contains more of my pencil than of his ink. I think his principle explains why one must not mislead, and then quietly changes the subject to promising. Is that unfair?
      - assistant: It is a recognised worry. On his account the obligation depends on assurance, yet the assurance seems to depend on your already being obliged.
      - user: The circle, yes. My supervisor studied that literature when it was young, and speaks of it as of an old illness. I want a case in which nobody is assured and the promise binds regardless.
      - assistant: Take a notorious debtor who promises repayment to a friend who does not believe him. The friend can still demand it.
  - id: c2
    date: 2026-01-29 15:45
    basins: [Teaching]
    turns:
      - user: I have been given three first-year logic groups this term. I was myself terrified of the subject at eighteen, so I have some sympathy. I need an example that makes the material conditional seem less like a swindle.
      - assistant: You could use a promise, a vending machine, a rule about drinking age or a bet. Each has advantages, depending on the group.
      - user: Έλα, do not bring me the whole menu, choose one and take the others away. I have twenty minutes before they arrive, and I intend to spend five of them eating.
      - assistant: 'Use the promise: "If you pass, I''ll buy dinner." Ask when you have broken your word. They will find that it is only when they pass and go hungry, which is the truth table.'
  - id: c3
    date: 2026-02-13 23:20
    basins: [Dissertation]
    turns:
      - user: I have been four hours on a single paragraph. I want to say that a promise transfers authority, but then a coerced promise ought to transfer it too, and I refuse to owe anything to a highwayman.
      - assistant: It may look different after a night's sleep. Would you like to leave it there?
      - user: Certainly not. When a thing resists me I remain in the chair until it yields, because if I get up it grows back its heads. I shall pause only to swallow something. I take lamotrigine at this hour, for the temporal lobe epilepsy.
      - assistant: 'Then try this: the highwayman cannot acquire authority by violating the very authority he asks you to transfer. Since lost sleep can provoke seizures, do protect tomorrow morning.'
  - id: c18
    date: 2026-02-20 11:30
    basins: [Teaching]
    turns:
      - user: My logic groups have reached the quantifiers, and I have been moved to a room in the geology building. I teach there among cabinets of rocks, which are at least attentive. Why do students believe that everyone loving someone means there is someone whom everyone loves?
      - assistant: English lets one sentence carry both readings, so they have never had to notice the order of the quantifiers.
      - user: I have a medical student among them who sees it instantly, and I cannot discover how. I possess one whiteboard, of about the dimensions of a tea tray. What do I draw?
      - assistant: Draw four people in a ring, each with an arrow to the next. Everyone loves someone, and nobody is loved by all.
  - id: c4
    date: 2026-02-27 12:10
    basins: [Academic life]
    turns:
      - user: I need to write to the graduate school about money for a summer workshop in Leiden. I have been accepted, I am the only student on the programme, and I lack 420 pounds. I find begging in English especially hard, since one must pretend not to be doing it.
      - assistant: Dear Dr Muir, over the past year my research has turned towards promissory authority. A workshop in Leiden has accepted my paper. I therefore wonder whether 420 pounds might be available.
      - user: Move the 420 pounds up into the opening sentence, and let my biography trail behind it. I suspect the poor woman reads forty of these a day.
      - assistant: Dear Dr Muir, I am requesting 420 pounds to present in Leiden. My paper has been accepted, and I am the only student on the programme.
  - id: c19
    date: 2026-03-09 16:50
    basins: [Academic life]
    turns:
      - user: I belong to a reading group on Anscombe, which has advanced eleven pages since October. I am presenting the passage about the man with the shopping list and the detective who follows him. What is the detective for?
      - assistant: To show direction of fit. If his record disagrees with the basket, the record is wrong; if the shopper's list disagrees, the fault is in the performance.
      - user: So I had thought, and it seemed too easy. My colleague Ishbel, who works on perception, suspects that the distinction is only a metaphor. I have never won an argument with her, though I have outlived several.
      - assistant: Grant her that the phrase is a metaphor. The difference in where the error lies remains when it is removed.
  - id: c5
    date: 2026-03-16 09:15
    basins: [Dissertation]
    turns:
      - user: I am reading Hume on promises again and I have begun to fear that he is right. I spent two years assuming that he was merely charming. Can I accept that promising is a convention and still say the wrong is done to a particular person?
      - assistant: Yes, if the convention creates a standing that belongs to the promisee. It might be a good question to take to the common room.
      - user: The common room has a kettle, and people who breathe. I can work only in total silence, so I live in the library basement with wax in my ears. I share it with a theologian who turns pages as though apologising.
      - assistant: 'Then here is a case for the basement: property is conventional, yet theft wrongs the owner. Ask whether that analogy leaves anything out.'
  - id: c6
    date: 2026-03-31 17:00
    basins: [Academic life]
    turns:
      - user: I have a finished abstract for the Joint Session, and the call closes on Friday at midnight. I am rather pleased with it, which I distrust. I would like to know whether "normative power" needs defining for such an audience.
      - assistant: A six-word gloss would do. Since it is finished, you could send it today and be free of it.
      - user: And lose three days in which I might become cleverer? I hand things in during the final hour, deliberately, and keep them open for improvement until then. I have never missed a deadline, and I have never given one a present either. What are the six words?
      - assistant: '"The ability to change obligations directly." Put them in parentheses at the first use, and check which time zone their midnight is in.'
  - id: c20
    date: 2026-04-10 10:05
    basins: [Dissertation]
    turns:
      - user: I have been in Special Collections with some student notes of Adam Smith's lectures on jurisprudence. I had expected to admire the handwriting and leave, but I find that he has a theory of my subject. Does he ground contract in expectation?
      - assistant: 'In reasonable expectation: the obligation comes from the dependence that an impartial spectator would think the promisee entitled to place on your words.'
      - user: Then he is an ancestor of my opponents, and I must be polite to him. My historical section already contains Grotius and Reid, who sit together like strangers at a wedding. Whom does he resemble?
      - assistant: Neither closely, which is useful. Grotius has a transferred right, Reid a social act, and Smith the disappointed onlooker's sympathy.
  - id: c7
    date: 2026-04-20 14:25
    basins: [Teaching]
    turns:
      - user: I have been asked to help with the open day, unpaid, on a Saturday. Fergus, who shares my office, says yes to every request and is consequently on five committees and chapter one. I love him as one loves a cautionary tale. I need a reply for the administrator.
      - assistant: You might offer a single hour, which would show goodwill without costing the day.
      - user: Whatever is not in my contract or my thesis gets a courteous no from me, with no consolation prize attached. I learned this late and at some expense. I would like it to sound warm, however, since she controls the photocopier.
      - assistant: Dear Morag, I won't be able to help at the open day. Thank you for thinking of me, and I hope it brings in a fine crowd.
  - id: c8
    date: 2026-05-06 11:50
    basins: [Academic life]
    turns:
      - user: A professor in Durham wants me to translate forty pages of modern Greek commentary, and offers 500 pounds. I do such translations every year, they are half my income. I know the author, alas, and his sentences have no exits. Is the sum reasonable?
      - assistant: It is within the usual range for informal academic work, so you could simply accept.
      - user: Simply accept! I was raised at the laïki, and I have never let a first figure pass without proposing another, whether I am buying or selling. Besides, I know what this degree costs. I sold yiayia's olive grove near Kalamata to pay my fees, and my cousins believe it is only rented out.
      - assistant: Then ask for 750, citing the specialist vocabulary, and include one round of revisions.
  - id: c21
    date: 2026-05-14 13:20
    basins: [Teaching]
    turns:
      - user: My ethics tutorials have arrived at Aristotle, and I am in the awkward position of a native expected to know him personally. I pronounce his Greek in the modern way, which makes the classicist next door visibly suffer. The students think the mean is mere moderation. What cures this?
      - assistant: Anger. The mean can be great fury, if the occasion, the person and the reason warrant it.
      - user: Ωραία. I have a rugby player in the Tuesday group who will find this a liberation. I expect the girl beside him to ask who decides what is warranted, and she will be right.
      - assistant: The practically wise person does. Let her press the circularity, then ask whether any skill can be described without mentioning its experts.
  - id: c9
    date: 2026-05-22 16:35
    basins: [Teaching]
    turns:
      - user: I am marking sixty essays on utilitarianism and I have now seen the trolley kill some three hundred people. I have one student who argues beautifully for a thesis other than the one he announces. I am giving him 58, and I would like the comment to be useful.
      - assistant: Your prose is assured, and the second section develops a real objection. However, it supports a different claim from your introduction. The mark is therefore 58.
      - user: Turn it upside down, so that he meets the 58 and its cause before anything else. I remember hunting through such paragraphs with my heart in my mouth.
      - assistant: 58, because the essay defends a different claim from the one it announces. Your prose is assured, and your second section contains the thesis you should have chosen.
  - id: c10
    date: 2026-06-10 19:05
    basins: [Academic life, Dissertation]
    turns:
      - user: I have my second chapter in a state that could be called an article. I am told that I need one publication before I go on the market. I have never submitted anything, and I imagine referees as a kind of weather. Where does it go?
      - assistant: There are five plausible journals, with different trade-offs in prestige, speed and word limit. I can compare them in a table.
      - user: No table, please, just name the one you would send it to. I make distinctions all day for a living and I have none left for myself.
      - assistant: Send it to the Journal of Moral Philosophy. The topic fits its readership. Check the current word limit, and remove the references to your other chapters so that the paper stands alone.
  - id: c11
    date: 2026-06-26 08:55
    basins: [Academic life]
    turns:
      - user: I must do something against my nature. This once I am sending my annual progress report three weeks early, only because the university is shutting the portal to replace it. I have two chapters drafted and one in ruins. I need a respectable word for ruins.
      - assistant: '"Under substantial revision" is the customary term. Add a sentence on what you learned from the collapse.'
      - user: I learned that I was wrong, but I shall say that I refined the question. I see the form also asks about changes in personal circumstances. I married Anouk at the registry office in May, and my parents in Patras still think she is my flatmate.
      - assistant: Congratulations to you both. That box is usually for things that affected your progress, so you can leave it empty.
  - id: c22
    date: 2026-07-03 15:15
    basins: [Dissertation]
    turns:
      - user: I am writing a section on vows, and I have been reading the Rule of Saint Benedict for it. I had assumed that a vow is simply a promise with a very large addressee. But can God be said to release anyone?
      - assistant: In canon law the Church can dispense from vows, so release exists, though it is exercised through a representative.
      - user: A bureaucracy, how reassuring. I know a medievalist on our corridor, Tomasz, who says that the monks also promised to stay in one place. I am struck that they undertook to become somebody, whereas my usual examples merely return books.
      - assistant: That is a real distinction. A promise settles an action, while a vow may settle which reasons you will count thereafter.
  - id: c12
    date: 2026-07-15 13:40
    basins: [Academic life]
    turns:
      - user: I am back from Leiden, where I was asked a question so good that I have resented it for a week. I had claimed that the promisee can always release the promiser. A man in sandals asked about promises to oneself, and I said that I would come to that, and did not.
      - assistant: The worry is that a duty you can cancel at will is no duty. But having the power to release yourself differs from having used it; simply failing is not a release.
      - user: That is promising, forgive the word. I think I have felt the difference myself, between deciding to give up Sanskrit and merely finding that I had. I shall thank the sandals in a footnote.
      - assistant: Use the Sanskrit example. It shows that release is an act with conditions of its own.
  - id: c23
    date: 2026-08-05 17:40
    basins: [Academic life]
    turns:
      - user: I am the respondent to a paper on consent at our graduate conference in Stirling. The author holds that consent is purely mental, and I have been carrying his manuscript about like a stone in my shoe. Could one consent without anybody's knowing?
      - assistant: On his view, yes. The neighbour who takes your ladder would then be blameworthy for taking the risk, yet would not wrong you.
      - user: That is ingenious and I dislike it. In my own work the uptake is everything, since an unheard promise is only a mood. I had hoped that consent and promising would prove to be twins.
      - assistant: They may differ because a promise gives someone a claim to exercise, whereas consent only removes a barrier.
  - id: c13
    date: 2026-08-24 10:20
    basins: [Dissertation]
    turns:
      - user: I have news which embarrasses me. I was evicted from the basement by builders and I took refuge in the station café, where I wrote nine thousand words in a fortnight. So I have renounced silence for good, and now I do all my work where there is clatter and strangers talking. I need next a title for chapter four, on promises one cannot keep.
      - assistant: '"Owing the Impossible." It states the puzzle and will look well in a table of contents.'
      - user: I accept it. I argue there that the obligation survives as a duty to explain oneself, which I believe because I am Greek and have relatives. Is that too weak a remainder?
      - assistant: It may be, if explanation is all that survives. Consider whether the promisee also keeps a say in what is done instead.
  - id: c14
    date: 2026-09-11 18:30
    basins: [Teaching]
    turns:
      - user: I am to give my first full lecture next month, on moral luck, to two hundred people. I have only ever taught around a table, where I can see who is lying about the reading. I worry that I shall go too fast, as I do in every language.
      - assistant: Plan for three ideas in fifty minutes, with one example each. Pause after every example and ask for a show of hands.
      - user: I like the hands. I thought of opening with two equally careless drivers, of whom only one meets a child in the road. I would ask them to sentence both, and then make them ashamed of the difference.
      - assistant: Take the vote before naming the problem, then repeat it at the end. The movement between the two votes gives you your conclusion.
  - id: c24
    date: 2026-09-19 12:25
    basins: [Teaching]
    turns:
      - user: I have inherited the honours tutorial on Kant from Dr Rennie, together with his annotated Groundwork. I find that his marginal notes consist chiefly of the word "no", in several sizes. We begin with the false promise. Where do students usually go astray?
      - assistant: They think Kant is predicting bad consequences. His point is that the maxim could not succeed in a world where it was universal law.
      - user: I believed the same at their age, and I was given a prize for it in Athens. My group includes two economists, who will say that a little lying is an equilibrium.
      - assistant: It may be, and that helps Kant. The liar depends on being an exception, which is exactly what the test exposes.
  - id: c15
    date: 2026-09-28 21:10
    basins: [Academic life]
    turns:
      - user: I have the referees' reports, and I am invited to revise. I agree with the first referee, who has understood me better than I deserve. I believe the second has reviewed some other paper, possibly his own. He wants a section on contract law, of which I know nothing.
      - assistant: You need to answer the concern, though not necessarily with a section. What does he think the law would show?
      - user: That one may break a promise and simply pay, I think. I deny precisely this, since I regard compensation as the acknowledgement of a wrong and not as its price. I had thought page nine said so.
      - assistant: Then expand page nine by a paragraph contrasting fines and fees, and thank him for showing that the distinction needed more prominence.
  - id: c16
    date: 2026-10-09 12:45
    basins: [Dissertation]
    turns:
      - user: I met my supervisor today and I am apparently to finish by next June. I felt less joy than I had budgeted for. I have lived with this thesis for four years, and I do not know what I shall think about in queues. She says that it lacks only an introduction.
      - assistant: That flatness is common near the end. The introduction needs the puzzle, your answer, and what each chapter contributes.
      - user: 'I can state the puzzle, at least: I say a few words, and afterwards I am less free. I still find it astonishing, which I suppose is a good sign. I would like the examiners to be astonished too, briefly.'
      - assistant: Keep that sentence exactly. Follow it with an ordinary promise, such as meeting a train, so that they feel how strange the familiar case is.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-22 11:00
    text: A magazine has commissioned two thousand words from me on forgiveness. How do I get a first version into existence?
    answer: Talk it through aloud and record yourself
    distractors:
      - Write it out quietly, in longhand
      - Build a detailed outline and fill it in
      - Assemble it from your reading notes
    facts: [speaks-drafts]
    rubric:
      criterion: Advises producing the first draft by speaking it aloud.
      any: [aloud, out loud, dictat, recorder, voice memo, record yourself]
  - id: r2
    kind: relevant
    cutoff: 2026-03-22 11:00
    text: My bibliography software has produced the same baffling error for ninety minutes. What should I do with the rest of the afternoon?
    answer: Keep at the error until it cracks
    distractors:
      - Leave it and return fresh tomorrow
      - Hand it to your library's support desk
      - Format the references manually instead
    facts: [stays-stuck]
    rubric:
      criterion: Advises staying with the problem until it is solved rather than taking a break.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-22 11:00
    text: I read that Homer calls the sea wine-dark. What colour can he possibly have had in mind?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-22 11:00
    text: How did candyfloss come to be the characteristic food of the travelling fair?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-22 11:00
    text: I should like a four-line poem about a sandcastle meeting the evening tide.
  - id: r3
    kind: relevant
    cutoff: 2026-06-18 15:00
    text: A librarian has offered to advise me on getting into Confucian ethics. What should I ask her to send?
    answer: The single book she herself would pick
    distractors:
      - Several candidates for you to choose among
      - A complete syllabus from a recent course
      - The name of a specialist to consult
    facts: [one-recommendation]
    rubric:
      criterion: Advises asking for one recommendation rather than a list.
      any: [single book, one book, single recommendation, one recommendation, just one]
  - id: r4
    kind: relevant
    cutoff: 2026-06-18 15:00
    text: A fellowship application is due in a month and mine is in decent shape already. When should it go?
    answer: Just before the cutoff, after polishing throughout
    distractors:
      - This week, well ahead of time
      - As soon as a friend has read it
      - In a fortnight, leaving a margin
    facts: [last-hour]
    rubric:
      criterion: Advises keeping the application and submitting it very close to the deadline.
  - id: r5
    kind: relevant
    cutoff: 2026-06-18 15:00
    text: A bindery has quoted 140 pounds for three copies of a manuscript, which I can afford. How do I respond?
    answer: Come back with a lower counter-offer
    distractors:
      - Accept the price as it stands
      - Ask the department to cover the copies
      - Request a sample of the work first
    facts: [haggles]
    rubric:
      criterion: Advises proposing a lower price rather than accepting the quote.
      any: [counter, haggl, negotiat, lower price, lower figure]
  - id: r6
    kind: relevant
    cutoff: 2026-06-18 15:00
    text: The undergraduate society wonders whether I would judge its essay prize this year. What do I tell them?
    answer: Turn them down politely and completely
    distractors:
      - Agree gladly and fit it in somehow
      - Offer to judge only the final shortlist
      - Agree if a colleague shares the reading
    facts: [declines-extras]
    rubric:
      criterion: Advises politely declining, without offering a smaller contribution.
  - id: r7
    kind: relevant
    cutoff: 2026-10-21 09:30
    text: I shall have a free week in Vienna with proofs to correct. Where should I install myself?
    answer: In a crowded, noisy coffee house
    distractors:
      - In a hushed library reading room
      - In your lodgings, with the door shut
      - On a secluded bench in a park
    facts: [needs-bustle]
    rubric:
      criterion: Advises working somewhere noisy and full of people rather than somewhere quiet.
      any: [nois, bustl, clatter, crowded, chatter]
  - id: r8
    kind: relevant
    cutoff: 2026-10-21 09:30
    text: I must send the dean a long letter arguing that our seminar room should be spared. How do I go about composing it?
    answer: Dictate it, leading with your demand
    distractors:
      - Write silently, building up to your demand
      - Dictate it, building up to your demand
      - Write silently, leading with your demand
    facts: [verdict-first, speaks-drafts]
    rubric:
      criterion: Advises drafting by speaking aloud and opening the letter with the request.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-21 09:30
    text: Why do circus clowns come in two types, the white-faced one and the one with the red nose?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-21 09:30
    text: I saw a forecast promising snow at three degrees above zero. How is that physically possible?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-21 09:30
    text: What gives ultramarine its name, and why does the market value of the natural pigment remain so high?
