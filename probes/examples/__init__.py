"""GA's own examples

Each skill of the chatbot lists example prompts, which the router compares a question with. A skill that
cannot answer its own example fails on exactly the questions that are sent to it. The skills and their
examples are found by reflection, so a new one is checked as soon as it exists. Tool descriptions have worked
examples too, which a model reads before it calls the tool.
"""

SECTIONS = (
    "answers",
    "right_answers",
    "chord_info",
    "front_door",
    "gates",
    "hints",
    "descriptions",
    "streaming",
)
