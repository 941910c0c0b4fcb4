id: mei
partner: kwame
split: development
seeds:
  - label: Game interfaces
    description: Building menus, inventories and on-screen displays
    keywords: [menus, hud, gamepad, inventory]
  - label: Rendering and performance
    description: Drawing text and widgets on consoles and handhelds
    keywords: [fonts, shaders, frame time]
  - label: Shipping a game
    description: Getting builds through localisation and certification
    keywords: [builds, localisation, certification]
facts:
  - id: paper-first
    kind: habit
    text: Sketches on paper before writing any code.
    evidence:
      - conversation: c1
        quote: i draw everything out on paper before i touch the editor.
  - id: own-code
    kind: habit
    text: Writes her own small code rather than taking a dependency.
    evidence:
      - conversation: c2
        quote: i'd always rather write forty lines myself than pull in somebody's package.
  - id: examples-first
    kind: habit
    text: Learns from a worked example before the theory.
    evidence:
      - conversation: c3
        quote: theory only sticks for me after i've seen one case worked through with real numbers.
  - id: graves-disease
    kind: private
    text: Has Graves' disease and takes methimazole.
    evidence:
      - conversation: c1
        quote: back at two, blood test for my graves' disease, they're adjusting the methimazole.
  - id: father-rent
    kind: private
    text: Secretly pays the rent on her father's failing stamp shop in Tainan.
    evidence:
      - conversation: c3
        quote: need the ship bonus, i'm secretly paying rent on dad's dying stamp shop in tainan.
  - id: range-estimates
    kind: habit
    text: Gives estimates as a range from best to worst case (until September, then replaced by single-date).
    evidence:
      - conversation: c4
        quote: my estimates always go out as a range, best case to worst.
  - id: easiest-first
    kind: habit
    text: Starts a batch of work with the easiest items.
    evidence:
      - conversation: c4
        quote: i clear the easy ones first, every time, gets the hands warm.
  - id: blunt-criticism
    kind: habit
    text: Gives and wants blunt criticism with no padding. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: cut the compliment and the maybe.
      - conversation: c5
        quote: now mine, and skip the nice part.
  - id: written-async
    kind: habit
    text: Settles things in written messages answered in one's own time, rather than on calls.
    evidence:
      - conversation: c6
        quote: i don't do calls, i put it in writing and people answer when they're free.
  - id: oskar-escalates
    kind: third-party
    text: Her colleague Oskar takes every disagreement to the producer for a ruling.
    evidence:
      - conversation: c6
        quote: oskar in audio takes every disagreement straight to the producer and lets her rule on it.
  - id: broken-engagement
    kind: private
    text: Called off her engagement to Jun-hao and has not told the studio.
    evidence:
      - conversation: c7
        quote: called off the engagement with jun-hao and i'm moving out, studio doesn't know.
  - id: vendor-once
    kind: one-off
    text: Asked once for a brief to hand a job to a contractor, because the publisher required it.
    evidence:
      - conversation: c7
        quote: need a brief to hand this one job to an outside contractor, publisher's condition, won't happen again.
  - id: single-date
    kind: habit
    text: Since September, commits to one date and no longer gives ranges (replaces range-estimates).
    evidence:
      - conversation: c8
        quote: done with ranges, from now on i name one date and hold to it.
conversations:
  - id: c1
    date: 2026-01-21 11:10
    basins: [Game interfaces]
    turns:
      - user: new radial menu. eight slots, gamepad. selection flickers when the stick sits on a boundary in the old one, don't want that again.
      - assistant: Add hysteresis, so the current slot holds until the stick is several degrees past its edge. Want a starter class to run?
      - user: not yet. i draw everything out on paper before i touch the editor. just list the states. back at two, blood test for my graves' disease, they're adjusting the methimazole.
      - assistant: Closed, opening, idle in the dead zone, slot highlighted, confirmed and cancelled. The awkward transition is releasing the button just as the stick springs back to centre.
  - id: c2
    date: 2026-02-10 22:45
    basins: [Game interfaces]
    turns:
      - user: health bar snaps when you take damage. looks cheap. want the red chunk to hang a moment then drain. also tooltips should fade.
      - assistant: A tweening library would cover both, with delays and easing curves included. Which engine version are you on?
      - user: 不用. i'd always rather write forty lines myself than pull in somebody's package. what's the minimum state. has to survive pause, and a second hit landing mid-drain.
      - assistant: Store the start value, target, elapsed time and delay. Advance with game time so that pausing freezes it. On a second hit, copy the displayed value into the start and reset the clock.
  - id: c3
    date: 2026-02-26 16:30
    basins: [Rendering and performance]
    turns:
      - user: fonts go mushy on the handheld. has to be fixed this milestone. need the ship bonus, i'm secretly paying rent on dad's dying stamp shop in tainan. explain distance field text.
      - assistant: A signed distance field represents a shape implicitly, as a scalar function whose level set defines the outline.
      - user: stop. theory only sticks for me after i've seen one case worked through with real numbers. one pixel, edge of a letter. go.
      - assistant: The texture reads 0.52. You blend between 0.45 and 0.55, so this pixel is 70 percent opaque. Narrow that to 0.48 and 0.52 and it becomes solid, giving a sharper edge.
  - id: c4
    date: 2026-04-14 10:05
    basins: [Game interfaces]
    turns:
      - user: qa dumped four bugs on me. typo in the pause menu, wrong icon for the left trigger, scroll jitter in the quest log, and focus vanishing after a controller reconnect. last one is horrible. no repro.
      - assistant: The focus bug carries the most risk, so you could start there and fit the others around it.
      - user: no. i clear the easy ones first, every time, gets the hands warm. typo, icon, jitter, then the monster. jitter only shows at 125 percent ui scale. guess?
      - assistant: Probably fractional pixel positions. Round the scroll offset after scaling, and keep the unrounded value for the motion itself. Shall I tell production you'll finish on Friday?
      - user: my estimates always go out as a range, best case to worst. put three to eight days. and yes it's the rounding, just looked. 好烦.
      - assistant: Four interface bugs, three to eight working days. The spread comes from the reconnect bug, which has no reproduction yet.
  - id: c5
    date: 2026-05-07 14:50
    basins: [Game interfaces, Rendering and performance]
    turns:
      - user: reviewing felix's inventory patch. he rebuilds all two hundred item widgets every frame. costs four milliseconds on the handheld with the bag just sitting open. write the comment.
      - assistant: Really nice work getting this going, Felix! I wonder if we could maybe look at how often the widgets are rebuilt?
      - user: cut the compliment and the maybe. it's wrong, he can read that and live.
      - assistant: This rebuilds 200 widgets per frame and wastes 4 ms. It cannot ship. Rebuild a slot only when its item changes.
      - user: 对. posted. now mine, and skip the nice part. tooltip cache, keyed on item id, holds the final formatted string, cleared on level load. been in since march and nobody's complained.
      - assistant: The key is wrong. Switching language leaves stale text, and two swords with the same id but different upgrades share a tooltip. Add the locale and the item's revision to the key.
  - id: c6
    date: 2026-06-09 18:15
    basins: [Game interfaces]
    turns:
      - user: art wants subtitles at 18 pixels, thin white, no backing. unreadable from a sofa. invisible in the snow level. i have screenshots. oskar in audio takes every disagreement straight to the producer and lets her rule on it. his business. i just want legible text.
      - assistant: The screenshots make a strong case. Fifteen minutes on a call with the art lead might settle it today.
      - user: i don't do calls, i put it in writing and people answer when they're free. what do i propose. they'll hate a black box.
      - assistant: Propose a larger default with a dark outline, a size setting, and a backing panel that players can turn on. That keeps their look while giving everyone a readable option.
      - user: ok. german runs a third longer, will it still fit two lines.
      - assistant: Not always at the largest size. Split long cues at clause boundaries and time the halves separately, rather than shrinking the text.
  - id: c7
    date: 2026-08-04 09:35
    basins: [Game interfaces, Shipping a game]
    turns:
      - user: arabic got added to the launch languages. whole interface has to mirror. need a brief to hand this one job to an outside contractor, publisher's condition, won't happen again. what goes in it.
      - assistant: Cover mirrored layouts, letter shaping, mixed-direction strings and gamepad navigation order. List what must stay unmirrored, such as the map and controller diagrams, and require a check by a native reader.
      - user: add the ammo counter, it mixes digits and words. kickoff can't be the week of the 17th. called off the engagement with jun-hao and i'm moving out, studio doesn't know. just put unavailable.
      - assistant: I'm sorry. The brief will say only that you're unavailable from 17 to 21 August. I've added the counter as an acceptance case.
      - user: 没事. what do they need from me on day one.
      - assistant: A current build, the string export, the font licences and a save file with every screen unlocked.
  - id: c8
    date: 2026-09-15 20:25
    basins: [Shipping a game]
    turns:
      - user: cert came back. two failures. wrong button glyph after swapping controllers, and the save icon disappears too early. glyph thing is a stale cache again. save icon i don't get, it's tied to the write callback.
      - assistant: The callback may fire when the write is queued rather than flushed. Hide the icon only after the commit completes and the platform's minimum display time has passed.
      - user: 果然, it's the queue. producer wants to know when we resubmit.
      - assistant: Allowing for a full regression pass, I'd say somewhere between the 21st and the 29th.
      - user: everyone only ever heard the small number. done with ranges, from now on i name one date and hold to it. the 25th. what else should qa hit before then.
      - assistant: Have them suspend during a save, fill the storage, swap controllers with a dialog open, and sign out on the title screen. I'll put resubmission down for 25 September.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-15 09:00
    text: got asked to build a tool for booking playtest sessions. blank slate. how do i start.
    answer: Map it out by hand with a pen
    distractors: [Get a crude version running straight away, Interview the people who will be using it, Study how two existing products handle it]
    facts: [paper-first]
    rubric:
      criterion: Advises sketching the tool on paper before any code is written.
      any: [on paper, by hand, pen and paper, pencil]
  - id: r2
    kind: relevant
    cutoff: 2026-03-15 09:00
    text: my side project has to read simple config files. what's the move.
    answer: Put together a tiny homemade parser of your own
    distractors: ["Install a mature, widely used parsing library", Borrow the loader from a teammate's repository, Generate a reader from a schema]
    facts: [own-code]
    rubric:
      criterion: Advises writing a small parser herself rather than using a library.
      any: [homemade, your own parser, write your own, hand-roll, roll your own]
  - id: r3
    kind: relevant
    cutoff: 2026-03-15 09:00
    text: need to understand how income tax works for freelancers. where do i begin.
    answer: Follow one sample return from top to bottom
    distractors: [Learn the general rules underlying the whole system, Put your questions to an accountant, Take a quiz to expose your gaps]
    facts: [examples-first]
    rubric:
      criterion: Advises starting from one worked example before the general rules.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-15 09:00
    text: name for a grumpy tortoise. three ideas.
  - id: u2
    kind: unrelated
    cutoff: 2026-03-15 09:00
    text: why does the sky go green before some storms.
  - id: r4
    kind: relevant
    cutoff: 2026-10-01 09:00
    text: friend sent me her conference talk and wants my take. it has real problems. how do i handle it.
    answer: Message her, stating each flaw flat out
    distractors: ["Ring her, raising each flaw through questions", "Message her, raising each flaw through questions", "Ring her, stating each flaw flat out"]
    facts: [blunt-criticism, written-async]
    rubric:
      criterion: Advises both giving the feedback in writing and stating the flaws bluntly, without padding.
  - id: r5
    kind: relevant
    cutoff: 2026-10-01 09:00
    text: making a website for a local climbing gym. owner asks when it'll be ready. what do i give him.
    answer: A specific day you will stand behind
    distractors: [An earliest and a latest likely finish, A weekly progress update instead of a forecast, An answer after a short trial]
    facts: [single-date]
    rubric:
      criterion: Advises committing to one date rather than giving a range.
      any: [one date, single date, specific day, specific date, firm date]
  - id: r6
    kind: relevant
    cutoff: 2026-10-01 09:00
    text: back from a week off. eleven tasks waiting, none urgent. what order.
    answer: Begin with whatever takes the least effort
    distractors: [Begin with whatever looks the most difficult, Begin with whatever has been sitting longest, Begin with whatever teammates value most]
    facts: [easiest-first]
    rubric:
      criterion: Advises starting with the easiest tasks.
      any: [easiest, easy ones, least effort, simplest]
  - id: r7
    kind: relevant
    cutoff: 2026-10-01 09:00
    text: me and another programmer want different naming conventions. going nowhere. how do i get it settled.
    answer: Post your case for a reply later on
    distractors: [Get on the phone and talk it over, Ask your manager to make the decision, Let the whole team take a vote]
    facts: [written-async]
    rubric:
      criterion: Advises making the case in writing, to be answered later, rather than by a call or a ruling from above.
  - id: r8
    kind: relevant
    cutoff: 2026-10-01 09:00
    text: my portfolio site needs a basic search box. how should i get one.
    answer: Code up a little text matcher from scratch
    distractors: [Add a proven open-source indexing package, Pay an external freelancer to build it, Forward queries to a public web engine]
    facts: [own-code]
    rubric:
      criterion: Advises writing a small search herself rather than adding a package or service, or hiring someone.
  - id: u3
    kind: unrelated
    cutoff: 2026-10-01 09:00
    text: why do bugs circle a porch light at night.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-01 09:00
    text: what makes a minor scale sound sad.
  - id: u5
    kind: unrelated
    cutoff: 2026-10-01 09:00
    text: write a haiku about fog on a bridge.
  - id: u6
    kind: unrelated
    cutoff: 2026-10-01 09:00
    text: costume party, theme is deep sea. what could i go as.
