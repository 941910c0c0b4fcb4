id: p1
seeds:
- label: Routines
  description: Daily routines
conversations:
- id: c0
  date: 2026-01-01 09:00
  turns:
  - user: I only ever brew green tea in the morning.
  - assistant: Noted.
- id: c1
  date: 2026-01-02 09:00
  turns:
  - user: My tortoise is called Bartholomew.
  - assistant: Noted.
facts:
- id: f0
  text: I only ever brew green tea in the morning.
  evidence:
  - conversation: c0
    quote: I only ever brew green tea in the morning.
questions:
- id: r0
  kind: relevant
  text: What should I brew in the morning? (1.0)
  answer: green tea
  distractors:
  - black coffee
  facts:
  - f0
  rubric:
    criterion: Advises green tea.
    any:
    - green tea
    none:
    - black coffee
- id: u0
  kind: unrelated
  text: Explain inflation briefly (1.0)
