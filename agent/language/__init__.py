"""The one place where each piece of language is parsed. Pure: no I/O and no state.

clauses     a message cut into the parts that may each be a request
date_ranges "February 23 to 28", "Monday and Wednesday", "in March", "next week"
days        dates, holidays and "next Friday"
formatting  days, times and head counts as the bot says them
links       web addresses in text
meals       what a meal cost, who came and what they ate
negation    whether something is refused, waived or neither
numbers     number words and ordinals
party       how many are coming
personal    allergies, diets and the like; their wordings are in personal_phrases
politeness  greetings, "could you please", thanks and goodbyes
prices      price words, `$$` and budgets, as price bands
references  "it", "the second one" or a name
scanner     a message that is used up phrase by phrase, for the parsers here
shorthand   texting's abbreviations
surprises   "don't tell him, it's a surprise"
time_spans  "from 6 to 8", "after 5pm", "an hour and a half"
times       clock times and meals
weekdays    days of any week: "Mon-Thu", "weekends"
when        days, times and party together, from one message
yes_no      assent and refusal

`now` is always the local time where the restaurant is. Nothing here guesses: a phrase with two
fair readings gives both, likeliest first, and the caller asks. Public pattern strings are in lower
case, and those that hold alternatives at the top level must be put in a group.
"""
