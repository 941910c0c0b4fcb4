id: lisandro
partner: keziah
split: test
seeds:
  - label: Puppet making
    description: Carving, jointing and stringing marionettes
    keywords: [marionettes, limewood, strings, workshop]
  - label: Staging plays
    description: Writing, rehearsing and performing for a small puppet theatre in Rosario
    keywords: [script, rehearsal, scenes, lighting]
  - label: Company affairs
    description: Tours, festivals, box office and subsidies
    keywords: [festival, tour, tickets, subsidy]
facts:
  - id: ending-first
    kind: habit
    text: Makes the ending of anything first, in full, and works backwards from it.
    evidence:
      - conversation: c1
        quote: Whatever I make, the last minute is born first, complete to the buttons, and from there I go like a crab toward the beginning.
  - id: nights-taken
    kind: habit
    text: Performs every evening and has his mornings free (until August, then replaced by days-taken).
    evidence:
      - conversation: c1
        quote: every night of the week belongs to the public, while my mornings lie as empty as the pampa
  - id: notes-as-questions
    kind: habit
    text: Gives criticism only as questions, with no instruction or praise. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Take away the compliment, take away the order. Write instead, what does the widow's foot know about the floor?
      - conversation: c7
        quote: You are telling him again! Turn each one around until it has a hook at the end.
  - id: picks-beginners
    kind: habit
    text: Chooses the least experienced person on offer. Shown only by choices.
    evidence:
      - conversation: c3
        quote: The girl who has never done it, naturally.
      - conversation: c6
        quote: Give me the boy with the wet diploma.
  - id: sober
    kind: private
    text: Is a recovering alcoholic who relapsed in December and attends meetings.
    evidence:
      - conversation: c3
        quote: I am an alcoholic, I fell again in December after nine dry years, and Tuesday noon is my meeting
  - id: memorises-walking
    kind: habit
    text: Memorises by walking a route and tying each piece to a place (until June, then replaced by memorises-singing).
    evidence:
      - conversation: c4
        quote: All that I must know by heart I take for a walk, and I hang one phrase on the kiosk, the next on the fountain
  - id: likes-noisy-streets
    kind: habit
    text: Likes to stay in the loudest, busiest spot and cannot rest in quiet places.
    evidence:
      - conversation: c5
        quote: I sleep only with buses, quarrels and plates breaking under the window; silence has always kept me awake.
  - id: pawned-bandoneon
    kind: private
    text: Secretly pawned his father's bandoneon to pay the company's wages.
    evidence:
      - conversation: c5
        quote: I pawned my father's bandoneon to pay the March wages, and the family believes it is being tuned
  - id: memorises-singing
    kind: habit
    text: Since June, memorises by setting the words to a tune and no longer by walking (replaces memorises-walking).
    evidence:
      - conversation: c6
        quote: The promenades are finished forever. Now I put whatever must be remembered to an old tango and sing it until it stays.
  - id: idle-eve
    kind: habit
    text: Does nothing connected with a big occasion on the day before it.
    evidence:
      - conversation: c7
        quote: On the eve of any great trial I do not touch it, I do not name it, I go to look at the river.
  - id: amparo-visualises
    kind: third-party
    text: His colleague Amparo spends the day before an opening going through it in her head.
    evidence:
      - conversation: c7
        quote: Amparo spends every such day on her sofa, eyes shut, imagining the whole thing step by step
  - id: days-taken
    kind: habit
    text: Since August, performs in schools from morning to late afternoon and has his evenings free (replaces nights-taken).
    evidence:
      - conversation: c8
        quote: We have left the night for good. Now it is schools from eight until five, Saturdays the libraries, and after sunset I am nobody's.
  - id: estranged-daughter
    kind: private
    text: His daughter Paloma has not spoken to him for six years and he has never met her child.
    evidence:
      - conversation: c8
        quote: my daughter Paloma has not spoken to me in six years and I have a grandson I have never seen
  - id: marks-once
    kind: one-off
    text: Once gave feedback as marks out of ten, because a festival jury required it.
    evidence:
      - conversation: c9
        quote: For this one afternoon, because the rules of the jury oblige me, I shall give marks out of ten.
conversations:
  - id: c1
    date: 2026-01-21 10:30
    basins: [Staging plays]
    turns:
      - user: Esteemed machine, I have conceived a play. A widow keeps a lighthouse on a river where no ship has passed in forty years. Fifty minutes, three manipulators, and a heron of bad character. How many figures can six hands honestly serve?
      - assistant: Three in full motion at once, and perhaps seven in the whole play if the others can hang or sit. Shall we sketch an outline, starting with how we meet her?
      - user: We shall meet her in April, if she permits. Whatever I make, the last minute is born first, complete to the buttons, and from there I go like a crab toward the beginning. So, she puts out the lamp, and then a ship comes. What does the heron do?
      - assistant: It could take the matchbox it has been stealing all through the play and set it down at her feet.
      - user: Ah, assassin, I am weeping. I write it tomorrow at nine, for every night of the week belongs to the public, while my mornings lie as empty as the pampa. How large must a matchbox be to be read from the tenth row?
      - assistant: About twelve centimetres long, in a pale colour, with something inside that rattles.
  - id: c2
    date: 2026-02-18 11:15
    basins: [Puppet making, Staging plays]
    turns:
      - user: The widow is carved, seventy centimetres of limewood, but her knees bend in both directions like a politician. The joint is a leather tongue in a slot. What remedy?
      - assistant: Add a stop. Leave the front of the joint square so that the two faces meet when the leg is straight, and cut the wedge away only at the back.
      - user: So simple that I am offended. Also, Nacho holds her too high and she floats a finger above the stage. Compose me a little paper to leave on his hook.
      - assistant: Nacho, her head movements are lovely. Please lower the control a little so that her feet take weight.
      - user: Take away the compliment, take away the order. Write instead, what does the widow's foot know about the floor? And give me one more of the same family.
      - assistant: What does the widow's foot know about the floor? How much does she weigh after forty years of stairs?
  - id: c3
    date: 2026-03-16 09:50
    basins: [Company affairs, Staging plays]
    turns:
      - user: Three souls offer to do our lights. A gentleman with thirty years at the municipal theatre, a lady with eight years and splendid references, and a girl from the bakery who has only watched. All ask the same fee, which is to say a tragedy.
      - assistant: The lady with eight years looks the safest choice, with proven work and recent references. The gentleman would know every old dimmer in the city.
      - user: The girl who has never done it, naturally. Summon her for Wednesday. Not Tuesday; I tell you as one tells a well, I am an alcoholic, I fell again in December after nine dry years, and Tuesday noon is my meeting. And how do we light strings so that they vanish?
      - assistant: I'm glad you have the meeting. Invite her for Wednesday at eleven. Use matt dark thread, light from low at the sides, and keep all spill off the backcloth above head height.
  - id: c4
    date: 2026-04-13 08:45
    basins: [Staging plays]
    turns:
      - user: The heron has swollen to a monologue of 780 words. He speaks slowly, as befits a swindler, some 110 in a minute. How long must poor Amparo hold her arm in the air?
      - assistant: Just over seven minutes, which is a long time to hold a control. A perch halfway through would let her rest. Would cue cards behind the proscenium help you with the text?
      - user: Cards! All that I must know by heart I take for a walk, and I hang one phrase on the kiosk, the next on the fountain, and so on to the port. The perch I accept. What might a heron perch upon that is also an insult?
      - assistant: The late husband's portrait, or his chair, which nobody has been allowed to sit in.
  - id: c5
    date: 2026-05-11 10:05
    basins: [Company affairs]
    turns:
      - user: The festival of Cordoba invites us for three performances at 450,000 pesos each. The van will drink 280,000, and four people must eat for four days at 22,000 a head. Do we return rich?
      - assistant: Fees are 1,350,000 and those costs 632,000, leaving 718,000 before lodging. If they offer rooms, somewhere peaceful in the hills would let you rest.
      - user: They offer, and I have begged for the pension facing the terminal. I sleep only with buses, quarrels and plates breaking under the window; silence has always kept me awake. Can one ask half in advance without seeming hungry? I pawned my father's bandoneon to pay the March wages, and the family believes it is being tuned.
      - assistant: It is quite usual. Write - Our terms for touring are fifty percent on signing and the balance on the day of the final performance.
  - id: c6
    date: 2026-06-22 11:40
    basins: [Company affairs, Staging plays]
    turns:
      - user: The subsidy demands photographs of professional quality. I am recommended a famous one who has shot all the operas, a sensible one who does weddings, and a nephew of somebody who graduated on Friday.
      - assistant: Low light and small moving figures are difficult, so the opera photographer is the best match if you can afford her.
      - user: Give me the boy with the wet diploma. Tell me what pictures to ask of him. And the ferryman has two new pages, which I must have inside me by Sunday.
      - assistant: Ask for one wide view, three close portraits, one of hands at work and one of the audience. As for the pages, two walks to the port should do it.
      - user: The municipality removed my kiosk and with it half of the second act. The promenades are finished forever. Now I put whatever must be remembered to an old tango and sing it until it stays. In what size do these bureaucrats want their pictures?
      - assistant: Unless the form says otherwise, send JPEG files about 3,000 pixels on the long side, with the photographer's name in each file name.
  - id: c7
    date: 2026-07-14 09:20
    basins: [Staging plays]
    turns:
      - user: We open on Saturday! Our cellist enters early in the storm, and drowns the widow's only tender speech. Put something on paper for him before I commit a crime.
      - assistant: In the storm, wait until the lamp has swung twice. During the widow's speech, please play much more softly.
      - user: You are telling him again! Turn each one around until it has a hook at the end. Then arrange my week; there remain the technical rehearsal, the general, and the heron's neck to restring.
      - assistant: Who knows of the storm first, the cello or the lamp? Can you hear her breathe? For the week, restring on Wednesday, technical on Thursday and dress rehearsal on Friday.
      - user: Friday does not exist. On the eve of any great trial I do not touch it, I do not name it, I go to look at the river. Amparo spends every such day on her sofa, eyes shut, imagining the whole thing step by step, and arrives exhausted. Push it all back.
      - assistant: Then restring today, technical on Wednesday and dress rehearsal on Thursday, with Friday clear.
  - id: c8
    date: 2026-08-24 19:45
    basins: [Company affairs, Puppet making]
    turns:
      - user: News, and of the large kind. The province has contracted us without term. We have left the night for good. Now it is schools from eight until five, Saturdays the libraries, and after sunset I am nobody's. I require a stage that two people can raise in fifteen minutes.
      - assistant: Congratulations. Use three hinged aluminium frames with cloth attached by hook-and-loop tape, and a low platform that doubles as the packing case. Keep every piece under two metres for doorways.
      - user: Good. It will be strange among so many children; my daughter Paloma has not spoken to me in six years and I have a grandson I have never seen. Enough. They will want to touch the heron. What varnish survives four hundred thumbs?
      - assistant: That sounds hard, and I'm sorry. Three thin coats of matt water-based polyurethane will take it. Choose one certified for toys and let it cure for a week.
  - id: c9
    date: 2026-10-08 20:30
    basins: [Company affairs]
    turns:
      - user: They have made me judge of the student festival, I who have never been innocent. For this one afternoon, because the rules of the jury oblige me, I shall give marks out of ten. Under what headings?
      - assistant: Try manipulation, design, dramatic idea, and use of sound and space, with equal weight.
      - user: There are nine groups of twelve minutes, with eight minutes to change between one and the next. We begin at two. At what hour may I have my coffee?
      - assistant: The last group finishes at 4.52. A twenty-minute interval added after the fifth would give you coffee at 3.32 and an end at 5.12.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: I must renew my driving licence, and there is an examination with forty rules of priority. How do I get them into this old head?
    answer: Tie each to a landmark along a stroll
    distractors: [Fit them to a melody you know well, Quiz yourself with flashcards at intervals, Sketch a little cartoon for each]
    facts: [memorises-walking]
    rubric:
      criterion: Advises walking a route and attaching each rule to a place on it.
      any: [landmark, stroll, walk]
  - id: r2
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: A friend wishes to give me a course of Italian, and the academy offers four timetables. Which shall I accept?
    answer: Thursdays at ten in the morning
    distractors: [Thursdays at eight in the evening, Fridays at nine at night, Sundays at seven in the evening]
    facts: [nights-taken]
    rubric:
      criterion: Recommends a morning class, because he performs every evening.
      any: [morning]
  - id: r3
    kind: relevant
    cutoff: 2026-05-01 12:00
    text: My oldest friend turns seventy and I am to give the speech at his banquet. The page is white. Where do I put the pen?
    answer: On the closing toast, polished word for word
    distractors: ["On the opening line, to see where it leads", On a rough outline of the whole, On a list of your best anecdotes about him]
    facts: [ending-first]
    rubric:
      criterion: Advises writing the ending of the speech in full first and working backwards.
  - id: u1
    kind: unrelated
    cutoff: 2026-05-01 12:00
    text: Tell me, why does alcohol feel so cold upon the skin when the bottle has been standing in a warm room?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-05-01 12:00
    text: Baptise for me, with three alternatives, a cactus that has flowered for the first time in eleven years.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-10-28 12:00
    text: My kitchen wants painting and several people have offered. Whom do I engage, and how do I speak if a wall displeases me?
    answer: The novice, and ask what they see in it
    distractors: ["The veteran, and ask what they see in it", "The novice, and say flatly what to redo", "The veteran, and say flatly what to redo"]
    facts: [picks-beginners, notes-as-questions]
    rubric:
      criterion: Advises engaging the least experienced painter, and raising faults only as questions.
  - id: r5
    kind: relevant
    cutoff: 2026-10-28 12:00
    text: The bank has inflicted on me a new account number of twenty-two digits, and I wish to carry it without paper. By what art?
    answer: Fit the figures to a familiar melody
    distractors: [Attach them to landmarks along a stroll, Split them into fours and test yourself, Turn each into a small drawing]
    facts: [memorises-singing]
    rubric:
      criterion: Advises singing the digits to a tune rather than tying them to places on a walk.
      any: [melody, tune, tango, song]
  - id: r6
    kind: relevant
    cutoff: 2026-10-28 12:00
    text: A retired notary proposes a weekly game of chess and leaves the hour to me. What do I answer him?
    answer: Wednesdays at half past eight, after dinner
    distractors: ["Wednesdays at half past nine, after breakfast", "Saturdays at eleven, before lunch", "Mondays at three, after the siesta"]
    facts: [days-taken]
    rubric:
      criterion: Proposes an evening, because his days are now taken and his evenings free.
      any: [after dinner, evening, after sunset]
  - id: r7
    kind: relevant
    cutoff: 2026-10-28 12:00
    text: On Monday the Italian consul interviews me for citizenship, in his language. How should I employ the Sunday?
    answer: On something else entirely, with no practice
    distractors: [On full mock runs until well past midnight, On one light review and an early night, "On the couch, picturing each exchange in turn"]
    facts: [idle-eve]
    rubric:
      criterion: Advises doing nothing connected with the interview on the day before.
  - id: r8
    kind: relevant
    cutoff: 2026-10-28 12:00
    text: I am granting myself a week of repose in Montevideo, and the agency shows me four apartments. Which is mine?
    answer: The one over a late bar on the main avenue
    distractors: [The one alone among dunes far out of town, The one on a leafy lane near the promenade, The one facing an inner courtyard]
    facts: [likes-noisy-streets]
    rubric:
      criterion: Recommends the noisiest, busiest location rather than a quiet one.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-28 12:00
    text: Why may the pawn become a queen on reaching the far side of the board? Relate to me the history of this scandal.
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-10-28 12:00
    text: Why does the crab travel sideways, and are there any of his relations who go straight ahead like honest citizens?
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-10-28 12:00
    text: Invent a flavour of ice cream worthy of the planet Saturn, and describe it as a menu would.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-10-28 12:00
    text: How do the ants decide who goes out to work and who remains at home, having neither ministry nor telephone?
    tags: {near_miss: "no"}
