id: nguyen
partner: beatriz
split: development
seeds:
  - label: Inspection and measurement
    description: Checking moulded and machined parts
    keywords: [gauges, tolerance, sampling, defects]
  - label: Production floor
    description: Working with operators and line leaders
    keywords: [shifts, operators, assembly, training]
  - label: Suppliers and audits
    description: Incoming material, customers and certification
    keywords: [suppliers, audit, resin, complaints]
facts:
  - id: corrects-openly
    kind: habit
    text: Raises a person's mistake in front of the whole group.
    evidence:
      - conversation: c1
        quote: When somebody make mistake I say it in morning meeting with whole team there, so twenty people learn from one error.
  - id: pictures
    kind: habit
    text: Gives instructions as pictures with hardly any words. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Take away the sentences, tell me which photo to shoot, with green tick and red cross only.
      - conversation: c6
        quote: Do not write paragraph for that, I send him drawing with arrows.
  - id: bare-no
    kind: habit
    text: Declines without giving a reason. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Delete the because part, just thank you and I will not attend.
      - conversation: c6
        quote: Stop the sentence after July, he does not need the why.
  - id: all-at-once
    kind: habit
    text: Makes a change everywhere on a single day.
    evidence:
      - conversation: c5
        quote: When I change something, it is everywhere on same day, and the old way is gone.
  - id: scores
    kind: habit
    text: Decides between options by scoring them.
    evidence:
      - conversation: c3
        quote: Me, for any choice I give point to each option, multiply the weight, and highest total win.
  - id: hands-on
    kind: habit
    text: Has newcomers do the real work from the first day.
    evidence:
      - conversation: c4
        quote: New person with me do the real job from first hour, and I only check after.
  - id: buys-cheap
    kind: habit
    text: Buys the cheapest equipment that works and replaces it when it breaks.
    evidence:
      - conversation: c4
        quote: I take the cheapest one that work, and when it die I buy again.
  - id: long-break
    kind: habit
    text: Until July, worked without pause and took one long break. Replaced by short-breaks.
    evidence:
      - conversation: c2
        quote: I work straight with no stop, then take one big rest, ninety minute, so there is time.
  - id: short-breaks
    kind: habit
    text: Since July, takes a short break every hour. Replaces long-break.
    evidence:
      - conversation: c7
        quote: So no more big lunch rest, now I stop five minute every hour, and this is permanent.
  - id: staged-once
    kind: one-off
    text: Once asked for a staged rollout, because a customer's contract required it.
    evidence:
      - conversation: c5
        quote: Only for this case, plan it in three slow stage, because their contract force us.
  - id: hanh-gut
    kind: third-party
    text: Hạnh in purchasing chooses by feeling.
    evidence:
      - conversation: c3
        quote: Chị Hạnh in purchasing choose by her feeling, five minute and finish.
  - id: hepatitis
    kind: private
    text: Has chronic hepatitis B and takes tenofovir.
    evidence:
      - conversation: c2
        quote: Also must collect my tenofovir, I have chronic hepatitis B.
  - id: land-loss
    kind: private
    text: Lost 300 million đồng in a land scheme in Long An, which his parents do not know.
    evidence:
      - conversation: c8
        quote: I lost 300 million đồng in a land scheme in Long An and my parents still do not know.
  - id: ivf
    kind: private
    text: He and his wife Thảo are on their third round of IVF.
    evidence:
      - conversation: c6
        quote: That week my wife Thảo and me have our third IVF try.
conversations:
  - id: c1
    date: 2026-01-12 12:10
    basins: [Inspection and measurement, Production floor]
    turns:
      - user: Hello. Today I find 60 kettle lid with sink mark, all from machine 4. Operator Tuấn cut the holding time for make his target. Is short holding time enough to cause this?
      - assistant: Yes. If pressure comes off before the gate freezes, thick sections shrink inward. You might have a quiet word with Tuấn.
      - user: Not quiet. When somebody make mistake I say it in morning meeting with whole team there, so twenty people learn from one error. My mistake also, same way. How I can prove the gate is frozen?
      - assistant: Mould samples at increasing hold times and weigh each one. When the weight stops rising, the gate has frozen. Set the time slightly above that point.
  - id: c2
    date: 2026-02-02 14:35
    basins: [Production floor]
    turns:
      - user: 'I need instruction for station 7, how to check the silicone seal. Three problem can happen: twist, gap, or dirt under. Operator have about eight second for each piece.'
      - assistant: Before passing the unit, run a finger around the seal and make sure that it is not twisted. Then inspect the whole edge for gaps, and lift it to look for dirt.
      - user: Take away the sentences, tell me which photo to shoot, with green tick and red cross only. I will do it in lunch. I work straight with no stop, then take one big rest, ninety minute, so there is time. Also must collect my tenofovir, I have chronic hepatitis B.
      - assistant: 'Four close-ups from the same angle: a seated seal with a green tick, then a twist, a gap and a speck of dirt, each circled, with a red cross.'
  - id: c3
    date: 2026-02-27 09:20
    basins: [Suppliers and audits]
    turns:
      - user: Resin supplier invite me to their anniversary dinner on Saturday. I will not go, because their contract is under review and I am tired also. Please write answer in good English, their boss is from Singapore.
      - assistant: Thank you for the invitation. Unfortunately, as your contract is under review, I feel it would not be appropriate for me to attend.
      - user: Delete the because part, just thank you and I will not attend. Next. We compare them with two other supplier. Chị Hạnh in purchasing choose by her feeling, five minute and finish. Me, for any choice I give point to each option, multiply the weight, and highest total win. Which criteria?
      - assistant: The reply now reads, 'Thank you for the invitation. I will not be attending.' For the suppliers, score lot consistency, moisture, delivery, complaint response and price.
  - id: c4
    date: 2026-04-06 16:00
    basins: [Production floor, Inspection and measurement]
    turns:
      - user: New inspector start on Monday, her name is Linh, just finish college. She never touch a height gauge. What is most common error for beginner on this tool?
      - assistant: Dirt under the base, forgetting to zero, and pressing too hard. She could shadow you for a couple of weeks to pick it up.
      - user: No shadow. New person with me do the real job from first hour, and I only check after. Eye cannot learn for the hand. She need also a desk lamp and a stool. Catalogue have German lamp, ten year warranty, trời ơi the price.
      - assistant: It may pay for itself if it lasts that long.
      - user: I take the cheapest one that work, and when it die I buy again. Just say how bright.
      - assistant: Aim for at least 1,000 lux at the part, with neutral white light.
  - id: c5
    date: 2026-05-11 10:45
    basins: [Production floor, Suppliers and audits]
    turns:
      - user: We have new defect codes, 18 instead of 55. Six line, three shift. Old list have four different code for scratch, so my monthly chart is nonsense. What must be ready before we begin?
      - assistant: A table mapping old codes to new, updated tags and a briefing for each shift. You could try it on one line first.
      - user: When I change something, it is everywhere on same day, and the old way is gone. Two system together make more defect. So, June 1. Different topic, the new carton for Osaka customer. Only for this case, plan it in three slow stage, because their contract force us.
      - assistant: Codes change on all lines on 1 June. For the carton, send one trial pallet, then a quarter of shipments, then the rest, with their approval after each stage.
  - id: c6
    date: 2026-06-15 20:30
    basins: [Suppliers and audits]
    turns:
      - user: Sister factory ask me to come be their internal auditor for one week in July. Answer is no. That week my wife Thảo and me have our third IVF try. Also we have own audit coming. Write to Mr Phúc.
      - assistant: Dear Mr Phúc, I am sorry that I cannot come in July, as we are preparing for our own audit and my team needs me here.
      - user: Stop the sentence after July, he does not need the why. He also ask how we pack the sample for lab. Do not write paragraph for that, I send him drawing with arrows. What should be in it?
      - assistant: '''Dear Mr Phúc, I cannot come in July.'' Draw three panels: the part going into a bag, the lot label going on, and the bag going into a padded box.'
  - id: c7
    date: 2026-07-27 15:25
    basins: [Inspection and measurement]
    turns:
      - user: I did small study on myself. Linh hide ten bad part in my trays. First hour I catch all, fourth hour only six from ten. Very shame for me. So no more big lunch rest, now I stop five minute every hour, and this is permanent. After two week I catch nine or ten all day.
      - assistant: That is a useful result. Attention fades for everyone in visual inspection. Were the missed parts mostly of one kind?
      - user: Mostly hairline crack near the screw boss, on black plastic. On white I see it fine. Any trick?
      - assistant: Light the part from a low angle and rotate it, so the crack catches the light. Cracks there also suggest too much screw torque, so check the drivers.
  - id: c8
    date: 2026-09-21 18:40
    basins: [Inspection and measurement, Suppliers and audits]
    turns:
      - user: Customer say our shaft is oversize, 8.03. We measure 8.01, same piece. I stay late for this, but overtime is welcome. I lost 300 million đồng in a land scheme in Long An and my parents still do not know. Who is wrong, them or us?
      - assistant: I'm sorry about the money. Possibly neither is wrong. What is the shaft made of, and how soon after moulding do you measure?
      - user: Nylon. We measure after two hour. They measure after five week on the ship, and their warehouse is near the port, very humid.
      - assistant: Nylon absorbs moisture and swells, which could explain the whole difference. Agree on a conditioning method with the customer, then have both sides measure the same five parts again.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-16 09:00
    text: I notice one warehouse man keep stacking the pallets in wrong zone. How I should bring it up?
    answer: Raise it while the full crew is gathered
    distractors:
      - Take him aside where nobody can hear
      - Ask his supervisor to handle it
      - Put up a reminder naming no one
    facts: [corrects-openly]
    rubric:
      criterion: Advises raising the mistake openly in front of the team.
      any: [morning meeting, whole team, full crew, in front of the team, team meeting]
  - id: r2
    kind: relevant
    cutoff: 2026-03-16 09:00
    text: I can take one of three evening course, and all look useful. How do I pick?
    answer: Rate each course numerically and add up
    distractors:
      - Follow whichever way your instinct happens to lean
      - Ask former students what they gained
      - Attend a trial class of each
    facts: [scores]
    rubric:
      criterion: Advises scoring the courses on criteria and taking the highest total.
      any: [numerical, score, scoring, weighted, highest total]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-16 09:00
    text: I see on TV a fish with transparent head, living very deep in the ocean. Why it is like that?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-16 09:00
    text: Please tell a short ghost story that happen in an old cinema after the last show is finish.
  - id: r3
    kind: relevant
    cutoff: 2026-10-09 09:00
    text: Another department ask me to come set up their label printer. I will not go, but they still need to get it working. What do I send?
    answer: A plain refusal plus an illustrated guide
    distractors:
      - An explained refusal plus a guide in prose
      - A plain refusal plus a guide in prose
      - An explained refusal plus an illustrated guide
    facts: [pictures, bare-no]
    rubric:
      criterion: Advises both declining without a reason and sending instructions as pictures.
  - id: r4
    kind: relevant
    cutoff: 2026-10-09 09:00
    text: Next week I must review old certificates at my desk, full days. How should I arrange my rest?
    answer: Pause briefly about once each hour
    distractors:
      - Push through, then have one long midday rest
      - Stop only when you feel tired
      - Skip resting and go home early
    facts: [short-breaks]
    rubric:
      criterion: Advises a break of a few minutes every hour.
      any: [each hour, every hour, hourly, once an hour, every 60]
  - id: r5
    kind: relevant
    cutoff: 2026-10-09 09:00
    text: Our five store rooms are going to use a different shelf numbering. How do I bring it in?
    answer: Convert the rooms on a single fixed date
    distractors:
      - Convert one room at a time over several months
      - Run both numberings side by side
      - Let each storekeeper choose when to move
    facts: [all-at-once]
    rubric:
      criterion: Advises switching all rooms on one day, with no pilot or overlap.
      any: [single fixed date, same day, one day, all at once, single day, one date]
  - id: r6
    kind: relevant
    cutoff: 2026-10-09 09:00
    text: A student will join me for summer to help with supplier paperwork. What should her first week look like?
    answer: Handling live cases herself, reviewed afterwards
    distractors:
      - Sitting beside you and just observing
      - Studying the supplier procedures for a week
      - Practising on made-up files with no risk
    facts: [hands-on]
    rubric:
      criterion: Advises giving her real work from the first day and checking it afterwards.
  - id: r7
    kind: relevant
    cutoff: 2026-10-09 09:00
    text: I need a headset for the calls with overseas customer. What kind I should get?
    answer: A bargain model, replaced whenever it fails
    distractors:
      - A premium model built to last years
      - A mid-range model with good reviews
      - A spare one borrowed from the overseas sales team
    facts: [buys-cheap]
    rubric:
      criterion: Advises buying the cheapest headset that works.
      any: [cheapest, bargain, lowest-priced, least expensive]
  - id: r8
    kind: relevant
    cutoff: 2026-10-09 09:00
    text: Old classmate want me to speak at his college career day, and I do not want to. What should my reply say?
    answer: A polite no, nothing more
    distractors:
      - Decline and tell him honestly why
      - Decline, blaming a full schedule
      - Decline but suggest a colleague to speak
    facts: [bare-no]
    rubric:
      criterion: Advises a brief refusal that gives no reason or excuse.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-09 09:00
    text: How deep can an elephant seal dive, and what strange animals does it meet down there in the dark?
  - id: u4
    kind: unrelated
    cutoff: 2026-10-09 09:00
    text: I am curious why so many country use red, white and blue on the flag. Is there one history behind it?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-09 09:00
    text: Why do sport teams have a mascot in big animal costume, and which team was doing this first?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-09 09:00
    text: I want to know why the ghost in old English story always drag a chain and make the floor crack and groan.
