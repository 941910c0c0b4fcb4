dataset: data
models:
  reader: scripted/blind
  summary: scripted/builder
  update: scripted/builder
retries: 0
builds: 1
