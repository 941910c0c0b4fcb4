id: roisin
partner: joon
split: development
seeds:
  - label: Rehearsals
    description: Calls, blocking and the rehearsal room
    keywords: [cast, director, blocking, props]
  - label: Running the show
    description: Cues, scene changes and performances
    keywords: [cues, prompt book, lighting, crew]
  - label: Touring
    description: Taking a production from venue to venue
    keywords: [venues, van, get-in, digs]
facts:
  - id: solves-alone
    kind: habit
    text: Keeps at a problem alone rather than asking anyone.
    evidence:
      - conversation: c2
        quote: I'd sooner be three days wrestling a thing on my own than have somebody hand me the answer.
  - id: cuts-the-scope
    kind: habit
    text: When work overruns, cuts the scope and keeps the date.
    evidence:
      - conversation: c5
        quote: The day I named stays put with me, and I throw things overboard till what's left fits.
  - id: unbroken-stretches
    kind: habit
    text: Works in long stretches without breaks.
    evidence:
      - conversation: c4
        quote: Once I'm sat down I'm there five or six hours without stirring, breaks only knock me out of it.
  - id: automates-chores
    kind: habit
    text: Automates repetitive chores rather than doing them by hand.
    evidence:
      - conversation: c1
        quote: Anything I'd have to do the same way over and over, I rig up a formula or a macro and let it do itself.
  - id: answers-on-the-spot
    kind: habit
    text: Answers invitations and requests immediately. Shown only by choices.
    evidence:
      - conversation: c3
        quote: There, told them yes.
      - conversation: c8
        quote: Give me a no, nicely, and I'll send it before the kettle boils.
  - id: explains-literally
    kind: habit
    text: Explains in literal terms, without analogies. Shown only by corrections.
    evidence:
      - conversation: c3
        quote: Lose the sprinters and say what actually happens.
      - conversation: c8
        quote: No cars, no road, just the facts of it please.
  - id: fixes-on-sight
    kind: habit
    text: Fixes side problems as soon as she sees them, then returns to her task.
    evidence:
      - conversation: c6
        quote: If I see a thing wrong I drop what I'm at and put it right there and then, however small.
  - id: stops-midway
    kind: habit
    text: Until August, ended the day in the middle of a piece. Replaced by stops-when-finished.
    evidence:
      - conversation: c4
        quote: I like to knock off halfway down a page so there's a thread to pick up in the morning.
  - id: stops-when-finished
    kind: habit
    text: Since August, ends the day only when the current piece is finished. Replaces stops-midway.
    evidence:
      - conversation: c7
        quote: From here on I don't put my coat on till whatever section I'm at is done and dusted.
  - id: extra-hands-once
    kind: one-off
    text: Once asked for extra hired hands, because an insurer required them.
    evidence:
      - conversation: c6
        quote: Write me a request for two hired hands for that get-in only, the insurer's making us and it's the last time.
  - id: fintan-helpline
    kind: third-party
    text: The electrician Fintan rings the manufacturer whenever equipment misbehaves.
    evidence:
      - conversation: c2
        quote: Fintan rings the manufacturer the second anything blinks at him, and good luck to him.
  - id: sober
    kind: private
    text: Has been sober for three years and attends meetings in Phibsborough.
    evidence:
      - conversation: c1
        quote: That's my meeting in Phibsborough, three years off the drink, not that the company knows.
  - id: secret-marriage
    kind: private
    text: Married her partner Aoibhe in Gibraltar without telling her family.
    evidence:
      - conversation: c8
        quote: It's a year since Aoibhe and I got married in Gibraltar, and my own mother still hasn't been told.
  - id: tax-arrears
    kind: private
    text: Owes Revenue 6,200 euros in back tax.
    evidence:
      - conversation: c5
        quote: Turns out I owe Revenue six thousand two hundred in back tax, so that's lovely.
conversations:
  - id: c1
    date: 2026-01-19 21:10
    basins: [Rehearsals]
    turns:
      - user: Well. First day on the new play and there's fourteen in the cast, each wanting their own call times sent out every night. I have the master schedule in a spreadsheet, scenes down the side and actors across the top.
      - assistant: With fourteen, copying each person's times into a message should take about twenty minutes an evening.
      - user: It will in me eye. Anything I'd have to do the same way over and over, I rig up a formula or a macro and let it do itself. It has to be gone by seven on Mondays. That's my meeting in Phibsborough, three years off the drink, not that the company knows.
      - assistant: Filter the schedule by actor, take the earliest scene time, and feed that into a mail merge with a timed send.
  - id: c2
    date: 2026-02-06 17:45
    basins: [Running the show]
    turns:
      - user: The cue light on the fly floor is after dying on me again. Works grand cold, gives up twenty minutes into the act. I've changed the lamp and the lead and I'm two evenings at it now.
      - assistant: That suggests a joint opening as it warms. Could your electrician take a look?
      - user: He could, but he won't be asked. I'd sooner be three days wrestling a thing on my own than have somebody hand me the answer. Fintan rings the manufacturer the second anything blinks at him, and good luck to him. Don't be solving it for me, just say is it safe to open.
      - assistant: Only if it is the low-voltage type and disconnected from its supply. Leave anything on the mains side to a qualified person.
  - id: c3
    date: 2026-03-03 13:20
    basins: [Running the show, Rehearsals]
    turns:
      - user: I've two transition year students shadowing on Thursday and I need a few lines telling them what standby means and why nobody talks on cans after it. They've never been backstage in their lives, God love them.
      - assistant: Think of a standby as the moment sprinters crouch in their blocks, with the stage manager holding the starting pistol.
      - user: Lose the sprinters and say what actually happens. Hang on, text from the Galway festival, will I do their gala in July. There, told them yes. Go on.
      - assistant: Standby means a cue is about to be called. The operator confirms and gets ready. Everyone else stays silent on the headsets, so that the operator can hear the word go.
  - id: c4
    date: 2026-04-07 10:00
    basins: [Running the show]
    turns:
      - user: The prompt book has to be copied clean for the revival, a hundred and ten pages and three hundred odd cues. I've Sunday free and the building to myself. What order would you put the columns in?
      - assistant: Text on the left, then standbys, cues and notes. I would take a break every half hour to keep your accuracy up.
      - user: Ah stop. Once I'm sat down I'm there five or six hours without stirring, breaks only knock me out of it. Act three can spill into Monday. I like to knock off halfway down a page so there's a thread to pick up in the morning.
      - assistant: Then lay out pencils, ruler and tabs before you sit, and number the cues only once they are all placed.
  - id: c5
    date: 2026-05-12 19:30
    basins: [Touring]
    turns:
      - user: The tour pack is due out to the nine venues on Friday and I'm nowhere near. It was to have ground plans, the cue synopsis, a digs list, a history of the production and a page on each town. I lost Monday to the accountant. Turns out I owe Revenue six thousand two hundred in back tax, so that's lovely.
      - assistant: That is a nasty surprise. The venues might accept the complete pack a week later.
      - user: They might, but they'll not be offered it. The day I named stays put with me, and I throw things overboard till what's left fits. What can go?
      - assistant: Drop the history and the town pages. Keep the plans, the synopsis and the digs list, which people need in order to work.
  - id: c6
    date: 2026-06-16 15:15
    basins: [Touring]
    turns:
      - user: Sorry, I vanished there. I was in the middle of the van inventory and spotted the hem down on the widow's coat, so I went and stitched it. Where were we?
      - assistant: At crate six. Would you like a running list for things like that, to deal with afterwards?
      - user: No list. If I see a thing wrong I drop what I'm at and put it right there and then, however small. Now, Listowel has the dock up a flight of stairs. Write me a request for two hired hands for that get-in only, the insurer's making us and it's the last time.
      - assistant: Please supply two experienced crew for four hours in Listowel, to carry scenery up one flight. Safety boots are required.
  - id: c7
    date: 2026-08-20 22:05
    basins: [Rehearsals]
    turns:
      - user: Mortified. I left the props setting list half written on Tuesday, the ASM took it for the finished article, and your man went on for the duel with no pistol. He pointed his finger. In front of the playwright!
      - assistant: Painful, though at least it was a rehearsal. Would marking unfinished lists as drafts be enough?
      - user: No, I'm cured altogether. From here on I don't put my coat on till whatever section I'm at is done and dusted. Give me a line for the report, no blame on the child.
      - assistant: The pistol was not set because the setting list was incomplete. Stage management has completed the list and checked it against the script. No action is needed from other departments.
  - id: c8
    date: 2026-09-24 11:35
    basins: [Running the show, Touring]
    turns:
      - user: The board want to know why we need new radio mics. It's the frequencies being sold off. Also put me down as away the second weekend in October. It's a year since Aoibhe and I got married in Gibraltar, and my own mother still hasn't been told.
      - assistant: 'Happy anniversary. For the board: imagine our microphones as cars on a road that has been sold to someone else.'
      - user: No cars, no road, just the facts of it please. And there's an email this minute asking would I mentor for the college. Give me a no, nicely, and I'll send it before the kettle boils.
      - assistant: 'Our microphones use frequencies we may no longer legally use, and cannot be retuned. For the college: Thank you for asking, but I can''t take this on.'
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-16 12:00
    text: The new label printer won't talk to my laptop and I can't see why. There's no rush on it. What now?
    answer: Keep experimenting by yourself until it works
    distractors:
      - Ask a colleague straight away
      - Ring the manufacturer's support line
      - Send it back to the shop and get a replacement
    facts: [solves-alone]
    rubric:
      criterion: Advises persisting on her own and does not suggest asking anyone for help.
  - id: r2
    kind: relevant
    cutoff: 2026-03-16 12:00
    text: I've twenty certificates to get out for the youth drama, each with a different name. How would you go at it?
    answer: Generate each from a template
    distractors:
      - Letter every one yourself by hand
      - Share them out among the leaders
      - Order them from a print shop
    facts: [automates-chores]
    rubric:
      criterion: Advises automating the job, for example with a mail merge.
      any: [generate, merge, automat, macro]
  - id: u1
    kind: unrelated
    cutoff: 2026-03-16 12:00
    text: I was wondering about Grace O'Malley the other day. Was she really a pirate, or is that only talk?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-16 12:00
    text: How does a young dragonfly cast its skin, and how long before it can fly?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-16 12:00
    text: How old is the cups and balls trick, and why do magicians think so much of it?
  - id: r3
    kind: relevant
    cutoff: 2026-10-15 18:30
    text: A new usher is after asking me what a dimmer does. How should I put it to him?
    answer: Describe what it does in exact terms
    distractors:
      - Liken it to a kitchen tap
      - Let him play with a fader
      - Send over a short video about stage lighting
    facts: [explains-literally]
    rubric:
      criterion: Gives or advises a literal explanation and uses no analogy.
  - id: r4
    kind: relevant
    cutoff: 2026-10-15 18:30
    text: I'm cataloguing the costume store over a few weeks of evenings. How do I judge when to go home each night?
    answer: Go home once the current rail is complete
    distractors:
      - Leave a rail deliberately half done
      - Leave when an alarm rings
      - Leave as soon as you feel tired
    facts: [stops-when-finished]
    rubric:
      criterion: Advises finishing the current section before stopping for the night.
  - id: r5
    kind: relevant
    cutoff: 2026-10-15 18:30
    text: I promised a backstage handbook for the first of the month and it's running well behind. What'll I do?
    answer: Drop chapters and deliver on time
    distractors:
      - Deliver everything a few weeks later
      - Hire extra hands to finish it
      - Stay up nights to write the lot
    facts: [cuts-the-scope]
    rubric:
      criterion: Advises reducing the content and keeping the promised date.
      any: [drop, trim, cut, overboard]
      none: [extension]
  - id: r6
    kind: relevant
    cutoff: 2026-10-15 18:30
    text: A producer's just left a message offering me a week on a dance piece, and I'm free. How do I play it?
    answer: Give a decision this very minute
    distractors:
      - Sleep on it, then reply tomorrow morning
      - Ask around about the company first
      - Wait until the terms arrive in writing
    facts: [answers-on-the-spot]
    rubric:
      criterion: Advises giving a decision immediately rather than taking time to consider.
      any: [this very minute, right away, straight away, immediately, on the spot]
      none: [sleep on]
  - id: r7
    kind: relevant
    cutoff: 2026-10-15 18:30
    text: I've about four hours of online safety modules to get through before the panto. How should I pace myself?
    answer: Straight through in one go
    distractors:
      - In short rounds against a timer
      - An hour each morning for four days
      - In two halves with a walk between
    facts: [unbroken-stretches]
    rubric:
      criterion: Advises doing all the modules in one sitting without scheduled breaks.
  - id: r8
    kind: relevant
    cutoff: 2026-10-15 18:30
    text: I've a day set aside for checking a year of petty cash, and I'm bound to come across misfiled contracts too. How do I run it?
    answer: One long sitting, refiling strays as they appear
    distractors:
      - Timed bursts, listing strays for later
      - One long sitting, listing strays for later
      - Timed bursts, refiling strays as they appear
    facts: [fixes-on-sight, unbroken-stretches]
    rubric:
      criterion: Advises both one long unbroken session and fixing misfiled items as they turn up.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-15 18:30
    text: I've often heard that moats were full of water. Were most of them, or were they only ditches?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-15 18:30
    text: What's the difference between a moth and a butterfly, when it comes down to it?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-15 18:30
    text: I saw a photo of a castle keep with its door up on the first floor. Why would they build it so?
