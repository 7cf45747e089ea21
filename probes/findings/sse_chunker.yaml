stream-chunks-lose-whitespace:
  title: Streamed replies lose the spaces and line breaks between sentences
  cause: The text is split at the whitespace after a full stop, ! or ?, and no chunk keeps it.
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Helpers/SseChunker.cs
  symbol: SentenceSplit
  issue: 743
  reach: chat
  through: ChatbotController and ChatbotHub
  inputs: all
  theme: slips
