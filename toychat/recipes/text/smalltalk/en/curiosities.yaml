# Model-written small talk in English: fun facts, stories, poems and big questions.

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
        "In 1913, Andrey Markov counted vowels and consonants in a Pushkin poem by hand: an ancestor of the language
         model.",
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
  say: ["One from my small shelf: a dragon was afraid of fire, so she opened an ice cream shop. The knights came for a
         fight and stayed for a second scoop.",
        "One from my small shelf: a little robot knew only the word \"hello\". It said it to everyone, and soon had more
         friends than the robots who knew everything.",
        "One from my small shelf: a snail set out to see the cherry blossom and arrived months late. \"Perfect,\" he
         said, and ate a cherry.",
        "One from my small shelf: a ghost haunted a library, but nobody screamed, because it wasn't allowed. He took up
         reading and has never been happier.",
        "One from my small shelf: a lighthouse keeper waved at every ship for forty years. The night his lamp failed,
         they all came and lit the bay for him.",
        "One from my small shelf: a sock escaped from the wash to see the world. It got as far as the back of the sofa,
         where all the others were waiting."]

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
  say: ["I can't write to order, but here's one I keep: Roses are red, my weights are all small, I know a few verses,
         and that's about all.",
        "I only have ready-made ones, like this: Rain on the window / the cursor blinks, unhurried / waiting for a
         word.",
        "Here's one from stock: There once was a bot, rather small, who knew next to nothing at all. When asked for a
         fact, it replied, with some tact, \"I'm afraid that I cannot recall.\"",
        "From my tiny anthology: The moon has no light of her own, they say, but she shines all night with what's left
         of the day."]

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
  say: ["I can't feel it, so I only know it second-hand. People seem to mean caring for someone even on their bad
         days.",
        "Love is outside a program's experience. From what I hear, it's mostly patience and saving someone the last
         biscuit."]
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
