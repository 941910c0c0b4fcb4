id: odile
partner: terrence
split: development
seeds:
  - label: Translating fiction
    description: Carrying English novels and stories into French
    keywords: [voice, dialogue, idiom]
  - label: Publishers and contracts
    description: Dealing with editors, rights and proofs
    keywords: [editor, rights, proofs]
  - label: Literary events
    description: Festivals, workshops and readings
    keywords: [festival, students, audience]
facts:
  - id: ending-first
    kind: habit
    text: Begins a piece of work with its ending.
    evidence:
      - conversation: c1
        quote: I commence by the end, whatever the text, since one must know where everything is to land.
  - id: avoids-precedents
    kind: habit
    text: Does not look at how others did a job before doing her own.
    evidence:
      - conversation: c2
        quote: I do not open what others have done with the same task, for their solutions would stick to my fingers.
  - id: silent-home
    kind: habit
    text: Works at home in silence (until July, then replaced by noisy-cafe).
    evidence:
      - conversation: c2
        quote: I can work only at home, door closed, in a silence of convent.
  - id: one-proposal
    kind: habit
    text: Wants one recommendation rather than a range of choices. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: And I did not order a menu, so which one?
      - conversation: c8
        quote: As for those four titles, keep the one you believe in and spare me its cousins.
  - id: literal
    kind: habit
    text: Wants explanations in literal terms, without analogies. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Remove this bucket, I pray you, and tell me what happens to the money.
      - conversation: c8
        quote: I asked about books and you serve me crêpes, say the thing itself.
  - id: tax-arrears
    kind: private
    text: Owes 23,000 euros in back social contributions.
    evidence:
      - conversation: c3
        quote: I owe 23,000 euros of back contributions to the Urssaf, who have ceased to be polite.
  - id: names-price
    kind: habit
    text: Names her figure first in a negotiation.
    evidence:
      - conversation: c4
        quote: No, it is I who put the figure on the table, before the bread arrives, and the others may arrange themselves around it.
  - id: bastien-agent
    kind: third-party
    text: Her friend Bastien leaves all talk of money to an intermediary.
    evidence:
      - conversation: c4
        quote: My friend Bastien has an intermediary conduct all his conversations of money, he finds them indecent.
  - id: ghostwriter
    kind: private
    text: Secretly wrote the memoir of Senator Delorme.
    evidence:
      - conversation: c4
        quote: The memoirs of Senator Delorme are by me, every line, under a clause of secrecy.
  - id: improvises
    kind: habit
    text: Speaks in public without a script or notes.
    evidence:
      - conversation: c5
        quote: Before a public I go with empty hands, not even a card, and the sentences come when I see the faces.
  - id: script-once
    kind: one-off
    text: Asked once for a fully written speech, because an interpreter required it.
    evidence:
      - conversation: c5
        quote: For that evening only, write me three sentences of thanks word for word, because the sign interpreter exacts a text.
  - id: rotates
    kind: habit
    text: Keeps several projects going and moves between them.
    evidence:
      - conversation: c6
        quote: I keep three or four things on the fire and pass from one to the other in the same week, each reposes me from the rest.
  - id: sober
    kind: private
    text: Spent five weeks in an alcohol clinic at Annecy last year.
    evidence:
      - conversation: c6
        quote: I passed five weeks last year in a clinic at Annecy for the alcohol, and my editors believe I was in Greece.
  - id: noisy-cafe
    kind: habit
    text: Since July, works in noisy public places (replaces silent-home).
    evidence:
      - conversation: c7
        quote: The scaffolding is gone but I stay, henceforth I work in the din of cafés and nowhere else.
conversations:
  - id: c1
    date: 2026-01-16 10:20
    basins: [Translating fiction]
    turns:
      - user: Bonjour. I have received this morning an Irish novel of four hundred pages, and already I stumble. A widow says of her farm, 'it was grand, so'. I suppose that she does not find it grandiose?
      - assistant: No, it means roughly that it was all right, with a note of resignation. Is this the opening scene? Her voice may become clearer as you go.
      - user: It is the final page. I commence by the end, whatever the text, since one must know where everything is to land. The first chapter will have me in May. And this little 'so', hanging there, has it a sense or only a music?
      - assistant: A little of both. It closes the matter, much as 'voilà' can. 'C'était bien, voilà' would keep her plainness and the small shrug at the end.
  - id: c2
    date: 2026-02-09 15:00
    basins: [Translating fiction]
    turns:
      - user: They confide to me also a new version of some Katherine Mansfield stories. In one, a hat is 'killing'. I hesitate, for nobody dies of it. What did the word do in 1920?
      - assistant: It meant extremely funny, or sometimes irresistibly attractive. You could see what the earlier French translators made of it.
      - user: Surtout pas. I do not open what others have done with the same task, for their solutions would stick to my fingers. The girls are laughing, so it is the comic sense. Forgive my slowness, the neighbour has been drilling. I can work only at home, door closed, in a silence of convent.
      - assistant: Then 'tordant' has the right age and the right giggle. It also keeps a trace of bodily harm, as the English does. I hope the drilling stops soon.
  - id: c3
    date: 2026-03-04 11:45
    basins: [Publishers and contracts]
    turns:
      - user: My contract speaks of an advance 'recoupable against royalties'. I sign such things since twenty years without truly understanding, and it has become urgent. I owe 23,000 euros of back contributions to the Urssaf, who have ceased to be polite. What does it mean, and what should I request?
      - assistant: Picture a bucket that sales must fill before anything spills over to you. You might request a higher rate, a rising scale, a separate audio share or a bonus for prizes.
      - user: Remove this bucket, I pray you, and tell me what happens to the money. And I did not order a menu, so which one?
      - assistant: You keep the advance, and receive no further payment until your royalties exceed that sum. Ask for audio income to be paid separately, so that it reaches you from the first sale.
  - id: c4
    date: 2026-04-15 17:30
    basins: [Publishers and contracts]
    turns:
      - user: A small house in Lyon desires me for a book of essays, 280 feuillets, very dense. We lunch on Friday. My friend Bastien has an intermediary conduct all his conversations of money, he finds them indecent. At twenty-five euros the feuillet, what does that make?
      - assistant: Seven thousand euros. You could let them mention their budget first, in case it is higher than you expect.
      - user: No, it is I who put the figure on the table, before the bread arrives, and the others may arrange themselves around it. They imagine that I am cheap because they know only half of my works. The memoirs of Senator Delorme are by me, every line, under a clause of secrecy.
      - assistant: Then rest the case on your published translations and the density of these essays. Seven thousand, with a third paid on signature, is a clear proposal.
  - id: c5
    date: 2026-05-21 09:10
    basins: [Literary events]
    turns:
      - user: I am to speak forty minutes at Arles on the untranslatable, that old chestnut. Can you confirm that 'serendipity' is indeed of Horace Walpole? I would not like to be corrected by a retired professor.
      - assistant: Yes, from a letter of 1754. Would you like help in drafting the talk?
      - user: Merci, non. Before a public I go with empty hands, not even a card, and the sentences come when I see the faces. There is however the embassy prize, the week after. For that evening only, write me three sentences of thanks word for word, because the sign interpreter exacts a text.
      - assistant: I thank the jury for noticing someone whose trade is to pass unnoticed. I thank my author, who answered every foolish question. And I thank the English language for resisting so handsomely.
  - id: c6
    date: 2026-06-11 14:25
    basins: [Translating fiction]
    turns:
      - user: Today it is the thriller. A policeman says that he will 'take a rain check' on a dinner, yet the weather is fine throughout the chapter. Is it a clue?
      - assistant: Only an idiom from baseball tickets, meaning another time. 'Ce sera pour une autre fois' will do. Have you finished the Irish novel, then?
      - user: Not at all, nor the essays. I keep three or four things on the fire and pass from one to the other in the same week, each reposes me from the rest. This detective drinks at every page, which is a little trying. I passed five weeks last year in a clinic at Annecy for the alcohol, and my editors believe I was in Greece.
      - assistant: That must make him tiring company. It is good that the widow and the essayist are there when you have had enough of him.
  - id: c7
    date: 2026-07-28 16:05
    basins: [Translating fiction]
    turns:
      - user: A question of register. An adolescent says to his mother 'whatever', and leaves the room. My 'peu importe' gives him sixty years and a cravat. What would a boy of fifteen say?
      - assistant: "'Ouais, c'est ça' has the right insolence. Try saying it aloud in the quiet of your study, with the door slam after it."
      - user: My study, I have deserted it. The works on the façade chased me to the brasserie of the station, and it was a revelation. The scaffolding is gone but I stay, henceforth I work in the din of cafés and nowhere else. A boy at the next table has precisely said 'c'est ça' to his father.
      - assistant: Then you have your confirmation from a native speaker. Leave off any exclamation mark, since the flatness is what makes it rude.
  - id: c8
    date: 2026-09-14 12:15
    basins: [Publishers and contracts, Literary events]
    turns:
      - user: The editor announces that the Irish novel will be kept in 'print on demand' after the first run, and she wants a French title for the autumn salon. In English it is The Low Field. Enlighten me on the one and help me with the other.
      - assistant: Think of a crêpe stand, where nothing is cooked until someone is hungry. For titles, there is Le Champ d'en bas, Terre basse, Le Bas-Pré or En contrebas.
      - user: I asked about books and you serve me crêpes, say the thing itself. As for those four titles, keep the one you believe in and spare me its cousins.
      - assistant: Each copy is printed only after it is ordered, so the book may never count as out of print. Check how that affects the return of your rights. The title is Le Champ d'en bas.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-02-25 08:30
    text: I must compose an application for a residency, five pages. By which part do I attack?
    answer: Write the closing part of the application first
    distractors: [Go from the opening line onwards in order, Take whichever passage promises to be the most difficult, Fill in the easy factual sections]
    facts: [ending-first]
    rubric:
      criterion: Advises writing the ending first.
      any: [closing, conclusion, the end, last page, final page, last paragraph, final paragraph]
  - id: r2
    kind: relevant
    cutoff: 2026-02-25 08:30
    text: I am asked to design an evening course for adults, which I have never done. How do I prepare the programme?
    answer: Invent it yourself, leaving existing syllabuses unread
    distractors: [Study several other teachers' syllabuses beforehand, Survey the enrolled adults about their wishes, Build the programme around a standard textbook]
    facts: [avoids-precedents]
    rubric:
      criterion: Advises devising her own programme without looking at other people's courses.
  - id: r3
    kind: relevant
    cutoff: 2026-02-25 08:30
    text: I have two days of accounts to put in order. Where should I install myself?
    answer: At home, in perfect quiet
    distractors: [At a table in a bustling café, In the municipal library's reading room, At a rented desk among other freelancers]
    facts: [silent-home]
    rubric:
      criterion: Advises working at home in silence.
  - id: u1
    kind: unrelated
    cutoff: 2026-02-25 08:30
    text: I have been offered an orchid whose flowers have all fallen. How can it be persuaded to bloom again?
  - id: u2
    kind: unrelated
    cutoff: 2026-02-25 08:30
    text: Why do dragons guard treasure in so many legends, when they have nothing to spend it on?
  - id: u3
    kind: unrelated
    cutoff: 2026-02-25 08:30
    text: How do theatres make a new costume look as though it has been worn for thirty years?
  - id: r4
    kind: relevant
    cutoff: 2026-10-08 08:30
    text: An adviser is going to write to me about retirement savings, and asks how I like things presented. What do I answer?
    answer: A single recommendation, explained in strictly factual terms
    distractors: ["Many alternatives, explained through everyday comparisons", "A single recommendation, explained through everyday comparisons", "Many alternatives, explained in strictly factual terms"]
    facts: [one-proposal, literal]
    rubric:
      criterion: Advises asking both for one recommendation and for literal explanation without analogies.
  - id: r5
    kind: relevant
    cutoff: 2026-10-08 08:30
    text: I shall be a week in Brussels with a long report to finish. Where do I settle to do it?
    answer: Somewhere loud, such as a packed bistro
    distractors: ["In your lodgings, with the door shut", In a hushed hall of the national library, At a desk lent by a friend]
    facts: [noisy-cafe]
    rubric:
      criterion: Advises a noisy public place such as a café, and not a quiet room.
      any: [bistro, brasserie, din of, bustl, lively]
  - id: r6
    kind: relevant
    cutoff: 2026-10-08 08:30
    text: I am selling my old piano and a dealer comes to see it tomorrow. How do I conduct the discussion?
    answer: Announce your price to the dealer before he offers
    distractors: [Wait until he makes an offer, Have a go-between negotiate for you, Ask him to send a sealed bid afterwards]
    facts: [names-price]
    rubric:
      criterion: Advises stating her own price first.
  - id: r7
    kind: relevant
    cutoff: 2026-10-08 08:30
    text: I must say some words at the retirement dinner of my old professor. How do I get ready?
    answer: Simply speak off the cuff
    distractors: [Write out all the words and read them, Carry a card with three key points, Learn a short text by heart]
    facts: [improvises]
    rubric:
      criterion: Advises speaking spontaneously, with no script or notes.
      any: [off the cuff, improvis, no notes, without notes, empty hand, empty-hand, unscripted]
  - id: r8
    kind: relevant
    cutoff: 2026-10-08 08:30
    text: I have a website to redo, archives to sort and a grant file to prepare, none pressing. How do I organise the month?
    answer: Alternate among all three as the days go
    distractors: [Finish each completely before touching the next, Drop one and concentrate on two, Wait and see which turns urgent]
    facts: [rotates]
    rubric:
      criterion: Advises keeping all three going and switching between them.
      any: [alternat, rotat, switch between, in parallel, move between]
  - id: u4
    kind: unrelated
    cutoff: 2026-10-08 08:30
    text: I am invited to a ball where everyone must come dressed as a kind of weather. What could I wear?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-08 08:30
    text: I wonder why the leaves of my rubber plant contract and curl at the edges. What is it telling me?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-08 08:30
    text: What would be a fitting punishment for a minor Greek god who gave away the secret of the echo?
