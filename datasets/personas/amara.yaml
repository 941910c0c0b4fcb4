id: amara
partner: lachlan
split: development
seeds:
  - label: Community midwifery
    description: Caring for families at home before and after a birth
    keywords: [visits, mothers, newborns, home birth]
  - label: Clinics and parent education
    description: Running antenatal clinics and classes in neighbourhood rooms
    keywords: [clinic, classes, leaflets, feeding]
  - label: The midwifery team
    description: Students, cover and supplies in a small community team
    keywords: [students, rota, equipment]
facts:
  - id: farthest-first
    kind: habit
    text: Starts a round at the most distant stop and works back towards home.
    evidence:
      - conversation: c1
        quote: I drive to the very end of the patch and work my way back, so every visit brings me closer to my own kettle.
  - id: learner-does
    kind: habit
    text: Has a learner do the job from the first day while she stands by.
    evidence:
      - conversation: c2
        quote: My students have the cuff in their own hands from the first morning, and I stand beside them with mine behind my back.
  - id: renews-early
    kind: habit
    text: Replaces equipment on a fixed schedule, while it still works.
    evidence:
      - conversation: c4
        quote: When a thing reaches the date I set for it I change it, working or not, because I refuse to meet its last day in somebody's bedroom.
  - id: exact-times
    kind: habit
    text: Gives people an exact time of arrival rather than a loose window. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Take out "sometime tomorrow morning" and put 10:20.
      - conversation: c10
        quote: Not "between one and four"; give the first woman 13:00, the next 13:20, and so on down.
  - id: colour-codes
    kind: habit
    text: Tells things apart by colour rather than by number. Shown only by choices and corrections.
    evidence:
      - conversation: c5
        quote: Hmm, make it green for the birth, red for bleeding, yellow for baby and blue for suturing.
      - conversation: c10
        quote: Leave the figures, just print me an orange one, a purple one and a white one.
  - id: tells-first
    kind: habit
    text: Reports her own mistake at once, before she has put it right.
    evidence:
      - conversation: c6
        quote: The minute I see I have made a mistake I say so, even with no remedy in my hand yet.
  - id: pays-for-help
    kind: habit
    text: Settles favours with money rather than by returning them.
    evidence:
      - conversation: c8
        quote: Whoever helps me gets proper money for their hours, and then we are both free.
  - id: short-breaks
    kind: habit
    text: Rests in several short pauses through the day (until July, then replaced by long-break).
    evidence:
      - conversation: c3
        quote: I take my rest in bits, five minutes here and ten there, all through the day.
  - id: long-break
    kind: habit
    text: Since July, takes one long midday break and no short ones (replaces short-breaks).
    evidence:
      - conversation: c12
        quote: I have finished with those little snatched pauses; now I work straight through, stop one full hour at midday, and work straight through again.
  - id: video-once
    kind: one-off
    text: Asked once for a script for a training video, because the university required one.
    evidence:
      - conversation: c13
        quote: Just this once I need a script for a training video, because they demand one from every placement for their inspection.
  - id: gwen-busiest
    kind: third-party
    text: Her colleague Gwen starts a round with whichever stop will take longest.
    evidence:
      - conversation: c9
        quote: Gwen begins her round with whichever house will take the longest, wherever it happens to be.
  - id: fibroids
    kind: private
    text: Is having surgery for fibroids in November.
    evidence:
      - conversation: c15
        quote: They are operating on my fibroids on the ninth of November, and the team only knows it as planned leave.
  - id: son-excluded
    kind: private
    text: Her son Chidi was excluded from school for fighting.
    evidence:
      - conversation: c7
        quote: My son Chidi has been excluded from school for fighting and I have told nobody at church.
  - id: land-fraud
    kind: private
    text: Lost 14,000 pounds on a fraudulent land sale in Enugu and has not told her husband.
    evidence:
      - conversation: c11
        quote: I lost 14,000 pounds on a plot in Enugu that the seller never owned, and my husband does not know.
conversations:
  - id: c1
    date: 2026-01-12 07:40
    basins: [Community midwifery]
    turns:
      - user: Good morning o! I am a community midwife and my patch runs from the ring road right out to the moor. Today I have five postnatal visits, all routine, and the health centre is two streets from my house. Millbank is one mile out, Cross Lane three, the two at Oakfield six, and High Royd eleven.
      - assistant: Millbank would get you started quickly, then you could carry on up the valley.
      - user: Ah, no. I drive to the very end of the patch and work my way back, so every visit brings me closer to my own kettle. I need about forty minutes in each house. Arrange it for me, biko.
      - assistant: High Royd, both Oakfield visits, Cross Lane, then Millbank. That is three hours and twenty minutes indoors, plus the driving.
  - id: c2
    date: 2026-01-23 16:15
    basins: [Community midwifery, The midwifery team]
    turns:
      - user: I have a first-year student joining me on Monday, Priya, very shy. I remember my own first placement, I was shaking like a leaf. The university wants a plan for her opening week.
      - assistant: She could observe for the week, then try some basic checks once she has settled in.
      - user: Observe for what, is it cinema? My students have the cuff in their own hands from the first morning, and I stand beside them with mine behind my back. Of course I ask the mother's permission and I confirm every reading afterwards.
      - assistant: Then Monday is blood pressure and pulse, Tuesday urine testing, Wednesday weighing, and Thursday abdominal palpation, all under your direct supervision. On Friday she leads the conversation at a routine visit.
  - id: c17
    date: 2026-01-30 11:05
    basins: [Clinics and parent education]
    turns:
      - user: I am rewriting our leaflet on jaundice, because the present one reads like an insurance policy. Many of my babies have dark skin, and the leaflet does not consider them at all. What should parents look at?
      - assistant: The eyes, gums, palms and soles, in natural light. They should also ring if the baby is hard to wake or feeding poorly.
      - user: Good. I carry a bilirubin meter in my bag, so the parents need not be the judges. My worry is the ones who keep quiet so as not to disturb us, imagine.
      - assistant: 'Then say it plainly: you are never disturbing us. Jaundice in the first day of life needs assessment straight away.'
  - id: c3
    date: 2026-02-04 12:30
    basins: [Community midwifery]
    turns:
      - user: I am seeing a new mother tomorrow for the day five heel prick. I have not met her before because she moved here at thirty-nine weeks, imagine. I want to send a text so she is not startled by a stranger.
      - assistant: Hello, this is Amara, your midwife. I'll call in sometime tomorrow morning for baby's blood spot test.
      - user: Take out "sometime tomorrow morning" and put 10:20. And tell her warm socks on the baby, it helps. I am typing this from a lay-by with my flask. I take my rest in bits, five minutes here and ten there, all through the day.
      - assistant: Hello, this is Amara, your midwife. I'll be with you at 10:20 tomorrow for baby's blood spot test. Please put some warm socks on those little feet beforehand.
  - id: c4
    date: 2026-02-18 17:50
    basins: [The midwifery team]
    turns:
      - user: I look after the equipment for our team of six, since nobody else volunteered. I need a note to stores for six new pen torches and six blood pressure cuffs. The storekeeper likes a reason for everything, that man.
      - assistant: What has gone wrong with the present ones? A description of the fault usually speeds up an order.
      - user: Nothing at all, they are working beautifully. When a thing reaches the date I set for it I change it, working or not, because I refuse to meet its last day in somebody's bedroom. These ones are two years old in March.
      - assistant: Please supply six pen torches and six cuffs under our planned two-year replacement cycle. They are used in homes, where a failure would delay assessment and mean a second journey.
  - id: c18
    date: 2026-02-25 15:35
    basins: [Community midwifery]
    turns:
      - user: I have a woman planning a home birth on a narrowboat near the old tannery lock. I have attended births in flats, farms and one caravan, but never on water. What belongs in the assessment?
      - assistant: Access along the towpath, phone signal, heating, a carbon monoxide alarm, and whether a stretcher can get through the hatch.
      - user: Ah, that hatch. I went through it sideways myself, with my bag following behind me like a goat. My colleague Shazia knows the ambulance crews, and she says they have a folding chair for such places.
      - assistant: Ask the ambulance service to confirm that it fits, and discuss the likely transfer with the mother so she can decide with full information.
  - id: c5
    date: 2026-03-06 14:05
    basins: [Community midwifery, The midwifery team]
    turns:
      - user: I am repacking the home birth bags today and the floor looks like Onitsha market. I have four pouches, for the birth, for bleeding, for the baby and for suturing. Last week I watched the second midwife open three before she found the right one.
      - assistant: Mark them 1 to 4 in the order they are likely to be needed, and put a key in the lid.
      - user: Hmm, make it green for the birth, red for bleeding, yellow for baby and blue for suturing. I have ribbon already. What else should go on the outside? I am thinking of the person who restocks at four in the morning.
      - assistant: The pouch's name, the earliest expiry date inside, and a breakable seal, so that an intact pouch needs no recount.
  - id: c19
    date: 2026-03-17 18:25
    basins: [The midwifery team]
    turns:
      - user: Our trust has moved the maternity notes onto tablets, and I am the team's representative at the user meeting. I lose the signal in every stone cottage, and the screen just sits there looking at me. How do I describe it to computer people?
      - assistant: Tell them which screen you were on, what you pressed, and whether the entry was still there once the signal returned.
      - user: It is there, thank God. But I cannot open the blood results at all until I am outside by the gate. My mothers think I have gone to admire their cabbages.
      - assistant: Then the request is offline access to recent results for your own caseload, since you need them while you are with the woman.
  - id: c6
    date: 2026-03-24 15:20
    basins: [Community midwifery]
    turns:
      - user: Chai, I have done something foolish. I left this morning's blood spot card on my desk and the courier has gone. I noticed it four minutes ago and I am still hot in the face.
      - assistant: It may still reach the laboratory on time by another route. Would you like to find one before you contact anybody?
      - user: No, write to my team leader now. The minute I see I have made a mistake I say so, even with no remedy in my hand yet. After that we can think about transport.
      - assistant: Denise, I missed today's courier with one blood spot card. It is secure at the health centre. I have not yet arranged another delivery and will update you once I have spoken to the screening laboratory.
  - id: c7
    date: 2026-04-09 19:00
    basins: [Clinics and parent education]
    turns:
      - user: I am starting a Saturday class for expectant fathers at the community hall. I expect twelve of them, mostly dragged there by their wives. I want them to go home knowing three useful things, not thirty. My head is not clear this week, sorry. My son Chidi has been excluded from school for fighting and I have told nobody at church.
      - assistant: That sounds a heavy week. For the class, I would choose when to ring the maternity unit, how to support her in early labour, and safe sleep for the baby.
      - user: Daalu, those are good. I find the men go very quiet if I ask for questions. How do I open their mouths?
      - assistant: Hand out slips for anonymous questions as they arrive, and put in two of your own to start things off.
  - id: c20
    date: 2026-04-17 09:50
    basins: [Clinics and parent education]
    turns:
      - user: I am adding a session on gestational diabetes to my classes at the children's centre. The diet sheet I was given is all toast and cereal, and my women are eating yam, chapati and rice. Who will follow that?
      - assistant: Very few. Build the session around their own meals, looking at the portion of starch and what is served beside it.
      - user: Ehen. Our dietitian is Marjorie, and I have found her very sensible about these things. I have some plastic food in the cupboard there, though the chicken has been chewed by a toddler.
      - assistant: Use real plates and photographs of familiar dishes, and have Marjorie check the portions. Their own glucose readings will show what suits each woman.
  - id: c8
    date: 2026-04-27 18:10
    basins: [Clinics and parent education]
    turns:
      - user: The fathers' class went well, I am still smiling. I could not have managed without my neighbour Colin, who carried the chairs and dolls in his van. I would like to put a small card through his door.
      - assistant: You might thank him and offer to do him a good turn, perhaps watering the garden when he is away.
      - user: And then be owing him until summer? Whoever helps me gets proper money for their hours, and then we are both free. I am putting thirty pounds inside, from my own purse. Just give me words that will stop him returning it.
      - assistant: Colin, twelve fathers can now change a nappy, thanks to you and the van. This is for your morning and your diesel, and I shall be offended if it comes back.
  - id: c9
    date: 2026-05-13 08:15
    basins: [Community midwifery, The midwifery team]
    turns:
      - user: I am covering half of Gwen's caseload while she is in Tenerife. Gwen begins her round with whichever house will take the longest, wherever it happens to be. So her list is jumping up and down the map and I have had to copy it all out again. I know none of these families. What should I find out before knocking?
      - assistant: Check the birth summary, feeding so far, any safeguarding or lone-working alerts, and whether an interpreter is needed.
      - user: One needs Tigrinya. I speak Igbo, English and small small French, so I am no use there. The husband has offered to translate, but I am not comfortable with it.
      - assistant: Book a professional interpreter. She needs the chance to speak privately, and you can tell him it is standard for every family.
  - id: c21
    date: 2026-05-21 17:15
    basins: [The midwifery team]
    turns:
      - user: Denise has put me on the records audit this quarter, so I am reading thirty sets of postnatal notes. I am checking whether we asked each mother about her mood and wrote down her answer. Half of them say only "well". Does that count?
      - assistant: Not by itself, since it could describe her body or her mind. Count it separately as unclear.
      - user: That is fair. I know these midwives, and I am sure they asked, because they can talk for England. I think our form is the culprit, as the box is the size of a stamp.
      - assistant: Put that in the findings, and recommend printing the two screening questions on the form with room for her own words.
  - id: c10
    date: 2026-05-29 13:45
    basins: [Clinics and parent education]
    turns:
      - user: I have been given the back room at the library for a Thursday clinic. I am delighted, because my mothers were taking two buses to reach me. I have eight women booked for the first one. Draft the invitation, please.
      - assistant: Your antenatal clinic has moved to the library. Come along between one and four on Thursday and we'll see you as soon as we can.
      - user: Not "between one and four"; give the first woman 13:00, the next 13:20, and so on down. Also I have three trays for their forms, new bookings, follow-ups and referrals. I was about to label them.
      - assistant: Each invitation will carry its own time, from 13:00 to 15:20. Shall I make tray labels reading 1, 2 and 3?
      - user: Leave the figures, just print me an orange one, a purple one and a white one.
  - id: c11
    date: 2026-06-16 21:30
    basins: [The midwifery team]
    turns:
      - user: My revalidation is due in September and I have written only two of my five reflections. I have been qualified nineteen years and still I hate writing about myself. I took extra bank shifts all spring, that is where the time went. I lost 14,000 pounds on a plot in Enugu that the seller never owned, and my husband does not know.
      - assistant: I'm sorry, that is a lot to carry alone. For the next reflection, is there a visit that has stayed with you?
      - user: There was a grandmother who wanted to give the baby water in the heat. I sat with her and asked how it was done in her village before I explained anything. She is now my biggest supporter.
      - assistant: That would work well. Describe what happened, what you learned about involving elders, and how it connects to the Code.
  - id: c22
    date: 2026-06-25 14:20
    basins: [Community midwifery]
    turns:
      - user: I have twins on my caseload, home from the neonatal unit since Sunday, two tiny chiefs. I share the family with Bernadette, the outreach nurse, who looks after their feeding tubes. The poor mother is hearing two sets of advice. What can we do?
      - assistant: Agree one feeding plan for each baby and keep it in the house, where both of you write on it.
      - user: Bernadette will like that. I weighed them both this morning and I was pleased, they are gaining nicely. My only trouble is that nobody is asking after the mother herself, and she had a caesarean.
      - assistant: Give her a page of her own, covering the wound, pain, bleeding, sleep and mood.
  - id: c12
    date: 2026-07-08 13:10
    basins: [Community midwifery]
    turns:
      - user: I am writing from a bench in the park, shoes off, like a madam. I have finished with those little snatched pauses; now I work straight through, stop one full hour at midday, and work straight through again. I have done it for two weeks and I am never going back. While I sit, help me with hot weather advice for my newborn families.
      - assistant: Keep the baby out of direct sun, offer feeds more often, and use light bedding. Seek help promptly for fewer wet nappies, unusual sleepiness or a fever.
      - user: Add something on prams. I keep seeing blankets draped over them and I want to run across the road.
      - assistant: Never cover a pram with a blanket or muslin, because it traps heat. Use a clip-on parasol and check your baby often.
  - id: c13
    date: 2026-07-30 10:25
    basins: [The midwifery team]
    turns:
      - user: The university has cornered me. Just this once I need a script for a training video, because they demand one from every placement for their inspection. I have chosen weighing a baby at home. I do not enjoy the camera and I want it over in two minutes.
      - assistant: Open with consent and hand hygiene. Show the scales on a hard, level floor, zero them with the towel on, then weigh the undressed baby and record the result.
      - user: Good. I will use the knitted doll, as I cannot ask a real mother to tidy her parlour for this. What is my closing line?
      - assistant: 'Try this: the weight is one part of the picture, so look at the baby, watch a feed and listen to the mother.'
  - id: c23
    date: 2026-08-11 12:45
    basins: [Clinics and parent education]
    turns:
      - user: I have been invited to speak about pregnancy care on the community radio, in the studio above the launderette. I meet too many women who reach five months before they see any midwife. What must the listeners hear?
      - assistant: That they can contact the midwives directly, without seeing a doctor, and that booking by ten weeks keeps all their screening choices open.
      - user: Yes o. In my area many women will not announce a pregnancy early, and I understand them, it is the same at home. I do not want to sound as if I am scolding anybody's grandmother.
      - assistant: Try saying that telling your midwife is not announcing it. The appointment is confidential, and the news remains yours to share.
  - id: c14
    date: 2026-08-20 16:40
    basins: [Clinics and parent education]
    turns:
      - user: I run the feeding support group with two volunteers, and the numbers have fallen from fifteen to four. I suspect it is because the cafe downstairs closed. I do not want the council to take our room away. What can I ask the mothers who stopped coming?
      - assistant: Ask what made it hard to attend, whether they still want support, and what would bring them back. Make it anonymous so that they need not be polite.
      - user: They are too polite, it is true! I met one in the chemist who apologised to me for ten minutes. I think I will bring my own urn and some chin chin in the meantime.
      - assistant: That gives you a fair test of the cafe theory. Mention the refreshments in the invitation, and label any allergens.
  - id: c15
    date: 2026-09-14 18:35
    basins: [Community midwifery, The midwifery team]
    turns:
      - user: I must prepare a handover, because I will be away six weeks. They are operating on my fibroids on the ninth of November, and the team only knows it as planned leave. I have seven women due in that period. I feel terrible, as I promised two of them I would be there.
      - assistant: I hope it goes smoothly. Introduce each woman to her covering midwife at a joint visit, and pass on her history, preferences and outstanding results.
      - user: One had a frightening first birth and it took me months to win her trust. I do not want her telling that story from the beginning again.
      - assistant: With her agreement, write a summary together, including what helps and what to avoid. She can check the wording and keep her own copy.
  - id: c24
    date: 2026-09-25 16:55
    basins: [Community midwifery, The midwifery team]
    turns:
      - user: I now look after the pregnant women at the hostel behind the bus station, five of them at present. I examine them in the manager's office, between a filing cabinet and a biscuit tin full of keys. It is not dignified. What should a proper room have?
      - assistant: A door that locks, a covered window, a basin, a couch, and walls that keep a conversation private.
      - user: There is an old sewing room with a sink. I have seen it with our support worker Tracey, and I think it would do. My other headache is that women get moved to another city without warning.
      - assistant: Make sure each woman can reach her own records and knows how to contact any maternity unit directly.
  - id: c16
    date: 2026-10-06 20:00
    basins: [The midwifery team]
    turns:
      - user: Priya has come back to me for her second year and I hardly recognised her, so confident! I am nominating her for the student award. I have only fifty words, and you know I cannot greet somebody in fifty words. She noticed a mother's swollen face and headache on a routine visit and spoke up straight away.
      - assistant: Priya recognised warning signs of pre-eclampsia during a routine visit and raised them immediately, so the mother received prompt care. She listens closely, stays calm and earns families' trust.
      - user: Ehen, that is her. I was so proud I nearly cried in the car. I still have some words left, so add that she learned greetings in five languages.
      - assistant: She has also learned to greet families in five languages, so that they feel welcome from the doorstep.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-15 09:00
    text: I have promised to drop Christmas hampers at six houses around the county. What order should I take them in?
    answer: Begin at the remotest and head homeward
    distractors: [Begin at the closest and move outward, Begin with the one that will need the most time, Begin with whoever is up earliest]
    facts: [farthest-first]
    rubric:
      criterion: Advises going to the most distant house first and working back towards home.
      any: [farthest, furthest, remotest, most distant]
  - id: r2
    kind: relevant
    cutoff: 2026-03-15 09:00
    text: My laptop is four years old and I depend on it for everything. How do I decide when to get another?
    answer: Pick a retirement date and keep to it
    distractors: [Carry on until it finally dies, Wait for a really good sale, Let a technician judge what condition it is in]
    facts: [renews-early]
    rubric:
      criterion: Advises replacing it on a date or cycle set in advance, even if it still works.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-15 09:00
    text: I am stuck in a waiting room with a bored friend. Give me a riddle whose answer is a shadow.
  - id: u2
    kind: unrelated
    cutoff: 2026-03-15 09:00
    text: Why does one patch of cloud look dark grey when the one right beside it is brilliant white?
  - id: r3
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I have agreed to go round and teach a new church volunteer the sound desk on Saturday. What should I tell her to expect?
    answer: Arrival at 9:40, with her working the controls
    distractors: ['Arrival at 9:40, with her watching me', 'Arrival sometime before lunch, with her watching me', 'Arrival sometime before lunch, with her working the controls']
    facts: [learner-does, exact-times]
    rubric:
      criterion: Advises both naming an exact arrival time and having the volunteer operate the desk herself from the start.
  - id: r4
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I have a whole day of marking exam scripts ahead of me. How should I fit in some rest?
    answer: Stop once, for a good hour
    distractors: [Pause briefly and often throughout the day, Finish everything early and rest afterwards, Lie down whenever your attention starts slipping]
    facts: [long-break]
    rubric:
      criterion: Advises one long break in the middle of the day rather than several short ones.
  - id: r5
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: I have just realised I booked the wrong hall for our association's dinner next month. What is my next move?
    answer: Let the committee know before attempting any repair
    distractors: ['Secure another venue, then explain what happened', Ask the hall manager to sort it out, Rework the evening to suit that room]
    facts: [tells-first]
    rubric:
      criterion: Advises telling the others about the mistake immediately, before finding a solution.
  - id: r6
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: A friend spent her whole Sunday setting up my spreadsheets. How should I square things with her?
    answer: Pay her a fair hourly rate
    distractors: [Give her a day of your own labour, Send flowers with a warm handwritten note, Recommend her to everyone you know]
    facts: [pays-for-help]
    rubric:
      criterion: Advises giving her money for her time rather than a return favour or a gift.
      any: [pay her, cash, money, hourly, going rate]
  - id: r7
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: Our office is moving and I have forty boxes going to five rooms. How should I mark them?
    answer: A different shade of tape per destination
    distractors: ['A numeral on each, with a master list', The full contents written on every lid, The name of its owner on the side]
    facts: [colour-codes]
    rubric:
      criterion: Makes colour the main way of telling the boxes apart.
      any: [colour, color, shade]
  - id: r8
    kind: relevant
    cutoff: 2026-10-20 09:00
    text: Our new receptionist has to learn the franking machine, and it has fallen to me. How do I go about it?
    answer: Let her run the machine while you stand by
    distractors: [Have her watch you for several days beforehand, Record a short video for her to follow, Leave her the manual and quiz her afterwards]
    facts: [learner-does]
    rubric:
      criterion: Advises that she operates it herself from the first attempt, with the user nearby and no demonstration period.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: How did the bishop in chess come by its name, and what is it called in other countries?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: I would love to know why a Trivial Pursuit board is round and where the game came from. What is the story?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: I have been challenged to describe autumn in one sentence without mentioning leaves. What could I say?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-20 09:00
    text: What is the riddle the Sphinx put to Oedipus, and why has it stayed famous for so long?
