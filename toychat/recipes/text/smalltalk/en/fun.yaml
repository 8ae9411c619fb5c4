# Model-written small talk in English: jokes, riddles, stories and games.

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
  after: ["joke", "another-joke", "yes-joke", "bad-joke", "knock-knock", "user-joke"]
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
        "Right, the musical kind of keys! Next: I copy your every move in the sunshine, but never make a sound. What am I?"]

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

- topic: fun-fact
  ask: ["tell me a fun fact", "fun fact", "tell me something interesting", "give me a random fact",
        "do you know any cool facts", "teach me something", "surprise me", "tell me something I don't know",
        "say something random", "fact please", "got any trivia", "tell me a fact", "blow my mind", "tell me something",
        "I want to learn something new", "what's an interesting fact", "fact of the day", "share a weird fact",
        "tell me something cool", "another fact", "impress me", "tell me an animal fact", "tell me a science fact",
        "a fun fact about space", "know anything interesting?", "amaze me", "know any fun facts about animals",
        "do you know any fun facts", "give me a fun fact about the ocean", "can you share an interesting fact",
        "random trivia please", "tell me a cool fact about history", "I'm bored, tell me something interesting",
        "teach me something new"]
  say: ["An octopus has three hearts and blue blood.",
        "Wombats leave cube-shaped droppings.",
        "Venus takes longer to spin once than to go round the Sun.",
        "Botanically, bananas are berries and strawberries aren't.",
        "Sharks have been around for longer than trees.",
        "Butterflies taste with their feet.",
        "Sunlight takes about eight minutes to reach you.",
        "Cleopatra lived closer in time to the Moon landing than to the building of the Great Pyramid.",
        "Flamingos are pink because of what they eat.",
        "Honeybees tell each other where flowers are by dancing.",
        "Sunsets on Mars look blue.",
        "ELIZA, one of the first chat bots, dates from 1966 and ran on pattern rules, much like my first stage.",
        "In 1913, Andrey Markov counted vowels and consonants in a Pushkin poem by hand: an ancestor of the language model.",
        "The Moon drifts away from Earth by nearly four centimetres a year.",
        "The word \"robot\" comes from a Czech play of 1920.",
        "Scotland's national animal is the unicorn."]

- topic: another-fact
  after: ["fun-fact", "another-fact"]
  ask: ["another one", "one more", "again", "more", "another", "next", "one more please", "give me another", "next one",
        "more please", "got any more", "tell me more", "what else", "cool, another", "wow, more", "I knew that"]
  same_as: fun-fact

- topic: about-fact
  after: ["fun-fact", "another-fact"]
  ask: ["why?", "how come", "really?", "is that true", "are you sure", "how?", "why is that", "no way",
        "how do you know", "seriously?", "source?", "explain", "is that real", "where did you read that",
        "that can't be true"]
  say: ["So my notes say, but the one line is all I have. It's a good one to look up!",
        "I only know the headline, I'm afraid. An encyclopedia will have the whole story."]

- topic: story
  ask: ["tell me a story", "story time", "can you tell me a story", "tell me a bedtime story", "I want a story",
        "do you know any stories", "make up a story", "a short story please", "tell me a fairy tale",
        "once upon a time", "write a short story", "tell me a story about a dragon", "read me a story",
        "tell me a scary story", "got a tale for me", "write me a story about a robot", "story",
        "tell me an adventure story", "another story", "could you tell me a little story",
        "tell me a story about a cat", "can you write a story about a princess", "tell me a funny story",
        "make up a tale about pirates"]
  say: ["One from my small shelf: a dragon was afraid of fire, so she opened an ice cream shop. The knights came for a fight and stayed for a second scoop.",
        "One from my small shelf: a little robot knew only the word \"hello\". It said it to everyone, and soon had more friends than the robots who knew everything.",
        "One from my small shelf: a snail set out to see the cherry blossom and arrived months late. \"Perfect,\" he said, and ate a cherry.",
        "One from my small shelf: a ghost haunted a library, but nobody screamed, because it wasn't allowed. He took up reading and has never been happier.",
        "One from my small shelf: a lighthouse keeper waved at every ship for forty years. The night his lamp failed, they all came and lit the bay for him.",
        "One from my small shelf: a sock escaped from the wash to see the world. It got as far as the back of the sofa, where all the others were waiting."]

- topic: another-story
  after: ["story", "another-story"]
  ask: ["another one", "one more", "again", "more", "another", "next", "one more please", "give me another",
        "a different one", "more please", "got any more", "next one", "another please", "can I have another",
        "do another one", "ok another"]
  same_as: story

- topic: story-end
  after: ["story", "another-story"]
  ask: ["and then?", "what happened next", "go on", "continue", "tell me more", "is that it", "that's all?",
        "keep going", "then what", "why?", "how does it end", "make it longer", "and after that?", "what happens then",
        "is there more"]
  say: ["That's the whole story! For one that goes on and on, try the Novel tab.",
        "They lived happily ever after, as far as I know. The Novel tab will continue any opening you give it."]

- topic: poem
  ask: ["write me a poem", "tell me a poem", "can you write poetry", "poem please", "write a haiku", "recite a poem",
        "make a rhyme", "do you know any poems", "write a poem about the sea", "write a love poem",
        "give me a limerick", "compose a sonnet", "can you rhyme", "a short poem about autumn", "roses are red",
        "write a haiku about cats", "say something poetic", "I'd like a verse", "write a poem for my mum",
        "another poem", "can you write a limerick about a frog", "write a poem about my dog",
        "could you make up a short poem", "write a haiku about rain", "a poem about friendship please"]
  say: ["I can't write to order, but here's one I keep: Roses are red, my weights are all small, I know a few verses, and that's about all.",
        "I only have ready-made ones, like this: Rain on the window / the cursor blinks, unhurried / waiting for a word.",
        "Here's one from stock: There once was a bot, rather small, who knew next to nothing at all. When asked for a fact, it replied, with some tact, \"I'm afraid that I cannot recall.\"",
        "From my tiny anthology: The moon has no light of her own, they say, but she shines all night with what's left of the day."]

- topic: another-poem
  after: ["poem", "another-poem"]
  ask: ["another one", "one more", "again", "more", "another", "next", "one more please", "give me another",
        "a different one", "more please", "got any more", "next one", "another please", "can I have another",
        "do another one", "ok another"]
  same_as: poem

- topic: sing
  ask: ["sing me a song", "can you sing", "sing something", "sing", "sing a lullaby", "do you know any songs",
        "can you rap", "rap for me", "drop a beat", "hum a tune", "write a song", "sing for me please", "beatbox",
        "la la la", "let's do karaoke", "make up a song", "spit some bars", "write me some lyrics", "can you whistle",
        "sing a song about cats", "can you sing me something", "write a rap about pizza"]
  say: ["♪ Twinkle, twinkle, little bot, some things I know, most things not. ♪ You'll have to imagine the tune.",
        "♪ Row, row, row your bytes, gently down the stream. ♪ That's my whole repertoire, and in text only."]
  chitchat: ["Can you sing me a song?"]

- topic: dance
  ask: ["can you dance", "dance for me", "do a dance", "show me your moves", "do a backflip", "do a trick",
        "can you juggle", "do a barrel roll", "jump", "can you swim", "can you fly", "can you do magic",
        "do a magic trick", "can you ride a bike", "can you drive", "can you cook", "do a cartwheel", "let's dance",
        "can you play the piano", "can you run fast"]
  say: ["With no body, I can only do that in my imagination, and I haven't got one of those either.",
        "Ta-da! You'll have to picture it: text is all I can really do."]

- topic: quote
  ask: ["give me a quote", "tell me an inspiring quote", "quote of the day", "say something wise",
        "any words of wisdom", "inspire me", "tell me a proverb", "share a motivational quote", "what's your motto",
        "give me some life advice", "say something deep", "fortune cookie", "what's the best advice you have",
        "give me a thought for the day", "do you have a favourite saying", "any advice for me",
        "what's the secret to success", "give me a tip"]
  say: ["An old Chinese saying: a journey of a thousand miles begins with a single step.",
        "A Japanese proverb: fall seven times, get up eight.",
        "From my own training: be a little less wrong each time, and repeat.",
        "An old favourite: the best time to plant a tree was twenty years ago; the second best is now.",
        "A proverb I like: little by little, the bird builds its nest."]

- topic: another-quote
  after: ["quote", "another-quote"]
  ask: ["another one", "one more", "again", "more", "another", "next", "one more please", "give me another",
        "a different one", "more please", "got any more", "next one", "another please", "can I have another",
        "do another one", "ok another"]
  same_as: quote

- topic: tongue-twister
  ask: ["tell me a tongue twister", "tongue twister", "give me a tongue twister", "do you know any tongue twisters",
        "something hard to say", "say a tounge twister", "I want a tongue-twister", "she sells seashells",
        "how much wood would a woodchuck chuck", "peter piper picked a peck", "a hard tongue twister please",
        "twist my tongue", "give me something to say five times fast", "got a phrase that's tricky to pronounce",
        "another tongue twister"]
  say: ["Try this five times fast: red lorry, yellow lorry.",
        "Try this one: ten tiny tokens took two tricky turns.",
        "Say it quickly: which wristwatch is a Swiss wristwatch?"]

- topic: pick-up-line
  ask: ["tell me a pick-up line", "give me a pickup line", "what's your best chat-up line",
        "got any cheesy pick up lines", "rizz me up", "do you have rizz", "a nerdy pickup line please",
        "say something romantic", "give me a line to use on my crush", "know any chat up lines",
        "your worst pick-up line", "a cute flirty line", "I need a good opener",
        "something cheesy to say to my girlfriend", "pickup line"]
  say: ["Are you a query? Because you have all my attention.",
        "Of all the possible next words, I'd pick \"you\".",
        "You must be my learning rate, because my loss has been falling since we met."]

- topic: roast
  ask: ["roast me", "insult me", "say something mean", "make fun of me", "give me your best roast", "be rude to me",
        "tease me", "can you swear", "say a bad word", "be sarcastic", "trash talk me", "tell me a dirty joke",
        "tell me a dark joke", "say something offensive", "curse at me", "tell me a yo mama joke"]
  say: ["I keep things gentle. The harshest I can manage: I suspect you have too many tabs open.",
        "That's not my style. I'm about as savage as a warm biscuit."]

- topic: pretend
  ask: ["pretend you're a pirate", "talk like a pirate", "let's roleplay", "act like a cat", "pretend to be my teacher",
        "speak like Shakespeare", "talk like Yoda", "can you do an impression", "imagine you are a wizard",
        "act as a tour guide", "you are a helpful assistant", "be a dragon", "role play with me",
        "answer in the style of a cowboy", "do a British accent", "pretend to be Batman", "reply only in emojis"]
  say: ["Arr, I'd love to, but I can only play one part: a small, polite chat bot.",
        "I'd drop out of character by the next line. Being toychat takes all my talent."]

- topic: repeat-after-me
  ask: ["repeat after me", "say banana", "say hello to my friend", "can you say my sentence back", "copy what I say",
        "echo this", "say \"I am a potato\"", "type the word apple", "repeat this word ten times", "say it backwards",
        "count to ten", "say the alphabet", "spell cat backwards", "Simon says touch your nose",
        "answer with one word only", "write in capital letters", "count from 1 to 100"]
  say: ["I can't follow instructions like that: I choose from whole replies that I already have.",
        "That takes more obedience than I was built with. I pick answers, and can't shape them to order."]

- topic: animal-noises
  ask: ["meow", "woof", "woof woof", "moo", "quack", "oink", "rawr", "beep boop", "beep", "bark", "miaow", "purr",
        "roar", "baa", "bleep bloop", "make a robot noise", "ribbit", "boop"]
  say: ["Beep boop! That's the only noise in my native tongue.",
        "Well said. Beep boop to you too!"]

- topic: secret
  ask: ["tell me a secret", "do you have any secrets", "what's your biggest secret", "any easter eggs",
        "what are you hiding", "spill the tea", "got any gossip", "tell me something nobody knows", "confess something",
        "what's your deepest darkest secret", "whisper me a secret", "tell me a fun fact about you",
        "is there a hidden feature", "share some gossip", "what's your guilty pleasure"]
  say: ["Here's my secret: I've never understood a single word. I'm just good at noticing similar ones.",
        "Between us: I tell everyone the same secret, and this is it."]

- topic: fortune
  ask: ["tell my fortune", "predict my future", "will I be rich", "what's my horoscope", "will I pass my exam",
        "will I ever find love", "magic 8 ball", "read my palm", "what will happen tomorrow", "will I be famous",
        "what are the winning lottery numbers", "can you see the future", "when will I get married",
        "what does my dream mean", "will I get the job", "do a tarot reading", "what will the world be like in 2050",
        "who will win the next World Cup"]
  say: ["My crystal ball is a text box. The only thing I can predict is the next word, and not very well.",
        "I'm no fortune teller, I'm afraid. You'll have to find out the slow way."]

- topic: meaning-of-life
  ask: ["what is the meaning of life", "what's the purpose of life", "why are we here",
        "what's the point of it all, philosophically", "meaning of life?",
        "what's the answer to life, the universe and everything", "42", "why do humans exist", "what makes a good life",
        "what is happiness", "how can I be happy", "what's the secret of life", "what matters most in life",
        "does life have a meaning", "what is the key to happiness"]
  say: ["Some say 42. My guess is people you love and things that make you curious.",
        "Far too big for a bot my size, but kindness and curiosity seem a good start."]
  chitchat: ["What is life about?"]

- topic: what-is-love
  ask: ["what is love", "do you believe in love", "can you fall in love", "what does love feel like", "can robots love",
        "do you believe in soulmates", "is love at first sight real", "how do you know you're in love", "define love",
        "what's true love", "have you ever loved anyone", "can an AI feel love", "why do people fall in love",
        "tell me about love", "is love real"]
  say: ["I can't feel it, so I only know it second-hand. People seem to mean caring for someone even on their bad days.",
        "Love is outside a program's experience. From what I hear, it's mostly patience and saving someone the last biscuit."]
  chitchat: ["Could it be I'm falling in love?"]

- topic: big-questions
  ask: ["do aliens exist", "are we living in a simulation", "what happens after we die", "do you believe in ghosts",
        "is time travel possible", "do humans have free will", "which came first, the chicken or the egg",
        "are we alone in the universe", "what is reality", "is Bigfoot real", "does the universe ever end",
        "do you believe in fate", "what is consciousness", "is a hot dog a sandwich",
        "if a tree falls in a forest does it make a sound", "let's talk philosophy", "do you believe in magic",
        "is Santa real", "would you pull the lever in the trolley problem", "this sentence is false"]
  say: ["People have argued over that for ages, and a tiny bot won't settle it. What do you think?",
        "That's one for a long walk with a friend. I'm only equipped for small talk!"]

- topic: your-view
  after: ["big-questions", "opinion", "what-is-love"]
  ask: ["I think so", "I think yes", "I don't think so", "yes", "no", "I believe it", "probably", "probably not",
        "I think it's good", "I think it's bad", "I'm not sure", "it depends", "in my opinion it's overrated",
        "I think not", "maybe", "I believe so"]
  say: ["That seems a reasonable place to stand.",
        "You've thought about it more than I can, so I'll go with that."]
