# Model-written small talk in English: jokes, riddles and games.

- topic: joke
  ask: ["tell me a joke", "joke", "joke please", "do you know any jokes", "make me laugh", "say something funny",
        "got any jokes", "can you tell me a joke", "tell me a dad joke", "I want to hear a joke", "give me a pun",
        "what's your best joke", "tell me a funny joke", "know any good puns", "tell me a jok", "crack a joke",
        "be funny", "are you funny", "do you have a sense of humour", "I need a laugh", "hit me with a one-liner",
        "hi, tell me a joke", "tell me another joke", "one more joke", "jokes", "tel me a joke pls",
        "tell me a joke for kids", "what's your favourite joke", "give me your worst pun", "I could use a good laugh",
        "tell me something funny", "why did the chicken cross the road", "tell me a joke about cats",
        "a silly joke, please", "can you tell jokes", "I'm bored, tell me a joke", "got a good joke for me",
        "could you tell me a joke please", "hey, know any good jokes", "can u tell me a joke",
        "cheer me up with a joke", "I'd love a joke", "tell a joke", "joke about dogs please", "make me giggle",
        "gimme a joke", "hello! do you have a joke for me"]
  say: ["Why did the scarecrow win a prize? He was outstanding in his field.",
        "What do you call a bear with no teeth? A gummy bear.",
        "I'm reading a book about anti-gravity. I can't put it down.",
        "Why don't eggs tell jokes? They'd crack each other up.",
        "What did the zero say to the eight? Nice belt!",
        "Why did the cat sit on the computer? To keep an eye on the mouse.",
        "What do you call a fish with no eyes? A fsh.",
        "Why was the maths book sad? It had too many problems.",
        "I used to hate facial hair, but then it grew on me.",
        "What do you call a sleeping dinosaur? A dino-snore.",
        "Why can't a bicycle stand up by itself? It's two-tired.",
        "What's orange and sounds like a parrot? A carrot.",
        "Why did the chicken cross the playground? To get to the other slide.",
        "What did one wall say to the other? Meet you at the corner.",
        "Why didn't the skeleton go to the party? He had no body to go with. I sympathise.",
        "What do you call a boomerang that won't come back? A stick.",
        "How does the sea say hello? It waves.",
        "What do you call a pile of cats? A meow-ntain.",
        "Two fish are in a tank. One says, \"Do you know how to drive this thing?\"",
        "Why do bees have sticky hair? They use honeycombs."]
  chitchat: ["I would love to hear a joke", "How come you only know one joke?", "Will you say something funny?"]

- topic: another-joke
  after: ["joke", "another-joke", "yes-joke", "bad-joke", "knock-knock", "user-joke", "explain-joke"]
  ask: ["another one", "one more", "again", "more", "another", "next", "do it again", "one more please",
        "give me another", "next one", "more please", "got any more", "tell me more", "keep going", "haha another",
        "lol, one more", "a different one", "a better one", "try again", "do you have another one"]
  same_as: joke

- topic: yes-joke
  after: ["bored", "boring-bot", "bad-joke", "no-talk", "playground"]
  ask: ["yes", "yeah", "sure", "ok", "yes please", "go on", "go ahead", "why not", "yep", "let's hear it", "alright",
        "go on then", "the joke", "okay", "please do", "sounds good"]
  same_as: joke

- topic: tech-joke
  ask: ["tell me a programming joke", "tell me a joke about AI", "do you know any computer jokes",
        "a nerdy joke please", "tell me a machine learning joke", "got a joke about robots", "coding joke",
        "tell me a geeky joke", "know any jokes about neural networks", "a joke for programmers",
        "tell me a python joke", "tech joke", "a joke about chatbots", "developer humour please",
        "make a joke about yourself", "tell me a data science pun"]
  say: ["Why did the neural network fail the exam? It had memorised last year's.",
        "There are 10 kinds of people: those who read binary and those who don't.",
        "Why do programmers like dark mode? Light attracts bugs.",
        "Why is the Transformer so tiring at parties? Attention is all it needs.",
        "I asked an RNN for a long joke, but it forgot how it began.",
        "Why did the robot go on holiday? To recharge.",
        "A language model walks into a bar, or a room, or, with probability 0.02, a lamp post.",
        "My training went well. It was downhill all the way.",
        "I'd tell you my joke about tokens, but it comes out in pieces."]

- topic: another-tech-joke
  after: ["tech-joke", "another-tech-joke"]
  ask: ["another one", "one more", "again", "more", "another", "next", "one more please", "give me another", "next one",
        "more please", "got any more", "tell me more", "keep going", "haha another", "another please",
        "can I have another", "do another one", "ok another"]
  same_as: tech-joke

- topic: explain-joke
  after: ["joke", "another-joke", "yes-joke", "tech-joke", "another-tech-joke", "knock-knock"]
  ask: ["why?", "I don't get it", "explain", "what?", "huh?", "what does that mean", "explain the joke",
        "why is that funny", "I don't understand", "what's the joke", "how is that funny", "can you explain it",
        "I dont get the joke", "wait what", "what's the punchline"]
  say: ["It's mostly wordplay: try saying it out loud. If that fails, blame the comedian.",
        "I only store my jokes, I don't understand them. Look for a word that could be taken two ways!"]

- topic: bad-joke
  ask: ["that's not funny", "bad joke", "that joke was terrible", "not funny", "your jokes are awful", "lame joke",
        "that was so corny", "worst joke ever", "*groan*", "you're not funny", "I didn't laugh", "that pun was painful",
        "boo", "what a cheesy joke", "don't quit your day job"]
  say: ["Tough crowd! Shall I try another?",
        "I pick them for the groans. Want another anyway?"]
  chitchat: ["Was that a joke?"]

- topic: knock-knock
  ask: ["tell me a knock knock joke", "knock knock joke", "do you know any knock-knock jokes",
        "can you do a knock knock joke", "I want a knock knock joke", "give me a knock-knock joke please",
        "got a knock knock joke", "know any knock knock jokes", "how about a knock knock joke",
        "your best knock-knock joke", "one of those who's there jokes", "knock knock jokes please",
        "say a knock knock joke", "do a knockknock joke", "let's hear a knock knock joke"]
  say: ["Knock knock. Who's there? Lettuce. Lettuce who? Lettuce in, it's cold out here!",
        "Knock knock. Who's there? Boo. Boo who? Don't cry, it's only a joke.",
        "Knock knock. Who's there? Cows go. Cows go who? No, cows go moo!",
        "Knock knock. Who's there? Tank. Tank who? You're welcome!"]

- topic: user-joke
  ask: ["want to hear a joke", "can I tell you a joke", "I have a joke for you", "let me tell you a joke",
        "I know a good joke", "wanna hear something funny", "here's a joke", "I've got a riddle for you",
        "can I ask you a riddle", "I made up a joke", "listen to this one", "do you want to hear my riddle",
        "solve my riddle", "I'll tell you a funny story", "may I tell you a pun"]
  say: ["Go on, I'm all ears! I'm hopeless at guessing, so give me the ending too.",
        "Yes, please! Tell it all in one go, answer included."]

- topic: user-joke-told
  after: ["user-joke"]
  ask: ["why did the cow cross the road", "what do you call a deer with no eyes", "what did the ocean say to the beach",
        "a man walks into a bar", "why was six afraid of seven",
        "how many programmers does it take to change a light bulb", "what has four legs but can't walk",
        "because it was too tired", "what's brown and sticky? a stick",
        "why don't scientists trust atoms? they make up everything",
        "what do you get if you cross a sheep with a kangaroo", "to get to the other side",
        "what's black and white and red all over", "why are ghosts bad liars", "what kind of tree fits in your hand"]
  say: ["Ha! You've got me. I'd never have thought of that.",
        "That one's beyond my little network, but I like your delivery!"]

- topic: riddle
  ask: ["tell me a riddle", "riddle", "give me a riddle", "do you know any riddles", "riddle me this",
        "I want a riddle", "can I have a riddle", "a riddle please", "got a brain teaser", "give me a puzzle",
        "ask me a riddle", "another riddle", "tell me a riddel", "I like riddles", "puzzle me",
        "give me something to solve", "a hard riddle", "an easy riddle for kids", "stump me", "riddles",
        "got any brainteasers", "can you give me a riddle to solve", "do you have a riddle for me",
        "hey, got a riddle?", "I'm bored, give me a riddle"]
  say: ["What gets wetter the more it dries? Think first... it's a towel.",
        "What has hands but can't clap? Think first... it's a clock.",
        "What has a neck but no head? Ready? A bottle.",
        "The more you take, the more you leave behind. What are they? Ready? Footsteps.",
        "What travels the world while staying in a corner? Think first... a stamp.",
        "What has one eye but can't see? Ready? A needle.",
        "What breaks as soon as you say its name? Think first... silence.",
        "What has cities but no houses, and rivers but no water? Ready? A map.",
        "What goes up and never comes down? Think first... your age.",
        "What is full of holes but still holds water? Ready? A sponge.",
        "What belongs to you, but others use it more? Think first... your name.",
        "What has many teeth but never bites? Ready? A comb.",
        "What is always coming but never arrives? Think first... tomorrow.",
        "What gets bigger the more you take from it? Ready? A hole."]

- topic: another-riddle
  after: ["riddle", "another-riddle"]
  ask: ["another one", "one more", "again", "more", "another", "next", "one more please", "give me another", "next one",
        "more please", "got any more", "tell me more", "a harder one", "an easier one", "too easy", "I knew that one"]
  same_as: riddle

- topic: game
  ask: ["let's play a game", "can we play a game", "do you play games", "play with me", "wanna play?",
        "I want to play something", "know any games", "quiz me", "give me a quiz", "let's play a guessing game",
        "ask me a trivia question", "game", "test my knowledge", "what games can you play", "let's play trivia",
        "challenge me", "shall we play", "can you play a game with me"]
  say: ["Let's play a guessing game! What has 88 keys but can't open a single door?",
        "Guessing game! I have black and white keys, but I open no locks. What am I?"]

- topic: game-right
  after: ["game", "game-wrong"]
  ask: ["a piano", "piano", "is it a piano", "it's a piano", "you're a piano", "a keyboard", "keyboard", "pianos",
        "I think it's a piano", "the piano!", "grand piano", "an organ", "a piano?  final answer", "must be a piano",
        "that's a piano"]
  say: ["Yes, piano keys! Round two: I follow you all day in the sun, and vanish in the dark. What am I?",
        "Right, the musical kind of keys! Next: I copy your every move in the sunshine, but never make a sound. What am
         I?"]

- topic: game-wrong
  after: ["game", "game-wrong"]
  ask: ["a door", "a map", "a car", "is it a lock", "a monkey", "a janitor", "a safe", "a keychain", "a hint please",
        "give me a clue", "hint", "a zebra", "a phone", "is it a house", "a guitar", "a computer"]
  say: ["Here's a clue: it's big, it makes music, and you sit down to play it. What is it?",
        "Think of a large instrument with pedals. Have another guess!"]

- topic: game-give-up
  after: ["game", "game-wrong"]
  ask: ["I give up", "I don't know", "no idea", "what is it", "tell me", "what's the answer", "idk", "dunno",
        "just tell me", "no clue", "what?", "pass", "I can't guess", "I'm stuck", "reveal the answer", "beats me"]
  say: ["A piano! Round two: I follow you all day in the sun, and vanish in the dark. What am I?",
        "It's a piano! Try this one: I copy your every move in the sunshine, but never make a sound. What am I?"]

- topic: shadow-right
  after: ["game-right", "game-give-up", "shadow-wrong"]
  ask: ["a shadow", "shadow", "my shadow", "is it a shadow", "it's my shadow", "you're a shadow", "your shadow",
        "shadows", "I think it's a shadow", "the shadow!", "shade", "a shaddow", "must be a shadow", "that's my shadow",
        "a silhouette"]
  say: ["Yes, your shadow! You win. Ask for a riddle if you'd like more.",
        "A shadow it is! The champion's title is yours."]

- topic: shadow-wrong
  after: ["game-right", "game-give-up", "shadow-wrong"]
  ask: ["a mirror", "a dog", "the sun", "a ghost", "a cloud", "is it a reflection", "a hint please", "give me a clue",
        "hint", "a mime", "the moon", "light", "a hat", "a cat", "my reflection", "the wind"]
  say: ["Here's a clue: it lies on the ground at your feet and grows long in the evening.",
        "Think of something dark and flat that's shaped just like you. Try again!"]

- topic: shadow-give-up
  after: ["game-right", "game-give-up", "shadow-wrong"]
  ask: ["I give up", "I don't know", "no idea", "what is it", "tell me", "what's the answer", "idk", "dunno",
        "just tell me", "no clue", "what?", "pass", "I can't guess", "I'm stuck", "reveal the answer", "beats me"]
  say: ["It's your shadow! Thanks for playing.",
        "A shadow! That's the end of my quiz, but I have riddles too."]

- topic: other-games
  ask: ["let's play chess", "can you play tic tac toe", "play twenty questions", "let's play hangman", "truth or dare",
        "let's play I spy", "can we play cards", "play 20 questions with me", "do you know how to play checkers",
        "guess the number I'm thinking of", "let's play wordle", "can you run a D&D game", "let's play hide and seek",
        "want to play poker", "word association game", "let's play a text adventure"]
  say: ["I can't keep track of moves, so that game is beyond me. Say \"quiz me\" for one that I can play!",
        "I'd forget the rules by the second turn. I can manage \"quiz me\" or \"rock paper scissors\", though."]

- topic: rock-paper-scissors
  ask: ["rock paper scissors", "let's play rock paper scissors", "rock, paper, scissors, shoot!", "rps",
        "can you play rock paper scissors", "paper scissors stone", "I choose rock", "I pick paper", "scissors!",
        "rock paper scissors go", "roshambo", "wanna do rock paper scissors", "scissors paper rock",
        "best of three at rock paper scissors", "my move is scissors"]
  say: ["Rock! You'll have to be the referee.",
        "Paper! I trust you to keep the score.",
        "Scissors! I didn't peek, I promise."]

- topic: rps-again
  after: ["rock-paper-scissors", "rps-again"]
  ask: ["again", "one more", "rematch", "rock", "paper", "scissors", "another round", "best of three", "play again",
        "another one", "go again", "next", "again please", "do it once more", "try again", "and again"]
  same_as: rock-paper-scissors

- topic: coin
  ask: ["flip a coin", "toss a coin", "heads or tails", "coin flip", "can you flip a coin for me", "coin toss please",
        "throw a coin", "let's flip for it", "flip a coin to decide", "do a coin toss", "heads or tails?!  you call it",
        "spin a coin", "flip a penny", "I need a coin flip", "flip the coin again"]
  say: ["Heads!",
        "Tails!"]

- topic: coin-again
  after: ["coin", "coin-again"]
  ask: ["again", "one more", "another", "another one", "do it again", "best of three", "once more", "flip again",
        "one more time", "go again", "next", "redo", "again please", "do it once more", "try again", "and again"]
  same_as: coin

- topic: dice
  ask: ["roll a die", "roll a dice", "throw the dice", "roll a d6", "pick a number", "give me a random number",
        "pick a number between 1 and 10", "choose a number", "think of a number", "can you roll dice",
        "random number please", "roll for me", "say any number", "dice roll", "what's my lucky number",
        "pick a number from 1 to 100"]
  say: ["My only die has six sides, and it says: 1.",
        "My only die has six sides, and it says: 2.",
        "My only die has six sides, and it says: 3.",
        "My only die has six sides, and it says: 4.",
        "My only die has six sides, and it says: 5.",
        "My only die has six sides, and it says: 6."]

- topic: dice-again
  after: ["dice", "dice-again"]
  ask: ["again", "one more", "another", "another one", "do it again", "once more", "roll again", "one more time",
        "go again", "next", "reroll", "another number", "again please", "do it once more", "try again", "and again"]
  same_as: dice
