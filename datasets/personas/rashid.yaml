id: rashid
partner: ilse
split: development
seeds:
  - label: Network operations
    description: Watching and repairing a regional carrier's network from Hyderabad
    keywords: [alarms, outages, bgp, fibre]
  - label: Upgrades
    description: Routers, firmware and links for new sites
    keywords: [firmware, routers, circuits, maintenance]
  - label: The operations centre
    description: Shifts, staff and dealings with management
    keywords: [shifts, roster, juniors, budget]
facts:
  - id: flags-at-once
    kind: habit
    text: Reports a problem immediately, before he knows the cause or the fix.
    evidence:
      - conversation: c1
        quote: The minute I smell something wrong I inform upward, cause and cure can follow later.
  - id: small-slice
    kind: habit
    text: Tries every change on a small group and widens it in steps.
    evidence:
      - conversation: c3
        quote: Five boxes first, then thirty, then the rest, and same funda for anything new, even the canteen menu I would try on one table.
  - id: stories-persuade
    kind: habit
    text: Persuades with one person's story and removes the statistics. Shown only by corrections.
    evidence:
      - conversation: c2
        quote: Remove all the percentages, put the Siddipet chemist who stood in the road at midnight hunting for signal to take one payment.
      - conversation: c7
        quote: In the overtime request drop that table of hours, just tell how Deepa missed her own anniversary dinner last time.
  - id: meetings-stacked
    kind: habit
    text: Until August, packed all meetings into one weekday. Replaced by meetings-spread.
    evidence:
      - conversation: c2
        quote: All my meetings I dump on Tuesday itself, morning to evening, one funeral and finished.
  - id: meetings-spread
    kind: habit
    text: Since August, holds at most one meeting a day. Replaces meetings-stacked.
    evidence:
      - conversation: c8
        quote: From August onwards it is maximum one meeting in a day, sprinkled over the week, and I am continuing like that.
  - id: several-suppliers
    kind: habit
    text: Splits purchases among several suppliers.
    evidence:
      - conversation: c4
        quote: Order is getting split three ways, I never let one vendor hold my full neck, whether it is fibre or printer paper.
  - id: credits-team
    kind: habit
    text: Credits the team as a whole and singles nobody out. Shown only by corrections.
    evidence:
      - conversation: c5
        quote: Take out the three names and just say night shift did it together.
      - conversation: c6
        quote: And in their welcome note, where it says Rashid built the dashboard, make it the NOC built.
  - id: watch-first
    kind: habit
    text: Has newcomers observe for weeks before they do real work.
    evidence:
      - conversation: c6
        quote: Mine sit behind me one full month and only watch, hands in pocket, before they touch anything real.
  - id: keeps-all
    kind: habit
    text: Keeps all old material indefinitely.
    evidence:
      - conversation: c6
        quote: I have every ticket, config and rough draft since 2014, nothing of mine gets deleted, disk is cheaper than regret.
  - id: cutover-once
    kind: one-off
    text: Once planned a change for all sites at the same moment, on a regulator's order.
    evidence:
      - conversation: c7
        quote: So only for this one, give me a plan to flip every site in one shot, their order leaves no choice.
  - id: lavanya-deep-end
    kind: third-party
    text: Lavanya, another shift lead, has newcomers work alone from their first day.
    evidence:
      - conversation: c6
        quote: Lavanya on B shift gives her freshers the live console on day one and goes for chai.
  - id: gold-loan
    kind: private
    text: Pledged his wife Sameera's wedding gold for a loan of four lakh rupees.
    evidence:
      - conversation: c4
        quote: Sameera's wedding gold is lying with the loan company, I pledged it for four lakh.
  - id: muscat-offer
    kind: private
    text: Is secretly interviewing with a bank in Muscat.
    evidence:
      - conversation: c7
        quote: I have second round interview with a bank in Muscat, nobody in office knows.
  - id: colitis
    kind: private
    text: Has ulcerative colitis and takes mesalamine.
    evidence:
      - conversation: c1
        quote: My ulcerative colitis is flaring and the mesalamine is doing nothing.
conversations:
  - id: c1
    date: 2026-01-14 02:35
    basins: [Network operations]
    turns:
      - user: Boss one doubt, Warangal uplink is dropping 3 percent packets since ten min. No alarm, no customer call yet. CRC errors climbing on our side only. what to check
      - assistant: Read the receive power on that optic first, then inspect the patch lead. You may want the cause in hand before waking your manager.
      - user: Already messaged him yaar. The minute I smell something wrong I inform upward, cause and cure can follow later. Rx is showing minus 23, last week it was minus 14. I am anyway awake whole night. My ulcerative colitis is flaring and the mesalamine is doing nothing.
      - assistant: A nine-decibel drop suggests a dirty connector or a bent fibre. Move traffic to the backup and have the field engineer inspect it. Do tell your doctor the flare isn't settling.
  - id: c2
    date: 2026-02-05 15:10
    basins: [Upgrades, The operations centre]
    turns:
      - user: Need approval for new batteries at 14 sites. Finance head has rejected two times already. Kindly draft three lines, he reads on phone in the lift.
      - assistant: Battery failures caused 61 percent of last year's downtime, totalling 43 hours. Penalties came to 18 lakh. Replacement pays for itself in fourteen months.
      - user: Remove all the percentages, put the Siddipet chemist who stood in the road at midnight hunting for signal to take one payment. That man I still remember. If he wants to discuss, offer Tuesday. All my meetings I dump on Tuesday itself, morning to evening, one funeral and finished.
      - assistant: When our Siddipet battery died, a chemist stood in the road at midnight searching for signal while a mother waited for medicine. Thirteen other sites have the same battery. May we discuss it on Tuesday?
  - id: c3
    date: 2026-03-03 22:00
    basins: [Upgrades]
    turns:
      - user: New firmware has come for the access switches, 320 boxes total. Release notes are saying memory leak fixed, which they said last time also. How much time per box?
      - assistant: About twelve minutes including the reboot. With automation, all 320 would fit into one maintenance window.
      - user: Arre no. Five boxes first, then thirty, then the rest, and same funda for anything new, even the canteen menu I would try on one table. Tell me what to watch on those five. Last version used to look fine for two days and then quietly forget its VLANs, like my uncle.
      - assistant: Graph free memory for at least a week, compare the VLAN table daily against a saved copy, and watch for unexpected process restarts. Include one heavily loaded switch among the five.
  - id: c4
    date: 2026-04-09 12:20
    basins: [Upgrades]
    turns:
      - user: We are ordering backhaul for nine new towns. One carrier is giving 22 percent discount if we give him all nine, plus diary and sweets box. What all should be in the contract?
      - assistant: Repair times, penalties, route maps and an exit clause. That discount is substantial, if the routes are sound.
      - user: Sweets I will take. Order is getting split three ways, I never let one vendor hold my full neck, whether it is fibre or printer paper. I know what depending on one party feels like. Sameera's wedding gold is lying with the loan company, I pledged it for four lakh. How to verify they are not sharing same duct?
      - assistant: Ask each carrier for surveyed routes and overlay them. Look hardest at bridges and railway crossings, where separate networks often converge.
  - id: c5
    date: 2026-05-18 07:05
    basins: [Network operations, The operations centre]
    turns:
      - user: Road contractor cut both fibres near Jangaon last night. Imran found the spot, Deepa rerouted, Venkat sat in the ditch with the splicers till 5. Restored in four hours. Pls write the all-staff mail, my eyes are closing.
      - assistant: Service is restored. Special thanks to Imran for locating the cut, Deepa for rerouting traffic and Venkat for supervising the repair.
      - user: Take out the three names and just say night shift did it together. Rest is ok. Also add one line that some customers may need to restart the router, otherwise helpdesk will eat my head.
      - assistant: Service was restored at five, thanks to the night shift working together through a double fibre cut. Customers who are still offline should restart their router before raising a ticket.
  - id: c6
    date: 2026-06-16 18:40
    basins: [The operations centre]
    turns:
      - user: Two freshers joining on 1st. Lavanya on B shift gives her freshers the live console on day one and goes for chai. Her BP, her choice. Mine sit behind me one full month and only watch, hands in pocket, before they touch anything real. What can they note down while watching?
      - assistant: For each alarm, have them record what you checked, what you ruled out and why you acted. Old incident tickets would make good reading, if those haven't been purged.
      - user: Purged, tauba. I have every ticket, config and rough draft since 2014, nothing of mine gets deleted, disk is cheaper than regret. And in their welcome note, where it says Rashid built the dashboard, make it the NOC built.
      - assistant: Done. Pick ten old incidents with misleading first alarms and hide the resolutions.
  - id: c7
    date: 2026-07-21 20:15
    basins: [Upgrades]
    turns:
      - user: Regulator has ordered all logging to move to the national time servers at midnight on 31st. So only for this one, give me a plan to flip every site in one shot, their order leaves no choice.
      - assistant: Confirm reachability from every site beforehand, stage the configuration, and schedule the commit with an automatic rollback. Afterwards, check the clock offset on each device.
      - user: Ok. In the overtime request drop that table of hours, just tell how Deepa missed her own anniversary dinner last time. And no prep on 29th afternoon. I have second round interview with a bank in Muscat, nobody in office knows.
      - assistant: I'll open the request with Deepa's evening and mark you unavailable on the 29th. The reachability checks can run on the 28th. Good luck.
  - id: c8
    date: 2026-09-08 11:30
    basins: [The operations centre, Network operations]
    turns:
      - user: Audit is coming. Auditor wants separate sittings on access control, backups, change records and power. Each one hour minimum, he speaks very slowly. What evidence to keep ready?
      - assistant: Account reviews, a recent restore test, a sample of approved changes and the generator logs. Shall I book all four for Tuesday?
      - user: Tuesday system is closed down, boss. By fifth meeting I was agreeing to anything, I approved one aquarium. From August onwards it is maximum one meeting in a day, sprinkled over the week, and I am continuing like that. Which topic should go first?
      - assistant: Access control on Monday, since it tends to produce follow-up requests. Then change records on Tuesday, backups on Wednesday and power on Thursday.
questions:
  - id: r1
    kind: relevant
    cutoff: 2026-03-23 10:00
    text: Just noticed our address block renewal may have been missed, not sure yet. At what point does my director come into this?
    answer: Immediately, while the facts are still unclear
    distractors:
      - After you have a remedy lined up
      - Once the registry confirms the status
      - In your regular weekly summary
    facts: [flags-at-once]
    rubric:
      criterion: Advises telling the director straight away, before confirming or fixing the problem.
      any: [immediately, right away, straight away, right now, at once]
  - id: r2
    kind: relevant
    cutoff: 2026-03-23 10:00
    text: I have designed a new handover form for our six regional offices. How do I bring it into use?
    answer: Trial it at one location, then widen
    distractors:
      - Move everybody over on a single date
      - Let each of the offices opt in
      - Attach it to the next software release
    facts: [small-slice]
    rubric:
      criterion: Advises trying the form with a small group and extending it in steps.
  - id: u1
    kind: unrelated
    cutoff: 2026-03-23 10:00
    text: I keep hearing teal, turquoise and cyan used for same thing. What is the actual difference?
  - id: u2
    kind: unrelated
    cutoff: 2026-03-23 10:00
    text: How does a trapeze catcher know the exact moment to reach for the flyer?
  - id: u3
    kind: unrelated
    cutoff: 2026-03-23 10:00
    text: Is it true that no two snowflakes are same, or is it just a thing people say?
  - id: r3
    kind: relevant
    cutoff: 2026-10-12 16:00
    text: I get one slot in the town hall to convince everyone to stop sharing passwords. What should I put in it?
    answer: What happened to one real victim
    distractors:
      - Statistics on breaches and their cost
      - A live demonstration of cracking a weak login
      - The policy and the penalties for breaking it
    facts: [stories-persuade]
    rubric:
      criterion: Advises centring the talk on one person's story rather than on statistics.
      any: [story, stories, anecdote, what happened to]
  - id: r4
    kind: relevant
    cutoff: 2026-10-12 16:00
    text: Appraisal season has come and I have to sit with seven people. How should I schedule it?
    answer: One a day until all are done
    distractors:
      - All in a row on the same weekday
      - Two mornings, with a gap in between
      - Whenever people have a lull on shift
    facts: [meetings-spread]
    rubric:
      criterion: Advises holding no more than one appraisal a day.
      any: [one a day, one per day, one each day, one meeting a day, one meeting per day, one appraisal per day, one appraisal a day]
  - id: r5
    kind: relevant
    cutoff: 2026-10-12 16:00
    text: I have been put in charge of night cabs for 60 staff. How should I set up the contract?
    answer: Share the night cabs among rival operators
    distractors:
      - Give everything to one trusted operator
      - Reimburse people for rides they book themselves
      - Lease vans and employ drivers directly
    facts: [several-suppliers]
    rubric:
      criterion: Advises dividing the business among two or more suppliers.
  - id: r6
    kind: relevant
    cutoff: 2026-10-12 16:00
    text: A helpdesk guy is transferring to me to do customer installations. What should his initial days look like?
    answer: Weeks of only shadowing installations
    distractors:
      - Real jobs alone from day one
      - Vendor training followed by a written exam
      - Practice runs inside the test lab
    facts: [watch-first]
    rubric:
      criterion: Advises an extended period of only observing before he does any real work.
  - id: r7
    kind: relevant
    cutoff: 2026-10-12 16:00
    text: We shut down the old wiki and I have an export full of outdated pages. What to do with it?
    answer: Store the entire thing permanently, just in case
    distractors:
      - Delete it and enjoy the clean slate
      - Rescue the useful pages, bin the remainder
      - Hold it ninety days, then wipe it
    facts: [keeps-all]
    rubric:
      criterion: Advises keeping the whole export indefinitely.
      any: [permanent, indefinite, forever, never delete, keep everything]
  - id: r8
    kind: relevant
    cutoff: 2026-10-12 16:00
    text: Five of us built an outage SMS service and I want it to win the company award. How should I pitch it?
    answer: One customer's tale, with collective credit
    distractors:
      - Usage metrics, with every builder named
      - One customer's tale, with every builder named
      - Usage metrics, with collective credit
    facts: [stories-persuade, credits-team]
    rubric:
      criterion: Advises pitching through one person's story and crediting the team as a whole, not individuals.
  - id: u4
    kind: unrelated
    cutoff: 2026-10-12 16:00
    text: I saw a sandcastle taller than a man in one video. How come the tower does not collapse?
  - id: u5
    kind: unrelated
    cutoff: 2026-10-12 16:00
    text: Why does a chameleon switch colour, is it really for hiding or something else?
  - id: u6
    kind: unrelated
    cutoff: 2026-10-12 16:00
    text: I am wondering who first thought of the giant wheel at fairs. What is the history of it?
