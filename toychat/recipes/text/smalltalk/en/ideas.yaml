# Model-written small talk in English: the networks that toychat is made of, and how they write.

- topic: attention
  ask: ["what is attention", "explain attention", "how does attention work", "what is self-attention",
        "what's the attention mechanism", "attention mechanism?", "tell me about attention in neural networks",
        "what are queries, keys and values", "what does attention do in a transformer", "explain self attention simply",
        "what is multi-head attention", "what are attention heads", "why is attention useful",
        "what is cross attention", "whats atention", "what do attention weights mean", "I don't understand attention",
        "what is an attention map", "can you explain how attention works like I'm five",
        "what's scaled dot-product attention", "attention", "why does attention matter",
        "could you explain the attention mechanism to me", "how does self-attention actually work",
        "what does attention mean in machine learning", "what is attention in AI", "what's the idea behind attention"]
  say: ["Attention lets a model look over all the input and weigh which parts matter right now. It scores each position,
         turns the scores into weights, and takes a weighted mix.",
        "With attention, each token asks a question (a query), compares it with every token's label (a key), and blends
         their contents (values) by how well they match. Several heads can do this side by side."]

- topic: attention-more
  after: ["attention"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["In \"the cat slept because it was tired\", attention lets \"it\" draw on \"cat\". The Translate tab shows real
         attention maps, letter by letter.",
        "Think of reading with a highlighter: for each word you write, you mark the few input words that matter. The
         model learns where to mark."]

- topic: transformer
  ask: ["what is a transformer", "explain transformers", "how does a transformer work",
        "what's the transformer architecture", "tell me about transformer models", "transformer?",
        "what is a transformer in AI", "why are transformers so popular", "what is \"attention is all you need\"",
        "how do transformers process text", "whats a transfomer", "what's inside a transformer block",
        "explain the transformer in simple terms", "what is a transformer neural network",
        "what does the T in GPT stand for", "what's a decoder-only transformer", "can you teach me about transformers",
        "who invented the transformer", "can you explain what a transformer is", "how do transformers work",
        "what are transformers", "give me a quick explanation of the transformer model",
        "what exactly is a transformer in machine learning", "what is a causal mask"]
  say: ["A Transformer is a network, introduced in 2017, that stacks attention and small feed-forward layers. Every
         token can look at the others directly, so it trains in parallel and scales very well.",
        "It's the design behind most modern language models, from the 2017 paper \"Attention Is All You Need\": layers
         of attention let tokens share information, with no step-by-step recurrence."]

- topic: transformer-more
  after: ["transformer"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["Each layer has two steps: tokens gather information from each other by attention, then each is processed on its
         own. Repeat a few times, and predict the next token.",
        "Picture a meeting where every word listens to the others, then updates its own notes. Each layer is one round
         of that meeting."]

- topic: transformer-vs-rnn
  ask: ["what's the difference between a transformer and an LSTM", "transformer vs RNN",
        "why did transformers replace RNNs", "is a transformer better than an LSTM", "LSTM or transformer",
        "compare RNNs and transformers", "how is attention different from recurrence",
        "why are transformers faster to train than LSTMs", "are LSTMs obsolete",
        "when should I use an LSTM instead of a transformer", "advantages of transformers over recurrent networks",
        "lstm vs transformer", "how do transformers differ from RNNs", "do people still use RNNs",
        "which is better, RNN or transformer", "difference between an RNN and a transformer",
        "what's the difference between RNNs and transformers", "how does an LSTM compare to a transformer",
        "rnn or transformer, what's the difference"]
  say: ["An RNN or LSTM reads one token at a time and carries a summary; a Transformer looks at all tokens at once.
         Transformers scale better, but LSTMs hold up well when model and data are small.",
        "Recurrent networks squeeze the past into a fixed-size state, while Transformers attend to it directly. That
         trains in parallel, at the price of more work on long texts."]

- topic: positions
  ask: ["what is positional encoding", "how do transformers know word order", "what are position embeddings",
        "explain positional embeddings", "why do transformers need positions", "what is RoPE",
        "what are rotary embeddings", "what's sinusoidal encoding", "does attention know the order of words",
        "positional encodings?", "how is position represented", "why add sine waves to embeddings",
        "what is a position vector", "how does a model know which word comes first", "relative vs absolute positions",
        "position embedding"]
  say: ["Attention by itself ignores word order, so each token is also given a signal for its position: a learned
         vector, a pattern of sine waves, or a rotation.",
        "Positional encoding stamps each token with where it stands, so \"dog bites man\" and \"man bites dog\" look
         different."]

- topic: lstm
  ask: ["what is an LSTM", "explain LSTM", "how does an LSTM work", "what does LSTM stand for", "lstm?",
        "what is long short-term memory", "tell me about LSTMs", "what are the gates in an LSTM",
        "what is a forget gate", "what's the cell state", "why use an LSTM", "whats a lstm",
        "how do LSTMs remember things", "explain lstm networks simply", "what is a character LSTM",
        "can you explain what an LSTM is", "what is a LTSM", "what are LSTMs good for",
        "could you explain what an LSTM does", "how do LSTM networks work", "I'm confused about LSTMs",
        "what's an LSTM in simple words"]
  say: ["An LSTM, or long short-term memory, is a recurrent network with a memory cell and three gates that decide what
         to forget, what to store and what to output. That helps it remember over long stretches.",
        "Long short-term memory is a network that reads one token at a time and keeps a notepad, the cell state. Learned
         gates choose what to erase, write and read. The Novel tab runs one."]

- topic: lstm-more
  after: ["lstm", "gru", "rnn", "rnn-variants"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["Say it reads an opening quotation mark. Its state can hold \"inside a quote\" for many steps, until it's time
         to close it. Gates help such notes survive.",
        "Imagine reading through a keyhole, one letter at a time, with a small notepad. The notepad is the state, and
         training teaches the network what's worth noting."]

- topic: rnn
  ask: ["what is an RNN", "explain recurrent neural networks", "how does an RNN work", "what does RNN stand for",
        "rnn?", "what is a recurrent network", "what's a hidden state", "tell me about RNNs",
        "why is it called recurrent", "whats an rnn", "what is recurrence in a neural net", "what are RNNs used for",
        "what is a vanilla RNN", "how do recurrent nets handle sequences", "what is backpropagation through time",
        "explain rnn simply", "can you explain what a recurrent neural network is", "how do RNNs work",
        "what's an RNN in plain English", "what is the vanishing gradient problem", "why do gradients vanish",
        "what are exploding gradients"]
  say: ["A recurrent neural network reads a sequence one step at a time, updating a hidden state that sums up what it
         has seen. The same weights are used at every step, and training unrolls those steps.",
        "An RNN is a network with a loop: each token plus the previous hidden state gives the next hidden state. That
         state is its running memory of the text."]

- topic: gru
  ask: ["what is a GRU", "explain GRU", "what does GRU stand for", "gru?", "what is a gated recurrent unit",
        "how does a GRU work", "tell me about GRUs", "what's an update gate", "what is a reset gate", "why use a GRU",
        "whats a gru", "are GRUs any good", "what are gated recurrent units for", "describe a GRU cell",
        "how many gates does a GRU have"]
  say: ["A gated recurrent unit is a lighter cousin of the LSTM. It has two gates, update and reset, and no separate
         memory cell.",
        "A GRU is a recurrent network whose update and reset gates decide how much of the old state to keep. It often
         does about as well as an LSTM, with fewer parameters."]

- topic: rnn-variants
  ask: ["what's the difference between an RNN and an LSTM", "LSTM vs GRU", "RNN vs LSTM",
        "how is a GRU different from an LSTM", "why is an LSTM better than a plain RNN", "compare RNN, LSTM and GRU",
        "should I use GRU or LSTM", "what is the vanishing gradient problem", "why do RNNs forget",
        "explain vanishing gradients", "what are exploding gradients", "why do LSTMs have gates",
        "is an LSTM a kind of RNN", "difference between gru and lstm", "why are RNNs hard to train"]
  say: ["In a plain RNN, gradients shrink or blow up over many steps, so it forgets. LSTMs (three gates and a cell) and
         GRUs (two gates) are RNNs whose gates let information last.",
        "LSTMs and GRUs are RNNs with gates, which ease the vanishing gradients that make plain RNNs forgetful. The GRU
         is the lighter one; results are usually close."]

- topic: seq2seq
  ask: ["what is seq2seq", "explain sequence to sequence", "what's an encoder-decoder", "how does seq2seq work",
        "what is an encoder", "what does the decoder do", "how does machine translation work",
        "tell me about sequence-to-sequence models", "seq2seq?",
        "what's the difference between an encoder and a decoder", "how does neural translation work",
        "what is an encoder decoder architecture", "how does a model turn one sequence into another",
        "what is seq to seq", "how do translation models work", "sequence to sequence"]
  say: ["A sequence-to-sequence model has an encoder that reads the input into vectors, and a decoder that writes the
         output one token at a time. The Translate tab is one.",
        "Seq2seq turns one sequence into another: the encoder reads, the decoder writes, and attention lets the writer
         glance back at the input."]

- topic: teacher-forcing
  ask: ["what is teacher forcing", "explain teacher forcing", "why use teacher forcing", "teacher forcing?",
        "what is exposure bias", "how is a decoder trained", "does the decoder see the right answer in training",
        "what does teacher forcing mean", "how does teacher forcing work", "why is the target shifted by one",
        "what is a causal mask", "why mask future tokens", "what's masking in a decoder", "what is masked attention",
        "how do you stop the model peeking ahead"]
  say: ["In training, a decoder is fed the true earlier tokens (teacher forcing) and kept from seeing later ones (a
         causal mask). In use it must build on its own output, so mistakes can pile up.",
        "The decoder learns to predict each token from the correct ones before it, with the future hidden. That's fast,
         but it never practises recovering from its own errors."]

- topic: nnlm
  ask: ["what is an NNLM", "explain NNLM", "what does NNLM stand for", "what is Bengio's model",
        "what's a neural network language model", "nnlm?", "tell me about the neural probabilistic language model",
        "how does the NNLM work", "what did Bengio do in 2003", "what is a feed-forward language model",
        "how is an NNLM different from an n-gram", "why was the NNLM important", "whats nnlm",
        "explain the Bengio 2003 paper", "NNLM vs n-gram"]
  say: ["The NNLM, Bengio's neural network language model of 2003, looks up a vector for each of the last few words,
         passes them through a hidden layer, and predicts the next word.",
        "It's Bengio's 2003 neural language model. Like an n-gram it sees a fixed window, but its word vectors let
         similar words share what is learnt. Try it in the Next word tab."]

- topic: n-gram
  ask: ["what is an n-gram", "explain n-grams", "what's a bigram", "what is a trigram", "how does an ngram model work",
        "ngram?", "what is a Markov chain", "what is Kneser-Ney", "what is smoothing",
        "tell me about n-gram language models", "what's a unigram", "what are character n-grams", "whats an n gram",
        "what is a count-based language model", "why do n-grams need smoothing", "what is backoff",
        "what's a Markov model"]
  say: ["An n-gram is a run of n tokens: a bigram is two, a trigram three. An n-gram model predicts the next token from
         counts of such runs, with smoothing, like Kneser-Ney, for runs it never saw.",
        "N-gram models are Markov chains over text: they guess the next word by counting what followed the last few
         before. Smoothing saves a little probability for new combinations."]

- topic: embedding
  ask: ["what is an embedding", "explain word embeddings", "what are word vectors", "what is word2vec",
        "how do embeddings work", "embeddings?", "how do you turn words into numbers", "what's an embedding layer",
        "how are words represented in a model", "why are similar words close together", "what is a vector in NLP",
        "whats an embeding", "what is an embedding space", "king minus man plus woman", "tell me about embeddings",
        "what is a sentence embedding", "how do computers represent meaning",
        "can you explain what word embeddings are", "what is a word embedding", "what are embeddings used for"]
  say: ["An embedding is a list of numbers that stands for a word or a sentence. Training moves things used in similar
         ways close together, so \"cat\" ends up near \"dog\".",
        "Embeddings place words as points in a space, where nearness means similar use and directions can capture
         relations. The Next word tab draws a map of some."]

- topic: token
  ask: ["what is a token", "what are tokens", "explain tokenization", "what does a tokenizer do",
        "how is text split into tokens", "tokens?", "what is a subword", "what's BPE", "what is byte pair encoding",
        "is a token the same as a word", "what is a vocabulary in NLP", "whats tokenisation",
        "why do models use tokens", "characters or words as tokens", "what is sentencepiece",
        "what's an unknown token", "what does unk mean", "how does tokenizing work", "do you know what a token is",
        "what does token mean in AI", "can you explain tokens", "what is tokenization in NLP", "tokenization"]
  say: ["A token is the unit a model reads: a character, a word, or a piece of a word. A tokenizer cuts text into tokens
         from a fixed vocabulary, and anything outside it becomes \"unknown\".",
        "Tokens are text cut into bites, each with a number. Subword methods such as byte pair encoding keep common
         words whole and split rare ones into pieces."]

- topic: perplexity
  ask: ["what is perplexity", "explain perplexity", "what does perplexity mean", "perplexity?",
        "how is perplexity calculated", "is lower perplexity better", "what's a good perplexity",
        "what does perplexity measure", "whats perplexity in language models", "what is ppl",
        "how do you evaluate a language model", "what does a perplexity of 50 mean", "tell me about perplexity",
        "how is perplexity related to loss", "what is perplexety", "how do I know if my model is good",
        "can you explain what perplexity is", "what does perplexity tell you about a model"]
  say: ["Perplexity measures how surprised a model is by text it hasn't seen. A perplexity of 50 is like choosing among
         50 equally likely tokens at each step; lower is better.",
        "Perplexity is e raised to the average loss per token: roughly, how many options the model hesitates between.
         Lower is better, but compare only on the same text and tokens."]

- topic: perplexity-more
  after: ["perplexity", "loss"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["Guessing a fair die gives each face one chance in six: a loss of about 1.79 and a perplexity of 6. A perfect
         guesser has loss 0 and perplexity 1.",
        "If the model gave the right word a probability of one half each time, its loss would be about 0.69 and its
         perplexity 2, like calling a coin."]

- topic: loss
  ask: ["what is loss", "what is a loss function", "explain cross-entropy", "what does the loss mean",
        "what's cross entropy loss", "why should the loss go down", "what is training loss", "what is a loss curve",
        "what's negative log likelihood", "what is a cost function", "how is the error measured in training",
        "loss function?", "what does the loss number tell me", "what are nats", "is lower loss better",
        "what objective do language models minimise"]
  say: ["Loss is a number for how wrong a model is, and training pushes it down. For text it's cross-entropy: minus the
         log of the probability given to the right token, measured in nats.",
        "The loss is the model's penalty score: small when it gave the right answer a high probability, large when it
         was confidently wrong. Lower is better."]

- topic: temperature
  ask: ["what is temperature in a language model", "what does temperature do", "explain sampling temperature",
        "what does the temperature setting mean", "what's the temperature slider for",
        "what happens at high temperature", "what does temperature 0 do", "what is temperature",
        "temperature parameter?", "how does temperature affect the output", "why does low temperature repeat itself",
        "what temperature should I use for generation", "how do I make the text more creative",
        "how do I control randomness", "what does temperature mean in AI", "temperature in text generation",
        "explain temperature", "what does the temperature knob change", "how does temperature work in sampling",
        "why does higher temperature give weirder text", "what is temperature in LLMs"]
  say: ["Temperature sets how adventurous sampling is. Low values stick to the likeliest tokens, safe but repetitive;
         high values give rare ones a chance, lively but error-prone.",
        "The model's scores are divided by the temperature before the softmax. Near 0 it always takes the top token, at
         1 it follows its own probabilities, and above 1 things get wild."]

- topic: temperature-more
  after: ["temperature", "top-k", "sampling"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["After \"the cat sat on the\", a cautious setting says \"mat\" nearly every time, and a bold one may say
         \"moon\". Try both in the Novel tab.",
        "Think of a loaded die with one face for each token. These settings change how heavily it's loaded towards the
         favourites."]

- topic: top-k
  ask: ["what is top-k", "what is top-p", "explain top k sampling", "what's nucleus sampling", "top-k vs top-p",
        "what does top p do", "what does top_k mean", "topk?", "how does top-p sampling work",
        "difference between top k and top p", "why cut off unlikely tokens", "what should I set top-p to",
        "tell me about nucleus sampling", "what is top_p", "explain top-k and top-p", "nucleus sampling"]
  say: ["Both trim unlikely tokens before sampling. Top-k keeps the k likeliest; top-p, or nucleus sampling, keeps the
         smallest set whose probabilities add up to p.",
        "Top-k samples from a fixed number of best candidates. Top-p, often about 0.9, adapts: few candidates when the
         model is sure, more when it isn't."]

- topic: sampling
  ask: ["what is sampling", "how does text generation work", "what is greedy decoding",
        "how does a model pick the next word", "what does autoregressive mean",
        "why is the output different every time", "what is decoding", "how does AI write text", "what is a random seed",
        "greedy vs sampling", "how do language models generate sentences",
        "why do you give different answers to the same question", "what is generative AI", "what is inference",
        "is the output random", "how is text generated one token at a time"]
  say: ["A model writes by giving every possible next token a probability, picking one, and repeating. Greedy decoding
         takes the top one; sampling draws at random, so results vary unless you fix the seed.",
        "Generation is a loop: predict the next token, choose one, append it, go again. A random choice gives variety;
         always taking the best is called greedy."]

- topic: beam-search
  ask: ["what is beam search", "explain beam search", "how does beam search work", "beam search?", "what is beam width",
        "what does beam size mean", "beam search vs greedy", "why use beam search",
        "tell me about beam search decoding", "whats beam serach", "is a bigger beam better", "what are beams",
        "when is beam search used", "how is beam search different from sampling", "can you explain beam search simply"]
  say: ["Beam search keeps the few best partial outputs at each step, extends them all, and keeps the best again. With a
         beam of 1 it's just greedy decoding.",
        "Instead of committing to the best next token, beam search follows several promising drafts at once and returns
         the likeliest finished one. It suits tasks with a right answer, like translation."]

- topic: beam-more
  after: ["beam-search"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["The best first word doesn't always begin the best sentence: 0.6 then 0.3 makes 0.18, but 0.4 then 0.9 makes
         0.36. A beam of two finds the second.",
        "It's like sending a few scouts down the most promising paths of a maze, instead of betting everything on the
         first turn."]

- topic: softmax
  ask: ["what is softmax", "explain softmax", "what does the softmax function do", "softmax?", "what are logits",
        "how do scores become probabilities", "why use softmax", "what's a logit", "how does softmax work",
        "what is a softmax layer", "tell me about soft max", "why do the probabilities add up to one",
        "what is a probability distribution over words", "softmax formula",
        "what's the output layer of a language model"]
  say: ["Softmax turns raw scores, called logits, into probabilities: raise e to each score, then divide by the total so
         they add up to 1.",
        "It's the step that converts a model's scores (logits) into positive numbers that sum to 1, with higher scores
         taking a much larger share."]

- topic: normalisation
  ask: ["what is layer normalization", "what is layer norm", "what's a residual connection",
        "what are skip connections", "what is batch normalization", "explain layernorm",
        "why do transformers use residuals", "what does add and norm mean", "what is RMSNorm",
        "why normalise activations", "what's the residual stream", "how do deep networks stay trainable",
        "what is a residual block", "explain skip connections", "batch norm vs layer norm"]
  say: ["Residual (skip) connections add a layer's input to its output, so signals pass easily through a deep stack.
         Normalisation rescales the values to a steady range. Together they keep training stable.",
        "Two tricks make deep networks trainable: normalisation keeps each layer's numbers a sensible size, and residual
         connections let each layer learn just a correction to its input."]

- topic: end-token
  ask: ["how does a model know when to stop writing", "what is an end token", "what is EOS", "what are special tokens",
        "what's a padding token", "what does BOS mean", "why do sequences need padding", "how does generation end",
        "what is the end of sequence token", "what's a start token", "why does the model stop generating",
        "what is pad for", "explain the eos token", "how do you handle sentences of different lengths",
        "what tells a decoder to finish"]
  say: ["Models have special tokens: one marks the start, one pads short sequences to equal length, and one marks the
         end. Writing stops when the model picks the end token or hits a length limit.",
        "Alongside the words there are markers for start (BOS), end (EOS) and padding. A model learns to predict \"end\"
         like any other token, and that's how it stops."]
