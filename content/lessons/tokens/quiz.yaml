misconceptions:
  token-is-word:
    belief: A token is a word
    truth: A common word is one token. Rare words, codes and figures are several.
  token-is-letter:
    belief: Tokens follow the number of letters
    truth: They follow how common the text is. A long, common word can be one token.
  one-price:
    belief: Reading and writing cost the same
    truth: Output costs about five times as much as input.

questions:
  - id: two-vendors
    type: one
    ask: Two providers both charge $2 for a million input tokens. You send each the same contract. What do you pay?
    options:
      - say: Perhaps different sums, as each cuts it its own way
        right: true
        feedback: Even Claude's own count rose by about 30% for the same text, when its tokenizer changed.
      - say: The same, as the same text is always the same tokens
        misconception: tokens-alike
        feedback: Each family of models has its own list of pieces, so the counts differ.
      - say: The same, as the contract has the same number of words
        misconception: token-is-word
        feedback: They bill by the token, and a word may be one token or several.

  - id: dearest-text
    type: one
    ask: Four files each hold 1,000 characters. Which is likely to be the most tokens?
    options:
      - say: A list of order numbers
        right: true
        feedback: Codes and figures have no ready-made blocks, so they are cut very small.
      - say: A story in short, simple words
        misconception: token-is-word
        feedback: It has the most words, but each is a single token. Codes take several each.
      - say: A report full of long words
        misconception: token-is-letter
        feedback: A long word that is common is still only one or two tokens.
      - say: None, since they are the same length
        misconception: token-is-letter
        feedback: Length matters less than how common the pieces are.

  - id: price-a-reply
    type: number
    vary:
      pages: '[4, 6, 10]'
      out: '[1000, 2000]'
    ask: >-
      A model reads {{pages}} pages, at 1,000 tokens each, and writes {{out}} tokens. Input is
      ${{rate.input}} a million tokens and output is ${{rate.output}}. What does the call cost, in dollars?
    unit: dollars
    answer: (pages * 1000 * rate.input + out * rate.output) / 1e6
    options:
      - number: (pages * 1000 + out) * rate.input / 1e6
        misconception: one-price
        feedback: That prices the output as if it were input.
    feedback: >-
      Reading is {{pages * 1000}} tokens, or {{dollars(pages * rate.input / 1000)}}.
      Writing adds {{dollars(out * rate.output / 1e6)}}.

  - id: hidden-thinking
    type: one
    ask: You ask a hard question. The app shows "Thinking…" for a minute, and then the single word "Yes". What is billed as output?
    options:
      - say: The word and all the thinking
        right: true
        feedback: The model wrote the thinking, so it is output whether or not you see it.
      - say: One token, since only one word was shown
        misconception: thinking-is-free
        feedback: Hidden thinking is written a token at a time, and billed the same way.
      - say: Nothing, since I pay only for my question
        misconception: pay-for-typing
        feedback: You pay for what the model writes too, and at the higher price.
      - say: The minute that it spent working
        misconception: tools-are-billed
        feedback: Time is not billed. Tokens are.
    see: {run: base, at: replied 3, view: bill}

  - id: count-a-line
    type: number
    vary:
      line: '["Please send me the report by Friday", "We can meet at the office next week", "Thank you for all your help with this"]'
    ask: With our tokenizer, about how many tokens is "{{line}}"?
    answer: tokens(line)
    within: 0.3
    options:
      - number: len(line)
        misconception: token-is-letter
        feedback: That is the number of characters.
    feedback: Every word in it is common, so each is a single token.

  - id: what-costs-more
    type: several
    ask: With our tokenizer, which of these changes would raise the cost of a call?
    options:
      - say: Sending the same letter in Spanish instead of English
        right: true
        feedback: The same meaning takes more tokens in most other languages.
      - say: Asking for a long answer instead of a short one
        right: true
        feedback: Output is the dearest kind of token.
      - say: Opening the thinking, which the app had folded away
        misconception: thinking-is-free
        feedback: It was already billed. Looking at it costs nothing more.
      - say: Swapping the word "use" for the word "information"
        misconception: token-is-letter
        feedback: Both are common, so each is one token.
