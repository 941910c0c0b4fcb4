format: 1
description: Invented people and their ways of working, in pairs with opposite habits.
credit: The personas, their conversations and their labels are model-written.
