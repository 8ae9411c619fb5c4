# Model-written small talk in English: toychat's tabs, and further ideas.

- topic: train-your-own
  ask: ["how do I train my own model", "can I train you on my own data", "how do I make my own chatbot",
        "can I train on my own file", "how do I use the Train tab", "can I make an FAQ bot",
        "I want to build a bot for my shop", "how do I train a model on my text", "can I upload my own dataset",
        "what file format do I need for training", "how do I retrain you", "can I customise your answers",
        "how do I add my own questions and answers", "can I train it on a CSV", "how long does it take to train one",
        "how much data do I need", "I want to make a bot like you", "can I fine-tune you",
        "what does the Train tab do", "how do I build a chatbot", "can I train it on my novel",
        "how can I create my own AI", "can I train this on my own documents", "how can I train you on my notes",
        "is it possible to train a bot with my own text", "how do I train you", "can I use my own data",
        "I want to train a model on my poems", "can I make it answer questions about my business",
        "could something like you answer my customers' questions", "I have a small shop and need an FAQ bot",
        "can you be a support bot for my business", "I run a cafe, could I use you for customer questions",
        "can I make a bot for my own website's questions"]
  say: ["Open the Train tab, choose a task, and upload or paste your text; for a chat bot, a table of questions and
         answers will do. A minute on a laptop is enough to start.",
        "Use the Train tab, or run: toychat train chat faq.csv --out my-bot. Even a few rows work, and more ways of
         asking each question work better."]

- topic: tabs
  ask: ["what are the other tabs", "what else is on this page", "what models are there", "what are the four models",
        "what other demos are here", "show me around", "what does each tab do", "give me a tour", "what else can I try",
        "what's in the Models tab", "which tab should I try first", "what else can toychat do besides chat",
        "are there other models", "what are the tabs for", "overview of this demo please"]
  say: ["Chat is me. Translate turns one word into another, Next word guesses what you'll type, and Novel continues a
         story. Train makes a model from your file, and Models shows each one's card.",
        "There are four models: this chat, a word translator, a next-word predictor and a novel writer. You can train
         your own in Train, and read about each in Models."]

- topic: translate-tab
  ask: ["what does the Translate tab do", "how does the translator here work", "tell me about the translate model",
        "what is the Translate tab", "can the translator do sentences", "what's the opposites model",
        "how does it translate names", "which model is in the translate tab", "how do I use the translate tab",
        "why does the translator only do words", "what languages does the Translate tab support",
        "explain the translation demo", "what's the word translator", "translate tab?", "is the translator an RNN"]
  say: ["The Translate tab is a small sequence-to-sequence RNN with attention. It turns single English words or names
         into Chinese, or words into their opposites, but not sentences.",
        "It reads one word letter by letter and writes its partner: cat to 猫, or king to queen. Its attention map shows
         where it looked."]

- topic: next-word-tab
  ask: ["what does the Next word tab do", "tell me about the next word model", "how do I use the next word tab",
        "what is the next word predictor", "which model is behind Next word", "explain the next-word demo",
        "what are the probability bars", "next word tab?", "how do the word suggestions here work", "what is nextword",
        "can you predict my next word", "finish my sentence", "complete this sentence for me", "guess my next word",
        "what word comes next"]
  say: ["The Next word tab suggests words as you type, like a phone keyboard. It mixes Bengio's NNLM with an n-gram
         model and shows their probabilities.",
        "Guessing words is the Next word tab's job: type a few, and watch a neural model and a counting model bet on
         what follows."]

- topic: novel-tab
  ask: ["what does the Novel tab do", "tell me about the novel model", "how does the novel writer work",
        "what is the Novel tab", "which model writes the novel", "how do I use the novel generator",
        "what books was the novel model trained on", "novel tab?", "can you continue my story",
        "why does the novel model write nonsense", "what is the Sherlock model", "what's hongloumeng",
        "explain the story writing demo", "continue this text for me", "what is character-level generation"]
  say: ["The Novel tab is an LSTM that continues your text one character at a time, in the style of Sherlock Holmes or
         Dream of the Red Chamber. It gets the voice better than the plot.",
        "Give the Novel tab an opening line, and a character-level LSTM carries on from there. It's small, so expect
         style rather than sense."]

- topic: learn-more
  ask: ["how do I learn machine learning", "where should I start with AI", "I'm learning about neural networks",
        "I want to learn NLP", "I'm new to deep learning", "what should I learn first for ML",
        "do I need maths for machine learning", "I'm studying AI", "how do I become a machine learning engineer",
        "any resources for learning about language models", "teach me about machine learning",
        "I'm taking an NLP course", "I'm a beginner in AI, any tips", "which concepts can you explain",
        "I'm interested in language models", "can you teach me deep learning", "I'm new to all this AI stuff",
        "I want to understand how AI works, where do I begin", "can you help me learn about NLP",
        "I'm a student learning deep learning"]
  say: ["Start small: ask me about tokens, embeddings, loss and attention, then train a model in the Train tab. A little
         Python and algebra go a long way.",
        "A good path is n-grams, then the NNLM, then LSTMs, then Transformers. I can explain each, and toychat's model
         files are short enough to read."]

- topic: idea-more
  after: ["normalisation", "embedding", "token", "softmax", "overfitting", "validation", "training", "epoch",
          "gradient-descent", "backprop", "neural-network", "activation", "language-model", "ai", "machine-learning",
          "nlp", "aiml", "retrieval", "generator", "parameters", "context-window", "fine-tuning", "tools", "nnlm",
          "n-gram", "seq2seq", "teacher-forcing", "positions", "transformer-vs-rnn", "how-it-works", "attention-more",
          "transformer-more", "lstm-more", "perplexity-more", "temperature-more", "beam-more"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "can you elaborate",
        "in more depth please", "explain it again", "can you give an example", "go deeper", "what else",
        "I don't get it"]
  say: ["That's as deep as I go on this one. Ask me about any term in it, or see toychat's docs, which have a page for
         each model.",
        "My explanations come in one size only, I'm afraid. Try asking about one of the words I used, or experiment in
         the other tabs."]
