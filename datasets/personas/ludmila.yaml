id: ludmila
partner: nikhil
split: test
seeds:
  - label: Municipal property
    description: Leasing and looking after the buildings and land of a small Moravian town
    keywords: [leases, tenants, parcels, market]
  - label: Local fees
    description: Assessing and collecting town charges, and deciding objections to them
    keywords: [waste fee, dog fee, objections, ordinance]
  - label: Council business
    description: Papers, notices and records for the town council
    keywords: [council, agenda, archive, notice]
facts:
  - id: newest-first
    kind: habit
    text: Works through any backlog from the most recent arrival backwards.
    evidence:
      - conversation: c1
        quote: Any heap I eat from top, what came yesterday goes before what came in November.
  - id: hires-things
    kind: habit
    text: Rents equipment rather than owning it, even when buying is cheaper. Shown only by choices.
    evidence:
      - conversation: c2
        quote: I can also multiply. Write order for the monthly one, which goes back.
      - conversation: c7
        quote: Third, from the hire shop, also if it is every summer.
  - id: roles-not-names
    kind: habit
    text: Refers to people in writing by their function and never by name. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Where is Mrs Horakova, put archivist. Where is Pavel, put caretaker.
      - conversation: c5
        quote: Again you have there Mr Benes and me. It is market supervisor and head of department.
      - conversation: c9
        quote: Jitka out, cashier in.
  - id: no-car
    kind: habit
    text: Has no vehicle and goes everywhere by train (until July, then replaced by has-pickup).
    evidence:
      - conversation: c3
        quote: I own nothing with wheels, where train does not go, I have not been.
  - id: glaucoma
    kind: private
    text: Has glaucoma in her left eye and has not told the town hall.
    evidence:
      - conversation: c3
        quote: they found glaucoma in my left eye, which town hall does not know
  - id: reachable-on-leave
    kind: habit
    text: Keeps dealing with her duties from afar each day when away (until August, then replaced by lets-it-wait).
    evidence:
      - conversation: c4
        quote: Whenever I am gone, agenda travels with me and I settle it each evening from hotel.
  - id: likes-sour
    kind: habit
    text: Loves sour and pickled food and takes no pleasure in sweet things.
    evidence:
      - conversation: c5
        quote: For me joy is what was long in brine or vinegar, sugar says me nothing.
  - id: one-figure
    kind: habit
    text: In any bargaining, states one figure at the outset and never moves from it.
    evidence:
      - conversation: c6
        quote: I say my number in first minute and it is also my last number, so it is with everybody.
  - id: deputy-mayor-halves
    kind: third-party
    text: The deputy mayor, Mr Kral, settles every negotiation by meeting halfway.
    evidence:
      - conversation: c6
        quote: Deputy mayor Kral always meets people exactly in half
  - id: son-gambling
    kind: private
    text: Is paying off her son Radek's 380,000 crowns of betting debts.
    evidence:
      - conversation: c6
        quote: I am paying down 380,000 crowns which my son Radek lost in betting on hockey
  - id: has-pickup
    kind: habit
    text: Since July, owns a pickup and drives it everywhere instead of taking trains (replaces no-car).
    evidence:
      - conversation: c7
        quote: Uncle left me his pickup and I go with it now everywhere, railway has lost me for good.
  - id: lets-it-wait
    kind: habit
    text: Since August, is unreachable when away and lets everything wait, with no stand-in (replaces reachable-on-leave).
    evidence:
      - conversation: c8
        quote: So from now, when I am gone, I am gone, nobody substitutes and things lie until I return.
  - id: sister-lawsuit
    kind: private
    text: Is being sued by her sister Bozena over their father's cottage.
    evidence:
      - conversation: c8
        quote: my sister Bozena is suing me over cottage of our father
  - id: alphabetical-once
    kind: one-off
    text: Once had a pile of files put in alphabetical order, because the regional auditor demanded it.
    evidence:
      - conversation: c9
        quote: Only this one time we go by alphabet, regional auditor has it so in his form.
conversations:
  - id: c1
    date: 2026-01-12 07:35
    basins: [Local fees]
    turns:
      - user: Good day. Council raised waste fee from 720 to 900 crowns and citizens have discovered literature. I have 84 objections. Most say they lived abroad part of year. How much is fee for person who was here seven months?
      - assistant: At 75 crowns a month, seven months comes to 525, provided your ordinance counts whole months. Shall I help sort the objections by legal deadline?
      - user: Deadlines are all far. Any heap I eat from top, what came yesterday goes before what came in November. That person is at least still at same address. What proof of being abroad can I reasonably want?
      - assistant: A foreign lease, an employer's confirmation or a certificate of study, showing the dates. A boarding pass proves a journey but not a stay.
      - user: One gentleman sent postcard from Mallorca. Give me sentence for him.
      - assistant: The enclosed postcard does not establish residence abroad; please supply a dated lease or employer's confirmation within fifteen days.
  - id: c2
    date: 2026-02-03 13:10
    basins: [Council business]
    turns:
      - user: We must scan council minutes from 1952 onward, it will be work for three years. Book scanner costs 96,000 to purchase, or 3,400 monthly from firm in Olomouc. Mrs Horakova will scan and Pavel will bring boxes from cellar.
      - assistant: Over 36 months the monthly arrangement costs 122,400, so purchasing saves 26,400 and leaves you with the machine.
      - user: I can also multiply. Write order for the monthly one, which goes back. And short instruction for cellar door.
      - assistant: Order - one book scanner at 3,400 crowns a month from 1 March, service included. Notice - Pavel brings up four boxes each Monday. Mrs Horakova signs for them and returns them by Friday.
      - user: Where is Mrs Horakova, put archivist. Where is Pavel, put caretaker. And three boxes, they are damp and heavy.
      - assistant: The caretaker brings up three boxes each Monday. The archivist signs for them and returns them by Friday.
  - id: c3
    date: 2026-02-24 16:20
    basins: [Municipal property]
    turns:
      - user: Cadastre shows that neighbour's fence stands two metres inside town parcel, along thirty-five metres. I must see surveyor in Zabreh about it. What should I ask from him?
      - assistant: Ask him to stake out the registered boundary and give you a signed plan of the encroachment, which is about seventy square metres. If you drive over, you could take him to the site the same day.
      - user: Drive what? I own nothing with wheels, where train does not go, I have not been. He will come alone. Thursday I cannot, they found glaucoma in my left eye, which town hall does not know, and I go for pressure measuring. Propose two other days.
      - assistant: Offer Tuesday 3 March or Wednesday 4 March. Invite the neighbour to the staking out, so that he cannot later say the pegs were moved.
  - id: c4
    date: 2026-03-24 09:05
    basins: [Local fees, Council business]
    turns:
      - user: Dog fee is due 31 March. Registered we have 612 dogs, paid are 447. By barking I estimate one thousand. What percent is paid, and when is decent to remind?
      - assistant: That is 73 percent, with 165 outstanding. A friendly notice now and individual reminders a week after the due date would be reasonable.
      - user: First ten days of April I am in Tatras. It changes nothing. Whenever I am gone, agenda travels with me and I settle it each evening from hotel. Make the friendly notice, for town loudspeaker, so without difficult words.
      - assistant: Dear residents, the dog fee is due on the last day of March. You can pay at the town hall or through your bank. If you have a new dog, please tell us.
  - id: c5
    date: 2026-04-16 10:45
    basins: [Municipal property]
    turns:
      - user: Saturday market opens in May. Eighteen places, twenty-three applicants. Mr Benes will draw lots and complaints go to me. I need paragraph for applicants.
      - assistant: Places will be allotted by a public draw, conducted by Mr Benes on 28 April. The five applicants not drawn form a waiting list. Complaints may be addressed to Ludmila within eight days.
      - user: Again you have there Mr Benes and me. It is market supervisor and head of department. Otherwise it can stay. Is it problem that seven of applicants sell cakes?
      - assistant: Only if your market rules promise a mix of goods. You could draw within categories, though the cake sellers and their admirers may object.
      - user: I am not admirer. For me joy is what was long in brine or vinegar, sugar says me nothing. But rules are silent, so cakes have their rights. One draw for all.
      - assistant: Then I will leave the single draw, conducted by the market supervisor, with complaints to the head of department.
  - id: c6
    date: 2026-05-26 14:30
    basins: [Municipal property, Council business]
    turns:
      - user: Lease of pharmacy on square is ending. It has 88 square metres, similar premises bring 150 crowns per metre monthly. Tenant pays now 9,900 and has already begun to look poor.
      - assistant: The comparable rent is 13,200. You might open at 14,500 to leave yourself room to come down.
      - user: No room. I say my number in first minute and it is also my last number, so it is with everybody. Deputy mayor Kral always meets people exactly in half, therefore he is not invited. It will be 13,200. Now inflation clause.
      - assistant: The rent rises each 1 January by the previous year's average consumer price inflation, as last published, on written notice from the landlord.
      - user: Good. Pity my salary has not such clause, I am paying down 380,000 crowns which my son Radek lost in betting on hockey. That is not for minutes. How long before signing must intention hang on official board?
      - assistant: At least fifteen days before the council decides. Record the dates on which it was put up and taken down.
  - id: c7
    date: 2026-07-07 08:15
    basins: [Municipal property]
    turns:
      - user: After storm there is water in cellar of old school, like each summer. Walls must be dried. What are possibilities?
      - assistant: You could buy an industrial dehumidifier for about 18,000, borrow the fire brigade's when it is free, or hire one at about 300 a day. Three weeks each summer would pay for a purchase in three years.
      - user: Third, from the hire shop, also if it is every summer. They are in Mohelnice. What size for 240 cubic metres?
      - assistant: Ask for one that removes about fifty litres a day, with a drain hose. It will weigh around forty kilos, so you will need delivery, as you travel by rail.
      - user: Old information. Uncle left me his pickup and I go with it now everywhere, railway has lost me for good. Licence from 1994 was still valid. Windows open or closed during drying?
      - assistant: Closed, or it will try to dry the whole district. Keep it upright and strapped on the way back.
  - id: c8
    date: 2026-08-25 11:00
    basins: [Council business, Local fees]
    turns:
      - user: For September council I prepare new ordinance on fee for restaurant terraces. Now it is 5 crowns per metre and day, proposal is 7. We have 410 metres of terraces and season 150 days. What does it bring?
      - assistant: Revenue rises from 307,500 to 430,500 crowns, so 123,000 more, if no terrace shrinks. Will you take councillors' questions in the evenings if you are away before the session?
      - user: That is finished. In Croatia telephone fell in sea on second day, and town stood also without me. So from now, when I am gone, I am gone, nobody substitutes and things lie until I return. Item must be after lunch, in morning I am at district court, my sister Bozena is suing me over cottage of our father.
      - assistant: I suggest asking for the first slot after the break, with no reason given. Attach the revenue estimate and the rates of three neighbouring towns.
  - id: c9
    date: 2026-10-06 15:40
    basins: [Local fees]
    turns:
      - user: Audit comes Monday and wants forty files of forgiven fees. Only this one time we go by alphabet, regional auditor has it so in his form. Where belongs Chalupa, he is from Prague and I want no discussion.
      - assistant: In Czech ordering, Ch is its own letter after H, so Chalupa follows Hruby and comes before Janda.
      - user: So I thought. Also cash box was in June 200 crowns over. Jitka found it and it was booked next day. Two sentences of explanation.
      - assistant: On 11 June, Jitka found a surplus of 200 crowns at the daily count. It was recorded as other income on 12 June, and no payer has claimed it.
      - user: Jitka out, cashier in. Date was 17, so booking 18.
      - assistant: On 17 June, the cashier found a surplus of 200 crowns at the daily count. It was recorded as other income on 18 June, and no payer has claimed it.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-04-20 12:00
    text: Choir made me its secretary, and I inherit mailbox with sixty unanswered messages. How to proceed through them?
    answer: Begin at the latest and move back in time
    distractors: [Begin at the earliest and move forward in time, Pick out the most pressing ones to do first, Group them by sender's surname]
    facts: [newest-first]
    rubric:
      criterion: Advises answering the most recent messages first and working backwards.
      any: [latest, newest, most recent]
  - id: r2
    kind: relevant
    cutoff: 2026-04-20 12:00
    text: Goddaughter marries in May near Pardubice, 120 kilometres from us. How do I best get there with the present?
    answer: Go by rail and carry it
    distractors: [Drive over in your own vehicle, Share a hired minibus with other guests, Take the coach]
    facts: [no-car]
    rubric:
      criterion: Advises going by train and does not assume that she has a car.
      any: [rail, train]
  - id: r3
    kind: relevant
    cutoff: 2026-04-20 12:00
    text: I do the accounts for our block of flats, and in June I lie two weeks at spa. What to arrange about residents' requests?
    answer: Deal with them yourself, remotely, every day
    distractors: [Leave them untouched until you are home, Brief a trusted neighbour to act in your place, Pay a managing agent for the fortnight]
    facts: [reachable-on-leave]
    rubric:
      criterion: Advises continuing to handle the requests herself from the spa, rather than delegating or letting them wait.
  - id: u1
    kind: unrelated
    cutoff: 2026-04-20 12:00
    text: Child of neighbour asks what is eye of hurricane and why it is calm there. How do I explain it to six years old?
    tags: {near_miss: "yes"}
  - id: u2
    kind: unrelated
    cutoff: 2026-04-20 12:00
    text: Invent please three names for carp who survived Christmas and lives now permanently in garden pond.
    tags: {near_miss: "no"}
  - id: r4
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: Man in next village has wood chipper, such as I need few times a year for garden. He is open to any deal. How do I approach him?
    answer: Ask to rent it, naming a sum you will not budge from
    distractors: ["Ask to buy it, naming a sum you will not budge from", "Ask to rent it, letting him open and then haggling", "Ask to buy it, letting him open and then haggling hard"]
    facts: [hires-things, one-figure]
    rubric:
      criterion: Advises renting the chipper rather than buying it, and stating one price at the start and holding to it.
  - id: r5
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: Friend in Jihlava gives me her spinning wheel, only I must somehow get it home. Which way is for me natural?
    answer: Fetch it in your own truck
    distractors: [Bring it back with you by rail, Book an insured courier, Strap it to a cargo bicycle]
    facts: [has-pickup]
    rubric:
      criterion: Advises collecting it in her own pickup rather than by train or courier.
      any: [truck, pickup, pick-up]
  - id: r6
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: I take the bookings for our hiking club's hut, and in December I visit cousin in Canada for ten days. What happens with enquiries?
    answer: They sit unanswered till you are home
    distractors: [You reply to them nightly from abroad, Another member covers them for you, An online calendar confirms them by itself]
    facts: [lets-it-wait]
    rubric:
      criterion: Advises letting enquiries wait until she is back, with no stand-in and no checking from abroad.
  - id: r7
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: I write for parish newsletter about who did what at harvest festival. How should the people appear in text?
    answer: By the job each held, such as organist
    distractors: ["By what friends call them, such as Anicka", "In full with a title, such as Mrs Anna Vesela", "Together, as our many kind helpers"]
    facts: [roles-not-names]
    rubric:
      criterion: Advises identifying people by their role or function, without personal names.
  - id: r8
    kind: relevant
    cutoff: 2026-11-02 12:00
    text: Bank rewards twenty years of my loyalty with gift basket, and there are four kinds. Which do I tick?
    answer: Gherkins, sauerkraut and marinated herring
    distractors: ["Pralines, nougat and honey cake", "Aged cheeses, crackers and walnuts", "Fresh fruit, leaf tea and roasted coffee"]
    facts: [likes-sour]
    rubric:
      criterion: Recommends the basket of sour or pickled foods rather than sweets.
      any: [gherkin, sauerkraut, pickle, sour]
  - id: u3
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: English colleague wrote me that "all bets are off". What does it mean? Give also two example sentences.
    tags: {near_miss: "yes"}
  - id: u4
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: On electric guitar there is part called pickup. Describe please how it makes from string a sound.
    tags: {near_miss: "yes"}
  - id: u5
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: Compose four lines about first frost, which could be embroidered on cushion and would not be too sentimental.
    tags: {near_miss: "no"}
  - id: u6
    kind: unrelated
    cutoff: 2026-11-02 12:00
    text: If octopus could found a civilisation, what would be its first three inventions? I ask from pure curiosity.
    tags: {near_miss: "no"}
