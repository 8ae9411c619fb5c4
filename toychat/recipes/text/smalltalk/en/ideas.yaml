# Model-written explanations, in English, of the ideas that toychat is made of.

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
  say: ["Attention lets a model look over all the input and weigh which parts matter right now. It scores each position, turns the scores into weights, and takes a weighted mix.",
        "With attention, each token asks a question (a query), compares it with every token's label (a key), and blends their contents (values) by how well they match. Several heads can do this side by side."]

- topic: attention-more
  after: ["attention"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["In \"the cat slept because it was tired\", attention lets \"it\" draw on \"cat\". The Translate tab shows real attention maps, letter by letter.",
        "Think of reading with a highlighter: for each word you write, you mark the few input words that matter. The model learns where to mark."]

- topic: transformer
  ask: ["what is a transformer", "explain transformers", "how does a transformer work",
        "what's the transformer architecture", "tell me about transformer models", "transformer?",
        "what is a transformer in AI", "why are transformers so popular", "what is \"attention is all you need\"",
        "how do transformers process text", "whats a transfomer", "what's inside a transformer block",
        "explain the transformer in simple terms", "what is a transformer neural network",
        "what does the T in GPT stand for", "what's a decoder-only transformer", "can you teach me about transformers",
        "who invented the transformer", "can you explain what a transformer is", "how do transformers work",
        "what are transformers", "give me a quick explanation of the transformer model",
        "what exactly is a transformer in machine learning"]
  say: ["A Transformer is a network, introduced in 2017, that stacks attention and small feed-forward layers. Every token can look at the others directly, so it trains in parallel and scales very well.",
        "It's the design behind most modern language models, from the 2017 paper \"Attention Is All You Need\": layers of attention let tokens share information, with no step-by-step recurrence."]

- topic: transformer-more
  after: ["transformer"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["Each layer has two steps: tokens gather information from each other by attention, then each is processed on its own. Repeat a few times, and predict the next token.",
        "Picture a meeting where every word listens to the others, then updates its own notes. Each layer is one round of that meeting."]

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
  say: ["An RNN or LSTM reads one token at a time and carries a summary; a Transformer looks at all tokens at once. Transformers scale better, but LSTMs hold up well when model and data are small.",
        "Recurrent networks squeeze the past into a fixed-size state, while Transformers attend to it directly. That trains in parallel, at the price of more work on long texts."]

- topic: positions
  ask: ["what is positional encoding", "how do transformers know word order", "what are position embeddings",
        "explain positional embeddings", "why do transformers need positions", "what is RoPE",
        "what are rotary embeddings", "what's sinusoidal encoding", "does attention know the order of words",
        "positional encodings?", "how is position represented", "why add sine waves to embeddings",
        "what is a position vector", "how does a model know which word comes first", "relative vs absolute positions"]
  say: ["Attention by itself ignores word order, so each token is also given a signal for its position: a learned vector, a pattern of sine waves, or a rotation.",
        "Positional encoding stamps each token with where it stands, so \"dog bites man\" and \"man bites dog\" look different."]

- topic: lstm
  ask: ["what is an LSTM", "explain LSTM", "how does an LSTM work", "what does LSTM stand for", "lstm?",
        "what is long short-term memory", "tell me about LSTMs", "what are the gates in an LSTM",
        "what is a forget gate", "what's the cell state", "why use an LSTM", "whats a lstm",
        "how do LSTMs remember things", "explain lstm networks simply", "what is a character LSTM",
        "can you explain what an LSTM is", "what is a LTSM", "what are LSTMs good for",
        "could you explain what an LSTM does", "how do LSTM networks work", "I'm confused about LSTMs",
        "what's an LSTM in simple words"]
  say: ["An LSTM, or long short-term memory, is a recurrent network with a memory cell and three gates that decide what to forget, what to store and what to output. That helps it remember over long stretches.",
        "Long short-term memory is a network that reads one token at a time and keeps a notepad, the cell state. Learned gates choose what to erase, write and read. The Novel tab runs one."]

- topic: lstm-more
  after: ["lstm", "gru", "rnn", "rnn-variants"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["Say it reads an opening quotation mark. Its state can hold \"inside a quote\" for many steps, until it's time to close it. Gates help such notes survive.",
        "Imagine reading through a keyhole, one letter at a time, with a small notepad. The notepad is the state, and training teaches the network what's worth noting."]

- topic: rnn
  ask: ["what is an RNN", "explain recurrent neural networks", "how does an RNN work", "what does RNN stand for",
        "rnn?", "what is a recurrent network", "what's a hidden state", "tell me about RNNs",
        "why is it called recurrent", "whats an rnn", "what is recurrence in a neural net", "what are RNNs used for",
        "what is a vanilla RNN", "how do recurrent nets handle sequences", "what is backpropagation through time",
        "explain rnn simply", "can you explain what a recurrent neural network is", "how do RNNs work",
        "what's an RNN in plain English"]
  say: ["A recurrent neural network reads a sequence one step at a time, updating a hidden state that sums up what it has seen. The same weights are used at every step, and training unrolls those steps.",
        "An RNN is a network with a loop: each token plus the previous hidden state gives the next hidden state. That state is its running memory of the text."]

- topic: gru
  ask: ["what is a GRU", "explain GRU", "what does GRU stand for", "gru?", "what is a gated recurrent unit",
        "how does a GRU work", "tell me about GRUs", "what's an update gate", "what is a reset gate", "why use a GRU",
        "whats a gru", "are GRUs any good", "what are gated recurrent units for", "describe a GRU cell",
        "how many gates does a GRU have"]
  say: ["A gated recurrent unit is a lighter cousin of the LSTM. It has two gates, update and reset, and no separate memory cell.",
        "A GRU is a recurrent network whose update and reset gates decide how much of the old state to keep. It often does about as well as an LSTM, with fewer parameters."]

- topic: rnn-variants
  ask: ["what's the difference between an RNN and an LSTM", "LSTM vs GRU", "RNN vs LSTM",
        "how is a GRU different from an LSTM", "why is an LSTM better than a plain RNN", "compare RNN, LSTM and GRU",
        "should I use GRU or LSTM", "what is the vanishing gradient problem", "why do RNNs forget",
        "explain vanishing gradients", "what are exploding gradients", "why do LSTMs have gates",
        "is an LSTM a kind of RNN", "difference between gru and lstm", "why are RNNs hard to train"]
  say: ["In a plain RNN, gradients shrink or blow up over many steps, so it forgets. LSTMs (three gates and a cell) and GRUs (two gates) are RNNs whose gates let information last.",
        "LSTMs and GRUs are RNNs with gates, which ease the vanishing gradients that make plain RNNs forgetful. The GRU is the lighter one; results are usually close."]

- topic: seq2seq
  ask: ["what is seq2seq", "explain sequence to sequence", "what's an encoder-decoder", "how does seq2seq work",
        "what is an encoder", "what does the decoder do", "how does machine translation work",
        "tell me about sequence-to-sequence models", "seq2seq?",
        "what's the difference between an encoder and a decoder", "how does neural translation work",
        "what is an encoder decoder architecture", "how does a model turn one sequence into another",
        "what is seq to seq", "how do translation models work"]
  say: ["A sequence-to-sequence model has an encoder that reads the input into vectors, and a decoder that writes the output one token at a time. The Translate tab is one.",
        "Seq2seq turns one sequence into another: the encoder reads, the decoder writes, and attention lets the writer glance back at the input."]

- topic: teacher-forcing
  ask: ["what is teacher forcing", "explain teacher forcing", "why use teacher forcing", "teacher forcing?",
        "what is exposure bias", "how is a decoder trained", "does the decoder see the right answer in training",
        "what does teacher forcing mean", "how does teacher forcing work", "why is the target shifted by one",
        "what is a causal mask", "why mask future tokens", "what's masking in a decoder", "what is masked attention",
        "how do you stop the model peeking ahead"]
  say: ["In training, a decoder is fed the true earlier tokens (teacher forcing) and kept from seeing later ones (a causal mask). In use it must build on its own output, so mistakes can pile up.",
        "The decoder learns to predict each token from the correct ones before it, with the future hidden. That's fast, but it never practises recovering from its own errors."]

- topic: nnlm
  ask: ["what is an NNLM", "explain NNLM", "what does NNLM stand for", "what is Bengio's model",
        "what's a neural network language model", "nnlm?", "tell me about the neural probabilistic language model",
        "how does the NNLM work", "what did Bengio do in 2003", "what is a feed-forward language model",
        "how is an NNLM different from an n-gram", "why was the NNLM important", "whats nnlm",
        "explain the Bengio 2003 paper", "NNLM vs n-gram"]
  say: ["The NNLM, Bengio's neural network language model of 2003, looks up a vector for each of the last few words, passes them through a hidden layer, and predicts the next word.",
        "It's Bengio's 2003 neural language model. Like an n-gram it sees a fixed window, but its word vectors let similar words share what is learnt. Try it in the Next word tab."]

- topic: n-gram
  ask: ["what is an n-gram", "explain n-grams", "what's a bigram", "what is a trigram", "how does an ngram model work",
        "ngram?", "what is a Markov chain", "what is Kneser-Ney", "what is smoothing",
        "tell me about n-gram language models", "what's a unigram", "what are character n-grams", "whats an n gram",
        "what is a count-based language model", "why do n-grams need smoothing", "what is backoff",
        "what's a Markov model"]
  say: ["An n-gram is a run of n tokens: a bigram is two, a trigram three. An n-gram model predicts the next token from counts of such runs, with smoothing, like Kneser-Ney, for runs it never saw.",
        "N-gram models are Markov chains over text: they guess the next word by counting what followed the last few before. Smoothing saves a little probability for new combinations."]

- topic: embedding
  ask: ["what is an embedding", "explain word embeddings", "what are word vectors", "what is word2vec",
        "how do embeddings work", "embeddings?", "how do you turn words into numbers", "what's an embedding layer",
        "how are words represented in a model", "why are similar words close together", "what is a vector in NLP",
        "whats an embeding", "what is an embedding space", "king minus man plus woman", "tell me about embeddings",
        "what is a sentence embedding", "how do computers represent meaning",
        "can you explain what word embeddings are", "what is a word embedding", "what are embeddings used for"]
  say: ["An embedding is a list of numbers that stands for a word or a sentence. Training moves things used in similar ways close together, so \"cat\" ends up near \"dog\".",
        "Embeddings place words as points in a space, where nearness means similar use and directions can capture relations. The Next word tab draws a map of some."]

- topic: token
  ask: ["what is a token", "what are tokens", "explain tokenization", "what does a tokenizer do",
        "how is text split into tokens", "tokens?", "what is a subword", "what's BPE", "what is byte pair encoding",
        "is a token the same as a word", "what is a vocabulary in NLP", "whats tokenisation",
        "why do models use tokens", "characters or words as tokens", "what is sentencepiece", "what's an unknown token",
        "what does unk mean", "how does tokenizing work", "do you know what a token is", "what does token mean in AI",
        "can you explain tokens", "what is tokenization in NLP"]
  say: ["A token is the unit a model reads: a character, a word, or a piece of a word. A tokenizer cuts text into tokens from a fixed vocabulary, and anything outside it becomes \"unknown\".",
        "Tokens are text cut into bites, each with a number. Subword methods such as byte pair encoding keep common words whole and split rare ones into pieces."]

- topic: perplexity
  ask: ["what is perplexity", "explain perplexity", "what does perplexity mean", "perplexity?",
        "how is perplexity calculated", "is lower perplexity better", "what's a good perplexity",
        "what does perplexity measure", "whats perplexity in language models", "what is ppl",
        "how do you evaluate a language model", "what does a perplexity of 50 mean", "tell me about perplexity",
        "how is perplexity related to loss", "what is perplexety", "how do I know if my model is good",
        "can you explain what perplexity is", "what does perplexity tell you about a model"]
  say: ["Perplexity measures how surprised a model is by text it hasn't seen. A perplexity of 50 is like choosing among 50 equally likely tokens at each step; lower is better.",
        "Perplexity is e raised to the average loss per token: roughly, how many options the model hesitates between. Lower is better, but compare only on the same text and tokens."]

- topic: perplexity-more
  after: ["perplexity", "loss"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["Guessing a fair die gives each face one chance in six: a loss of about 1.79 and a perplexity of 6. A perfect guesser has loss 0 and perplexity 1.",
        "If the model gave the right word a probability of one half each time, its loss would be about 0.69 and its perplexity 2, like calling a coin."]

- topic: loss
  ask: ["what is loss", "what is a loss function", "explain cross-entropy", "what does the loss mean",
        "what's cross entropy loss", "why should the loss go down", "what is training loss", "what is a loss curve",
        "what's negative log likelihood", "what is a cost function", "how is the error measured in training",
        "loss function?", "what does the loss number tell me", "what are nats", "is lower loss better",
        "what objective do language models minimise"]
  say: ["Loss is a number for how wrong a model is, and training pushes it down. For text it's cross-entropy: minus the log of the probability given to the right token, measured in nats.",
        "The loss is the model's penalty score: small when it gave the right answer a high probability, large when it was confidently wrong. Lower is better."]

- topic: temperature
  ask: ["what is temperature in a language model", "what does temperature do", "explain sampling temperature",
        "what does the temperature setting mean", "what's the temperature slider for",
        "what happens at high temperature", "what does temperature 0 do", "what is temperature",
        "temperature parameter?", "how does temperature affect the output", "why does low temperature repeat itself",
        "what temperature should I use for generation", "how do I make the text more creative",
        "how do I control randomness", "what does temperature mean in AI", "temperature in text generation",
        "explain temperature", "what does the temperature knob change", "how does temperature work in sampling",
        "why does higher temperature give weirder text", "what is temperature in LLMs"]
  say: ["Temperature sets how adventurous sampling is. Low values stick to the likeliest tokens, safe but repetitive; high values give rare ones a chance, lively but error-prone.",
        "The model's scores are divided by the temperature before the softmax. Near 0 it always takes the top token, at 1 it follows its own probabilities, and above 1 things get wild."]

- topic: temperature-more
  after: ["temperature", "top-k", "sampling"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["After \"the cat sat on the\", a cautious setting says \"mat\" nearly every time, and a bold one may say \"moon\". Try both in the Novel tab.",
        "Think of a loaded die with one face for each token. These settings change how heavily it's loaded towards the favourites."]

- topic: top-k
  ask: ["what is top-k", "what is top-p", "explain top k sampling", "what's nucleus sampling", "top-k vs top-p",
        "what does top p do", "what does top_k mean", "topk?", "how does top-p sampling work",
        "difference between top k and top p", "why cut off unlikely tokens", "what should I set top-p to",
        "tell me about nucleus sampling", "what is top_p", "explain top-k and top-p"]
  say: ["Both trim unlikely tokens before sampling. Top-k keeps the k likeliest; top-p, or nucleus sampling, keeps the smallest set whose probabilities add up to p.",
        "Top-k samples from a fixed number of best candidates. Top-p, often about 0.9, adapts: few candidates when the model is sure, more when it isn't."]

- topic: sampling
  ask: ["what is sampling", "how does text generation work", "what is greedy decoding",
        "how does a model pick the next word", "what does autoregressive mean",
        "why is the output different every time", "what is decoding", "how does AI write text", "what is a random seed",
        "greedy vs sampling", "how do language models generate sentences",
        "why do you give different answers to the same question", "what is generative AI", "what is inference",
        "is the output random", "how is text generated one token at a time"]
  say: ["A model writes by giving every possible next token a probability, picking one, and repeating. Greedy decoding takes the top one; sampling draws at random, so results vary unless you fix the seed.",
        "Generation is a loop: predict the next token, choose one, append it, go again. A random choice gives variety; always taking the best is called greedy."]

- topic: beam-search
  ask: ["what is beam search", "explain beam search", "how does beam search work", "beam search?", "what is beam width",
        "what does beam size mean", "beam search vs greedy", "why use beam search",
        "tell me about beam search decoding", "whats beam serach", "is a bigger beam better", "what are beams",
        "when is beam search used", "how is beam search different from sampling", "can you explain beam search simply"]
  say: ["Beam search keeps the few best partial outputs at each step, extends them all, and keeps the best again. With a beam of 1 it's just greedy decoding.",
        "Instead of committing to the best next token, beam search follows several promising drafts at once and returns the likeliest finished one. It suits tasks with a right answer, like translation."]

- topic: beam-more
  after: ["beam-search"]
  ask: ["tell me more", "go on", "why?", "how?", "an example?", "for example?", "I don't understand", "explain more",
        "simpler please", "what does that mean", "more details", "continue", "explain it again",
        "can you give an example", "go deeper", "what else", "I don't get it"]
  say: ["The best first word doesn't always begin the best sentence: 0.6 then 0.3 makes 0.18, but 0.4 then 0.9 makes 0.36. A beam of two finds the second.",
        "It's like sending a few scouts down the most promising paths of a maze, instead of betting everything on the first turn."]

- topic: softmax
  ask: ["what is softmax", "explain softmax", "what does the softmax function do", "softmax?", "what are logits",
        "how do scores become probabilities", "why use softmax", "what's a logit", "how does softmax work",
        "what is a softmax layer", "tell me about soft max", "why do the probabilities add up to one",
        "what is a probability distribution over words", "softmax formula",
        "what's the output layer of a language model"]
  say: ["Softmax turns raw scores, called logits, into probabilities: raise e to each score, then divide by the total so they add up to 1.",
        "It's the step that converts a model's scores (logits) into positive numbers that sum to 1, with higher scores taking a much larger share."]

- topic: overfitting
  ask: ["what is overfitting", "explain overfitting", "what does it mean to overfit", "overfitting?",
        "why is my validation loss going up", "how do I prevent overfitting", "what's underfitting",
        "memorising vs generalising", "what is generalization", "my model just memorises the data",
        "why does it do well on training data but badly on new data", "what is early stopping", "whats over fitting",
        "how can I tell if a model is overfit", "what is regularization", "what is dropout",
        "what does weight decay do", "can you explain what overfitting means", "why is overfitting bad",
        "what is overfitting in machine learning"]
  say: ["Overfitting is memorising the training data instead of generalising: training loss falls while held-out loss rises. More data, dropout, weight decay or stopping early all help. Underfitting is not even learning the training data.",
        "It's like learning last year's exam by heart. The cures, called regularisation, include dropout (randomly silencing units in training), keeping weights small, and stopping when the validation loss is best."]

- topic: validation
  ask: ["what is a validation set", "what's a test set", "why split the data", "what is held-out data",
        "train test split?", "what's the difference between training and validation",
        "why not test on the training data", "what is a holdout", "what is validation loss", "what is a dataset",
        "what is training data", "what is a corpus", "what is data leakage", "how is accuracy measured",
        "what's a dev set"]
  say: ["A dataset, or corpus, is usually split in three: a training part to learn from, a validation part to guide choices, and a test part for one honest score at the end.",
        "A model learns from its training data, so scoring it there would flatter it. Held-out examples, which it never trains on, show how it does on something new."]

- topic: training
  ask: ["what is training", "how does a model learn", "how do neural networks learn", "what happens during training",
        "how are language models trained", "what does it mean to train a model", "explain model training",
        "how does AI learn", "how do machines learn from data", "what is a training loop", "how can a computer learn",
        "how are chatbots trained", "what does trained from scratch mean", "why does training take so long",
        "tell me about the training process"]
  say: ["A model starts with random weights. It guesses, its error is measured, and every weight is nudged to make the error smaller. Repeat many thousands of times, and that's training.",
        "Training is practice with instant marking: predict, compare with the real answer, adjust the weights a little, again and again. You can watch it live in the Train tab."]

- topic: epoch
  ask: ["what is an epoch", "what's a batch", "what is batch size", "what is a training step", "epoch vs iteration",
        "how many epochs do I need", "what's a minibatch", "explain epochs and batches", "what are hyperparameters",
        "what does epoch mean", "why train in batches", "what is a hyperparameter",
        "difference between a step and an epoch", "how do I choose the batch size", "epochs?"]
  say: ["A batch is a handful of examples, a step is one update from a batch, and an epoch is one pass over all the data. Settings like these, which you choose by trying, are hyperparameters.",
        "Training takes the data a batch at a time, one step for each; a full pass is an epoch. Pick such hyperparameters by watching the validation loss."]

- topic: gradient-descent
  ask: ["what is gradient descent", "explain gradient descent", "what is a gradient", "how does SGD work",
        "what is stochastic gradient descent", "what's an optimizer", "what is Adam", "what is the learning rate",
        "what does the learning rate do", "gradient descent?", "how are the weights updated",
        "what happens if the learning rate is too high", "tell me about optimisers", "explain gradient decent simply",
        "how do you minimise the loss", "what is AdamW"]
  say: ["Gradient descent is walking downhill in fog: the gradient tells you the slope of the loss, and you step the other way. The learning rate is the step size; optimisers like Adam adapt it for each weight.",
        "The gradient says how the loss changes with each weight, and the optimiser moves each a little to lower it. With too large a learning rate you overshoot; too small and you crawl."]

- topic: backprop
  ask: ["what is backpropagation", "explain backprop", "how does backpropagation work", "backprop?",
        "what is the backward pass", "what's a forward pass", "how are gradients computed", "what is autograd",
        "what does the chain rule have to do with neural networks", "tell me about back propagation",
        "what is automatic differentiation", "how does a network know which weight to change",
        "what does loss.backward do", "why do we need backprop", "backpropagation in simple words"]
  say: ["The forward pass computes a prediction and its loss. Backpropagation then runs the chain rule backwards through the layers, to find how much each weight was to blame.",
        "Backpropagation passes the error from the output back to the input, giving every weight its gradient in one sweep. PyTorch's autograd does it for you."]

- topic: neural-network
  ask: ["what is a neural network", "explain neural networks", "how do neural networks work", "what's a neural net",
        "what is a neuron in AI", "what is a hidden layer", "what are layers", "neural network?",
        "what is deep learning", "is a neural network like a brain", "what's a perceptron", "what is an MLP",
        "tell me about artificial neural networks", "explain neural nets like I'm five", "whats a nueral network",
        "what makes deep learning deep", "can you explain what a neural network is",
        "in simple terms, what's a neural net", "how does a neural network actually work", "what are neural networks"]
  say: ["A neural network is layers of simple units, each taking a weighted sum of its inputs and bending the result. Training tunes the weights; with many layers it's called deep learning.",
        "Think of a machine with a great many dials, arranged in layers, that turns numbers in into numbers out. Learning is turning the dials. It's only loosely inspired by brains."]

- topic: activation
  ask: ["what is an activation function", "what is ReLU", "what's a sigmoid", "explain tanh",
        "why do networks need nonlinearity", "what is GELU", "activation functions?", "what does relu do",
        "why not just use linear layers", "what is a non-linear function in a neural net", "sigmoid vs relu",
        "tell me about activations", "which activation should I use", "what does a neuron's activation mean",
        "how does the sigmoid function work"]
  say: ["An activation function is the bend between layers; without it, any stack would collapse into one linear map. ReLU zeroes negatives, GELU does so smoothly, and sigmoid and tanh squash values into a range.",
        "It's a simple non-linear function, such as ReLU, tanh or sigmoid, applied to each unit's sum. That's what lets a network learn more than straight lines."]

- topic: language-model
  ask: ["what is a language model", "explain language models", "what is an LLM", "how do large language models work",
        "how does ChatGPT work", "what is GPT", "what does LLM stand for", "what is next word prediction",
        "how does autocomplete work", "tell me about LLMs", "language model?", "what's a large language model",
        "how does my phone predict the next word", "what do language models do", "what is a small language model",
        "how does GPT know what to say", "what is ChatGPT", "how do LLMs actually work",
        "can you explain what a language model is", "how does a language model predict words", "what exactly is an LLM",
        "how do language models work"]
  say: ["A language model gives probabilities for what comes next in a text. Large ones (LLMs) like GPT do that with billions of parameters, and are then tuned to follow instructions.",
        "It's a next-word guesser trained on text. Your phone's keyboard has a small one; ChatGPT is built on a huge one; I have a tiny one."]

- topic: ai
  ask: ["what is AI", "what is artificial intelligence", "explain AI", "how does AI work", "what does AI mean",
        "tell me about AI", "define artificial intelligence", "what does AI stand for", "explain AI to a child",
        "what counts as AI", "what is AI used for", "whats ai", "let's talk about AI", "what are the types of AI",
        "what is artifical inteligence", "what is a chatbot", "what is AGI"]
  say: ["Artificial intelligence is getting computers to do things that seem to need intelligence, like chatting or recognising faces. Most of it today learns patterns from examples; a general, human-like kind is still a goal.",
        "AI is the broad name for programs that handle tasks we link with thinking. Some follow written rules and some learn from data; a chat bot like me does a bit of both."]

- topic: ai-future
  ask: ["will AI take my job", "is AI dangerous", "what do you think about AI", "is AI good or bad",
        "what's the future of AI", "will AI replace programmers", "should we be worried about AI",
        "will robots replace teachers", "is AI just hype", "will AI become smarter than humans", "is AI overrated",
        "are you going to replace me", "is AI bad for the environment", "should AI be regulated", "I don't trust AI",
        "is AI biased", "what are the risks of artificial intelligence", "is using AI cheating", "AI is a scam"]
  say: ["Thoughtful people disagree about that, and I'm too small to judge. Knowing how the technology works is a good way to form your own view.",
        "Technology like this can help and harm, depending on how people build and use it. Healthy scepticism and a look inside are a good start."]
  chitchat: ["How do you feel about artificial intelligence?"]

- topic: machine-learning
  ask: ["what is machine learning", "explain machine learning", "what's ML", "how does machine learning work",
        "machine learning?", "what's the difference between AI and machine learning", "what is supervised learning",
        "what is unsupervised learning", "what is reinforcement learning", "tell me about machine learning",
        "whats machine lerning", "what is a model in machine learning", "what is self-supervised learning",
        "machine learning in simple terms", "how is ML different from normal programming",
        "machine learning vs deep learning"]
  say: ["Machine learning is the part of AI where a program learns from data instead of being given rules: from labelled answers (supervised), from the data's own structure (unsupervised), or from rewards (reinforcement).",
        "Instead of writing the rules, you let a model find them in examples, labelled or not, or by trial and reward. Deep learning is machine learning with many-layered neural networks."]

- topic: nlp
  ask: ["what is NLP", "what is natural language processing", "explain NLP", "nlp?",
        "how do computers understand language", "what is computational linguistics",
        "tell me about natural language processing", "what is NLP used for", "what does NLP stand for",
        "how do machines process text", "what are typical NLP tasks", "how can a computer read",
        "what's natural language understanding", "is this NLP", "what is text classification"]
  say: ["Natural language processing is getting computers to work with human language: sorting, translating, answering and writing text. It starts by turning words into numbers.",
        "NLP, or natural language processing, is the field I come from. Chatting, translating and predicting words are three classic tasks, and each has a tab here."]

- topic: aiml
  ask: ["what is AIML", "explain AIML", "what does AIML stand for", "how do your rules work",
        "what is a rule-based chatbot", "aiml?", "what are AIML rules", "what is the rules stage", "what is ELIZA",
        "what is ALICE the chatbot", "how does pattern matching work in chatbots", "what's srai",
        "what is a wildcard pattern", "how do I write a rule", "can I add my own rules",
        "tell me about rule based bots", "what was the first chatbot"]
  say: ["AIML, the Artificial Intelligence Markup Language, pairs patterns like \"MY NAME IS *\" with reply templates. It powered the bot ALICE, in the tradition of ELIZA (1966), and it's my first stage.",
        "A rule-based bot, like ELIZA or ALICE, matches your words to written patterns and fills in a template. My rules are in AIML, an XML format that you can write yourself."]

- topic: retrieval
  ask: ["what is retrieval", "how does retrieval work", "what is a retrieval-based chatbot",
        "explain the retrieval stage", "how do you find the closest answer", "what is cosine similarity",
        "what is semantic search", "what is nearest neighbour search", "retrieval vs generation",
        "what does the similarity score mean", "what is the threshold", "how do you match my question",
        "what's a retriever", "what is a bag of words", "what does the confidence score mean", "what is RAG",
        "how does an FAQ bot work"]
  say: ["Retrieval turns a message into a vector and finds the most similar stored one; if the score beats a threshold, its answer is used. I do that with a bag of word and letter n-grams. RAG hands what's found to a generator instead.",
        "A retrieval bot looks answers up instead of writing them: texts become vectors, cosine similarity ranks them, and a threshold decides what's close enough. It can pick wrongly, but it can't invent."]

- topic: generator
  ask: ["what is the generator", "what does the generator stage do", "what is a generative chatbot",
        "why are your generated replies so weird", "what happens when you don't know an answer",
        "why do you sometimes talk nonsense", "what is a hallucination", "why do language models hallucinate",
        "why does AI make things up", "why do chatbots get facts wrong", "what does generated mean",
        "why is the generated text gibberish", "explain AI hallucinations", "why do models sound confident when wrong",
        "what's your fallback"]
  say: ["A generator, like the little Transformer I fall back on, writes whatever sounds likely, with nothing to check it against. Fluent but false output is called hallucination.",
        "Generating models are trained to sound plausible, not to be right, so they make things up. Mine speaks only when rules and retrieval have no answer, and being tiny, it often rambles."]

- topic: parameters
  ask: ["what are parameters", "what is a parameter in a model", "what are weights", "what are weights and biases",
        "what does 7 billion parameters mean", "why do more parameters help", "are bigger models always better",
        "parameters?", "what is a weight in a neural network", "where does a model store its knowledge",
        "what is a checkpoint", "what's a safetensors file", "explain model parameters", "what are scaling laws",
        "what does model size mean"]
  say: ["Parameters, or weights, are the numbers that a model learns; a checkpoint is those numbers saved to a file. More of them can hold more patterns, but need more data and computing.",
        "They're the adjustable numbers inside a network, and all that it knows is stored in them. Bigger models tend to do better, given enough text to learn from."]

- topic: context-window
  ask: ["what is a context window", "what is context length", "explain the context window",
        "how much text can a model see", "why do chatbots forget earlier messages",
        "what does context mean for a language model", "what is the maximum sequence length", "context window?",
        "what's a token limit", "what is a prompt", "what does prompting mean", "why is long context expensive",
        "what happens when the input is too long", "how far back can a language model look",
        "what is prompt engineering"]
  say: ["The prompt is the text a model is given, and the context window is how many tokens of it the model can see at once. Anything outside the window might as well not exist.",
        "A model predicts from its context alone: the prompt plus what it has written, up to a fixed number of tokens. A clearer prompt helps; a longer window costs more computing."]

- topic: fine-tuning
  ask: ["what is fine-tuning", "explain fine tuning", "what is pretraining", "what's transfer learning",
        "what is a pretrained model", "fine-tuning vs training from scratch", "what is RLHF",
        "what is instruction tuning", "what does finetune mean", "how do you adapt a model to a new task",
        "what is LoRA", "what is a foundation model", "what is BERT", "why pretrain first", "tell me about finetuning"]
  say: ["Big models like BERT and GPT are pretrained on masses of text, then fine-tuned on a smaller set: a task, instructions, or human preferences (RLHF). LoRA does it cheaply with small add-on weights.",
        "Pretraining teaches a model, such as BERT or GPT, language in general; fine-tuning then trains it a bit more for one purpose. I skipped all that and was trained from scratch."]

- topic: tools
  ask: ["what is PyTorch", "what is a tensor", "what's a GPU for in AI", "why does AI need GPUs",
        "what is Hugging Face", "what is Gradio", "pytorch?", "what is TensorFlow", "PyTorch vs TensorFlow",
        "what is the Hugging Face Hub", "explain tensors", "what is CUDA", "what tools do people use for deep learning",
        "what's a deep learning framework", "CPU vs GPU"]
  say: ["A quick tour: tensors are grids of numbers, PyTorch and TensorFlow compute with them, GPUs do that quickly in parallel, Hugging Face shares models, and Gradio makes demo pages like this one.",
        "Models are sums on tensors (arrays of numbers), written in a library such as PyTorch and run on a CPU or, faster, a GPU. People share them on Hugging Face, often with a Gradio page."]

- topic: train-your-own
  ask: ["how do I train my own model", "can I train you on my own data", "how do I make my own chatbot",
        "can I train on my own file", "how do I use the Train tab", "can I make an FAQ bot",
        "I want to build a bot for my shop", "how do I train a model on my text", "can I upload my own dataset",
        "what file format do I need for training", "how do I retrain you", "can I customise your answers",
        "how do I add my own questions and answers", "can I train it on a CSV", "how long does it take to train one",
        "how much data do I need", "I want to make a bot like you", "can I fine-tune you", "what does the Train tab do",
        "how do I build a chatbot", "can I train it on my novel", "how can I create my own AI",
        "can I train this on my own documents", "how can I train you on my notes",
        "is it possible to train a bot with my own text", "how do I train you", "can I use my own data",
        "I want to train a model on my poems", "can I make it answer questions about my business"]
  say: ["Open the Train tab, choose a task, and upload or paste your text; for a chat bot, a table of questions and answers will do. A minute on a laptop is enough to start.",
        "Use the Train tab, or run: toychat train chat faq.csv --out my-bot. Even a few rows work, and more ways of asking each question work better."]

- topic: tabs
  ask: ["what are the other tabs", "what else is on this page", "what models are there", "what are the four models",
        "what other demos are here", "show me around", "what does each tab do", "give me a tour", "what else can I try",
        "what's in the Models tab", "which tab should I try first", "what else can toychat do besides chat",
        "are there other models", "what are the tabs for", "overview of this demo please"]
  say: ["Chat is me. Translate turns one word into another, Next word guesses what you'll type, and Novel continues a story. Train makes a model from your file, and Models shows each one's card.",
        "There are four models: this chat, a word translator, a next-word predictor and a novel writer. You can train your own in Train, and read about each in Models."]

- topic: translate-tab
  ask: ["what does the Translate tab do", "how does the translator here work", "tell me about the translate model",
        "what is the Translate tab", "can the translator do sentences", "what's the opposites model",
        "how does it translate names", "which model is in the translate tab", "how do I use the translate tab",
        "why does the translator only do words", "what languages does the Translate tab support",
        "explain the translation demo", "what's the word translator", "translate tab?", "is the translator an RNN"]
  say: ["The Translate tab is a small sequence-to-sequence RNN with attention. It turns single English words or names into Chinese, or words into their opposites, but not sentences.",
        "It reads one word letter by letter and writes its partner: cat to 猫, or king to queen. Its attention map shows where it looked."]

- topic: next-word-tab
  ask: ["what does the Next word tab do", "tell me about the next word model", "how do I use the next word tab",
        "what is the next word predictor", "which model is behind Next word", "explain the next-word demo",
        "what are the probability bars", "next word tab?", "how do the word suggestions here work", "what is nextword",
        "can you predict my next word", "finish my sentence", "complete this sentence for me", "guess my next word",
        "what word comes next"]
  say: ["The Next word tab suggests words as you type, like a phone keyboard. It mixes Bengio's NNLM with an n-gram model and shows their probabilities.",
        "Guessing words is the Next word tab's job: type a few, and watch a neural model and a counting model bet on what follows."]

- topic: novel-tab
  ask: ["what does the Novel tab do", "tell me about the novel model", "how does the novel writer work",
        "what is the Novel tab", "which model writes the novel", "how do I use the novel generator",
        "what books was the novel model trained on", "novel tab?", "can you continue my story",
        "why does the novel model write nonsense", "what is the Sherlock model", "what's hongloumeng",
        "explain the story writing demo", "continue this text for me", "what is character-level generation"]
  say: ["The Novel tab is an LSTM that continues your text one character at a time, in the style of Sherlock Holmes or Dream of the Red Chamber. It gets the voice better than the plot.",
        "Give the Novel tab an opening line, and a character-level LSTM carries on from there. It's small, so expect style rather than sense."]

- topic: learn-more
  ask: ["how do I learn machine learning", "where should I start with AI", "I'm learning about neural networks",
        "I want to learn NLP", "I'm new to deep learning", "what should I learn first for ML",
        "do I need maths for machine learning", "I'm studying AI", "how do I become a machine learning engineer",
        "any resources for learning about language models", "teach me about machine learning",
        "I'm taking an NLP course", "I'm a beginner in AI, any tips", "which concepts can you explain",
        "I'm interested in language models", "can you teach me deep learning", "I'm new to all this AI stuff",
        "I want to understand how AI works, where do I begin", "can you help me learn about NLP",
        "I'm a student learning deep learning"]
  say: ["Start small: ask me about tokens, embeddings, loss and attention, then train a model in the Train tab. A little Python and algebra go a long way.",
        "A good path is n-grams, then the NNLM, then LSTMs, then Transformers. I can explain each, and toychat's model files are short enough to read."]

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
  say: ["That's as deep as I go on this one. Ask me about any term in it, or see toychat's docs, which have a page for each model.",
        "My explanations come in one size only, I'm afraid. Try asking about one of the words I used, or experiment in the other tabs."]

- topic: normalisation
  ask: ["what is layer normalization", "what is layer norm", "what's a residual connection",
        "what are skip connections", "what is batch normalization", "explain layernorm",
        "why do transformers use residuals", "what does add and norm mean", "what is RMSNorm",
        "why normalise activations", "what's the residual stream", "how do deep networks stay trainable",
        "what is a residual block", "explain skip connections", "batch norm vs layer norm"]
  say: ["Residual (skip) connections add a layer's input to its output, so signals pass easily through a deep stack. Normalisation rescales the values to a steady range. Together they keep training stable.",
        "Two tricks make deep networks trainable: normalisation keeps each layer's numbers a sensible size, and residual connections let each layer learn just a correction to its input."]

- topic: other-ml
  ask: ["what is a CNN", "what's a convolutional neural network", "what is a diffusion model", "what is a GAN",
        "explain support vector machines", "what's a decision tree", "what is a random forest",
        "what is an autoencoder", "how does image recognition work", "what is k-means clustering",
        "what's linear regression", "what is logistic regression", "what is a mixture of experts",
        "what is quantization", "how does speech recognition work", "how do self-driving cars work",
        "what is an AI agent", "what's a KV cache", "what is a BLEU score", "what is knowledge distillation",
        "how does Stable Diffusion work", "what is computer vision", "what's an SVM", "what is precision and recall",
        "what is a Bayesian network", "what is Mamba"]
  say: ["That's a corner of machine learning I have no notes on. I can explain text models: try attention, LSTMs or embeddings.",
        "I don't know that one well enough to explain it. Ask me about Transformers, n-grams or beam search instead!"]

- topic: training-trouble
  ask: ["my loss isn't going down", "my model won't learn", "why is my loss NaN", "my model outputs gibberish",
        "my model keeps repeating itself", "training is stuck", "my accuracy is terrible", "how can I improve my model",
        "my neural network doesn't converge", "why is my trained bot so bad", "the loss exploded",
        "how do I get better results from training", "my network predicts the same thing every time",
        "how do I debug a neural network", "my model isn't improving"]
  say: ["I can't see your model, but the usual suspects are too little data, too little training time, or a learning rate that's too high. Look at the data first!",
        "A good first test: can it memorise a handful of examples? If not, suspect the data or the learning rate. If so, give it more text and more time."]

- topic: end-token
  ask: ["how does a model know when to stop writing", "what is an end token", "what is EOS", "what are special tokens",
        "what's a padding token", "what does BOS mean", "why do sequences need padding", "how does generation end",
        "what is the end of sequence token", "what's a start token", "why does the model stop generating",
        "what is pad for", "explain the eos token", "how do you handle sentences of different lengths",
        "what tells a decoder to finish"]
  say: ["Models have special tokens: one marks the start, one pads short sequences to equal length, and one marks the end. Writing stops when the model picks the end token or hits a length limit.",
        "Alongside the words there are markers for start (BOS), end (EOS) and padding. A model learns to predict \"end\" like any other token, and that's how it stops."]
