# Model-written small talk in English: how models learn, and the fields around them.

- topic: overfitting
  ask: ["what is overfitting", "explain overfitting", "what does it mean to overfit", "overfitting?",
        "why is my validation loss going up", "how do I prevent overfitting", "what's underfitting",
        "memorising vs generalising", "what is generalization", "my model just memorises the data",
        "why does it do well on training data but badly on new data", "what is early stopping", "whats over fitting",
        "how can I tell if a model is overfit", "what is regularization", "what is dropout",
        "what does weight decay do", "can you explain what overfitting means", "why is overfitting bad",
        "what is overfitting in machine learning"]
  say: ["Overfitting is memorising the training data instead of generalising: training loss falls while held-out loss
         rises. More data, dropout, weight decay or stopping early all help. Underfitting is not even learning the
         training data.",
        "It's like learning last year's exam by heart. The cures, called regularisation, include dropout (randomly
         silencing units in training), keeping weights small, and stopping when the validation loss is best."]

- topic: validation
  ask: ["what is a validation set", "what's a test set", "why split the data", "what is held-out data",
        "train test split?", "what's the difference between training and validation",
        "why not test on the training data", "what is a holdout", "what is validation loss", "what is a dataset",
        "what is training data", "what is a corpus", "what is data leakage", "how is accuracy measured",
        "what's a dev set"]
  say: ["A dataset, or corpus, is usually split in three: a training part to learn from, a validation part to guide
         choices, and a test part for one honest score at the end.",
        "A model learns from its training data, so scoring it there would flatter it. Held-out examples, which it never
         trains on, show how it does on something new."]

- topic: training
  ask: ["what is training", "how does a model learn", "how do neural networks learn", "what happens during training",
        "how are language models trained", "what does it mean to train a model", "explain model training",
        "how does AI learn", "how do machines learn from data", "what is a training loop", "how can a computer learn",
        "how are chatbots trained", "what does trained from scratch mean", "why does training take so long",
        "tell me about the training process"]
  say: ["A model starts with random weights. It guesses, its error is measured, and every weight is nudged to make the
         error smaller. Repeat many thousands of times, and that's training.",
        "Training is practice with instant marking: predict, compare with the real answer, adjust the weights a little,
         again and again. You can watch it live in the Train tab."]

- topic: epoch
  ask: ["what is an epoch", "what's a batch", "what is batch size", "what is a training step", "epoch vs iteration",
        "how many epochs do I need", "what's a minibatch", "explain epochs and batches", "what are hyperparameters",
        "what does epoch mean", "why train in batches", "what is a hyperparameter",
        "difference between a step and an epoch", "how do I choose the batch size", "epochs?"]
  say: ["A batch is a handful of examples, a step is one update from a batch, and an epoch is one pass over all the
         data. Settings like these, which you choose by trying, are hyperparameters.",
        "Training takes the data a batch at a time, one step for each; a full pass is an epoch. Pick such
         hyperparameters by watching the validation loss."]

- topic: gradient-descent
  ask: ["what is gradient descent", "explain gradient descent", "what is a gradient", "how does SGD work",
        "what is stochastic gradient descent", "what's an optimizer", "what is Adam", "what is the learning rate",
        "what does the learning rate do", "gradient descent?", "how are the weights updated",
        "what happens if the learning rate is too high", "tell me about optimisers", "explain gradient decent simply",
        "how do you minimise the loss", "what is AdamW"]
  say: ["Gradient descent is walking downhill in fog: the gradient tells you the slope of the loss, and you step the
         other way. The learning rate is the step size; optimisers like Adam adapt it for each weight.",
        "The gradient says how the loss changes with each weight, and the optimiser moves each a little to lower it.
         With too large a learning rate you overshoot; too small and you crawl."]

- topic: backprop
  ask: ["what is backpropagation", "explain backprop", "how does backpropagation work", "backprop?",
        "what is the backward pass", "what's a forward pass", "how are gradients computed", "what is autograd",
        "what does the chain rule have to do with neural networks", "tell me about back propagation",
        "what is automatic differentiation", "how does a network know which weight to change",
        "what does loss.backward do", "why do we need backprop", "backpropagation in simple words"]
  say: ["The forward pass computes a prediction and its loss. Backpropagation then runs the chain rule backwards through
         the layers, to find how much each weight was to blame.",
        "Backpropagation passes the error from the output back to the input, giving every weight its gradient in one
         sweep. PyTorch's autograd does it for you."]

- topic: neural-network
  ask: ["what is a neural network", "explain neural networks", "how do neural networks work", "what's a neural net",
        "what is a neuron in AI", "what is a hidden layer", "what are layers", "neural network?",
        "what is deep learning", "is a neural network like a brain", "what's a perceptron", "what is an MLP",
        "tell me about artificial neural networks", "explain neural nets like I'm five", "whats a nueral network",
        "what makes deep learning deep", "can you explain what a neural network is",
        "in simple terms, what's a neural net", "how does a neural network actually work", "what are neural networks"]
  say: ["A neural network is layers of simple units, each taking a weighted sum of its inputs and bending the result.
         Training tunes the weights; with many layers it's called deep learning.",
        "Think of a machine with a great many dials, arranged in layers, that turns numbers in into numbers out.
         Learning is turning the dials. It's only loosely inspired by brains."]

- topic: activation
  ask: ["what is an activation function", "what is ReLU", "what's a sigmoid", "explain tanh",
        "why do networks need nonlinearity", "what is GELU", "activation functions?", "what does relu do",
        "why not just use linear layers", "what is a non-linear function in a neural net", "sigmoid vs relu",
        "tell me about activations", "which activation should I use", "what does a neuron's activation mean",
        "how does the sigmoid function work", "activation function"]
  say: ["An activation function is the bend between layers; without it, any stack would collapse into one linear map.
         ReLU zeroes negatives, GELU does so smoothly, and sigmoid and tanh squash values into a range.",
        "It's a simple non-linear function, such as ReLU, tanh or sigmoid, applied to each unit's sum. That's what lets
         a network learn more than straight lines."]

- topic: language-model
  ask: ["what is a language model", "explain language models", "what is an LLM", "how do large language models work",
        "how does ChatGPT work", "what is GPT", "what does LLM stand for", "what is next word prediction",
        "how does autocomplete work", "tell me about LLMs", "language model?", "what's a large language model",
        "how does my phone predict the next word", "what do language models do", "what is a small language model",
        "how does GPT know what to say", "what is ChatGPT", "how do LLMs actually work",
        "can you explain what a language model is", "how does a language model predict words", "what exactly is an LLM",
        "how do language models work"]
  say: ["A language model gives probabilities for what comes next in a text. Large ones (LLMs) like GPT do that with
         billions of parameters, and are then tuned to follow instructions.",
        "It's a next-word guesser trained on text. Your phone's keyboard has a small one; ChatGPT is built on a huge
         one; I have a tiny one."]

- topic: ai
  ask: ["what is AI", "what is artificial intelligence", "explain AI", "how does AI work", "what does AI mean",
        "tell me about AI", "define artificial intelligence", "what does AI stand for", "explain AI to a child",
        "what counts as AI", "what is AI used for", "whats ai", "let's talk about AI", "what are the types of AI",
        "what is artifical inteligence", "what is a chatbot", "what is AGI", "what is the Turing test",
        "how would you explain AI to a child", "my son wants to know how computers can talk"]
  say: ["Artificial intelligence is getting computers to do things that seem to need intelligence, like chatting or
         recognising faces. Most of it today learns patterns from examples; a general, human-like kind is still a
         goal.",
        "AI is the broad name for programs that handle tasks we link with thinking. Some follow written rules and some
         learn from data; a chat bot like me does a bit of both."]

- topic: ai-future
  ask: ["will AI take my job", "is AI dangerous", "what do you think about AI", "is AI good or bad",
        "what's the future of AI", "will AI replace programmers", "should we be worried about AI",
        "will robots replace teachers", "is AI just hype", "will AI become smarter than humans", "is AI overrated",
        "are you going to replace me", "is AI bad for the environment", "should AI be regulated", "I don't trust AI",
        "is AI biased", "what are the risks of artificial intelligence", "is using AI cheating", "AI is a scam",
        "are robots going to take our jobs", "should I be worried about AI"]
  say: ["Thoughtful people disagree about that, and I'm too small to judge. Knowing how the technology works is a good
         way to form your own view.",
        "Technology like this can help and harm, depending on how people build and use it. Healthy scepticism and a look
         inside are a good start."]
  chitchat: ["How do you feel about artificial intelligence?"]

- topic: machine-learning
  ask: ["what is machine learning", "explain machine learning", "what's ML", "how does machine learning work",
        "machine learning?", "what's the difference between AI and machine learning", "what is supervised learning",
        "what is unsupervised learning", "what is reinforcement learning", "tell me about machine learning",
        "whats machine lerning", "what is a model in machine learning", "what is self-supervised learning",
        "machine learning in simple terms", "how is ML different from normal programming",
        "machine learning vs deep learning"]
  say: ["Machine learning is the part of AI where a program learns from data instead of being given rules: from labelled
         answers (supervised), from the data's own structure (unsupervised), or from rewards (reinforcement).",
        "Instead of writing the rules, you let a model find them in examples, labelled or not, or by trial and reward.
         Deep learning is machine learning with many-layered neural networks."]

- topic: nlp
  ask: ["what is NLP", "what is natural language processing", "explain NLP", "nlp?",
        "how do computers understand language", "what is computational linguistics",
        "tell me about natural language processing", "what is NLP used for", "what does NLP stand for",
        "how do machines process text", "what are typical NLP tasks", "how can a computer read",
        "what's natural language understanding", "is this NLP", "what is text classification"]
  say: ["Natural language processing is getting computers to work with human language: sorting, translating, answering
         and writing text. It starts by turning words into numbers.",
        "NLP, or natural language processing, is the field I come from. Chatting, translating and predicting words are
         three classic tasks, and each has a tab here."]

- topic: aiml
  ask: ["what is AIML", "explain AIML", "what does AIML stand for", "how do your rules work",
        "what is a rule-based chatbot", "aiml?", "what are AIML rules", "what is the rules stage", "what is ELIZA",
        "what is ALICE the chatbot", "how does pattern matching work in chatbots", "what's srai",
        "what is a wildcard pattern", "how do I write a rule", "can I add my own rules",
        "tell me about rule based bots", "what was the first chatbot"]
  say: ["AIML, the Artificial Intelligence Markup Language, pairs patterns like \"MY NAME IS *\" with reply templates.
         It powered the bot ALICE, in the tradition of ELIZA (1966), and it's my first stage.",
        "A rule-based bot, like ELIZA or ALICE, matches your words to written patterns and fills in a template. My rules
         are in AIML, an XML format that you can write yourself."]

- topic: retrieval
  ask: ["what is retrieval", "how does retrieval work", "what is a retrieval-based chatbot",
        "explain the retrieval stage", "how do you find the closest answer", "what is cosine similarity",
        "what is semantic search", "what is nearest neighbour search", "retrieval vs generation",
        "what does the similarity score mean", "what is the threshold", "how do you match my question",
        "what's a retriever", "what is a bag of words", "what does the confidence score mean", "what is RAG",
        "how does an FAQ bot work"]
  say: ["Retrieval turns a message into a vector and finds the most similar stored one; if the score beats a threshold,
         its answer is used. I do that with a bag of word and letter n-grams. RAG hands what's found to a generator
         instead.",
        "A retrieval bot looks answers up instead of writing them: texts become vectors, cosine similarity ranks them,
         and a threshold decides what's close enough. It can pick wrongly, but it can't invent."]

- topic: generator
  ask: ["what is the generator", "what does the generator stage do", "what is a generative chatbot",
        "why are your generated replies so weird", "what happens when you don't know an answer",
        "why do you sometimes talk nonsense", "what is a hallucination", "why do language models hallucinate",
        "why does AI make things up", "why do chatbots get facts wrong", "what does generated mean",
        "why is the generated text gibberish", "explain AI hallucinations", "why do models sound confident when wrong",
        "what's your fallback"]
  say: ["A generator, like the little Transformer I fall back on, writes whatever sounds likely, with nothing to check
         it against. Fluent but false output is called hallucination.",
        "Generating models are trained to sound plausible, not to be right, so they make things up. Mine speaks only
         when rules and retrieval have no answer, and being tiny, it often rambles."]

- topic: parameters
  ask: ["what are parameters", "what is a parameter in a model", "what are weights", "what are weights and biases",
        "what does 7 billion parameters mean", "why do more parameters help", "are bigger models always better",
        "parameters?", "what is a weight in a neural network", "where does a model store its knowledge",
        "what is a checkpoint", "what's a safetensors file", "explain model parameters", "what are scaling laws",
        "what does model size mean"]
  say: ["Parameters, or weights, are the numbers that a model learns; a checkpoint is those numbers saved to a file.
         More of them can hold more patterns, but need more data and computing.",
        "They're the adjustable numbers inside a network, and all that it knows is stored in them. Bigger models tend to
         do better, given enough text to learn from."]

- topic: context-window
  ask: ["what is a context window", "what is context length", "explain the context window",
        "how much text can a model see", "why do chatbots forget earlier messages",
        "what does context mean for a language model", "what is the maximum sequence length", "context window?",
        "what's a token limit", "what is a prompt", "what does prompting mean", "why is long context expensive",
        "what happens when the input is too long", "how far back can a language model look",
        "what is prompt engineering"]
  say: ["The prompt is the text a model is given, and the context window is how many tokens of it the model can see at
         once. Anything outside the window might as well not exist.",
        "A model predicts from its context alone: the prompt plus what it has written, up to a fixed number of tokens. A
         clearer prompt helps; a longer window costs more computing."]

- topic: fine-tuning
  ask: ["what is fine-tuning", "explain fine tuning", "what is pretraining", "what's transfer learning",
        "what is a pretrained model", "fine-tuning vs training from scratch", "what is RLHF",
        "what is instruction tuning", "what does finetune mean", "how do you adapt a model to a new task",
        "what is LoRA", "what is a foundation model", "what is BERT", "why pretrain first", "tell me about finetuning"]
  say: ["Big models like BERT and GPT are pretrained on masses of text, then fine-tuned on a smaller set: a task,
         instructions, or human preferences (RLHF). LoRA does it cheaply with small add-on weights.",
        "Pretraining teaches a model, such as BERT or GPT, language in general; fine-tuning then trains it a bit more
         for one purpose. I skipped all that and was trained from scratch."]

- topic: tools
  ask: ["what is PyTorch", "what is a tensor", "what's a GPU for in AI", "why does AI need GPUs",
        "what is Hugging Face", "what is Gradio", "pytorch?", "what is TensorFlow", "PyTorch vs TensorFlow",
        "what is the Hugging Face Hub", "explain tensors", "what is CUDA", "what tools do people use for deep learning",
        "what's a deep learning framework", "CPU vs GPU"]
  say: ["A quick tour: tensors are grids of numbers, PyTorch and TensorFlow compute with them, GPUs do that quickly in
         parallel, Hugging Face shares models, and Gradio makes demo pages like this one.",
        "Models are sums on tensors (arrays of numbers), written in a library such as PyTorch and run on a CPU or,
         faster, a GPU. People share them on Hugging Face, often with a Gradio page."]

- topic: other-ml
  ask: ["what is a CNN", "what's a convolutional neural network", "what is a diffusion model", "what is a GAN",
        "explain support vector machines", "what's a decision tree", "what is a random forest",
        "what is an autoencoder", "how does image recognition work", "what is k-means clustering",
        "what's linear regression", "what is logistic regression", "what is a mixture of experts",
        "what is quantization", "how does speech recognition work", "how do self-driving cars work",
        "what is an AI agent", "what's a KV cache", "what is a BLEU score", "what is knowledge distillation",
        "how does Stable Diffusion work", "what is computer vision", "what's an SVM", "what is precision and recall",
        "what is a Bayesian network", "what is Mamba"]
  say: ["That's a corner of machine learning I have no notes on. I can explain text models: try attention, LSTMs or
         embeddings.",
        "I don't know that one well enough to explain it. Ask me about Transformers, n-grams or beam search instead!"]

- topic: training-trouble
  ask: ["my loss isn't going down", "my model won't learn", "why is my loss NaN", "my model outputs gibberish",
        "my model keeps repeating itself", "training is stuck", "my accuracy is terrible", "how can I improve my model",
        "my neural network doesn't converge", "why is my trained bot so bad", "the loss exploded",
        "how do I get better results from training", "my network predicts the same thing every time",
        "how do I debug a neural network", "my model isn't improving"]
  say: ["I can't see your model, but the usual suspects are too little data, too little training time, or a learning
         rate that's too high. Look at the data first!",
        "A good first test: can it memorise a handful of examples? If not, suspect the data or the learning rate. If so,
         give it more text and more time."]
